package proof

import (
	"fmt"

	"metro2019/engine"
	"metro2019/engine/play"
	"metro2019/engine/rules"
)

// origin follows an event's causes back to the order that it comes from, or returns 0.
func origin(log play.Log, ref play.Ref) play.Ref {
	for e := log.At(ref); e != nil; ref, e = e.Cause, log.At(e.Cause) {
		if e.Kind == play.Accepted || e.Kind == play.Repeated {
			return ref
		}
	}
	return 0
}

func causesComeFirst(g *game) error {
	for _, t := range g.turns {
		for i := range t.Events {
			if e := &t.Events[i]; int(max(e.Cause, e.Because)) > i || e.Public() && e.Cause+e.Because != 0 {
				return t.blame(fmt.Errorf("event %d has a wrong cause: %s", i+1, encoded(e)))
			}
		}
	}
	return nil
}

func everyOrderIsJudgedOnce(g *game) error {
	for _, t := range g.turns {
		verdicts := make(map[*play.Order]int, 100)
		for i := range t.Events {
			if e := &t.Events[i]; e.Kind == play.Accepted || e.Kind == play.Refused || e.Kind == play.Passed {
				verdicts[e.Order]++
			}
		}
		for _, m := range t.input.Messages {
			for i := range m.Orders {
				if n := verdicts[&m.Orders[i]]; n != 1 {
					return t.blame(fmt.Errorf("seat %d's %v is judged %d times", m.From, m.Orders[i], n))
				}
			}
		}
	}
	return nil
}

func everyAcceptedOrderHasAnEnd(g *game) error {
	for _, t := range g.turns {
		ended := make([]bool, len(t.Events)+1)
		var counted play.Seats
		for i := range t.Events {
			switch e := &t.Events[i]; e.Kind {
			case play.Lapsed, play.Stopped, play.Failed, play.Done, play.AnonTaken:
				ended[origin(t.Events, play.Ref(i+1))] = true
			case play.Replaced:
				ended[e.Cause] = true
			case play.BallotCounted, play.BallotStolen:
				counted.Add(e.Target)
			default:
			}
		}
		for i := range t.Events {
			e := &t.Events[i]
			if e.Kind != play.Accepted && e.Kind != play.Repeated || ended[i+1] {
				continue
			}
			if kind := g.rules.Order(e.ID).Kind; kind != rules.KindUnvote && (kind != rules.KindVote || !counted.Has(e.Actor)) {
				return t.blame(fmt.Errorf("the trace never says what became of %s", encoded(e)))
			}
		}
	}
	return nil
}

// opening is the game as a turn's orders find it.
func (g *game) opening(t turn) (*play.State, error) {
	if len(t.input.Directives) == 0 {
		return t.before, nil
	}
	return engine.Prepare(g.rules, t.before, t.input.Directives)
}

func nobodyActsAfterLeaving(g *game) error {
	for _, t := range g.turns {
		opening, err := g.opening(t)
		if err != nil {
			return t.blame(err)
		}
		inPlay := opening.InPlay
		for i := range t.Events {
			e := &t.Events[i]
			switch who := subject(g.rules, t.Events, play.Ref(i+1)); {
			case e.Phase == play.PhaseDirectives:
			case who != play.Nobody && !inPlay.Has(who):
				return t.blame(fmt.Errorf("seat %d is not in play at %s", who, encoded(e)))
			case e.Kind == play.Left:
				inPlay.Remove(e.Target)
			case e.Kind == play.Reborn:
				inPlay |= e.Seats
			}
		}
		if inPlay != t.State.InPlay {
			return t.blame(fmt.Errorf("the events leave %s in play, and the state %s", encoded(inPlay), encoded(t.State.InPlay)))
		}
	}
	return nil
}

// subject is who must be in play for an event to happen, if anyone.
func subject(r *rules.Ruleset, log play.Log, ref play.Ref) play.Seat {
	switch e := log.At(ref); e.Kind {
	case play.Accepted:
		return e.Actor
	case play.Attacked:
		// A composed order is done to its end, and a passive, a mark and a trap may outlive their owner.
		for from := log.At(e.Cause); from != nil; from = log.At(from.Cause) {
			if from.Kind == play.Done && len(r.Order(from.ID).Actions) > 0 {
				return play.Nobody
			}
			if from.Kind == play.Triggered || from.Kind == play.MarkRanOut || from.Kind == play.TrapSprung {
				return play.Nobody
			}
		}
		return e.Actor
	case play.Left, play.Saved, play.WentMad, play.PuppetTaken:
		return e.Target
	case play.Done:
		// An extended ability is repeated even if its user has left.
		if from := log.At(origin(log, ref)); from == nil || from.Kind != play.Repeated {
			return e.Actor
		}
	default:
	}
	return play.Nobody
}
