package resolve

import (
	"slices"

	"metro2019/engine/play"
	"metro2019/engine/rules"
)

func (t *turn) control(u *use) {
	target := u.target()
	if t.puppet(target) != nil || target == u.user || !t.InPlay.Has(target) || !t.InPlay.Has(u.user) {
		t.noEffect(u, play.WhyIsPuppet)
		return
	}
	puppet := play.Puppet{Seat: target, Master: u.user, By: u.row.ID}
	if u.row.Amount > 0 {
		puppet.Mad = t.now + u.row.Amount
	}
	t.Puppets = append(t.Puppets, puppet)
	t.EverPuppets.Add(target)
	t.note(u, play.Event{Kind: play.PuppetTaken, Target: target, N: float64(puppet.Mad), Audience: u.user.Set()})
}

func (t *turn) wake(u *use) {
	t.free(u.subject(), u.ref)
	t.shield(u)
}

// release ends a seat's being a puppet, and returns whose he was.
func (t *turn) release(seat play.Seat) play.Seat {
	puppet := t.puppet(seat)
	if puppet == nil {
		return play.Nobody
	}
	master := puppet.Master
	t.Puppets = slices.DeleteFunc(t.Puppets, func(p play.Puppet) bool { return p.Seat == seat })
	return master
}

// free releases a player who stays in play, if he is a puppet.
func (t *turn) free(seat play.Seat, cause play.Ref) {
	if master := t.release(seat); master != play.Nobody {
		t.log(play.Event{Kind: play.PuppetFreed, Actor: master, Target: seat, Audience: master.Set() & t.InPlay, Cause: cause})
	}
}

func (t *turn) freePuppetsOf(master play.Seat, cause play.Ref) {
	for _, puppet := range t.puppetsOf(master) {
		t.free(puppet.Seat, cause)
	}
}

// steer aims each of a puppet's abilities that has a single aim, and derails the rest.
func (t *turn) steer(u *use) {
	to, found := u.args[1].Seat, false
	for _, other := range t.queue {
		if other.user != u.target() || !other.isOwnAbility() || other.fate != 0 {
			continue
		}
		found, other.steered = true, u.ref
		other.derailed = other.row.Aims() != 1 || slices.ContainsFunc(other.row.Values, func(v rules.Value) bool {
			return v.Kind.IsSeat() && v.Kind != rules.ValueAim
		})
		if !other.derailed {
			other.aimAt(to)
			other.steered = t.log(play.Event{Kind: play.Steered, Actor: u.user, Target: other.user, ID: other.row.ID, Other: to, Cause: u.ref})
		}
	}
	if !found {
		t.noEffect(u, play.WhyIdle)
	}
}

func (t *turn) unleash(u *use) {
	t.seats[u.target()].unleashed = t.note(u, play.Event{Kind: play.Unleashed, Target: u.target(), Other: u.args[1].Seat})
}

// madness takes the puppets whose time has come, in the order taken.
func (t *turn) madness() {
	for _, p := range slices.Clone(t.Puppets) {
		if puppet := t.puppet(p.Seat); p.Mad == t.now && puppet != nil {
			t.goMad(*puppet)
		}
	}
}

func (t *turn) goMad(p play.Puppet) {
	row, command := t.rules.Order(p.By), t.seats[p.Seat].unleashed
	ref := t.log(play.Event{Kind: play.WentMad, Actor: p.Master, Target: p.Seat, ID: row.ID, Because: command})
	if command != 0 && row.Source != "" {
		if victim := t.events.At(command).Other; t.InPlay.Has(victim) {
			t.visit(p.Seat, victim, ref)
			t.attack(p.Seat, victim, row.Source, ref)
		}
	}
	if row.Dies != "" {
		t.attack(play.Nobody, p.Seat, row.Dies, ref)
	}
	t.free(p.Seat, ref)
}

// succeed hands the role of a master who has left to his longest-held puppet.
func (t *turn) succeed(master play.Seat, cause play.Ref) {
	puppets, p := t.puppetsOf(master), t.passive(master, rules.Succession)
	if len(puppets) == 0 || p == nil || t.Successions >= p.Limit {
		t.freePuppetsOf(master, cause)
		return
	}
	heir := puppets[0].Seat
	t.Successions++
	t.free(heir, t.changeRole(heir, t.Player(master).Role, cause))
	for i := range t.Puppets {
		if t.Puppets[i].Master == master {
			t.Puppets[i].Master = heir
		}
	}
}
