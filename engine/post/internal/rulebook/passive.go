package rulebook

import (
	"slices"
	"strconv"

	"metro2019/engine/post/internal/prose"
	"metro2019/engine/post/internal/wording"
	"metro2019/engine/rules"
)

// DescribePassive says what a passive does, from its row alone.
func (w Writer) DescribePassive(p *rules.Passive) string {
	if w.carriesDuty(p) {
		return w.Duty()
	}
	return w.AsRead(w.passive(p), "", p.Kind)
}

// carriesDuty reports whether a passive is the card of the reborn's duty to vote. That
// it also spares them a missed vote's penalty is only a ruling.
func (w Writer) carriesDuty(p *rules.Passive) bool {
	r := &w.Rules.Rebirth
	return p.Kind == rules.Abstains && r.On && r.Duty > 0 && slices.Contains(w.Rules.Role(r.Role).Passives, p.ID)
}

func (w Writer) passive(p *rules.Passive) string {
	return prose.Paragraph(w.triggered(p), w.those(func(name string) string { return w.trait(p, name) },
		when{true, passiveTexts.Find(p.Kind)},
		when{p.Kind == rules.Resists && p.Limit > 0, textWorksTimes},
		when{p.Counter != "", textStrikesBack},
		when{!p.Except.Empty(), textExcept},
		when{p.Until > 0, textUntilTurn},
		when{p.UntilRebirth, textUntilRebirth},
	))
}

func (w Writer) trait(p *rules.Passive, name string) string {
	switch name {
	case "amount":
		return strconv.Itoa(p.Amount)
	case "points":
		return w.Count(wording.PluralPoints, p.Amount)
	case "limit":
		return strconv.Itoa(p.Limit)
	case "times":
		return w.times(p.Limit)
	case "turn":
		return strconv.Itoa(p.Turn)
	case "until":
		return strconv.Itoa(p.Until)
	case "stops":
		return w.stops(p.Defence)
	case "chat":
		return w.Name(wording.TableChats, p.Chat)
	case "sources":
		return prose.Commas(prose.Each(p.Sources, w.Cause))
	case "orders":
		return w.QuotedSeries(prose.Each(p.Orders, w.fullName))
	case "of":
		return w.Group(wording.TextOr, &p.Of)
	case "except":
		return w.Group(wording.TextAnd, &p.Except)
	}
	return "{" + name + "}"
}
