package inbox

import (
	"cmp"
	"errors"
	"maps"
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

// stray notes a message for Place. If turn is 0, its time gives it.
func (mg *Merger) stray(m *Message, turn int) {
	if mg.strays == nil {
		mg.strays = map[string]*Message{}
	}
	m.turn, mg.strays[m.ID] = turn, m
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

// joining is the work on one turn: its joined messages, and those of each copy.
type joining struct {
	*Merger
	box, mine, theirs *Box
	conflicts         []game.Conflict
}

// Settle mends a turn whose journals have been joined. It reports whether the turn now asks
// something that the copy which sealed it had not seen.
func (mg *Merger) Settle(g *game.Game, turn int) (conflicts []game.Conflict, waits bool, err error) {
	if err := rewriteSequels(g, turn); err != nil {
		return nil, false, err
	}
	j := &joining{Merger: mg, box: Open(g, turn), mine: Open(mg.Mine, turn), theirs: Open(mg.Theirs, turn)}
	j.joinTimes()
	j.joinTwins()
	j.passOnLate()
	j.joinPicks()
	if err := j.box.Save(); err != nil {
		return nil, false, err
	}
	return j.conflicts, j.waits(), nil
}

// rewriteSequels gives each message the further entries that its own version calls for.
func rewriteSequels(g *game.Game, turn int) error {
	var wanted []game.Entry
	var stale []string
	entries := g.Entries(turn)
	for _, e := range entries {
		if m := messageOf(e); m.fits(m.Text, g.Opening(1).Seats()) {
			wanted = append(wanted, m.journal(nil)[1:]...)
		}
	}
	for _, e := range entries {
		if isSequel(e.ID) && !slices.ContainsFunc(wanted, func(w game.Entry) bool { return w.ID == e.ID }) {
			stale = append(stale, e.ID)
		}
	}
	if err := g.Remove(turn, stale...); err != nil {
		return err
	}
	_, err := g.Add(turn, wanted...)
	return err
}

// joinTimes gives each message the best time that either copy knows. A bare time stays on its own copy's day.
func (j *joining) joinTimes() {
	for _, m := range j.box.Messages {
		for _, side := range []*Box{j.mine, j.theirs} {
			own := side.Find(m.ID)
			if own == nil {
				continue
			}
			j.retime(m, own)
			if day := cmp.Or(own.Time.Day, side.Day); m.Timed() && m.Time.Day == 0 && day != j.box.Day {
				m.Time.Day, m.dirty = day, true
			}
		}
	}
}

// retime leaves a sealed turn alone, as a paste does.
func (j *joining) retime(m, other *Message) {
	if !m.firm() && !j.mine.sealed() && !j.theirs.sealed() {
		m.retime(other, j.box.Day)
	}
}

// lacking returns the joined messages that a copy does not have.
func (j *joining) lacking(side *Box) []*Message {
	return slices.DeleteFunc(slices.Clone(j.box.Messages), func(m *Message) bool { return side.Find(m.ID) != nil })
}

// joinTwins finds the messages that the desks have under different ids: as a page's text and as
// its markup, or before and after an edit.
func (j *joining) joinTwins() {
	known, pasted := j.lacking(j.theirs), j.lacking(j.mine)
	if len(known) == 0 || len(pasted) == 0 {
		return
	}
	mineFirst := slices.Index(j.box.Messages, known[0]) < slices.Index(j.box.Messages, pasted[0])
	if !mineFirst {
		known, pasted = pasted, known
	}
	earlier := &Box{Seating: j.box.Seating, Turn: j.box.Turn, Messages: known}
	for i, old := range earlier.recognize(pasted, earlier) {
		if old.Message == nil {
			continue
		}
		mine, theirs := old.Message, pasted[i]
		if !mineFirst {
			mine, theirs = theirs, mine
		}
		j.joinTwin(mine, theirs, old.changed)
	}
}

func (j *joining) joinTwin(mine, theirs *Message, changed bool) {
	r := game.Same
	if !changed {
		r = better(mine, theirs)
	}
	if r == game.Diverged {
		j.conflict(mine, theirs)
	}
	mineFirst := slices.Index(j.box.Messages, mine) < slices.Index(j.box.Messages, theirs)
	kept, other := mine, theirs
	if cmp.Or(r, j.sealer(j.box.Turn), oneOf(mineFirst, !mineFirst)) == game.Behind {
		kept, other = theirs, mine
	}
	if changed {
		kept.revise(other)
	}
	if other.hasID() && !kept.hasID() {
		kept.ForumID, kept.dirty = other.ForumID, true
	}
	j.retime(kept, other)
	j.box.Drop(other)
}

func (j *joining) conflict(mine, theirs *Message) {
	a, _ := j.Mine.Entry(j.box.Turn, mine.ID)
	b, _ := j.Theirs.Entry(j.box.Turn, theirs.ID)
	j.conflicts = append(j.conflicts, game.Conflict{Kind: game.ConflictEntry, Turn: j.box.Turn, Mine: &a, Theirs: &b})
}

// passOnLate takes out what was sent after the turn was closed, and pasted on a desk that did not know of that.
func (j *joining) passOnLate() {
	g, turn := j.box.game, j.box.Turn
	closer := j.mine
	if j.Mine.Closed(turn).IsZero() {
		closer = j.theirs
	}
	until := g.Until(turn)
	if until.IsZero() || j.Mine.Closed(turn).IsZero() == j.Theirs.Closed(turn).IsZero() {
		return
	}
	for _, m := range j.lacking(closer) {
		dated := m.Timed() && m.Time.Day != 0 && !m.Ahead && !m.Script
		if dated && !m.Carried && !m.Vouched && m.sentAt(0).After(until) {
			j.box.Drop(m)
			j.stray(m, 0)
		}
	}
}

// joinPicks finds where each GM has called another post his clan's move.
func (j *joining) joinPicks() {
	pickedOn := func(c Contest, side, other *Box) *Message {
		i := slices.IndexFunc(c, func(claim Claim) bool {
			own, others := side.Find(claim.ID), other.Find(claim.ID)
			return own != nil && own.Picked == claim.Picked && own.Picked > cmp.Or(others, &Message{}).Picked
		})
		if i < 0 {
			return nil
		}
		return c[i].Message
	}
	for c := range j.box.contests {
		if mine, theirs := pickedOn(c, j.mine, j.theirs), pickedOn(c, j.theirs, j.mine); mine != nil && theirs != nil {
			j.conflict(mine, theirs)
			j.box.Pick(j.box.Change(mine.ID))
		}
	}
}

func (j *joining) waits() bool {
	p, err := j.box.game.Play(j.box.Turn)
	if err != nil {
		return false // it is not the open turn, or cannot be sealed anyway
	}
	seen := func(side *Box, m *Message) bool {
		own := side.Find(m.ID)
		return side.sealed() && own != nil && own.agrees(m)
	}
	return slices.ContainsFunc(j.box.Doubts(p, j.box.Judge(p)), func(d Doubt) bool {
		return !seen(j.mine, d.Message) && !seen(j.theirs, d.Message)
	})
}

// Rescue has Place deal with the messages that one merge brings to a sealed turn, and another, which keeps it sealed, does not.
func (mg *Merger) Rescue(plain, kept *game.Game) {
	for turn := 1; turn <= mg.Mine.Sealed(); turn++ {
		for _, m := range read(plain, turn) {
			if _, there := kept.Entry(turn, m.ID); !there {
				mg.stray(m, turn)
			}
		}
	}
}

// Place puts each message that the merge has taken out of a turn where a paste of it would go.
// One that a sealed turn lacks waits in the open turn, and one that its own turn has got waits no more.
func (mg *Merger) Place(g *game.Game) error {
	if g.End() != nil {
		return nil
	}
	strays := slices.SortedFunc(maps.Values(mg.strays), func(a, b *Message) int {
		return cmp.Or(a.sentAt(0).Compare(b.sentAt(0)), cmp.Compare(a.ID, b.ID))
	})
	for _, m := range strays {
		if m.entries = 0; m.turn == 0 {
			if m.turn = g.TurnAt(m.sentAt(0)); !m.touched() && m.From != play.Nobody {
				Open(g, m.turn).Attribute(m, m.From)
			}
		}
		if m.turn <= g.Sealed() && m.Idle() {
			m.turn = g.Turn() // its text is kept, in case of a dispute
		} else if m.turn <= g.Sealed() {
			m.Missed = m.turn
		}
	}
	if len(strays) > 0 {
		if _, err := Take(g, strays); err != nil {
			return err
		}
	}
	for turn := g.Turn(); turn <= g.Reached()+1; turn++ {
		b := Open(g, turn)
		for _, m := range slices.Clone(b.Messages) {
			if m.Missed != 0 && !m.Dismissed && keptIn(Open(g, m.Missed), m) {
				b.Drop(m)
			}
		}
		if err := g.Remove(turn, b.dropped...); err != nil {
			return err
		}
		if err := errors.Join(holdEchoes(g, turn, mg.Mine, mg.Theirs), holdEchoes(g, turn, mg.Theirs, mg.Mine)); err != nil {
			return err
		}
	}
	return nil
}

// holdEchoes asks about each message of a turn that only one copy had, if the other has brought its words to an earlier turn.
func holdEchoes(g *game.Game, turn int, holder, other *game.Game) error {
	b := Open(g, turn)
	own := slices.DeleteFunc(slices.Clone(b.Messages), func(m *Message) bool {
		_, held := holder.Entry(turn, m.ID)
		_, shared := other.Entry(turn, m.ID)
		return !held || shared || m.Held() || m.Carried || m.Dismissed
	})
	if len(own) == 0 {
		return nil
	}
	seen := map[string]bool{}
	for earlier := 1; earlier < turn; earlier++ {
		for _, e := range holder.Entries(earlier) {
			seen[e.ID] = true
		}
	}
	b.echoes(own, seen)
	if own = slices.DeleteFunc(own, func(m *Message) bool { return !m.Held() }); len(own) == 0 {
		return nil
	}
	for _, m := range own {
		m.dirty = true
	}
	return b.Save()
}
