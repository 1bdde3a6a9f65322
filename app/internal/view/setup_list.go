package view

import (
	. "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"metro2019/app/internal/desk"
	"metro2019/app/internal/desk/roster"
	"metro2019/app/internal/host"
)

const (
	// fewLines is how many lines that are hardly players are shown without being asked for.
	fewLines = 3
	// mostRows bounds each part of the list, against a paste of a whole book.
	mostRows = 400
	// longestSource is how many letters of a line are shown.
	longestSource = 100
)

func signUpCard(d *desk.Desk, list roster.SignUp) Node {
	players := list.Players()
	return card(d.T(textSetupPlayers), ID("sign-up"), host.On(host.Pick, "setup.list-file"), Div(Class("stack tight"),
		signUpBox(d),
		If(len(players) == 0 && len(list) > len(list.With(roster.Removed)), note("warn", Text(d.T(textNoList)))),
		If(len(players) > 0, Group{
			H3(Text(pluralPlayers.Count(d.Lang, float64(len(players))))),
			doubtsNote(d, list.Doubtful()),
			playerRows(d, players),
		}),
		Form(Class("row new-nick"), host.On(host.Submit, "setup.new-nick"),
			nickInput(ID(desk.NewNickField), Name(desk.NewNickField), Aria("label", d.T(textNewNick)), Placeholder(d.T(textNewNick))),
			Button(Type("submit"), Class("secondary small i-plus"), Text(d.T(textAddNick))),
		),
		If(len(players) < len(list), leftOut(d, list)),
	))
}

func signUpBox(d *desk.Desk) Node {
	s := &d.Setup
	label, rows := textSignUp, "6"
	switch {
	case len(s.Draft.Posts) > 0:
		label, rows = textSignUpNext, "2"
	case s.Editing:
		label, rows = textSignUpNewer, "2"
	}
	return Group{
		field(d.T(label), Textarea(ID("list"), Rows(rows), If(label == textSignUp, Placeholder(d.T(textSignUpExample))), Attr("spellcheck", "false"),
			host.On(host.Input, "setup.list"), If(s.List == "", host.On(host.Paste, "setup.paste")), Text(s.List))),
		row(
			filePicker(d.T(textSignUpFile), "setup.list-file"),
			If(s.List != "" || !s.Draft.Empty(), button("quiet small", d.T(textClearList), click("setup.clear"))),
			If(s.Cleared(), button("quiet small i-undo", d.T(textUnclearList), click("setup.unclear"))),
			If(len(s.Draft.Posts) > 0, Span(Class("hint"), Text(d.T(textPostsRead, "n", itoa(len(s.Draft.Posts)))))),
		),
	}
}

func doubtsNote(d *desk.Desk, doubtful roster.SignUp) Node {
	return If(len(doubtful) > 0, note("warn row spread",
		Span(Text(d.T(textDoubtful, "n", itoa(len(doubtful))))),
		button("secondary small", d.T(textAllRight), click("setup.seat", entryIDs(doubtful)...)),
	))
}

func playerRows(d *desk.Desk, players roster.SignUp) Node {
	var rows Group
	for i, e := range players[:min(len(players), mostRows)] {
		rows = append(rows, playerRow(d, i+1, e))
	}
	return Ol(Class("plain sign-up"), rows)
}

func playerRow(d *desk.Desk, seat int, e roster.Entry) Node {
	doubtful, why := e.Cause != roster.Certain, "why-"+e.ID
	return Li(ID("entry-"+e.ID), If(doubtful, Class("doubtful")),
		Div(Class("seat"),
			Span(Class("muted"), Text(itoa(seat))),
			nickInput(ID(desk.NickField(e.ID)), Value(e.Nick), Aria("label", d.T(textNickOf, "n", itoa(seat))),
				If(doubtful, Aria("describedby", why)), host.On(host.Input, "setup.nick", e.ID)),
			iconButton("i-close", d.T(textRemoveNick, "nick", e.Nick), click("setup.unseat", e.ID)),
		),
		Iff(doubtful, func() Node { return nickDoubt(d, e, ID(why)) }),
	)
}

func nickDoubt(d *desk.Desk, e roster.Entry, id Node) Node {
	mustChange := e.Cause == roster.Repeated || e.Cause == roster.Blank
	return Div(Class("why"),
		Div(id, P(Class("i-warn"), Text(d.T(textOfCause[e.Cause]))), If(e.From != roster.Source{}, hint(entrySource(d, e)))),
		If(!mustChange, row(
			button("secondary small", d.T(textNickRight), click("setup.seat", e.ID)),
			If(e.Other != "", button("secondary small", d.T(textOtherNick, "nick", excerpt(e.Other)), Value(e.Other), click("setup.nick", e.ID))),
		)),
	)
}

func nickInput(more ...Node) Node {
	return Input(Type("text"), AutoComplete("off"), Attr("autocapitalize", "off"), Attr("spellcheck", "false"), Group(more))
}

// leftOut shows every line that gives no player, by cause. Those that may well be players are open.
func leftOut(d *desk.Desk, list roster.SignUp) Node {
	var groups Group
	for cause := roster.Removed; cause <= roster.OtherText; cause++ {
		entries := list.With(cause)
		if len(entries) == 0 {
			continue
		}
		likely := cause < roster.FreePlace
		summary := Text(d.T(textOfCause[cause]) + ": " + itoa(len(entries)))
		groups = append(groups, fold(d, "left-out-"+itoa(int(cause)), likely || len(entries) <= fewLines, summary, func() Node {
			shown := entries[:min(len(entries), mostRows)]
			return Group{
				Ul(Class("plain ruled"), Map(shown, func(e roster.Entry) Node { return leftOutRow(d, e, likely) })),
				If(len(shown) < len(entries), hint(d.T(textMoreLines, "n", itoa(len(entries)-len(shown))))),
				If(likely && len(shown) > 1, button("secondary small", d.T(textSeatAll), click("setup.seat", entryIDs(shown)...))),
			}
		}))
	}
	return Div(ID("left-out"), Class("left-out"), H3(Text(d.T(textLeftOut))), groups)
}

func leftOutRow(d *desk.Desk, e roster.Entry, likely bool) Node {
	nick := excerpt(e.Nick)
	return Li(
		Div(Class("grow"), If(likely, B(Text(nick))), If(e.From != roster.Source{}, hint(entrySource(d, e)))),
		button("secondary small", d.T(textSeatNick), Aria("label", d.T(textSeatNick)+": "+nick), click("setup.seat", e.ID)),
	)
}

func entrySource(d *desk.Desk, e roster.Entry) string {
	where := textFromPostLine
	switch {
	case e.From.Author == "":
		where = textFromLine
	case e.From.Line == 0:
		where = textFromPost
	}
	return d.T(where, "n", itoa(e.From.Line), "author", e.From.Author, "text", excerpt(e.From.Text))
}

func excerpt(text string) string {
	if letters := []rune(text); len(letters) > longestSource {
		return string(letters[:longestSource]) + "…"
	}
	return text
}

func entryIDs(entries roster.SignUp) []string {
	ids := make([]string, len(entries))
	for i, e := range entries {
		ids[i] = e.ID
	}
	return ids
}
