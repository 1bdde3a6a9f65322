package rules

// Trigger is the moment at which a Triggered passive acts.
type Trigger string

// The triggers. Leaving by the GM's decision sets none off.
const (
	WhenTurnStarts  Trigger = "turn-starts"  // at StagePassives
	WhenVisited     Trigger = "visited"      // at StageVisited, for each visitor, who is the target; even if he has left since
	WhenAttacked    Trigger = "attacked"     // the attacker is the target; one that saves is tried only if no defence stops it
	WhenChosen      Trigger = "chosen"       // by the vote, before he is jailed
	WhenLeaves      Trigger = "leaves"       // the target is the attacker who removed him, if one did
	WhenOtherLeaves Trigger = "other-leaves" // the one who left is the target
	WhenTurnEnds    Trigger = "turn-ends"    // after the last step
)

// TriggerSpec says what a passive with a trigger needs, and can speak of.
type TriggerSpec struct {
	Trigger Trigger
	// Stage, if set, must stand in a step.
	Stage string
	// other says that it has another party.
	other, saves, cause bool
}

var triggerSpecs = []TriggerSpec{
	{Trigger: WhenTurnStarts, Stage: StagePassives},
	{Trigger: WhenVisited, Stage: StageVisited, other: true},
	{Trigger: WhenAttacked, other: true, saves: true, cause: true},
	{Trigger: WhenChosen, saves: true},
	{Trigger: WhenLeaves, other: true, cause: true},
	{Trigger: WhenOtherLeaves, other: true, cause: true},
	{Trigger: WhenTurnEnds},
}

// Triggers lists every trigger. The caller must not change the list.
func Triggers() []TriggerSpec { return triggerSpecs }

// Spec returns what the trigger takes, or nil if there is no such trigger.
func (t Trigger) Spec() *TriggerSpec {
	return specOf(triggerSpecs, func(s TriggerSpec) bool { return s.Trigger == t })
}

// Scope returns what the conditions and actions of a passive with this trigger can speak of.
func (s *TriggerSpec) Scope() Scope {
	scope := scopeOf(0)
	if s.other {
		scope = scopeOf(1)
	}
	scope.Saves, scope.Cause = s.saves, s.cause
	return scope
}

// Triggered returns the passives with a trigger, in the order in which they act. The
// caller must not change the list.
func (r *Ruleset) Triggered() []*Passive { return r.index.triggered }

// Mark is something that an action puts on a player, and that outlasts its step.
type Mark struct {
	Card
	// Turns is how many turns it lasts after the one in which it is put. With a
	// Phase, only the turns of that phase count.
	Turns   int    `json:"turns,omitempty"`
	Phase   string `json:"phase,omitempty"`
	Forever bool   `json:"forever,omitempty"`
	// Told lets its bearer know of it. One that closes anything must be.
	Told bool `json:"told,omitempty"`
	// Closes lists the kinds of order that its bearer cannot send.
	Closes []OrderKind `json:"closes,omitempty"`
	// Actions are done in its last turn, at StageMarks, even if whoever put it has left.
	Actions []Action `json:"actions,omitempty"`
}

// Counter is a named number that each player, or each team, has.
type Counter struct {
	Card
	// Team makes it one number for a whole team.
	Team  bool `json:"team,omitempty"`
	Start int  `json:"start,omitempty"`
	// Income is added at the end of each turn, for those in Of who are in play.
	Income int `json:"income,omitempty"`
	// Of is who starts with it, earns it and sees it in his reports. Empty is everyone.
	Of Group `json:"of,omitzero"`
	// Secret keeps it from the players. No limit can spend such a one, as a refusal would tell.
	Secret bool `json:"secret,omitempty"`
}

// Keeps reports whether a holder of the role starts with the counter, and earns it.
func (c *Counter) Keeps(role *Role) bool { return c.Of.Empty() || c.Of.Has(role) }
