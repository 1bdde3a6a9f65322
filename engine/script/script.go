// Package script reads and writes a game as text, and prints what happened in it
// as facts. It knows no role or order by name: they all come from the ruleset.
package script

import (
	"errors"
	"slices"

	"metro2019/engine"
	"metro2019/engine/play"
	"metro2019/engine/rules"
)

// Script is a whole game: its table and all that was sent and decided.
type Script struct {
	Seed string
	// Nicks and Roles stand in seat order, as they are before turn 1.
	Nicks, Roles []string
	Aliases      []Alias
	// GMs are the nicks whose messages are ignored.
	GMs   []string
	Turns []Turn

	seatLines []int
}

// Alias is another name of the player in a seat.
type Alias struct {
	Seat play.Seat `json:"seat"`
	Name string    `json:"name"`
}

// Turn is one turn's input, with the lines that it was read from.
type Turn struct {
	play.Input
	Line int
	// DirectiveLines and MessageLines match Input's lists. They may be empty.
	DirectiveLines, MessageLines []int
}

// Played is a turn that has been resolved.
type Played struct {
	Opening *play.State
	Input   *play.Input
	*play.Result
}

// Start returns the state before turn 1. Its error is an *Error.
func (s *Script) Start(r *rules.Ruleset) (*play.State, error) {
	state, err := engine.Start(r, s.Seed, s.Nicks, s.Roles)
	if fault, ok := errors.AsType[*play.Error](err); ok {
		return nil, explain(fault, s.Nicks, lineAt(s.seatLines, int(fault.Seat), 0))
	}
	return state, err
}

// Run resolves every turn. Its error is an *Error.
func (s *Script) Run(r *rules.Ruleset) ([]Played, error) {
	state, err := s.Start(r)
	if err != nil {
		return nil, err
	}
	played := make([]Played, len(s.Turns))
	for i := range s.Turns {
		result, err := s.Turns[i].resolve(r, state)
		if err != nil {
			return nil, err
		}
		played[i] = Played{Opening: state, Input: &s.Turns[i].Input, Result: result}
		state = result.State
	}
	return played, nil
}

func (t *Turn) resolve(r *rules.Ruleset, state *play.State) (*play.Result, error) {
	result, err := engine.Resolve(r, state, &t.Input)
	if err != nil {
		return nil, t.Explain(state, err)
	}
	if q := result.Question; q != nil {
		sent := slices.IndexFunc(t.Messages, func(m play.Message) bool {
			return m.From == q.User && slices.ContainsFunc(m.Orders, func(o play.Order) bool { return o.Word == q.Order.Word })
		})
		nick := nicksOf(state).after(t.Directives).of(q.User)
		return nil, &Error{Code: ErrOutcome, Line: lineAt(t.MessageLines, sent+1, t.Line), Word: q.Order.Word, Detail: Quote(nick)}
	}
	return result, nil
}

// Explain turns the engine's error for this turn, which opens with the given
// state, into an *Error at the line at fault. Any other error is returned as it is.
func (t *Turn) Explain(opening *play.State, err error) error {
	fault, ok := errors.AsType[*play.Error](err)
	if !ok {
		return err
	}
	line := lineAt(t.DirectiveLines, fault.Directive, lineAt(t.MessageLines, fault.Message, t.Line))
	return explain(fault, nicksOf(opening).after(t.Directives), line)
}

// lineAt returns the nth line, counting from 1, if there is one.
func lineAt(lines []int, n, otherwise int) int {
	if n < 1 || n > len(lines) {
		return otherwise
	}
	return lines[n-1]
}
