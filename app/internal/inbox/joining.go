package inbox

import (
	"cmp"
	"slices"

	"metro2019/engine/game"
)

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
