package engine_test

import (
	"slices"
	"strings"
	"testing"

	"metro2019/engine/internal/cases"
	"metro2019/engine/rules"
)

func TestEachRoleOfTheLibraryWorksInOtherGames(t *testing.T) {
	const table = "players *mafioso1 *mafioso2 *citizen1 *citizen2 *citizen3 *citizen4 *citizen5 *citizen6 *citizen7\n"
	for _, host := range []struct {
		rules                               *rules.Ruleset
		clan, clean, mobster, sheriff, stab string
	}{
		{rules.Metro(), "bandits", "military", "bandit", "own-sheriff", "own-killer"},
		{rules.Classic(), "mafia", "clean", "mobster", "sheriff", "killer"},
	} {
		words := strings.NewReplacer(
			"*", "own-", "$kill", host.clan, "$clean", host.clean, "$mobster", host.mobster, "$sheriff", host.sheriff, "$stab", host.stab,
		)
		untried := rules.Forum().IDs(rules.ValueRole)
		for _, c := range cases.Load(t, "testdata/library.txtar") {
			c.Name, c.Script = host.rules.ID+"/"+c.Name, words.Replace(table+c.Script)
			seated := libraryRolesOf(c.Script)
			r := host.rules
			for _, id := range seated {
				if rules.Forum().Role(id).TeamRow().Clan {
					id += ":" + host.clan
				}
				r = withRoles(t, r, id)
			}
			c.Check(t, r)
			if r.Role("own-sheriff-b") != nil {
				t.Errorf("%s: the Sheriff is doubled", c.Name)
			}
			untried = slices.DeleteFunc(untried, func(id string) bool { return slices.Contains(seated, id) })
		}
		if len(untried) > 0 {
			t.Errorf("no case seats %s", untried)
		}
	}
}

// libraryRolesOf lists the library's roles that a script seats, each once.
func libraryRolesOf(script string) (ids []string) {
	seats, _, _ := strings.Cut(script, "turn 1")
	for nick := range strings.FieldsSeq(seats) {
		if id, own := strings.CutPrefix(strings.TrimRight(nick, "0123456789"), "own-"); own && !slices.Contains(ids, id) {
			ids = append(ids, id)
		}
	}
	return ids
}
