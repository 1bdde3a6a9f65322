package editor

import (
	"encoding/json"
	"runtime/debug"
	"strconv"
	"strings"

	"metro2019/app/internal/host"
	"metro2019/app/internal/rulesets"
	"metro2019/app/internal/session"
	"metro2019/app/internal/ui"
	"metro2019/engine/rules"
	"metro2019/engine/sim"
)

var (
	startRun = ui.Entry("editor.simulate", func(sc *Screen, in ui.Input) error { return sc.startSimulation(in.Form) })
	stopRun  = ui.Command("editor.stop", func(sc *Screen) error { sc.Simulation.stop(); return nil })
)

// Job returns the named work for a Web Worker, or nil.
func Job(name string) host.Job {
	if name == simulateJob {
		return simulate
	}
	return nil
}

const (
	simulateJob = "simulate"
	maxGames    = 100_000
)

// Simulation is a run of bots' games under one ruleset, or two to compare.
type Simulation struct {
	Rulesets []rulesets.Ruleset
	// Stats holds the figures so far, for each ruleset.
	Stats []sim.Stats
	// Tables holds how many players each ruleset was dealt to.
	Tables  []int
	Games   int
	Players int
	Policy  sim.Policy
	Seed    string

	cancels []func()
}

func (s *Simulation) Running() bool { return s.cancels != nil }

func (s *Simulation) stop() {
	if s == nil {
		return
	}
	for _, cancel := range s.cancels {
		cancel()
	}
	s.cancels = nil
}

// share is one worker's part of a simulation.
type share struct {
	Files             []json.RawMessage
	Roles             [][]string
	Policy            sim.Policy
	Seed              string
	First, End, Batch int
}

// simulate reports the figures of each batch of games, and returns nothing more.
func simulate(input []byte, progress func([]byte)) ([]byte, error) {
	var job share
	if err := json.Unmarshal(input, &job); err != nil {
		return nil, err
	}
	debug.SetGCPercent(sim.GCPercent) // a worker's instance does nothing else
	var plans []sim.Plan
	for i, file := range job.Files {
		r, err := rules.Load(file)
		if err != nil {
			return nil, err
		}
		plans = append(plans, sim.Plan{Rules: r, Roles: job.Roles[i], Policy: job.Policy, Seed: job.Seed})
	}
	for first := job.First; first < job.End; first += job.Batch {
		var batch []*sim.Stats
		for _, plan := range plans {
			stats, err := plan.Play(first, min(first+job.Batch, job.End))
			if err != nil {
				return nil, err
			}
			batch = append(batch, stats)
		}
		progress([]byte(session.ToJSON(batch)))
	}
	return nil, nil
}

// planSimulation reads the form, and refuses here what a worker could not word.
func (sc *Screen) planSimulation(form map[string]string) (*Simulation, share, error) {
	s := &Simulation{Policy: sim.Policy(form["policy"]), Seed: strings.TrimSpace(form["seed"])}
	job := share{Policy: s.Policy, Seed: s.Seed}
	var err error
	if s.Games, err = strconv.Atoi(form["games"]); err != nil || s.Games < 1 || s.Games > maxGames {
		return nil, job, sc.Problem(textSimBadGames, "max", strconv.Itoa(maxGames))
	}
	if s.Players, err = strconv.Atoi("0" + form["players"]); err != nil {
		return nil, job, sc.Problem(textSimBadPlayers)
	}
	for _, key := range []string{form["first"], form["second"]} {
		set, ok := sc.Rulesets.Find(key)
		if !ok {
			continue
		}
		roles := set.Rules.Standard()
		if s.Players > 0 {
			roles = set.Rules.Roster(s.Players)
		}
		if s.Players > 0 && len(roles) != s.Players {
			return nil, job, sc.Problem(textSimBadPlayers)
		}
		if _, err := (sim.Plan{Rules: set.Rules, Roles: roles, Policy: s.Policy}).Play(0, 0); err != nil {
			return nil, job, err
		}
		s.Rulesets, s.Stats = append(s.Rulesets, set), append(s.Stats, sim.Stats{})
		s.Tables = append(s.Tables, len(roles))
		job.Files, job.Roles = append(job.Files, set.Rules.File()), append(job.Roles, roles)
	}
	if s.Rulesets == nil {
		return nil, job, sc.Problem(textNoRuleset)
	}
	return s, job, nil
}

func (sc *Screen) startSimulation(form map[string]string) error {
	s, job, err := sc.planSimulation(form)
	if err != nil {
		return err
	}
	sc.Simulation.stop()
	sc.Simulation = s
	sc.run(s, job)
	return nil
}

// run shares a simulation among the workers.
func (sc *Screen) run(s *Simulation, job share) {
	workers := min(sc.Host.Cores(), s.Games)
	// Every report is a render, so more workers report in larger batches.
	job.Batch = 10 * workers
	busy := workers
	done := func(_ []byte, err error) {
		if busy--; busy == 0 || err != nil {
			s.stop()
		}
		if err != nil {
			sc.Fail(sc.Problem(textSimFailed))
		}
	}
	for i := range workers {
		job.First, job.End = s.Games*i/workers, s.Games*(i+1)/workers
		input := []byte(session.ToJSON(job))
		s.cancels = append(s.cancels, sc.Host.Run(simulateJob, input, func(report []byte) {
			var batch []sim.Stats
			if err := json.Unmarshal(report, &batch); err != nil {
				done(nil, err)
			}
			for i := range batch {
				s.Stats[i].Merge(&batch[i])
			}
		}, done))
	}
}

// comparedRulesets returns the keys of the rules on the screen, before and after their edits.
func (sc *Screen) comparedRulesets() (keys [2]string) {
	draft := sc.RulesDraft()
	for _, set := range sc.Rulesets.All() {
		if set.Rules == draft.Base() {
			keys[0] = set.Key
		} else if set.Rules == draft.Rules() {
			keys[1] = set.Key
		}
	}
	return keys
}
