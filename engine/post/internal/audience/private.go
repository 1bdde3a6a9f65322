package audience

import (
	"cmp"
	"slices"

	"metro2019/engine/play"
)

// Player is what one seat was told in a turn.
type Player struct{ events }

// ToldTo keeps what a seat may read of a log.
func ToldTo(seat play.Seat, log play.Log) Player { return Unchecked(log.For(seat)) }

// Unchecked takes the caller's word that the events are all for one reader, as
// post.Writer.Receipt must.
func Unchecked(told []play.Event) Player {
	return Player{events{where(told, func(*play.Event) bool { return true })}}
}

// Standing returns his events of these kinds, less the acceptance of each order that was then replaced.
func (p Player) Standing(kinds ...play.Kind) []*play.Event {
	replaced := p.Only(play.Replaced)
	return slices.DeleteFunc(p.Only(kinds...), func(e *play.Event) bool {
		return e.Kind == play.Accepted && slices.ContainsFunc(replaced, func(r *play.Event) bool { return r.Order == e.Order })
	})
}

// Clans returns the reports of the clans in whose chats he sat.
func (p Player) Clans() []Clan { return clans(p.Only(play.ClanRoster, play.ClanOrder)) }

// Clan is what a clan's chat is told of a turn: its ClanOrder events and its roster.
type Clan struct {
	events
	roster *play.Event
}

// Roster returns the ClanRoster event, whose audience is the chat's readers.
func (c Clan) Roster() *play.Event { return c.roster }

// Clans returns a Clan for each chat that has a reader.
func Clans(log play.Log) []Clan { return clans(Only(log, play.ClanRoster, play.ClanOrder)) }

func clans(told []*play.Event) []Clan {
	var all []Clan
	for _, roster := range told {
		if roster.Kind == play.ClanRoster && roster.Audience != 0 {
			own := slices.DeleteFunc(slices.Clone(told), func(e *play.Event) bool { return e.ID != roster.ID })
			all = append(all, Clan{events{own}, roster})
		}
	}
	return all
}

// Chat is what the readers of a chat are told when it is opened, widened or opened anew.
type Chat struct {
	ID      string
	Renewed bool
	Readers play.Seats
	// Members is empty if the readers may learn only of the Newcomer.
	Members  play.Seats
	Newcomer play.Seat
}

// Chats returns the chats that the GM must open or widen after a turn.
func Chats(log play.Log) []Chat {
	var chats []Chat
	changes := Only(log, play.ChatOpened, play.ChatRenewed, play.Left)
	for i, e := range changes {
		later := changes[i+1:]
		if e.Kind == play.Left || e.Seats == 0 || Superseded(e, later) || renewedLater(e, later) {
			continue
		}
		chat := Chat{ID: e.ID, Renewed: e.Kind == play.ChatRenewed, Readers: cmp.Or(e.Audience, e.Seats), Newcomer: e.Target}
		// The true list of a clan would show it who has been turned, and any other may hold some who have left.
		if chat.Renewed || e.Audience == e.Seats {
			chat.Members = e.Seats
		}
		if chat.outlives(later) {
			chats = append(chats, chat)
		}
	}
	return chats
}

// outlives takes those who leave later in the turn out of a chat, and reports whether
// there is still anyone to bring together.
func (c *Chat) outlives(later []*play.Event) bool {
	var gone play.Seats
	for _, e := range later {
		if e.Kind == play.Left {
			gone.Add(e.Target)
		}
	}
	if c.Readers&gone == 0 {
		return true
	}
	c.Readers, c.Members = c.Readers&^gone, c.Members&^gone
	return c.Readers.Len() > 1 && (c.Members != 0 || !gone.Has(c.Newcomer))
}

// Superseded reports whether a later event tells of the same chat with more in it.
func Superseded(e *play.Event, rest []*play.Event) bool {
	return e.Kind == play.ChatOpened && slices.ContainsFunc(rest, func(later *play.Event) bool {
		return later.Kind == play.ChatOpened && later.ID == e.ID && e.Seats&^later.Seats == 0
	})
}

// renewedLater reports whether a chat that gains a member is then opened anew. He
// must not be brought into the old one, which the reborn can read.
func renewedLater(e *play.Event, rest []*play.Event) bool {
	return e.Kind == play.ChatOpened && slices.ContainsFunc(rest, func(later *play.Event) bool {
		return later.Kind == play.ChatRenewed && later.ID == e.ID && later.Seats&e.Seats != 0
	})
}
