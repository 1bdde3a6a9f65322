package desk

import (
	"slices"
	"time"

	"metro2019/engine/game"
	"metro2019/engine/play"
	"metro2019/engine/post"
	"metro2019/engine/whatif"
)

func supposed(p *game.Played) whatif.Turn {
	return whatif.Turn{Rules: p.Rules, Opening: p.Opening, Input: p.Input.Input}
}

// EventLines words some events of a turn, or of another result of the same turn.
func (d *Desk) EventLines(p *game.Played, result *play.Result, refs []play.Ref) []string {
	w, turn := post.New(d.Lang, p.Rules, p.Opening), post.Turn{Before: p.Opening, Input: &p.Input.Input, Result: result}
	var lines []string
	for _, ref := range refs {
		if line := w.Event(turn, ref).Text; line != "" && !slices.Contains(lines, line) {
			lines = append(lines, line)
		}
	}
	return lines
}

// Why explains one event: its causes, and the single orders that it needed.
type Why struct{ Chain, Needed []string }

func (d *Desk) whyKey(ref play.Ref) string { return "why/" + itoa(d.Turn) + "/" + itoa(ref) }

// Why returns the explanation of an event of d.Turn, if the GM has asked for it
// since the game last changed.
func (d *Desk) Why(ref play.Ref) *Why {
	why, _ := d.memos[d.whyKey(ref)].(*Why)
	return why
}

func (d *Desk) toggleWhy(n int) error {
	ref := play.Ref(n)
	if d.Why(ref) != nil {
		delete(d.memos, d.whyKey(ref))
		return nil
	}
	p, err := d.Game.Play(d.Turn)
	if err != nil {
		return err
	}
	needed, err := supposed(p).Needed(ref)
	if err != nil {
		return err
	}
	// An accepted order, and an attack, are told again by the line of what came of them.
	chain := slices.DeleteFunc(whatif.Chain(p.Rules, p.Events, ref), func(c play.Ref) bool {
		e := p.Events.At(c)
		return c != ref && (e.Kind == play.Accepted || e.Kind == play.Attacked && p.Events.At(c+1).Cause == c)
	})
	why, w := &Why{Chain: d.EventLines(p, p.Result, chain)}, d.Writer(d.Turn)
	for _, n := range needed {
		if e := p.Events.At(n); e.Kind == play.Accepted {
			why.Needed = append(why.Needed, d.State(d.Turn).Nick(e.Actor)+" — "+w.Order(*e.Order))
		} else {
			why.Needed = append(why.Needed, d.EventLines(p, p.Result, []play.Ref{n})...)
		}
	}
	d.memos[d.whyKey(ref)] = why
	return nil
}

// doubts is what the outcome of one resolution rests on.
type doubts struct {
	of    *game.Played
	found []whatif.Dependency
	known bool
}

// Dependencies returns what the outcome of a turn rests on. That takes dozens of
// resolutions, so it is worked out once the screen is drawn; known is false till then.
func (d *Desk) Dependencies(p *game.Played) (found []whatif.Dependency, known bool) {
	if state := &d.Editor.doubts; state.of != p {
		*state = doubts{of: p}
		d.Host.After(50*time.Millisecond, func() {
			if state.of == p {
				state.found, _ = supposed(p).Dependencies() // p has been resolved, so this cannot fail
				state.known = true
			}
		})
	}
	return d.Editor.doubts.found, d.Editor.doubts.known
}
