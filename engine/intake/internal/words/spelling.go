package words

import (
	"slices"
	"strings"
)

const (
	latinKeys    = "qwertyuiop[]asdfghjkl;'zxcvbnm,.`{}:\"<>~"
	cyrillicKeys = "йцукенгшщзхъфывапролджэячсмитьбюехъжэбюе"

	// Letters that look alike, as capitals at least.
	latinTwins    = "abcehkmoptxy"
	cyrillicTwins = "авсенкмортху"
)

// swap replaces each letter found in one alphabet by its fellow in the other.
// Every Cyrillic letter takes two bytes.
func swap(word, latin, cyrillic string, toCyrillic bool) string {
	return strings.Map(func(r rune) rune {
		if i := strings.IndexRune(latin, r); toCyrillic && i >= 0 {
			return rune(cyrillic[2*i]&0x1f)<<6 | rune(cyrillic[2*i+1]&0x3f)
		}
		if i := strings.IndexRune(cyrillic, r); !toCyrillic && i >= 0 {
			return rune(latin[i/2])
		}
		return r
	}, word)
}

// IsLatin reports whether the word has only ASCII characters.
func IsLatin(word string) bool {
	return !strings.ContainsFunc(word, func(r rune) bool { return r >= 0x80 })
}

func hasLatin(word string) bool {
	return strings.ContainsFunc(word, func(r rune) bool { return r >= 'a' && r <= 'z' })
}

// OtherLayout returns what the same keys give in the other keyboard layout.
func OtherLayout(word string) string {
	return swap(word, latinKeys, cyrillicKeys, IsLatin(word))
}

// FromLatinLayout is OtherLayout for a Latin word, and "" for any other.
func FromLatinLayout(word string) string {
	if !IsLatin(word) {
		return ""
	}
	return OtherLayout(word)
}

var shortI = strings.NewReplacer("аы", "ай", "оы", "ой", "еы", "ей", "ыы", "ый", "иы", "ий")

// Transliterated returns the likeliest Russian spelling of a Latin word, and "" for any other.
func Transliterated(word string) string {
	if !IsLatin(word) {
		return ""
	}
	return shortI.Replace(Cyrillic(word)[0])
}

// LookAlike returns the word in the one alphabet that it can be wholly written
// in by swapping letters that look alike, or "" if that changes nothing.
func LookAlike(word string) string {
	if !hasLatin(word) && strings.ContainsFunc(word, func(r rune) bool { return r >= 'а' && !strings.ContainsRune(cyrillicTwins, r) }) {
		return "" // as most words are
	}
	if other := swap(word, latinTwins, cyrillicTwins, true); other != word && !hasLatin(other) {
		return other
	}
	if other := swap(word, latinTwins, cyrillicTwins, false); other != word && IsLatin(other) {
		return other
	}
	return ""
}

// sounds lists Latin spellings, longest first, each with its Russian readings, likeliest first.
var sounds = [...]string{
	"shch щ", "ight айт", "sch щ ш", "you ю", "sh ш", "ch ч", "zh ж", "kh х", "ph ф", "th т с", "ck к", "ts ц тс", "qu кв",
	"ya я", "yu ю", "yo е йо", "ye е", "ja я джа", "ju ю джу", "ee и е", "oo у", "ea и еа", "ow оу ов ау",
	"a а е ей", "b б", "c к ц с", "d д", "e е и", "f ф", "g г дж", "h х", "i и ай", "j й дж ж", "k к", "l л", "m м", "n н",
	"o о", "p п", "q к", "r р", "s с з", "t т", "u у а ю", "v в", "w в у", "x кс х", "y ы й ай", "z з",
}

// Cyrillic returns ways to write a Latin word in Russian letters: the likeliest
// first, then those that differ from it in one sound.
func Cyrillic(word string) []string {
	var likeliest string
	var others []string
	for word != "" {
		spelling, readings := word[:1], word[:1]
		for _, sound := range &sounds {
			if sound[0] != word[0] {
				continue
			}
			if latin, russian, _ := strings.Cut(sound, " "); strings.HasPrefix(word, latin) {
				spelling, readings = latin, russian
				break
			}
		}
		word = word[len(spelling):]
		first, rest, _ := strings.Cut(readings, " ")
		for i := range others {
			others[i] += first
		}
		for reading := range strings.FieldsSeq(rest) {
			others = append(others, likeliest+reading)
		}
		if spelling == "e" && word == "" {
			others = append(others, likeliest) // silent in English
		}
		likeliest += first
	}
	return slices.Insert(others, 0, likeliest)
}

// Sound drops from a Russian word what transliteration loses: signs, double
// letters, and the difference between like vowels.
func Sound(word string) string {
	var last rune
	return strings.Map(func(r rune) rune {
		switch r {
		case 'ь', 'ъ':
			return -1
		case 'э':
			r = 'е'
		case 'ы', 'й':
			r = 'и'
		case 'щ':
			r = 'ш'
		}
		if r == last && !strings.ContainsRune("аоуея", r) {
			return -1
		}
		last = r
		return r
	}, word)
}

// OneSlip reports whether a and b differ by at most one letter added, dropped
// or changed, or by two neighbours swapped. Edit-distance libraries count the
// swap, the commonest slip, as two.
func OneSlip(a, b []rune) bool {
	if len(a) > len(b) {
		a, b = b, a
	}
	if len(b)-len(a) > 1 {
		return false
	}
	for len(a) > 0 && a[0] == b[0] {
		a, b = a[1:], b[1:]
	}
	for len(a) > 0 && a[len(a)-1] == b[len(b)-1] {
		a, b = a[:len(a)-1], b[:len(b)-1]
	}
	return len(b) <= 1 || len(a) == 2 && len(b) == 2 && a[0] == b[1] && a[1] == b[0]
}
