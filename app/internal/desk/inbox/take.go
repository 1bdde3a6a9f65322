package inbox

import (
	"cmp"
	"maps"
	"slices"

	"metro2019/engine/game"
	"metro2019/engine/intake"
)

// Taken says what became of a paste's letters.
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
	// claimed holds the ids of the letters that the paste has copies of.
	claimed map[string]bool
}

// Take puts each pasted letter that the game has not seen into the turn that its date
// gives, and one with no date into the open turn.
func Take(g *game.Game, pasted []*Letter) (Taken, error) {
	t := &taking{open: Open(g, g.Turn()), claimed: map[string]bool{}}
	t.boxes = map[int]*Box{g.Turn(): t.open}
	unseen := slices.Clone(pasted)
	for turn := g.Reached() + 1; turn > 0 && slices.ContainsFunc(unseen, t.mayBeIn(turn)); turn-- {
		unseen = t.sift(t.box(turn), unseen)
	}
	t.open.echoes(unseen, t.claimed)
	for _, l := range unseen {
		t.add(l)
	}
	for _, turn := range slices.Sorted(maps.Keys(t.boxes)) {
		if b := t.boxes[turn]; !b.sealed() {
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

// mayBeIn spares the reading of old turns. A letter may be one turn before its own, if its time was once known less well.
func (t *taking) mayBeIn(turn int) func(*Letter) bool {
	return func(l *Letter) bool { return turn >= cmp.Or(l.turn, t.open.Turn)-1 || l.hasID() && !l.firm() }
}

// sift returns the letters that a turn does not hold.
func (t *taking) sift(b *Box, pasted []*Letter) (unseen []*Letter) {
	for i, old := range b.recognize(pasted, t.open) {
		if old.Letter == nil || !t.meet(b, old, pasted[i]) {
			unseen = append(unseen, pasted[i])
		} else {
			t.claimed[old.ID] = true
		}
	}
	return unseen
}

// meet takes in another copy of a known letter. It reports false if the copy must still be placed.
func (t *taking) meet(b *Box, old twin, l *Letter) bool {
	switch {
	case old.Missed == t.open.Turn: // the turn that missed it is open again
		b.Drop(old.Letter)
		return false
	case b.cameTooLate(old.Letter, l): // another copy of the game did not know of the closing
		if !b.sealed() {
			b.Drop(old.Letter)
		}
		return false
	case b.sealed() && old.changed && l.Missed != 0:
		return false
	case b.sealed():
		t.Earlier = append(t.Earlier, Ignored{Letter: *l, Turn: b.Turn})
		return true
	case old.changed && old.revise(l):
		t.Edited++
		return true
	}
	if t.Known++; l.hasID() && !old.hasID() {
		old.ForumID, old.dirty = l.ForumID, true
	}
	if !old.retime(l, b.Day) {
		return true
	}
	t.Retimed++
	if l.turn != 0 && l.turn != b.Turn && !old.Carried && !t.box(l.turn).sealed() {
		b.Drop(old.Letter)
		return false
	}
	b.checkTurn(old.Letter, l.turn)
	return true
}

// cameTooLate reports whether a copy's time shows that a letter was sent after this turn was closed.
func (b *Box) cameTooLate(old, l *Letter) bool {
	return l.firm() && l.turn > b.Turn && !old.Carried && !old.Vouched && !b.game.Closed(b.Turn).IsZero()
}

func (t *taking) add(l *Letter) {
	switch home := t.box(cmp.Or(l.turn, t.open.Turn)); {
	case l.Missed != 0:
		t.open.Add(l)
		t.Missed++
	case home.sealed():
		t.Earlier = append(t.Earlier, Ignored{Letter: *l, Why: intake.ReasonEarlier})
	case home == t.open:
		home.Add(l)
		t.New = append(t.New, l.ID)
	default:
		home.Add(l)
		t.Later++
	}
}

// Return moves a missed letter from the turn in which it waits to its own, which must not be sealed.
func Return(g *game.Game, turn int, l Letter) error {
	b := Open(g, turn)
	b.Drop(b.Find(l.ID))
	if err := b.Save(); err != nil {
		return err
	}
	l.turn, l.Missed, l.entries = l.Missed, 0, 0
	_, err := Take(g, []*Letter{&l})
	return err
}

// Carry counts a letter of the turn before in the box's own.
func (b *Box) Carry(l Letter) {
	l.entries, l.Revision, l.Picked, l.Items = 0, nil, 0, slices.Clone(l.Items)
	l.Time.Day = cmp.Or(l.Time.Day, b.game.Day(b.Turn-1))
	b.Promote(&l)
}

// Carries reports whether the box holds a carried copy of the letter.
func (b *Box) Carries(l *Letter) bool {
	return slices.ContainsFunc(b.Letters, func(own *Letter) bool {
		return own.Carried && own.From == l.From && own.Text == l.Text && own.Time.Seconds == l.Time.Seconds
	})
}
