package view

import (
	"slices"

	. "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"metro2019/app/internal/desk"
	"metro2019/app/internal/host"
	"metro2019/engine/post"
	"metro2019/engine/post/markup"
	"metro2019/engine/script"
)

func playerPage(d *desk.Desk, p *desk.Standing) Node {
	return Group{
		Div(Class("row spread"),
			button("quiet small i-prev", d.T(textTableBack), click("table.player", "0")),
			Div(
				iconButton("i-prev", d.T(textTablePrev), click("table.player", itoa(p.Seat-1)), If(p.Seat == 1, Disabled())),
				iconButton("i-next", d.T(textTableNext), click("table.player", itoa(p.Seat+1)), If(int(p.Seat) == len(d.Standings()), Disabled())),
			),
		),
		H1(Class("player-name"), Text(p.Player.Nick+" "), badge("", d.T(textTableSeat, "n", itoa(p.Seat)))),
		Div(Class("columns aside review"),
			standingCard(d, p),
			stack(decisionsCard(d, p.Turn, p.Seat), forumCard(d, p)),
			historyCard(d, p),
		),
	}
}

func standingCard(d *desk.Desk, p *desk.Standing) Node {
	return secretCard(d, d.T(textTableNow), ID("standing"),
		Dl(Class("standing"), Map(standingColumns(p.InPlay), func(c column) Node {
			cell := c.cell(d, p)
			return If(len(cell) > 0, Group{Dt(Text(d.T(c.title))), Dd(cell)})
		})),
		fold(d, "role-card", false, Text(d.T(textTableCard)), func() Node { return preview(d.Writer(p.Turn).RoleCard(p.Role)) }, Class("aside-fold")),
	)
}

// historyCard is the trace of each turn, narrowed to one player, with the latest first.
func historyCard(d *desk.Desk, p *desk.Standing) Node {
	const unfolded = 2
	words := func(l post.Line) Node {
		return Map(l.Spans, func(n markup.Node) Node {
			if n.Text == p.Player.Nick {
				return traceSpan(n)
			}
			return previewNode(n)
		})
	}
	last := d.LastTurn()
	latest := last
	if !p.InPlay {
		latest = p.Player.Left
	}
	var turns Group
	for turn := last; turn > 0; turn-- {
		summary := Group{Text(turnName(d, turn) + " "), If(!d.Sealed(turn), badge("warn", d.T(textTurnOpen)))}
		turns = append(turns, fold(d, "history-"+itoa(p.Seat)+"-"+itoa(turn), turn <= latest && turn > latest-unfolded, summary, func() Node {
			lines := d.History(turn, p.Seat)
			return Group{
				traceLines(lines, words), If(len(lines) == 0, hint(d.T(textTableQuiet))),
				button("link hint", d.T(textTableToTrace), click("table.trace", itoa(p.Seat), itoa(turn))),
			}
		}))
	}
	return secretCard(d, d.T(textTableHistory), ID("history"), Div(Class("ruled"), turns))
}

func forumCard(d *desk.Desk, p *desk.Standing) Node {
	seat, link := itoa(p.Seat), d.Link(d.Private(p.Seat))
	aliases := slices.DeleteFunc(d.Game.Aliases(), func(a script.Alias) bool { return a.Seat != p.Seat })
	return card(d.T(textTableForum), ID("on-forum"), Div(Class("stack tight"),
		Iff(p.InPlay && d.Game.End() == nil, func() Node { return heardLine(d, d.Inbox(p.Turn), p.Seat) }),
		linkField(d, d.Private(p.Seat), d.T(textConversationLink)),
		If(link != "", row(button("secondary small i-link", d.T(textTableOpenLink), click("visit", link)))),
		Form(Class("alias"), host.On(host.Submit, "table.alias", seat),
			field(d.T(textTableAliases), Input(ID("alias"), Name(desk.FieldText), Required(), AutoComplete("off"))),
			Button(Type("submit"), Class("secondary"), Text(d.T(textTableAddAlias)))),
		If(len(aliases) > 0, row(Map(aliases, func(a script.Alias) Node {
			label := d.T(textTableDropAlias, "name", a.Name)
			return button("chip i-close", a.Name, Aria("label", label), Title(label), click("table.unalias", seat, a.Name))
		}))),
		hint(d.T(textTableAliasHint)),
	))
}
