package game

import (
	"errors"
	"maps"
	"slices"
	"strconv"

	"metro2019/engine"
	"metro2019/engine/play"
	"metro2019/engine/rules"
	"metro2019/engine/script"
)

// Input is what the engine is given for a turn, with the entries it came from.
type Input struct {
	play.Input
	// MessageIDs and DirectiveIDs match the lists of play.Input.
	MessageIDs, DirectiveIDs []string
}

// Played is a resolved turn.
type Played struct {
	Turn    int
	Rules   *rules.Ruleset
	Opening *play.State
	Input   Input
	// Next is the day of the next turn's deadline, or zero.
	Next play.Day
	// NextRules are those of the next turn.
	NextRules *rules.Ruleset
	*play.Result

	// posted is what its anonymous messages were numbered by.
	posted map[int]string
	// earlier holds the outcomes of the turns before it.
	earlier []*part[outcome]
}

// Facts returns the turn's facts as they come out today.
func (p *Played) Facts() []string { return script.Facts(p.Rules, p.Result) }

// Input returns the entries of a turn that count.
func (g *Game) Input(turn int) Input {
	in := Input{Input: play.Input{Day: g.Day(turn)}}
	records := g.records(turn)
	for i := range records {
		switch r := &records[i]; {
		case r.Removed:
		case r.Directive != nil:
			in.Directives, in.DirectiveIDs = append(in.Directives, *r.Directive), append(in.DirectiveIDs, r.ID)
		case r.Message.From != play.Nobody && len(r.Message.Orders) > 0:
			in.Messages, in.MessageIDs = append(in.Messages, r.Message), append(in.MessageIDs, r.ID)
		}
	}
	return in
}

// Play resolves a turn from its opening state: a preview of the open turn, or a
// sealed one over again. It remembers its result until the turn changes, so it is
// cheap to call for every view. If a directive is at fault, the error names it.
func (g *Game) Play(turn int) (*Played, error) {
	if turn < 1 || turn > g.Turn() {
		return nil, &Error{Code: ErrNoTurn, Turn: turn}
	}
	r, err := g.rulesets[g.rulesKey(turn)].load()
	opening := g.turns[turn-1].outcome.get().State
	if err = errors.Join(err, g.at(turn).journal.check()); err != nil || opening == nil {
		return nil, &Error{Code: ErrDamaged, Turn: turn, cause: err}
	}
	if turn <= maxTurn && g.at(turn).journal == nil {
		g.setRecords(turn, nil) // somewhere to remember the result
	}
	j := g.at(turn).journal.get()
	posted := g.postedAnons(turn)
	if p := j.played; p != nil && p.Opening == opening && p.Rules == r && p.Input.Day == g.Day(turn) && p.Next == g.Day(turn+1) {
		if maps.Equal(p.posted, posted) && p.NextRules == g.Rules(turn+1) {
			return p, nil
		}
	}
	if err := engine.Check(r, opening); err != nil {
		return nil, engineError(ErrRules, turn, opening, nil, err)
	}
	p := &Played{Turn: turn, Rules: r, Opening: opening, Input: g.Input(turn), Next: g.Day(turn + 1), earlier: g.outcomesBefore(turn)}
	if p.Result, err = g.resolve(turn, &p.Input.Input); err != nil {
		return nil, engineError(ErrEntry, turn, opening, &p.Input, err)
	}
	numberAnons(p.Events, posted)
	p.NextRules = g.Rules(turn + 1)
	p.posted, j.played = posted, p
	return p, nil
}

// Prepared returns the game as a turn's orders find it: its opening state with its
// directives applied. If they cannot be, it returns the opening state.
func (g *Game) Prepared(turn int) *play.State {
	r, opening, directives := g.Rules(turn), g.Opening(turn), g.Input(turn).Directives
	if len(directives) == 0 || engine.Check(r, opening) != nil {
		return opening
	}
	if state, err := engine.Prepare(r, opening, directives); err == nil {
		return state
	}
	return opening
}

// Facts returns a sealed turn's facts as they were when it was sealed.
func (g *Game) Facts(turn int) []string { return g.at(turn).outcome.get().Facts }

// Drifted reports whether a sealed turn now comes out with other facts than it was
// sealed with, as it may after a fault in the engine has been mended.
func (g *Game) Drifted(turn int) bool {
	if turn < 1 || turn > g.sealed {
		return false
	}
	p, err := g.Play(turn)
	if err != nil {
		return true
	}
	if g.Withheld(turn) {
		return !sameFacts(deeds(p.Facts()), deeds(g.Facts(turn)))
	}
	return !sameFacts(p.Facts(), g.Facts(turn))
}

func sameFacts(a, b []string) bool {
	return slices.Equal(slices.Sorted(slices.Values(a)), slices.Sorted(slices.Values(b)))
}

// Last is the last turn that has begun: one that has been sealed, has an entry, or
// was named in the script that the game came from.
func (g *Game) Last() int {
	if g.End() != nil {
		return g.sealed
	}
	begun, _ := strconv.Atoi(g.get(keyBegun))
	last := max(g.Reached(), min(begun, maxTurn))
	for n := len(g.turns) - 1; n > last; n-- {
		if len(g.Entries(n)) > 0 {
			return n
		}
	}
	return last
}

// History resolves the turns from 1 to Last, going on past the open turn as if
// each were sealed. It stops after a turn that ends in a question.
func (g *Game) History() ([]*Played, error) {
	var turns []*Played
	c := g.Clone()
	for n, last := 1, g.Last(); n <= last; n++ {
		p, err := c.Play(n)
		if err != nil {
			return nil, err
		}
		if turns = append(turns, p); p.Question != nil && n > c.sealed {
			break
		}
		if n > c.sealed {
			c.sealed, c.grow(n).outcome = n, partOf(outcome{Facts: p.Facts(), State: p.State})
		}
	}
	return turns, nil
}
