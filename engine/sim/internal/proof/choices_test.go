package proof

import (
	"fmt"
	"slices"

	"metro2019/engine"
	"metro2019/engine/play"
	"metro2019/engine/rules"
)

// choicesAgreeWithJudging holds the pick-lists, which take short cuts, to the judge.
func choicesAgreeWithJudging(g *game) error {
	t := g.anyTurn()
	seat := g.seatOf(t.before.InPlay)
	if seat == play.Nobody {
		return nil
	}
	for _, option := range engine.View(g.rules, t.before, seat).Options {
		if !g.oneIn(2) {
			continue
		}
		order := g.order(t.before, option.Row)
		in := &play.Input{Messages: []play.Message{{From: seat, Orders: []play.Order{order}}}}
		result, err := engine.Resolve(g.rules, t.before, in)
		if err != nil {
			return t.blame(err)
		}
		refused := slices.ContainsFunc(result.Events, func(e play.Event) bool { return e.Kind == play.Refused })
		if offered := g.offered(t.before, seat, option, order); offered == refused {
			return t.blame(fmt.Errorf("seat %d's %v: offered %v, refused %v", seat, order, offered, refused))
		}
	}
	return nil
}

func (g *game) offered(s *play.State, seat play.Seat, option play.Option, order play.Order) bool {
	first := slices.IndexFunc(order.Args, func(a play.Arg) bool { return a.Seat != play.Nobody })
	if option.Why != 0 || first >= 0 && order.Args[first].Seat > 0 && !option.Targets.Has(order.Args[first].Seat) {
		return false
	}
	for i, arg := range order.Args {
		kind, choices := engine.Choices(g.rules, s, seat, play.Order{Word: order.Word, Args: order.Args[:i]})
		if kind != rules.ValueText && !slices.Contains(choices, arg) {
			return false
		}
	}
	return true
}
