package engine_test

import (
	"path"
	"slices"
	"testing"

	"metro2019/engine/internal/cases"
	"metro2019/engine/lang"
	"metro2019/engine/rules"
)

func edit(t *testing.T, change func(*rules.Ruleset)) *rules.Ruleset {
	t.Helper()
	r, err := rules.Metro().Edit(change)
	if err != nil {
		t.Fatal(err)
	}
	return r
}

// move takes an order or stage out of its step, and puts it last in another.
func move(r *rules.Ruleset, id, step string) {
	for i := range r.Steps {
		r.Steps[i].Do = slices.DeleteFunc(r.Steps[i].Do, func(do string) bool { return do == id })
		if r.Steps[i].ID == step {
			r.Steps[i].Do = append(r.Steps[i].Do, id)
		}
	}
}

func card(id string) rules.Card { return rules.Card{ID: id, Name: lang.Text{EN: id}} }

// withHex gives the Guard a manual ability at step 24, and one with no target at step 44.
func withHex(r *rules.Ruleset) {
	r.Role("guard").Abilities = append(r.Role("guard").Abilities, "hex", "pray")
	r.Orders = append(r.Orders, rules.Order{
		Card: card("hex"), Kind: rules.KindAbility, Effect: rules.EffectManual,
		Values: []rules.Value{{Kind: rules.ValueAim}}, Flags: rules.Flags{Blockable: true, Traceable: true, Posthumous: true},
	}, rules.Order{Card: card("pray"), Kind: rules.KindAbility, Effect: rules.EffectManual})
	move(r, "hex", "24")
	move(r, "pray", "44")
}

func withoutItems(r *rules.Ruleset) {
	for _, item := range r.Items {
		move(r, item.ID, "")
	}
	r.Items, r.Order("pipes").Against = nil, []string{"buy"}
	r.Orders = slices.DeleteFunc(r.Orders, func(o rules.Order) bool { return o.Kind == rules.KindItem })
	r.Defences = slices.DeleteFunc(r.Defences, func(d rules.Defence) bool { return d.Kind == rules.DefenceItem })
}

// edits are the changes of rules that the cases of testdata/edited.txtar are named for.
var edits = map[string]func(*rules.Ruleset){
	"the-guard-has-the-medics-passive": func(r *rules.Ruleset) {
		r.Role("guard").Passives = append(r.Role("guard").Passives, r.Role("medic").Passives...)
	},
	"the-board-is-off":            func(r *rules.Ruleset) { r.Board.On = false },
	"the-surface-has-no-sectors":  func(r *rules.Ruleset) { r.Board.Sectors = 0 },
	"the-rebirth-is-off":          func(r *rules.Ruleset) { r.Rebirth.On = false },
	"the-rebirth-needs-no-role":   func(r *rules.Ruleset) { r.Rebirth.Needs, r.Rebirth.Chat, r.Rebirth.Duty = "", "", 0 },
	"heal-stops-the-call":         func(r *rules.Ruleset) { r.Defence("heal").Stops = []string{"call"} },
	"papers-come-before-a-block":  func(r *rules.Ruleset) { move(r, "papers", "4") },
	"patrol-comes-before-tally":   func(r *rules.Ruleset) { move(r, "patrol", "10") },
	"papers-come-after-the-delay": func(r *rules.Ruleset) { move(r, "papers", "45") },
	"stuff-comes-before-dictate":  func(r *rules.Ruleset) { move(r, "stuff", "4") },
	"intervene-and-ward-come-early": func(r *rules.Ruleset) {
		move(r, "intervene", "4")
		move(r, "ward", "4")
	},
	"rally-comes-after-the-tally": func(r *rules.Ruleset) { move(r, rules.StageRally, "19") },
	"papers-may-be-repeated":      func(r *rules.Ruleset) { r.Order("papers").Limits.Again = rules.AgainAnyone },
	"arrest-needs-no-tip-or-guilt": func(r *rules.Ruleset) {
		r.Order("arrest").Limits.Needs, r.Order("arrest").Of = "", rules.Group{}
	},
	"protocol-has-two-limits": func(r *rules.Ruleset) { r.Order("protocol").Limits = rules.Limits{Uses: 2, Successes: 3} },
	"a-clan-shares-its-serum": func(r *rules.Ruleset) { r.Order("serum").Limits = rules.Limits{Uses: 1, Shared: true} },
	"a-clan-kills-every-other-turn": func(r *rules.Ruleset) {
		r.Order("kill-bandits").Limits.Every = 2
		r.Order("kill-communists").Limits.Once = rules.OncePlayer
	},
	"puppets-never-go-mad": func(r *rules.Ruleset) { r.Order("control").Amount = 0 },
	"madness-is-harmless":  func(r *rules.Ruleset) { r.Order("control").Source, r.Order("control").Dies = "", "" },
	"the-guard-controls-too": func(r *rules.Ruleset) {
		r.Role("guard").Abilities = []string{"control"}
		r.Role("guard").Commands = []string{"dictate"}
	},
	"the-vest-strikes-back":   func(r *rules.Ruleset) { r.Defence("vest").Counter = "rpg" },
	"the-hunt-is-lasting":     func(r *rules.Ruleset) { r.Order("hunt").Lasting, r.Order("lesson").Lasting = true, true },
	"a-manual-ability":        withHex,
	"the-vest-lasts-one-turn": func(r *rules.Ruleset) { r.Passive("body-armour").Until = 1 },
	"the-medic-has-a-helmet": func(r *rules.Ruleset) {
		r.Defences = append(r.Defences, rules.Defence{Card: card("helmet"), Kind: rules.DefenceArmour, Stops: []string{"call"}})
		r.Passives = append(r.Passives, rules.Passive{Card: card("helmeted"), Kind: rules.Armour, Defence: "helmet", Limit: 1})
		r.Role("medic").Passives = []string{"helmeted"}
	},
	"pipes-come-after-the-aid-kit":          func(r *rules.Ruleset) { move(r, "pipes", "27") },
	"the-leader-is-immune-only-to-bandits":  func(r *rules.Ruleset) { r.Passive("bodyguards").Sources = []string{"bandits"} },
	"an-item-is-called-gift":                func(r *rules.Ruleset) { r.Items = append(r.Items, rules.Item{Card: card("gift")}) },
	"there-are-no-items":                    withoutItems,
	"there-is-no-income":                    func(r *rules.Ruleset) { r.Board.Income = 0 },
	"the-delayed-come-right-after-the-call": func(r *rules.Ruleset) { move(r, "kill-ghosts", "45") },
	"papers-come-before-steer":              func(r *rules.Ruleset) { move(r, "papers", "2") },
	"the-guard-controls-lastingly": func(r *rules.Ruleset) {
		r.Role("guard").Abilities = []string{"control"}
		r.Order("control").Lasting, r.Order("control").Self = true, true
	},
	"control-and-enlist-reach-the-jailed": func(r *rules.Ruleset) {
		r.Order("control").Posthumous, r.Order("enlist").Posthumous = true, true
	},
	"a-boost-comes-between-two-flips": func(r *rules.Ruleset) {
		again := *r.Order("flip")
		again.Card, again.Word = card("reflip"), ""
		r.Orders, r.Role("guard").Abilities = append(r.Orders, again), []string{"reflip"}
		move(r, "boost", "16")
		move(r, "reflip", "17")
	},
	"protocol-has-more-uses-than-successes": func(r *rules.Ruleset) { r.Order("protocol").Limits = rules.Limits{Uses: 3, Successes: 2} },
	"a-passport-needs-a-fresh-name":         func(r *rules.Ruleset) { r.Order("passport").Limits.FreshWord = true },
	"a-probe-names-each-first-status-once":  func(r *rules.Ruleset) { r.Order("probe").Limits.Once = rules.OnceWord },
	"a-probe-needs-a-fresh-first-status":    func(r *rules.Ruleset) { r.Order("probe").Limits.FreshWord = true },
	"sway-aims-at-each-player-once":         func(r *rules.Ruleset) { r.Order("sway").Limits.Once = rules.OncePlayer },
	"a-clan-sabotages-without-limit":        func(r *rules.Ruleset) { r.Order("sabotage").Limits.Uses = 0 },
	"a-clan-kills-once":                     func(r *rules.Ruleset) { r.Order("kill-bandits").Limits.Uses = 1 },
	"intervene-comes-before-elect":          func(r *rules.Ruleset) { move(r, "intervene", "1") },
	"the-leader-can-heal":                   func(r *rules.Ruleset) { r.Role("leader").Abilities = append(r.Role("leader").Abilities, "heal") },
	"the-vote-opens-in-turn-1":              func(r *rules.Ruleset) { r.Order("vote").Limits.FromTurn = 1 },
	"the-vote-opens-in-turn-3":              func(r *rules.Ruleset) { r.Order("vote").Limits.FromTurn = 3 },
	"a-lesson-may-name-any-teams-ability":   func(r *rules.Ruleset) { r.Order("lesson").Of = rules.Group{} },
	"the-ghosts-chat-lists-roles":           func(r *rules.Ruleset) { r.Chat("ghosts").Members = rules.Group{Roles: []string{"ghost"}} },
	"conceal-costs-points": func(r *rules.Ruleset) {
		r.Order("conceal").Limits.Points, r.Order("conceal").Spares = 3, []string{"communists"}
	},
	"the-chemist-resists-papers-in-turn-1": func(r *rules.Ruleset) {
		p := r.Passive("stimulant")
		p.Orders, p.Limit, p.Until = []string{"papers"}, 0, 1
	},
	"there-is-no-vote": func(r *rules.Ruleset) {
		r.Orders = slices.DeleteFunc(r.Orders, func(o rules.Order) bool { return o.Kind == rules.KindVote })
	},
	"a-second-vote-opens-later": func(r *rules.Ruleset) {
		again := *r.Order("vote")
		again.Card, again.Word, again.Limits.FromTurn = card("revote"), "", 5
		r.Orders = append(r.Orders, again)
	},
	"the-order-lends-an-arrest": func(r *rules.Ruleset) {
		r.Order("order").Values[1].Only = []string{"arrest"}
		r.Order("arrest").Limits, r.Order("arrest").Of = rules.Limits{Successes: 1}, rules.Group{}
	},
	"the-guards-puppets-are-not-the-sleepwalkers":   func(r *rules.Ruleset) { r.Role("guard").Abilities = []string{"control"} },
	"each-who-turns-ballots-has-his-own-two-in-all": func(r *rules.Ruleset) { r.Role("scout").Passives = r.Role("supplier").Passives },
}

func TestRulesAreData(t *testing.T) { checkEdits(t, "edited", rules.Metro(), edits) }

// checkEdits plays each case of an archive under its edit of some rules. Under those rules themselves it must fail.
func checkEdits(t *testing.T, archive string, base *rules.Ruleset, edits map[string]func(*rules.Ruleset)) {
	t.Helper()
	all := cases.Load(t, "testdata/"+archive+".txtar")
	if len(all) != len(edits) {
		t.Errorf("%d cases for %d edits", len(all), len(edits))
	}
	for _, c := range all {
		t.Run(c.Name, func(t *testing.T) {
			r, err := base.Edit(edits[path.Base(c.Name)])
			if err != nil {
				t.Fatal(err)
			}
			checkAll(t, []cases.Case{c}, r)
			if len(c.Faults(base)) == 0 && len(eventFaults(t, c, base)) == 0 {
				t.Error("the case passes without the edit too")
			}
		})
	}
}
