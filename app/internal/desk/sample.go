package desk

import (
	"metro2019/engine/game"
	"metro2019/engine/play"
	"metro2019/engine/rules"
	"metro2019/engine/sample"
	"metro2019/engine/script"
)

const keySample = "sample"

// openSample starts the invented game at its first turn, with no moves yet.
func (d *Desk) openSample() error {
	s, err := script.Parse(rules.Metro(), sample.Script())
	if err != nil {
		return err
	}
	s.Turns = []script.Turn{{Input: play.Input{Day: s.Turns[0].Day}}}
	g, err := game.FromScript(rules.Metro(), d.T(textSampleName), s, nil)
	if err != nil {
		return err
	}
	g.SetValue(0, keySample, "yes")
	g.SetValue(0, keyAgreed, "yes")
	d.begin(g)
	return nil
}

// IsSample reports whether the open game began as the sample.
func (d *Desk) IsSample() bool { return d.value(keySample) != "" }

// SampleMoves are the invented moves of the sample's open turn, or "".
func (d *Desk) SampleMoves() string {
	if !d.IsSample() {
		return ""
	}
	if pastes := sample.Pastes(); d.Game.Turn() <= len(pastes) {
		return pastes[d.Game.Turn()-1]
	}
	return ""
}

func (d *Desk) fillSample() error { return d.pasteMoves(d.SampleMoves()) }

// importScript makes a game of a script, with all but its last turn sealed.
func (d *Desk) importScript(title, text string) error {
	r := d.Setup.Ruleset()
	s, err := script.Parse(r, text)
	if err != nil {
		return err
	}
	g, err := game.FromScript(r, title, s, func(p *game.Played) []game.Text {
		next := s.Turns[p.Turn].Day
		if next == 0 && p.Input.Day != 0 {
			next = p.Input.Day + 1
		}
		return wording{Lang: d.Lang, Next: next}.write(p)
	})
	if err != nil {
		return err
	}
	d.begin(g)
	if g.ShortSeed() {
		d.Notice = Notice{Text: d.T(textShortSeed), Failed: true}
	}
	d.warnIfBackwards()
	return nil
}
