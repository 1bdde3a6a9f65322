package desk

import (
	"slices"
	"strings"

	"metro2019/engine"
	"metro2019/engine/play"
	"metro2019/engine/rules"
)

// Pick is an order that the GM puts together from pick-lists. It may be unfinished.
type Pick struct {
	Seat  play.Seat
	Order play.Order
}

// The names of the picker's fields in its form. Each value's is PickValue and its index.
const (
	PickSeat  = "seat"
	PickOrder = "order"
	PickValue = "value"
)

// PickStep is one value of a Pick. Chosen is zero until it is filled in, and a text has no Choices.
type PickStep struct {
	Kind    rules.ValueKind
	Choices []play.Arg
	Chosen  play.Arg
}

// ReadPick returns what the picker's form holds, as far as the player could send it.
func ReadPick(r *rules.Ruleset, s *play.State, form map[string]string) Pick {
	p := Pick{Seat: seatOf(form[PickSeat]), Order: play.Order{Word: form[PickOrder]}}
	for i := 0; form[PickValue+itoa(i)] != ""; i++ {
		p.Order.Args = append(p.Order.Args, pickArg(form[PickValue+itoa(i)]))
	}
	if !slices.ContainsFunc(p.Options(r, s), func(o play.Option) bool { return o.Row.Word == p.Order.Word }) {
		p.Order = play.Order{}
	}
	steps := p.Steps(r, s)
	p.Order.Args = nil
	for _, step := range steps {
		if step.Chosen != (play.Arg{}) {
			p.Order.Args = append(p.Order.Args, step.Chosen)
		}
	}
	return p
}

// PickCode is the value of an option in a pick-list. A seat's is its number.
func PickCode(arg play.Arg) string {
	if arg.Seat != play.Nobody {
		return itoa(arg.Seat)
	}
	return arg.Word
}

// pickArg keeps a field as written. Steps knows whether it is a seat or a word.
func pickArg(code string) play.Arg { return play.Arg{Word: strings.TrimSpace(code)} }

// Options lists the orders that the player has.
func (p Pick) Options(r *rules.Ruleset, s *play.State) []play.Option {
	if !s.Seats().Has(p.Seat) {
		return nil
	}
	return engine.View(r, s, p.Seat).Options
}

// Steps lists the order's values, up to the first that is missing or not allowed.
func (p Pick) Steps(r *rules.Ruleset, s *play.State) []PickStep {
	var steps []PickStep
	sofar := play.Order{Word: p.Order.Word}
	for s.Seats().Has(p.Seat) {
		var step PickStep
		if step.Kind, step.Choices = engine.Choices(r, s, p.Seat, sofar); step.Kind == "" {
			break
		}
		if n := len(sofar.Args); n < len(p.Order.Args) {
			step.choose(PickCode(p.Order.Args[n]))
		}
		if steps = append(steps, step); step.Chosen == (play.Arg{}) {
			break
		}
		sofar.Args = append(sofar.Args, step.Chosen)
	}
	return steps
}

func (step *PickStep) choose(code string) {
	if step.Kind == rules.ValueText {
		step.Chosen.Word = code
	} else if i := slices.IndexFunc(step.Choices, func(arg play.Arg) bool { return PickCode(arg) == code }); i >= 0 {
		step.Chosen = step.Choices[i]
	}
}

// Whole reports whether a Pick that ReadPick gave is a finished order.
func (p Pick) Whole(r *rules.Ruleset, s *play.State) bool {
	return p.Order.Word != "" && len(p.Steps(r, s)) == len(p.Order.Args)
}
