package resolve

import (
	"slices"

	"metro2019/engine/play"
	"metro2019/engine/rules"
)

// clanRecord is what the clans' reports need from the time of judging.
type clanRecord struct {
	// clans are the chats as their members sent their orders, and rosters as the turn ends.
	clans, rosters []clanChat
	clanOrders     []clanOrder
}

// clanOrder is a judged order that a clan may see, with or without its refusal.
type clanOrder struct {
	clan       *rules.Team
	judged     play.Ref
	open       bool
	replacedBy play.Ref
}

// openClanRecord comes before judging, which changes nobody's clan.
func (t *turn) openClanRecord() {
	// Up to half of the players are usually in clans.
	t.clans, t.clanOrders = t.clanChats(t.clans), emptied(t.clanOrders, len(t.sent)/2)
}

// noteForClans keeps a judged order for each clan whose report repeats it. A member
// who was turned in secret is shown with the orders that he could have sent as he
// was, and never with a refusal.
func (t *turn) noteForClans(s *sentOrder, judged play.Ref) {
	for _, clan := range t.clans {
		if !clan.members.Has(s.from) {
			continue
		}
		if role := t.clanRole(s.from, clan.team); t.concernsClan(role, s) {
			t.clanOrders = append(t.clanOrders, clanOrder{clan: clan.team, judged: judged, open: role == t.role(s.from)})
		}
	}
}

// concernsClan leaves out the board and anonymous messages, which are a member's own
// affair, and the team orders of another clan that he has joined in secret.
func (t *turn) concernsClan(role *rules.Role, s *sentOrder) bool {
	row := s.row
	if row == nil {
		return false
	}
	if team := t.team(s.from); team != role.Team {
		if slices.Contains(row.Teams, team) {
			return false
		}
		row = t.rules.ByWord(row.Word, role.Team)
	}
	return row.Kind.Among(votes) || row.Kind == rules.KindPass || slices.Contains(row.Teams, role.Team) || t.mayOrder(role, row.ID)
}

func (t *turn) reportToClans() {
	t.rosters = t.clanChats(t.rosters)
	for i, clan := range t.clans {
		if clan.members == 0 {
			continue
		}
		id, readers, roster := clan.team.ID, clan.members, t.rosters[i].members
		if t.Rebirth == t.now {
			readers &= roster
		}
		for _, o := range t.clanOrders {
			if o.clan != clan.team || t.replacedInChat(o) {
				continue
			}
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

// replacedInChat reports whether an order gave way to another that its clan sees.
func (t *turn) replacedInChat(o clanOrder) bool {
	return o.replacedBy != 0 && slices.ContainsFunc(t.clanOrders, func(later clanOrder) bool {
		return later.clan == o.clan && later.judged == o.replacedBy
	})
}

// spentBy lists the team orders of which a clan has no uses left.
func (t *turn) spentBy(clan string) *play.Deeds {
	spent := new(play.Deeds)
	for i := range t.rules.Orders {
		if row := &t.rules.Orders[i]; row.Limits.Shared && row.Limits.Uses > 0 && int(t.TeamUses.Of(clan+"/"+row.ID)) >= row.Limits.Uses {
			spent.Used = append(spent.Used, row.Word)
		}
	}
	return spent
}
