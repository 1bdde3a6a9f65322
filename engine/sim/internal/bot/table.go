// Package bot plays seats of a game. A bot is handed only what its seat knows,
// and reads the rules by effects and win clauses, so it can play any ruleset.
package bot

import (
	"crypto/sha256"
	"encoding/binary"
	"math/rand/v2"

	"metro2019/engine/internal/resolve"
	"metro2019/engine/play"
	"metro2019/engine/rules"
)

// Table is a bot for every seat of a game. It is the only code here that sees
// the state, and it passes each bot no more than its seat's share.
type Table struct {
	rules    *rules.Ruleset
	sensible bool
	source   rand.PCG
	cast     *cast
	thread   thread
	shared   sharedRandom
	bots     []bot
	messages []play.Message
}

// NewTable seats bots for the roles in the game, in any order. They play at
// random unless sensible. The seed gives their random choices, and need not be the game's.
func NewTable(r *rules.Ruleset, roles []string, sensible bool, seed string) *Table {
	t := &Table{rules: r, sensible: sensible, cast: newCast(r, roles), bots: make([]bot, len(roles))}
	for i := range t.bots {
		b := &t.bots[i]
		*b = bot{rules: r, sensible: sensible, cast: t.cast, thread: &t.thread, shared: &t.shared}
		b.rand = rand.New(&b.source)
	}
	t.Restart(seed)
	return t
}

// Restart has the bots forget their game, and play another with the same roles.
func (t *Table) Restart(seed string) {
	sum := sha256.Sum256([]byte(seed + "/bots"))
	t.thread, t.shared = thread{}, sharedRandom{seed: binary.BigEndian.Uint64(sum[:]), draws: t.shared.draws[:0]}
	t.source.Seed(t.shared.seed, 0)
	for i := range t.bots {
		t.bots[i].mind = mind{}
		t.bots[i].source.Seed(t.shared.seed, uint64(i+1))
	}
}

// Move returns every bot's message for the turn to come, in a random order and
// with no times. They are good until the next call.
func (t *Table) Move(s *resolve.Survey) []play.Message {
	messages := t.messages[:0]
	for seat := range s.InPlay.All() {
		if orders := t.Orders(s, seat); len(orders) > 0 {
			messages = append(messages, play.Message{From: seat, Orders: orders})
		}
	}
	rand.New(&t.source).Shuffle(len(messages), func(i, j int) { messages[i], messages[j] = messages[j], messages[i] })
	t.messages = messages
	return messages
}

// Orders returns one seat's orders for the turn to come. They are good until its next.
func (t *Table) Orders(s *resolve.Survey, seat play.Seat) []play.Order {
	return t.bots[seat-1].move(s.View(seat), s.Chooser(seat))
}

// Hear gives the bots a turn's post, and each what it is told.
func (t *Table) Hear(log play.Log) {
	if !t.sensible {
		return
	}
	t.thread.read(t.rules, log.Public())
	for i := range log {
		if !isInformative(log[i].Kind) {
			continue
		}
		for seat := range log[i].Audience.All() {
			t.bots[seat-1].hear(log[i : i+1].For(seat))
		}
	}
	if len(t.rules.Phases) > 0 {
		for seat := range play.Seat(len(t.bots)) {
			t.bots[seat].speakOut(seat + 1)
		}
	}
}
