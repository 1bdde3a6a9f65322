package wasm

import (
	"bytes"
	"encoding/hex"
	"errors"
	"os/exec"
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

func TestARewrittenProgramDoesWhatTheNativeOneDoes(t *testing.T) {
	want := must(exec.Command("go", "run", "./testdata/tricks").Output())(t)
	got := must(must(Node(t.TempDir(), must(Compile(".", "./testdata/tricks"))(t)))(t).Output())(t)
	if !bytes.Equal(want, got) || !bytes.Contains(got, []byte("cleared [1 2 0 0 0 0 0 0 9 10]")) {
		t.Errorf("natively:\n%s\nin wasm:\n%s", want, got)
	}
}

// bytesOf reads hexadecimal with spaces.
func bytesOf(t *testing.T, text string) []byte {
	t.Helper()
	return must(hex.DecodeString(strings.ReplaceAll(text, " ", "")))(t)
}

// rewritten returns a function of one parameter as the rewrite leaves it.
func rewritten(t *testing.T, body string, rewrite func(*function)) []byte {
	t.Helper()
	f := must(decode(bytesOf(t, body), 1))(t)
	rewrite(f)
	return f.encode()
}

func TestOnlyForwardJumpsBecomeDirect(t *testing.T) {
	// A loop, three blocks, and a switch that sends 0 to the first end, 1 to the second and the rest to the third.
	const head, tail = "00 0340 0240 0240 0240 2000 0e02000102 0b ", " 0b 0b 0b 00 0b"
	for name, c := range map[string]struct{ code, want string }{
		"to the next block":           {"4101 2100 0c02", "0c00"},
		"over a block":                {"4102 2100 0c02", "0c01"},
		"past the table":              {"41c000 2100 0c02", "0c01"},
		"out of an if":                {"0440 4101 2100 0c03 0b", "0440 0c01 0b"},
		"beside the local as scratch": {"4101 2100 0c02 2100 4100 2000", "0c00 2100 4100 2000"},
		"backward":                    {code: "4100 2100 0c02"},
		"to a label of no loop":       {code: "4101 2100 0c01"},
		"by a negative number":        {code: "417f 2100 0c02"},
		"beside a read of the local":  {code: "4101 2100 0c02 2000 1a"},
		"beside a bare br":            {code: "4101 2100 0c02 0c02"},
		"beside a bare br_if":         {code: "4101 2100 0c02 0d02"},
		"beside a second switch":      {code: "4101 2100 0c02 0e010002"},
	} {
		if c.want == "" {
			c.want = c.code
		}
		got := rewritten(t, head+c.code+tail, func(f *function) { f.code = threadJumps(f.code) })
		if want := bytesOf(t, head+c.want+tail); !bytes.Equal(want, got) {
			t.Errorf("%s: got %x, want %x", name, got, want)
		}
	}
}

func TestOnlyShortCopiesOfWholeWordsAreUnrolled(t *testing.T) {
	// Each has two variables, so the new ones are 3 and 4.
	for name, c := range map[string]struct{ body, want string }{
		"a copy": {
			"01 027e 2000 2000 4110 fc0a0000 0b",
			"02 027e 027f 2000 2000 2104 2103 2003 2004 290000 2003 2004 290008 370008 370000 0b",
		},
		"a clearing":          {"01 027e 2000 4100 4108 fc0b00 0b", "02 027e 027f 2000 2103 2003 4200 370000 0b"},
		"a fill with ones":    {body: "01 027e 2000 4101 4108 fc0b00 0b"},
		"part of a word":      {body: "01 027e 2000 2000 4114 fc0a0000 0b"},
		"a long copy":         {body: "01 027e 2000 2000 418801 fc0a0000 0b"},
		"a size not constant": {body: "01 027e 2000 2000 2000 fc0a0000 0b"},
	} {
		if c.want == "" {
			c.want = c.body
		}
		if got, want := rewritten(t, c.body, unrollCopies), bytesOf(t, c.want); !bytes.Equal(want, got) {
			t.Errorf("%s: got %x, want %x", name, got, want)
		}
	}
}

func TestDataIsJoinedWithZerosBetween(t *testing.T) {
	got := must(joinData(bytesOf(t, "02 00 4101 0b 02 aabb 00 4105 0b 01 cc")))(t)
	if want := bytesOf(t, "01 00 4100 0b 06 00aabb0000cc"); !bytes.Equal(want, got) {
		t.Errorf("got %x, want %x", got, want)
	}
}

func TestAnUnknownLayoutStopsTheBuild(t *testing.T) {
	// The preamble, one type and one function of it.
	const head = "0061736d01000000 0104 01600000 0302 0100 "
	must(Optimize(bytesOf(t, head+"0a04 01 02 000b")))(t)
	for name, module := range map[string]string{
		"an unknown opcode":     head + "0a05 01 03 00fd0b",
		"an immediate cut off":  head + "0a05 01 03 004180",
		"a section cut off":     head + "0a09 01 02 000b",
		"a body too many":       head + "0a07 02 02 000b 02 000b",
		"a function of no type": "0061736d01000000 0302 0100",
		"passive data":          head + "0b04 01 01 01aa",
	} {
		if _, err := Optimize(bytesOf(t, module)); !errors.Is(err, errLayout) {
			t.Errorf("%s: got %v", name, err)
		}
	}
}
