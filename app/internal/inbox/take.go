package inbox

import (
	"cmp"
	"maps"
	"slices"

	"metro2019/engine/game"
	"metro2019/engine/intake"
)

// Taken says what became of a paste's messages.
type Taken struct {
	// New lists the ids of those added to the open turn.
	New []string
	// Later counts those added to a later turn, which waits while this one is reopened.
	Later int
	// Missed counts those that a closed turn should have had, and Edited those that came in another version.
	Missed, Edited int
	// Known counts those that were there already, and Retimed those of them whose time is now better known.
	Known, Retimed int
	// Earlier are those of closed turns that need nothing.
	Earlier []Ignored
}

// taking is the work of putting one paste into a game.
type taking struct {
	Taken
	open  *Box
	boxes map[int]*Box
	// claimed holds the ids of the messages that the paste has copies of.
	claimed map[string]bool
}

// Take puts each pasted message that the game has not seen into the turn that its date
// gives, and one with no date into the open turn.
func Take(g *game.Game, pasted []*Message) (Taken, error) {
	t := &taking{open: Open(g, g.Turn()), claimed: map[string]bool{}}
	t.boxes = map[int]*Box{g.Turn(): t.open}
	unseen := slices.Clone(pasted)
	for turn := g.Reached() + 1; turn > 0 && slices.ContainsFunc(unseen, t.mayBeIn(turn)); turn-- {
		unseen = t.sift(t.box(turn), unseen)
	}
	unseen = slices.DeleteFunc(unseen, func(m *Message) bool { return m.talk })
	t.open.echoes(unseen, t.claimed)
	for _, m := range unseen {
		t.add(m)
	}
	for _, turn := range slices.Sorted(maps.Keys(t.boxes)) {
		if b := t.boxes[turn]; !b.sealed() {
			b.keepThreadOrder()
			if err := b.Save(); err != nil {
				return Taken{}, err
			}
		}
	}
	return t.Taken, nil
}

func (b *Box) sealed() bool { return b.Turn <= b.game.Sealed() }

func (t *taking) box(turn int) *Box {
	if t.boxes[turn] == nil {
		t.boxes[turn] = Open(t.open.game, turn)
	}
	return t.boxes[turn]
}

// mayBeIn spares the reading of old turns. A message may be one turn before its own, if its time was once known less well.
func (t *taking) mayBeIn(turn int) func(*Message) bool {
	return func(m *Message) bool { return turn >= cmp.Or(m.turn, t.open.Turn)-1 || m.hasID() && !m.firm() }
}

// sift returns the messages that a turn does not hold.
func (t *taking) sift(b *Box, pasted []*Message) (unseen []*Message) {
	for i, old := range b.recognize(pasted, t.open) {
		if old.Message == nil || !t.meet(b, old, pasted[i]) {
			unseen = append(unseen, pasted[i])
		} else {
			t.claimed[old.ID] = true
		}
	}
	return unseen
}

// meet takes in another copy of a known message. It reports false if the copy must still be placed.
func (t *taking) meet(b *Box, old twin, m *Message) bool {
	switch {
	case old.Missed == t.open.Turn: // the turn that missed it is open again
		b.Drop(old.Message)
		return false
	case b.cameTooLate(old.Message, m): // another copy of the game did not know of the closing
		if !b.sealed() {
			b.Drop(old.Message)
		}
		return false
	case b.sealed() && old.changed && m.Missed != 0:
		return false
	case b.sealed():
		t.Earlier = append(t.Earlier, Ignored{Message: *m, Turn: b.Turn})
		return true
	case old.Thread && m.Thread && old.recopy(m, old.changed):
	case old.changed && old.revise(m):
		t.Edited++
		return true
	}
	if t.Known++; m.hasID() && !old.hasID() {
		old.ForumID, old.dirty = m.ForumID, true
	}
	if !old.retime(m, b.Day) {
		return true
	}
	t.Retimed++
	if m.turn != 0 && m.turn != b.Turn && !old.Carried && !t.box(m.turn).sealed() {
		b.Drop(old.Message)
		return false
	}
	b.checkTurn(old.Message, m.turn)
	return true
}

// cameTooLate reports whether a copy's time shows that a message was sent after this turn was closed.
func (b *Box) cameTooLate(old, m *Message) bool {
	return m.firm() && m.turn > b.Turn && !old.Carried && !old.Vouched && !b.game.Closed(b.Turn).IsZero()
}

func (t *taking) add(m *Message) {
	pasted := m.ID == "" // a merge has promised the GM a question about each message that it brings
	if pasted && m.Thread && m.Missed != 0 && m.firm() {
		t.placeVote(m)
	}
	switch home := t.box(cmp.Or(m.turn, t.open.Turn)); {
	case m.Missed != 0:
		t.open.Add(m)
		t.Missed++
	case home.sealed():
		t.Earlier = append(t.Earlier, Ignored{Message: *m, Why: intake.ReasonEarlier})
	case home == t.open:
		home.Add(m)
		t.New = append(t.New, m.ID)
	default:
		home.Add(m)
		t.Later++
	}
}

// Return moves a missed message from the turn in which it waits to its own, which must not be sealed.
func Return(g *game.Game, turn int, m Message) error {
	b := Open(g, turn)
	b.Drop(b.Find(m.ID))
	if err := b.Save(); err != nil {
		return err
	}
	m.turn, m.Missed, m.entries = m.Missed, 0, 0
	_, err := Take(g, []*Message{&m})
	return err
}

// Carry counts a message of the turn before in the box's own.
func (b *Box) Carry(m Message) {
	m.entries, m.Revision, m.Picked, m.Items = 0, nil, 0, slices.Clone(m.Items)
	m.Time.Day = cmp.Or(m.Time.Day, b.game.Day(b.Turn-1))
	b.Promote(&m)
}

// Carries reports whether the box holds a carried copy of the message.
func (b *Box) Carries(m *Message) bool {
	return slices.ContainsFunc(b.Messages, func(own *Message) bool {
		return own.Carried && own.From == m.From && own.Text == m.Text && own.Time.Seconds == m.Time.Seconds
	})
}
