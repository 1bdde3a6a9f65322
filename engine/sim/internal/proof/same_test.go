package proof

import (
	"bytes"
	"encoding/json"
	"fmt"
	"reflect"
	"slices"

	"metro2019/engine"
	"metro2019/engine/play"
)

func encoded(value any) []byte {
	data, err := json.Marshal(value)
	if err != nil {
		panic(err)
	}
	return data
}

// reloaded returns a copy of a value that has been through JSON.
func reloaded[T any](value *T) (*T, error) {
	again := new(T)
	return again, json.Unmarshal(encoded(value), again)
}

func sameEvent(a, b play.Event) bool {
	if (a.Order == nil) != (b.Order == nil) || a.Order != nil && !a.Order.Equal(*b.Order) ||
		a.Deeds != b.Deeds && !reflect.DeepEqual(a.Deeds, b.Deeds) {
		return false
	}
	a.Order, a.Deeds = b.Order, b.Deeds
	return a == b
}

// sameEvents names the first difference.
func sameEvents(want, got []play.Event) error {
	for i := range min(len(want), len(got)) {
		if !sameEvent(want[i], got[i]) {
			return fmt.Errorf("event %d was %s and is now %s", i+1, encoded(want[i]), encoded(got[i]))
		}
	}
	if len(want) != len(got) {
		return fmt.Errorf("%d events became %d", len(want), len(got))
	}
	return nil
}

func sameState(want, got *play.State) error {
	if reflect.DeepEqual(want, got) {
		return nil
	}
	// A nil list and an empty one are the same state.
	if a, b := encoded(want), encoded(got); !bytes.Equal(a, b) {
		return fmt.Errorf("the state was\n%s\nand is now\n%s", a, b)
	}
	return nil
}

// unlinked returns the events that keep allows, without the numbers that depend on
// the place of a message or of another event.
func unlinked(log []play.Event, keep func(*play.Event) bool) []play.Event {
	kept := make([]play.Event, 0, len(log))
	for _, e := range log {
		if e.Cause, e.Because, e.Entry = 0, 0, 0; keep(&e) {
			kept = append(kept, e)
		}
	}
	return kept
}

// without returns a copy of a turn's input that lacks some orders. An emptied
// message stays, since the next may take its time.
func without(in *play.Input, drop func(from play.Seat, o *play.Order) bool) *play.Input {
	out := &play.Input{Day: in.Day, Directives: in.Directives, Messages: slices.Clone(in.Messages)}
	for i := range out.Messages {
		m := &out.Messages[i]
		sent := m.Orders
		m.Orders = nil
		for j := range sent {
			if !drop(m.From, &sent[j]) {
				m.Orders = append(m.Orders, sent[j])
			}
		}
	}
	return out
}

// replays checks that a turn comes out as it did, from another copy of its arguments.
func (g *game) replays(t turn, before *play.State, in *play.Input) (*play.State, error) {
	result, err := engine.Resolve(g.rules, before, in)
	if err == nil {
		err = sameEvents(t.Events, result.Events)
	}
	if err != nil {
		return nil, t.blame(err)
	}
	return result.State, nil
}

// blame adds the turn's number to an error, if there is one.
func (t turn) blame(err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("turn %d: %w", t.before.Turn+1, err)
}
