// Package setup makes a new game of a sign-up list, and is its checklist before turn 1.
package setup

import (
	"cmp"
	"encoding/hex"
	"slices"
	"strings"

	. "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"metro2019/app/internal/host"
	"metro2019/app/internal/panel/options"
	"metro2019/app/internal/roster"
	"metro2019/app/internal/session"
	"metro2019/app/internal/ui"
	"metro2019/engine/game"
	"metro2019/engine/play"
	"metro2019/engine/post/markup"
	"metro2019/engine/rules"
)

type Screen struct {
	*ui.Page
	Setup Setup
	// Simulate and Balance are the simulator's, for one table.
	Simulate func(r *rules.Ruleset, roles []string) error
	Balance  func(r *rules.Ruleset, roles []string, start Node) Node
	turned   turned
	// assigned are the seats whose roles the GM has chosen by hand.
	assigned play.Seats
	// proposed is a change of the deal that awaits his word.
	proposed *dealChange
	cards    session.Derived[int, markup.Doc]
	warnings session.Derived[int, []string]
}

var (
	cancelEdit = ui.Command("setup.cancel", func(sc *Screen) error { sc.leaveForm(); return nil })
	create     = ui.Entry("setup.create", func(sc *Screen, in ui.Input) error { return sc.create(in.Form) })
)

// fault says why the game cannot start as it stands, or is empty.
func (sc *Screen) fault(list roster.SignUp) string {
	seats := list.Players()
	players, roles := len(seats), len(sc.roles(len(seats)))
	blank := slices.IndexFunc(seats, func(e roster.Entry) bool { return e.Cause == roster.Blank })
	repeat := slices.IndexFunc(seats, func(e roster.Entry) bool { return e.Cause == roster.Repeated })
	switch {
	case players < 2:
		return sc.T(textFewPlayers)
	case players > play.MaxSeats:
		return sc.T(textManyPlayers, "n", ui.Itoa(players), "most", ui.Itoa(play.MaxSeats))
	case blank >= 0:
		return sc.T(textBlankNick, "n", ui.Itoa(blank+1))
	case repeat >= 0:
		nick := seats[repeat].Nick
		return sc.T(textRepeatedNick, "nick", nick, "first", ui.Itoa(seats.Seat(nick)), "second", ui.Itoa(repeat+1))
	case players != roles:
		return sc.T(textRolesDiffer, "players", ui.Itoa(players), "roles", ui.Itoa(roles))
	}
	return ""
}

func (sc *Screen) create(form map[string]string) error {
	list := sc.Table().SignUp().Players()
	if fault := sc.fault(list); fault != "" {
		return session.WordedError(fault)
	}
	if sc.keepsDeal(list) {
		return sc.respell(list.Nicks())
	}
	table := game.Setup{Seed: sc.newSeed(), Nicks: list.Nicks(), Roles: sc.roles(len(list)), Deal: true}
	if sc.editing() {
		return sc.proposeRedeal(table)
	}
	day, err := play.ParseDay(form["day"])
	if _, goodTime := rules.Minutes(form["time"]); err != nil || !goodTime {
		return sc.Problem(textBadDeadline)
	}
	title := cmp.Or(strings.TrimSpace(form["title"]), sc.Ruleset().Name.In(sc.Lang))
	g, err := game.New(sc.rulesToPlay(), title, table)
	if err != nil {
		return err
	}
	if err := g.SetDay(1, day); err != nil {
		return err
	}
	if err := session.SetSetting(g, rules.SettingDeadline, form["time"]); err != nil {
		return err
	}
	if err := options.Begin(g); err != nil {
		return err
	}
	g.SetGMs(session.SplitNicks(form["gms"]))
	sc.forgetTable()
	sc.Rulesets.Choose(nil)
	session.SetTheme(g, sc.ThemeFor(g.Rules(1)))
	sc.Begin(g)
	sc.WarnIfPassed(1)
	return nil
}

// newSeed returns 128 random bits.
func (sc *Screen) newSeed() string { return hex.EncodeToString(sc.Host.Random(16)) }

func (sc *Screen) View() Node {
	list, title := sc.Table().SignUp(), ui.TextNewTitle
	if sc.editing() {
		title = textEditRoster
	}
	fault := sc.fault(list)
	players, doubts := len(list.Players()), len(list.Doubtful())
	// The list and the roster stand outside the form, so that Enter in them does not deal the roles.
	return Div(Class("stack narrow"),
		H1(Text(sc.T(title))),
		Iff(!sc.editing(), sc.gameCard),
		sc.signUpCard(list),
		sc.rosterCard(players, fault == ""),
		Form(Class("stack"), create.On(host.Submit),
			Iff(!sc.editing(), sc.basicsCard),
			If(fault != "" && len(list) > 0, ui.Note("bad", ID("setup-fault"), Text(fault))),
			If(fault == "" && doubts > 0, ui.Note("warn", ID("setup-doubts"), Text(sc.T(textStillDoubtful, "n", ui.Itoa(doubts))))),
			sc.formEnd(list.Players()),
		),
	)
}

// formEnd says what sending the form will do.
func (sc *Screen) formEnd(players roster.SignUp) Node {
	hint, label := textDealHint, textDealRoles
	switch {
	case sc.editing() && sc.asking():
		return sc.dealQuestion()
	case sc.keepsDeal(players):
		hint, label = textDealStays, textSaveNicks
	case sc.editing():
		hint, label = textDealGoes, textDealAnew
	}
	return Div(Class("row spread"), ui.Hint(sc.T(hint)), ui.Row(
		If(sc.editing(), ui.Button("quiet", sc.T(ui.TextCancel), cancelEdit.Click())),
		Button(Type("submit"), ID("deal-roles"), Text(sc.T(label))),
	))
}

func (sc *Screen) basicsCard() Node {
	r := sc.rulesToPlay()
	first := play.TimeOf(sc.Host.Now(), play.Exact).Day + play.Day((r.Hours(1)+23)/24)
	return ui.Card(sc.T(textSetupBasics), ID("basics"), Div(Class("fields two"),
		ui.Field(sc.T(ui.TextGameName), Input(ID("title"), Name("title"), Placeholder(r.Name.In(sc.Lang)))),
		ui.Field(sc.T(ui.TextGMs), Input(ID("gms"), Name("gms"))),
		ui.Field(sc.T(textFirstDay), Input(ID("day"), Name("day"), Type("date"), Value(first.String()))),
		ui.Field(sc.T(ui.TextDeadlineTime), Input(ID("time"), Name("time"), Type("time"), Value(r.Default(rules.SettingDeadline)))),
	))
}
