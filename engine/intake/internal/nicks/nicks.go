// Package nicks finds which player a word names.
package nicks

import (
	"slices"
	"strings"
	"sync/atomic"
	"unicode"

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

// latest is the last index made. Declining every name takes longer than reading
// a paste, and a game's names seldom change.
var latest atomic.Pointer[Roster]

// New indexes the names of each player: his nick and his aliases. It keeps names.
func New(names [][]string) *Roster {
	shared := latest.Load()
	if shared == nil || !slices.EqualFunc(shared.names, names, slices.Equal) {
		shared = index(names)
		latest.Store(shared)
	}
	r := *shared
	r.seen = map[string][]Match{}
	return &r
}

func index(names [][]string) *Roster {
	r := &Roster{
		names: names, whole: map[string][]wholeName{}, forms: make(map[string][]Match, 128*len(names)), byFirst: map[rune][]spelling{},
		parts: make([][]string, len(names)),
	}
	for player, own := range names {
		for _, name := range own {
			r.add(player, name)
		}
	}
	return r
}

func (r *Roster) add(player int, name string) {
	tokens := words.Split(name)
	if len(tokens) == 0 {
		return
	}
	r.whole[tokens[0].Text] = append(r.whole[tokens[0].Text], wholeName{player, tokens})
	var joined string
	var parts []string
	for _, t := range tokens {
		if t.Kind != words.Mark {
			r.parts[player] = append(r.parts[player], t.Text)
		}
		if t.Kind == words.Word {
			joined += t.Text
			parts = append(append(parts, t.Text), humps(name[t.Start:t.End])...)
		}
	}
	r.addInitials(player, tokens)
	parts = append(parts, joined)
	slices.Sort(parts)
	for _, part := range slices.Compact(parts) {
		if n := words.Length(part); (n >= 3 || part == joined && n == 2) && len(part) <= maxName && strings.Trim(part, "x") != "" {
			r.addWord(player, part)
		}
	}
}

// addInitials lets LQS stand for Lady Quiet Storm. Fewer than three letters would fit too much.
func (r *Roster) addInitials(player int, tokens []words.Token) {
	var initials []rune
	for _, t := range tokens {
		if t.Kind == words.Word {
			initials = append(initials, []rune(t.Text)[0])
		}
	}
	if len(initials) >= 3 {
		r.addForm(string(initials), "", Match{player, Loose, Any}, false)
	}
}

// humps splits DarkLord into dark and lord.
func humps(word string) []string {
	var parts []string
	start, lower := 0, false
	for i, c := range word {
		if lower && unicode.IsUpper(c) {
			parts, start = append(parts, words.Fold(word[start:i])), i
		}
		lower = unicode.IsLower(c)
	}
	return append(parts, words.Fold(word[start:]))
}

func (r *Roster) addWord(player int, word string) {
	russian := []string{word}
	if words.IsLatin(word) {
		r.addForm(word, word, Match{player, Close, Any}, true)
		russian = words.Cyrillic(word)
	}
	for i, name := range russian {
		fit := Close
		if i > 0 {
			fit = Loose
		}
		decline(name, func(form string, c Case) {
			if name == word {
				r.addForm(form, name, Match{player, fit, c}, false)
			}
			r.addForm("~"+words.Sound(form), name, Match{player, fit, c}, i == 0)
		})
	}
	for _, pet := range petNames(russian[0]) {
		decline(pet, func(form string, c Case) { r.addForm("~"+words.Sound(form), pet, Match{player, Loose, c}, false) })
	}
}

func petNames(name string) []string {
	sound := words.Sound(name)
	for _, group := range &givenNames {
		for given := range strings.SplitSeq(group, " ") {
			if strings.HasPrefix(given, name[:min(2, len(name))]) && words.Sound(given) == sound {
				return strings.Fields(group)
			}
		}
	}
	return nil
}

func (r *Roster) addForm(key, name string, m Match, typos bool) {
	r.forms[key] = merge(r.forms[key], m)
	if letters := []rune(strings.TrimPrefix(key, "~")); typos && len(letters) > 0 {
		r.byFirst[letters[0]] = append(r.byFirst[letters[0]], spelling{letters, m, words.Length(name)})
	}
}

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
