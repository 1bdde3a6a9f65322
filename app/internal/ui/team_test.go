package ui

import (
	"encoding/hex"
	"testing"

	"metro2019/app/internal/host/hosttest"
	"metro2019/engine/post/theme"
	"metro2019/engine/rules"
)

func TestTheBuiltInColoursAreThoseOfThePosts(t *testing.T) {
	pg := New(hosttest.New())
	for _, r := range []*rules.Ruleset{rules.Metro(), rules.Classic()} {
		for _, team := range r.Teams {
			if got, want := pg.TeamColour(r, team.ID), theme.Metro().Colour(r, team.ID); got != want {
				t.Errorf("%s: %s on the desk, and %s in posts", team.ID, got, want)
			}
		}
	}
}

func TestAnyColourIsMadeLegibleOnBothThemes(t *testing.T) {
	lightCard, darkCard := luminance([]byte{0xf4, 0xee, 0xfb}), luminance([]byte{0x23, 0x1e, 0x33})
	for n := range 16 * 16 * 16 {
		given := "#" + hex.EncodeToString([]byte{byte(n>>8) * 17, byte(n>>4&15) * 17, byte(n&15) * 17})
		mixed, _ := legible(given)
		rgb, _ := hex.DecodeString(mixed[1:])
		if own := luminance(rgb) + 0.05; (lightCard+0.05)/own < 3 || own/(darkCard+0.05) < 3 {
			t.Fatalf("%s becomes %s", given, mixed)
		}
	}
	for _, name := range []string{"red", "facade", ""} {
		if mixed, known := legible(name); known {
			t.Errorf("%q is taken for %s", name, mixed)
		}
	}
}
