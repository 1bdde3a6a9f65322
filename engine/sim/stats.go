package sim

import (
	"math"
	"slices"

	"metro2019/engine/lang"
	"metro2019/engine/play"
	"metro2019/engine/rules"
)

// Stats are the figures of some games. They hold only whole counts, so they merge
// in any order to the same result. The zero value is no games.
type Stats struct {
	Games     int `json:"games"`
	Undecided int `json:"undecided"`
	// Wins counts games by side id. Several sides can win one game.
	Wins map[string]int `json:"wins"`
	// Length counts games by their last turn, and Rebirth by the turn of theirs.
	Length  Histogram `json:"length"`
	Rebirth Histogram `json:"rebirth"`
	// Lives is by the id of the role dealt.
	Lives map[string]Life `json:"lives"`
}

// Life counts what became of the players who were dealt one role.
type Life struct {
	Dealt int `json:"dealt"`
	// Survived never left the game.
	Survived int `json:"survived"`
	// Turns is the sum of the turns that they played before first leaving.
	Turns int `json:"turns"`
}

// Histogram counts games by a turn.
type Histogram [MaxTurns + 1]int

// Total is the number of games counted.
func (h *Histogram) Total() int {
	total := 0
	for _, n := range h {
		total += n
	}
	return total
}

// Mean is the mean turn, or 0 for no games.
func (h *Histogram) Mean() float64 {
	sum := 0
	for turn, n := range h {
		sum += turn * n
	}
	return float64(sum) / float64(max(1, h.Total()))
}

// Quantile is the first turn by which that part of the games, from 0 to 1, is counted.
func (h *Histogram) Quantile(part float64) int {
	sum, wanted := 0, part*float64(h.Total())
	for turn, n := range h {
		if sum += n; n > 0 && float64(sum) >= wanted {
			return turn
		}
	}
	return 0
}

func (s *Stats) prepare() {
	if s.Wins == nil {
		s.Wins = map[string]int{}
	}
	if s.Lives == nil {
		s.Lives = map[string]Life{}
	}
}

func (s *Stats) addLife(role string, more Life) {
	life := s.Lives[role]
	s.Lives[role] = Life{life.Dealt + more.Dealt, life.Survived + more.Survived, life.Turns + more.Turns}
}

func (s *Stats) record(end *play.State, winners []string, firstLeft []int) {
	s.prepare()
	s.Games++
	s.Length[end.Turn]++
	if end.Rebirth > 0 {
		s.Rebirth[end.Rebirth]++
	}
	if len(winners) == 0 {
		s.Undecided++
	}
	for _, side := range winners {
		s.Wins[side]++
	}
	for i, left := range firstLeft {
		life := Life{Dealt: 1, Turns: left}
		if left == 0 {
			life.Survived, life.Turns = 1, end.Turn
		}
		s.addLife(end.Players[i].Dealt, life)
	}
}

// Merge adds the games of other to s.
func (s *Stats) Merge(other *Stats) {
	s.prepare()
	s.Games += other.Games
	s.Undecided += other.Undecided
	for turn := range s.Length {
		s.Length[turn] += other.Length[turn]
		s.Rebirth[turn] += other.Rebirth[turn]
	}
	for side, n := range other.Wins {
		s.Wins[side] += n
	}
	for role, life := range other.Lives {
		s.addLife(role, life)
	}
}

// Share is Count cases out of Of.
type Share struct{ Count, Of int }

// Value is the share, from 0 to 1.
func (s Share) Value() float64 { return float64(s.Count) / float64(max(1, s.Of)) }

// Interval is the share's 95% Wilson interval, which stays honest near 0 and 1.
func (s Share) Interval() (low, high float64) {
	if s.Of == 0 {
		return 0, 1
	}
	const z = 1.959964
	n, p := float64(s.Of), s.Value()
	middle, spread := p+z*z/(2*n), z*math.Sqrt(p*(1-p)/n+z*z/(4*n*n))
	scale := 1 + z*z/n
	return max(0, (middle-spread)/scale), min(1, (middle+spread)/scale)
}

// Row is one line of a chart.
type Row struct {
	// ID is a side's or a role's, play.SideNobody, or empty for the undecided games.
	ID   string
	Name lang.Text
	Share
}

// Sides lists each side's share of the games in the ruleset's order, then the
// games that nobody won and the undecided.
func (s *Stats) Sides(r *rules.Ruleset) []Row {
	rows := make([]Row, 0, len(r.Sides)+2)
	for i := range r.Sides {
		side := &r.Sides[i]
		rows = append(rows, Row{side.ID, side.Name, Share{s.Wins[side.ID], s.Games}})
	}
	return append(rows,
		Row{play.SideNobody, textNobody, Share{s.Wins[play.SideNobody], s.Games}},
		Row{"", textUndecided, Share{s.Undecided, s.Games}})
}

// Survival lists, for each role dealt, the share of its holders who never left.
func (s *Stats) Survival(r *rules.Ruleset) []Row {
	rows := make([]Row, len(r.Roles))
	for i := range r.Roles {
		role := &r.Roles[i]
		rows[i] = Row{role.ID, role.Name, Share{s.Lives[role.ID].Survived, s.Lives[role.ID].Dealt}}
	}
	return slices.DeleteFunc(rows, func(row Row) bool { return row.Of == 0 })
}
