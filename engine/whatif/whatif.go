// Package whatif asks of a resolved turn why things happened, and what would have
// happened otherwise. Its answers are references to events, for others to word.
package whatif

import (
	"errors"
	"slices"

	"metro2019/engine"
	"metro2019/engine/play"
	"metro2019/engine/rules"
)

// Turn is all that decides a turn. Nothing here changes it.
type Turn struct {
	Rules   *rules.Ruleset
	Opening *play.State
	Input   play.Input
}

// Resolve plays the turn. A changed turn may come to other draws than the real one,
// so a pin that no longer fits its draw is cut short there instead of being an error.
func (t Turn) Resolve() (*play.Result, error) {
	if err := engine.Check(t.Rules, t.Opening); err != nil {
		return nil, err
	}
	for {
		result, err := engine.Resolve(t.Rules, t.Opening, &t.Input)
		fault, ok := errors.AsType[*play.Error](err)
		if !ok || fault.Code != play.ErrPin {
			return result, err
		}
		t.Input.Directives = slices.Clone(t.Input.Directives)
		pin := &t.Input.Directives[fault.Directive-1]
		pin.Args = pin.Args[:len(pin.Args)-1]
	}
}

// otherwise resolves a changed turn, and returns nil if it has no whole result.
func (t Turn) otherwise() *play.Result {
	result, err := t.Resolve()
	if err != nil || result.Question != nil {
		return nil
	}
	return result
}

// without returns the turn with these of its own events undone: orders that were
// accepted or repeated, and directives. A message that is left empty keeps its time.
func (t Turn) without(events ...*play.Event) Turn {
	gone := func(order *play.Order) bool {
		return slices.ContainsFunc(events, func(e *play.Event) bool { return e.Order == order })
	}
	less := Turn{Rules: t.Rules, Opening: t.Opening, Input: play.Input{Day: t.Input.Day}}
	for i, d := range t.Input.Directives {
		if !slices.ContainsFunc(events, func(e *play.Event) bool { return e.Kind == play.Directed && int(e.Entry) == i }) {
			less.Input.Directives = append(less.Input.Directives, d)
		}
	}
	less.Input.Messages = slices.Clone(t.Input.Messages)
	for _, e := range events {
		switch e.Kind {
		case play.Accepted:
			less.Input.Messages[e.Entry].Orders = except(t.Input.Messages[e.Entry].Orders, gone)
		case play.Repeated:
			opening := *less.Opening
			opening.Repeats = slices.DeleteFunc(slices.Clone(opening.Repeats), func(r play.Repeat) bool {
				return r.User == e.Actor && r.Order.Equal(*e.Order)
			})
			less.Opening = &opening
		default:
		}
	}
	return less
}

func except(orders []play.Order, gone func(*play.Order) bool) []play.Order {
	var kept []play.Order
	for i := range orders {
		if !gone(&orders[i]) {
			kept = append(kept, orders[i])
		}
	}
	return kept
}
