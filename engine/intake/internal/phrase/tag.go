package phrase

import (
	"slices"
	"strconv"
	"strings"

	"metro2019/engine/intake/internal/nicks"
	"metro2019/engine/intake/internal/words"
)

// tag turns the text, less its skipped parts, into terms.
func (m *message) tag(parts []Part) {
	done := 0
	for _, p := range parts {
		m.tagSpan(words.Span{Start: done, End: p.Start}, "")
		if p.Cause != "" {
			m.tagSpan(p.Span, p.Cause)
		} else {
			m.terms = append(m.terms, term{Span: words.Span{Start: p.Start, End: p.Start}, class: newline})
		}
		done = p.End
	}
	m.tagSpan(words.Span{Start: done, End: len(m.text)}, "")
}

func (m *message) tagSpan(span words.Span, cause Cause) {
	m.tokens = words.Append(m.tokens[:0], m.text, span)
	m.mendedTokens = m.appendMended(m.mendedTokens[:0], m.tokens)
	tokens := m.mendedTokens
	m.terms = slices.Grow(m.terms, len(tokens))
	for i := 0; i < len(tokens); {
		if words.Joins(tokens, i) {
			i++
			continue
		}
		t, n := m.term(tokens[i:])
		n += endingAfter(tokens, i+n)
		t.Span, t.cause = words.Span{Start: tokens[i].Start, End: tokens[i+n-1].End}, cause
		if slices.ContainsFunc(tokens[i:i+n], func(t words.Token) bool { return t.Struck }) {
			t.cause = Struck
		}
		if !tokens[i].IsSign() || t.hasMeaning() || t.players != nil {
			m.terms = append(m.terms, t)
		}
		i += n
	}
}

// endingAfter counts the tokens of an ending that is tacked on to a number or a name: 12-й, Joker'а.
func endingAfter(tokens []words.Token, i int) int {
	const endings = " й ый ой ий м ом ем го ого ю ую я ая а у е с s st nd rd th "
	n := 1
	if i < len(tokens) && words.Joins(tokens, i) {
		n = 2
	} else if tokens[i-1].Kind != words.Number {
		return 0
	}
	if last := i + n - 1; last < len(tokens) && tokens[last].Glued && strings.Contains(endings, " "+tokens[last].Text+" ") {
		return n
	}
	return 0
}

// term reads the term that the tokens start with, and returns how many it takes.
// A longer phrase beats a shorter one, and a known word beats a name that it only resembles.
func (m *message) term(tokens []words.Token) (term, int) {
	first := tokens[0]
	t := term{text: first.Text, capital: first.Capital, glued: first.Glued}
	var players []nicks.Match
	hits, named := m.find(tokens), 0
	if hits == nil || m.roster.Begins(first.Text) {
		players, named = m.roster.Find(tokens)
	}
	if hits == nil && first.Kind == words.Word && len(first.Text) <= maxWord {
		hits = m.mended(tokens, bestFit(players))
	} else if hits != nil && hits[0].Tokens == 1 && hits[0].Meaning.order != nil { // one order's "проследить" does not hide another's "следить"
		hits = append(hits, slices.DeleteFunc(m.unprefixed(first.Text), func(h hit) bool { return h.Meaning.order == nil })...)
	}
	length := 0
	if hits != nil {
		length = hits[0].Tokens
	}
	if hits == nil || named >= length && bestFit(players) <= nicks.Close {
		t.players = players
	}
	if t.players != nil && named > length {
		return t, named
	}
	t.mean(hits)
	switch {
	case length > 1:
	case first.Kind == words.Number && len(first.Text) < 6:
		t.number, _ = strconv.Atoi(first.Text)
		t.class |= numeral | ordinal
	case first.Kind == words.Mark:
		t.class |= markClass(first.Text)
	}
	return t, max(length, 1)
}

// mean gives the term its meanings. A word that may be a noun or a verb, as казнь, is taken for a noun,
// and a harmless word that is listed as it stands, as принял, is no tale of the past.
func (t *term) mean(hits []hit) {
	asNoun, isListed := unnamed, false
	for _, h := range hits {
		meant := h.Meaning
		t.class, t.number, t.base = t.class|meant.class, max(t.number, meant.number), t.base || h.Base
		if meant.order != nil {
			t.orders = append(t.orders, meant)
		}
		if meant.kind != "" {
			t.values = append(t.values, meant)
		}
		if t.form == words.Noun {
			t.form = h.Form
		}
		if h.Form == words.Noun {
			asNoun, isListed = max(asNoun, meant.how), isListed || h.Base && meant.class&filler != 0
		}
	}
	if asNoun == title || asNoun == verb && t.form == words.Command || isListed && t.form == words.Past {
		t.form = words.Noun
	}
}
