package session

import (
	"encoding/json"
	"slices"

	"metro2019/engine/game"
	"metro2019/engine/post/markup"
)

// A later release may say the same thing in other words, and that is no correction. So as a
// turn is reopened, it is written again just as it stands, and each text that comes out
// otherwise is kept in both wordings.

// keyRephrased is followed by a fingerprint of its value, a rephrasing.
const keyRephrased = "rephrased/"

// rephrasing is a text as it was sealed, and as this release would have put it.
type rephrasing struct {
	Key    string     `json:"key"`
	Sealed markup.Doc `json:"sealed"`
	Today  markup.Doc `json:"today"`
}

// keepRephrasings keeps in next those of the turns that it has reopened.
func (s *Session) keepRephrasings(next *game.Game) {
	for turn := next.Turn(); turn <= s.Game.Sealed(); turn++ {
		p, err := s.Game.Play(turn)
		if err != nil || s.Game.Drifted(turn) {
			continue
		}
		sealed := s.Game.Texts(turn)
		for _, today := range s.Wording(turn).Write(p) {
			at := slices.IndexFunc(sealed, func(t game.Text) bool { return t.Key == today.Key })
			if at >= 0 && versionOf(sealed[at].Doc) != versionOf(today.Doc) {
				r := rephrasing{today.Key, sealed[at].Doc, today.Doc}
				next.SetValue(turn, keyRephrased+ID(r), ToJSON(r))
			}
		}
	}
}

func (s *Session) rephrasings(turn int) (all []rephrasing) {
	for _, value := range s.Game.Values(turn, keyRephrased) {
		var r rephrasing
		if json.Unmarshal([]byte(value), &r) == nil {
			all = append(all, r)
		}
	}
	return all
}

// InSealedWords gives their old words back to those of a turn's texts that still say the same.
func (s *Session) InSealedWords(turn int, texts []game.Text) []game.Text {
	for _, r := range s.rephrasings(turn) {
		at := slices.IndexFunc(texts, func(t game.Text) bool { return t.Key == r.Key })
		if at >= 0 && versionOf(texts[at].Doc) == versionOf(r.Today) {
			texts[at].Doc = r.Sealed
		}
	}
	return texts
}

// inTodaysWords is a text as this release would have put it, so that another differs from it only in what it says.
func (s *Session) inTodaysWords(turn int, key string, doc markup.Doc) markup.Doc {
	for _, r := range s.rephrasings(turn) {
		if r.Key == key && versionOf(r.Sealed) == versionOf(doc) {
			return r.Today
		}
	}
	return doc
}

// Compared returns a change with both of its sides in today's words.
func (s *Session) Compared(c game.Change) game.Change {
	today := func(text *game.Text) *game.Text {
		if text == nil {
			return nil
		}
		reworded := *text
		reworded.Doc = s.inTodaysWords(c.Turn, text.Key, text.Doc)
		return &reworded
	}
	return game.Change{Turn: c.Turn, Was: today(c.Was), Now: today(c.Now)}
}
