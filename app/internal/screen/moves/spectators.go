package moves

import (
	"slices"

	. "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"metro2019/app/internal/inbox"
	"metro2019/app/internal/session"
	"metro2019/app/internal/ui"
	"metro2019/engine/game"
)

var (
	isSpectator = onMessage("moves.spectator", &textSpectatorSet, func(b *inbox.Box, m *inbox.Message) bool {
		asked := b.IsStrangers(m) && !b.IsSpectators(m)
		b.SetSpectator(m.Author, true)
		return asked
	})
	noSpectator = ui.Action("moves.no-spectator", func(sc *Screen, nick string) error {
		if !slices.Contains(sc.Inbox(sc.Turn).Spectators(), nick) {
			return sc.Gone()
		}
		return sc.changeInbox(sc.T(textSpectatorForgotten, "nick", nick), func(_ *game.Game, b *inbox.Box) error {
			b.SetSpectator(nick, false)
			return nil
		})
	})
)

func (sc *Screen) spectators(in *session.Inbox) Node {
	nicks := in.Spectators()
	return If(nicks != nil, sc.dayFold("moves-spectators", false, textSpectators, "", ui.Itoa(len(nicks)), func() Node {
		return Group{ui.Hint(sc.T(textSpectatorsHint)), Ul(Class("plain"), Map(nicks, func(nick string) Node {
			return Li(Class("row spread"), B(Text(nick)), ui.Button("quiet small", sc.T(textNoSpectator), noSpectator.Click(nick)))
		}))}
	}))
}
