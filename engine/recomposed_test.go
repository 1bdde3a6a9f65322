package engine_test

import (
	"testing"

	"metro2019/engine/internal/cases"
	"metro2019/engine/rules"
)

// recomposed are the changes to cases.Composed that the cases of testdata/recomposed.txtar are named for.
var recomposed = map[string]func(*rules.Ruleset){
	"no-passive-saves-from-a-counter-blow": func(r *rules.Ruleset) {
		r.Passive("filter").If = []rules.Condition{{Test: rules.IfCause, ID: "call", Not: true}}
	},
	"a-changed-vote-gives-back-its-use": func(r *rules.Ruleset) { r.Order("vote").Limits.Uses = 1 },
	"a-clan-keeps-an-order-that-gave-way-to-one-it-cannot-see": func(r *rules.Ruleset) {
		r.Order("enlist").Of = rules.Group{}
		r.Order("vote").Slot, r.Order("attack").Slot = "hands", "hands"
	},
	"a-phase-of-36-hours-moves-the-deadlines-hour": func(r *rules.Ruleset) {
		r.Phases = rules.Forum().Phases
		r.Phases = []rules.Phase{r.Phases[0], {Card: card("day"), Hours: 36, Allows: r.Phases[1].Allows}}
	},
	"an-order-whose-parity-never-meets-its-phase-promises-no-turn": func(r *rules.Ruleset) { r.Phases = rules.Forum().Phases },
	"an-effect-is-done-though-no-action-after-it-is":               func(r *rules.Ruleset) { r.Order("raid").Actions = r.Order("raid").Actions[1:] },
	"nothing-is-given-to-one-who-has-just-left": func(r *rules.Ruleset) {
		r.Order("gamble").Actions = []rules.Action{
			{Do: rules.DoRemove, On: rules.Target, ID: "bullet"}, {Do: rules.DoGive, On: rules.Target, ID: "tank"},
		}
	},
	"a-test-of-a-missing-party-fails": func(r *rules.Ruleset) {
		p := r.Passive("protest")
		p.When, p.If = rules.WhenLeaves, []rules.Condition{{Test: rules.IfTeam, Who: rules.Target, ID: "bandits"}}
	},
	"a-mark-is-tested-by-its-name-whoever-put-it": func(r *rules.Ruleset) {
		r.Order("seance").Actions = []rules.Action{{Do: rules.DoTellRole, On: rules.Target, If: []rules.Condition{{Test: rules.IfMark, ID: "cursed"}}}}
	},
	"a-gate-does-not-count-a-hidden-visit": func(r *rules.Ruleset) {
		r.Order("pickpocket").Actions = []rules.Action{{Do: rules.DoHide, On: rules.Self}}
	},
	"each-keeper-has-his-own-income": func(r *rules.Ruleset) { r.Counter("souls").Income = 2 },
	"a-counter-shows-to-whoever-has-some": func(r *rules.Ruleset) {
		r.Counter("sins").Secret, r.Counter("sins").Of = false, r.Counter("souls").Of
	},
	"a-delayed-order-can-be-redirected-until-it-is-done": func(r *rules.Ruleset) {
		late := *r.Order("lure")
		late.Card, late.Word = card("late-lure"), ""
		r.Orders, r.Role("sniper").Abilities = append(r.Orders, late), []string{"lure", "late-lure"}
		move(r, "lure", "30")
		move(r, "late-lure", "45")
	},
	"a-command-is-never-switched": func(r *rules.Ruleset) {
		r.Order("lure").Actions = []rules.Action{{Do: rules.DoSwitch, On: rules.Target}}
	},
	"what-is-stolen-for-one-who-has-left-is-lost": func(r *rules.Ruleset) {
		r.Board.Trap = []rules.Action{{Do: rules.DoSteal, On: rules.Target}}
	},
	"a-mark-that-another-takes-off-does-not-act": func(r *rules.Ruleset) {
		r.Mark("cursed").Actions = []rules.Action{{Do: rules.DoUnmark, On: rules.Others, ID: "cursed"}}
	},
	"a-passive-can-end-with-a-turn": func(r *rules.Ruleset) { r.Passive("harvest").Until = 1 },
	"a-passive-that-fell-on-nobody-keeps-its-use": func(r *rules.Ruleset) {
		p := r.Passive("doorbell")
		p.Limit, p.Actions = 1, []rules.Action{{Do: rules.DoTellNick, On: rules.Target, If: []rules.Condition{{Test: rules.IfTeam, ID: "bandits"}}}}
	},
	"one-passive-saves-and-the-next-is-kept": func(r *rules.Ruleset) {
		r.Passive("filter").If, r.Passive("spines").Actions = nil, r.Passive("filter").Actions[:1]
		r.Role("scout").Passives = []string{"spines"}
	},
	"a-passive-that-does-not-save-answers-once": func(r *rules.Ruleset) {
		r.Role("hedgehog").Passives, r.Passive("spines").Actions = []string{"spines"}, r.Passive("doorbell").Actions[1:]
		r.Counter("sins").Secret = false
	},
	"a-passive-knows-who-else-has-left": func(r *rules.Ruleset) {
		r.Passive("harvest").If = []rules.Condition{{Test: rules.IfTeam, Who: rules.Target, ID: "bandits"}}
	},
	"one-who-is-removed-has-no-attacker": func(r *rules.Ruleset) {
		r.Order("gamble").Actions = []rules.Action{{Do: rules.DoRemove, On: rules.Target, ID: "bullet"}}
		r.Passive("doorbell").When, r.Counter("sins").Secret = rules.WhenLeaves, false
	},
	"a-majority-for-one-who-has-just-left-jails-nobody": func(r *rules.Ruleset) {
		r.Order("gamble").Actions = []rules.Action{{Do: rules.DoRemove, On: rules.Target, ID: "bullet"}}
		move(r, "gamble", "2")
	},
	"a-role-with-a-win-of-its-own-is-no-bystander": func(r *rules.Ruleset) {
		town := r.Side("town")
		beside := rules.Side{Card: card("beside"), Members: town.Members, Clauses: []rules.Clause{{Kind: rules.ClauseAlongside}}}
		town.Clauses = []rules.Clause{{Kind: rules.ClauseFew, N: 2}}
		r.Sides = append(r.Sides, beside)
	},
	"a-passive-whose-draw-says-no-is-told-and-spent": func(r *rules.Ruleset) {
		p := r.Passive("doorbell")
		p.Limit, p.Actions = 1, []rules.Action{{Do: rules.DoTellNick, On: rules.Target, If: []rules.Condition{{Test: rules.IfChance, N: 50}}}}
	},
	"a-win-earned-alongside-ends-a-game-of-bystanders": func(r *rules.Ruleset) {
		r.Side("town").Clauses, r.Side("town").Earned = []rules.Clause{{Kind: rules.ClauseAlongside}}, true
	},
}

func TestComposedRulesAreData(t *testing.T) {
	checkEdits(t, "recomposed", cases.Composed(), recomposed)
}

func TestAPassiveWithNoLimitIsNeverCounted(t *testing.T) {
	// No bandit is in play, so his protest falls on nobody.
	turns := cases.Case{Name: t.Name(), Script: "players hedgehog scout chief\nturn 1\nturn 2\nscout: vote hedgehog\n"}.Run(t, cases.Composed())
	if counts := turns[1].State.Player(1).Counts; len(counts) > 0 {
		t.Errorf("he has the counts %v", counts)
	}
}
