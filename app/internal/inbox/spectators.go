package inbox

import (
	"slices"
	"strings"

	"metro2019/engine/play"
)

// keySpectator is followed by a nick in lower case. The value is the nick as the forum shows it.
const keySpectator = "spectator/"

// IsStrangers reports whether it is a post of the thread from an account that is not known as a player's, now or before.
func (b *Box) IsStrangers(m *Message) bool { return m.isUnseated() && !b.IsReplaced(m.Author) }

func (m *Message) isUnseated() bool { return m.Thread && m.From == play.Nobody && m.Author != "" }

// Spectators lists the nicks that the GM has said are no players'.
func (b *Box) Spectators() (nicks []string) {
	for _, nick := range b.game.Values(0, keySpectator) {
		nicks = append(nicks, nick)
	}
	return nicks
}

// IsSpectators reports whether a post is a spectator's. It is kept, and asks nothing unless he comes to play.
func (b *Box) IsSpectators(m *Message) bool {
	plays := func(p play.Player) bool { return strings.EqualFold(p.Nick, m.Author) }
	return m.isUnseated() && b.game.Value(0, keySpectator+strings.ToLower(m.Author)) != "" && !slices.ContainsFunc(b.State.Players, plays)
}

// SetSpectator says for the whole game whether a nick is a spectator's.
func (b *Box) SetSpectator(nick string, is bool) {
	key := keySpectator + strings.ToLower(nick)
	if !is {
		nick = ""
	}
	b.game.SetValue(0, key, nick)
}

// Assign gives a player a message and, if it is a stranger's post, all the others of that account.
func (b *Box) Assign(m *Message, sender play.Seat) {
	if b.IsStrangers(m) {
		b.SetSpectator(m.Author, false)
		for _, other := range b.Messages {
			if other != m && other.isUnseated() && other.Author == m.Author && !other.Dismissed {
				b.Attribute(b.Change(other.ID), sender)
			}
		}
	}
	b.Attribute(m, sender)
}
