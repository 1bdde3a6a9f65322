package resolve

import (
	"metro2019/engine/play"
	"metro2019/engine/rules"
)

// Match plays games on in place, for a simulation. It gives what Turn gives, but
// neither checks nor copies the state, and uses its lists again.
type Match struct {
	survey *Survey
	turn   turn
}

// NewMatch takes over a state that has passed Check.
func NewMatch(r *rules.Ruleset, s *play.State) *Match { return &Match{survey: NewSurvey(r, s)} }

// Restart takes over the state of another game under the same rules.
func (m *Match) Restart(s *play.State) { m.survey.moveTo(newTable(m.survey.rules, s)) }

// Survey looks at the game as the last turn left it.
func (m *Match) Survey() *Survey { return m.survey }

// Play resolves the next turn. Its events are good until the next call. After an
// error or a question the state is half changed, and the game cannot go on.
func (m *Match) Play(in *play.Input) (*play.Result, error) {
	m.turn.begin(m.survey.table, in)
	result, err := m.turn.resolve()
	m.survey.moveTo(m.turn.table)
	return result, err
}
