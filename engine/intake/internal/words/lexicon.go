package words

import (
	"slices"
	"strings"
	"unicode/utf8"
)

// Lexicon finds words and phrases in any of their forms, and gives their meanings.
type Lexicon[M any] struct {
	byStem  map[string][]entry[M]
	bySound map[string][]Stem // by how the stem sounds
	byRoot  map[string][]M
	plain   map[rune][][]rune // single words long enough to be known through a typo, by their first letters
	tokens  []Token           // room that each phrase uses again
}

type entry[M any] struct {
	first   Stem
	base    string // the first word, as it was entered
	rest    [][]Stem
	second  byte // the initial of the second word, or 0
	meaning M
}

// Hit is a phrase found.
type Hit[M any] struct {
	Meaning M
	Form    Form
	Tokens  int
	// Base is set if its first word stands as it was entered.
	Base bool
}

// Add enters a phrase. A word that ends in ! is taken only as written.
func (l *Lexicon[M]) Add(phrase string, meaning M) {
	tokens := l.split(phrase)
	all := make([][]Stem, 0, len(tokens))
	for i, t := range tokens {
		switch {
		case i > 0 && (t.Text == "!" || Joins(tokens, i)):
		case t.Kind != Word || strings.HasPrefix(phrase[t.End:], "!"):
			all = append(all, []Stem{Fixed(t.Text)})
		case len(tokens) > 1:
			all = append(all, append(Stems(t.Text), Fixed(t.Text)))
		default:
			all = append(all, Stems(t.Text))
		}
	}
	l.add(tokens, all, meaning)
}

// AddWritten enters a word as it stood in a sentence, in whatever form.
func (l *Lexicon[M]) AddWritten(word string, meaning M) {
	if tokens := Split(word); len(tokens) == 1 {
		for _, lemma := range lemmas(tokens[0].Text) {
			l.Add(lemma, meaning)
		}
	} else {
		l.Add(word, meaning)
	}
}

// AddFixed enters a phrase whose words are all taken only as written.
func (l *Lexicon[M]) AddFixed(phrase string, meaning M) {
	tokens := l.split(phrase)
	all := make([][]Stem, 0, len(tokens))
	for i, t := range tokens {
		if !Joins(tokens, i) {
			all = append(all, []Stem{Fixed(t.Text)})
		}
	}
	l.add(tokens, all, meaning)
}

func (l *Lexicon[M]) split(phrase string) []Token {
	l.tokens = Append(l.tokens[:0], phrase, Span{0, len(phrase)})
	return l.tokens
}

// AddTypos lets Mend find a word of five letters or more.
func (l *Lexicon[M]) AddTypos(word string) {
	if letters := []rune(Fold(word)); len(letters) >= 5 && !strings.ContainsAny(word, " !") {
		if l.plain == nil {
			l.plain = map[rune][][]rune{}
		}
		l.plain[letters[0]] = append(l.plain[letters[0]], letters)
	}
}

func (l *Lexicon[M]) add(tokens []Token, all [][]Stem, meaning M) {
	if len(all) == 0 {
		return
	}
	if l.byStem == nil {
		l.byStem, l.bySound = map[string][]entry[M]{}, map[string][]Stem{}
	}
	var second byte
	if len(all) > 1 {
		second = initial(all[1][0].Text)
	}
	for _, first := range all[0] {
		entries := l.byStem[first.Text]
		if len(entries) == 0 || entries[len(entries)-1].first != first {
			sound := byEar(first.Text)
			l.bySound[sound] = append(l.bySound[sound], first)
		}
		l.byStem[first.Text] = append(entries, entry[M]{first, tokens[0].Text, all[1:], second, meaning})
	}
}

// Joins reports whether token i is a hyphen, underscore or apostrophe inside a word.
func Joins(tokens []Token, i int) bool {
	t := tokens[i]
	return t.Kind == Mark && t.Glued && i > 0 && i+1 < len(tokens) && tokens[i+1].Glued &&
		tokens[i-1].Kind != Mark && tokens[i+1].Kind != Mark && strings.Trim(t.Text, "-_'’‑") == ""
}

// No ending, with the reflexive particle, takes more bytes.
const maxEnding = 16

// Find appends the longest phrases that the tokens start with.
func (l *Lexicon[M]) Find(hits []Hit[M], tokens []Token) []Hit[M] {
	word := tokens[0].Text
	if l.byStem == nil {
		return hits
	}
	second := secondInitial(tokens)
	for cut := len(word); cut > 0 && cut >= len(word)-maxEnding; cut-- {
		if cut < len(word) && !utf8.RuneStart(word[cut]) {
			continue
		}
		entries := l.byStem[word[:cut]]
		for i := range entries {
			if entries[i].second != 0 && entries[i].second != second {
				continue
			}
			hit, ok := entries[i].match(tokens)
			switch {
			case !ok, len(hits) > 0 && hit.Tokens < hits[0].Tokens:
			case len(hits) > 0 && hit.Tokens > hits[0].Tokens:
				hits = append(hits[:0], hit)
			default:
				hits = append(hits, hit)
			}
		}
	}
	return hits
}

// initial stands for a word's first letter. It is a quick first test of a phrase: hundreds begin with "в" or "не".
func initial(word string) byte {
	r, _ := utf8.DecodeRuneInString(word)
	return byte(r) | 0x80
}

func secondInitial(tokens []Token) byte {
	switch {
	case len(tokens) < 2:
		return 0
	case Joins(tokens, 1):
		return initial(tokens[2].Text)
	}
	return initial(tokens[1].Text)
}

func (e *entry[M]) match(tokens []Token) (Hit[M], bool) {
	form, ok := e.first.Match(tokens[0].Text)
	at := 1
	for _, stems := range e.rest {
		if ok && at < len(tokens) && Joins(tokens, at) {
			at++
		}
		if !ok || at == len(tokens) {
			return Hit[M]{}, false
		}
		ok = false
		for _, stem := range stems {
			if f, is := stem.Match(tokens[at].Text); is && !ok {
				if ok = true; form == Noun && len(e.rest) == 1 && Length(tokens[0].Text) < 3 {
					form = f // не судим
				}
			}
		}
		at++
	}
	return Hit[M]{e.meaning, form, at, tokens[0].Text == e.base}, ok
}

// Mend returns the known word that word is a typo of, or that it is cut from after a consonant, or "".
func (l *Lexicon[M]) Mend(word string) string {
	letters := []rune(word)
	if len(letters) < 4 {
		return ""
	}
	isCut := len(letters) >= 5 && !IsLatin(word) && strings.TrimRight(word, "аеиоуыэюяьй") == word
	for _, known := range l.plain[letters[0]] {
		if OneSlip(known, letters) || isCut && len(known) > len(letters) && slices.Equal(known[:len(letters)], letters) {
			return string(known)
		}
	}
	return ""
}
