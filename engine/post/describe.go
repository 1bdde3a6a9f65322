package post

import (
	"slices"

	"metro2019/engine/lang"
	"metro2019/engine/rules"
)

// DescribeOrder says what an order does, from its row alone and not from its
// card's text: the effect with its parameters, then its limits and flags.
func (w Writer) DescribeOrder(row *rules.Order) string {
	return prose(w.effect(row), w.describeLimits(row), w.flags(row))
}

// when is a sentence that stands only if its condition holds.
type when struct {
	holds bool
	text  lang.Text
}

func (w Writer) those(value func(name string) string, sentences ...when) string {
	var said []string
	for _, s := range sentences {
		if s.holds {
			said = append(said, capital(w.fill(s.text, value)))
		}
	}
	return prose(said...)
}

func (w Writer) effect(row *rules.Order) string {
	main := find(effectTexts, row.Effect)
	if row.Effect == "" {
		main = find(plainOrderTexts, row.Kind)
	}
	picky := row.Effect == rules.EffectRecruit || row.Effect == rules.EffectArrest || row.Effect == rules.EffectLearn
	mad := row.Effect == rules.EffectControl && row.Amount > 0
	return w.those(func(name string) string { return w.parameter(row, name) },
		when{true, main},
		when{picky && !row.Of.Empty(), find(effectGroupTexts, row.Effect)},
		when{row.Effect == rules.EffectFree && len(row.Against) > 0, textAlsoShields},
		when{mad, textMadAfter},
		when{mad && row.Source != "", textMadAttack},
		when{row.Dies != "", either(mad, textPuppetDies, textUserDies)},
		when{row.Defence != "", textDefenceStops},
		when{row.Effect == rules.EffectAttack && w.stoppers(row.Source) != "", textStoppedBy},
		when{row.KillPoints+row.MissPoints > 0, textAttackPoints},
		when{row.WeightOnKill > 0, textAttackWeight},
		when{row.Chat != "", textOpensChat},
		when{len(row.Spares) > 0, textSpares},
	)
}

func (w Writer) parameter(row *rules.Order, name string) string {
	switch name {
	case "amount":
		return itoa(row.Amount)
	case "turns":
		return w.count(pluralTurns, row.Amount)
	case "of":
		return w.group(textOr, &row.Of)
	case "role":
		return w.name(tableRoles, row.Role)
	case "from":
		return w.name(tableRoles, row.From)
	case "chat":
		return w.name(tableChats, row.Chat)
	case "against":
		return commas(each(row.Against, w.orderName))
	case "spares":
		return commas(w.names(tableTeams, row.Spares))
	case "stops":
		return w.stops(row.Defence)
	case "stoppers":
		return w.stoppers(row.Source)
	case "threats":
		return commas(w.names(tableThreats, w.Rules.IDs(rules.ValueThreat)))
	case "kill":
		return w.count(pluralPoints, row.KillPoints)
	case "miss":
		return itoa(row.MissPoints)
	case "weight":
		return itoa(row.WeightOnKill)
	}
	return w.limit(row, name)
}

func (w Writer) times(n int) string {
	if n == 1 {
		return w.say(textOnce)
	}
	return w.count(pluralTimes, n)
}

// stops lists the sources that a defence stops.
func (w Writer) stops(defence string) string {
	if d := w.Rules.Defence(defence); d != nil {
		return w.orNone(commas(each(d.Stops, w.Cause)))
	}
	return w.orNone("")
}

// stoppers lists the defences that stop a source.
func (w Writer) stoppers(source string) string {
	var names []string
	for i := range w.Rules.Defences {
		if d := &w.Rules.Defences[i]; slices.Contains(d.Stops, source) {
			names = append(names, d.Name.In(w.Lang))
		}
	}
	return commas(names)
}

// describeLimits says when an order may be sent, and what it may name.
func (w Writer) describeLimits(row *rules.Order) string {
	l, aims := &row.Limits, row.Aims() > 0
	ruleNine := aims && row.Kind == rules.KindAbility
	limits := w.those(func(name string) string { return w.limit(row, name) },
		when{l.FromTurn > 1, textFromTurn},
		when{l.Every > 1, textEvery},
		when{l.Turns != "", either(l.Turns == "odd", textOddTurns, textEvenTurns)},
		when{l.Uses > 0, either(l.Shared, textSharedUses, textUses)},
		when{l.Successes > 0, textSuccesses},
		when{l.PerTurn > 0, textPerTurn},
		when{l.Early > 0, textEarly},
		when{l.Once != "", find(onceTexts, l.Once)},
		when{l.FreshWord, textFreshWord},
		when{l.Needs != "", textNeeds},
		when{l.Points > 0, textCostsPoints},
		when{l.Price > 0, textCostsCartridges},
		when{l.Holders > 0, textHolders},
		when{aims && row.Kind != rules.KindCommand, either(row.Self, textSelf, textNotSelf)},
		when{ruleNine && l.Again == "", textNotTwice},
		when{ruleNine && l.Again == rules.AgainOthers && row.Self, textNotSelfTwice},
	)
	return prose(append([]string{limits}, slices.Compact(each(row.Values, w.allowed))...)...)
}

func (w Writer) limit(row *rules.Order, name string) string {
	switch l := &row.Limits; name {
	case "first":
		return itoa(l.FromTurn)
	case "every":
		return w.count(pluralTurns, l.Every)
	case "uses":
		return w.times(l.Uses)
	case "successes":
		return itoa(l.Successes)
	case "quota":
		return itoa(l.PerTurn)
	case "early":
		return itoa(l.Early)
	case "needs":
		return w.orderName(l.Needs)
	case "points":
		return w.count(pluralPoints, l.Points)
	case "price":
		return w.count(pluralCartridges, l.Price)
	case "holders":
		return itoa(l.Holders)
	case "role":
		return w.name(tableRoles, row.Role)
	}
	return "{" + name + "}"
}

func (w Writer) allowed(v rules.Value) string {
	list := func(ids []string) string {
		return commas(each(ids, func(id string) string { return w.value(v.Kind, argOf(id)) }))
	}
	var sentences []string
	if len(v.Only) > 0 {
		sentences = append(sentences, w.say(textOnly, "list", list(v.Only)))
	}
	if not := join(", ", list(v.Not), w.group(textAnd, &v.NotOf)); not != "" {
		sentences = append(sentences, w.say(textNot, "list", not))
	}
	return prose(sentences...)
}

// flags says how an order departs from what is usual for its kind.
func (w Writer) flags(row *rules.Order) string {
	ability := row.Kind == rules.KindAbility
	return w.those(nil,
		when{row.Effect != "" && row.Blockable != ability, either(row.Blockable, textBlockable, textUnblockable)},
		when{row.Aims() > 0 && row.Traceable != ability, either(row.Traceable, textTraceable, textUntraceable)},
		when{row.Lasting, textLasting},
		when{row.Pierces, textPierces},
		when{row.Posthumous, textPosthumous},
	)
}

// DescribePassive says what a passive does, from its row alone.
func (w Writer) DescribePassive(p *rules.Passive) string {
	return w.those(func(name string) string { return w.trait(p, name) },
		when{true, find(passiveTexts, p.Kind)},
		when{p.Kind == rules.Resists && p.Limit > 0, textWorksTimes},
		when{p.Counter != "", textStrikesBack},
		when{!p.Except.Empty(), textExcept},
		when{p.Until > 0, textUntilTurn},
		when{p.UntilRebirth, textUntilRebirth},
	)
}

func (w Writer) trait(p *rules.Passive, name string) string {
	switch name {
	case "amount":
		return itoa(p.Amount)
	case "points":
		return w.count(pluralPoints, p.Amount)
	case "limit":
		return itoa(p.Limit)
	case "times":
		return w.times(p.Limit)
	case "turn":
		return itoa(p.Turn)
	case "until":
		return itoa(p.Until)
	case "stops":
		return w.stops(p.Defence)
	case "chat":
		return w.name(tableChats, p.Chat)
	case "sources":
		return commas(each(p.Sources, w.Cause))
	case "orders":
		return commas(each(p.Orders, w.orderName))
	case "of":
		return w.group(textOr, &p.Of)
	case "except":
		return w.group(textAnd, &p.Except)
	}
	return "{" + name + "}"
}

// DescribeSide says when a side wins, from its clauses alone. It starts in lower
// case, to follow a label.
func (w Writer) DescribeSide(side *rules.Side) string {
	clauses := each(side.Clauses, func(c rules.Clause) string {
		text := find(clauseTexts, c.Kind)
		if c.Kind == rules.ClauseNoRivals && !w.inClan(&side.Members) {
			text = textNoClans
		}
		return w.say(text, "of", w.group(textAnd, &c.Of))
	})
	return prose(stop(join("; ", clauses...)), w.those(nil, when{side.Earned, textEarned}))
}

func (w Writer) inClan(g *rules.Group) bool {
	return slices.ContainsFunc(w.Rules.Roles, func(role rules.Role) bool {
		team := w.Rules.Team(role.Team)
		return g.Has(&role) && team != nil && team.Clan
	})
}

// DescribeBoard gives the board's numbers.
func (w Writer) DescribeBoard() string {
	b := &w.Rules.Board
	return w.say(either(b.On, textBoard, textSwitchedOff),
		"start", w.count(pluralCartridges, b.Start), "income", itoa(b.Income), "sectors", itoa(b.Sectors))
}

// DescribeRebirth says when the Rebirth comes and what it does.
func (w Writer) DescribeRebirth() string {
	r := &w.Rules.Rebirth
	if !r.On {
		return w.say(textSwitchedOff)
	}
	sentences := []string{w.say(textRebirth, "first", itoa(max(1, r.FromTurn)), "n", itoa(r.Count), "role", w.name(tableRoles, r.Role))}
	if r.Needs != "" {
		sentences = append(sentences, w.say(textRebirthNeeds, "role", w.name(tableRoles, r.Needs)))
	}
	if r.Duty > 0 {
		sentences = append(sentences, w.duty())
	}
	return prose(sentences...)
}
