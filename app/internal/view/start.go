package view

import (
	"strings"

	. "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"metro2019/app/internal/desk"
	"metro2019/app/internal/desk/roster"
	"metro2019/app/internal/host"
	"metro2019/engine/play"
	"metro2019/engine/rules"
)

// startStage is the checklist before turn 1. Its texts follow the deal and the
// settings, so they can be copied only once the GM has confirmed those.
func startStage(d *desk.Desk) Node {
	return Group{
		If(d.Game.ShortSeed(), note("bad i-warn", Text(d.T(textSeedShort)))),
		Iff(d.Agreed(), func() Node { return Group{outedNote(d, 0), progressCard(d)} }),
		Iff(d.CanRedeal(), func() Node { return Div(Class("columns"), agreeCard(d), dealCard(d)) }),
		Iff(d.Agreed(), func() Node {
			return Div(Class("columns"), stack(publicLetters(d)), stack(confirmations(d), secretLetters(d)))
		}),
	}
}

func agreeCard(d *desk.Desk) Node {
	body := func() Node {
		return stack(
			Div(Class("fields"),
				field(d.T(textFirstDay), Input(Type("date"), Value(dateValue(d.Game.Day(1))), host.On(host.Change, "settings.first-day"))),
				ruleSettings(d, false),
			),
			phraseField(d, desk.PhraseIntro, textIntro, ""),
			reconstructed(d),
		)
	}
	if d.Agreed() {
		return card(d.T(textAgreeTitle), fold(d, "agreed", false, Text(d.T(textAgreed)), body))
	}
	return card(d.T(textAgreeTitle), stack(hint(d.T(textAgreeLead)), body(), row(button("i-check", d.T(textAgree), click("setup.agree")))))
}

func dateValue(day play.Day) string {
	if day == 0 {
		return ""
	}
	return day.String()
}

// reconstructed shows the cards that the author never wrote, as the rules post gives them.
func reconstructed(d *desk.Desk) Node {
	doc := desk.Memo(d, "rules-post", d.Writer(1).RulesPost)
	if len(doc) == 0 {
		return nil
	}
	return note("warn",
		P(originBadge(d, rules.Reconstructed), Text(" "+d.T(textReconstructedLead))),
		fold(d, "reconstructed", false, Text(d.T(textReadCards)), func() Node { return preview(doc) }),
		button("link", d.T(textEditCards), click("go", string(desk.ScreenRules))),
	)
}

func dealCard(d *desk.Desk) Node {
	table, r := d.Game.Setup(), d.Game.Rules(1)
	how := textDealtByHand
	if table.Deal {
		how = textDealtBySeed
	}
	warnings := desk.Memo(d, "roster-warnings", func() []string { return roster.Warnings(d.Lang, r, table.Roles) })
	return secretCard(d, d.T(textDeal), ID("deal"), Div(Class("stack tight"),
		P(Text(d.T(how, "players", pluralPlayers.Count(d.Lang, float64(len(table.Nicks)))))),
		If(!d.Agreed(), rosterWarnings(d, warnings)),
		row(
			button("secondary small i-undo", d.T(textRedeal), click("setup.redeal")),
			button("secondary small i-table", d.T(textEditRoster), click("setup.edit")),
		),
		Iff(!d.Agreed(), func() Node { return dealtList(d, table.Nicks, table.Roles) }),
		fold(d, "assign", false, Text(d.T(textAssign)), func() Node { return assignFields(d, table.Nicks, table.Roles) }),
	))
}

func dealtList(d *desk.Desk, nicks, roles []string) Node {
	var items Group
	for i, nick := range nicks {
		items = append(items, Li(Text(nick), Span(Class("muted"), Text(" — "+d.Game.Rules(1).Role(roles[i]).Name.In(d.Lang)))))
	}
	return Ol(Class("nicks"), items)
}

func assignFields(d *desk.Desk, nicks, roles []string) Node {
	var dealt []rules.Role
	for _, role := range d.Game.Rules(1).Roles {
		if holders(roles, role.ID) > 0 {
			dealt = append(dealt, role)
		}
	}
	var fields Group
	for i, nick := range nicks {
		fields = append(fields, field(itoa(i+1)+". "+nick, Select(host.On(host.Change, "setup.assign", itoa(i+1)),
			Map(dealt, func(role rules.Role) Node { return option(role.ID, role.Name.In(d.Lang), role.ID == roles[i]) }))))
	}
	return Group{hint(d.T(textAssignHint)), Div(Class("fields"), fields)}
}

func confirmations(d *desk.Desk) Node {
	state := d.Game.Opening(1)
	var silent []string
	for seat := range state.Seats().All() {
		if !d.Ticked(d.Confirmation(seat)) {
			silent = append(silent, state.Nick(seat))
		}
	}
	all := len(state.Players)
	words := d.T(textConfirmedCount, "n", itoa(all-len(silent)), "all", itoa(all))
	if len(silent) > 0 && len(silent) < all {
		words += " " + d.T(textAwaited, "nicks", strings.Join(silent, ", "))
	}
	return note(when(len(silent) == 0, "good"), ID("confirmations"), Text(words))
}

// sampleBanner lets a newcomer go through an evening with nothing of his own to paste.
func sampleBanner(d *desk.Desk) Node {
	if d.Sealed(d.Turn) || d.SampleMoves() == "" || len(d.Game.Input(d.Turn).Messages) > 0 {
		return nil
	}
	return note("warn row spread", Span(Text(d.T(textSampleBanner))), button("i-play", d.T(textSampleFill), click("turn.fill")))
}

// unsentBanner leads back to a checklist that was left half done.
func unsentBanner(d *desk.Desk) Node {
	previous := d.Turn - 1
	if d.Sealed(d.Turn) || d.IsSample() || d.Unsent(previous) == 0 {
		return nil
	}
	return note("warn row spread",
		Span(Text(d.T(textUnsent, "turn", turnName(d, previous), "n", itoa(d.Unsent(previous))))),
		button("secondary small", d.T(textToChecklist), click("turn.show", itoa(previous), string(desk.StageResults))))
}
