package resolve

import (
	"slices"

	"metro2019/engine/play"
	"metro2019/engine/rules"
)

func (t *turn) rebirthDue() bool {
	r := &t.rules.Rebirth
	if !r.On || t.Rebirth > 0 || t.now < r.FromTurn {
		return false
	}
	dealt := r.Needs == ""
	for i := range t.Players {
		role := t.rules.Role(t.Players[i].Dealt)
		if !slices.Contains(t.Bereaved, role.Team) {
			return false
		}
		dealt = dealt || role.ID == r.Needs
	}
	return dealt
}

// rebirthPool returns who could be drawn.
func (t *turn) rebirthPool() play.Seats {
	if !t.Risen {
		return among(t.InPlay, func(s play.Seat) bool { return !t.role(s).TeamRow().Free })
	}
	return among(t.Seats()&^t.InPlay, func(s play.Seat) bool {
		cause := t.Player(s).Cause
		return cause != play.CauseModkill && cause != play.CauseDropped
	})
}

func (t *turn) rebirth() {
	if !t.rebirthDue() {
		return
	}
	t.Rebirth, t.Risen = t.now, t.setting(rules.SettingRebornFrom) == "out"
	t.Undrawn = t.rebirthPool()
	t.post(play.Event{Kind: play.PublicRebirth})
	renewals := t.renewChats()
	ref := t.bringBack(t.rules.Rebirth.Count, 0)
	for _, e := range renewals {
		e.Cause = ref
		t.log(e)
	}
}

// renewChats returns the chats to open anew: every clan's, and any other that one who
// has left can read. It comes before the draw, so that it cannot show who returns.
func (t *turn) renewChats() []play.Event {
	var events []play.Event
	renew := func(id string, members play.Seats, needed bool) {
		if staying := members & t.InPlay; staying != 0 && (needed || staying != members) {
			events = append(events, play.Event{Kind: play.ChatRenewed, ID: id, Seats: staying})
		}
	}
	reborn := t.rules.Role(t.rules.Rebirth.Role).Team
	for _, clan := range t.clanChats(nil) {
		if clan.team.ID != reborn {
			renew(clan.team.ID, clan.members, true)
		}
	}
	for i := range t.Chats {
		chat := &t.Chats[i]
		renew(chat.ID, chat.Members, false)
		chat.Members &= t.InPlay
	}
	return events
}

// bringBack draws up to n players, and brings them back in secret.
func (t *turn) bringBack(n int, cause play.Ref) play.Ref {
	drawn := t.drawSeats(play.DrawReborn, t.Undrawn&t.rebirthPool(), n, cause)
	t.Undrawn &^= drawn
	ref := t.log(play.Event{Kind: play.Reborn, Seats: drawn, Cause: cause})
	for seat := range drawn.All() {
		p := t.Player(seat)
		p.Former = p.Role
		if !t.InPlay.Has(seat) {
			p.Known = ""
		}
		t.InPlay.Add(seat)
		t.changeRole(seat, t.rules.Rebirth.Role, ref)
	}
	if chat := t.rules.Chat(t.rules.Rebirth.Chat); chat != nil {
		if members := t.members(&chat.Members); members != 0 {
			t.log(play.Event{Kind: play.ChatOpened, ID: chat.ID, Seats: members, Audience: members, Cause: ref})
		}
	}
	return ref
}

// redraw puts a reborn player back as he was, unseen, and raises another.
func (t *turn) redraw(seat play.Seat, cause play.Ref) {
	p := t.Player(seat)
	former := p.Former
	p.Former, p.Known = "", ""
	if !t.Listed.Has(seat) {
		t.InPlay.Remove(seat)
		t.release(seat)
		p.Items = nil
	}
	t.changeRole(seat, former, cause)
	t.bringBack(1, cause)
}

func (t *turn) remindOfDuty() {
	r := &t.rules.Rebirth
	if t.Rebirth == 0 || r.Duty == 0 || t.now-max(t.Rebirth, t.RebornVoted) < r.Duty {
		return
	}
	if reborn := t.holders(r.Role); reborn != 0 {
		t.log(play.Event{Kind: play.DutyMissed, Seats: reborn})
	}
}
