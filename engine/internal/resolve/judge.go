package resolve

import (
	"cmp"
	"slices"

	"metro2019/engine/play"
	"metro2019/engine/rules"
)

const (
	minute = 60
	noon   = 12 * 60 * minute
)

// sending is one order as it was sent.
type sending struct {
	order *play.Order
	// row is nil if the rules have no such order.
	row     *rules.Order
	at      int64
	message int32
	// voided and forced are the GM's directives on it, if any.
	voided, forced play.Ref
	from           play.Seat
	timed          bool
}

// slot is a place for one order in a turn: a player's, a team's, or one for a puppet.
type slot struct {
	owner, puppet play.Seat
	team, name    string
}

// docket is what judging remembers from one order to the next.
type docket struct {
	*turn
	deadline int64
	accepted []*sending
	slots    []slot
	takers   []*sending
}

// judgeAll accepts or refuses every order, in the order sent.
func (t *turn) judgeAll() {
	sent := t.sendings()
	if t.err != nil {
		return
	}
	t.queueRepeats()
	minutes, _ := rules.Minutes(t.setting(rules.SettingDeadline))
	d := docket{
		turn: t, deadline: int64(minutes) * minute, accepted: make([]*sending, 0, len(sent)),
		slots: make([]slot, 0, len(sent)), takers: make([]*sending, 0, len(sent)),
	}
	d.override(sent)
	for i := range sent {
		d.judge(&sent[i])
	}
	t.noteClanOrders()
	t.castMissedVotes()
}

// sendings lists the turn's orders by time, then as written.
func (t *turn) sendings() []sending {
	sent := make([]sending, 0, cap(t.uses))
	at := int64(noon)
	for i := range t.in.Messages {
		m := &t.in.Messages[i]
		if !t.Seats().Has(m.From) {
			t.err = &play.Error{Code: play.ErrNoSeat, Message: i + 1, Seat: m.From}
			return nil
		}
		timed := m.Time.Precision != play.Unknown
		if timed {
			at = m.Time.Since(t.in.Day)
		}
		for j := range m.Orders {
			order := &m.Orders[j]
			row := t.rules.ByWord(order.Word, t.team(m.From))
			sent = append(sent, sending{order: order, row: row, at: at, message: int32(i), from: m.From, timed: timed})
		}
	}
	slices.SortStableFunc(sent, func(a, b sending) int { return cmp.Compare(a.at, b.at) })
	return sent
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

// override marks the orders that the GM has voided or accepted. An accepted one
// takes its slot first, so that it replaces whatever else was sent for it.
func (d *docket) override(sent []sending) {
	for _, kind := range []play.DirectiveKind{play.Void, play.Accept} {
		for i := range d.in.Directives {
			if directive := &d.in.Directives[i]; directive.Kind == kind {
				d.overrideOne(sent, directive, d.directed(i))
			}
		}
	}
}

func (d *docket) overrideOne(sent []sending, directive *play.Directive, ref play.Ref) {
	for i := range sent {
		s := &sent[i]
		switch {
		case s.from != directive.Seat || !s.order.Equal(directive.Order):
		case directive.Kind == play.Void:
			s.voided = ref
		case s.voided == 0 && d.forcible(s) && d.taker(s) == nil:
			s.forced = ref
			d.take(s)
			return
		}
	}
}

// forcible reports whether the steps could carry an order out at all.
func (d *docket) forcible(s *sending) bool {
	return s.row != nil && d.InPlay.Has(s.from) && d.wellFormed(s.row, s.order.Args) &&
		(s.row.Kind != rules.KindVote || d.voteHeld(d.now))
}

func (d *docket) judge(s *sending) {
	e := play.Event{Kind: play.Accepted, Actor: s.from, Order: s.order, Entry: s.message, Audience: s.from.Set()}
	if s.row != nil {
		e.ID = s.row.ID
	}
	if s.row != nil && s.row.Kind == rules.KindPass {
		e.Kind = play.Passed
		d.log(e)
		return
	}
	if s.forced == 0 {
		if r := d.refusal(s); r.why != 0 {
			e.Kind, e.Why, e.N, e.Target, e.Word, e.Because = play.Refused, r.why, float64(r.n), r.target, r.word, s.voided
			d.log(e)
			return
		}
		d.take(s)
	}
	e.Yes, e.Because = s.forced != 0, s.forced
	d.accept(s, d.log(e))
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
	for _, test := range [...]func(*docket, *sending) refusal{
		(*docket).notHis, (*docket).repeated, (*docket).closed, (*docket).spent, (*docket).misaimed,
	} {
		if r := test(d, s); r.why != 0 {
			return r
		}
	}
	return refusal{}
}

// after reports whether it was sent after the minute that starts at a time.
func (s *sending) after(limit int64) bool { return s.timed && s.at >= limit+minute }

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
	return d.banned(s.from, s.row)
}

// willHold counts what he holds, and what he has bought earlier in this turn.
func (d *docket) willHold(seat play.Seat, item string) bool {
	return slices.Contains(d.Player(seat).Items, item) || slices.ContainsFunc(d.accepted, func(s *sending) bool {
		return s.from == seat && s.row.Effect == rules.EffectBuy && s.order.Args[0].Word == item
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

func (d *docket) closed(s *sending) refusal {
	if early := s.row.Limits.Early; early > 0 {
		if cutOff := d.deadline - int64(early)*minute; s.after(cutOff) {
			return refusal{why: play.WhyCutOff, n: cutOff}
		}
	}
	return cmp.Or(d.closedNow(s.from, s.row), d.eachValue(s.from, s.row, s.order.Args, (*table).closedValue))
}

func (d *docket) spent(s *sending) refusal {
	if quota := s.row.Limits.PerTurn; quota > 0 && d.count(s.row) >= quota {
		return refusal{why: play.WhyQuota, n: int64(quota)}
	}
	return cmp.Or(d.spentNow(s.from, s.row), d.eachValue(s.from, s.row, s.order.Args, (*table).spentValue))
}

func (d *docket) misaimed(s *sending) refusal {
	return d.eachValue(s.from, s.row, s.order.Args, (*table).wrongValue)
}

// count returns how many orders of a row have been accepted in this turn.
func (d *docket) count(row *rules.Order) int {
	n := 0
	for _, s := range d.accepted {
		if s.row == row {
			n++
		}
	}
	return n
}

func (d *docket) slotOf(s *sending) slot {
	team := d.role(s.from).TeamRow()
	switch {
	case s.row.Kind == rules.KindTeam:
		return slot{team: team.ID, name: s.row.Word}
	case s.row.Kind == rules.KindCommand:
		return slot{owner: s.from, puppet: s.order.Args[0].Seat}
	case slices.Contains(team.OneOf, s.row.ID):
		return slot{owner: s.from, team: team.ID}
	}
	return slot{owner: s.from, name: cmp.Or(s.row.Slot, s.row.ID)}
}

// taker returns the order that holds the slot which s needs, or nil.
func (d *docket) taker(s *sending) *sending {
	if i := slices.Index(d.slots, d.slotOf(s)); i >= 0 {
		return d.takers[i]
	}
	return nil
}

func (d *docket) take(s *sending) {
	if s.row.Kind != rules.KindAnon {
		d.slots, d.takers = append(d.slots, d.slotOf(s)), append(d.takers, s)
	}
}

// accept spends an order's limits, and sends it on its way.
func (d *docket) accept(s *sending, ref play.Ref) {
	d.accepted = append(d.accepted, s)
	d.spend(s.from, s.row, s.order.Args)
	switch s.row.Kind {
	case rules.KindVote:
		d.cast(s.from, s.order.Args[0].Seat, ref)
	case rules.KindAnon:
		text, n := s.order.Args[0].Word, float64(d.count(s.row))
		d.log(play.Event{Kind: play.AnonTaken, Actor: s.from, ID: s.row.ID, Word: text, N: n, Audience: s.from.Set(), Cause: ref})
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
