package resolve

import (
	"slices"

	"metro2019/engine/play"
	"metro2019/engine/rules"
)

// use is an accepted order on its way through the steps.
type use struct {
	row   *rules.Order
	order *play.Order
	// args are the order's, with its final targets.
	args     []play.Arg
	position int
	// ref is the latest event in its own story, and steered the command that took it over.
	ref, steered play.Ref
	user         play.Seat
	// on is the one player whom an action of a composed rule falls on.
	on play.Seat
	// atDoor makes a check of visits tell who comes to its target.
	atDoor bool
	// fate is Lapsed, Stopped, Failed or Done once its step has come.
	fate                                        play.Kind
	repeat, borrowed, forced, delayed, derailed bool
}

func newUse(user play.Seat, row *rules.Order, order *play.Order) use {
	return use{user: user, row: row, order: order, args: order.Args, position: row.Position()}
}

// rank sorts uses by row, with one that has been moved to another's row last in it.
func (u *use) rank() int {
	if u.position != u.row.Position() {
		return 2*u.position + 1
	}
	return 2 * u.position
}

func (u *use) aims() play.Seats { return aims(u.row, u.args) }

// target is the first player aimed at, or Nobody.
func (u *use) target() play.Seat {
	if u.on != play.Nobody {
		return u.on
	}
	if i := u.aimIndex(); i >= 0 {
		return u.args[i].Seat
	}
	return play.Nobody
}

func (u *use) aimIndex() int {
	for i := range u.row.Values {
		if u.row.Values[i].Kind == rules.ValueAim {
			return i
		}
	}
	return -1
}

// subject is the target or, for an order that aims at nobody, its user.
func (u *use) subject() play.Seat {
	if target := u.target(); target != play.Nobody {
		return target
	}
	return u.user
}

func (u *use) aimAt(seat play.Seat) {
	u.args = slices.Clone(u.args)
	u.args[u.aimIndex()].Seat = seat
}

// isOwnAbility excludes repeats, which no rule treats as something he does now.
func (u *use) isOwnAbility() bool { return u.row.Kind == rules.KindAbility && !u.repeat }

func (u *use) isClanKill() bool {
	return u.row.Kind == rules.KindTeam && u.row.Attacks()
}

// note logs what a use does.
func (t *turn) note(u *use, e play.Event) play.Ref {
	e.Actor, e.ID, e.Cause = u.user, u.row.ID, u.ref
	return t.log(e)
}

func (t *turn) noEffect(u *use, why play.Why) {
	t.note(u, play.Event{Kind: play.NoEffect, Target: u.target(), Why: why})
}

// obstacle is what keeps a use from its effect. Its kind is zero if nothing does.
type obstacle struct {
	kind    play.Kind
	why     play.Why
	target  play.Seat
	because play.Ref
}

// carryOut takes a use through lapse, stop, touch, visit and fail to its effect.
func (t *turn) carryOut(u *use) {
	if t.halted() {
		return
	}
	if h := t.stop(u); h.kind != 0 {
		t.settle(u, h)
		if h.kind == play.Stopped {
			t.afterStop(u)
		}
		return
	}
	t.applyDeflection(u)
	h := t.failure(u)
	if h.kind == 0 {
		h = obstacle{kind: play.Done, target: u.target(), because: u.steered}
	}
	t.settle(u, h)
	if !u.repeat {
		t.expend(u)
		t.contact(u)
	}
	if h.kind == play.Failed {
		t.afterFailure(u)
		return
	}
	t.apply(u)
}

func (t *turn) settle(u *use, h obstacle) {
	u.fate = h.kind
	e := play.Event{Kind: h.kind, Why: h.why, Target: h.target, Because: h.because, Order: u.order}
	if h.kind != play.Done {
		e.Other = t.actor(h.because)
	}
	u.ref = t.note(u, e)
}

// willSucceed reports whether a use, as things stand, would be carried out and not fail.
func (t *turn) willSucceed(u *use) bool {
	return u.fate == 0 && !u.delayed && t.stop(u).kind == 0 && t.failure(u).kind == 0
}

// stop tests whether a use lapses or is stopped.
func (t *turn) stop(u *use) obstacle {
	blocked := t.seats[u.user].blocked
	switch {
	case u.repeat:
		return obstacle{}
	case !t.InPlay.Has(u.user):
		return obstacle{kind: play.Lapsed, why: play.WhyUserLeft, because: t.latest(play.Left, u.user)}
	case !t.stillHas(u):
		return obstacle{kind: play.Lapsed, why: play.WhyLostOrder, because: t.latest(play.RoleChanged, u.user)}
	case u.row.Kind == rules.KindAbility && t.Player(u.user).Zeroed:
		return obstacle{kind: play.Stopped, why: play.WhyZeroed, because: t.latest(play.Zeroed, u.user)}
	case u.row.Blockable && blocked != 0:
		return obstacle{kind: play.Stopped, why: play.WhyBlocked, because: blocked}
	case u.derailed:
		return obstacle{kind: play.Stopped, why: play.WhySteered, because: u.steered}
	}
	if jam := t.markOn(u.user, play.Jammed, u.row.ID); jam != nil {
		return obstacle{kind: play.Stopped, why: play.WhyJammed, because: jam.ref}
	}
	return obstacle{}
}

// stillHas tests for the ability, item, puppet or clan that a use needs.
func (t *turn) stillHas(u *use) bool {
	if u.row.Kind == rules.KindCommand {
		return t.puppetOf(u.user, u.target()) != nil
	}
	if item := itemNeeded(u.row, u.args); item != "" {
		return slices.Contains(t.Player(u.user).Items, item) || u.forced
	}
	switch {
	case u.forced && !t.seats[u.user].reset:
		return true
	case u.row.Kind == rules.KindAbility:
		return t.hasAbility(u.user, u.row.ID)
	}
	return t.lacks(u.user, u.row) == 0
}

// failure tests whether a use that is carried out fails.
func (t *turn) failure(u *use) obstacle {
	for seat := range u.aims().All() {
		s := &t.seats[seat]
		if !t.InPlay.Has(seat) && (!u.row.Posthumous || !s.left) {
			return obstacle{play.Failed, play.WhyNotInPlay, seat, t.latest(play.Left, seat)}
		}
		if s.covered != 0 && u.row.Kind == rules.KindAbility && !u.row.Pierces && t.team(seat) != t.team(u.user) {
			return obstacle{play.Failed, play.WhyCovered, seat, s.covered}
		}
	}
	return obstacle{}
}

// latest returns this turn's last event of a kind that befell a seat, if any.
func (t *turn) latest(kind play.Kind, target play.Seat) play.Ref {
	for i := len(t.events) - 1; i >= 0; i-- {
		if e := &t.events[i]; e.Kind == kind && e.Target == target {
			return play.Ref(i + 1)
		}
	}
	return 0
}

func (t *turn) afterStop(u *use) {
	if u.row.Kind == rules.KindAbility && t.setting(rules.SettingRefund) == "yes" && t.refund(u.user, u.row, u.order.Args) {
		t.note(u, play.Event{Kind: play.Refunded})
	}
	t.tellFailure(u)
}

// afterFailure does what some effects do even when they fail.
func (t *turn) afterFailure(u *use) {
	switch u.row.Effect {
	case rules.EffectAttack:
		t.reward(u, false)
	case rules.EffectBorrow:
		t.borrow(u)
	default:
		t.tellFailure(u)
	}
}

// expend uses up the item or the life points that a use costs, and records the deed.
func (t *turn) expend(u *use) {
	if u.row.Kind == rules.KindItem && !t.rules.Item(u.row.ID).Reusable {
		t.lose(u.user, u.row.ID, play.WhyUsed, u.ref)
	}
	if u.row.Kind == rules.KindItem || u.row.Kind == rules.KindAbility || u.isClanKill() {
		t.recordDeed(u.user, play.WhyUsed, u.row.Word)
	}
	if cost := u.row.Limits.Points; cost > 0 && t.InPlay.Has(u.subject()) && !t.spares(u) {
		t.addPoints(u.user, -min(cost, t.Player(u.user).Points), play.WhyPaid, u.ref)
	}
}

func (t *turn) spares(u *use) bool {
	return u.target() != play.Nobody && slices.Contains(u.row.Spares, t.team(u.target()))
}

// apply gives a use its effect, unless its target is proof against it.
func (t *turn) apply(u *use) {
	if e, resists := t.resistance(u); resists {
		e.Kind, e.Target = play.NoEffect, u.target()
		t.note(u, e)
		t.afterFailure(u)
		return
	}
	effectOf(u.row.Effect)(t, u)
	if len(u.row.Actions) > 0 && !t.halted() {
		t.compose(u)
	}
}

// resistance tries what is not used up before what is.
func (t *turn) resistance(u *use) (play.Event, bool) {
	target := u.target()
	if target == play.Nobody {
		return play.Event{}, false
	}
	if t.spares(u) {
		return play.Event{Why: play.WhySpared}, true
	}
	shield := t.markOn(target, play.Shielded, u.row.ID)
	if shield == nil {
		shield = t.wardOn(target, func(threat *rules.Threat) bool { return slices.Contains(threat.Orders, u.row.ID) })
	}
	if shield != nil {
		return play.Event{Why: play.WhyShielded, Because: shield.ref, Other: shield.by}, true
	}
	for _, p := range t.role(target).PassiveRows() {
		if t.works(p, rules.Resists) && slices.Contains(p.Orders, u.row.ID) && (p.Limit == 0 || t.useUp(target, p)) {
			return play.Event{Why: play.WhyResisted, Word: p.ID}, true
		}
	}
	return play.Event{}, false
}

// useUp counts one more use of a passive, if it has any left.
func (t *turn) useUp(seat play.Seat, p *rules.Passive) bool {
	counts := &t.Player(seat).Counts
	if counts.Of(p.ID) >= float64(p.Limit) {
		return false
	}
	counts.Add(p.ID, 1)
	return true
}
