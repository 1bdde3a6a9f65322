package phrase

import (
	"slices"

	"metro2019/engine/intake/internal/nicks"
	"metro2019/engine/intake/internal/words"
	"metro2019/engine/play"
	"metro2019/engine/rules"
)

// term is a word, phrase, name or mark, with all that it may mean.
type term struct {
	words.Span
	text    string // of its first token, folded
	class   class
	form    words.Form
	capital bool
	glued   bool
	cause   Cause // to ask about any order that it is part of

	names  []*meaning // of orders
	values []*meaning
	// players are whom it may name. A soft name is taken only where one is lacking.
	players []nicks.Match
	soft    bool
	refers  int // the term that a pronoun stands for, from 1

	number int
	digits bool
	slot   int // the 2 of "АС2"

	actors   play.Seats // whose order it is part of
	ascribed ascription
	performs bool // it names who carries out a team's order
	denied   bool // it named a player whom the order is not for
	was      []nicks.Match
}

// ascription says how a term came by its actors.
type ascription uint8

const (
	bySender ascription = iota
	byName
	byGuess // one of the actors, not all
)

func (t *term) is(c class) bool { return t.class&c != 0 }

// how returns how firmly the term names an order.
func (t *term) how(o *rules.Order) strength {
	best := unnamed
	for _, n := range t.names {
		if n.order == o {
			best = max(best, n.how)
		}
	}
	return best
}

func (t *term) strongest() strength {
	best := unnamed
	for _, n := range t.names {
		best = max(best, n.how)
	}
	return best
}

// isKey reports whether the term names an order.
func (t *term) isKey() bool { return t.is(slot) || t.strongest() >= weak }

// isFirmKey leaves out the words that are as often something else.
func (t *term) isFirmKey() bool { return t.is(slot) || t.strongest() >= word && !t.is(filler|prep) }

func (t *term) namesKind(kind rules.OrderKind) bool {
	return slices.ContainsFunc(t.names, func(n *meaning) bool { return n.order.Kind == kind && n.how >= word })
}

// isPlayer reports whether the term firmly names a player.
func (t *term) isPlayer() bool { return len(t.players) > 0 && !t.soft }

func (t *term) isValue() bool {
	return t.isPlayer() || len(t.values) > 0 || t.digits || t.is(noTrial)
}

func (t *term) isUnknown() bool {
	return t.class == 0 && len(t.names) == 0 && len(t.values) == 0 && !t.isPlayer() && !t.digits
}

func (t *term) ids(kind rules.ValueKind) []string {
	var ids []string
	for _, v := range t.values {
		if v.kind == kind && !slices.Contains(ids, v.id) {
			ids = append(ids, v.id)
		}
	}
	return ids
}

func (t *term) mayName(player int) bool {
	return slices.ContainsFunc(t.players, func(m nicks.Match) bool { return m.Player == player })
}

// inCase reports whether the name may stand in one of the cases.
func (t *term) inCase(c nicks.Case) bool {
	return slices.ContainsFunc(t.players, func(m nicks.Match) bool { return m.Cases&c != 0 })
}

// seats returns whom the term names where the sentence needs one of the cases, and whether that is sure.
func (t *term) seats(need nicks.Case) (play.Seats, bool) {
	players, sure := nicks.Choose(t.players, need)
	var seats play.Seats
	for _, p := range players {
		seats.Add(play.Seat(p + 1))
	}
	return seats, sure
}

// name makes the term stand for one of the seats.
func (t *term) name(seats play.Seats, cases nicks.Case) {
	t.players = nil
	for seat := range seats.All() {
		t.players = append(t.players, nicks.Match{Player: int(seat) - 1, Fit: nicks.Close, Cases: cases})
	}
}

// mute makes the term mean nothing.
func (t *term) mute() {
	*t = term{Span: t.Span, class: filler, cause: t.cause, actors: t.actors, ascribed: t.ascribed}
}

// at returns term i, or a line's end if there is none.
func (m *message) at(i int) *term {
	if i < 0 || i >= len(m.terms) {
		return &term{class: newline}
	}
	return &m.terms[i]
}

// No rule looks further than this many terms, which keeps reading linear.
const reach = 24

// skip returns the nearest term from i on, in the given direction, that is not of the classes.
func (m *message) skip(i, step int, c class) int {
	for n := 0; n < reach && m.at(i).is(c) && !m.at(i).isPlayer() && i >= 0 && i < len(m.terms); n++ {
		i += step
	}
	return i
}

// inClause reports whether a term of the clause passes the test, from i on in the given direction.
func (m *message) inClause(i, step int, test func(*term) bool) bool {
	for n := 0; n < reach && !m.at(i).is(divides); n, i = n+1, i+step {
		if test(m.at(i)) {
			return true
		}
	}
	return false
}

// marker returns the preposition, colon or other term that introduces term i.
func (m *message) marker(i int) *term {
	for range 3 {
		t := m.at(i - 1)
		if t.is(prep) || t.isKey() || !t.is(filler|quote) && (!t.isUnknown() || !words.Modifies(t.text)) {
			break
		}
		i--
	}
	return m.at(i - 1)
}

func has(c class) func(*term) bool { return func(t *term) bool { return t.is(c) } }
