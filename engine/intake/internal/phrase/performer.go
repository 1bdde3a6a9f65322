package phrase

import (
	"slices"
	"strings"

	"metro2019/engine/intake/internal/nicks"
	"metro2019/engine/intake/internal/words"
	"metro2019/engine/play"
	"metro2019/engine/rules"
)

// findPerformers gives a team's order to the member who is named to carry it out.
func (m *message) findPerformers() {
	var last *frame
	next := 0
	for i := range m.terms {
		for ; next < len(m.frames) && m.frames[next].from <= i; next++ {
			if f := m.frames[next]; f.order.Kind == rules.KindTeam && (f.filled > 0 || last == nil) {
				last = f
			}
		}
		t := &m.terms[i]
		if !t.performs {
			continue
		}
		f := last
		if next < len(m.frames) && m.frames[next].order.Kind == rules.KindTeam && (f == nil || f.filled == 0) {
			f = m.frames[next]
		}
		if f != nil {
			if f.actors, f.ascribed = t.actors, t.ascribed; t.actors == 0 {
				f.actors, f.ascribed = m.Mates(m.sender), byGuess
			}
		}
	}
}

// markPerformer notes a name after "исполняет", or after a team's verb in the third person.
func (m *message) markPerformer(i int) {
	t := &m.terms[i]
	third := t.form == words.Third && t.namesKind(rules.KindTeam) && t.ascribed == bySender
	if !t.is(performer) && !third || m.Mates(m.sender) == 0 {
		return
	}
	who := m.at(m.skip(i+1, 1, colon))
	plain := third || t.is(filler|prep) || t.isKey() // it may be no word for a performer at all
	if who.is(divides) && !plain {
		who = m.at(m.skip(i-1, -1, colon))
	}
	seats := m.actorsOf(who)
	if named, _ := who.seats(nicks.Any); seats == 0 && !plain {
		seats = named & m.Mates(m.sender)
	}
	if onMe := strings.Contains(words.Fold(m.text[t.Start:t.End]), " мн"); onMe || seats == 0 && t.form != words.Third && words.Guess(t.text) == words.I {
		who, seats = t, m.sender.Set()
	}
	if seats == 0 && plain || who.is(divides) && who != t {
		return
	}
	if !third {
		t.mute()
	}
	who.mute()
	who.performs, who.actors, who.ascribed = true, seats, byName
	if seats.Len() > 1 {
		who.ascribed = byGuess
	}
}

// findOwners gives an ability that only a clan mate has to him, if its clause
// names him beside its targets: "кража (Вор) - X", "от Вора кража у X".
func (m *message) findOwners() {
	mates := m.Mates(m.sender) &^ m.sender.Set()
	for from := 0; from < len(m.terms) && mates != 0; from++ {
		to := from
		for !m.at(to).is(divides &^ bracket) {
			to++
		}
		if clause := m.terms[from:to]; len(clause) < reach {
			m.findOwner(clause, mates)
		}
		from = to
	}
}

func (m *message) findOwner(clause []term, mates play.Seats) {
	var named []int
	for i := range clause {
		t := &clause[i]
		if t.ascribed != bySender || t.is(subject) || t.namesKind(rules.KindTeam) && !t.is(filler) {
			return
		}
		if t.isPlayer() || m.holders(t) != 0 {
			named = append(named, i)
		}
	}
	for _, i := range named {
		seats, sure := clause[i].seats(nicks.Any)
		if !clause[i].isPlayer() {
			seats, sure = m.holders(&clause[i]), true
		}
		his := func(n *meaning) bool {
			return n.how >= word && n.order.Kind == rules.KindAbility && m.owns(seats.First(), n.order) && !m.owns(m.sender, n.order) && seatsOf(n.order.Values) == len(named)-1
		}
		aimed := i > 0 && clause[i-1].is(prep) && clause[i-1].text != "от" && clause[i-1].text != "за"
		if !sure || seats.Len() != 1 || seats&mates == 0 || aimed || !slices.ContainsFunc(clause, func(t term) bool { return slices.ContainsFunc(t.names, his) }) {
			continue
		}
		for j := range clause {
			t := &clause[j]
			if t.actors, t.ascribed = seats, byName; j == i || j == i-1 && t.is(prep|performer) || (j == i-1 || j == i+1) && t.is(bracket) {
				t.mute()
			}
		}
		return
	}
}

// hasOtherDoer reports whether someone else is named to carry out an order that is no team's.
func (m *message) hasOtherDoer(f *frame) bool {
	return f.order.Kind != rules.KindTeam && slices.ContainsFunc(m.terms[f.from:f.to], func(t term) bool { return t.performs && t.actors != f.actors })
}
