package inbox

import (
	"cmp"
	"slices"

	"metro2019/engine/intake"
)

// Place is a clan's chat, or else a player's conversation with the GM.
type Place = intake.Place

func (p *Paste) visit(place Place) {
	if place != (Place{}) && !slices.Contains(p.Places, place) {
		p.Places = append(p.Places, place)
	}
}

// learn notes what a page says of its conversation. Reports are sent to a link, so it
// is kept only if the conversation has their readers and nobody else.
func (b *Box) learn(p *Paste, c intake.Conversation) {
	place := b.PlaceOf(c.Title, c.Members)
	p.visit(place)
	p.Later, p.Earlier, p.Named = p.Later || c.Later, p.Earlier || c.Earlier, cmp.Or(c.Zone, p.Named)
	switch {
	case c.Link == "" || c.Members == 0 || c.Failed:
	case c.Members&^b.Insiders(place) != 0:
		p.Shared = append(p.Shared, c.Link)
	case !c.Strangers && c.Title != "" && c.Members == b.Insiders(place)&b.State.InPlay: // with no title, the list may be cut too
		p.Links[place] = c.Link
	}
}

// likelyPlace is where a message stands whose conversation's members are not known.
func (b *Box) likelyPlace(m *Message) Place {
	switch {
	case m.Clan != "":
		return Place{Clan: m.Clan}
	case b.ClanOf(m.From) == "" || m.Title == "":
		return Place{Seat: m.From}
	}
	return Place{}
}
