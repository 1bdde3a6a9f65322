package editor

import (
	"slices"

	. "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"metro2019/app/internal/ruleedit"
	"metro2019/app/internal/ui"
	"metro2019/engine/lang"
	"metro2019/engine/rules"
)

var startWith = edits("editor.start-with", func(_ *Screen, draft *ruleedit.Draft, phase string) error { return draft.StartWith(phase) })

// thingsTab lists what a player can have besides his role.
func (sc *Screen) thingsTab(r *rules.Ruleset) Node {
	table := func(table string, hint lang.Text, more ...Node) Node {
		return ui.Card(sc.termName(table), ui.Hint(sc.T(hint)), Group(more), sc.cardList(r, table))
	}
	return Div(Class("columns"),
		table(ruleedit.Items, textItemsHint,
			If(r.Board.ID != "", P(ui.Button("secondary small", sc.T(textItemsBoard), open.Click(ruleedit.Place{Table: ruleedit.Parts, ID: r.Board.ID})))),
			If(!r.Board.On, ui.Hint(sc.T(textItemsNoShop)))),
		ui.Stack(table(ruleedit.Counters, textCountersHint), table(ruleedit.Marks, textMarksHint)))
}

// cardList links to a table's cards and, where a name is enough for a new one, adds to them.
func (sc *Screen) cardList(r *rules.Ruleset, table string) Node {
	cards := ruleedit.Cards(r, table)
	list := Group{If(cards != nil, Ul(Class("plain fields index"), Map(cards, func(c *rules.Card) Node { return Li(sc.markedLink(r, table, c)) })))}
	switch table {
	case ruleedit.Items:
		return append(list, sc.addForm(table, "", sc.starters(table, "kind", textNewKind)))
	case ruleedit.Statuses, ruleedit.Sources, ruleedit.Marks, ruleedit.Counters:
		return append(list, sc.addForm(table, ""))
	}
	return list
}

func (sc *Screen) phasesTab(r *rules.Ruleset) Node {
	return ui.Stack(ui.Hint(sc.T(textPhasesHint)),
		If(r.Phases != nil && !sc.inWorkshop(), ui.Note("warn", Text(sc.T(textPhasesInGame)))),
		Map(r.Phases, func(phase rules.Phase) Node { return sc.phaseRow(r, &phase) }),
		ui.Card(sc.T(textNewPhase), sc.addForm(ruleedit.Phases, "")))
}

func (sc *Screen) phaseRow(r *rules.Ruleset, phase *rules.Phase) Node {
	p, first := ruleedit.Place{Table: ruleedit.Phases, ID: phase.ID}, phase.ID == r.Phases[0].ID
	fields := slices.DeleteFunc(ruleedit.Fields(r, p), func(f ruleedit.Field) bool { return f.Kind == ruleedit.Prose })
	return ui.Card(sc.T(phase.Name), ID("phase-"+phase.ID), sc.fieldGrid(r, p, fields), ui.Row(
		If(first, ui.Badge("good", sc.T(textPhaseFirst))),
		If(!first, ui.Button("secondary small", sc.T(textPhaseStart), startWith.Click(phase.ID))),
		ui.Button("danger small", sc.T(textPhaseRemove), remove.Click(p))))
}
