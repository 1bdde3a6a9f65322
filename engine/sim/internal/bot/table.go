// Package bot plays seats of a game. A bot is handed only what its seat knows,
// and reads the rules by effects and win clauses, so it can play any ruleset.
package bot

import (
	"crypto/sha256"
	"encoding/binary"
	"hash/fnv"
	"math/rand/v2"
	"slices"

	"metro2019/engine"
	"metro2019/engine/play"
	"metro2019/engine/rules"
)

// Table is a bot for every seat of one game. It is the only code here that holds
// the state, and it passes each bot no more than its seat's share.
type Table struct {
	rules    *rules.Ruleset
	sensible bool
	luck     uint64
	rand     *rand.Rand
	thread   thread
	bots     []bot
}

// NewTable seats bots for the roles in the game, in any order. They play at
// random unless sensible. The seed gives their luck, and need not be the game's.
func NewTable(r *rules.Ruleset, roles []string, sensible bool, seed string) *Table {
	sum := sha256.Sum256([]byte(seed + "/bots"))
	t := &Table{rules: r, sensible: sensible, luck: binary.BigEndian.Uint64(sum[:]), bots: make([]bot, len(roles))}
	t.rand = rand.New(rand.NewPCG(t.luck, 0))
	for _, id := range slices.Sorted(slices.Values(roles)) {
		t.thread.cast = append(t.thread.cast, r.Role(id))
	}
	for i := range t.bots {
		t.bots[i] = bot{
			rules: r, sensible: sensible, luck: t.luck, thread: &t.thread,
			rand: rand.New(rand.NewPCG(t.luck, uint64(i+1))),
		}
	}
	return t
}

// Move returns every bot's message for the turn after s, in a random order and
// with no times.
func (t *Table) Move(s *play.State) []play.Message {
	messages := make([]play.Message, 0, s.InPlay.Len())
	for seat := range s.InPlay.All() {
		if orders := t.Orders(s, seat); len(orders) > 0 {
			messages = append(messages, play.Message{From: seat, Orders: orders})
		}
	}
	t.rand.Shuffle(len(messages), func(i, j int) { messages[i], messages[j] = messages[j], messages[i] })
	return messages
}

// Orders returns one seat's orders for the turn after s.
func (t *Table) Orders(s *play.State, seat play.Seat) []play.Order {
	return t.bots[seat-1].move(engine.View(t.rules, s, seat), func(sofar play.Order) (rules.ValueKind, []play.Arg) {
		return engine.Choices(t.rules, s, seat, sofar)
	})
}

// Hear gives the bots a turn's post, and each its own report.
func (t *Table) Hear(log play.Log) {
	if !t.sensible {
		return
	}
	t.thread.read(t.rules, log.Public())
	var readers play.Seats
	for i := range log {
		if telling(log[i].Kind) {
			readers |= log[i].Audience
		}
	}
	for seat := range readers.All() {
		t.bots[seat-1].hear(log.For(seat))
	}
}

// sharedLuck is a number for the turn that is the same for all of a clan, and for
// all who are in none.
func sharedLuck(luck uint64, v *play.View) uint64 {
	h := fnv.New64a()
	_, _ = h.Write([]byte(v.Clan)) // a hash never fails
	return mix(luck^h.Sum64(), uint64(v.Turn))
}

// mix makes a well-spread number of two others.
func mix(a, b uint64) uint64 {
	var source rand.PCG
	source.Seed(a, b)
	source.Uint64()
	return source.Uint64()
}
