package resolve

import (
	"slices"

	"metro2019/engine/play"
	"metro2019/engine/rules"
)

// docket is what judging remembers from one order to the next.
type docket struct {
	*turn
	deadline int64
	// takers hold slots: the accepted orders, and before them those that the GM forces.
	// Here is each seat's latest, which leads to his earlier ones.
	takers [play.MaxSeats + 1]*sending
}

// judgeAll accepts or refuses every order, in the order sent.
func (t *turn) judgeAll() {
	t.gather()
	sent := t.sent
	t.uses = slices.Grow(t.uses, len(t.Repeats)+countSteps(sent))
	t.queueRepeats()
	minutes, _ := rules.Minutes(t.setting(rules.SettingDeadline))
	d := docket{turn: t, deadline: int64(minutes) * minute}
	d.override(sent)
	t.openClanBook()
	for i := range sent {
		t.noteForClans(&sent[i], d.judge(&sent[i]))
	}
	t.castMissedVotes()
}

func (t *turn) queueRepeats() {
	for i := range t.Repeats {
		r := &t.Repeats[i]
		row := t.rules.Order(r.Order.Word)
		u := newUse(r.User, row, &r.Order)
		u.repeat = true
		u.ref = t.log(play.Event{Kind: play.Repeated, Actor: r.User, ID: row.ID, Order: &r.Order})
		t.uses = append(t.uses, u)
	}
	t.Repeats = nil
}

// judge returns the event that accepts, refuses or passes over an order.
func (d *docket) judge(s *sending) play.Ref {
	e := play.Event{Kind: play.Accepted, Actor: s.from, Order: s.order, Entry: s.message, Audience: s.from.Set()}
	if s.row != nil {
		e.ID = s.row.ID
	}
	if s.row != nil && s.row.Kind == rules.KindPass {
		e.Kind = play.Passed
		return d.log(e)
	}
	if s.forced == 0 {
		if r := d.refusal(s); r.why != 0 {
			e.Kind, e.Why, e.N, e.Target, e.Word, e.Because = play.Refused, r.why, float64(r.n), r.target, r.word, s.voided
			return d.log(e)
		}
		d.take(s)
	}
	e.Yes, e.Because = s.forced != 0, s.forced
	ref := d.log(e)
	d.accept(s, ref)
	return ref
}

// refusal returns the first reason that applies.
func (d *docket) refusal(s *sending) refusal {
	switch {
	case !d.InPlay.Has(s.from):
		return refusal{why: play.WhyOut}
	case s.voided != 0:
		return refusal{why: play.WhyVoided}
	case s.after(d.deadline) && !d.seats[s.from].overtime:
		return refusal{why: play.WhyLate, n: s.at}
	case d.seats[s.from].inactive:
		return refusal{why: play.WhyInactive}
	case s.row == nil:
		return refusal{why: play.WhyNoAbility}
	}
	if r := d.notHis(s); r.why != 0 {
		return r
	}
	n := &naming{claim: d.claim(s.from, s.row)}
	closed, spent, wrong := d.judgeValues(n, s.order.Args)
	return d.banned(&n.claim).or(d.repeated(s)).
		or(d.cutOff(s)).or(d.closedNow(&n.claim)).or(closed).
		or(d.overQuota(s)).or(n.spentNow(d.usesLeft(&n.claim))).or(spent).
		or(wrong)
}

func (d *docket) notHis(s *sending) refusal {
	if why := d.lacks(s.from, s.row); why != 0 {
		return refusal{why: why}
	}
	if !d.legible(s.row, s.order.Args) {
		return refusal{why: play.WhyMalformed}
	}
	if item := itemNeeded(s.row, s.order.Args); item != "" && !d.willHold(s.from, item) {
		return refusal{why: play.WhyNoItem, word: item}
	}
	return refusal{}
}

// willHold counts what he holds, and what he has bought earlier in this turn.
func (d *docket) willHold(seat play.Seat, item string) bool {
	return slices.Contains(d.Player(seat).Items, item) || slices.ContainsFunc(d.sent, func(s sending) bool {
		return s.accepted && s.from == seat && s.row.Effect == rules.EffectBuy && s.order.Args[0].Word == item
	})
}

func (d *docket) repeated(s *sending) refusal {
	taker := d.taker(s)
	switch {
	case taker == nil:
		return refusal{}
	case taker.forced != 0:
		return refusal{why: play.WhyReplaced}
	}
	return refusal{why: play.WhyRepeat, word: taker.order.Word, target: firstSeat(taker.order.Args)}
}

func (d *docket) cutOff(s *sending) refusal {
	if early := s.row.Limits.Early; early > 0 {
		if cutOff := d.deadline - int64(early)*minute; s.after(cutOff) {
			return refusal{why: play.WhyCutOff, n: cutOff}
		}
	}
	return refusal{}
}

func (d *docket) overQuota(s *sending) refusal {
	if quota := s.row.Limits.PerTurn; quota > 0 && d.count(s.row) >= quota {
		return refusal{why: play.WhyQuota, n: int64(quota)}
	}
	return refusal{}
}

// count returns how many orders of a row have been accepted in this turn.
func (d *docket) count(row *rules.Order) int {
	n := 0
	for i := range d.sent {
		if s := &d.sent[i]; s.accepted && s.row == row {
			n++
		}
	}
	return n
}

// take gives an order its slot, unless it has it already.
func (d *docket) take(s *sending) {
	if !s.holds {
		s.holds, s.earlier, d.takers[s.from] = true, d.takers[s.from], s
	}
}

// taker returns the first order that holds the slot which s needs, or nil. A team's
// slot has at most one holder, so the order of the senders does not matter.
func (d *docket) taker(s *sending) *sending {
	senders := s.from.Set()
	if s.row.Kind == rules.KindTeam {
		senders = d.InPlay
	}
	var first *sending
	for seat := range senders.All() {
		for other := d.takers[seat]; other != nil; other = other.earlier {
			if d.rivals(s, other) {
				first = other
			}
		}
	}
	return first
}

// rivals reports whether two orders need one slot: a team's or, if they have one
// sender, a puppet's or his own.
func (t *table) rivals(a, b *sending) bool {
	switch a.row.Kind {
	case rules.KindTeam:
		return a.row == b.row && t.team(a.from) == t.team(b.from)
	case rules.KindAnon:
		return false
	case rules.KindCommand:
		return b.row.Kind == rules.KindCommand && a.order.Args[0] == b.order.Args[0]
	}
	oneOf := t.role(a.from).TeamRow().OneOf
	return a.row == b.row || a.row.Slot != "" && a.row.Slot == b.row.Slot ||
		slices.Contains(oneOf, a.row.ID) && slices.Contains(oneOf, b.row.ID)
}

// accept spends an order's limits, and sends it on its way.
func (d *docket) accept(s *sending, ref play.Ref) {
	s.accepted = true
	d.spend(s.from, s.row, s.order.Args)
	switch s.row.Kind {
	case rules.KindVote:
		d.cast(s.from, s.order.Args[0].Seat, ref)
	case rules.KindAnon:
		text, n := s.order.Args[0].Word, float64(d.count(s.row))
		d.log(play.Event{
			Kind: play.AnonTaken, Actor: s.from, ID: s.row.ID, Word: text, N: n, Entry: s.message, Audience: s.from.Set(), Cause: ref,
		})
		d.post(play.Event{Kind: play.PublicAnon, Word: text, N: n})
	default:
		u := newUse(s.from, s.row, s.order)
		u.ref, u.forced = ref, s.forced != 0
		if s.row.Effect == rules.EffectBorrow && d.setting(rules.SettingOrderStep) == "own" {
			u.position = d.rules.Order(u.args[1].Word).Position()
		}
		d.uses = append(d.uses, u)
	}
}
