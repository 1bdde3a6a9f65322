package phrase

import (
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"metro2019/engine/intake/internal/nicks"
	"metro2019/engine/intake/internal/words"
	"metro2019/engine/play"
	"metro2019/engine/rules"
)

// tag turns the text, less its skipped parts, into terms.
func (m *message) tag(parts []Part) {
	at := 0
	for _, p := range parts {
		m.tagSpan(words.Span{Start: at, End: p.Start}, "")
		if p.Cause != "" {
			m.tagSpan(p.Span, p.Cause)
		} else {
			m.terms = append(m.terms, term{Span: words.Span{Start: p.Start, End: p.Start}, class: newline})
		}
		at = p.End
	}
	m.tagSpan(words.Span{Start: at, End: len(m.text)}, "")
	open := 0
	for i := range m.terms {
		switch t := &m.terms[i]; {
		case t.text == "(":
			open++
		case t.text == ")" && open > 0:
			open--
		case t.text == ")":
			t.class = stop // a smile ends a sentence
		case t.text == "/" && t.class == or && m.partsOrders(i):
			t.class = comma
		case t.text == "/" && t.class == or && m.at(i-1).is(newline):
			t.mute() // a chat bot's command
		}
	}
}

// partsOrders reports whether the slash at i stands between two orders, and not between two values.
func (m *message) partsOrders(i int) bool {
	before, after := m.at(i-1), m.at(m.skip(i+1, 1, filler))
	ends := len(before.players) > 0 || before.digits || before.is(noTrial|self) || before.values != nil && (!before.isKey() || after.values == nil)
	return ends && after.isKey() && !after.isPlayer() && !after.namesKind(rules.KindPass)
}

func (m *message) tagSpan(span words.Span, cause Cause) {
	tokens := m.partWords(m.joinKeys(words.Append(nil, m.text, span)))
	m.terms = slices.Grow(m.terms, len(tokens))
	for i := 0; i < len(tokens); {
		if words.Joins(tokens, i) {
			i++
			continue
		}
		t, n := m.term(tokens[i:])
		t.Span, t.cause = words.Span{Start: tokens[i].Start, End: tokens[i+n-1].End}, cause
		if slices.ContainsFunc(tokens[i:i+n], func(t words.Token) bool { return t.Struck }) {
			t.cause = Struck
		}
		possessive := i > 0 && t.text == "s" && words.Joins(tokens, i-1)
		if !possessive && (tokens[i].Kind != words.Mark || !t.isUnknown()) {
			m.terms = append(m.terms, t)
		}
		i += n
	}
}

// joinKeys mends words typed in the Latin layout, in which б, ж, х, э and ю come out as signs.
func (m *message) joinKeys(tokens []words.Token) []words.Token {
	joined := tokens[:0]
	for i := 0; i < len(tokens); {
		n := 1
		for i+n < len(tokens) && tokens[i+n].Glued && tokens[i+n].Text != "\n" {
			n++
		}
		if t, used := m.inLayout(tokens[i : i+n]); used > 0 {
			joined, i, n = append(joined, t), i+used, n-used
		}
		joined, i = append(joined, tokens[i:i+n]...), i+n
	}
	return joined
}

func (m *message) inLayout(field []words.Token) (words.Token, int) {
	for n := len(field); n >= max(2, len(field)-1) && n < 8; n-- {
		t := field[0]
		t.End, t.Kind = field[n-1].End, words.Word
		raw := m.text[t.Start:t.End]
		if !words.IsLatin(raw) || len(raw) < 5 || !strings.ContainsAny(raw, "[];',.`{}:\"<>~") || strings.ContainsAny(raw, "0123456789") {
			break
		}
		if slices.ContainsFunc(field[:n], func(t words.Token) bool { return t.Kind == words.Word && len(t.Text) > 2 && m.knows(t) }) {
			break
		}
		if t.Text = words.OtherLayout(words.Fold(raw)); m.knows(t) {
			return t, n
		}
	}
	return words.Token{}, 0
}

// partWords mends a missed space before a capital letter: "лечуКота".
func (m *message) partWords(tokens []words.Token) []words.Token {
	parted := make([]words.Token, 0, len(tokens))
	for _, t := range tokens {
		raw := m.text[t.Start:t.End]
		_, size := utf8.DecodeRuneInString(raw)
		at := strings.IndexFunc(raw[size:], unicode.IsUpper) + size
		if t.Kind == words.Word && at >= size && len(raw) < 60 && strings.ContainsFunc(raw[at:], unicode.IsLower) && !m.knows(t) {
			left, right := t, t
			left.End, left.Text = t.Start+at, words.Fold(raw[:at])
			right.Start, right.Text, right.Capital, right.Glued = left.End, words.Fold(raw[at:]), true, false
			if left.Text != "" && m.findWord(left.Text) != nil && m.knows(right) {
				parted, t = append(parted, left), right
			}
		}
		parted = append(parted, t)
	}
	return parted
}

func (m *message) knows(t words.Token) bool {
	players, _ := m.roster.Find([]words.Token{t})
	return m.findWord(t.Text) != nil || bestFit(players) <= nicks.Loose
}

func bestFit(players []nicks.Match) nicks.Fit {
	best := nicks.Faint + 1
	for _, p := range players {
		best = min(best, p.Fit)
	}
	return best
}

// term reads the term that the tokens start with, and returns how many it takes.
func (m *message) term(tokens []words.Token) (term, int) {
	first := tokens[0]
	t := term{text: first.Text, capital: first.Capital, glued: first.Glued}
	hits := m.contracted(tokens)
	if hits == nil {
		hits = m.Find(nil, tokens)
	}
	players, named := m.roster.Find(tokens)
	fit := bestFit(players)
	if hits == nil && first.Kind == words.Word && fit > nicks.Close {
		if hits = m.respelt(tokens); hits == nil && fit > nicks.Typo {
			if hits = mended(m.clipped(first.Text)); hits == nil {
				hits = mended(m.findWord(m.Mend(first.Text)))
			}
		}
	}
	length := 0
	if hits != nil {
		length = hits[0].Tokens
	}
	if named > length && (fit <= nicks.Close || length == 0) {
		hits, length = nil, named
	}
	t.mean(hits)
	if named == length && (hits == nil || fit <= nicks.Close) {
		t.players, t.soft = players, hits != nil || fit >= nicks.Typo
	}
	switch {
	case first.Kind == words.Number && length <= 1 && len(first.Text) < 6 && t.players == nil:
		t.number, _ = strconv.Atoi(first.Text)
		t.digits = true
		return t, 1 + ordinalSuffix(tokens)
	case first.Kind == words.Mark && length == 0:
		t.class = markClass(first.Text)
	case t.isUnknown() && t.number == 0, t.class == performer && length == 1:
		t.form = words.Guess(first.Text)
	}
	return t, max(length, 1)
}

// mended weakens the meanings of a mistyped word: it may be another word altogether.
func mended(hits []hit) []hit {
	for i, h := range hits {
		faint := *h.Meaning
		faint.how, faint.class = min(faint.how, weak), 0
		hits[i].Meaning = &faint
	}
	return hits
}

// ordinalSuffix counts the tokens of the "-й" in "12-й".
func ordinalSuffix(tokens []words.Token) int {
	n := 1
	if len(tokens) > 2 && words.Joins(tokens, 1) {
		n = 2
	}
	const suffixes = " й ый ой ий м ом ем го ого ю ую я ая st nd rd th "
	if n < len(tokens) && tokens[n].Glued && strings.Contains(suffixes, " "+tokens[n].Text+" ") {
		return n
	}
	return 0
}

func (t *term) mean(hits []hit) {
	noun, nominal := false, false
	for _, h := range hits {
		meant := h.Meaning
		t.class |= meant.class
		t.number = max(t.number, meant.number)
		switch {
		case meant.order != nil:
			t.names = append(t.names, meant)
		case meant.kind != "":
			t.values = append(t.values, meant)
		}
		noun = noun || h.Form == words.Noun && (meant.how == title || meant.kind != rules.ValueChoice && meant.kind != "")
		nominal = nominal || h.Form == words.Noun && meant.how >= word
		if t.form == words.Noun {
			t.form = h.Form
		}
	}
	if noun || nominal && t.form == words.Command { // казнь
		t.form = words.Noun
	}
}

// takeNumbers tells the numbers of seats and slots from list marks, times and counts.
func (m *message) takeNumbers() {
	item := 0
	for i := range m.terms {
		t, before, after := &m.terms[i], m.at(i-1), m.at(i+1)
		if t.number == 0 && !t.digits {
			continue
		}
		listed := t.digits && after.glued && (after.text == ")" || after.text == ".") && !m.at(i+2).is(newline)
		switch {
		case listed && (before.is(newline) || t.number == item+1 && (item > 0 || before.is(colon) && !m.at(i-2).isKey() && m.at(i+2).isKey())):
			item = t.number
			t.mute()
			t.class, after.class = stop, stop
		case t.digits && after.text == ":" && m.at(i+2).digits && m.at(i+2).glued && m.at(i+2).End-m.at(i+2).Start == 2 && !before.is(slot):
			t.mute()
			after.mute()
			m.at(i + 2).mute()
		case before.is(slot) && before.slot == 0 && t.number <= 4 && (t.digits || !after.isKey()):
			before.slot, before.End = t.number, t.End
			t.mute()
		case before.is(seatMark) && m.at(i-2).is(slot):
			m.at(i - 2).slot = t.number
			before.mute()
			t.mute()
		case after.is(slot) && !before.is(seatMark) && t.number <= 4 && (!t.digits || before.is(divides|filler)):
			if t.text != "две" && t.text != "три" { // they count abilities
				after.slot = t.number
			}
			t.mute()
		case before.is(counted) && !m.at(i-2).is(to) || after.is(counted) && !before.is(seatMark) && (!before.isKey() || after.text == "хода"):
			other := t.number != m.state.Turn+1
			t.mute()
			for _, unit := range []*term{before, after} {
				if name := unit.text; unit.is(counted) {
					if unit.mute(); other && (name == "ход" || name == "ходу" || name == "turn") {
						unit.class |= later | counted
					}
				}
			}
		default:
			m.seatNumber(i)
		}
	}
}

// seatNumber lets number i stand for a seat, and joins it to a nick that follows: "22. Шаман".
func (m *message) seatNumber(i int) {
	t, before := &m.terms[i], m.at(i-1)
	for _, mark := range []*term{before, m.at(i + 1)} {
		if mark.is(seatMark) && (mark == before || mark.text != "№" && !m.at(i+2).digits) {
			mark.mute()
			t.digits = true
		}
	}
	t.digits = t.digits || before.is(to) && m.at(i+1).is(divides) && words.IsAdjective(t.text) && t.number > 3 // "в пятого", but "во второго" may be the second one named
	if t.digits && t.number >= 1 && t.number <= len(m.state.Players) {
		t.name(play.Seat(t.number).Set(), nicks.Any)
		t.soft = true
	}
	if t.digits && m.at(i+1).text == "." && m.at(i+2).isPlayer() && m.at(i+3).is(divides) {
		m.at(i + 1).mute()
	}
}
