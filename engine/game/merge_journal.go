package game

import (
	"cmp"
	"slices"

	"metro2019/engine/play"
)

// leading returns the copies with the one first whose journal holds all of the other's.
// Failing that, the choice is arbitrary, but the same on both desks.
func (m *merger) leading(n int) (first, second *Game) {
	if m.mine.at(n).journal.equal(m.theirs.at(n).journal) {
		return m.mine, m.theirs
	}
	mine, theirs := m.mine.records(n), m.theirs.records(n)
	mineLeads := holds(mine, theirs)
	if mineLeads == holds(theirs, mine) {
		mineLeads = compareOrders(mine, theirs) <= 0
	}
	if mineLeads {
		return m.mine, m.theirs
	}
	return m.theirs, m.mine
}

// holds reports whether a journal has each of another's records, or a later version of it.
func holds(records, others []record) bool {
	own := byID(records)
	return !slices.ContainsFunc(others, func(r record) bool {
		return own[r.ID] == nil || descent(own[r.ID].version(), r.version())&Behind != 0
	})
}

func compareOrders(a, b []record) int {
	return slices.CompareFunc(a, b, func(x, y record) int {
		return cmp.Or(cmp.Compare(x.Message.From, y.Message.From), cmp.Compare(x.ID, y.ID))
	})
}

// journal joins a turn's entries, and reports whether it then needs the GM. They stand in the
// order in which they were added, as on one desk; or, for asSealed, as in the leading copy.
func (m *merger) journal(n int, lead *Game, asSealed bool) (waits bool, err error) {
	g, other := m.Game, m.mine
	if m.mine.at(n).journal.equal(m.theirs.at(n).journal) && m.mine.Day(n) == m.theirs.Day(n) {
		return false, nil
	}
	if lead == m.mine {
		other = m.theirs
	}
	mine, theirs, joined := byID(m.mine.records(n)), byID(m.theirs.records(n)), map[string]record{}
	for _, r := range slices.Concat(m.mine.records(n), m.theirs.records(n)) {
		if _, done := joined[r.ID]; !done {
			joined[r.ID] = m.record(n, mine[r.ID], theirs[r.ID], lead == m.mine)
		}
	}
	records := arranged(joined, lead.records(n), other.records(n))
	if !asSealed && !holds(lead.records(n), other.records(n)) {
		records = byAdding(joined, lead.records(n), other.records(n))
		if second := byAdding(joined, other.records(n), lead.records(n)); compareOrders(second, records) < 0 {
			records = second
		}
	}
	g.setRecords(n, records)
	m.noteOrder(records, m.mine.records(n), Behind)
	m.noteOrder(records, m.theirs.records(n), Ahead)
	m.dropRivalDirectives(n, mine, theirs)
	asItWas := lead.sealed >= n && g.Day(n) == lead.Day(n) && sameJSON(g.Entries(n), lead.Entries(n))
	if m.how.Settle == nil || asItWas {
		return false, nil
	}
	open := g.Clone()
	open.set(keyEnd, "")
	conflicts, waits, err := m.how.Settle(open, n)
	for _, c := range conflicts {
		m.conflict(c)
	}
	g.turns[n].journal = open.turns[n].journal
	return waits, err
}

// arranged lists the joined records in the order of one journal, and then those that only the other has.
func arranged(joined map[string]record, first, second []record) (records []record) {
	listed := map[string]bool{}
	for _, r := range slices.Concat(first, second) {
		if !listed[r.ID] {
			records, listed[r.ID] = append(records, joined[r.ID]), true
		}
	}
	return records
}

// byAdding sorts the joined records by when they were first added. Those of one paste keep that paste's order.
func byAdding(joined map[string]record, first, second []record) []record {
	addedLater := func(r record) bool { return r.At != joined[r.ID].At }
	records := arranged(joined, slices.DeleteFunc(slices.Concat(first, second), addedLater), nil)
	slices.SortStableFunc(records, func(a, b record) int { return cmp.Compare(a.At, b.At) })
	return records
}

// noteOrder notes that a copy lacks something if its entries now stand in another order, which settles equal times.
func (m *merger) noteOrder(records, old []record, lacks Relation) {
	shared := func(list, other []record) (ids []string) {
		index := byID(other)
		for _, r := range list {
			if !r.Removed && index[r.ID].live() != nil {
				ids = append(ids, r.ID)
			}
		}
		return ids
	}
	if !slices.Equal(shared(records, old), shared(old, records)) {
		m.note(lacks)
		m.Reordered = true
	}
}

// record joins two versions of an entry, of which one may be nil.
func (m *merger) record(n int, mine, theirs *record, mineLeads bool) record {
	switch {
	case theirs == nil:
		if !mine.Removed {
			m.note(Ahead)
		}
		return *mine
	case mine == nil:
		if !theirs.Removed {
			m.note(Behind)
			m.Added++
		}
		return *theirs
	}
	a, b := mine.version(), theirs.version()
	line, choice := descent(a, b), Same
	switch {
	case sameJSON(mine.live(), theirs.live()):
		choice = line
	case line == Diverged && m.how.Choose == nil && saySame(mine, theirs):
		// Two GMs who paste one message differ in how they came by it, and no more.
	default:
		if choice = m.choose(a, b, Conflict{Kind: ConflictEntry, Turn: n, Mine: mine.live(), Theirs: theirs.live()}); choice == Behind {
			m.Updated++
		}
	}
	winner, loser := mine, theirs
	if choice == Behind || choice != Ahead && !mineLeads {
		winner, loser = theirs, mine
	}
	if choice == line && line != Diverged {
		return *winner
	}
	r := record{Entry: winner.Entry, Removed: winner.Removed, Past: after(a, b), At: winner.At}
	if winner.Removed == loser.Removed {
		r.At = min(winner.At, loser.At)
	}
	return r
}

func saySame(a, b *record) bool {
	return a.Removed == b.Removed && a.Text == b.Text && a.Message.From == b.Message.From && a.Message.Time == b.Message.Time &&
		sameJSON(a.Directive, b.Directive) && slices.EqualFunc(a.Message.Orders, b.Message.Orders, play.Order.Equal)
}

// dropRivalDirectives finds where each copy has decided one matter in its own way. That is a conflict, and mine stays.
func (m *merger) dropRivalDirectives(n int, mine, theirs map[string]*record) {
	records, decided := slices.Clone(m.Game.records(n)), map[string]*Entry{}
	for _, r := range records {
		if matter := matterOf(r.live()); matter != "" && theirs[r.ID].live() == nil {
			decided[matter] = &r.Entry
		}
	}
	for i, r := range records {
		if rival := decided[matterOf(r.live())]; rival != nil && mine[r.ID].live() == nil {
			m.conflict(Conflict{Kind: ConflictEntry, Turn: n, Mine: rival, Theirs: &r.Entry})
			records[i] = r.becomes(r.Entry, true)
		}
	}
	m.Game.setRecords(n, records)
}

// matterOf names what a directive decides, if a second one about it would overrule the first.
func matterOf(e *Entry) string {
	if e == nil || e.Directive == nil {
		return ""
	}
	d := *e.Directive
	switch d.Kind {
	case play.Set, play.Draw:
		d = play.Directive{Kind: d.Kind, ID: d.ID}
	case play.Replace, play.Rename:
		d = play.Directive{Kind: play.Rename, Seat: d.Seat}
	case play.Accept, play.Void:
		d = play.Directive{Kind: play.Accept, Seat: d.Seat, Order: d.Order}
	case play.SetRole, play.Points, play.Cartridges, play.Ban, play.Outcome:
		d = play.Directive{Kind: d.Kind, Seat: d.Seat, Order: d.Order}
	default:
		return ""
	}
	return string(marshal(d))
}
