package proof

import (
	"bytes"
	"cmp"
	"fmt"
	"slices"

	"metro2019/engine"
	"metro2019/engine/internal/resolve"
	"metro2019/engine/play"
)

// publicEventsStandInSeatOrder, since the order of steps would name a killer.
func publicEventsStandInSeatOrder(g *game) error {
	for _, t := range g.turns {
		if !slices.IsSortedFunc(t.Events.Public(), func(a, b play.Event) int {
			return cmp.Or(cmp.Compare(a.Kind, b.Kind), cmp.Compare(a.Actor, b.Actor), cmp.Compare(uint8(a.Target), uint8(b.Target)))
		}) {
			return t.blame(fmt.Errorf("they stand so: %s", encoded(t.Events.Public())))
		}
	}
	return nil
}

func judgingKeepsSecrets(g *game) error {
	t := g.anyTurn()
	opening, err := g.opening(t)
	if err != nil {
		return t.blame(err)
	}
	reader := g.anySeat(opening)
	// His own orders and many more, with nobody else's to take a slot first.
	sent := play.Message{From: reader}
	for _, m := range t.input.Messages {
		if m.From == reader {
			sent.Orders = append(sent.Orders, m.Orders...)
		}
	}
	for _, option := range engine.View(g.rules, opening, reader).Options {
		sent.Orders = slices.Insert(sent.Orders, g.IntN(len(sent.Orders)+1), g.order(opening, option.Row))
	}
	sent.Orders = append(sent.Orders, g.stray(opening, sent).Orders...)
	var receipts [2][]play.Event
	for i, s := range []*play.State{opening, g.scramble(opening, reader)} {
		result, err := engine.Resolve(g.rules, s, &play.Input{Messages: []play.Message{sent}})
		if err != nil {
			return t.blame(err)
		}
		receipts[i] = unlinked(result.Events.For(reader), func(e *play.Event) bool { return e.Phase == play.PhaseJudging })
	}
	if err := sameEvents(receipts[0], receipts[1]); err != nil {
		return t.blame(fmt.Errorf("seat %d: %w", reader, err))
	}
	return nil
}

func viewsKeepSecrets(g *game) error {
	t := g.anyTurn()
	reader := g.anySeat(t.State)
	other := g.scramble(t.State, reader)
	if err := engine.Check(g.rules, other); err != nil {
		return t.blame(fmt.Errorf("the scrambled state is unsound: %w", err))
	}
	if want, got := g.view(t.State, reader), g.view(other, reader); !bytes.Equal(want, got) {
		return t.blame(fmt.Errorf("seat %d's view was\n%s\nand is now\n%s", reader, want, got))
	}
	return nil
}

func (g *game) view(s *play.State, seat play.Seat) []byte {
	return spelled(*engine.View(g.rules, s, seat))
}

// spelled writes out a view, with rows by their ids.
func spelled(v play.View) []byte {
	ids := []string{v.Role.ID}
	v.Role, v.Options = nil, slices.Clone(v.Options)
	for i := range v.Options {
		ids, v.Options[i].Row = append(ids, v.Options[i].Row.ID), nil
	}
	return fmt.Appendf(nil, "%v %+v", ids, v)
}

// botsKeepToTheirSeats plays one seat twice through the game: with the truth, and
// with everything that it cannot know changed in the state and cut from the log.
func botsKeepToTheirSeats(g *game) error {
	probe := g.anyTurn()
	reader := g.anySeat(probe.before)
	honest, fooled := g.newTable(), g.newTable()
	for _, t := range g.turns[:probe.before.Turn+1] {
		want := honest.Orders(resolve.NewSurvey(g.rules, t.before), reader)
		got := fooled.Orders(resolve.NewSurvey(g.rules, g.scramble(t.before, reader)), reader)
		if !slices.EqualFunc(want, got, play.Order.Equal) {
			return t.blame(fmt.Errorf("seat %d's bot sent %v, and now %v", reader, want, got))
		}
		honest.Hear(t.Events)
		fooled.Hear(share(t.Events, reader))
	}
	return nil
}
