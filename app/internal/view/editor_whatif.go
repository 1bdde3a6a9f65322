package view

import (
	"slices"
	"strings"

	. "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"metro2019/app/internal/desk"
	"metro2019/app/internal/host"
	"metro2019/engine/lang"
	"metro2019/engine/play"
	"metro2019/engine/rules"
)

func whatIfScreen(d *desk.Desk) Node {
	t := d.Trial()
	section := func(id string, title lang.Text, body func(*desk.Desk, *desk.Trial) Node) Node {
		return fold(d, "try-"+id, id == "add", Text(d.T(title)), func() Node { return body(d, t) })
	}
	return Group{
		row(button("quiet small i-prev", d.T(textWhatIfBack), click("go", string(desk.ScreenTurn)))),
		H1(Text(d.T(textWhatIfTitle, "n", itoa(max(1, d.Turn))))),
		Iff(t.Err == nil && t.Now.Question != nil, func() Node { return manualQuestion(d, t.Now.Question) }),
		Div(Class("columns"),
			secretCard(d, d.T(textWhatIfResult), ID("trial"), trialResult(d, t)),
			Iff(t.Err == nil, func() Node {
				return secretCard(d, d.T(textWhatIfChange), Div(Class("ruled"),
					section("add", textWhatIfAdd, trialPicker), section("orders", textWhatIfOrders, trialOrders),
					section("draws", textWhatIfDraws, trialDraws), section("settings", textWhatIfSettings, trialSettings)))
			}),
		),
	}
}

func trialResult(d *desk.Desk, t *desk.Trial) Node {
	var tries Group
	for i, try := range t.Tries {
		var words []string
		for _, e := range try.Entries {
			if e.Directive != nil {
				words = append(words, t.Writer.Directive(*e.Directive))
			} else {
				words = append(words, t.State.Nick(e.Message.From)+" — "+t.Writer.Order(e.Message.Orders[0]))
			}
		}
		tries = append(tries, Li(Class("row"), Span(Class("grow as-typed"), Text(strings.Join(words, "\n"))),
			iconButton("i-close", d.T(textWhatIfForget), click("editor.untry", itoa(i)))))
	}
	list := If(tries != nil, Ul(Class("plain ruled"), tries))
	switch {
	case t.Err != nil:
		return stack(list, note("bad", Text(d.Explain(t.Err))))
	case tries == nil:
		return hint(d.T(textWhatIfHint))
	case t.Now.Question != nil:
		return stack(list, hint(d.T(textWhatIfWaits)))
	}
	return stack(list,
		If(t.Outcomes.Empty(), note("", Text(d.T(textWhatIfSame)))),
		difference(d, t.Was, t.Now, t.Now.Result, t.Outcomes),
		fold(d, "try-all", t.Outcomes.Empty(), Text(d.T(textWhatIfAll)), func() Node { return difference(d, t.Was, t.Now, t.Now.Result, t.Everything) }),
		row(button("", d.T(textWhatIfAdopt), click("editor.adopt"))),
		If(d.Sealed(d.Turn), hint(d.T(textWhatIfReopens))),
	)
}

// trialOrders lists the copy's orders by sender. An accepted one can be dropped, and a refused one accepted.
func trialOrders(d *desk.Desk, t *desk.Trial) Node {
	var lines Group
	for seat := range t.State.Seats().All() {
		for i := range t.Now.Events {
			e := &t.Now.Events[i]
			if e.Actor != seat || e.Kind != play.Accepted && e.Kind != play.Refused || e.Why == play.WhyVoided {
				continue
			}
			kind, label := play.Void, textWhatIfDrop
			if e.Kind == play.Refused {
				kind, label = play.Accept, textWhatIfAccept
			}
			lines = append(lines, Li(Class("row"),
				Span(Class("grow"), B(Text(t.State.Nick(seat))), Text(" — "+t.Writer.Order(*e.Order)+" "),
					If(e.Kind == play.Refused, badge("bad", d.T(textWhatIfRefused)))),
				button("secondary small", d.T(label), click("editor.try", string(kind), itoa(i+1)))))
		}
	}
	return Group{If(lines == nil, hint(d.T(textWhatIfNone))), Ul(Class("plain ruled"), lines)}
}

func trialDraws(d *desk.Desk, t *desk.Trial) Node {
	var fields Group
	for i := range t.Now.Events {
		e, ref := &t.Now.Events[i], play.Ref(i+1)
		if e.Kind != play.Drawn || e.N < 2 {
			continue
		}
		var options Group
		for n, arg := range t.DrawOptions(ref) {
			options = append(options, option(itoa(n), t.Writer.Value(desk.DrawnKind(e), arg), arg == play.Arg{Seat: e.Target, Word: e.Word}))
		}
		fields = append(fields, field(strings.Join(d.EventLines(t.Now, t.Now.Result, []play.Ref{ref}), ""),
			Select(host.On(host.Change, "editor.try", string(play.Draw), itoa(ref)), options)))
	}
	return Group{If(fields == nil, hint(d.T(textWhatIfNone))), Div(Class("fields"), fields)}
}

func trialSettings(_ *desk.Desk, t *desk.Trial) Node {
	settings := slices.DeleteFunc(slices.Clone(rules.Settings()), func(s rules.Setting) bool {
		// Adopting another source of the reborn once they are in play could give them away.
		return s.Wording || s.ID == rules.SettingRebornFrom && t.State.Rebirth > 0
	})
	return Div(Class("fields"), Map(settings, func(s rules.Setting) Node {
		now, bound := t.State.Setting(t.Now.Rules, s.ID), host.On(host.Change, "editor.try", string(play.Set), s.ID)
		if s.ID == rules.SettingDeadline {
			return field(t.Writer.Setting(s.ID), Input(bound, AutoComplete("off"), Value(now)))
		}
		return field(t.Writer.Setting(s.ID), Select(bound, Map(s.Values, func(v string) Node {
			return option(v, t.Writer.SettingValue(s.ID, v), v == now)
		})))
	}))
}

func trialPicker(d *desk.Desk, t *desk.Trial) Node {
	return Form(ID("try-form"), host.On(host.Change, "editor.try", "pick"), host.On(host.Submit, "editor.try", "order"),
		orderPicker(d, "try", t.Now.Rules, t.State, t.State.InPlay, d.TrialPick()),
		Button(Type("submit"), Class("secondary"), Text(d.T(textWhatIfTry))))
}
