package main

import (
	"cmp"
	"errors"
	"flag"
	"fmt"
	"math"
	"slices"
	"strings"
	"time"

	"metro2019/engine/game"
	"metro2019/engine/intake"
	"metro2019/engine/lang"
	"metro2019/engine/play"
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

// The world's zones lie between these, in hours east of UTC.
const westmost, eastmost = -12, 14

func readPaste(c *call, args []string, now, from string, zone float64) error {
	if quarters := 4 * zone; zone < westmost || zone > eastmost || quarters != math.Trunc(quarters) {
		return fmt.Errorf("--zone %v is no time zone: give hours east of UTC, from %d to %d, such as 3 or 5.5", zone, westmost, eastmost)
	}
	g, err := c.readGame(args[0])
	if err != nil {
		return err
	}
	ctx := intake.ContextOf(g, g.Turn())
	ctx.Now, ctx.Zone = time.Now(), time.FixedZone("", int(zone*3600))
	if now != "" {
		if ctx.Now, err = time.ParseInLocation("2006-01-02 15:04", now, play.Day(1).At(0).Location()); err != nil {
			return fmt.Errorf(`--now %q is not "YYYY-MM-DD HH:MM"`, now)
		}
	}
	if ctx.From, err = seatOf(&ctx, from); err != nil {
		return err
	}
	data, err := c.readFile(args[1])
	if err != nil {
		return err
	}
	result, err := intake.Read(ctx, data)
	if result != nil {
		warnOfPaste(c, g, &ctx, result)
		warnOfRivals(c, intake.Seating{Rules: ctx.Rules, State: ctx.State, Day: g.Day(g.Turn())}, result.Messages)
	}
	if e, ok := errors.AsType[*intake.Error](err); ok && (e.Code == intake.ErrNoMoves || e.Code == intake.ErrOldMoves) {
		c.warn("%s", c.explain(err)) // an evening of chatter is no failure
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

// warnOfPaste says what the printed lines cannot.
func warnOfPaste(c *call, g *game.Game, ctx *intake.Context, result *intake.Result) {
	for _, page := range result.Conversations {
		if page.Failed {
			c.warn("the conversation %q (%s) was not read, and may hold moves", page.Title, page.Names)
		}
		if page.Later || page.Earlier {
			c.warn("the conversation has other pages that may hold moves")
		}
		if page.Zone != nil && ctx.Now.In(page.Zone).Format("-07:00") != ctx.Now.In(ctx.Zone).Format("-07:00") {
			c.warn("the page says that its times are UTC%s: give that as --zone", ctx.Now.In(page.Zone).Format("-07:00"))
		}
	}
	if result.Exposed {
		c.warn("this is a thread, and the game votes in secret: its posts are read as private messages, so check that they are moves")
	}
	gaps, _ := intake.Gaps(result.Stretches, ctx.Previous, cmp.Or(ctx.Deadline, ctx.Now))
	for _, gap := range gaps {
		c.warn("the thread has posts that are not in the paste, before the one of %s", gap.After.First.In(ctx.Zone).Format("2006-01-02 15:04"))
	}
	for _, m := range result.Elsewhere {
		recorded := slices.ContainsFunc(g.Entries(m.Turn), func(e game.Entry) bool { return e.Message.From == m.Sender && e.Text == m.Text })
		if m.Missed && !recorded {
			c.warn("turn %d has no record of an order in this message from %s: %q", m.Turn, m.Name, m.Text)
		} else if m.Turn > g.Turn() {
			c.warn("a message from %s belongs to turn %d, and is left out", m.Name, m.Turn)
		}
	}
}

// warnOfRivals says which of the printed orders are a clan's rival proposals, and which of them is its move.
func warnOfRivals(c *call, s intake.Seating, messages []intake.Message) {
	posts := make([]intake.Candidate, len(messages))
	for i, m := range messages {
		posts[i] = intake.Candidate{Sender: m.Sender, Time: m.Time, Orders: m.Orders, Marked: m.Marked}
		posts[i].Clan, posts[i].Private = s.Locate(&m)
	}
	for _, contest := range s.Contests(posts) {
		var rivals []string
		verdict := "no post sent in time calls itself the move, so keep one"
		for _, claim := range contest.Claims {
			o := posts[claim.Post].Orders[claim.Order]
			line := script.Quote(s.State.Nick(o.Seat)) + ": " + script.FormatOrder(s.State, o.Order)
			rivals = append(rivals, "`"+line+"`")
			if claim.Post == contest.Move {
				verdict = "the move is `" + line + "`, so keep only that"
			}
		}
		c.warn("a clan's posts give rival orders, %s: %s", strings.Join(rivals, " and "), verdict)
	}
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
