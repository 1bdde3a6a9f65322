package resolve

import (
	"slices"

	"metro2019/engine/play"
	"metro2019/engine/rules"
)

// leave removes all who leave together first, so that none inherits from another.
func (t *turn) leave(seats play.Seats, cause string, by play.Ref) {
	t.InPlay &^= seats
	t.Listed &^= seats
	for seat := range seats.All() {
		t.release(seat)
	}
	for seat := range seats.All() {
		p := t.Player(seat)
		p.Left, p.Cause, p.Items, t.seats[seat].left = t.now, cause, nil, true
		if team := t.team(seat); !slices.Contains(t.Bereaved, team) {
			t.Bereaved = append(t.Bereaved, team)
		}
		ref := t.log(play.Event{Kind: play.Left, Actor: t.actor(by), Target: seat, ID: cause, Word: p.Role, Cause: by})
		t.postExit(seat, cause)
		t.notify(play.Event{Kind: play.LastWord, Target: seat, Yes: t.passive(seat, rules.NoLastWord) == nil, Cause: ref})
		t.bequeath(seat, ref)
		t.passPoints(seat, ref)
		t.succeed(seat, ref)
	}
}

// postExit words every death alike, since anything else would name the killer.
func (t *turn) postExit(seat play.Seat, cause string) {
	shown, _ := t.appearance(seat)
	e := play.Event{Kind: play.PublicDied, Target: seat, Word: shown.ID}
	switch cause {
	case play.CauseVote, play.CauseArrest:
		e.Kind = play.PublicJailed
	case play.CauseModkill, play.CauseRemoved:
		e.Kind, e.ID = play.PublicRemoved, cause
	case play.CauseDropped:
		e.Kind, e.ID, e.Word = play.PublicRemoved, cause, ""
	default:
		if t.setting(rules.SettingShowCause) == "yes" {
			e.ID = cause
		}
	}
	t.post(e)
}

func (t *turn) bequeath(seat play.Seat, cause play.Ref) {
	p := t.passive(seat, rules.Bequeaths)
	if p == nil {
		return
	}
	heirs := seatArgs(among(t.members(&p.Of), func(s play.Seat) bool { return t.puppet(s) == nil }))
	if len(heirs) == 0 {
		return
	}
	for _, source := range t.immunities(seat) {
		heir, ref := t.draw(play.DrawHeir, heirs, cause)
		t.spendImmunity(seat, source)
		player := t.Player(heir.Seat)
		player.Inherited = append(player.Inherited, source)
		t.notify(play.Event{Kind: play.Inherited, Target: heir.Seat, ID: source, Cause: ref})
	}
}

// passPoints gives life points to the first other holder of the role.
func (t *turn) passPoints(seat play.Seat, cause play.Ref) {
	p := t.Player(seat)
	if heir := t.holders(p.Role).First(); heir != play.Nobody {
		t.addPoints(heir, p.Points, play.WhyInherited, cause)
		p.Points = 0
	}
}
