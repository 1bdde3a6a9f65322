package bot

import (
	"math/bits"
	"slices"

	"metro2019/engine/play"
	"metro2019/engine/rules"
)

// cards is a set of the roles in the game, by their places in thread.cast.
type cards uint64

func (c cards) len() int { return bits.OnesCount64(uint64(c)) }

// mind is what a sensible bot has made of its own reports.
type mind struct {
	role *rules.Role
	side *rules.Side
	// all are the cards dealt; allies win with the bot, and foes stand in its way.
	all, allies, foes cards
	// ruledOut holds, for each seat, the cards that checks say he does not have.
	ruledOut [play.MaxSeats + 1]cards
	// watched have been tracked, and caught were seen to visit one who then died.
	watched, caught play.Seats
}

// takeSide works out friends and foes whenever the bot's role is new.
func (m *mind) takeSide(r *rules.Ruleset, cast []*rules.Role, role *rules.Role) {
	if m.role == role {
		return
	}
	m.role, m.side = role, nil
	if i := slices.IndexFunc(r.Sides, func(s rules.Side) bool { return s.Members.Has(role) }); i >= 0 {
		m.side = &r.Sides[i]
	}
	m.all = 1<<len(cast) - 1
	m.allies = cardsOf(cast, func(other *rules.Role) bool { return stance(m.side, role, other) < 0 })
	m.foes = cardsOf(cast, func(other *rules.Role) bool { return stance(m.side, role, other) > 0 })
}

// stance says whether a holder of other wins with side (below 0) or must leave
// before it can win (above 0).
func stance(side *rules.Side, own, other *rules.Role) int {
	if side == nil || other == nil {
		return 0
	}
	if side.Members.Has(other) {
		return -certain
	}
	for i := range side.Clauses {
		clause := &side.Clauses[i]
		rival := clause.Kind == rules.ClauseNoRivals && other.TeamRow().Clan && other.Team != own.Team
		if rival || clause.Of.Has(other) {
			return certain
		}
	}
	return 0
}

func cardsOf(cast []*rules.Role, fits func(*rules.Role) bool) cards {
	var set cards
	for i, role := range cast {
		if fits(role) {
			set |= 1 << i
		}
	}
	return set
}

// doubt is the number of cards that a seat may hold.
func (m *mind) doubt(seat play.Seat) int { return (m.all &^ m.ruledOut[seat]).len() }

// belief runs from -certain for a proven ally to certain for a proven foe.
func (m *mind) belief(seat play.Seat) int {
	could := m.all &^ m.ruledOut[seat]
	return certain * ((could & m.foes).len() - (could & m.allies).len()) / max(1, could.len())
}

// telling reports whether a bot learns anything from events of this kind.
func telling(kind play.Kind) bool {
	return kind == play.ToldVisits || kind == play.ToldRole || kind == play.ToldStatus ||
		kind == play.ToldTip || kind == play.ToldAnswer
}

// hear takes in the seat's private report.
func (b *bot) hear(told []play.Event) {
	for i := range told {
		e := &told[i]
		switch e.Kind {
		case play.ToldVisits:
			b.watched.Add(e.Target)
			if e.Seats&b.thread.died != 0 {
				b.caught.Add(e.Target)
			}
		case play.ToldRole:
			// A role that nobody was dealt is taken for one of its team's.
			shown := b.rules.Role(e.Word)
			b.learn(e.Target, func(role *rules.Role) bool { return shown != nil && role.Team == shown.Team })
			b.learn(e.Target, func(role *rules.Role) bool { return role == shown })
		case play.ToldStatus, play.ToldTip:
			b.learn(e.Target, func(role *rules.Role) bool { return role.Status == e.Word })
		case play.ToldAnswer:
			b.learn(e.Target, func(role *rules.Role) bool { return answer(b.rules.Order(e.ID), e.Order, role) == e.Yes })
		default:
		}
	}
}

// learn narrows a seat's cards to those that fit. Where checks contradict each
// other, the latest is believed.
func (b *bot) learn(seat play.Seat, fits func(*rules.Role) bool) {
	fit := cardsOf(b.thread.cast, fits)
	switch {
	case fit&^b.ruledOut[seat] != 0:
		b.ruledOut[seat] |= ^fit
	case fit != 0:
		b.ruledOut[seat] = ^fit
	}
}

// answer is what a yes-or-no check would say of a holder of role.
func answer(row *rules.Order, question *play.Order, role *rules.Role) bool {
	if row.Effect == rules.EffectSense || question == nil {
		return row.Of.Has(role)
	}
	if row.Effect == rules.EffectGuess {
		return slices.Contains(role.Abilities, question.Args[len(question.Args)-1].Word)
	}
	return slices.Contains(question.Args, play.Arg{Word: role.Status})
}
