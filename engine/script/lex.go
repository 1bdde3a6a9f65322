package script

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// token is a word, or a ":" or ";" that stands outside quotes.
type token struct {
	text string
	mark bool
}

func (t token) is(mark string) bool { return t.mark && t.text == mark }

func endsWord(c rune) bool { return unicode.IsSpace(c) || c == 0 || strings.ContainsRune(`:;#"`, c) }

// Quote returns a word as a script writes it: in quotes only if it needs them.
func Quote(word string) string {
	if word != "" && !strings.ContainsFunc(word, endsWord) {
		return word
	}
	var out strings.Builder
	out.WriteByte('"')
	for _, c := range word {
		switch c {
		case '\n':
			out.WriteString(`\n`)
		case '"', '\\':
			out.WriteByte('\\')
			fallthrough
		default:
			out.WriteRune(c)
		}
	}
	out.WriteByte('"')
	return out.String()
}

// lex splits one line into tokens, up to its comment.
func lex(line string) ([]token, *Error) {
	if !utf8.ValidString(line) {
		return nil, &Error{Code: ErrEncoding}
	}
	var tokens []token
	for {
		line = strings.TrimLeftFunc(line, unicode.IsSpace)
		if line == "" || line[0] == '#' {
			return tokens, nil
		}
		if line[0] == ':' || line[0] == ';' {
			tokens, line = append(tokens, token{text: line[:1], mark: true}), line[1:]
			continue
		}
		if line[0] == 0 {
			return nil, &Error{Code: ErrEncoding}
		}
		word, rest, err := cutWord(line)
		if err != nil {
			return nil, err
		}
		if next, _ := utf8.DecodeRuneInString(rest); rest != "" && (next == '"' || !endsWord(next)) {
			return nil, &Error{Code: ErrQuote, Word: word}
		}
		tokens, line = append(tokens, token{text: word}), rest
	}
}

func cutWord(line string) (word, rest string, err *Error) {
	if line[0] == '"' {
		return cutQuoted(line[1:])
	}
	clock := true // a time needs no quotes
	for i, c := range line {
		inClock := clock && c == ':' && i+1 < len(line) && isDigit(rune(line[i+1]))
		if endsWord(c) && !inClock {
			return line[:i], line[i:], nil
		}
		clock = inClock || clock && isDigit(c)
	}
	return line, "", nil
}

func cutQuoted(line string) (word, rest string, err *Error) {
	var out strings.Builder
	escaped := false
	for i, c := range line {
		switch {
		case escaped && c == 'n':
			out.WriteByte('\n')
		case escaped && c != '"' && c != '\\':
			return "", "", &Error{Code: ErrEscape, Word: `\` + string(c)}
		case !escaped && c == '"':
			return out.String(), line[i+1:], nil
		case escaped || c != '\\':
			out.WriteRune(c)
		}
		escaped = !escaped && c == '\\'
	}
	return "", "", &Error{Code: ErrQuote, Word: strings.TrimSpace(line)}
}

func isDigit(c rune) bool { return c >= '0' && c <= '9' }

func allDigits(s string) bool { return s != "" && strings.TrimFunc(s, isDigit) == "" }
