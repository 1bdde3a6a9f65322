package desk

import (
	"slices"
	"strings"

	"metro2019/app/internal/host"
	"metro2019/engine/game"
	"metro2019/engine/play"
	"metro2019/engine/post"
	"metro2019/engine/post/markup"
	"metro2019/engine/rules"
)

const (
	// keyPlayOn holds, in a sealed turn, the proposal that the GM has turned down.
	keyPlayOn = "play-on"
	// keyRecordOut is set once the published file has been downloaded.
	keyRecordOut = "record-out"
	revealID     = "reveal"
)

func (d *Desk) doEnd(a host.Action) error {
	switch a.Name {
	case "end.declare":
		return d.declare(strings.Fields(a.Form["winners"]))
	case "end.play-on":
		return d.playOn()
	case "end.withdraw":
		return d.change(d.T(textEndWithdrawn), func(g *game.Game) error { g.Undeclare(); return nil })
	case "end.download", "end.preview":
		record := d.Record()
		if record.Err != nil {
			return record.Err
		}
		if a.Name == "end.preview" {
			d.view(record.Game, true)
			return nil
		}
		// Forums take few kinds of attachment, and the name must not pass for a backup's.
		file := host.File{Name: d.T(textRecordFile, "title", d.fileTitle()) + ".txt", Type: "text/plain", Data: record.Game.Save()}
		d.Host.Download(file)
		d.jot(0, keyRecordOut, "yes")
		d.say(textRecordSaved, "file", file.Name)
		return nil
	}
	return d.unknown(a)
}

// CannotEnd says why the game cannot be ended as it stands, or is empty.
func (d *Desk) CannotEnd() string {
	switch {
	case d.Reopened():
		return d.T(textEndReopened, "turn", itoa(d.Game.Turn()))
	case d.Game.Sealed() == 0:
		return d.T(textEndTooSoon)
	}
	return ""
}

// declare with no winners stops the game, unless nobody is left in it.
func (d *Desk) declare(winners []string) error {
	if why := d.CannotEnd(); why != "" {
		return wordedError(why)
	}
	proposed := d.Game.Proposed()
	if len(winners) == 0 && slices.Contains(proposed, play.SideNobody) {
		winners = proposed
	}
	err := d.change(d.T(textEndDeclared), func(g *game.Game) error {
		return g.Declare(game.End{Winners: winners, Early: len(proposed) == 0})
	})
	if err == nil {
		d.Turn, d.Stage = d.Game.Sealed(), StageResults
		d.show(ScreenEnd)
	}
	return err
}

func (d *Desk) playOn() error {
	sealed := d.Game.Sealed()
	err := d.change(d.T(textPlayingOn), func(g *game.Game) error {
		g.SetValue(sealed, keyPlayOn, strings.Join(g.Proposed(), " "))
		return nil
	})
	if err == nil && d.Screen == ScreenEnd {
		d.showTurn(d.resumePlace())
	}
	return err
}

// Proposed lists the sides whose win waits for the GM's word.
func (d *Desk) Proposed() []string {
	g := d.Game
	sides := g.Proposed()
	if g.End() != nil || d.Reopened() || g.Value(g.Sealed(), keyPlayOn) == strings.Join(sides, " ") {
		return nil
	}
	return sides
}

// Contender is a side that the GM may declare a winner.
type Contender struct {
	ID string
	// Seats would win with it.
	Seats play.Seats
	// Met says that it has met its condition.
	Met bool
}

// Contenders lists the sides that have players, those that met their conditions first.
func (d *Desk) Contenders() []Contender {
	t, err := d.Played(d.Game.Sealed())
	if err != nil || t.Result.State == nil {
		return nil
	}
	var met, others []Contender
	for _, side := range t.Rules.Sides {
		c := Contender{ID: side.ID, Seats: d.Writer(d.Game.Sealed()).Winners(t, []string{side.ID})}
		c.Met = slices.Contains(d.Game.Proposed(), side.ID) ||
			slices.ContainsFunc(t.Result.State.Players, func(p play.Player) bool { return slices.Contains(p.Earned, side.ID) })
		if c.Met {
			met = append(met, c)
		} else if c.Seats != 0 {
			others = append(others, c)
		}
	}
	return append(met, others...)
}

// RevealsAuthors reports whether the end names those who wrote anonymous messages and letters.
func (d *Desk) RevealsAuthors() bool {
	g := d.Game
	return g.Opening(g.Turn()).Setting(g.Rules(g.Sealed()), rules.SettingRevealAuthors) == "yes"
}

// Reveal is the last post of a game whose end is declared.
func (d *Desk) Reveal() (Letter, error) {
	type made struct {
		letter Letter
		err    error
	}
	m := keep(d, revealID, func() made {
		doc, err := reveal(d.Game, d.PostWriter(d.Game.Sealed()))
		return made{d.letter(0, game.Text{Key: revealID, Public: true, Doc: doc}, ""), err}
	})
	return m.letter, m.err
}

func reveal(g *game.Game, w post.Writer) (markup.Doc, error) {
	end := g.End()
	if end == nil {
		return nil, &game.Error{Code: game.ErrNotEnded}
	}
	var turns []post.Turn
	for n := 1; n <= g.Sealed(); n++ {
		p, err := g.Play(n)
		if err != nil {
			return nil, err
		}
		turns = append(turns, postTurn(p, 0))
	}
	return w.Reveal(turns, end.Winners), nil
}

// Revealed reports whether the roles and the seed have left the desk.
func (d *Desk) Revealed() bool {
	for range d.Game.Values(0, keySent+revealID) {
		return true
	}
	return d.RecordOut()
}

// RecordOut reports whether the published file has been downloaded.
func (d *Desk) RecordOut() bool { return d.value(keyRecordOut) != "" }

// lastPost is the result post of a game's last turn. Unless it has already gone
// out as sealed, it announces no next turn.
func (d *Desk) lastPost(turn int, text game.Text) markup.Doc {
	if d.sentVersion(TickKey(turn, text.Key)) == versionOf(text.Doc) {
		return text.Doc
	}
	return keep(d, "last-post", func() markup.Doc {
		p, err := d.Game.Play(turn)
		if err != nil || d.Game.Drifted(turn) {
			return text.Doc
		}
		public := slices.DeleteFunc(slices.Clone(p.Events.Public()), func(e play.Event) bool { return e.Kind == play.PublicNext })
		return d.wording(turn).writer(p).Result(turn, public, 0)
	})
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

// Record makes the published file.
func (d *Desk) Record() Record {
	return keep(d, "record", func() Record {
		var r Record
		r.Game, r.Exposed, r.Err = d.Game.Publish()
		for n := 1; r.Err == nil && n <= r.Game.Sealed(); n++ {
			if r.Game.Withheld(n) {
				r.Guessable = append(r.Guessable, n)
			}
			if d.Game.Drifted(n) {
				r.Drifted = append(r.Drifted, n)
			}
		}
		return r
	})
}
