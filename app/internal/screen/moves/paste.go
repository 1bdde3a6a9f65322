package moves

import (
	"errors"
	"slices"
	"strings"
	"time"

	. "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"metro2019/app/internal/host"
	"metro2019/app/internal/inbox"
	"metro2019/app/internal/panel/count"
	"metro2019/app/internal/panel/courier"
	"metro2019/app/internal/session"
	"metro2019/app/internal/ui"
	"metro2019/engine/game"
	"metro2019/engine/intake"
	"metro2019/engine/lang"
	"metro2019/engine/play"
	"metro2019/engine/script"
)

// longestDraft keeps a refused paste of megabytes out of the box.
const longestDraft = 1 << 20

var (
	paste = ui.Entry("moves.paste", func(sc *Screen, in ui.Input) error {
		sc.pasteCopied(host.Copied{Text: in.Value, HTML: in.HTML})
		return nil
	})
	fromClipboard = ui.Command("moves.clipboard", (*Screen).pasteClipboard)
	pickFile      = ui.Entry("moves.file", (*Screen).pasteFile)
	readBox       = ui.Action("moves.read", (*Screen).readBox)
	clearBox      = ui.Command("moves.clear", func(sc *Screen) error {
		sc.SetDraft(ui.PasteBox, "")
		sc.Fault, sc.held, sc.boxed = "", nil, arrival{}
		return nil
	})
	pickSender = ui.Entry("moves.sender", func(sc *Screen, in ui.Input) error {
		sc.senderNick = sc.State(sc.Turn).Nick(session.SeatOf(in.Value))
		return nil
	})
	promote = ui.Action("moves.promote", (*Screen).promote)
)

func (sc *Screen) pasteClipboard() error {
	from, turn := sc.OpenID(), sc.Turn
	sc.Host.ReadClipboard(func(copied host.Copied, err error) {
		switch {
		case from != sc.OpenID() || turn != sc.Turn:
		case err != nil:
			sc.Fault, sc.ScriptFault = sc.T(textMovesNoClipboard), false
			sc.Host.Focus(ui.PasteBox)
		default:
			sc.pasteCopied(copied)
		}
	})
	return nil
}

// arrival is a paste or a file on its way into the game.
type arrival struct {
	inbox.Source
	// text is what the box shows of it while it waits. A file has none.
	text string
	// zoneAsked says that the GM has just chosen the zone for it.
	zoneAsked bool
}

func (sc *Screen) sender() play.Seat {
	return play.Seat(1 + slices.IndexFunc(sc.State(sc.Turn).Players, func(p play.Player) bool { return p.Nick == sc.senderNick }))
}

func (sc *Screen) arrived(p *intake.Paste, text string) arrival {
	return arrival{Source: inbox.Source{Paste: p, Now: sc.Host.Now(), From: sc.sender()}, text: text}
}

func (sc *Screen) pasteCopied(c host.Copied) {
	sc.Clip.Pasted(c.Text)
	p, err := intake.OpenClipboard(c.Text, c.HTML)
	switch e, _ := errors.AsType[*intake.Error](err); {
	case err == nil:
		sc.receive(sc.arrived(p, p.Text()))
	case e.Code == intake.ErrBundle: // nobody can mend one in the box
		sc.refuse(arrival{}, err)
	default:
		sc.refuse(arrival{text: c.Text}, err)
	}
}

func (sc *Screen) pasteFile(in ui.Input) error {
	if in.File == nil || in.File.Err != nil {
		return sc.Unreadable(in.File)
	}
	p, err := intake.Open(in.File.Data)
	if err != nil {
		sc.refuse(arrival{}, err)
		return nil
	}
	if p.IsPage() && p.Saved.IsZero() {
		p.Saved = in.File.Modified
	}
	sc.receive(sc.arrived(p, ""))
	return nil
}

// readBox reads what is typed in the box. A paste that waits there untouched still has its markup.
func (sc *Screen) readBox(free bool) error {
	text, p := sc.Draft(ui.PasteBox), sc.boxed.Paste
	if text != sc.boxed.text || p == nil {
		var err error
		if p, err = intake.Open([]byte(text)); err != nil {
			sc.refuse(arrival{}, err)
			return nil
		}
	}
	sc.boxed = sc.arrived(p, text)
	sc.boxed.Free = free
	sc.receive(sc.boxed)
	return nil
}

// pasteClock is the time against which a paste is read. The sample's evenings are all in the past.
func (sc *Screen) pasteClock(now time.Time) time.Time {
	if evening := sc.Deadline(sc.Turn).At.Add(time.Hour); sc.IsSample() && evening.After(now) {
		return evening
	}
	return now
}

// receive reads a paste and takes it. If it cannot, the text stays in the box, with the cause under it.
func (sc *Screen) receive(a arrival) {
	sc.Fault = ""
	if a.IsReceipts() {
		if err := courier.TakeReceipts(sc.Page, a.Paste); err != nil {
			sc.refuse(arrival{}, err)
		}
		return
	}
	if sc.IsOwn(a.Text()) {
		sc.refuse(arrival{}, sc.Problem(textMovesOwnText))
		return
	}
	src := a.Source
	src.Zone, _ = sc.Zone()
	src.Now = sc.pasteClock(src.Now)
	p, err := sc.Inbox(sc.Turn).Read(src)
	if err == nil && sc.holdThread(a, p) {
		return
	}
	if err == nil && !a.zoneAsked && sc.doubtsZone(p) {
		sc.hold(a, p)
		return
	}
	if err == nil {
		err = sc.takePaste(p)
	}
	if err != nil {
		if sc.refuse(a, err); p != nil {
			sc.Last = LastPaste{Turn: sc.Turn, Ignored: p.Ignored}
		}
	} else if a.text != "" {
		sc.box(arrival{})
	}
}

func (sc *Screen) refuse(a arrival, err error) {
	_, sc.ScriptFault = errors.AsType[*script.Error](err)
	if sc.Fault = sc.Explain(err); a.text != "" {
		sc.box(a)
	}
}

// box shows a paste in the box, in place of the one before. Text that the GM has typed or changed there stays.
func (sc *Screen) box(a arrival) {
	if draft := sc.Draft(ui.PasteBox); (draft == "" || draft == sc.boxed.text) && len(a.text) <= longestDraft {
		sc.boxed = a
		sc.SetDraft(ui.PasteBox, a.text)
	}
}

func (sc *Screen) takePaste(p *inbox.Paste) error {
	sc.leaveOutOwn(p)
	next := sc.Game.Clone()
	directed, err := inbox.Direct(next, sc.Turn, p)
	if err != nil {
		return err
	}
	taken, err := inbox.Take(next, p.Messages)
	if err != nil {
		return err
	}
	for _, place := range p.Places {
		next.SetValue(sc.Turn, session.KeyPasted+string(sc.conversation(place)), sc.now())
	}
	summary := sc.pasteSummary(&taken, directed) + sc.noteThread(next, p)
	if p.Survey != nil {
		summary += " " + sc.noteSurvey(next, p)
	}
	learned := false
	for place, link := range p.Links {
		if key := session.KeyLink + string(sc.conversation(place)); next.Value(0, key) == "" && !sc.Reopened() {
			next.SetValue(0, key, link)
			learned = true
		}
	}
	summary += ui.When(learned && p.Survey == nil, " "+sc.T(textMovesLinkLearned))
	sc.Last = LastPaste{Turn: sc.Turn, Fresh: taken.New, Ignored: slices.Concat(taken.Earlier, p.Ignored), Later: p.Later, Earlier: p.Earlier, Survey: p.Survey}
	for key, link := range sc.Game.Values(0, session.KeyLink) {
		if slices.ContainsFunc(p.Shared, func(shared string) bool { return strings.HasPrefix(link, shared) }) && !sc.Reopened() {
			next.SetValue(0, session.KeyLink+key, "")
			sc.Last.Shared = true
		}
	}
	sc.senderNick = ""
	return sc.Change(summary, func(g *game.Game) error {
		*g = *next
		return nil
	})
}

func (sc *Screen) conversation(p inbox.Place) session.Conversation {
	if p.Clan != "" {
		return sc.ClanChat(p.Clan)
	}
	return sc.Private(p.Seat)
}

func (sc *Screen) pasteSummary(taken *inbox.Taken, directives int) string {
	var parts []string
	if len(taken.New)+taken.Later+taken.Missed+taken.Edited+directives == 0 {
		parts = append(parts, sc.T(textMovesNothingNew))
	}
	for _, count := range []struct {
		text lang.Text
		n    int
	}{
		{textMovesNew, len(taken.New)}, {textMovesDirectives, directives}, {textMovesEdited, taken.Edited},
		{textMovesLater, taken.Later}, {textMovesMissed, taken.Missed},
		{textMovesKnown, taken.Known}, {textMovesRetimed, taken.Retimed}, {textMovesEarlier, len(taken.Earlier)},
	} {
		if count.n > 0 {
			parts = append(parts, sc.T(count.text, "n", ui.Itoa(count.n)))
		}
	}
	return strings.Join(parts, " ")
}

// promote makes a message of an ignored piece of the last paste.
func (sc *Screen) promote(id string) error {
	last := &sc.Last
	i := session.Find(last.Ignored, id)
	if last.Turn != sc.Turn || i < 0 {
		return sc.Gone()
	}
	m := last.Ignored[i].Message
	err := sc.changeInbox(sc.T(textMovesPromoted), func(_ *game.Game, box *inbox.Box) error {
		box.Promote(&m)
		return nil
	})
	if err == nil {
		last.Fresh, last.Ignored = append(last.Fresh, m.ID), slices.Delete(last.Ignored, i, i+1)
		sc.Host.ScrollTo(messageID(m.ID))
	}
	return err
}

// leaveOutOwn passes over the desk's texts in a conversation, where their poster is not known as a GM.
func (sc *Screen) leaveOutOwn(p *inbox.Paste) {
	p.Messages = slices.DeleteFunc(p.Messages, func(m *inbox.Message) bool {
		own := m.From == play.Nobody && sc.IsOwn(m.Text)
		if own {
			p.Ignored = append(p.Ignored, inbox.Ignored{Message: *m, Why: intake.ReasonGM})
		}
		return own
	})
}

// PasteReply is the id of what is said under the box.
const PasteReply = "moves-reply"

// movesPasteCard reads a paste at once. Typed text, and a paste that failed, wait for the button.
func (sc *Screen) movesPasteCard(in *session.Inbox) Node {
	title := textMovesPaste
	if count.IsOpen(in) {
		title = textPasteThread
	}
	return Section(Class("card moves-paste"),
		Label(For(ui.PasteBox), H2(Text(sc.T(title)))),
		// What is typed here is a draft, and the style sheet knows by itself whether there is any.
		Textarea(ID(ui.PasteBox), Placeholder(sc.T(textMovesPasteHint)), Rows("2"), paste.On(host.Paste), Attr("spellcheck", "false"),
			If(sc.Fault != "", Group{Aria("invalid", "true"), Aria("describedby", PasteReply)})),
		Div(ID(PasteReply), Role("alert"), sc.movesFault(), sc.threadQuestion(), sc.otherPages(), Iff(sc.AsksZone(), func() Node { return sc.zoneQuestion() })),
		If(!sc.AsksZone(), ui.Row(
			ui.Button("i-copy", sc.T(textMovesFromClipboard), fromClipboard.Click()),
			ui.Button("if-typed", sc.T(textMovesRead), readBox.Click(false), host.Key("Control+Enter")),
			ui.Button("quiet if-typed", sc.T(textMovesClear), clearBox.Click()),
			Label(Class("picker i-file"), Text(sc.T(textMovesFile)), Input(Type("file"), Multiple(), pickFile.On(host.Pick))),
			ui.Button("quiet i-plus", sc.T(textMovesByHand), openForm.Click(formPlace{Kind: FormNew})),
			ui.SeatSelect(in.State, in.State.Seats(), sc.sender(), sc.T(textMovesAnySender),
				ID("moves-sender"), Aria("label", sc.T(textMovesSender)), pickSender.On(host.Change)),
		)),
		Iff(sc.FormAt(FormNew, "", ""), func() Node { return sc.orderForm(in, sc.sentAtField()) }),
	)
}

func (sc *Screen) sentAtField() Node {
	return ui.Field(sc.T(textMovesSentAt), Input(ID("order-time"), Type("time"), Name("time")))
}

func (sc *Screen) movesFault() Node {
	return If(sc.Fault != "", ui.Note("bad",
		P(Text(sc.Fault)),
		P(Class("hint"), Text(sc.T(textMovesUnchanged))),
		If(sc.ScriptFault && sc.Draft(ui.PasteBox) != "", ui.Button("secondary small", sc.T(textMovesNoScript), readBox.Click(true))),
	))
}

func (sc *Screen) otherPages() Node {
	last := &sc.Last
	return If(last.Turn == sc.Turn && sc.Fault == "", Group{
		If(last.Shared, ui.Note("bad i-warn", Text(sc.T(textMovesSharedLink)))),
		sc.surveyNotes(last.Survey),
		If(last.Later, ui.Note("warn", Text(sc.T(textMovesLaterPages)))),
		If(last.Earlier, ui.Note("warn", Text(sc.T(textMovesEarlierPages)))),
	})
}
