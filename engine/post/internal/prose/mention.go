package prose

import (
	"slices"
	"strings"
	"unicode"
)

// Words cuts a text into words, in lower case.
func Words(text string) []string {
	text = strings.ReplaceAll(strings.ToLower(text), "ё", "е")
	return strings.FieldsFunc(text, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
}

// MentionsName takes any long word of a role's name for the whole, as players do.
func MentionsName(words []string, name string) bool {
	const long = 5
	parts := Words(name)
	return Mentions(words, parts) || slices.ContainsFunc(parts, func(part string) bool {
		return len([]rune(part)) >= long && Mentions(words, []string{part})
	})
}

// Mentions reports whether a phrase stands among words, in any grammatical case.
func Mentions(words, phrase []string) bool {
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
