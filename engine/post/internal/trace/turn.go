package trace

import (
	"slices"

	"metro2019/engine/play"
	"metro2019/engine/post/internal/wording"
)

// Turn is one resolved turn with all its secrets, and a writer with its rules and nicks.
type Turn struct {
	Writer wording.Writer
	Before *play.State
	Input  *play.Input
	Result *play.Result
}

func (t Turn) ordinal() int { return t.Before.Turn + 1 }

// tracer words the events of one turn for the GM.
type tracer struct {
	wording.Writer
	turn Turn
	log  play.Log
	// changes are the turn's RoleChanged events.
	changes []play.Ref
	// story leaves out what players and the GM wrote, for the final reveal.
	story bool
	// alone makes each sentence whole, for an event that is read by itself.
	alone bool
}

func (t Turn) tracer() *tracer {
	tr := &tracer{Writer: t.Writer, turn: t, log: t.Result.Events}
	tr.changes = tr.refs(play.RoleChanged)
	return tr
}

func (tr *tracer) refs(kinds ...play.Kind) []play.Ref {
	var refs []play.Ref
	for i := range tr.log {
		if slices.Contains(kinds, tr.log[i].Kind) {
			refs = append(refs, play.Ref(i+1))
		}
	}
	return refs
}
