package rulebook

import (
	"slices"
	"strconv"
	"strings"

	"metro2019/engine/lang"
	"metro2019/engine/play"
	"metro2019/engine/post/internal/prose"
	"metro2019/engine/post/internal/wording"
	"metro2019/engine/rules"
)

// DescribeOrder says what an order does, from its row alone and not from its
// card's text: the effect with its parameters, then its limits and flags.
func (w Writer) DescribeOrder(row *rules.Order) string {
	// The sentence of such an effect does not say how many things are named.
	toName := ""
	if spec := row.Effect.Spec(); len(row.Values) > 1 && len(spec.Shapes) != 1 && row.Effect != rules.EffectCompose {
		toName = w.toName(row)
	}
	return prose.Paragraph(w.AsRead(w.effect(row), row.Effect, ""), w.orderActions(row), toName, w.describeLimits(row), w.flags(row))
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
			said = append(said, prose.Capital(w.Fill(s.text, value)))
		}
	}
	return prose.Paragraph(said...)
}

func (w Writer) effect(row *rules.Order) string {
	main := effectTexts.Find(row.Effect)
	if row.Effect == "" {
		main = plainOrderTexts.Find(row.Kind)
	}
	trap := ""
	if own := trapTexts.Find(row.Effect); own.RU != "" && len(w.Rules.Board.Trap) > 0 {
		main, trap = own, w.DescribeTrap()
	}
	picky := row.Effect == rules.EffectRecruit || row.Effect == rules.EffectArrest || row.Effect == rules.EffectLearn
	mad := row.Effect == rules.EffectControl && row.Amount > 0
	said := w.those(func(name string) string { return w.parameter(row, name) },
		when{row.Effect != rules.EffectCompose, main},
		when{row.Effect == rules.EffectBorrow, textAnnounced},
		when{w.loneThreats(row) != "", textLoneThreats},
		when{picky && !row.Of.Empty(), effectGroupTexts.Find(row.Effect)},
		when{row.Effect == rules.EffectFree && len(row.Against) > 0, textAlsoShields},
		when{mad, textMadAfter},
		when{mad && row.Source != "", textMadAttack},
		when{row.Dies != "", prose.Either(mad, textPuppetDies, textUserDies)},
		when{row.Defence != "", textDefenceStops},
		when{row.Effect == rules.EffectAttack && w.stoppers(row.Source) != "", textStoppedBy},
		when{row.KillPoints+row.MissPoints > 0, textAttackPoints},
		when{row.WeightOnKill > 0, textAttackWeight},
		when{row.Chat != "", textOpensChat},
		when{len(row.Spares) > 0, textSpares},
	)
	if w.isGMsCall(row.ID) {
		said = prose.Paragraph(said, w.listed(textIfAttack, w.stoppers(row.ID)))
	}
	return prose.Paragraph(said, trap, w.intercepts(row.Defence))
}

func (w Writer) parameter(row *rules.Order, name string) string {
	switch name {
	case "amount":
		return strconv.Itoa(row.Amount)
	case "turns":
		return w.Count(wording.PluralTurns, row.Amount)
	case "of":
		return w.Group(wording.TextOr, &row.Of)
	case "from":
		return w.Name(wording.TableRoles, row.From)
	case "chat":
		return w.Name(wording.TableChats, row.Chat)
	case "against":
		return w.QuotedSeries(prose.Each(row.Against, w.fullName))
	case "spares":
		return prose.Commas(w.Names(wording.TableTeams, row.Spares))
	case "stops":
		return w.stops(row.Defence)
	case "stoppers":
		return w.stoppers(row.Source)
	case "threats":
		return prose.Commas(w.Names(wording.TableThreats, w.Rules.IDs(rules.ValueThreat)))
	case "lone":
		return w.loneThreats(row)
	case "kill":
		return w.Count(wording.PluralPoints, row.KillPoints)
	case "miss":
		return strconv.Itoa(row.MissPoints)
	case "weight":
		return strconv.Itoa(row.WeightOnKill)
	}
	return w.limit(row, name)
}

// loneThreats lists the threats that a ward of two may name alone.
func (w Writer) loneThreats(row *rules.Order) string {
	if row.Effect != rules.EffectWard || len(row.Values) <= 2 {
		return ""
	}
	lone := slices.DeleteFunc(w.Rules.IDs(rules.ValueThreat), func(id string) bool {
		return !play.Order{Word: row.Word, Args: []play.Arg{{}, {Word: id}}}.MayEnd(w.Rules)
	})
	return prose.Commas(w.Names(wording.TableThreats, lone))
}

func (w Writer) times(n int) string {
	if n == 1 {
		return w.Say(textOnce)
	}
	return w.Count(wording.PluralTimes, n)
}

// stops lists the sources that a defence stops.
func (w Writer) stops(defence string) string {
	if d := w.Rules.Defence(defence); d != nil {
		return w.OrNone(prose.Commas(prose.Each(slices.DeleteFunc(slices.Clone(d.Stops), w.isGMsCall), w.Cause)))
	}
	return w.OrNone("")
}

// stoppers lists the defences that stop a source.
func (w Writer) stoppers(source string) string {
	var names []string
	for i := range w.Rules.Defences {
		if d := &w.Rules.Defences[i]; slices.Contains(d.Stops, source) {
			names = append(names, d.Name.In(w.Lang))
		}
	}
	return prose.Commas(names)
}

// describeLimits says when an order may be sent, and what it may name.
func (w Writer) describeLimits(row *rules.Order) string {
	l, aims := &row.Limits, row.Aims() > 0
	ruleNine := aims && row.Kind == rules.KindAbility
	limits := w.those(func(name string) string { return w.limit(row, name) },
		when{l.FromTurn > 1, textFromTurn},
		when{l.Every > 1, prose.Either(l.Shared, textSharedEvery, textEvery)},
		when{l.Turns != "", prose.Either(l.Turns == "odd", textOddTurns, textEvenTurns)},
		when{l.Uses > 0, prose.Either(l.Shared, textSharedUses, textUses)},
		when{l.Successes > 0, textSuccesses},
		when{l.PerTurn > 0, textPerTurn},
		when{l.Early > 0, textEarly},
		when{l.Once != "", onceTexts.Find(l.Once)},
		when{l.FreshWord, textFreshWord},
		when{l.Needs != "", textNeeds},
		when{l.Points > 0, textCostsPoints},
		when{l.Price > 0, textCostsCartridges},
		when{l.Holders > 0, textHolders},
		when{aims && row.Kind != rules.KindCommand, prose.Either(row.Self, textSelf, textNotSelf)},
		when{ruleNine && l.Again == "", prose.Either(w.onlyPhase(row) == "", textNotTwice, textNotTwiceInPhase)},
		when{ruleNine && l.Again == rules.AgainOthers && row.Self, textNotSelfTwice},
	)
	return prose.Paragraph(append([]string{limits, w.costAndPhase(l), w.slotMates(row)}, slices.Compact(prose.Each(row.Values, w.allowed))...)...)
}

func (w Writer) slotMates(row *rules.Order) string {
	var names []string
	for i := range w.Rules.Orders {
		if other := &w.Rules.Orders[i]; row.Slot != "" && other.Slot == row.Slot && other.ID != row.ID {
			names = append(names, w.Quoted(w.fullName(other.ID)))
		}
	}
	return w.listed(textSharesSlot, names...)
}

func (w Writer) limit(row *rules.Order, name string) string {
	switch l := &row.Limits; name {
	case "first":
		return strconv.Itoa(l.FromTurn)
	case "phase":
		return w.onlyPhase(row)
	case "every":
		return w.Count(wording.PluralTurns, l.Every)
	case "uses":
		return w.times(l.Uses)
	case "successes":
		return strconv.Itoa(l.Successes)
	case "quota":
		return strconv.Itoa(l.PerTurn)
	case "early":
		return strconv.Itoa(l.Early)
	case "needs":
		return w.OrderName(l.Needs)
	case "points":
		return w.Count(wording.PluralPoints, l.Points)
	case "price":
		return w.Count(wording.PluralCartridges, l.Price)
	case "holders":
		return strconv.Itoa(l.Holders)
	case "role":
		return w.Name(wording.TableRoles, row.Role)
	}
	return "{" + name + "}"
}

func (w Writer) allowed(v rules.Value) string {
	list := func(ids []string) string {
		return prose.Commas(prose.Each(ids, func(id string) string { return w.Value(v.Kind, wording.ArgOf(id)) }))
	}
	var sentences []string
	if len(v.Only) > 0 {
		sentences = append(sentences, w.Say(textOnly, "list", list(v.Only)))
	}
	if not := prose.Join(", ", list(v.Not), w.Group(wording.TextAnd, &v.NotOf)); not != "" {
		sentences = append(sentences, w.Say(textNot, "list", not))
	}
	return prose.Paragraph(sentences...)
}

// flags says how an order departs from what is usual for its kind.
func (w Writer) flags(row *rules.Order) string {
	ability := row.Kind == rules.KindAbility
	return w.those(nil,
		when{row.Effect != "" && row.Blockable != ability, prose.Either(row.Blockable, textBlockable, textUnblockable)},
		when{row.Aims() > 0 && row.Traceable != ability, prose.Either(row.Traceable, textTraceable, textUntraceable)},
		when{row.Lasting, textLasting},
		when{row.Pierces, textPierces},
		when{row.Posthumous, textPosthumous},
	)
}

// DescribeSide says when a side wins, from its clauses alone. It starts in lower
// case, to follow a label.
func (w Writer) DescribeSide(side *rules.Side) string {
	clauses := prose.Each(side.Clauses, func(c rules.Clause) string {
		text := clauseTexts.Find(c.Kind)
		if c.Kind == rules.ClausePuppets && w.InForce(rules.SettingPuppetWin) == "now" {
			return strings.TrimSuffix(w.Say(textPuppetsNow), ".")
		}
		if c.Kind == rules.ClauseNoRivals && !w.inClan(&side.Members) {
			text = textNoClans
		}
		return w.Say(text, "of", w.Group(wording.TextAnd, &c.Of), "n", strconv.Itoa(c.N))
	})
	return prose.Paragraph(prose.Stop(prose.Join("; ", clauses...)), w.those(nil, when{side.Earned, textEarned}))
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
	return w.Say(prose.Either(b.On, textBoard, textSwitchedOff),
		"start", w.Count(wording.PluralCartridges, b.Start), "income", strconv.Itoa(b.Income), "sectors", strconv.Itoa(b.Sectors))
}

// DescribeRebirth says when the Rebirth comes and what it does.
func (w Writer) DescribeRebirth() string {
	r := &w.Rules.Rebirth
	if !r.On {
		return w.Say(textSwitchedOff)
	}
	sentences := []string{w.Say(textRebirth, "first", strconv.Itoa(max(1, r.FromTurn)), "n", strconv.Itoa(r.Count), "role", w.Name(wording.TableRoles, r.Role))}
	if r.Needs != "" {
		sentences = append(sentences, w.Say(textRebirthNeeds, "role", w.Name(wording.TableRoles, r.Needs)))
	}
	if r.Duty > 0 {
		sentences = append(sentences, w.Duty())
	}
	return prose.Paragraph(sentences...)
}

func (w Writer) Duty() string {
	return w.Say(textDuty, "turns", w.Count(wording.PluralTurns, w.Rules.Rebirth.Duty))
}
