package post_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"metro2019/engine"
	"metro2019/engine/internal/cases"
	"metro2019/engine/lang"
	"metro2019/engine/play"
	"metro2019/engine/post"
	"metro2019/engine/post/markup"
	"metro2019/engine/rules"
	"metro2019/engine/sample"
)

// game is a game that has been played, for tests to put into words.
type game struct {
	name  string
	rules *rules.Ruleset
	turns []post.Turn
}

func (g game) writer(l lang.Lang) post.Writer { return post.New(l, g.rules, g.turns[0].Before) }

func (g game) end() *play.State { return g.turns[len(g.turns)-1].Result.State }

func run(tb testing.TB, r *rules.Ruleset, c cases.Case) game {
	tb.Helper()
	g := game{name: c.Name, rules: r}
	for _, p := range c.Run(tb, r) {
		t := post.Turn{Before: p.Opening, Input: p.Input, Result: p.Result}
		if p.Input.Day != 0 {
			t.Next = p.Input.Day + 1
		}
		g.turns = append(g.turns, t)
	}
	return g
}

func sampleGame(tb testing.TB) game {
	tb.Helper()
	return run(tb, rules.Metro(), cases.Case{Name: "sample", Script: sample.Script()})
}

// caseGames are the cases of both rulesets, and the sample game.
func caseGames(tb testing.TB) []game {
	tb.Helper()
	games := []game{sampleGame(tb)}
	for _, c := range cases.Metro(tb) {
		games = append(games, run(tb, rules.Metro(), c))
	}
	for _, c := range cases.Load(tb, "../rules/testdata/classic.txtar") {
		games = append(games, run(tb, rules.Classic(), c))
	}
	for _, c := range cases.Forum(tb) {
		games = append(games, run(tb, rules.Forum(), c))
	}
	for _, c := range cases.Load(tb, "../testdata/composed.txtar") {
		games = append(games, run(tb, cases.Composed(), c))
	}
	return slices.DeleteFunc(games, func(g game) bool { return len(g.turns) == 0 })
}

// wildGames reach what no case does: any setting, directive and illegal order, and
// a manual ability.
func wildGames(tb testing.TB) []game {
	tb.Helper()
	r := edit(tb, func(r *rules.Ruleset) {
		r.Orders = append(r.Orders, rules.Order{
			Card: rules.Card{ID: "hex", Name: lang.Text{RU: "Сглаз", EN: "Hex"}, Origin: rules.House},
			Kind: rules.KindAbility, Effect: rules.EffectManual, Values: []rules.Value{{Kind: rules.ValueAim}},
		})
		r.Steps[20].Do = append(r.Steps[20].Do, "hex")
		r.Roles[1].Abilities = append(r.Roles[1].Abilities, "hex")
	})
	games := make([]game, 12)
	for i := range games {
		games[i] = wild{rand.New(rand.NewPCG(1, uint64(i))), r}.game(tb, fmt.Sprint("wild-", i))
	}
	return games
}

func edit(tb testing.TB, change func(*rules.Ruleset)) *rules.Ruleset {
	tb.Helper()
	r, err := rules.Metro().Edit(change)
	if err != nil {
		tb.Fatal(err)
	}
	return r
}

type wild struct {
	*rand.Rand
	rules *rules.Ruleset
}

func pick[T any](w wild, list []T) T { return list[w.IntN(len(list))] }

func (w wild) game(tb testing.TB, name string) game {
	tb.Helper()
	roles := engine.Deal(w.rules, name, w.rules.Standard())
	nicks := make([]string, len(roles))
	for i := range nicks {
		nicks[i] = fmt.Sprint("№", i+1)
	}
	s, err := engine.Start(w.rules, name, nicks, roles)
	g := game{name: name, rules: w.rules}
	for err == nil && len(g.turns) < 9 {
		in := &play.Input{Directives: w.directives(s)}
		for seat := range s.Seats().All() {
			sent := play.Time{Seconds: int32(w.IntN(21*3600 + 1800)), Precision: play.Exact}
			in.Messages = append(in.Messages, play.Message{From: seat, Time: sent, Orders: w.orders(s, seat)})
		}
		var result *play.Result
		for result, err = engine.Resolve(w.rules, s, in); err == nil && result.Question != nil; {
			in.Directives = append(in.Directives, w.answer(result.Question))
			result, err = engine.Resolve(w.rules, s, in)
		}
		if err == nil {
			g.turns, s = append(g.turns, post.Turn{Before: s, Input: in, Result: result}), result.State
		}
	}
	if err != nil {
		tb.Fatalf("%s: %v", name, err)
	}
	return g
}

func (w wild) directives(s *play.State) []play.Directive {
	setting := pick(w, rules.Settings())
	seat := play.Seat(1 + w.IntN(len(s.Players)))
	return []play.Directive{
		{Kind: play.Set, ID: setting.ID, Text: pick(w, setting.Values)},
		pick(w, []play.Directive{
			{Kind: play.Modkill, Seat: seat}, {Kind: play.Drop, Seat: seat}, {Kind: play.Inactive, Seat: seat},
			{Kind: play.Ban, Seat: seat, N: 2}, {Kind: play.Replace, Seat: seat, Text: fmt.Sprint("№", 100+s.Turn)},
			{Kind: play.Grant, Seat: seat, ID: "tank"}, {Kind: play.Take, Seat: seat, ID: "rpg"},
			{Kind: play.Spare, Seat: seat}, {Kind: play.RemoveLate, Seat: seat}, {Kind: play.Revive, Seat: seat},
			{Kind: play.Redraw, Seat: seat}, {Kind: play.Announce, Text: "1+1"}, {Kind: play.Tell, Seat: seat, Text: "2+2"},
		}),
	}
}

func (w wild) answer(q *play.Question) play.Directive {
	outcome := pick(w, [][2]string{
		{play.OutcomeNothing, ""}, {play.OutcomeTell, "3+3"}, {play.OutcomeBlock, ""},
		{play.OutcomeAttack, "hunt"}, {play.OutcomeRole, "guard"},
	})
	return play.Directive{Kind: play.Outcome, Seat: q.User, Order: play.Order{Word: q.Order.Word}, ID: outcome[0], Text: outcome[1]}
}

// orders are mostly legal. Now and then one is another player's, or names what
// another player could.
func (w wild) orders(s *play.State, seat play.Seat) []play.Order {
	var orders []play.Order
	options := engine.View(w.rules, s, seat).Options
	for _, option := range append(options, play.Option{Row: &w.rules.Orders[w.IntN(len(w.rules.Orders))]}) {
		if w.IntN(3) == 0 || option.Row.Kind != rules.KindAbility && option.Row.Kind != rules.KindVote && w.IntN(3) > 0 {
			continue
		}
		if order, whole := w.order(s, seat, option.Row.Word); whole {
			orders = append(orders, order)
		}
	}
	return orders
}

func (w wild) order(s *play.State, seat play.Seat, word string) (order play.Order, whole bool) {
	for order.Word = word; ; {
		kind, args := engine.Choices(w.rules, s, seat, order)
		switch ids := w.rules.IDs(kind); {
		case kind == "":
			return order, true
		case kind == rules.ValueText:
			args = []play.Arg{{Word: "4+4"}}
		case len(args) > 0 && w.IntN(8) > 0:
		case kind.IsSeat():
			args = []play.Arg{{Seat: play.Seat(1 + w.IntN(len(s.Players)))}}
		case len(ids) > 0:
			args = []play.Arg{{Word: pick(w, ids)}}
		case len(args) == 0:
			return order, false
		}
		order.Args = append(order.Args, pick(w, args))
	}
}

// docs writes everything that a game can give its GM to send, under a name each.
func docs(g game, w post.Writer, visit func(name string, doc markup.Doc)) {
	for _, text := range w.StartTexts(g.turns[0].Before, 0) {
		visit("start/"+text.Key, text.Doc)
	}
	turnDocs(g, w, visit)
	for seat := range g.end().InPlay.All() {
		visit(fmt.Sprint("catch-up/", seat), w.CatchUp(g.turns, g.end(), seat))
		visit(fmt.Sprint("nudge/", seat), w.Nudge(engine.View(g.rules, g.end(), seat), "21:00", seat%2 == 0))
	}
	visit("reminder", w.Reminder(60, "21:00", g.end().Listed))
	visit("correction", w.Correction(1, w.Texts(g.turns[0])[0].Doc, w.Texts(g.turns[len(g.turns)-1])[0].Doc))
}

// turnDocs is the part of docs that depends on what happened.
func turnDocs(g game, w post.Writer, visit func(name string, doc markup.Doc)) {
	for i, t := range g.turns {
		for _, text := range w.Texts(t) {
			visit(fmt.Sprint(i+1, "/", text.Key), text.Doc)
		}
		for seat := range t.Before.Seats().All() {
			visit(fmt.Sprint(i+1, "/receipt/", seat), w.Receipt(i+1, t.Result.Events.For(seat)))
		}
	}
	visit("reveal", w.Reveal(g.turns, []string{g.rules.Sides[0].ID}))
}

func lines(trace post.Trace) []post.Line {
	all := slices.Concat(trace.Outcome, trace.Surprises)
	for _, section := range trace.Sections {
		all = append(all, section.Lines...)
	}
	return all
}
