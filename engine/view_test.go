package engine_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"metro2019/engine"
	"metro2019/engine/internal/cases"
	"metro2019/engine/play"
	"metro2019/engine/rules"
)

func stateAfter(t *testing.T, text string) *play.State {
	t.Helper()
	turns := cases.Case{Name: t.Name(), Script: text}.Run(t, rules.Metro())
	return turns[len(turns)-1].State
}

func TestASeatKnowsOnlyItsOwnAllies(t *testing.T) {
	const turned = `players scout guard medic staffer sentry boss thief trader chimera1 khan lineman
turn 1
! points chimera1 8
chimera1: convert thief
`
	const reborn = turned + "turn 2\n! remove scout\n! remove trader\n! remove khan\nturn 3\n"
	const living = "players thief chimera lineman boss scout guard khan\nturn 1\n! set ghosts-from living\n" +
		"! modkill boss\n! modkill guard\n! modkill khan\nturn 2\nturn 3\n"
	for _, c := range []struct {
		script string
		seat   play.Seat
		want   string
	}{
		{turned, 1, " []"},
		{turned, 6, "bandits [{7 thief} {8 trader}]"},
		{turned, 7, "bandits [{6 boss} {8 trader} {9 chimera}]"},
		{turned, 9, " [{7 chimera}]"},
		{turned, 11, " []"},
		{reborn, 6, "bandits [{7 thief}]"},
		{reborn, 8, "ghosts [{1 ghost} {10 ghost} {11 lineman}]"},
		{reborn, 11, " [{1 ghost} {8 ghost} {10 ghost}]"},
		{"players scout chimera1 chimera2\nturn 1\n", 2, " []"},
		{"players scout chimera1 chimera2 lineman khan\nturn 1\n! remove scout\n! remove khan\nturn 2\nturn 3\n", 2, " []"},
		{"players lineman scout khan\nturn 1\n! remove scout\n! remove khan\nturn 2\nturn 3\n", 3, "ghosts [{1 lineman} {2 ghost}]"},
		{"players scout guard lineman\nturn 1\n! role scout ghost\n", 3, " []"},
		{"players scout boss thief\nturn 1\n! modkill boss\n", 2, " []"},
		{"players scout boss thief\nturn 1\n! role thief guard\n", 2, "bandits []"},
		{"players scout chimera boss\nturn 1\n! role scout chimera\n", 1, " []"},
		{turned + "turn 2\n! role scout chimera\n", 1, " []"},
		{turned + "turn 2\n! role scout chimera\n", 9, " [{7 chimera}]"},
		{turned + "turn 2\n! role thief guard\n", 7, " []"},
		{turned + "turn 2\n! remove thief\n! points chimera1 8\nchimera1: convert scout\n", 9, " [{1 chimera}]"},
		{turned + "medic: heal staffer\nturn 2\n! role medic chimera\n", 3, " []"},
		{"players batka anarchist1 anarchist2 chimera scout\nturn 1\n! points chimera 8\nchimera: convert batka\nturn 2\nanarchist1: elect anarchist2\n",
			3, "anarchists [{1 anarchist} {2 anarchist}]"},
		{reborn + "turn 4\n! role trader guard\n", 1, "ghosts [{10 ghost} {11 lineman}]"},
		{living + "turn 4\n! points chimera 8\nchimera: convert thief\n", 5, "ghosts [{1 ghost} {3 lineman}]"},
		{"players scout batka anarchist\nturn 1\nbatka: elect anarchist\n", 2, "anarchists [{3 batka}]"},
	} {
		v := engine.View(rules.Metro(), stateAfter(t, c.script), c.seat)
		if got := fmt.Sprint(v.Clan, " ", v.Allies); got != c.want {
			t.Errorf("seat %d knows %q, want %q, after\n%s", c.seat, got, c.want, c.script)
		}
	}
}

func TestARebirthWithNoChatShowsNoAllies(t *testing.T) {
	r := edit(t, func(r *rules.Ruleset) { r.Rebirth.Chat = "" })
	turns := cases.Case{Name: t.Name(), Script: "players lineman scout khan\nturn 1\n! remove scout\n! remove khan\nturn 2\nturn 3\n"}.Run(t, r)
	if v := engine.View(r, turns[2].State, 1); !v.Reborn || len(v.Allies) > 0 {
		t.Errorf("the Lineman's view is %+v", v)
	}
}

func TestASeatSeesItsOwnLimits(t *testing.T) {
	s := stateAfter(t, `players chemist chimera boss leader
turn 1
! grant chemist tank
! points chemist 5
! ban boss 2
chemist: serum boss
chimera: hunt leader
`)
	for seat, want := range map[play.Seat]string{
		1: "0 serum:1 vote anon pass buy give surface trap tank",
		2: "5 hunt:closed convert:spent vote pass buy give surface trap",
		3: "0 boost:banned swap:banned kill sabotage:1 vote anon pass buy give surface trap",
		4: "0",
	} {
		v := engine.View(rules.Metro(), s, seat)
		got := []string{fmt.Sprint(v.Points)}
		for _, o := range v.Options {
			switch {
			case o.Why != 0:
				got = append(got, o.Row.Word+":"+o.Why.Reason())
			case o.UsesLeft >= 0:
				got = append(got, fmt.Sprint(o.Row.Word, ":", o.UsesLeft))
			default:
				got = append(got, o.Row.Word)
			}
		}
		if strings.Join(got, " ") != want {
			t.Errorf("seat %d has %v, want %s", seat, got, want)
		}
	}
}

func TestImmunitiesAreListedUntilUsed(t *testing.T) {
	s := stateAfter(t, `players leader1 leader2 boss
turn 1
boss: kill leader2
turn 2
! modkill leader1
`)
	want := "bandits anarchists anarchists communists communists ghosts ghosts call call fanatic fanatic"
	if got := strings.Join(engine.Immunities(rules.Metro(), s, 2), " "); got != want {
		t.Errorf("got %s", got)
	}
	s = stateAfter(t, "players leader scout boss\nturn 1\nboss: kill leader\nturn 2\n! modkill leader\n")
	if got := strings.Join(engine.Immunities(rules.Metro(), s, 2), " "); got != "anarchists communists ghosts call fanatic" {
		t.Errorf("an heir with none of his own has %s", got)
	}
}

// offered reports whether a seat's view and choices lead to an order.
func offered(t *testing.T, r *rules.Ruleset, s *play.State, seat play.Seat, order play.Order) bool {
	t.Helper()
	options := engine.View(r, s, seat).Options
	at := slices.IndexFunc(options, func(o play.Option) bool { return o.Row.Word == order.Word })
	if at < 0 || options[at].Why != 0 {
		return false
	}
	firstSeat := slices.IndexFunc(order.Args, func(arg play.Arg) bool { return arg.Seat != play.Nobody })
	for i, arg := range order.Args {
		kind, choices := engine.Choices(r, s, seat, play.Order{Word: order.Word, Args: order.Args[:i]})
		listed := kind == rules.ValueText || slices.Contains(choices, arg)
		if i == firstSeat && arg.Seat != play.NoTrial && options[at].Targets.Has(arg.Seat) != listed {
			t.Errorf("seat %d, %v: the view and the choices differ", seat, order)
		}
		if !listed {
			return false
		}
	}
	kind, _ := engine.Choices(r, s, seat, order)
	return kind == "" || order.MayEnd(r)
}

// TestPickListsAgreeWithJudging sends each order of each case alone, in time, and
// expects it to be accepted exactly when the seat's pick-lists offer it.
func TestPickListsAgreeWithJudging(t *testing.T) {
	r := rules.Metro()
	for _, c := range cases.Metro(t) {
		for _, turn := range c.Run(t, r) {
			s, err := engine.Prepare(r, turn.Opening, turn.Input.Directives)
			if err != nil {
				t.Fatal(err)
			}
			for _, m := range turn.Input.Messages {
				for _, order := range m.Orders {
					if got, want := offered(t, r, s, m.From, order), acceptedAlone(t, r, s, m.From, order); got != want && order.Word != "pass" {
						t.Errorf("%s: seat %d, %v: offered %t, accepted %t", c.Name, m.From, order, got, want)
					}
				}
			}
		}
	}
}

func acceptedAlone(t *testing.T, r *rules.Ruleset, s *play.State, seat play.Seat, order play.Order) bool {
	t.Helper()
	result, err := engine.Resolve(r, s, &play.Input{Messages: []play.Message{{From: seat, Orders: []play.Order{order}}}})
	if err != nil {
		t.Fatal(err)
	}
	return slices.ContainsFunc(result.Events, func(e play.Event) bool { return e.Kind == play.Accepted })
}

func TestAnOrderThatCannotGoOnHasNoChoices(t *testing.T) {
	r := rules.Metro()
	for _, order := range []play.Order{
		{Word: "charm"},
		{Word: "order", Args: []play.Arg{{Seat: 2}, {Word: "charm"}}},
		{Word: "order", Args: []play.Arg{{Seat: 2}, {Word: "swap"}}},
	} {
		if kind, choices := engine.Choices(r, table(t, r, "leader", "boss"), 1, order); kind != "" || choices != nil {
			t.Errorf("%v: got %q, %v", order, kind, choices)
		}
	}
}

func TestATextHasAnEmptyListOfChoices(t *testing.T) {
	r := rules.Metro()
	kind, choices := engine.Choices(r, table(t, r, "leader", "boss"), 1, play.Order{Word: "anon"})
	if kind != rules.ValueText || choices == nil || len(choices) > 0 {
		t.Errorf("got %q, %#v", kind, choices)
	}
}

func TestOnlyABallotMayNameNoTrial(t *testing.T) {
	s := stateAfter(t, "players agitator scout\nturn 1\n")
	for _, c := range []struct {
		order play.Order
		want  []play.Arg
	}{
		{play.Order{Word: "vote"}, []play.Arg{{Seat: 1}, {Seat: 2}, {Seat: play.NoTrial}}},
		{play.Order{Word: "sway", Args: []play.Arg{{Seat: 2}}}, []play.Arg{{Seat: 1}, {Seat: 2}}},
	} {
		if _, got := engine.Choices(rules.Metro(), s, 1, c.order); !slices.Equal(got, c.want) {
			t.Errorf("%v: got %v, want %v", c.order, got, c.want)
		}
	}
}

func TestASeatKnowsWhetherTheRebirthHasHappened(t *testing.T) {
	const before = "players lineman scout khan\nturn 1\n! remove scout\n! remove khan\nturn 2\n"
	for script, want := range map[string]bool{before: false, before + "turn 3\n": true} {
		if got := engine.View(rules.Metro(), stateAfter(t, script), 1).Reborn; got != want {
			t.Errorf("got %t after\n%s", got, script)
		}
	}
}

func TestARoleKeepsPointsByAPassiveOrByAnAbility(t *testing.T) {
	r := edit(t, func(r *rules.Ruleset) {
		r.Role("scout").Passives, r.Role("guard").Abilities = []string{"useful-traits"}, []string{"hunt"}
	})
	s := table(t, r, "scout", "guard", "medic")
	for seat, want := range map[play.Seat]bool{1: true, 2: true, 3: false} {
		if got := engine.View(r, s, seat).HasPoints; got != want {
			t.Errorf("seat %d: got %t", seat, got)
		}
	}
}
