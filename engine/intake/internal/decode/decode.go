// Package decode turns the bytes of a file or a paste into text with plain line ends.
package decode

import (
	"bytes"
	"encoding/binary"
	"strings"
	"unicode/utf16"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
)

// Text decodes UTF-8, UTF-16 or Windows-1251. It reports false for a binary file.
func Text(data []byte) (string, bool) {
	text := withoutColours(characters(data))
	if isBinary(text) {
		return "", false
	}
	return strings.NewReplacer(
		"\r\r\n", "\n", "\r\n", "\n", "\r", "\n", "\u2028", "\n", "\u2029", "\n", "\u0085", "\n", "\f", "\n", "\v", "\n",
		"\ufeff", "", "\x1a", "", "\x00", "",
		// macOS writes these letters as a base and a mark.
		"и\u0306", "й", "И\u0306", "Й", "е\u0308", "ё", "Е\u0308", "Ё",
	).Replace(text), true
}

func characters(data []byte) string {
	if order := wideOrder(data); order != nil {
		units := make([]uint16, len(data)/2)
		for i := range units {
			units[i] = order.Uint16(data[2*i:])
		}
		return string(utf16.Decode(units))
	}
	if mostlyUTF8(data) {
		return strings.ToValidUTF8(string(data), "\ufffd")
	}
	var out strings.Builder
	for _, b := range data {
		out.WriteRune(charmap.Windows1251.DecodeByte(b))
	}
	return out.String()
}

// withoutColours drops a terminal's colour codes, whose last letter would join the word after it.
func withoutColours(text string) string {
	pieces := strings.Split(text, "\x1b[")
	for i, piece := range pieces[1:] {
		pieces[i+1] = strings.TrimPrefix(strings.TrimLeft(piece, "0123456789;"), "m")
	}
	return strings.Join(pieces, "")
}

// wideOrder returns the byte order of UTF-16, or nil. Without a mark, it shows
// in the high bytes of Latin and Cyrillic letters, which are 0 and 4.
func wideOrder(data []byte) binary.ByteOrder {
	var high [2]int
	for i, b := range data {
		if b == 0 || b == 4 {
			high[i%2]++
		}
	}
	most := len(data) * 2 / 5
	switch {
	case bytes.HasPrefix(data, []byte{0xff, 0xfe}), high[1] > most && high[0] < most/4:
		return binary.LittleEndian
	case bytes.HasPrefix(data, []byte{0xfe, 0xff}), high[0] > most && high[1] < most/4:
		return binary.BigEndian
	}
	return nil
}

// mostlyUTF8 keeps one cut character from turning a whole file into Windows-1251.
func mostlyUTF8(data []byte) bool {
	if utf8.Valid(data) {
		return true
	}
	balance := 0
	for len(data) > 0 {
		r, size := utf8.DecodeRune(data)
		if size > 1 {
			balance++
		} else if r == utf8.RuneError {
			balance -= 2
		}
		data = data[size:]
	}
	return balance > 0
}

func isBinary(text string) bool {
	for _, magic := range []string{"%PDF-", "PK\x03\x04", "{\\rtf"} {
		if strings.HasPrefix(text, magic) {
			return true
		}
	}
	text = strings.TrimRight(text, "\x00\x1a")
	controls := 0
	for i := range len(text) {
		if b := text[i]; b < ' ' && (b < '\t' || b > '\r') {
			controls++
		}
	}
	return controls*50 > len(text)
}
