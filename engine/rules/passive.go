package rules

// Passive is a trait that roles can list. It is never blocked or zeroed.
type Passive struct {
	Card
	Kind PassiveKind `json:"kind"`
	// Until is the last turn in which it works; 0 means the whole game.
	Until int `json:"until,omitempty"`
	// UntilRebirth ends it at the Rebirth.
	UntilRebirth bool     `json:"untilRebirth,omitempty"`
	Amount       int      `json:"amount,omitempty"`
	Limit        int      `json:"limit,omitempty"`
	Turn         int      `json:"turn,omitempty"`
	Defence      string   `json:"defence,omitempty"`
	Chat         string   `json:"chat,omitempty"`
	Counter      string   `json:"counter,omitempty"`
	Sources      []string `json:"sources,omitempty"`
	Orders       []string `json:"orders,omitempty"`
	Of           Group    `json:"of,omitzero"`
	Except       Group    `json:"except,omitzero"`
	// When, If and Actions are those of a Triggered passive.
	When    Trigger     `json:"when,omitempty"`
	If      []Condition `json:"if,omitempty"`
	Actions []Action    `json:"actions,omitempty"`
}

// PassiveKind is what a passive does, and so where in the turn it is hooked.
type PassiveKind string

// The kinds of passive, by hook.
const (
	// Judging.
	Silent      PassiveKind = "silent"       // sends no anonymous messages
	SilentAlone PassiveKind = "silent-alone" // sends none without a puppet
	Abstains    PassiveKind = "abstains"     // gets no ballot for a missed vote

	// A touch, or an order aimed at him.
	Host       PassiveKind = "host"        // the first Limit in Of, Except some, who touch him join Chat
	Escort     PassiveKind = "escort"      // opens Chat with the first Limit free players in Of whom he touches
	Feeds      PassiveKind = "feeds"       // gains Amount life points a turn from a touch or a ballot
	Resists    PassiveKind = "resists"     // Orders do nothing to him, Limit times or always
	Unreadable PassiveKind = "unreadable"  // a check of roles fails on one who looks like him
	PuppetMask PassiveKind = "puppet-mask" // a check of roles shows the longest-held puppet's

	// The tally and the verdict.
	Rally    PassiveKind = "rally"     // his ballot gains Amount if his sway found a ballot
	Inverts  PassiveKind = "inverts"   // the first Limit ballots against him turn negative
	Respect  PassiveKind = "respect"   // his total is Amount lower until Limit has been cast against him
	PassDown PassiveKind = "pass-down" // is no candidate until a guard of his has saved someone
	Margin   PassiveKind = "margin"    // is jailed only by a lead of Amount

	// Defence.
	Invulnerable PassiveKind = "invulnerable" // is not jailed or killed, and strikes back with the source Counter, Except some
	Immune       PassiveKind = "immune"       // survives one attack from each of Sources
	Armour       PassiveKind = "armour"       // has Defence Limit times

	// Leaving.
	NoLastWord PassiveKind = "no-last-word"
	Bequeaths  PassiveKind = "bequeaths"  // his unused immunities go to free players in Of
	Succession PassiveKind = "succession" // his longest-held puppet takes the role, Limit times a game

	// Fixed moments.
	Gift    PassiveKind = "gift"    // gets an item from the shop in Turn
	Gate    PassiveKind = "gate"    // is told how many visited him, and every Amount-th nick
	Secrecy PassiveKind = "secrecy" // is reminded not to reveal the role when he gets it
	Note    PassiveKind = "note"    // only words: it describes what an ability already does

	// Triggered does its Actions When something happens and If all holds, Limit times a game or always.
	Triggered PassiveKind = "triggered"
)

// PassiveSpec says what a row must supply for a kind of passive.
type PassiveSpec struct {
	Kind PassiveKind
	// Needs and May name its required and optional fields, as the file spells
	// them. Any passive may also have "until" and "untilRebirth".
	Needs, May []string
}

var passiveSpecs = []PassiveSpec{
	{Kind: Silent},
	{Kind: SilentAlone},
	{Kind: Abstains},
	{Kind: Host, Needs: names{"limit", "of", "chat"}, May: names{"except"}},
	{Kind: Escort, Needs: names{"limit", "of", "chat"}},
	{Kind: Feeds, Needs: names{"amount"}},
	{Kind: Resists, Needs: names{"orders"}, May: names{"limit"}},
	{Kind: Unreadable},
	{Kind: PuppetMask},
	{Kind: Rally, Needs: names{"amount"}},
	{Kind: Inverts, Needs: names{"limit"}},
	{Kind: Respect, Needs: names{"amount", "limit"}},
	{Kind: PassDown},
	{Kind: Margin, Needs: names{"amount"}},
	{Kind: Invulnerable, May: names{"counter", "except"}},
	{Kind: Immune, Needs: names{"sources"}},
	{Kind: Armour, Needs: names{"defence", "limit"}},
	{Kind: NoLastWord},
	{Kind: Bequeaths, Needs: names{"of"}},
	{Kind: Succession, Needs: names{"limit"}},
	{Kind: Gift, Needs: names{"turn"}},
	{Kind: Gate, Needs: names{"amount"}},
	{Kind: Secrecy},
	{Kind: Note},
}

var triggeredSpec = PassiveSpec{Kind: Triggered, May: names{"limit"}}

// PassiveKinds lists every kind of passive but Triggered. The caller must not change the list.
func PassiveKinds() []PassiveSpec { return passiveSpecs }

// Spec returns what the kind takes, or nil if there is no such kind.
func (k PassiveKind) Spec() *PassiveSpec {
	if k == Triggered {
		return &triggeredSpec
	}
	for i := range passiveSpecs {
		if passiveSpecs[i].Kind == k {
			return &passiveSpecs[i]
		}
	}
	return nil
}
