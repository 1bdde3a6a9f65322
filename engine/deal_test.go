package engine_test

import (
	"slices"
	"testing"

	"metro2019/engine"
	"metro2019/engine/rules"
)

// The wanted values were worked out from the published formula by a separate program.
func TestDealAndCommitmentFollowThePublishedFormula(t *testing.T) {
	r := rules.Metro()
	want := []string{"boss", "anarchist", "anarchist", "khan", "medic", "leader"}
	for _, roles := range [][]string{
		{"leader", "medic", "boss", "anarchist", "anarchist", "khan"},
		{"anarchist", "khan", "boss", "leader", "anarchist", "medic"},
	} {
		if got := engine.Deal(r, "метро", roles); !slices.Equal(got, want) {
			t.Errorf("dealt %v from %v, want %v", got, roles, want)
		}
	}
	if got := engine.Commitment("метро", want); got != "73817a3473c4738e1d6e956a1c6d1e0d8fa454bab8571b720848885c15fa198b" {
		t.Errorf("the commitment is %s", got)
	}
}
