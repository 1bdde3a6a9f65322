package desk

import (
	"errors"
	"testing"

	"github.com/google/go-cmp/cmp"

	"metro2019/app/internal/host"
	"metro2019/app/internal/host/hosttest"
	"metro2019/engine/game"
	"metro2019/engine/play"
)

func deskWithSample() *Desk {
	h := hosttest.New()
	d := New(h)
	h.Settle()
	d.Do(host.Bound("setup.sample"))
	return d
}

func TestAFailedChangeChangesNothing(t *testing.T) {
	d := deskWithSample()
	title := d.Title()
	err := d.change("renamed", func(g *game.Game) error {
		g.SetTitle("half done")
		return errors.New("stopped")
	})
	if err == nil || d.Title() != title || d.LastChange() != "" {
		t.Errorf("the error is %v, the title %q, and undo offers %q", err, d.Title(), d.LastChange())
	}
}

func TestUndoKeepsWhatWasJottedSince(t *testing.T) {
	d := deskWithSample()
	title := d.Title()
	d.Do(host.Action{Name: "settings.title", Value: "Другая"})
	d.Do(host.Action{Name: "link", Args: []string{string(Thread)}, Value: "https://forum.example/t/1"})
	d.Do(host.Bound("undo"))
	if d.Title() != title || d.Link(Thread) == "" {
		t.Errorf("the title is %q and the link %q", d.Title(), d.Link(Thread))
	}
}

func TestASubstituteDoesNotInheritTheConversation(t *testing.T) {
	d := deskWithSample()
	d.Do(host.Action{Name: "link", Args: []string{string(d.Private(3))}, Value: "https://forum.example/c/3"})
	err := d.change("replaced", func(g *game.Game) error {
		_, err := g.Add(1, game.Entry{Directive: &play.Directive{Kind: play.Replace, Seat: 3, Text: "Рысь"}})
		return err
	})
	if link := d.Link(d.Private(3)); err != nil || link != "" {
		t.Errorf("the error is %v and the link %q", err, link)
	}
}

func TestActionsThatNeedAGameFailWithoutOne(t *testing.T) {
	d := New(hosttest.New())
	for _, name := range []string{"turn.seal|1", "turn.fill", "settings.title", "setup.redeal", "link|thread", "nonsense"} {
		if d.Do(host.Bound(name)); !d.Notice.Failed {
			t.Errorf("%s did not fail", name)
		}
	}
}

func TestAmendsBringEachPlayerToWhereHeShouldBe(t *testing.T) {
	is := &play.State{InPlay: 0b101, Players: []play.Player{
		{Role: "a", Items: []string{"kit", "kit", "rope"}}, {Role: "b"}, {Role: "c", Cartridges: 9},
	}}
	right := &play.State{InPlay: 0b011, Players: []play.Player{
		{Role: "a", Items: []string{"kit", "lamp"}}, {Role: "d", Cartridges: 2}, {Role: "c"},
	}}
	want := []play.Directive{
		{Kind: play.Grant, Seat: 1, ID: "lamp"},
		{Kind: play.Take, Seat: 1, ID: "kit"},
		{Kind: play.Take, Seat: 1, ID: "rope"},
		{Kind: play.Revive, Seat: 2},
		{Kind: play.SetRole, Seat: 2, ID: "d"},
		{Kind: play.Cartridges, Seat: 2, N: 2},
		{Kind: play.Remove, Seat: 3},
	}
	if diff := cmp.Diff(want, amends(is, right)); diff != "" {
		t.Error(diff)
	}
}
