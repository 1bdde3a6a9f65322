package proof

import (
	"fmt"
	"slices"

	"metro2019/engine/play"
	"metro2019/engine/rules"
)

// use is an accepted order, as an auditor would note it from the trace.
type use struct {
	row  *rules.Order
	seat play.Seat
	// team is the sender's, for a team order.
	team string
	turn int
	// before is the last turn whose phase allowed it.
	before   int
	aimed    play.Seats
	words    []string
	refunded bool
	// succeeded is a jailing arrest, or a right guess about a role's own ability.
	succeeded bool
}

// audit counts limits from the events alone, and never reads the state's records.
type audit struct {
	*game
	// careers holds each seat's uses since his role last changed, teams the team
	// orders of the whole game, and today all of this turn's.
	careers      [play.MaxSeats + 1][]*use
	teams, today []*use
}

func noLimitIsExceeded(g *game) error {
	a := audit{game: g}
	for _, t := range g.turns {
		if err := a.turn(t); err != nil {
			return t.blame(err)
		}
		for _, p := range t.State.Players {
			if p.Cartridges < 0 || p.Points < 0 {
				return t.blame(fmt.Errorf("%s has %d cartridges and %d points", p.Nick, p.Cartridges, p.Points))
			}
		}
	}
	return nil
}

func (a *audit) turn(t turn) error {
	opening, err := a.opening(t)
	if err != nil {
		return err
	}
	a.today = a.today[:0]
	for i := range t.Events {
		replaced := func(later play.Event) bool { return later.Kind == play.Replaced && int(later.Cause) == i+1 }
		switch e := &t.Events[i]; {
		case e.Kind == play.Accepted && slices.ContainsFunc(t.Events[i:], replaced):
		case e.Kind == play.Accepted && e.Yes:
			// An order that the GM forces in is bound by no limit, and is the last use on record.
			a.careers[e.Actor] = slices.DeleteFunc(a.careers[e.Actor], func(u *use) bool { return u.row.ID == e.ID })
		case e.Kind == play.Accepted:
			u := a.note(opening, e)
			if broken := a.broken(u, opening, t.input.Messages[e.Entry].Time.Since(t.input.Day), t); broken != "" {
				return fmt.Errorf("seat %d's %v breaks the limit %q", e.Actor, *e.Order, broken)
			}
			a.careers[u.seat], a.today = append(a.careers[u.seat], u), append(a.today, u)
			if u.team != "" {
				a.teams = append(a.teams, u)
			}
		case e.Kind == play.RoleChanged && e.Why != play.WhyElected:
			a.careers[e.Target] = nil
		case e.Kind == play.PuppetTaken:
			a.forgetCommands(e.Target)
		case e.Kind == play.Refunded:
			a.mark(e.Actor, func(u *use) { u.refunded = u.refunded || u.row.ID == e.ID })
		case e.Kind == play.Left && e.ID == play.CauseArrest:
			a.mark(e.Actor, func(u *use) { u.succeeded = u.row.Effect == rules.EffectArrest })
		case e.Kind == play.ToldAnswer && e.Yes && e.Why == 0 && e.Other == play.Nobody:
			a.mark(e.Actor, func(u *use) {
				u.succeeded = u.succeeded || u.row.ID == e.ID && a.owns(opening, e.Target, u) && a.owns(t.State, e.Target, u)
			})
		}
	}
	return nil
}

func (a *audit) owns(s *play.State, seat play.Seat, guess *use) bool {
	return len(guess.words) > 0 && slices.Contains(a.rules.Role(s.Player(seat).Role).Abilities, guess.words[0])
}

func (a *audit) mark(seat play.Seat, change func(*use)) {
	for _, u := range a.today {
		if u.seat == seat {
			change(u)
		}
	}
}

// forgetCommands gives a puppet who is taken anew his fresh commands.
func (a *audit) forgetCommands(puppet play.Seat) {
	for seat, career := range a.careers {
		a.careers[seat] = slices.DeleteFunc(career, func(u *use) bool {
			return u.row.Kind == rules.KindCommand && u.aimed.Has(puppet)
		})
	}
}

func (a *audit) note(s *play.State, e *play.Event) *use {
	u := &use{row: a.rules.Order(e.ID), seat: e.Actor, turn: s.Turn + 1}
	u.before = a.rules.TurnBefore(u.row, u.turn)
	if u.row.Kind == rules.KindTeam {
		u.team = a.rules.Role(s.Player(e.Actor).Role).Team
	}
	for i, v := range u.row.Values[:min(len(u.row.Values), len(e.Order.Args))] {
		if v.Kind == rules.ValueAim {
			u.aimed.Add(e.Order.Args[i].Seat)
		} else if !v.Kind.IsSeat() {
			u.words = append(u.words, e.Order.Args[i].Word)
		}
	}
	return u
}

// broken names a limit that a new use breaks, if any.
func (a *audit) broken(u *use, s *play.State, sent int64, t turn) string {
	limits := &u.row.Limits
	deadline, _ := rules.Minutes(s.Setting(a.rules, rules.SettingDeadline))
	overtime := slices.ContainsFunc(t.input.Directives, func(d play.Directive) bool {
		return d.Kind == play.Overtime && d.Seat == u.seat
	})
	pooled := a.rules.Role(s.Player(u.seat).Role).TeamRow().OneOf
	switch {
	case sent >= int64(deadline-limits.Early+1)*60 && !overtime:
		return "deadline"
	case u.turn < limits.FromTurn:
		return "from turn"
	case limits.Turns != "" && (limits.Turns == "odd") != (u.turn%2 == 1):
		return "parity"
	case !u.row.Self && u.aimed.Has(u.seat) && u.row.Kind != rules.KindCommand:
		return "self"
	case u.row.Kind == rules.KindAbility && u.turn <= s.Player(u.seat).BannedUntil:
		return "ban"
	case limits.PerTurn > 0 && countOf(a.today, func(o *use) bool { return o.row == u.row }) >= limits.PerTurn:
		return "per turn"
	case slices.ContainsFunc(a.today, func(o *use) bool { return shareSlot(u, o, pooled) }):
		return "slot"
	case !a.rules.InPhase(u.row, u.turn):
		return "phase"
	case limits.Shared && countOf(a.teams, func(o *use) bool { return o.row == u.row && o.team == u.team && u.turn < o.turn+limits.Every }) > 0:
		return "the team's cooldown"
	case limits.Shared && limits.Uses > 0 && countOf(a.teams, func(o *use) bool { return o.row == u.row && o.team == u.team }) >= limits.Uses:
		return "uses for the team"
	}
	return brokenByCareer(u, a.careers[u.seat])
}

func shareSlot(u, o *use, pooled []string) bool {
	switch {
	case u.row.Kind == rules.KindTeam:
		return o.row == u.row && o.team == u.team
	case o.seat != u.seat, u.row.Kind == rules.KindAnon:
		return false
	case u.row.Kind == rules.KindCommand:
		return o.row.Kind == rules.KindCommand && o.aimed == u.aimed
	}
	return o.row == u.row || u.row.Slot != "" && u.row.Slot == o.row.Slot ||
		slices.Contains(pooled, u.row.ID) && slices.Contains(pooled, o.row.ID)
}

func brokenByCareer(u *use, career []*use) string {
	limits := &u.row.Limits
	uses, successes := 0, 0
	for _, o := range career {
		if o.row != u.row {
			continue
		}
		if broken := brokenByEarlier(u, o); broken != "" {
			return broken
		}
		if !o.refunded {
			uses++
		}
		if o.succeeded {
			successes++
		}
	}
	switch {
	case limits.Uses > 0 && !limits.Shared && uses >= limits.Uses:
		return "uses"
	case limits.Successes > 0 && successes >= limits.Successes:
		return "successes"
	}
	return ""
}

func brokenByEarlier(u, o *use) string {
	limits := &u.row.Limits
	again := u.aimed & o.aimed
	sameWord := slices.ContainsFunc(u.words, func(word string) bool { return slices.Contains(o.words, word) })
	running := o.turn == u.before
	switch {
	case u.turn < o.turn+limits.Every:
		return "cooldown"
	case running && limits.FreshWord && sameWord:
		return "the last turn's word"
	case running && u.row.Kind == rules.KindAbility &&
		(limits.Again == "" && again != 0 || limits.Again == rules.AgainOthers && again.Has(u.seat)):
		return "two turns running"
	case o.refunded:
		return ""
	case (limits.Once == rules.OncePlayer || limits.Once == rules.OncePuppet) && again != 0,
		limits.Once == rules.OnceWord && sameWord,
		limits.Once == rules.OncePair && again != 0 && sameWord:
		return "once for each"
	}
	return ""
}

func countOf(uses []*use, fits func(*use) bool) (n int) {
	for _, u := range uses {
		if fits(u) {
			n++
		}
	}
	return n
}
