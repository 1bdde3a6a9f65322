// Package rules is the ruleset as a file: its schema, the built-in Metro 2019
// game, and the checks that any ruleset must pass.
//
// Roles, teams, statuses, items, attack sources and defences are rows that name
// each other by id. The engine knows only the fixed sets of effects, passives,
// verbs, tests and win clauses that those rows combine.
package rules

import "metro2019/engine/lang"

// Format is the version of the ruleset file that this release writes.
const Format = 1

// LastWordsEarly is how many minutes before the deadline last words close.
const LastWordsEarly = 60

// Ruleset is a whole game's rules. One that came from Load, Metro or Edit is
// checked and indexed, and must not be changed: change it through Edit.
type Ruleset struct {
	Format int       `json:"format"`
	ID     string    `json:"id"`
	Name   lang.Text `json:"name"`
	// Steps is the order of resolution.
	Steps    []Step    `json:"steps"`
	Teams    []Team    `json:"teams"`
	Statuses []Status  `json:"statuses"`
	Roles    []Role    `json:"roles"`
	Orders   []Order   `json:"orders"`
	Passives []Passive `json:"passives,omitempty"`
	Items    []Item    `json:"items,omitempty"`
	Sources  []Source  `json:"sources,omitempty"`
	// Defences are tried in this order.
	Defences []Defence `json:"defences,omitempty"`
	Threats  []Threat  `json:"threats,omitempty"`
	Chats    []Chat    `json:"chats,omitempty"`
	Sides    []Side    `json:"sides"`
	Marks    []Mark    `json:"marks,omitempty"`
	Counters []Counter `json:"counters,omitempty"`
	// Phases are the kinds of turn, from that of turn 1. With none, all turns are alike.
	Phases  []Phase `json:"phases,omitempty"`
	Board   Board   `json:"board,omitzero"`
	Rebirth Rebirth `json:"rebirth,omitzero"`
	// NoLastWords gives nobody a last word.
	NoLastWords bool `json:"noLastWords,omitempty"`
	// ShowsDropped shows a dropped player as it does any other who leaves.
	ShowsDropped bool `json:"showsDropped,omitempty"`
	// Deck lists roles in the order in which they join a growing table. See Roster.
	Deck []string `json:"deck,omitempty"`
	// General holds the rules that belong to no card. The engine never reads it.
	General []Card `json:"general,omitempty"`
	// Defaults replaces the usual default of a setting.
	Defaults map[string]string `json:"defaults,omitempty"`
	// Words lists what players call things, under keys such as "order/heal".
	Words map[string]map[lang.Lang][]string `json:"words,omitempty"`

	index index
}

// Origin says where a rule comes from.
type Origin string

// The origins of a rule.
const (
	Written       Origin = "written"       // the game's author says so
	Ruling        Origin = "ruling"        // his text is silent or has two readings
	Reconstructed Origin = "reconstructed" // he names the thing and gives no card
	House         Origin = "house"         // the GM's own
)

// Card is what every row has: its id and the words that people read.
type Card struct {
	ID     string    `json:"id"`
	Name   lang.Text `json:"name,omitzero"`
	Origin Origin    `json:"origin,omitempty"`
	Text   lang.Text `json:"text,omitzero"`
	// Rulings are our readings of what the card leaves open.
	Rulings []lang.Text `json:"rulings,omitempty"`
}

func (c *Card) card() *Card { return c }

// Step is one line of the order of resolution. Its id is its number.
type Step struct {
	Card
	// Do lists the ids of orders, and stages, in the order carried out.
	Do []string `json:"do"`
	// Together has all of its attacks made before anyone leaves.
	Together bool `json:"together,omitempty"`
}

// The stages: what a step can do besides carrying out orders.
const (
	StageStock     = "@stock"     // items are put on the surface
	StageGifts     = "@gifts"     // the Gift passive
	StageRally     = "@rally"     // the Rally passive
	StageTally     = "@tally"     // passives on the vote, then the totals
	StageVerdict   = "@verdict"   // who is jailed
	StagePassports = "@passports" // a passport's status takes effect
	StageMadness   = "@madness"   // puppets go mad
	StageDelayed   = "@delayed"   // delayed abilities are carried out
	StagePassives  = "@passives"  // passives with the trigger WhenTurnStarts
	StageVisited   = "@visited"   // passives with the trigger WhenVisited
	StageMarks     = "@marks"     // the actions of marks that run out
)

// Team is a set of roles that a report counts together.
type Team struct {
	Card
	// Clan teams know their members, share a chat and get a joint report.
	Clan bool `json:"clan,omitempty"`
	// Free teams hold no puppets: one who joins is freed.
	Free bool `json:"free,omitempty"`
	// Pooled lets a member order the abilities of any of the team's roles.
	Pooled bool `json:"pooled,omitempty"`
	// OneOf lists abilities for which a member has a single slot a turn.
	OneOf []string `json:"oneOf,omitempty"`
}

// Status is what a check of papers shows.
type Status struct {
	Card
	// Ordinary statuses give no clue, so they cannot be tipped.
	Ordinary bool `json:"ordinary,omitempty"`
}

// Role is a player's card.
type Role struct {
	Card
	Team   string `json:"team"`
	Status string `json:"status"`
	// Dealt is how many the standard game deals.
	Dealt     int      `json:"dealt,omitempty"`
	Abilities []string `json:"abilities,omitempty"`
	Commands  []string `json:"commands,omitempty"`
	Passives  []string `json:"passives,omitempty"`
	// Unique roles have at most one holder in play.
	Unique bool `json:"unique,omitempty"`
	// Acquainted holders know each other.
	Acquainted bool `json:"acquainted,omitempty"`
	// Announced holders are named, with their team, in the opening post.
	Announced bool `json:"announced,omitempty"`

	team     *Team
	passives []*Passive
}

// Item is a thing that a player can hold. The order with its id uses it.
type Item struct {
	Card
	// Price is in cartridges. An item without one can only be found.
	Price int `json:"price,omitempty"`
	// Reusable items are not used up by their order.
	Reusable bool `json:"reusable,omitempty"`
	// Passives, which must be Triggered, work for whoever holds it.
	Passives []string `json:"passives,omitempty"`
}

// Source is a kind of attack, and so a cause of leaving.
type Source struct {
	Card
	// Team is the clan that answers for the attack, for DefenceBalance.
	Team string `json:"team,omitempty"`
	// Once lets it attack a player only once a turn.
	Once bool `json:"once,omitempty"`
}

// DefenceKind says who has a defence.
type DefenceKind string

// The kinds of defence.
const (
	DefenceInvulnerable DefenceKind = "invulnerable" // by the Invulnerable passive
	DefenceBalance      DefenceKind = "balance"      // against the clans he has helped
	DefenceGuard        DefenceKind = "guard"        // placed this turn by an order that names it
	DefenceWard         DefenceKind = "ward"         // against the threats named in a ward
	DefenceImmunity     DefenceKind = "immunity"     // once for each source, by passive or inherited
	DefenceArmour       DefenceKind = "armour"       // by the Armour passive that names it
	DefenceItem         DefenceKind = "item"         // by holding Item, which is used up
)

// Defence is one row of the table that an attack must pass.
type Defence struct {
	Card
	Kind DefenceKind `json:"kind"`
	// Stops lists the sources that it can stop.
	Stops []string `json:"stops"`
	Item  string   `json:"item,omitempty"`
	// Counter is the source with which the saved player strikes back.
	Counter string `json:"counter,omitempty"`
	// Intercepts makes a guard stop one attack, which then falls on whoever placed it.
	Intercepts bool `json:"intercepts,omitempty"`
}

// Threat is something that a ward can name.
type Threat struct {
	Card
	Orders  []string `json:"orders,omitempty"`
	Sources []string `json:"sources,omitempty"`
}

// Group picks out the players who have any of these teams, roles or statuses.
type Group struct {
	Teams    []string `json:"teams,omitempty"`
	Roles    []string `json:"roles,omitempty"`
	Statuses []string `json:"statuses,omitempty"`
}

// Chat is a private conversation that the game can open.
type Chat struct {
	Card
	// Members is empty for a chat that a passive fills.
	Members Group `json:"members,omitzero"`
	// Standing chats are open from the start, so their members know each other.
	Standing bool `json:"standing,omitempty"`
}

// Side is one way to win. It needs a member in play and all of its clauses.
type Side struct {
	Card
	Members Group    `json:"members"`
	Clauses []Clause `json:"clauses"`
	// Earned wins are kept once met, and are added to whichever side wins.
	Earned bool `json:"earned,omitempty"`
}

// ClauseKind is one of the conditions that a win is made of.
type ClauseKind string

// The kinds of clause.
const (
	ClauseNone      ClauseKind = "none"      // nobody in Of is in play
	ClauseNoRivals  ClauseKind = "no-rivals" // no member of another clan is in play
	ClauseHalf      ClauseKind = "half"      // the side holds at least half of the weight
	ClauseMajority  ClauseKind = "majority"  // the side holds more than half of the weight
	ClauseParity    ClauseKind = "parity"    // the others in play are no more than the side
	ClausePuppets   ClauseKind = "puppets"   // puppets outnumber the players, as SettingPuppetWin says
	ClauseLast      ClauseKind = "last"      // a member is the only one in play of Of
	ClauseFew       ClauseKind = "few"       // at most N players are in play
	ClauseAlongside ClauseKind = "alongside" // another side wins, or nobody in play could win by himself
	ClauseGranted   ClauseKind = "granted"   // never by itself: only the verb DoWin earns it
)

// Clause is one condition of a win.
type Clause struct {
	Kind ClauseKind `json:"kind"`
	Of   Group      `json:"of,omitzero"`
	N    int        `json:"n,omitempty"`
}

// Board is the cartridges, the shop and the surface.
type Board struct {
	Card
	On      bool `json:"on"`
	Start   int  `json:"start,omitempty"`
	Income  int  `json:"income,omitempty"`
	Sectors int  `json:"sectors,omitempty"`
	// SectorNames name the sectors, from the first. Any may be left out or blank.
	SectorNames []lang.Text `json:"sectorNames,omitempty"`
	// Trap is what a trap does, besides keeping the comer from the finds. With no actions it blocks him.
	Trap []Action `json:"trap,omitempty"`
}

// Rebirth brings players back once every dealt team has lost one.
type Rebirth struct {
	Card
	On       bool `json:"on"`
	FromTurn int  `json:"fromTurn,omitempty"`
	// Needs is a role that must have been dealt.
	Needs string `json:"needs,omitempty"`
	Count int    `json:"count,omitempty"`
	// Role is what the drawn players become.
	Role string `json:"role,omitempty"`
	Chat string `json:"chat,omitempty"`
	// Duty is the number of turns in which one of the reborn must vote.
	Duty int `json:"duty,omitempty"`
}
