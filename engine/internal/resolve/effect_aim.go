package resolve

import (
	"slices"

	"metro2019/engine/play"
	"metro2019/engine/rules"
)

// redirect aims at another player each later order of u's target that has a single aim.
func (t *turn) redirect(u *use, to play.Seat) {
	t.reaim(u, func(other *use, aim play.Seat) play.Seat {
		if other.user == u.on && other.row.Aims() == 1 {
			return to
		}
		return aim
	})
}

// exchange makes later orders that aim at u's target aim at another player, and the reverse.
func (t *turn) exchange(u *use, with play.Seat) {
	t.reaim(u, func(_ *use, aim play.Seat) play.Seat {
		switch aim {
		case u.on:
			return with
		case with:
			return u.on
		}
		return aim
	})
}

// reaim passes each aim of each order of a later step through turn.
func (t *turn) reaim(u *use, turn func(other *use, aim play.Seat) play.Seat) {
	logged := len(t.events)
	for _, other := range t.queue {
		later := other.fate == 0 && (other.delayed || other.row.Step() > int(t.step))
		if !later || other.repeat || other.row.Kind == rules.KindCommand {
			continue
		}
		for i := range other.row.Values {
			if other.row.Values[i].Kind == rules.ValueAim {
				t.moveAim(u, other, i, turn(other, other.args[i].Seat))
			}
		}
	}
	if len(t.events) == logged {
		t.noEffect(u, play.WhyNoAims)
	}
}

func (t *turn) moveAim(u, other *use, value int, to play.Seat) {
	if other.args[value].Seat == to {
		return
	}
	other.args = slices.Clone(other.args)
	other.args[value].Seat = to
	other.ref = t.log(play.Event{
		Kind: play.Redirected, Actor: u.user, ID: u.row.ID, Target: other.user, Word: other.row.ID, Other: to,
		Cause: other.ref, Because: u.ref,
	})
}
