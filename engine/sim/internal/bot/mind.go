package bot

import (
	"slices"

	"metro2019/engine/play"
	"metro2019/engine/rules"
)

// mind is what a sensible bot has made of its own reports.
type mind struct {
	outlook
	// ruledOut holds, for each seat, the cards that checks say he does not have.
	ruledOut [play.MaxSeats + 1]cards
	// beliefs follow from those: -certain for a proven ally, up to certain for a proven foe.
	beliefs [play.MaxSeats + 1]int8
	// watched have been tracked, and caught were seen to visit one who then died.
	watched, caught play.Seats
}

// doubt is the number of cards that a seat may hold.
func (m *mind) doubt(seat play.Seat) int { return (m.all &^ m.ruledOut[seat]).len() }

// takeSide weighs every seat anew, for a bot whose role is new.
func (m *mind) takeSide(o outlook, seats int) {
	m.outlook = o
	for seat := range play.Seat(seats) {
		m.weigh(seat + 1)
	}
}

func (m *mind) weigh(seat play.Seat) {
	could := m.all &^ m.ruledOut[seat]
	m.beliefs[seat] = int8(certain * ((could & m.foes).len() - (could & m.allies).len()) / max(1, could.len()))
}

// isInformative reports whether a bot learns anything from events of this kind.
func isInformative(kind play.Kind) bool {
	return kind == play.ToldVisits || kind == play.ToldWatch || kind == play.ToldRole || kind == play.ToldStatus ||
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
		case play.ToldWatch:
			if b.thread.died.Has(e.Target) {
				b.caught |= e.Seats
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

// speakOut has a bot outside the clans tell all his results, once one of them proves a
// foe. He is believed, as no bot lies, and the clans learn whom to kill.
func (b *bot) speakOut(self play.Seat) {
	t := b.thread
	if b.role == nil || b.role.TeamRow().Clan || t.gone.Has(self) {
		return
	}
	var foes, others play.Seats
	for seat := play.Seat(1); int(seat) <= len(b.cast.roles); seat++ {
		switch {
		case b.ruledOut[seat] == 0, t.gone.Has(seat):
		case b.beliefs[seat] >= certain:
			foes.Add(seat)
		case b.beliefs[seat] < 0:
			others.Add(seat)
		}
	}
	if foes != 0 || t.speakers.Has(self) {
		t.speakers.Add(self)
		t.exposed, t.cleared = t.exposed&^others|foes, t.cleared&^foes|others
	}
}

// learn narrows a seat's cards to those that fit. Where checks contradict each
// other, the latest is believed.
func (b *bot) learn(seat play.Seat, fits func(*rules.Role) bool) {
	fit := b.cast.cards(fits)
	switch {
	case fit&^b.ruledOut[seat] != 0:
		b.ruledOut[seat] |= ^fit
	case fit != 0:
		b.ruledOut[seat] = ^fit
	}
	b.weigh(seat)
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
