// Package textfile turns the bytes of any file or paste into text, and says so
// when it is not the kind of file that was asked for.
package textfile

import (
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// File is a file as text.
type File struct {
	Kind Kind
	// Text is UTF-8 with no byte order mark. It is in Unicode's normal form C, except
	// where its bytes count: in a saved game, and in a script's seed.
	Text string
}

// Read decodes UTF-8, UTF-16, Windows-1251 or KOI8-R, as a file of one of the wanted
// kinds. The first of them says what the file is for. Its error is an *Error.
func Read(data []byte, wanted Kind, or ...Kind) (File, error) {
	text := decode(data)
	found := kindOf(text)
	switch {
	case wanted == Moves && (found == Script || found == empty):
		found = Moves // a script's lines are moves too, and their reader knows what to say of none
	case wanted == Ruleset && found == Moves && mayBeBrokenRuleset(text):
		found = Ruleset // its own reader names the line
	}
	if found != wanted && !slices.Contains(or, found) {
		return File{}, &Error{found: found, wanted: wanted}
	}
	if found == Script || found == Ruleset || found == Theme {
		if line := damagedLine(text); line > 0 {
			return File{}, &Error{line: line}
		}
	}
	switch found {
	case Moves:
		text = composed(plain(text))
	case Ruleset, Theme:
		text = norm.NFC.String(text)
	case Script:
		text = normalScript(text)
	default:
	}
	return File{found, text}, nil
}

// composed is norm.NFC for a paste. Norm is slow on Russian, so it gets only the lines that have other signs.
func composed(text string) string {
	var out strings.Builder
	out.Grow(len(text))
	for line := range strings.Lines(text) {
		if strings.ContainsFunc(line, func(r rune) bool { return r >= 0x300 && (r < 'Ё' || r > 'ё') }) {
			line = norm.NFC.String(line)
		}
		out.WriteString(line)
	}
	return out.String()
}

// damagedLine returns the number of the first line that has a cut character, or 0.
func damagedLine(text string) int {
	number := 0
	for line := range strings.Lines(text) {
		if number++; !utf8.ValidString(line) {
			return number
		}
	}
	return 0
}

// normalScript leaves the seed as it is, since every draw is a hash of its bytes.
func normalScript(text string) string {
	var out strings.Builder
	for line := range scriptLines(text) {
		if firstWord(line) != "seed" {
			line = norm.NFC.String(line)
		}
		out.WriteString(line)
	}
	return out.String()
}

// plain gives a text one kind of line end, and drops what is not there to be read.
func plain(text string) string {
	return strings.NewReplacer(
		"\r\r\n", "\n", "\r\n", "\n", "\r", "\n", "\u2028", "\n", "\u2029", "\n", "\u0085", "\n", "\f", "\n", "\v", "\n",
		"\ufeff", "", "\x1a", "", "\x00", "",
	).Replace(strings.ToValidUTF8(withoutColours(text), "\ufffd"))
}

// withoutColours drops a terminal's colour codes, whose last letter would join the word after it.
func withoutColours(text string) string {
	pieces := strings.Split(text, "\x1b[")
	for i, piece := range pieces[1:] {
		pieces[i+1] = strings.TrimPrefix(strings.TrimLeft(piece, "0123456789;"), "m")
	}
	return strings.Join(pieces, "")
}
