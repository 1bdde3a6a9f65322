package rulesets

import (
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"

	"metro2019/engine/rules"
)

func edit(t *testing.T, r *rules.Ruleset, change func(*rules.Ruleset)) *rules.Ruleset {
	t.Helper()
	r, err := r.Edit(change)
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func TestARebasedDraftHasBothEdits(t *testing.T) {
	uses := func(n int) func(*rules.Ruleset) {
		return func(r *rules.Ruleset) { r.Order("serum").Limits.Uses = n }
	}
	gains := func(id string) func(*rules.Ruleset) {
		return func(r *rules.Ruleset) { r.Role("medic").Abilities = append(r.Role("medic").Abilities, id) }
	}
	for name, c := range map[string]struct{ mine, theirs, both func(*rules.Ruleset) }{
		"two fields of a row": {mine: uses(7), theirs: func(r *rules.Ruleset) { r.Order("serum").Name.RU = "Укол" }},
		"a field taken away":  {mine: uses(7), theirs: func(r *rules.Ruleset) { r.Order("heal").Blockable = false }},
		"one field":           {mine: uses(7), theirs: uses(5)},
		"one edit":            {mine: uses(7), theirs: uses(7)},
		"one list":            {gains("serum"), gains("block"), func(r *rules.Ruleset) { gains("serum")(r); gains("block")(r) }},
		"a list with repeats": {
			mine:   func(r *rules.Ruleset) { r.Deck = r.Deck[:len(r.Deck)-1] },
			theirs: func(r *rules.Ruleset) { r.Deck = slices.Delete(r.Deck, 24, 25) },
		},
	} {
		old := rules.Metro()
		base := edit(t, old, c.theirs)
		want := edit(t, base, c.mine)
		if c.both != nil {
			want = edit(t, old, c.both)
		}
		got, err := rebase(old, edit(t, old, c.mine), base)
		if err != nil {
			t.Fatalf("%s: %v", name, err)
		}
		if diff := cmp.Diff(string(want.File()), string(got.File())); diff != "" {
			t.Errorf("%s (-want +got):\n%s", name, diff)
		}
	}
}
