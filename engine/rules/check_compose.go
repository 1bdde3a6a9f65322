package rules

import (
	"cmp"
	"slices"
	"strconv"
)

// maxActions bounds a rule's actions, and an action's conditions.
const maxActions = 16

func (c *checker) in(list List) func(string) bool {
	return func(id string) bool { return slices.Contains(c.Choices(list), id) }
}

// actions are placed by their numbers, from 1.
func (c *checker) actions(at string, actions []Action, scope Scope) {
	if len(actions) > maxActions {
		c.fault(FaultValue, at, strconv.Itoa(len(actions)))
	}
	for i, a := range actions {
		place, spec := at+"/"+strconv.Itoa(i+1)+"/", a.Do.Spec()
		if spec == nil || a.Do == DoSave && !scope.Saves {
			c.fault(FaultValue, place+"do", string(a.Do))
			continue
		}
		if a.Do == DoSave {
			oneOf(c, place+"on", a.On, Self)
		} else {
			oneOf(c, place+"on", a.On, scope.Whom...)
		}
		c.blanks(place, spec.Blanks, a.ID, a.N)
		c.conditions(place+"if", a.If, scope)
	}
}

func (c *checker) conditions(at string, conditions []Condition, scope Scope) {
	if len(conditions) > maxActions {
		c.fault(FaultValue, at, strconv.Itoa(len(conditions)))
	}
	for i, cond := range conditions {
		place, spec := at+"/"+strconv.Itoa(i+1)+"/", cond.Test.Spec()
		if spec == nil || cond.Test == IfCause && !scope.Cause {
			c.fault(FaultValue, place+"test", string(cond.Test))
			continue
		}
		subjects := []Whom{""}
		if spec.Personal {
			subjects = append(subjects, scope.Subjects()...)
		}
		oneOf(c, place+"who", cond.Who, subjects...)
		c.blanks(place, spec.Blanks, cond.ID, cond.N)
	}
}

func (c *checker) blanks(at string, b Blanks, id string, n int) {
	if id != "" || b.ID != "" && !b.Optional {
		c.refs(at+string(cmp.Or(b.ID.Table(), "id")), c.in(b.ID), id)
	}
	if n < min(1, b.MaxN) || n > b.MaxN {
		c.fault(FaultValue, at+"n", strconv.Itoa(n))
	}
}

// ownName keeps a row that acts from sharing its id with an order, as events name both by id.
func (c *checker) ownName(at, id string) {
	if c.isOrder(id) {
		c.fault(FaultDuplicate, at+"id", id)
	}
}

func (c *checker) trigger(at string, p *Passive) {
	if p.Kind != Triggered {
		if p.When != "" || len(p.If)+len(p.Actions) > 0 {
			c.fault(FaultValue, at+"kind", string(p.Kind))
		}
		return
	}
	spec := p.When.Spec()
	if spec == nil {
		c.fault(FaultValue, at+"when", string(p.When))
		return
	}
	c.ownName(at, p.ID)
	c.require(at+"actions", len(p.Actions) > 0)
	c.conditions(at+"if", p.If, spec.Scope())
	c.actions(at+"actions", p.Actions, spec.Scope())
}

func (c *checker) item(at string, item *Item) {
	c.number(at+"price", item.Price)
	c.refs(at+"passives", func(id string) bool { return c.isPassive(id) && c.Passive(id).Kind == Triggered }, item.Passives...)
}

func (c *checker) mark(at string, m *Mark) {
	c.ownName(at, m.ID)
	if c.isPassive(m.ID) {
		c.fault(FaultDuplicate, at+"id", m.ID)
	}
	c.number(at+"turns", m.Turns)
	c.ref(at+"phase", c.in(ListPhases), m.Phase)
	c.kinds(at+"closes", m.Closes)
	c.require(at+"told", m.Told || len(m.Closes) == 0)
	if m.Forever && len(m.Actions) > 0 {
		c.fault(FaultValue, at+"forever", "true")
	}
	c.actions(at+"actions", m.Actions, m.Scope())
}

func (c *checker) kinds(place string, kinds []OrderKind) {
	for _, kind := range kinds {
		oneOf(c, place, kind, ClosableKinds()...)
	}
}

func (c *checker) counter(at string, counter *Counter) {
	c.number(at+"start", counter.Start)
	c.number(at+"income", counter.Income)
	c.group(at+"of", &counter.Of)
	// A team's one number cannot start differently for its roles.
	if counter.Team && len(counter.Of.Roles)+len(counter.Of.Statuses) > 0 {
		c.fault(FaultValue, at+"team", "true")
	}
}

// cost checks the counter that an order spends.
func (c *checker) cost(at string, o *Order) {
	l := &o.Limits
	c.number(at+"cost", l.Cost)
	c.require(at+"cost", l.Counter == "" || l.Cost > 0)
	c.require(at+"spends", l.Counter != "" || l.Cost == 0)
	c.ref(at+"spends", func(id string) bool { return c.Counter(id) != nil && !c.Counter(id).Secret }, l.Counter)
}

func (c *checker) phase(at string, p *Phase) {
	c.number(at+"hours", p.Hours)
	c.require(at+"hours", p.Hours != 0)
	c.kinds(at+"allows", p.Allows)
}

// opens checks that some phase lets an order be sent.
func (c *checker) opens(at string, o *Order) {
	if o.Limits.Phase != "" {
		c.refs(at+"phase", c.in(ListPhases), o.Limits.Phase)
	} else if len(c.Phases) > 0 && c.TurnBefore(o, len(c.Phases)+1) == 0 {
		c.fault(FaultNoPhase, "phases", o.ID)
	}
}

// loops refuses each passive that answers an attack with one that could come back to
// it. Nothing else can loop: a player leaves only once, the other triggers come at fixed
// moments, and a defence's counter-blow sets off no passive.
func (c *checker) loops() {
	answering := slices.DeleteFunc(slices.Clone(c.Triggered()), func(p *Passive) bool { return p.When != WhenAttacked })
	// A limit ends a loop, unless a change of role can renew it.
	if !slices.ContainsFunc(answering, func(p *Passive) bool { return Does(p.Actions, DoBecome) }) {
		answering = slices.DeleteFunc(answering, func(p *Passive) bool { return p.Limit > 0 })
	}
	for _, first := range answering {
		var reached []*Passive
		for due := []*Passive{first}; len(due) > 0; due = due[1:] {
			for _, next := range answering {
				if !slices.Contains(reached, next) && feeds(due[0], next) {
					reached, due = append(reached, next), append(due, next)
				}
			}
		}
		if slices.Contains(reached, first) {
			c.fault(FaultLoop, "passives/"+first.ID+"/actions", first.ID)
		}
	}
}

// feeds reports whether an attack that p makes could set next off.
func feeds(p, next *Passive) bool {
	return slices.ContainsFunc(p.Actions, func(a Action) bool {
		excludes := func(cond Condition) bool { return cond.Test == IfCause && (cond.ID == a.ID) == cond.Not }
		return a.Do == DoAttack && !slices.ContainsFunc(next.If, excludes)
	})
}
