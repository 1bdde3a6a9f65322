package phrase

import (
	"cmp"
	"slices"

	"metro2019/engine/intake/internal/words"
	"metro2019/engine/play"
	"metro2019/engine/rules"
)

// finding is a run of terms that is an order, or may be one.
type finding struct {
	from, to int
	drafts   []draft // the likeliest first
	cause    Cause   // empty while it is firm
	around   class   // of the words that are not accounted for
	negated  bool    // "не" stands in its own clause
	guessed  bool    // no pattern matched it
	dropped  bool
	// name and verb are the words that the GM's answer could teach.
	name, verb string
}

func (f *finding) isFirm() bool { return f.cause == "" && !f.dropped }

// ask makes a question of the finding. The first cause stays.
func (f *finding) ask(cause Cause) { f.cause = cmp.Or(f.cause, cause) }

// match finds the whole orders that together account for the most words.
func (m *message) match() {
	type step struct {
		left   int // words not accounted for, from here on
		end    int
		drafts []draft // the readings of the order that starts here, if one does
	}
	best := make([]step, len(m.terms)+1)
	for i := len(m.terms) - 1; i >= 0; i-- {
		best[i].left = best[i+1].left
		if !m.terms[i].is(marks | filler | and) {
			best[i].left++
		}
		for _, d := range m.ordersAt(i) {
			here, left := &best[i], best[d.next].left
			switch cmp.Or(cmp.Compare(left, here.left), cmp.Compare(here.end, d.next)) { // of equals, the longer
			case -1:
				*here = step{left, d.next, []draft{d}}
			case 0:
				here.drafts = append(here.drafts, d)
			}
		}
	}
	for i := 0; i < len(m.terms); i++ {
		if drafts := best[i].drafts; drafts != nil {
			m.settle(drafts)
			for ; i < drafts[0].next; i++ {
				m.terms[i].matched = true
			}
			i--
		}
	}
}

// ordersAt returns every whole order that can be read from term i. The next call reuses the list.
func (m *message) ordersAt(i int) []draft {
	if !m.mayBegin(i) {
		return nil
	}
	whole := m.whole[:0]
	for _, o := range m.namedNear(i) {
		if !m.mayHaveTarget(o, i) {
			continue
		}
		m.found = order(m.newDraft(o, i), m.found[:0])
		for _, d := range m.found {
			if !d.isMatch() {
				continue
			}
			whole = append(whole, d)
			for d.crossed = 0; d.next < d.limit() && !d.at(d.next).is(comma) && d.isHarmless(d.next); whole = append(whole, d) {
				d.next++
			}
		}
	}
	m.whole = whole
	return whole
}

// mayHaveTarget spares the patterns an order that needs a player, where nothing within reach can name one.
func (m *message) mayHaveTarget(o *rules.Order, i int) bool {
	for j := i; j < min(len(m.terms), i+reach); j++ {
		if t := &m.terms[j]; t.players != nil || t.is(self|me|subject|noTrial) || o.Self && t.how(o) >= verb {
			return true
		}
	}
	return seatsOf(o.Values) == 0
}

// mayBegin reports whether an order can begin at term i. None begins after "не".
func (m *message) mayBegin(i int) bool {
	t, before := &m.terms[i], m.at(m.before(i))
	if t.is(marks|and) || before.is(not) && !before.is(amend) {
		return false
	}
	return !t.is(filler|unknown) || t.orders != nil || t.players != nil || t.is(performs|thirdVerb|preposition|unit|relay)
}

func (d draft) isMatch() bool {
	leavesQuote := (d.terms[d.from].cause == Quoted) != (d.terms[d.next-1].cause == Quoted)
	if !d.isWhole() || d.marker != nil || leavesQuote {
		return false
	}
	return !d.isFarFetched() && !d.addressesMate() && (!d.hasPaused() || d.atClauseEnd())
}

// atClauseEnd keeps an order that has run on over a comma or a line's end from taking the first words of the next one.
func (d draft) atClauseEnd() bool {
	d.crossed = 0
	for d.next < d.limit() && !d.at(d.next).is(marks|and) && d.isHarmless(d.next) {
		d.next++
	}
	return !d.at(d.next).is(key | toward | thirdVerb)
}

// isFarFetched reports whether only an everyday word names the order, and it is another's.
func (d draft) isFarFetched() bool {
	return d.key.how(d.order) == weak && !d.owns(cmp.Or(d.actors.First(), d.sender), d.order)
}

// addressesMate reports whether the mate who seems to act is only spoken to: "Дима, спокойно, блочу Кота".
func (d draft) addressesMate() bool {
	isHisOwn := func(t term) bool { return t.form == words.I }
	return d.actors != 0 && d.terms[d.from].is(mate) && d.at(d.from+1).is(comma) && !d.actors.Has(d.sender) &&
		slices.ContainsFunc(d.terms[d.from:d.next], isHisOwn)
}

// An order's key stands within keyReach terms of its start, and a word that it leans on within lookBack before it.
const keyReach, lookBack = 10, 8

// namedNear lists the orders that are worth trying from term i.
func (m *message) namedNear(i int) []*rules.Order {
	var orders []*rules.Order
	leadsOn := m.terms[i].is(amend|slot|subject|stance|source) || m.isLabel(i) // its key may be on the next line
	for j := max(0, i-lookBack); j < min(len(m.terms), i+keyReach); j++ {
		t := &m.terms[j]
		isStrange := t.is(unknown) && t.orders == nil && t.players == nil
		if j >= i && (isStrange || t.is(ending) && !leadsOn) {
			break
		}
		if j >= i || t.values != nil || m.terms[i].is(filler|again) && t.titled() != nil {
			orders = m.appendNamed(orders, t)
		}
	}
	if m.terms[i].is(mate|subject) && m.clan.Len() > 1 {
		orders = appendNew(orders, firstOf(m.rules, rules.KindVote))
	}
	return orders
}

// appendNamed appends the orders that a term names: the clan's own by any word, and others by their titles.
func (m *message) appendNamed(orders []*rules.Order, t *term) []*rules.Order {
	for _, n := range t.orders {
		if n.how == title || n.how >= weak && m.clanOwns(n.order) {
			orders = appendNew(orders, n.order)
		}
		if n.how == title && slices.Equal(m.abilities(m.sender), []string{n.order.ID}) {
			orders = appendNew(orders, firstOf(m.rules, rules.KindPass))
		}
	}
	if t.is(slot) {
		for i := range m.rules.Orders {
			if o := &m.rules.Orders[i]; o.Kind == rules.KindPass || o.Kind == rules.KindAbility && m.clanOwns(o) {
				orders = appendNew(orders, o)
			}
		}
	}
	return orders
}

func appendNew(orders []*rules.Order, o *rules.Order) []*rules.Order {
	if o == nil || slices.Contains(orders, o) {
		return orders
	}
	return append(orders, o)
}

// claim is how well the words fit an order for the one who would give it. More is better.
type claim int

const (
	notHis claim = iota
	byTitle
	byWeakWord
	byOwnWord
)

func (d draft) claim() claim {
	actor, how := d.actors.First(), d.key.how(d.order)
	if d.implied {
		how = weak
	} else if d.key.is(slot) && d.inSlot(actor, d.key.number, d.order) {
		how = verb
	}
	switch {
	case d.owns(actor, d.order) && how >= verb && !d.rules.InPhase(d.order, d.state.Turn+1):
		return byTitle // "сажаю" is a vote by day, and at night may be an ability
	case d.owns(actor, d.order) && how >= verb:
		return byOwnWord
	case d.owns(actor, d.order) && how == weak && (!isItem(d) || d.holdsItem(actor)):
		return byWeakWord
	case how == title && d.owners(d.order) == 0:
		return byTitle
	}
	return notHis
}

func (d draft) holdsItem(actor play.Seat) bool {
	return actor != play.Nobody && slices.Contains(d.state.Player(actor).Items, d.order.ID)
}

// settle makes findings of the readings of one run of terms: one for each player who gives the order.
func (m *message) settle(drafts []draft) {
	f := &finding{from: drafts[0].from, to: drafts[0].next}
	for i := range drafts {
		drafts[i] = drafts[i].withActors().withSeatsInOrder()
	}
	slices.SortStableFunc(drafts, func(a, b draft) int {
		return cmp.Or(cmp.Compare(b.claim(), a.claim()), cmp.Compare(a.faults(), b.faults()))
	})
	best := drafts[0]
	f.drafts = drafts[:1:1]
	for _, d := range drafts[1:] {
		if best.isRivalledBy(d) && !slices.ContainsFunc(f.drafts, d.saysSame) {
			f.drafts = append(f.drafts, d)
			f.ask(WhichOrder)
		}
	}
	for _, t := range m.terms[f.from:f.to] {
		f.ask(t.cause)
	}
	for _, check := range &checks {
		if check.fails(best) {
			f.ask(check.cause)
		}
	}
	if best.actors.Len() < 2 || f.cause != "" {
		m.findings = append(m.findings, f)
		return
	}
	for actor := range best.actors.All() {
		best.actors = actor.Set()
		m.findings = append(m.findings, &finding{from: f.from, to: f.to, drafts: []draft{best}})
	}
}

// isRivalledBy reports whether another reading has as good a claim, or a claim by another word: "меняю голос на Кота".
func (d draft) isRivalledBy(other draft) bool {
	byAnotherWord := other.claim() == byWeakWord && other.order != d.order && other.key.how(d.order) == unnamed
	return other.faults() <= d.faults() && (other.claim() == d.claim() || byAnotherWord)
}

func (d draft) saysSame(other draft) bool {
	return d.order == other.order && d.actors == other.actors &&
		slices.EqualFunc(d.values, other.values, func(a, b choice) bool { return slices.Equal(a.options, b.options) })
}
