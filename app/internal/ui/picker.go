package ui

import (
	"slices"
	"strings"

	. "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"metro2019/app/internal/ruleedit"
	"metro2019/app/internal/session"
	"metro2019/engine"
	"metro2019/engine/play"
	"metro2019/engine/post"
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
	p := Pick{Seat: session.SeatOf(form[PickSeat]), Order: play.Order{Word: form[PickOrder]}}
	for i := 0; form[PickValue+Itoa(i)] != ""; i++ {
		p.Order.Args = append(p.Order.Args, pickArg(form[PickValue+Itoa(i)]))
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
		return Itoa(arg.Seat)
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
	return p.Order.MayEnd(r) || p.Order.Word != "" && len(p.Steps(r, s)) == len(p.Order.Args)
}

// OrderPicker is the pick-lists of one order, which offer only what the player has.
// Put it in a form with a Change action, and read that form with ReadPick.
// Its id is unique on the page, and among are the players to choose from.
func (pg *Page) OrderPicker(id string, r *rules.Ruleset, s *play.State, among play.Seats, p Pick) Node {
	w := post.New(pg.Lang, r, s)
	fields := Group{Field(pg.T(textPickWhose), SeatSelect(s, among, p.Seat, pg.T(TextPickNone), h.ID(id+"-seat"), h.Name(PickSeat)))}
	options := p.Options(r, s)
	if len(options) > 0 {
		fields = append(fields, Field(pg.T(textPickOrder), h.Select(h.ID(id+"-order"), h.Name(PickOrder),
			Option("", pg.T(TextPickNone), p.Order.Word == ""),
			Map(options, func(o play.Option) Node {
				name := o.Row.Name.In(pg.Lang)
				if closed := w.Closed(o); closed != "" {
					name += " — " + closed
				}
				return Option(o.Row.Word, name, o.Row.Word == p.Order.Word)
			}))))
	}
	if slices.ContainsFunc(options, func(o play.Option) bool { return o.Row.Word == p.Order.Word }) {
		for i, step := range p.Steps(r, s) {
			name := PickValue + Itoa(i)
			fields = append(fields, pg.pickStep(w, step, h.ID(id+"-"+name+"-"+string(step.Kind)), h.Name(name)))
		}
	}
	return h.Div(h.Class("fields order-picker"), fields)
}

func (pg *Page) pickStep(w post.Writer, step PickStep, more ...Node) Node {
	label := h.Span(h.Class("initial"), Text(w.ValueName(step.Kind)))
	if step.Kind == rules.ValueText {
		return h.Label(h.Class("wide"), label, h.Textarea(Group(more), h.Rows("3"), Text(step.Chosen.Word)))
	}
	blank := TextPickNone
	if len(step.Choices) == 0 {
		blank = textPickNothing
	}
	options := append([]ruleedit.Option{{Name: pg.T(blank)}}, ValueOptions(w, step.Kind, step.Choices)...)
	return h.Label(label, pg.PickList(w.Rules, options, PickCode(step.Chosen), more...))
}

// ValueOptions words the values that an order or a draw may have.
func ValueOptions(w post.Writer, kind rules.ValueKind, values []play.Arg) []ruleedit.Option {
	options := make([]ruleedit.Option, len(values))
	for i, arg := range values {
		options[i] = ruleedit.Option{ID: PickCode(arg), Name: w.Value(kind, arg)}
	}
	return options
}
