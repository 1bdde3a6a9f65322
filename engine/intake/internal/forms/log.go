package forms

import (
	"strconv"
	"strings"
	"unicode/utf8"

	"metro2019/engine/intake/internal/stamp"
	"metro2019/engine/intake/internal/words"
)

// header is the start of a chat log's line.
type header struct {
	Post
	known bool
	style style
	rest  string
}

// No header is longer, in bytes.
const maxHeader = 160

// logLine starts a post if line i begins with a header.
func (s *splitter) logLine(i int) bool {
	l := s.lines[i]
	h, ok := s.header(l.text)
	if !ok && s.nameAlone(i) {
		h, ok = header{Post: Post{Name: l.text}, known: true, style: nameHeader}, true
	}
	if !ok || !s.startsPost(h, i) {
		return false
	}
	if h.Name == "" && h.rest == "" && s.open && s.last().Kind != Loose { // a messenger leaves out the name that it has just shown
		h.Kind, h.Name = Guessed, s.last().Name
	}
	at := l.Start + strings.Index(s.text[l.Start:l.End], l.text) + len(l.text) - len(h.rest)
	s.begin(h.Post, h.style, i, at)
	s.extend(i)
	return true
}

// isLogLine reports whether line i is a whole message, with its time and a known sender.
func (s *splitter) isLogLine(i int) bool {
	h, _ := s.header(s.lines[i].text)
	return h.style == timedHeader && h.known && h.rest != ""
}

// nameAlone reports whether line i is a nick that heads a paragraph.
func (s *splitter) nameAlone(i int) bool {
	if s.onPage || i+1 == len(s.lines) || s.lines[i+1].text == "" || i > 0 && s.lines[i-1].text != "" {
		return false
	}
	return len(s.lines[i].text) < maxHeader && s.Known(s.lines[i].text)
}

// startsPost decides whether a header is one, or is a line of the open post or of a page.
func (s *splitter) startsPost(h header, i int) bool {
	inMessage := s.open && s.last().Kind == Message
	switch {
	case s.onPage && (h.rest == "" || !h.known && (!inMessage || s.style == pageHeader)):
		return false
	case h.style == timedHeader:
		return true
	case s.Bare, s.open && s.lines[i].Start < s.quoted:
		return false
	case !inMessage:
		return h.known || h.rest != "" && !s.Wording(h.Name)
	case !h.known:
		return (h.style == s.style || h.style == colonHeader) && !s.Wording(h.Name) && s.Order(h.rest)
	case s.style == timedHeader:
		return h.style != dashHeader && !strings.HasSuffix(words.Trim(s.text[s.body.Start:s.body.End]), ":") && !s.Speaks(s.last().Name, h.Name)
	}
	return h.style == s.style || h.style != dashHeader || s.Order(h.rest)
}

func (s *splitter) header(text string) (header, bool) {
	var h header
	text = s.leadingTime(text, &h)
	timed := h.Sent.Precision != stamp.Unknown || h.BadTime != ""
	if name, sent, ok := s.nameAndTime(text); ok && !timed && sent.Precision >= stamp.Minute && (s.Known(name) || s.couldBeName(name)) {
		return header{Post: Post{Name: name, Sent: sent}, style: timedHeader}, true
	}
	found := s.named(text, h)
	if timed && !found.known && (found.style == noHeader || s.Wording(found.Name)) {
		found = s.unmarked(text, h, found)
	}
	if timed || found.Sent.Precision != stamp.Unknown {
		found.style = timedHeader
	}
	return found, found.style != noHeader
}

func (s *splitter) couldBeName(name string) bool {
	return name != "" && strings.Count(name, " ") < 3 && !s.Wording(name)
}

// leadingTime reads a time at the start of a line, and returns what follows it.
func (s *splitter) leadingTime(text string, h *header) string {
	const separators = " \t-–—|:,\u00a0"
	head := text[:min(len(text), 60)]
	if end := strings.IndexAny(head, "])"); end > 0 && (text[0] == '[' || text[0] == '(') {
		inner := text[1:end]
		if sent, ok := stamp.Parse(inner, s.Clock); ok {
			h.Sent = sent
		} else if strings.ContainsAny(inner, ":.") && strings.Trim(inner, "0123456789:.-/ ") == "" {
			h.BadTime = inner
		} else {
			return text
		}
		return strings.TrimLeft(text[end+1:], separators)
	}
	if !strings.ContainsAny(head, "0123456789") {
		return text
	}
	for end := strings.LastIndexAny(head, " \t"); end > 0; end = strings.LastIndexAny(head[:end], " \t") {
		written := strings.TrimRight(head[:end], separators)
		if !strings.Contains(written, ":") && !strings.HasSuffix(written, "назад") && !strings.HasSuffix(written, "ago") && len(written) != len("20.15") {
			continue
		}
		// The last word of a time is never a preposition, which may begin the text.
		if sent, ok := stamp.Parse(written, s.Clock); ok && sent.Precision >= stamp.Minute && !strings.HasSuffix(written, " в") && !strings.HasPrefix(words.Fold(written), "в ") {
			h.Sent = sent
			return strings.TrimLeft(text[end:], separators)
		}
	}
	return text
}

// named reads "nick: text" and its kin. A nick may itself hold a colon or a
// dash, so it prefers the first cut that gives a known one.
func (s *splitter) named(text string, h header) header {
	first := h
	for at, r := range text[:min(len(text), maxHeader)] {
		end := at + utf8.RuneLen(r)
		how := separator(text, at, r)
		if how == noHeader {
			continue
		}
		next := h
		next.Name, next.style, next.rest = cleanName(text[:at]), how, text[end:]
		if next.known = s.Known(next.Name); !next.known {
			if name, sent, ok := s.nameAndTime(next.Name); ok {
				next.Name, next.Sent, next.known = name, sent, s.Known(name)
			}
		}
		if next.known {
			return next
		}
		if first.style == noHeader && next.Name != "" && strings.Count(next.Name, " ") < 4 {
			first = next
		}
	}
	return first
}

func separator(text string, at int, r rune) style {
	before, after := text[:at], text[min(len(text), at+utf8.RuneLen(r)):]
	switch r {
	case ':':
		digits := len(after) >= 2 && strings.Trim(after[:2], "0123456789") == "" && strings.TrimRight(before, "0123456789") != before
		if !digits {
			return colonHeader
		}
	case '\t', '|':
		return colonHeader
	case '>':
		if text[0] == '<' && at > len("<b") {
			return colonHeader
		}
	case '–', '—', '-':
		if r != '-' || strings.HasSuffix(before, " ") || strings.HasPrefix(after, " ") {
			return dashHeader
		}
	}
	return noHeader
}

// cleanName drops the styling, quotes and list marks around a nick.
func cleanName(name string) string {
	name = words.Trim(words.Plain(name))
	if plain, err := strconv.Unquote(name); err == nil && name[0] == '"' {
		return plain
	}
	if number, rest, ok := strings.Cut(name, " "); ok && strings.Trim(number, "0123456789.)-•*") == "" && strings.Trim(number, "0123456789") != "" {
		name = rest
	}
	if bold, ok := strings.CutPrefix(name, "**"); ok && strings.HasSuffix(bold, "**") {
		name = strings.TrimSuffix(bold, "**")
	}
	if !strings.Contains(name, "</") {
		name = strings.TrimPrefix(name, "<")
	}
	return words.Trim(strings.TrimLeft(name, "@"))
}

// unmarked reads a timed line with nothing between the nick and the text, or with no nick.
func (s *splitter) unmarked(text string, h, guess header) header {
	head := text[:min(len(text), maxHeader)] + " "
	for end := len(head) - 1; end > 0; end = strings.LastIndexByte(head[:end], ' ') {
		if name := cleanName(strings.TrimSuffix(head[:end], ",")); !s.Bare && strings.Count(name, " ") < 4 && s.Known(name) && guess.style == noHeader {
			h.Name, h.known, h.rest = name, true, text[end:]
			return h
		}
	}
	if guess.style != noHeader && !s.Bare && !s.Order(guess.Name) {
		return guess
	}
	h.rest = text
	return h
}

// nameAndTime splits "nick (20:15)" or "nick, Сегодня в 20:15".
func (s *splitter) nameAndTime(text string) (string, stamp.Stamp, bool) {
	text = strings.TrimSuffix(text, ":")
	if len(text) > maxHeader || !strings.ContainsAny(text, "0123456789") {
		return "", stamp.Stamp{}, false
	}
	bracketed := strings.HasSuffix(text, ")") || strings.HasSuffix(text, "]")
	for at, r := range text {
		if at == 0 || bracketed && r != '(' && r != '[' || !bracketed && r != ' ' {
			continue
		}
		if sent, ok := stamp.Parse(strings.TrimRight(text[at+1:], ")]"), s.Clock); ok {
			return cleanName(strings.TrimRight(text[:at], " ,-–—·•")), sent, true
		}
	}
	return "", stamp.Stamp{}, false
}
