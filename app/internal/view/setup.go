package view

import (
	. "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"metro2019/app/internal/desk"
	"metro2019/app/internal/desk/roster"
	"metro2019/app/internal/host"
	"metro2019/engine/play"
	"metro2019/engine/rules"
)

func setupScreen(d *desk.Desk) Node {
	list, title := d.Setup.SignUp(), textNewTitle
	if d.Setup.Editing {
		title = textEditRoster
	}
	fault := d.SetupFault(list)
	players, doubts := len(list.Players()), len(list.Doubtful())
	// The list stands outside the form, so that Enter in a nick does not deal the roles.
	return Div(Class("stack narrow"),
		H1(Text(d.T(title))),
		signUpCard(d, list),
		Form(Class("stack"), host.On(host.Submit, "setup.create"),
			rosterCard(d, players, fault == ""),
			Iff(!d.Setup.Editing, func() Node { return basicsCard(d) }),
			If(fault != "" && len(list) > 0, note("bad", ID("setup-fault"), Text(fault))),
			If(fault == "" && doubts > 0, note("warn", ID("setup-doubts"), Text(d.T(textStillDoubtful, "n", itoa(doubts))))),
			Div(Class("row spread"), hint(d.T(textDealHint)), Button(Type("submit"), ID("deal-roles"), Text(d.T(textDealRoles)))),
		),
	)
}

func rosterCard(d *desk.Desk, players int, whole bool) Node {
	r, roles := d.Setup.Ruleset(), d.Setup.Roles(players)
	return card(d.T(textSetupRoles), ID("roster"), Div(Class("stack tight"),
		Iff(!d.Setup.Editing, func() Node { return rulesetChoice(d) }),
		If(players > 0, Group{
			P(Class("row"), Map(r.Teams, func(team rules.Team) Node {
				n := 0
				for _, id := range roles {
					if r.Role(id).Team == team.ID {
						n++
					}
				}
				return If(n > 0, badge("", team.Name.In(d.Lang)+": "+itoa(n)))
			})),
			fold(d, "counts", false, Text(d.T(textChooseRoles, "n", itoa(len(roles)), "all", itoa(players))), func() Node { return roleCounters(d, roles) }),
		}),
		Iff(whole, func() Node { return rosterWarnings(d, roster.Warnings(d.Lang, r, roles)) }),
	))
}

func rulesetChoice(d *desk.Desk) Node {
	chosen := d.Setup.Ruleset()
	listed := false
	var chips Group
	for _, set := range d.Rulesets() {
		pressed := !listed && set.Rules == chosen
		listed = listed || pressed
		chips = append(chips, chip(set.Name, pressed, click("setup.rules", set.Key)))
	}
	return row(chips, If(!listed, chip(chosen.Name.In(d.Lang), true)), filePicker(d.T(textSetupRulesFile), "setup.rules-file"))
}

func roleCounters(d *desk.Desk, roles []string) Node {
	r := d.Setup.Ruleset()
	return Group{
		Map(r.Teams, func(team rules.Team) Node {
			return Group{H3(Class("hint capital"), Text(team.Name.In(d.Lang))), Div(Class("counters"), Map(r.Roles, func(role rules.Role) Node {
				return Iff(role.Team == team.ID, func() Node { return roleCounter(d, &role, holders(roles, role.ID), len(roles)) })
			}))}
		}),
		If(d.Setup.OwnRoles(), button("secondary small", d.T(textUsualRoles), click("setup.usual"))),
	}
}

func roleCounter(d *desk.Desk, role *rules.Role, n, all int) Node {
	name := role.Name.In(d.Lang)
	return Div(classes("counter", when(n == 0, "none")),
		Span(Class("grow"), Text(name)),
		iconButton("i-minus", d.T(textFewer, "role", name), click("setup.remove", role.ID), If(n == 0, Disabled())),
		B(Text(itoa(n))),
		iconButton("i-plus", d.T(textMore, "role", name), click("setup.add", role.ID), If(n > 0 && role.Unique || all >= play.MaxSeats, Disabled())),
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

func rosterWarnings(d *desk.Desk, warnings []string) Node {
	return If(len(warnings) > 0, note("warn", P(Text(d.T(textRosterWarnings))), Ul(Map(warnings, func(w string) Node { return Li(Text(w)) }))))
}

func basicsCard(d *desk.Desk) Node {
	r := d.Setup.Ruleset()
	return card(d.T(textSetupBasics), ID("basics"), Div(Class("fields two"),
		field(d.T(textGameName), Input(ID("title"), Name("title"), Placeholder(r.Name.In(d.Lang)))),
		field(d.T(textGMs), Input(ID("gms"), Name("gms"))),
		field(d.T(textFirstDay), Input(ID("day"), Name("day"), Type("date"), Value(d.Tomorrow().String()))),
		field(d.T(textDeadlineTime), Input(ID("time"), Name("time"), Type("time"), Value(r.Default(rules.SettingDeadline)))),
	))
}
