package editor

import (
	"encoding/json"
	"slices"

	. "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"metro2019/app/internal/rulesets"
	"metro2019/app/internal/session"
	"metro2019/app/internal/ui"
	"metro2019/engine/rules"
	"metro2019/engine/sim"
)

// rosterGames gives a share to within three points or so.
const rosterGames = 1000

// rosterRun is a simulation of the table that is being set up.
type rosterRun struct {
	*Simulation
	roles []string
}

// SimulateRoster has the bots play one table.
func (sc *Screen) SimulateRoster(r *rules.Ruleset, roles []string) error {
	if _, err := (sim.Plan{Rules: r, Roles: roles, Policy: sim.Sensible}).Play(0, 0); err != nil {
		return err
	}
	s := &Simulation{Rulesets: []rulesets.Ruleset{{Name: sc.T(r.Name), Rules: r}}, Stats: make([]sim.Stats, 1), Games: rosterGames}
	sc.roster.stop()
	sc.roster = rosterRun{s, roles}
	sc.run(s, share{Files: []json.RawMessage{r.File()}, Roles: [][]string{slices.Sorted(slices.Values(roles))}, Policy: sim.Sensible, Seed: "1"})
	return nil
}

// RosterBalance shows who wins at a table, or else a button with the action that finds out.
func (sc *Screen) RosterBalance(r *rules.Ruleset, roles []string, start Node) Node {
	s := sc.roster.Simulation
	isCurrent := s != nil && s.Rulesets[0].Rules == r && session.SameRoles(sc.roster.roles, roles)
	if !isCurrent || !s.Running() && s.Stats[0].Games < s.Games {
		return ui.Row(ui.Button("secondary small i-play", sc.T(textCheckBalance), ID("check-balance"), start))
	}
	winners := func(stats *sim.Stats, r *rules.Ruleset) []sim.Row {
		return slices.DeleteFunc(stats.Sides(r), func(row sim.Row) bool {
			side := r.Side(row.ID)
			return row.Count == 0 && (side == nil || !slices.ContainsFunc(roles, func(id string) bool { return side.Members.Has(r.Role(id)) }))
		})
	}
	return Div(ID("roster-balance"), Class("stack tight"),
		H3(Text(sc.T(textSimWins))), sc.shareChart(s, winners), ui.Row(sc.simulationProgress(s)), ui.Hint(sc.T(sim.Caveat)))
}
