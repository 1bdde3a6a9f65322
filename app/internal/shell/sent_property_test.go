package shell

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"metro2019/app/internal/host"
	"metro2019/app/internal/session"
	"metro2019/engine/game"
	"metro2019/engine/play"
)

// marks lists the numbered words that the test has put into a text.
func marks(text string) (found []string) {
	for _, piece := range strings.Split(text, "метка")[1:] {
		found = append(found, piece[:3])
	}
	return found
}

// readers is the forum's side: the marks that each text's readers believe.
type readers struct {
	t       *testing.T
	app     *App
	believe map[string]map[string]bool
	// whole says who has had a text to its end, and halfCorrected who has had only part of a correction.
	whole, halfCorrected map[string]bool
}

// send ticks a part, and has it read. It fails on a correction of what the reader
// does not have, and on anything that he is told twice.
func (r *readers) send(out session.Outgoing, part session.Part) {
	r.t.Helper()
	restated := strings.Contains(out.Parts[0].Text, "верный текст целиком") || strings.Contains(out.Parts[0].Text, "right text in full")
	switch {
	case restated && part.N == 1 && !r.halfCorrected[out.Key]:
		r.t.Fatalf("%s is restated, though it is known what its reader has", out.Key)
	case !out.Corrects && r.whole[out.Key]:
		r.t.Fatalf("%s is offered again:\n%s", out.Key, part.Text)
	case r.believe[out.Key] == nil, restated && part.N == 1:
		r.believe[out.Key] = map[string]bool{}
	}
	believed := r.believe[out.Key]
	for line := range strings.Lines(part.Text) {
		struck := strings.Contains(line, "Было:") || strings.Contains(line, "It was:")
		for _, mark := range marks(line) {
			if believed[mark] != struck {
				r.t.Fatalf("the reader of %s has %v, and is sent:\n%s", out.Key, believed, part.Text)
			}
			if believed[mark] = true; struck {
				delete(believed, mark)
			}
		}
	}
	r.app.Tick(part.Tick, part.Version(), true)
	done := !slices.ContainsFunc(out.Parts, func(p session.Part) bool { return !r.app.Ticked(p.Copy) })
	r.whole[out.Key], r.halfCorrected[out.Key] = r.whole[out.Key] || done, out.Corrects && !done
}

// sendOne sends a part of one of the texts, and reports whether it had any left.
func (r *readers) sendOne(key string, random *rand.Rand) bool {
	for _, out := range r.app.Outbox(1).Texts {
		due := slices.DeleteFunc(slices.Clone(out.Parts), func(p session.Part) bool { return r.app.Ticked(p.Copy) })
		if out.Key != key || len(due) == 0 {
			continue
		}
		if !out.Corrects { // a text's own parts may go out in any order
			due = due[random.IntN(len(due)):]
		}
		r.send(out, due[0])
		return true
	}
	return false
}

func TestACorrectionIsAlwaysAgainstWhatWasLastSent(t *testing.T) { playHistories(t, 12) }

func playHistories(t *testing.T, histories int) {
	start := newSample(t).app.Game.Save()
	for seed := range histories {
		t.Run(fmt.Sprint(seed), func(t *testing.T) { playHistory(t, start, rand.New(rand.NewPCG(uint64(seed), 0))) })
	}
}

func playHistory(t *testing.T, start []byte, random *rand.Rand) {
	app, keys, next := newGM(t).app, []string{"post", "post", "seat/1", "seat/2"}, 100
	open := func(save []byte) {
		g, err := game.Resume(save)
		must(t, err)
		app.Open(g)
	}
	open(start)
	r := &readers{t, app, map[string]map[string]bool{}, map[string]bool{}, map[string]bool{}}
	change := func(edit func(*game.Game) error) { must(t, app.Change("", edit)) }
	pick := func(values ...string) string { return values[random.IntN(len(values))] }
	edit := func(g *game.Game) error {
		if entries := g.Entries(1); len(entries) > 0 && random.IntN(3) == 0 {
			return g.Remove(1, entries[random.IntN(len(entries))].ID)
		}
		next++
		d := play.Directive{Kind: play.Announce, Text: fmt.Sprint("метка", next, strings.Repeat(" слово", random.IntN(40)))}
		if random.IntN(3) == 0 {
			d.Kind, d.Seat = play.Tell, play.Seat(1+random.IntN(2))
		}
		_, err := g.Add(1, session.Decided(d))
		return err
	}
	closeAnew := func(edits int) {
		if app.Sealed(1) {
			change(func(g *game.Game) error { return g.Reopen(1) })
		}
		for range edits {
			change(edit)
		}
		if app.Do(host.Bound("turn.seal|1|true")); !app.Sealed(1) {
			t.Fatal(app.Notice.Text)
		}
	}
	closeAnew(8)
	for range 25 {
		switch random.IntN(10) {
		case 0, 1, 2:
			closeAnew(random.IntN(4))
		case 3, 4:
			app.Note(0, session.KeyLimit, pick("500", "700", "1200", "0"))
		case 5:
			app.Note(0, session.KeyPostLang, pick("ru", "en"))
			app.Note(0, session.KeyDialect, pick("xenforo", "phpbb", "plain"))
			change(func(g *game.Game) error { session.PhraseHeader.Set(g, pick("", "Вестник")); return nil })
			open(app.Game.Save())
		default:
			r.sendOne(pick(keys...), random)
		}
	}
	for _, key := range keys {
		for sent := 0; r.sendOne(key, random); sent++ {
			if sent > 50 {
				t.Fatal("the checklist never ends")
			}
		}
		var want []string
		for _, text := range app.Game.Texts(1) {
			if text.Key == key {
				want = marks(strings.Join(text.Doc.Lines(), "\n"))
			}
		}
		if got := slices.Sorted(maps.Keys(r.believe[key])); !slices.Equal(got, slices.Sorted(slices.Values(want))) {
			t.Errorf("the reader of %s is left with %q, not %q", key, got, want)
		}
	}
}
