package desk

import (
	"errors"
	"slices"
	"strconv"
	"time"

	"metro2019/app/internal/desk/inbox"
	"metro2019/app/internal/host"
	"metro2019/engine"
	"metro2019/engine/game"
	"metro2019/engine/play"
	"metro2019/engine/post/markup"
	"metro2019/engine/rules"
)

const keySeen = "moves/seen/"

// startClock renders the page at the start of each minute, so that the countdown and the reminders stay true.
func (d *Desk) startClock() {
	now := d.Host.Now()
	d.Host.After(now.Truncate(time.Minute).Add(time.Minute).Sub(now), d.startClock)
}

func (d *Desk) doDay(a host.Action) (bool, error) {
	now := strconv.FormatInt(d.Host.Now().Unix(), 10)
	switch a.Name {
	case "moves.deadline":
		return true, d.moveDeadline(a.Form["day"], a.Form["time"])
	case "moves.postpone":
		due := d.Deadline(d.Turn)
		return true, d.moveDeadline((due.Day + 1).String(), due.Clock)
	case "moves.checked":
		if !a.Checked() {
			now = ""
		}
		d.jot(d.Turn, keyPasted+a.Arg(0), now)
	case "moves.seen":
		d.jot(0, keySeen+a.Arg(0), now)
	default:
		return false, nil
	}
	return true, nil
}

// Deadline is when a turn closes. Day is zero until the GM has set one.
type Deadline struct {
	Day play.Day
	// Clock is HH:MM in Moscow.
	Clock string
	At    time.Time
}

// Deadline returns a turn's.
func (d *Desk) Deadline(turn int) Deadline {
	due := Deadline{Day: d.Game.Day(turn), Clock: d.State(turn).Setting(d.Game.Rules(turn), rules.SettingDeadline)}
	minutes, _ := rules.Minutes(due.Clock)
	due.At = due.Day.At(minutes * 60)
	return due
}

// Passed reports whether a message sent at t is late. The deadline's own minute is on time.
func (due Deadline) Passed(t time.Time) bool {
	return due.Day != 0 && !t.Before(due.At.Add(time.Minute))
}

// Early returns the cut-off that many minutes before the deadline.
func (due Deadline) Early(minutes int) Deadline {
	due.At = due.At.Add(-time.Duration(minutes) * time.Minute)
	due.Clock = due.At.Format("15:04")
	return due
}

func (d *Desk) moveDeadline(date, clock string) error {
	at, err := d.moment(date, clock)
	if err != nil || at.Day == 0 {
		return d.problem(textMovesBadTime)
	}
	turn := d.Turn
	if before := d.Deadline(turn - 1); turn > 1 && before.Day != 0 && !at.Day.At(int(at.Seconds)).After(before.At) {
		return d.problem(textMovesTooEarly, "when", d.Writer(turn).Deadline(before.Day, before.Clock))
	}
	return d.change(d.T(textMovesDeadlineSet, "when", d.Writer(turn).Deadline(at.Day, clock)), func(g *game.Game) error {
		// A message with a bare time was sent on the old day, and stays there.
		box := inbox.Open(g, turn)
		box.PinDays()
		if err := errors.Join(box.Save(), g.SetDay(turn, at.Day)); err != nil {
			return err
		}
		if clock != d.Deadline(turn).Clock {
			if err := setSetting(g, rules.SettingDeadline, clock); err != nil {
				return err
			}
		}
		return inbox.Open(g, turn).Save() // a clan's marked post may no longer be late
	})
}

// Laggard is a player from whom something is still due.
type Laggard struct {
	View           *play.View
	NoMove, NoVote bool
	// Passed says that he has written "pass". Asked says that a question about his letter is open.
	Passed, Asked bool
}

// Laggards lists who could move or vote in a turn and has not.
func (d *Desk) Laggards(turn int) []Laggard {
	return keep(d, "laggards/"+itoa(turn), func() (all []Laggard) {
		in := d.Inbox(turn)
		if in.Played == nil {
			return nil
		}
		done := inbox.Standing(in.Played)
		for seat := range (in.State.InPlay &^ (done.Voted & (done.Moved | done.Passed))).All() {
			l := Laggard{View: engine.View(in.Rules, in.State, seat), Passed: done.Passed.Has(seat)}
			can := func(kind rules.OrderKind) bool {
				return slices.ContainsFunc(l.View.Options, func(o play.Option) bool { return o.Row.Kind == kind && o.Why == 0 })
			}
			l.NoVote = can(rules.KindVote) && !done.Voted.Has(seat)
			l.NoMove = can(rules.KindAbility) && !done.Moved.Has(seat) && !l.Passed
			l.Asked = slices.ContainsFunc(in.Doubts, func(doubt inbox.Doubt) bool { return doubt.Letter.From == seat })
			if l.NoVote || l.NoMove {
				all = append(all, l)
			}
		}
		return all
	})
}

// LastHeard returns a player's last message, or the GM's later sight of him in the thread.
func (d *Desk) LastHeard(turn int, seat play.Seat) (inbox.Heard, bool) {
	heard, known := keep(d, "heard/"+itoa(turn), func() map[play.Seat]inbox.Heard { return inbox.LastHeard(d.Game, turn) })[seat]
	seen, ok := stampOf(d.value(keySeen + itoa(seat)))
	if ok && (!known || heard.Time.Precision == play.Unknown && heard.Turn < turn || heard.Dated() && seen.After(heard.At())) {
		return inbox.Heard{Turn: turn, Time: play.TimeOf(seen, play.ToMinute)}, true
	}
	return heard, known
}

func stampOf(value string) (time.Time, bool) {
	seconds, err := strconv.ParseInt(value, 10, 64)
	return time.Unix(seconds, 0), err == nil
}

// Tab is a conversation in which moves may wait.
type Tab struct {
	inbox.Place
	Conversation Conversation
	Name         string
	// Pasted is when it was last pasted or looked at in this turn, or zero. Final says that was after the deadline.
	Pasted time.Time
	Final  bool
	// Spare is a clan member's own conversation, in which nothing is awaited: his moves go to the chat.
	Spare bool
}

// Tabs lists the clans' chats and the conversations of those in play.
func (d *Desk) Tabs(turn int) []Tab {
	return Memo(d, "tabs/"+itoa(turn), func() (tabs []Tab) {
		in, due := d.Inbox(turn), d.Deadline(turn)
		add := func(place inbox.Place, name string) {
			tab := Tab{Place: place, Conversation: d.conversation(place), Name: name}
			if at, ok := stampOf(d.Game.Value(turn, keyPasted+string(tab.Conversation))); ok {
				tab.Pasted, tab.Final = at, due.Day == 0 || due.Passed(at)
			}
			tab.Spare = tab.Pasted.IsZero() && d.movesInChat(in, place.Seat)
			tabs = append(tabs, tab)
		}
		seats := slices.Collect(in.State.InPlay.All())
		for i := range in.Rules.Teams {
			if team := &in.Rules.Teams[i]; slices.ContainsFunc(seats, func(s play.Seat) bool { return in.ClanOf(s) == team.ID }) {
				add(inbox.Place{Clan: team.ID}, team.Name.In(d.Lang))
			}
		}
		for _, seat := range seats {
			add(inbox.Place{Seat: seat}, in.State.Nick(seat))
		}
		return tabs
	})
}

func (d *Desk) movesInChat(in *Inbox, seat play.Seat) bool {
	return in.ClanOf(seat) != "" && in.Rules.Role(in.State.Player(seat).Role).TeamRow().Clan &&
		!slices.ContainsFunc(d.Laggards(in.Turn), func(l Laggard) bool { return l.View.Seat == seat })
}

// Anon is an accepted anonymous message, ready for the thread.
type Anon struct {
	Copy
	Doc    markup.Doc
	Posted bool
}

// Anons is a turn's queue. One that has been posted keeps its number, even if an
// earlier one is pasted afterwards.
func (d *Desk) Anons(turn int) []Anon {
	return Memo(d, "anons/"+itoa(turn), func() []Anon {
		var waiting []string
		if p := d.Inbox(turn).Played; p != nil {
			for i := range p.Events {
				if p.Events[i].Kind == play.AnonTaken {
					waiting = append(waiting, p.Events[i].Word)
				}
			}
		}
		return d.numberAnons(turn, waiting)
	})
}

func (d *Desk) numberAnons(turn int, waiting []string) []Anon {
	w := d.PostWriter(turn)
	numbered := func(n int, text string) Anon {
		key := "anon/" + itoa(n)
		a := Anon{Copy: Copy{ID: key, Link: d.Link(Thread), Public: true, Tick: TickKey(turn, key)}, Doc: w.Anon(turn, n, text)}
		a.Posted = d.Ticked(d.Parts(a.Copy, a.Doc)[0].Copy)
		return a
	}
	queue := make([]Anon, len(waiting))
	for i := range queue {
		if !d.everTicked(TickKey(turn, "anon/"+itoa(i+1))) {
			continue
		}
		if at := slices.IndexFunc(waiting, func(text string) bool { return numbered(i+1, text).Posted }); at >= 0 {
			queue[i] = numbered(i+1, waiting[at])
			waiting = slices.Delete(waiting, at, at+1)
		}
	}
	for i := range queue {
		if !queue[i].Posted {
			queue[i], waiting = numbered(i+1, waiting[0]), waiting[1:]
		}
	}
	return queue
}

// AnonsDue counts the anonymous messages that have not been posted.
func (d *Desk) AnonsDue(turn int) (n int) {
	for _, a := range d.Anons(turn) {
		if !a.Posted {
			n++
		}
	}
	return n
}

// LastWords lists those who left in the turn before and may still speak.
func (d *Desk) LastWords(turn int) (seats play.Seats) {
	if p, err := d.Game.Play(turn - 1); err == nil {
		for i := range p.Events {
			if e := &p.Events[i]; e.Kind == play.LastWord && e.Yes {
				seats.Add(e.Target)
			}
		}
	}
	return seats
}
