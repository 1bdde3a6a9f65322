package bot

import (
	"hash/fnv"
	"math/rand/v2"

	"metro2019/engine/play"
)

// luck is the chance that bots share, which lets them act together without talking.
type luck struct {
	seed uint64
	// omens are those of one turn that a bot has asked for.
	turn  int
	omens []omen
}

// omen is a turn's luck for all of a clan, or for all who are in none.
type omen struct {
	clan   string
	number uint64
	// hunches holds a number below whim for each seat in known.
	hunches [play.MaxSeats + 1]uint8
	known   play.Seats
}

// omen is good until the next call.
func (l *luck) omen(v *play.View) *omen {
	if l.turn != v.Turn {
		l.turn, l.omens = v.Turn, l.omens[:0]
	}
	for i := range l.omens {
		if l.omens[i].clan == v.Clan {
			return &l.omens[i]
		}
	}
	h := fnv.New64a()
	_, _ = h.Write([]byte(v.Clan)) // a hash never fails
	l.omens = append(l.omens, omen{clan: v.Clan, number: mix(l.seed^h.Sum64(), uint64(v.Turn))})
	return &l.omens[len(l.omens)-1]
}

// foresee works out the hunches about some seats.
func (o *omen) foresee(seats play.Seats) {
	for seat := range (seats &^ o.known).All() {
		o.hunches[seat] = uint8(mix(o.number, uint64(seat)) % whim)
	}
	o.known |= seats
}

// mix makes a well-spread number of two others.
func mix(a, b uint64) uint64 {
	var source rand.PCG
	source.Seed(a, b)
	source.Uint64()
	return source.Uint64()
}
