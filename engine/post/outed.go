package post

import (
	"slices"
	"strings"
	"unicode"

	"metro2019/engine/lang"
	"metro2019/engine/play"
	"metro2019/engine/post/internal/prose"
)

// Outed returns the players in play whom a text names together with their true
// roles, in either language and in any grammatical case. The GM should be warned
// before he posts it. It errs on the side of warning.
func (w Writer) Outed(s *play.State, text string) play.Seats {
	var outed play.Seats
	words := wordsOf(text)
	for seat := range s.InPlay.All() {
		p := s.Player(seat)
		role := w.Rules.Role(p.Role)
		if role == nil {
			continue
		}
		nick := wordsOf(p.Nick)
		named := mentions(words, nick) || len(nick) == 0 && strings.Contains(text, p.Nick)
		if named && (mentionsName(words, role.Name.In(lang.RU)) || mentionsName(words, role.Name.In(lang.EN))) {
			outed.Add(seat)
		}
	}
	return outed
}

// OutedWarning words the warning for the players that Outed found.
func (w Writer) OutedWarning(outed play.Seats) string {
	return prose.Bare(w.words().Say(textOuted, "list", w.words().NickList(outed)))
}

func wordsOf(text string) []string {
	text = strings.ReplaceAll(strings.ToLower(text), "ё", "е")
	return strings.FieldsFunc(text, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
}

// mentionsName takes any long word of a role's name for the whole, as players do.
func mentionsName(words []string, name string) bool {
	const long = 5
	parts := wordsOf(name)
	return mentions(words, parts) || slices.ContainsFunc(parts, func(part string) bool {
		return len([]rune(part)) >= long && mentions(words, []string{part})
	})
}

func mentions(words, phrase []string) bool {
	for i := 0; len(phrase) > 0 && i+len(phrase) <= len(words); i++ {
		if slices.EqualFunc(words[i:i+len(phrase)], phrase, isFormOf) {
			return true
		}
	}
	return false
}

// isFormOf reports whether word is base with at most another Russian ending.
func isFormOf(word, base string) bool {
	stems := []string{base, strings.TrimRight(base, "аеиоуыэюяйь")}
	// The last vowel may drop out: Сноходец, Сноходца.
	if r := []rune(base); len(r) > 3 && (r[len(r)-2] == 'е' || r[len(r)-2] == 'о') {
		stems = append(stems, string(r[:len(r)-2])+string(r[len(r)-1]))
	}
	return word == base || slices.ContainsFunc(stems, func(stem string) bool {
		ending, ok := strings.CutPrefix(word, stem)
		return ok && len([]rune(stem)) > 1 && len([]rune(ending)) <= 3 && strings.Trim(ending, "аеиоуыюяйьмгхвs") == ""
	})
}
