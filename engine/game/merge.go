package game

import (
	"bytes"
	"maps"
	"slices"
	"strconv"
	"strings"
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
	// Reordered says that the copies had the same entries in different orders.
	Reordered bool
}

// Conflict is one thing on which two copies disagree.
type Conflict struct {
	Kind ConflictKind
	Turn int
	// Mine and Theirs are the versions of a ConflictEntry. A removed one is nil.
	Mine, Theirs *Entry
	// Key names the value of a ConflictValue.
	Key string
	// MineValue and TheirsValue are the versions of any other kind, as stored. A removed one is empty.
	MineValue, TheirsValue string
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

// Merging is what a caller adds to a merge from its own knowledge of the game. Any field may be
// left out. For the copies to agree, Choose and Settle must not depend on which of them is first.
type Merging struct {
	// Choose is asked about what would be a conflict. It returns Ahead to take the first copy's
	// version, Behind for the second's, Same if either will do, and Diverged if the GM must say.
	// Of two values that will both do, the greater is taken.
	Choose func(Conflict) Relation
	// Settle mends a turn whose journals have been joined, in a game where it is not sealed. It returns
	// the conflicts that it has settled for the first copy, and whether the turn needs the GM before it is sealed.
	// If it is called again for a turn, the earlier call counts for nothing.
	Settle func(joined *Game, turn int) (conflicts []Conflict, waits bool, err error)
	// Keep is told of each thing of the first copy's that the second has since changed or removed.
	// If it returns true, the first copy's stays.
	Keep func(Conflict) bool
	// Unseen, if not empty, starts the keys of values that are merged, but do not count towards the Relation.
	Unseen string
	// KeepSealed leaves the first copy's sealed turns as they are, whatever the second has for them.
	KeepSealed bool
}

// Merge joins two copies of a game and changes neither. Entries and values that only
// one has are kept, and an edit or removal wins over the version it was made from.
// In a conflict g's version is kept, so other.Merge(g) gives the other choice. With no
// conflict the two give the same game.
func (g *Game) Merge(other *Game) (*Merged, error) { return g.MergeWith(other, Merging{}) }

// MergeWith is Merge with the caller's help.
func (g *Game) MergeWith(other *Game, how Merging) (*Merged, error) {
	switch {
	case g.id != other.id:
		return nil, &Error{Code: ErrOtherGame}
	case g.Public() != other.Public():
		return nil, &Error{Code: ErrPublic}
	}
	m := merger{mine: g, theirs: other, how: how, Merged: Merged{Game: g.Clone()}}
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
	how          Merging
}

// note adds to what is known of the copies. Ahead and Behind together are Diverged.
func (m *merger) note(r Relation) { m.Relation |= r }

func (m *merger) conflict(c Conflict) {
	m.Relation, m.Conflicts = Diverged, append(m.Conflicts, c)
}

func (m *merger) keeps(c Conflict) bool { return m.how.Keep != nil && m.how.Keep(c) }

// choose says which of two different versions stands: Ahead for mine, Behind for theirs, or Same for either.
func (m *merger) choose(mine, theirs version, c Conflict) Relation {
	r := relate(mine, theirs)
	if r == Diverged && m.how.Choose != nil {
		r = m.how.Choose(c)
	}
	switch m.note(r); {
	case r == Diverged:
		m.conflict(c)
		return Ahead
	case r == Behind && !mine.removed && m.keeps(c):
		return Ahead
	}
	return r
}

// tables takes one copy whole: entries name seats, so two tables cannot be mixed.
func (m *merger) tables() {
	c := Conflict{Kind: ConflictTable}
	switch r := relate(m.mine.cell(keyTable).version(), m.theirs.cell(keyTable).version()); {
	case r == Ahead && !m.theirs.hasEntries() && m.theirs.Reached() == 0:
		m.note(Ahead)
	case r == Behind && !m.mine.hasEntries() && m.mine.Reached() == 0:
		if m.note(Behind); !m.keeps(c) {
			m.Game = m.theirs.Clone()
		}
	default:
		m.conflict(c)
	}
}

func (g *Game) cell(key string) cell { return (*g.meta.get())[key] }

func (m *merger) games() error {
	g := m.Game
	maps.Copy(g.rulesets, m.theirs.rulesets)
	g.meta = m.cells(g.meta, m.theirs.meta, metaConflict)
	for key := range *g.meta.get() {
		if turn := metaConflict(key).Turn; turn > 0 && m.keepsSealed(turn) {
			g.set(key, m.mine.get(key))
		}
	}
	if g.rulesKey(1) != m.mine.rulesKey(1) {
		g.turns[0].outcome = m.theirs.turns[0].outcome
	}
	renames := m.lateSpellings()
	if err := g.joinSpellings(m.mine, m.theirs); err != nil {
		return err
	}
	g.sealed = 0
	for n := range max(len(m.mine.turns), len(m.theirs.turns)) {
		if err := m.turn(n); err != nil {
			return err
		}
	}
	g.unseal(g.sealed + 1)
	if end := g.End(); end != nil && end.Turn != g.sealed {
		g.set(keyEnd, "")
		m.conflict(Conflict{Kind: ConflictEnd, Turn: end.Turn, MineValue: m.mine.get(keyEnd), TheirsValue: m.theirs.get(keyEnd)})
	}
	if err := g.checkOpen(); err != nil {
		return &Error{Code: ErrDamaged, cause: err}
	}
	m.rename(renames)
	return nil
}

func (m *merger) keepsSealed(n int) bool { return m.how.KeepSealed && n <= m.mine.sealed }

func (m *merger) turn(n int) error {
	t := m.Game.grow(n)
	t.values = m.cells(t.values, m.theirs.at(n).values, func(key string) Conflict { return Conflict{Kind: ConflictValue, Turn: n, Key: key} })
	if t.texts = m.texts(n); n == 0 {
		return nil
	}
	first, second := m.leading(n)
	seal := m.Game.get(turnKey(keySeal, n))
	// A turn stays sealed if the joined journal plays as that of a copy which sealed it so, in that copy's order.
	for _, sealer := range []*Game{first, second} {
		if m.Game.sealed != n-1 || sealer.sealed < n || sealer.get(turnKey(keySeal, n)) != seal {
			continue
		}
		try := *m
		try.Game, try.Conflicts = m.Game.Clone(), slices.Clip(m.Conflicts)
		waits, err := try.journal(n, sealer, true)
		if err != nil {
			return err
		}
		if !waits && try.Game.playsLike(sealer, n) {
			*m.Game, try.Game = *try.Game, m.Game
			m.Merged = try.Merged
			m.sealAs(sealer, n)
			return nil
		}
	}
	if _, err := m.journal(n, first, false); err != nil {
		return err
	}
	if m.keepsSealed(n) {
		m.Game.setRecords(n, undoRecords(m.Game.records(n), m.mine.records(n)))
		m.sealAs(m.mine, n)
	} else if seal != "" && m.Reopened == 0 {
		m.Reopened = m.Game.sealed + 1
	}
	return nil
}

func (m *merger) sealAs(sealer *Game, n int) {
	t := m.Game.grow(n)
	m.Game.sealed, t.outcome, t.texts = n, sealer.turns[n].outcome, sealer.turns[n].texts
}

// texts returns those of the copy whose seal has won. The opening texts go with turn 1's.
func (m *merger) texts(n int) *part[published] {
	key := turnKey(keySeal, max(n, 1))
	winner, loser, won := m.mine, m.theirs, Ahead
	r := descent(m.mine.cell(key).version(), m.theirs.cell(key).version())
	if m.mine.get(key) != m.theirs.get(key) {
		if m.Game.get(key) != m.mine.get(key) {
			won = Behind
		}
	} else if r == Behind || r != Ahead && bytes.Compare(m.theirs.at(n).texts.encode().line, m.mine.at(n).texts.encode().line) < 0 {
		won = Behind
	}
	if won == Behind {
		winner, loser = loser, winner
	}
	if winner.at(n).texts != nil {
		return winner.at(n).texts
	}
	// A sealing that was undone takes its texts along, unless the other copy has gone on to send them.
	if r == won && knowsAll(*winner.at(max(n, 1)).values.get(), *loser.at(max(n, 1)).values.get()) {
		return nil
	}
	return loser.at(n).texts
}

// knowsAll reports whether each of other's cells is one that c has, or once had.
func knowsAll(c, other cells) bool {
	for key, theirs := range other {
		if c[key].Value != theirs.Value && descent(c[key].version(), theirs.version()) != Ahead {
			return false
		}
	}
	return true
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

func (m *merger) cells(mine, theirs *part[cells], about func(key string) Conflict) *part[cells] {
	if mine.equal(theirs) {
		return mine
	}
	all := cells{}
	maps.Copy(all, *theirs.get())
	maps.Copy(all, *mine.get())
	for _, key := range slices.Sorted(maps.Keys(all)) {
		a, inMine := (*mine.get())[key]
		b, inTheirs := (*theirs.get())[key]
		before := m.Relation
		switch {
		case inMine && inTheirs:
			all[key] = m.cell(a, b, about(key))
		case a.Value != "":
			m.note(Ahead)
		case b.Value != "":
			m.note(Behind)
		}
		if m.how.Unseen != "" && strings.HasPrefix(key, m.how.Unseen) {
			m.Relation = before
		}
	}
	return partOf(all)
}

func (m *merger) cell(mine, theirs cell, c Conflict) cell {
	a, b, value := mine.version(), theirs.version(), mine.Value
	if c.MineValue, c.TheirsValue = mine.Value, theirs.Value; mine.Value != theirs.Value {
		switch m.choose(a, b, c) {
		case Behind:
			value = theirs.Value
		case Same:
			if value = max(mine.Value, theirs.Value); value == mine.Value {
				m.note(Ahead)
			} else {
				m.note(Behind)
			}
		}
	}
	switch r := descent(a, b); {
	case value == mine.Value && (r == Same || r == Ahead):
		return mine
	case value == theirs.Value && r == Behind:
		return theirs
	}
	return cell{Value: value, Past: after(a, b)}
}
