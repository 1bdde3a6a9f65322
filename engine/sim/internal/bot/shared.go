package bot

import (
	"hash/fnv"
	"math/rand/v2"

	"metro2019/engine/play"
)

// sharedRandom is the chance that bots share, which lets them act together without talking.
type sharedRandom struct {
	seed uint64
	// draws are those of one turn that a bot has asked for.
	turn  int
	draws []sharedDraw
}

// sharedDraw is a turn's random number for all of a clan, or for all who are in none.
type sharedDraw struct {
	clan   string
	number uint64
	// hunches holds a number below maxNoise for each seat in known.
	hunches [play.MaxSeats + 1]uint8
	known   play.Seats
}

// draw is good until the next call.
func (s *sharedRandom) draw(v *play.View) *sharedDraw {
	if s.turn != v.Turn {
		s.turn, s.draws = v.Turn, s.draws[:0]
	}
	for i := range s.draws {
		if s.draws[i].clan == v.Clan {
			return &s.draws[i]
		}
	}
	h := fnv.New64a()
	_, _ = h.Write([]byte(v.Clan)) // a hash never fails
	s.draws = append(s.draws, sharedDraw{clan: v.Clan, number: mix(s.seed^h.Sum64(), uint64(v.Turn))})
	return &s.draws[len(s.draws)-1]
}

// drawHunches works out the hunches about some seats.
func (d *sharedDraw) drawHunches(seats play.Seats) {
	for seat := range (seats &^ d.known).All() {
		d.hunches[seat] = uint8(mix(d.number, uint64(seat)) % maxNoise)
	}
	d.known |= seats
}

// mix makes a well-spread number of two others.
func mix(a, b uint64) uint64 {
	var source rand.PCG
	source.Seed(a, b)
	source.Uint64()
	return source.Uint64()
}
