package rules

import (
	"slices"

	"metro2019/engine/lang"
)

// Order is the row for one thing that a player can send. Its step is where
// Ruleset.Steps lists its id.
type Order struct {
	Card
	// Title is what posts and reports call it, if not by its name.
	Title lang.Text `json:"title,omitzero"`
	// Word is the order's first word in a script. Load sets it to ID if it is
	// empty. Team orders of different teams may share one.
	Word   string    `json:"word,omitempty"`
	Kind   OrderKind `json:"kind"`
	Effect Effect    `json:"effect,omitempty"`
	// Teams are those that have a team order.
	Teams  []string `json:"teams,omitempty"`
	Values []Value  `json:"values,omitempty"`
	// Slot names a slot shared with other orders.
	Slot   string `json:"slot,omitempty"`
	Limits Limits `json:"limits,omitzero"`
	Flags
	Params
	// Actions follow the effect, in their order.
	Actions []Action `json:"actions,omitempty"`

	position int
	step     int
}

// OrderKind says who may send an order, and which general rules bind it.
type OrderKind string

// The kinds of order.
const (
	KindAbility OrderKind = "ability" // by role, or learned
	KindTeam    OrderKind = "team"    // any member, with one slot for the team
	KindCommand OrderKind = "command" // to a puppet, with one slot for each
	KindItem    OrderKind = "item"    // uses up the item with the same id
	KindBoard   OrderKind = "board"   // anyone, while the board is on
	KindVote    OrderKind = "vote"
	KindAnon    OrderKind = "anon"
	KindPass    OrderKind = "pass"   // an explicit "nothing"
	KindUnvote  OrderKind = "unvote" // withdraws the sender's ballot
)

// Value is one thing that an order names.
type Value struct {
	Kind ValueKind `json:"kind"`
	// Same lets it equal an earlier value of the order.
	Same bool `json:"same,omitempty"`
	// Not lists ids that may not be named, and NotOf roles.
	Not   []string `json:"not,omitempty"`
	NotOf Group    `json:"notOf,omitzero"`
	// Only, if set, lists all the ids that may be named.
	Only []string `json:"only,omitempty"`
}

// ValueKind is the type of a value.
type ValueKind string

// The kinds of value. The first three are seats, the rest are words.
const (
	ValueAim      ValueKind = "aim"    // a player whom the order aims at
	ValuePlayer   ValueKind = "player" // a player who is only named
	ValueBallot   ValueKind = "ballot" // a player who is only named, or no trial
	ValueRole     ValueKind = "role"
	ValueStatus   ValueKind = "status"
	ValueTeam     ValueKind = "team"
	ValueAbility  ValueKind = "ability"
	ValueBorrowed ValueKind = "borrowed" // an ability, followed by its values other than its first aim
	ValueItem     ValueKind = "item"
	ValueThreat   ValueKind = "threat"
	ValueSector   ValueKind = "sector" // a whole number, in decimal
	ValueChoice   ValueKind = "choice" // Double or Halve
	ValueText     ValueKind = "text"
)

// The words of a ValueChoice.
const (
	Double = "double"
	Halve  = "halve"
)

// IsSeat reports whether a value of this kind is a seat rather than a word.
func (k ValueKind) IsSeat() bool { return k == ValueAim || k == ValuePlayer || k == ValueBallot }

// Limits are tested when an order is judged. A zero field is no limit.
type Limits struct {
	// FromTurn is the first turn in which it is open.
	FromTurn int `json:"fromTurn,omitempty"`
	// Every N allows the next use N turns after an accepted one.
	Every int `json:"every,omitempty"`
	// Turns is "odd" or "even".
	Turns string `json:"turns,omitempty"`
	// Uses is how many a game.
	Uses int `json:"uses,omitempty"`
	// Shared counts Uses and Every for the team rather than for the sender.
	Shared bool `json:"shared,omitempty"`
	// Successes spends it after this many arrests that jailed, or right guesses.
	Successes int `json:"successes,omitempty"`
	// PerTurn is how many all players together may send in a turn.
	PerTurn int `json:"perTurn,omitempty"`
	// Early closes it this many minutes before the deadline.
	Early int  `json:"early,omitempty"`
	Once  Once `json:"once,omitempty"`
	// Again says which aims of the previous turn may be repeated.
	Again Again `json:"again,omitempty"`
	// FreshWord forbids the word that it named in the previous turn.
	FreshWord bool `json:"freshWord,omitempty"`
	// Needs is an order whose clue about the first player named the sender must hold.
	Needs string `json:"needs,omitempty"`
	// Points are life points, paid when it is carried out.
	Points int `json:"points,omitempty"`
	// Price is cartridges, paid when it is accepted.
	Price int `json:"price,omitempty"`
	// Holders closes it while this many of Params.Role are in play.
	Holders int `json:"holders,omitempty"`
	// Cost of the sender's Counter, or of his team's, is paid when it is accepted.
	Counter string `json:"spends,omitempty"`
	Cost    int    `json:"cost,omitempty"`
	// Phase is the only one in which it is open, whatever the phases allow.
	Phase string `json:"phase,omitempty"`
}

// Once says what an order can name only once a game.
type Once string

// The kinds of "once for each".
const (
	OncePlayer Once = "player" // each player aimed at
	OnceWord   Once = "word"   // each first word, such as a borrowed ability
	OncePair   Once = "pair"   // each word, for each player aimed at
	OncePuppet Once = "puppet" // each time that a puppet is taken
)

// Again is the exception to the rule that an ability cannot aim at one player
// two turns running.
type Again string

// The exceptions.
const (
	AgainOthers Again = "others" // anyone but the user
	AgainAnyone Again = "anyone"
)

// Flags say how the general rules treat an order.
type Flags struct {
	Blockable bool `json:"blockable,omitempty"`
	// Traceable orders visit the players they aim at.
	Traceable bool `json:"traceable,omitempty"`
	// Lasting abilities can be extended into the next turn.
	Lasting bool `json:"lasting,omitempty"`
	// Self lets it aim at its user.
	Self bool `json:"self,omitempty"`
	// Pierces ignores cover.
	Pierces bool `json:"pierces,omitempty"`
	// Posthumous reaches a player who has left during this turn.
	Posthumous bool `json:"posthumous,omitempty"`
}

// Params are the numbers and ids that an effect reads. Effect.Spec says which.
type Params struct {
	// Amount is a weight, a number of turns or a capacity.
	Amount  int    `json:"amount,omitempty"`
	Source  string `json:"source,omitempty"`
	Defence string `json:"defence,omitempty"`
	Role    string `json:"role,omitempty"`
	// From is the role that an elected player must have.
	From string `json:"from,omitempty"`
	Chat string `json:"chat,omitempty"`
	// Of is the players or statuses that the effect looks for.
	Of Group `json:"of,omitzero"`
	// Against lists the orders that it makes useless.
	Against []string `json:"against,omitempty"`
	// Spares lists the teams on which any effect does nothing, at no cost.
	Spares []string `json:"spares,omitempty"`
	// Dies is the source by which the attacker, or a mad puppet, then dies.
	Dies         string `json:"dies,omitempty"`
	KillPoints   int    `json:"killPoints,omitempty"`
	MissPoints   int    `json:"missPoints,omitempty"`
	WeightOnKill int    `json:"weightOnKill,omitempty"`
}

// Position is the order's place among all that the steps do, from 1. It is 0
// for an order that no step carries out.
func (o *Order) Position() int { return o.position }

// Step is the index in Ruleset.Steps of the step that carries it out, or -1.
func (o *Order) Step() int { return o.step }

// Aims is the number of players that the order aims at.
func (o *Order) Aims() int {
	n := 0
	for i := range o.Values {
		if o.Values[i].Kind == ValueAim {
			n++
		}
	}
	return n
}

// Lent returns the values that follow this ability's id when it is borrowed:
// all but its first aim, which the borrowing order supplies.
func (o *Order) Lent() []Value {
	if len(o.Values) > 0 && o.Values[0].Kind == ValueAim {
		return o.Values[1:]
	}
	return o.Values
}

// Lendable reports whether another order could borrow this one: an ability whose
// first value is its only aim.
func (o *Order) Lendable() bool {
	return o.Kind == KindAbility && o.Effect != EffectBorrow && o.Aims() == 1 && o.Values[0].Kind == ValueAim
}

// IsCheck reports whether its user is told when it is stopped or fails.
func (o *Order) IsCheck() bool {
	spec := o.Effect.Spec()
	return spec != nil && spec.Check || slices.ContainsFunc(o.Actions, func(a Action) bool { return a.Do.Spec().Tells })
}

// Attacks reports whether its effect or one of its actions is an attack.
func (o *Order) Attacks() bool { return o.Effect == EffectAttack || Does(o.Actions, DoAttack) }
