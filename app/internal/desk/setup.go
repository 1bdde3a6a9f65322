package desk

import (
	"encoding/hex"
	"slices"
	"strings"

	"metro2019/app/internal/desk/roster"
	"metro2019/app/internal/host"
	"metro2019/engine/game"
	"metro2019/engine/play"
	"metro2019/engine/rules"
)

// Setup is a game that is being set up.
type Setup struct {
	// Rules is nil for the built-in Metro 2019.
	Rules *rules.Ruleset
	// List is the sign-up list as it was pasted.
	List string
	// Draft holds the pages pasted beside it, and the GM's corrections.
	Draft roster.Draft
	// Editing says that the open game's table is being changed, and no new game made.
	Editing bool

	// cleared is the list that the GM has just thrown away.
	cleared *clearedList
	// roles is the GM's own roster. It holds only while the rules are still rolesOf.
	roles   []string
	rolesOf *rules.Ruleset
	// assigned are the seats whose roles the GM has chosen by hand.
	assigned play.Seats
}

// Ruleset returns the rules of the game to be.
func (s *Setup) Ruleset() *rules.Ruleset {
	if s.Rules == nil {
		return rules.Metro()
	}
	return s.Rules
}

// SignUp returns the list as it was read and corrected.
func (s *Setup) SignUp() roster.SignUp { return s.Draft.SignUp(s.List) }

// Roles are those to be dealt among n players. There may be too few or too many.
func (s *Setup) Roles(n int) []string {
	if s.OwnRoles() {
		return slices.Clone(s.roles)
	}
	return s.Ruleset().Roster(min(n, play.MaxSeats))
}

// OwnRoles reports whether the GM has changed the roster.
func (s *Setup) OwnRoles() bool { return s.rolesOf == s.Ruleset() }

func (d *Desk) doSetup(a host.Action) error {
	if handled, err := d.doSignUp(a); handled {
		d.keepSignUp()
		return err
	}
	s := &d.Setup
	switch a.Name {
	case "setup.new":
		if s.Editing {
			*s = Setup{}
		}
		d.restoreSignUp()
		d.show(ScreenSetup)
	case "setup.sample":
		return d.openSample()
	case "setup.rules":
		if set, ok := d.Ruleset(a.Arg(0)); ok {
			s.Rules = set.Rules
		}
	case "setup.rules-file":
		return d.pickRules(a.File)
	case "setup.add", "setup.remove":
		s.count(a.Arg(0), a.Name == "setup.add")
	case "setup.usual":
		s.rolesOf = nil
	case "setup.create":
		return d.create(a.Form)
	default:
		if d.Game == nil {
			return d.problem(textNoGame)
		}
		return d.doDeal(a)
	}
	return nil
}

func (d *Desk) pickRules(f *host.File) error {
	if f == nil || f.Err != nil {
		return d.problem(textRulesUnread)
	}
	r, err := rulesOf(f)
	if err != nil {
		return d.problem(textRulesBroken, "name", f.Name, "why", d.Explain(err))
	}
	d.Setup.Rules = r
	return nil
}

// count adds one holder of a role, or takes one away.
func (s *Setup) count(id string, add bool) {
	s.roles, s.rolesOf = s.Roles(len(s.SignUp().Players())), s.Ruleset()
	if at := slices.Index(s.roles, id); add && s.rolesOf.Role(id) != nil {
		s.roles = append(s.roles, id)
	} else if at >= 0 {
		s.roles = slices.Delete(s.roles, at, at+1)
	}
}

// SetupFault says why the game cannot start as it stands, or is empty.
func (d *Desk) SetupFault(list roster.SignUp) string {
	seats := list.Players()
	players, roles := len(seats), len(d.Setup.Roles(len(seats)))
	blank := slices.IndexFunc(seats, func(e roster.Entry) bool { return e.Cause == roster.Blank })
	repeat := slices.IndexFunc(seats, func(e roster.Entry) bool { return e.Cause == roster.Repeated })
	switch {
	case players < 2:
		return d.T(textFewPlayers)
	case players > play.MaxSeats:
		return d.T(textManyPlayers, "n", itoa(players), "most", itoa(play.MaxSeats))
	case blank >= 0:
		return d.T(textBlankNick, "n", itoa(blank+1))
	case repeat >= 0:
		nick := seats[repeat].Nick
		return d.T(textRepeatedNick, "nick", nick, "first", itoa(seats.Seat(nick)), "second", itoa(repeat+1))
	case players != roles:
		return d.T(textRolesDiffer, "players", itoa(players), "roles", itoa(roles))
	}
	return ""
}

func (d *Desk) create(form map[string]string) error {
	list := d.Setup.SignUp().Players()
	if fault := d.SetupFault(list); fault != "" {
		return wordedError(fault)
	}
	table := game.Setup{Seed: d.newSeed(), Nicks: list.Nicks(), Roles: d.Setup.Roles(len(list)), Deal: true}
	if d.Setup.Editing {
		return d.reseat(table)
	}
	day, err := play.ParseDay(form["day"])
	if _, goodTime := rules.Minutes(form["time"]); err != nil || !goodTime {
		return d.problem(textBadDeadline)
	}
	title := strings.TrimSpace(form["title"])
	if title == "" {
		title = d.Setup.Ruleset().Name.In(d.Lang)
	}
	g, err := game.New(d.Setup.Ruleset(), title, table)
	if err != nil {
		return err
	}
	if err := g.SetDay(1, day); err != nil {
		return err
	}
	if err := setSetting(g, rules.SettingDeadline, form["time"]); err != nil {
		return err
	}
	g.SetGMs(splitNicks(form["gms"]))
	d.Setup = Setup{}
	d.keepSignUp()
	d.begin(g)
	d.warnIfPassed(1)
	return nil
}

// begin puts a new game on the desk. Its posts stay in today's language whatever the screen's.
func (d *Desk) begin(g *game.Game) {
	g.SetValue(0, keyPostLang, string(d.Lang))
	d.open(g)
	d.save()
}

// newSeed returns 128 random bits.
func (d *Desk) newSeed() string { return hex.EncodeToString(d.Host.Random(16)) }

// Tomorrow is the usual day of the first deadline.
func (d *Desk) Tomorrow() play.Day { return play.TimeOf(d.Host.Now(), play.Exact).Day + 1 }

func splitNicks(text string) []string {
	nicks := strings.FieldsFunc(text, func(r rune) bool { return r == ',' || r == '\n' })
	for i, nick := range nicks {
		nicks[i] = strings.TrimPrefix(strings.TrimSpace(nick), "@")
	}
	return nicks
}
