package script

import (
	"slices"
	"strconv"
	"strings"

	"metro2019/engine/play"
	"metro2019/engine/rules"
)

// field is one part of a directive's line.
type field uint8

const (
	fieldSeat field = iota
	fieldNewNick
	fieldRole
	fieldItem
	fieldNumber
	fieldText
	fieldOrder
	fieldDraw
	fieldSetting
	fieldOutcome
)

// form is the grammar of one directive, for both reading and writing it.
type form struct {
	kind   play.DirectiveKind
	fields []field
}

var forms = []form{
	{play.Modkill, []field{fieldSeat}},
	{play.Drop, []field{fieldSeat}},
	{play.Inactive, []field{fieldSeat}},
	{play.Overtime, []field{fieldSeat}},
	{play.Ban, []field{fieldSeat, fieldNumber}},
	{play.Replace, []field{fieldSeat, fieldNewNick}},
	{play.Rename, []field{fieldSeat, fieldNewNick}},
	{play.SetRole, []field{fieldSeat, fieldRole}},
	{play.Grant, []field{fieldSeat, fieldItem}},
	{play.Take, []field{fieldSeat, fieldItem}},
	{play.Place, []field{fieldItem, fieldNumber}},
	{play.Points, []field{fieldSeat, fieldNumber}},
	{play.Cartridges, []field{fieldSeat, fieldNumber}},
	{play.Draw, []field{fieldDraw}},
	{play.Set, []field{fieldSetting}},
	{play.Accept, []field{fieldSeat, fieldOrder}},
	{play.Void, []field{fieldSeat, fieldOrder}},
	{play.Spare, []field{fieldSeat}},
	{play.Remove, []field{fieldSeat}},
	{play.RemoveLate, []field{fieldSeat}},
	{play.Revive, []field{fieldSeat}},
	{play.Redraw, []field{fieldSeat}},
	{play.Announce, []field{fieldText}},
	{play.Tell, []field{fieldSeat, fieldText}},
	{play.Outcome, []field{fieldSeat, fieldOutcome}},
}

func fieldsOf(kind play.DirectiveKind) []field {
	if i := slices.IndexFunc(forms, func(f form) bool { return f.kind == kind }); i >= 0 {
		return forms[i].fields
	}
	return nil
}

func parseDirective(r *rules.Ruleset, nicks roster, tokens []token) (play.Directive, *Error) {
	w := words{rules: r, nicks: nicks, head: "!", rest: tokens}
	known := make([]string, len(forms))
	for i := range forms {
		known[i] = string(forms[i].kind)
	}
	w.head = w.oneOf(kindDirective, known)
	d := play.Directive{Kind: play.DirectiveKind(w.head)}
	for _, f := range fieldsOf(d.Kind) {
		w.field(f, &d)
	}
	return d, w.end()
}

func (w *words) field(f field, d *play.Directive) {
	switch f {
	case fieldSeat:
		d.Seat = w.seat()
	case fieldNewNick:
		d.Text = w.next(rules.ValuePlayer)
		w.fail(w.nicks.free(d.Text))
	case fieldRole:
		d.ID = w.id(rules.ValueRole)
	case fieldItem:
		d.ID = w.id(rules.ValueItem)
	case fieldNumber:
		d.N = w.count()
	case fieldText:
		d.Text = w.text()
	case fieldOrder:
		d.Order = w.order()
	case fieldDraw:
		w.draw(d)
	case fieldSetting:
		w.setting(d)
	case fieldOutcome:
		w.outcome(d)
	}
}

func (w *words) draw(d *play.Directive) {
	d.ID = w.oneOf(kindDraw, play.Draws())
	kind := rules.ValuePlayer
	switch d.ID {
	case play.DrawItem, play.DrawGift, play.DrawSabotage, play.DrawLoot:
		kind = rules.ValueItem
	case play.DrawSector:
		kind = rules.ValueSector
	case play.DrawLesson:
		kind = rules.ValueAbility
	}
	for first := true; first || w.more(); first = false {
		if d.ID == play.DrawChance {
			d.Args = append(d.Args, play.Arg{Word: w.oneOf(kindValue, []string{"yes", "no"})})
		} else {
			d.Args = append(d.Args, w.value(kind))
		}
	}
}

func (w *words) setting(d *play.Directive) {
	var known []string
	for _, s := range rules.Settings() {
		known = append(known, s.ID)
	}
	d.ID = w.oneOf(kindSetting, known)
	d.Text = w.next(kindValue)
	if w.err != nil {
		return
	}
	switch s := rules.FindSetting(d.ID); {
	case s.Allows(d.Text):
	case s.ID == rules.SettingDeadline:
		w.fail(&Error{Code: ErrTime, Word: d.Text})
	default:
		w.fail(&Error{Code: ErrOption, Word: d.Text, Detail: strings.Join(s.Values, ", ")})
	}
}

func (w *words) outcome(d *play.Directive) {
	if row := w.orderRow(); row != nil {
		d.Order.Word = row.Word
	}
	d.ID = w.oneOf(kindValue, []string{
		play.OutcomeNothing, play.OutcomeTell, play.OutcomeBlock, play.OutcomeAttack, play.OutcomeRole,
	})
	switch d.ID {
	case play.OutcomeTell:
		d.Text = w.text()
	case play.OutcomeRole:
		d.Text = w.id(rules.ValueRole)
	case play.OutcomeAttack:
		var sources []string
		for i := range w.rules.Sources {
			sources = append(sources, w.rules.Sources[i].ID)
		}
		d.Text = w.oneOf(kindValue, sources)
	}
	if w.more() && w.rest[0].text == "for" {
		w.next(kindValue)
		about := w.order()
		if w.err == nil && about.Word != d.Order.Word {
			w.unknown(rules.ValueAbility, about.Word, []string{d.Order.Word})
		}
		d.Order = about
	}
}

func (n roster) directive(d *play.Directive) string {
	parts := []string{"!", Quote(string(d.Kind))}
	for _, f := range fieldsOf(d.Kind) {
		parts = append(parts, n.field(f, d)...)
	}
	return strings.Join(parts, " ")
}

func (n roster) field(f field, d *play.Directive) []string {
	switch f {
	case fieldSeat:
		return []string{Quote(n.of(d.Seat))}
	case fieldRole, fieldItem:
		return []string{Quote(d.ID)}
	case fieldNumber:
		return []string{strconv.Itoa(d.N)}
	case fieldOrder:
		return []string{n.order(d.Order)}
	case fieldDraw:
		return []string{n.order(play.Order{Word: d.ID, Args: d.Args})}
	case fieldSetting:
		return []string{Quote(d.ID), Quote(d.Text)}
	case fieldOutcome:
		words := []string{Quote(d.Order.Word), Quote(d.ID)}
		if d.ID != play.OutcomeNothing && d.ID != play.OutcomeBlock {
			words = append(words, Quote(d.Text))
		}
		if len(d.Order.Args) > 0 {
			words = append(words, "for", n.order(d.Order))
		}
		return words
	default:
		return []string{Quote(d.Text)}
	}
}
