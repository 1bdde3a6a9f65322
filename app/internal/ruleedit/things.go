package ruleedit

import (
	"slices"
	"strconv"

	"metro2019/engine/lang"
	"metro2019/engine/rules"
)

// item also offers the order that uses it, its passives and the defence that it is.
func (f *form) item(item *rules.Item) {
	f.number("price", &item.Price)
	if d := f.r.Defence(item.ID); d != nil && d.Item == item.ID {
		f.stops(d.ID)
	}
	for i, id := range item.Passives {
		f.sentences(func() {
			f.triggered("held-"+strconv.Itoa(i+1)+"-", f.r.Passive(id), func() { item.Passives = without(item.Passives, i) })
		})
	}
	use := orderOf(f.r, item.ID)
	if use != nil {
		f.flag("reusable", &item.Reusable)
		f.order(use)
	}
	f.sentences(func() {
		f.begin(lang.Text{}, lang.Text{}, false)
		if !slices.Contains(item.Passives, companion(item.ID, Passives).ID) {
			f.button("held-"+ButtonAdd, "add/passive", len(item.Passives), func() { equipItem(f.r, item, triggerPrefix+string(rules.WhenAttacked)) })
		}
		if use == nil {
			f.button("use-"+ButtonAdd, "add/use", 0, func() { equipItem(f.r, item, verbPrefix+string(rules.DoBlock)) })
		} else {
			f.button("use-off", "drop/use", 1, func() { drop(f.r, Place{Orders, item.ID}) })
		}
	})
}

func (f *form) mark(m *rules.Mark) {
	if m.Actions == nil {
		f.flag("forever", &m.Forever)
	}
	if !m.Forever {
		f.sentences(func() {
			f.actions(rule{key: "act", card: &m.Card, actions: &m.Actions, scope: m.Scope(), actor: "actor/mark", target: "whom/bearer"})
		})
		if f.number("turns", &m.Turns); f.r.Phases != nil {
			f.params(m, "?", "phase")
		}
	}
	if m.Actions != nil {
		f.step("step", rules.StageMarks)
		f.rowsNamed(m.Actions)
	}
	f.kinds("closes", &m.Closes, func() { m.Told = true }) // a refusal would tell him anyway
	if m.Closes == nil {
		f.flag("told", &m.Told)
	}
}

// kinds offers the kinds of order that the rules have, and leaves the others as they are. changed follows each change.
func (f *form) kinds(key string, p *[]rules.OrderKind, changed func()) {
	lacks := func(kind string) bool { return Options(f.r, Orders+":"+kind, lang.EN) == nil }
	var ids []string
	for _, kind := range *p {
		ids = append(ids, string(kind))
	}
	f.add(key, Many, "", ids, func(ids []string) {
		before := *p
		*p = nil
		for _, kind := range rules.ClosableKinds() {
			if slices.Contains(ids, string(kind)) || lacks(string(kind)) && slices.Contains(before, kind) {
				*p = append(*p, kind)
			}
		}
		changed()
	})
	f.last().options = func(l lang.Lang) []Option {
		return slices.DeleteFunc(termOptions(formTerms, "kind", l), func(kind Option) bool { return lacks(kind.ID) })
	}
}

// counter keeps a team's counter to whole teams.
func (f *form) counter(c *rules.Counter) {
	f.single("team", Flag, "", strconv.FormatBool(c.Team), func(v string) {
		if c.Team = v == "true"; c.Team {
			c.Of = rules.Group{Teams: c.Of.Teams}
		}
	})
	if f.params(c, "", "start", "income"); c.Team {
		f.many("of", Teams, &c.Of.Teams)
	} else {
		f.group("of", &c.Of)
	}
	f.payments(c)
}

// payments lists the orders that spend a counter, with their costs. A secret one pays for none.
func (f *form) payments(c *rules.Counter) {
	var paid []string
	for i := range f.r.Orders {
		if o := &f.r.Orders[i]; o.Limits.Counter == c.ID {
			paid = append(paid, o.ID)
		}
	}
	if !c.Secret {
		f.add("pays", Many, "orders:acting", paid, func(ids []string) {
			for i := range f.r.Orders {
				if o := &f.r.Orders[i]; slices.Contains(ids, o.ID) {
					spend(&o.Limits, c.ID)
				} else if o.Limits.Counter == c.ID {
					spend(&o.Limits, "")
				}
			}
		})
	}
	for _, id := range paid {
		f.number("cost-"+id, &orderOf(f.r, id).Limits.Cost)
		f.relabel("cost-of", "name", func(l lang.Lang) string { return Place{Orders, id}.Name(f.r, l) })
	}
	if paid == nil {
		f.flag("secret", &c.Secret)
	}
}

func spend(l *rules.Limits, counter string) {
	if l.Counter, l.Cost = counter, max(l.Cost, 1); counter == "" {
		l.Cost = 0
	}
}

// relabel names the last field by a term with a placeholder.
func (f *form) relabel(term, placeholder string, value func(lang.Lang) string) {
	for _, l := range []lang.Lang{lang.RU, lang.EN} {
		*in(&f.last().label, l) = Term(term).Fill(l, placeholder, value(l))
	}
}

// sectorNames gives a sector one name for both languages.
func (f *form) sectorNames(b *rules.Board) {
	f.section = SectionSectors
	for i := range b.Sectors {
		n, names := strconv.Itoa(i+1), slices.Concat(b.SectorNames, make([]lang.Text, max(0, i+1-len(b.SectorNames))))
		f.single("sector-"+n, Line, "", names[i].In(lang.RU), func(name string) {
			for names[i] = (lang.Text{RU: name, EN: name}); len(names) > 0 && names[len(names)-1] == (lang.Text{}); {
				names = without(names, len(names)-1)
			}
			b.SectorNames = names
		})
		f.relabel("sector", "n", func(lang.Lang) string { return n })
	}
}
