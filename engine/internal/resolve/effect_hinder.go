package resolve

import (
	"slices"

	"metro2019/engine/play"
	"metro2019/engine/rules"
)

// mark is something placed on a seat for the turn. Its kind and word are those of
// the event that placed it.
type mark struct {
	word     string
	ref      play.Ref
	kind     play.Kind
	seat, by play.Seat
}

func (t *turn) place(u *use, kind play.Kind, seat play.Seat, word string) play.Ref {
	ref := t.note(u, play.Event{Kind: kind, Target: seat, Word: word})
	t.marks = append(t.marks, mark{word, ref, kind, seat, u.user})
	return ref
}

func (t *turn) markOn(seat play.Seat, kind play.Kind, word string) *mark {
	for i := range t.marks {
		if m := &t.marks[i]; m.seat == seat && m.kind == kind && m.word == word {
			return m
		}
	}
	return nil
}

// wardOn returns a ward on a seat that names a threat for which test holds.
func (t *turn) wardOn(seat play.Seat, test func(*rules.Threat) bool) *mark {
	for i := range t.marks {
		if m := &t.marks[i]; m.seat == seat && m.kind == play.Warded && test(t.rules.Threat(m.word)) {
			return m
		}
	}
	return nil
}

func (t *turn) cover(u *use) {
	if t.team(u.target()) != t.team(u.user) {
		t.noEffect(u, play.WhyWrongRole)
		return
	}
	t.seats[u.target()].covered = t.note(u, play.Event{Kind: play.Covered, Target: u.target()})
}

func (t *turn) shield(u *use) {
	for _, order := range u.row.Against {
		t.place(u, play.Shielded, u.subject(), order)
	}
}

func (t *turn) guard(u *use) { t.place(u, play.Guarded, u.subject(), u.row.Defence) }

func (t *turn) ward(u *use) {
	for _, threat := range u.args[1:] {
		t.place(u, play.Warded, u.target(), threat.Word)
	}
}

func (t *turn) intervene(u *use) {
	role := t.rules.Role(u.args[0].Word)
	holders := t.holders(role.ID)
	if holders == 0 {
		t.note(u, play.Event{Kind: play.NoEffect, Why: play.WhyNoHolder, Word: role.ID})
		return
	}
	for seat := range holders.All() {
		t.seats[seat].intervened = t.place(u, play.Guarded, seat, u.row.Defence)
	}
	if p := t.Player(u.user); role.TeamRow().Clan && !slices.Contains(p.Balance, role.Team) {
		p.Balance = append(p.Balance, role.Team)
		t.note(u, play.Event{Kind: play.Balanced, Word: role.Team})
	}
}

func (t *turn) block(u *use) {
	if t.seats[u.subject()].blocked != 0 {
		t.noEffect(u, play.WhyAlready)
		return
	}
	t.setBlocked(play.Event{Actor: u.user, ID: u.row.ID, Target: u.subject(), Cause: u.ref})
}

func (t *turn) setBlocked(e play.Event) {
	e.Kind = play.Blocked
	ref := t.log(e)
	t.seats[e.Target].blocked = ref
	if t.setting(rules.SettingTellBlocked) == "yes" {
		t.log(play.Event{Kind: play.ToldBlocked, Actor: e.Target, Audience: e.Target.Set(), Cause: ref})
	}
}

func (t *turn) delay(u *use) {
	moved := false
	for _, other := range t.queue {
		if other.user == u.target() && other.isOwnAbility() && other.fate == 0 && !other.delayed && t.canDelay(other) {
			other.delayed, moved = true, true
			other.ref = t.log(play.Event{
				Kind: play.Delayed, Actor: u.user, Target: other.user, ID: other.row.ID, Cause: other.ref, Because: u.ref,
			})
		}
	}
	if !moved {
		t.noEffect(u, play.WhyIdle)
	}
}

// canDelay reports whether the place for delayed abilities comes after a use's own.
func (t *turn) canDelay(u *use) bool {
	position := 0
	for i := range t.rules.Steps {
		do := t.rules.Steps[i].Do
		if j := slices.Index(do, rules.StageDelayed); j >= 0 {
			return u.position <= position+j
		}
		position += len(do)
	}
	return false
}

func (t *turn) runDelayed() {
	for _, u := range t.queue {
		if u.delayed {
			t.carryOut(u)
		}
	}
}

func (t *turn) extend(u *use) {
	t.seats[u.target()].extended = t.note(u, play.Event{Kind: play.Extended, Target: u.target()})
}

// keepRepeats runs at the end, since an extension covers earlier steps and later ones.
func (t *turn) keepRepeats() {
	for i := range t.uses {
		u := &t.uses[i]
		extended := t.seats[u.user].extended
		if extended != 0 && u.row.Lasting && !u.repeat && (u.fate == play.Done || u.fate == play.Failed) {
			t.Repeats = append(t.Repeats, play.Repeat{User: u.user, Order: play.Order{Word: u.row.Word, Args: slices.Clone(u.args)}})
			t.note(u, play.Event{Kind: play.WillRepeat, Target: u.target(), Because: extended})
		}
	}
}

func (t *turn) jam(u *use) {
	target := u.target()
	for _, other := range t.queue {
		if other.row.Effect != rules.EffectWard || other.target() != target {
			continue
		}
		if other.fate == play.Done || t.willSucceed(other) {
			t.note(u, play.Event{Kind: play.NoEffect, Why: play.WhyWarded, Target: target, Other: other.user, Because: other.ref})
			return
		}
	}
	for _, item := range u.row.Against {
		t.place(u, play.Jammed, target, item)
	}
}

func (t *turn) zero(u *use) {
	target := u.target()
	aimed := slices.ContainsFunc(t.queue, func(other *use) bool {
		return other.user == target && other.isOwnAbility() && other.row.Aims() > 0
	})
	switch {
	case t.Player(target).Zeroed:
		t.noEffect(u, play.WhyAlready)
	case t.seats[target].blocked != 0:
		t.note(u, play.Event{Kind: play.NoEffect, Why: play.WhyBlocked, Target: target, Because: t.seats[target].blocked})
	case !aimed:
		t.noEffect(u, play.WhyIdle)
	default:
		t.Player(target).Zeroed = true
		ref := t.note(u, play.Event{Kind: play.Zeroed, Target: target})
		if t.setting(rules.SettingTellZeroed) == "yes" {
			t.log(play.Event{Kind: play.ToldBlocked, Why: play.WhyZeroed, Actor: target, Audience: target.Set(), Cause: ref})
		}
	}
}

func (t *turn) deflect(u *use) {
	t.seats[u.target()].deflected = t.note(u, play.Event{Kind: play.Deflecting, Target: u.target(), Other: u.args[1].Seat})
}

// applyDeflection aims a clan kill where a deflection says, once.
func (t *turn) applyDeflection(u *use) {
	if !u.isClanKill() {
		return
	}
	if ref := t.seats[u.target()].deflected; ref != 0 {
		to := t.events.At(ref).Other
		u.ref = t.note(u, play.Event{Kind: play.Deflected, Target: u.target(), Other: to, Because: ref})
		u.aimAt(to)
	}
}
