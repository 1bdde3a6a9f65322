package intake

import (
	"slices"

	"metro2019/engine"
	"metro2019/engine/play"
	"metro2019/engine/rules"
)

// keepPossible leaves each question only the answers that their players could give in this turn.
// A firm order stays as it was written, for the engine to refuse with its reason.
func (r *reader) keepPossible(m *Message) {
	for i := range m.Questions {
		q := &m.Questions[i]
		var possible []Order
		for _, o := range q.Candidates {
			if r.isPossible(o) {
				possible = append(possible, o)
			}
		}
		q.Candidates = possible
	}
}

func (r *reader) isPossible(o Order) bool {
	if !r.State.Seats().Has(o.Seat) {
		return false
	}
	if _, ok := r.options[o.Seat]; !ok {
		r.options[o.Seat] = engine.View(r.Rules, r.State, o.Seat).Options
	}
	for _, option := range r.options[o.Seat] {
		if option.Row.Word == o.Order.Word {
			return option.Why == 0 && mayName(option, o.Order)
		}
	}
	// A view lists only the items that he holds, and he may buy one or be given it within the turn.
	return r.Rules.ByWord(o.Order.Word, "").Kind == rules.KindItem && r.State.InPlay.Has(o.Seat)
}

// mayName reports whether the first player of an order is among the option's targets.
func mayName(option play.Option, o play.Order) bool {
	n := slices.IndexFunc(o.Args, func(a play.Arg) bool { return a.Seat != play.Nobody })
	return n < 0 || o.Args[n].Seat == play.NoTrial || option.Targets.Has(o.Args[n].Seat)
}
