package game

import (
	"errors"
	"strconv"
	"strings"

	"metro2019/engine/play"
	"metro2019/engine/rules"
	"metro2019/engine/script"
)

// FromScript makes a new game of a script. Its last turn is left open, and the
// others are sealed with the texts of write, which may be nil. A fault in the
// script is a *script.Error.
func FromScript(r *rules.Ruleset, title string, s *script.Script, write Writer) (*Game, error) {
	if _, err := s.Run(r); err != nil && !waitsInLastTurn(s, err) {
		return nil, err
	}
	g, err := newGame(r, title, Setup{Seed: s.Seed, Nicks: s.Nicks, Roles: s.Roles})
	if err != nil {
		return nil, err
	}
	g.SetGMs(s.GMs)
	for _, alias := range s.Aliases {
		g.AddAlias(alias.Seat, alias.Name)
	}
	for i := range s.Turns {
		if err := g.SetDay(i+1, s.Turns[i].Day); err != nil {
			return nil, err
		}
		if _, err := g.Add(i+1, EntriesOf(&s.Turns[i].Input)...); err != nil {
			return nil, err
		}
	}
	g.set(keyBegun, strconv.Itoa(len(s.Turns)))
	if _, err := g.sealThrough(len(s.Turns)-1, write); err != nil {
		return nil, err
	}
	return g, nil
}

// waitsInLastTurn reports whether all that is wrong is a question in the turn that stays open.
func waitsInLastTurn(s *script.Script, err error) bool {
	e, ok := errors.AsType[*script.Error](err)
	return ok && e.Code == script.ErrOutcome && e.Line >= s.Turns[len(s.Turns)-1].Line
}

// EntriesOf returns an input's directives and messages as entries for Add.
func EntriesOf(in *play.Input) []Entry {
	entries := make([]Entry, 0, len(in.Directives)+len(in.Messages))
	for _, d := range in.Directives {
		entries = append(entries, Entry{Directive: &d})
	}
	for _, m := range in.Messages {
		entries = append(entries, Entry{Message: m})
	}
	return entries
}

// Script returns the turns up to Last as a script, to be run under Rules(Last()).
// It keeps the facts, but no original texts, ticks or published texts. A script has
// one ruleset and no sealed turns, so it is refused if a turn would then differ.
func (g *Game) Script() (*script.Script, error) {
	setup, last := g.Setup(), g.Last()
	s := &script.Script{Seed: setup.Seed, Nicks: setup.Nicks, Roles: setup.Roles, Aliases: g.Aliases(), GMs: g.GMs()}
	for n := 1; n <= last; n++ {
		s.Turns = append(s.Turns, script.Turn{Input: g.Input(n).Input})
	}
	history, err := g.History()
	if err != nil {
		return nil, err
	}
	if n := len(history); n > 0 && history[n-1].Question != nil {
		return nil, &Error{Code: ErrQuestion, Turn: n}
	}
	r := g.Rules(last)
	reread, err := script.Parse(r, s.String())
	var played []script.Played
	if err == nil {
		played, err = reread.Run(r)
	}
	if err != nil {
		return nil, &Error{Code: ErrNoScript, Turn: turnOfLine(s, err), cause: err}
	}
	for i, p := range played {
		want := g.Facts(i + 1)
		if i >= g.sealed {
			want = history[i].Facts()
		}
		if !sameFacts(script.Facts(r, p.Result), want) {
			return nil, &Error{Code: ErrNoScript, Turn: i + 1}
		}
	}
	return s, nil
}

// turnOfLine returns the turn in which the written script has its fault.
func turnOfLine(s *script.Script, err error) int {
	e, ok := errors.AsType[*script.Error](err)
	if !ok {
		return 1
	}
	lines := strings.Split(s.String(), "\n")
	return max(1, strings.Count(strings.Join(lines[:min(e.Line, len(lines))], "\n"), "\n\nturn "))
}
