package rulebook

import (
	"cmp"
	"slices"
	"unicode"
	"unicode/utf8"

	"metro2019/engine/post/internal/prose"
	"metro2019/engine/post/internal/wording"
	"metro2019/engine/post/markup"
	"metro2019/engine/rules"
)

// RoleCard is a role's card: its team and status, what it can do, and how it wins.
func (w Writer) RoleCard(role *rules.Role) markup.Doc {
	return prose.Document(append([]string{prose.Paragraph(prose.Bold(prose.Stop(role.Name.In(w.Lang))), w.TeamAndStatus(role))}, w.RoleLines(role)...)...)
}

func (w Writer) TeamAndStatus(role *rules.Role) string {
	return w.Say(textTeamAndStatus, "team", w.Name(wording.TableTeams, role.Team), "status", w.Name(wording.TableStatuses, role.Status))
}

func (w Writer) RoleLines(role *rules.Role) []string {
	return slices.Concat([]string{w.roleText(role)}, w.Powers(role), []string{w.TeamText(role.TeamRow())},
		w.TeamOrders(role.Team), w.Wins(role))
}

// Powers are the lines of a role's own abilities, commands and passives.
func (w Writer) Powers(role *rules.Role) []string {
	lines := prose.Each(slices.Concat(role.Abilities, role.Commands), func(id string) string { return w.orderCard(w.Rules.Order(id)) })
	return append(lines, prose.Each(role.PassiveRows(), w.passiveCard)...)
}

func (w Writer) passiveCard(p *rules.Passive) string {
	return prose.Paragraph(prose.Bold(w.Say(textPassiveCard, "name", p.Name.In(w.Lang))), w.passiveText(p))
}

// Gist says what a role does, without the names of its cards, or else gives its own words.
func (w Writer) Gist(role *rules.Role) string {
	orders := prose.Each(slices.Concat(role.Abilities, role.Commands), func(id string) string { return w.OrderText(w.Rules.Order(id)) })
	return cmp.Or(prose.Paragraph(append(orders, prose.Each(role.PassiveRows(), w.passiveText)...)...), w.roleText(role))
}

func (w Writer) TeamOrders(team string) []string {
	return prose.Each(w.ordersOf(team), func(id string) string { return w.orderCard(w.Rules.Order(id)) })
}

func (w Writer) ordersOf(team string) []string {
	var ids []string
	for i := range w.Rules.Orders {
		if row := &w.Rules.Orders[i]; row.Kind == rules.KindTeam && slices.Contains(row.Teams, team) && w.Playable(row) {
			ids = append(ids, row.ID)
		}
	}
	return ids
}

func (w Writer) Wins(role *rules.Role) []string {
	var lines []string
	for i := range w.Rules.Sides {
		if side := &w.Rules.Sides[i]; side.Members.Has(role) {
			lines = append(lines, prose.Paragraph(prose.Bold(w.Say(textWin)), w.SideText(side)))
		}
	}
	return lines
}

// SideText follows a colon. The GM's own words keep their capital, as they may start with a name.
func (w Writer) SideText(side *rules.Side) string {
	text := w.CardText(&side.Card)
	switch {
	case w.InForce(rules.SettingPuppetWin) == "now" && len(side.Clauses) == 1 && side.Clauses[0].Kind == rules.ClausePuppets:
		return w.Say(textPuppetsNow)
	case text == "":
		return w.DescribeSide(side)
	case side.Origin == rules.House || side.Origin == "":
		return text
	}
	first, size := utf8.DecodeRuneInString(text)
	return string(unicode.ToLower(first)) + text[size:]
}

func (w Writer) orderCard(row *rules.Order) string {
	label := orderCards.Find(row.Kind)
	if label.RU == "" {
		label = textOtherCard
	}
	return prose.Paragraph(prose.Bold(w.Say(label, "name", row.Name.In(w.Lang))), w.OrderText(row))
}

// OrderText is the card's own words, or a description if it has none.
func (w Writer) OrderText(row *rules.Order) string {
	text := cmp.Or(w.AsRead(w.CardText(&row.Card), row.Effect, ""), w.DescribeOrder(row))
	if step := row.Step(); row.Effect == rules.EffectBorrow && step >= 0 {
		own := w.InForce(rules.SettingOrderStep) == "own"
		return prose.Paragraph(text, w.Say(prose.Either(own, textLentInTime, textLentLate), "n", w.Rules.Steps[step].ID))
	}
	return text
}

func (w Writer) passiveText(p *rules.Passive) string {
	return cmp.Or(w.AsRead(w.CardText(&p.Card), "", p.Kind), w.DescribePassive(p))
}

// Rulings say how a role's cards are read where the rules are silent.
func (w Writer) Rulings(role *rules.Role) []string {
	var lines []string
	add := func(card *rules.Card) {
		if read := w.CardRulings(card); len(read) > 0 {
			lines = append(lines, prose.Paragraph(prose.Bold(prose.Stop(card.Name.In(w.Lang))), prose.Paragraph(read...)))
		}
	}
	for _, id := range slices.Concat(role.Abilities, role.Commands) {
		add(&w.Rules.Order(id).Card)
	}
	for _, p := range role.PassiveRows() {
		add(&p.Card)
	}
	return lines
}
