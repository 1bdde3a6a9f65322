package rulebook

import (
	"cmp"
	"slices"

	"metro2019/engine/post/internal/prose"
	"metro2019/engine/post/internal/wording"
	"metro2019/engine/post/markup"
	"metro2019/engine/rules"
)

func isAdded(c *rules.Card) bool { return c.Origin == rules.Reconstructed || c.Origin == rules.House }

// RulesPost gives the cards that are reconstructed or the GM's own, and says that
// they are not the author's. It is empty if there are none.
func (w Writer) RulesPost() markup.Doc {
	var p prose.Page
	for i := range w.Rules.Teams {
		team := &w.Rules.Teams[i]
		p.Spoiler(prose.Capital(team.Name.In(w.Lang)), w.addedTo(team)...)
	}
	if board := &w.Rules.Board; board.On && isAdded(&board.Card) {
		p.Spoiler(board.Name.In(w.Lang), w.boardLines()...)
	}
	var general []string
	for i := range w.Rules.General {
		if c := &w.Rules.General[i]; isAdded(c) {
			general = append(general, prose.Paragraph(prose.Bold(prose.Stop(c.Name.In(w.Lang))), c.Text.In(w.Lang)))
		}
	}
	p.Spoiler(w.Say(textGeneral), general...)
	if len(p) == 0 {
		return nil
	}
	var head prose.Page
	head.Block(markup.Heading, w.Say(TextAdditions))
	head.Line(w.Say(textAddedCards))
	return append(head.Doc(), p...)
}

func (w Writer) addedTo(team *rules.Team) []string {
	var lines []string
	for i := range w.Rules.Roles {
		role := &w.Rules.Roles[i]
		added := isAdded(&role.Card) ||
			slices.ContainsFunc(role.Abilities, func(id string) bool { return isAdded(&w.Rules.Order(id).Card) }) ||
			slices.ContainsFunc(role.PassiveRows(), func(p *rules.Passive) bool { return isAdded(&p.Card) })
		if role.Team == team.ID && added && !w.HidesRoles() { // the GM would not add one that he does not deal
			lines = append(lines, prose.Paragraph(prose.Bold(prose.Accent(prose.Stop(role.Name.In(w.Lang)))), w.TeamAndStatus(role), role.Text.In(w.Lang)))
			lines = append(lines, w.Powers(role)...)
		}
	}
	if isAdded(&team.Card) && !w.HidesRoles() {
		return slices.Concat([]string{team.Text.In(w.Lang)}, lines, w.TeamOrders(team.ID))
	}
	return lines
}

func (w Writer) boardLines() []string {
	lines := []string{w.Rules.Board.Text.In(w.Lang)}
	if lines[0] == "" {
		lines[0] = w.DescribeBoard()
	}
	for i := range w.Rules.Orders {
		if row := &w.Rules.Orders[i]; row.Kind == rules.KindBoard {
			lines = append(lines, prose.Paragraph(w.orderCard(row), w.Say(TextWriteItSo, "example", w.Quoted(w.Example(row)))))
		}
	}
	for i := range w.Rules.Items {
		item := &w.Rules.Items[i]
		lines = append(lines, prose.Paragraph(prose.Bold(prose.Stop(item.Name.In(w.Lang))), w.price(item), w.itemText(item)))
	}
	return lines
}

// ItemCard says what an item does and how it is used, for one who has it.
func (w Writer) ItemCard(item *rules.Item) string {
	return prose.Paragraph(prose.Bold(w.Say(textItemCard, "name", item.Name.In(w.Lang))), w.itemText(item))
}

func (w Writer) itemText(item *rules.Item) string {
	text, example := item.Text.In(w.Lang), ""
	if row := w.Rules.Order(item.ID); row != nil {
		example = w.Say(TextWriteItSo, "example", w.Quoted(w.Example(row)))
		text = cmp.Or(w.AsRead(text, row.Effect, ""), w.OrderText(row))
	}
	if at := slices.IndexFunc(w.Rules.Defences, func(d rules.Defence) bool { return d.Item == item.ID }); at >= 0 && text == "" {
		text = w.Say(textHeldDefence, "stops", w.stops(w.Rules.Defences[at].ID))
	}
	return prose.Paragraph(text, w.DescribeItem(item), example)
}

func (w Writer) price(item *rules.Item) string {
	return w.Say(prose.Either(item.Price > 0, textPrice, textNotSold), "price", w.Count(wording.PluralCartridges, item.Price))
}
