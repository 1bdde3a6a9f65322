package players

import (
	"slices"
	"strings"

	. "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"metro2019/app/internal/host"
	"metro2019/app/internal/panel/decisions"
	"metro2019/app/internal/panel/traces"
	"metro2019/app/internal/session"
	"metro2019/app/internal/ui"
	"metro2019/engine/game"
	"metro2019/engine/play"
	"metro2019/engine/post"
	"metro2019/engine/script"
)

type aliasArgs struct {
	Seat play.Seat
	Name string
	ui.Input
}

type tracePlace struct {
	Seat play.Seat
	Turn int
}

var (
	toTrace = ui.Action("table.trace", func(sc *Screen, p tracePlace) error {
		sc.Show(ui.Route{Screen: ui.ScreenTurn, Turn: p.Turn, Stage: ui.StageReview, Seat: p.Seat})
		return nil
	})
	addAlias  = ui.Action("table.alias", func(sc *Screen, a aliasArgs) error { return sc.addAlias(a.Seat, strings.TrimSpace(a.Form["text"])) })
	dropAlias = ui.Action("table.unalias", func(sc *Screen, a aliasArgs) error {
		return sc.Change(sc.T(textAliasRemoved, "name", a.Name), func(g *game.Game) error { g.RemoveAlias(a.Seat, a.Name); return nil })
	})
)

// addAlias refuses another player's nick, which would send his orders astray.
func (sc *Screen) addAlias(seat play.Seat, name string) error {
	s := sc.State(sc.Game.Turn())
	if name == "" || seat == play.Nobody {
		return sc.Problem(ui.TextUnfinished)
	}
	if owner := session.SeatCalled(s, name); owner != play.Nobody {
		return sc.Problem(ui.TextNickTaken, "nick", s.Nick(owner), "n", ui.Itoa(owner))
	}
	return sc.Change(sc.T(textAliasAdded, "name", name, "nick", s.Nick(seat)), func(g *game.Game) error { g.AddAlias(seat, name); return nil })
}

// history is what a player did in a turn, and what was done to him. It leaves out
// others' routine, and the totals to which he only added a ballot.
func (sc *Screen) history(turn int, seat play.Seat) (lines []post.Line) {
	p, err := sc.Game.Play(turn)
	if err != nil {
		return nil
	}
	for _, section := range sc.Trace(turn).For(seat).Sections {
		for _, l := range section.Lines {
			if e := p.Events.At(l.Ref); e == nil || e.Actor == seat || e.Target == seat && e.Kind != play.Accepted || l.Tone != post.Quiet && e.Kind != play.Total {
				lines = append(lines, l)
			}
		}
	}
	return lines
}

func (sc *Screen) playerPage(p *session.Standing) Node {
	return Group{
		Div(Class("row spread"),
			ui.Button("quiet small i-prev", sc.T(textTableBack), toPlayer.Click(0)),
			Div(
				ui.IconButton("i-prev", sc.T(textTablePrev), toPlayer.Click(p.Seat-1), If(p.Seat == 1, Disabled())),
				ui.IconButton("i-next", sc.T(textTableNext), toPlayer.Click(p.Seat+1), If(int(p.Seat) == len(sc.Standings()), Disabled())),
			),
		),
		H1(Class("player-name"), Text(p.Player.Nick+" "), ui.Badge("", sc.T(textTableSeat, "n", ui.Itoa(p.Seat)))),
		Div(Class("columns aside review"),
			sc.standingCard(p),
			ui.Stack(decisions.Card(sc.Page, p.Turn, p.Seat), sc.forumCard(p)),
			sc.historyCard(p),
		),
	}
}

func (sc *Screen) standingCard(p *session.Standing) Node {
	return sc.SecretCard(sc.T(textTableNow), ID("standing"),
		Dl(Class("standing"), Map(standingColumns(p.InPlay), func(c column) Node {
			cell := c.cell(sc, p)
			return If(len(cell) > 0, Group{Dt(Text(sc.T(c.title))), Dd(cell)})
		})),
		sc.Fold("role-card", false, Text(sc.T(textTableCard)), func() Node { return ui.Preview(sc.Writer(p.Turn).RoleCard(p.Role)) }, Class("aside-fold")),
	)
}

// historyCard is the trace of each turn, narrowed to one player, with the latest first.
func (sc *Screen) historyCard(p *session.Standing) Node {
	const unfolded = 2
	last := sc.LastTurn()
	latest := last
	if !p.InPlay {
		latest = p.Player.Left
	}
	var turns Group
	for turn := last; turn > 0; turn-- {
		summary := Group{Text(sc.TurnName(turn) + " "), If(!sc.Sealed(turn), ui.Badge("warn", sc.T(ui.TextTurnOpen)))}
		turns = append(turns, sc.Fold("history-"+ui.Itoa(p.Seat)+"-"+ui.Itoa(turn), turn <= latest && turn > latest-unfolded, summary, func() Node {
			lines := sc.history(turn, p.Seat)
			return Group{
				traces.Lines(lines, traces.Words(sc.Page, sc.Game.Rules(turn), p.Player.Nick)), If(len(lines) == 0, ui.Hint(sc.T(textTableQuiet))),
				ui.Button("link hint", sc.T(textTableToTrace), toTrace.Click(tracePlace{p.Seat, turn})),
			}
		}))
	}
	return sc.SecretCard(sc.T(textTableHistory), ID("history"), Div(Class("ruled"), turns))
}

func (sc *Screen) forumCard(p *session.Standing) Node {
	seat, link := p.Seat, sc.Link(sc.Private(p.Seat))
	aliases := slices.DeleteFunc(sc.Game.Aliases(), func(a script.Alias) bool { return a.Seat != p.Seat })
	return ui.Card(sc.T(textTableForum), ID("on-forum"), Div(Class("stack tight"),
		Iff(p.InPlay && sc.Game.End() == nil, func() Node { return sc.HeardLine(sc.Inbox(p.Turn), p.Seat) }),
		sc.LinkField(sc.Private(p.Seat), sc.T(ui.TextConversationLink)),
		If(link != "", ui.Row(ui.Button("secondary small i-link", sc.T(textTableOpenLink), ui.Visit.Click(link)))),
		Form(Class("alias"), addAlias.On(host.Submit, aliasArgs{Seat: seat}),
			ui.Field(sc.T(textTableAliases), Input(ID("alias"), Name("text"), Required(), AutoComplete("off"))),
			Button(Type("submit"), Class("secondary"), Text(sc.T(textTableAddAlias)))),
		If(len(aliases) > 0, ui.Row(Map(aliases, func(a script.Alias) Node {
			label := sc.T(textTableDropAlias, "name", a.Name)
			return ui.Button("chip i-close", a.Name, Aria("label", label), Title(label), dropAlias.Click(aliasArgs{Seat: seat, Name: a.Name}))
		}))),
		ui.Hint(sc.T(textTableAliasHint)),
	))
}
