package resolve

import (
	"slices"

	"metro2019/engine/play"
	"metro2019/engine/rules"
)

func (t *turn) putMark(u *use, row *rules.Mark) {
	until := t.rules.LastTurn(row, t.now)
	t.Marks = append(t.Marks, play.Mark{ID: row.ID, On: u.on, By: u.user, Until: until})
	ref := t.note(u, play.Event{Kind: play.Marked, Target: u.on, Word: row.ID, N: float64(until)})
	if row.Told {
		t.log(play.Event{Kind: play.ToldMarked, Actor: u.on, ID: row.ID, N: float64(until), Audience: u.on.Set(), Cause: ref})
	}
}

// unmark leaves others' marks alone if the action asks for one that its user put.
func (t *turn) unmark(u *use, a *rules.Action) {
	had, id := len(t.Marks), a.ID
	ownOnly := slices.Contains(a.If, rules.Condition{Test: rules.IfMyMark, ID: id})
	t.Marks = slices.DeleteFunc(t.Marks, func(m play.Mark) bool { return m.On == u.on && m.ID == id && (!ownOnly || m.By == u.user) })
	if len(t.Marks) == had {
		t.noEffect(u, play.WhyAlready)
		return
	}
	t.note(u, play.Event{Kind: play.Unmarked, Target: u.on, Word: id})
}

// runOutMarks does the actions of the marks that are in their last turn, in the order put.
func (t *turn) runOutMarks() {
	for _, m := range slices.Clone(t.Marks) {
		row := t.rules.Mark(m.ID)
		if m.Until == t.now && len(row.Actions) > 0 && t.InPlay.Has(m.On) && slices.Contains(t.Marks, m) {
			ref := t.log(play.Event{Kind: play.MarkRanOut, Actor: m.By, Target: m.On, ID: m.ID})
			t.perform(standIn(&row.Card, row.Actions, m.By, m.On, ref))
		}
	}
}

// dropMarks comes before the Rebirth, so that nobody comes back with one.
func (t *turn) dropMarks() {
	t.Marks = slices.DeleteFunc(t.Marks, func(m play.Mark) bool { return m.Until == t.now || !t.InPlay.Has(m.On) })
}

// closedByMark tests whether a mark keeps its bearer from an order.
func (t *table) closedByMark(c *claim) refusal {
	for _, m := range t.Marks {
		if m.On == c.sender && c.row.Kind.Among(t.rules.Mark(m.ID).Closes) {
			return refusal{why: play.WhyMarked, word: m.ID, n: int64(m.Until)}
		}
	}
	return refusal{}
}

// toldMarks lists the marks that a seat knows that he bears.
func (t *table) toldMarks(seat play.Seat) []play.Mark {
	var told []play.Mark
	for _, m := range t.Marks {
		if m.On == seat && t.rules.Mark(m.ID).Told {
			m.By = play.Nobody
			told = append(told, m)
		}
	}
	return told
}
