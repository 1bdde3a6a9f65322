package phrase

import (
	"strings"

	"metro2019/engine/intake/internal/nicks"
	"metro2019/engine/intake/internal/words"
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
