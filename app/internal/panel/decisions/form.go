package decisions

import (
	"strings"

	. "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"metro2019/app/internal/host"
	"metro2019/app/internal/ruleedit"
	"metro2019/app/internal/ui"
	"metro2019/engine/play"
)

// subject is the player whom the form is about, on his own page.
func subject(pg *ui.Page) play.Seat {
	if pg.Screen == ui.ScreenPlayers {
		return pg.Seat
	}
	return play.Nobody
}

func draftName(pg *ui.Page) string { return "decision/" + ui.Itoa(subject(pg)) }

func filledIn(pg *ui.Page) (form map[string]string) {
	pg.Recall(draftName(pg), &form)
	return form
}

// refillForm keeps the form, without what was filled in for another kind, player or warning.
func refillForm(pg *ui.Page, in ui.Input) error {
	form, before := in.Form, filledIn(pg)
	changed := func(name string) bool { return form[name] != before[name] }
	if changed(fieldKind) {
		form = map[string]string{fieldKind: form[fieldKind], fieldSeat: form[fieldSeat]}
	}
	if changed(fieldSeat) {
		delete(form, fieldNumber)
	}
	if changed(fieldSeat) || changed(fieldNick) || changed(fieldText) {
		delete(form, fieldHeeded)
	}
	pg.KeepDraft(draftName(pg), form)
	pg.Only(formID)
	return nil
}

func closeForm(pg *ui.Page) error {
	pg.KeepDraft(draftName(pg), nil)
	pg.Host.Focus(kindID)
	return nil
}

func submitForm(pg *ui.Page, in ui.Input) error {
	pg.KeepDraft(draftName(pg), in.Form)
	f := Ask(pg)
	switch {
	case !f.whole:
		return pg.Problem(ui.TextUnfinished)
	case len(f.Warnings) > 0 && !f.Heeded:
		return pg.Problem(textHeedWarning)
	}
	if err := decide(pg, f.directive, strings.TrimSpace(f.Reason)); err != nil {
		return err
	}
	return closeForm(pg)
}

const formID = "decision-form"

func decisionForm(pg *ui.Page) Node {
	f := Ask(pg)
	return Form(ID(formID), Class("decision-form"), submit.On(host.Submit),
		Div(refill.On(host.Change),
			decisionField(pg, f.Fields[0]),
			If(f.Hint != "", Group{
				ui.Hint(f.Hint),
				Map(f.Fields[1:], func(asked Field) Node { return decisionField(pg, asked) }),
				decisionField(pg, Field{Name: fieldReason, Label: pg.T(textDecisionReason), Value: f.Reason}),
				If(len(f.Warnings) > 0, ui.Note("bad", ID("decision-warning"), Role("alert"), pg.Sentences(pg.Rules(), P, f.Warnings),
					ui.Checkbox(pg.T(textDecisionHeed), f.Heeded, Name(fieldHeeded)))),
			}),
		),
		If(f.Hint != "", ui.Row(
			Button(ID("decide"), Type("submit"), Class("small"), Text(pg.T(textDecisionApply))),
			ui.Button("quiet small", pg.T(ui.TextCancel), cancel.Click()),
		)),
	)
}

func decisionField(pg *ui.Page, f Field) Node {
	own := Group{ID("decision-" + f.Name), Name(f.Name)}
	switch {
	case f.Options != nil:
		return ui.Field(f.Label, pg.PickList(pg.Rules(), append([]ruleedit.Option{{Name: pg.T(ui.TextPickNone)}}, f.Options...), f.Value, own))
	case f.Name == fieldText:
		return Div(Class("phrase"), pg.BBCodeField("decision-"+f.Name, f.Label, f.Value, Name(f.Name), Rows("3")), pg.BBCodeCheck(f.Value, true))
	case f.Name == fieldNumber:
		own = append(own, Type("number"), Min("0"), Max(ui.Itoa(maxNumber)), Required())
	}
	return ui.Field(f.Label, Input(own, Value(f.Value), AutoComplete("off")))
}
