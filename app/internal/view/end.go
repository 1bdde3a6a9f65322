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
	"metro2019/engine/post"
)

// winBanner stands above the stages of every turn, for a proposed or declared win.
func winBanner(d *desk.Desk) Node {
	toEnd := click("go", string(desk.ScreenEnd))
	if end := d.Game.End(); end != nil {
		return note("good row spread", ID("win"), B(Class("i-flag"), Text(verdict(d, end.Winners))), button("small", d.T(textToReveal), toEnd))
	}
	sides := d.Proposed()
	return Group{revealedNote(d), If(len(sides) > 0, note("warn row spread", ID("win"),
		Span(B(Class("i-flag"), Text(proposal(d, sides))), Text(" "+d.T(textDecideFirst))),
		row(button("small", d.T(textToEnd), toEnd), button("secondary small", d.T(textPlayOn), click("end.play-on"))),
	))}
}

func revealedNote(d *desk.Desk) Node {
	return If(d.Revealed(), note("bad i-warn", Text(d.T(textAlreadyRevealed))))
}

func proposal(d *desk.Desk, sides []string) string {
	if slices.Contains(sides, play.SideNobody) {
		return d.T(textNobodyLeft)
	}
	return d.T(textWinProposed, "sides", sideNames(d, sides))
}

func verdict(d *desk.Desk, sides []string) string {
	if len(sides) == 0 || slices.Contains(sides, play.SideNobody) {
		return d.T(textOverNoWinner)
	}
	return d.T(textOverWon, "sides", sideNames(d, sides))
}

func sideNames(d *desk.Desk, sides []string) string {
	var names []string
	for _, side := range sides {
		names = append(names, d.Writer(d.Game.Sealed()).Side(side))
	}
	return strings.Join(names, ", ")
}

// endCard is the way to an early stop, among the settings.
func endCard(d *desk.Desk) Node {
	label := textStopEarly
	if d.Game.End() != nil {
		label = textToReveal
	} else if len(d.Game.Proposed()) > 0 {
		label = textToEnd
	}
	return card(d.T(textEnd), row(button("secondary i-flag", d.T(label), click("go", string(desk.ScreenEnd)))))
}

func endScreen(d *desk.Desk) Node {
	end := d.Game.End()
	if end == nil {
		return Div(Class("stack narrow"), H1(Text(d.T(textEnd))), revealedNote(d), declaration(d))
	}
	return Group{
		H1(Class("i-flag"), Text(verdict(d, end.Winners))),
		Div(Class("columns"), stack(lastPostCard(d), revealCard(d)), stack(recordCard(d), withdrawCard(d))),
	}
}

func declaration(d *desk.Desk) Node {
	back := button("secondary", d.T(textBackToGame), click("go", string(desk.ScreenTurn)))
	if why := d.CannotEnd(); why != "" {
		return Group{note("warn", Text(why)), row(back)}
	}
	last, proposed := d.Game.Sealed(), d.Game.Proposed()
	lead, label := d.T(textNoWinYet), textStopGame
	if len(proposed) > 0 {
		lead, label = proposal(d, proposed), textDeclare
		back = button("secondary", d.T(textPlayOn), click("end.play-on"))
	}
	return secretCard(d, d.T(textWhoWins), Form(ID("declare"), Class("stack"), host.On(host.Submit, "end.declare"),
		P(B(Text(lead)), Text(" "+d.T(textTickWinners))),
		Div(Class("ruled"), Map(d.Contenders(), func(c desk.Contender) Node {
			return Div(
				row(checkbox(d.Writer(last).Side(c.ID), slices.Contains(proposed, c.ID), Name("winners"), Value(c.ID)),
					If(c.Met, badge("good i-check", d.T(textConditionMet)))),
				Div(Class("hint"), Text(d.Nicks(last, c.Seats))),
			)
		})),
		If(len(d.Game.Entries(last+1)) > 0, note("warn", Text(d.T(textOpenTurnDropped, "turn", itoa(last+1))))),
		hint(d.T(textDeclareHint, "turn", itoa(last))),
		row(Button(Class("i-flag"), Text(d.T(label))), back),
	))
}

// lastPostCard puts the last turn's post before the reveal, as the thread should have them.
func lastPostCard(d *desk.Desk) Node {
	last := d.Game.Sealed()
	for _, l := range d.Outbox(last).Letters {
		if l.Public && post.TextKind(l.Kind) == post.TextPost {
			return publicCard(d, l.Title, ID("last-post"), Div(Class("stack tight"),
				Div(letterBadges(d, &l), partRows(d, l.Parts)),
				fold(d, "last-post-text", false, Text(d.T(textReadPost)), func() Node { return preview(l.Doc) }, Class("aside-fold")),
				row(button("link", d.T(textLastReports), click("turn.show", itoa(last), string(desk.StageResults)))),
			))
		}
	}
	return nil
}

func revealCard(d *desk.Desk) Node {
	l, err := d.Reveal()
	if err != nil {
		return note("bad", Text(d.Explain(err)))
	}
	authors := textAuthorsHidden
	if d.RevealsAuthors() {
		authors = textAuthorsShown
	}
	return publicCard(d, d.T(textReveal), ID("reveal"), Div(Class("stack tight"),
		hint(d.T(authors)+when(len(l.Parts) > 1, " "+d.T(textRevealSplit))),
		Div(partRows(d, l.Parts)),
		preview(l.Doc),
	))
}

func recordCard(d *desk.Desk) Node {
	r := d.Record()
	if r.Err != nil {
		return note("bad", Text(d.Explain(r.Err)))
	}
	return publicCard(d, d.T(textRecord), ID("record"), Div(Class("stack tight"),
		P(Text(d.T(textRecordLead))),
		hint(d.T(textRecordHolds)),
		turnsNote(d, "bad i-warn", textRecordExposes, r.Exposed),
		turnsNote(d, "warn", textRecordHints, r.Guessable),
		turnsNote(d, "warn", textRecordDrifted, r.Drifted),
		row(
			button("secondary i-down", d.T(textRecordDownload), click("end.download")),
			button("quiet i-eye", d.T(textRecordPreview), click("end.preview")),
		),
	))
}

// turnsNote says something of some turns, if there are any.
func turnsNote(d *desk.Desk, tone string, words lang.Text, turns []int) Node {
	var names []string
	for _, turn := range turns {
		names = append(names, strings.ToLower(turnName(d, turn)))
	}
	return If(len(turns) > 0, note(tone, Text(d.T(words, "turns", strings.Join(names, ", ")))))
}

func withdrawCard(d *desk.Desk) Node {
	return card(d.T(textEndMistaken), Div(Class("stack tight"),
		hint(d.T(textWithdrawLead)),
		If(d.Revealed(), note("warn", Text(d.T(textWithdrawRevealed)))),
		row(button("secondary small i-undo", d.T(textWithdrawEnd), click("end.withdraw"))),
	))
}
