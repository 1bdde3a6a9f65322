package phrase

import (
	"slices"
	"strings"

	"metro2019/engine/intake/internal/nicks"
	"metro2019/engine/intake/internal/words"
	"metro2019/engine/play"
	"metro2019/engine/rules"
)

// dropBlanks empties each unfilled line of a blank: an order's title and a colon, with no value after it or under it.
func (m *message) dropBlanks() {
	isField := func(i int) bool {
		return m.at(i-1).is(newline) && (m.at(i).titled() != nil || m.at(i).is(slot)) && m.at(i+1).text == ":"
	}
	for i := range m.terms {
		if !isField(i) {
			continue
		}
		end := m.skip(i+2, colon|not|use)
		if !m.at(end).is(newline) {
			continue
		}
		o, next := m.terms[i].titled(), m.skip(end, newline)
		isBlank := next >= len(m.terms) || m.at(next).is(greeting) || isField(next) || o != nil && len(o.Values) == 0
		if m.classes(i, end)&not != 0 { // "нет" to the vote or to his only ability does say something
			isBlank = o != nil && o.Kind != rules.KindVote && !slices.Equal(m.abilities(m.sender), []string{o.ID})
		}
		for j := i; isBlank && j < end; j++ {
			m.terms[j] = term{Span: m.terms[j].Span, class: filler}
		}
	}
}

// before returns the index of the nearest term before i that is no filler.
func (m *message) before(i int) int {
	j := i - 1
	for j > i-reach && m.at(j).is(filler) && !m.at(j).is(marks) {
		j--
	}
	return j
}

// skip returns the first term from i on that is not of the classes, within reach.
func (m *message) skip(i int, c class) int {
	end := min(len(m.terms), i+reach)
	for i < end && m.terms[i].is(c) {
		i++
	}
	return i
}

const anyWord = ^quote

// compounds are runs of terms that make one. A row's function may refuse the run.
var compounds = [...]struct {
	parts []class
	join  func(m *message, parts []term) (term, bool)
}{
	{[]class{quote, anyWord, quote}, func(_ *message, p []term) (term, bool) { return p[1], true }},                                         // «Хирургия»
	{[]class{colon, anyWord}, func(_ *message, p []term) (term, bool) { return term{class: stop}, isSmile(p) }},                             // :)
	{[]class{colon, anyWord, colon}, func(_ *message, p []term) (term, bool) { return term{class: stop}, isSmileCode(p) }},                  // :smile:
	{[]class{comma, newline}, func(_ *message, p []term) (term, bool) { return p[0], p[0].text == "," }},                                    // the sentence goes on
	{[]class{newline, or}, func(_ *message, p []term) (term, bool) { return p[0], p[1].text == "/" }},                                       // /vote
	{[]class{or, or}, func(_ *message, p []term) (term, bool) { return term{class: stop}, p[1].glued }},                                     // //
	{[]class{seatMark, anyWord}, func(_ *message, p []term) (term, bool) { return p[1], p[0].text == "#" && p[1].orders != nil }},           // #голос
	{[]class{seatMark, seatMark, anyWord}, func(_ *message, p []term) (term, bool) { return p[2], p[1].text == "#" && p[2].orders != nil }}, // ##vote
	{[]class{numeral, colon, numeral}, func(_ *message, p []term) (term, bool) { return term{class: clock}, isTime(p) }},                    // 20:15
	{[]class{slot, seatMark, numeral}, func(_ *message, p []term) (term, bool) { return numberedSlot(p[0], p[2]) }},                         // АС №2
	{[]class{slot, numeral}, func(_ *message, p []term) (term, bool) { return numberedSlot(p[0], p[1]) }},                                   // АС2
	{[]class{ordinal, slot}, func(_ *message, p []term) (term, bool) { return numberedSlot(p[1], p[0]) }},                                   // вторая АС
	{[]class{unit, numeral}, func(m *message, p []term) (term, bool) { return m.numberedTurn(p[0], p[1]), true }},                           // ход 2
	{[]class{ordinal, unit}, func(m *message, p []term) (term, bool) { return m.numberedTurn(p[1], p[0]), true }},                           // второй ход
	{[]class{seatMark, numeral}, func(_ *message, p []term) (term, bool) { return numberedSeat(p[0], p[1]), true }},                         // №7
	{[]class{ordinal, seatMark}, func(_ *message, p []term) (term, bool) { return numberedSeat(p[1], p[0]), p[1].text == "номер" }},         // 7 номер
}

func isSmile(p []term) bool {
	return p[1].glued && (p[1].text == ")" || !p[0].glued && words.Length(p[1].text) == 1 && !p[1].isDigits())
}

func isSmileCode(p []term) bool {
	return p[0].text == ":" && !p[0].glued && p[1].glued && p[2].glued && p[1].players == nil && words.IsLatin(p[1].text)
}

// numberedSeat marks a number as a seat's. A forum numbers its posts with #.
func numberedSeat(mark, number term) term {
	if mark.text != "#" && number.isDigits() {
		number.class |= seatMark
	}
	return number
}

func isTime(p []term) bool { return p[1].text == ":" && p[2].glued && len(p[2].text) == 2 }

// No role has more abilities. A greater number after "АС" is a seat's.
const maxSlot = 4

func numberedSlot(slot, number term) (term, bool) {
	slot.number = number.number
	return slot, number.number >= 1 && number.number <= maxSlot
}

func (m *message) numberedTurn(unit, number term) term {
	turn := m.state.Turn + 1
	phase, count := m.rules.PhaseOf(turn)
	namesAnother := slices.ContainsFunc(m.rules.Phases, func(p rules.Phase) bool {
		return p.ID != phase.ID && (words.Fold(p.Name.RU) == unit.text || words.Fold(p.Name.EN) == unit.text)
	})
	if isNow := number.number == count || unit.is(move) && number.number == turn; !isNow || namesAnother {
		return term{class: otherTime}
	}
	return term{class: unit.class}
}

func (m *message) joinCompounds() {
	m.markLists()
	joined := m.terms[:0]
	for rest := m.terms; len(rest) > 0; {
		t, n := m.compound(rest)
		joined, rest = append(joined, t), rest[n:]
	}
	m.terms = joined
}

func (m *message) compound(terms []term) (term, int) {
	for _, row := range &compounds {
		n := len(row.parts)
		if n > len(terms) || !terms[0].is(row.parts[0]) {
			continue
		}
		fits := func(t term, c class) bool { return t.is(c) || c == anyWord && !t.is(quote) }
		if !slices.EqualFunc(terms[:n], row.parts, fits) {
			continue
		}
		if t, ok := row.join(m, terms[:n]); ok {
			t.Span = words.Span{Start: terms[0].Start, End: terms[n-1].End}
			return t, n
		}
	}
	return terms[0], 1
}

// markLists makes a full stop of each item's number in a list, and of a bracket that closes nothing, which is a smile.
func (m *message) markLists() {
	item, open := 0, 0
	for i := range m.terms {
		t, next := &m.terms[i], m.at(i+1)
		isNumbered := t.is(numeral) && next.glued && (next.text == "." || next.text == ")" && open == 0) && !m.at(i+2).is(newline)
		isNext := t.number == item+1 && (item > 0 || next.text == ")")
		switch {
		case isNumbered && (isNext || m.at(i-1).is(newline)):
			item, *t = t.number, term{Span: t.Span, class: stop}
		case m.isBullet(i, item+1, open > 0):
			item, *t = item+1, term{Span: t.Span, class: stop}
		case t.text == "(":
			open++
		case t.text == ")" && open > 0:
			open--
		case t.text == ")":
			t.class = stop
		}
	}
}

// isBullet reports whether term i marks item n of a list in another way: "б)", "2️⃣", or "2 -" at a line's start.
func (m *message) isBullet(i, n int, inBrackets bool) bool {
	t, next := &m.terms[i], m.at(i+1)
	if letters := []string{"а", "б", "в", "г"}; n <= len(letters) && t.text == letters[n-1] {
		return next.text == ")" && next.glued && !inBrackets
	}
	isKeycap := strings.HasPrefix(m.text[t.End:], "\ufe0f\u20e3")
	return t.isDigits() && t.number == n && m.at(i-1).is(newline) && (isKeycap || next.is(colon) && m.at(i+2).orders != nil)
}

// classify adds what a term means in this message: whom a role, a number or a pronoun names, and the classes that follow.
func (m *message) classify() {
	var last, acting play.Seats // the player last named, and the mate whose sentence this is
	var seen class
	for i := range m.terms {
		t, before := &m.terms[i], m.at(i-1)
		if next, _ := m.at(i + 1).seats(nicks.Accusative); seen&(mate|we) == 0 && next&m.clan == 0 {
			t.class &^= relay | proxy // only a mate's order can be passed on
		}
		if m.headsClansMove(i) {
			*t = term{Span: t.Span, text: t.text, class: move | we}
		}
		m.findPlayers(t, last)
		m.classifyName(t, before)
		m.classifyWord(t)
		seen |= t.class
		switch {
		case t.is(mate) && before.text == "за" && m.at(i-2).is(ending) && m.at(i+1).is(comma|bracket):
			before.class |= relay // за Диму, он без связи: …
			last, _ = t.seats(nicks.Accusative)
		case t.is(player) && !t.is(pronoun) && !m.isLabel(i):
			if last, _ = t.seats(caseAfter(before)); t.is(mate) && !t.is(object) {
				acting = last
			}
		case t.is(ending):
			acting = 0
		case t.is(subject): // "Дима стреляет в Кота, я усиливаю его" may mean either
			last |= acting
		case t.is(unknown) && t.capital && !before.is(ending):
			last = 0 // it may be a name that fits nobody
		case t.is(now) && before.is(preposition) && !before.is(stance):
			before.class |= filler // на этот ход
		case t.is(not) && t.is(amend) && !before.is(marks|filler|and|amend):
			t.class &^= amend // улик нет
		case m.isReason(i):
			before.class, before.orders = because, nil // голос в Кота за капслок
		case t.is(comma) && m.at(i+1).is(filler) && m.at(i+2).is(comma):
			t.class, m.terms[i+2].class = comma|filler, comma|filler // Кота, пожалуй, лечу
		}
	}
}

// headsClansMove reports whether term i names the sender's whole clan before a colon: "по анархистам:".
func (m *message) headsClansMove(i int) bool {
	t := &m.terms[i]
	isPlural := strings.HasSuffix(t.text, "ов") || strings.HasSuffix(t.text, "ам") || strings.HasSuffix(t.text, "ы")
	return isPlural && m.clan.Len() > 1 && m.at(i+1).text == ":" && slices.Contains(t.ids(rules.ValueTeam), m.clanRole(m.sender).Team)
}

// isReason reports whether term i is one plain word that ends a clause, after a target and "за".
func (m *message) isReason(i int) bool {
	t, before := &m.terms[i], m.at(i-1)
	isPlain := t.is(unknown|opinion) && t.players == nil && t.orders == nil && !t.capital
	return isPlain && before.text == "за" && before.is(stance) && m.at(i-2).is(object) && m.at(i+1).is(marks)
}

// isLabel reports whether term i says whose line of a clan's move this is.
func (m *message) isLabel(i int) bool {
	opens := m.at(i-1).is(ending) || m.at(i-1).is(colon|comma) && m.at(i-2).is(newline)
	return opens && m.at(i+1).is(colon|bracket) && m.clan.Len() > 1 && m.actorsNamed(m.at(i), nicks.Nominative) != 0
}

func (m *message) findPlayers(t *term, last play.Seats) {
	switch {
	case t.is(pronoun):

		t.players = nil
		t.name(last, nicks.Any&^nicks.Nominative)
	case (t.text == "он" || t.text == "она") && last&^m.clan == 0:
		t.name(last, nicks.Nominative)
	case t.is(numeral) && t.number >= 1 && t.number <= len(m.state.Players) && t.isDigits():
		t.name(play.Seat(t.number).Set(), nicks.Any)
	}
	for _, role := range t.ids(rules.ValueRole) {
		t.name(m.holders(role), roleCases(t))
	}
}

// roleCases returns the cases in which a role's name may stand. Only the nominative and the instrumental name one who acts.
func roleCases(t *term) nicks.Case {
	switch {
	case t.base:
		return nicks.Nominative
	case strings.HasSuffix(t.text, "м"), strings.HasSuffix(t.text, "й"):
		return nicks.Any &^ nicks.Nominative
	}
	return nicks.Any &^ (nicks.Nominative | nicks.Instrumental)
}

func (m *message) classifyName(t, before *term) {
	isNamed := t.fit() <= nicks.Loose || t.fit() == nicks.Typo && (t.capital || before.is(toward))
	if !isNamed || t.is(numeral) && !t.is(seatMark) {
		return
	}
	if t.is(filler) { // a nick such as Ночь
		if isName := t.capital && !before.is(ending) || before.is(and|or|stance); !isName {
			return
		}
		t.class = 0
	}
	seats, _ := t.seats(nicks.Any)
	if t.class |= player; before.is(toward) || !t.inCase(nicks.Nominative) {
		t.class |= object
	}
	if seats != 0 && seats != m.sender.Set() && m.Speaks(m.sender, seats.First()) {
		t.class |= mate
	} else if !t.is(object|pronoun) && seats != m.sender.Set() {
		t.class |= stranger
	}
}

func (m *message) classifyWord(t *term) {
	if !t.hasMeaning() {
		t.class, t.form = unknown, words.Guess(t.text)
	}
	if t.values != nil || t.is(noTrial|self) || t.is(numeral) && t.isDigits() {
		t.class |= thing
	}
	if t.is(slot) {
		t.class |= key | ownKey
	}
	for _, n := range t.orders {
		switch {
		case n.how == companion, n.how == weak && (t.is(filler) || m.sender == play.Nobody):
		case m.clanOwns(n.order) && n.how >= verb && (t.form != words.Third || m.Speaks(m.sender, m.sender)):
			t.class |= key | ownKey
		case m.clanOwns(n.order) && n.order.Kind != rules.KindItem, n.how >= verb:
			t.class |= key
		}
	}
	switch t.form {
	case words.I, words.We:
		t.class |= firstVerb
	case words.Third:
		t.class |= thirdVerb
	case words.Past:
		t.class = t.class&^filler | pastVerb
	default:
	}
	if t.class&^(firstVerb|thirdVerb|pastVerb|inquiry) == 0 {
		t.class |= unknown // it is known only as a part of some order
	}
	if t.is(thirdVerb|pastVerb) && t.is(unknown|reported) && !t.is(player) {
		t.class |= tale
	}
}
