package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"os"
	"os/signal"
	"runtime"
	"runtime/debug"
	"strconv"
	"strings"
	"text/tabwriter"

	"metro2019/engine/lang"
	"metro2019/engine/play"
	"metro2019/engine/sim"
)

// interrupted is the shell's status for a program stopped by Ctrl+C.
const interrupted exitStatus = 130

type simFlags struct {
	games, players, cores int
	seed, policy          string
}

func simCommand() command {
	return command{
		name: "sim", usage: "[--games N] [--seed WORD] [--policy sensible|random] [--players N]",
		about: "Has bots play whole games, and prints the balance. Ctrl+C prints the figures so far.",
		setup: func(flags *flag.FlagSet) runner {
			var f simFlags
			flags.IntVar(&f.games, "games", 1000, "play `N` games")
			flags.StringVar(&f.seed, "seed", "0", "the same `WORD` gives the same figures")
			flags.StringVar(&f.policy, "policy", string(sim.Sensible), "how the bots play: `sensible|random`")
			flags.IntVar(&f.players, "players", 0, "seat `N` players, in place of the standard game")
			flags.IntVar(&f.cores, "cores", runtime.GOMAXPROCS(0), "use `N` cores; the figures stay the same")
			return f.run
		},
	}
}

func (f *simFlags) plan(c *call) (sim.Plan, error) {
	plan := sim.Plan{Rules: c.rules, Roles: c.rules.Standard(), Policy: sim.Policy(f.policy), Seed: f.seed}
	switch {
	case f.games < 1:
		return plan, errors.New("--games must be at least 1")
	case f.cores < 1 || f.cores > 1024:
		return plan, errors.New("--cores must be from 1 to 1024")
	case plan.Policy != sim.Sensible && plan.Policy != sim.Random:
		return plan, fmt.Errorf("no policy %q: the policies are sensible and random", f.policy)
	case f.players < 0 || f.players > play.MaxSeats:
		return plan, fmt.Errorf("--players must be from 1 to %d", play.MaxSeats)
	case f.players != 0:
		if plan.Roles = c.rules.Roster(f.players); len(plan.Roles) != f.players {
			return plan, fmt.Errorf("the ruleset %q has no deal for %d players", c.rules.ID, f.players)
		}
	}
	return plan, nil
}

func (f *simFlags) run(c *call, _ []string) error {
	plan, err := f.plan(c)
	if err != nil {
		return err
	}
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	defer stop()
	debug.SetGCPercent(sim.GCPercent)
	tenths := 0
	stats, err := plan.Run(ctx, f.games, f.cores, func(played int) {
		if now := 10 * played / f.games; now > tenths {
			tenths = now
			_, _ = fmt.Fprintf(c.stderr, "%d/%d\n", played, f.games)
		}
	})
	if err != nil && ctx.Err() == nil {
		return err
	}
	printBalance(c, plan, stats)
	if err != nil {
		return interrupted
	}
	return nil
}

func printBalance(c *call, plan sim.Plan, stats *sim.Stats) {
	l := c.lang()
	c.println(textSimTitle.Fill(l, "rules", plan.Rules.Name.In(l), "players", strconv.Itoa(len(plan.Roles)),
		"games", strconv.Itoa(stats.Games), "policy", plan.Policy.Name().In(l), "seed", plan.Seed))
	printShares(c, textSimWins, stats.Sides(plan.Rules))
	c.println("\n" + textSimLength.Fill(l, turnFigures(l, &stats.Length)...))
	if reborn := stats.Rebirth.Total(); reborn > 0 {
		share := percent(l, sim.Share{Count: reborn, Of: stats.Games}.Value())
		c.println(textSimRebirth.Fill(l, append(turnFigures(l, &stats.Rebirth), "share", share)...))
	}
	printShares(c, textSimSurvival, stats.Survival(plan.Rules))
	c.println("\n" + sim.Caveat.In(l))
}

func printShares(c *call, title lang.Text, rows []sim.Row) {
	l := c.lang()
	c.println("\n" + title.In(l))
	table := tabwriter.NewWriter(c.stdout, 0, 0, 2, ' ', 0)
	for _, row := range rows {
		low, high := row.Interval()
		_, _ = fmt.Fprintf(table, "  %s\t%5s%%\t(%s–%s)\n", row.Name.In(l), percent(l, row.Value()), percent(l, low), percent(l, high))
	}
	_ = table.Flush() // a failed write is reported when the output is flushed
}

func turnFigures(l lang.Lang, h *sim.Histogram) []string {
	return []string{
		"mean", decimal(l, h.Mean()), "median", strconv.Itoa(h.Quantile(0.5)),
		"low", strconv.Itoa(h.Quantile(0.1)), "high", strconv.Itoa(h.Quantile(0.9)),
	}
}

func percent(l lang.Lang, share float64) string { return decimal(l, 100*share) }

// decimal keeps one decimal place, even a zero, so that a column lines up.
func decimal(l lang.Lang, n float64) string {
	text := strconv.FormatFloat(n, 'f', 1, 64)
	if l == lang.RU {
		return strings.Replace(text, ".", ",", 1)
	}
	return text
}
