package whatif

import (
	"slices"

	"metro2019/engine/play"
	"metro2019/engine/rules"
)

// Chain returns the causes of an event and then the event itself, in the order in
// which they happened. Plain ballots are left out: their total stands for them.
func Chain(r *rules.Ruleset, log play.Log, ref play.Ref) []play.Ref {
	var chain []play.Ref
	for due := []play.Ref{ref}; len(due) > 0; due = due[1:] {
		e := log.At(due[0])
		if e == nil || slices.Contains(chain, due[0]) {
			continue
		}
		chain, due = append(chain, due[0]), append(due, e.Cause, e.Because)
		for i := range log {
			if contributesTo(r, log, &log[i], e) {
				due = append(due, play.Ref(i+1))
			}
		}
	}
	slices.Sort(chain)
	return slices.DeleteFunc(chain, func(c play.Ref) bool { return c != ref && log.At(c).Kind == play.Done })
}

// contributesTo adds the causes that the log has no room for: those of which an event has
// many, those of a public event, and the help that never came.
func contributesTo(r *rules.Ruleset, log play.Log, cause, e *play.Event) bool {
	switch e.Kind {
	case play.PublicJailed, play.PublicDied, play.PublicRemoved:
		return cause.Kind == play.Left && cause.Target == e.Target
	case play.PublicNoTrial:
		return cause.Kind == play.NoVerdict
	case play.PublicRebirth:
		return cause.Kind == play.Reborn
	case play.Reborn:
		return cause.Kind == play.Drawn && cause.ID == play.DrawReborn
	case play.TieBroken:
		return cause.Kind == play.Drawn && cause.ID == play.DrawTie
	case play.Wins, play.WinEarned:
		return cause.Kind == play.Left || cause.Kind == play.PuppetTaken || cause.Kind == play.RoleChanged
	case play.Leaders, play.NoVerdict:
		passed := cause.Kind == play.PassedDown && totalOf(log, cause.Target) >= e.N
		return passed || cause.Kind == play.Total && e.Seats.Has(cause.Target)
	case play.PassedDown, play.ToldTotal:
		return cause.Kind == play.Total && cause.Target == e.Target
	case play.Total:
		return changesTotal(r, log, cause, e.Target)
	case play.ToldRole:
		return cause.Kind == play.Disguised && cause.Target == e.Target
	case play.ToldStatus:
		return cause.Kind == play.Forged && cause.Target == e.Target
	case play.ToldVisits:
		return cause.Kind == play.Unseen && cause.Target == e.Target
	case play.Left:
		return log.At(e.Cause) != nil && log.At(e.Cause).Kind == play.Attacked && failedToGuard(r, cause, e.Target)
	default:
		return false
	}
}

func totalOf(log play.Log, seat play.Seat) float64 {
	for i := range log {
		if log[i].Kind == play.Total && log[i].Target == seat {
			return log[i].N
		}
	}
	return 0
}

// changesTotal reports whether an event did more to a candidate's total than a vote does.
func changesTotal(r *rules.Ruleset, log play.Log, e *play.Event, candidate play.Seat) bool {
	switch e.Kind {
	case play.TotalLowered:
		return e.Target == candidate
	case play.BallotsScaled, play.BallotStuffed, play.BallotMade, play.BallotFlipped:
		return e.Other == candidate
	case play.BallotMoved:
		return e.Other == candidate || votedFor(r, log, e.Target, candidate)
	case play.BallotBoosted:
		return votedFor(r, log, e.Target, candidate)
	case play.BallotStolen:
		return votedFor(r, log, e.Target, candidate) || e.Yes && votedFor(r, log, e.Actor, candidate)
	default:
		return false
	}
}

// votedFor reports whether a voter's ballot began or ended against the candidate.
func votedFor(r *rules.Ruleset, log play.Log, voter, candidate play.Seat) bool {
	replaced := log.Replaced()
	return slices.ContainsFunc(log, func(e play.Event) bool {
		if e.Kind == play.Accepted && e.Actor == voter && !replaced[e.Order] {
			return r.Order(e.ID).Kind == rules.KindVote && e.Order.Args[0].Seat == candidate
		}
		return e.Kind == play.BallotCounted && e.Target == voter && e.Other == candidate
	})
}

func failedToGuard(r *rules.Ruleset, e *play.Event, victim play.Seat) bool {
	if e.Kind != play.Stopped && e.Kind != play.Failed && e.Kind != play.Lapsed || e.Order == nil {
		return false
	}
	row := r.Order(e.ID)
	if row == nil || row.Effect != rules.EffectGuard && row.Effect != rules.EffectWard && !rules.Does(row.Actions, rules.DoGuard) {
		return false
	}
	if row.Aims() == 0 {
		return e.Actor == victim
	}
	return slices.Contains(e.Order.Args, play.Arg{Seat: victim})
}

// Needed lists the single orders and directives without which an event of the
// turn would not have happened, as their Accepted, Repeated or Directed events.
// Where two orders would each have been enough, neither is listed.
func (t Turn) Needed(ref play.Ref) ([]play.Ref, error) {
	result, err := t.Resolve()
	if err != nil || result.Question != nil || result.Events.At(ref) == nil {
		return nil, err
	}
	want := result.Events.At(ref)
	var needed []play.Ref
	for i := range result.Events {
		e := &result.Events[i]
		if e.Kind != play.Accepted && e.Kind != play.Repeated && e.Kind != play.Directed {
			continue
		}
		if other := t.without(e).otherwise(); other != nil && !happens(want, other.Events) {
			needed = append(needed, play.Ref(i+1))
		}
	}
	return needed, nil
}

// happens reports whether a log holds the same outcome, even if by other hands.
func happens(want *play.Event, log play.Log) bool {
	essence := func(e *play.Event) gist {
		switch e.Kind {
		case play.Left:
			return gist{kind: e.Kind, target: e.Target, yes: play.ExitKind(e.ID) == play.PublicJailed}
		case play.PublicJailed, play.PublicDied, play.Blocked, play.Zeroed:
			return gist{kind: e.Kind, target: e.Target}
		case play.Saved:
			return gist{kind: e.Kind, target: e.Target, id: e.ID}
		case play.Wins:
			return gist{kind: e.Kind, id: e.ID}
		case play.Leaders:
			return gist{kind: e.Kind, seats: e.Seats}
		default:
			return gistOf(e)
		}
	}
	wanted := essence(want)
	for i := range log {
		if log[i].Kind == want.Kind && essence(&log[i]) == wanted {
			return true
		}
	}
	return false
}
