package ruleedit

import (
	"cmp"
	"slices"

	"metro2019/engine/lang"
	"metro2019/engine/rules"
)

// Warnings lists what is allowed on a card but is probably not what the GM meant.
func Warnings(r *rules.Ruleset, p Place) []lang.Text {
	var list []lang.Text
	warn := func(text lang.Text, wrong bool) {
		if wrong {
			list = append(list, text)
		}
	}
	if role := r.Role(p.ID); p.Table == Roles && role != nil {
		warn(noWinText, !slices.ContainsFunc(r.Sides, func(s rules.Side) bool { return s.Members.Has(role) }))
	}
	warn(unheldText, p.Table == Passives && p.holders(r) == nil)
	if o := r.Order(p.ID); p.Table == Orders && o != nil {
		warn(unheldText, o.Kind == rules.KindAbility && p.holders(r) == nil)
		warn(lateVoteText, needsStage(o.Effect) != "" && !before(r, o.ID, needsStage(o.Effect)) ||
			rules.Does(o.Actions, rules.DoBoost) && !before(r, o.ID, rules.StageTally))
		warn(lateGuardText, slices.ContainsFunc(rowsOf(o, rules.DoGuard), func(defence string) bool {
			return slices.ContainsFunc(r.Orders, func(a rules.Order) bool {
				stopped := func(source string) bool { return slices.Contains(r.Defence(defence).Stops, source) }
				return a.Position() < o.Position() && slices.ContainsFunc(rowsOf(&a, rules.DoAttack), stopped)
			})
		}))
	}
	return list
}

// rowsOf lists the sources with which an order attacks, or the defences with which it guards.
func rowsOf(o *rules.Order, verb rules.Verb) (ids []string) {
	if o.Effect == likeEffect(verb) {
		ids = []string{cmp.Or(o.Source, o.Defence)}
	}
	for _, a := range o.Actions {
		if a.Do == verb {
			ids = append(ids, a.ID)
		}
	}
	return ids
}

// needsStage returns the stage after which an effect comes too late, or "".
func needsStage(e rules.Effect) string {
	switch e {
	case rules.EffectSteal, rules.EffectSway, rules.EffectBoost, rules.EffectFlip, rules.EffectStuff,
		rules.EffectScale, rules.EffectDictate:
		return rules.StageTally
	case rules.EffectArrest:
		return rules.StageVerdict
	default:
		return ""
	}
}

// before reports whether the steps do first before second.
func before(r *rules.Ruleset, first, second string) bool {
	var all []string
	for i := range r.Steps {
		all = append(all, r.Steps[i].Do...)
	}
	return slices.Index(all, first) < slices.Index(all, second)
}
