package ruleedit

import (
	"slices"
	"strings"

	"metro2019/engine/rules"
)

func (f *form) order(o *rules.Order) {
	if spec := o.Effect.Spec(); spec != nil {
		f.scope = string(o.Effect)
		f.sentences(func() { f.orderSentences(o) })
		f.step("step", o.ID)
		f.values(o)
		f.params(&o.Params, "", spec.Needs...)
		f.params(&o.Params, "?", spec.May...)
		f.rowsNamed(o.Actions)
		if o.Kind == rules.KindTeam {
			f.many(Teams, Teams, &o.Teams)
		}
		if o.Aims() > 0 {
			f.many("spares", Teams, &o.Spares)
		}
	}
	if o.Kind != rules.KindPass {
		f.limits(o)
	}
	if o.Effect != "" {
		f.flags(o)
	}
}

// step places an order or a stage, if a step does it.
func (f *form) step(key, id string) {
	if step := stepOf(f.r, id); step != "" {
		f.single(key, One, Steps, step, func(step string) { schedule(f.r, id, step) })
	}
}

// rowsNamed offers what stops the first attack among actions, and what their first defence stops.
func (f *form) rowsNamed(actions []rules.Action) {
	for _, a := range actions {
		has := func(key string) bool {
			return slices.ContainsFunc(f.fields, func(f Field) bool { return f.Key == key })
		}
		if a.Do == rules.DoAttack && !has("stoppedBy") {
			f.stoppedBy(a.ID)
		} else if a.Do == rules.DoGuard && !has("stops") {
			f.stops(a.ID)
		}
	}
}

func (f *form) cost(l *rules.Limits) {
	if f.r.Counters == nil {
		return
	}
	f.single("spends", One, "?counters:open", l.Counter, func(id string) { spend(l, id) })
	if l.Counter != "" {
		f.number("cost", &l.Cost)
	}
}

func (f *form) values(o *rules.Order) {
	if list := shapes(o); len(list) > 1 {
		f.single("values", One, "shape:"+strings.Join(list, ";"), shapeOf(o.Values), func(v string) {
			reshape(o, v)
			orderRule(o).fit(f.r)
		})
	}
	if len(o.Values) == 0 {
		return
	}
	switch last := &o.Values[len(o.Values)-1]; last.Kind {
	case rules.ValueBorrowed:
		f.many("only", "orders:lendable", &last.Only)
	case rules.ValueRole:
		f.group("notOf", &last.NotOf)
	case rules.ValueAbility:
		f.add("not", Many, "orders:ability", last.Not, func(ids []string) {
			for i := range o.Values {
				if o.Values[i].Kind == rules.ValueAbility {
					o.Values[i].Not = ids
				}
			}
		})
	default:
	}
}

// limits offers only the limits that can bind this order.
func (f *form) limits(o *rules.Order) {
	f.section = SectionLimits
	l := &o.Limits
	f.number("uses", &l.Uses)
	f.number("every", &l.Every)
	f.number("fromTurn", &l.FromTurn)
	f.one("turns", "?turns", &l.Turns)
	if o.Kind != rules.KindItem {
		f.number("price", &l.Price)
	}
	f.cost(l)
	if f.r.Phases != nil {
		f.params(l, "?", "phase")
	}
	f.number("early", &l.Early)
	f.number("perTurn", &l.PerTurn)
	if o.Effect == rules.EffectArrest || o.Effect == rules.EffectGuess {
		f.number("successes", &l.Successes)
	}
	if o.Role != "" && o.Effect == rules.EffectRecruit {
		f.number("holders", &l.Holders)
	}
	if o.Kind == rules.KindAbility {
		f.number("points", &l.Points)
	}
	if o.Kind == rules.KindTeam {
		f.flag("shared", &l.Shared)
	}
	if o.Effect == "" || len(o.Values) == 0 {
		return
	}
	f.one("once", "?once", (*string)(&l.Once))
	if o.Kind == rules.KindAbility && o.Aims() > 0 {
		f.one("again", "again", (*string)(&l.Again))
	}
	if o.Values[0].Kind.IsSeat() {
		f.one("needs", "?orders:ability", &l.Needs)
	}
	if !o.Values[len(o.Values)-1].Kind.IsSeat() {
		f.flag("freshWord", &l.FreshWord)
	}
}

func (f *form) flags(o *rules.Order) {
	f.section = SectionFlags
	f.flag("blockable", &o.Blockable)
	if o.Kind == rules.KindAbility && o.Effect != rules.EffectBorrow {
		f.flag("lasting", &o.Lasting)
	}
	if o.Aims() > 0 {
		f.flag("traceable", &o.Traceable)
		f.flag("self", &o.Self)
		f.flag("pierces", &o.Pierces)
		f.flag("posthumous", &o.Posthumous)
	}
}

// stepOf returns the id of the step that does an order or a stage, or "".
func stepOf(r *rules.Ruleset, id string) string {
	for i := range r.Steps {
		if slices.Contains(r.Steps[i].Do, id) {
			return r.Steps[i].ID
		}
	}
	return ""
}

// schedule moves an order to a step: after that step's other orders, and before
// the stages that close it.
func schedule(r *rules.Ruleset, id, step string) {
	for i := range r.Steps {
		s := &r.Steps[i]
		if s.Do = toggled(s.Do, id, false); s.ID != step {
			continue
		}
		at := len(s.Do)
		for at > 0 && strings.HasPrefix(s.Do[at-1], "@") {
			at--
		}
		s.Do = slices.Insert(s.Do, at, id)
	}
}
