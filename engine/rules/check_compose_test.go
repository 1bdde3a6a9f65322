package rules

import (
	"slices"
	"testing"

	"metro2019/engine/lang"
)

func named(id string) Card { return Card{ID: id, Name: lang.Text{EN: id}} }

// answers is a passive that meets an attack of one source, or of any, with another.
func answers(id, source, with string) Passive {
	p := Passive{Card: named(id), Kind: Triggered, When: WhenAttacked, Actions: []Action{{Do: DoAttack, On: Target, ID: with}}}
	if source != "" {
		p.If = []Condition{{Test: IfCause, ID: source}}
	}
	return p
}

func TestAComposedRuleIsRefusedWithItsPlace(t *testing.T) {
	add := func(passives ...Passive) func(*Ruleset) {
		return func(r *Ruleset) { r.Passives = append(r.Passives, passives...) }
	}
	limited := answers("a", "", "bomb")
	limited.Limit = 1
	reborn := limited
	reborn.Actions = append([]Action{{Do: DoBecome, On: Self, ID: "bomb"}}, limited.Actions...)
	jail := func(a Action) func(*Ruleset) { return func(r *Ruleset) { r.Order("jail").Actions[1] = a } }
	jailIf := func(c ...Condition) func(*Ruleset) { return jail(Action{Do: DoBlock, On: Target, If: c}) }
	for _, c := range []struct {
		change func(*Ruleset)
		want   string
	}{
		{add(answers("a", "", "bomb")), `passives/a/actions: loop "a"`},
		{add(answers("a", "grief", "bomb"), answers("b", "bomb", "grief"), answers("c", "mafia", "bomb")), "passives/a/actions: loop \"a\"\npassives/b/actions: loop \"b\""},
		{add(answers("a", "mafia", "bomb"), answers("b", "bomb", "grief")), ""},
		{add(limited), ""},
		{add(reborn), `passives/a/actions: loop "a"`},
		{add(answers("heal", "mafia", "bomb")), `passives/heal/id: duplicate "heal"`},
		{func(r *Ruleset) { r.Passive("alert").When = "sneezes" }, `passives/alert/when: value "sneezes"`},
		{func(r *Ruleset) { r.Passive("alert").Kind = Note }, `passives/alert/kind: value "note"`},
		{func(r *Ruleset) { r.Passive("stealth").Actions[0].On = Target }, `passives/stealth/actions/1/on: value "target"`},
		{func(r *Ruleset) { r.Order("jail").Actions = nil }, `orders/jail/actions: missing ""`},
		{func(r *Ruleset) { r.Order("jail").Actions = slices.Repeat(r.Order("jail").Actions, 9) }, `orders/jail/actions: value "18"`},
		{jail(Action{Do: DoSave, On: Self}), `orders/jail/actions/2/do: value "save"`},
		{jail(Action{Do: DoBlock, On: Second}), `orders/jail/actions/2/on: value "second"`},
		{jail(Action{Do: DoGuard, On: Target, ID: "vest"}), `orders/jail/actions/2/defences: unknown "vest"`},
		{jail(Action{Do: DoBlock, On: Target, ID: "vest"}), `orders/jail/actions/2/id: unknown "vest"`},
		{jail(Action{Do: DoBoost, On: Target}), `orders/jail/actions/2/n: value "0"`},
		{jailIf(Condition{Test: IfCause, ID: "mafia"}), `orders/jail/actions/2/if/1/test: value "cause"`},
		{jailIf(Condition{Test: IfChance, N: 100}), `orders/jail/actions/2/if/1/n: value "100"`},
		{jailIf(Condition{Test: IfRole, Who: Others, ID: "don"}), `orders/jail/actions/2/if/1/who: value "others"`},
		{jailIf(slices.Repeat([]Condition{{Test: IfTurn, N: 1}}, 17)...), `orders/jail/actions/2/if: value "17"`},
		{func(r *Ruleset) { r.Mark("silenced").Told = false }, `marks/silenced/told: missing ""`},
		{func(r *Ruleset) { r.Mark("poisoned").Forever = true }, `marks/poisoned/forever: value "true"`},
		{func(r *Ruleset) { r.Marks = append(r.Marks, Mark{Card: named("alert")}) }, `marks/alert/id: duplicate "alert"`},
		{func(r *Ruleset) { r.Steps[9].Do = nil }, "steps: no-step \"@visited\"\nsteps: no-step \"@marks\""},
		{func(r *Ruleset) { r.Phases[0].Allows = []OrderKind{KindAbility} }, `phases: no-phase "kill"`},
		{func(r *Ruleset) { r.Defence("vest").Intercepts = true }, `defences/vest/intercepts: value "true"`},
		{func(r *Ruleset) { r.Items = []Item{{Card: named("a"), Passives: names{"armour"}}} }, `items/a/passives: unknown "armour"`},
		{func(r *Ruleset) {
			r.Counters = []Counter{{Card: named("a"), Team: true, Of: Group{Roles: names{"don"}}}}
		}, `counters/a/team: value "true"`},
		{func(r *Ruleset) {
			r.Counters, r.Order("kill").Limits = []Counter{{Card: named("a"), Secret: true}}, Limits{Counter: "a", Cost: 1}
		}, `orders/kill/limits/spends: unknown "a"`},
	} {
		got := ""
		if _, err := Forum().Edit(c.change); err != nil {
			got = err.Error()
		}
		if got != c.want {
			t.Errorf("got %q, want %q", got, c.want)
		}
	}
}

// An editor can offer whatever the specs and scopes list, and the check will take it.
func TestEveryChoiceThatTheSchemaListsIsAllowed(t *testing.T) {
	r, err := Forum().Edit(func(r *Ruleset) { r.Items, r.Counters = []Item{{Card: named("a")}}, []Counter{{Card: named("a")}} })
	if err != nil {
		t.Fatal(err)
	}
	last := func(list List) string { return append(names{""}, r.Choices(list)...)[len(r.Choices(list))] }
	for _, trigger := range Triggers() {
		scope := trigger.Scope()
		var conditions []Condition
		for _, spec := range Tests() {
			if spec.Test != IfCause || scope.Cause {
				conditions = append(conditions, Condition{Test: spec.Test, ID: last(spec.ID), N: spec.MaxN})
			}
		}
		conditions[0].Who = scope.Subjects()[0]
		_, err := r.Edit(func(r *Ruleset) {
			for i, spec := range Verbs() {
				a := Action{Do: spec.Verb, On: scope.Whom[i%len(scope.Whom)], ID: last(spec.ID), N: spec.MaxN}
				if a.Do == DoSave {
					a.On = Self
				}
				if a.Do != DoSave || scope.Saves {
					r.Passives = append(r.Passives, Passive{Card: named("p-" + string(a.Do)), Kind: Triggered, When: trigger.Trigger, If: conditions, Actions: []Action{a}})
				}
			}
		})
		if err != nil {
			t.Errorf("%s: %v", trigger.Trigger, err)
		}
	}
}

func TestTheForumHasASetUpForAnyTable(t *testing.T) {
	r := Forum()
	for n := 5; n <= 40; n++ {
		roster := r.Roster(n)
		mafia := len(slices.DeleteFunc(slices.Clone(roster), func(id string) bool { return r.Role(id).Team != "mafia" }))
		if len(roster) != n || 3*mafia >= n || 7*mafia < n {
			t.Errorf("%d players get %d roles, %d of them mafia", n, len(roster), mafia)
		}
	}
}
