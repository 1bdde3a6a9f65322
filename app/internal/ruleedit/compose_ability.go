package ruleedit

import (
	"slices"

	"metro2019/engine/lang"
	"metro2019/engine/rules"
)

func addAbility(r *rules.Ruleset, card rules.Card, effect rules.Effect) {
	o := rules.Order{Card: card, Kind: rules.KindAbility, Effect: effect, Values: []rules.Value{{Kind: rules.ValueAim}}}
	spec := effect.Spec()
	if spec == nil {
		r.Orders = append(r.Orders, o) // for the check to refuse
		return
	}
	if len(spec.Shapes) > 0 {
		o.Values = valuesOf(spec.Shapes[0])
	}
	step := firstStep(r, effect)
	if model := example(r, effect); model != nil && effect != rules.EffectManual {
		step = stepOf(r, model.ID)
		o.Amount, o.Of, o.Against, o.Role, o.From = model.Amount, model.Of, model.Against, model.Role, model.From
		o.Source, o.Dies = model.Source, model.Dies
		if model.Kind == rules.KindAbility {
			o.Values = slices.Clone(model.Values)
		}
		if effect == rules.EffectTip {
			o.Limits.Needs = model.Limits.Needs
		}
	}
	o.Blockable, o.Traceable = true, o.Aims() > 0
	supply(r, &o)
	addOrder(r, o, step, spec.Needs...)
}

// supply adds the rows and stages without which an effect would do nothing.
func supply(r *rules.Ruleset, o *rules.Order) {
	switch o.Effect {
	case rules.EffectAttack:
		o.Source, o.Dies = o.ID, ""
		addSource(r, rules.Source{Card: o.Card})
	case rules.EffectManual: // the GM may settle it as an attack
		addSource(r, rules.Source{Card: o.Card})
	case rules.EffectGuard, rules.EffectIntervene:
		o.Defence = o.ID
		addDefence(r, o.Card, rules.DefenceGuard)
	case rules.EffectBorrow:
		if lent := Options(r, "orders:lendable", lang.EN); o.Values[1].Only == nil && lent != nil {
			o.Values[1].Only = []string{lent[0].ID}
		}
	case rules.EffectTip:
		if check := example(r, rules.EffectStatus); o.Limits.Needs == "" && check != nil {
			o.Limits.Needs = check.ID
		}
	case rules.EffectControl:
		needStage(r, rules.StageMadness, r.Steps[len(r.Steps)-1].ID)
	case rules.EffectDelay:
		needStage(r, rules.StageDelayed, r.Steps[len(r.Steps)-1].ID)
	case rules.EffectPassport:
		needStage(r, rules.StagePassports, firstStep(r, o.Effect))
	default:
	}
}

func addOrder(r *rules.Ruleset, o rules.Order, step string, needs ...string) {
	r.Orders = append(r.Orders, o)
	schedule(r, o.ID, step)
	fill(r, Place{Orders, o.ID}, needs)
}

// example returns the first order with an effect, or nil.
func example(r *rules.Ruleset, effect rules.Effect) *rules.Order {
	for i := range r.Orders {
		if r.Orders[i].Effect == effect {
			return &r.Orders[i]
		}
	}
	return nil
}

// firstStep chooses a step for an effect that the ruleset has never used. A manual
// ability stands with the blocks, where each of its outcomes can still matter.
func firstStep(r *rules.Ruleset, effect rules.Effect) string {
	if stage := needsStage(effect); stage != "" {
		return stepOf(r, stage)
	}
	if block := example(r, rules.EffectBlock); block != nil && effect == rules.EffectManual {
		return stepOf(r, block.ID)
	}
	if effect.Spec().Check || effect == rules.EffectAttack || effect == rules.EffectRecruit {
		return r.Steps[len(r.Steps)-1].ID
	}
	return r.Steps[0].ID
}

// needStage adds a missing stage to a step, after its orders.
func needStage(r *rules.Ruleset, stage, step string) {
	if stepOf(r, stage) == "" {
		schedule(r, stage, step)
	}
}

func addPassive(r *rules.Ruleset, card rules.Card, kind rules.PassiveKind) {
	p := rules.Passive{Card: card, Kind: kind}
	switch kind {
	case rules.Armour:
		p.Defence = card.ID
		addDefence(r, card, rules.DefenceArmour)
	case rules.Host, rules.Escort:
		p.Chat = card.ID
		r.Chats = append(r.Chats, rules.Chat{Card: card})
	case rules.Invulnerable:
		needDefence(r, card, rules.DefenceInvulnerable)
	case rules.Immune:
		needDefence(r, card, rules.DefenceImmunity)
	case rules.Gift:
		needStage(r, rules.StageGifts, r.Steps[0].ID)
	case rules.Rally:
		needStage(r, rules.StageRally, stepOf(r, rules.StageTally))
	default:
	}
	r.Passives = append(r.Passives, p)
	if spec := kind.Spec(); spec != nil {
		fill(r, Place{Passives, card.ID}, spec.Needs)
	}
}

func needDefence(r *rules.Ruleset, card rules.Card, kind rules.DefenceKind) {
	if !slices.ContainsFunc(r.Defences, func(d rules.Defence) bool { return d.Kind == kind }) {
		addDefence(r, card, kind)
	}
}

// fill gives each needed field that is still empty its first possible value.
func fill(r *rules.Ruleset, p Place, needs []string) {
	for _, f := range Fields(r, p) {
		if !slices.Contains(needs, f.Key) || len(f.Values) > 0 && !f.Has("") {
			continue
		}
		if options := f.Options(r, lang.EN); options != nil {
			f.set([]string{options[0].ID})
		} else if f.Kind == Number {
			f.set([]string{"1"})
		}
	}
}
