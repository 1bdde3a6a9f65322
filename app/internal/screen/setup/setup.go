// Package setup makes a new game of a sign-up list, and is its checklist before turn 1.
package setup

import (
	"cmp"
	"encoding/hex"
	"encoding/json"
	"slices"
	"strings"

	. "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"metro2019/app/internal/host"
	"metro2019/app/internal/panel/options"
	"metro2019/app/internal/roster"
	"metro2019/app/internal/rulesets"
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

// Setup is the table that is being set up. It is kept as a draft.
type Setup struct {
	// List is the sign-up list as it was pasted.
	List string
	// Draft holds the pages pasted beside it, and the GM's corrections.
	Draft roster.Draft
	// Own is the GM's own roster of roles. It holds only while the rules are still those with the id OwnOf.
	Own   []string
	OwnOf string
	// Planned is the size of the table until there is a list, and FirstPhase the id of the phase to start with.
	Planned    int    `json:",omitempty"`
	FirstPhase string `json:",omitempty"`

	// cleared is the list that the GM has just thrown away, and draftKey is the key that this is stored under.
	cleared  *clearedList
	draftKey string
}

// editTab is the part of the screen on which the open game's table is changed, and no new game made.
const editTab = "edit"

func (sc *Screen) editing() bool { return sc.Tab == editTab && sc.Game != nil && sc.CanRedeal() }

// Table returns the table on the screen, as it was last left.
func (sc *Screen) Table() *Setup {
	key := session.NoGame + "/sign-up"
	if sc.editing() {
		key = sc.OpenID() + "/sign-up"
	}
	if sc.Setup.draftKey != key {
		sc.Setup = Setup{draftKey: key}
		if json.Unmarshal([]byte(sc.Host.Draft(key)), &sc.Setup) != nil {
			sc.startAfresh()
		}
	}
	if sc.editing() && !slices.Equal(sc.Setup.Draft.Seated, sc.Game.Setup().Nicks) { // changed by an undo or in another tab
		sc.Setup = Setup{draftKey: key}
		sc.startAfresh()
	}
	return &sc.Setup
}

// prefSignUp is where the first release kept the list.
const prefSignUp = "sign-up"

func (sc *Screen) startAfresh() {
	s := &sc.Setup
	if !sc.editing() {
		s.List = sc.Host.Pref(prefSignUp)
		return
	}
	table := sc.Game.Setup()
	s.Draft.Seated = table.Nicks
	if !session.SameRoles(sc.roles(len(table.Nicks)), table.Roles) {
		s.Own, s.OwnOf = table.Roles, sc.Ruleset().ID
	}
}

// edits declares an action that changes the table, and keeps it.
func edits[A any](name string, do func(*Screen, A) error) ui.Act[A] {
	return ui.Action(name, func(sc *Screen, args A) error {
		s := sc.Table()
		sc.proposed = nil
		err := do(sc, args)
		sc.Host.SetDraft(s.draftKey, session.ToJSON(s))
		return err
	})
}

func (sc *Screen) forgetTable() {
	if sc.Host.SetDraft(sc.Table().draftKey, ""); !sc.editing() {
		sc.Host.SetPref(prefSignUp, "")
	}
	sc.Setup = Setup{}
}

// Ruleset returns the rules of the game to be.
func (sc *Screen) Ruleset() *rules.Ruleset {
	if sc.editing() {
		return sc.Game.Rules(1)
	}
	return sc.Rulesets.Chosen()
}

// SignUp returns the list as it was read and corrected.
func (s *Setup) SignUp() roster.SignUp { return s.Draft.SignUp(s.List) }

// roles are those to be dealt among n players. There may be too few or too many.
func (sc *Screen) roles(n int) []string {
	if library, picked := roster.LibraryOf(sc.Ruleset()); picked && sc.ownRoles() {
		return library.Fit(sc.Setup.Own, min(n, play.MaxSeats))
	} else if sc.ownRoles() {
		return slices.Clone(sc.Setup.Own)
	}
	return sc.Ruleset().Roster(min(n, play.MaxSeats))
}

func (sc *Screen) ownRoles() bool {
	r := sc.Ruleset()
	return sc.Setup.OwnOf == r.ID && !slices.ContainsFunc(sc.Setup.Own, func(id string) bool { return r.Role(id) == nil })
}

var (
	chooseRules = ui.Action("setup.rules", func(sc *Screen, key string) error {
		if set, ok := sc.Rulesets.Find(key); ok {
			sc.Rulesets.Follow(set)
		}
		return nil
	})
	pickRules  = ui.Entry("setup.rules-file", func(sc *Screen, in ui.Input) error { return sc.pickRules(in.File) })
	addRole    = edits("setup.add", func(sc *Screen, id string) error { sc.count(id, true); return nil })
	removeRole = edits("setup.remove", func(sc *Screen, id string) error { sc.count(id, false); return nil })
	usualRoles = ui.Cmd(edits("setup.usual", func(sc *Screen, _ ui.Input) error { sc.Setup.OwnOf = ""; return nil }))
	cancelEdit = ui.Command("setup.cancel", func(sc *Screen) error { sc.leaveForm(); return nil })
	create     = ui.Entry("setup.create", func(sc *Screen, in ui.Input) error { return sc.create(in.Form) })
)

func (sc *Screen) pickRules(f *host.File) error {
	if f == nil || f.Err != nil {
		return sc.Problem(textRulesUnread)
	}
	r, err := rulesets.Read(f)
	if err != nil {
		return sc.Problem(textRulesUnfit, "name", f.Name, "why", sc.Explain(err))
	}
	sc.Rulesets.Choose(r)
	return nil
}

// count adds one holder of a role, or takes one away.
func (sc *Screen) count(id string, add bool) {
	s := &sc.Setup
	s.Own, s.OwnOf = sc.roles(len(s.SignUp().Players())), sc.Ruleset().ID
	if at := slices.Index(s.Own, id); add {
		s.Own = append(s.Own, id)
	} else if at >= 0 {
		s.Own = slices.Delete(s.Own, at, at+1)
	}
}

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
		If(sc.editing(), ui.Button("quiet", sc.T(textCancel), cancelEdit.Click())),
		Button(Type("submit"), ID("deal-roles"), Text(sc.T(label))),
	))
}

func (sc *Screen) rosterCard(players int, whole bool) Node {
	r, roles := sc.Ruleset(), sc.roles(players)
	if library, picked := roster.LibraryOf(r); picked {
		return sc.libraryCard(library, players)
	}
	if players == 0 {
		return nil
	}
	return ui.Card(sc.T(textSetupRoles), ID("roster"), Div(Class("stack tight"),
		P(Class("row"), Map(r.Teams, func(team rules.Team) Node {
			n := len(ofTeam(r, roles, team.ID))
			return If(n > 0, Span(Class("badge"), sc.TeamName(r, &team), Text(": "+ui.Itoa(n))))
		})),
		sc.undealt(r, roles),
		sc.Fold("counts", false, Text(sc.T(textChooseRoles, "n", ui.Itoa(len(roles)), "all", ui.Itoa(players))), func() Node { return sc.roleCounters(roles) }),
		Iff(whole, func() Node { return sc.rosterWarnings(roster.Warnings(sc.Lang, r, roles)) }),
	))
}

func (sc *Screen) rulesetChoice() Node {
	chosen := sc.Ruleset()
	listed := false
	var chips Group
	for _, set := range sc.Rulesets.All() {
		pressed := !listed && set.Rules == chosen
		listed = listed || pressed
		chips = append(chips, ui.Chip(set.Name, pressed, chooseRules.Click(set.Key)))
	}
	return Group{
		ui.Row(chips, If(!listed, ui.Chip(chosen.Name.In(sc.Lang), true)), ui.FilePicker(sc.T(textSetupRulesFile), pickRules)),
		sc.RuleWarnings(chosen),
	}
}

func (sc *Screen) roleCounters(roles []string) Node {
	r := sc.Ruleset()
	return Group{
		Map(r.Teams, func(team rules.Team) Node {
			return Group{H3(Class("hint"), sc.TeamDot(r, team.ID), Span(Class("initial"), Text(team.Name.In(sc.Lang)))), Div(Class("counters"), Map(r.Roles, func(role rules.Role) Node {
				return Iff(role.Team == team.ID, func() Node { return sc.roleCounter(&role, holders(roles, role.ID), len(roles)) })
			}))}
		}),
		If(sc.ownRoles(), ui.Button("secondary small", sc.T(textUsualRoles), usualRoles.Click())),
	}
}

func (sc *Screen) roleCounter(role *rules.Role, n, all int) Node {
	name := role.Name.In(sc.Lang)
	return Div(ui.Classes("counter", ui.When(n == 0, "none")),
		Span(Class("grow"), Text(name)),
		ui.IconButton("i-minus", sc.T(textFewer, "role", name), removeRole.Click(role.ID), If(n == 0, Disabled())),
		B(Text(ui.Itoa(n))),
		ui.IconButton("i-plus", sc.T(textMore, "role", name), addRole.Click(role.ID), If(n > 0 && role.Unique || all >= play.MaxSeats, Disabled())),
	)
}

func holders(roles []string, id string) int {
	n := 0
	for _, role := range roles {
		if role == id {
			n++
		}
	}
	return n
}

func (sc *Screen) rosterWarnings(warnings []string) Node {
	return If(len(warnings) > 0, ui.Note("warn", P(Text(sc.T(textRosterWarnings))), Ul(Map(warnings, ui.ListItem))))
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
