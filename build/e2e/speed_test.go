package e2e

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"metro2019/build/internal/site"
	"metro2019/engine/play"
	"metro2019/engine/rules"
	"metro2019/engine/sample"
	"metro2019/engine/script"
)

// Each time is the median of this many, from the event to the end of the next painted frame.
const repeats = 7

// emptySite is the same shell and loader around a Go program that does nothing.
var emptySite = sync.OnceValues(func() (*site.Parts, error) {
	return site.Compile(root, "./app/internal/browser/testdata/empty")
})

func (p *page) emptyTab() *page {
	p.t.Helper()
	empty := p.tab()
	empty.visit(serve(p.t, must(must(emptySite())(p.t).Site())(p.t)).address())
	empty.waitOffline()
	return empty
}

// timed returns the milliseconds from the load, click or paste in cause to its paint.
func (p *page) timed(cause func()) float64 {
	p.t.Helper()
	p.send("Page.bringToFront", params{})
	cause()
	return eval[float64](p, "probe.painted()")
}

func median(values []float64) float64 { return slices.Sorted(slices.Values(values))[len(values)/2] }

// figure prints a line of the report. A missed target is reported, and is no failure.
func figure(name string, value float64, unit string, baseline float64, of, target string, met bool) {
	verdict := "met"
	if !met {
		verdict = "MISSED"
	}
	fmt.Printf("%-44s %7.1f %s | %7.1f %s %-17s | %4.1fx | %s: %s\n", name, value, unit, baseline, unit, of, value/baseline, target, verdict)
}

// ratio prints a time whose target is a multiple of its baseline.
func ratio(name string, times, baseline []float64, of string, most float64) {
	figure(name, median(times), "ms", median(baseline), of, fmt.Sprintf("at most %gx", most), median(times) <= most*median(baseline))
}

// evening adds the paste of the sample's fullest evening to a click.
func (p *page) evening(click string) float64 {
	p.t.Helper()
	return p.timed(func() { p.paste(pasteBox, sample.Pastes()[1]) }) + p.timed(func() { p.click(click) })
}

// emptyEvening is that on the empty page: the baseline of pastes and of clicks.
func (p *page) emptyEvening() float64 {
	p.t.Helper()
	p.reload()
	return p.evening("button")
}

// BenchmarkSize weighs what make dist builds, from a host that gzips text.
func BenchmarkSize(b *testing.B) {
	kilobytes := func(parts *site.Parts) (total float64) {
		for path, data := range must(must(parts.WithBrotli(site.BestQuality))(b).Site())(b) {
			if !strings.HasPrefix(path, "manual/") {
				total += float64(min(len(data), len(site.Gzip(data)))) / 1000
			}
		}
		return total
	}
	size := kilobytes(must(compiled())(b))
	figure("first load from make dist, the manual aside", size, "kB", kilobytes(must(emptySite())(b)), "an empty Go page", "at most 2500 kB", size <= 2500)
}

func BenchmarkWarmStart(b *testing.B) {
	p := open(b)
	p.do("setup.sample")
	for turn := 2; turn <= 12; turn++ {
		p.sealSampleTurn()
		p.do("turn.show", strconv.Itoa(turn))
	}
	p.do("turn.fill")
	p.waitOffline()
	empty := p.emptyTab()
	var ours, baseline []float64
	for range repeats {
		ours, baseline = append(ours, p.timed(p.reload)), append(baseline, empty.timed(empty.reload))
	}
	ratio("warm start with a 12-turn game", ours, baseline, "an empty Go page", 2)
}

// BenchmarkPaste times an evening up to its trace. Each is the first since the page loaded, a second before, as on a real evening.
func BenchmarkPaste(b *testing.B) {
	p := sampleEvening(b)
	p.waitOffline()
	empty := p.emptyTab()
	var ours, baseline []float64
	for range repeats {
		p.reload()
		time.Sleep(time.Second)
		ours = append(ours, p.evening(on("click", "turn.stage", "review")))
		p.waitText("Северянин")
		p.do("undo")
		p.do("turn.stage", "moves")
		baseline = append(baseline, empty.emptyEvening())
	}
	ratio("an evening's paste to its trace", ours, baseline, "an empty Go page", 4)
}

// BenchmarkKey times a key in the paste box of a turn that has many messages.
func BenchmarkKey(b *testing.B) {
	nicks := must(script.Parse(rules.Metro(), sample.Script()))(b).Nicks
	withMessages := func(n int) *page {
		var log strings.Builder
		for i := range n {
			fmt.Fprintf(&log, "[%02d:%02d] %s: Голос: %s\n", 1+i/60, i%60, nicks[i%len(nicks)], nicks[(i+1)%len(nicks)])
		}
		p := sampleEvening(b)
		p.paste(pasteBox, log.String())
		p.wantValue(pasteBox, "")
		p.waitIn("#notice", strconv.Itoa(n))
		p.focus(pasteBox)
		return p
	}
	key := func(p *page) float64 {
		return p.timed(func() {
			p.send("Input.dispatchKeyEvent", params{"type": "keyDown", "key": "a", "code": "KeyA", "text": "a"})
			p.send("Input.dispatchKeyEvent", params{"type": "keyUp", "key": "a", "code": "KeyA"})
		})
	}
	const keys = 5 * repeats // a key takes less than a frame, so its time is noisy
	many, few := withMessages(1000), withMessages(100)
	var ours, baseline []float64
	for range keys {
		ours, baseline = append(ours, key(many)), append(baseline, key(few))
	}
	many.wantValue(pasteBox, strings.Repeat("a", keys))
	ratio("a key in the paste box with 1,000 messages", ours, baseline, "with 100", 1.2)
}

// longGame is a script of full turns and then an open one. In each, all 29
// players give the orders of the sample's second turn, and are spared.
func longGame(b *testing.B, sealed int) []byte {
	b.Helper()
	s := must(script.Parse(rules.Metro(), sample.Script()))(b)
	head, rest, _ := strings.Cut(sample.Script(), "\nturn 1 ")
	_, rest, _ = strings.Cut(rest, "\nturn 2 ")
	second, _, _ := strings.Cut(rest, "\nturn 3 ")
	_, orders, _ := strings.Cut(second, "\n")
	text := []byte(head)
	for turn := range sealed + 1 {
		text = fmt.Appendf(text, "\nturn %d %s\n%s\n", turn+1, s.Turns[0].Day+play.Day(turn), orders)
		for _, nick := range s.Nicks {
			text = fmt.Appendf(text, "! spare %s\n", script.Quote(nick))
		}
	}
	return text
}

// clicks are an evening's, and lead back to where they start.
var clicks = []struct{ name, selector string }{
	{"the trace", on("click", "turn.stage", "review")},
	{"the players", on("click", "go", "table")},
	{"the rules", on("click", "go", "rules")},
	{"the settings", on("click", "go", "settings")},
	{"the games", on("click", "go", "home")},
	{"back to the turn", on("click", "go", "turn")},
	{"the preview", on("click", "turn.stage", "close")},
	{"seal", on("click", "turn.seal")},
	{"undo", on("click", "undo")},
	{"the moves", on("click", "turn.stage", "moves")},
	{"the last turn", "button.i-prev"},
	{"copy a text", on("click", "copy")},
	{"the open turn", ".turn-title button.i-next"},
}

func BenchmarkClicks(b *testing.B) {
	const sealed = 30
	p := open(b)
	p.upload(on("pick", "storage.import"), "long.txt", longGame(b, sealed))
	p.waitOffline()
	p.reload()
	if p.count(pasteBox) == 0 { // the desk opens on the texts that are still to be sent
		p.do("turn.show", strconv.Itoa(sealed+1))
	}
	empty := p.emptyTab()
	times := make([][]float64, len(clicks))
	var baseline []float64
	for range repeats {
		for i, c := range clicks {
			times[i] = append(times[i], p.timed(func() { p.click(c.selector) }))
		}
		baseline = append(baseline, empty.emptyEvening())
	}
	for i, c := range clicks {
		ratio("click after 30 turns: "+c.name, times[i], baseline, "an empty Go page", 2)
	}
}
