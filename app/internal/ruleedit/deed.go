package ruleedit

import (
	"cmp"
	"slices"
	"strings"

	"metro2019/engine/lang"
	"metro2019/engine/rules"
)

// A deed is the first thing that an order does: a verb, with verbPrefix, or an effect.

// plainEffects do what a verb does, so only an order that has one already is offered it.
var plainEffects = []rules.Effect{
	rules.EffectAttack, rules.EffectGuard, rules.EffectBlock, rules.EffectBoost, rules.EffectRole, rules.EffectStatus, rules.EffectTrack,
}

// likeEffect returns the effect at whose step a verb works best.
func likeEffect(verb rules.Verb) rules.Effect {
	switch verb {
	case rules.DoAttack, rules.DoRemove:
		return rules.EffectAttack
	case rules.DoGuard:
		return rules.EffectGuard
	case rules.DoBlock, rules.DoRedirect, rules.DoSwitch, rules.DoPierce, rules.DoHide:
		return rules.EffectBlock
	case rules.DoBoost:
		return rules.EffectBoost
	case rules.DoForge, rules.DoDisguise:
		return rules.EffectSwap
	case rules.DoTake, rules.DoSteal:
		return rules.EffectSabotage
	case rules.DoBecome:
		return rules.EffectRecruit
	default:
		return rules.EffectStatus
	}
}

// leadingEffect is the order's effect, or the one that its first action is like.
func leadingEffect(o *rules.Order) rules.Effect {
	if o.Effect == rules.EffectCompose {
		return likeEffect(o.Actions[0].Do)
	}
	return o.Effect
}

// setDeed changes the first thing that an order does, and moves it to a step that suits that.
func setDeed(r *rules.Ruleset, o *rules.Order, deed string) {
	was, first := leadingEffect(o), rules.Action{On: o.Scope().Whom[0], ID: cmp.Or(o.Source, o.Defence)}
	if o.Effect == rules.EffectCompose {
		first, o.Actions = o.Actions[0], without(o.Actions, 0)
	}
	if o.Effect == rules.EffectTip {
		o.Limits.Needs = ""
	}
	o.Params, o.Limits.Holders, o.Limits.Successes = rules.Params{Spares: o.Spares}, 0, 0
	verb, composed := strings.CutPrefix(deed, verbPrefix)
	if o.Effect = rules.Effect(deed); composed {
		o.Effect = rules.EffectCompose
	}
	if allowed := o.Effect.Spec().Shapes; len(allowed) > 0 && !slices.Contains(shapeNames(allowed), shapeOf(o.Values)) {
		o.Values, first.On = valuesOf(allowed[0]), rules.Target
	}
	if composed {
		o.Actions = slices.Insert(o.Actions, 0, first)
		setVerb(r, &o.Card, &o.Actions[0], verb)
	} else {
		equip(r, o)
	}
	orderRule(o).fit(r)
	if leadingEffect(o) != was {
		schedule(r, o.ID, stepFor(r, o))
	}
	fill(r, Place{Orders, o.ID}, o.Effect.Spec().Needs)
}

// deeds lists the verbs, and then the effects that no verb replaces.
func deeds(o *rules.Order, l lang.Lang) []Option {
	list := verbs(o.Scope(), l)
	for _, option := range termOptions(effectTerms, Effects, l) {
		effect := rules.Effect(option.ID)
		barred := slices.Contains(plainEffects, effect) || effect == rules.EffectBorrow && o.Kind != rules.KindAbility
		if !barred || effect == o.Effect {
			list = append(list, Option{option.ID, lowered(option.Name), Term("special").Fill(l, "group", lowered(option.Group))})
		}
	}
	return list
}

func lowered(words string) string {
	letters := []rune(words)
	return strings.ToLower(string(letters[:1])) + string(letters[1:])
}

// sentenceOptions lists the sentences with a prefix by their [words], if keep allows them.
func sentenceOptions(terms []term, prefix string, l lang.Lang, keep func(id string) bool) (list []Option) {
	for _, o := range termOptions(terms, prefix, l) {
		if keep(o.ID) {
			list = append(list, Option{o.ID, chosenWords(o.Name), o.Group})
		}
	}
	return list
}

func prefixed(prefix string, list []Option) []Option {
	for i := range list {
		list[i].ID = prefix + list[i].ID
	}
	return list
}

func verbs(scope rules.Scope, l lang.Lang) []Option {
	return prefixed(verbPrefix, sentenceOptions(verbTerms, "do", l, func(id string) bool { return scope.Saves || id != string(rules.DoSave) }))
}

func triggers(l lang.Lang) []Option {
	return prefixed(triggerPrefix, sentenceOptions(ruleTerms, "when", l, func(string) bool { return true }))
}

func tests(r *rules.Ruleset, scope rules.Scope, l lang.Lang) []Option {
	return sentenceOptions(testTerms, "test", l, func(id string) bool {
		test := rules.Test(strings.TrimPrefix(id, notPrefix))
		return (test != rules.IfCause || scope.Cause) && (test != rules.IfPhase || r.Phases != nil)
	})
}

// Starters lists what a new card of a table can do at first, as Recipe.Kind or Recipe.Deed takes it.
func Starters(table string, l lang.Lang) []Option {
	moments := triggers(l)
	for i := range moments {
		moments[i].Name, moments[i].Group = lowered(moments[i].Name)+"…", Term("by-itself").In(l)
	}
	switch table {
	case Passives:
		return append(moments, termOptions(passiveTerms, PassiveKinds, l)...)
	case Orders:
		return deeds(&rules.Order{Kind: rules.KindAbility}, l)
	case Items:
		return append(moments, deeds(&rules.Order{}, l)...)
	}
	return slices.Concat([]Option{{Name: Term("nothing").In(l)}}, Starters(Orders, l), moments)
}

// newRow is the option that makes a companion.
const newRow = "+"

// rows lists the choices for a verb's or a test's row.
func rows(r *rules.Ruleset, card *rules.Card, b rules.Blanks, l lang.Lang) (list []Option) {
	if b.Optional {
		list = []Option{{Name: Term("by-lot").In(l)}}
	}
	for _, id := range r.Choices(b.ID) {
		name := Term("cause/vote")
		if row := r.CardOf(b.ID, id); row != nil {
			name = row.Name
		}
		list = append(list, Option{ID: id, Name: name.In(l)})
	}
	offer := Term("new/" + string(b.ID))
	if table := string(b.ID.Table()); offer.RU != "" && companion(card.ID, table).Card(r) == nil {
		list = append(list, Option{ID: newRow, Name: offer.Fill(l, "name", card.Name.In(l))})
	}
	return list
}

// companion is the row of a table that is made for a card, and goes once no rule names it.
func companion(id, table string) Place {
	return Place{table, rules.OwnPrefix + strings.TrimPrefix(id, rules.OwnPrefix) + "-" + table}
}

func (p Place) isCompanion() bool { return p.Own() && strings.HasSuffix(p.ID, "-"+p.Table) }

// addCompanion returns the id of a card's own row in a list, which it makes under the card's name if need be.
func addCompanion(r *rules.Ruleset, owner *rules.Card, list rules.List) string {
	p := companion(owner.ID, string(list.Table()))
	if p.Card(r) == nil {
		role := r.Roles[0].ID
		for _, holder := range append(Place{Orders, owner.ID}.holders(r), Place{Passives, owner.ID}.holders(r)...) {
			if holder.Table == Roles {
				role = holder.ID
			}
		}
		addRow(r, rules.Card{ID: p.ID, Name: owner.Name, Origin: rules.House}, Recipe{Table: p.Table, Role: role, Kind: string(rules.ClauseGranted)})
	}
	return p.ID
}
