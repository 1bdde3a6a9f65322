package inbox

import (
	"cmp"
	"slices"
	"strings"

	"metro2019/engine/intake"
	"metro2019/engine/play"
)

// Place is a clan's chat, or else a player's conversation with the GM.
type Place struct {
	Clan string
	Seat play.Seat
}

func (p *Paste) visit(place Place) {
	if place != (Place{}) && !slices.Contains(p.Places, place) {
		p.Places = append(p.Places, place)
	}
}

// learn notes what a page says of its conversation. Reports are sent to a link, so it
// is kept only if the conversation has their readers and nobody else.
func (b *Box) learn(p *Paste, c intake.Conversation) {
	place := b.placeOf(c.Title, c.Members)
	p.visit(place)
	p.Later, p.Earlier, p.Named = p.Later || c.Later, p.Earlier || c.Earlier, cmp.Or(c.Zone, p.Named)
	switch {
	case c.Link == "" || c.Members == 0:
	case c.Members&^b.insiders(place) != 0:
		p.Shared = append(p.Shared, c.Link)
	case !c.Strangers && c.Title != "" && c.Members == b.insiders(place)&b.State.InPlay: // with no title, the list may be cut too
		p.Links[place] = c.Link
	}
}

// insiders are those who may be in a conversation: its player, or all whom its clan has taken for their own.
func (b *Box) insiders(place Place) (seats play.Seats) {
	for seat := range b.State.Seats().All() {
		known := b.Rules.Role(b.State.Player(seat).Known)
		if seat == place.Seat || place.Clan != "" && (b.ClanOf(seat) == place.Clan || known != nil && known.Team == place.Clan) {
			seats.Add(seat)
		}
	}
	return seats
}

// placeOf tells a conversation by its members: a clan's chat has more of that clan than of all others.
func (b *Box) placeOf(title string, members play.Seats) Place {
	counts := map[string]int{}
	for seat := range members.All() {
		counts[b.ClanOf(seat)]++
	}
	for clan, count := range counts {
		if clan != "" && 2*count > members.Len() && (count > 1 || b.names(title, clan)) {
			return Place{Clan: clan}
		}
	}
	if members.Len() == 1 {
		return Place{Seat: members.First()}
	}
	return Place{}
}

// likelyPlace is where a letter stands whose conversation's members are not known.
func (b *Box) likelyPlace(l *Letter) Place {
	switch {
	case l.Clan != "":
		return Place{Clan: l.Clan}
	case b.ClanOf(l.From) == "" || l.Title == "":
		return Place{Seat: l.From}
	}
	return Place{}
}

// names reports whether a conversation's title holds a clan's name.
func (b *Box) names(title, clan string) bool {
	name := b.Rules.Team(clan).Name
	return slices.ContainsFunc([]string{name.RU, name.EN}, func(name string) bool {
		return name != "" && strings.Contains(strings.ToLower(title), strings.ToLower(name))
	})
}

// locate says whether a letter stands in its sender's clan chat, as far as the paste shows.
func (b *Box) locate(l *Letter) {
	clan, place := b.ClanOf(l.From), b.placeOf(l.Title, l.Members)
	shared := clan != "" && (place.Clan != "" || l.Seats()&^l.From.Set() != 0 || b.names(l.Title, clan))
	if l.Private = place.Seat != play.Nobody && !shared; shared {
		l.Clan = clan
	}
}
