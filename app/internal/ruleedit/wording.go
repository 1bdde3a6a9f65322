package ruleedit

import (
	"slices"
	"strings"

	"metro2019/engine/lang"
	"metro2019/engine/rules"
)

// reword keeps the cards' words true after a field at edited has changed in r. An
// item and its order share their fields, and a defence is told on every card that
// gives it or that it stops.
func (d *Draft) reword(r *rules.Ruleset, edited Place, f *Field) {
	widely := f.Key == "stops" || f.Key == "stoppedBy" || f.Section == SectionRule || edited.Table == Counters
	d.rewordCard(r, edited)
	for _, table := range []string{Orders, Passives, Items, Defences, Sources} {
		for _, card := range Cards(r, table) {
			if p := (Place{table, card.ID}); p != edited && (p.ID == edited.ID || widely) {
				d.rewordCard(r, p)
			}
		}
	}
}

// rewordPassives follows a clan's coming or going. A passive lists the clans that it
// is immune to, whereas other cards speak of clans as a whole, and stay true.
func (d *Draft) rewordPassives(r *rules.Ruleset) {
	for _, card := range Cards(r, Passives) {
		if r.Passive(card.ID).Kind == rules.Immune {
			d.rewordCard(r, Place{Passives, card.ID})
		}
	}
}

// rewordCard marks a changed card as the GM's own. A built-in text is dropped where
// posts can word the card from its row; any other gets lines that overrule it.
func (d *Draft) rewordCard(r *rules.Ruleset, p Place) {
	now := Fields(r, p)
	changed := differing(now, Fields(d.Rules(), p))
	card, base := p.Card(r), p.Card(d.Base())
	if len(changed) == 0 || base == nil {
		return
	}
	fromBase := differing(now, Fields(d.Base(), p))
	// An item's text tells what it does, which posts can word too.
	recomposed := p.Table == Items && (card.Text == lang.Text{} || changed[0].Section == SectionRule)
	droppable := (p.Described() || recomposed) && base.Origin != rules.House
	if card.Origin = rules.House; len(fromBase) == 0 {
		card.Origin = base.Origin
	}
	switch {
	case droppable && card.Text == base.Text && len(fromBase) > 0:
		card.Text, card.Rulings = lang.Text{}, nil
	case droppable && card.Text == lang.Text{} && len(fromBase) == 0:
		card.Text, card.Rulings = base.Text, base.Rulings
	default:
		for _, f := range changed {
			for _, l := range []lang.Lang{lang.RU, lang.EN} {
				label, _, _ := strings.Cut(f.Label(l), " (") // the rest is a hint for the form
				shown := f.Shown(r, l)
				if f.Section == SectionRule {
					label, shown = Term(SectionRule).In(l), spoken(r, now, l)
				}
				start := amendmentText.In(l) + label + " — "
				line := start + shown + "."
				if !slices.ContainsFunc(fromBase, func(other *Field) bool { return other == f || other.line != nil && f.line != nil }) {
					_, line = cutLine(*in(&base.Text, l), start)
				}
				if text := in(&card.Text, l); *text != "" {
					rest, _ := cutLine(*text, start)
					*text = strings.TrimSpace(rest + "\n" + line)
				}
			}
		}
	}
}

// Described reports whether a card with no text is worded from its row.
func (p Place) Described() bool { return p.Table == Orders || p.Table == Passives || p.Table == Sides }

func in(t *lang.Text, l lang.Lang) *string {
	if l == lang.EN {
		return &t.EN
	}
	return &t.RU
}

// cutLine takes out of text the line with this start.
func cutLine(text, start string) (rest, line string) {
	lines := strings.Split(text, "\n")
	i := slices.IndexFunc(lines, func(line string) bool { return strings.HasPrefix(line, start) })
	if i < 0 {
		return text, ""
	}
	line = lines[i]
	return strings.Join(slices.Delete(lines, i, i+1), "\n"), line
}

// differing lists the rules among now that were otherwise in old.
func differing(now, old []Field) []*Field {
	var list []*Field
	for i := range now {
		f := &now[i]
		unchanged := func(o Field) bool {
			return o.Key == f.Key && len(o.Values) == len(f.Values) &&
				!slices.ContainsFunc(o.Values, func(v string) bool { return !f.Has(v) })
		}
		// A first counter or phase gives every order an empty field, and changes none.
		idle := f.Has("") && !slices.ContainsFunc(old, func(o Field) bool { return o.Key == f.Key })
		worded := f.Section == SectionWords || f.Section == SectionSectors
		if !worded && !idle && !slices.ContainsFunc(old, unchanged) {
			list = append(list, f)
		}
	}
	return list
}

// Amended reports whether a card's text is overruled by later lines.
func Amended(card *rules.Card) bool {
	return strings.Contains(card.Text.RU, amendmentText.RU) || strings.Contains(card.Text.EN, amendmentText.EN)
}

// Rewrite drops a card's text and rulings, so that it is worded from its row.
func (d *Draft) Rewrite(p Place) error {
	return d.edit(func(r *rules.Ruleset) {
		if card := p.Card(r); card != nil {
			card.Text, card.Rulings = lang.Text{}, nil
		}
	})
}
