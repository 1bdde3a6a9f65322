package inbox

import (
	"cmp"
	"slices"

	"metro2019/engine/game"
	"metro2019/engine/play"
)

// Merger joins two copies' messages as if one desk had got every paste. Give its Choose and
// Settle to the game's merge, and then call Place.
type Merger struct {
	Mine, Theirs *game.Game

	// strays are the messages that have to be placed anew, by their ids.
	strays map[string]*Message
}

// sealer returns Ahead if only my copy has sealed a turn, Behind if only theirs has, and else Same.
func (mg *Merger) sealer(turn int) game.Relation {
	return oneOf(mg.Mine.Sealed() >= turn, mg.Theirs.Sealed() >= turn)
}

func oneOf(mine, theirs bool) game.Relation {
	switch {
	case mine == theirs:
		return game.Same
	case mine:
		return game.Ahead
	}
	return game.Behind
}

// Choose says which of two versions of an entry stands, where neither was made from the other.
func (mg *Merger) Choose(c game.Conflict) game.Relation {
	switch {
	case isSequel(cmp.Or(c.Mine, c.Theirs).ID):
		return game.Same // Settle writes it anew
	case c.Mine == nil || c.Theirs == nil || c.Mine.Directive != nil:
		return game.Diverged
	}
	mine, theirs := MessageOf(*c.Mine), MessageOf(*c.Theirs)
	if b := (&Box{Turn: c.Turn, Messages: []*Message{mine}}); !mine.firm() || !theirs.firm() || b.holds(theirs, mg.Mine.Day(c.Turn)) {
		return cmp.Or(better(mine, theirs), mg.sealer(c.Turn))
	}
	// A player has sent the same words twice, and each desk has seen one of the two.
	r := cmp.Or(mg.sealer(c.Turn), oneOf(mine.sentAt(0).Before(theirs.sentAt(0)), theirs.sentAt(0).Before(mine.sentAt(0))))
	if r == game.Behind {
		theirs = mine
	}
	mg.stray(theirs, c.Turn)
	return r
}

// MessageOf is an entry's message, with its orders even if it came from a script and has no notes.
func MessageOf(e game.Entry) *Message {
	m := messageOf(e)
	if m.Script = m.Script || len(e.Extra) == 0; len(e.Extra) == 0 {
		for _, order := range e.Message.Orders {
			m.Items = append(m.Items, Item{Seat: m.From, Order: order})
		}
	}
	return m
}

func (b *Box) holds(m *Message, day play.Day) bool {
	b.Day = day
	return b.recognize([]*Message{m}, b)[0].Message != nil
}

// better says which copy of a message has had more done to it. It is Same if they come to the
// same, and Diverged if the GM has to choose.
func better(mine, theirs *Message) game.Relation {
	switch {
	case mine.firm() && theirs.firm() && mine.Time.Seconds/minute != theirs.Time.Seconds/minute:
		return game.Diverged
	case mine.agrees(theirs):
		return oneOf(mine.touched(), theirs.touched())
	case mine.touched() && theirs.touched():
		return game.Diverged
	}
	return cmp.Or(oneOf(mine.touched(), theirs.touched())|oneOf(mine.revised(), theirs.revised()), game.Diverged)
}

// touched looks for the traces of the GM's work too, since the first release did not note it.
func (m *Message) touched() bool {
	byHand := slices.ContainsFunc(m.Items, func(item Item) bool { return item.ByHand })
	return m.Touched || byHand || m.Dismissed || m.Vouched || m.Picked > 0
}

func (m *Message) revised() bool { return m.Revision != nil }

// agrees reports whether two copies of a message give the same orders and wait for the same.
func (m *Message) agrees(other *Message) bool {
	type standing struct {
		from                            play.Seat
		questions, picked, echo, missed int
		dismissed                       bool
		revision                        string
		vouched                         play.Time
	}
	of := func(m *Message) standing {
		s := standing{from: m.From, questions: len(m.Questions), picked: m.Picked, echo: m.Echo, missed: m.Missed, dismissed: m.Dismissed}
		if m.revised() {
			s.revision = m.Revision.Text
		}
		if m.Vouched {
			s.vouched = m.Time
		}
		return s
	}
	return of(m) == of(other) && sameItems(m.Items, other.Items)
}
