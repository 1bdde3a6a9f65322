package phrase

import (
	"cmp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"metro2019/engine/intake/internal/words"
	"metro2019/engine/rules"
)

// takeTexts makes one term of the text of each anonymous message or letter, so that it is
// kept word for word and never searched for orders. What stands in other quotes is asked about.
func (m *message) takeTexts(parts []Part) {
	if !slices.ContainsFunc(m.terms, func(t term) bool { return t.is(quote) || m.textOrder(&t) != nil }) {
		return
	}
	kept := make([]term, 0, len(m.terms))
	for i := 0; i < len(m.terms); {
		for len(parts) > 0 && (parts[0].Cause != "" || parts[0].Start < m.terms[i].End) {
			parts = parts[1:]
		}
		limit := len(m.text)
		if len(parts) > 0 {
			limit = parts[0].Start
		}
		first, text := m.textAt(i, limit)
		if text.values == nil || text.values[0].id == "" {
			kept, i = append(kept, m.terms[i]), i+1
			continue
		}
		kept = append(kept, m.terms[i:first]...)
		for i = first; i < len(m.terms) && m.terms[i].Start < text.End; i++ {
			text.cause = cmp.Or(m.terms[i].cause, text.cause)
		}
		kept = append(kept, text)
	}
	m.terms = kept
}

// textAt returns the text that term i opens or announces, if any, and its first term.
func (m *message) textAt(i, limit int) (int, term) {
	if o := m.textOrder(&m.terms[i]); o != nil {
		return m.textAfter(i, o, limit)
	}
	if !m.terms[i].is(quote) || m.terms[i].cause == Quoted || m.at(i+2).is(quote) {
		return 0, term{}
	}
	text, closed := m.quotedText(i, min(limit, m.terms[i].End+maxQuote))
	if !closed {
		return 0, term{}
	}
	end := i
	for end < len(m.terms) && m.terms[end].Start < text.End {
		end++
	}
	if next := m.skip(end, filler|preposition|colon); m.textOrder(m.at(next)) != nil && !m.at(next+1).is(colon|quote) {
		return i, text // «…» — это в анонимку
	}
	for j := i; j < end; j++ {
		m.terms[j].cause = Quoted
	}
	return 0, term{}
}

// A quote that no order announces is taken to close within this many bytes.
const maxQuote = 2000

// textOrder returns the order that takes a text, if the term names one.
func (m *message) textOrder(t *term) *rules.Order {
	for _, n := range t.orders {
		if takes(n.order, rules.ValueText) && (n.how == title || n.how >= weak && m.clanOwns(n.order)) {
			return n.order
		}
	}
	return nil
}

// textAfter finds the text that follows key i: in quotes, or after a colon or a line's end.
// With none of those it is unclear where the text begins and ends.
func (m *message) textAfter(i int, o *rules.Order, limit int) (int, term) {
	needsPlayer := seatsOf(o.Values) > 0 && m.at(i-1).players == nil
	stray := 0 // the first term that is no part of the order
	for j := i + 1; j < min(len(m.terms), i+reach) && m.terms[j].Start < limit; j++ {
		t := &m.terms[j]
		switch {
		case t.is(quote) && j == i+1 && m.at(i-1).is(quote): // the title itself stands in quotes
		case t.is(quote):
			text, _ := m.quotedText(j, limit)
			return j, text
		case t.is(query | later | past | not | cancel):
			return 0, term{}
		case t.is(stop|newline) && stray > 0:
			return stray, m.unclearText(stray, limit)
		case t.is(colon|newline) && !m.announcesText(j+1, o) && (!needsPlayer || stray > 0):
			return j + 1, m.restText(t.End, limit)
		case t.is(stop) && !m.announcesText(j+1, o):
			return 0, term{}
		case needsPlayer && t.players != nil:
			needsPlayer = false
		case stray == 0 && !t.is(filler|preposition|marks|subject|me|slot) && t.how(o) == unnamed:
			stray = j
		}
	}
	if stray == 0 {
		return 0, term{}
	}
	return stray, m.unclearText(stray, limit)
}

// announcesText reports whether a quote comes next, or a label such as "Текст:".
func (m *message) announcesText(i int, o *rules.Order) bool {
	i = m.skip(i, newline|colon)
	return m.at(i).is(quote) || m.at(i).how(o) == companion && m.at(i+1).is(colon)
}

func (m *message) textTerm(start, end int) term {
	text := words.Trim(words.Plain(m.text[start:end]))
	return term{Span: words.Span{Start: start, End: end}, values: []*meaning{{kind: rules.ValueText, id: text}}}
}

// unclearText takes the rest of the line from term i.
func (m *message) unclearText(i, limit int) term {
	line, _, _ := strings.Cut(m.text[m.terms[i].Start:limit], "\n")
	text := m.textTerm(m.terms[i].Start, m.terms[i].Start+len(line))
	text.cause = Unclear
	return text
}

// restText takes the rest of the message. A later line of it that is an order may not be meant as text.
func (m *message) restText(start, limit int) term {
	text := m.textTerm(start, limit)
	_, lines, _ := strings.Cut(m.text[start:limit], "\n")
	for line := range strings.Lines(lines) {
		if m.NamesOrder(line) && slices.ContainsFunc(m.read(strings.TrimSpace(line), m.sender, nil).findings, (*finding).isFirm) {
			text.cause = Unclear
		}
	}
	return text
}

// quotedText takes the text in the quotes that open at term i, and reports whether they close.
func (m *message) quotedText(i, limit int) (term, bool) {
	open := m.terms[i]
	end, size := closingQuote(m.text[:limit], open.End)
	if end < 0 {
		text := m.textTerm(open.Start, limit)
		text.cause = Unclear
		return text, false
	}
	text := m.textTerm(open.End, end)
	text.Span = words.Span{Start: open.Start, End: end + size}
	return text, true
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
