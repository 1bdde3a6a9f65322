package phrase

import (
	"slices"

	"metro2019/engine/play"
	"metro2019/engine/rules"
)

// seatSlot is what two orders must share to be rivals.
type seatSlot struct {
	actor, puppet play.Seat
	order         *rules.Order
}

func (f *frame) slot(actor play.Seat) seatSlot {
	s := seatSlot{actor: actor, order: f.order}
	if f.order.Kind == rules.KindTeam {
		s.actor = play.Nobody
	}
	if f.order.Kind == rules.KindCommand && len(f.options[0]) == 1 {
		s.puppet = f.options[0][0].Seat
	}
	return s
}

// reconcile settles the frames that give the same order: repeats, corrections and rivals.
func (m *message) reconcile() {
	held := map[seatSlot]*frame{}
	var previous *frame
	for _, f := range m.frames {
		if f.dropped {
			continue
		}
		m.judgeAmended(previous, f)
		previous = f
		if f.order.Kind == rules.KindAnon && f.complete() {
			continue
		}
		for actor := range f.actors.All() {
			old := held[f.slot(actor)]
			if old != nil && old != f && !old.dropped {
				m.settle(old, f)
			}
			if !f.dropped {
				held[f.slot(actor)] = f
			}
		}
	}
	m.judgeDenied()
	m.dropDeclined()
}

// dropDeclined drops "ориентировку не даю" beside another ability, and "ничего не покупаю" beside any order.
func (m *message) dropDeclined() {
	var moved, acted play.Seats
	given := map[*rules.Order]bool{}
	for _, f := range m.frames {
		if !f.dropped && !f.declines && f.cause == "" {
			moved, given[f.order] = moved|f.actors, true
			if f.order.Kind == rules.KindAbility {
				acted |= f.actors
			}
		}
	}
	for _, f := range m.frames {
		switch {
		case !f.declines || given[f.order] || f.order.Kind == rules.KindVote || f.order.Kind == rules.KindTeam:
		case f.order.Kind == rules.KindAbility || f.order.Kind == rules.KindPass:
			f.dropped = f.dropped || acted&f.actors != 0
		default:
			f.dropped = f.dropped || moved&f.actors != 0
		}
	}
}

// judgeAmended reads "пас, то есть лечу X", and doubts any other order that a different one corrects.
func (m *message) judgeAmended(old, f *frame) {
	if old == nil || old.order == f.order || !m.between(old, f, amend) {
		return
	}
	if old.order.Kind == rules.KindPass && f.cause == "" {
		old.dropped = true
	} else if !m.isCorrected(f.first) {
		old.ask(Undecided)
	}
}

// between reports whether a word of the classes stands after one frame and before the other's values.
func (m *message) between(old, f *frame, c class) bool {
	return slices.ContainsFunc(m.terms[max(old.to, f.to-4*reach):f.to], func(t term) bool { return t.is(c) })
}

func (f *frame) same(other *frame) bool {
	return slices.EqualFunc(f.options, other.options, slices.Equal) && (f.actors == other.actors || f.order.Kind != rules.KindTeam)
}

// isEcho reports whether the frame only mentions an order, with no value and no word that could be one.
func (m *message) isEcho(f *frame) bool {
	return f.filled == 0 && len(f.values) > 0 && len(f.surplus) == 0 && !slices.Contains([]Cause{Struck, NoPlayer, RoleNamed, Undecided}, f.cause)
}

// settle decides between two frames for one slot.
func (m *message) settle(old, f *frame) {
	replaced := []Cause{Negated, Conditional, Undecided, OtherTime, Cancelled}
	switch {
	case old.cause == "" && f.cause == "" && old.same(f):
		if old.actors&f.actors == f.actors {
			f.dropped = true
		}
	case f.cause == "" && (m.isEcho(old) || slices.Contains(replaced, old.cause) && (!old.same(f) || old.cause != Negated)):
		old.dropped = old.actors&f.actors == old.actors || old.order.Kind == rules.KindTeam
	case f.cause == "" && old.cause != Struck && old.actors == f.actors && (m.between(old, f, amend|oops|move|instead) || old.cause == Unclear && m.between(old, f, but)):
		old.dropped = true
	case old.cause == "" && (m.isEcho(f) && f.cause != Cancelled && (f.cause != Negated || len(f.unknown) > 0) ||
		(f.cause == Negated || f.cause == OtherTime) && f.complete() && !old.same(f)):
		f.dropped = true
	case old.cause == "" && f.cause == "":
		f.cause, f.dropped = Rivals, true
		old.cause, old.span.End = Rivals, f.span.End
		old.choices = append(old.choices, m.choices(f)...)
	case old.cause == "" && old.same(f) && f.cause == Unclear:
		f.dropped = true
	case f.cause == "" && old.same(f) && old.cause == Unclear:
		old.dropped = true
	case old.cause == "" && f.cause != Struck && f.cause != Quoted:
		old.cause = Rivals
	case f.cause == "" && old.cause != Struck && old.cause != Quoted:
		f.cause = Rivals
	}
}

// judgeDenied doubts an order whose target a later "не X, а Y" denies, outside any order.
func (m *message) judgeDenied() {
	for n := range m.atoms {
		a := &m.atoms[n]
		for i := a.from; i < a.to; i++ {
			if !m.terms[i].denied || a.frame != nil && a.keyed {
				continue
			}
			for _, earlier := range m.atoms[max(0, n-2*maxAtoms):n] {
				if f := earlier.frame; f != nil && f.names(m.terms[i].was) {
					f.ask(Undecided)
				}
			}
		}
	}
}
