// Package play is the plain data of a game in progress: seats, orders and
// directives going in, the state between turns, and the events coming out.
package play

import (
	"encoding/json"
	"fmt"
	"iter"
	"math/bits"
)

// Seat is a place at the table, counted from 1 as players count it.
type Seat int8

const (
	// Nobody is the zero Seat.
	Nobody Seat = 0
	// NoTrial stands where a ballot names no player.
	NoTrial Seat = -1
	// MaxSeats is the size of the largest game.
	MaxSeats = 64
)

// Seats is a set of seats. Its JSON form is a list of their numbers.
type Seats uint64

// Set returns the set that holds only this seat, or an empty one for no player.
func (s Seat) Set() Seats {
	if s < 1 {
		return 0
	}
	return 1 << (s - 1)
}

// Has reports whether seat is in the set.
func (s Seats) Has(seat Seat) bool { return s&seat.Set() != 0 }

// Add puts seat in the set.
func (s *Seats) Add(seat Seat) { *s |= seat.Set() }

// Remove takes seat out of the set.
func (s *Seats) Remove(seat Seat) { *s &^= seat.Set() }

// Len is the number of seats in the set.
func (s Seats) Len() int { return bits.OnesCount64(uint64(s)) }

// First returns the lowest seat, or Nobody.
func (s Seats) First() Seat {
	if s == 0 {
		return Nobody
	}
	return Seat(bits.TrailingZeros64(uint64(s)) + 1)
}

// Nth returns the seat at index n in seat order, or Nobody.
func (s Seats) Nth(n int) Seat {
	for range n {
		s &= s - 1
	}
	return s.First()
}

// All yields the seats in seat order.
func (s Seats) All() iter.Seq[Seat] {
	return func(yield func(Seat) bool) {
		for rest := s; rest != 0 && yield(rest.First()); {
			rest &= rest - 1
		}
	}
}

// MarshalJSON writes the set as a list.
func (s Seats) MarshalJSON() ([]byte, error) {
	list := make([]Seat, 0, s.Len())
	for seat := range s.All() {
		list = append(list, seat)
	}
	return json.Marshal(list)
}

// UnmarshalJSON reads the set from a list.
func (s *Seats) UnmarshalJSON(data []byte) error {
	var list []Seat
	if err := json.Unmarshal(data, &list); err != nil {
		return err
	}
	*s = 0
	for _, seat := range list {
		if seat.Set() == 0 {
			return fmt.Errorf("play: no seat %d", seat)
		}
		s.Add(seat)
	}
	return nil
}
