package phrase

import (
	"slices"
	"strings"

	"metro2019/engine/intake/internal/nicks"
	"metro2019/engine/intake/internal/words"
)

// No word that is worth mending is longer, in bytes.
const maxWord = 60

// mended looks up an unknown word as it may have been meant, unless it fits a name better:
// the further a way strays from what is written, the fainter a name that beats it.
func (g *Game) mended(tokens []words.Token, asName nicks.Fit) []hit {
	if asName <= nicks.Close {
		return nil
	}
	for _, spell := range [...]func(string) string{words.LookAlike, words.Transliterated, words.FromLatinLayout, undrawled} {
		if hits := g.findSpelt(tokens, spell); hits != nil {
			return hits
		}
	}
	word := tokens[0].Text
	if hits := g.unprefixed(word); hits != nil {
		return hits
	}
	if hits := g.undiminished(word); hits != nil || asName <= nicks.Typo {
		return hits
	}
	if hits := g.findSpelt(tokens, g.Heard); hits != nil {
		return hits
	}
	if hits := g.Coined(word); hits != nil {
		return hits
	}
	return g.mistyped(word)
}

// unprefixed looks a verb up without its prefix.
func (g *Game) unprefixed(word string) []hit {
	for _, prefix := range [...]string{"по", "за", "про", "под", "вы"} {
		if rest, ok := strings.CutPrefix(word, prefix); ok && words.Length(rest) >= 4 {
			hits := g.findWord(rest)
			if hits == nil {
				hits = g.Coined(rest)
			}
			hits = slices.DeleteFunc(hits, func(h hit) bool { return h.Form == words.Noun || h.Meaning.class&filler != 0 })
			if len(hits) > 0 {
				return hits
			}
		}
	}
	return nil
}

// undiminished looks a noun up without its diminutive suffix.
func (g *Game) undiminished(word string) []hit {
	for _, plain := range words.Undiminished(word) {
		stem := strings.TrimRight(strings.TrimSuffix(plain, "ом"), "аеиу")
		for _, noun := range [...]string{plain, stem, stem + "ь"} {
			if hits := g.findWord(noun); hits != nil && hits[0].Form == words.Noun && words.Length(noun) >= 4 {
				return hits
			}
		}
	}
	return nil
}

// undrawled returns a word without its repeated letters ("спасибооо"), or "" if it has none.
func undrawled(word string) string {
	if plain := string(slices.Compact([]rune(word))); plain != word && words.Length(plain) > 1 {
		return plain
	}
	return ""
}

// findSpelt looks up a phrase whose every word is respelt in the same way.
func (g *Game) findSpelt(tokens []words.Token, spell func(string) string) []hit {
	if spell(tokens[0].Text) == "" {
		return nil
	}
	window := slices.Clone(tokens[:min(len(tokens), 3)])
	for i, t := range window {
		if t.Kind != words.Word || len(t.Text) > maxWord {
			continue
		}
		if spelt := spell(t.Text); spelt != "" {
			window[i].Text = spelt
		}
	}
	return g.find(window)
}

// mistyped looks up an order's word or a value with a slip in it, or cut short. It may be
// another word altogether, so it names an order only weakly, and is never a harmless word.
func (g *Game) mistyped(word string) []hit {
	hits := g.findWord(g.Mend(word))
	for i, h := range hits {
		faint := *h.Meaning
		faint.how, faint.class = min(faint.how, weak), 0
		hits[i].Meaning = &faint
	}
	return hits
}

func (g *Game) knows(t words.Token) bool {
	players, _ := g.roster.Find([]words.Token{t})
	return g.findWord(t.Text) != nil || bestFit(players) <= nicks.Loose
}

// appendMended joins the tokens of a word typed in the Latin layout.
func (m *message) appendMended(mended, tokens []words.Token) []words.Token {
	for len(tokens) > 0 {
		n := 1
		for n < len(tokens) && tokens[n].Glued && tokens[n].Text != "\n" {
			n++
		}
		word, used := m.inLatinLayout(tokens[:n])
		if used > 0 {
			mended = append(mended, word)
		}
		mended, tokens = append(mended, tokens[used:n]...), tokens[n:]
	}
	return mended
}

// inLatinLayout reads a run of tokens as one Russian word, in which б, ж, х, э and ю came
// out as signs. The last sign may be a real one.
func (m *message) inLatinLayout(run []words.Token) (words.Token, int) {
	isWord := func(t words.Token) bool { return t.Kind == words.Word && len(t.Text) > 2 && m.knows(t) }
	for n := len(run); n >= max(2, len(run)-1) && n < 8; n-- {
		t := run[0]
		t.End, t.Kind = run[n-1].End, words.Word
		raw := m.text[t.Start:t.End]
		if len(raw) < 5 || !words.IsLatin(raw) || strings.ContainsAny(raw, "0123456789") || slices.ContainsFunc(run[:n], isWord) {
			break
		}
		if t.Text = words.OtherLayout(words.Fold(raw)); !strings.ContainsAny(t.Text, "!?()-") && m.knows(t) {
			return t, n
		}
	}
	return words.Token{}, 0
}
