package nicks

import (
	"slices"
	"strings"

	"metro2019/engine/intake/internal/words"
)

// word returns the players whom one word may name. The result is shared: do not change it.
func (r *Roster) word(word string) []Match {
	if len(word) > maxName || words.Length(word) < 2 {
		return nil
	}
	matches, ok := r.seen[word]
	if !ok {
		matches = r.search(word)
		r.seen[word] = matches
	}
	return matches
}

func (r *Roster) search(word string) []Match {
	var found []Match
	take := func(key string, fit Fit) {
		for _, m := range r.forms[key] {
			m.Fit = max(m.Fit, fit)
			found = merge(found, m)
		}
	}
	take(word, Close)
	take(words.LookAlike(word), Close)
	if len(found) > 0 && words.IsLatin(word) {
		return found
	}
	russian := inRussian(word)
	sound := words.Sound(russian)
	take("~"+sound, Close)
	if len(found) > 0 {
		return found
	}
	if other := words.OtherLayout(word); words.Length(word) >= 3 {
		take(other, Loose)
		take("~"+words.Sound(other), Loose)
	}
	for _, plain := range words.Undiminished(russian) {
		take("~"+words.Sound(plain), Loose)
		take("~"+words.Sound(softened(plain)), Loose)
	}
	if len(found) > 0 {
		return found
	}
	if words.IsLatin(word) {
		found = r.resembling(found, word)
	}
	return r.resembling(found, sound)
}

// inRussian writes a Latin word, or a Latin name with a Russian ending (Jokerа), in Russian letters.
func inRussian(word string) string {
	latin := strings.TrimRightFunc(word, func(c rune) bool { return c >= 0x80 })
	if latin == "" || !words.IsLatin(latin) {
		return word
	}
	return words.Cyrillic(latin)[0] + word[len(latin):]
}

// softened gives Олю for the Олу that is left of Оленьку.
func softened(word string) string {
	for _, pair := range [...][2]string{{"а", "я"}, {"у", "ю"}, {"ой", "ей"}} {
		if stem, ok := strings.CutSuffix(word, pair[0]); ok {
			return stem + pair[1]
		}
	}
	return word
}

// resembling adds the names that the word starts, or is a typo of.
func (r *Roster) resembling(found []Match, word string) []Match {
	letters := []rune(word)
	if len(letters) < 3 {
		return found
	}
	stem := []rune(strings.TrimRight(strings.TrimSuffix(word, "ом"), "аеиоуюя"))
	for _, s := range r.byFirst[letters[0]] {
		starts := func(with []rune) bool {
			return len(with) < s.base && len(with) <= len(s.letters) && slices.Equal(s.letters[:len(with)], with)
		}
		m := s.Match
		switch {
		case words.OneSlip(letters, s.letters) && s.base >= 5:
			m.Fit = Typo
		case starts(letters), len(stem) >= 4 && starts(stem):
			m.Fit, m.Cases = Typo, Any
		case words.OneSlip(letters, s.letters) && len(letters) >= 4, len(stem) == 3 && starts(stem), len(letters) > 5 && starts(letters[:5]):
			m.Fit = Faint
		default:
			continue
		}
		found = merge(found, m)
	}
	if len(found) > 1 { // near two names, it is sure of neither
		for i := range found {
			found[i].Fit = Faint
		}
	}
	return found
}
