package resolve

import (
	"slices"
	"strconv"

	"metro2019/engine/play"
	"metro2019/engine/rules"
)

// Choices lists what a seat may name next in an unfinished order. Each call writes
// the list anew, so the caller may change it.
func (s *Survey) Choices(seat play.Seat, sofar play.Order) (rules.ValueKind, []play.Arg) {
	row := s.rules.ByWord(sofar.Word, s.team(seat))
	if row == nil {
		return "", nil
	}
	value := s.valueAt(row, sofar.Args, len(sofar.Args))
	if value == nil {
		return "", nil
	}
	n := &namedValue{claim: s.claim(seat, row), value: value, earlier: sofar.Args}
	if value.Kind.IsSeat() {
		s.listSeats(n)
	} else {
		s.listWords(n)
	}
	return value.Kind, s.choices
}

// Chooser gives one seat its own choices, and nothing else of a survey.
type Chooser struct {
	survey *Survey
	seat   play.Seat
}

// Chooser returns a seat's Chooser.
func (s *Survey) Chooser(seat play.Seat) Chooser { return Chooser{s, seat} }

// Choices lists what the seat may name next in an unfinished order.
func (c Chooser) Choices(sofar play.Order) (rules.ValueKind, []play.Arg) {
	return c.survey.Choices(c.seat, sofar)
}

func (s *Survey) listSeats(n *namedValue) {
	seats := s.targets(n)
	s.choices = appendSeats(emptied(s.choices, seats.Len()+1), seats)
	if n.arg.Seat = play.NoTrial; n.value.Kind == rules.ValueBallot && s.legal(n) {
		s.choices = append(s.choices, n.arg)
	}
}

func (s *Survey) listWords(n *namedValue) {
	words := s.vocabulary(n.row, n.value)
	s.choices = emptied(s.choices, len(words))
	for _, word := range words {
		n.arg.Word = word
		unheld := n.row.Effect == rules.EffectGive && !slices.Contains(n.player.Items, word)
		if !unheld && s.legal(n) {
			s.choices = append(s.choices, n.arg)
		}
	}
}

// place is one value of one order. A borrowed ability's values have two orders.
type place struct {
	row   *rules.Order
	value *rules.Value
}

// vocabulary lists the words of a value that are not forbidden.
func (s *Survey) vocabulary(row *rules.Order, v *rules.Value) []string {
	words, known := s.vocabularies[place{row, v}]
	if !known {
		words = slices.DeleteFunc(s.words(v.Kind), func(word string) bool { return s.forbidden(row, v, word) })
		s.vocabularies[place{row, v}] = words
	}
	return words
}

// targets returns the players whom the value of n may name.
func (s *Survey) targets(n *namedValue) play.Seats {
	row, seats := n.row, s.open
	if n.value.Kind == rules.ValueAim {
		seats &^= s.barred(&n.claim)
		if !row.Self {
			seats.Remove(n.sender)
		}
	}
	if !n.value.Same {
		for _, earlier := range n.earlier {
			seats.Remove(earlier.Seat)
		}
	}
	// Only these limits look further at who is named. Most orders have none, and a bot asks often.
	switch {
	case n.isPuppet():
		seats &= s.puppetSeats()
	case row.Limits.Needs != "" && firstSeat(n.earlier) == play.Nobody:
		seats &= clued(n.player)
	case row.Effect != rules.EffectControl && row.Limits.Once != rules.OncePlayer:
		return seats
	}
	return among(seats, func(seat play.Seat) bool {
		n.arg.Seat = seat
		return s.legal(n)
	})
}

func (t *table) puppetSeats() play.Seats {
	var seats play.Seats
	for i := range t.Puppets {
		seats.Add(t.Puppets[i].Seat)
	}
	return seats
}

// clued returns those about whom a player holds any clue.
func clued(p *play.Player) play.Seats {
	var seats play.Seats
	for i := range p.Clues {
		seats.Add(p.Clues[i].About)
	}
	return seats
}

// legal tests a value that is not forbidden.
func (t *table) legal(n *namedValue) bool {
	return t.wrongValue(n).why == 0 && t.closedValue(n).why == 0 && t.spentValue(n).why == 0
}

// words lists every word of a kind.
func (t *table) words(kind rules.ValueKind) []string {
	if kind != rules.ValueSector {
		return t.rules.IDs(kind)
	}
	sectors := make([]string, t.rules.Board.Sectors)
	for i := range sectors {
		sectors[i] = strconv.Itoa(i + 1)
	}
	return sectors
}
