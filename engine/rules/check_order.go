package rules

import "slices"

const maxValues = 8

func (c *checker) order(at string, o *Order) {
	oneOf(c, at+"kind", o.Kind, KindAbility, KindTeam, KindCommand, KindItem, KindBoard, KindVote, KindAnon, KindPass, KindUnvote)
	c.word(at, o)
	c.require(at+"teams", o.Kind != KindTeam || len(o.Teams) > 0)
	c.refs(at+"teams", c.isTeam, o.Teams...)
	if o.Kind == KindItem {
		c.refs(at+"id", c.isItem, o.ID)
	}
	c.shape(at, o)
	for i := range o.Values {
		c.value(at+"values", o, &o.Values[i])
	}
	c.limits(at+"limits/", o)
	c.cost(at+"limits/", o)
	c.opens(at+"limits/", o)
	c.params(at, o)
	c.require(at+"actions", o.Effect != EffectCompose || len(o.Actions) > 0)
	c.actions(at+"actions", o.Actions, o.Scope())
}

// word lets only team orders share a first word, with one shape and no team twice.
func (c *checker) word(at string, o *Order) {
	if o.Word != o.ID {
		c.id(at+"word", o.Word)
		if o.Kind != KindTeam {
			c.fault(FaultValue, at+"word", o.Word)
		}
	}
	for _, other := range c.index.words[o.Word] {
		if other == o {
			return
		}
		shared := slices.ContainsFunc(o.Teams, func(team string) bool { return slices.Contains(other.Teams, team) })
		if shared || other.Kind != o.Kind || !slices.Equal(kindsOf(o), kindsOf(other)) {
			c.fault(FaultDuplicate, at+"word", o.Word)
		}
	}
}

func kindsOf(o *Order) []ValueKind {
	kinds := make([]ValueKind, len(o.Values))
	for i := range o.Values {
		kinds[i] = o.Values[i].Kind
	}
	return kinds
}

// shape checks that the order's kind, effect and values suit each other.
func (c *checker) shape(at string, o *Order) {
	kinds := kindsOf(o)
	if fixed, ok := map[OrderKind][]ValueKind{KindVote: {ValueBallot}, KindAnon: {ValueText}, KindPass: {}, KindUnvote: {}}[o.Kind]; ok {
		if o.Effect != "" || len(o.Actions) > 0 || !slices.Equal(kinds, fixed) {
			c.fault(FaultShape, at+"values", string(o.Kind))
		}
		return
	}
	spec := o.Effect.Spec()
	if spec == nil {
		c.fault(FaultValue, at+"effect", string(o.Effect))
		return
	}
	fits := len(spec.Shapes) == 0 && len(kinds) <= maxValues && !slices.Contains(kinds, ValueBorrowed) ||
		slices.ContainsFunc(spec.Shapes, func(shape []ValueKind) bool { return slices.Equal(shape, kinds) })
	if !fits || o.Kind == KindCommand && (len(kinds) == 0 || kinds[0] != ValueAim) {
		c.fault(FaultShape, at+"values", string(o.Effect))
	}
	if spec.Kind != "" && spec.Kind != o.Kind {
		c.fault(FaultValue, at+"kind", string(o.Kind))
	}
	if o.position == 0 {
		c.fault(FaultNoStep, "steps", o.ID)
	}
	if o.Lasting && (o.Kind != KindAbility || o.Effect == EffectBorrow) {
		c.fault(FaultValue, at+"lasting", "true")
	}
	for _, field := range spec.Needs {
		c.require(at+field, o.has(field))
	}
}

// has reports whether a parameter that some effect needs is filled in.
func (p *Params) has(field string) bool {
	return map[string]bool{
		"amount": p.Amount != 0, "source": p.Source != "", "defence": p.Defence != "", "role": p.Role != "",
		"from": p.From != "", "of": !p.Of.Empty(), "against": len(p.Against) > 0,
	}[field]
}

func (c *checker) value(at string, o *Order, v *Value) {
	oneOf(c, at, v.Kind, ValueAim, ValuePlayer, ValueBallot, ValueRole, ValueStatus, ValueTeam, ValueAbility,
		ValueBorrowed, ValueItem, ValueThreat, ValueSector, ValueChoice, ValueText)
	known := func(id string) bool { return c.Knows(v.Kind, id) }
	c.refs(at+"/not", known, v.Not...)
	c.refs(at+"/only", known, v.Only...)
	c.group(at+"/notOf", &v.NotOf)
	if v.Kind != ValueBorrowed {
		return
	}
	c.require(at+"/only", len(v.Only) > 0)
	for _, id := range v.Only {
		if lent := c.Order(id); lent != nil && !lent.Lendable() {
			c.fault(FaultShape, at+"/only", string(o.Effect))
		}
	}
}

func (c *checker) limits(at string, o *Order) {
	l := &o.Limits
	for _, field := range []struct {
		name string
		n    int
	}{
		{"fromTurn", l.FromTurn}, {"every", l.Every}, {"uses", l.Uses}, {"successes", l.Successes},
		{"perTurn", l.PerTurn}, {"early", l.Early}, {"points", l.Points}, {"price", l.Price}, {"holders", l.Holders},
	} {
		c.number(at+field.name, field.n)
	}
	oneOf(c, at+"turns", l.Turns, "", "odd", "even")
	oneOf(c, at+"again", l.Again, "", AgainOthers, AgainAnyone)
	oneOf(c, at+"once", l.Once, "", OncePlayer, OnceWord, OncePair, OncePuppet)
	c.ref(at+"needs", c.isOrder, l.Needs)
	c.require(at+"needs", o.Effect != EffectTip || l.Needs != "")
	if l.Once == OncePuppet && o.Kind != KindCommand {
		c.fault(FaultValue, at+"once", string(l.Once))
	}
}

func (c *checker) params(at string, o *Order) {
	c.number(at+"amount", o.Amount)
	c.number(at+"killPoints", o.KillPoints)
	c.number(at+"missPoints", o.MissPoints)
	c.number(at+"weightOnKill", o.WeightOnKill)
	c.ref(at+"source", c.isSource, o.Source)
	c.ref(at+"dies", c.isSource, o.Dies)
	c.ref(at+"defence", c.isDefence(DefenceGuard), o.Defence)
	c.ref(at+"from", c.isCommonRole, o.From)
	c.ref(at+"chat", c.isChat, o.Chat)
	c.refs(at+"against", c.isOrder, o.Against...)
	c.refs(at+"spares", c.isTeam, o.Spares...)
	c.group(at+"of", &o.Of)
	if o.Effect == EffectRecruit {
		c.ref(at+"role", c.isCommonRole, o.Role)
	} else {
		c.ref(at+"role", c.isRole, o.Role)
	}
	c.require(at+"role", o.Limits.Holders == 0 || o.Role != "")
}
