package ruleedit

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"metro2019/engine/lang"
	"metro2019/engine/rules"
)

// The prefixes of options that are a verb, a trigger and a negated test.
const (
	verbPrefix    = "do/"
	triggerPrefix = "when/"
	notPrefix     = "not-"
)

// rule is a card's list of actions, with what they can speak of.
type rule struct {
	key     string
	card    *rules.Card
	actions *[]rules.Action
	scope   rules.Scope
	// actor is the term for who acts, and target the one for rules.Target.
	actor, target string
	// needed rules keep their last action.
	needed bool
	// order is set if the rule is an order's.
	order *rules.Order
}

func orderRule(o *rules.Order) rule {
	return rule{"act", &o.Card, &o.Actions, o.Scope(), "actor", "whom/target", o.Effect == rules.EffectCompose, o}
}

func passiveRule(key string, p *rules.Passive) rule {
	return rule{key + "act", &p.Card, &p.Actions, p.When.Spec().Scope(), "actor", "whom/" + string(p.When), true, nil}
}

// orderSentences starts with the order's effect, which a verb may replace.
func (f *form) orderSentences(o *rules.Order) {
	open := o.Effect.Spec().Kind == "" && o.Kind != rules.KindCommand
	if open && o.Effect != rules.EffectCompose {
		f.begin(Term("actor"), Term("effect"), false)
		f.choice("effect-"+blankDo, string(o.Effect), func(l lang.Lang) []Option { return deeds(o, l) }, func(deed string) { setDeed(f.r, o, deed) })
	}
	if open || o.Actions != nil {
		f.actions(orderRule(o))
	}
	if o.Effect == rules.EffectTrap || o.Effect == rules.EffectSurface {
		f.trap()
	}
}

func (f *form) trap() {
	b := &f.r.Board
	card := &rules.Card{ID: "trap", Name: Term("trap")}
	if b.Trap == nil {
		f.begin(Term("actor/trap"), Term("plain-trap"), false)
		f.choice("trap-1-"+blankDo, verbPrefix+string(rules.DoBlock), func(l lang.Lang) []Option { return verbs(b.Scope(), l) }, func(verb string) {
			b.Trap = []rules.Action{{On: rules.Target}}
			setVerb(f.r, card, &b.Trap[0], verb)
		})
		return
	}
	f.actions(rule{key: "trap", card: card, actions: &b.Trap, scope: b.Scope(), actor: "actor/trap", target: "whom/comer"})
}

// triggered adds the sentences of a passive. drop, if set, takes it off its item.
func (f *form) triggered(key string, p *rules.Passive, drop func()) {
	u := passiveRule(key, p)
	f.begin(lang.Text{}, Term(triggerPrefix+string(p.When)), false)
	f.choice(key+"when-"+blankDo, triggerPrefix+string(p.When), triggers, func(when string) {
		p.When = rules.Trigger(strings.TrimPrefix(when, triggerPrefix))
		fitted := passiveRule(key, p)
		p.If = fitConditions(p.If, fitted.scope)
		fitted.fit(f.r)
	})
	f.conditions(key+"if", &p.If, u, rules.Self, drop)
	f.actions(u)
	f.begin(lang.Text{}, Term("times"), false)
	f.number(key+"limit-"+blankN, &p.Limit)
}

func (f *form) actions(u rule) {
	for i := range *u.actions {
		f.action(u, i)
	}
	f.begin(lang.Text{}, lang.Text{}, false)
	f.button(u.key+"-"+ButtonAdd, "add/"+u.actor, len(*u.actions), func() { u.add(f.r) })
}

func (f *form) action(u rule, i int) {
	a, key := &(*u.actions)[i], u.key+"-"+strconv.Itoa(i+1)+"-"
	lead, opens := Term("then"), i == 0 && (u.order == nil || u.needed)
	if opens {
		lead = Term(u.actor)
	}
	verb := verbPrefix + string(a.Do)
	f.begin(lead, Term(verb), false)
	if opens && u.order != nil {
		f.choice(key+blankDo, verb, func(l lang.Lang) []Option { return deeds(u.order, l) }, func(deed string) { setDeed(f.r, u.order, deed) })
	} else {
		f.choice(key+blankDo, verb, func(l lang.Lang) []Option { return verbs(u.scope, l) }, func(verb string) {
			if a.Do == rules.DoSave { // its Self was no choice of the GM's
				a.On = u.scope.Whom[0]
			}
			setVerb(f.r, u.card, a, verb)
		})
	}
	if a.Do != rules.DoSave {
		f.whom(key, u, u.scope.Whom, a.On, func(w rules.Whom) { a.On = w })
	}
	f.blanks(key, u.card, a.Do.Spec().Blanks, &a.ID, &a.N)
	var drop func()
	if !u.needed || len(*u.actions) > 1 {
		drop = func() { *u.actions = without(*u.actions, i) }
	}
	f.conditions(key+"if", &a.If, u, a.On, drop)
}

// conditions ends the sentence with its buttons, and adds one for each condition.
// Those that name nobody are about subject.
func (f *form) conditions(key string, list *[]rules.Condition, u rule, subject rules.Whom, drop func()) {
	f.button(key+"-"+ButtonAdd, "add/if", len(*list), func() {
		test := rules.IfTeam
		if u.scope.Cause {
			test = rules.IfCause
		}
		*list = append(*list, rules.Condition{})
		setTest(f.r, u.card, &(*list)[len(*list)-1], string(test))
	})
	if drop != nil {
		f.button(strings.TrimSuffix(key, "if")+ButtonDrop, "drop/action", 0, drop)
	}
	for i := range *list {
		c, at := &(*list)[i], key+"-"+strconv.Itoa(i+1)+"-"
		test, lead := string(c.Test), "if"
		if c.Not {
			test = notPrefix + test
		}
		if i > 0 {
			lead = "and-if"
		}
		f.begin(Term(lead), Term("test/"+test), true)
		f.choice(at+blankDo, test, func(l lang.Lang) []Option { return tests(f.r, u.scope, l) }, func(test string) { setTest(f.r, u.card, c, test) })
		if c.Test.Spec().Personal {
			among := u.scope.Subjects()
			if !slices.Contains(among, subject) {
				among = append(among, subject)
			}
			f.whom(at, u, among, cmp.Or(c.Who, subject), func(w rules.Whom) {
				if c.Who = w; w == subject {
					c.Who = ""
				}
			})
		}
		f.blanks(at, u.card, c.Test.Spec().Blanks, &c.ID, &c.N)
		f.button(at+ButtonDrop, "drop/if", 0, func() { *list = without(*list, i) })
	}
}

// whom offers players in the form that the sentence needs.
func (f *form) whom(key string, u rule, among []rules.Whom, now rules.Whom, set func(rules.Whom)) {
	pattern := f.line.pattern
	f.choice(key+blankWho, string(now), func(l lang.Lang) (list []Option) {
		form := slices.IndexFunc(nounForms, func(form string) bool { return strings.Contains(pattern.In(l), form) })
		for _, w := range among {
			noun := "whom/" + string(w)
			if w == rules.Target {
				noun = u.target
			}
			forms := strings.Split(Term(noun).In(l), "|")
			list = append(list, Option{ID: string(w), Name: forms[min(form, len(forms)-1)]})
		}
		return list
	}, func(w string) { set(rules.Whom(w)) })
}

// blanks adds the row and the number that a verb or a test takes.
func (f *form) blanks(key string, card *rules.Card, b rules.Blanks, id *string, n *int) {
	if b.ID != "" {
		f.single(key+blankRow, One, string(b.ID), *id, func(row string) {
			if *id = row; row == newRow {
				*id = addCompanion(f.r, card, b.ID)
			}
		})
		f.last().options = func(l lang.Lang) []Option { return rows(f.r, card, b, l) }
	}
	if b.MaxN > 0 {
		f.number(key+blankN, n)
	}
}

// add puts at the end an action that needs no row.
func (u rule) add(r *rules.Ruleset) {
	verb := rules.DoBlock
	switch {
	case u.scope.Saves && len(*u.actions) == 0:
		verb = rules.DoSave
	case u.scope.Whom[0] == rules.Self:
		verb = rules.DoBoost
	case u.needed && u.order == nil:
		verb = rules.DoTellNick
	}
	*u.actions = append(*u.actions, rules.Action{On: u.scope.Whom[0]})
	setVerb(r, u.card, &(*u.actions)[len(*u.actions)-1], string(verb))
}

// fit takes out of the actions what the rule can no longer speak of.
func (u rule) fit(r *rules.Ruleset) {
	var kept []rules.Action
	for _, a := range *u.actions {
		if !slices.Contains(u.scope.Whom, a.On) {
			a.On = u.scope.Whom[0]
		}
		if a.If = fitConditions(a.If, u.scope); a.Do != rules.DoSave || u.scope.Saves {
			kept = append(kept, a)
		}
	}
	if *u.actions = kept; kept == nil && u.needed {
		u.add(r)
	}
}

func fitConditions(list []rules.Condition, scope rules.Scope) (kept []rules.Condition) {
	for _, c := range list {
		known := c.Who == "" || slices.Contains(scope.Whom, c.Who)
		if known && (c.Test != rules.IfCause || scope.Cause) {
			kept = append(kept, c)
		}
	}
	return kept
}

func setVerb(r *rules.Ruleset, card *rules.Card, a *rules.Action, verb string) {
	old := a.Do.Spec()
	if a.Do = rules.Verb(strings.TrimPrefix(verb, verbPrefix)); a.Do == rules.DoSave {
		a.On = rules.Self
	}
	if old != nil && old.ID != a.Do.Spec().ID {
		a.ID = ""
	}
	fillBlanks(r, card, a.Do.Spec().Blanks, &a.ID, &a.N)
}

func setTest(r *rules.Ruleset, card *rules.Card, c *rules.Condition, test string) {
	test, c.Not = strings.CutPrefix(test, notPrefix)
	if c.Test != rules.Test(test) {
		c.Test, c.N = rules.Test(test), 0
	}
	if !c.Test.Spec().Personal {
		c.Who = ""
	}
	if c.Test == rules.IfChance {
		c.N = cmp.Or(c.N, evenChance)
	}
	fillBlanks(r, card, c.Test.Spec().Blanks, &c.ID, &c.N)
}

const evenChance = 50

// fillBlanks keeps what still fits, and else takes the first row. A card has its own
// attack, defence and win, and gets a mark, counter or item if the rules have none.
func fillBlanks(r *rules.Ruleset, card *rules.Card, b rules.Blanks, id *string, n *int) {
	*n = min(max(*n, 1), b.MaxN)
	choices := r.Choices(b.ID)
	switch {
	case slices.Contains(choices, *id):
	case b.ID == "", b.Optional:
		*id = ""
	case choices == nil, b.ID == rules.ListSources, b.ID == rules.ListGuards, b.ID == rules.ListEarnedSides:
		*id = addCompanion(r, card, b.ID)
	default:
		*id = choices[0]
	}
}

// without returns a copy of list less one item. An empty list is nil, as it is when read from a file.
func without[T any](list []T, i int) []T {
	return append(append([]T(nil), list[:i]...), list[i+1:]...)
}
