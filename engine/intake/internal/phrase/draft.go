package phrase

import (
	"slices"

	"metro2019/engine/intake/internal/words"
	"metro2019/engine/play"
	"metro2019/engine/rules"
)

// draft is an order as far as a pattern has read it. It is passed by value, and its lists are copied on change.
type draft struct {
	*message
	order      *rules.Order
	from, next int   // its terms
	key        *term // nil until it is read
	values     []choice
	marker     *term // the preposition that awaits its value

	actors   play.Seats // who is named as giving it
	oneOf    bool       // only one of the actors is meant
	labelled bool       // they stand before a colon or dash
	crossed  class      // the marks that it has run on over
	corrects bool
	implied  bool // it has no key, and goes on with the order before it
}

// No order takes more terms. The limit keeps reading linear.
const reach = 32

func (m *message) newDraft(o *rules.Order, from int) draft {
	return draft{message: m, order: o, from: from, next: from, values: choicesFor(o.Values)}
}

func (d draft) limit() int { return min(len(d.terms), d.from+reach) }

func (d draft) isFirstPerson() bool {
	return d.key.form == words.I || d.classes(d.from, d.next)&subject != 0
}

func (d draft) hasPaused() bool { return d.crossed&^(colon|bracket) != 0 }

const mayBeHarmless = preposition | and | or | not | all | slot | self | me | wish | we | use | subject

// isHarmless reports whether term i may stand anywhere in this order without changing it.
func (d draft) isHarmless(i int) bool {
	t := &d.terms[i]
	switch {
	case t.is(filler):
		return true
	case t.orders == nil && !t.is(mayBeHarmless):
		return false
	case d.marker != nil, t.is(pastVerb | noTrial), t.form == words.You:
		return false
	case t.ids(rules.ValueChoice) != nil: // делю пополам
		return d.hasValue(play.Arg{Word: t.ids(rules.ValueChoice)[0]})
	case t.text == "оба": // за себя и за Диму: оба голосуем
		return d.actors.Len() == 2
	case t.text == "никого": // не судим сегодня никого
		return d.hasValue(play.Arg{Seat: play.NoTrial})
	case t.is(and | or): // надеваю ПНВ и слежу
		most := min(d.at(i-1).how(d.order), d.at(i+1).how(d.order))
		return most == companion || most > companion && t.is(and)
	case t.is(preposition):
		return d.leadsOwnWord(i)
	case d.isOwnWord(t):
		return !d.beginsAnother(t)
	case t.is(slot):
		return d.fitsSlot(t) || t.number == 0 && fillsSlot(d)
	case t.text == "мне" && d.at(i-1).form == words.Command && !takes(d.order, rules.ValueItem): // чекни мне Кота
		return true
	case t.is(self | me): // куплю себе
		return len(d.values) > 0 && !isItem(d) && seatsOf(d.order.Values) == 0
	case t.is(wish): // in a clan it only proposes
		return !isItem(d) && (d.clan.Len() == 1 || !isTeamOrder(d) && !isVote(d))
	case t.is(we):
		return !isVote(d)
	}
	return t.is(use|subject) && !t.is(not)
}

// isRestated reports whether a run of terms names the sender's order again, and adds nothing to it.
func (d draft) isRestated(from, to int) bool {
	d.crossed = 0
	for i := from; i < to; i++ {
		t := &d.terms[i]
		isAnother := t.is(ownKey) && !t.is(slot) && t.how(d.order) < verb
		if isAnother || t.form == words.Command && !t.is(filler) || t.is(thirdVerb|wish|we) || !t.is(marks&^query) && !d.isHarmless(i) {
			return false
		}
	}
	return d.actors == d.sender.Set() && d.classes(from, to)&key != 0
}

// isOwnWord reports whether the term is a word of this order, or of the ability that it borrows.
func (d draft) isOwnWord(t *term) bool {
	if t.how(d.order) != unnamed {
		return true
	}
	lent := d.borrowed()
	return lent != nil && t.how(lent) != unnamed
}

// leadsOwnWord reports whether preposition i belongs to no value: "беру под защиту", "за казнь".
func (d draft) leadsOwnWord(i int) bool {
	t, next := &d.terms[i], d.at(i+1)
	if next.is(filler) && d.at(i+2).is(slot) { // по моей АС
		return true
	}
	if t.is(stance) {
		isFor := t.how(d.order) == unnamed
		return isFor && (next.how(d.order) == companion || isVote(d) && next.how(d.order) != unnamed)
	}
	return next.is(slot) || next.how(d.order) != unnamed
}

// beginsAnother reports whether a word of this order may rather be the next order's key: "агитирую Кота, голос в Немо".
func (d draft) beginsAnother(t *term) bool {
	if t.how(d.order) >= verb { // "сидит в блоке. Блокирую Кота"
		return d.crossed&ending != 0 && !d.hasSeat() && d.key != nil && !d.key.is(slot)
	}
	midway := d.hasPaused() || d.hasSeat() && !d.isWhole()
	isFinite := t.form != words.Third && t.form != words.Infinitive
	return midway && isFinite && t.is(ownKey) && !t.is(slot) && d.borrowed() == nil
}

func (d draft) fitsSlot(t *term) bool {
	if d.sender == play.Nobody {
		return d.inSlot(d.sender, t.number, d.order)
	}
	for seat := range d.clan.All() {
		if d.inSlot(seat, t.number, d.order) {
			return true
		}
	}
	return false
}

// pause matches a run of marks. A list of like values may be joined by "и" or "или" too.
func pause(d draft, found []draft) []draft {
	end := d.next
	for i := d.next; i < d.limit(); i++ {
		if d.mayCross(i) {
			end, d.crossed = i+1, d.crossed|d.terms[i].class&marks
		} else if !d.isHarmless(i) || d.mayBeWanted(i) {
			break
		}
	}
	if end == d.next || d.marker != nil {
		return found
	}
	d.next = end
	return append(found, d)
}

// mayCross reports whether the order may run on over a mark or a conjunction. It leaves its
// sentence only if a sure word names it, and never for the next mate's line.
func (d draft) mayCross(i int) bool {
	t := &d.terms[i]
	switch {
	case t.is(and | or):
		return d.goesOnWith(t)
	case t.is(stop | newline):
		isWeak := d.key != nil && d.key.how(d.order) == weak
		return !isWeak && (d.isWhole() || !d.isLabel(d.skip(i, marks)))
	}
	return t.is(marks &^ query)
}

// mayBeWanted reports whether a harmless word may yet be a value or a performer, so that a pause must stop before it.
func (d draft) mayBeWanted(i int) bool {
	t := &d.terms[i]
	mayBeName := t.players != nil && !d.at(i-1).is(filler)
	mayBeAbility := t.titled() != nil && d.hasSeat()
	return mayBeName || mayBeAbility || t.is(player|performs|subject|ending)
}

func takeConjunction(d draft, t *term) (draft, bool) { return d, t.is(and|or) && d.goesOnWith(t) }

// goesOnWith reports whether the conjunction may stand between the value just read and the next.
func (d draft) goesOnWith(conjunction *term) bool {
	n := slices.IndexFunc(d.values, choice.isEmpty)
	if n < 1 {
		return false
	}
	last, next := d.values[n-1].kind, d.values[n].kind
	if conjunction.is(and) || conjunction.text == "/" {
		return last == next || !next.IsSeat()
	}
	return last == next && next != rules.ValueAim
}
