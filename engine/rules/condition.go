package rules

// Condition is one "if" of a composed rule. The test's Spec says which of Who, ID
// and N it takes.
type Condition struct {
	Test Test `json:"test"`
	// Who is empty for the player whom the action falls on, or for a passive's holder.
	Who Whom   `json:"who,omitempty"`
	Not bool   `json:"not,omitempty"`
	ID  string `json:"id,omitempty"`
	N   int    `json:"n,omitempty"`
}

// Test is what a condition asks. It sees the truth, and no disguise.
type Test string

// The tests.
const (
	IfRole    Test = "role"    // his role is ID
	IfTeam    Test = "team"    // his team is ID
	IfStatus  Test = "status"  // his status is ID
	IfItem    Test = "item"    // he holds the item ID
	IfMark    Test = "mark"    // he bears the mark ID
	IfMyMark  Test = "my-mark" // he bears one that Self put
	IfCounter Test = "counter" // his counter ID, or his team's, is at least N

	IfPresent Test = "present" // a holder of the role ID is in play
	IfLeft    Test = "left"    // one has left in this turn
	IfCause   Test = "cause"   // the attack or the leaving that set the passive off is by ID
	IfTurn    Test = "turn"    // it is turn N or later
	IfPhase   Test = "phase"   // the turn is of the phase ID
	IfChance  Test = "chance"  // a draw comes out, as it does N times in 100
)

// TestSpec says what a condition must supply for a test.
type TestSpec struct {
	Test Test
	Blanks
	// Personal tests are about a player, and take a Who.
	Personal bool
}

var testSpecs = []TestSpec{
	{Test: IfRole, Blanks: Blanks{ID: ListRoles}, Personal: true},
	{Test: IfTeam, Blanks: Blanks{ID: ListTeams}, Personal: true},
	{Test: IfStatus, Blanks: Blanks{ID: ListStatuses}, Personal: true},
	{Test: IfItem, Blanks: Blanks{ID: ListItems}, Personal: true},
	{Test: IfMark, Blanks: Blanks{ID: ListMarks}, Personal: true},
	{Test: IfMyMark, Blanks: Blanks{ID: ListMarks}, Personal: true},
	{Test: IfCounter, Blanks: Blanks{ID: ListCounters, MaxN: maxNumber}, Personal: true},
	{Test: IfPresent, Blanks: Blanks{ID: ListRoles}},
	{Test: IfLeft, Blanks: Blanks{ID: ListRoles}},
	{Test: IfCause, Blanks: Blanks{ID: ListCauses}},
	{Test: IfTurn, Blanks: Blanks{MaxN: maxNumber}},
	{Test: IfPhase, Blanks: Blanks{ID: ListPhases}},
	{Test: IfChance, Blanks: Blanks{MaxN: 99}},
}

// Tests lists every test. The caller must not change the list.
func Tests() []TestSpec { return testSpecs }

// Spec returns what the test takes, or nil if there is no such test.
func (t Test) Spec() *TestSpec {
	return specOf(testSpecs, func(s TestSpec) bool { return s.Test == t })
}
