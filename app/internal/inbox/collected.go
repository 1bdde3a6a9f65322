package inbox

import (
	"time"

	"metro2019/engine/intake"
)

// Survey is what the courier's bundle shows of the conversations.
type Survey struct {
	// Checked says when each place was read whole, and Names who is in it.
	Checked map[Place]time.Time
	Names   map[Place]string
	// Unread are the conversations that may hold more moves. Crowded have somebody who is not in the game.
	Unread, Crowded []intake.Conversation
	// Thread is the link of the game's thread.
	Thread string
}

// survey returns nil unless the courier collected the conversations.
func (b *Box) survey(conversations []intake.Conversation) *Survey {
	if len(conversations) == 0 || conversations[0].Collected.IsZero() {
		return nil
	}
	s := &Survey{Checked: map[Place]time.Time{}, Names: map[Place]string{}}
	var doubtful []Place
	for _, c := range conversations {
		place := b.PlaceOf(c.Title, c.Members)
		if c.Strangers && c.Members != 0 {
			s.Crowded = append(s.Crowded, c)
		}
		switch {
		case c.Thread && !c.Failed:
			s.Thread = c.Link
		case c.Failed || c.Earlier:
			s.Unread, doubtful = append(s.Unread, c), append(doubtful, place)
			for seat := range c.Members.All() {
				if c.Mail { // any of them may have sent it
					doubtful = append(doubtful, Place{Seat: seat})
				}
			}
		case place.Seat != 0, place.Clan != "" && !c.Mail:
			s.Checked[place], s.Names[place] = c.Collected, c.Names
		}
	}
	for _, place := range doubtful {
		delete(s.Checked, place)
	}
	if conversations[0].Mail {
		b.checkClans(s.Checked)
	}
	return s
}

// checkClans takes a clan's chat for read once all that its members have sent has been.
func (b *Box) checkClans(checked map[Place]time.Time) {
	unread := map[string]bool{}
	for seat := range b.State.InPlay.All() {
		clan := b.ClanOf(seat)
		at, read := checked[Place{Seat: seat}]
		if unread[clan] = unread[clan] || !read; unread[clan] || clan == "" {
			delete(checked, Place{Clan: clan})
		} else {
			checked[Place{Clan: clan}] = at
		}
	}
}
