package engine_test

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"metro2019/engine"
	"metro2019/engine/play"
	"metro2019/engine/rules"
)

// table starts a game in which each nick is its role's id.
func table(t *testing.T, r *rules.Ruleset, roles ...string) *play.State {
	t.Helper()
	s, err := engine.Start(r, "seed", roles, roles)
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func wantError(t *testing.T, err error, want play.Error) {
	t.Helper()
	got, ok := errors.AsType[*play.Error](err)
	if !ok {
		t.Fatalf("got %v, want %v", err, &want)
	}
	if diff := cmp.Diff(want, *got); diff != "" {
		t.Error(diff)
	}
}

func TestStartRefusesABadTable(t *testing.T) {
	crowd := make([]string, play.MaxSeats+1)
	for i := range crowd {
		crowd[i] = fmt.Sprint("p", i)
	}
	guards := slices.Repeat([]string{"guard"}, len(crowd))
	if _, err := engine.Start(rules.Metro(), "", crowd[1:], guards[1:]); err != nil {
		t.Errorf("a full table: %v", err)
	}
	for name, c := range map[string]struct {
		nicks, roles []string
		want         play.Error
	}{
		"empty":        {nil, nil, play.Error{Code: play.ErrSeats}},
		"too many":     {crowd, guards, play.Error{Code: play.ErrSeats}},
		"a role short": {crowd[:2], guards[:1], play.Error{Code: play.ErrSeats}},
		"a blank nick": {[]string{" "}, guards[:1], play.Error{Code: play.ErrNick, Seat: 1, Word: " "}},
		"reserved":     {[]string{"no-trial"}, guards[:1], play.Error{Code: play.ErrNick, Seat: 1, Word: "no-trial"}},
		"twice":        {[]string{"a", "b", "a"}, guards[:3], play.Error{Code: play.ErrNick, Seat: 3, Word: "a"}},
		"no such role": {crowd[:1], []string{"elf"}, play.Error{Code: play.ErrUnknown, Seat: 1, Word: "elf"}},
		"two unique":   {crowd[:2], []string{"sleepwalker", "sleepwalker"}, play.Error{Code: play.ErrUnique, Seat: 2, Word: "sleepwalker"}},
	} {
		t.Run(name, func(t *testing.T) {
			_, err := engine.Start(rules.Metro(), "", c.nicks, c.roles)
			wantError(t, err, c.want)
		})
	}
}

func TestADamagedStateIsAnError(t *testing.T) {
	broken := play.Error{Code: play.ErrState}
	unknown := func(seat play.Seat, word string) play.Error {
		return play.Error{Code: play.ErrUnknown, Seat: seat, Word: word}
	}
	repeat := func(user play.Seat, word string, aim play.Seat) func(*play.State) {
		return func(s *play.State) {
			s.Repeats = []play.Repeat{{User: user, Order: play.Order{Word: word, Args: []play.Arg{{Seat: aim}}}}}
		}
	}
	for i, c := range []struct {
		damage func(*play.State)
		want   play.Error
	}{
		{func(s *play.State) { s.Turn = -1 }, broken},
		{func(s *play.State) { s.InPlay.Add(3) }, broken},
		{func(s *play.State) { s.Player(2).Dealt = "elf" }, unknown(2, "elf")},
		{func(s *play.State) { s.Player(2).Known = "elf" }, unknown(2, "elf")},
		{func(s *play.State) { s.Player(2).Former = "elf" }, unknown(2, "elf")},
		{func(s *play.State) { s.Player(1).Items = []string{"wand"} }, unknown(1, "wand")},
		{func(s *play.State) { s.Player(1).Learned = []string{"vote"} }, unknown(1, "vote")},
		{func(s *play.State) { s.Player(1).Guests.Add(9) }, play.Error{Code: play.ErrState, Seat: 1}},
		{func(s *play.State) { s.Player(1).Clues = []play.Clue{{About: 9}} }, play.Error{Code: play.ErrState, Seat: 1}},
		{func(s *play.State) { s.Puppets = []play.Puppet{{Seat: 9, Master: 1, By: "control"}} }, broken},
		{func(s *play.State) { s.Puppets = []play.Puppet{{Seat: 1, Master: 9, By: "control"}} }, broken},
		{func(s *play.State) { s.Puppets = []play.Puppet{{Seat: 1, Master: 2, By: "charm"}} }, unknown(1, "charm")},
		{repeat(9, "heal", 1), unknown(0, "heal")},
		{repeat(1, "heal", 9), unknown(0, "heal")},
		{repeat(1, "vote", 2), unknown(0, "vote")},
		{repeat(1, "charm", 2), unknown(0, "charm")},
		{func(s *play.State) { s.Finds = []play.Find{{Sector: 1, Item: "wand"}} }, unknown(0, "wand")},
		{func(s *play.State) { s.Chats = []play.Chat{{ID: "staff", Host: 9}} }, broken},
		{func(s *play.State) { s.Chats = []play.Chat{{ID: "staff", Members: play.Seat(9).Set()}} }, broken},
		{func(s *play.State) { s.Traps = []play.Trap{{Sector: 1, Owner: 9}} }, broken},
		{func(s *play.State) { s.Settings = map[string]string{"mood": "grim"} }, broken},
		{func(s *play.State) { s.Settings = map[string]string{"finds": "13"} }, play.Error{Code: play.ErrValue, Word: "13"}},
	} {
		t.Run(fmt.Sprint(i), func(t *testing.T) {
			r := rules.Metro()
			s := table(t, r, "scout", "boss")
			c.damage(s)
			wantError(t, engine.Check(r, s), c.want)
			_, err := engine.Resolve(r, s, &play.Input{})
			wantError(t, err, c.want)
			_, err = engine.Prepare(r, s, nil)
			wantError(t, err, c.want)
		})
	}
}

func TestABadDirectiveIsNamed(t *testing.T) {
	type d = play.Directive
	for i, c := range []struct {
		directive d
		code      play.ErrorCode
		seat      play.Seat
		word      string
	}{
		{d{Kind: "smite", Seat: 1}, play.ErrUnknown, 0, "smite"},
		{d{Kind: play.Modkill, Seat: 9}, play.ErrNoSeat, 9, ""},
		{d{Kind: play.Ban, Seat: 1, N: -1}, play.ErrValue, 0, "-1"},
		{d{Kind: play.Place, ID: "tank"}, play.ErrValue, 0, "0"},
		{d{Kind: play.Place, ID: "tank", N: 13}, play.ErrValue, 0, "13"},
		{d{Kind: play.Place, ID: "wand", N: 12}, play.ErrUnknown, 0, "wand"},
		{d{Kind: play.Grant, Seat: 1, ID: "wand"}, play.ErrUnknown, 0, "wand"},
		{d{Kind: play.Replace, Seat: 1, Text: "boss"}, play.ErrNick, 1, "boss"},
		{d{Kind: play.SetRole, Seat: 1, ID: "elf"}, play.ErrUnknown, 0, "elf"},
		{d{Kind: play.SetRole, Seat: 1, ID: "sleepwalker"}, play.ErrUnique, 1, "sleepwalker"},
		{d{Kind: play.Draw, ID: "deal"}, play.ErrUnknown, 0, "deal"},
		{d{Kind: play.Set, ID: "mood", Text: "grim"}, play.ErrUnknown, 0, "mood"},
		{d{Kind: play.Set, ID: "deadline", Text: "25:00"}, play.ErrValue, 0, "25:00"},
		{d{Kind: play.Outcome, Seat: 1, ID: "explode"}, play.ErrValue, 0, "explode"},
		{d{Kind: play.Outcome, Seat: 1, ID: play.OutcomeAttack, Text: "bees"}, play.ErrUnknown, 0, "bees"},
		{d{Kind: play.Outcome, Seat: 1, ID: play.OutcomeRole, Text: "elf"}, play.ErrUnknown, 0, "elf"},
	} {
		t.Run(fmt.Sprint(i), func(t *testing.T) {
			r := rules.Metro()
			s := table(t, r, "scout", "boss", "sleepwalker")
			directives := []d{{Kind: play.Overtime, Seat: 1}, c.directive, {Kind: play.Modkill, Seat: 10}}
			want := play.Error{Code: c.code, Directive: 2, Seat: c.seat, Word: c.word}
			_, err := engine.Resolve(r, s, &play.Input{Directives: directives})
			wantError(t, err, want)
			_, err = engine.Prepare(r, s, directives)
			wantError(t, err, want)
		})
	}
}

func TestARevivalCannotMakeASecondHolderOfAUniqueRole(t *testing.T) {
	r := rules.Metro()
	_, err := engine.Prepare(r, table(t, r, "scout", "sleepwalker"), []play.Directive{
		{Kind: play.Modkill, Seat: 1}, {Kind: play.SetRole, Seat: 1, ID: "sleepwalker"}, {Kind: play.Revive, Seat: 1},
	})
	wantError(t, err, play.Error{Code: play.ErrUnique, Directive: 3, Seat: 1, Word: "sleepwalker"})
}

func TestAPinOutsideItsDrawListsTheOptions(t *testing.T) {
	r := rules.Metro()
	_, err := engine.Resolve(r, table(t, r, "leader", "scout", "boss"), &play.Input{Directives: []play.Directive{
		{Kind: play.Modkill, Seat: 1}, {Kind: play.Draw, ID: play.DrawHeir, Args: []play.Arg{{Seat: 3}, {Seat: 1}}},
	}})
	wantError(t, err, play.Error{Code: play.ErrPin, Directive: 2, Seat: 3, Options: []play.Arg{{Seat: 2}}})
	if !strings.Contains(err.Error(), "seat 3 in directive 2") {
		t.Errorf("the message is %q", err)
	}
}

func TestAMessageNeedsASender(t *testing.T) {
	r := rules.Metro()
	_, err := engine.Resolve(r, table(t, r, "scout"), &play.Input{Messages: []play.Message{{From: 1}, {From: 2}}})
	wantError(t, err, play.Error{Code: play.ErrNoSeat, Message: 2, Seat: 2})
}

// Orders that no script could hold reach the engine when the rules change under them.
func TestAnOrderThatDoesNotFitItsRowIsRefused(t *testing.T) {
	type args = []play.Arg
	for _, c := range []struct {
		order play.Order
		want  play.Why
	}{
		{play.Order{Word: "charm"}, play.WhyNoAbility},
		{play.Order{Word: "report"}, play.WhyMalformed},
		{play.Order{Word: "report", Args: args{{Word: "elves"}}}, play.WhyMalformed},
		{play.Order{Word: "report", Args: args{{Seat: 2, Word: "town"}}}, play.WhyMalformed},
		{play.Order{Word: "report", Args: args{{Word: "town"}, {Word: "town"}}}, play.WhyMalformed},
		{play.Order{Word: "surface", Args: args{{Word: "north"}}}, play.WhyMalformed},
		{play.Order{Word: "give"}, play.WhyMalformed},
		{play.Order{Word: "order", Args: args{{Seat: 2}}}, play.WhyMalformed},
		{play.Order{Word: "order", Args: args{{Seat: 9}, {Word: "block"}}}, play.WhyMalformed},
		{play.Order{Word: "order", Args: args{{Seat: 2}, {Word: "charm"}}}, play.WhyMalformed},
		{play.Order{Word: "order", Args: args{{Seat: 2}, {Word: "scale"}}}, play.WhyMalformed},
		{play.Order{Word: "order", Args: args{{Seat: play.NoTrial}, {Word: "heal"}}}, play.WhyMalformed},
		{play.Order{Word: "order", Args: args{{Seat: 2, Word: "x"}, {Word: "heal"}}}, play.WhyMalformed},
		{play.Order{Word: "order", Args: args{{Seat: 2}, {Word: "conceal"}}}, play.WhyForbidden},
		{play.Order{Word: "order", Args: args{{Seat: 2}, {Word: "conceal"}, {Seat: play.NoTrial}}}, play.WhyForbidden},
		{play.Order{Word: "vote", Args: args{{Seat: 9}}}, play.WhyMalformed},
	} {
		r := rules.Metro()
		result, err := engine.Resolve(r, table(t, r, "leader", "boss"), &play.Input{
			Directives: []play.Directive{{Kind: play.Accept, Seat: 1, Order: c.order}},
			Messages:   []play.Message{{From: 1, Orders: []play.Order{c.order}}},
		})
		if err != nil {
			t.Fatal(err)
		}
		if told := result.Events.For(1); told[0].Kind != play.Refused || told[0].Why != c.want {
			t.Errorf("%v: got %+v, want a refusal %d", c.order, told[0], c.want)
		}
	}
}

func TestAMalformedOrderReplacesNothing(t *testing.T) {
	r := rules.Metro()
	s := stateAfter(t, "players sleepwalker scout boss\nturn 1\n! set order-changes yes\nsleepwalker: control scout\n")
	orders := []play.Order{{Word: "dictate", Args: []play.Arg{{Seat: 2}, {Seat: 3}}}, {Word: "dictate"}}
	result, err := engine.Resolve(r, s, &play.Input{Messages: []play.Message{{From: 1, Orders: orders}}})
	if err != nil {
		t.Fatal(err)
	}
	if told := result.Events.For(1); told[1].Why != play.WhyMalformed || result.State.InPlay.Has(3) {
		t.Errorf("the first command must stand, and he is told %+v", told)
	}
}

func TestNothingIsLookedUpAfterAnAbilityThatCannotBeBorrowed(t *testing.T) {
	r := edit(t, func(r *rules.Ruleset) {
		withHex(r)
		hex := &r.Orders[len(r.Orders)-2]
		hex.Values = append(hex.Values, rules.Value{Kind: rules.ValueRole})
	})
	order := play.Order{Word: "order", Args: []play.Arg{{Seat: 2}, {Word: "hex"}, {Word: "jester"}}}
	result, err := engine.Resolve(r, table(t, r, "leader", "boss"), &play.Input{Messages: []play.Message{{From: 1, Orders: []play.Order{order}}}})
	if err != nil {
		t.Fatal(err)
	}
	if told := result.Events.For(1)[0]; told.Why != play.WhyForbidden || told.Word != "hex" {
		t.Errorf("got %+v", told)
	}
}

func TestAManualAbilityAsksTheGM(t *testing.T) {
	r := edit(t, withHex)
	s := table(t, r, "guard", "sleepwalker", "boss")
	hex := play.Order{Word: "hex", Args: []play.Arg{{Seat: 3}}}
	in := &play.Input{
		Directives: []play.Directive{
			{Kind: play.Outcome, Seat: 3, Order: hex, ID: play.OutcomeNothing},
			{Kind: play.Outcome, Seat: 1, Order: play.Order{Word: "pray"}, ID: play.OutcomeNothing},
			{Kind: play.Outcome, Seat: 1, Order: play.Order{Word: "hex", Args: []play.Arg{{Seat: 2}}}, ID: play.OutcomeNothing},
		},
		Messages: []play.Message{{From: 1, Orders: []play.Order{hex}}, {From: 3, Orders: []play.Order{{Word: "kill", Args: []play.Arg{{Seat: 1}}}}}},
	}
	result, err := engine.Resolve(r, s, in)
	if err != nil || result.State != nil || !cmp.Equal(result.Question, &play.Question{User: 1, Order: hex}) {
		t.Fatalf("got %+v, %v", result, err)
	}
	if last := result.Events[len(result.Events)-1]; last.ID != "hex" {
		t.Errorf("the turn went on past the question, to %+v", last)
	}
	in.Directives = append(in.Directives, play.Directive{Kind: play.Outcome, Seat: 1, Order: hex, ID: play.OutcomeRole, Text: "sleepwalker"})
	_, err = engine.Resolve(r, s, in)
	wantError(t, err, play.Error{Code: play.ErrUnique, Directive: 4, Seat: 3, Word: "sleepwalker"})
}

func TestNothingHappensAfterTheFirstQuestion(t *testing.T) {
	r := edit(t, func(r *rules.Ruleset) {
		withHex(r)
		r.Orders[len(r.Orders)-2].Actions = []rules.Action{{Do: rules.DoGive, On: rules.Target, ID: "tank"}}
	})
	s, err := engine.Start(r, "seed", []string{"first", "second", "boss"}, []string{"guard", "guard", "boss"})
	if err != nil {
		t.Fatal(err)
	}
	hex := []play.Order{{Word: "hex", Args: []play.Arg{{Seat: 3}}}}
	result, err := engine.Resolve(r, s, &play.Input{
		Directives: []play.Directive{{Kind: play.Grant, Seat: 3, ID: "passport"}},
		Messages: []play.Message{
			{From: 1, Orders: hex}, {From: 2, Orders: hex},
			{From: 3, Orders: []play.Order{{Word: "passport", Args: []play.Arg{{Word: "scout"}}}}},
		},
	})
	if err != nil {
		t.Fatal(err)
	}
	if last := result.Events[len(result.Events)-1]; result.Question.User != 1 || last.Actor != 1 {
		t.Errorf("the question is %+v, and the last event %+v", result.Question, last)
	}
}

func TestAClanIsNotShownAnOrderThatTheRulesLack(t *testing.T) {
	r := rules.Metro()
	result, err := engine.Resolve(r, table(t, r, "boss", "thief"), &play.Input{
		Messages: []play.Message{{From: 1, Orders: []play.Order{{Word: "charm"}}}},
	})
	if err != nil {
		t.Fatal(err)
	}
	if told := result.Events.For(2); len(told) != 1 || told[0].Kind != play.ClanRoster {
		t.Errorf("his clan is told %+v", told)
	}
}

func TestHavingTouchedARoleThatTheRulesLackIsNoGuilt(t *testing.T) {
	r := rules.Metro()
	s := table(t, r, "sentry", "boss")
	s.Turn, s.Player(1).Clues, s.Player(2).Touched = 1, []play.Clue{{Order: "tip", About: 2}}, []string{"elf"}
	result, err := engine.Resolve(r, s, &play.Input{
		Messages: []play.Message{{From: 1, Orders: []play.Order{{Word: "arrest", Args: []play.Arg{{Seat: 2}}}}}},
	})
	if err != nil {
		t.Fatal(err)
	}
	if !slices.ContainsFunc(result.Events, func(e play.Event) bool { return e.Why == play.WhyInnocent }) {
		t.Errorf("got %+v", result.Events)
	}
}

func TestNicksAndPinsComeBeforeOtherDirectives(t *testing.T) {
	r := rules.Metro()
	for _, first := range []play.Directive{
		{Kind: play.Replace, Seat: 9}, {Kind: play.Rename, Seat: 9}, {Kind: play.Draw, ID: "lots"},
	} {
		_, err := engine.Prepare(r, table(t, r, "scout"), []play.Directive{{Kind: play.Modkill, Seat: 9}, first})
		if got, ok := errors.AsType[*play.Error](err); !ok || got.Directive != 2 {
			t.Errorf("%s: got %v", first.Kind, err)
		}
	}
}
