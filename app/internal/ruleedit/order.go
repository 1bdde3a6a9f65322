package ruleedit

import (
	"slices"
	"strings"

	"metro2019/engine/rules"
)

func (f *form) order(o *rules.Order) {
	if spec := o.Effect.Spec(); spec != nil {
		f.scope = string(o.Effect)
		f.single("step", One, Steps, stepOf(f.r, o.ID), func(step string) { schedule(f.r, o.ID, step) })
		f.values(o)
		for _, key := range spec.Needs {
			f.param(o, key, "")
		}
		for _, key := range spec.May {
			f.param(o, key, "?")
		}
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

func (f *form) values(o *rules.Order) {
	if list := shapes(o); len(list) > 1 {
		f.single("values", One, "shape:"+strings.Join(list, ";"), shapeOf(o.Values), func(v string) { reshape(o, v) })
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

// param adds one of an effect's parameters. optional is "?" if it may be left out.
func (f *form) param(o *rules.Order, key, optional string) {
	switch key {
	case "amount":
		f.number(key, &o.Amount)
	case "killPoints":
		f.number(key, &o.KillPoints)
	case "missPoints":
		f.number(key, &o.MissPoints)
	case "weightOnKill":
		f.number(key, &o.WeightOnKill)
	case "source":
		f.one(key, optional+Sources, &o.Source)
		if o.Source != "" {
			f.stoppedBy(o.Source)
		}
	case "dies":
		f.one(key, optional+Sources, &o.Dies)
	case "defence":
		f.one(key, "defences:guard", &o.Defence)
		f.stops(o.Defence)
	case "role":
		f.one(key, Roles, &o.Role)
	case "from":
		f.one(key, "roles:common", &o.From)
	case "chat":
		f.one(key, optional+Chats, &o.Chat)
	case "of":
		f.group(key, &o.Of)
	case "against":
		f.many(key, "orders:acting", &o.Against)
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
// the stages that close it. Stages themselves never move.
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
