package pictures

import (
	"slices"

	"metro2019/engine/play"
	"metro2019/engine/rules"
)

// deed is what one player did to another, or tried to. Its target is Nobody if it aims at no player.
type deed struct {
	// ref is the event that names it. An order with several targets is several deeds with one ref.
	ref           play.Ref
	actor, target play.Seat
	// fate is nil if it simply took effect.
	fate *sign
}

// deedsOf lists a turn's orders as they ended, and what players did with no order of their own.
func deedsOf(r *rules.Ruleset, log play.Log) (deeds []deed) {
	// origin holds for each event the ref of the deed that it follows from.
	origin := make([]play.Ref, len(log)+1)
	for i := range log {
		ref, e := play.Ref(i+1), &log[i]
		origin[ref] = origin[e.Cause]
		from := log.At(origin[ref])
		aimed := slices.ContainsFunc(deeds, func(d deed) bool { return d.ref == origin[ref] && d.target == e.Target })
		var targets []play.Seat
		switch {
		case endsOrder(e):
			origin[ref], targets = ref, aimsOf(r.Order(e.ID), e)
		case e.Kind == play.Triggered:
			origin[ref], targets = ref, []play.Seat{play.Nobody}
		case e.Kind == play.MarkRanOut:
			origin[ref], targets = ref, []play.Seat{e.Target}
		case aimed || e.Target < 1:
		case from != nil && e.Cause == origin[ref] && reaches(from, e):
			deeds = slices.DeleteFunc(deeds, func(d deed) bool { return d.ref == e.Cause && d.target == play.Nobody })
			deeds = append(deeds, deed{e.Cause, from.Actor, e.Target, nil})
		case e.Actor > 0 && (e.Kind == play.Attacked || e.Why == play.WhyTrap): // a blow struck back or in madness, or a trap's doing
			origin[ref], targets = ref, []play.Seat{e.Target}
		}
		for _, target := range targets {
			deeds = append(deeds, deed{ref, e.Actor, target, fateOf(e)})
		}
		if targets == nil && fateOf(e) != nil {
			settle(deeds, origin[ref], from, e)
		}
	}
	return slices.DeleteFunc(deeds, func(d deed) bool {
		return d.actor == play.Nobody || d.target == play.Nobody && !notable(r, log.At(d.ref))
	})
}

func endsOrder(e *play.Event) bool {
	return e.Kind == play.Done || e.Kind == play.Failed || e.Kind == play.Stopped || e.Kind == play.Lapsed
}

// notable reports whether a deed is shown even if it touches no other player. Shopping, sorties
// and passives would bury the rest.
func notable(r *rules.Ruleset, e *play.Event) bool {
	return endsOrder(e) && r.Order(e.ID).Kind != rules.KindBoard
}

// reaches reports whether what a deed causes is its own effect on another player, whom it did not name.
func reaches(deed, e *play.Event) bool {
	if fateOf(deed) != nil || e.Kind == play.NoEffect || e.Target == deed.Actor {
		return false
	}
	return e.Actor == deed.Actor || e.Actor == play.Nobody
}

// aimsOf returns whom an order aimed at in the end, or else only Nobody.
func aimsOf(row *rules.Order, end *play.Event) (aims []play.Seat) {
	for i, value := range row.Values {
		if value.Kind == rules.ValueAim {
			aims = append(aims, end.Order.Args[i].Seat)
		}
	}
	if aims == nil {
		return []play.Seat{end.Target}
	}
	if end.Target != play.Nobody && !slices.Contains(aims, end.Target) {
		aims[0] = end.Target
	}
	return aims
}

func fateOf(e *play.Event) *sign {
	switch e.Kind {
	case play.Stopped:
		return signStopped
	case play.Lapsed:
		return signLapsed
	case play.Failed, play.NoEffect:
		return signFailed
	case play.Saved:
		return signSaved
	case play.Left:
		return exitSign(e.ID)
	default:
		return nil
	}
}

// settle gives an event's fate to the deeds that it follows from. An order that has no effect
// on its first target has none on the others.
func settle(deeds []deed, ref play.Ref, from, e *play.Event) {
	whole := e.Kind == play.NoEffect && from != nil && (e.Target == from.Target || e.Target == play.Nobody || from.Target == play.Nobody)
	for i := range deeds {
		if d := &deeds[i]; d.ref == ref && (d.target == e.Target || whole) && !d.fatal() {
			d.fate = fateOf(e)
		}
	}
}

func (d deed) fatal() bool { return d.fate == signDied || d.fate == signJailed }

func (d deed) thwarted() bool {
	return d.fate == signStopped || d.fate == signLapsed || d.fate == signFailed
}

func (d deed) concerns(seat play.Seat) bool { return d.actor == seat || d.target == seat }
