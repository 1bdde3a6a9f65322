package session

import (
	"slices"

	"metro2019/engine/game"
	"metro2019/engine/play"
	"metro2019/engine/post"
	"metro2019/engine/post/markup"
)

// keySentWording is followed by the key of a text that went out in another wording than its turn was sealed with.
const keySentWording = KeyWording + "/"

// standing lists a turn's texts as their readers should have them, in the open game or a copy of it.
func (s *Session) standing(g *game.Game, turn int) []game.Text {
	if turn == 0 || turn > g.Sealed() {
		return s.Texts(turn)
	}
	texts, asSealed := s.anonTexts(g, turn), s.sealedWording(turn)
	for _, text := range g.Texts(turn) {
		if isAnon(text) {
			continue
		}
		w := s.wordingOf(g, turn, text.Key)
		if w != asSealed {
			text = s.inWording(g, turn, text, w)
		}
		if post.TextKind(text.Kind) == post.TextPost && turn == g.Sealed() && g.End() != nil {
			text.Doc = s.lastPost(g, turn, text, w)
		}
		texts = append(texts, text)
	}
	return texts
}

func (s *Session) sealedWording(turn int) Wording {
	return s.wordings.Get(s.Notes(), turn, func() Wording { return s.Wording(turn) })
}

// wordingOf is the wording that a sealed turn's text has gone out in, or else the present one.
// The flavour and the next deadline are the turn's own.
func (s *Session) wordingOf(g *game.Game, turn int, key string) Wording {
	asSealed, w := s.sealedWording(turn), s.presentWording(turn)
	if s.lastRound(turn, key).begun() {
		sent, kept := s.ReadWording(g.Value(turn, keySentWording+key))
		if !kept || s.wentOutAsSealed(turn, key) {
			return asSealed
		}
		w = sent
	}
	w.Style.Flavour, w.Next = asSealed.Style.Flavour, asSealed.Next
	return w
}

// wentOutAsSealed goes by a text's own tick. After a merge, the wording that is kept for it may be that of the other desk's.
func (s *Session) wentOutAsSealed(turn int, key string) bool {
	first := s.round(turn, key, 0)
	return first.begun() && first.complete() && slices.ContainsFunc(s.sealedVersions(turn), func(text game.Text) bool {
		return text.Key == key && versionOf(text.Doc) == first.version()
	})
}

// keepWording is called as a text is ticked, so that later settings leave it alone.
func (s *Session) keepWording(turn int, text game.Text, w Wording) {
	value := ToJSON(w)
	if value == ToJSON(s.Wording(turn)) {
		value = ""
	}
	if key := keySentWording + text.Key; !isAnon(text) && s.Game.Value(turn, key) != value {
		s.keepTheme(s.Mark)
		s.Mark(turn, key, value)
	}
}

// Reword has all of a reopened turn's texts written with the present wording.
func Reword(g *game.Game, turn int) {
	g.SetValue(turn, KeyWording, "")
	for key := range g.Values(turn, keySentWording) {
		g.SetValue(turn, keySentWording+key, "")
	}
}

// inWording writes a sealed text anew, unless its turn no longer comes out as it was sealed.
func (s *Session) inWording(g *game.Game, turn int, text game.Text, w Wording) game.Text {
	texts := s.reworded.Get(s.Notes(), itoa(turn)+g.Seals(turn)+ID(w), func() []game.Text {
		p, err := g.Play(turn)
		if err != nil || g.Drifted(turn) {
			return nil
		}
		return w.Write(p)
	})
	if at := slices.IndexFunc(texts, func(t game.Text) bool { return t.Key == text.Key }); at >= 0 {
		return texts[at]
	}
	return text
}

// lastPost is the result post of a game's last turn. Unless it has already gone
// out as sealed, it announces no next turn.
func (s *Session) lastPost(g *game.Game, turn int, text game.Text, w Wording) markup.Doc {
	if r := s.lastRound(turn, text.Key); r.begun() && r.version() == versionOf(text.Doc) {
		return text.Doc
	}
	return s.lastPosts.Get(s.Notes(), g.Seals(turn)+ID(w), func() markup.Doc {
		p, err := g.Play(turn)
		if err != nil || g.Drifted(turn) {
			return text.Doc
		}
		writer := w.writer(p)
		public := slices.DeleteFunc(slices.Clone(writer.Published(PostTurn(p, 0))), func(e play.Event) bool { return e.Kind == play.PublicNext })
		return writer.Result(turn, public, 0)
	})
}
