package shell

import (
	_ "embed"
	"strings"
	"testing"

	"metro2019/app/internal/ui"
	"metro2019/engine/sample"
)

// The browser tests open these games too.
var (
	// blockedMedic has turn 1 sealed. In turn 2 a block lets a kill through, and the vote is a two-way tie.
	//go:embed testdata/blocked-medic.txt
	blockedMedic string
	//go:embed testdata/eight-at-the-start.txt
	eightAtTheStart string
)

func importing(t testing.TB, file []byte) *gm {
	t.Helper()
	u := newGM(t)
	u.pickFile("storage.import", "файл", file)
	return u
}

func reviewing(t *testing.T, script string) *gm {
	t.Helper()
	u := importing(t, []byte(script))
	u.click("turn.stage", "review")
	return u
}

// sampleUpTo reviews the sample game, imported with this turn open.
func sampleUpTo(t *testing.T, turn int) *gm {
	t.Helper()
	script, _, _ := strings.Cut(sample.Script(), "\nturn "+ui.Itoa(turn+1)+" ")
	return reviewing(t, script)
}

func newSample(t testing.TB) *gm {
	u := newGM(t)
	u.click("setup.sample")
	return u
}

// sampleAt opens the sample with the turns before this one sealed, and its moves pasted.
func sampleAt(t testing.TB, turn int) *gm {
	u := newSample(t)
	for n := 1; n < turn; n++ {
		u.click("turn.fill")
		u.sealTurn()
		u.click("turn.show", ui.Itoa(n+1))
	}
	u.click("turn.fill")
	return u
}

// sampleSealed opens the sample at the results of this turn.
func sampleSealed(t testing.TB, turn int) *gm {
	u := sampleAt(t, turn)
	u.sealTurn()
	return u
}
