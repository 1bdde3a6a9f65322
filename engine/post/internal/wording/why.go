package wording

import (
	"metro2019/engine/lang"
	"metro2019/engine/play"
	"metro2019/engine/post/internal/prose"
	"metro2019/engine/rules"
)

// Closed says why an option cannot be sent in this turn, or nothing if it can.
func (w Writer) Closed(o play.Option) string {
	e := play.Event{Kind: play.Refused, Why: o.Why, N: float64(o.N), ID: o.Row.ID, Word: o.Word}
	switch o.Why {
	case play.WhyCrowded:
		e.Word = o.Row.Role
	case play.WhyNoClue:
		e.Word = o.Row.Limits.Needs
	case play.WhyNoItem:
		e.Word = o.Row.ID
	default:
	}
	return prose.Bare(w.Why(&e))
}

// Why words an event's reason for the GM.
func (w Writer) Why(e *play.Event) string { return w.reason(e, whyTemplate(e)) }

// WhyYou words a refusal for its sender.
func (w Writer) WhyYou(e *play.Event) string {
	if text := youTexts.Find(e.Why); text.RU != "" {
		return w.reason(e, text)
	}
	return w.Why(e)
}

func whyTemplate(e *play.Event) lang.Text {
	if e.Target == play.Nobody {
		if text := aimlessWhyTexts.Find(e.Why); text.RU != "" {
			return text
		}
	}
	switch {
	case e.Why >= play.AllWhys:
		return lang.Text{}
	case e.Why == play.WhyOnce && e.Word != "":
		return textOncePair
	case e.Why == play.WhyTwice && e.Word != "":
		return aimlessWhyTexts.Find(e.Why)
	case e.Why == play.WhyRepeat && e.Order != nil && e.Order.Word == e.Word:
		return textFirstStands
	case e.Why == play.WhyEmpty && e.Kind == play.NoEffect && e.Word != "":
		return textLacksItem
	case e.Why == play.WhyEmpty && e.Kind == play.NoEffect && e.Target != play.Nobody:
		return textEmptyHanded
	case e.Why == play.WhyNoClue && e.Kind == play.NoEffect:
		return textNoClueYet
	case e.Why == play.WhyNotInPlay && e.Kind != play.Refused && e.Kind != play.ClanOrder:
		return textGone
	case e.Why == play.WhyBlocked && e.Kind == play.NoEffect:
		return textTargetBlocked
	}
	return whyTexts[e.Why]
}

func (w Writer) reason(e *play.Event, template lang.Text) string {
	return w.Fill(template, func(name string) string {
		switch name {
		case "time":
			return Clock(int(e.N))
		case "named":
			return w.named(e.Order, e.Word)
		case "holder":
			return w.holder(e)
		case "first":
			return w.OrderName(e.Word)
		}
		return w.field(e, name)
	})
}

// holder names the role or the lent ability that nobody has.
func (w Writer) holder(e *play.Event) string {
	if row := w.Row(e.ID); row != nil && row.Effect == rules.EffectBorrow {
		return w.OrderName(e.Word)
	}
	return w.anyName(e.Word)
}
