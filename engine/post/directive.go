package post

import "metro2019/engine/play"

// Directive words a decision of the GM's, as a sentence.
func (w Writer) Directive(d play.Directive) string { return bare(w.directive(&d)) }

func (w Writer) directive(d *play.Directive) string {
	template := find(directiveTexts, d.Kind)
	if template.RU == "" {
		return w.say(kindTexts[play.Directed])
	}
	e := play.Event{Target: d.Seat, ID: d.ID, Word: d.Text, N: float64(d.N), Order: &d.Order}
	return w.fill(template, func(name string) string {
		switch name {
		case "turns":
			return w.count(pluralTurns, d.N)
		case "sent":
			return w.order(&d.Order, w.wordless)
		case "pins":
			return w.orNone(commas(each(d.Args, func(arg play.Arg) string { return w.drawn(d.ID, arg) })))
		case "setting":
			return w.Setting(d.ID)
		case "value":
			return w.SettingValue(d.ID, d.Text)
		case "detail":
			return join(": ", w.field(&e, "outcome"), w.outcomeDetail(d))
		}
		return w.field(&e, name)
	})
}

func (w Writer) outcomeDetail(d *play.Directive) string {
	switch {
	case d.Text == "":
		return ""
	case d.ID == play.OutcomeAttack:
		return w.Cause(d.Text)
	case d.ID == play.OutcomeRole:
		return w.name(tableRoles, d.Text)
	}
	return w.quoted(user(d.Text))
}
