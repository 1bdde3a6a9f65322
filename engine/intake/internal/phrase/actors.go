package phrase

import (
	"slices"

	"metro2019/engine/intake/internal/nicks"
	"metro2019/engine/play"
	"metro2019/engine/rules"
)

// actorIn matches the sender or a clan mate, named in one of the cases.
func actorIn(cases nicks.Case) pattern {
	return word(func(d draft, t *term) (draft, bool) {
		seats := d.actorsNamed(t, cases)
		if d.at(d.next-2).is(bracket) && d.actors != 0 { // Вор (Dima)
			d.actors &= seats
			d.oneOf = d.actors.Len() > 1
			return d, d.actors != 0
		}
		d.actors, d.oneOf = d.actors|seats, d.oneOf || seats.Len() > 1
		return d, seats != 0
	})
}

func (m *message) actorsNamed(t *term, cases nicks.Case) play.Seats {
	switch {
	case m.sender == play.Nobody:
	case t.is(subject), t.base && m.clan.Len() == 1 && slices.Contains(t.ids(rules.ValueRole), m.role(m.sender).ID):
		return m.sender.Set()
	case t.is(player) && !t.is(pronoun) && t.inCase(cases):
		seats, _ := t.seats(cases)
		return seats & m.clan
	}
	return 0
}

// withActors says whose order it is, if it names nobody: the sender's, unless it is passed on for a mate or goes on with his.
func (d draft) withActors() draft {
	if d.actors != 0 {
		return d
	}
	d.actors = d.sender.Set()
	isProxied := d.at(d.from-2).is(proxy) && d.at(d.from-1).is(colon)
	switch mate := d.relayed(); {
	case slices.ContainsFunc(d.terms[max(0, d.before(d.from)+1):d.next], isOwn):
	case mate != 0 && (d.key.is(thirdVerb) || isProxied || !d.owns(d.sender, d.order)):
		d.actors = mate
	case mate != 0:
		d.actors, d.oneOf = d.actors|mate, true
	case len(d.findings) > 0:
		return d.after(d.findings[len(d.findings)-1])
	}
	return d
}

// isOwn reports whether a word says that the order is the writer's: "я", "от меня", "мой голос".
func isOwn(t term) bool {
	return t.is(subject) || slices.Contains([]string{"мой", "моя", "мою"}, t.text)
}

// after gives the draft to the mate whose order stands before it, or asks whether it is his.
func (d draft) after(last *finding) draft {
	before, between := last.drafts[0], d.classes(last.to, d.from)
	inBlock := before.labelled && before.startsLine() && !d.hasEmptyLine(last.to, d.from)
	inLine := before.labelled && between&ending == 0
	isHisToo := d.owns(before.actors.First(), d.order)
	switch {
	case before.actors == d.actors, between&newline != 0 && !inBlock:
	case d.key.is(thirdVerb), // Дима стреляет в Кота и блокирует Немо
		inBlock && !isTeamOrder(d),                                  // under "Дима:"
		inLine && isHisToo && (!isTeamOrder(d) || between&and != 0): // Дима — кража у Кота, голос в Немо
		d.actors, d.labelled = before.actors, before.labelled
	case isHisToo && !d.key.is(firstVerb):
		d.actors, d.oneOf = d.actors|before.actors, true
	}
	return d
}

// relayed returns the mate whose order the words before this one say is being passed on.
func (d draft) relayed() play.Seats {
	start := max(0, d.from-reach)
	if n := len(d.findings); n > 0 && d.findings[n-1].drafts[0].actors == d.sender.Set() {
		start = max(start, d.findings[n-1].to) // he has gone on to his own orders
	}
	isConclusion := d.at(d.before(d.from)).is(so) && d.classes(d.from, d.next)&firstVerb != 0 // Дима не против, так что блочу Кота
	if before := d.classes(start, d.from); before&relay == 0 || before&proxy == 0 && isConclusion {
		return 0
	}
	for i := d.from - 1; i >= start; i-- {
		if t := &d.terms[i]; t.is(mate) && !t.matched {
			return d.actorsNamed(t, nicks.Any)
		}
	}
	return 0
}

// startsLine reports whether the order's key stands on a line with no name before it, under its label.
func (d draft) startsLine() bool {
	for i := d.next - 1; i >= 0 && i > d.next-2*reach; i-- {
		if t := &d.terms[i]; t.is(newline) {
			return !d.at(i + 1).is(mate)
		} else if t.is(mate) && t.Start < d.key.Start {
			return false
		}
	}
	return false
}

func (m *message) hasEmptyLine(from, to int) bool {
	for i := from; i < to-1; i++ {
		if m.terms[i].is(newline) && m.terms[i+1].is(newline) {
			return true
		}
	}
	return false
}

// namesActor reports whether a run of terms names the sender or a mate as a subject.
func (m *message) namesActor(from, to int) bool {
	return slices.ContainsFunc(m.terms[from:to], func(t term) bool { return m.actorsNamed(&t, nicks.Nominative) != 0 })
}
