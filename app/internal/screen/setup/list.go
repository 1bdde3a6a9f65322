package setup

import (
	"slices"
	"strings"

	. "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"metro2019/app/internal/host"
	"metro2019/app/internal/roster"
	"metro2019/app/internal/ui"
	"metro2019/engine/intake"
)

const NewNickField = "new-nick"

type clearedList struct {
	text  string
	draft roster.Draft
}

// justCleared reports whether the list has just been cleared, and can be brought back.
func (s *Setup) justCleared() bool { return s.cleared != nil && s.List == "" && s.Draft.Empty() }

var (
	typeList    = ui.Cmd(edits("setup.list", func(sc *Screen, in ui.Input) error { sc.Setup.List = in.Value; return nil }))
	pasteList   = ui.Cmd(edits("setup.paste", func(sc *Screen, in ui.Input) error { return sc.Setup.paste(in) }))
	pickList    = ui.Cmd(edits("setup.list-file", func(sc *Screen, in ui.Input) error { return sc.pickList(in.File) }))
	addPlayer   = ui.Cmd(edits("setup.new-nick", func(sc *Screen, in ui.Input) error { return sc.addPlayer(in.Form[NewNickField]) }))
	clearList   = ui.Cmd(edits("setup.clear", func(sc *Screen, _ ui.Input) error { sc.Setup.clear(); return nil }))
	unclearList = ui.Cmd(edits("setup.unclear", func(sc *Screen, _ ui.Input) error { sc.Setup.unclear(); return nil }))
	typeNick    = edits("setup.nick", func(sc *Screen, a ui.Named) error {
		sc.Setup.Draft.Settle(a.ID, roster.Verdict{Nick: roster.Typed(a.Value)})
		return nil
	})
	// These take the ids of entries, parted by spaces.
	seatEntry   = edits("setup.seat", func(sc *Screen, ids string) error { sc.Setup.settle(strings.Fields(ids), false); return nil })
	unseatEntry = edits("setup.unseat", func(sc *Screen, ids string) error { sc.Setup.settle(strings.Fields(ids), true); return nil })
)

func (s *Setup) clear() {
	if !s.justCleared() {
		s.cleared = &clearedList{s.List, s.Draft}
		s.List, s.Draft = "", roster.Draft{Seated: s.Draft.Seated}
	}
}

func (s *Setup) unclear() {
	if s.justCleared() {
		s.List, s.Draft, s.cleared = s.cleared.text, s.cleared.draft, nil
	}
}

// paste prefers the clipboard's HTML, because its plain text loses a list's numbers and the line through a nick.
func (s *Setup) paste(a ui.Input) error {
	plain := a.Value
	if a.HTML != "" {
		plain = ""
	}
	paste, err := intake.OpenClipboard(plain, a.HTML)
	if err == nil {
		s.take(paste.Posts())
	}
	return err
}

func (sc *Screen) pickList(f *host.File) error {
	if f == nil || f.Err != nil {
		return sc.Unreadable(f)
	}
	posts, err := intake.Posts(f.Data)
	if err != nil {
		return sc.Problem(textListUnread, "name", f.Name, "why", sc.Explain(err))
	}
	sc.Setup.take(posts)
	return nil
}

// take keeps a page's posts, and puts any other text into the box, where it can be edited.
func (s *Setup) take(posts []intake.Post) {
	switch {
	case len(posts) != 1 || posts[0].Author != "":
		s.Draft.AddPage(posts)
	case s.List == "":
		s.List = posts[0].Text
	case !strings.Contains(s.List, posts[0].Text):
		s.List += "\n\n" + posts[0].Text
	}
}

// settle seats entries under the nicks that they show, or leaves them out.
func (s *Setup) settle(ids []string, out bool) {
	for _, e := range s.SignUp() {
		if slices.Contains(ids, e.ID) {
			s.Draft.Settle(e.ID, roster.Verdict{Nick: e.Nick, Out: out})
		}
	}
}

func (sc *Screen) addPlayer(typed string) error {
	nick := roster.Typed(typed)
	if nick == "" {
		return sc.Problem(textNoNick)
	}
	if seat := sc.Setup.SignUp().Seat(nick); seat > 0 {
		return sc.Problem(textNickListed, "nick", nick, "n", ui.Itoa(seat))
	}
	sc.Setup.Draft.Added = append(sc.Setup.Draft.Added, nick)
	sc.Host.Focus(NewNickField)
	return nil
}

const (
	// fewLines is how many lines that are hardly players are shown without being asked for.
	fewLines = 3
	// mostRows bounds each part of the list, against a paste of a whole book.
	mostRows = 400
	// longestSource is how many letters of a line are shown.
	longestSource = 100
)

func (sc *Screen) signUpCard(list roster.SignUp) Node {
	players := list.Players()
	return ui.Card(sc.T(textSetupPlayers), ID("sign-up"), pickList.On(host.Pick), Div(Class("stack tight"),
		sc.signUpBox(),
		If(len(players) == 0 && len(list) > len(list.With(roster.Removed)), ui.Note("warn", Text(sc.T(textNoList)))),
		If(len(players) > 0, Group{
			H3(Text(ui.PluralPlayers.Count(sc.Lang, float64(len(players))))),
			sc.doubtsNote(list.Doubtful()),
			sc.playerRows(players),
		}),
		Form(Class("row new-nick"), addPlayer.On(host.Submit),
			nickInput(ID(NewNickField), Name(NewNickField), Aria("label", sc.T(textNewNick)), Placeholder(sc.T(textNewNick))),
			Button(Type("submit"), Class("secondary small i-plus"), Text(sc.T(textAddNick))),
		),
		If(len(players) < len(list), sc.leftOut(list)),
	))
}

func (sc *Screen) signUpBox() Node {
	s := &sc.Setup
	label, rows := textSignUp, "6"
	switch {
	case len(s.Draft.Posts) > 0:
		label, rows = textSignUpNext, "2"
	case sc.editing():
		label, rows = textSignUpNewer, "2"
	}
	return Group{
		ui.Field(sc.T(label), Textarea(ID("list"), Rows(rows), If(label == textSignUp, Placeholder(sc.T(textSignUpExample))), Attr("spellcheck", "false"),
			typeList.On(host.Input), If(s.List == "", pasteList.On(host.Paste)), Text(s.List))),
		ui.Row(
			ui.FilePicker(sc.T(textSignUpFile), pickList),
			If(s.List != "" || !s.Draft.Empty(), ui.Button("quiet small", sc.T(textClearList), clearList.Click())),
			If(s.justCleared(), ui.Button("quiet small i-undo", sc.T(textUnclearList), unclearList.Click())),
			If(len(s.Draft.Posts) > 0, Span(Class("hint"), Text(sc.T(textPostsRead, "n", ui.Itoa(len(s.Draft.Posts)))))),
		),
	}
}

func (sc *Screen) doubtsNote(doubtful roster.SignUp) Node {
	return If(len(doubtful) > 0, ui.Note("warn row spread",
		Span(Text(sc.T(textDoubtful, "n", ui.Itoa(len(doubtful))))),
		ui.Button("secondary small", sc.T(textAllRight), seatEntry.Click(entryIDs(doubtful))),
	))
}

func (sc *Screen) playerRows(players roster.SignUp) Node {
	var rows Group
	for i, e := range players[:min(len(players), mostRows)] {
		rows = append(rows, sc.playerRow(i+1, e))
	}
	return Ol(Class("plain sign-up"), rows)
}

func (sc *Screen) playerRow(seat int, e roster.Entry) Node {
	doubtful, why := e.Cause != roster.Certain, "why-"+e.ID
	return Li(ID("entry-"+e.ID), If(doubtful, Class("doubtful")),
		Div(Class("seat"),
			Span(Class("muted"), Text(ui.Itoa(seat))),
			nickInput(ID("nick-"+e.ID), Value(e.Nick), Aria("label", sc.T(textNickOf, "n", ui.Itoa(seat))),
				If(doubtful, Aria("describedby", why)), typeNick.On(host.Input, ui.Named{ID: e.ID})),
			ui.IconButton("i-close", sc.T(textRemoveNick, "nick", e.Nick), unseatEntry.Click(e.ID)),
		),
		Iff(doubtful, func() Node { return sc.nickDoubt(e, ID(why)) }),
	)
}

func (sc *Screen) nickDoubt(e roster.Entry, id Node) Node {
	mustChange := e.Cause == roster.Repeated || e.Cause == roster.Blank
	return Div(Class("why"),
		Div(id, P(Class("i-warn"), Text(sc.T(textOfCause[e.Cause]))), If(e.From != roster.Source{}, ui.Hint(sc.entrySource(e)))),
		If(!mustChange, ui.Row(
			ui.Button("secondary small", sc.T(textNickRight), seatEntry.Click(e.ID)),
			If(e.Other != "", ui.Button("secondary small", sc.T(textOtherNick, "nick", excerpt(e.Other)), Value(e.Other), typeNick.Click(ui.Named{ID: e.ID}))),
		)),
	)
}

func nickInput(more ...Node) Node {
	return Input(Type("text"), AutoComplete("off"), Attr("autocapitalize", "off"), Attr("spellcheck", "false"), Group(more))
}

// leftOut shows every line that gives no player, by cause. Those that may well be players are open.
func (sc *Screen) leftOut(list roster.SignUp) Node {
	var groups Group
	for cause := roster.Removed; cause <= roster.OtherText; cause++ {
		entries := list.With(cause)
		if len(entries) == 0 {
			continue
		}
		likely := cause < roster.FreePlace
		summary := Text(sc.T(textOfCause[cause]) + ": " + ui.Itoa(len(entries)))
		groups = append(groups, sc.Fold("left-out-"+ui.Itoa(int(cause)), likely || len(entries) <= fewLines, summary, func() Node {
			shown := entries[:min(len(entries), mostRows)]
			return Group{
				Ul(Class("plain ruled"), Map(shown, func(e roster.Entry) Node { return sc.leftOutRow(e, likely) })),
				If(len(shown) < len(entries), ui.Hint(sc.T(textMoreLines, "n", ui.Itoa(len(entries)-len(shown))))),
				If(likely && len(shown) > 1, ui.Button("secondary small", sc.T(textSeatAll), seatEntry.Click(entryIDs(shown)))),
			}
		}))
	}
	return Div(ID("left-out"), Class("left-out"), H3(Text(sc.T(textLeftOut))), groups)
}

func (sc *Screen) leftOutRow(e roster.Entry, likely bool) Node {
	nick := excerpt(e.Nick)
	return Li(
		Div(Class("grow"), If(likely, B(Text(nick))), If(e.From != roster.Source{}, ui.Hint(sc.entrySource(e)))),
		ui.Button("secondary small", sc.T(textSeatNick), Aria("label", sc.T(textSeatNick)+": "+nick), seatEntry.Click(e.ID)),
	)
}

func (sc *Screen) entrySource(e roster.Entry) string {
	where := textFromPostLine
	switch {
	case e.From.Author == "":
		where = textFromLine
	case e.From.Line == 0:
		where = textFromPost
	}
	return sc.T(where, "n", ui.Itoa(e.From.Line), "author", e.From.Author, "text", excerpt(e.From.Text))
}

func excerpt(text string) string { return ui.Shorten(text, longestSource) }

func entryIDs(entries roster.SignUp) string {
	ids := make([]string, len(entries))
	for i, e := range entries {
		ids[i] = e.ID
	}
	return strings.Join(ids, " ")
}
