package play

import "metro2019/engine/rules"

// View is all that one seat knows of a game before a turn, apart from what past
// events told it. Reports, pick-lists, catch-up messages and bots get only this.
type View struct {
	Seat Seat
	// Turn is the turn to come.
	Turn   int
	Role   *rules.Role
	InPlay bool
	// Listed is who everyone believes to be in play, and Nameable whom an order may name.
	Listed, Nameable Seats
	// Reborn says that the Rebirth has happened.
	Reborn bool
	// Clan is the clan in whose chat he sits, if any.
	Clan string
	// Allies are the other listed members of his clan, of chats that his role has, and of an acquainted role.
	Allies []Ally
	// Mates are those in the chats that his role has, by their true roles. One who
	// shares his old clan too stands among the Allies as that clan knows him.
	Mates []Ally
	// Items, Learned and Clues are the state's own lists: do not change them.
	Items, Learned []string
	Clues          []Clue
	Puppets        []Puppet
	Cartridges     int
	// HasPoints says that his role keeps life points.
	HasPoints   bool
	Points      int
	BannedUntil int
	// Counters are those that he sees, under their ids.
	Counters Counts
	// Marks are those on him that he is told of, without who put them.
	Marks []Mark
	// Options are the orders that he has, open or not, in the ruleset's order.
	Options []Option
}

// Ally is a player whom a seat knows, with the role that it knows him by.
type Ally struct {
	Seat Seat
	Role string
}

// Option is one order that a seat has.
type Option struct {
	Row *rules.Order
	// Why is zero if it can be sent, and otherwise how it would be refused
	// whatever it named. N is that refusal's number.
	Why Why
	N   int
	// Word is the mark or the counter that Why speaks of.
	Word string
	// UsesLeft is -1 if there is no limit for the game.
	UsesLeft int
	// Targets are the players whom its first seat value may name.
	Targets Seats
	// Barred are those whom it may not aim at because it did so in the last turn.
	Barred Seats
}
