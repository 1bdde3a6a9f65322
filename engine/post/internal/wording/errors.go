package wording

import (
	"errors"
	"strconv"
	"strings"

	"metro2019/engine/lang"
	"metro2019/engine/play"
	"metro2019/engine/post/internal/prose"
	"metro2019/engine/rules"
)

// worded is an error that has words of its own, as those of scripts and saves do.
type worded interface {
	error
	In(lang.Lang) string
}

// Error words an error of any engine package. Each fault of a ruleset has a line.
func (w Writer) Error(err error) string {
	if own, ok := errors.AsType[worded](err); ok {
		return own.In(w.Lang)
	}
	if faults, ok := errors.AsType[rules.Faults](err); ok {
		return strings.Join(prose.Each(faults, w.Fault), "\n")
	}
	if e, ok := errors.AsType[*play.Error](err); ok {
		return prose.Bare(w.playError(e))
	}
	return err.Error()
}

func (w Writer) playError(e *play.Error) string {
	pinned := w.anyName(e.Word)
	if e.Seat != play.Nobody {
		pinned = w.Nick(e.Seat)
	}
	options := prose.Each(e.Options, func(arg play.Arg) string {
		if arg.Seat != play.Nobody {
			return w.Nick(arg.Seat)
		}
		return w.anyName(arg.Word)
	})
	text := LookUp(w, errorTexts, e.Code, "word", e.Word, "name", w.anyName(e.Word), "target", w.Nick(e.Seat),
		"pinned", pinned, "list", w.OrNone(prose.Commas(options)), "n", strconv.Itoa(play.MaxSeats))
	switch {
	case e.Directive > 0:
		return w.Say(textInDirective, "n", strconv.Itoa(e.Directive), "error", text)
	case e.Message > 0:
		return w.Say(textInMessage, "n", strconv.Itoa(e.Message), "error", text)
	}
	return prose.Stop(prose.Capital(text))
}

// Fault words one fault of a ruleset: where it is, and what is wrong. Rows that
// the writer's ruleset has are called by their names.
func (w Writer) Fault(f rules.Fault) string {
	var place []string
	if f.Line > 0 {
		place = append(place, w.Say(textLine, "n", strconv.Itoa(f.Line)))
	}
	path := strings.FieldsFunc(f.Place, func(r rune) bool { return r == '/' || r == '.' && f.Line > 0 })
	for i, part := range path {
		if i == 1 && f.Line == 0 && path[0] != TableBoard && path[0] != TableRebirth {
			place = append(place, w.Quoted(w.rowIn(path[0], part)))
		} else {
			place = append(place, LookUp(w, FieldNames, part))
		}
	}
	word := f.Word
	if word == "" && (f.Code == rules.FaultUnknown || f.Code == rules.FaultValue || f.Code == rules.FaultID) {
		f.Code = rules.FaultMissing
	}
	if stage := stageNames.Find(word); stage.RU != "" {
		word = w.Say(stage)
	} else if w.Rules != nil && (f.Code == rules.FaultNoStep || f.Code == rules.FaultUnknown || f.Code == rules.FaultNoPhase) {
		word = w.anyName(word)
	}
	return prose.Stop(prose.Capital(prose.Join(": ", prose.Join(" → ", place...), LookUp(w, faultTexts, f.Code, "word", word))))
}

func (w Writer) rowIn(table, id string) string {
	switch {
	case table == "defaults":
		return w.Setting(id)
	case w.Rules == nil || table == TableSteps:
		return id
	}
	return w.Name(table, id)
}
