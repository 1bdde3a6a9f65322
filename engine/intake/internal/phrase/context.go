package phrase

import (
	"slices"

	"metro2019/engine/intake/internal/nicks"
	"metro2019/engine/intake/internal/words"
	"metro2019/engine/play"
	"metro2019/engine/rules"
)

// judgeContext raises the doubts that come from the words around a frame.
func (m *message) judgeContext() {
	var previous *frame
	var standing Cause // from a heading such as "Предварительно:"
	for start := 0; start < len(m.atoms); {
		end := start
		for end < len(m.atoms) && m.atoms[end].sentence == m.atoms[start].sentence {
			end++
		}
		sentence := m.atoms[start:end]
		m.judgeConditions(sentence, previous)
		lead := standing
		for i := start; i < end; i++ {
			a := &m.atoms[i]
			if a.frame != nil && !a.frame.dropped {
				m.judgeNeighbours(i, previous)
				if lead != Everyone || a.frame.order.Kind == rules.KindVote && a.frame.ascribed == bySender {
					a.frame.ask(lead)
				}
				previous = a.frame
			} else if cause := m.judgeLeftover(i, previous); a.unknown > 0 {
				lead = standing
			} else if cause != "" && (i == start || m.atoms[i-1].unknown == 0 || m.frameAt(i+1) != nil) {
				lead = cause
			}
		}
		if last := &m.atoms[end-1]; last.frame == nil && m.terms[last.to-1].is(colon) {
			if standing = lead; slices.ContainsFunc(sentence, func(a atom) bool { return a.class&condition != 0 }) {
				standing = Conditional
			}
		}
		start = end
	}
	for _, f := range m.frames {
		if f.sharer != nil {
			f.sharer.ask(f.cause)
			f.ask(f.sharer.cause)
		}
	}
}

// judgeConditions marks the frames of a sentence that a condition in it may govern.
func (m *message) judgeConditions(sentence []atom, earlier *frame) {
	var before *frame
	governs := false
	for i := range sentence {
		a := &sentence[i]
		if a.class&condition != 0 {
			rest := sentence[i:min(len(sentence), i+maxAtoms)]
			var after *frame
			if n := slices.IndexFunc(rest, func(a atom) bool { return a.frame != nil && !a.frame.dropped }); n >= 0 {
				after = rest[n].frame
			}
			fresh := a.joint&and != 0 && after != nil && before != nil && after.order != before.order
			if before != nil && !fresh {
				before.ask(Conditional)
			}
			if before == nil && after == nil && earlier != nil && m.qualifies(rest) {
				earlier.ask(Conditional)
			}
			governs = true
		}
		if a.frame != nil && !a.frame.dropped {
			if before = a.frame; governs {
				before.ask(Conditional)
			}
		}
	}
}

// qualifies reports whether a sentence with a condition and no order goes on with the one before it.
func (m *message) qualifies(atoms []atom) bool {
	last := atoms[len(atoms)-1]
	if m.terms[last.to-1].is(colon) || last.class&greeting != 0 || last.query && !last.valued {
		return false
	}
	return len(atoms) == 1 || atoms[0].joint&but != 0 || last.class&(retract|cancel) != 0 || last.valued && last.unknown == 0
}

// judgeNeighbours doubts two frames that may be one.
func (m *message) judgeNeighbours(i int, previous *frame) {
	a := &m.atoms[i]
	f := a.frame
	if i != f.first || i == 0 {
		return
	}
	left := m.atoms[i-1].frame
	if m.terms[a.from].is(or) || m.at(a.from-1).is(or) {
		f.ask(Undecided)
		if previous != nil {
			previous.ask(Undecided)
		}
	}
	for k := i; k > max(0, i-maxAtoms) && m.atoms[k].joint == 0; k-- {
		if g := m.frameAt(k - 1); g != nil && g.owned && g.missing() > 0 && g.order != f.order && m.terms[f.key].how(g.order) != unnamed {
			f.ask(Unclear) // its key may be a part of the unfinished order before it
		}
	}
	if left == nil {
		return
	}
	if f.how == weak && !f.complete() && m.mayName(a, left) {
		left.ask(WhichActor)
	}
	if takesAbility(left.order) && f.order.Kind == rules.KindAbility && f.filled == 0 && f.how == title && !f.owned {
		left.ask(Surplus)
	}
	if takes(left.order, rules.ValueItem) && f.order.Kind == rules.KindItem && f.to-f.from == 1 && m.terms[f.key].values != nil && a.joint&ending == 0 {
		left.ask(Surplus) // "покупаю аптечку и ПНВ"
		f.ask(Surplus)
	}
	verb := m.terms[f.key].form != words.Noun
	bare := left.filled == 0 && len(left.values) > 0 && len(left.unknown) == 0 && left.how > weak && (left.owned || m.terms[left.key].form != words.Noun)
	if a.tied || a.joint == 0 && (bare || !f.complete() && f.owned && verb && f.how > weak || left.order.Kind == rules.KindPass && !f.complete()) {
		f.ask(Unclear)
		left.ask(Unclear)
	}
}

// judgeLeftover lets an atom that is no order cast doubt on the frame before it.
// It returns the doubt that it casts on those that follow in its sentence.
func (m *message) judgeLeftover(i int, previous *frame) Cause {
	a := &m.atoms[i]
	clean := a.unknown == 0 && !a.keyed
	var leads Cause
	switch {
	case clean && a.class&cancel != 0:
	case clean && !a.valued && a.class&(hedge|retract) != 0 && !a.query && a.class&amend == 0:
		leads = Undecided
	case clean && a.class&later != 0 && a.class&(oops|all) == 0 && a.class&(to|counted) != 0 && (m.terms[a.to-1].is(colon) || m.terms[a.to-1].is(later) && a.class&counted != 0):
		leads = OtherTime
	case clean && !a.valued && a.class&all != 0 && a.class&filler == 0 && m.Mates(m.sender).Len() > 1 && a.joint&ending != 0 && m.terms[a.to-1].is(colon):
		leads = Everyone
	}
	if next := m.frameAt(i + 1); next != nil && clean && a.class&(past|greeting) == 0 && m.atoms[i+1].joint&ending == 0 && m.namesOther(a, next) && !m.addresses(a, next) {
		m.absorb(next, a, Surplus)
	}
	if previous == nil || i-previous.last > maxAtoms {
		return leads
	}
	near := a.sentence == m.atoms[previous.last].sentence
	adjacent := m.onlyGrammar(previous.last+1, i)
	opens := m.terms[a.from].is(doubt | or | amend)
	switch {
	case a.class&(amend|cancel|retract) != 0 && m.isCorrected(i), a.class&condition != 0 && !a.valued && a.class&(cancel|retract) == 0:
	case adjacent && m.mayName(a, previous):
		m.absorb(previous, a, WhichActor)
	case clean && adjacent && a.class&later != 0 && a.class&(oops|all) == 0 && m.terms[a.from].text == "это":
		m.absorb(previous, a, OtherTime)
	case clean && a.class&(past|greeting) == 0 && m.namesOther(a, previous) && m.isSecondThought(i, previous):
		m.absorb(previous, a, Surplus)
	case a.class&(retract|cancel) != 0 && (a.unknown < 2 || near), a.class&amend != 0 && (clean || opens) && adjacent:
		m.absorb(previous, a, Undecided)
	case !adjacent, a.class&past != 0 && a.class&hedge == 0:
	case m.namesOther(a, previous) && (clean && (near || a.class&(hedge|doubt|or|oops|not) != 0) || opens && !a.keyed):
		if a.class&(hedge|doubt|or) != 0 {
			previous.ask(Undecided)
		}
		m.absorb(previous, a, Surplus)
	case near && a.joint&(and|but) != 0 && m.at(a.to-2).is(colon) && m.namesOther(a, previous): // "а не выйдет - X"
		m.absorb(previous, a, Conditional)
	case m.terms[a.from].is(or) && !a.keyed, clean && !a.valued && a.class&hedge != 0 && !m.leadsOn(i), a.class&vague != 0 && near && clean:
		m.absorb(previous, a, Undecided)
	case clean && !a.valued && a.class&not != 0 && (near || a.class&oops != 0) && !m.isCorrected(i):
		m.absorb(previous, a, Negated)
	case near && a.joint&and != 0 && a.to-a.from <= 2 && a.unknown == 1 && m.isCapitalised(a.to-1):
		m.absorb(previous, a, Surplus)
	}
	return leads
}

// mayName reports whether a short atom may say who carries out the frame's order, or who else gives it.
func (m *message) mayName(a *atom, f *frame) bool {
	terms := m.terms[a.from:a.to]
	switch {
	case len(terms) > 4 || a.query || a.class&(greeting|opinion|past) != 0:
		return false
	case f.ascribed != bySender:
		return a.unknown == 0 && !a.keyed && f.actors != m.sender.Set() && slices.ContainsFunc(terms, func(t term) bool { return isLikewise(&t) })
	}
	vocative := len(terms) == 1 && a.joint&ending != 0 && m.at(a.to).is(comma)
	return f.order.Kind == rules.KindTeam && a.class&not == 0 && !vocative && slices.ContainsFunc(terms, func(t term) bool {
		seats, _ := t.seats(nicks.Any)
		return t.class == performer || t.isPlayer() && seats&m.Mates(m.sender)&^m.sender.Set() != 0
	})
}

func isLikewise(t *term) bool {
	return slices.Contains([]string{"тоже", "также", "туда", "аналогично", "too", "same", "likewise"}, t.text)
}

// isSecondThought reports whether atom i, a bare value soon after the frame, may be meant in place of the frame's own.
func (m *message) isSecondThought(i int, f *frame) bool {
	a := &m.atoms[i]
	if i-f.last > 3 {
		return false
	}
	for _, before := range m.atoms[f.last+1 : i+1] {
		if m.terms[before.from].is(doubt|amend|oops) && before.to-before.from <= 2 {
			return true
		}
	}
	t := &m.terms[a.to-1]
	return a.class&prep == 0 && t.isPlayer() && !t.inCase(nicks.Nominative) && len(f.players) == 1 && !m.marker(f.players[0]).is(prep|colon)
}

func (m *message) frameAt(i int) *frame {
	if i >= len(m.atoms) || m.atoms[i].frame == nil || m.atoms[i].frame.dropped {
		return nil
	}
	return m.atoms[i].frame
}

// leadsOn reports whether atom i opens a sentence that goes on.
func (m *message) leadsOn(i int) bool {
	a := &m.atoms[i]
	farewell := a.to-a.from == 1 && m.terms[a.from].text == "пока"
	return a.query || farewell || m.terms[a.to-1].is(colon) || i+1 < len(m.atoms) && m.atoms[i+1].sentence == a.sentence && (m.atoms[i+1].unknown > 0 || m.atoms[i+1].keyed)
}

func (m *message) onlyGrammar(from, to int) bool {
	return !slices.ContainsFunc(m.atoms[min(from, to):to], func(a atom) bool { return a.unknown > 0 })
}

// absorb asks about a frame together with a neighbouring atom, whose players become its candidates.
func (m *message) absorb(f *frame, a *atom, cause Cause) {
	f.ask(cause)
	f.span = words.Span{Start: min(f.span.Start, m.terms[a.from].Start), End: max(f.span.End, m.terms[a.to-1].End)}
	for i := a.from; i < a.to; i++ {
		if m.terms[i].isValue() {
			f.surplus = append(f.surplus, i)
		}
	}
	a.absorbed = true
}

// namesOther reports whether the atom names a further value of a kind that the frame takes.
func (m *message) namesOther(a *atom, f *frame) bool {
	for i := a.from; i < a.to; i++ {
		t := &m.terms[i]
		if t.isPlayer() && (seatsOf(f.values) > 0 || a.class&prep != 0) && (!f.names(t.players) && !m.signs(t)) {
			return true
		}
		if t.digits && len(f.values) > 0 && a.to-a.from <= 3 && !f.names(t.players) && t.how(f.order) == unnamed {
			return true
		}
		if slices.ContainsFunc(t.values, func(v *meaning) bool { return takes(f.order, v.kind) && !f.holds(play.Arg{Word: v.id}) }) {
			return true
		}
	}
	return false
}

// signs reports whether the term is the sender's own name, as under a letter.
func (m *message) signs(t *term) bool {
	seats, _ := t.seats(nicks.Nominative)
	return seats == m.sender.Set() && t.inCase(nicks.Nominative)
}

// addresses reports whether the atom only calls a clan mate by name before the sender's own order.
func (m *message) addresses(a *atom, f *frame) bool {
	return a.to-a.from == 1 && m.actorsOf(&m.terms[a.from]) != 0 && (m.terms[f.key].form == words.I || f.ascribed == byName)
}

func (f *fit) holds(arg play.Arg) bool {
	return slices.ContainsFunc(f.options, func(options []play.Arg) bool { return slices.Contains(options, arg) })
}

func (f *fit) names(players []nicks.Match) bool {
	return slices.ContainsFunc(players, func(p nicks.Match) bool { return f.holds(play.Arg{Seat: play.Seat(p.Player + 1)}) })
}

// isCorrected reports whether the next frame after atom i gives anew an order given before it.
func (m *message) isCorrected(i int) bool {
	for k := i; k < min(len(m.atoms), i+maxAtoms); k++ {
		if next := m.frameAt(k); next != nil {
			return slices.ContainsFunc(m.atoms[max(0, i-2*maxAtoms):i], func(a atom) bool {
				return a.frame != nil && a.frame != next && (a.frame.order == next.order || a.frame.order.Kind == rules.KindPass)
			})
		}
	}
	return false
}
