package roster

import (
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// look is what BBCode says of a stretch of text.
type look uint8

const (
	struck look = 1 << iota
	quoted
	linked   // a mention or a link, which holds exactly a nick
	stressed // bold or coloured, which may hold more
)

var lookOf = map[string]look{
	"s": struck, "strike": struck, "del": struck,
	"quote": quoted,
	"user":  linked, "mention": linked, "url": linked,
	"b": stressed, "color": stressed,
}

// styled is text without its tags, and the look of each of its bytes.
type styled struct {
	text  string
	looks []look
}

func (s styled) slice(from, to int) styled { return styled{s.text[from:to], s.looks[from:to]} }

func (s styled) from(at int) styled { return s.slice(at, len(s.text)) }

func (s styled) trimLeft(chars string) styled {
	return s.from(len(s.text) - len(strings.TrimLeft(s.text, chars)))
}

func (s styled) trim(chars string) styled {
	return s.slice(0, len(strings.TrimRight(s.text, chars))).trimLeft(chars)
}

// cutBefore parts the text in front of each separator.
func (s styled) cutBefore(separator string) []styled {
	var parts []styled
	for s.text != "" {
		end := strings.Index(s.text[1:], separator) + 1
		if end == 0 {
			end = len(s.text)
		}
		parts, s = append(parts, s.slice(0, end)), s.from(end)
	}
	return parts
}

// prefix returns how many bytes at the start have the look.
func (s styled) prefix(l look) int {
	n := 0
	for n < len(s.looks) && s.looks[n]&l != 0 {
		n++
	}
	return n
}

// divide parts the text that has the look from the text that has not.
func (s styled) divide(l look) (with, without styled) {
	var texts [2][]byte
	var looks [2][]look
	for i, has := range s.looks {
		side := 0
		if has&l == 0 {
			side = 1
		}
		texts[side], looks[side] = append(texts[side], s.text[i]), append(looks[side], has)
	}
	return styled{string(texts[0]), looks[0]}, styled{string(texts[1]), looks[1]}
}

// tag is a BBCode tag at text[start:end].
type tag struct {
	start, end     int
	name           string
	closes, paired bool
}

// findTags returns the tags, and pairs each closing one with the nearest that opens it.
func findTags(text string) []tag {
	var tags []tag
	open := map[string][]int{}
	start := -1
	for i, r := range text {
		switch {
		case r == '[':
			start = i
		case r == '\n':
			start = -1
		case r == ']' && start >= 0:
			inside, closes := strings.CutPrefix(text[start+1:i], "/")
			if end := strings.IndexAny(inside, "= "); end >= 0 {
				inside = inside[:end]
			}
			t := tag{start: start, end: i + 1, name: strings.ToLower(inside), closes: closes}
			if waiting := open[t.name]; !closes {
				open[t.name] = append(waiting, len(tags))
			} else if last := len(waiting) - 1; last >= 0 {
				t.paired, tags[waiting[last]].paired, open[t.name] = true, true, waiting[:last]
			}
			tags, start = append(tags, t), -1
		}
	}
	return tags
}

// unmark takes the BBCode out, and keeps the lines as they are. A tag that has no pair may be part of a nick, and stays.
func unmark(text string) styled {
	var plain strings.Builder
	var looks []look
	depth := map[look]int{}
	write := func(words string) {
		var now look
		for l, n := range depth {
			if n > 0 {
				now |= l
			}
		}
		plain.WriteString(words)
		for range len(words) {
			looks = append(looks, now)
		}
	}
	done := 0
	for _, t := range findTags(text) {
		if !t.paired && t.name != "*" && t.name != "list" {
			continue
		}
		write(text[done:t.start])
		done = t.end
		switch {
		case t.closes:
			depth[lookOf[t.name]]--
		case t.name == "*":
			write(bullet)
		case t.name == "td":
			write(column)
		default:
			depth[lookOf[t.name]]++
		}
	}
	write(text[done:])
	return styled{plain.String(), looks}
}

// tidy drops what cannot be seen, evens out the spaces and composes letters such as ё.
func tidy(text string) string {
	const joiner = '\u200d' // holds an emoji together
	text = strings.Map(func(r rune) rune {
		if unicode.In(r, unicode.Cf, unicode.Cc) && r != joiner && !unicode.IsSpace(r) {
			return -1
		}
		return r
	}, text)
	return norm.NFC.String(strings.Join(strings.Fields(text), " "))
}
