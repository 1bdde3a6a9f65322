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
	base    bool // written as in a dictionary
	capital bool
	glued   bool
	cause   Cause // to ask about any order that it is part of

	orders  []*meaning
	values  []*meaning
	players []nicks.Match
	number  int // of a numeral, or the 2 of "АС2"

	matched bool // it is part of a whole order
}

func (t *term) is(c class) bool { return t.class&c != 0 }

func (t *term) isDigits() bool { return t.text != "" && t.text[0] >= '0' && t.text[0] <= '9' }

func (t *term) hasMeaning() bool { return t.class != 0 || t.orders != nil || t.values != nil }

// how returns how firmly the term names an order.
func (t *term) how(o *rules.Order) strength {
	best := unnamed
	for _, n := range t.orders {
		if n.order == o {
			best = max(best, n.how)
		}
	}
	return best
}

// titled returns the order whose title the term is, or nil.
func (t *term) titled() *rules.Order {
	for _, n := range t.orders {
		if n.how == title {
			return n.order
		}
	}
	return nil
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

func (t *term) fit() nicks.Fit { return bestFit(t.players) }

func bestFit(players []nicks.Match) nicks.Fit {
	best := nicks.Faint + 1
	for _, p := range players {
		best = min(best, p.Fit)
	}
	return best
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
	for seat := range seats.All() {
		t.players = append(slices.Clip(t.players), nicks.Match{Player: int(seat) - 1, Fit: nicks.Close, Cases: cases})
	}
}

// edge stands before a message's first term and after its last. It is never changed.
var edge = term{class: newline}

func (m *message) at(i int) *term {
	if i < 0 || i >= len(m.terms) {
		return &edge
	}
	return &m.terms[i]
}

func (m *message) span(from, to int) words.Span {
	for from < to-1 && m.terms[from].is(marks) {
		from++
	}
	for from < to-1 && m.terms[to-1].is(marks) {
		to--
	}
	return words.Span{Start: m.terms[from].Start, End: m.terms[to-1].End}
}

func (m *message) written(t *term) string { return m.text[t.Start:t.End] }

// wordsIn counts the terms of a run that are not harmless.
func (m *message) wordsIn(from, to int) (n int) {
	for i := from; i < to; i++ {
		if !m.terms[i].is(harmless) {
			n++
		}
	}
	return n
}

// classes returns all the classes of a run of terms.
func (m *message) classes(from, to int) class {
	var c class
	for i := from; i < to; i++ {
		c |= m.terms[i].class
	}
	return c
}
