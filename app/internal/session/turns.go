package session

import (
	"slices"
	"strconv"
	"strings"

	"metro2019/engine/game"
	"metro2019/engine/lang"
	"metro2019/engine/play"
	"metro2019/engine/rules"
)

func (s *Session) Title() string {
	if s.Game != nil && s.Game.Title() != "" {
		return s.Game.Title()
	}
	return s.T(TextBrand)
}

func (s *Session) Sealed(turn int) bool { return turn <= s.Game.Sealed() }

// LastTurn is the last turn that can be shown: the open one, unless the game is over.
func (s *Session) LastTurn() int {
	if s.Game.End() != nil {
		return s.Game.Sealed()
	}
	return s.Game.Turn()
}

// Reopened reports whether the open turn has been sealed before.
func (s *Session) Reopened() bool { return s.Game.Reached() >= s.Game.Turn() }

// CanRedeal reports whether turn 1 has never been sealed.
func (s *Session) CanRedeal() bool { return s.Game.Reached() == 0 }

// Rules are those of the open turn, or the built-in ones if no game is open.
func (s *Session) Rules() *rules.Ruleset {
	if s.Game == nil {
		return rules.Metro()
	}
	return s.Game.Rules(s.Game.Turn())
}

// Phases name the open game's turns.
func (s *Session) Phases() lang.Phases {
	if s.Game == nil {
		return nil
	}
	return s.Rules().PhaseNames()
}

// State returns the game as a turn's orders find it, with its directives applied.
func (s *Session) State(turn int) *play.State {
	return s.states.Get(s.Journal(), turn, func() *play.State { return s.Game.Prepared(max(turn, 1)) })
}

// Nicks lists players as they are called in a turn.
func (s *Session) Nicks(turn int, seats play.Seats) string {
	var nicks []string
	for seat := range seats.All() {
		nicks = append(nicks, s.State(turn).Nick(seat))
	}
	return strings.Join(nicks, ", ")
}

// Setting is a setting's value in the open turn.
func (s *Session) Setting(id string) string { return s.State(s.Game.Turn()).Setting(s.Rules(), id) }

// SetSetting changes a setting from the open turn on, in place of any change made in it before.
func SetSetting(g *game.Game, id, value string) error {
	turn := g.Turn()
	for _, e := range g.Entries(turn) {
		if e.Directive != nil && e.Directive.Kind == play.Set && e.Directive.ID == id {
			if err := g.Remove(turn, e.ID); err != nil {
				return err
			}
		}
	}
	if g.Opening(turn).Setting(g.Rules(turn), id) == value {
		return nil
	}
	_, err := g.Add(turn, Decided(play.Directive{Kind: play.Set, ID: id, Text: value}))
	return err
}

func SplitNicks(text string) []string {
	nicks := strings.FieldsFunc(text, func(r rune) bool { return r == ',' || r == '\n' })
	for i, nick := range nicks {
		nicks[i] = strings.TrimPrefix(strings.TrimSpace(nick), "@")
	}
	return nicks
}

func SeatOf(number string) play.Seat {
	n, _ := strconv.ParseInt(number, 10, 8)
	return play.Seat(n)
}

// SeatCalled finds a nick in any letter case, as a forum does.
func SeatCalled(s *play.State, nick string) play.Seat {
	return play.Seat(1 + slices.IndexFunc(s.Players, func(p play.Player) bool { return strings.EqualFold(p.Nick, nick) }))
}

func (s *Session) GameValue(key string) string {
	if s.Game == nil {
		return ""
	}
	return s.Game.Value(0, key)
}

// IsSample reports whether the open game began as the sample.
func (s *Session) IsSample() bool { return s.GameValue(KeySample) != "" }
