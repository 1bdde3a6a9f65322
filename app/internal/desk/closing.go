package desk

import (
	"encoding/json"
	"slices"

	"metro2019/engine/game"
	"metro2019/engine/play"
)

// Anyway is the argument by which the GM seals a turn with open questions.
const Anyway = "anyway"

// Reopened reports whether the open turn has been sealed before.
func (d *Desk) Reopened() bool { return d.Game.Reached() >= d.Game.Turn() }

// seal closes the open turn, and after a reopening the later ones with it.
func (d *Desk) seal(turn int, anyway bool) error {
	if turn != d.Game.Turn() {
		return d.problem(textNotOpen, "turn", itoa(turn))
	}
	if n := d.OpenQuestions(); n > 0 && !anyway {
		return d.problem(textQuestionsOpen, "n", itoa(n))
	}
	what := d.T(textSealed, "turn", itoa(turn))
	if last := d.Game.Reached(); last > turn {
		what = d.T(textResealed, "turn", itoa(turn), "last", itoa(last))
	}
	var stopped error
	err := d.change(what, func(g *game.Game) error {
		if g.Texts(0) == nil && turn == 1 {
			g.SetOpeningTexts(d.Texts(0))
		}
		if g.Until(turn).IsZero() {
			g.MarkClosed(turn, d.Host.Now())
		}
		if err := g.Seal(d.Texts(turn)); err != nil {
			return err
		}
		g.SetValue(turn, keyWording, toJSON(d.wording(turn)))
		g.SetValue(turn, keyAsSealed, "")
		_, stopped = g.Replay(d.WriteTexts)
		return nil
	})
	if err != nil {
		return err
	}
	d.afterSeal()
	if stopped != nil {
		d.showTurn(d.Game.Turn(), StageClose)
		return d.problem(textReplayStopped, "turn", itoa(d.Turn), "why", d.Explain(stopped))
	}
	d.showTurn(turn, StageResults)
	return nil
}

func (d *Desk) reopenIn(g *game.Game, turn int) error {
	if !d.Reopened() {
		g.SetValue(turn, keyAsSealed, toJSON(asSealed{g.Day(turn), g.Entries(turn), history(g, turn), g.End()}))
	}
	return g.Reopen(turn)
}

func (d *Desk) reopen(turn int) error {
	err := d.change(d.T(textReopened, "turn", itoa(turn)), func(g *game.Game) error { return d.reopenIn(g, turn) })
	if err == nil {
		d.showTurn(turn, StageMoves)
	}
	return err
}

func (d *Desk) setNextDay(date string) error {
	day, err := play.ParseDay(date)
	turn := d.Game.Turn()
	if err != nil || day < d.Game.Day(turn) {
		return d.problem(textBadNextDay)
	}
	return d.change(d.T(textNextDaySet), func(g *game.Game) error {
		g.SetValue(turn, keyWording, "")
		return g.SetDay(turn+1, day)
	})
}

// Revision is what sealing the reopened turns again would change.
type Revision struct {
	Changes []game.Change
	// Stopped, if set, is why the turn StoppedAt cannot be sealed as it stands.
	Stopped   error
	StoppedAt int

	corrected *game.Game
}

// Revision replays the reopened turns on a copy.
func (d *Desk) Revision() Revision {
	return keep(d, "revision", func() Revision {
		r := Revision{corrected: d.Game.Clone()}
		r.Changes, r.Stopped = r.corrected.Replay(d.WriteTexts)
		r.StoppedAt = r.corrected.Turn()
		return r
	})
}

// Difference returns the lines that only the old text has, and those that only the new one has.
func Difference(c game.Change) (was, now []string) {
	if c.Was != nil {
		was = c.Was.Doc.Lines()
	}
	if c.Now == nil {
		return was, nil
	}
	for _, line := range c.Now.Doc.Lines() {
		if i := slices.Index(was, line); i >= 0 {
			was = slices.Delete(was, i, i+1)
		} else {
			now = append(now, line)
		}
	}
	return was, now
}

// Subject is the text that a change is about.
func Subject(c game.Change) *game.Text {
	if c.Now != nil {
		return c.Now
	}
	return c.Was
}

func toJSON(plain any) string {
	data, _ := json.Marshal(plain) // the desk stores only plain data, which never fails
	return string(data)
}
