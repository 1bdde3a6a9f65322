package wording

import (
	"metro2019/engine/play"
	"metro2019/engine/post/internal/prose"
	"metro2019/engine/post/markup"
)

func (w Writer) Directive(d *play.Directive) string {
	template := directiveTexts.Find(d.Kind)
	if template.RU == "" {
		return w.Say(kindTexts[play.Directed])
	}
	e := play.Event{Target: d.Seat, ID: d.ID, Word: d.Text, N: float64(d.N), Order: &d.Order}
	return w.Fill(template, func(name string) string {
		switch name {
		case "text":
			source, _ := markup.NoteSource(d.Text)
			return prose.User(source)
		case "turns":
			return w.Count(PluralTurns, d.N)
		case "sent":
			return w.Order(&d.Order, w.Wordless)
		case "pins":
			return w.OrNone(prose.Commas(prose.Each(d.Args, func(arg play.Arg) string { return w.drawn(d.ID, arg) })))
		case "setting":
			return w.Setting(d.ID)
		case "value":
			return w.SettingValue(d.ID, d.Text)
		case "detail":
			return prose.Join(": ", w.field(&e, "outcome"), w.outcomeDetail(d))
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
		return w.Name(TableRoles, d.Text)
	}
	return w.Quoted(prose.User(d.Text))
}
