// Package game is a game as it is kept: a ruleset, a seed and a journal, with the
// turns that have been sealed and the texts that were published for them.
//
// Turns count from 1. Turn 0 stands for the set-up and for the game as a whole.
// A method that returns an error has changed nothing, and the error is an *Error.
// Whatever a method returns may be shared with the game and its clones, and must
// not be changed. A game and its clones are for one goroutine at a time.
package game

import (
	"crypto/rand"
	"encoding/hex"
	"maps"
	"slices"
	"strconv"
	"unicode/utf8"

	"github.com/google/uuid"

	"metro2019/engine"
	"metro2019/engine/play"
	"metro2019/engine/rules"
)

// Game is one game. Make it with New, FromScript, Load or Resume.
type Game struct {
	id     uuid.UUID
	sealed int
	// meta holds what this package knows about the game as a whole.
	meta     *part[cells]
	rulesets map[string]*ruleset
	// turns is indexed by turn. It may run past the open turn, or stop short of it.
	turns []turn
}

// turn is four parts, each replaced whole when it changes. Any may be nil.
type turn struct {
	values  *part[cells]
	journal *part[journal]
	// outcome is set while the turn is sealed. Turn 0's holds the state at the start.
	outcome *part[outcome]
	texts   *part[published]
}

// maxTurn bounds what a slip or a bad file can make the game allocate.
const maxTurn = 1000

// Setup is the table before turn 1.
type Setup struct {
	// Seed decides every draw. If it is empty, a new secret one is made.
	Seed string
	// Nicks and Roles stand in seat order.
	Nicks, Roles []string
	// Deal shuffles Roles by the seed, instead of seating them as given.
	Deal bool
}

// New starts a game, with a copy of the rules that is its own from then on.
func New(r *rules.Ruleset, title string, setup Setup) (*Game, error) {
	return newGame(r, title, setup.seeded())
}

func (s Setup) seeded() Setup {
	if s.Seed == "" {
		var key [16]byte
		_, _ = rand.Read(key[:]) // it never fails
		s.Seed = hex.EncodeToString(key[:])
	}
	return s
}

func newGame(r *rules.Ruleset, title string, setup Setup) (*Game, error) {
	g := &Game{id: uuid.New(), turns: make([]turn, 1)}
	g.SetTitle(title)
	g.adopt(1, r)
	if err := g.seat(setup); err != nil {
		return nil, err
	}
	return g, nil
}

// Redeal replaces the table, until turn 1 has been sealed. The nicks can change
// only while the journal is empty; aliases follow their nicks.
func (g *Game) Redeal(setup Setup) error {
	before := g.Setup().Nicks
	if g.Reached() > 0 || !slices.Equal(before, setup.Nicks) && g.hasEntries() {
		return &Error{Code: ErrStarted}
	}
	aliases := g.Aliases()
	if err := g.seat(setup.seeded()); err != nil {
		return err
	}
	for _, alias := range aliases {
		g.RemoveAlias(alias.Seat, alias.Name)
	}
	for _, alias := range aliases {
		g.AddAlias(play.Seat(slices.Index(setup.Nicks, before[alias.Seat-1])+1), alias.Name)
	}
	if !slices.Equal(before, setup.Nicks) {
		for n := range g.turns {
			g.turns[n].journal = nil // removed entries name the old seats
		}
	}
	return nil
}

func (g *Game) seat(setup Setup) error {
	r := g.Rules(1)
	if setup.Deal && !slices.ContainsFunc(setup.Roles, func(id string) bool { return r.Role(id) == nil }) {
		setup.Roles = engine.Deal(r, setup.Seed, setup.Roles)
	}
	start, err := engine.Start(r, setup.Seed, setup.Nicks, setup.Roles)
	if err != nil {
		return engineError(ErrTable, 0, &play.State{}, nil, err)
	}
	g.turns[0].outcome = partOf(outcome{State: start})
	g.set(keyDealt, flag(setup.Deal))
	g.set(keyTable, fingerprint([]any{setup.Seed, setup.Nicks, setup.Roles}))
	return nil
}

// Setup returns the table as it stood before turn 1.
func (g *Game) Setup() Setup {
	start := g.Opening(1)
	setup := Setup{Seed: start.Seed, Deal: g.get(keyDealt) != ""}
	for i := range start.Players {
		setup.Nicks = append(setup.Nicks, start.Players[i].Nick)
		setup.Roles = append(setup.Roles, start.Players[i].Dealt)
	}
	return setup
}

// ID is the same in every copy of the game.
func (g *Game) ID() string { return g.id.String() }

// Commitment is the fingerprint of the seed and the deal, for the opening post.
func (g *Game) Commitment() string {
	setup := g.Setup()
	return engine.Commitment(setup.Seed, setup.Roles)
}

// ShortSeed reports whether players could find the seed by trying them all
// against the commitment.
func (g *Game) ShortSeed() bool {
	const enough = 20
	return utf8.RuneCountInString(g.Opening(1).Seed) < enough
}

// Sealed is the last sealed turn, or 0.
func (g *Game) Sealed() int { return g.sealed }

// Turn is the open turn: the one after the last sealed.
func (g *Game) Turn() int { return g.sealed + 1 }

// Reached is the last turn that has ever been sealed. It is past Sealed while
// reopened turns wait to be sealed again.
func (g *Game) Reached() int {
	n := len(g.turns) - 1
	for n > 0 && g.turns[n].texts == nil {
		n--
	}
	return n
}

// Opening returns the state from which a turn starts, before its directives. For
// a turn past the open one it is the open turn's.
func (g *Game) Opening(n int) *play.State {
	for n = min(max(n-1, 0), g.sealed); ; n-- {
		// Only a forged file, read by Resume, has a state that cannot be read. Play refuses it.
		if state := g.turns[n].outcome.get().State; state != nil || n == 0 {
			return state
		}
	}
}

// Clone returns a copy that can be changed apart. It copies a few words a turn.
func (g *Game) Clone() *Game {
	c := *g
	c.turns, c.rulesets = slices.Clone(g.turns), maps.Clone(g.rulesets)
	return &c
}

// change applies edit to a clone, and keeps it only if there was no error.
func (g *Game) change(edit func(*Game) error) error {
	c := g.Clone()
	if err := edit(c); err != nil {
		return err
	}
	*g = *c
	return nil
}

// at returns a turn for reading.
func (g *Game) at(n int) turn {
	if n < 0 || n >= len(g.turns) {
		return turn{}
	}
	return g.turns[n]
}

// grow returns a turn for changing.
func (g *Game) grow(n int) *turn {
	for len(g.turns) <= n {
		g.turns = append(g.turns, turn{})
	}
	return &g.turns[n]
}

// unsealed returns an error unless what happens in a turn can still be changed.
func (g *Game) unsealed(n int) error {
	switch {
	case n < 1 || n > maxTurn:
		return &Error{Code: ErrNoTurn, Turn: n}
	case n <= g.sealed:
		return &Error{Code: ErrSealed, Turn: n}
	case g.End() != nil:
		return &Error{Code: ErrEnded}
	}
	return nil
}

func flag(on bool) string {
	if on {
		return "yes"
	}
	return ""
}

func turnKey(prefix string, n int) string { return prefix + strconv.Itoa(n) }
