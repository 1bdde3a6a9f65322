package view

import (
	"slices"
	"strings"

	. "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"metro2019/app/internal/desk"
	"metro2019/engine/lang"
	"metro2019/engine/play"
	"metro2019/engine/rules"
)

func tableScreen(d *desk.Desk) Node {
	all := d.Standings()
	if seat := int(d.Table.Seat); seat > 0 && seat <= len(all) {
		return playerPage(d, &all[seat-1])
	}
	asOf := d.T(textTableAsOf, "turn", itoa(d.Game.Turn()))
	if d.Game.End() != nil {
		asOf = d.T(textTableFinal)
	}
	return Group{
		Div(H1(Text(d.T(textSectionTable))), P(Class("hint lead"), Text(asOf))),
		teamChips(d, all),
		playerTable(d, all, true),
		Div(Class("columns aside"), stack(surfaceCard(d), playerTable(d, all, false)), Div(Class("stack urgent"), decisionsCard(d, d.Game.Turn(), play.Nobody))),
	}
}

// teamChips are the balance of forces, and narrow the table to one team.
func teamChips(d *desk.Desk, all []desk.Standing) Node {
	teamChip := func(id, name string) Node {
		members, left := 0, 0
		for _, p := range all {
			if id == "" || p.Role.Team == id {
				if members++; p.InPlay {
					left++
				}
			}
		}
		return If(members > 0 || d.Table.Team == id, chip("", d.Table.Team == id, click("table.team", id),
			Span(Class("initial"), Text(name)), Small(Text(" "+d.T(textTableOutOf, "n", itoa(left), "all", itoa(members))))))
	}
	return Div(Class("row teams"), Role("toolbar"), Aria("label", d.T(textTableTeams)), teamChip("", d.T(textTableAll)),
		Map(d.Rules().Teams, func(team rules.Team) Node { return teamChip(team.ID, team.Name.In(d.Lang)) }))
}

// column is one of the things that the table says of each player.
type column struct {
	title lang.Text
	cell  func(*desk.Desk, *desk.Standing) Group
}

func standingColumns(inPlay bool) []column {
	if !inPlay {
		return []column{{textTableRole, roleCell}, {textTableMarks, marksCell}}
	}
	return []column{{textTableRole, roleCell}, {textTableAbilities, abilitiesCell}, {textTableGoods, goodsCell}, {textTableMarks, marksCell}}
}

// playerTable lists those in play, or else those who are out.
func playerTable(d *desk.Desk, all []desk.Standing, inPlay bool) Node {
	shown := slices.DeleteFunc(slices.Clone(all), func(p desk.Standing) bool {
		return p.InPlay != inPlay || d.Table.Team != "" && p.Role.Team != d.Table.Team
	})
	if len(shown) == 0 {
		return nil
	}
	id, title := "in-play", textTableInPlay
	if !inPlay {
		id, title = "out-of-play", textTableOut
	}
	columns := slices.DeleteFunc(standingColumns(inPlay), func(c column) bool {
		return !slices.ContainsFunc(shown, func(p desk.Standing) bool { return len(c.cell(d, &p)) > 0 })
	})
	return secretCard(d, d.T(title, "n", itoa(len(shown))), ID(id), Table(Class("players"),
		THead(Tr(Th(Text(d.T(textTablePlayer))), Map(columns, func(c column) Node { return Th(Text(d.T(c.title))) }))),
		TBody(Map(shown, func(p desk.Standing) Node {
			return Tr(
				Th(Attr("scope", "row"), Div(Small(Text(itoa(p.Seat))),
					button("link", p.Player.Nick, ID(desk.SeatID(p.Seat)), click("table.player", itoa(p.Seat))))),
				Map(columns, func(c column) Node { return Td(c.cell(d, &p)) }))
		}))))
}

func roleCell(d *desk.Desk, p *desk.Standing) Group {
	team, status := p.Role.TeamRow().Name.In(d.Lang), d.Writer(p.Turn).Value(rules.ValueStatus, play.Arg{Word: p.Role.Status})
	return Group{Div(Text(p.Role.Name.In(d.Lang)), Small(Class("beneath"), Text(" "+team+" · "+status)))}
}

// abilitiesCell lists his own abilities, and of his team's orders those that have a limit.
func abilitiesCell(d *desk.Desk, p *desk.Standing) (lines Group) {
	var free []string
	for _, o := range p.Options {
		state, tone := "", ""
		switch {
		case o.Why == play.WhyNotYet:
			state, tone = d.T(textTableFromTurn, "n", itoa(o.N)), "warn"
		case o.UsesLeft == 0:
			state = d.T(textTableSpent)
		case o.Why != 0 && o.Row.Kind == rules.KindAbility:
			state = d.T(textTableClosed)
		}
		if o.Row.Kind != rules.KindAbility && (o.Row.Kind != rules.KindTeam || state == "" && o.UsesLeft < 0) {
			continue
		}
		barred := o.Barred & p.Listed
		if state == "" && o.UsesLeft < 0 && barred == 0 {
			free = append(free, o.Row.Name.In(d.Lang))
			continue
		}
		lines = append(lines, Div(If(o.Why != 0, Class("muted")), Text(o.Row.Name.In(d.Lang)+" "),
			Iff(state != "", func() Node { return Span(classes("badge", tone), Title(d.Writer(p.Turn).Closed(o)), Text(state)) }),
			If(o.UsesLeft > 0, badge("", d.T(textTableUsesLeft, "n", itoa(o.UsesLeft)))),
			If(barred != 0 && o.Why == 0, badge("", d.T(textTableBarred, "nicks", d.Nicks(p.Turn, barred)))),
		))
	}
	if free != nil {
		lines = slices.Insert(lines, 0, Div(Text(strings.Join(free, ", "))))
	}
	return lines
}

func goodsCell(d *desk.Desk, p *desk.Standing) (lines Group) {
	if d.Rules().Board.On {
		lines = append(lines, Div(Class("muted"), Text(d.T(textTableCartridges, "n", itoa(p.Cartridges)))))
	}
	if len(p.Items) > 0 {
		lines = append(lines, Div(Text(tallied(p.Items, namer(d, rules.ValueItem)))))
	}
	if p.HasPoints {
		lines = append(lines, Div(Text(d.T(textTablePoints, "n", itoa(p.Points)))))
	}
	return lines
}

// marksCell holds whatever else a GM would have kept in a notebook.
func marksCell(d *desk.Desk, p *desk.Standing) (lines Group) {
	w, s, player, role := d.Writer(p.Turn), d.State(p.Turn), p.Player, namer(d, rules.ValueRole)
	add := func(needed bool, class string, words lang.Text, pairs ...string) {
		if needed {
			lines = append(lines, Div(If(class != "", Class(class)), Text(d.T(words, pairs...))))
		}
	}
	add(!p.InPlay, "", textTableLeft, "turn", itoa(player.Left), "cause", w.Cause(player.Cause))
	add(player.Dealt != player.Role, "", textTableDealt, "role", role(player.Dealt))
	add(len(player.Earned) > 0, "", textTableEarned, "list", tallied(player.Earned, w.Side))
	if !p.InPlay {
		return lines
	}
	var seems []string
	if p.SeemsRole != "" {
		seems = append(seems, role(p.SeemsRole))
	}
	if p.SeemsStatus != "" {
		seems = append(seems, namer(d, rules.ValueStatus)(p.SeemsStatus))
	}
	add(!p.Listed.Has(p.Seat), "alert", textTableSecretly)
	add(player.Known != "" && player.Known != player.Role, "", textTableKnown, "role", role(player.Known))
	add(seems != nil, "alert", textTableSeems, "what", strings.Join(seems, " · "))
	add(p.Master != play.Nobody, "alert", textTablePuppetOf, "nick", s.Nick(p.Master))
	for _, puppet := range p.Puppets {
		add(puppet.Mad == 0, "", textTablePuppet, "nick", s.Nick(puppet.Seat))
		add(puppet.Mad != 0, "", textTableMad, "what", d.T(textTablePuppet, "nick", s.Nick(puppet.Seat)), "n", itoa(puppet.Mad))
	}
	add(p.BannedUntil >= p.Turn, "alert", textTableBanned, "n", itoa(p.BannedUntil))
	add(player.Zeroed, "alert", textTableZeroed)
	add(len(p.Immunities) > 0, "", textTableImmune, "list", tallied(p.Immunities, w.Cause))
	add(len(player.Balance) > 0, "", textTableBalance, "list", tallied(player.Balance, namer(d, rules.ValueTeam)))
	add(player.Weight != 0, "", textTableWeight, "n", itoa(1+player.Weight))
	for _, repeat := range s.Repeats {
		add(repeat.User == p.Seat, "", textTableRepeat, "order", w.Order(repeat.Order))
	}
	return lines
}

// namer names the ids of one kind.
func namer(d *desk.Desk, kind rules.ValueKind) func(string) string {
	return func(id string) string { return d.Writer(d.Game.Turn()).Value(kind, play.Arg{Word: id}) }
}

// tallied names a list, with a count in place of neighbouring repeats.
func tallied(ids []string, name func(string) string) string {
	var names []string
	for i, n := 0, 1; i < len(ids); i, n = i+1, n+1 {
		if i+1 == len(ids) || ids[i+1] != ids[i] {
			names, n = append(names, name(ids[i])+when(n > 1, " ×"+itoa(n))), 0
		}
	}
	return strings.Join(names, ", ")
}

func surfaceCard(d *desk.Desk) Node {
	board, s, item := d.Rules().Board, d.State(d.Game.Turn()), namer(d, rules.ValueItem)
	if !board.On || board.Sectors == 0 {
		return nil
	}
	lying := map[int]Group{}
	put := func(sector int, class, name string, more ...Node) {
		lying[sector] = append(lying[sector], Div(classes("lying", class), Text(name), Group(more)))
	}
	for _, find := range s.Finds {
		put(find.Sector, "", item(find.Item))
	}
	for _, trap := range s.Traps {
		put(trap.Sector, "trap", d.T(textTableTrap, "nick", s.Nick(trap.Owner)))
	}
	due, mark := d.Expected(play.Stocked, play.TrapSet), Span(Class("sr"), Text(" ("+d.T(textTableDueMark)+")"))
	for _, e := range due {
		if e.Kind == play.Stocked {
			put(int(e.N), "due", item(e.ID), mark)
		} else {
			put(int(e.N), "due trap", d.T(textTableTrap, "nick", s.Nick(e.Actor)), mark)
		}
	}
	var sectors Group
	for n := 1; n <= board.Sectors; n++ {
		sectors = append(sectors, Li(Small(Text(d.T(textTableSector, "n", itoa(n)))), lying[n]))
	}
	return secretCard(d, d.T(textTableSurface), ID("surface"), Ul(Class("plain sectors"), sectors), If(len(due) > 0, hint(d.T(textTableDue))))
}
