package phrase

import (
	"slices"
	"strconv"

	"metro2019/engine/intake/internal/nicks"
	"metro2019/engine/play"
	"metro2019/engine/rules"
)

// choice is one of an order's values, and what it may be.
type choice struct {
	kind    rules.ValueKind
	options []play.Arg
	sure    bool
	term    *term
	marker  class // of its preposition
	after   *term // the term just before it
}

func (c choice) isEmpty() bool { return c.term == nil }

func choicesFor(values []rules.Value) []choice {
	choices := make([]choice, len(values))
	for i, v := range values {
		choices[i].kind = v.Kind
	}
	return choices
}

func (d draft) isWhole() bool { return !slices.ContainsFunc(d.values, choice.isEmpty) }

func (d draft) hasAnyValue() bool {
	return slices.ContainsFunc(d.values, func(c choice) bool { return !c.isEmpty() })
}

func (d draft) hasSeat() bool {
	return slices.ContainsFunc(d.values, func(c choice) bool { return c.kind.IsSeat() && !c.isEmpty() })
}

func (d draft) hasValue(arg play.Arg) bool {
	return slices.ContainsFunc(d.values, func(c choice) bool { return slices.Contains(c.options, arg) })
}

// borrowed returns the ability that the order borrows, once that is known.
func (d draft) borrowed() *rules.Order {
	for _, c := range d.values {
		if c.kind == rules.ValueBorrowed && c.sure {
			return d.rules.Order(c.options[0].Word)
		}
	}
	return nil
}

// with returns the draft with value n set. A borrowed ability brings its own values.
func (d draft) with(n int, c choice) draft {
	d.values, d.marker = slices.Clone(d.values), nil
	d.values[n] = c
	if lent := d.borrowed(); c.kind == rules.ValueBorrowed && lent != nil {
		d.values = append(d.values[:n+1], choicesFor(lent.Lent())...)
	}
	return d
}

// takeValue gives the term to the first empty value that it can be.
func takeValue(d draft, t *term) (draft, bool) {
	for n, c := range d.values {
		if !c.isEmpty() || !d.allowsMarker(c.kind) || c.kind.IsSeat() && t.fit() == nicks.Faint {
			continue
		}
		if c = d.choose(c.kind, t); c.options != nil {
			return d.with(n, c), true
		}
	}
	return d, false
}

// narrowValue takes a term that names the value just read in another way.
func narrowValue(d draft, t *term) (draft, bool) {
	for n, old := range slices.Backward(d.values) {
		if old.isEmpty() || t.is(pronoun) || old.term.text == t.text {
			continue
		}
		c := d.choose(old.kind, t)
		c.options = slices.DeleteFunc(c.options, func(a play.Arg) bool { return !slices.Contains(old.options, a) })
		if len(c.options) > 0 {
			c.sure, c.marker = len(c.options) == 1, old.marker
			return d.with(n, c), true
		}
	}
	return d, false
}

// replaceValue takes a term in place of the order's only value of its kind.
func replaceValue(d draft, t *term) (draft, bool) {
	for n, old := range d.values {
		like := func(c choice) bool { return c.kind == old.kind || c.kind.IsSeat() && old.kind.IsSeat() }
		if slices.ContainsFunc(d.values[:n], like) || slices.ContainsFunc(d.values[n+1:], like) || !d.allowsMarker(old.kind) {
			continue
		}
		if c := d.choose(old.kind, t); c.options != nil {
			return d.with(n, c), true
		}
	}
	return d, false
}

// allowsMarker reports whether the waiting preposition can mark a value of the kind.
// "Блок от Димы" and "голосую с Димой" name no target.
func (d draft) allowsMarker(kind rules.ValueKind) bool {
	switch {
	case d.marker == nil, d.marker.is(toward), d.marker.how(d.order) != unnamed, !kind.IsSeat(), seatsOf(d.order.Values) > 1:
		return true
	default:
		return d.marker.is(beside) && (isAbility(d) || isTeamOrder(d))
	}
}

// choose returns what the term may be as a value of the kind.
func (d draft) choose(kind rules.ValueKind, t *term) choice {
	c := choice{kind: kind, term: t, after: d.at(d.next - 2)}
	if d.marker != nil {
		c.marker = d.marker.class
	}
	if kind.IsSeat() {
		c.options, c.sure = d.seatsNamed(kind, t)
		return c
	}
	for _, id := range d.wordsNamed(kind, t) {
		c.options = append(c.options, play.Arg{Word: id})
	}
	c.sure = len(c.options) == 1
	return c
}

func (d draft) seatsNamed(kind rules.ValueKind, t *term) ([]play.Arg, bool) {
	switch {
	case t.is(noTrial) && kind == rules.ValueBallot && (d.marker == nil || d.marker.how(d.order) == unnamed):
		return []play.Arg{{Seat: play.NoTrial}}, true
	case t.is(self), t.is(me) && kind == rules.ValueAim, t.text == "я" && d.order.Aims() > 1 && !d.at(d.next).is(firstVerb):
		return []play.Arg{{Seat: d.sender}}, true
	case t.players == nil:
		return nil, false
	}
	seats, sure := t.seats(d.caseNeeded())
	var args []play.Arg
	for seat := range seats.All() {
		args = append(args, play.Arg{Seat: seat})
	}
	return args, sure
}

// caseNeeded returns the cases in which the next player would be named.
func (d draft) caseNeeded() nicks.Case {
	switch {
	case d.marker != nil:
		return caseAfter(d.marker)
	case d.key == nil, d.at(d.next - 2).is(marks), !d.key.is(firstVerb | thirdVerb):
		return nicks.Any
	case takes(d.order, rules.ValueItem), takes(d.order, rules.ValueText):
		return nicks.Dative
	}
	return nicks.Accusative
}

func caseAfter(preposition *term) nicks.Case {
	switch preposition.text {
	case "в", "во":
		return nicks.Accusative
	case "на":
		return nicks.Accusative | nicks.Prepositional
	case "за":
		return nicks.Accusative | nicks.Instrumental
	case "против", "у", "от", "для":
		return nicks.Genitive
	case "с", "со":
		return nicks.Genitive | nicks.Instrumental
	case "к", "ко", "по":
		return nicks.Dative
	}
	return nicks.Any
}

func (d draft) wordsNamed(kind rules.ValueKind, t *term) []string {
	switch kind {
	case rules.ValueSector:
		if t.is(numeral) {
			return []string{strconv.Itoa(t.number)}
		}
		return t.ids(kind)
	case rules.ValueAbility, rules.ValueBorrowed:
		return d.abilitiesNamed(kind, t)
	default:
		return t.ids(kind)
	}
}

// abilitiesNamed returns the abilities that the term names most firmly, or those of the role that it names.
func (d draft) abilitiesNamed(kind rules.ValueKind, t *term) []string {
	var ids []string
	best := verb
	for _, n := range t.orders {
		switch {
		case n.order.Kind != rules.KindAbility, n.how < best, kind == rules.ValueBorrowed && !n.order.Lendable():
		case n.order == d.order && (d.key == nil || n.how < title):
			return nil
		case n.how > best:
			best, ids = n.how, []string{n.order.ID}
		case !slices.Contains(ids, n.order.ID):
			ids = append(ids, n.order.ID)
		}
	}
	if roles := t.ids(rules.ValueRole); ids == nil && roles != nil && t.players == nil {
		return slices.Clone(d.rules.Role(roles[0]).Abilities)
	}
	return ids
}

// withSeatsInOrder puts a source before its target: "на Кота перевожу выстрел с Шамана".
func (d draft) withSeatsInOrder() draft {
	if a, b, ok := d.twoSeats(); ok && a.marker&toward != 0 && b.isSource() {
		a.kind, b.kind = b.kind, a.kind
		d.values = []choice{b, a}
	}
	return d
}

func (c choice) isSource() bool {
	return !c.isEmpty() && (c.marker&(source|beside) != 0 || c.marker == 0 && c.after.titled() != nil && !c.term.inCase(nicks.Nominative))
}

// twoSeats returns the values of an order that moves something from one player to another.
func (d draft) twoSeats() (a, b choice, ok bool) {
	if len(d.values) != 2 || seatsOf(d.order.Values) != 2 || d.order.Aims() == 2 {
		return a, b, false
	}
	return d.values[0], d.values[1], true
}
