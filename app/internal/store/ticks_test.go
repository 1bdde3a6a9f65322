package store_test

import (
	"maps"
	"strings"
	"testing"
	"time"

	"metro2019/app/internal/host"
	"metro2019/app/internal/host/hosttest"
	"metro2019/app/internal/store"
	"metro2019/engine/game"
	"metro2019/engine/rules"
)

type values = map[string]string

// playing returns a tab with a real game saved, and that game's file.
func playing(t *testing.T) (tab, string) {
	t.Helper()
	nicks := make([]string, len(rules.Metro().Deck))
	for i := range nicks {
		nicks[i] = "p" + strings.Repeat("x", i)
	}
	g, err := game.New(rules.Metro(), "Metro", game.Setup{Seed: "1", Nicks: nicks, Roles: rules.Metro().Deck})
	if err != nil {
		t.Fatal(err)
	}
	a := start(hosttest.New())
	a.save(string(g.Save()))
	return a, string(g.Save())
}

func (t tab) tick(key, value string) bool {
	return t.SaveTick("g", store.Tick{Turn: 1, Key: "sent/" + key, Value: value})
}

func ticked(t *testing.T, file string) values {
	t.Helper()
	g, err := game.Load([]byte(file))
	if err != nil {
		t.Fatal(err)
	}
	return maps.Collect(g.Values(1, "sent/"))
}

func TestATickDoesNotRewriteTheGame(t *testing.T) {
	a, file := playing(t)
	a.MarkExported("g")
	a.host.Advance(time.Minute)
	want(t, "taken", a.tick("a", "1") && a.tick("b", "1") && a.tick("b", ""), true)
	var peeked string
	a.Peek("g", func(data []byte, _ error) { peeked = string(data) })
	a.host.Settle()
	want(t, "peeked on their way", ticked(t, peeked), values{"a": "1"})
	want(t, "the game's record", a.host.Disk.Records["game/g"], host.Record{Key: "game/g", Rev: 1, Data: []byte(file)})

	b := a.another()
	card, _ := b.Card("g")
	want(t, "changed since the backup", card.Exported.Before(card.Saved), true)
	b.leave("tick/g/0/0", "{")
	b.save(b.game())
	want(t, "ticks after a save", len(b.records("tick/")), 0)
	want(t, "saved", ticked(t, b.another().game()), values{"a": "1"})
}

func TestATickNeedsAStoredGame(t *testing.T) {
	a, file := playing(t)
	want(t, "not opened", a.another().tick("a", "1"), false)
	a.Save(metro, []byte(file))
	want(t, "on its way", a.tick("a", "1"), false)
	a.host.Settle()
	a.SetDeleted("g", true)
	want(t, "in the bin", a.tick("a", "1"), false)
}

func TestALaterTickWinsWhateverTheClockSays(t *testing.T) {
	a, _ := playing(t)
	a.leave("tick/g/09000000000000/0", `{"turn":1,"key":"sent/a","value":"1"}`)
	want(t, "left", ticked(t, a.game()), values{"a": "1"})
	a.tick("a", "")
	want(t, "taken back", ticked(t, a.game()), values{})
}

func TestOtherTabsFollowTicks(t *testing.T) {
	a, _ := playing(t)
	b := a.another()
	b.game()
	told := 0
	b.OnChanged = func(string) { told++ }
	a.OnChanged = func(string) { t.Error("told of its own tick") }
	a.tick("a", "1")
	a.host.Settle()
	b.host.Settle()
	want(t, "told", told, 1)
	want(t, "seen", ticked(t, b.game()), values{"a": "1"})
	b.host.Notify(host.RecordsChanged)
	b.host.Settle()
	want(t, "told only once", told, 1)
}

func TestNoTickIsLostBetweenTabs(t *testing.T) {
	a, file := playing(t)
	b := a.another()
	b.game()
	b.tick("stored", "1")
	b.tick("waiting", "1")
	a.Save(metro, []byte(file)) // it knows of neither
	refused := false
	b.OnConflict = func(string, []byte) { refused = true }
	b.Save(metro, []byte(file))
	b.host.Settle()
	want(t, "refused", refused, true)
	want(t, "ticks", ticked(t, b.another().game()), values{"stored": "1", "waiting": "1"})
}

func TestATickThatFailsIsHeld(t *testing.T) {
	a, _ := playing(t)
	a.host.Disk.CommitErr = host.ErrFull
	a.tick("a", "1")
	a.host.Settle()
	want(t, "held", ticked(t, string(a.host.Unsaved[0].Data)), values{"a": "1"})
	want(t, "the next is refused", a.tick("b", "1"), false)

	a.host.Disk.CommitErr = nil
	a.Flush()
	a.host.Settle()
	want(t, "held", a.host.Unsaved, nil)
	want(t, "on disk", ticked(t, a.another().game()), values{"a": "1"})
}

func TestTicksOutliveADamagedGame(t *testing.T) {
	a, file := playing(t)
	a.tick("a", "1")
	a.host.Settle()
	a.leave("game/g", "garbage")
	b := a.another()
	b.SetAside("g", []byte(b.game()))
	b.save(file)
	want(t, "restored", ticked(t, b.game()), values{"a": "1"})
}
