package moves

import (
	"slices"
	"strconv"
	"time"

	. "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"metro2019/app/internal/inbox"
	"metro2019/app/internal/panel/count"
	"metro2019/app/internal/session"
	"metro2019/app/internal/ui"
	"metro2019/engine/game"
	"metro2019/engine/intake"
	"metro2019/engine/play"
)

// asPrivate reads a thread after all, as a conversation: some GMs take moves in a closed one.
var asPrivate = ui.Command("moves.private", func(sc *Screen) error {
	held := sc.threads
	if sc.threads = nil; held == nil {
		return sc.Gone()
	}
	for _, a := range held {
		a.Private = true
		sc.receive(a)
	}
	return nil
})

// holdThread keeps a thread that was pasted where no moves are made in one, and reports whether its orders must wait for the GM.
func (sc *Screen) holdThread(a arrival, p *inbox.Paste) bool {
	waits := p.Exposed && slices.ContainsFunc(p.Messages, func(m *inbox.Message) bool { return len(m.Items)+len(m.Questions) > 0 })
	if !waits || !sc.threadWaits {
		sc.threads = nil
	}
	if sc.threadWaits = waits; waits || p.Survey == nil && len(p.Stretches) > 0 && !count.IsOpen(sc.Inbox(sc.Turn)) {
		sc.threads, sc.threadTurn = append(sc.threads, a), sc.Turn
	}
	if waits {
		sc.Host.ScrollTo(PasteReply)
	}
	return waits
}

var dropThread = ui.Command("moves.not-private", func(sc *Screen) error {
	sc.threads = nil
	return nil
})

func (sc *Screen) threadQuestion() Node {
	words := textThreadAtNight
	if sc.threadWaits {
		words = textThreadExposed
	}
	return If(sc.threads != nil && sc.threadTurn == sc.Turn, ui.Note(ui.When(sc.threadWaits, "warn"), P(Text(sc.T(words))),
		ui.Row(ui.Button("secondary small", sc.T(textAsPrivate), asPrivate.Click()), ui.Button("quiet small", sc.T(textNotPrivate), dropThread.Click()))))
}

// advance moves a kept time forward. An older paste, given after a newer one, takes nothing back.
func (sc *Screen) advance(g *game.Game, turn int, key string, at time.Time) {
	if known, _ := session.StampOf(g.Value(turn, key)); at.After(known) {
		g.SetValue(turn, key, strconv.FormatInt(min(at.Unix(), sc.Host.Now().Unix()), 10))
	}
}

// noteThread keeps who was seen in the thread and what has been read of it. It returns a sentence about that, if there is any.
func (sc *Screen) noteThread(next *game.Game, p *inbox.Paste) string {
	seen, talk := map[play.Seat]time.Time{}, 0
	for i := range p.Ignored {
		if m := &p.Ignored[i].Message; p.Ignored[i].Why == intake.ReasonThread {
			if at := m.Time.Day.At(int(m.Time.Seconds)); m.From != play.Nobody && m.Time.Day != 0 && at.After(seen[m.From]) {
				seen[m.From] = at
			}
			talk++
		}
	}
	for seat, at := range seen {
		sc.advance(next, 0, session.KeySeen+ui.Itoa(seat), at)
	}
	for _, s := range p.Stretches {
		if inbox.Cover(next, sc.Turn, s); p.Survey != nil {
			sc.advance(next, sc.Turn, session.KeyThreadPasted, s.Last)
		} else if _, last := inbox.Open(next, sc.Turn).Gaps(s.Last); !s.More && s.To >= last.To {
			sc.advance(next, sc.Turn, session.KeyThreadPasted, sc.Host.Now())
		}
	}
	return ui.When(len(p.Stretches) > 0, " "+sc.T(textThreadTalk, "n", ui.Itoa(talk)))
}
