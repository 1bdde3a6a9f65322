package rulebook

import (
	"cmp"
	"slices"
	"strings"

	"metro2019/engine/post/internal/prose"
	"metro2019/engine/post/internal/wording"
	"metro2019/engine/post/markup"
	"metro2019/engine/rules"
)

func isAdded(c *rules.Card) bool { return c.Origin == rules.Reconstructed || c.Origin == rules.House }

// rulesPost remembers which rows it has given a card, to tell the rest of what is new in the end.
type rulesPost struct {
	Writer
	*departures
	// roles are those that may be told of.
	roles []*rules.Role
	told  map[rowKey]bool
}

// RulesPost gives the cards that are reconstructed or the GM's own, and whatever else differs
// from the built-in rules. It says that they are not the author's, and is empty if there are none.
func (w Writer) RulesPost() markup.Doc {
	post := rulesPost{Writer: w, departures: w.departures(), told: map[rowKey]bool{}}
	if !w.HidesRoles() { // the GM would not add or change one that he does not deal
		post.roles = w.cast()
	}
	var p prose.Page
	for i := range w.Rules.Teams {
		team := &w.Rules.Teams[i]
		p.Spoiler(prose.Capital(team.Name.In(w.Lang)), post.addedTo(team)...)
	}
	if board := &w.Rules.Board; board.On && isAdded(&board.Card) {
		p.Spoiler(board.Name.In(w.Lang), post.boardLines()...)
	}
	var general []string
	for i := range w.Rules.General {
		if c := &w.Rules.General[i]; isAdded(c) {
			general = append(general, post.card(wording.TableGeneral, c.ID, prose.Bold(prose.Stop(c.Name.In(w.Lang))), c.Text.In(w.Lang)))
		}
	}
	p.Spoiler(w.Say(textGeneral), general...)
	p.Spoiler(w.Say(textOtherChanges), post.otherChanges()...)
	if len(p) == 0 {
		return nil
	}
	var head prose.Page
	head.Block(markup.Heading, w.Say(TextAdditions))
	head.Line(w.Say(textAddedCards))
	return append(head.Doc(), p...)
}

// card ends a row's card with what is new about the row and not yet said there.
func (p rulesPost) card(table, id string, sentences ...string) string {
	key, said := rowKey{table, id}, prose.Paragraph(sentences...)
	p.told[key] = true
	if now := findStatement(p.now, key); now != nil && p.was != nil {
		return prose.Paragraph(said, p.news(now, said))
	}
	return said
}

// news is how a row departs from its built-in one, less what is said already.
func (p rulesPost) news(now *statement, said string) string {
	come, formerly := now.facts, ""
	if was := findStatement(p.was, now.rowKey); was != nil {
		come = prose.Without(now.facts, was.facts)
		if gone := prose.Without(was.facts, now.facts); len(come) == 0 && len(gone) > 0 {
			come = []string{p.Say(textLacks, "gone", unstopped(gone))}
		}
		if was.card.Name.In(p.Lang) != now.card.Name.In(p.Lang) && was.card.Origin == rules.Written {
			formerly = p.Say(textAuthorsName, "name", was.name)
		}
	}
	if now.table == wording.TableRoles && p.told[now.rowKey] {
		said += prose.Paragraph(p.roleMechanics(p.Rules.Role(now.id))...)
	}
	unsaid := slices.DeleteFunc(slices.Clone(come), func(fact string) bool { return strings.Contains(said, fact) })
	return prose.Paragraph(formerly, prose.Paragraph(unsaid...))
}

// otherChanges gives in full each new or changed row that has had no card.
func (p rulesPost) otherChanges() []string {
	var lines []string
	for i := range p.now {
		now := &p.now[i]
		if p.told[now.rowKey] || now.table == tableSettings || !p.matters(now) {
			continue
		}
		if own := now.card.Origin == rules.House; !own && (p.was == nil || p.news(now, "") == "") {
			continue
		}
		whole := prose.Paragraph(prose.Paragraph(now.facts...), p.CardText(now.card))
		if line := prose.Paragraph(whole, p.news(now, whole)); line != "" {
			lines = append(lines, prose.Paragraph(prose.Bold(prose.Stop(prose.Capital(now.title))), line))
		}
	}
	for _, was := range p.was {
		if findStatement(p.now, was.rowKey) == nil && !isAdded(was.card) && was.table != wording.TableGeneral {
			lines = append(lines, prose.Bold(p.Say(textRemovedRule, "rule", was.title)))
		}
	}
	return lines
}

// matters reports whether a row can come into play. A built-in ability can with no holder, as it may be learnt.
func (p rulesPost) matters(s *statement) bool {
	r, builtIn := p.Rules, findStatement(p.was, s.rowKey) != nil
	someone := func(test func(*rules.Role) bool) bool { return slices.ContainsFunc(p.roles, test) }
	if p.HidesRoles() {
		return p.isEveryones(s)
	}
	switch s.table {
	case wording.TableRoles:
		return slices.Contains(p.roles, r.Role(s.id))
	case wording.TableTeams:
		return someone(func(role *rules.Role) bool { return role.Team == s.id })
	case wording.TableSides:
		return someone(r.Side(s.id).Members.Has)
	case wording.TableOrders:
		return p.Playable(r.Order(s.id)) && (builtIn || someone(func(role *rules.Role) bool { return maySend(role, r.Order(s.id)) }))
	case wording.TablePassives:
		return someone(func(role *rules.Role) bool { return slices.Contains(role.Passives, s.id) }) ||
			slices.ContainsFunc(r.Items, func(item rules.Item) bool { return slices.Contains(item.Passives, s.id) })
	}
	return true
}

// isEveryones reports whether a row says nothing of which roles are in the game.
func (p rulesPost) isEveryones(s *statement) bool {
	if s.table == wording.TableOrders {
		row := p.Rules.Order(s.id)
		return p.Playable(row) && maySend(new(rules.Role), row)
	}
	return slices.Contains([]string{tableGame, wording.TableBoard, wording.TableRebirth, wording.TablePhases, wording.TableItems}, s.table)
}

func (p rulesPost) orderCards(ids []string) []string {
	return prose.Each(ids, func(id string) string { return p.card(wording.TableOrders, id, p.orderCard(p.Rules.Order(id))) })
}

func (p rulesPost) addedTo(team *rules.Team) []string {
	var lines []string
	for i := range p.Rules.Roles {
		role := &p.Rules.Roles[i]
		added := isAdded(&role.Card) ||
			slices.ContainsFunc(role.Abilities, func(id string) bool { return isAdded(&p.Rules.Order(id).Card) }) ||
			slices.ContainsFunc(role.PassiveRows(), func(row *rules.Passive) bool { return isAdded(&row.Card) })
		if role.Team != team.ID || !added || !slices.Contains(p.roles, role) {
			continue
		}
		name := prose.Bold(prose.Accent(prose.Stop(role.Name.In(p.Lang))))
		lines = append(lines, p.card(wording.TableRoles, role.ID, name, p.TeamAndStatus(role), p.roleText(role)))
		lines = append(lines, p.orderCards(slices.Concat(role.Abilities, role.Commands))...)
		for _, row := range role.PassiveRows() {
			lines = append(lines, p.card(wording.TablePassives, row.ID, p.passiveCard(row)))
		}
	}
	if isAdded(&team.Card) && slices.ContainsFunc(p.roles, func(role *rules.Role) bool { return role.Team == team.ID }) {
		return slices.Concat([]string{p.card(wording.TableTeams, team.ID, p.TeamText(team))}, lines, p.orderCards(p.ordersOf(team.ID)))
	}
	return lines
}

func (p rulesPost) boardLines() []string {
	lines := []string{p.card(wording.TableBoard, "", cmp.Or(p.CardText(&p.Rules.Board.Card), p.DescribeBoard()))}
	for i := range p.Rules.Orders {
		if row := &p.Rules.Orders[i]; row.Kind == rules.KindBoard {
			lines = append(lines, p.card(wording.TableOrders, row.ID, p.orderCard(row), p.HowTo(row)))
		}
	}
	for i := range p.Rules.Items {
		item := &p.Rules.Items[i]
		text := p.itemText(item)
		if row := p.Rules.Order(item.ID); row != nil {
			text = p.card(wording.TableOrders, row.ID, text)
		}
		for _, id := range item.Passives {
			text = p.card(wording.TablePassives, id, text)
		}
		lines = append(lines, p.card(wording.TableItems, item.ID, prose.Bold(prose.Stop(item.Name.In(p.Lang))), p.price(item), text))
	}
	return lines
}

// ItemCard says what an item does and how it is used, for one who has it.
func (w Writer) ItemCard(item *rules.Item) string {
	return prose.Paragraph(prose.Bold(w.Say(textItemCard, "name", item.Name.In(w.Lang))), w.itemText(item))
}

func (w Writer) itemText(item *rules.Item) string {
	text, example := w.CardText(&item.Card), ""
	if row := w.Rules.Order(item.ID); row != nil {
		example = w.HowTo(row)
		text = cmp.Or(w.AsRead(text, row.Effect, ""), w.OrderText(row))
	}
	if at := slices.IndexFunc(w.Rules.Defences, func(d rules.Defence) bool { return d.Item == item.ID }); at >= 0 && text == "" {
		text = w.Say(textHeldDefence, "stops", w.stops(w.Rules.Defences[at].ID))
	}
	return prose.Paragraph(text, w.DescribeItem(item), example)
}

// HowTo shows how an order is written.
func (w Writer) HowTo(row *rules.Order) string {
	return w.Say(textWriteItSo, "example", w.Quoted(w.Example(row)))
}

func (w Writer) price(item *rules.Item) string {
	return w.Say(prose.Either(item.Price > 0, textPrice, textNotSold), "price", w.Count(wording.PluralCartridges, item.Price))
}
