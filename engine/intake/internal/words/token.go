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
