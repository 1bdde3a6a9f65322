// Package audience decides who may know what. Each of its types holds only what one
// audience may read, and the packages that write for players take nothing else.
package audience

import (
	"slices"

	"metro2019/engine/play"
)

// events are what one audience may know. Only this package can make such a list.
type events struct{ list []*play.Event }

// All returns a list of the caller's own.
func (k events) All() []*play.Event { return slices.Clone(k.list) }

// Only returns the events of the given kinds.
func (k events) Only(kinds ...play.Kind) []*play.Event {
	return slices.DeleteFunc(k.All(), func(e *play.Event) bool { return !slices.Contains(kinds, e.Kind) })
}

// Only returns the events of the given kinds from a whole log.
func Only(log []play.Event, kinds ...play.Kind) []*play.Event {
	return where(log, func(e *play.Event) bool { return slices.Contains(kinds, e.Kind) })
}

func where(log []play.Event, keep func(*play.Event) bool) []*play.Event {
	var found []*play.Event
	for i := range log {
		if keep(&log[i]) {
			found = append(found, &log[i])
		}
	}
	return found
}
