package decode

import (
	"strings"
	"testing"
	"unicode/utf8"
)

func FuzzText(f *testing.F) {
	for _, seed := range []string{"Кот\r\n", "\xff\xfe\x1a\x04", "\xfe\xff\x04\x1a", "\xca\xee\xf2", "Кот и п\xd1", "PK\x03\x04"} {
		f.Add([]byte(seed))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		if text, _ := Text(data); !utf8.ValidString(text) || strings.ContainsAny(text, "\r\x00") {
			t.Errorf("%q gives %q", data, text)
		}
	})
}
