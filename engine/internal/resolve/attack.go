package resolve

import (
	"slices"

	"metro2019/engine/play"
	"metro2019/engine/rules"
)

// strike is the effect of every order that attacks.
func (t *turn) strike(u *use) {
	t.reward(u, t.attack(u.user, u.target(), u.row.Source, u.ref))
	if u.row.Dies != "" {
		t.attack(play.Nobody, u.user, u.row.Dies, u.ref)
	}
}

func (t *turn) reward(u *use, killed bool) {
	switch {
	case !t.InPlay.Has(u.user):
	case !killed:
		t.addPoints(u.user, u.row.MissPoints, play.WhyMiss, u.ref)
	default:
		t.addPoints(u.user, u.row.KillPoints, play.WhyKill, u.ref)
		if n := u.row.WeightOnKill; n > 0 {
			t.Player(u.user).Weight += n
			t.log(play.Event{Kind: play.WeightGained, Target: u.user, N: float64(n), Cause: u.ref})
		}
	}
}

// blow is one attack. A relayed one has been intercepted, and cannot be again. A
// counter-blow is a defence's answer, and sets off no passive.
type blow struct {
	attacker, target play.Seat
	source           string
	cause            play.Ref
	relayed, counter bool
}

// attack reports whether its target leaves by it. It does nothing to one who has left already.
func (t *turn) attack(attacker, target play.Seat, source string, cause play.Ref) bool {
	return t.deal(blow{attacker: attacker, target: target, source: source, cause: cause})
}

// deal makes an attack, and all that answers it, before anyone leaves.
func (t *turn) deal(b blow) (kills bool) {
	if !t.InPlay.Has(b.target) || t.rules.Source(b.source).Once && t.wasAttacked(b.target, b.source) {
		return false
	}
	e := play.Event{Kind: play.Attacked, Actor: b.attacker, Target: b.target, ID: b.source, Cause: b.cause}
	if t.doomed.Has(b.target) {
		e.Kind, e.Why = play.NoEffect, play.WhyDoomed
		t.log(e)
		return false
	}
	e.Because = t.seats[b.attacker].piercing
	ref := t.log(e)
	t.together(func() {
		if kills = !t.withstand(b, ref); kills {
			t.leave(b.target.Set(), b.source, ref)
		}
		if !b.counter {
			t.react(rules.WhenAttacked, b.target, occasion{b.attacker, b.source, ref})
		}
	})
	return kills
}

func (t *turn) wasAttacked(target play.Seat, source string) bool {
	return slices.ContainsFunc(t.events, func(e play.Event) bool {
		return e.Kind == play.Attacked && e.Target == target && e.ID == source
	})
}

// withstand tries the defences in their order, and then the passives that save.
func (t *turn) withstand(b blow, attacked play.Ref) bool {
	saved := play.Event{Kind: play.Saved, Actor: b.attacker, Target: b.target, ID: b.source, Cause: attacked}
	if t.seats[b.target].spared {
		saved.Word = play.DefenceSpared
		t.save(saved)
		return true
	}
	if t.seats[b.attacker].piercing != 0 {
		return false
	}
	for i := range t.rules.Defences {
		d := &t.rules.Defences[i]
		if slices.Contains(d.Stops, b.source) && (!d.Intercepts || !b.relayed) && t.defend(d, &saved) {
			saved.Word = d.ID
			t.answerBlow(d, b, &saved, t.save(saved))
			return true
		}
	}
	if b.counter {
		return false
	}
	if saved.Because = t.rescue(rules.WhenAttacked, b.target, occasion{b.attacker, b.source, attacked}); saved.Because != 0 {
		saved.Word = t.events.At(saved.Because).ID
		t.save(saved)
	}
	return saved.Because != 0
}

// answerBlow does what a defence does once it has stopped an attack.
func (t *turn) answerBlow(d *rules.Defence, b blow, saved *play.Event, ref play.Ref) {
	if !d.Intercepts {
		t.counter(d, saved, ref)
		return
	}
	t.marks = slices.DeleteFunc(t.marks, func(m mark) bool { return m.ref == saved.Because })
	b.target, b.cause, b.relayed = saved.Other, ref, true
	t.deal(b)
}

// defend reports whether the target of an attack has a defence, and uses it up if
// it is of that sort. It adds to e who placed it.
func (t *turn) defend(d *rules.Defence, e *play.Event) bool {
	target, source := e.Target, e.ID
	var placed *mark
	switch d.Kind {
	case rules.DefenceInvulnerable:
		return t.passive(target, rules.Invulnerable) != nil
	case rules.DefenceBalance:
		return slices.Contains(t.Player(target).Balance, t.rules.Source(source).Team)
	case rules.DefenceImmunity:
		return t.spendImmunity(target, source)
	case rules.DefenceArmour:
		return slices.ContainsFunc(t.role(target).PassiveRows(), func(p *rules.Passive) bool {
			return t.works(p, rules.Armour) && p.Defence == d.ID && t.useUp(target, p)
		})
	case rules.DefenceItem:
		held := slices.Contains(t.Player(target).Items, d.Item)
		t.lose(target, d.Item, play.WhyUsed, e.Cause)
		return held
	case rules.DefenceWard:
		placed = t.wardOn(target, func(threat *rules.Threat) bool { return slices.Contains(threat.Sources, source) })
	case rules.DefenceGuard:
		placed = t.markOn(target, play.Guarded, d.ID)
	}
	if placed != nil {
		e.Other, e.Because = placed.by, placed.ref
	}
	return placed != nil
}

// save logs a stopped attack, and credits all who placed that guard, or the one who intercepted it.
func (t *turn) save(e play.Event) play.Ref {
	ref := t.log(e)
	told := e.Target.Set()
	for _, m := range t.marks {
		if m.seat == e.Target && m.kind == play.Guarded && m.word == e.Word && (m.ref == e.Because || !t.rules.Defence(m.word).Intercepts) {
			// A repeat may outlive the role that it came with, and is then no save of his new one.
			if t.hasAbility(m.by, t.events.At(m.ref).ID) {
				t.Player(m.by).HasSaved = true
			}
			told.Add(m.by)
		}
	}
	if e.Actor == play.Nobody {
		return ref
	}
	t.survivors.Add(e.Target)
	if t.setting(rules.SettingTellSaved) == "yes" {
		for seat := range (told & t.InPlay).All() {
			t.log(play.Event{Kind: play.ToldSaved, Actor: seat, Target: e.Target, Audience: seat.Set(), Cause: ref})
		}
	}
	return ref
}

// counter strikes back for a defence that does. An invulnerable player's blow is
// not answered by another's, so that two of them cannot trade blows for ever.
func (t *turn) counter(d *rules.Defence, saved *play.Event, cause play.Ref) {
	attacker, source := saved.Actor, d.Counter
	if attacker == play.Nobody {
		return
	}
	if d.Kind == rules.DefenceInvulnerable {
		if p := t.passive(saved.Target, rules.Invulnerable); !p.Except.Has(t.role(attacker)) && !t.isBacklash(saved.ID) {
			source = p.Counter
		}
	}
	if source != "" {
		t.deal(blow{attacker: saved.Target, target: attacker, source: source, cause: cause, counter: true})
	}
}

func (t *turn) isBacklash(source string) bool {
	for i := range t.rules.Passives {
		if t.rules.Passives[i].Counter == source {
			return true
		}
	}
	return false
}

// Immunities lists the sources of a seat's unused immunities.
func Immunities(r *rules.Ruleset, s *play.State, seat play.Seat) []string {
	t := newTable(r, s)
	return t.immunities(seat)
}

// immunities follows the order of his own passive, and ends with any others that he inherited.
func (t *table) immunities(seat play.Seat) []string {
	player, p := t.Player(seat), t.passive(seat, rules.Immune)
	list := slices.Clone(player.Inherited)
	if p == nil {
		return list
	}
	for _, source := range p.Sources {
		if player.Counts.Of(p.ID+"/"+source) == 0 {
			list = append(list, source)
		}
	}
	place := func(source string) int { return slices.Index(append(slices.Clip(p.Sources), source), source) }
	slices.SortStableFunc(list, func(a, b string) int { return place(a) - place(b) })
	return list
}

func (t *turn) spendImmunity(seat play.Seat, source string) bool {
	player, p := t.Player(seat), t.passive(seat, rules.Immune)
	if p != nil && slices.Contains(p.Sources, source) && player.Counts.Of(p.ID+"/"+source) == 0 {
		player.Counts.Add(p.ID+"/"+source, 1)
		return true
	}
	i := slices.Index(player.Inherited, source)
	if i >= 0 {
		player.Inherited = slices.Delete(player.Inherited, i, i+1)
	}
	return i >= 0
}
