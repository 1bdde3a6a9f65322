// Package words cuts text into tokens and knows how a word may be written:
// inflected, transliterated, mistyped or typed in the wrong layout.
package words

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// Span is a range of bytes in a text.
type Span struct{ Start, End int }

// Kind is the kind of a token.
type Kind uint8

// The kinds of token. A Mark is one sign, or an arrow; a line's end is the mark "\n".
const (
	Word Kind = iota
	Number
	Mark
)

// Token is a word, a number or a mark.
type Token struct {
	Span
	Kind    Kind
	Text    string // folded
	Capital bool   // starts with a capital letter
	Glued   bool   // no space before it
	Struck  bool
}

// IsSign reports whether it is a mark, or a lone letter of another script, as in the smiley ツ.
func (t Token) IsSign() bool {
	r, size := utf8.DecodeRuneInString(t.Text)
	return t.Kind == Mark || t.Kind == Word && size == len(t.Text) && !isLetter(r)
}

// Fold drops the differences that never matter: letter case, ё, accents and invisible characters.
func Fold(s string) string {
	if folded, ok := foldPlain(s); ok {
		return folded
	}
	return strings.Map(func(r rune) rune {
		switch {
		case r >= '！' && r <= '～': // full-width
			return unicode.ToLower(r - '！' + '!')
		case r == 'ё', r == 'Ё':
			return 'е'
		case invisible(r):
			return -1
		case unicode.IsSpace(r):
			return ' '
		}
		return unicode.ToLower(r)
	}, norm.NFC.String(s)) // a stored nick may have its letters and marks apart
}

// foldPlain is Fold for a short text of plain Russian and ASCII, as nearly every line and word of a paste is.
func foldPlain(s string) (string, bool) {
	folded := make([]byte, 0, 64)
	for _, r := range s {
		switch {
		case r >= 'А' && r <= 'Я', r >= 'A' && r <= 'Z':
			r += 'a' - 'A'
		case r == 'ё', r == 'Ё':
			r = 'е'
		case r < ' ', r > '~' && (r < 'а' || r > 'я'):
			return "", false
		}
		folded = utf8.AppendRune(folded, r)
	}
	if string(folded) == s {
		return s, true
	}
	return string(folded), true
}

func invisible(r rune) bool {
	return r >= 0xad && (r < 0x400 || r > 0x45f) && unicode.In(r, unicode.Cf, unicode.Mn)
}

// Trim drops the spaces and invisible characters around s.
func Trim(s string) string {
	return strings.TrimFunc(s, func(r rune) bool { return unicode.IsSpace(r) || unicode.Is(unicode.Cf, r) })
}

// Split cuts text into tokens, leaving out BBCode styling.
func Split(text string) []Token {
	return Append(nil, text, Span{0, len(text)})
}

// Append appends the tokens of one span of text.
func Append(tokens []Token, text string, in Span) []Token {
	text = text[:in.End]
	glued, struck, tildes := false, 0, false
	for at := in.Start; at < len(text); {
		if tag, ok := styleAt(text[at:]); ok {
			if tag.Strikes() {
				struck = max(0, struck+tag.Step())
			}
			end := at + tag.Length
			if tag.Name == "*" || tag.Name == "tr" || tag.Name == "br" {
				tokens = append(tokens, Token{Span: Span{at, end}, Kind: Mark, Text: "\n"})
			}
			at = end
			continue
		}
		if strings.HasPrefix(text[at:], "~~") {
			at, tildes = at+2, !tildes
			continue
		}
		r, size := utf8.DecodeRuneInString(text[at:])
		if r != '\n' && !isLetter(r) && (unicode.IsSpace(r) || invisible(r)) {
			at, glued = at+size, false
			continue
		}
		t := tokenAt(text, at, r, size)
		t.Glued = glued
		t.Struck = struck > 0 || tildes || strings.ContainsAny(text[t.Start:t.End], "\u0335\u0336")
		tokens = append(tokens, t)
		at, glued, tildes = t.End, r != '\n', tildes && r != '\n'
	}
	return tokens
}

func tokenAt(text string, at int, first rune, size int) Token {
	t := Token{Span: Span{at, at + size}, Kind: Mark, Text: text[at : at+size]}
	run := func(kind Kind, in func(rune) bool) Token {
		t.End = len(text) - len(strings.TrimLeftFunc(text[at:], in))
		t.Kind, t.Text, t.Capital = kind, Fold(text[at:t.End]), unicode.IsUpper(first)
		return t
	}
	switch {
	case isDigit(first):
		return run(Number, isDigit)
	case isLetter(first):
		return run(Word, func(r rune) bool { return isLetter(r) || invisible(r) })
	case unicode.IsLetter(first):
		return run(Word, func(r rune) bool { return unicode.IsLetter(r) && !isLetter(r) })
	}
	for _, arrow := range [...]string{"<->", "<=>", "-->", "->", "=>", "—>", "–>", "<-"} {
		if strings.HasPrefix(text[at:], arrow) {
			t.End, t.Text = at+len(arrow), arrow
			break
		}
	}
	return t
}

func isDigit(r rune) bool { return r >= '0' && r <= '9' }

// isLetter is true for Latin, Greek and Cyrillic: other scripts decorate nicks and form words of their own.
func isLetter(r rune) bool { return r >= 'А' && r <= 'я' || r < 0x530 && unicode.IsLetter(r) }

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
