package engine_test

import (
	"regexp"
	"strings"
	"testing"

	"metro2019/engine/internal/cases"
	"metro2019/engine/rules"
)

func TestCases(t *testing.T) {
	for _, c := range cases.Metro(t) {
		t.Run(c.Name, func(t *testing.T) { c.Check(t, rules.Metro()) })
	}
}

// TestNoCodeKnowsARoleOrTeam gives every role and team a new id, in the ruleset and
// the cases alike. Statuses, sources and the like that share an id change with it.
func TestNoCodeKnowsARoleOrTeam(t *testing.T) {
	checkRenamed(t, rules.Metro(), cases.Metro(t))
	checkRenamed(t, rules.Forum(), cases.Forum(t))
}

func checkRenamed(t *testing.T, builtIn *rules.Ruleset, all []cases.Case) {
	t.Helper()
	renamed := map[string]string{}
	for _, id := range append(builtIn.IDs(rules.ValueRole), builtIn.IDs(rules.ValueTeam)...) {
		renamed[id] = "x" + strings.Map(func(r rune) rune { return 'a' + (r-'a'+13)%26 }, id)
	}
	// A word is an id with the digits of a nick after it. JSON keys, the engine's own
	// words for effects and kinds, and the name of a draw, which is hashed, are no ids.
	word := regexp.MustCompile(`"(effect|kind|do|on|test|when)": "[a-z-]+"|"[a-z]+":|draw [a-z]+|[a-z][a-z-]*`)
	rename := func(text string) string {
		return word.ReplaceAllStringFunc(text, func(w string) string {
			if id, ok := renamed[w]; ok {
				return id
			}
			return w
		})
	}
	r, err := rules.Load([]byte(rename(string(builtIn.File()))))
	if err != nil {
		t.Fatal(err)
	}
	for id := range renamed {
		if r.Role(id) != nil || r.Team(id) != nil {
			t.Errorf("%s kept its id", id)
		}
	}
	for _, c := range all {
		c.Script = rename(c.Script)
		c.Check(t, r)
	}
}
