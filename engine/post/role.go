package post

import (
	"cmp"
	"slices"
	"unicode"
	"unicode/utf8"

	"metro2019/engine/lang"
	"metro2019/engine/play"
	"metro2019/engine/post/markup"
	"metro2019/engine/rules"
)

// RoleCard is a role's card: its team and status, what it can do, and how it wins.
func (w Writer) RoleCard(role *rules.Role) markup.Doc {
	return document(append([]string{prose(bold(stop(role.Name.In(w.Lang))), w.teamAndStatus(role))}, w.roleLines(role)...)...)
}

func (w Writer) teamAndStatus(role *rules.Role) string {
	return w.say(textTeamAndStatus, "team", w.name(tableTeams, role.Team), "status", w.name(tableStatuses, role.Status))
}

func (w Writer) roleLines(role *rules.Role) []string {
	return slices.Concat([]string{role.Text.In(w.Lang)}, w.powers(role), []string{role.TeamRow().Text.In(w.Lang)},
		w.teamOrders(role.Team), w.wins(role))
}

// powers are the lines of a role's own abilities, commands and passives.
func (w Writer) powers(role *rules.Role) []string {
	lines := each(slices.Concat(role.Abilities, role.Commands), func(id string) string { return w.orderCard(w.Rules.Order(id)) })
	for _, p := range role.PassiveRows() {
		lines = append(lines, prose(bold(w.say(textPassiveCard, "name", p.Name.In(w.Lang))), w.passiveText(p)))
	}
	return lines
}

func (w Writer) teamOrders(team string) []string {
	var lines []string
	for i := range w.Rules.Orders {
		if row := &w.Rules.Orders[i]; row.Kind == rules.KindTeam && slices.Contains(row.Teams, team) && w.playable(row) {
			lines = append(lines, w.orderCard(row))
		}
	}
	return lines
}

func (w Writer) wins(role *rules.Role) []string {
	var lines []string
	for i := range w.Rules.Sides {
		if side := &w.Rules.Sides[i]; side.Members.Has(role) {
			lines = append(lines, prose(bold(w.say(textWin)), w.sideText(side)))
		}
	}
	return lines
}

// sideText follows a colon. The GM's own words keep their capital, as they may start with a name.
func (w Writer) sideText(side *rules.Side) string {
	text := side.Text.In(w.Lang)
	switch {
	case w.setting(rules.SettingPuppetWin) == "now" && len(side.Clauses) == 1 && side.Clauses[0].Kind == rules.ClausePuppets:
		return w.say(textPuppetsNow)
	case text == "":
		return w.DescribeSide(side)
	case side.Origin == rules.House || side.Origin == "":
		return text
	}
	first, size := utf8.DecodeRuneInString(text)
	return string(unicode.ToLower(first)) + text[size:]
}

func (w Writer) orderCard(row *rules.Order) string {
	label := find(orderCards, row.Kind)
	if label.RU == "" {
		label = textOtherCard
	}
	return prose(bold(w.say(label, "name", row.Name.In(w.Lang))), w.orderText(row))
}

// orderText is the card's own words, or a description if it has none.
func (w Writer) orderText(row *rules.Order) string {
	text := cmp.Or(row.Text.In(w.Lang), w.DescribeOrder(row))
	if step := row.Step(); row.Effect == rules.EffectBorrow && step >= 0 {
		own := w.setting(rules.SettingOrderStep) == "own"
		return prose(text, w.say(either(own, textLentInTime, textLentLate), "n", w.Rules.Steps[step].ID))
	}
	return text
}

func (w Writer) passiveText(p *rules.Passive) string {
	return cmp.Or(p.Text.In(w.Lang), w.DescribePassive(p))
}

// RoleMessage tells a player his role, from his view alone.
func (w Writer) RoleMessage(v *play.View) markup.Doc {
	p := w.roleMessage(v, textYourRole)
	if w.Rules.Board.On {
		p.line(w.say(textCartridges, "n", itoa(v.Cartridges)), w.say(textNoReveal))
	} else {
		p.line(w.say(textNoReveal))
	}
	return p.doc()
}

func (w Writer) roleMessage(v *play.View, greeting lang.Text) page {
	var p page
	p.line(bold(w.say(greeting, "reader", w.nick(v.Seat), "role", v.Role.Name.In(w.Lang))), w.teamAndStatus(v.Role))
	p.lines(w.roleLines(v.Role))
	p.spoiler(w.say(textRulings), w.rulings(v.Role)...)
	// A new clan's list leaves out the old one, in whose chat he may still sit.
	allies := slices.DeleteFunc(slices.Clone(v.Allies), func(a play.Ally) bool {
		team := w.Rules.Role(a.Role).TeamRow()
		return v.Role.TeamRow().Clan && team.Clan && team.ID != v.Role.Team
	})
	if len(allies) > 0 {
		p.line(w.say(either(v.Role.TeamRow().Clan, textYourClan, textYourAllies), "list", w.allies(allies)))
	}
	if rebirth := w.Rules.Rebirth; rebirth.On && rebirth.Role == v.Role.ID && !v.Listed.Has(v.Seat) {
		p.line(w.say(textRebornVote))
	}
	p.lines(w.howToWrite(v))
	return p
}

// rulings say how a role's cards are read where the rules are silent.
func (w Writer) rulings(role *rules.Role) []string {
	var lines []string
	add := func(card *rules.Card) {
		if read := each(card.Rulings, func(t lang.Text) string { return t.In(w.Lang) }); len(read) > 0 {
			lines = append(lines, prose(bold(stop(card.Name.In(w.Lang))), prose(read...)))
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

func (w Writer) allies(allies []play.Ally) string {
	return commas(each(allies, func(a play.Ally) string { return w.withRole(a.Seat, a.Role) }))
}

// howToWrite gives an example of every order that a seat has. The first is a whole
// move, so it leaves out what could not be sent with the rest.
func (w Writer) howToWrite(v *play.View) []string {
	var main, more []string
	pass, picked := "", false
	for _, o := range v.Options {
		own := slices.Contains(v.Role.Abilities, o.Row.ID) || slices.Contains(v.Learned, o.Row.ID)
		oneOf := slices.Contains(v.Role.TeamRow().OneOf, o.Row.ID)
		switch {
		case o.Row.Kind == rules.KindPass:
			pass = w.say(textOrPass, "pass", w.quoted(o.Row.Name.In(w.Lang)))
		case o.Row.Kind == rules.KindVote || own && (!oneOf || !picked):
			main, picked = append(main, w.Example(o.Row)), picked || oneOf
		default:
			more = append(more, w.quoted(w.Example(o.Row)))
		}
	}
	lines := []string{pass}
	if len(main) > 0 {
		lines[0] = prose(w.say(textWriteHere, "example", w.quoted(join(". ", main...))), pass)
	}
	if len(more) > 0 {
		lines = append(lines, w.say(textAlsoWrite, "list", commas(more)))
	}
	return lines
}

// clanMessage opens a clan's chat.
func (w Writer) clanMessage(team *rules.Team, members []play.Ally) markup.Doc {
	var p page
	p.line(bold(w.say(textClanChat, "team", capital(team.Name.In(w.Lang)))), w.say(textYourClan, "list", w.allies(members)))
	p.line(team.Text.In(w.Lang))
	var roles []string
	for _, member := range members {
		if !slices.Contains(roles, member.Role) {
			roles = append(roles, member.Role)
			p.line(bold(stop(w.name(tableRoles, member.Role))), prose(w.powers(w.Rules.Role(member.Role))...))
		}
	}
	p.lines(w.teamOrders(team.ID))
	p.lines(w.wins(w.Rules.Role(members[0].Role)))
	p.line(w.say(textClanMoves))
	return p.doc()
}
