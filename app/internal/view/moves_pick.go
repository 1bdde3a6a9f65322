package view

import (
	"slices"

	. "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"metro2019/app/internal/desk"
	"metro2019/engine/play"
	"metro2019/engine/post"
	"metro2019/engine/rules"
)

// orderPicker is the pick-lists of one order, which offer only what the player has.
// Put it in a form with a Change action, and read that form with desk.ReadPick.
// Its id is unique on the page, and among are the players to choose from.
func orderPicker(d *desk.Desk, id string, r *rules.Ruleset, s *play.State, among play.Seats, p desk.Pick) Node {
	w := post.New(d.Lang, r, s)
	fields := Group{field(d.T(textPickWhose), seatSelect(s, among, p.Seat, d.T(textPickNone), ID(id+"-seat"), Name(desk.PickSeat)))}
	options := p.Options(r, s)
	if len(options) > 0 {
		fields = append(fields, field(d.T(textPickOrder), Select(ID(id+"-order"), Name(desk.PickOrder),
			option("", d.T(textPickNone), p.Order.Word == ""),
			Map(options, func(o play.Option) Node {
				name := o.Row.Name.In(d.Lang)
				if closed := w.Closed(o); closed != "" {
					name += " — " + closed
				}
				return option(o.Row.Word, name, o.Row.Word == p.Order.Word)
			}))))
	}
	if slices.ContainsFunc(options, func(o play.Option) bool { return o.Row.Word == p.Order.Word }) {
		for i, step := range p.Steps(r, s) {
			name := desk.PickValue + itoa(i)
			fields = append(fields, pickStep(d, w, step, ID(id+"-"+name+"-"+string(step.Kind)), Name(name)))
		}
	}
	return Div(Class("fields order-picker"), fields)
}

func pickStep(d *desk.Desk, w post.Writer, step desk.PickStep, more ...Node) Node {
	label := Span(Class("initial"), Text(w.ValueName(step.Kind)))
	if step.Kind == rules.ValueText {
		return Label(Class("wide"), label, Textarea(Group(more), Rows("3"), Text(step.Chosen.Word)))
	}
	blank := textPickNone
	if len(step.Choices) == 0 {
		blank = textPickNothing
	}
	return Label(label, Select(Group(more),
		option("", d.T(blank), step.Chosen == play.Arg{}),
		Map(step.Choices, func(arg play.Arg) Node {
			return option(desk.PickCode(arg), w.Value(step.Kind, arg), arg == step.Chosen)
		})))
}
