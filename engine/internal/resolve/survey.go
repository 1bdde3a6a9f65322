package resolve

import (
	"slices"

	"metro2019/engine/play"
	"metro2019/engine/rules"
)

// Survey shows one state to any of its seats. It works out only once what their
// views share, and each answer is good until the next of its kind.
type Survey struct {
	table
	// open is whom an order may name.
	open play.Seats
	// clans is empty until a view needs it.
	clans []circle
	// hands and vocabularies depend on the rules alone, and so outlast the state.
	hands        map[*rules.Role]*hand
	vocabularies map[place][]string

	view           play.View
	choices, blank []play.Arg
}

// hand is what a role, with the abilities that its holder has learned, settles.
type hand struct {
	learned []string
	// rows are his orders, and all those that come and go: the items' and anonymous ones.
	rows         []*rules.Order
	spendsPoints bool
}

// NewSurvey looks at a state, which must not change while it does.
func NewSurvey(r *rules.Ruleset, state *play.State) *Survey {
	s := &Survey{hands: map[*rules.Role]*hand{}, vocabularies: map[place][]string{}}
	s.moveTo(newTable(r, state))
	return s
}

// moveTo looks at another state under the same rules.
func (s *Survey) moveTo(t table) {
	s.table, s.now = t, t.Turn+1
	s.open, s.clans = s.nameable(), s.clans[:0]
}

func (s *Survey) hand(seat play.Seat) *hand {
	role, learned := s.role(seat), s.Player(seat).Learned
	if h := s.hands[role]; h != nil && slices.Equal(h.learned, learned) {
		return h
	}
	const usualRows = 16
	h := &hand{spendsPoints: s.spendsPoints(role), learned: slices.Clone(learned), rows: make([]*rules.Order, 0, usualRows)}
	for i := range s.rules.Orders {
		if row := &s.rules.Orders[i]; row.Kind == rules.KindAnon || s.lacks(seat, row) == 0 {
			h.rows = append(h.rows, row)
		}
	}
	s.hands[role] = h
	return h
}
