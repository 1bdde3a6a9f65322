package ruleedit

import (
	"slices"
	"strings"

	"metro2019/engine/lang"
	"metro2019/engine/rules"
)

func addAbility(r *rules.Ruleset, card rules.Card, deed string) {
	o := addOrder(r, card, rules.KindAbility, deed)
	o.Blockable, o.Traceable = true, o.Aims() > 0
	for _, l := range []lang.Lang{lang.RU, lang.EN} {
		if words := splitWords(Term("words/" + deed).In(l)); words != nil {
			key := Place{Orders, card.ID}.wordsKey()
			setWords(r, key, r.Words[key], l, words)
		}
	}
}

// addOrder starts from an order that names a target, and does what deed says.
func addOrder(r *rules.Ruleset, card rules.Card, kind rules.OrderKind, deed string) *rules.Order {
	r.Orders = append(r.Orders, rules.Order{Card: card, Kind: kind, Values: []rules.Value{{Kind: rules.ValueAim}}})
	o := &r.Orders[len(r.Orders)-1]
	switch verb := rules.Verb(strings.TrimPrefix(deed, verbPrefix)); verb {
	case rules.DoRedirect:
		reshape(o, "aim player")
	case rules.DoSwitch:
		reshape(o, "aim aim")
	case rules.DoPierce, rules.DoHide:
		reshape(o, "")
	default:
		if verb.Spec() == nil && rules.Effect(deed).Spec() == nil {
			return o // for the check to refuse
		}
	}
	setDeed(r, o, deed)
	return o
}

// equipItem gives an item an order or, if starter is a trigger, a passive. One that saves is used up.
func equipItem(r *rules.Ruleset, item *rules.Item, starter string) {
	card := rules.Card{ID: item.ID, Name: item.Name, Origin: rules.House}
	if !strings.HasPrefix(starter, triggerPrefix) {
		addOrder(r, card, rules.KindItem, starter)
		return
	}
	card.ID = companion(item.ID, Passives).ID
	item.Passives = append(item.Passives, card.ID)
	addPassive(r, card, starter)
	if p := r.Passive(card.ID); rules.Does(p.Actions, rules.DoSave) {
		p.Actions = append(p.Actions, rules.Action{Do: rules.DoTake, On: rules.Self, ID: item.ID})
	}
}

// equip gives an order the parameters of another with its effect.
func equip(r *rules.Ruleset, o *rules.Order) {
	if model := example(r, o.Effect, o); model != nil && o.Effect != rules.EffectManual {
		o.Amount, o.Of, o.Against, o.Role, o.From = model.Amount, model.Of, model.Against, model.Role, model.From
		o.Source, o.Dies = model.Source, model.Dies
		if model.Kind == rules.KindAbility {
			o.Values = slices.Clone(model.Values)
		}
		if o.Effect == rules.EffectTip {
			o.Limits.Needs = model.Limits.Needs
		}
	}
	supply(r, o)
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
		if check := example(r, rules.EffectStatus, o); o.Limits.Needs == "" && check != nil {
			o.Limits.Needs = check.ID
		}
	case rules.EffectControl:
		needStage(r, rules.StageMadness, r.Steps[len(r.Steps)-1].ID)
	case rules.EffectDelay:
		needStage(r, rules.StageDelayed, r.Steps[len(r.Steps)-1].ID)
	case rules.EffectPassport:
		needStage(r, rules.StagePassports, firstStep(r, o, o.Effect))
	default:
	}
}

// example returns the first order with an effect, other than o, or nil.
func example(r *rules.Ruleset, effect rules.Effect, o *rules.Order) *rules.Order {
	for i := range r.Orders {
		if r.Orders[i].Effect == effect && r.Orders[i].ID != o.ID {
			return &r.Orders[i]
		}
	}
	return nil
}

// stepFor returns the step of the orders that are like this one.
func stepFor(r *rules.Ruleset, o *rules.Order) string {
	effect := leadingEffect(o)
	if model := example(r, effect, o); model != nil && effect != rules.EffectManual {
		return stepOf(r, model.ID)
	}
	return firstStep(r, o, effect)
}

// firstStep chooses a step for an effect that the ruleset has never used. A manual
// ability stands with the blocks, where each of its outcomes can still matter.
func firstStep(r *rules.Ruleset, o *rules.Order, effect rules.Effect) string {
	if stage := needsStage(effect); stage != "" {
		return stepOf(r, stage)
	}
	if block := example(r, rules.EffectBlock, o); block != nil && effect == rules.EffectManual {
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

func addPassive(r *rules.Ruleset, card rules.Card, starter string) {
	kind := rules.PassiveKind(starter)
	p := rules.Passive{Card: card, Kind: kind}
	if when := rules.Trigger(strings.TrimPrefix(starter, triggerPrefix)); when.Spec() != nil {
		p.Kind, p.When = rules.Triggered, when
		passiveRule("", &p).add(r)
	}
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
