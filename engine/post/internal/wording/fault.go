package wording

import (
	"cmp"
	"strconv"
	"strings"

	"metro2019/engine/post/internal/prose"
	"metro2019/engine/rules"
)

// Fault words one fault of a ruleset: where it is, and what is wrong. Rows are called by their names.
func (w Writer) Fault(f rules.Fault) string {
	return prose.Stop(prose.Capital(prose.Join(": ", w.faultPlace(f), w.faultCause(f))))
}

func (w Writer) faultPlace(f rules.Fault) string {
	var place []string
	if f.Line > 0 {
		place = append(place, w.Say(textLine, "n", strconv.Itoa(f.Line)))
	}
	path := strings.Split(f.Place, "/")
	for i, part := range path {
		switch {
		case i != 1 || path[0] == TableBoard || path[0] == TableRebirth:
			place = append(place, LookUp(w, FieldNames, part))
		case f.RowName.In(w.Lang) != "":
			place = append(place, w.Quoted(f.RowName.In(w.Lang)))
		case f.Line > 0: // a row with no name, or a field of one that is not known
			place = append(place, LookUp(w, FieldNames, part))
		default:
			place = append(place, w.Quoted(w.rowIn(path[0], part)))
		}
	}
	return prose.Join(" → ", place...)
}

func (w Writer) faultCause(f rules.Fault) string {
	word := cmp.Or(w.Stage(f.Word), f.WordName.In(w.Lang), f.Word)
	switch {
	case f.Wants != "":
		return LookUp(w, wantedTexts, f.Wants)
	case f.Code == rules.FaultValue && f.Word == "true":
		return w.Say(textCannotBeOn)
	case word == "" && (f.Code == rules.FaultUnknown || f.Code == rules.FaultValue || f.Code == rules.FaultID):
		f.Code = rules.FaultMissing
	case word == f.Word && f.Code == rules.FaultUnknown && w.Rules != nil: // the row may have just been removed
		word = w.anyName(word)
	}
	return LookUp(w, faultTexts, f.Code, "word", word)
}

// Stage names a stage of the turn, or is "" for any other id.
func (w Writer) Stage(id string) string { return stageNames.Find(id).In(w.Lang) }

func (w Writer) rowIn(table, id string) string {
	switch {
	case table == "defaults":
		return w.Setting(id)
	case w.Rules == nil || table == TableSteps:
		return id
	}
	return w.Name(table, id)
}
