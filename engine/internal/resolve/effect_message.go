package resolve

import (
	"slices"

	"metro2019/engine/play"
	"metro2019/engine/rules"
)

func (t *turn) tip(u *use) {
	about := u.args[0].Seat
	clue, readers := t.clue(u.user, u.row.Limits.Needs, about), t.holders(u.row.Role)
	switch {
	case clue == nil:
		t.note(u, play.Event{Kind: play.NoEffect, Why: play.WhyNoClue, Target: about, Word: u.row.Limits.Needs})
		return
	case readers == 0:
		t.note(u, play.Event{Kind: play.NoEffect, Why: play.WhyNoHolder, Word: u.row.Role})
	}
	for reader := range readers.All() {
		t.leaveClue(reader, u, about, clue.Status)
		t.deliver(u, reader, play.Event{Kind: play.ToldTip, Target: about, Word: clue.Status})
	}
}

func (t *turn) letter(u *use) {
	t.deliver(u, u.target(), play.Event{Kind: play.ToldLetter, Word: u.args[1].Word})
}

// deliver tells a reader something that does not name its sender.
func (t *turn) deliver(u *use, reader play.Seat, e play.Event) {
	e.Actor, e.Audience, e.ID, e.Cause = reader, reader.Set(), u.row.ID, u.ref
	t.log(e)
}

// borrow announces its target even if it has failed, and lends an ability that
// acts as its holder's own, outside his limits and his visits.
func (t *turn) borrow(u *use) {
	if t.setting(rules.SettingOrderAnnounce) == "post" {
		t.post(play.Event{Kind: play.PublicOrder, ID: u.row.ID, Target: u.target()})
	}
	row := t.rules.Order(u.args[1].Word)
	holder := among(t.InPlay, func(s play.Seat) bool { return slices.Contains(t.role(s).Abilities, row.ID) }).First()
	if holder == play.Nobody {
		t.note(u, play.Event{Kind: play.NoEffect, Why: play.WhyNoHolder, Target: u.target(), Word: row.ID})
		return
	}
	lent := newUse(holder, row, &play.Order{Word: row.Word, Args: slices.Concat(u.args[:1], u.args[2:])})
	lent.borrowed = true
	lent.ref = t.log(play.Event{Kind: play.Borrowed, Actor: u.user, ID: row.ID, Target: u.target(), Other: holder, Cause: u.ref})
	switch own := t.failedUse(holder, row.ID); {
	case u.fate == play.Failed:
		t.tellFailure(&lent)
	case own != nil:
		t.note(&lent, play.Event{Kind: play.NoEffect, Why: play.WhyHolderFailed, Target: u.target(), Because: own.ref})
		t.tellFailure(&lent)
	default:
		t.apply(&lent)
	}
}

// failedUse returns a player's own use of an ability if it has been stopped or has failed.
func (t *turn) failedUse(user play.Seat, ability string) *use {
	for _, u := range t.queue {
		if u.user == user && u.row.ID == ability && !u.repeat && (u.fate == play.Stopped || u.fate == play.Failed) {
			return u
		}
	}
	return nil
}
