package proof

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"slices"

	"metro2019/engine"
	"metro2019/engine/internal/resolve"
	"metro2019/engine/play"
)

// resolveIsPure works on copies that share nothing, so that a change made in the
// first run cannot hide.
func resolveIsPure(g *game) error {
	t := g.anyTurn()
	before, errState := reloaded(t.before)
	in, errInput := reloaded(t.input)
	if err := cmp.Or(errState, errInput); err != nil {
		return t.blame(err)
	}
	was := encoded([]any{before, in})
	state, err := g.replays(t, before, in)
	if err != nil {
		return err
	}
	if !bytes.Equal(was, encoded([]any{before, in})) {
		return t.blame(errors.New("resolving changed its state or its input"))
	}
	// The loaded state must also serve for the rest of the game.
	for _, later := range g.turns[state.Turn:] {
		if state, err = g.replays(later, state, later.input); err != nil {
			return err
		}
	}
	return sameState(g.turns[len(g.turns)-1].State, state)
}

// aMatchChangesNothing plays the game again in place, as the simulator does.
func aMatchChangesNothing(g *game) error {
	match := resolve.NewMatch(g.rules, g.turns[0].before.Clone())
	for _, t := range g.turns {
		seat := g.anySeat(t.before)
		if want, got := g.view(t.before, seat), spelled(*match.Survey().View(seat)); !bytes.Equal(want, got) {
			return t.blame(fmt.Errorf("seat %d's view was\n%s\nand is now\n%s", seat, want, got))
		}
		result, err := match.Play(t.input)
		if err == nil {
			err = sameEvents(t.Events, result.Events)
		}
		if err != nil {
			return t.blame(err)
		}
	}
	return sameState(g.turns[len(g.turns)-1].State, match.Survey().State)
}

func everyStateIsSound(g *game) error {
	for _, t := range g.turns {
		if err := engine.Check(g.rules, t.State); err != nil {
			return t.blame(err)
		}
	}
	return nil
}

func shufflingChangesNothing(g *game) error {
	t := g.anyTurn()
	in := &play.Input{Day: t.input.Day, Directives: t.input.Directives, Messages: slices.Clone(t.input.Messages)}
	for i, place := range g.Perm(len(in.Messages)) {
		// Distinct times that run to past the deadline.
		in.Messages[i].Time = play.Time{Seconds: int32(22 * hour * place / len(in.Messages)), Precision: play.Exact}
	}
	in.Directives = slices.Clone(in.Directives)
	want, err := g.settle(t.before, in)
	if err != nil {
		return t.blame(err)
	}
	shuffled := &play.Input{Day: in.Day, Directives: in.Directives, Messages: slices.Clone(in.Messages)}
	m := shuffled.Messages
	g.Shuffle(len(m), func(i, j int) { m[i], m[j] = m[j], m[i] })
	return t.blame(g.sameBut(want, t.before, shuffled, func(*play.Event) bool { return true }))
}

func refusalsChangeNothing(g *game) error {
	t := g.anyTurn()
	var refused []*play.Order
	all := g.oneIn(2)
	for i := range t.Events {
		if e := &t.Events[i]; e.Kind == play.Refused && (all || g.oneIn(2)) {
			refused = append(refused, e.Order)
		}
	}
	in := without(t.input, func(_ play.Seat, o *play.Order) bool { return slices.Contains(refused, o) })
	return t.blame(g.sameBut(t.Result, t.before, in, func(e *play.Event) bool {
		// A ruling on an order that is no longer there says that it changed nothing.
		about := e.Kind == play.Refused || e.Kind == play.ClanOrder
		return e.Kind != play.Directed && (!about || !slices.Contains(refused, e.Order))
	}))
}

// sameBut checks that an input gives the wanted result, but for events not kept.
func (g *game) sameBut(want *play.Result, before *play.State, in *play.Input, keep func(*play.Event) bool) error {
	got, err := engine.Resolve(g.rules, before, in)
	if err != nil {
		return err
	}
	if err := sameEvents(unlinked(want.Events, keep), unlinked(got.Events, keep)); err != nil {
		return err
	}
	return sameState(want.State, got.State)
}
