package main

import (
	"cmp"
	"errors"
	"flag"
	"fmt"
	"slices"
	"strings"
	"time"

	"metro2019/engine/intake"
	"metro2019/engine/lang"
	"metro2019/engine/play"
	"metro2019/engine/rules"
	"metro2019/engine/script"
)

func readCommand() command {
	return command{
		name: "read", usage: `[--now "YYYY-MM-DD HH:MM"] [--from NICK] [--zone HOURS] GAME PASTE`, args: 2,
		about: "Reads forum text for the game's open turn, a script's last. Prints its orders and questions; exits 1 if it asked any.",
		setup: func(flags *flag.FlagSet) runner {
			now := flags.String("now", "", "when the text was copied, as `\"YYYY-MM-DD HH:MM\"` in Moscow (default: now)")
			from := flags.String("from", "", "the `NICK` who sent text that names no sender")
			zone := flags.Float64("zone", 3, "the forum's time zone, in `HOURS` east of UTC")
			return func(c *call, args []string) error { return readPaste(c, args, *now, *from, *zone) }
		},
	}
}

func readPaste(c *call, args []string, now, from string, zone float64) error {
	ctx := intake.Context{Now: time.Now(), Zone: time.FixedZone("", int(zone*3600))}
	var err error
	if now != "" {
		if ctx.Now, err = time.ParseInLocation("2006-01-02 15:04", now, play.Day(1).At(0).Location()); err != nil {
			return fmt.Errorf(`--now %q is not "YYYY-MM-DD HH:MM"`, now)
		}
	}
	if err = openTurn(c, args[0], &ctx); err != nil {
		return err
	}
	if ctx.From, err = seatOf(&ctx, from); err != nil {
		return err
	}
	data, err := c.readFile(args[1])
	if err != nil {
		return err
	}
	result, err := intake.Read(ctx, data)
	if e, ok := errors.AsType[*intake.Error](err); ok && (e.Code == intake.ErrNoMoves || e.Code == intake.ErrOldMoves) {
		_, _ = fmt.Fprintln(c.stderr, "metro:", c.explain(err)) // an evening of chatter is no failure
		return nil
	} else if err != nil {
		return err
	}
	for _, line := range result.Lines(ctx.State, cmp.Or(c.chosen, lang.EN)) {
		if c.println(line); strings.HasPrefix(line, "? ") {
			err = exitStatus(1)
		}
	}
	return err
}

// openTurn fills in the game as its open turn finds it: a script's last.
func openTurn(c *call, file string, ctx *intake.Context) error {
	g, err := c.readGame(file)
	if err != nil {
		return err
	}
	n := g.Turn()
	ctx.Rules, ctx.State, ctx.Aliases, ctx.GMs = g.Rules(n), g.Prepared(n), g.Aliases(), g.GMs()
	deadline := func(state *play.State, day play.Day) time.Time {
		minutes, _ := rules.Minutes(state.Setting(ctx.Rules, rules.SettingDeadline))
		return day.At(60 * minutes)
	}
	ctx.Deadline = deadline(ctx.State, cmp.Or(g.Day(n), play.TimeOf(ctx.Now, play.Exact).Day))
	if day := g.Day(n - 1); day != 0 {
		ctx.Previous = deadline(g.Opening(n), day)
	}
	return nil
}

func seatOf(ctx *intake.Context, nick string) (play.Seat, error) {
	for _, same := range []func(a, b string) bool{func(a, b string) bool { return a == b }, strings.EqualFold} {
		if i := slices.IndexFunc(ctx.State.Players, func(p play.Player) bool { return same(p.Nick, nick) }); i >= 0 || nick == "" {
			return play.Seat(i + 1), nil
		}
		if i := slices.IndexFunc(ctx.Aliases, func(a script.Alias) bool { return same(a.Name, nick) }); i >= 0 {
			return ctx.Aliases[i].Seat, nil
		}
	}
	return play.Nobody, fmt.Errorf("--from %q is no player's nick", nick)
}
