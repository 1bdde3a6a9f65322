package nicks

import (
	"slices"
	"strings"
	"sync/atomic"
	"unicode"

	"metro2019/engine/intake/internal/words"
)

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
