package inbox

import (
	"strings"

	"metro2019/engine/play"
)

// keySpectator is followed by a nick in lower case. The value is the nick as the forum shows it.
const keySpectator = "spectator/"

// IsStrangers reports whether it is a post of the thread from an account that is not known as a player's.
func (m *Message) IsStrangers() bool { return m.Thread && m.From == play.Nobody && m.Author != "" }

// Spectators lists the nicks that the GM has said are no players'.
func (b *Box) Spectators() (nicks []string) {
	for _, nick := range b.game.Values(0, keySpectator) {
		nicks = append(nicks, nick)
	}
	return nicks
}

// IsSpectators reports whether a post is a spectator's. It is kept, in case he turns out to be a player, and asks nothing.
func (b *Box) IsSpectators(m *Message) bool {
	return m.IsStrangers() && b.game.Value(0, keySpectator+strings.ToLower(m.Author)) != ""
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
	if m.IsStrangers() {
		b.SetSpectator(m.Author, false)
		for _, other := range b.Messages {
			if other != m && other.IsStrangers() && other.Author == m.Author && !other.Dismissed {
				b.Attribute(b.Change(other.ID), sender)
			}
		}
	}
	b.Attribute(m, sender)
}
