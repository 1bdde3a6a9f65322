package pictures

import (
	. "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"metro2019/app/internal/ui"
	"metro2019/engine/lang"
	"metro2019/engine/play"
)

// sign is a small mark with one meaning in all the pictures. Its path lies within 7 of the origin.
type sign struct {
	class, path string
	meaning     lang.Text
}

var (
	signStopped = &sign{"stopped", "M-5 0a5 5 0 1 0 10 0a5 5 0 1 0-10 0M-3.5 3.5l7-7", textStopped}
	signLapsed  = &sign{"lapsed", "M-5 0a5 5 0 1 0 10 0a5 5 0 1 0-10 0M-2.5 0h5", textLapsed}
	signFailed  = &sign{"failed", "M-4-4l8 8M-4 4l8-8", textFailed}
	signSaved   = &sign{"saved", "M0-6l5 2v4q0 4-5 6q-5-2-5-6v-4z", textSaved}
	signDied    = &sign{"died", "M-1.5-6.5h3v3.5h3.5v3h-3.5v6.5h-3v-6.5h-3.5v-3h3.5z", textDied}
	signJailed  = &sign{"jailed", "M-5-5h10v10h-10zM-1.7-5v10M1.7-5v10", textJailed}
	signRemoved = &sign{"removed", "M-5-5h10v10h-10zM-2.5 0h5", textRemoved}
	signChanged = &sign{"changed", "M0-6l6 6l-6 6l-6-6z", textChanged}
	signBack    = &sign{"back", "M-4-6l10 6l-10 6z", textBack}
)

// exitSign tells how a player leaves.
func exitSign(cause string) *sign {
	switch play.ExitKind(cause) {
	case play.PublicJailed:
		return signJailed
	case play.PublicRemoved:
		return signRemoved
	}
	return signDied
}

func (s *sign) shape() Node { return ui.Shape("path", nil, "class", "sign "+s.class, "d", s.path) }

// icon is the sign in a line of text. There may be none.
func (s *sign) icon() Node {
	return Iff(s != nil, func() Node { return drawing("icon", Attr("viewBox", "-7 -7 14 14"), s.shape()) })
}

// legend explains those of the signs that a picture has, after any entries of its own.
func legend(pg *ui.Page, used map[*sign]bool, own ...Node) Node {
	signs := []*sign{signStopped, signLapsed, signFailed, signSaved, signDied, signJailed, signRemoved, signChanged, signBack}
	return Ul(Class("plain picture-key"), Aria("hidden", "true"), Group(own),
		Map(signs, func(s *sign) Node { return If(used[s], Li(s.icon(), Text(pg.T(s.meaning)))) }))
}
