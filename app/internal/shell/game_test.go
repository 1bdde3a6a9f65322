package shell

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"metro2019/app/internal/host"
	"metro2019/app/internal/host/hosttest"
	"metro2019/app/internal/session"
	"metro2019/app/internal/ui"
	"metro2019/engine/game"
	"metro2019/engine/play"
	"metro2019/engine/post/markup"
)

func TestAFailedChangeChangesNothing(t *testing.T) {
	app := newSample(t).app
	title := app.Title()
	err := app.Change("renamed", func(g *game.Game) error {
		g.SetTitle("half done")
		return errors.New("stopped")
	})
	if err == nil || app.Title() != title || app.LastChange().ID != 0 {
		t.Errorf("the error is %v, the title %q, and undo offers %q", err, app.Title(), app.LastChange().What)
	}
}

func TestUndoKeepsWhatWasNotedSince(t *testing.T) {
	app := newSample(t).app
	title := app.Title()
	app.Do(host.Action{Name: "settings.title", Value: "Другая"})
	app.Do(host.Action{Name: "link", Args: []string{string(session.Thread)}, Value: "https://forum.example/t/1"})
	app.Do(host.Bound("undo|" + ui.Itoa(app.LastChange().ID)))
	if app.Title() != title || app.Link(session.Thread) == "" {
		t.Errorf("the title is %q and the link %q", app.Title(), app.Link(session.Thread))
	}
}

func TestASubstituteDoesNotInheritTheConversation(t *testing.T) {
	app := newSample(t).app
	app.Do(host.Action{Name: "link", Args: []string{string(app.Private(3))}, Value: "https://forum.example/c/3"})
	err := app.Change("replaced", func(g *game.Game) error {
		_, err := g.Add(1, game.Entry{Directive: &play.Directive{Kind: play.Replace, Seat: 3, Text: "Рысь"}})
		return err
	})
	if link := app.Link(app.Private(3)); err != nil || link != "" {
		t.Errorf("the error is %v and the link %q", err, link)
	}
}

func TestActionsThatNeedAGameFailWithoutOne(t *testing.T) {
	app := New(hosttest.New())
	for _, name := range []string{"turn.seal|1", "turn.fill", "settings.title", "setup.redeal", "link|thread", "nonsense"} {
		if app.Do(host.Bound(name)); !app.Notice.Failed {
			t.Errorf("%s did not fail", name)
		}
	}
}

func TestAStoredTickHoldsInEveryDialect(t *testing.T) {
	const stored = "2a9l0gh8e6t40" // as the first release ticked this text
	doc := markup.Doc{{Kind: markup.Line, Kids: []markup.Node{{Text: "Письмо: "}, {Kind: markup.User, Text: "[/PLAIN][B]www.x.ru :D"}}}}
	app, c := newSample(t).app, session.Copy{ID: "letter", Tick: session.TickKey(1, "letter")}
	app.Tick(c.Tick, stored, true)
	for _, dialect := range markup.Dialects() {
		app.Note(0, session.KeyDialect, string(dialect))
		if parts := app.Parts(c, doc); len(parts) != 1 || !app.Ticked(parts[0].Copy) {
			t.Errorf("%s: the tick does not hold for %+v", dialect, parts)
		}
	}
}

func TestATickStoredBeforeThereWereBlanksHolds(t *testing.T) {
	app := newSample(t).app
	at := slices.IndexFunc(app.Outbox(0).Texts, func(l session.Outgoing) bool { return l.Key == "seat/3" })
	role := app.Outbox(0).Texts[at]
	app.Tick(role.Parts[0].Tick, session.Fingerprint(strings.Join(role.Doc.WithoutBlank().Lines(), "\n")), true)
	if sent := app.Outbox(0).Texts[at].Parts[0]; len(role.Doc.WithoutBlank()) == len(role.Doc) || !app.Ticked(sent.Copy) {
		t.Errorf("want a blank and a tick that holds, got ticked %t for:\n%s", app.Ticked(sent.Copy), sent.Text)
	}
}
