package phrase

import (
	"slices"

	"metro2019/engine/intake/internal/words"
	"metro2019/engine/rules"
)

// clause is a run of terms between two commas, conjunctions or the like. A matched order is never cut.
type clause struct {
	from, to int
	findings []*finding
	// loose is the classes of its words that are neither part of an order nor harmless.
	loose class
	aside bool
}

type sentence struct {
	from, to int
	clauses  []clause
	classes  class // of all its words
}

const (
	joints   = comma | colon | bracket | and | so | because
	harmless = filler | marks&^query | and | so
)

// split cuts the terms into sentences and clauses.
func (m *message) split() {
	var s sentence
	var c clause
	findings := m.findings
	endClause := func(at int) {
		if c.to = at; c.from < at {
			s.clauses = append(s.clauses, c)
		}
		c = clause{from: at}
	}
	for i := range m.terms {
		t := &m.terms[i]
		if t.text == "/" && m.at(i-1).matched && m.at(i+1).matched && !t.matched {
			t.class = comma // between two orders
		}
		endsRelay := t.matched && t.is(thirdVerb) && m.at(i-1).is(relay) // Дима просил передать, что крадёт
		if t.is(joints) && !t.matched || endsRelay {
			endClause(i)
		}
		for len(findings) > 0 && findings[0].from == i {
			c.findings, findings = append(c.findings, findings[0]), findings[1:]
		}
		if !t.matched && (!t.is(harmless) || t.is(hedge)) {
			c.loose |= t.class
		}
		if m.endsSentence(i) {
			endClause(i + 1)
			s.to = i + 1
			if s.classes = m.classes(s.from, s.to); s.classes&^marks != 0 {
				m.sentences = append(m.sentences, s)
			}
			s = sentence{from: i + 1}
		}
	}
}

func (m *message) endsSentence(i int) bool {
	t := &m.terms[i]
	isLastMark := t.is(newline) || t.is(ending) && !m.at(i+1).is(ending)
	return isLastMark && !t.matched || i == len(m.terms)-1
}

// shape describes a run of terms by the classes of its words. A zero field asks nothing.
type shape struct {
	opens class // its first word that is not harmless is one of these
	holds class // it has one of these,
	also  class // and one of these,
	lacks class // and none of these
	only  class // each of its words is harmless or one of these
}

func (m *message) has(s shape, from, to int) bool { return m.hasWith(0, s, from, to) }

// hasWith is has, with further classes counted as found.
func (m *message) hasWith(found class, s shape, from, to int) bool {
	var opening class
	opened := false
	for i := from; i < to; i++ {
		t := &m.terms[i]
		if s.only != 0 && !t.is(s.only|harmless) {
			return false
		}
		if found |= t.class; !opened {
			opening, opened = opening|t.class, !t.is(harmless)
		}
	}
	meets := func(wanted, in class) bool { return wanted == 0 || wanted&in != 0 }
	return meets(s.opens, opening) && meets(s.holds, found) && meets(s.also, found) && s.lacks&found == 0
}

const (
	// spoilers keep a clause from being an aside: they may bear on the order itself.
	spoilers   = condition | retract | amend | cancel | or | query | quote
	orderWords = key | player | thing | preposition | use | subject | me
)

// asides may stand anywhere in an order's sentence.
var asides = []shape{
	{opens: excuse | because, lacks: spoilers},                                                                // прости, что поздно; не верю я Коту
	{opens: greeting, lacks: doubts&^all | spoilers | key | player | reported},                                // привет из реанимации
	{holds: greeting, only: player | all},                                                                     // Коту привет
	{holds: move, only: move | we | all | thing | slot | preposition},                                         // ход банды
	{holds: move, only: move | preposition | numeral | key, lacks: ownKey | firstVerb | thirdVerb | pastVerb}, // приказ по партии
	{holds: relay, only: relay | player | we | subject | remark | preposition | excuse},                       // Дима без инета, просил передать
	{holds: subject, also: thing, only: subject | thing},                                                      // я Охранник
	{only: we | wish | subject},                                                                               // давай
	{holds: opinion, only: opinion | player | thing | remark | me | subject, lacks: mate | hedge},             // Шаман мутный
	{holds: not, also: key | player, only: orderWords | not, lacks: spoilers | mate},                          // Кота не лечу; а не Кота
	{holds: later, also: key, only: orderWords | later | hedge, lacks: player},                                // АС пришлю позже
}

// trailingAsides may stand only after an order.
var trailingAsides = []shape{
	{opens: because, lacks: spoilers}, // потому что молчит
	{opens: pronoun, holds: unknown, lacks: spoilers | otherTime | later | hedge | firstVerb | ownKey}, // её сливают зря
	{opens: greeting, lacks: doubts | spoilers | key},                                                  // извини, бабуль
	{opens: remark, lacks: spoilers | otherTime | later},                                               // он весь день юлит; пусть посидит
	{holds: remark, also: unknown, lacks: doubts | spoilers | key | player | firstVerb | reported},     // грубиян он
	{holds: opinion, lacks: spoilers | otherTime | later | hedge},                                      // надоел уже
	{opens: later, holds: key, lacks: spoilers | player | firstVerb},                                   // не судить, рано ещё людей сажать
	{opens: past, holds: pastVerb, lacks: spoilers | hedge},                                            // вчера он мне не понравился
}

// whyHePasses needs no word to open it: "пас, голова болит".
var whyHePasses = shape{lacks: doubts&^(not|past) | spoilers | ownKey | player}

// moreOfAside is a clause that goes on with a trailing aside.
var moreOfAside = shape{lacks: doubts&^past | spoilers | key | firstVerb | mate}

// afterthoughts are sentences with no order that belong to the one before them.
var afterthoughts = []shape{

	{holds: not | or, only: doubts | query},              // Нет.
	{opens: or | so, holds: doubts&^(past|all) | object}, // Но только если он не маф. Или Диму.
	{holds: amend | cancel},                              // Хотя нет, не его.
}

// caveat is a sentence of nothing but doubt, which belongs to the whole message: "Наверное", "Это на завтра".
var caveat = shape{holds: hedge | otherTime | past, only: doubts | preposition | query}

// secondThoughts are clauses that make an afterthought of their sentence.
var secondThoughts = []shape{
	{holds: object | self, only: player | self | preposition | doubts | query, lacks: pronoun | greeting}, // Ладно, уговорил, Диму.
	{holds: not, only: not}, // Не, лень.
}

func (m *message) hasAny(shapes []shape, from, to int) bool {
	return slices.ContainsFunc(shapes, func(s shape) bool { return m.has(s, from, to) })
}

// applyRule is the one rule: an order stays firm only if every word of its sentence is accounted for.
// A heading belongs to each sentence under it, an afterthought to the one before it, and a caveat or a retraction to all.
func (m *message) applyRule() {
	var heading, headingLoose, caveats class
	var previous []*finding
	for i := range m.sentences {
		s := &m.sentences[i]
		m.markAsides(s)
		m.account(s, headingLoose)
		found, loose := s.contents()
		if caveats |= loose & retract; found == nil && (m.has(caveat, s.from, s.to) || m.isBareCondition(s)) {
			caveats |= loose
		}
		if m.isAfterthought(s) {
			doubt(previous, loose)
			m.offerValues(previous, s.from, s.to)
		}
		m.askWhoActs(previous, s)
		m.askWhoActs(found, s)
		m.askWhoVotes(found, heading|s.classes)
		if previous = found; m.isHeading(s) {
			heading, headingLoose = s.classes, s.unexplained()
		}
	}
	doubt(m.findings, caveats)
	for _, f := range m.findings {
		if f.around != 0 && f.cause != Struck && f.cause != Quoted {
			f.cause = m.causeOf(f)
		}
	}
}

func (s *sentence) contents() (found []*finding, loose class) {
	for _, c := range s.clauses {
		found, loose = append(found, c.findings...), loose|c.loose
	}
	return found, loose
}

func (s *sentence) unexplained() class {
	var loose class
	for _, c := range s.clauses {
		if !c.aside {
			loose |= c.loose
		}
	}
	return loose
}

func (m *message) isHeading(s *sentence) bool {
	isMatesName := s.to-s.from == 2 && m.terms[s.from].is(mate)
	return m.at(s.to-1).is(newline) && (m.at(s.to-2).text == ":" || isMatesName)
}

func (m *message) markAsides(s *sentence) {
	afterOrder, afterPass, inAside := false, false, false
	for i := range s.clauses {
		c := &s.clauses[i]
		if c.loose != 0 {
			inAside = afterOrder && m.hasAny(trailingAsides, c.from, c.to) || inAside && m.has(moreOfAside, c.from, c.to)
			inAside = inAside || afterPass && m.wordsIn(c.from, c.to) > 1 && m.has(whyHePasses, c.from, c.to)
			c.aside = inAside || m.hasAny(asides, c.from, c.to) || s.isRestatedBy(i)
		}
		if c.findings != nil && c.loose == 0 {
			afterOrder, afterPass, inAside = true, isPass(c.findings[0].drafts[0]), false
		}
	}
}

// isRestatedBy reports whether a clause only names a neighbour's order once more: "колю Кота, это сыворотка".
func (s *sentence) isRestatedBy(i int) bool {
	c := s.clauses[i]
	for _, near := range s.clauses[max(0, i-1):min(len(s.clauses), i+2)] {
		if c.findings == nil && len(near.findings) == 1 && near.findings[0].drafts[0].isRestated(c.from, c.to) {
			return true
		}
	}
	return false
}

// account gives each order of a sentence the words that are not accounted for: those of its own clause, and
// of any other that is no aside. What leads up to "но" or "поэтому" is an aside for the orders after it.
func (m *message) account(s *sentence, standing class) {
	var before, after class
	for _, c := range s.clauses {
		if m.concludes(c, before) {
			before = 0
		}
		if doubt(c.findings, standing|before|c.loose); c.mayBeOneOrder() {
			doubt(c.findings, unknown)
		}
		for _, f := range c.findings {
			f.negated = c.loose&not != 0
		}
		if !c.aside || c.loose&reported != 0 {
			before |= c.loose
		}
		if before&reported != 0 && m.at(c.to).is(colon) {
			before |= quote // the rest is another's words
		}
	}
	for _, c := range slices.Backward(s.clauses) {
		if doubt(c.findings, after); !c.aside {
			after |= c.loose
		}
	}
	if found, _ := s.contents(); len(found) <= maxChoices && s.to-s.from <= 4*reach {
		m.offerValues(found, s.from, s.to)
	}
}

// mayBeOneOrder reports whether an item that was read as used may rather be a value of the order beside it: "аптечку свою отдаю Коту".
func (c clause) mayBeOneOrder() bool {
	isBareItem := func(f *finding) bool { return isItem(f.drafts[0]) && takesNothing(f.drafts[0]) }
	isVague := func(f *finding) bool { return f.drafts[0].claim() == byWeakWord }
	return len(c.findings) > 1 && slices.ContainsFunc(c.findings, isBareItem) && slices.ContainsFunc(c.findings, isVague)
}

// concludes reports whether a clause sets aside the words before it: by "но" or "поэтому", or by "сегодня" after another day.
func (m *message) concludes(c clause, before class) bool {
	turnsToToday := before&(past|otherTime) != 0 && m.has(shape{opens: now}, c.from, c.to)
	return before&spoilers == 0 && (m.terms[c.from].is(so) || turnsToToday)
}

func doubt(findings []*finding, words class) {
	for _, f := range findings {
		f.around |= words
	}
}

func (m *message) isAfterthought(s *sentence) bool {
	if found, loose := s.contents(); found != nil {
		return loose&cancel != 0 || m.has(shape{opens: or}, s.from, s.to)
	}
	isSecondThought := func(c clause) bool { return m.hasAny(secondThoughts, c.from, c.to) }
	return m.hasAny(afterthoughts, s.from, s.to) || slices.ContainsFunc(s.clauses, isSecondThought)
}

// isBareCondition reports whether a sentence has a condition, and no clause for it to govern.
func (m *message) isBareCondition(s *sentence) bool {
	loose := s.unexplained()
	return loose&condition != 0 && loose&(query|subject) == 0 && !slices.ContainsFunc(s.clauses, func(c clause) bool {
		return c.loose&condition == 0 && (c.loose != 0 || m.classes(c.from, c.to)&greeting != 0)
	})
}

// askWhoActs doubts a team's order if the sentence has loose words that may say who carries it out.
func (m *message) askWhoActs(findings []*finding, s *sentence) {
	_, loose := s.contents()
	for _, f := range findings {
		d := &f.drafts[0]
		mayBeAnother := loose&performs != 0 || loose&mate != 0 && d.key.form != words.I
		if mayBeAnother && isTeamOrder(*d) && d.order.Effect != rules.EffectElect && d.actors == m.sender.Set() {
			f.ask(WhichActor)
			m.offerMates(f, s.from, s.to)
		}
	}
}

// askWhoVotes doubts a vote that names no voter under a heading such as "Ход за всех:", or after "ребята".
func (m *message) askWhoVotes(findings []*finding, around class) {
	for _, f := range findings {
		d := f.drafts[0]
		isClans := m.clan.Len() > 1 && around&all != 0 && around&move != 0
		isUnsigned := !d.labelled && !d.implied && !m.terms[f.from].is(we)
		if isVote(d) && isUnsigned && (isClans || around&we != 0 && !d.isFirstPerson()) {
			f.ask(Everyone)
		}
	}
}

// causes name a question by the words that are not accounted for. The first that fits is given.
var causes = [...]struct {
	class class
	cause Cause
}{
	{condition, Conditional}, {cancel, Cancelled}, {or | retract | amend, Undecided}, {not, Negated},
	{otherTime | later | past, OtherTime}, {hedge | query, Undecided},
}

func (m *message) causeOf(f *finding) Cause {
	around := f.around
	if around&not != 0 && !f.negated && !f.guessed { // "не, лучше килл Немо" does say what to do
		around = around&^not | hedge
	}
	for _, row := range &causes {
		if around&row.class != 0 {
			return row.cause
		}
	}
	switch {
	case f.around&(all|we) != 0 && isVote(f.drafts[0]) && m.clan.Len() > 1:
		return Everyone
	case f.cause != "":
		return f.cause
	case f.around&(player|thing) != 0 && f.around&(unknown|key|reported) == 0:
		return Surplus
	}
	return Unclear
}
