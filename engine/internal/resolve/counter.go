package resolve

import (
	"metro2019/engine/play"
	"metro2019/engine/rules"
)

// addToCounter changes a seat's counter, or his team's, and returns by how much.
func (t *table) addToCounter(seat play.Seat, c *rules.Counter, n int) int {
	had := t.Counter(t.rules, c, seat)
	n = max(n, -had)
	t.SetCounter(t.rules, c, seat, had+n)
	return n
}

func (t *turn) count(seat play.Seat, c *rules.Counter, n int, why play.Why, cause play.Ref) {
	t.logCount(seat, c.ID, t.addToCounter(seat, c, n), why, cause)
}

func (t *turn) logCount(seat play.Seat, id string, n int, why play.Why, cause play.Ref) {
	t.log(play.Event{Kind: play.CounterChanged, Target: seat, Word: id, N: float64(n), Why: why, Cause: cause})
}

// payCounters pays a team's income once, to its first member in play.
func (t *turn) payCounters() {
	for i := range t.rules.Counters {
		c := &t.rules.Counters[i]
		for seat := range t.InPlay.All() {
			paid := c.Team && t.members(&rules.Group{Teams: []string{t.team(seat)}}).First() != seat
			if c.Income > 0 && c.Keeps(t.role(seat)) && !paid {
				t.count(seat, c, c.Income, play.WhyIncome, 0)
			}
		}
	}
}

// shownCounters lists the counters that a seat sees: those that his role keeps, and any other that he has some of.
func (t *table) shownCounters(seat play.Seat) play.Counts {
	var shown play.Counts
	for i := range t.rules.Counters {
		c := &t.rules.Counters[i]
		if n := t.Counter(t.rules, c, seat); !c.Secret && (n > 0 || c.Keeps(t.role(seat))) {
			shown.Add(c.ID, float64(n))
		}
	}
	return shown
}

func (t *turn) tellCounters() {
	opening := play.State{Players: t.Players, Counters: t.openingCounters}
	for seat := range t.InPlay.All() {
		for _, c := range t.shownCounters(seat) {
			was := opening.Counter(t.rules, t.rules.Counter(c.Key), seat)
			t.notify(play.Event{Kind: play.CounterHeld, Target: seat, ID: c.Key, N: c.N, Yes: int(c.N) != was})
		}
	}
}
