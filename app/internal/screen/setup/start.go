package setup

import (
	"slices"
	"strings"

	. "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"metro2019/app/internal/host"
	"metro2019/app/internal/panel/courier"
	"metro2019/app/internal/panel/options"
	"metro2019/app/internal/panel/sendlist"
	"metro2019/app/internal/roster"
	"metro2019/app/internal/ruleedit"
	"metro2019/app/internal/session"
	"metro2019/app/internal/ui"
	"metro2019/engine/game"
	"metro2019/engine/play"
	"metro2019/engine/rules"
)

var (
	editRoster = ui.Command("setup.edit", func(sc *Screen) error {
		sc.Show(ui.Route{Screen: ui.ScreenSetup, Tab: editTab})
		sc.forgetTable() // it starts from the table as it stands
		sc.proposed = nil
		return nil
	})
	agree = ui.Command("setup.agree", func(sc *Screen) error {
		sc.Note(0, session.KeyAgreed, "yes")
		sc.Host.ScrollTo("")
		return nil
	})
	setFirstDay = ui.Entry("settings.first-day", func(sc *Screen, in ui.Input) error {
		day, err := play.ParseDay(in.Value)
		if err != nil {
			return sc.Problem(textBadDeadline)
		}
		return options.Save(sc.Page, func(g *game.Game) error { return g.SetDay(1, day) })
	})
)

// agreed reports whether the GM has confirmed the settings and the reconstructed rules.
func (sc *Screen) agreed() bool { return sc.GameValue(session.KeyAgreed) != "" || !sc.CanRedeal() }

// Start is the checklist before turn 1. Its texts follow the deal and the
// settings, so they can be copied only once the GM has confirmed those.
func (sc *Screen) Start() Node {
	return Group{
		If(sc.Game.ShortSeed(), ui.Note("bad i-warn", Text(sc.T(textSeedShort)))),
		Iff(sc.agreed(), func() Node {
			return Group{options.OutedNote(sc.Page, 0), sendlist.ProgressCard(sc.Page), courier.Card(sc.Page)}
		}),
		Iff(sc.CanRedeal(), func() Node { return Div(Class("columns"), sc.agreeCard(), sc.dealCard()) }),
		Iff(sc.agreed(), func() Node {
			return Div(Class("columns"), ui.Stack(sendlist.Public(sc.Page)), ui.Stack(sc.confirmations(), sendlist.Secret(sc.Page)))
		}),
	}
}

func (sc *Screen) agreeCard() Node {
	body := func() Node {
		return ui.Stack(
			sc.phaseChoice(sc.Game.Rules(1), startWith),
			Div(Class("fields"),
				ui.Field(sc.T(textFirstDay), Input(Type("date"), Value(ui.DateValue(sc.Game.Day(1))), setFirstDay.On(host.Change))),
				options.Essentials(sc.Page),
			),
			options.PhraseField(sc.Page, session.PhraseIntro, textIntro, ""),
			sc.reconstructed(),
		)
	}
	if sc.agreed() {
		return ui.Card(sc.T(textAgreeTitle), sc.Fold("agreed", false, Text(sc.T(textAgreed)), body))
	}
	return ui.Card(sc.T(textAgreeTitle), ui.Stack(ui.Hint(sc.T(textAgreeLead)), body(), ui.Row(ui.Button("i-check", sc.T(textAgree), agree.Click()))))
}

// reconstructed shows the cards that the author never wrote, as the rules post gives them.
func (sc *Screen) reconstructed() Node {
	doc := sc.cards.Get(sc.Journal(), 0, sc.Writer(1).RulesPost)
	if len(doc) == 0 {
		return nil
	}
	return ui.Note("warn",
		P(sc.OriginBadge(rules.Reconstructed), Text(" "+sc.T(textReconstructedLead))),
		sc.Fold("reconstructed", false, Text(sc.T(textReadCards)), func() Node { return ui.Preview(doc) }),
		ui.Button("link", sc.T(textEditCards), ui.ToScreen.Click(ui.ScreenRules)),
	)
}

func (sc *Screen) dealCard() Node {
	table, r := sc.Game.Setup(), sc.Game.Rules(1)
	how := textDealtByHand
	if table.Deal {
		how = textDealtBySeed
	}
	warnings := sc.warnings.Get(sc.Journal(), 0, func() []string { return roster.Warnings(sc.Lang, r, table.Roles) })
	return sc.SecretCard(sc.T(textDeal), ID("deal"), Div(Class("stack tight"),
		P(Text(sc.T(how, "players", ui.PluralPlayers.Count(sc.Lang, float64(len(table.Nicks)))))),
		sc.rulesAhead(),
		If(!sc.agreed(), Group{sc.undealt(r, table.Roles), sc.rosterWarnings(r, warnings)}),
		ui.Row(
			ui.Button("secondary small i-undo", sc.T(textRedeal), redeal.Click(sc.Game.Commitment())),
			ui.Button("secondary small i-table", sc.T(textEditRoster), editRoster.Click()),
		),
		sc.dealQuestion(),
		Iff(!sc.agreed(), func() Node { return sc.dealtList(table.Nicks, table.Roles) }),
		sc.Fold("assign", false, Text(sc.T(textAssign)), func() Node { return sc.assignFields(table.Nicks, table.Roles) }),
	))
}

func (sc *Screen) dealtList(nicks, roles []string) Node {
	var items Group
	r := sc.Game.Rules(1)
	for i, nick := range nicks {
		items = append(items, Li(Text(nick), Span(Class("muted"), Text(" — "), sc.RoleName(r, r.Role(roles[i])))))
	}
	return Ol(Class("nicks"), items)
}

func (sc *Screen) assignFields(nicks, roles []string) Node {
	r := sc.Game.Rules(1)
	dealt := slices.DeleteFunc(ruleedit.Options(r, ruleedit.Roles, sc.Lang), func(o ruleedit.Option) bool { return holders(roles, o.ID) == 0 })
	var fields Group
	for i, nick := range nicks {
		fields = append(fields, ui.Field(ui.Itoa(i+1)+". "+nick, sc.PickList(r, dealt, roles[i], assign.On(host.Change, seatArgs{Seat: play.Seat(i + 1)}))))
	}
	return Group{ui.Hint(sc.T(textAssignHint)), Div(Class("fields"), fields)}
}

func (sc *Screen) confirmations() Node {
	state := sc.State(sc.Game.Turn())
	var silent []string
	for seat := range state.Seats().All() {
		if !sc.Ticked(sendlist.Confirmation(sc.Page, seat)) {
			silent = append(silent, state.Nick(seat))
		}
	}
	all := len(state.Players)
	words := sc.T(textConfirmedCount, "n", ui.Itoa(all-len(silent)), "all", ui.Itoa(all))
	if len(silent) > 0 && len(silent) < all {
		words += " " + sc.T(textAwaited, "nicks", strings.Join(silent, ", "))
	}
	return ui.Note(ui.When(len(silent) == 0, "good"), ID("confirmations"), Text(words))
}
