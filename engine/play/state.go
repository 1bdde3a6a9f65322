package play

import (
	"maps"
	"slices"
	"strconv"

	"metro2019/engine/rules"
)

// State is a game between two turns. It holds every secret.
type State struct {
	Seed string `json:"seed"`
	// Turn is the last turn resolved: 0 before the first.
	Turn    int      `json:"turn"`
	Players []Player `json:"players"`
	// InPlay is the truth. Listed is what the public knows: it leaves out those
	// who came back in secret.
	InPlay Seats `json:"inPlay"`
	Listed Seats `json:"listed"`
	// Settings holds those that the GM has set. Read them with Setting.
	Settings map[string]string `json:"settings,omitempty"`
	// NoTrialWon is the last turn in which "no trial" won.
	NoTrialWon int `json:"noTrialWon,omitempty"`
	// Puppets stand in the order taken.
	Puppets     []Puppet `json:"puppets,omitempty"`
	EverPuppets Seats    `json:"everPuppets,omitzero"`
	Successions int      `json:"successions,omitempty"`
	// Repeats are the extended abilities due in the next turn.
	Repeats []Repeat `json:"repeats,omitempty"`
	// TeamUses counts limited team orders, under the key "team/order". The turn in which
	// a shared cooldown last began is under "team/order/last".
	TeamUses Counts `json:"teamUses,omitempty"`
	Finds    []Find `json:"finds,omitempty"`
	Traps    []Trap `json:"traps,omitempty"`
	// Marks stand in the order put.
	Marks []Mark `json:"marks,omitempty"`
	// Counters holds those that have changed: under "counter/team", or "counter/#seat".
	Counters Counts `json:"counters,omitempty"`
	// Chats are those that a passive or a recruitment has opened, a clan's aside.
	Chats []Chat `json:"chats,omitempty"`
	// Bereaved lists the teams that have lost a player.
	Bereaved []string `json:"bereaved,omitempty"`
	// Rebirth is the turn in which it happened, and Undrawn who else could have come back.
	Rebirth int   `json:"rebirth,omitempty"`
	Undrawn Seats `json:"undrawn,omitzero"`
	// Risen says that the Rebirth drew from those who had left.
	Risen bool `json:"risen,omitempty"`
	// RebornVoted is the last turn in which one of the reborn sent a vote.
	RebornVoted int       `json:"rebornVoted,omitempty"`
	Hindsight   Hindsight `json:"hindsight,omitzero"`
}

// Hindsight is what only a setting's other value looks back on. It is kept under any
// value, so that the setting can be changed in mid-game.
type Hindsight struct {
	// Raids are the visits of clan kills, for arrest-for.
	Raids []Contact `json:"raids,omitempty"`
	// Turned holds a seat once for each ballot that his passive has turned, for supplier-votes.
	Turned []Seat `json:"turned,omitempty"`
}

// IsZero holds for emptied lists too, so that equal states are written alike.
func (h Hindsight) IsZero() bool { return len(h.Raids)+len(h.Turned) == 0 }

// Contact says that a seat came to a player who then held a role.
type Contact struct {
	From Seat   `json:"from"`
	Role string `json:"role"`
}

// NeedsHindsight reports whether the settings in force read the state's Hindsight.
func (s *State) NeedsHindsight(r *rules.Ruleset) bool {
	return s.Setting(r, rules.SettingArrestFor) == "kills-too" || s.Setting(r, rules.SettingInvertedVotes) == "in-all"
}

// Player is one seat's standing.
type Player struct {
	Nick  string `json:"nick"`
	Role  string `json:"role"`
	Dealt string `json:"dealt"`
	// Known is the role by which his clan knows him. It differs from Role once he
	// has been turned in secret, and is empty outside the clans.
	Known string `json:"known,omitempty"`
	// Former is the role that he had before the Rebirth took him.
	Former string `json:"former,omitempty"`
	// Left and Cause say when and why he last left.
	Left  int    `json:"left,omitempty"`
	Cause string `json:"cause,omitempty"`
	// Items are in alphabetical order, with repeats.
	Items       []string `json:"items,omitempty"`
	Cartridges  int      `json:"cartridges,omitempty"`
	BannedUntil int      `json:"bannedUntil,omitempty"`
	// Touched lists the roles held, at that moment, by the players he has touched.
	Touched []string `json:"touched,omitempty"`
	// Earned lists the sides whose earned win he keeps.
	Earned []string `json:"earned,omitempty"`
	Career
}

// Career is all that a player loses when his role changes.
type Career struct {
	// Learned abilities stand oldest first.
	Learned []string `json:"learned,omitempty"`
	Records []Record `json:"records,omitempty"`
	Clues   []Clue   `json:"clues,omitempty"`
	// Counts is each passive's running count, under its id. A spent immunity is
	// under "passive/source".
	Counts Counts `json:"counts,omitempty"`
	// Inherited lists the sources of the unused immunities that were left to him.
	Inherited []string `json:"inherited,omitempty"`
	// Balance lists the clans that cannot kill him.
	Balance []string `json:"balance,omitempty"`
	// Guests are those who joined a chat of his passive.
	Guests Seats `json:"guests,omitzero"`
	// Weight is added to his ballot's 1.
	Weight int  `json:"weight,omitempty"`
	Points int  `json:"points,omitempty"`
	Zeroed bool `json:"zeroed,omitempty"`
	// HasSaved is set once a guard that his ability placed has stopped an attack.
	HasSaved bool `json:"hasSaved,omitempty"`
}

// Record is what a player has used of one order's limits.
type Record struct {
	Order string `json:"order"`
	// Last is the turn of the last accepted use, which aimed at Aimed and named Word.
	Last      int    `json:"last"`
	Aimed     Seats  `json:"aimed,omitzero"`
	Word      string `json:"word,omitempty"`
	Uses      int    `json:"uses,omitempty"`
	Successes int    `json:"successes,omitempty"`
	// Taken lists what a "once for each" limit has used up.
	Taken []Arg `json:"taken,omitempty"`
}

// Clue is what an earlier turn's order told a player about a seat.
type Clue struct {
	Order  string `json:"order"`
	About  Seat   `json:"about"`
	Status string `json:"status,omitempty"`
}

// Puppet is a player under another's control.
type Puppet struct {
	Seat   Seat `json:"seat"`
	Master Seat `json:"master"`
	// By is the order that took him, and Mad the turn in which he goes mad, or 0.
	By  string `json:"by"`
	Mad int    `json:"mad,omitempty"`
	// Used lists the commands that he has been given.
	Used []string `json:"used,omitempty"`
}

// Repeat is an ability that will be carried out again.
type Repeat struct {
	User  Seat  `json:"user"`
	Order Order `json:"order"`
}

// Find is an item that lies on the surface.
type Find struct {
	Sector int    `json:"sector"`
	Item   string `json:"item"`
}

// Trap waits in a sector for anyone but its owner.
type Trap struct {
	Sector int  `json:"sector"`
	Owner  Seat `json:"owner"`
}

// Mark is one mark on one player.
type Mark struct {
	ID string `json:"id"`
	On Seat   `json:"on"`
	By Seat   `json:"by,omitempty"`
	// Until is its last turn, or 0 if it has none.
	Until int `json:"until,omitempty"`
}

// Chat is a conversation and all who can read it, whatever has become of them since.
type Chat struct {
	ID string `json:"id"`
	// Host is the holder of the passive that opened it, or Nobody.
	Host    Seat  `json:"host,omitempty"`
	Members Seats `json:"members"`
}

// Counts is a short list of named numbers.
type Counts []Count

// Count is one named number.
type Count struct {
	Key string  `json:"key"`
	N   float64 `json:"n"`
}

// Of returns the number under key, or 0.
func (c Counts) Of(key string) float64 {
	for _, count := range c {
		if count.Key == key {
			return count.N
		}
	}
	return 0
}

// Add adds n to the number under key, and returns the sum.
func (c *Counts) Add(key string, n float64) float64 {
	for i := range *c {
		if count := &(*c)[i]; count.Key == key {
			count.N += n
			return count.N
		}
	}
	*c = append(*c, Count{key, n})
	return n
}

// Set makes n the number under key.
func (c *Counts) Set(key string, n float64) { c.Add(key, n-c.Of(key)) }

// counterKey is where Counters keeps a seat's counter.
func counterKey(c *rules.Counter, seat Seat, role *rules.Role) string {
	if c.Team {
		return c.ID + "/" + role.Team
	}
	return c.ID + "/#" + strconv.Itoa(int(seat))
}

// Counter returns the value of a seat's counter, or of his team's.
func (s *State) Counter(r *rules.Ruleset, c *rules.Counter, seat Seat) int {
	role := r.Role(s.Player(seat).Role)
	key := counterKey(c, seat, role)
	switch {
	case slices.ContainsFunc(s.Counters, func(count Count) bool { return count.Key == key }):
		return int(s.Counters.Of(key))
	case c.Keeps(role):
		return c.Start
	}
	return 0
}

// SetCounter changes a seat's counter, or his team's.
func (s *State) SetCounter(r *rules.Ruleset, c *rules.Counter, seat Seat, n int) {
	s.Counters.Set(counterKey(c, seat, r.Role(s.Player(seat).Role)), float64(n))
}

// Player returns the player in a seat, which must be one of Seats.
func (s *State) Player(seat Seat) *Player { return &s.Players[seat-1] }

// Seats returns every seat of the game.
func (s *State) Seats() Seats { return 1<<len(s.Players) - 1 }

// Nick returns the nick of a seat, or "" if it is no player's.
func (s *State) Nick(seat Seat) string {
	if !s.Seats().Has(seat) {
		return ""
	}
	return s.Player(seat).Nick
}

// Setting returns the present value of a setting.
func (s *State) Setting(r *rules.Ruleset, id string) string {
	if value, ok := s.Settings[id]; ok {
		return value
	}
	return r.Default(id)
}

// Clone returns a copy that shares nothing that can change.
func (s *State) Clone() *State {
	c := *s
	c.Players = slices.Clone(s.Players)
	for i := range c.Players {
		c.Players[i].unshare()
	}
	c.Puppets = slices.Clone(s.Puppets)
	for i := range c.Puppets {
		c.Puppets[i].Used = slices.Clone(c.Puppets[i].Used)
	}
	c.Settings, c.Chats = maps.Clone(s.Settings), slices.Clone(s.Chats)
	c.Repeats, c.TeamUses = slices.Clone(s.Repeats), slices.Clone(s.TeamUses)
	c.Finds, c.Traps, c.Bereaved = slices.Clone(s.Finds), slices.Clone(s.Traps), slices.Clone(s.Bereaved)
	c.Hindsight = Hindsight{slices.Clone(s.Hindsight.Raids), slices.Clone(s.Hindsight.Turned)}
	c.Marks, c.Counters = slices.Clone(s.Marks), slices.Clone(s.Counters)
	return &c
}

// unshare copies the lists that a turn changes in place. Those that only grow
// are clipped instead, so that the first append copies them.
func (p *Player) unshare() {
	p.Items, p.Inherited = slices.Clone(p.Items), slices.Clone(p.Inherited)
	p.Records, p.Clues, p.Counts = slices.Clone(p.Records), slices.Clone(p.Clues), slices.Clone(p.Counts)
	p.Touched, p.Earned = slices.Clip(p.Touched), slices.Clip(p.Earned)
	p.Learned, p.Balance = slices.Clip(p.Learned), slices.Clip(p.Balance)
	for i := range p.Records {
		p.Records[i].Taken = slices.Clip(p.Records[i].Taken)
	}
}
