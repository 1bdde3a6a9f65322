package engine_test

import (
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"

	"metro2019/engine"
	"metro2019/engine/internal/cases"
	"metro2019/engine/play"
	"metro2019/engine/rules"
)

func checkAll(t *testing.T, all []cases.Case, r *rules.Ruleset) {
	t.Helper()
	for _, c := range all {
		c.Check(t, r)
		for _, fault := range eventFaults(t, c, r) {
			t.Errorf("%s: %s", c.Name, fault)
		}
	}
}

func TestComposedRules(t *testing.T) {
	checkAll(t, cases.Load(t, "testdata/composed.txtar"), cases.Composed())
}

func TestForumCases(t *testing.T) { checkAll(t, cases.Forum(t), rules.Forum()) }

func TestTheDayMayComeFirst(t *testing.T) {
	r, err := rules.Forum().Edit(func(r *rules.Ruleset) {
		slices.Reverse(r.Phases)
		r.Order("shoot").Limits.Phase = "day"
	})
	if err != nil {
		t.Fatal(err)
	}
	if phase, n := r.PhaseOf(4); phase.ID != "night" || n != 2 {
		t.Errorf("turn 4 is %s %d", phase.ID, n)
	}
	cases.Case{Name: t.Name(), Script: `players doctor vigilante citizen1 citizen2 citizen3 citizen4 poisoner
turn 1
doctor: vote citizen1; heal doctor
vigilante: shoot citizen2
+ refused doctor heal closed
+ out citizen1 vote citizen
+ out citizen2 vigilante citizen
turn 2
vigilante: shoot doctor
poisoner: poison citizen3
+ refused vigilante shoot closed
turn 3
turn 4
+ out citizen3 poison citizen
`}.Check(t, r)
}

func TestAMajorityNamesItsMessage(t *testing.T) {
	turn := cases.Case{Name: t.Name(), Script: `players citizen1 citizen2 mafioso
turn 1
turn 2
! set majority yes
[15:00] citizen1: vote mafioso
[13:00] citizen2: vote citizen1
[14:00] citizen2: vote mafioso
`}.Run(t, rules.Forum())[1]
	var entries []int32
	for _, e := range turn.Events {
		if e.Kind == play.Replaced || e.Kind == play.MajorityReached {
			entries = append(entries, e.Entry)
		}
	}
	if !slices.Equal(entries, []int32{1, 0}) {
		t.Errorf("the replaced vote and the majority are of the messages %v", entries)
	}
}

func TestAViewHoldsWhatComposedRulesLetASeatKnow(t *testing.T) {
	r := cases.Composed()
	s := cases.Case{Name: t.Name(), Script: "players witch scout batka\nturn 1\nwitch: curse scout\n"}.Run(t, r)[0].State
	scout, witch := engine.View(r, s, 2), engine.View(r, s, 1)
	if diff := cmp.Diff([]play.Mark{{ID: "cursed", On: 2, Until: 3}}, scout.Marks); diff != "" || scout.Counters != nil || witch.Marks != nil {
		t.Error(diff, scout.Counters, witch.Marks)
	}
	for _, c := range []struct {
		view *play.View
		want play.Option
	}{
		{scout, play.Option{Row: r.Order("track"), Why: play.WhyMarked, Word: "cursed"}},
		{witch, play.Option{Row: r.Order("curse"), Why: play.WhyNoCounter, Word: "souls"}},
	} {
		if !slices.ContainsFunc(c.view.Options, func(o play.Option) bool { return o.Row == c.want.Row && o.Why == c.want.Why && o.Word == c.want.Word }) {
			t.Errorf("%s is not closed by %s", c.want.Row.ID, c.want.Word)
		}
	}
	s.Marks[0].ID = "elf"
	wantError(t, engine.Check(r, s), play.Error{Code: play.ErrUnknown, Seat: 2, Word: "elf"})
	for _, stray := range []play.Mark{{ID: "cursed", On: 2, By: 9}, {ID: "cursed", On: 9, By: 1}} {
		s.Marks[0] = stray
		wantError(t, engine.Check(r, s), play.Error{Code: play.ErrState})
	}
}

func TestMasonsAndLoversKnowEachOther(t *testing.T) {
	r, roles := rules.Forum(), []string{"mason", "lover", "mason", "lover", "citizen", "citizen"}
	s, err := engine.Start(r, "", []string{"a", "b", "c", "d", "e", "f"}, roles)
	if err != nil {
		t.Fatal(err)
	}
	for seat, want := range map[play.Seat][]play.Ally{1: {{Seat: 3, Role: "mason"}}, 4: {{Seat: 2, Role: "lover"}}, 5: nil} {
		if got := engine.View(r, s, seat).Allies; !slices.Equal(got, want) {
			t.Errorf("seat %d knows %v", seat, got)
		}
	}
}

func TestAnActionFallsOnAllItsPlayersBeforeAnyLeaves(t *testing.T) {
	r, err := rules.Forum().Edit(func(r *rules.Ruleset) {
		r.Order("frame").Actions = []rules.Action{{Do: rules.DoAttack, On: rules.Visitors, ID: "mafia"}}
		r.Role("lover").Abilities = []string{"block"}
	})
	if err != nil {
		t.Fatal(err)
	}
	cases.Case{Name: t.Name(), Script: `players lover1 lover2 citizen1 citizen2 framer
turn 1
lover1: block citizen1
lover2: block citizen1
framer: frame citizen1
+ out lover1 mafia lover
+ out lover2 mafia lover
`}.Check(t, r)
}

func TestThoseWhoLeaveTogetherAreToldOfInSeatOrder(t *testing.T) {
	turn := cases.Case{Name: t.Name(), Script: `players citizen1 citizen2 citizen3 mafioso killer
turn 1
mafioso: kill citizen2
killer: stab citizen1
`}.Run(t, rules.Forum())[0]
	var left []play.Seat
	for _, e := range turn.Events {
		if e.Kind == play.Left {
			left = append(left, e.Target)
		}
	}
	if !slices.Equal(left, []play.Seat{1, 2}) {
		t.Errorf("the seats leave in the order %v", left)
	}
}

func TestAWithdrawalIsOfferedOnceWhereVotesCanChange(t *testing.T) {
	for changes, want := range map[string]int{"0": 0, "any": 1} {
		for r, players := range map[*rules.Ruleset]string{rules.Metro(): "scout medic boss", rules.Forum(): "citizen doctor mafioso"} {
			s := cases.Case{Name: t.Name(), Script: "players " + players + "\nturn 1\n! set vote-changes " + changes + "\n"}.Run(t, r)[0].State
			offered := 0
			for _, option := range engine.View(r, s, 1).Options {
				if option.Row.Kind == rules.KindUnvote {
					offered++
				}
			}
			if offered != want {
				t.Errorf("%s, vote-changes %s: it is offered %d times", r.ID, changes, offered)
			}
		}
	}
}

func TestAGameWithNoVoteOffersNoWithdrawal(t *testing.T) {
	r, err := rules.Forum().Edit(func(r *rules.Ruleset) {
		r.Orders = slices.DeleteFunc(r.Orders, func(o rules.Order) bool { return o.Kind == rules.KindVote || o.Kind == rules.KindUnvote })
	})
	if err != nil {
		t.Fatal(err)
	}
	s := cases.Case{Name: t.Name(), Script: "players citizen doctor mafioso\nturn 1\n"}.Run(t, r)[0].State
	if options := engine.View(r, s, 1).Options; slices.ContainsFunc(options, func(o play.Option) bool { return o.Row.Kind == rules.KindUnvote }) {
		t.Errorf("he is offered %+v", options)
	}
}
