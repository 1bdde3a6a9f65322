// Package sim measures a ruleset's balance by having bots play whole games.
//
// Games are numbered, and a game depends only on its Plan and its number. So any
// split of the numbers between cores or workers gives the same Stats.
package sim

import (
	"context"
	"fmt"
	"strconv"
	"sync"
	"sync/atomic"

	"metro2019/engine"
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
	if _, err := engine.Start(p.Rules, p.Seed, nicks, p.Roles); err != nil {
		return nil, err
	}
	stats := new(Stats)
	for number := first; number < end; number++ {
		if err := p.game(number, nicks, stats); err != nil {
			return nil, fmt.Errorf("sim: game %d: %w", number, err)
		}
	}
	return stats, nil
}

func (p Plan) game(number int, nicks []string, stats *Stats) error {
	seed := p.Seed + "/" + strconv.Itoa(number)
	state, err := engine.Start(p.Rules, seed, nicks, engine.Deal(p.Rules, seed, p.Roles))
	if err != nil {
		return err
	}
	table := bot.NewTable(p.Rules, p.Roles, p.Policy == Sensible, seed)
	var winners []string
	// firstLeft outlasts a Rebirth, which would otherwise count as surviving.
	firstLeft := make([]int, len(nicks))
	for state.Turn < MaxTurns && winners == nil {
		result, err := engine.Resolve(p.Rules, state, &play.Input{Messages: table.Move(state)})
		if err != nil {
			return err
		}
		if result.Question != nil {
			return fmt.Errorf("a bot sent the manual ability %q", result.Question.Order.Word)
		}
		state = result.State
		table.Hear(result.Events)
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
