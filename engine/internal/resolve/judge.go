package resolve

import (
	"slices"

	"metro2019/engine/play"
	"metro2019/engine/rules"
)

// votes holds the vote and, by OrderKind.Among, its withdrawal.
var votes = []rules.OrderKind{rules.KindVote}

// judging is what is remembered from one order to the next while they are judged.
type judging struct {
	*turn
	changes
	deadline int64
	// endsEarly says that a majority ends the vote.
	endsEarly bool
	// takers hold slots: the accepted orders, and before them those that the GM forces.
	// Here is each seat's latest, which leads to his earlier ones.
	takers [play.MaxSeats + 1]*sentOrder
}

// judgeAll accepts or refuses every order, in the order sent.
func (t *turn) judgeAll() {
	t.gather()
	sent := t.sent
	t.uses = slices.Grow(t.uses, len(t.Repeats)+countSteps(sent))
	t.queueRepeats()
	minutes, _ := rules.Minutes(t.setting(rules.SettingDeadline))
	j := judging{turn: t, changes: t.allowedChanges(), deadline: int64(minutes) * minute}
	j.endsEarly = t.setting(rules.SettingMajority) == "yes"
	j.override(sent)
	t.openClanRecord()
	for i := range sent {
		t.noteForClans(&sent[i], j.judge(&sent[i]))
	}
	t.closeVoting()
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
func (j *judging) judge(s *sentOrder) play.Ref {
	e := play.Event{Kind: play.Accepted, Actor: s.from, Order: s.order, Entry: s.message, Audience: s.from.Set()}
	if s.row != nil {
		e.ID = s.row.ID
	}
	if s.row != nil && s.row.Kind == rules.KindPass {
		e.Kind = play.Passed
		return j.log(e)
	}
	var earlier *sentOrder
	if s.forced == 0 {
		earlier = j.setAside(s)
		if r := j.refusal(s); r.why != 0 {
			if earlier != nil {
				j.stand(earlier)
			}
			e.Kind, e.Why, e.N, e.Target, e.Word, e.Because = play.Refused, r.why, float64(r.n), r.target, r.word, s.voided
			return j.log(e)
		}
		j.take(s)
	}
	e.Yes, e.Because = s.forced != 0, s.forced
	s.ref = j.log(e)
	if earlier != nil {
		j.replace(earlier, s.ref)
	}
	j.accept(s, s.ref)
	return s.ref
}

// refusal returns the first reason that applies.
func (j *judging) refusal(s *sentOrder) refusal {
	switch {
	case !j.InPlay.Has(s.from):
		return refusal{why: play.WhyOut}
	case s.voided != 0:
		return refusal{why: play.WhyVoided}
	case s.after(j.deadline) && !j.seats[s.from].overtime:
		return refusal{why: play.WhyLate, n: s.at}
	case j.seats[s.from].inactive:
		return refusal{why: play.WhyInactive}
	case s.row == nil:
		return refusal{why: play.WhyNoAbility}
	}
	if r := j.notHis(s); r.why != 0 {
		return r
	}
	n := &namedValue{claim: j.claim(s.from, s.row)}
	closed, spent, wrong := j.judgeValues(n, s.order.Args)
	return j.banned(&n.claim).or(j.repeated(s)).
		or(j.cutOff(s)).or(j.closedNow(&n.claim)).or(closed).
		or(j.overQuota(s)).or(j.spentNow(&n.claim, j.usesLeft(&n.claim))).or(spent).
		or(wrong)
}

func (j *judging) notHis(s *sentOrder) refusal {
	if why := j.lacks(s.from, s.row); why != 0 {
		return refusal{why: why}
	}
	if !j.readable(s.row, s.order.Args) {
		return refusal{why: play.WhyMalformed}
	}
	if item := itemNeeded(s.row, s.order.Args); item != "" && !j.willHold(s.from, item) {
		return refusal{why: play.WhyNoItem, word: item}
	}
	return refusal{}
}

// willHold counts what he holds, and what he has bought earlier in this turn.
func (j *judging) willHold(seat play.Seat, item string) bool {
	return slices.Contains(j.Player(seat).Items, item) || slices.ContainsFunc(j.sent, func(s sentOrder) bool {
		return s.accepted && s.from == seat && s.row.Effect == rules.EffectBuy && s.order.Args[0].Word == item
	})
}

func (j *judging) repeated(s *sentOrder) refusal {
	taker := j.taker(s)
	switch {
	case taker == nil:
		return refusal{}
	case taker.forced != 0:
		return refusal{why: play.WhyReplaced}
	case s.row.Kind == rules.KindVote && j.voteChanges > 0:
		return refusal{why: play.WhyNoChanges, n: int64(j.voteChanges)}
	}
	return refusal{why: play.WhyRepeat, word: taker.order.Word, target: firstSeat(taker.order.Args)}
}

func (j *judging) cutOff(s *sentOrder) refusal {
	if j.majority != 0 && s.row.Kind.Among(votes) {
		return refusal{why: play.WhyMajority}
	}
	if early := s.row.Limits.Early; early > 0 {
		if cutOff := j.deadline - int64(early)*minute; s.after(cutOff) {
			return refusal{why: play.WhyCutOff, n: cutOff}
		}
	}
	return refusal{}
}

func (j *judging) overQuota(s *sentOrder) refusal {
	if quota := s.row.Limits.PerTurn; quota > 0 && j.acceptedOf(s.row) >= quota {
		return refusal{why: play.WhyQuota, n: int64(quota)}
	}
	return refusal{}
}

// acceptedOf returns how many orders of a row have been accepted in this turn.
func (j *judging) acceptedOf(row *rules.Order) int {
	n := 0
	for i := range j.sent {
		if s := &j.sent[i]; s.accepted && s.row == row {
			n++
		}
	}
	return n
}

// take gives an order its slot, unless it has it already.
func (j *judging) take(s *sentOrder) {
	if !s.holds {
		s.holds, s.earlier, j.takers[s.from] = true, j.takers[s.from], s
	}
}

// taker returns the first order that holds the slot which s needs, or nil. A team's
// slot has at most one holder, so the order of the senders does not matter.
func (j *judging) taker(s *sentOrder) *sentOrder {
	senders := s.from.Set()
	if s.row.Kind == rules.KindTeam {
		senders = j.InPlay
	}
	var first *sentOrder
	for seat := range senders.All() {
		for other := j.takers[seat]; other != nil; other = other.earlier {
			if other.holds && j.rivals(s, other) {
				first = other
			}
		}
	}
	return first
}

// rivals reports whether two orders need one slot: a team's or, if they have one
// sender, a puppet's or his own.
func (t *table) rivals(a, b *sentOrder) bool {
	switch a.row.Kind {
	case rules.KindTeam:
		return a.row == b.row && t.team(a.from) == t.team(b.from)
	case rules.KindAnon:
		return false
	case rules.KindCommand:
		return b.row.Kind == rules.KindCommand && a.order.Args[0] == b.order.Args[0]
	}
	if a.row.Kind == rules.KindUnvote || b.row.Kind == rules.KindUnvote {
		return a.row.Kind.Among(votes) && b.row.Kind.Among(votes)
	}
	oneOf := t.role(a.from).TeamRow().OneOf
	return a.row == b.row || a.row.Slot != "" && a.row.Slot == b.row.Slot ||
		slices.Contains(oneOf, a.row.ID) && slices.Contains(oneOf, b.row.ID)
}

// accept spends an order's limits, and sends it on its way.
func (j *judging) accept(s *sentOrder, ref play.Ref) {
	j.stand(s)
	if limits := &s.row.Limits; limits.Cost > 0 {
		j.logCount(s.from, limits.Counter, -limits.Cost, play.WhyPaid, ref)
	}
	switch s.row.Kind {
	case rules.KindVote:
		j.cast(s.from, s.order.Args[0].Seat, ref)
		if j.endsEarly {
			j.seekMajority(s.order.Args[0].Seat, ref)
		}
	case rules.KindUnvote:
	case rules.KindAnon:
		text, n := s.order.Args[0].Word, float64(j.acceptedOf(s.row))
		j.log(play.Event{
			Kind: play.AnonTaken, Actor: s.from, ID: s.row.ID, Word: text, N: n, Entry: s.message, Audience: s.from.Set(), Cause: ref,
		})
		j.post(play.Event{Kind: play.PublicAnon, Word: text, N: n})
	default:
		u := newUse(s.from, s.row, s.order)
		u.ref, u.forced = ref, s.forced != 0
		if s.row.Effect == rules.EffectBorrow && j.setting(rules.SettingOrderStep) == "own" {
			u.position = j.rules.Order(u.args[1].Word).Position()
		}
		j.uses = append(j.uses, u)
	}
}
