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
