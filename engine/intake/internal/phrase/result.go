package phrase

import (
	"cmp"
	"slices"
	"strconv"

	"metro2019/engine/intake/internal/words"
	"metro2019/engine/play"
	"metro2019/engine/rules"
)

// A question offers no more candidates than this. With more, a pick-list serves better.
const maxChoices = 12

func (m *message) reading() Reading {
	r := Reading{Marked: m.isMarked(), Plain: true}
	var targets play.Seats
	for _, f := range m.frames {
		switch {
		case f.dropped:
			continue
		case f.cause == "":
			r.Orders = append(r.Orders, m.expand(f.fit, f.actors, f.span)...)
		default:
			r.Doubts = append(r.Doubts, m.doubt(f))
		}
		for _, options := range f.options {
			for _, arg := range options {
				targets.Add(arg.Seat)
			}
		}
	}
	m.hasMoved = m.sender != play.Nobody && m.Mates(m.sender) == 0 && len(m.role(m.sender).Commands) == 0 &&
		m.count(rules.KindVote) > 0 && m.count(rules.KindAbility) >= len(m.abilities(m.sender))
	for start := 0; start < len(m.atoms); start++ {
		end := start
		for end < len(m.atoms) && m.frameAt(end) == nil && !m.atoms[end].absorbed && m.atoms[end].sentence == m.atoms[start].sentence {
			r.Plain = r.Plain && m.atoms[end].unknown == 0
			end++
		}
		if end == start {
			r.Plain = r.Plain && m.atoms[start].unknown == 0
			continue
		}
		if d, ok := m.stray(m.atoms[start:end], targets); ok {
			r.Doubts = append(r.Doubts, d)
		} else {
			r.Chatter = append(r.Chatter, d.Span)
		}
		start = end - 1
	}
	slices.SortStableFunc(r.Doubts, func(a, b Doubt) int { return cmp.Compare(a.Start, b.Start) })
	return r
}

func (m *message) count(kind rules.OrderKind) int {
	n := 0
	for _, f := range m.frames {
		if !f.dropped && f.order.Kind == kind {
			n++
		}
	}
	return n
}

// isMarked reports whether a heading such as "Ход:" or "Ход банды:" stands in the message.
func (m *message) isMarked() bool {
	for i := range m.terms {
		if t := words.Fold(m.text[m.terms[i].Start:m.terms[i].End]); t != "ход" && t != "ходы" && t != "move" && !m.terms[i].is(move) {
			continue
		}
		if m.at(i+1).text == ":" || m.at(i+2).text == ":" && !m.at(i+1).is(divides) {
			return true
		}
	}
	return false
}

func (m *message) doubt(f *frame) Doubt {
	d := Doubt{Span: f.span, Cause: f.cause, Choices: append(m.choices(f), f.choices...)}
	d.Draft = Order{Span: f.span, By: f.actors.First(), Order: play.Order{Word: f.order.Word, Args: make([]play.Arg, len(f.options))}}
	for i, options := range f.options {
		if len(options) == 1 {
			d.Draft.Args[i] = options[0]
		}
	}
	name := -1
	if f.cause == NoPlayer {
		name = m.stranger(f, f.unknown)
	}
	for _, i := range f.players {
		if _, sure := m.seatsAt(f.fit, i); !sure && f.cause == WhichPlayer && m.terms[i].refers == 0 && m.terms[i].values == nil {
			name = i
		}
	}
	if name >= 0 {
		d.Name = m.text[m.terms[name].Start:m.terms[name].End]
	}
	return d
}

// choices lists the complete orders that a doubtful frame may be.
func (m *message) choices(f *frame) []Order {
	actors := f.actors
	switch {
	case f.cause == Everyone:
		actors |= m.Mates(m.sender)
	case f.cause == NotHis && m.isMates(f):
		for mate := range m.Mates(m.sender).All() {
			if m.owns(mate, f.order) {
				actors.Add(mate)
			}
		}
	}
	var orders []Order
	if f.cause == NotHis && !m.isMates(f) {
		orders = m.guesses(f.actors, f.from, f.to, f.span)
	}
	for _, reading := range append([]*fit{f.fit}, f.others...) {
		if reading.order.Word != "" && (f.cause != NotHis || len(f.others) == 0) {
			orders = append(orders, m.expand(reading, actors, f.span)...)
		}
	}
	if pass := m.row(rules.KindPass); f.cause == Negated && pass != nil && f.actors != 0 {
		orders = append(orders, Order{f.span, f.actors.First(), play.Order{Word: pass.Word}})
	}
	return orders
}

// expand lists a reading's orders: for each actor, each way of picking its values.
func (m *message) expand(f *fit, actors play.Seats, span words.Span) []Order {
	lists := [][]play.Arg{nil}
	for n := range f.values {
		var longer [][]play.Arg
		for _, option := range m.optionsFor(f, n) {
			for _, list := range lists {
				if !slices.Contains(list, option) || f.values[n].Same || len(f.options[n]) == 1 {
					longer = append(longer, append(slices.Clip(list), option))
				}
			}
		}
		if lists = longer; len(lists) > maxChoices {
			return nil
		}
	}
	lists = slices.DeleteFunc(lists, func(args []play.Arg) bool { return !m.hasLentValues(f, args) })
	by := slices.Collect(actors.All())
	if by == nil {
		by = []play.Seat{play.Nobody}
	}
	var orders []Order
	for _, actor := range by {
		for _, args := range lists {
			orders = append(orders, Order{span, actor, play.Order{Word: f.order.Word, Args: args}})
		}
	}
	return orders
}

// hasLentValues reports whether the values after a borrowed ability are that ability's own.
// They may be another's, or lacking, where the words fit several.
func (m *message) hasLentValues(f *fit, args []play.Arg) bool {
	n := slices.IndexFunc(f.values, func(v rules.Value) bool { return v.Kind == rules.ValueBorrowed })
	return n < 0 || slices.EqualFunc(f.values[n+1:], m.rules.Order(args[n].Word).Lent(), func(a, b rules.Value) bool { return a.Kind == b.Kind })
}

// optionsFor lists what value n may be: what was named, with any named too many, or else all of its kind.
func (m *message) optionsFor(f *fit, n int) []play.Arg {
	v, options := f.values[n], slices.Clone(f.options[n])
	add := func(arg play.Arg) {
		if !slices.Contains(options, arg) {
			options = append(options, arg)
		}
	}
	ids := m.rules.IDs(v.Kind)
	if options != nil || v.Kind == rules.ValueBorrowed {
		ids = nil
	}
	for sector := 1; v.Kind == rules.ValueSector && options == nil && sector <= m.rules.Board.Sectors; sector++ {
		ids = append(ids, strconv.Itoa(sector))
	}
	for _, i := range f.surplus[:min(len(f.surplus), maxChoices)] {
		t := &m.terms[i]
		ids = append(ids, t.ids(v.Kind)...)
		if v.Kind == rules.ValueSector && t.digits {
			ids = append(ids, strconv.Itoa(t.number))
		}
		if args, _ := m.seatArgs(f, i); v.Kind.IsSeat() && (!t.is(noTrial) || v.Kind == rules.ValueBallot) {
			for _, arg := range args {
				add(arg)
			}
		}
	}
	for _, id := range ids {
		add(play.Arg{Word: id})
	}
	return options
}
