package words

import (
	"strings"
	"unicode"
)

// Tag is a BBCode tag.
type Tag struct {
	Name    string // in lower case
	Options string // what follows the name
	Closing bool
	Length  int
}

const maxTag = 400

// TagAt reads the tag that s starts with.
func TagAt(s string) (Tag, bool) {
	if len(s) < 3 || s[0] != '[' {
		return Tag{}, false
	}
	inner, closing := strings.CutPrefix(s[1:min(len(s), maxTag)], "/")
	rest := strings.TrimLeftFunc(inner, func(r rune) bool { return r == '*' || r < 0x80 && unicode.IsLetter(r) })
	name := inner[:len(inner)-len(rest)]
	if name == "" || rest == "" || !strings.ContainsAny(rest[:1], "]= :") {
		return Tag{}, false
	}
	end := strings.IndexAny(rest, "]\n")
	if quoted := strings.Index(rest, `"]`); strings.HasPrefix(rest, `="`) && quoted > 0 && strings.Count(rest[:quoted], `"`) == 1 {
		end = quoted + 1 // a nick may hold brackets
	}
	if end < 0 || rest[end] != ']' {
		return Tag{}, false
	}
	tag := Tag{Name: strings.ToLower(name), Options: rest[:end], Closing: closing, Length: len(name) + end + 2}
	if closing {
		tag.Length++
	}
	return tag, true
}

// styleAt reads the styling that s starts with: BBCode, a link, or the plainest HTML, which exports leave in.
func styleAt(s string) (Tag, bool) {
	switch s[0] {
	case 'h':
		if !strings.HasPrefix(s, "https://") && !strings.HasPrefix(s, "http://") {
			return Tag{}, false
		}
		end := strings.IndexAny(s, " \t\n[]<\"»)")
		if end < 0 {
			end = len(s)
		}
		return Tag{Length: len(strings.TrimRight(s[:end], ".,;!?"))}, true
	case '&':
		return Tag{Length: len("&nbsp;")}, strings.HasPrefix(s, "&nbsp;")
	case '<':
		inner, _, ok := strings.Cut(s[1:min(len(s), len("</strong> "))], ">")
		name, closing := strings.CutPrefix(strings.TrimRight(inner, " /"), "/")
		tag := Tag{Name: name, Closing: closing, Length: len(inner) + 2}
		const plainest = " b i u s p br em strong del strike "
		return tag, ok && strings.Contains(plainest, " "+name+" ")
	}
	tag, ok := TagAt(s)
	return tag, ok && tag.Styles()
}

// Step is 1 for an opening tag and -1 for a closing one.
func (t Tag) Step() int {
	if t.Closing {
		return -1
	}
	return 1
}

// Strikes reports whether the tag strikes its text out.
func (t Tag) Strikes() bool { return t.Name == "s" || t.Name == "strike" || t.Name == "del" }

// Styles reports whether the tag only changes how its text looks.
func (t Tag) Styles() bool {
	switch t.Name {
	case "b", "i", "u", "color", "size", "font", "center", "left", "right", "indent", "user", "url", "email", "list", "*",
		"spoiler", "ispoiler", "icode", "code", "plain", "heading", "hr", "table", "tr", "td", "th", "hide", "sub", "sup", "mention", "img", "media",
		"quote": // those that name an author are set aside before words are read
		return true
	}
	return t.Strikes()
}

// Plain returns text without its styling tags.
func Plain(text string) string {
	if !strings.Contains(text, "[") {
		return text
	}
	var out strings.Builder
	for at := 0; at < len(text); at++ {
		if tag, ok := TagAt(text[at:]); ok && tag.Styles() {
			at += tag.Length - 1
		} else {
			out.WriteByte(text[at])
		}
	}
	return out.String()
}
