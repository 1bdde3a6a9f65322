package resolve

import (
	"slices"

	"metro2019/engine/play"
	"metro2019/engine/rules"
)

// occasion is what sets a passive off: its other party, the cause of an attack or a
// leaving, and the event. Any may be missing.
type occasion struct {
	party play.Seat
	cause string
	ref   play.Ref
}

// eachTriggered calls do for the passives with a trigger, in the ruleset's order, and
// for each with those of seats who have it.
func (t *turn) eachTriggered(when rules.Trigger, seats play.Seats, do func(play.Seat, *rules.Passive)) {
	for _, p := range t.rules.Triggered() {
		if p.When != when || !t.works(p, rules.Triggered) {
			continue
		}
		for seat := range seats.All() {
			if t.hasTriggered(seat, p) {
				do(seat, p)
			}
		}
	}
}

func (t *table) hasTriggered(seat play.Seat, p *rules.Passive) bool {
	return slices.Contains(t.role(seat).PassiveRows(), p) || slices.ContainsFunc(t.Player(seat).Items, func(item string) bool {
		return slices.Contains(t.rules.Item(item).Passives, p.ID)
	})
}

// fire runs a passive if it has a use left and its conditions hold. It returns its
// event if it saved its holder.
func (t *turn) fire(holder play.Seat, p *rules.Passive, o occasion) play.Ref {
	s := standIn(&p.Card, p.Actions, holder, o.party, o.ref)
	s.host, s.cause = holder, o.cause
	spent := p.Limit > 0 && t.Player(holder).Counts.Of(p.ID) >= float64(p.Limit)
	if spent || !t.allHold(s, p.If, holder) {
		return 0
	}
	t.useUp(holder, p)
	s.ref = t.note(s.use, play.Event{Kind: play.Triggered, Target: o.party})
	if !t.perform(s) && t.events.At(s.ref+1) == nil {
		// It fell on nobody, so it is neither told nor counted.
		t.events = t.events[:s.ref-1]
		t.giveBack(holder, p)
	}
	if s.saved {
		return s.ref
	}
	return 0
}

func (t *turn) giveBack(holder play.Seat, p *rules.Passive) {
	if p.Limit > 0 {
		t.Player(holder).Counts.Add(p.ID, -1)
	}
}

// atMoment sets off the passives of a fixed moment of the turn.
func (t *turn) atMoment(when rules.Trigger) {
	t.eachTriggered(when, t.InPlay, func(holder play.Seat, p *rules.Passive) {
		if t.InPlay.Has(holder) {
			t.fire(holder, p, occasion{})
		}
	})
}

func (t *turn) answerVisits() {
	t.eachTriggered(rules.WhenVisited, t.InPlay|t.leftNow(), func(holder play.Seat, p *rules.Passive) {
		for _, v := range t.visits {
			if v.to == holder {
				t.fire(holder, p, occasion{party: v.from, ref: v.ref})
			}
		}
	})
}

// rescue tries the passives that can save a player from an attack or a verdict, until
// one does. It returns that one's event.
func (t *turn) rescue(when rules.Trigger, seat play.Seat, o occasion) (saved play.Ref) {
	t.eachTriggered(when, seat.Set(), func(_ play.Seat, p *rules.Passive) {
		if saved == 0 && rules.Does(p.Actions, rules.DoSave) {
			saved = t.fire(seat, p, o)
		}
	})
	return saved
}

// react sets off his other passives, whatever has come of it.
func (t *turn) react(when rules.Trigger, seat play.Seat, o occasion) {
	t.eachTriggered(when, seat.Set(), func(_ play.Seat, p *rules.Passive) {
		if !rules.Does(p.Actions, rules.DoSave) {
			t.fire(seat, p, o)
		}
	})
}

// mourn sets off what follows from the leaving of some players, but for the GM's doing.
func (t *turn) mourn(gone play.Seats) {
	gone = among(gone, func(seat play.Seat) bool { return !byGM(t.Player(seat).Cause) })
	t.eachTriggered(rules.WhenLeaves, gone, func(holder play.Seat, p *rules.Passive) {
		o := t.leaving(holder)
		if by := t.events.At(t.events.At(o.ref).Cause); by != nil && by.Kind == play.Attacked {
			o.party = by.Actor
		}
		t.fire(holder, p, o)
	})
	t.eachTriggered(rules.WhenOtherLeaves, t.InPlay, func(holder play.Seat, p *rules.Passive) {
		for seat := range gone.All() {
			o := t.leaving(seat)
			o.party = seat
			t.fire(holder, p, o)
		}
	})
}

func (t *turn) leaving(seat play.Seat) occasion {
	return occasion{cause: t.Player(seat).Cause, ref: t.latest(play.Left, seat)}
}
