package proof

import (
	"flag"
	"slices"
	"strconv"
	"testing"

	"metro2019/engine/internal/cases"
	"metro2019/engine/lang"
	"metro2019/engine/rules"
)

var drawnGames = flag.Int("drawn", 12, "how many games to play under rules composed at random")

// TestRulesComposedAtRandom holds to the properties what no author of a fixture would think of composing.
func TestRulesComposedAtRandom(t *testing.T) {
	for number := range uint64(*drawnGames) {
		c := recipe{Rules: "drawn", Players: 12, Sensible: number%2 == 0, Seed: [2]uint64{number, 17}, Mischief: 3, Meddling: 1, Turns: 6}
		g, err := c.play()
		if err != nil {
			t.Fatalf("game %d cannot be played: %v\n%s", number, err, g.script())
		}
		for _, p := range properties {
			if err := p.check(g); err != nil {
				t.Errorf("game %d: %s: %v", number, p.name, err)
			}
		}
	}
}

// composer fills the blanks of composed rules at random.
type composer struct {
	dice
	rules *rules.Ruleset
}

// drawnRules shares out some random abilities and passives among all the roles of a game.
func drawnRules(d dice) *rules.Ruleset {
	c := composer{d, oneOf(d, []*rules.Ruleset{cases.Composed(), rules.Forum()})}
	for range 100 {
		// Most refusals are of loops, and of stages that no step has.
		if r, err := c.rules.Edit(c.addRows); err == nil {
			return r
		}
	}
	panic("no composed rules are accepted")
}

func (c composer) addRows(r *rules.Ruleset) {
	for i := range 4 {
		o := rules.Order{Card: drawnCard("order", i), Kind: rules.KindAbility, Effect: rules.EffectCompose}
		o.Values = []rules.Value{{Kind: rules.ValueAim}, {Kind: oneOf(c.dice, []rules.ValueKind{rules.ValueAim, rules.ValuePlayer})}}[:c.IntN(3)]
		o.Blockable, o.Traceable, o.Actions = true, true, c.actions(o.Scope())
		step, when := &r.Steps[c.IntN(len(r.Steps))], oneOf(c.dice, rules.Triggers())
		step.Do = append(step.Do, o.ID)
		p := rules.Passive{
			Card: drawnCard("passive", i), Kind: rules.Triggered, When: when.Trigger, Limit: c.IntN(3),
			If: c.conditions(when.Scope()), Actions: c.actions(when.Scope()),
		}
		r.Orders, r.Passives = append(r.Orders, o), append(r.Passives, p)
		for j := range r.Roles {
			if role := &r.Roles[j]; c.IntN(2) == 0 {
				role.Abilities, role.Passives = append(role.Abilities, o.ID), append(role.Passives, p.ID)
			}
		}
	}
}

func drawnCard(kind string, i int) rules.Card {
	name := kind + "-" + strconv.Itoa(i) + "-drawn"
	return rules.Card{ID: "own-" + name, Name: lang.Text{RU: name, EN: name}, Origin: rules.House}
}

func (c composer) actions(scope rules.Scope) (list []rules.Action) {
	for want := 1 + c.IntN(3); len(list) < want; {
		spec := oneOf(c.dice, rules.Verbs())
		a := rules.Action{Do: spec.Verb, On: oneOf(c.dice, scope.Whom), If: c.conditions(scope)}
		if a.Do == rules.DoSave {
			a.On = rules.Self
		}
		if c.fill(spec.Blanks, &a.ID, &a.N) && (a.Do != rules.DoSave || scope.Saves) {
			list = append(list, a)
		}
	}
	return list
}

func (c composer) conditions(scope rules.Scope) []rules.Condition {
	spec := oneOf(c.dice, rules.Tests())
	cond := rules.Condition{Test: spec.Test, Not: c.IntN(3) > 0}
	if spec.Personal {
		cond.Who = oneOf(c.dice, slices.Concat(scope.Subjects(), []rules.Whom{""}))
	}
	if c.IntN(2) == 0 || !c.fill(spec.Blanks, &cond.ID, &cond.N) || cond.Test == rules.IfCause && !scope.Cause {
		return nil
	}
	return []rules.Condition{cond}
}

// fill reports whether the rules have a row to fill the blank with.
func (c composer) fill(b rules.Blanks, id *string, n *int) bool {
	if b.MaxN > 0 {
		*n = 1 + c.IntN(3)
	}
	choices := c.rules.Choices(b.ID)
	if len(choices) > 0 {
		*id = oneOf(c.dice, choices)
	}
	return b.ID == "" || len(choices) > 0
}
