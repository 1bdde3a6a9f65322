// Package players is the table of all players, and each one's own page.
package players

import (
	"slices"
	"strings"

	. "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"metro2019/app/internal/panel/decisions"
	"metro2019/app/internal/panel/pictures"
	"metro2019/app/internal/session"
	"metro2019/app/internal/ui"
	"metro2019/engine/lang"
	"metro2019/engine/play"
	"metro2019/engine/rules"
)

type Screen struct {
	*ui.Page
	// Team is the one that the table is narrowed to, if any.
	Team string
}

var (
	pickTeam = ui.Action("table.team", func(sc *Screen, team string) error { sc.Team = team; return nil })
	toPlayer = ui.Action("table.player", func(sc *Screen, seat play.Seat) error {
		from, r := sc.Seat, sc.To(ui.ScreenPlayers)
		r.Seat = seat
		if sc.Show(r); seat == play.Nobody {
			sc.Host.ScrollTo(SeatID(from))
			sc.Host.Focus(SeatID(from))
		}
		return nil
	})
)

func SeatID(seat play.Seat) string { return "seat-" + ui.Itoa(seat) }

func (sc *Screen) View() Node {
	all := sc.Standings()
	if seat := int(sc.Seat); seat > 0 && seat <= len(all) {
		return sc.playerPage(&all[seat-1])
	}
	asOf := sc.T(textTableAsOf, "turn", ui.Itoa(sc.Game.Turn()))
	if sc.Game.End() != nil {
		asOf = sc.T(textTableFinal)
	}
	return Group{
		Div(H1(Text(sc.T(ui.TextSectionTable))), P(Class("hint lead"), Text(asOf))),
		sc.teamChips(all),
		sc.playerTable(all, true),
		Div(Class("columns aside"), ui.Stack(sc.surfaceCard(), sc.playerTable(all, false)), Div(Class("stack urgent"), decisions.Card(sc.Page, sc.Game.Turn(), play.Nobody))),
		pictures.Course(sc.Page, sc.Game, sc.Team, toPlayer.Click),
	}
}

// teamChips are the balance of forces, and narrow the table to one team.
func (sc *Screen) teamChips(all []session.Standing) Node {
	teamChip := func(id, name string) Node {
		members, left := 0, 0
		for _, p := range all {
			if id == "" || p.Role.Team == id {
				if members++; p.InPlay {
					left++
				}
			}
		}
		return If(members > 0 || sc.Team == id, ui.Chip("", sc.Team == id, pickTeam.Click(id),
			If(id != "", sc.TeamDot(sc.Rules(), id)), Span(Class("initial"), Text(name)), Small(Text(" "+sc.OutOf(left, members)))))
	}
	return Div(Class("row teams"), Role("toolbar"), Aria("label", sc.T(textTableTeams)), teamChip("", sc.T(textTableAll)),
		Map(sc.Rules().Teams, func(team rules.Team) Node { return teamChip(team.ID, team.Name.In(sc.Lang)) }))
}

// column is one of the things that the table says of each player.
type column struct {
	title lang.Text
	cell  func(*Screen, *session.Standing) Group
}

func standingColumns(inPlay bool) []column {
	if !inPlay {
		return []column{{textTableRole, (*Screen).roleCell}, {textTableMarks, (*Screen).marksCell}}
	}
	return []column{{textTableRole, (*Screen).roleCell}, {textTableAbilities, (*Screen).abilitiesCell}, {textTableGoods, (*Screen).goodsCell}, {textTableMarks, (*Screen).marksCell}}
}

// playerTable lists those in play, or else those who are out.
func (sc *Screen) playerTable(all []session.Standing, inPlay bool) Node {
	shown := slices.DeleteFunc(slices.Clone(all), func(p session.Standing) bool {
		return p.InPlay != inPlay || sc.Team != "" && p.Role.Team != sc.Team
	})
	if len(shown) == 0 {
		return nil
	}
	id, title := "in-play", textTableInPlay
	if !inPlay {
		id, title = "out-of-play", textTableOut
	}
	columns := slices.DeleteFunc(standingColumns(inPlay), func(c column) bool {
		return !slices.ContainsFunc(shown, func(p session.Standing) bool { return len(c.cell(sc, &p)) > 0 })
	})
	return sc.Part(id, func() Node {
		rows, rest := ui.Long(sc.Page, id, 12, shown, func(p session.Standing) Node {
			return Tr(
				Th(Attr("scope", "row"), Div(Small(Text(ui.Itoa(p.Seat))), ui.Button("link", p.Player.Nick, ID(SeatID(p.Seat)), toPlayer.Click(p.Seat)))),
				Map(columns, func(c column) Node { return Td(c.cell(sc, &p)) }))
		})
		return sc.SecretCard(sc.T(title, "n", ui.Itoa(len(shown))), ID(id), Table(Class("players"),
			THead(Tr(Th(Text(sc.T(textTablePlayer))), Map(columns, func(c column) Node { return Th(Text(sc.T(c.title))) }))), TBody(rows)), rest)
	})
}

func (sc *Screen) roleCell(p *session.Standing) Group {
	team, status := p.Role.TeamRow().Name.In(sc.Lang), sc.Writer(p.Turn).Value(rules.ValueStatus, play.Arg{Word: p.Role.Status})
	return Group{Div(sc.RoleName(sc.Rules(), p.Role), Small(Class("beneath"), Text(" "+team+" · "+status)))}
}

// abilitiesCell lists his own abilities, and of his team's orders those that have a limit.
func (sc *Screen) abilitiesCell(p *session.Standing) (lines Group) {
	var free []string
	for _, o := range p.Options {
		state, tone := "", ""
		switch {
		case o.Why == play.WhyNotYet:
			state, tone = sc.T(textTableFromTurn, "n", ui.Itoa(o.N)), "warn"
		case o.UsesLeft == 0:
			state = sc.T(textTableSpent)
		case o.Why != 0 && o.Row.Kind == rules.KindAbility:
			state = sc.T(textTableClosed)
		}
		if o.Row.Kind != rules.KindAbility && (o.Row.Kind != rules.KindTeam || state == "" && o.UsesLeft < 0) {
			continue
		}
		barred := o.Barred & p.Listed
		if state == "" && o.UsesLeft < 0 && barred == 0 {
			free = append(free, o.Row.Name.In(sc.Lang))
			continue
		}
		lines = append(lines, Div(If(o.Why != 0, Class("muted")), Text(o.Row.Name.In(sc.Lang)+" "),
			Iff(state != "", func() Node { return Span(ui.Classes("badge", tone), Title(sc.Writer(p.Turn).Closed(o)), Text(state)) }),
			If(o.UsesLeft > 0, ui.Badge("", sc.T(textTableUsesLeft, "n", ui.Itoa(o.UsesLeft)))),
			If(barred != 0 && o.Why == 0, ui.Badge("", sc.T(textTableBarred, "nicks", sc.Nicks(p.Turn, barred)))),
		))
	}
	if free != nil {
		lines = slices.Insert(lines, 0, Div(Text(strings.Join(free, ", "))))
	}
	return lines
}

func (sc *Screen) goodsCell(p *session.Standing) (lines Group) {
	if sc.Rules().Board.On {
		lines = append(lines, Div(Class("muted"), Text(sc.T(textTableCartridges, "n", ui.Itoa(p.Cartridges)))))
	}
	if len(p.Items) > 0 {
		lines = append(lines, Div(Text(tallied(p.Items, sc.namer(rules.ValueItem)))))
	}
	if p.HasPoints {
		lines = append(lines, Div(Text(sc.T(textTablePoints, "n", ui.Itoa(p.Points)))))
	}
	r, s := sc.Rules(), sc.State(p.Turn)
	for i := range r.Counters { // the secret ones too
		c := &r.Counters[i]
		if n := s.Counter(r, c, p.Seat); n > 0 || c.Keeps(p.Role) {
			lines = append(lines, Div(Class("initial"), Text(sc.T(c.Name)+": "+ui.Itoa(n))))
		}
	}
	return lines
}

// marksCell holds whatever else a GM would have kept in a notebook.
func (sc *Screen) marksCell(p *session.Standing) (lines Group) {
	w, s, player, role := sc.Writer(p.Turn), sc.State(p.Turn), p.Player, sc.namer(rules.ValueRole)
	add := func(needed bool, class string, words lang.Text, pairs ...string) {
		if needed {
			lines = append(lines, Div(If(class != "", Class(class)), sc.Sentence(sc.Rules(), sc.T(words, pairs...))))
		}
	}
	add(!p.InPlay, "", textTableLeft, "turn", ui.Itoa(player.Left), "cause", w.Cause(player.Cause))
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
		seems = append(seems, sc.namer(rules.ValueStatus)(p.SeemsStatus))
	}
	add(!p.Listed.Has(p.Seat), "alert", textTableSecretly)
	add(player.Known != "" && player.Known != player.Role, "", textTableKnown, "role", role(player.Known))
	add(seems != nil, "alert", textTableSeems, "what", strings.Join(seems, " · "))
	add(p.Master != play.Nobody, "alert", textTablePuppetOf, "nick", s.Nick(p.Master))
	for _, puppet := range p.Puppets {
		add(puppet.Mad == 0, "", textTablePuppet, "nick", s.Nick(puppet.Seat))
		add(puppet.Mad != 0, "", textTableMad, "what", sc.T(textTablePuppet, "nick", s.Nick(puppet.Seat)), "n", ui.Itoa(puppet.Mad))
	}
	add(p.BannedUntil >= p.Turn, "alert", textTableBanned, "n", ui.Itoa(p.BannedUntil))
	add(player.Zeroed, "alert", textTableZeroed)
	add(len(p.Immunities) > 0, "", textTableImmune, "list", tallied(p.Immunities, w.Cause))
	add(len(player.Balance) > 0, "", textTableBalance, "list", tallied(player.Balance, sc.namer(rules.ValueTeam)))
	add(player.Weight != 0, "", textTableWeight, "n", ui.Itoa(1+player.Weight))
	for _, m := range s.Marks {
		if row := sc.Rules().Mark(m.ID); row != nil && m.On == p.Seat {
			add(true, "alert", textTableMark, "mark", sc.T(row.Name), "lasts", w.MarkLasts(m.Until), "nick", s.Nick(m.By))
		}
	}
	for _, repeat := range s.Repeats {
		add(repeat.User == p.Seat, "", textTableRepeat, "order", w.Order(repeat.Order))
	}
	return lines
}

func (sc *Screen) namer(kind rules.ValueKind) func(string) string {
	return func(id string) string { return sc.Writer(sc.Game.Turn()).Value(kind, play.Arg{Word: id}) }
}

// tallied names a list, with a count in place of neighbouring repeats.
func tallied(ids []string, name func(string) string) string {
	var names []string
	for i, n := 0, 1; i < len(ids); i, n = i+1, n+1 {
		if i+1 == len(ids) || ids[i+1] != ids[i] {
			names, n = append(names, name(ids[i])+ui.When(n > 1, " ×"+ui.Itoa(n))), 0
		}
	}
	return strings.Join(names, ", ")
}

func (sc *Screen) surfaceCard() Node {
	board, s, item := sc.Rules().Board, sc.State(sc.Game.Turn()), sc.namer(rules.ValueItem)
	if !board.On || board.Sectors == 0 {
		return nil
	}
	lying := map[int]Group{}
	put := func(sector int, class, name string, more ...Node) {
		lying[sector] = append(lying[sector], Div(ui.Classes("lying", class), Text(name), Group(more)))
	}
	for _, find := range s.Finds {
		put(find.Sector, "", item(find.Item))
	}
	for _, trap := range s.Traps {
		put(trap.Sector, "trap", sc.T(textTableTrap, "nick", s.Nick(trap.Owner)))
	}
	due, mark := sc.Expected(play.Stocked, play.TrapSet), Span(Class("sr"), Text(" ("+sc.T(textTableDueMark)+")"))
	for _, e := range due {
		if e.Kind == play.Stocked {
			put(int(e.N), "due", item(e.ID), mark)
		} else {
			put(int(e.N), "due trap", sc.T(textTableTrap, "nick", s.Nick(e.Actor)), mark)
		}
	}
	var sectors Group
	for n := 1; n <= board.Sectors; n++ {
		sectors = append(sectors, Li(Small(Text(sc.T(textTableSector, "n", sc.Writer(sc.Game.Turn()).Sector(n)))), lying[n]))
	}
	return sc.SecretCard(sc.T(textTableSurface), ID("surface"), Ul(Class("plain sectors"), sectors), If(len(due) > 0, ui.Hint(sc.T(textTableDue))))
}
