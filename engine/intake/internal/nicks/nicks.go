// Package nicks finds which player a word names.
package nicks

import (
	"slices"
	"strings"

	"metro2019/engine/intake/internal/words"
)

// Fit says how well a word fits a name. Less is better.
type Fit uint8

// The fits.
const (
	Exact Fit = iota // the whole nick or an alias, as it stands
	Close            // declined, transliterated or one of its words
	Loose            // cut short, a pet name, or in the wrong layout
	Typo
	Faint // worth a suggestion, never a reading
)

// Match is one player whom some words may name.
type Match struct {
	Player int
	Fit    Fit
	Cases  Case // in which the name has this form
}

// Roster is the names of a game's players.
type Roster struct {
	names   [][]string
	whole   map[string][]wholeName // by the first token
	forms   map[string][]Match     // by spelling, and by sound behind a "~"
	byFirst map[rune][]spelling
	parts   [][]string // of each player, the least too
	seen    map[string][]Match
}

type wholeName struct {
	player int
	tokens []words.Token
}

type spelling struct {
	letters []rune
	Match
	base int // letters in the name undeclined
}

// No name is longer, in bytes.
const maxName = 120

// merge keeps each player's best match.
func merge(matches []Match, m Match) []Match {
	for i, old := range matches {
		if old.Player == m.Player {
			if m.Fit == old.Fit {
				matches[i].Cases |= m.Cases
			} else if m.Fit < old.Fit {
				matches[i] = m
			}
			return matches
		}
	}
	return append(matches, m)
}

// Find returns the players whom the first tokens may name, and how many tokens that takes.
func (r *Roster) Find(tokens []words.Token) ([]Match, int) {
	matches, length := r.byWords(tokens)
	for _, name := range r.wholeNames(tokens[0].Text) {
		n := len(name.tokens)
		if n < length || n > len(tokens) || !slices.EqualFunc(name.tokens, tokens[:n], sameToken) {
			continue
		}
		exact := Match{name.player, Exact, Any}
		if n > length {
			matches, length = nil, n
		}
		if i := slices.IndexFunc(matches, func(m Match) bool { return m.Player == name.player }); i >= 0 {
			exact.Cases = matches[i].Cases
		}
		matches = merge(slices.Clone(matches), exact)
	}
	return matches, length
}

// Begins reports whether a name may begin with the word closely, with no slip. It is much quicker than Find.
func (r *Roster) Begins(word string) bool {
	if r.whole[word] != nil || r.forms[word] != nil || words.IsLatin(word) {
		return true
	}
	return r.forms["~"+words.Sound(word)] != nil || words.Length(word) <= 3 && r.isInitial(word)
}

func (r *Roster) isInitial(word string) bool {
	return slices.ContainsFunc(r.parts, func(parts []string) bool { return len(parts) > 1 && strings.HasPrefix(parts[0], word) })
}

func (r *Roster) wholeNames(first string) []wholeName {
	if names := r.whole[first]; names != nil || len(first) > maxName {
		return names
	}
	return r.whole[words.LookAlike(first)]
}

func sameToken(a, b words.Token) bool { return a.Text == b.Text || a.Text == words.LookAlike(b.Text) }

// byWords reads a run of words that all belong to one name: Серого Лиса, С. Волк, Игоря77.
func (r *Roster) byWords(tokens []words.Token) ([]Match, int) {
	if tokens[0].Kind != words.Word {
		return nil, 0
	}
	matches, length := r.word(tokens[0].Text), 1
	if len(matches) == 0 {
		return r.afterInitial(tokens)
	}
	for length < min(len(tokens), 12) {
		next := length
		if words.Joins(tokens, next) {
			next++
		}
		closing := 0
		if next+2 < len(tokens) && tokens[next].Text == "(" && tokens[next+2].Text == ")" {
			next, closing = next+1, 1
		}
		both := r.narrow(matches, tokens[next], tokens[0].Text)
		if both == nil {
			break
		}
		matches, length = both, next+1+closing
	}
	return matches, length
}

// narrow keeps the players whose name the token goes on with.
func (r *Roster) narrow(matches []Match, t words.Token, first string) []Match {
	var both []Match
	for _, m := range matches {
		parts := r.parts[m.Player]
		switch {
		case len(parts) < 2 || t.Text == first:
		case t.Kind == words.Number && t.Glued && slices.ContainsFunc(parts, func(p string) bool { return strings.HasPrefix(p, t.Text) }):
			both = append(both, m)
		case words.Length(t.Text) <= 3 && (t.Glued || t.Kind == words.Word) && slices.Contains(parts[1:], t.Text):
			both = append(both, Match{m.Player, min(m.Fit, Close), m.Cases})
		case t.Kind == words.Word:
			for _, next := range r.word(t.Text) {
				if next.Player == m.Player && next.Fit < Faint {
					both = append(both, Match{m.Player, min(m.Fit, next.Fit), m.Cases})
				}
			}
		}
	}
	return both
}

// afterInitial reads a name whose first word is cut to a letter or two and a dot.
func (r *Roster) afterInitial(tokens []words.Token) ([]Match, int) {
	if len(tokens) < 3 || words.Length(tokens[0].Text) > 3 || tokens[1].Text != "." || tokens[2].Kind != words.Word {
		return nil, 0
	}
	var matches []Match
	for _, m := range r.word(tokens[2].Text) {
		if parts := r.parts[m.Player]; len(parts) > 1 && strings.HasPrefix(parts[0], tokens[0].Text) && !strings.HasPrefix(tokens[2].Text, tokens[0].Text) {
			matches = append(matches, m)
		}
	}
	if matches == nil {
		return nil, 0
	}
	return matches, 3
}

// Choose returns the players who fit best where the sentence needs one of the
// given cases, and whether that is sure. An exact nick wins, unless that case
// makes the word another player's name.
func Choose(matches []Match, need Case) (players []int, sure bool) {
	best := Faint
	for _, m := range matches {
		best = min(best, m.Fit)
	}
	var inCase, all []int
	for _, m := range matches {
		if m.Fit > max(best, Close) {
			continue
		}
		if m.Fit == Exact && m.Cases&need != 0 && !slices.ContainsFunc(matches, func(o Match) bool { return o.Fit == Exact && o != m }) {
			return []int{m.Player}, true
		}
		if all = append(all, m.Player); m.Cases&need != 0 || m.Cases&Nominative != 0 {
			inCase = append(inCase, m.Player)
		}
	}
	if len(inCase) == 1 && best <= Close {
		return inCase, true
	}
	return all, len(all) == 1 && best < Faint
}
