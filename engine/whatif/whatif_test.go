package whatif_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"metro2019/engine/internal/cases"
	"metro2019/engine/play"
	"metro2019/engine/rules"
	"metro2019/engine/script"
	"metro2019/engine/whatif"
)

// second returns turn 2 of a standard game, and its result.
func second(t *testing.T, lines string) (whatif.Turn, *play.Result) {
	t.Helper()
	return secondUnder(t, rules.Metro(), "", lines)
}

// secondUnder is second under any rules, after a first turn with these lines.
func secondUnder(t *testing.T, r *rules.Ruleset, first, lines string) (whatif.Turn, *play.Result) {
	t.Helper()
	s, err := script.Parse(r, "players standard\nturn 1\n"+first+"\nturn 2\n"+lines)
	if err != nil {
		t.Fatal(err)
	}
	played, err := s.Run(r)
	if err != nil {
		t.Fatal(err)
	}
	return whatif.Turn{Rules: r, Opening: played[1].Opening, Input: *played[1].Input}, played[1].Result
}

func find(t *testing.T, result *play.Result, kind play.Kind) play.Ref {
	t.Helper()
	i := slices.IndexFunc(result.Events, func(e play.Event) bool { return e.Kind == kind })
	if i < 0 {
		t.Fatalf("no event of kind %d", kind)
	}
	return play.Ref(i + 1)
}

// words shows the events that are orders, directives or facts.
func words(turn whatif.Turn, result *play.Result, refs []play.Ref) []string {
	var lines []string
	facts := script.EventFacts(turn.Rules, result)
	for _, ref := range refs {
		e := result.Events.At(ref)
		if i := slices.IndexFunc(facts, func(f script.Fact) bool { return f.Event == ref }); i >= 0 {
			lines = append(lines, facts[i].Text)
		} else if e.Kind == play.Accepted {
			lines = append(lines, script.FormatOrder(result.State, *e.Order))
		} else if e.Kind == play.Directed {
			lines = append(lines, script.FormatDirective(result.State, turn.Input.Directives[e.Entry]))
		}
	}
	return lines
}

func equal(t *testing.T, got []string, want ...string) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

const blockedMedic = "medic: heal scout\nracketeer: block medic\nboss: kill scout\nguard: protect chemist\n"

func TestDiffShowsOnlyWhatDiffers(t *testing.T) {
	turn, was := second(t, blockedMedic)
	_, now := second(t, strings.Replace(blockedMedic, "racketeer: block medic\n", "", 1))
	d := whatif.DiffOutcomes(was.Events, now.Events)
	equal(t, words(turn, was, d.Gone), "out scout bandits scout")
	equal(t, words(turn, now, d.New), "saved scout bandits heal")
	equal(t, words(turn, was, whatif.Diff(was.Events, now.Events).Gone), "block medic", "blocked medic", "out scout bandits scout")
	if !whatif.Diff(was.Events, was.Events).Empty() {
		t.Error("a turn differs from itself")
	}
}

func TestChainOfADeathHoldsTheHelpThatNeverCame(t *testing.T) {
	turn, result := second(t, blockedMedic)
	chain := whatif.Chain(turn.Rules, result.Events, find(t, result, play.PublicDied))
	equal(t, words(turn, result, chain), "heal scout", "block medic", "kill scout", "blocked medic", "out scout bandits scout")
}

func TestChainOfAVerdictHoldsWhatBentTheVote(t *testing.T) {
	turn, result := second(t, "scout: vote chief\nguard: vote medic\nleader: vote medic\nanarchist1: stuff toiler\nboss: boost scout\nmathematician: scale chief double")
	chain := words(turn, result, whatif.Chain(turn.Rules, result.Events, find(t, result, play.Left)))
	for _, want := range []string{"boost scout", "scale chief double", "total chief 4", "out chief vote chief"} {
		if !slices.Contains(chain, want) {
			t.Errorf("%q is not in %q", want, chain)
		}
	}
	if slices.Contains(chain, "stuff toiler") || slices.Contains(chain, "total medic 2") {
		t.Errorf("%q holds what had no bearing", chain)
	}
}

func TestNeeded(t *testing.T) {
	for _, c := range []struct {
		lines string
		want  []string
	}{
		{blockedMedic, []string{"block medic", "kill scout"}},
		{"boss: kill scout\nchief: kill scout", nil},
		{"! overtime boss\n[22:00] boss: kill scout", []string{"! overtime boss", "kill scout"}},
	} {
		turn, result := second(t, c.lines)
		needed, err := turn.Needed(find(t, result, play.Left))
		if err != nil {
			t.Fatal(err)
		}
		equal(t, words(turn, result, needed), c.want...)
	}
}

func TestDependencies(t *testing.T) {
	for _, c := range []struct {
		lines string
		want  []string
	}{
		{"", []string{"setting missed-vote self 0"}},
		{"scout: vote boss\nguard: vote chief", []string{"setting two-way-tie nobody 0"}},
		{"[21:30] boss: kill scout", []string{"setting deadline 23:59 0", "setting missed-vote self 0"}},
		{blockedMedic, []string{"setting missed-vote self 0", "order block  0"}},
		{"[20:00] boss: kill scout\n[?] thief: kill chemist", []string{"setting missed-vote self 0", "first   1"}},
		{"[?] boss: kill scout\n[20:00] thief: kill chemist", []string{"setting missed-vote self 0", "last   0", "late   0"}},
		{
			"! grant boss tank\n! grant scout rpg\nboss: tank scout",
			[]string{"setting missed-vote self 0", "order tank  0", "defence rpg  0"},
		},
		{
			"agitator: sway scout boss; vote chief\nscout: vote chief",
			[]string{"passive oratory  0"},
		},
	} {
		turn, _ := second(t, c.lines)
		found, err := turn.Dependencies()
		if err != nil {
			t.Fatal(err)
		}
		var got []string
		for _, d := range found {
			got = append(got, fmt.Sprintf("%s %s %s %d", d.Kind, d.ID, d.Value, d.Message))
		}
		equal(t, got, c.want...)
	}
}

func TestAPinThatNoLongerFitsIsCutShort(t *testing.T) {
	turn, _ := second(t, "teacher: lesson heal track papers")
	turn.Input.Directives = []play.Directive{{Kind: play.Draw, ID: play.DrawLesson, Args: []play.Arg{{Word: "block"}}}}
	result, err := turn.Resolve()
	if err != nil {
		t.Fatal(err)
	}
	if learned := result.Events.At(find(t, result, play.Learned)); learned.ID == "block" || len(turn.Input.Directives[0].Args) != 1 {
		t.Errorf("learned %q, and the pin is now %v", learned.ID, turn.Input.Directives[0].Args)
	}
}

func TestChainsOfOtherOutcomes(t *testing.T) {
	for _, c := range []struct {
		lines string
		kind  play.Kind
		want  []string
	}{
		{"trader: forge boss civilian\ncommandant: papers boss", play.ToldStatus, []string{"forge boss civilian", "papers boss", "told commandant papers boss civilian"}},
		{"boss: swap boss guard\nchemist: serum boss", play.ToldRole, []string{"swap boss guard", "serum boss", "told chemist serum boss guard"}},
		{"scout: vote no-trial", play.PublicNoTrial, []string{"total no-trial 1"}},
		{"scout: vote medic", play.NoVerdict, []string{"total medic 1"}},
		{
			"scout: vote boss\nguard: vote boss\nthief: steal scout\nsentry: patrol boss", play.ToldTotal,
			[]string{"steal scout", "patrol boss", "total boss 1", "told sentry patrol boss 1"},
		},
	} {
		turn, result := second(t, c.lines)
		chain := words(turn, result, whatif.Chain(turn.Rules, result.Events, find(t, result, c.kind)))
		equal(t, slices.DeleteFunc(chain, func(line string) bool { return strings.HasPrefix(line, "vote ") }), c.want...)
	}
}

func TestARepeatedOrderCanBeNeeded(t *testing.T) {
	turn, first := second(t, "toiler: extend medic\nmedic: heal scout")
	kill, err := script.ParseTurn(turn.Rules, first.State, 0, "boss: kill scout")
	if err != nil {
		t.Fatal(err)
	}
	turn.Opening, turn.Input = first.State, kill.Input
	result, err := turn.Resolve()
	if err != nil {
		t.Fatal(err)
	}
	needed, _ := turn.Needed(find(t, result, play.Saved))
	if want := []play.Ref{find(t, result, play.Repeated), find(t, result, play.Accepted)}; !slices.Equal(needed, want) {
		t.Errorf("got %v, want %v", needed, want)
	}
}

func TestWhyFollowsComposedRules(t *testing.T) {
	for name, c := range map[string]struct {
		first, lines  string
		kind          play.Kind
		chain, needed []string
	}{
		"a gas mask": {
			"", "! grant scout gas-mask\nmaster: call scout\nguard: protect chemist", play.Saved,
			[]string{"call scout", "saved scout call filter"},
			[]string{"! grant scout gas-mask", "call scout"},
		},
		"a lethal trap": {
			"thief: trap 1", "scout: surface 1\nmedic: surface 2", play.PublicDied,
			[]string{"surface 1", "out scout mine scout"},
			[]string{"surface 1"},
		},
	} {
		t.Run(name, func(t *testing.T) {
			turn, result := secondUnder(t, cases.Composed(), c.first, c.lines)
			outcome := find(t, result, c.kind)
			equal(t, words(turn, result, whatif.Chain(turn.Rules, result.Events, outcome)), c.chain...)
			needed, err := turn.Needed(outcome)
			if err != nil {
				t.Fatal(err)
			}
			equal(t, words(turn, result, needed), c.needed...)
		})
	}
}
