package ui

import (
	"strings"
	"unicode"
	"unicode/utf8"

	. "maragu.dev/gomponents"

	"metro2019/app/internal/session"
	"metro2019/engine/game"
	"metro2019/engine/rules"
)

// Sentence is text in which each role that is named has its team's colour.
// Nicks, and what stands in quotes, are the users' own words and get none.
func (pg *Page) Sentence(r *rules.Ruleset, text string) Node {
	nicks := pg.everyNick()
	return pg.withRoles(r, text, func(rest string) int { return max(quotation(rest), longestName(rest, nicks)) })
}

// Sentences puts each into an element, such as P or Li.
func (pg *Page) Sentences(r *rules.Ruleset, element func(...Node) Node, texts []string) Node {
	return Map(texts, func(text string) Node { return element(pg.Sentence(r, text)) })
}

// OwnWords is Sentence for a text that holds no word of a user's.
func (pg *Page) OwnWords(r *rules.Ruleset, text string) Node {
	return pg.withRoles(r, text, func(string) int { return 0 })
}

// withRoles looks for a role at each word. foreign gives the length of the users' words that start there.
func (pg *Page) withRoles(r *rules.Ruleset, text string, foreign func(rest string) int) Node {
	var nodes Group
	written := 0
	for at := 0; at < len(text); {
		role, length := pg.roleAt(r, text[at:])
		skipped := foreign(text[at:])
		if role != nil && length > skipped {
			nodes, written = append(nodes, Text(text[written:at]), pg.RoleName(r, role)), at+length
		}
		at += max(length, skipped, firstWord(text[at:]))
	}
	return append(nodes, Text(text[written:]))
}

// roleAt returns the role whose name starts the text, and that name's length.
// Where two teams have a role of that name, it is neither's.
func (pg *Page) roleAt(r *rules.Ruleset, text string) (found *rules.Role, length int) {
	for i := range r.Roles {
		role := &r.Roles[i]
		switch name := role.Name.In(pg.Lang); {
		case !startsWithWords(text, name):
		case len(name) > length:
			found, length = role, len(name)
		case len(name) == length && found != nil && found.Team != role.Team:
			found = nil
		}
	}
	return found, length
}

func longestName(text string, names []string) (length int) {
	for _, name := range names {
		if startsWithWords(text, name) {
			length = max(length, len(name))
		}
	}
	return length
}

func startsWithWords(text, words string) bool {
	rest, starts := strings.CutPrefix(text, words)
	if !starts {
		return false
	}
	next, _ := utf8.DecodeRuneInString(rest)
	return !inWord(next)
}

func inWord(r rune) bool {
	return unicode.IsLetter(r) || unicode.IsDigit(r) || strings.ContainsRune("-_'’", r)
}

// firstWord is the length of the word that starts the text, or else of its first character.
func firstWord(text string) int {
	_, size := utf8.DecodeRuneInString(text)
	return max(size, len(text)-len(strings.TrimLeftFunc(text, inWord)))
}

// quotation is the length of the one that starts the text, with any inside it. One cut short runs to the end.
func quotation(text string) int {
	depth := 0
	for at, r := range text {
		switch r {
		case '«', '“':
			depth++
		case '»', '”':
			depth--
		}
		if depth <= 0 {
			return at
		}
	}
	return len(text)
}

// everyNick lists the nicks that the game on the screen has ever had.
func (pg *Page) everyNick() []string {
	g := pg.Game
	if pg.Screen == ScreenViewer {
		g = pg.Viewed
	}
	if g == nil {
		return nil
	}
	return pg.nicks.Get(pg.Journal(), g, func() []string { return nicksEver(g) })
}

func nicksEver(g *game.Game) []string {
	nicks := session.NicksOf(g.Opening(1))
	for turn := 1; turn <= g.Turn(); turn++ {
		for _, change := range g.Input(turn).Directives {
			if change.Kind.Renames() {
				nicks = append(nicks, change.Text)
			}
		}
	}
	return nicks
}
