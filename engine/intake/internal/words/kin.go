package words

import (
	"strings"
	"unicode/utf8"
)

// byEar writes letters that sound alike as one. The word keeps its length in bytes.
func byEar(word string) string {
	return strings.Map(func(r rune) rune {
		switch r {
		case 'о':
			return 'а'
		case 'е', 'я', 'ы', 'э':
			return 'и'
		case 'з':
			return 'с'
		case 'щ':
			return 'ш'
		}
		return r
	}, word)
}

// schoolRules mends the endings that are most often spelt as they sound.
var schoolRules = strings.NewReplacer("чю", "чу", "щю", "щу", "жю", "жу", "шю", "шу", "жы", "жи", "шы", "ши", "цца", "ться", "ево", "его", "ково", "кого")

// Heard returns the known word that a word of five letters or more spells by ear ("галасую"), or "".
func (l *Lexicon[M]) Heard(word string) string {
	mended := schoolRules.Replace(word)
	if Length(word) >= 5 {
		sound := byEar(mended)
		for cut := len(sound); cut >= max(6, len(sound)-maxEnding); cut-- {
			for _, stem := range l.bySound[sound[:cut]] {
				known := stem.Text + mended[cut:]
				if _, ok := stem.Match(known); ok && known[len(known)-1] == mended[len(mended)-1] { // опасно is not опасна
					return known
				}
			}
		}
	}
	if mended == word {
		return ""
	}
	return mended
}

// coinages are the suffixes by which players make a new word of a root: хилю, хиляю, хильну, хилану, хилка, хилинг.
var coinages = [...]Stem{
	{"", &iVerb}, {"", &ovaVerb}, {"ир", &ovaVerb}, {"а", &vowelVerb}, {"я", &vowelVerb}, {"н", &eVerb}, {"ьн", &eVerb}, {"ан", &eVerb},
	{"к", &hushing}, {"ьк", &hushing}, {"ушк", &hushing}, {"ульк", &hushing}, {"ух", &hushing}, {"илк", &hushing}, {"алк", &hushing},
	{"овк", &hushing}, {"инг", &hushing}, {"ени", &soft}, {"илов", &hard},
}

// AddRoot lets Coined find the words that are made from the root of a Russian word.
func (l *Lexicon[M]) AddRoot(word string, meaning M) {
	if strings.ContainsAny(word, " !") || IsLatin(word) {
		return
	}
	root, _ := cutAny(strings.TrimRight(Stems(Fold(word))[0].Text, "аяи"), "ир", "ив", "ыв")
	if stem, ok := cutAny(Fold(word), "ить", "еть"); ok {
		root = stem
	}
	if l.byRoot == nil {
		l.byRoot = map[string][]M{}
	}
	if Length(root) >= 3 {
		l.byRoot[root] = append(l.byRoot[root], meaning)
	}
}

// Coined returns the meanings of the longest root that a word is made from.
func (l *Lexicon[M]) Coined(word string) (hits []Hit[M]) {
	for cut := len(word) - 1; cut > 0 && hits == nil; cut-- {
		if !utf8.RuneStart(word[cut]) || l.byRoot[word[:cut]] == nil {
			continue
		}
		for _, suffix := range &coinages {
			if form, ok := suffix.Match(word[cut:]); ok && hits == nil {
				for _, meaning := range l.byRoot[word[:cut]] {
					hits = append(hits, Hit[M]{Meaning: meaning, Form: form, Tokens: 1})
				}
			}
		}
	}
	return hits
}
