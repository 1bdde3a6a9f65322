package resolve

import (
	"cmp"
	"slices"
	"strings"

	"metro2019/engine/play"
	"metro2019/engine/rules"
)

// Start returns the state before turn 1.
func Start(r *rules.Ruleset, seed string, nicks, roles []string) (*play.State, error) {
	if len(nicks) != len(roles) {
		return nil, &play.Error{Code: play.ErrSeats}
	}
	s := &play.State{Seed: seed, Players: make([]play.Player, len(nicks))}
	for i, id := range roles {
		s.Players[i] = play.Player{Nick: nicks[i], Role: id, Dealt: id}
		if r.Board.On {
			s.Players[i].Cartridges = r.Board.Start
		}
		if role := r.Role(id); role != nil && role.TeamRow().Clan {
			s.Players[i].Known = id
		}
	}
	s.InPlay, s.Listed = s.Seats(), s.Seats()
	if err := Check(r, s); err != nil {
		return nil, err
	}
	return s, nil
}

// Check reports whether a turn can be played from a state under these rules.
func Check(r *rules.Ruleset, s *play.State) error {
	if len(s.Players) == 0 || len(s.Players) > play.MaxSeats {
		return &play.Error{Code: play.ErrSeats}
	}
	if s.Turn < 0 || (s.InPlay|s.Listed|s.Undrawn|s.EverPuppets)&^s.Seats() != 0 {
		return &play.Error{Code: play.ErrState}
	}
	t := newTable(r, s)
	for _, check := range []func(play.Seat) *play.Error{t.checkPlayer, t.checkUnique} {
		for seat := range s.Seats().All() {
			if err := check(seat); err != nil {
				return err
			}
		}
	}
	if err := t.checkShared(); err != nil {
		return err
	}
	return nil
}

func unknown(seat play.Seat, id string) *play.Error {
	return &play.Error{Code: play.ErrUnknown, Seat: seat, Word: id}
}

func (t *table) checkPlayer(seat play.Seat) *play.Error {
	p := t.Player(seat)
	if err := t.checkNick(seat, p.Nick, seat.Set()-1); err != nil {
		return err
	}
	if t.role(seat) == nil {
		return unknown(seat, p.Role)
	}
	for _, id := range []string{p.Dealt, cmp.Or(p.Known, p.Role), cmp.Or(p.Former, p.Role)} {
		if id != p.Role && t.rules.Role(id) == nil {
			return unknown(seat, id)
		}
	}
	for _, id := range p.Items {
		if t.rules.Item(id) == nil {
			return unknown(seat, id)
		}
	}
	for _, id := range p.Learned {
		if !t.rules.Knows(rules.ValueAbility, id) {
			return unknown(seat, id)
		}
	}
	if p.Guests&^t.Seats() != 0 || slices.ContainsFunc(p.Clues, func(c play.Clue) bool { return !t.Seats().Has(c.About) }) {
		return &play.Error{Code: play.ErrState, Seat: seat}
	}
	return nil
}

// checkNick tests a seat's nick against those of some other seats.
func (t *table) checkNick(seat play.Seat, nick string, others play.Seats) *play.Error {
	taken := among(others, func(s play.Seat) bool { return t.Player(s).Nick == nick })
	if taken != 0 || strings.TrimSpace(nick) == "" || nick == "no-trial" {
		return &play.Error{Code: play.ErrNick, Seat: seat, Word: nick}
	}
	return nil
}

// checkUnique finds fault with a seat that shares a unique role with an earlier one.
func (t *table) checkUnique(seat play.Seat) *play.Error {
	if role := t.role(seat); role.Unique && t.InPlay.Has(seat) && t.holders(role.ID).First() != seat {
		return &play.Error{Code: play.ErrUnique, Seat: seat, Word: role.ID}
	}
	return nil
}

func (t *table) checkShared() *play.Error {
	for _, p := range t.Puppets {
		if !t.InPlay.Has(p.Seat) || !t.Seats().Has(p.Master) {
			return &play.Error{Code: play.ErrState}
		}
		if t.rules.Order(p.By) == nil {
			return unknown(p.Seat, p.By)
		}
	}
	for _, r := range t.Repeats {
		row := t.rules.Order(r.Order.Word)
		if !t.Seats().Has(r.User) || row == nil || row.Kind != rules.KindAbility || !t.wellFormed(row, r.Order.Args) {
			return unknown(play.Nobody, r.Order.Word)
		}
	}
	if slices.ContainsFunc(t.Chats, func(c play.Chat) bool { return (c.Members|c.Host.Set())&^t.Seats() != 0 }) {
		return &play.Error{Code: play.ErrState}
	}
	for _, find := range t.Finds {
		if t.rules.Item(find.Item) == nil {
			return unknown(play.Nobody, find.Item)
		}
	}
	for _, m := range t.Marks {
		if !t.Seats().Has(m.On) || !t.Seats().Has(m.By) {
			return &play.Error{Code: play.ErrState}
		}
		if t.rules.Mark(m.ID) == nil {
			return unknown(m.On, m.ID)
		}
	}
	for _, trap := range t.Traps {
		if !t.Seats().Has(trap.Owner) {
			return &play.Error{Code: play.ErrState}
		}
	}
	return t.checkSettings()
}

func (t *table) checkSettings() *play.Error {
	known := 0
	for _, setting := range rules.Settings() {
		if value, set := t.Settings[setting.ID]; set {
			known++
			if !setting.Allows(value) {
				return &play.Error{Code: play.ErrValue, Word: value}
			}
		}
	}
	if known != len(t.Settings) {
		return &play.Error{Code: play.ErrState}
	}
	return nil
}
