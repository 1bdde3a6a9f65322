package e2e

import (
	"regexp"
	"strconv"
	"strings"
	"testing"

	"metro2019/engine/sample"
)

const (
	pasteBox  = "#moves-text"
	halfTyped = "[20:15] Северянин: Гол"
)

// seal closes the turn on the screen, and stops at its checklist.
func (w *window) seal() {
	w.t.Helper()
	w.do("turn.stage", "close")
	w.do("turn.seal")
	w.waitIn("#outbox", "")
}

// sealSampleTurn plays the open turn of the sample game, and stays on its results.
func (p *page) sealSampleTurn() {
	p.t.Helper()
	p.do("turn.fill")
	p.seal()
	p.waitIn("#storage-backup", "")
}

// importSample imports the sample game's script, with this turn open.
func (p *page) importSample(turn int) {
	p.t.Helper()
	text, _, _ := strings.Cut(sample.Script(), "\nturn "+strconv.Itoa(turn+1)+" ")
	p.upload(on("pick", "storage.import"), "Метро.txt", []byte(text))
	p.waitIn("h1", "Ход "+strconv.Itoa(turn))
}

// sampleEvening opens the sample game on the moves of its second turn.
func sampleEvening(tb testing.TB) *page {
	tb.Helper()
	p := open(tb)
	p.do("setup.sample")
	p.sealSampleTurn()
	p.do("turn.show", "2")
	return p
}

var aroundNames = regexp.MustCompile(`\[/?(PLAIN|COLOR)(=#\w+)?\]`)

func (p *page) wantCopied(words ...string) {
	p.t.Helper()
	got := aroundNames.ReplaceAllString(p.clipboard(), "")
	for _, w := range words {
		if !strings.Contains(got, w) {
			p.t.Errorf("the clipboard lacks %q:\n%s", w, got)
		}
	}
}
