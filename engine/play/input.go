package play

import (
	"slices"

	"metro2019/engine/rules"
)

// Input is all that is sent and decided in one turn.
type Input struct {
	// Day is the deadline's day. It may be zero if no message names a day.
	Day        Day         `json:"day,omitzero"`
	Directives []Directive `json:"directives,omitempty"`
	// Messages stand in the order written, which settles equal times.
	Messages []Message `json:"messages,omitempty"`
}

// Message is one player's orders, sent at one time.
type Message struct {
	From   Seat    `json:"from"`
	Time   Time    `json:"time,omitzero"`
	Orders []Order `json:"orders"`
}

// Order is one move, as a script writes it.
type Order struct {
	// Word is the rules.Order's Word, such as "heal", "kill" or "vote".
	Word string `json:"word"`
	// Args match the row's Values. A borrowed ability's own values follow its id.
	Args []Arg `json:"args,omitempty"`
}

// Arg is one value: a seat, or else an id, a number or a text.
type Arg struct {
	Seat Seat   `json:"seat,omitempty"`
	Word string `json:"word,omitempty"`
}

// Equal reports whether two orders say the same.
func (o Order) Equal(other Order) bool {
	return o.Word == other.Word && slices.Equal(o.Args, other.Args)
}

// MayEnd reports whether an order is whole although its row has room for another
// value: it is a ward that names one threat, and that threat is a clan's kill.
func (o Order) MayEnd(r *rules.Ruleset) bool {
	row := r.ByWord(o.Word, "")
	if row == nil || row.Effect != rules.EffectWard || len(o.Args) != 2 {
		return false
	}
	threat := r.Threat(o.Args[1].Word)
	return threat != nil && slices.ContainsFunc(threat.Sources, func(id string) bool { return r.Source(id).Team != "" })
}

// Directive is a decision of the GM's. It applies at the start of its turn.
type Directive struct {
	Kind DirectiveKind `json:"kind"`
	Seat Seat          `json:"seat,omitempty"`
	// ID and Text are as the kind says.
	ID    string `json:"id,omitempty"`
	Text  string `json:"text,omitempty"`
	N     int    `json:"n,omitempty"`
	Args  []Arg  `json:"args,omitempty"`
	Order Order  `json:"order,omitzero"`
}

// DirectiveKind is a directive's first word in a script.
type DirectiveKind string

// The directives. Replace, Rename and Draw apply first, then the rest as written.
const (
	Modkill    DirectiveKind = "modkill"    // Seat leaves now
	Drop       DirectiveKind = "drop"       // Seat leaves now, and his role is not shown
	Inactive   DirectiveKind = "inactive"   // Seat's orders are refused
	Overtime   DirectiveKind = "overtime"   // Seat's orders are not late
	Ban        DirectiveKind = "ban"        // Seat's abilities are refused for N turns
	Replace    DirectiveKind = "replace"    // a substitute called Text takes Seat, and the post says so
	Rename     DirectiveKind = "rename"     // the same player in Seat is now called Text
	SetRole    DirectiveKind = "role"       // Seat starts afresh as role ID
	Grant      DirectiveKind = "grant"      // Seat gets item ID
	Take       DirectiveKind = "take"       // Seat loses one item ID, if he has it
	Place      DirectiveKind = "place"      // item ID is put in sector N
	Points     DirectiveKind = "points"     // Seat has N life points
	Cartridges DirectiveKind = "cartridges" // Seat has N cartridges
	Draw       DirectiveKind = "draw"       // this turn's first draws named ID give Args
	Set        DirectiveKind = "set"        // setting ID is Text from now on
	Accept     DirectiveKind = "accept"     // Seat's Order is accepted, if he is in play, and takes its slot
	Void       DirectiveKind = "void"       // Seat's Order is refused
	Spare      DirectiveKind = "spare"      // no vote or attack removes Seat in this turn
	Remove     DirectiveKind = "remove"     // Seat leaves now, with no blame
	RemoveLate DirectiveKind = "remove-end" // Seat leaves after the last step
	Revive     DirectiveKind = "revive"     // Seat, who has left, is openly back in play
	Redraw     DirectiveKind = "redraw"     // the reborn Seat goes back, and another is drawn
	Announce   DirectiveKind = "note"       // Text is added to the post
	Tell       DirectiveKind = "tell"       // Text is added to Seat's report
	Outcome    DirectiveKind = "outcome"    // Seat's manual ability Order, on any target if it has no Args, comes to ID, with Text
)

// Renames reports whether a directive of this kind gives a seat another nick.
func (k DirectiveKind) Renames() bool { return k == Replace || k == Rename }

// What a manual ability can come to: the ID of an Outcome directive. It falls on
// the first player aimed at, or on the user if there is none.
const (
	OutcomeNothing = "nothing"
	OutcomeTell    = "tell"   // the user is told Text
	OutcomeBlock   = "block"  // the player is blocked
	OutcomeAttack  = "attack" // the player is attacked, with the source Text
	OutcomeRole    = "role"   // the player's role becomes Text
)

// The names of the draws. Tie, heir and ghosts pick seats; the others pick words.
const (
	DrawItem     = "item"
	DrawSector   = "sector"
	DrawGift     = "gift"
	DrawSabotage = "sabotage"
	DrawLesson   = "lesson"
	DrawTie      = "tie"
	DrawHeir     = "heir"
	DrawReborn   = "ghosts"
	DrawLoot     = "loot"   // the item that is taken or stolen
	DrawChance   = "chance" // whether a condition holds: "yes" or "no"
)

// Draws lists the names of the draws that the GM can pin.
func Draws() []string {
	return []string{DrawItem, DrawSector, DrawGift, DrawSabotage, DrawLesson, DrawTie, DrawHeir, DrawReborn, DrawLoot, DrawChance}
}
