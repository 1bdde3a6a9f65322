package forms

import (
	"slices"
	"strconv"
	"strings"

	"metro2019/engine/intake/internal/words"
)

// splitter walks the lines of everything but tables and JSON, which may be mixed in one paste.
type splitter struct {
	Env
	text   string
	lines  []line
	closes map[int]words.Span
	posts  []Post

	open   bool // the last post takes further lines
	body   words.Span
	before string // its text ahead of an "edited" line
	style  style
	quoted int // where the quote that it has opened ends

	onPage, inScript bool
	nearest          string // the nick of the last guessed post, until a sure one begins
	heading          *Heading
	nextHead         int // the first line of the next page post
	nextNumber       int // and its number
	lastHead         int // the last line of the previous one's head
	turn             int
	links            *bool // whether any line is the links under a post, once asked
}

type line struct {
	words.Span
	text string // trimmed
}

// style is the kind of header that a post has.
type style uint8

const (
	noHeader style = iota
	pageHeader
	guessedHeader
	nameHeader
	timedHeader
	colonHeader
	dashHeader
)

func fromLines(text string, closes map[int]words.Span, env Env) []Post {
	s := &splitter{Env: env, text: text, closes: closes, lines: make([]line, 0, strings.Count(text, "\n")+1)}
	at := 0
	for raw := range strings.SplitSeq(text, "\n") {
		s.lines = append(s.lines, line{words.Span{Start: at, End: at + len(raw)}, words.Trim(raw)})
		at += len(raw) + 1
	}
	heads := s.pageHeads()
	s.onPage = len(heads) > 0 || s.looksLikePage()
	for i := 0; i < len(s.lines) && len(s.posts) <= 4*MaxPosts; {
		for len(heads) > 0 && heads[0].first < i {
			heads = heads[1:]
		}
		if s.nextHead, s.nextNumber = len(s.lines), 0; len(heads) > 0 {
			s.nextHead, s.nextNumber = heads[0].first, numberOf(heads[0].post.ID)
		}
		if s.nextHead == i {
			i = s.pagePost(heads[0])
		} else {
			i = s.line(i)
		}
	}
	s.close()
	if len(s.posts) > 4*MaxPosts {
		return make([]Post, MaxPosts+1)
	}
	sortQuotes(s.posts)
	turnHistory(s.posts)
	return s.posts
}

// line takes in line i, and returns the next one to take.
func (s *splitter) line(i int) int {
	l := s.lines[i]
	inPage := s.open && s.style == pageHeader
	switch {
	case l.text == "":
	case s.pageLine(i):
	case s.guess(i):
	case inPage, s.onPage && (s.nearest != "" || s.open && s.style == guessedHeader) && !s.isLogLine(i):
		s.extend(i)
	case s.scriptLine(i):
	default:
		if next, ok := s.quotePost(i); ok {
			return next
		}
		if tag, _ := words.TagAt(l.text); tag.Name == "quote" || !s.logLine(i) {
			s.extend(i)
		}
	}
	return i + 1
}

func (s *splitter) last() *Post { return &s.posts[len(s.posts)-1] }

// begin starts a post whose text begins at the given byte.
func (s *splitter) begin(p Post, how style, i, at int) {
	s.close()
	if p.Kind == Message {
		s.nearest = ""
	}
	p.Line, p.Turn = i+1, s.turn
	s.posts = append(s.posts, p)
	s.open, s.style, s.body, s.before, s.quoted = true, how, words.Span{Start: at, End: at}, "", 0
}

func (s *splitter) close() {
	if s.open {
		s.last().Text = words.Trim(s.before + s.text[s.body.Start:s.body.End])
	}
	s.open = false
}

// extend adds line i to the open post, or starts one with no header.
func (s *splitter) extend(i int) {
	l := s.lines[i]
	if !s.open || s.last().Kind >= Furniture {
		switch {
		case s.nearest != "":
			s.beginGuess(s.nearest, i, l.Start)
		case s.onPage:
			s.begin(Post{Kind: Stray}, noHeader, i, l.Start)
		default:
			s.begin(Post{Kind: Loose}, noHeader, i, l.Start)
		}
	}
	s.body.End = l.End
	for at := range quoteTags(s.text[:l.End], l.Start) {
		s.quoted = max(s.quoted, s.closes[at].End)
	}
}

// aside files line i as furniture or a directive.
func (s *splitter) aside(kind Kind, i int) {
	if !s.open || kind != Furniture || s.last().Kind != Furniture {
		s.begin(Post{Kind: kind}, noHeader, i, s.lines[i].Start)
	}
	s.body.End = s.lines[i].End
}

// scriptLine takes the lines of a script that are no message.
func (s *splitter) scriptLine(i int) bool {
	text := s.lines[i].text
	first, rest, _ := strings.Cut(text, " ")
	switch {
	case s.Bare:
		return false
	case len(text) > 2 && text[0] == '!' && isSmallLatin(strings.TrimSpace(text[1:])[0]):
		s.aside(Directive, i)
		return true
	case first == "turn":
		number, _, _ := strings.Cut(rest, " ")
		turn, err := strconv.Atoi(number)
		if err != nil || strings.ContainsAny(rest, ":,") {
			return false
		}
		s.turn, s.inScript = turn, true
	case len(s.posts) < 2 && (!s.open || s.last().Kind == Furniture) && slices.Contains([]string{"#", "seed", "players", "player", "alias", "gm"}, first):
	case s.inScript && rest != "" && (first == "#" || (first == "+" || first == "-") && isSmallLatin(rest[0])):
	default:
		return false
	}
	s.aside(Furniture, i)
	return true
}

func isSmallLatin(b byte) bool { return b >= 'a' && b <= 'z' }
