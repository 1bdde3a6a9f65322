package phrase

import (
	"cmp"
	"slices"

	"metro2019/engine/intake/internal/nicks"
	"metro2019/engine/intake/internal/words"
	"metro2019/engine/play"
	"metro2019/engine/rules"
)

const talk = query | later | opinion | greeting | excuse | reported | because | pastVerb

// signs say whether words that no pattern matched might be an order. The first row that fits decides,
// and words that fit none are chatter.
var signs = [...]struct {
	shape
	ask bool
}{
	{shape{holds: cancel | retract, also: key | move}, true},                                       // отмените мой ход
	{shape{holds: cancel, only: cancel | all}, true},                                               // отбой
	{shape{holds: again}, true},                                                                    // как вчера
	{shape{holds: firstVerb, also: object}, true},                                                  // шмякаю Кота
	{shape{holds: hedge, also: object, lacks: query | opinion}, true},                              // было бы здорово убить Кота
	{shape{holds: past, also: pastVerb, lacks: firstVerb}, false},                                  // вчера лечил Кота
	{shape{opens: remark, holds: ownKey, also: stranger | object, lacks: pronoun}, true},           // пусть Кот отведает сыворотки
	{shape{opens: because | remark, lacks: firstVerb | mate}, false},                               // он голосует против Димы
	{shape{holds: key, also: player | self | noTrial}, true},                                       // лечу друга Кота
	{shape{holds: object, only: orderWords | doubts | query}, true},                                // может, Кота?
	{shape{holds: player, also: thing, only: orderWords | doubts | query}, true},                   // Кот военный или бандит?
	{shape{holds: ownKey, also: firstVerb, lacks: query | later | excuse}, true},                   // голосую за того, кто молчит
	{shape{holds: object, also: toward, lacks: talk&^(opinion|greeting|excuse) | thirdVerb}, true}, // бедного Кота на кушетку
	{shape{holds: talk}, false},                                                                    // сколько стоит аптечка?
	{shape{holds: ownKey | object}, true},                                                          // голос в Наталью; Диму долой
	{shape{holds: thirdVerb, also: player, lacks: mate | filler | thing}, false},                   // Дима путается в показаниях
	{shape{holds: player}, true},                                                                   // Шаман
	{shape{holds: key, only: orderWords | doubts}, true},                                           // Хирургия
	{shape{opens: firstVerb | toward | wish, holds: key | numeral}, true},                          // прогуляюсь в седьмой
	{shape{holds: thing, also: unknown}, true},                                                     // интересуют коммунисты
}

// guess makes a question of each stretch of a sentence that lies outside its orders and might be one.
func (m *message) guess() {
	for _, s := range m.sentences {
		found, _ := s.contents()
		start, asks := s.from, false
		flush := func(end int) {
			if asks && (found == nil || m.standsAlone(start, end)) {
				m.guessAt(start, end, &s)
			}
			start, asks = end, false
		}
		for _, c := range s.clauses {
			if asks && m.classes(max(start, c.from-reach), c.from)&ownKey != 0 && m.has(shape{opens: ownKey, lacks: colon}, c.from, c.to) {
				flush(c.from)
			}
			from := c.from
			for _, f := range c.findings {
				asks = asks || m.mayBeOrder(from, f.from, &s)
				flush(max(start, f.from))
				start, from = f.to, f.to
			}
			asks = asks || m.mayBeOrder(from, c.to, &s)
		}
		flush(s.to)
	}
	slices.SortStableFunc(m.findings, func(a, b *finding) int { return cmp.Compare(a.from, b.from) })
}

// standsAlone reports whether words beside an order could be another one, and not just more of it.
func (m *message) standsAlone(from, to int) bool {
	c := m.classes(from, to)
	return c&ownKey != 0 || c&(unknown|key) != 0 && c&(player|thing) != 0
}

func (m *message) mayBeOrder(from, to int, s *sentence) bool {
	shared := s.classes & query
	switch own := m.classes(from, to); {
	case own&pastVerb != 0:
		shared |= s.classes & past
	case own&(object|key) == 0 && m.has(shape{only: player}, from, to): // a name by itself: "Шаман — маф", "Волк, ты тут"
		shared |= s.classes & talk
		isSigned := len(m.sentences) > 1 && m.actorsNamed(m.at(m.skip(from, harmless)), nicks.Nominative) == m.sender.Set()
		if isSigned || own&mate != 0 && m.at(to).is(comma) {
			shared |= greeting
		}
	}
	for _, row := range &signs {
		if m.hasWith(shared, row.shape, from, to) {
			return row.ask
		}
	}
	return false
}

// guessAt asks about a stretch, and offers the orders that it names or, failing that, the writer's own.
func (m *message) guessAt(from, to int, s *sentence) {
	f := &finding{from: from, to: to, guessed: true, around: m.classes(from, to)}
	actors := m.sender.Set()
	if first := m.at(m.skip(from, harmless)); first.is(mate) && f.around&(object|key) != 0 {
		actors = cmp.Or(m.actorsNamed(first, nicks.Nominative), actors)
	}
	for _, o := range m.namedIn(from, to) {
		f.drafts = append(f.drafts, m.fill(o, actors, from, to))
	}
	slices.SortStableFunc(f.drafts, func(a, b draft) int { return cmp.Compare(b.likelihood(), a.likelihood()) })
	if f.drafts == nil || f.drafts[0].claim() <= byTitle || f.drafts[0].claim() == byWeakWord && !f.drafts[0].isWhole() {
		f.drafts = append(f.drafts, m.ownOrders(actors, from, to)...)
	}
	if f.drafts == nil {
		if f.around&(cancel|retract|again|player) == 0 {
			return
		}
		f.drafts = []draft{{message: m, order: &rules.Order{}, key: &edge, actors: actors}}
	}
	for _, t := range m.terms[from:to] {
		f.ask(t.cause)
	}
	if f.cause == "" && m.isTalk(f, s) {
		return
	}
	if f.cause == "" {
		f.cause = m.lack(f)
		f.around &^= past | query
		f.cause = m.causeOf(f)
	}
	m.findings = append(m.findings, f)
}

// namedIn lists the orders that any word of a stretch names.
func (m *message) namedIn(from, to int) []*rules.Order {
	var orders []*rules.Order
	for i := from; i < min(to, from+4*reach); i++ {
		if t := &m.terms[i]; t.is(key) {
			orders = m.appendNamed(orders, t)
		}
	}
	return slices.DeleteFunc(orders, func(o *rules.Order) bool {
		d := m.fill(o, m.sender.Set(), from, to)
		return d.key == &edge || isItem(d) && d.claim() == notHis
	})
}

// ownOrders lists the orders of the actor's own that could take the values of a stretch. "В Кота" is likeliest a vote.
func (m *message) ownOrders(actors play.Seats, from, to int) []draft {
	var drafts []draft
	for i := range m.rules.Orders {
		o := &m.rules.Orders[i]
		if isFirst := m.rules.ByWord(o.Word, "") == o; !isFirst || o.Kind == rules.KindItem || !m.owns(actors.First(), o) {
			continue
		}
		d := m.fill(o, actors, from, to)
		if d.key = &edge; !d.isWorthOffering() {
			continue
		}
		if isVote(d) && d.values[0].marker&toward != 0 && m.classes(from, to)&(unknown|key) == 0 {
			drafts = slices.Insert(drafts, 0, d)
		} else {
			drafts = append(drafts, d)
		}
	}
	slices.SortStableFunc(drafts, func(a, b draft) int { return cmp.Compare(b.likelihood(), a.likelihood()) })
	return drafts
}

// isWorthOffering reports whether the values alone suggest an order that no word names.
func (d draft) isWorthOffering() bool {
	if len(d.values) == 0 || d.values[0].isEmpty() {
		return false
	}
	switch first := d.values[0]; {
	case d.sender == play.Nobody: // it may be a page's own words
		return first.kind.IsSeat()
	case first.kind == rules.ValueSector:
		return first.term.number >= 1 && first.term.number <= d.rules.Board.Sectors
	}
	return d.order.Kind != rules.KindBoard || d.isWhole()
}

func (d draft) likelihood() int {
	n := 4 * int(d.claim())
	if d.isWhole() && len(d.values) > 0 {
		n += 6
	}
	if d.hasAnyValue() {
		n++
	}
	return n
}

// fill reads a stretch as the order, whatever its other words.
func (m *message) fill(o *rules.Order, actors play.Seats, from, to int) draft {
	d := m.newDraft(o, from)
	d.key, d.actors = &edge, actors
	isActorNext := actors != m.sender.Set()
	for i := from; i < min(to, from+4*reach); i++ {
		t := &m.terms[i]
		if t.how(o) > max(companion, d.key.how(o)) || d.key == &edge && t.is(slot) && d.fitsSlot(t) {
			d.key = t
		}
		if d.next, d.marker = i+1, nil; m.at(i - 1).is(preposition) {
			d.marker = m.at(i - 1)
		}
		if isActorNext && t.is(mate) {
			isActorNext = false
			continue
		}
		d = d.offer(t)
	}
	return d.withSeatsInOrder()
}

// offer gives a term to the first empty value that it can be, or else makes it a further option of the last one.
func (d draft) offer(t *term) draft {
	if !t.is(player|thing|key|numeral) && (t.players == nil || t.is(filler) || !t.capital && d.marker == nil) {
		return d
	}
	spare := d
	for n, old := range d.values {
		c := d.choose(old.kind, t)
		switch {
		case c.options == nil, old.kind.IsSeat() && t.is(numeral) && !t.is(player) && (d.marker == nil || t.how(d.order) != unnamed):
		case old.isEmpty():
			return d.with(n, c)
		case old.kind != rules.ValueBorrowed && len(old.options) < maxChoices:
			c.options = slices.DeleteFunc(c.options, func(a play.Arg) bool { return slices.Contains(old.options, a) })
			if c.marker&toward != 0 && old.marker&toward == 0 && len(c.options) > 0 { // a marked target is likelier than a bare name
				old, c = c, old
			}
			old.options = slices.Concat(old.options, c.options)
			spare = d.with(n, old)
		}
	}
	return spare
}

// offerValues lets orders that are in doubt take the loose values of a stretch as further options.
func (m *message) offerValues(findings []*finding, from, to int) {
	for _, f := range findings[max(0, len(findings)-maxChoices):] {
		for i := from; i < min(to, from+4*reach) && f.around != 0; i++ {
			if t := &m.terms[i]; !t.matched && t.is(player|thing) {
				f.drafts[0] = f.drafts[0].offer(t)
			}
		}
	}
}

// offerMates offers a team's order first as that of the mates whom a stretch names.
func (m *message) offerMates(f *finding, from, to int) {
	var named play.Seats
	for i := from; i < min(to, from+4*reach); i++ {
		if t := &m.terms[i]; !t.matched {
			named |= m.actorsNamed(t, nicks.Any)
		}
	}
	if d := f.drafts[0]; named != 0 {
		d.actors = named
		f.drafts = slices.Insert(f.drafts, 0, d)
	}
}

// lack says what keeps a guess from being a whole order, and notes a name that fits nobody.
func (m *message) lack(f *finding) Cause {
	d := f.drafts[0]
	lacksPlayer := slices.ContainsFunc(d.values, func(c choice) bool { return c.isEmpty() && c.kind.IsSeat() })
	terms := m.terms[f.from:f.to]
	switch {
	case d.key == &edge:
		return NoOrder
	case d.claim() == notHis:
		return NotHis
	case lacksPlayer && slices.ContainsFunc(terms, func(t term) bool { return t.ids(rules.ValueRole) != nil }):
		return RoleNamed
	case lacksPlayer:
		if t := m.onlyWord(f, func(t *term) bool { return t.is(unknown) && t.orders == nil }); t != nil {
			f.name = m.written(t)
			return NoPlayer
		}
		return Missing
	case !d.isWhole():
		return Missing
	case d.unsure().kind.IsSeat():
		return WhichPlayer
	}
	return Unclear
}

// onlyWord returns the one term of a finding that passes the test, or nil.
func (m *message) onlyWord(f *finding, test func(*term) bool) *term {
	var only *term
	for i := f.from; i < f.to; i++ {
		if t := &m.terms[i]; test(t) {
			if only != nil {
				return nil
			}
			only = t
		}
	}
	return only
}

// findVerb notes the one word of a question that would make it firm, were it taught as its likeliest order.
func (m *message) findVerb(f *finding) {
	if f.dropped || !f.guessed || f.cause != NoOrder && f.cause != NotHis || f.to-f.from > reach {
		return
	}
	t := m.onlyWord(f, func(t *term) bool { return t.is(unknown|key) && !t.is(player|thing) })
	n := slices.IndexFunc(f.drafts, func(d draft) bool { return d.key == &edge && d.isWhole() })
	if t == nil || n < 0 || len(words.Split(m.written(t))) > 1 {
		return
	}
	pupil := New(m.rules, m.state, m.roster)
	pupil.Teach(m.written(t), f.drafts[n].order.ID)
	span := m.span(f.from, f.to)
	if taught := pupil.read(m.text[span.Start:m.terms[f.to-1].End], m.sender, nil).findings; len(taught) == 1 && taught[0].isFirm() {
		f.verb = m.written(t)
	}
}
