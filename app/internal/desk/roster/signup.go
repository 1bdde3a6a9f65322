// Package roster prepares the table of a new game: it reads the sign-up list, and
// finds the cards that make no sense among the roles chosen.
package roster

import (
	"slices"
	"strconv"
	"strings"
	"unicode"
)

// Line is a piece of the sign-up list, with the number of the line that it is on.
type Line struct {
	N    int
	Text string
}

// SignUp is how a list was read. Every word of it is in Players or in Skipped.
type SignUp struct {
	Players []Line
	// Skipped holds headings, reserves, struck-out names and remarks.
	Skipped []Line
}

// item is a line parted from its number or bullet.
type item struct {
	Line
	whole  string
	marked bool
	number int // 0 for a bullet
}

// ReadSignUp reads a list as it stands in a thread. Where lines are numbered,
// only those are players, up to where the numbers start again.
func ReadSignUp(text string) SignUp {
	items := splitItems(text)
	listed := isList(items)
	var s SignUp
	last, ended := 0, false
	for _, it := range items {
		ended = ended || len(s.Players) > 0 && (it.number == 1 && last > 1 || !it.marked && startsReserve(it.whole))
		switch {
		case ended || listed && !it.marked || strings.HasSuffix(it.whole, ":") && !it.marked:
			s.Skipped = append(s.Skipped, Line{it.N, it.whole})
		case listed:
			last = it.number
			s.take(it.Line)
		default:
			s.take(Line{it.N, it.whole})
		}
	}
	return s
}

// Nicks returns the players' nicks, in the order of the list.
func (s *SignUp) Nicks() []string {
	nicks := make([]string, len(s.Players))
	for i, p := range s.Players {
		nicks[i] = p.Text
	}
	return nicks
}

// Repeat finds the first nick that stands twice, in any letter case.
func (s *SignUp) Repeat() (first, second Line, found bool) {
	seen := map[string]Line{}
	for _, p := range s.Players {
		key := strings.ToLower(p.Text)
		if earlier, ok := seen[key]; ok {
			return earlier, p, true
		}
		seen[key] = p
	}
	return Line{}, Line{}, false
}

func (s *SignUp) take(l Line) {
	if _, _, struck := tagged(l.Text, "s"); struck {
		s.Skipped = append(s.Skipped, l)
		return
	}
	nick, remark := l.Text, ""
	for _, tag := range []string{"b", "color", "user", "url", "b"} {
		if inside, after, ok := tagged(nick, tag); ok {
			nick, remark = inside, after+remark
		}
	}
	if nick == l.Text {
		nick, remark = cutRemark(nick)
	}
	if nick = strings.TrimSpace(strings.TrimPrefix(nick, "@")); nick != "" {
		s.Players = append(s.Players, Line{l.N, nick})
	}
	if remark = strings.Trim(remark, " ,;."); remark != "" {
		s.Skipped = append(s.Skipped, Line{l.N, remark})
	}
}

// cutRemark parts a nick from a phrase after it: "Кот (буду с телефона)", "Кот - впервые играю".
// One word there, as in "Кот (2)", is as likely a part of the nick.
func cutRemark(line string) (nick, remark string) {
	at := len(line)
	for _, mark := range []string{" (", " - ", " – ", " — "} {
		if before, after, ok := strings.Cut(line, mark); ok && strings.Contains(after, " ") {
			at = min(at, len(before))
		}
	}
	return line[:at], line[at:]
}

// tagged opens a text that starts with a closed BBCode tag. A tag that is never
// closed is part of the nick.
func tagged(text, tag string) (inside, after string, ok bool) {
	opener, rest, _ := strings.Cut(text, "]")
	name, _, _ := strings.Cut(opener, "=")
	if !strings.EqualFold(name, "["+tag) {
		return "", "", false
	}
	if inside, after, ok = strings.Cut(rest, "[/"+strings.ToUpper(tag)+"]"); ok {
		return inside, after, true
	}
	return strings.Cut(rest, "[/"+tag+"]")
}

func startsReserve(line string) bool {
	line = strings.TrimPrefix(strings.ToLower(line), "[b]")
	heading := strings.Contains(line, ":")
	return heading && slices.ContainsFunc([]string{"запас", "замен", "резерв", "в запас", "на замен", "reserve", "sub"},
		func(word string) bool { return strings.HasPrefix(line, word) })
}

// isList tells a numbered list from plain nicks, of which one may look like "7-up".
func isList(items []item) bool {
	marked := 0
	for _, it := range items {
		if it.marked {
			marked++
		}
	}
	return marked >= 2 || marked == len(items)
}

func splitItems(text string) []item {
	lines := strings.Split(strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(text), "\n")
	alone := !strings.ContainsAny(strings.TrimSpace(text), "\r\n")
	var items []item
	for i, line := range lines {
		for _, piece := range splitLine(tidy(line), alone) {
			if piece = strings.TrimSpace(piece); piece != "" {
				items = append(items, readItem(i+1, piece))
			}
		}
	}
	return items
}

// tidy drops what cannot be seen, and evens out the spaces.
func tidy(line string) string {
	line = strings.Map(func(r rune) rune {
		if unicode.Is(unicode.Cf, r) && r != '\u200d' {
			return -1
		}
		return r
	}, line)
	return strings.Join(strings.Fields(line), " ")
}

// splitLine parts several players on one line: "1. A, 2. B", or "A, B" if the
// line is the whole list.
func splitLine(line string, alone bool) []string {
	if head, tail, ok := strings.Cut(line, ": 1."); ok {
		return append([]string{head + ":"}, splitLine("1."+tail, alone)...)
	}
	first := readItem(0, line)
	if first.number == 0 {
		if alone {
			return strings.Split(strings.ReplaceAll(line, " @", ",@"), ",")
		}
		return []string{line}
	}
	var pieces []string
	mark := strings.TrimLeft(line, "0123456789")[:1]
	for n := first.number + 1; mark == "." || mark == ")"; n++ {
		at := strings.Index(line, " "+strconv.Itoa(n)+mark+" ")
		if at < 0 {
			break
		}
		pieces, line = append(pieces, strings.TrimRight(line[:at], ",;")), line[at+1:]
	}
	return append(pieces, line)
}

func readItem(n int, line string) item {
	it := item{Line: Line{n, line}, whole: line}
	for _, bullet := range []string{"[*]", "• ", "- ", "* ", "— "} {
		if rest, ok := strings.CutPrefix(line, bullet); ok {
			it.Text, it.marked = strings.TrimSpace(rest), true
			return it
		}
	}
	rest := strings.TrimLeft(line, "0123456789")
	number, err := strconv.Atoi(line[:len(line)-len(rest)])
	if err != nil || number > 999 || line[0] == '0' && number > 0 && len(line)-len(rest) > 2 {
		return it
	}
	for _, mark := range []string{".)", ".", ")", ":", " - ", " – ", " — ", "- ", " "} {
		if nick, ok := strings.CutPrefix(rest, mark); ok {
			it.Text, it.marked, it.number = strings.TrimSpace(nick), true, number
			break
		}
	}
	return it
}
