package forms

import (
	"cmp"
	"iter"
	"slices"
	"strconv"
	"strings"

	"metro2019/engine/intake/internal/stamp"
	"metro2019/engine/intake/internal/words"
)

// quoteTags yields the quote tags of text from an offset on, each with its own.
func quoteTags(text string, from int) iter.Seq2[int, words.Tag] {
	return func(yield func(int, words.Tag) bool) {
		for at := from; ; at++ {
			i := strings.IndexByte(text[at:], '[')
			if i < 0 {
				return
			}
			at += i
			if tag, ok := words.TagAt(text[at:]); ok && tag.Name == "quote" {
				if !yield(at, tag) {
					return
				}
				at += tag.Length - 1
			}
		}
	}
}

// matchQuotes maps the offset of each opening tag to its closing tag, if it has one.
func matchQuotes(text string) (map[int]words.Span, *Fault) {
	closes := map[int]words.Span{}
	var open []int
	for at, tag := range quoteTags(text, 0) {
		switch {
		case !tag.Closing && len(open) == MaxDepth:
			return nil, &Fault{TooDeep, 1 + strings.Count(text[:at], "\n")}
		case !tag.Closing:
			open = append(open, at)
		case len(open) > 0:
			closes[open[len(open)-1]] = words.Span{Start: at, End: at + tag.Length}
			open = open[:len(open)-1]
		}
	}
	return closes, nil
}

// quotePost takes a quote that starts line i as a post of its author's.
func (s *splitter) quotePost(i int) (next int, ok bool) {
	l := s.lines[i]
	at := l.Start + strings.Index(s.text[l.Start:l.End], l.text)
	tag, ok := words.TagAt(l.text)
	if !ok || tag.Name != "quote" || tag.Closing || s.open && at < s.quoted {
		return 0, false
	}
	post := s.author(tag.Options)
	inReply := s.open && s.last().Kind == Message && (post.ID == "" || words.Trim(s.text[s.body.Start:s.body.End]) == "")
	if post.Name == "" || inReply || s.Bare && (!s.Own(post.Name) || post.ID == "" || !strings.HasSuffix(strings.ToLower(words.Trim(s.text[max(0, len(s.text)-20):])), "[/quote]")) {
		return 0, false
	}
	s.begin(post, colonHeader, i, at+tag.Length)
	end, closed := s.closes[at]
	if !closed {
		s.body.End = l.End
		return i + 1, true
	}
	s.body.End = end.Start
	s.close()
	for s.lines[i].End < end.End {
		i++
	}
	rest := &s.lines[i]
	rest.Start, rest.text = end.End, words.Trim(s.text[end.End:rest.End])
	return i, true
}

// author reads a quote's options: XenForo's `="nick, convMessage: 1, member: 2"`
// or phpBB's `=nick post_id=1 time=2 user_id=3`.
func (s *splitter) author(options string) Post {
	post := Post{Account: true}
	options, ok := strings.CutPrefix(options, "=")
	if !ok {
		return post
	}
	end := len(options)
	value := func(key string) string {
		i := strings.Index(options, key)
		if i < 0 {
			return ""
		}
		end = min(end, i)
		rest := strings.TrimLeft(options[i+len(key):], ` "`)
		return rest[:len(rest)-len(strings.TrimLeft(rest, "0123456789"))]
	}
	post.ID = cmp.Or(value(", convMessage:"), value(", post:"), value(" post_id="), value(" msg_id="))
	value(", member:")
	value(" user_id=")
	if unix := value(" time="); unix != "" {
		if post.Sent, ok = stamp.ParseCell(unix, s.Clock); !ok {
			post.BadTime = unix
		}
	}
	post.Name = words.Trim(strings.Trim(options[:end], `"'`))
	return post
}

// sortQuotes puts the posts that have an id and no time in the order of their ids.
func sortQuotes(posts []Post) {
	id := func(p Post) int {
		n, _ := strconv.Atoi(p.ID)
		return n
	}
	var places []int
	var quotes []Post
	for i, p := range posts {
		if id(p) > 0 && p.Sent.Precision == stamp.Unknown {
			places, quotes = append(places, i), append(quotes, p)
		}
	}
	slices.SortStableFunc(quotes, func(a, b Post) int { return cmp.Compare(id(a), id(b)) })
	for i, place := range places {
		posts[place] = quotes[i]
	}
}
