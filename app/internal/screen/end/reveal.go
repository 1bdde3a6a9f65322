package end

import (
	. "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"metro2019/app/internal/host"
	"metro2019/app/internal/panel/options"
	"metro2019/app/internal/panel/sendlist"
	"metro2019/app/internal/session"
	"metro2019/app/internal/ui"
	"metro2019/engine/game"
	"metro2019/engine/post"
	"metro2019/engine/rules"
)

var (
	preview = ui.Command("end.preview", func(sc *Screen) error {
		record := sc.Record()
		if record.Err == nil {
			sc.Viewed, sc.ViewedOwn = record.Game, true
			sc.Go(ui.ScreenViewer)
		}
		return record.Err
	})
	nameAuthors = ui.Action("end.authors", (*Screen).nameAuthors)
	download    = ui.Command("end.download", (*Screen).download)
)

func (sc *Screen) download() error {
	record := sc.Record()
	if record.Err != nil {
		return record.Err
	}
	// Forums take few kinds of attachment, and the name must not pass for a backup's.
	file := host.File{Name: sc.T(textRecordFile, "title", sc.FileTitle()) + ".txt", Type: "text/plain", Data: record.Game.Save()}
	sc.Host.Download(file)
	sc.Note(0, keyRecordOut, "yes")
	sc.Say(textRecordSaved, "file", file.Name)
	return nil
}

// Reveal is the last post of a game whose end is declared.
func (sc *Screen) Reveal() (session.Outgoing, error) {
	r := sc.reveal.Get(sc.Notes(), 0, func() revealed {
		doc, err := session.RevealOf(sc.Game, sc.PostWriter(sc.Game.Sealed()))
		return revealed{game.Text{Key: revealID, Public: true, Doc: doc}, err}
	})
	return sc.revealParts.Get(sc.Ticks(), 0, func() session.Outgoing { return sc.Outgoing(0, r.text) }), r.err
}

// nameAuthors changes the setting in a game that is over, whose other settings are closed.
func (sc *Screen) nameAuthors(value string) error {
	return sc.Change(sc.T(textAuthorsSet), func(g *game.Game) error {
		end := g.End()
		if end == nil {
			return sc.Gone()
		}
		g.Undeclare()
		if err := session.SetSetting(g, rules.SettingRevealAuthors, value); err != nil {
			return err
		}
		return g.Declare(*end)
	})
}

// isRevealed reports whether the roles and the seed have been copied or downloaded.
func (sc *Screen) isRevealed() bool {
	for range sc.Game.Values(0, session.KeySent+revealID) {
		return true
	}
	return sc.GameValue(keyRecordOut) != ""
}

// Record is the published file of the open game.
type Record struct {
	Game *game.Game
	// In the turns of Exposed it shows who wrote a letter, and in those of Guessable it hints at him.
	Exposed, Guessable []int
	// Drifted lists the turns that today's engine resolves otherwise than they were sealed.
	Drifted []int
	Err     error
}

func (sc *Screen) Record() Record {
	return sc.record.Get(sc.Journal(), 0, func() (r Record) {
		r.Game, r.Exposed, r.Err = sc.Game.Publish()
		for n := 1; r.Err == nil && n <= r.Game.Sealed(); n++ {
			if r.Game.Withheld(n) {
				r.Guessable = append(r.Guessable, n)
			}
			if sc.Game.Drifted(n) {
				r.Drifted = append(r.Drifted, n)
			}
		}
		return r
	})
}

// lastPostCard puts the last turn's post before the reveal, as the thread should have them.
func (sc *Screen) lastPostCard() Node {
	last := sc.Game.Sealed()
	for _, out := range sc.Outbox(last).Texts {
		if out.Public && post.TextKind(out.Kind) == post.TextPost {
			return sc.PublicCard(out.Title, ID("last-post"), Div(Class("stack tight"),
				Div(sendlist.Badges(sc.Page, &out), sc.PartRows(out.Parts)),
				sc.Fold("last-post-text", false, Text(sc.T(textReadPost)), func() Node { return ui.Preview(out.Doc) }, Class("aside-fold")),
				ui.Row(ui.Button("link", sc.T(textLastReports), ui.ToTurn.Click(ui.Place{Turn: last, Stage: ui.StageResults}))),
			))
		}
	}
	return nil
}

func (sc *Screen) revealCard() Node {
	out, err := sc.Reveal()
	if err != nil {
		return ui.Note("bad", Text(sc.Explain(err)))
	}
	authors, other, value := textAuthorsHidden, textNameAuthors, "yes"
	if sc.Game.RevealsAuthors() {
		authors, other, value = textAuthorsShown, textHideAuthors, "no"
	}
	return sc.PublicCard(sc.T(textReveal), ID("reveal"), Div(Class("stack tight"),
		If(options.HasUnsigned(sc.Rules()), Group{ui.Hint(sc.T(authors)), ui.Row(ui.Button("link", sc.T(other), nameAuthors.Click(value)))}),
		If(len(out.Parts) > 1, ui.Hint(sc.T(textRevealSplit))),
		Div(sc.PartRows(out.Parts)),
		ui.Preview(out.Doc),
	))
}

func (sc *Screen) recordCard() Node {
	r := sc.Record()
	if r.Err != nil {
		return ui.Note("bad", Text(sc.Explain(r.Err)))
	}
	return sc.PublicCard(sc.T(textRecord), ID("record"), Div(Class("stack tight"),
		P(Text(sc.T(textRecordLead))),
		ui.Hint(sc.T(textRecordHolds)),
		sc.TurnsNote("bad i-warn", textRecordExposes, r.Exposed),
		sc.TurnsNote("warn", textRecordHints, r.Guessable),
		sc.TurnsNote("warn", textRecordDrifted, r.Drifted),
		ui.Row(
			ui.Button("secondary i-down", sc.T(textRecordDownload), download.Click()),
			ui.Button("quiet i-eye", sc.T(textRecordPreview), preview.Click()),
		),
	))
}
