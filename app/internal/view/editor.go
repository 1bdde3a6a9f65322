package view

import (
	"slices"

	. "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"metro2019/app/internal/desk"
	"metro2019/app/internal/editor"
	"metro2019/app/internal/host"
	"metro2019/engine/game"
	"metro2019/engine/lang"
	"metro2019/engine/play"
	"metro2019/engine/post"
	"metro2019/engine/rules"
	"metro2019/engine/whatif"
)

// whatIfButton stands beside the trace of d.Turn.
func whatIfButton(d *desk.Desk) Node {
	return button("secondary small", d.T(textWhatIf), click("editor.what-if"))
}

// ruleLink leads from a line of the trace to its rule.
func ruleLink(d *desk.Desk, table, id string, origin rules.Origin) Node {
	mark := originBadge(d, origin)
	if mark == nil {
		mark = badge("", d.T(textRuleLink))
	}
	return If(id != "", button("link rule-link", "", Title(d.T(textRuleOpen)), click("editor.rule", table, id), mark))
}

// whyButton ends a line of the outcome or trace of d.Turn, and holds the answer once asked.
func whyButton(d *desk.Desk, ref play.Ref) Node {
	if ref == 0 {
		return nil
	}
	why := d.Why(ref)
	ask := button("link why-link", d.T(textWhy), click("editor.why", itoa(ref)), If(why != nil, Aria("expanded", "true")))
	if why == nil {
		return ask
	}
	return Group{ask, note("why", Ol(Map(why.Chain, listItem)),
		If(why.Needed == nil, P(Class("muted"), Text(d.T(textWhyNoneNeeded)))),
		If(why.Needed != nil, Group{P(B(Text(d.T(textWhyNeeded)))), Ul(Map(why.Needed, listItem))}))}
}

func listItem(text string) Node { return Li(Text(text)) }

// manualQuestion asks what a manual ability comes to in the open turn.
func manualQuestion(d *desk.Desk, q *play.Question) Node {
	r, s := d.Game.Rules(d.Turn), d.State(d.Turn)
	ability, subject := r.Order(q.Order.Word), q.User
	if ability.Aims() > 0 {
		subject = q.Order.Args[slices.IndexFunc(ability.Values, func(v rules.Value) bool { return v.Kind == rules.ValueAim })].Seat
	}
	answer := func(outcome string, label lang.Text, control Node) Node {
		return Form(ID("manual-"+outcome), Class("add"), host.On(host.Submit, "editor.answer", itoa(q.User), q.Order.Word, outcome), control,
			Button(Type("submit"), Class("secondary"), Text(d.T(label, "user", s.Nick(q.User), "nick", s.Nick(subject)))))
	}
	choice := func(label lang.Text, table string) Node {
		return field(d.T(label), Select(Name("text"), groupedOptions(editor.Options(r, table, d.Lang), []string{ability.ID})))
	}
	return secretCard(d, d.T(textManualTitle), ID("manual"),
		P(B(Text(s.Nick(q.User))), Text(" — "+post.New(d.Lang, r, s).Order(q.Order))),
		If(d.T(ability.Text) != "", P(Class("hint as-typed"), Text(d.T(ability.Text)))),
		Div(Class("ruled"),
			row(answer(play.OutcomeNothing, textManualNothing, nil), answer(play.OutcomeBlock, textManualBlock, nil)),
			answer(play.OutcomeTell, textManualTell, field(d.T(textManualText), Textarea(Name("text"), Rows("2")))),
			If(r.Sources != nil, answer(play.OutcomeAttack, textManualAttack, choice(textManualSource, editor.Sources))),
			answer(play.OutcomeRole, textManualRole, choice(textManualNewRole, editor.Roles)),
		))
}

// dependencies says before sealing what the outcome of the open turn rests on.
func dependencies(d *desk.Desk) Node {
	p, err := d.Game.Play(d.Turn)
	if err != nil || p.Question != nil {
		return nil
	}
	found, known := d.Dependencies(p)
	group := func(title lang.Text, kinds ...whatif.DependencyKind) Node {
		own := slices.DeleteFunc(slices.Clone(found), func(dep whatif.Dependency) bool { return !slices.Contains(kinds, dep.Kind) })
		summary := Group{Text(d.T(title) + " "), badge("warn", itoa(len(own)))}
		return If(len(own) > 0, fold(d, "depends-"+string(kinds[0]), false, summary, func() Node {
			return Map(own, func(dep whatif.Dependency) Node {
				return Div(Class("supposition"), P(B(Text(supposition(d, p, &dep)))), difference(d, p, p, dep.Otherwise, dep.Difference))
			})
		}))
	}
	return secretCard(d, d.T(textDepends), ID("dependencies"),
		If(!known, hint(d.T(textDependsBusy))),
		If(known && found == nil, hint(d.T(textDependsOnNothing))),
		group(textDependsSettings, whatif.OtherSetting),
		group(textDependsTimes, whatif.SentFirst, whatif.SentLast, whatif.SentLate),
		group(textDependsRules, whatif.NoOrder, whatif.NoPassive, whatif.NoDefence),
	)
}

func supposition(d *desk.Desk, p *game.Played, dep *whatif.Dependency) string {
	sent := func(text lang.Text) string {
		return d.T(text, "nick", d.State(p.Turn).Nick(p.Input.Messages[dep.Message].From))
	}
	without := func(table string) string {
		return d.T(textIfNoRule, "name", editor.Place{Table: table, ID: dep.ID}.Name(p.Rules, d.Lang))
	}
	switch dep.Kind {
	case whatif.SentFirst:
		return sent(textIfFirst)
	case whatif.SentLast:
		return sent(textIfLast)
	case whatif.SentLate:
		return sent(textIfLate)
	case whatif.NoOrder:
		return without(editor.Orders)
	case whatif.NoPassive:
		return without(editor.Passives)
	case whatif.NoDefence:
		return without(editor.Defences)
	default:
		w := post.New(d.Lang, p.Rules, nil)
		return d.T(textIfSetting, "name", w.Setting(dep.ID), "value", w.SettingValue(dep.ID, dep.Value))
	}
}

// difference lists what would no longer happen, and what would happen instead.
func difference(d *desk.Desk, was, now *game.Played, result *play.Result, diff whatif.Difference) Node {
	gone, added := d.EventLines(was, was.Result, diff.Gone), d.EventLines(now, result, diff.New)
	list := func(class string, title lang.Text, lines, other []string) Node {
		lines = slices.DeleteFunc(slices.Clone(lines), func(line string) bool { return slices.Contains(other, line) })
		return If(len(lines) > 0, note(class, P(Class("hint"), Text(d.T(title))), Ul(Map(lines, listItem))))
	}
	return Div(Class("stack tight"), list("bad gone", textDiffGone, gone, added), list("good new", textDiffNew, added, gone))
}
