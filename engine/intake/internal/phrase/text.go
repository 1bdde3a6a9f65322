package phrase

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"metro2019/engine/intake/internal/words"
	"metro2019/engine/rules"
)

// takeTexts makes one term of the text of each anonymous message or letter, so
// that it is kept word for word and never searched for orders.
func (m *message) takeTexts(parts []Part) {
	var kept []term
	done := 0
	for i := 0; i < len(m.terms); i++ {
		o := m.textOrder(i)
		if o == nil {
			continue
		}
		for len(parts) > 0 && (parts[0].Cause != "" || parts[0].Start < m.terms[i].End) {
			parts = parts[1:]
		}
		limit := len(m.text)
		if len(parts) > 0 {
			limit = parts[0].Start
		}
		first, text, ok := m.textAfter(i, o, limit)
		if quoted, start, is := m.textBefore(i, done); is && (!ok || text.cause != "") {
			kept = append(append(kept, m.terms[done:start]...), quoted)
			done = m.skip(i-1, -1, filler|prep|colon|comma) + 1
			continue
		}
		if !ok {
			continue
		}
		for j := i + 1; j < first; j++ {
			if m.terms[j].is(divides) || m.terms[j].isUnknown() {
				m.terms[j].mute()
			}
		}
		kept = append(kept, m.terms[done:first]...)
		for done = first; done < len(m.terms) && m.terms[done].Start < text.End; done++ {
			if m.terms[done].cause != "" {
				text.cause = m.terms[done].cause
			}
		}
		kept = append(kept, text, term{Span: words.Span{Start: text.End, End: text.End}, class: stop})
		i = done - 1
	}
	if kept != nil {
		m.terms = append(kept, m.terms[done:]...)
	}
}

// textOrder returns the order that takes a text, if term i gives one rather than speaks of one.
func (m *message) textOrder(i int) *rules.Order {
	t := &m.terms[i]
	speaksOf := func(t *term) bool { return t.is(not|past|later|opinion|cancel|reported) || t.form == words.Past }
	for _, n := range t.names {
		if n.how < word || !takes(n.order, rules.ValueText) || n.how < title && !m.clanOwns(n.order) {
			continue
		}
		if !m.inClause(i, -1, speaksOf) && !speaksOf(m.at(m.skip(i+1, 1, filler))) {
			return n.order
		}
	}
	return nil
}

// textAfter finds the text that follows key i: its first term, and the term to stand for it.
func (m *message) textAfter(i int, o *rules.Order, limit int) (int, term, bool) {
	needs := seatsOf(o.Values) > 0 && !m.inClause(i, -1, (*term).isPlayer)
	unknown := 0
	for j := i + 1; j < min(len(m.terms), i+reach) && m.terms[j].Start < limit; j++ {
		t := &m.terms[j]
		switch {
		case t.is(quote) && m.at(i-1).is(quote) && j == i+1: // the title itself stands in quotes
		case t.is(quote):
			return m.quotedText(j, limit)
		case t.is(query):
			return 0, term{}, false
		case t.is(colon | newline | stop):
			next := m.skip(j+1, 1, newline|colon)
			if m.at(next).is(quote) || m.at(next).is(label) && m.at(next+1).is(colon) || needs && unknown == 0 {
				continue
			}
			first, text, ok := m.restText(j+1, t.End, limit)
			if t.is(stop) || unknown > 2 || unknown > 0 && t.is(newline) {
				text.cause = Unclear
			}
			return first, text, ok
		case needs && len(t.players) > 0:
			needs = false
		case t.is(filler|prep|comma|bracket|subject|me|slot) || t.how(o) != unnamed:
		case t.isUnknown() && unknown < 3 && m.inClause(j, 1, has(colon|quote)), t.isUnknown() && needs && unknown == 0:
			unknown++
		default:
			if m.inClause(j, 1, has(later)) || m.endsInQuery(j) {
				return 0, term{}, false
			}
			first, text, ok := m.restText(j, t.Start, limit)
			text.cause = Unclear
			return first, text, ok
		}
	}
	return 0, term{}, false
}

func (m *message) endsInQuery(i int) bool {
	for n := 0; n < reach && !m.at(i).is(ending); n++ {
		i++
	}
	return m.at(i).is(query)
}

func textTerm(span words.Span, text string) term {
	return term{Span: span, values: []*meaning{{kind: rules.ValueText, id: words.Trim(words.Plain(text))}}}
}

// restText takes the rest of the message. In a clan's post that may swallow the next member's line.
func (m *message) restText(first, start, limit int) (int, term, bool) {
	text := textTerm(words.Span{Start: start, End: limit}, m.text[start:limit])
	for j := first + 1; j < len(m.terms) && m.terms[j].Start < limit; j++ {
		if m.terms[j-1].is(newline) && m.at(j+1).is(colon) && m.actorsOf(&m.terms[j]) != 0 {
			text.cause = Unclear
		}
	}
	return first, text, text.values[0].id != ""
}

// quotedText takes the text in the quotes that open at term j. If more words
// follow at once, the quotes may be only a part of the text.
func (m *message) quotedText(j, limit int) (int, term, bool) {
	open := m.terms[j]
	end, size := closingQuote(m.text[:limit], open.End)
	if end < 0 {
		first, text, ok := m.restText(j, open.Start, limit)
		text.cause = Unclear
		return first, text, ok
	}
	text := textTerm(words.Span{Start: open.Start, End: end + size}, m.text[open.End:end])
	after, _ := slices.BinarySearchFunc(m.terms, text.End, func(t term, at int) int { return t.Start - at })
	if m.inClause(after, 1, func(t *term) bool { return t.isUnknown() || t.is(opinion) }) && !m.inClause(after, 1, (*term).isFirmKey) {
		text.cause = Unclear
	}
	return j, text, text.values[0].id != ""
}

// closingQuote finds the quote that closes one just opened. A straight quote
// opens another pair if it stands at the start of a word.
func closingQuote(text string, from int) (at, size int) {
	depth, before := 1, ' '
	for i, r := range text[from:] {
		after, _ := utf8.DecodeRuneInString(text[from+i+utf8.RuneLen(r):])
		switch {
		case r == '«', r == '„', strings.ContainsRune(`"“`, r) && unicode.IsSpace(before) && unicode.IsLetter(after):
			depth++
		case strings.ContainsRune(`»"“”`, r):
			if depth--; depth == 0 {
				return from + i, utf8.RuneLen(r)
			}
		}
		before = r
	}
	return -1, 0
}

// textBefore finds a quoted text that stands just before key i, and its first term.
func (m *message) textBefore(i, floor int) (term, int, bool) {
	end := m.skip(i-1, -1, filler|prep|colon|comma)
	if !m.at(end).is(quote) || m.at(i+1).is(quote) {
		return term{}, 0, false
	}
	for j := end - 1; j >= max(floor, end-10*reach); j-- {
		if open, shut := &m.terms[j], &m.terms[end]; open.is(quote) && (m.at(j-1).is(ending|comma|colon) || !open.glued) {
			if at, _ := closingQuote(m.text[:shut.End], open.End); at == shut.Start {
				return textTerm(words.Span{Start: open.Start, End: shut.End}, m.text[open.End:shut.Start]), j, true
			}
		}
	}
	return term{}, 0, false
}
