package whatif

import (
	"slices"
	"strings"

	. "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"metro2019/app/internal/host"
	"metro2019/app/internal/panel/options"
	"metro2019/app/internal/panel/traces"
	"metro2019/app/internal/session"
	"metro2019/app/internal/ui"
	"metro2019/engine/lang"
	"metro2019/engine/play"
	"metro2019/engine/rules"
)

func (sc *Screen) View() Node {
	t := sc.Trial()
	section := func(id string, title lang.Text, body func(*Trial) Node) Node {
		return sc.Fold("try-"+id, id == "add", Text(sc.T(title)), func() Node { return body(t) })
	}
	return Group{
		ui.Row(ui.Button("quiet small i-prev", sc.T(textWhatIfBack), ui.ToScreen.Click(ui.ScreenTurn))),
		H1(Text(sc.T(textWhatIfTitle, "n", ui.Itoa(sc.turn())))),
		Iff(t.Err == nil && t.Now.Question != nil, func() Node { return traces.ManualQuestion(sc.Page, t.Now.Question, tryAnswer) }),
		Div(Class("columns"),
			sc.SecretCard(sc.T(textWhatIfResult), ID("trial"), sc.trialResult(t)),
			Iff(t.Err == nil, func() Node {
				return sc.SecretCard(sc.T(textWhatIfChange), Div(Class("ruled"),
					section("add", textWhatIfAdd, sc.trialPicker), section("orders", textWhatIfOrders, sc.trialOrders),
					section("draws", textWhatIfDraws, sc.trialDraws), section("settings", textWhatIfSettings, sc.trialSettings)))
			}),
		),
	}
}

func (sc *Screen) trialResult(t *Trial) Node {
	var tries Group
	for _, try := range t.Tries {
		tries = append(tries, Li(Class("row"), Span(Class("grow as-typed"), sc.Sentence(t.Writer.Rules, sc.tryWords(t, try))),
			ui.IconButton("i-close", sc.T(textWhatIfForget), untry.Click(session.ID(try)))))
	}
	list := If(tries != nil, Ul(Class("plain ruled"), tries))
	switch {
	case t.Err != nil:
		return ui.Stack(list, ui.Note("bad", Text(sc.Explain(t.Err))))
	case tries == nil:
		return ui.Hint(sc.T(textWhatIfHint))
	case t.Now.Question != nil:
		return ui.Stack(list, ui.Hint(sc.T(textWhatIfWaits)))
	}
	return ui.Stack(list,
		If(t.Outcomes.Empty(), ui.Note("", Text(sc.T(textWhatIfSame)))),
		traces.Difference(sc.Page, t.Was, t.Now, t.Now.Result, t.Outcomes),
		sc.Fold("try-all", t.Outcomes.Empty(), Text(sc.T(textWhatIfAll)), func() Node { return traces.Difference(sc.Page, t.Was, t.Now, t.Now.Result, t.Everything) }),
		ui.Row(ui.Button("", sc.T(textWhatIfAdopt), adopt.Click())),
		If(sc.Sealed(sc.Turn), ui.Hint(sc.T(textWhatIfReopens))),
	)
}

func (sc *Screen) tryWords(t *Trial, try Try) string {
	order := func(seat play.Seat, o play.Order) string { return t.State.Nick(seat) + " — " + t.Writer.Order(o) }
	switch {
	case try.Send != nil:
		return order(try.Send.Seat, try.Send.Order)
	case try.Drop != nil:
		return sc.T(textWhatIfWithout, "order", order(try.Drop.Seat, try.Drop.Order))
	case try.Pin != nil:
		return sc.pinWords(t, try.Pin)
	}
	var words []string
	for _, e := range try.Entries {
		if e.Directive != nil {
			words = append(words, t.Writer.Directive(*e.Directive))
		} else {
			words = append(words, order(e.Message.From, e.Message.Orders[0]))
		}
	}
	return strings.Join(words, "\n")
}

func (sc *Screen) pinWords(t *Trial, p *pin) string {
	words := t.Writer.Directive(play.Directive{Kind: play.Draw, ID: p.Draw.Name, Args: []play.Arg{p.Result}})
	if p.Draw.N > 0 {
		words += " " + sc.T(textWhatIfNthDraw, "n", ui.Itoa(p.Draw.N+1))
	}
	if t.Err == nil && t.Now.Question == nil && !p.holdsIn(t.Now) {
		words += " " + sc.T(textWhatIfIdlePin)
	}
	return words
}

// trialOrders lists the copy's orders by sender. An accepted one can be dropped, and a refused one accepted.
func (sc *Screen) trialOrders(t *Trial) Node {
	var lines Group
	for seat := range t.State.Seats().All() {
		for i := range t.Now.Events {
			e := &t.Now.Events[i]
			if e.Actor != seat || reversalOf(e) == "" {
				continue
			}
			label := textWhatIfDrop
			if e.Kind == play.Refused {
				label = textWhatIfAccept
			}
			lines = append(lines, Li(Class("row"),
				Span(Class("grow"), B(Text(t.State.Nick(seat))), sc.Sentence(t.Now.Rules, " — "+t.Writer.Order(*e.Order)+" "),
					If(e.Kind == play.Refused, ui.Badge("bad", sc.T(textWhatIfRefused)))),
				ui.Button("secondary small", sc.T(label), tryReverse.Click(reversal{reversalOf(e), seat, session.ID(e.Order)}))))
		}
	}
	return Group{If(lines == nil, ui.Hint(sc.T(textWhatIfNone))), Ul(Class("plain ruled"), lines)}
}

func (sc *Screen) trialDraws(t *Trial) Node {
	var fields Group
	for i := range t.Now.Events {
		e, ref := &t.Now.Events[i], play.Ref(i+1)
		if e.Kind != play.Drawn || e.N < 2 {
			continue
		}
		choices := ui.ValueOptions(t.Writer, session.DrawnKind(e), session.DrawOptions(t.Now, ref))
		fields = append(fields, Label(sc.Sentence(t.Now.Rules, strings.Join(traces.EventLines(sc.Page, t.Now, t.Now.Result, []play.Ref{ref}), "")),
			sc.PickList(t.Now.Rules, choices, ui.PickCode(play.Arg{Seat: e.Target, Word: e.Word}), tryDraw.On(host.Change, drawArgs{Name: e.ID, N: drawAt(t.Now, ref).N}))))
	}
	return Group{If(fields == nil, ui.Hint(sc.T(textWhatIfNone))), Div(Class("fields"), fields)}
}

func (sc *Screen) trialSettings(t *Trial) Node {
	settings := slices.DeleteFunc(slices.Clone(rules.Settings()), func(s rules.Setting) bool {
		// Adopting another source of the reborn once they are in play could give them away.
		return s.Wording || !options.Applies(t.Now.Rules, t.State, s.ID) || s.ID == rules.SettingRebornFrom && t.State.Rebirth > 0
	})
	return Div(Class("fields"), Map(settings, func(s rules.Setting) Node {
		now, bound := t.State.Setting(t.Now.Rules, s.ID), trySetting.On(host.Change, ui.Named{ID: s.ID})
		if s.ID == rules.SettingDeadline {
			return ui.Field(t.Writer.Setting(s.ID), Input(bound, AutoComplete("off"), Value(now)))
		}
		return ui.Field(t.Writer.Setting(s.ID), Select(bound, Map(s.Values, func(v string) Node {
			return ui.Option(v, t.Writer.SettingValue(s.ID, v), v == now)
		})))
	}))
}

func (sc *Screen) trialPicker(t *Trial) Node {
	return Form(ID("try-form"), pickOrder.On(host.Change), tryOrder.On(host.Submit),
		sc.OrderPicker("try", t.Now.Rules, t.State, t.State.InPlay, sc.supposed().Pick),
		Button(Type("submit"), Class("secondary"), Text(sc.T(textWhatIfTry))))
}
