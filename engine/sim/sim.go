// Package sim measures a ruleset's balance by having bots play whole games.
//
// Games are numbered, and a game depends only on its Plan and its number. So any
// split of the numbers between cores or workers gives the same Stats.
package sim

import (
	"context"
	"fmt"
	"runtime"
	"strconv"
	"sync"
	"sync/atomic"

	"metro2019/engine"
	"metro2019/engine/internal/resolve"
	"metro2019/engine/play"
	"metro2019/engine/rules"
	"metro2019/engine/sim/internal/bot"
)

// MaxTurns is the turn after which a game stops undecided.
const MaxTurns = 40

// GCPercent suits a process that only simulates: pass it to debug.SetGCPercent.
// Games keep almost nothing, so by default the collector runs after every few.
const GCPercent = 400

// Policy is how the bots play.
type Policy string

// The policies.
const (
	// Sensible clans spare their own and vote together, and the town acts on its checks.
	Sensible Policy = "sensible"
	// Random bots send any legal orders.
	Random Policy = "random"
)

// Plan says what games to play.
type Plan struct {
	Rules *rules.Ruleset
	// Roles are dealt anew for each game. Nil means the standard game's.
	Roles  []string
	Policy Policy
	Seed   string
}

// Play plays the games numbered from first up to, but not including, end. Roles
// that cannot make a game give a *play.Error.
func (p Plan) Play(first, end int) (*Stats, error) {
	if p.Policy != Sensible && p.Policy != Random {
		return nil, fmt.Errorf("sim: no policy %q", p.Policy)
	}
	if p.Roles == nil {
		p.Roles = p.Rules.Standard()
	}
	nicks := make([]string, len(p.Roles))
	for i := range nicks {
		nicks[i] = "bot" + strconv.Itoa(i+1)
	}
	state, err := engine.Start(p.Rules, p.Seed, nicks, p.Roles)
	if err != nil {
		return nil, err
	}
	s := series{
		Plan: p, nicks: nicks,
		match: resolve.NewMatch(p.Rules, state), table: bot.NewTable(p.Rules, p.Roles, p.Policy == Sensible, p.Seed),
	}
	stats := new(Stats)
	for number := first; number < end; number++ {
		if err := s.game(number, stats); err != nil {
			return nil, fmt.Errorf("sim: game %d: %w", number, err)
		}
		// Nothing preempts a goroutine in wasm, so a collection would drag on, with its write barriers up.
		runtime.Gosched()
	}
	return stats, nil
}

// series plays one game after another with the same match and table.
type series struct {
	Plan
	nicks []string
	match *resolve.Match
	table *bot.Table
}

func (s *series) game(number int, stats *Stats) error {
	seed := s.Seed + "/" + strconv.Itoa(number)
	state, err := engine.Start(s.Rules, seed, s.nicks, engine.Deal(s.Rules, seed, s.Roles))
	if err != nil {
		return err
	}
	// From here on the match changes state in place.
	s.match.Restart(state)
	s.table.Restart(seed)
	var winners []string
	// firstLeft outlasts a Rebirth, which would otherwise count as surviving.
	firstLeft := make([]int, len(s.nicks))
	for state.Turn < MaxTurns && winners == nil {
		result, err := s.match.Play(&play.Input{Messages: s.table.Move(s.match.Survey())})
		if err != nil {
			return err
		}
		if result.Question != nil {
			return fmt.Errorf("a bot sent the manual ability %q", result.Question.Order.Word)
		}
		s.table.Hear(result.Events)
		for i := range result.Events {
			if e := &result.Events[i]; e.Kind == play.Wins {
				winners = append(winners, e.ID)
			} else if e.Kind == play.Left && firstLeft[e.Target-1] == 0 {
				firstLeft[e.Target-1] = state.Turn
			}
		}
	}
	stats.record(state, winners, firstLeft)
	return nil
}

// batch is how many games a goroutine plays between looks at the context.
const batch = 20

// Run plays games 0 to games-1 on that many goroutines. It calls progress, if not
// nil, with the number played so far, one call at a time. If ctx ends first, it
// returns the figures so far with ctx's error.
func (p Plan) Run(ctx context.Context, games, workers int, progress func(played int)) (*Stats, error) {
	ctx, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	var (
		total Stats
		lock  sync.Mutex
		next  atomic.Int64
		group sync.WaitGroup
	)
	for range max(1, workers) {
		group.Go(func() {
			for ctx.Err() == nil {
				first := int(next.Add(batch)) - batch
				if first >= games {
					return
				}
				stats, err := p.Play(first, min(first+batch, games))
				if err != nil {
					stop(err)
					return
				}
				lock.Lock()
				total.Merge(stats)
				if progress != nil {
					progress(total.Games)
				}
				lock.Unlock()
			}
		})
	}
	group.Wait()
	if total.Games < games {
		return &total, context.Cause(ctx)
	}
	return &total, nil
}
