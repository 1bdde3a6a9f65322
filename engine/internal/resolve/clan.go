package resolve

import (
	"slices"

	"metro2019/engine/play"
	"metro2019/engine/rules"
)

// clanTurn is a clan as its members sent their orders, before any step changed it.
type clanTurn struct {
	team    *rules.Team
	members play.Seats
	orders  []clanOrder
}

// clanOrder is a judged order that the clan may see, with or without its refusal.
type clanOrder struct {
	judged play.Ref
	open   bool
}

// noteClanOrders picks out, once all is judged, what each clan's report repeats.
// A member who was turned in secret is shown with the orders that he could have
// sent as he was, and never with a refusal.
func (t *turn) noteClanOrders() {
	for i := range t.rules.Teams {
		team := &t.rules.Teams[i]
		if !team.Clan {
			continue
		}
		clan := clanTurn{team: team, members: t.circle(team.ID)}
		if clan.members == 0 {
			continue
		}
		clan.orders = make([]clanOrder, 0, 3*clan.members.Len())
		for j := range t.events {
			e := &t.events[j]
			if e.Kind != play.Accepted && e.Kind != play.Refused && e.Kind != play.Passed || !clan.members.Has(e.Actor) {
				continue
			}
			if role := t.clanRole(e.Actor, team.ID); t.clanBusiness(role, e.Actor, e.Order.Word) {
				clan.orders = append(clan.orders, clanOrder{play.Ref(j + 1), role == t.role(e.Actor)})
			}
		}
		t.clans = append(t.clans, clan)
	}
}

// clanBusiness leaves out the board and anonymous messages, which are a member's own
// affair, and the team orders of another clan that he has joined in secret.
func (t *turn) clanBusiness(role *rules.Role, seat play.Seat, word string) bool {
	row := t.rules.ByWord(word, role.Team)
	if row == nil {
		return false
	}
	if team := t.team(seat); team != role.Team && slices.Contains(t.rules.ByWord(word, team).Teams, team) {
		return false
	}
	return row.Kind == rules.KindVote || row.Kind == rules.KindPass || slices.Contains(row.Teams, role.Team) || t.mayOrder(role, row.ID)
}

func (t *turn) reportToClans() {
	for _, clan := range t.clans {
		id, readers := clan.team.ID, clan.members
		roster := t.circle(id)
		if t.Rebirth == t.now {
			readers &= roster
		}
		for _, o := range clan.orders {
			e := *t.events.At(o.judged)
			if !o.open {
				e = play.Event{Actor: e.Actor, Order: e.Order, Entry: e.Entry}
			}
			e.Kind, e.ID, e.Audience, e.Cause, e.Because, e.Yes = play.ClanOrder, id, readers, o.judged, 0, false
			t.log(e)
		}
		t.log(play.Event{Kind: play.ClanRoster, ID: id, Seats: roster, Audience: readers, Deeds: t.spentBy(id)})
	}
}

// spentBy lists the team orders of which a clan has no uses left.
func (t *turn) spentBy(clan string) *play.Deeds {
	spent := new(play.Deeds)
	for i := range t.rules.Orders {
		if row := &t.rules.Orders[i]; row.Limits.Shared && row.Limits.Uses > 0 && t.teamUses(clan, row) >= row.Limits.Uses {
			spent.Used = append(spent.Used, row.Word)
		}
	}
	return spent
}
