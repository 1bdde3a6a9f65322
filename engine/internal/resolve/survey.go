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
	// votesAreFinal says that no ballot can be withdrawn.
	votesAreFinal bool
	// clans is empty until a view needs it.
	clans []clanChat
	// ordersByRole and vocabularies depend on the rules alone, and so outlast the state.
	ordersByRole map[*rules.Role]roleOrders
	vocabularies map[place][]string

	view           play.View
	choices, blank []play.Arg
}

// roleOrders is the orders that a role has, with the abilities that its holder has learned.
type roleOrders struct {
	learned []string
	rows    []*rules.Order
}

// NewSurvey looks at a state, which must not change while it does.
func NewSurvey(r *rules.Ruleset, state *play.State) *Survey {
	s := &Survey{ordersByRole: map[*rules.Role]roleOrders{}, vocabularies: map[place][]string{}}
	s.moveTo(newTable(r, state))
	return s
}

// moveTo looks at another state under the same rules.
func (s *Survey) moveTo(t table) {
	s.table, s.now = t, t.Turn+1
	s.open, s.clans = s.nameable(), s.clans[:0]
	s.votesAreFinal = s.setting(rules.SettingVoteChanges) == "0"
}

// rowsOf lists a seat's orders in the ruleset's order, with all those that come and
// go: the items', the anonymous message and a vote's withdrawal.
func (s *Survey) rowsOf(seat play.Seat) []*rules.Order {
	role, learned := s.role(seat), s.Player(seat).Learned
	if h, known := s.ordersByRole[role]; known && slices.Equal(h.learned, learned) {
		return h.rows
	}
	const usualRows = 16
	rows := make([]*rules.Order, 0, usualRows)
	for i := range s.rules.Orders {
		if row := &s.rules.Orders[i]; row.Kind == rules.KindAnon || s.lacks(seat, row) == 0 {
			rows = append(rows, row)
		}
	}
	if unvote := s.rules.Unvote(); unvote != nil && !slices.Contains(rows, unvote) {
		rows = append(rows, unvote)
	}
	s.ordersByRole[role] = roleOrders{slices.Clone(learned), rows}
	return rows
}
