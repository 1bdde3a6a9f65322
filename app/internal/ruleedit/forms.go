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
	card, i := p.find(r)
	if p == (Place{}) {
		f.both("name", Line, &r.Name)
	}
	if card == nil {
		return f.fields
	}
	f.both("name", Line, &card.Name)
	f.both("text", Prose, &card.Text)
	f.words(p)
	f.section, f.scope = SectionMain, p.Table
	f.mechanics(p.Table, card, i)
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
		f.flag("clan", &r.Teams[i].Clan)
		f.flag("free", &r.Teams[i].Free)
		f.flag("pooled", &r.Teams[i].Pooled)
		f.many("oneOf", "orders:ability", &r.Teams[i].OneOf)
	case Statuses:
		f.flag("ordinary", &r.Statuses[i].Ordinary)
	case Items:
		f.item(&r.Items[i])
	case Sources:
		f.stoppedBy(card.ID)
	case Defences:
		f.stops(card.ID)
	case Threats:
		f.many(Orders, "orders:acting", &r.Threats[i].Orders)
		f.many(Sources, Sources, &r.Threats[i].Sources)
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
}

// item also offers the order that uses it and the defence that it is, which its text describes.
func (f *form) item(item *rules.Item) {
	f.number("price", &item.Price)
	if d := f.r.Defence(item.ID); d != nil && d.Item == item.ID {
		f.stops(d.ID)
	}
	if o := f.r.Order(item.ID); o != nil {
		f.order(o)
	}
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
	spec := p.Kind.Spec()
	for _, key := range slices.Concat(spec.Needs, spec.May) {
		switch key {
		case "amount":
			f.number(key, &p.Amount)
		case "limit":
			f.number(key, &p.Limit)
		case "turn":
			f.number(key, &p.Turn)
		case "defence":
			f.one(key, "defences:armour", &p.Defence)
			f.stops(p.Defence)
		case "chat":
			f.one(key, Chats, &p.Chat)
		case "counter":
			f.one(key, "?"+Sources, &p.Counter)
		case Sources:
			f.many(key, Sources, &p.Sources)
		case Orders:
			f.many(key, "orders:acting", &p.Orders)
		case "of":
			f.group(key, &p.Of)
		case "except":
			f.group(key, &p.Except)
		}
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
	})
	for i := range s.Clauses {
		if c := &s.Clauses[i]; !c.Of.Empty() {
			f.group("of-"+string(c.Kind), &c.Of)
		}
	}
	f.flag("earned", &s.Earned)
}

// newClause starts from the first team where a clause must name somebody.
func newClause(r *rules.Ruleset, kind rules.ClauseKind) rules.Clause {
	if kind == rules.ClauseNone || kind == rules.ClauseLast {
		return rules.Clause{Kind: kind, Of: rules.Group{Teams: []string{r.Teams[0].ID}}}
	}
	return rules.Clause{Kind: kind}
}

func (f *form) part(card *rules.Card) {
	if b := &f.r.Board; card == &b.Card {
		f.flag("on", &b.On)
		f.number("start", &b.Start)
		f.number("income", &b.Income)
		f.number("sectors", &b.Sectors)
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
