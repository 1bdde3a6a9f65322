package session

import (
	"encoding/json"
	"maps"

	"metro2019/engine/game"
)

const (
	// KeyWord starts the key of a word that the GM has taught the reader. The value is an order's id.
	KeyWord = "word/"
	// prefWords holds them for his later games.
	prefWords = "words"
)

func (s *Session) knownWords() map[string]string {
	words := map[string]string{}
	_ = json.Unmarshal([]byte(s.Host.Pref(prefWords)), &words) // there may be none
	return words
}

// passOnWords keeps for later games what a change has taught, or has taken back.
func (s *Session) passOnWords(before, after *game.Game) {
	was, now := maps.Collect(before.Values(0, KeyWord)), maps.Collect(after.Values(0, KeyWord))
	if !maps.Equal(was, now) {
		words := s.knownWords()
		maps.DeleteFunc(words, func(word, _ string) bool { return was[word] != now[word] })
		maps.DeleteFunc(now, func(word, order string) bool { return was[word] == order })
		maps.Copy(words, now)
		s.Host.SetPref(prefWords, ToJSON(words))
	}
}

// InheritWords teaches a new game the words of the GM's earlier ones.
func (s *Session) InheritWords(g *game.Game) {
	for word, order := range s.knownWords() {
		g.SetValue(0, KeyWord+word, order)
	}
}
