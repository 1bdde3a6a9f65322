package textfile

import (
	"bytes"
	"slices"
	"strings"
	"unicode"

	"github.com/gogs/chardet"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	utf "golang.org/x/text/encoding/unicode"
)

// encodings are those that are read, by the detector's names, the likeliest first.
// An index of all encodings would add the tables of Chinese, Japanese and Korean to the download.
var encodings = []struct {
	name string
	encoding.Encoding
	// least is the shortest sample on which the detector is believed.
	least int
}{
	{"UTF-8", encoding.Nop, 0}, // a cut character stays, so that its line can be named
	{"windows-1251", charmap.Windows1251, 0},
	{"UTF-16LE", utf.UTF16(utf.LittleEndian, utf.IgnoreBOM), 0},
	{"UTF-16BE", utf.UTF16(utf.BigEndian, utf.IgnoreBOM), 0},
	{"KOI8-R", charmap.KOI8R, 60}, // a few words of Windows-1251 can pass for it
}

// sure is the least confidence, of 100, at which the detector's word is taken.
const sure = 25

// decode takes the encoding that the detector names. It names none for a line or two, a cut
// character, or UTF-16 with no mark: there the cleanest reading is taken.
func decode(data []byte) string {
	words := sample(data)
	guesses, _ := chardet.NewTextDetector().DetectAll(words) // its error says that it has none
	for _, e := range encodings {
		isNamed := slices.ContainsFunc(guesses, func(g chardet.Result) bool { return g.Charset == e.name && g.Confidence >= sure })
		if isNamed && len(words) >= e.least {
			return decodeAs(e, data)
		}
	}
	readings := make([]string, len(encodings))
	for i, e := range encodings {
		readings[i] = decodeAs(e, data)
	}
	return slices.MinFunc(readings, func(a, b string) int { return oddities(a) - oddities(b) })
}

// sampleSize is plenty for the detector, whose time grows with it.
const sampleSize = 1 << 10

// sample leaves out the ASCII words. The detector reads only the start of a file, where a page or a ruleset has little else.
func sample(data []byte) (words []byte) {
	for word := range bytes.FieldsSeq(data) {
		if slices.Max(word) > unicode.MaxASCII && len(words) < sampleSize {
			words = append(append(words, word...), ' ')
		}
	}
	return words
}

// oddities counts the characters that are neither plain ASCII nor Russian letters, and twice those that are broken.
func oddities(text string) (n int) {
	for _, r := range text {
		if r == unicode.ReplacementChar {
			n += 2
		} else if !unicode.Is(usual, r) {
			n++
		}
	}
	return n
}

var usual = &unicode.RangeTable{R16: []unicode.Range16{
	{Lo: '\t', Hi: '\r', Stride: 1}, {Lo: ' ', Hi: '~', Stride: 1}, {Lo: 'А', Hi: 'я', Stride: 1},
}}

func decodeAs(e encoding.Encoding, data []byte) string {
	text, _ := e.NewDecoder().Bytes(data) // these decoders mark what they cannot read, and never fail
	return strings.TrimPrefix(string(text), "\ufeff")
}
