// Package phrase reads the orders in one message, in three stages.
//
//  1. Words become terms, each with all that it may mean. Kinds of word are in lexicon.txt,
//     and the ruleset's own words in vocabulary.go.
//  2. Runs of terms are matched as whole orders. The patterns are in patterns.go,
//     and checks.go asks whether the parts of a match agree.
//  3. One rule (rule.go): a match is firm only if every word of its sentence is accounted
//     for, as part of an order, a harmless word or an aside. All else that might be an
//     order is a question (guess.go), unless it is plainly talk (talk.go).
//
// A new way to say something is a word in the lexicon or a row in a table.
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
	Cause Cause
	// Choices are whole orders, the likeliest first.
	Choices []Order
	// Draft is the order as far as it was read, with a zero Arg for each value unknown.
	Draft Order
	// Name is a word that was taken for a player's name and fits none, or several.
	Name string
	// Verb is the one word that keeps it from being firm, if it could be taught as the order's.
	Verb string
}

// Reading is what a message holds.
type Reading struct {
	Orders []Order
	Doubts []Doubt
	// Chatter is the sentences that hold neither.
	Chatter []words.Span
	// Marked is set if a line begins "Ход:".
	Marked bool
}

// Part is a stretch of a message that is skipped, or, given a cause, asked about.
type Part struct {
	words.Span
	Cause Cause
}

// Game reads the messages of one turn. It is not safe for concurrent use.
type Game struct {
	*vocabulary
	taught words.Lexicon[*meaning]
	state  *play.State
	roster *nicks.Roster
	// These are room that each message uses again.
	tokens, mendedTokens []words.Token
	found, whole         []draft
}

// New returns a reader. The roster's players are the seats, from 0.
func New(r *rules.Ruleset, state *play.State, roster *nicks.Roster) *Game {
	g := &Game{vocabulary: vocabularyOf(r), state: state, roster: roster}
	g.learnChanges()
	return g
}

// Teach makes a word, in all its forms, name the order with that id, if the ruleset has one.
func (g *Game) Teach(written, id string) {
	if row := g.rules.Order(id); row != nil {
		g.taught.AddWritten(written, &meaning{order: g.rules.ByWord(row.Word, ""), how: verb})
	}
}

// message is the work on one message.
type message struct {
	*Game
	text   string
	sender play.Seat
	// clan is the sender and his mates.
	clan      play.Seats
	terms     []term
	findings  []*finding
	sentences []sentence
}

// Read reads a message. With no sender, it is read as if he had every order.
// The parts must be in order and must not overlap.
func (g *Game) Read(text string, sender play.Seat, parts []Part) Reading {
	m := g.read(text, sender, parts)
	for _, f := range m.findings {
		m.findVerb(f)
	}
	return m.reading()
}

func (g *Game) read(text string, sender play.Seat, parts []Part) *message {
	m := &message{Game: g, text: text, sender: sender, clan: g.Mates(sender) | sender.Set()}
	m.tag(parts)
	m.dropBlanks()
	m.takeTexts(parts)
	m.joinCompounds()
	m.classify()

	m.match()

	m.split()
	m.applyRule()
	m.guess()
	m.reconcile()
	return m
}

// Named returns the players whom a text names.
func (g *Game) Named(text string) play.Seats {
	m := &message{Game: g, text: text}
	m.tag(nil)
	var named play.Seats
	for i := range m.terms {
		if t := &m.terms[i]; t.fit() == nicks.Exact || t.fit() <= nicks.Loose && !t.hasMeaning() {
			seats, _ := t.seats(caseAfter(m.at(i - 1)))
			named |= seats
		}
	}
	return named
}

// Wording reports whether a text holds a word of the game or of grammar.
func (g *Game) Wording(text string) bool {
	return g.holds(text, func(m *meaning) bool { return m.class&preposition == 0 })
}

// NamesOrder reports whether a text holds a word for an order or a slot.
func (g *Game) NamesOrder(text string) bool {
	return g.holds(text, func(m *meaning) bool { return m.order != nil && m.how >= verb || m.class&slot != 0 })
}

func (g *Game) holds(text string, wanted func(*meaning) bool) bool {
	g.tokens = words.Append(g.tokens[:0], text, words.Span{End: min(len(text), 400)})
	tokens := g.tokens
	for i := range tokens {
		if tokens[i].Kind == words.Word && slices.ContainsFunc(g.find(tokens[i:]), func(h hit) bool { return wanted(h.Meaning) }) {
			return true
		}
	}
	return false
}
