package engine_test

import (
	"bytes"
	"slices"
	"strings"
	"testing"

	"metro2019/engine/internal/cases"
	"metro2019/engine/lang"
	"metro2019/engine/rules"
)

// withRoles adds each "role" or "role:team" of the library.
func withRoles(t *testing.T, r *rules.Ruleset, roles ...string) *rules.Ruleset {
	t.Helper()
	for _, role := range roles {
		id, team, _ := strings.Cut(role, ":")
		var err error
		if r, _, err = r.AddRole(id, lang.Text{}, team); err != nil {
			t.Fatalf("%s: %v", role, err)
		}
	}
	return r
}

// TestTheLibraryRebuildsTheForum adds its roles, last first, to a game that has only
// the vote. The forum's own cases must then pass.
func TestTheLibraryRebuildsTheForum(t *testing.T) {
	forum := rules.Forum()
	r, err := forum.Edit(func(r *rules.Ruleset) {
		r.Steps, r.Teams, r.Roles, r.Sides = r.Steps[len(r.Steps)-1:], r.Teams[:1], r.Roles[:1], r.Sides[:1]
		r.Sides[0].Clauses = r.Sides[0].Clauses[:1]
		r.Orders = slices.DeleteFunc(r.Orders, func(o rules.Order) bool { return o.Effect != "" })
		r.Passives, r.Marks, r.Sources, r.Defences, r.Chats, r.Deck, r.Words = nil, nil, nil, nil, nil, nil, nil
	})
	if err != nil {
		t.Fatal(err)
	}
	for _, id := range slices.Backward(forum.IDs(rules.ValueRole)[1:]) {
		if r.Role("own-"+id) == nil { // the Don has brought the Sheriff
			r = withRoles(t, r, id)
		}
	}
	// The Thug and the Blocker each have a block of their own, which the cases call by one word.
	r, err = r.Edit(func(r *rules.Ruleset) { r.Role("own-blocker").Abilities = r.Role("own-thug").Abilities })
	if err == nil {
		r, err = rules.Load(bytes.ReplaceAll(r.File(), []byte(`"own-`), []byte(`"`)))
	}
	if err != nil {
		t.Fatal(err)
	}
	for _, c := range cases.Forum(t) {
		c.Check(t, r)
	}
}

func TestEveryRoleOfTheLibraryFitsAnyRulesTwice(t *testing.T) {
	roles := rules.Forum().IDs(rules.ValueRole)
	if len(roles) != 35 {
		t.Errorf("the library has %d roles", len(roles))
	}
	for _, r := range []*rules.Ruleset{rules.Classic(), rules.Forum()} {
		for _, id := range roles {
			twice := withRoles(t, r, id, id+":town")
			if added := twice.Role("own-" + id + "-b"); added == nil || added.Team != "town" || !slices.Equal(twice.Standard(), r.Standard()) {
				t.Errorf("%s in %s: %+v", id, r.ID, added)
			}
		}
	}
}

func TestTheLibraryLeavesMetroAsItWas(t *testing.T) {
	r := withRoles(t, rules.Metro(), rules.Forum().IDs(rules.ValueRole)...)
	for _, c := range cases.Metro(t) {
		c.Check(t, r)
	}
}

func TestRolesOfTheLibraryPlayInMetro(t *testing.T) {
	r, id, err := rules.Metro().AddRole("killer", lang.Text{RU: "Потрошитель"}, "neutrals")
	if err != nil || r.Role(id).Name.RU != "Потрошитель" || r.Side(id).Name.RU != "Потрошитель" || len(r.Words["order/own-stab"][lang.RU]) == 0 {
		t.Fatalf("%s: %v", id, err)
	}
	r = withRoles(t, r, "bodyguard", "veteran", "miller", "poisoner:bandits", "godfather:bandits", "jester:neutrals")
	cases.Case{Name: t.Name(), Script: strings.ReplaceAll(`players *killer *bodyguard *veteran *miller *poisoner *godfather *jester commandant medic scout master
turn 1
*bodyguard: *guard scout
*godfather: kill scout
*killer: *stab medic
medic: heal medic
commandant: papers *miller
*poisoner: *poison *godfather
+ saved scout bandits *guard
+ out *bodyguard bandits *bodyguard
+ saved medic *killer heal
+ told commandant papers *miller bandit
turn 2
commandant: papers *godfather; vote *jester
*poisoner: kill *veteran
*killer: *stab master
+ told commandant papers *godfather military
+ out *jester vote *jester
+ out *veteran bandits *veteran
+ saved master *killer invulnerable
+ out *poisoner *veteran *poisoner
+ out *godfather *poison *godfather
turn 3
scout: vote *killer
+ out *killer vote *killer
+ wins town
+ wins *jester
`, "*", "own-")}.Check(t, r)
}

func TestACopyPlaysAsItsOriginal(t *testing.T) {
	r := cases.Composed()
	for _, original := range []struct {
		table rules.List
		id    string
	}{
		{rules.ListRoles, "racketeer"},
		{rules.ListRoles, "chimera"},
		{rules.ListItems, "rpg"},
		{rules.ListItems, "gas-mask"},
		{rules.ListOrders, "tank"},
		{rules.ListSources, "hunt"},
	} {
		var err error
		if r, _, err = r.Copy(original.table, original.id, lang.Text{EN: "Copy of " + original.id}); err != nil {
			t.Fatal(err)
		}
	}
	if r.Order("own-tank").Name.EN != "Copy of tank" || !slices.Contains(r.Defence("heal").Stops, "own-hunt") {
		t.Error("the item's order keeps its name, or the source's copy passes its defences")
	}
	cases.Case{Name: t.Name(), Script: `players own-racketeer own-chimera anarchist scout medic master
turn 1
! grant scout own-tank
! grant own-racketeer own-rpg
anarchist: shield medic
own-racketeer: own-block medic
scout: own-tank own-racketeer
+ saved own-racketeer tank own-rpg
+ out scout rpg scout
- blocked
turn 2
! grant medic own-gas-mask
! modkill anarchist
! modkill own-racketeer
master: call medic
+ out anarchist modkill anarchist
+ out own-racketeer modkill own-racketeer
+ saved medic call own-filter
`}.Check(t, r)
}

func TestEveryKindOfCardCanBeCopied(t *testing.T) {
	for r, tables := range map[*rules.Ruleset][]rules.List{
		rules.Forum(): {
			rules.ListTeams, rules.ListStatuses, rules.ListRoles, rules.ListOrders, rules.ListPassives, rules.ListSources,
			rules.ListDefences, rules.ListChats, rules.ListSides, rules.ListMarks, rules.ListPhases,
		},
		cases.Composed(): {rules.ListItems, rules.ListThreats, rules.ListCounters},
	} {
		for _, table := range tables {
			for _, id := range r.Choices(table) {
				if copied, own, err := r.Copy(table, id, lang.Text{EN: "Copy"}); err != nil || copied.CardOf(table, own).Name.EN != "Copy" {
					t.Errorf("%s/%s: %v", table, id, err)
				}
			}
		}
	}
}

func TestWhatTheRulesLackCannotBeAddedOrCopied(t *testing.T) {
	r := rules.Classic()
	_, _, noRole := r.AddRole("elf", lang.Text{}, "")
	_, _, noTeam := r.AddRole("doctor", lang.Text{}, "elf")
	_, _, noCard := r.Copy("spells", "elf", lang.Text{})
	for place, err := range map[string]error{"roles": noRole, "teams": noTeam, "spells": noCard} {
		if want := place + `: unknown "elf"`; err == nil || err.Error() != want {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}
