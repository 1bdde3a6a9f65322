package wasm

import (
	"bytes"
	"encoding/hex"
	"errors"
	"strings"
	"testing"
)

func must[T any](value T, err error) func(testing.TB) T {
	return func(tb testing.TB) T {
		tb.Helper()
		if err != nil {
			tb.Fatal(err)
		}
		return value
	}
}

// bytesOf reads hexadecimal with spaces.
func bytesOf(t *testing.T, text string) []byte {
	t.Helper()
	return must(hex.DecodeString(strings.ReplaceAll(text, " ", "")))(t)
}

// code is the preamble, and one type with one function of it.
const code = "0061736d01000000 0104 01600000 0302 0100 0a04 01 02 000b "

func TestDataIsJoinedWithZerosBetweenAndTheRestIsKept(t *testing.T) {
	const custom = " 0002 0161"
	got := must(JoinData(bytesOf(t, code+"0b0e 02 00 4101 0b 02 aabb 00 4105 0b 01 cc"+custom)))(t)
	if want := bytesOf(t, code+"0b0c 01 00 4100 0b 06 00aabb0000cc"+custom); !bytes.Equal(want, got) {
		t.Errorf("got %x, want %x", got, want)
	}
}

func TestAnUnknownLayoutStopsTheBuild(t *testing.T) {
	for name, data := range map[string]string{
		"a section cut off": "0b09 01 00 4100 0b",
		"a segment cut off": "0b07 01 00 4100 0b 02 aa",
		"passive data":      "0b04 01 01 01aa",
	} {
		if _, err := JoinData(bytesOf(t, code+data)); !errors.Is(err, errLayout) {
			t.Errorf("%s: got %v", name, err)
		}
	}
}
