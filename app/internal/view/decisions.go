package view

import (
	"slices"

	. "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"metro2019/app/internal/desk"
	"metro2019/app/internal/host"
	"metro2019/engine/lang"
	"metro2019/engine/play"
	"metro2019/engine/post"
)

// decisionsPanel stands beside the trace.
func decisionsPanel(d *desk.Desk) Node { return decisionsCard(d, d.Turn, play.Nobody) }

// decisionsCard lists the GM's decisions in a turn, or those about one seat, and takes new ones.
func decisionsCard(d *desk.Desk, turn int, seat play.Seat) Node {
	open, title := !d.Sealed(turn) && d.Game.End() == nil, d.T(textDecisions)
	made := slices.DeleteFunc(slices.Clone(d.Decisions(turn)), func(m desk.Decision) bool { return seat != play.Nobody && m.Directive.Seat != seat })
	if !open && len(made) == 0 {
		return nil
	}
	if d.Screen == desk.ScreenTable {
		title = d.T(textDecisionsOf, "turn", itoa(turn))
	}
	redrawn := slices.ContainsFunc(made, func(m desk.Decision) bool { return m.Directive.Kind == play.Redraw })
	return Group{
		secretCard(d, title, ID("decisions"), Div(Class("stack tight"),
			If(len(made) == 0 && seat == play.Nobody, hint(d.T(textDecisionsNone))),
			If(len(made) > 0, Ul(Class("plain ruled"), Map(made, func(m desk.Decision) Node {
				return Li(Class("decision"),
					Div(Class("grow"), Text(m.Words+" "), If(m.Idle, badge("warn", d.T(textDecisionIdle))), If(m.Text != "", hint(m.Text))),
					If(open, iconButton("i-close", d.T(textDecisionWithdraw), click("table.withdraw", m.ID))))
			}))),
			Iff(open, func() Node { return decisionForm(d) }),
			If(open && seat == play.Nobody, row(button("link hint", d.T(textDecisionSettings), click("go", string(desk.ScreenSettings))))),
		)),
		Map(d.Briefings(turn), func(b desk.Briefing) Node {
			return If(seat == play.Nobody || seat == b.Seat || redrawn && !b.Substitute, briefingCard(d, &b))
		}),
	}
}

func decisionForm(d *desk.Desk) Node {
	f := d.DecisionForm()
	return Form(Class("decision-form"), host.On(host.Submit, "table.decide"),
		Div(host.On(host.Change, "table.pick"),
			decisionField(d, f.Fields[0]),
			If(f.Hint != "", Group{
				hint(f.Hint),
				Map(f.Fields[1:], func(asked desk.Field) Node { return decisionField(d, asked) }),
				decisionField(d, desk.Field{Name: desk.FieldReason, Label: d.T(textDecisionReason), Value: f.Reason}),
				If(len(f.Warnings) > 0, note("bad", ID("decision-warning"), Role("alert"), paragraphs(f.Warnings),
					checkbox(d.T(textDecisionHeed), f.Heeded, Name(desk.FieldHeeded)))),
			}),
		),
		If(f.Hint != "", row(
			Button(ID("decide"), Type("submit"), Class("small"), Text(d.T(textDecisionApply))),
			button("quiet small", d.T(textMovesCancel), click("table.cancel")),
		)),
	)
}

func paragraphs(texts []string) Node {
	return Map(texts, func(text string) Node { return P(Text(text)) })
}

func decisionField(d *desk.Desk, f desk.Field) Node {
	own := Group{ID("decision-" + f.Name), Name(f.Name)}
	switch {
	case f.Options != nil:
		return field(f.Label, Select(own, option("", d.T(textPickNone), f.Value == ""), groupedOptions(f.Options, []string{f.Value})))
	case f.Name == desk.FieldText:
		return field(f.Label, Textarea(own, Rows("3"), Text(f.Value)))
	case f.Name == desk.FieldNumber:
		own = append(own, Type("number"), Min("0"), Max(itoa(desk.MaxNumber)), Required())
	}
	return field(f.Label, Input(own, Value(f.Value), AutoComplete("off")))
}

func briefingCard(d *desk.Desk, b *desk.Briefing) Node {
	title := textBriefRole
	if b.Substitute {
		title = textBriefCatchUp
	}
	return secretCard(d, d.T(title, "nick", b.Reader), ID("briefing-"+itoa(b.Seat)), Div(Class("stack tight briefing"),
		If(len(b.Warnings) > 0, note("warn", paragraphs(b.Warnings))),
		hint(d.T(textBriefNow)+when(b.Allies != 0, " "+d.T(textBriefChat, "nicks", d.Nicks(d.Game.Turn(), b.Allies)))),
		sendRow(d, b.Copy, b.Doc),
		fold(d, "briefing-text-"+itoa(b.Seat), false, Text(d.T(textBriefText)), func() Node { return preview(b.Doc) }, Class("aside-fold")),
	))
}

// overrideButtons ends a line of the open turn's trace. Until its tools are
// opened, a line offers only to spare a player whom the rules have removed.
func overrideButtons(d *desk.Desk, l post.Line, log play.Log) Node {
	refs, open := []play.Ref{l.Ref}, l.Ref == d.Review.Line
	if open {
		refs = slices.Clone(l.Refs)
		for ref := l.Ref; ref != 0; ref = log.At(ref).Cause {
			refs = append(refs, ref)
		}
		if e := log.At(l.Ref); e.Kind == play.Stocked {
			refs = append(refs, e.Because) // the draw of its sector
		}
		slices.Sort(refs)
	}
	var buttons Group
	w := d.Writer(d.Turn)
	for _, ref := range slices.Compact(refs) {
		e := log.At(ref)
		add := func(label lang.Text, what, action, arg string) {
			buttons = append(buttons, button("link", d.T(label, "what", what), click(action, arg)))
		}
		switch kind := desk.Overruling(e); {
		case e.Kind == play.Left && !slices.Contains([]string{play.CauseModkill, play.CauseDropped, play.CauseRemoved}, e.ID):
			add(textDecisionSpare, when(open, ": "+w.Nicks[e.Target-1]), "table.spare", itoa(e.Target))
		case !open:
		case e.Kind == play.Drawn && e.N > 1:
			add(textDecisionPin, desk.DrawWords(w, e), "table.pin", itoa(ref))
		case e.Kind == play.Directed:
			add(textDecisionWithdraw, "", "table.withdraw", d.Decisions(d.Turn)[e.Entry].ID)
		case desk.Overruled(e):
			add(textDecisionRestore, w.Order(*e.Order), "table.withdraw", d.Decisions(d.Turn)[log.At(e.Because).Entry].ID)
		case kind == play.Accept:
			add(textDecisionAccept, w.Order(*e.Order), "table.overrule", itoa(ref))
		case kind == play.Void:
			add(textDecisionVoid, w.Order(*e.Order), "table.overrule", itoa(ref))
		}
	}
	return buttons
}
