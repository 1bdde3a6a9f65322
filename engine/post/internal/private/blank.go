package private

import (
	"slices"

	"metro2019/engine/play"
	"metro2019/engine/post/internal/prose"
	"metro2019/engine/post/markup"
	"metro2019/engine/rules"
)

// blank is the form that a player copies and fills in: his own orders, one to a line.
func (w Writer) blank(v *play.View) prose.Page {
	orders := w.blankOrders(v)
	if len(orders) == 0 {
		return nil
	}
	lines := prose.Each(orders, func(name string) string { return name + ": " })
	return prose.Each(slices.Insert(lines, 0, w.Say(textBlank)), func(line string) markup.Node {
		return markup.Node{Kind: markup.Line, Kids: []markup.Node{{Kind: markup.Blank, Text: line}}}
	})
}

// blankOrders names the orders of a blank, with the vote last. One that names nothing
// is left out: its line, sent back unfilled, would look the same as the order.
func (w Writer) blankOrders(v *play.View) []string {
	var names, vote []string
	for _, o := range v.Options {
		switch name := o.Row.Name.In(w.Lang); {
		case len(o.Row.Values) == 0 || !w.seemsOpen(o) && !w.waitsForPhase(v, o):
		case o.Row.Kind == rules.KindVote && w.VotesOpenly():
		case o.Row.Kind == rules.KindVote:
			vote = append(vote, name)
		case isOwn(v, o.Row):
			names = append(names, name)
		}
	}
	return append(names, vote...)
}

// waitsForPhase reports whether an order is closed only until its phase comes, as everyone knows.
func (w Writer) waitsForPhase(v *play.View, o play.Option) bool {
	return o.Why == play.WhyNotYet && w.Rules.TurnBefore(o.Row, o.N) < v.Turn && !w.knownSpent(o)
}

// isOwn leaves out a mate's abilities, what a clan decides together, and what anyone may send.
func isOwn(v *play.View, row *rules.Order) bool {
	return hasAbility(v, row) || row.Kind == rules.KindCommand || row.Kind == rules.KindItem
}

func hasAbility(v *play.View, row *rules.Order) bool {
	return slices.Contains(v.Role.Abilities, row.ID) || slices.Contains(v.Learned, row.ID)
}

// seemsOpen reports whether an order can be sent, for all that its holder is told.
func (w Writer) seemsOpen(o play.Option) bool {
	switch o.Why {
	case 0:
		needsTarget := o.Row.Kind == rules.KindCommand || o.Row.Limits.Needs != ""
		return o.Targets != 0 || !needsTarget
	case play.WhyNoUses:
		return !w.toldNoUses(o.Row)
	default:
		// How many hold a role is a secret.
		return o.Why == play.WhyCrowded && !w.knownSpent(o)
	}
}
