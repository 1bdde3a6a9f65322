package ruleedit

import (
	"slices"

	"metro2019/engine/lang"
	"metro2019/engine/rules"
)

// Fields describes all that can be edited on a card. The zero Place is the
// ruleset's own name.
func Fields(r *rules.Ruleset, p Place) []Field {
	f := &form{r: r, section: SectionWords, fields: make([]Field, 0, 32)}
	card := p.Card(r)
	if p == (Place{}) {
		f.both("name", Line, &r.Name)
	}
	if card == nil {
		return f.fields
	}
	f.both("name", Line, &card.Name)
	f.both("text", Prose, &card.Text)
	f.words(p)
	return append(f.fields, p.mechanics(r)...)
}

// mechanics returns the card's fields other than its words.
func (p Place) mechanics(r *rules.Ruleset) []Field {
	f := &form{r: r, section: SectionMain, scope: p.Table}
	if card, i := p.find(r); card != nil {
		f.mechanics(p.Table, card, i)
	}
	return f.fields
}

func (f *form) both(key string, kind Kind, t *lang.Text) {
	f.text(key+"-ru", kind, &t.RU)
	f.text(key+"-en", kind, &t.EN)
}

func (f *form) mechanics(table string, card *rules.Card, i int) {
	r := f.r
	switch table {
	case Roles:
		f.role(&r.Roles[i])
	case Orders:
		f.order(&r.Orders[i])
	case Passives:
		f.passive(&r.Passives[i])
	case Teams:
		f.params(&r.Teams[i], "", "clan", "free", "pooled", "oneOf")
	case Statuses:
		f.flag("ordinary", &r.Statuses[i].Ordinary)
	case Items:
		f.item(&r.Items[i])
	case Sources:
		f.stoppedBy(card.ID)
		f.flag("once", &r.Sources[i].Once)
	case Defences:
		if f.stops(card.ID); r.Defences[i].Kind == rules.DefenceGuard {
			f.flag("intercepts", &r.Defences[i].Intercepts)
		}
	case Steps:
		f.flag("together", &r.Steps[i].Together)
	case Chats:
		f.params(&r.Chats[i], "", "members", "standing")
	case Marks:
		f.mark(&r.Marks[i])
	case Counters:
		f.counter(&r.Counters[i])
	case Phases:
		f.number("hours", &r.Phases[i].Hours)
		f.kinds("allows", &r.Phases[i].Allows, func() {})
	case Threats:
		f.params(&r.Threats[i], "", Orders, Sources)
	case Sides:
		f.side(&r.Sides[i])
	case Parts:
		f.part(card)
	}
}

func (f *form) role(role *rules.Role) {
	f.one("team", Teams, &role.Team)
	f.one("status", Statuses, &role.Status)
	f.number("dealt", &role.Dealt)
	f.many("abilities", "orders:ability", &role.Abilities)
	f.many(Passives, Passives, &role.Passives)
	if Options(f.r, "orders:command", lang.EN) != nil {
		f.many("commands", "orders:command", &role.Commands)
	}
	f.params(role, "", "unique", "acquainted", "announced")
}

// stops is one row of the table of defences and sources; stoppedBy is one column.
func (f *form) stops(defence string) {
	if d := f.r.Defence(defence); d != nil {
		f.many("stops", Sources, &d.Stops)
	}
}

func (f *form) stoppedBy(source string) {
	var ids []string
	for i := range f.r.Defences {
		if d := &f.r.Defences[i]; slices.Contains(d.Stops, source) {
			ids = append(ids, d.ID)
		}
	}
	f.add("stoppedBy", Many, Defences, ids, func(ids []string) {
		for i := range f.r.Defences {
			d := &f.r.Defences[i]
			d.Stops = toggled(d.Stops, source, slices.Contains(ids, d.ID))
		}
	})
}

func (f *form) passive(p *rules.Passive) {
	f.scope = string(p.Kind)
	if spec := p.Kind.Spec(); p.Kind == rules.Triggered {
		f.sentences(func() { f.triggered("", p, nil) })
		f.step("step", p.When.Spec().Stage)
		f.rowsNamed(p.Actions)
	} else {
		f.params(p, "", spec.Needs...)
		f.params(p, "?", spec.May...)
	}
	if p.Kind != rules.Note {
		f.number("until", &p.Until)
		f.flag("untilRebirth", &p.UntilRebirth)
	}
}

func (f *form) side(s *rules.Side) {
	f.group("members", &s.Members)
	var kinds []string
	for i := range s.Clauses {
		kinds = toggled(kinds, string(s.Clauses[i].Kind), true)
	}
	f.add("clauses", Many, "clause", kinds, func(chosen []string) {
		s.Clauses = slices.DeleteFunc(s.Clauses, func(c rules.Clause) bool { return !slices.Contains(chosen, string(c.Kind)) })
		for _, kind := range chosen {
			if !slices.Contains(kinds, kind) {
				s.Clauses = append(s.Clauses, newClause(f.r, rules.ClauseKind(kind)))
			}
		}
		s.Earned = s.Earned || s.Has(rules.ClauseGranted)
	})
	for i := range s.Clauses {
		if c := &s.Clauses[i]; !c.Of.Empty() {
			f.group("of-"+string(c.Kind), &c.Of)
		} else if c.Kind == rules.ClauseFew {
			f.number("few", &c.N)
		}
	}
	if !s.Has(rules.ClauseGranted) {
		f.flag("earned", &s.Earned)
	}
}

// newClause starts from the first team where a clause must name somebody.
func newClause(r *rules.Ruleset, kind rules.ClauseKind) rules.Clause {
	if kind == rules.ClauseNone || kind == rules.ClauseLast {
		return rules.Clause{Kind: kind, Of: rules.Group{Teams: []string{r.Teams[0].ID}}}
	}
	if kind == rules.ClauseFew {
		return rules.Clause{Kind: kind, N: 2}
	}
	return rules.Clause{Kind: kind}
}

func (f *form) part(card *rules.Card) {
	if b := &f.r.Board; card == &b.Card {
		f.flag("on", &b.On)
		f.number("start", &b.Start)
		f.number("income", &b.Income)
		f.number("sectors", &b.Sectors)
		f.sentences(f.trap)
		f.rowsNamed(b.Trap)
		f.sectorNames(b)
		return
	}
	b := &f.r.Rebirth
	f.flag("on", &b.On)
	f.number("fromTurn", &b.FromTurn)
	f.number("count", &b.Count)
	f.one("role", "?roles:common", &b.Role)
	f.one("needs", "?"+Roles, &b.Needs)
	f.number("duty", &b.Duty)
}
