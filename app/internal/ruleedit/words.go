package ruleedit

import (
	"maps"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"metro2019/engine/lang"
	"metro2019/engine/rules"
)

// wordsKey is where a ruleset keeps what players call a card, or "".
func (p Place) wordsKey() string {
	i := slices.Index([]string{Orders, Roles, Teams, Statuses, Items, Threats}, p.Table)
	if i < 0 {
		return ""
	}
	return [...]string{"order/", "role/", "team/", "status/", "item/", "threat/"}[i] + p.ID
}

func (f *form) words(p Place) {
	key := p.wordsKey()
	if key == "" {
		return
	}
	known := f.r.Words[key]
	if o := orderOf(f.r, p.ID); known == nil && p.Table == Orders && o != nil {
		// The reader lends an order with no words those of its built-in namesake.
		if like := rules.Metro().ByWord(o.Word, ""); like != nil && like.Effect == o.Effect {
			known = rules.Metro().Words["order/"+like.ID]
		}
	}
	for _, l := range []lang.Lang{lang.RU, lang.EN} {
		// Words with marks fine-tune the reader. They are kept, and not shown.
		var plain, marked []string
		for _, word := range known[l] {
			if first, _ := utf8.DecodeRuneInString(word); unicode.IsLetter(first) && !strings.HasSuffix(word, "!") {
				plain = append(plain, word)
			} else {
				marked = append(marked, word)
			}
		}
		f.single("words-"+string(l), Prose, "", strings.Join(plain, ", "), func(v string) {
			setWords(f.r, key, maps.Clone(known), l, append(splitWords(v), marked...))
		})
	}
}

func splitWords(typed string) []string {
	var words []string
	for _, word := range strings.FieldsFunc(typed, func(c rune) bool { return c == ',' || c == ';' || c == '\n' }) {
		if word = strings.TrimSpace(word); word != "" {
			words = toggled(words, word, true)
		}
	}
	return words
}

func setWords(r *rules.Ruleset, key string, byLang map[lang.Lang][]string, l lang.Lang, words []string) {
	if r.Words == nil {
		r.Words = map[string]map[lang.Lang][]string{}
	}
	if byLang == nil {
		byLang = map[lang.Lang][]string{}
	}
	if byLang[l] = words; words == nil {
		delete(byLang, l)
	}
	if r.Words[key] = byLang; len(byLang) == 0 {
		delete(r.Words, key)
	}
}
