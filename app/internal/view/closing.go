package view

import (
	. "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"metro2019/app/internal/desk"
	"metro2019/app/internal/host"
	"metro2019/engine/game"
)

func closeStage(d *desk.Desk) Node {
	if d.Sealed(d.Turn) {
		return Div(Class("stack narrow"), reopenCard(d), surprises(d))
	}
	t, err := d.Played(d.Turn)
	switch {
	case err != nil:
		return Group{unresolved(d, err), standButton(d)}
	case t.Result.Question != nil:
		return Group{note("warn", Text(d.T(textAnswerFirst))), question(d, t), standButton(d)}
	}
	return Div(Class("columns"),
		stack(draftPost(d), wordingCard(d)),
		stack(surprises(d), Iff(d.Reopened(), func() Node { return revisionCard(d) }), sealCard(d), dependencies(d)),
	)
}

func sealCard(d *desk.Desk) Node {
	turn, questions := itoa(d.Turn), d.OpenQuestions()
	label := d.T(textSeal, "turn", turn)
	if last := d.Game.Reached(); last > d.Turn {
		label = d.T(textReseal, "turn", turn, "last", itoa(last))
	}
	return card(d.T(textBeforeSealing), ID("seal"), Div(Class("stack tight"),
		If(questions > 0, note("bad",
			P(Text(d.T(textQuestionsLeft, "questions", pluralQuestions.Count(d.Lang, float64(questions))))),
			row(
				button("secondary small", d.T(textSettleQuestions), click("turn.stage", string(desk.StageMoves))),
				button("danger small", d.T(textSealAnyway), click("turn.seal", turn, desk.Anyway)),
			))),
		If(len(d.Game.Input(d.Turn).Messages) == 0, note("warn", Text(d.T(textNoMovesYet)))),
		Iff(!d.Reopened(), func() Node { return movesWarnings(d) }),
		outedNote(d, d.Turn),
		hint(d.T(textSealHint)),
		row(button("i-check", label, click("turn.seal", turn), If(questions > 0, Disabled())), standButton(d)),
	))
}

func standButton(d *desk.Desk) Node {
	return If(d.CanLetStand(), button("secondary", d.T(textLetStand), click("turn.stand")))
}

// outedNote warns where the GM's own words in a public post give a role away.
func outedNote(d *desk.Desk, turn int) Node {
	outed := d.Outed(turn)
	return If(outed != 0, note("bad i-warn", Text(d.T(textOuted, "nicks", d.Nicks(turn, outed)))))
}

func surprises(d *desk.Desk) Node {
	lines := d.Trace(d.Turn).Surprises
	return If(len(lines) > 0, secretCard(d, d.T(textSurprises), ID("surprises"), traceLines(lines, lineWords)))
}

// draftPost has no copy button, and cannot be selected: it may still change.
func draftPost(d *desk.Desk) Node {
	for _, text := range d.Texts(d.Turn) {
		if text.Key == "post" {
			return publicCard(d, d.T(textDraftPost), ID("draft"), Div(Class("draft"), preview(text.Doc)))
		}
	}
	return nil
}

func wordingCard(d *desk.Desk) Node {
	next := dateValue(d.Game.Day(d.Turn + 1))
	isPast := d.HasPassed(d.Turn+1) && !d.IsSample() && !d.Reopened()
	return card("",
		field(d.T(textNextDeadline), Input(ID("next-day"), Type("date"), Value(next), host.On(host.Change, "turn.next-day"))),
		phraseField(d, desk.PhraseFlavour, textFlavour, d.T(textFlavourExample)),
		If(isPast, note("warn", P(Text(d.T(textNextHasPassed))))),
		If(d.OldWording(d.Turn), note("", P(Text(d.T(textOldWording))), button("secondary small", d.T(textReword), click("turn.reword")))),
	)
}

func reopenCard(d *desk.Desk) Node {
	return card(d.T(textFoundMistake),
		P(Text(d.T(textReopenLead))),
		Ul(Li(Text(d.T(textReopenCorrect))), Li(Text(d.T(textReopenStand)))),
		button("secondary i-undo", d.T(textReopen, "turn", itoa(d.Turn)), click("turn.reopen", itoa(d.Turn))),
	)
}

func revisionCard(d *desk.Desk) Node {
	r := d.Revision()
	return secretCard(d, d.T(textRevision, "n", itoa(len(r.Changes))), ID("revision"),
		Iff(r.Stopped != nil, func() Node {
			return note("warn", Text(d.T(textRevisionStops, "turn", itoa(r.StoppedAt), "why", d.Explain(r.Stopped))))
		}),
		If(len(r.Changes) == 0, P(Text(d.T(textNoChanges)))),
		Div(Class("ruled"), Map(r.Changes, func(c game.Change) Node {
			return lesson(d, desk.LessonOf(c), d.T(textWas), d.T(textNow), changeBadge(d, c))
		})),
	)
}

func changeBadge(d *desk.Desk, c game.Change) Node {
	switch {
	case c.Was == nil:
		return badge("warn", d.T(textNewText))
	case c.Now == nil:
		return badge("warn", d.T(textWithdrawn))
	case c.Was.Readers != c.Now.Readers:
		return badge("warn", d.T(textOtherReaders))
	}
	return nil
}

func lesson(d *desk.Desk, l desk.Lesson, was, now string, mark Node) Node {
	return Div(
		row(badge("", turnName(d, l.Turn)), B(Text(l.Title)), If(l.Public, badge("public i-public", d.T(textPublic))), mark),
		Div(Class("diff"),
			Map(l.Told, func(line string) Node { return Del(B(Text(was+" ")), Text(line)) }),
			Map(l.Missed, func(line string) Node { return Ins(B(Text(now+" ")), Text(line)) }),
		),
	)
}

// mistakeCard stays on the open turn until the GM has made amends.
func mistakeCard(d *desk.Desk) Node {
	m := d.Mistake()
	if m == nil || d.Sealed(d.Turn) || d.Reopened() {
		return nil
	}
	var amends Group
	for i, directive := range m.Amends {
		amends = append(amends, Li(Class("row"),
			Span(Class("grow"), Text(d.Writer(d.Turn).Directive(directive))),
			button("secondary small i-plus", d.T(textEnterAmend), click("turn.amend", itoa(i)))))
	}
	return secretCard(d, d.T(textMistake, "turn", itoa(m.Turn)), ID("mistake"), stack(
		fold(d, "lessons", len(m.Lessons) <= 3, Text(d.T(textLessons)), func() Node {
			return Div(Class("ruled"), Map(m.Lessons, func(l desk.Lesson) Node { return lesson(d, l, d.T(textWasTold), d.T(textWasNotTold), nil) }))
		}),
		If(len(amends) > 0, fold(d, "amends", true, Text(d.T(textAmends)), func() Node { return Ul(Class("plain ruled"), amends) })),
		row(button("secondary small i-check", d.T(textAmendsDone), click("turn.amended"))),
	))
}
