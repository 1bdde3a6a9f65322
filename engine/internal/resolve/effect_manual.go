package resolve

import "metro2019/engine/play"

func (t *turn) checkOutcome(d *play.Directive) *play.Error {
	switch d.ID {
	case play.OutcomeNothing, play.OutcomeTell, play.OutcomeBlock:
		return nil
	case play.OutcomeAttack:
		return mustKnow(d.Text, t.rules.Source(d.Text) != nil)
	case play.OutcomeRole:
		return mustKnow(d.Text, t.rules.Role(d.Text) != nil)
	}
	return &play.Error{Code: play.ErrValue, Word: d.ID}
}

// manual follows the GM's latest answer for this use, or stops the turn to ask.
func (t *turn) manual(u *use) {
	order := play.Order{Word: u.row.Word, Args: u.args}
	for i := len(t.in.Directives) - 1; i >= 0; i-- {
		if d := &t.in.Directives[i]; d.Kind == play.Outcome && d.Seat == u.user && answers(d.Order, order) {
			t.decide(u, i)
			return
		}
	}
	t.question = &play.Question{User: u.user, Order: order}
}

// answers reports whether an answer about one order holds for another. One that names no values holds for any.
func answers(about, order play.Order) bool {
	return about.Equal(order) || len(about.Args) == 0 && about.Word == order.Word
}

func (t *turn) decide(u *use, directive int) {
	d, subject := &t.in.Directives[directive], u.subject()
	u.ref = t.note(u, play.Event{Kind: play.Decided, Target: subject, Word: d.ID, Because: t.directed(directive)})
	switch {
	case d.ID == play.OutcomeTell:
		t.tell(u, play.Event{Kind: play.ToldText, Word: d.Text})
	case d.ID == play.OutcomeNothing:
	case !t.InPlay.Has(subject):
		t.noEffect(u, play.WhyNotInPlay)
	case d.ID == play.OutcomeBlock:
		t.block(u)
	case d.ID == play.OutcomeAttack:
		t.attack(u.user, subject, d.Text, u.ref)
	default:
		if err := t.checkRole(subject, d.Text, true); err != nil {
			t.halt(directive, err)
			return
		}
		t.changeRole(subject, d.Text, u.ref)
	}
}
