// Package phrase reads the orders in one message.
//
// The text becomes terms (tag.go), in which texts to pass on are set aside
// (text.go), corrections applied (amend.go) and the acting players found
// (actors.go, weigh.go). Terms are grouped into frames (group.go), each fitted to an order
// (fit.go). A frame is read only if nothing in it or around it raises a doubt
// (doubt.go, plain.go, context.go), and words left over are asked about if they name a
// player as an order would (stray.go).
package phrase

import (
	"slices"

	"metro2019/engine/intake/internal/nicks"
	"metro2019/engine/intake/internal/words"
	"metro2019/engine/play"
	"metro2019/engine/rules"
)

// Cause is why a piece of text is asked about.
type Cause string

// The causes.
const (
	Missing     Cause = "missing"
	Surplus     Cause = "surplus"
	WhichPlayer Cause = "which-player"
	NoPlayer    Cause = "no-player"
	RoleNamed   Cause = "role-named"
	WhichOrder  Cause = "which-order"
	WhichActor  Cause = "which-actor"
	NotHis      Cause = "not-his"
	NoOrder     Cause = "no-order"
	Negated     Cause = "negated"
	Conditional Cause = "conditional"
	Undecided   Cause = "undecided"
	OtherTime   Cause = "other-time"
	Rivals      Cause = "rivals"
	Cancelled   Cause = "cancelled"
	Everyone    Cause = "everyone"
	Struck      Cause = "struck"
	Quoted      Cause = "quoted"
	Unclear     Cause = "unclear"
)

// Order is an order with its owner and the words that gave it.
type Order struct {
	words.Span
	By play.Seat
	play.Order
}

// Doubt is a piece of text that might be an order.
type Doubt struct {
	words.Span
	Cause   Cause
	Choices []Order
	// Draft is the order as far as it was read, with a zero Arg for each value unknown.
	Draft Order
	// Name is a word that was taken for a player's name and fits none, or several.
	Name string
}

// Reading is what a message holds.
type Reading struct {
	Orders []Order
	Doubts []Doubt
	// Chatter is the sentences that hold neither.
	Chatter []words.Span
	// Marked is set if a line begins "Ход:".
	Marked bool
	// Plain is set if every word was understood.
	Plain bool
}

// Part is a stretch of a message that is skipped, or, given a cause, asked about.
type Part struct {
	words.Span
	Cause Cause
}

// Game reads the messages of one turn. It is not safe for concurrent use.
type Game struct {
	*vocabulary
	state  *play.State
	roster *nicks.Roster
}

// New returns a reader. The roster's players are the seats, from 0.
func New(r *rules.Ruleset, state *play.State, roster *nicks.Roster) *Game {
	return &Game{vocabularyOf(r), state, roster}
}

// message is the work on one message.
type message struct {
	*Game
	text   string
	sender play.Seat
	terms  []term
	atoms  []atom
	frames []*frame
	// items are those that the message names, whose verbs it may therefore use.
	items []string
	// hasMoved is set if it gives a vote and all the abilities that its sender has.
	hasMoved bool
}

// Read reads a message. With no sender, it is read as if he had every order.
// The parts must be in order and must not overlap.
func (g *Game) Read(text string, sender play.Seat, parts []Part) Reading {
	m := &message{Game: g, text: text, sender: sender}
	m.tag(parts)
	m.takeTexts(parts)
	m.takeNumbers()
	m.findActors()
	m.findOwners()
	m.weighNames()
	m.applyAmendments()
	m.linkPronouns()
	m.split()
	m.group()
	m.shareValues()
	m.findPerformers()
	for _, f := range m.frames {
		m.judge(f)
	}
	m.judgeContext()
	m.reconcile()
	return m.reading()
}

// Named returns the players whom a text names.
func (g *Game) Named(text string) play.Seats {
	m := &message{Game: g, text: text}
	m.tag(nil)
	var named play.Seats
	for i := range m.terms {
		if t := &m.terms[i]; t.isPlayer() || bestFit(t.players) == nicks.Exact {
			seats, _ := t.seats(m.need(i))
			named |= seats
		}
	}
	return named
}

// Wording reports whether a text holds a word of the game or of grammar.
func (g *Game) Wording(text string) bool {
	return g.holds(text, func(m *meaning) bool { return m.class&^prep != 0 || m.class == 0 })
}

// NamesOrder reports whether a text holds a word for an order or a slot.
func (g *Game) NamesOrder(text string) bool {
	return g.holds(text, func(m *meaning) bool { return m.order != nil && m.how >= word || m.class&(slot|noTrial) != 0 })
}

func (g *Game) holds(text string, wanted func(*meaning) bool) bool {
	tokens := words.Split(text[:min(len(text), 400)])
	for i := range tokens {
		if tokens[i].Kind == words.Word && slices.ContainsFunc(g.Find(nil, tokens[i:]), func(h hit) bool { return wanted(h.Meaning) }) {
			return true
		}
	}
	return false
}

// Speaks reports whether a sender may write orders that begin with another
// player's nick: a clan mate's, or a puppet's.
func (g *Game) Speaks(sender, other play.Seat) bool {
	return g.Mates(sender).Has(other) || sender != play.Nobody && len(g.role(sender).Commands) > 0
}

func (g *Game) role(seat play.Seat) *rules.Role { return g.rules.Role(g.state.Player(seat).Role) }

// clanRole is the role by which a clan knows the player, or nil.
func (g *Game) clanRole(seat play.Seat) *rules.Role {
	role := g.rules.Role(g.state.Player(seat).Known)
	if role == nil {
		role = g.role(seat)
	}
	if !role.TeamRow().Clan {
		return nil
	}
	return role
}

// Mates returns the members of the seat's clan as they know each other, himself included.
func (g *Game) Mates(seat play.Seat) play.Seats {
	var mates play.Seats
	if seat == play.Nobody || g.clanRole(seat) == nil {
		return 0
	}
	team := g.clanRole(seat).Team
	for other := range (g.state.InPlay | seat.Set()).All() {
		if role := g.clanRole(other); role != nil && role.Team == team {
			mates.Add(other)
		}
	}
	return mates
}

// abilities lists what the seat's "АС1", "АС2" and so on stand for.
func (g *Game) abilities(seat play.Seat) []string {
	if seat == play.Nobody {
		return nil
	}
	return slices.Concat(g.role(seat).Abilities, g.state.Player(seat).Learned)
}

// owns reports whether a verb of the player's can mean the order.
func (m *message) owns(seat play.Seat, o *rules.Order) bool {
	if seat == play.Nobody {
		return true
	}
	role, player := m.role(seat), m.state.Player(seat)
	switch o.Kind {
	case rules.KindAbility:
		return slices.Contains(role.Abilities, o.ID) || slices.Contains(player.Learned, o.ID) ||
			role.TeamRow().Pooled && slices.ContainsFunc(m.rules.Roles, func(r rules.Role) bool {
				return r.Team == role.Team && slices.Contains(r.Abilities, o.ID)
			})
	case rules.KindTeam:
		return slices.Contains(m.rules.ByWord(o.Word, role.Team).Teams, role.Team)
	case rules.KindCommand:
		return slices.Contains(role.Commands, o.ID)
	case rules.KindItem:
		return slices.Contains(player.Items, o.ID) || slices.Contains(m.items, o.ID)
	default:
		return true
	}
}
