package moves

import (
	"slices"

	. "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"metro2019/app/internal/host"
	"metro2019/app/internal/inbox"
	"metro2019/app/internal/session"
	"metro2019/app/internal/ui"
	"metro2019/engine/intake"
	"metro2019/engine/lang"
	"metro2019/engine/play"
	"metro2019/engine/rules"
)

// asksAtLength reports whether a question needs more than a yes or a no, or the GM has opened it.
func (sc *Screen) asksAtLength(in *session.Inbox, e session.Entry) bool {
	q := e.Question
	return sc.FormAt(FormAnswer, e.Message.ID, session.ID(q)) || sc.Unfolded("more-"+entryID(e), q.Word != "" || len(pairsFor(in, q)) > 0)
}

// pairsFor lists the pairs of halves that would answer a question.
func pairsFor(in *session.Inbox, q *intake.Question) []inbox.Halves {
	return slices.DeleteFunc(slices.Clone(in.Pairs), func(h inbox.Halves) bool { return &in.Messages[h.Message].Questions[h.Question] != q })
}

// entry is a button that confirms a suggestion, and opens the form on anything else.
func (sc *Screen) entry(in *session.Inbox, row *session.SheetRow, e session.Entry) Node {
	w := sc.Writer(in.Turn)
	var label, remark string
	var action, tools Node
	switch e.State {
	case session.Missing:
		if label = sc.T(textMovesNoMove); in.Row(e.Item).Kind == rules.KindVote {
			label = sc.T(textMovesNoVote)
		}
		action = openForm.Click(formPlace{Kind: FormNew, Part: e.Order.Word, Row: row.Seat})
	case session.Suggested:
		label, action, tools = sc.suggestion(in, e)
	default:
		label, action = w.Order(e.Order), openForm.Click(formPlace{FormCorrect, e.Message.ID, session.ID(e.Item), row.Seat})
	}
	switch {
	case e.State == session.Refused:
		remark = w.Refusal(e.Verdict)
	case e.State == session.Replaced:
		remark = sc.replacement(in, e.Verdict)
	case e.Question != nil && !sc.asksAtLength(in, e):
		remark = e.Question.In(sc.Lang)
	}
	state := entryLooks[e.State]
	return Div(Class("entry "+string(e.State)),
		ui.Button(state.icon, "", sc.Sentence(in.Rules, shortened(label)), ID(entryID(e)), action, Title(sc.T(state.name))), tools,
		If(e.Odd != 0, Small(Class("odd"), Text(sc.T(oddWords[e.Odd])))),
		If(remark != "", Small(Text(remark))))
}

// replacement says what became of a replaced order, and whose doing that was if not its sender's.
func (sc *Screen) replacement(in *session.Inbox, replaced *play.Event) string {
	switch by := in.Played.Events.At(replaced.Because); {
	case in.Rules.Order(by.ID).Kind == rules.KindUnvote:
		return sc.T(textWithdrawn)
	case by.Actor != replaced.Actor:
		return sc.T(textReplacedByMate, "nick", in.State.Nick(by.Actor), "order", sc.Writer(in.Turn).Order(*by.Order))
	}
	return sc.T(textReplaced)
}

var oddWords = map[session.Oddity]lang.Text{session.OwnClan: textOddOwnClan, session.OwnVote: textOddOwnVote, session.Idle: textOddIdle}

var entryLooks = map[session.EntryState]struct {
	icon string
	name lang.Text
}{
	session.Firm: {"i-check", textEntryFirm}, session.Suggested: {"i-ask", textEntrySuggested}, session.Refused: {"i-close", textEntryRefused},
	session.Aside: {"i-minus", textEntryAside}, session.Missing: {"i-plus", textEntryMissing},
	session.Replaced: {"i-undo", textEntryReplaced},
}

func (sc *Screen) suggestion(in *session.Inbox, e session.Entry) (label string, confirm, tools Node) {
	no := answerArgs{Message: e.Message.ID, Question: session.ID(e.Question)}
	tools = Group{
		ui.IconButton("i-close", sc.T(textMovesNoOrder), answer.Click(no), host.Deletes()),
		ui.IconButton("i-more", sc.T(textSheetOtherAnswers), ui.Toggles("more-"+entryID(e), sc.asksAtLength(in, e))),
	}
	if pairs := pairsFor(in, e.Question); len(pairs) > 0 { // a plain answer would leave the other half standing
		return sc.Writer(in.Turn).Order(pairs[0].Order.Order), join.Click(part{no.Message, session.ID(pairs[0])}), tools
	}
	if e.Order.Word == "" {
		return sc.T(textMovesPickOrder), openForm.Click(formPlace{Kind: FormAnswer, Message: no.Message, Part: no.Question}), tools
	}
	yes := no
	yes.Choice = session.ID(e.Question.Candidates[0])
	taught := yes
	taught.Teach = true
	return sc.Writer(in.Turn).Order(e.Order), answer.Click(yes), Group{tools,
		If(e.Question.Verb != "", ui.Button("link teach", sc.T(textSheetTeach, "word", e.Question.Verb), answer.Click(taught)))}
}
