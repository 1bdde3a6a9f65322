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
