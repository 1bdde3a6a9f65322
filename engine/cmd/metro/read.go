package main

import (
	"cmp"
	"errors"
	"flag"
	"fmt"
	"slices"
	"strings"
	"time"

	"metro2019/engine"
	"metro2019/engine/intake"
	"metro2019/engine/lang"
	"metro2019/engine/play"
	"metro2019/engine/rules"
	"metro2019/engine/script"
)

func readCommand() command {
	return command{
		name: "read", usage: `[--now "YYYY-MM-DD HH:MM"] [--from NICK] [--zone HOURS] SCRIPT PASTE`, args: 2,
		about: "Reads forum text for the script's last turn. Prints its orders and questions; exits 1 if it asked any.",
		setup: func(flags *flag.FlagSet) runner {
			now := flags.String("now", "", "when the text was copied, as `\"YYYY-MM-DD HH:MM\"` in Moscow (default: now)")
			from := flags.String("from", "", "the `NICK` who sent text that names no sender")
			zone := flags.Float64("zone", 3, "the forum's time zone, in `HOURS` east of UTC")
			return func(c *call, args []string) error { return readPaste(c, args, *now, *from, *zone) }
		},
	}
}

func readPaste(c *call, args []string, now, from string, zone float64) error {
	ctx := intake.Context{Rules: c.rules, Now: time.Now(), Zone: time.FixedZone("", int(zone*3600))}
	var err error
	if now != "" {
		if ctx.Now, err = time.ParseInLocation("2006-01-02 15:04", now, play.Day(1).At(0).Location()); err != nil {
			return fmt.Errorf(`--now %q is not "YYYY-MM-DD HH:MM"`, now)
		}
	}
	if err = lastTurn(c, args[0], &ctx); err != nil {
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

// lastTurn fills in the game as the last turn of a script finds it.
func lastTurn(c *call, file string, ctx *intake.Context) error {
	data, err := c.readFile(file)
	if err != nil {
		return err
	}
	s, err := script.Parse(c.rules, string(data))
	if err != nil {
		return err
	}
	if len(s.Turns) == 0 {
		s.Turns = make([]script.Turn, 1)
	}
	turns, err := s.Run(c.rules)
	if err != nil {
		return err
	}
	last := turns[len(turns)-1]
	if ctx.State, err = engine.Prepare(c.rules, last.Opening, last.Input.Directives); err != nil {
		return err
	}
	deadline := func(state *play.State, day play.Day) time.Time {
		minutes, _ := rules.Minutes(state.Setting(c.rules, "deadline"))
		return day.At(60 * minutes)
	}
	ctx.Aliases, ctx.GMs = s.Aliases, s.GMs
	ctx.Deadline = deadline(ctx.State, cmp.Or(last.Input.Day, play.TimeOf(ctx.Now, play.Exact).Day))
	if n := len(turns) - 2; n >= 0 && turns[n].Input.Day != 0 {
		ctx.Previous = deadline(last.Opening, turns[n].Input.Day)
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
