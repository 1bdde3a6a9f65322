package desk

import (
	"metro2019/app/internal/desk/inbox"
	"metro2019/app/internal/host"
	"metro2019/engine/game"
	"metro2019/engine/play"
)

// Moves is the state of the stage where moves are pasted.
type Moves struct {
	// Sender is whose bare text the next paste is, if the GM has said.
	Sender play.Seat
	// Fault says why the last paste was not taken. ScriptFault is set if it was read as a script.
	Fault       string
	ScriptFault bool
	Last        LastPaste
	Form        OrderForm

	// held are the pastes that wait for the forum's zone, and LikelyZone is the one to offer.
	held       []arrival
	LikelyZone int
	// boxed is the paste whose text the box shows.
	boxed arrival
}

// LastPaste is what the last paste into a turn brought.
type LastPaste struct {
	Turn int
	// Fresh holds the ids of the letters that it added.
	Fresh   []string
	Ignored []inbox.Ignored
	// Later and Earlier say that other pages of the conversation may hold moves.
	Later, Earlier bool
	// Shared says that a saved link led to it, though others read there too.
	Shared bool
}

// Inbox is a turn's letters, with the engine's word on them.
type Inbox struct {
	*inbox.Box
	// Played is nil if the turn cannot be resolved.
	Played   *game.Played
	Verdicts inbox.Verdicts
	Doubts   []inbox.Doubt
	Pairs    []inbox.Halves
}

// Inbox returns a turn's letters. They are for reading only.
func (d *Desk) Inbox(turn int) *Inbox {
	return keep(d, "inbox/"+itoa(turn), func() *Inbox {
		in := &Inbox{Box: inbox.Open(d.Game, turn)}
		if p, err := d.Game.Play(turn); err == nil {
			in.Played, in.Verdicts = p, in.Judge(p)
		}
		in.Doubts, in.Pairs = in.Box.Doubts(in.Played, in.Verdicts), in.Halves()
		return in
	})
}

// OpenQuestions counts what the GM has not settled in the open turn.
func (d *Desk) OpenQuestions() int { return len(d.Inbox(d.Game.Turn()).Doubts) }

func (d *Desk) doMoves(a host.Action) error {
	for _, group := range []func(host.Action) (bool, error){d.doPaste, d.doLetter, d.doOrderForm, d.doDay} {
		if known, err := group(a); known {
			return err
		}
	}
	return d.unknown(a)
}

// changeInbox changes the letters of the turn on screen.
func (d *Desk) changeInbox(what string, edit func(*game.Game, *inbox.Box) error) error {
	return d.change(what, func(g *game.Game) error {
		box := inbox.Open(g, d.Turn)
		if err := edit(g, box); err != nil {
			return err
		}
		return box.Save()
	})
}

// changeLetter changes one of them.
func (d *Desk) changeLetter(what, id string, edit func(*game.Game, *inbox.Box, *inbox.Letter) error) error {
	return d.changeInbox(what, func(g *game.Game, box *inbox.Box) error {
		l := box.Change(id)
		if l == nil {
			return d.problem(textMovesGone)
		}
		return edit(g, box, l)
	})
}
