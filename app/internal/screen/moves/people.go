package moves

import (
	"slices"
	"strconv"
	"time"

	. "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"metro2019/app/internal/host"
	"metro2019/app/internal/inbox"
	"metro2019/app/internal/panel/count"
	"metro2019/app/internal/panel/courier"
	"metro2019/app/internal/session"
	"metro2019/app/internal/ui"
	"metro2019/engine"
	"metro2019/engine/play"
	"metro2019/engine/rules"
)

var (
	checked = ui.Action("moves.checked", func(sc *Screen, tab ui.Named) error {
		sc.Mark(sc.Turn, session.KeyPasted+tab.ID, ui.When(tab.Checked(), sc.now()))
		return nil
	})
	seen = ui.Action("moves.seen", func(sc *Screen, seat play.Seat) error {
		sc.Mark(0, session.KeySeen+ui.Itoa(seat), sc.now())
		return nil
	})
)

func (sc *Screen) now() string { return strconv.FormatInt(sc.Host.Now().Unix(), 10) }

// Laggard is a player from whom something is still due.
type Laggard struct {
	View           *play.View
	NoMove, NoVote bool
	// Passed says that he has written "pass". Asked says that a question about his message is open.
	Passed, Asked bool
}

// Laggards lists who could move or vote in a turn and has not.
func (sc *Screen) Laggards(turn int) []Laggard {
	return sc.lagging.Get(sc.Journal(), turn, func() (all []Laggard) {
		in := sc.Inbox(turn)
		if in.Played == nil {
			return nil
		}
		done, voteEnded := inbox.Standing(in.Played), in.Majority != nil
		for seat := range (in.State.InPlay &^ (done.Voted & (done.Moved | done.Passed))).All() {
			l := Laggard{View: engine.View(in.Rules, in.State, seat), Passed: done.Passed.Has(seat)}
			can := func(kind rules.OrderKind) bool {
				return slices.ContainsFunc(l.View.Options, func(o play.Option) bool { return o.Row.Kind == kind && o.Why == 0 })
			}
			l.NoVote = can(rules.KindVote) && !done.Voted.Has(seat) && !voteEnded
			l.NoMove = can(rules.KindAbility) && !done.Moved.Has(seat) && !l.Passed
			l.Asked = slices.ContainsFunc(in.Doubts, func(doubt inbox.Doubt) bool { return doubt.Message.From == seat })
			if l.NoVote || l.NoMove {
				all = append(all, l)
			}
		}
		return all
	})
}

// Tab is a conversation, or the thread, in which moves may wait.
type Tab struct {
	inbox.Place
	Conversation session.Conversation
	Name         string
	// Pasted is when it was last pasted or looked at in this turn, or zero. Final says that was after the deadline.
	Pasted time.Time
	Final  bool
	// Spare says that nothing is awaited there: a clan member's moves go to the chat, or it is Idle.
	// Idle says that the turn allows no move that would be sent there.
	Spare, Idle bool
}

// Tabs lists the thread if votes are cast there, the clans' chats and the conversations of those in play.
func (sc *Screen) Tabs(turn int) []Tab {
	return sc.tabs.Get(sc.Ticks(), turn, func() (tabs []Tab) {
		in, end := sc.Inbox(turn), sc.TurnEnd(turn)
		stamped := func(tab Tab) Tab {
			if at, ok := session.StampOf(sc.Game.Value(turn, session.KeyPasted+string(tab.Conversation))); ok {
				tab.Pasted, tab.Final = at, end.IsBefore(at)
			}
			return tab
		}
		if count.IsOpen(in) {
			thread := stamped(Tab{Conversation: session.Thread, Name: sc.T(textThread)})
			thread.Final = thread.Final || count.IsReadToEnd(sc.Page, in)
			tabs = append(tabs, thread)
		}
		movers := privateMovers(in)
		add := func(place inbox.Place, name string, writers play.Seats) {
			tab := stamped(Tab{Place: place, Conversation: sc.conversation(place), Name: name, Idle: writers&movers == 0})
			tab.Spare = tab.Idle || tab.Pasted.IsZero() && sc.movesInChat(in, place.Seat)
			tabs = append(tabs, tab)
		}
		clans := map[string]play.Seats{}
		for seat := range in.State.InPlay.All() {
			clans[in.ClanOf(seat)] |= seat.Set()
		}
		for i := range in.Rules.Teams {
			if team := &in.Rules.Teams[i]; clans[team.ID] != 0 {
				add(inbox.Place{Clan: team.ID}, team.Name.In(sc.Lang), clans[team.ID])
			}
		}
		for seat := range in.State.InPlay.All() {
			add(inbox.Place{Seat: seat}, in.State.Nick(seat), seat.Set())
		}
		return tabs
	})
}

// privateMovers are the players who may send a move of this turn to the GM.
func privateMovers(in *session.Inbox) (movers play.Seats) {
	inThread := count.IsOpen(in)
	if len(in.Rules.Phases) == 0 && !inThread {
		return in.State.InPlay
	}
	isPrivate := func(o play.Option) bool {
		return o.Why == 0 && o.Row.Kind != rules.KindPass && (!inThread || !in.Rules.IsVote(o.Row.Word))
	}
	for seat := range in.State.InPlay.All() {
		if slices.ContainsFunc(engine.View(in.Rules, in.State, seat).Options, isPrivate) {
			movers.Add(seat)
		}
	}
	return movers
}

func (sc *Screen) movesInChat(in *session.Inbox, seat play.Seat) bool {
	return in.ClanOf(seat) != "" && in.Rules.Role(in.State.Player(seat).Role).TeamRow().Clan &&
		!slices.ContainsFunc(sc.Laggards(in.Turn), func(l Laggard) bool { return l.View.Seat == seat })
}

func (sc *Screen) laggards(in *session.Inbox) Node {
	all := sc.Laggards(in.Turn)
	if len(all) == 0 {
		allIn := in.Played != nil && in.Majority == nil && sc.clansToKill(in) == nil
		return If(allIn, P(ID("moves-missing"), Class("i-check done"), Text(sc.T(textMovesAllMoved))))
	}
	return sc.dayFold("moves-missing", false, textMovesMissing, "warn", ui.Itoa(len(all)), func() Node {
		return Group{sc.threadReminder(in), Ul(Class("plain ruled"), Map(all, func(l Laggard) Node { return sc.laggardRow(in, l) }))}
	})
}

// notVoting is whom the thread's reminder names: nobody, unless the game's posts do. It does
// not ask who is able to vote, since to leave out a silenced player would give him away.
func (sc *Screen) notVoting(in *session.Inbox) play.Seats {
	isDue := slices.ContainsFunc(sc.Laggards(in.Turn), func(l Laggard) bool { return l.NoVote })
	switch {
	case !isDue || in.State.Setting(in.Rules, rules.SettingShowMissed) != "yes":
		return 0
	case count.IsOpen(in):
		return count.NotVoting(sc.Page, in)
	}
	return in.State.Listed & in.State.InPlay &^ inbox.Standing(in.Played).Voted
}

func (sc *Screen) threadReminder(in *session.Inbox) Node {
	due := sc.TurnEnd(in.Turn)
	if due.Over {
		return nil
	}
	doc := sc.PostWriter(in.Turn).Reminder(due.MinutesLeft, due.Clock, sc.notVoting(in))
	return Div(Class("card public"), ui.Preview(doc),
		sc.LabelledCopy(session.Copy{ID: "reminder", Text: doc.Render(sc.Dialect()), Link: sc.Link(session.Thread), Public: true}, "secondary small", sc.T(textMovesRemindAll)))
}

func (sc *Screen) laggardRow(in *session.Inbox, l Laggard) Node {
	seat, due, now := l.View.Seat, sc.TurnEnd(in.Turn), sc.Host.Now()
	lacks := textMovesNoMove
	if l.NoVote && l.NoMove {
		lacks = textMovesNeither
	} else if l.NoVote {
		lacks = textMovesNoVote
	}
	// The reminder says "today".
	timely := !due.Over && (due.Day == 0 || play.TimeOf(now, play.Exact).Day == due.Day)
	return Li(ID("missing-"+ui.Itoa(seat)), Class("person"),
		Div(B(Text(in.State.Nick(seat))), Text(" "), ui.Badge("", sc.T(lacks)), Text(" "),
			If(l.Passed, ui.Badge("", sc.T(textMovesPassedMark))), If(l.Asked, ui.Badge("warn", sc.T(textMovesAskedMark))),
			sc.HeardLine(in, seat)),
		ui.Row(
			Iff(timely, func() Node {
				text := sc.PostWriter(in.Turn).Nudge(l.View, due.Clock, !l.NoMove).Render(sc.Dialect())
				c := session.Copy{ID: "nudge/" + ui.Itoa(seat), Text: text, Reader: in.State.Nick(seat), Link: sc.Link(sc.Private(seat))}
				return sc.LabelledCopy(c, "secondary small", sc.T(textMovesRemind))
			}),
			ui.Button("quiet small", sc.T(textMovesSeen), seen.Click(seat), Title(sc.T(textMovesSeenHint))),
		),
	)
}

// conversations tells a silent player from a tab that was never opened.
func (sc *Screen) conversations(in *session.Inbox) Node {
	tabs, end := sc.Tabs(in.Turn), sc.TurnEnd(in.Turn)
	closed := end.Day == 0 || end.Over
	done := func(tab Tab) bool { return tab.Final || !closed && !tab.Pasted.IsZero() }
	awaited := slices.DeleteFunc(slices.Clone(tabs), func(tab Tab) bool { return tab.Spare })
	waiting := slices.DeleteFunc(slices.Clone(awaited), done)
	state, tone := sc.OutOf(len(awaited)-len(waiting), len(awaited)), ui.When(closed, toneOf(len(waiting) == 0))
	title, words := textMovesTabs, textMovesTabsBefore
	switch {
	case count.IsOpen(in) && end.ByMajority:
		title, words = textThreadAndTabs, textThreadDecided
	case count.IsOpen(in):
		title, words = textThreadAndTabs, textThreadAwaited
	case closed:
		words = textMovesTabsAfter
	}
	return sc.dayFold("moves-tabs", false, title, tone, state, func() Node {
		links := sc.Unfolded("moves-links", false)
		listed := slices.DeleteFunc(slices.Clone(tabs), func(tab Tab) bool { return tab.Idle && !links })
		return Group{
			P(Class("hint"), Text(sc.T(words)+" "), courier.Offer(sc.Page)),
			ui.Row(ui.Chip(sc.T(textMovesEditLinks), links, ui.Unfold.Click(ui.Named{ID: "moves-links"}), Value(strconv.FormatBool(!links)))),
			If(links, sc.LinkField(session.Thread, sc.T(ui.TextThreadLink))),
			Ul(Class("plain ruled"), Map(listed, func(tab Tab) Node { return sc.tabRow(in, tab, done(tab), links) })),
		}
	})
}

func (sc *Screen) tabRow(in *session.Inbox, tab Tab, done, links bool) Node {
	state := sc.T(textMovesNotPasted)
	switch {
	case tab.Idle:
		state = sc.T(textNothingAwaited)
	case tab.Spare:
		state = sc.T(textMovesInChat)
	case !tab.Pasted.IsZero():
		words := textMovesPastedBefore
		if end := sc.TurnEnd(in.Turn); end.ByMajority {
			words = textPastedAt
		} else if end.IsBefore(tab.Pasted) {
			words = textMovesPastedAfter
		}
		state = sc.T(words, "time", ui.ShortTime(in.Day, play.TimeOf(tab.Pasted, play.ToMinute)))
	}
	return Li(Class("person tab"),
		Div(Class("row spread"),
			Div(Class("grow"),
				Label(Class("tick"), Input(Type("checkbox"), If(done, Checked()), checked.On(host.Change, ui.Named{ID: string(tab.Conversation)})),
					B(Class(ui.When(tab.Clan != "", "initial")), Text(tab.Name))),
				P(Class("hint"), Text(state)),
				Iff(tab.Seat != play.Nobody, func() Node { return sc.HeardLine(in, tab.Seat) })),
			sc.visitButton(tab.Conversation, tab.Name)),
		If(links && tab.Conversation != session.Thread, Group{sc.participants(tab.Conversation), sc.LinkField(tab.Conversation, sc.T(textMovesLink))}),
	)
}

func (sc *Screen) visitButton(c session.Conversation, name string) Node {
	link := sc.Link(c)
	return If(link != "", ui.IconButton("i-link", sc.T(textMovesOpenTab, "name", name), ui.Visit.Click(link)))
}
