package game

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"metro2019/engine/play"
)

// Relation says how a game stands to another copy of it.
type Relation uint8

// The relations.
const (
	Same     Relation = iota
	Ahead             // it holds all that the other does, and more
	Behind            // the other holds all that it does, and more
	Diverged          // each holds something that the other lacks
)

// Merged is two copies of a game made one, with what that took.
type Merged struct {
	Game *Game
	// Relation is that of the first copy to the second.
	Relation Relation
	// Added counts the second copy's entries that the first lacked, and Updated those
	// that the second had edited or removed.
	Added, Updated int
	// Conflicts lists what the copies changed in different ways.
	Conflicts []Conflict
	// Reopened is the first turn that a copy had sealed and that now has to be sealed
	// again, because the other copy brought more to it. It is 0 if there is none.
	Reopened int
}

// Conflict is one thing on which two copies disagree.
type Conflict struct {
	Kind ConflictKind
	Turn int
	// Mine and Theirs are the versions of a ConflictEntry. A removed one is nil.
	Mine, Theirs *Entry
	// Key names the value of a ConflictValue.
	Key string
}

// ConflictKind is what a Conflict is about.
type ConflictKind string

// The kinds of conflict.
const (
	ConflictTable ConflictKind = "table" // the deal: nothing of the other copy can be used
	ConflictEntry ConflictKind = "entry"
	ConflictSeal  ConflictKind = "seal"  // Turn was sealed with different results or texts
	ConflictRules ConflictKind = "rules" // the rules from Turn on
	ConflictDay   ConflictKind = "day"   // the deadline of Turn
	ConflictEnd   ConflictKind = "end"
	ConflictValue ConflictKind = "value" // the title, or a value of SetValue
)

// Merge joins two copies of a game and changes neither. Entries and values that only
// one has are kept, and an edit or removal wins over the version it was made from.
// In a conflict g's version is kept, so other.Merge(g) gives the other choice.
func (g *Game) Merge(other *Game) (*Merged, error) {
	switch {
	case g.id != other.id:
		return nil, &Error{Code: ErrOtherGame}
	case g.Public() != other.Public():
		return nil, &Error{Code: ErrPublic}
	}
	m := merger{mine: g, theirs: other, Merged: Merged{Game: g.Clone()}}
	if g.get(keyTable) != other.get(keyTable) {
		m.tables()
	} else if err := m.games(); err != nil {
		return nil, err
	}
	return &m.Merged, nil
}

type merger struct {
	Merged
	mine, theirs *Game
}

// version is one copy's version of a thing.
type version interface{ history() past }

func (c cell) history() past   { return c.Past }
func (r record) history() past { return r.Past }

// relate compares two versions that differ.
func relate(mine, theirs version) Relation {
	switch {
	case slices.Contains(mine.history(), fingerprint(theirs)):
		return Ahead
	case slices.Contains(theirs.history(), fingerprint(mine)):
		return Behind
	}
	return Diverged
}

// note adds to what is known of the copies. Ahead and Behind together are Diverged.
func (m *merger) note(r Relation) Relation {
	m.Relation |= r
	return r
}

func (m *merger) conflict(c Conflict) {
	m.Relation, m.Conflicts = Diverged, append(m.Conflicts, c)
}

// tables takes one copy whole: entries name seats, so two tables cannot be mixed.
func (m *merger) tables() {
	switch r := relate((*m.mine.meta.get())[keyTable], (*m.theirs.meta.get())[keyTable]); {
	case r == Ahead && !m.theirs.hasEntries() && m.theirs.Reached() == 0:
		m.note(Ahead)
	case r == Behind && !m.mine.hasEntries() && m.mine.Reached() == 0:
		m.Game, m.Relation = m.theirs.Clone(), Behind
	default:
		m.conflict(Conflict{Kind: ConflictTable})
	}
}

func (m *merger) games() error {
	g := m.Game
	maps.Copy(g.rulesets, m.theirs.rulesets)
	g.meta = m.cells(g.meta, m.theirs.meta, metaConflict)
	if g.rulesKey(1) != m.mine.rulesKey(1) {
		g.turns[0].outcome = m.theirs.turns[0].outcome
	}
	if err := g.joinSpellings(m.mine, m.theirs); err != nil {
		return err
	}
	g.sealed = 0
	for n := range max(len(m.mine.turns), len(m.theirs.turns)) {
		m.turn(n)
	}
	g.unseal(g.sealed + 1)
	if end := g.End(); end != nil && end.Turn != g.sealed {
		g.set(keyEnd, "")
		m.conflict(Conflict{Kind: ConflictEnd, Turn: end.Turn})
	}
	if err := g.checkOpen(); err != nil {
		return &Error{Code: ErrDamaged, cause: err}
	}
	return nil
}

func (m *merger) turn(n int) {
	g := m.Game
	t, theirs := g.grow(n), m.theirs.at(n)
	t.values = m.cells(t.values, theirs.values, func(key string) Conflict { return Conflict{Kind: ConflictValue, Turn: n, Key: key} })
	// The copy whose seal has won decides the texts, and the order of the entries.
	seal := g.get(turnKey(keySeal, n))
	base := m.mine
	if seal != m.mine.get(turnKey(keySeal, n)) || t.texts == nil && theirs.texts != nil {
		base, t.texts = m.theirs, theirs.texts
	}
	m.journal(n, base == m.theirs)
	switch {
	case n == 0 || seal == "":
	case g.sealed == n-1 && base.sealed >= n && g.playsLike(base, n):
		g.sealed, g.turns[n].outcome = n, base.turns[n].outcome
	case m.Reopened == 0:
		m.Reopened = g.sealed + 1
	}
}

// playsLike reports whether the engine is given the same for a turn in both games.
func (g *Game) playsLike(other *Game, n int) bool {
	sameInput := g.at(n).journal == other.at(n).journal || sameJSON(g.Input(n).Input, other.Input(n).Input)
	return sameInput && g.Day(n) == other.Day(n) && g.rulesKey(n) == other.rulesKey(n) &&
		g.turns[n-1].outcome.equal(other.turns[n-1].outcome)
}

func metaConflict(key string) Conflict {
	name, number, _ := strings.Cut(key, "/")
	turn, _ := strconv.Atoi(number)
	switch kind := ConflictKind(name); kind {
	case ConflictSeal, ConflictRules, ConflictDay, ConflictEnd:
		return Conflict{Kind: kind, Turn: turn}
	default:
		return Conflict{Kind: ConflictValue, Key: key}
	}
}

func (m *merger) cells(mine, theirs *part[cells], conflict func(key string) Conflict) *part[cells] {
	if mine.equal(theirs) {
		return mine
	}
	all := cells{}
	maps.Copy(all, *theirs.get())
	maps.Copy(all, *mine.get())
	for _, key := range slices.Sorted(maps.Keys(all)) {
		a, inMine := (*mine.get())[key]
		b, inTheirs := (*theirs.get())[key]
		switch {
		case a.Value == b.Value:
			if len(b.Past) > len(a.Past) {
				all[key] = b
			}
		case !inTheirs:
			m.note(Ahead)
		case !inMine || m.note(relate(a, b)) == Behind:
			m.note(Behind)
			all[key] = b
		case relate(a, b) == Diverged:
			m.conflict(conflict(key))
		}
	}
	return partOf(all)
}

func (m *merger) journal(n int, theirsFirst bool) {
	if m.mine.at(n).journal.equal(m.theirs.at(n).journal) {
		return
	}
	mine, theirs := byID(m.mine.records(n)), byID(m.theirs.records(n))
	order := slices.Concat(m.mine.records(n), m.theirs.records(n))
	if theirsFirst {
		order = slices.Concat(m.theirs.records(n), m.mine.records(n))
	}
	var records []record
	for i := range order {
		if id := order[i].ID; mine[id] != nil || theirs[id] != nil {
			records = append(records, *m.record(n, mine[id], theirs[id]))
			mine[id], theirs[id] = nil, nil
		}
	}
	m.Game.setRecords(n, records)
}

func byID(records []record) map[string]*record {
	index := make(map[string]*record, len(records))
	for i := range records {
		index[records[i].ID] = &records[i]
	}
	return index
}

// record chooses between two versions of an entry, of which one may be nil.
func (m *merger) record(n int, mine, theirs *record) *record {
	switch {
	case theirs == nil:
		if !mine.Removed {
			m.note(Ahead)
		}
		return mine
	case mine == nil:
		if !theirs.Removed {
			m.note(Behind)
			m.Added++
		}
		return theirs
	case sameJSON(mine.live(), theirs.live()):
		return mine
	}
	switch r := relate(mine, theirs); {
	case r == Diverged && saySame(mine, theirs):
		// Two GMs who paste one message differ in how they came by it, and no more.
	case m.note(r) == Behind:
		m.Updated++
		return theirs
	case r == Diverged:
		m.conflict(Conflict{Kind: ConflictEntry, Turn: n, Mine: mine.live(), Theirs: theirs.live()})
	}
	return mine
}

func (r *record) live() *Entry {
	if r.Removed {
		return nil
	}
	return &r.Entry
}

func saySame(a, b *record) bool {
	return a.Removed == b.Removed && a.Text == b.Text && a.Message.From == b.Message.From && a.Message.Time == b.Message.Time &&
		sameJSON(a.Directive, b.Directive) && slices.EqualFunc(a.Message.Orders, b.Message.Orders, play.Order.Equal)
}
