package nicks

import (
	"slices"
	"testing"

	"metro2019/engine/intake/internal/words"
)

// Whatever the nicks, each is found whole by its own spelling.
func FuzzFind(f *testing.F) {
	f.Add("Серый Лис", "Лиса", "С. Лиса")
	f.Add("xXx_Stalker_xXx", "Iosif Brodyaga (2)", "Бродягу (2)")
	f.Add("Ёршикツ", "★", "tbhibr")
	f.Fuzz(func(t *testing.T, a, b, text string) {
		roster := New([][]string{{a}, {b}})
		if tokens := words.Split(text); len(tokens) > 0 {
			matches, n := roster.Find(tokens)
			if Choose(matches, Accusative); n > len(tokens) {
				t.Errorf("%q takes %d tokens", text, n)
			}
		}
		if tokens := words.Split(a); len(tokens) > 0 {
			matches, n := roster.Find(tokens)
			if n != len(tokens) || !slices.ContainsFunc(matches, func(m Match) bool { return m.Player == 0 && m.Fit == Exact }) {
				t.Errorf("%q is found as %v in %d tokens", a, matches, n)
			}
		}
	})
}
