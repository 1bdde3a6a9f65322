package resolve

import (
	"slices"

	"metro2019/engine/play"
	"metro2019/engine/rules"
)

// chatRoles returns the roles under which a seat may sit in a clan's chat: his own and,
// as he was turned in secret, those that his clan and the reborn know. Those may be nil.
func (t *table) chatRoles(seat play.Seat) [3]*rules.Role {
	p, roles := t.Player(seat), [3]*rules.Role{t.role(seat)}
	if p.Former != "" {
		roles[1] = t.rules.Role(t.rules.Rebirth.Role)
	}
	if p.Known != "" && p.Known != p.Role {
		roles[2] = t.rules.Role(p.Known)
	}
	return roles
}

// clanRole returns the role under which a seat sits in a clan's chat, or nil.
func (t *table) clanRole(seat play.Seat, clan *rules.Team) *rules.Role {
	for _, role := range t.chatRoles(seat) {
		if role != nil && role.TeamRow() == clan {
			return role
		}
	}
	return nil
}

// clanChat is those in play who sit in a clan's chat.
type clanChat struct {
	team    *rules.Team
	members play.Seats
}

// clanChats fills a list with every clan's chat, in the ruleset's order.
func (t *table) clanChats(list []clanChat) []clanChat {
	list = emptied(list, len(t.rules.Teams))
	for i := range t.rules.Teams {
		if team := &t.rules.Teams[i]; team.Clan {
			list = append(list, clanChat{team: team})
		}
	}
	for seat := range t.InPlay.All() {
		for _, role := range t.chatRoles(seat) {
			if role != nil && role.TeamRow().Clan {
				clanChatOf(list, role.TeamRow()).members.Add(seat)
			}
		}
	}
	return list
}

func clanChatOf(clanChats []clanChat, clan *rules.Team) *clanChat {
	return &clanChats[slices.IndexFunc(clanChats, func(c clanChat) bool { return c.team == clan })]
}

// joinChat adds members to a chat, and opens it if need be.
func (t *table) joinChat(id string, host play.Seat, members play.Seats) {
	i := slices.IndexFunc(t.Chats, func(c play.Chat) bool { return c.ID == id && c.Host == host })
	if i < 0 {
		t.Chats = append(t.Chats, play.Chat{ID: id, Host: host, Members: members})
		return
	}
	t.Chats[i].Members |= members
}

// chatMates returns those whom a seat knows by his role: its acquainted holders, and those
// in a chat for it that stands, or was opened by the Rebirth or by recruiting.
func (t *table) chatMates(seat play.Seat) play.Seats {
	var mates play.Seats
	add := func(id string, readers play.Seats) {
		if chat := t.rules.Chat(id); chat != nil && readers.Has(seat) && chat.Members.Has(t.role(seat)) {
			mates |= t.members(&chat.Members) & readers
		}
	}
	if t.Rebirth > 0 {
		add(t.rules.Rebirth.Chat, t.InPlay)
	}
	for i := range t.rules.Chats {
		if chat := &t.rules.Chats[i]; chat.Standing {
			add(chat.ID, t.Listed)
		}
	}
	if role := t.role(seat); role.Acquainted {
		mates |= t.holders(role.ID) & t.Listed
	}
	for _, chat := range t.Chats {
		add(chat.ID, chat.Members)
	}
	return mates
}
