package rules

import "slices"

// Action is one sentence of a composed rule: "Do this to On, with the row ID and the
// number N, If all these hold". The verb's Spec says which of ID and N it takes.
type Action struct {
	Do Verb        `json:"do"`
	On Whom        `json:"on"`
	ID string      `json:"id,omitempty"`
	N  int         `json:"n,omitempty"`
	If []Condition `json:"if,omitempty"`
}

// Whom picks out the players whom an action falls on, or a condition is about.
type Whom string

// The players that a rule can speak of.
const (
	// Self is an order's user, a passive's holder, or whoever put the mark or set the trap.
	Self Whom = "self"
	// Target is the first player that an order names, a trigger's other party, a
	// mark's bearer, or the comer to a trap.
	Target Whom = "target"
	// Second is the second player that an order names.
	Second Whom = "second"
	// Visitors have so far in this turn visited Target or, for a passive or with no
	// target, Self. Self is never among them.
	Visitors Whom = "visitors"
	// Others are everyone but Self. Conditions narrow them down.
	Others Whom = "others"
)

// Verb is what an action does.
type Verb string

// The verbs. Each speaks of one player whom the action falls on.
const (
	DoAttack Verb = "attack" // Self attacks him with the source ID
	DoRemove Verb = "remove" // he leaves for the cause ID, whatever defends him
	DoGuard  Verb = "guard"  // he has the defence ID for the turn
	DoSave   Verb = "save"   // the attack or the verdict that set the passive off spares its holder
	DoPierce Verb = "pierce" // no defence stops his attacks in this turn

	DoBlock    Verb = "block"    // he is blocked
	DoRedirect Verb = "redirect" // his orders of later steps that have one aim go to Second, or else to Self
	DoSwitch   Verb = "switch"   // orders of later steps that aim at him go to Second, or else to Self, and the reverse
	DoBoost    Verb = "boost"    // his ballot weighs N more

	DoForge    Verb = "forge"    // his apparent status is ID for the turn
	DoDisguise Verb = "disguise" // his apparent role is ID for the turn
	DoHide     Verb = "hide"     // no check of visits shows those that he makes in this turn

	DoTellRole     Verb = "tell-role"     // Self learns his apparent role
	DoTellStatus   Verb = "tell-status"   // Self learns his apparent status
	DoTellVisits   Verb = "tell-visits"   // Self learns whom he visits in the whole turn
	DoTellVisitors Verb = "tell-visitors" // Self learns who else visits him in the whole turn
	DoTellNick     Verb = "tell-nick"     // Self learns who he is

	DoMark     Verb = "mark"     // Self puts the mark ID on him
	DoUnmark   Verb = "unmark"   // he loses every mark ID or, under IfMyMark of that ID, those that Self put
	DoAdd      Verb = "add"      // his counter ID, or his team's, gains N
	DoSubtract Verb = "subtract" // it loses N, but not below 0

	DoGive  Verb = "give"  // he gets a new item ID
	DoTake  Verb = "take"  // he loses one item ID or, with no ID, one by lot
	DoSteal Verb = "steal" // the same, and Self gets it

	DoBecome Verb = "become" // he starts afresh in the role ID
	DoWin    Verb = "win"    // he earns the win of the side ID
)

// Blanks says what a verb or a test must be given.
type Blanks struct {
	// ID is the list that its ID comes from, if it takes one. Optional lets it be left out.
	ID       List
	Optional bool
	// MaxN is the most that its N can be, if it takes one. The least is 1.
	MaxN int
}

// VerbSpec says what an action must supply for a verb.
type VerbSpec struct {
	Verb Verb
	Blanks
	// Tells marks a check, whose user is told when it is stopped or fails.
	Tells bool
	// Posthumous verbs also work on a player who has left.
	Posthumous bool
}

var verbSpecs = []VerbSpec{
	{Verb: DoAttack, Blanks: Blanks{ID: ListSources}},
	{Verb: DoRemove, Blanks: Blanks{ID: ListSources}},
	{Verb: DoGuard, Blanks: Blanks{ID: ListGuards}},
	{Verb: DoSave},
	{Verb: DoPierce},
	{Verb: DoBlock},
	{Verb: DoRedirect},
	{Verb: DoSwitch},
	{Verb: DoBoost, Blanks: Blanks{MaxN: maxNumber}},
	{Verb: DoForge, Blanks: Blanks{ID: ListStatuses}},
	{Verb: DoDisguise, Blanks: Blanks{ID: ListRoles}},
	{Verb: DoHide},
	{Verb: DoTellRole, Tells: true, Posthumous: true},
	{Verb: DoTellStatus, Tells: true, Posthumous: true},
	{Verb: DoTellVisits, Tells: true, Posthumous: true},
	{Verb: DoTellVisitors, Tells: true, Posthumous: true},
	{Verb: DoTellNick, Tells: true, Posthumous: true},
	{Verb: DoMark, Blanks: Blanks{ID: ListMarks}},
	{Verb: DoUnmark, Blanks: Blanks{ID: ListMarks}},
	{Verb: DoAdd, Blanks: Blanks{ID: ListCounters, MaxN: maxNumber}, Posthumous: true},
	{Verb: DoSubtract, Blanks: Blanks{ID: ListCounters, MaxN: maxNumber}, Posthumous: true},
	{Verb: DoGive, Blanks: Blanks{ID: ListItems}},
	{Verb: DoTake, Blanks: Blanks{ID: ListItems, Optional: true}},
	{Verb: DoSteal, Blanks: Blanks{ID: ListItems, Optional: true}},
	{Verb: DoBecome, Blanks: Blanks{ID: ListCommonRoles}},
	{Verb: DoWin, Blanks: Blanks{ID: ListEarnedSides}, Posthumous: true},
}

// Verbs lists every verb. The caller must not change the list.
func Verbs() []VerbSpec { return verbSpecs }

// Spec returns what the verb takes, or nil if there is no such verb.
func (v Verb) Spec() *VerbSpec {
	return specOf(verbSpecs, func(s VerbSpec) bool { return s.Verb == v })
}

func specOf[T any](specs []T, is func(T) bool) *T {
	if i := slices.IndexFunc(specs, is); i >= 0 {
		return &specs[i]
	}
	return nil
}

// Does reports whether any of the actions has the verb.
func Does(actions []Action, verb Verb) bool {
	return slices.ContainsFunc(actions, func(a Action) bool { return a.Do == verb })
}

// Scope says what the actions of one row can speak of.
type Scope struct {
	// Whom lists the values of an action's On.
	Whom []Whom
	// Saves allows DoSave, and Cause allows IfCause.
	Saves, Cause bool
}

// Subjects lists the values of a condition's Who, besides the empty one.
func (s Scope) Subjects() []Whom {
	return slices.DeleteFunc(slices.Clone(s.Whom), func(w Whom) bool { return w == Visitors || w == Others })
}

// scopeOf is for a rule that has this many parties besides Self.
func scopeOf(parties int) Scope {
	return Scope{Whom: slices.Concat([]Whom{Target, Second}[:min(parties, 2)], []Whom{Self, Visitors, Others})}
}

// Scope returns what the order's actions can speak of.
func (o *Order) Scope() Scope {
	players := slices.DeleteFunc(kindsOf(o), func(k ValueKind) bool { return k != ValueAim && k != ValuePlayer })
	return scopeOf(len(players))
}

// Scope returns what the mark's actions can speak of.
func (*Mark) Scope() Scope { return scopeOf(1) }

// Scope returns what a trap's actions can speak of.
func (*Board) Scope() Scope { return scopeOf(1) }
