package moves

import (
	"slices"
	"strings"

	. "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"metro2019/app/internal/host"
	"metro2019/app/internal/inbox"
	"metro2019/app/internal/panel/count"
	"metro2019/app/internal/session"
	"metro2019/app/internal/ui"
	"metro2019/engine/lang"
	"metro2019/engine/play"
)

// The ids of the sheet, the note above its table, and that note's button.
const sheetID, stepID, nextID = "sheet", "moves-step", "moves-next"

var goTo = ui.Action("moves.go", func(sc *Screen, id string) error {
	sc.Host.ScrollTo(id)
	sc.Host.Focus(id)
	sc.Only(ui.Toasts)
	return nil
})

// sheet is the turn in one table, with a group for each clan. The rows that need the GM never wait to come into view.
func (sc *Screen) sheet(in *session.Inbox) Node {
	rows := sc.Sheet(in.Turn)
	first, rest := ui.First(sc.Page, sheetID, 10, rows)
	group := func(clan, title string) Node {
		own := slices.DeleteFunc(slices.Clone(rows), func(row *session.SheetRow) bool {
			return in.ClanOf(row.Seat) != clan || !row.NeedsGM && !slices.Contains(first, row)
		})
		return If(len(own) > 0, sc.Part("rows-"+clan, func() Node {
			return TBody(ID("rows-"+clan), Tr(Class("group"), Th(ColSpan("6"), Attr("scope", "rowgroup"),
				If(clan != "", sc.TeamDot(in.Rules, clan)), Span(Class("initial"), Text(title)),
				If(slices.Contains(sc.clansToKill(in), clan), sc.noKillBadge()))),
				Map(own, func(row *session.SheetRow) Node { return sc.sheetRow(in, row) }))
		}))
	}
	var groups Group
	for i := range in.Rules.Teams {
		groups = append(groups, group(in.Rules.Teams[i].ID, in.Rules.Teams[i].Name.In(sc.Lang)))
	}
	heads := []lang.Text{textSheetPlayer, textSheetAbility, textSheetVote, textSheetOther, textSheetTime, textSheetWords}
	return sc.SecretCard(sc.T(textSheet), ID(sheetID), sc.Part(stepID, func() Node { return sc.nextStep(in) }),
		Table(Class("sheet"), host.Grid(),
			THead(Tr(Map(heads, func(t lang.Text) Node { return Th(Attr("scope", "col"), Text(sc.T(t))) }))),
			groups, group("", sc.T(textSheetNoClan))),
		rest, P(Class("hint sheet-keys"), Text(sc.T(textSheetKeys))))
}

// nextStep is the one thing to do now.
func (sc *Screen) nextStep(in *session.Inbox) Node {
	step := func(tone, words string, label lang.Text, action Node) Node {
		return ui.Note(tone+" row spread", ID(stepID), Span(Text(words)), ui.Button("small", sc.T(label), ID(nextID), action, host.Key("Alt+N")))
	}
	end, unchecked := sc.TurnEnd(in.Turn), len(sc.uncheckedTabs())
	checks := end.Over && !sc.IsSample() && !sc.Reopened()
	nothingYet, wait := textNextNothingYet, textNextWait
	if count.IsOpen(in) {
		nothingYet, wait = textNextNoVotesYet, textNextWaitThread
	}
	switch {
	case len(in.Doubts) > 0:
		return step("warn", sc.T(textMovesDoubts, "n", ui.Itoa(len(in.Doubts))), textNextAnswer, goTo.Click(sc.firstQuestion()))
	case sc.AnonsDue(in.Turn) > 0:
		return step("warn", sc.T(textMovesNoDoubts)+" "+sc.T(textNextAnons, "n", ui.Itoa(sc.AnonsDue(in.Turn))), textNextShow, goTo.Click("moves-day"))
	case count.HasGaps(sc.Page, in):
		return step("warn", sc.T(textNextGaps), textNextPaste, goTo.Click(ui.PasteBox))
	case len(in.Messages) == 0:
		return step("", sc.T(nothingYet), textNextPaste, goTo.Click(ui.PasteBox))
	case end.Day != 0 && !end.Over && !sc.Reopened():
		return step("good", sc.T(textMovesNoDoubts)+" "+sc.T(wait), textNextPaste, goTo.Click(ui.PasteBox))
	case checks && count.IsOpen(in) && !count.IsReadToEnd(sc.Page, in):
		return step("good", sc.T(textMovesNoDoubts)+" "+sc.T(textNextThread), textNextPaste, goTo.Click(ui.PasteBox))
	case checks && unchecked > 0:
		return step("good", sc.T(textMovesNoDoubts)+" "+sc.T(textNextUnchecked, "n", ui.Itoa(unchecked)), textNextShow, goTo.Click("moves-day"))
	}
	return step("good", sc.T(textMovesNoDoubts), textNextReview, ui.ToStage.Click(ui.StageReview))
}

// firstQuestion is the id of the first thing that waits for the GM, or else of the next step.
func (sc *Screen) firstQuestion() string {
	if slices.ContainsFunc(sc.Inbox(sc.Turn).Doubts, isOffSheet) {
		return doubtsID
	}
	for _, row := range sc.Sheet(sc.Turn) {
		if asked := suggestions(row); len(asked) > 0 {
			return entryID(asked[0])
		}
	}
	return nextID
}

func suggestions(row *session.SheetRow) []session.Entry {
	return slices.DeleteFunc(slices.Concat(row.Cells[:]...), func(e session.Entry) bool { return e.Question == nil })
}

func entryID(e session.Entry) string {
	if e.Question != nil {
		return "entry-" + session.ID([]any{e.Message.ID, e.Question})
	}
	if e.Message != nil {
		return "entry-" + session.ID([]any{e.Message.ID, e.Item})
	}
	return "entry-" + session.ID(e.Item)
}

func rowID(seat play.Seat) string { return "row-" + ui.Itoa(seat) }

func (sc *Screen) sheetRow(in *session.Inbox, row *session.SheetRow) Node {
	var under Group
	for _, e := range suggestions(row) {
		under = append(under, Iff(sc.asksAtLength(in, e), func() Node { return sc.questionBox(in, e.Message, e.Question) }))
	}
	if at := sc.Form.At; at.Row == row.Seat && sc.Form.Turn == sc.Turn {
		under = append(under, sc.orderForm(in, If(at.Kind == FormNew, sc.sentAtField())))
	}
	open := sc.Unfolded(rowID(row.Seat), false)
	for _, m := range row.Messages {
		under = append(under, Iff(open && sc.openRowOf(m) == row.Seat, func() Node { return sc.messageRow(in, m) }))
	}
	edited := slices.ContainsFunc(row.Messages, func(m *inbox.Message) bool { return m.Edited })
	class := "calm"
	if row.NeedsGM {
		class = "needs"
	}
	return Group{
		Tr(ID(rowID(row.Seat)+"-cells"), TabIndex("-1"), Class(class),
			Th(Attr("scope", "row"), B(Text(in.State.Nick(row.Seat))), Text(" "), Small(sc.roleName(in, row.Seat)),
				If(edited, Group{Text(" "), ui.Badge("warn", sc.T(textMovesEditedMark))})),
			Map(row.Cells[:], func(cell []session.Entry) Node { return sc.cell(in, row, cell, open) }),
			Td(Class("time"), Iff(row.Messages != nil, func() Node { return Text(sc.sentAt(in, row.Messages[len(row.Messages)-1])) })),
			Td(Class("words"), Iff(row.Messages != nil, func() Node { return sc.wordsCell(in, row, open) })),
		),
		If(slices.ContainsFunc(under, func(n Node) bool { return n != nil }),
			Tr(ID(rowID(row.Seat)+"-under"), Class("under "+class), Td(ColSpan("6"), Div(Class("stack tight"), under)))),
	}
}

// wordsCell opens the row's messages, and names whoever else wrote them.
func (sc *Screen) wordsCell(in *session.Inbox, row *session.SheetRow, open bool) Node {
	var others []string
	for _, m := range row.Messages {
		if author := sc.messageAuthor(in, m); m.From != row.Seat && !slices.Contains(others, author) {
			others = append(others, author)
		}
	}
	return Group{
		ui.Button("quiet", ownWords(row), ui.Toggles(rowID(row.Seat), open)),
		If(others != nil, Small(Text(sc.T(textMovesWrittenBy, "nick", strings.Join(others, ", "))))),
	}
}

// crowds are the states of which a cell shows only the latest few entries, until its row is opened.
var crowds = []struct {
	state session.EntryState
	most  int
	more  *lang.Text
}{{session.Replaced, 1, &textSheetMoreReplaced}, {session.Refused, 3, &textSheetMoreRefused}}

func (sc *Screen) cell(in *session.Inbox, row *session.SheetRow, entries []session.Entry, open bool) Node {
	var links Group
	for _, crowd := range crowds {
		if kept := latest(entries, crowd.state, crowd.most); len(kept) < len(entries) && !open {
			links = append(links, ui.Button("link", sc.T(*crowd.more, "n", ui.Itoa(len(entries)-len(kept))), ui.Toggles(rowID(row.Seat), open)))
			entries = kept
		}
	}
	return Td(links, Map(entries, func(e session.Entry) Node { return sc.entry(in, row, e) }))
}

// latest leaves out all but the last n of the entries in a state.
func latest(entries []session.Entry, state session.EntryState, n int) (kept []session.Entry) {
	for _, e := range slices.Backward(entries) {
		if e.State == state {
			if n--; n < 0 {
				continue
			}
		}
		kept = append(kept, e)
	}
	slices.Reverse(kept)
	return kept
}

// openRowOf returns the row under which a message is shown whole, if any. It is shown in one place only.
func (sc *Screen) openRowOf(m *inbox.Message) play.Seat {
	for _, row := range sc.Sheet(sc.Turn) {
		if sc.Unfolded(rowID(row.Seat), false) && slices.Contains(row.Messages, m) && len(doubtsOn(sc.Inbox(sc.Turn), m)) == 0 {
			return row.Seat
		}
	}
	return play.Nobody
}

// ownWords quotes what a row's questions are about or, if there are none, its orders that were not replaced.
func ownWords(row *session.SheetRow) string {
	entries := suggestions(row)
	if len(entries) == 0 {
		entries = latest(slices.Concat(row.Cells[:]...), session.Replaced, 0)
	}
	var words []string
	for _, e := range entries {
		if e.Question != nil {
			e.Span = e.Question.Span
		}
		if e.Span.End > 0 {
			words = append(words, shortened(e.Span.In(e.Message.Text)))
		}
	}
	if len(words) == 0 {
		return "…"
	}
	quoted := slices.DeleteFunc(slices.Clone(words), func(part string) bool {
		return slices.ContainsFunc(words, func(whole string) bool { return whole != part && strings.Contains(whole, part) })
	})
	return shortened(strings.Join(slices.Compact(quoted), " · "))
}
