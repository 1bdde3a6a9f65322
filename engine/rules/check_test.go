package rules

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"metro2019/engine/lang"
)

func faultsOf(t *testing.T, err error) Faults {
	t.Helper()
	faults, ok := errors.AsType[Faults](err)
	if !ok {
		t.Fatalf("got %v, want faults", err)
	}
	return faults
}

func unschedule(r *Ruleset, id string) {
	for i := range r.Steps {
		r.Steps[i].Do = slices.DeleteFunc(r.Steps[i].Do, func(do string) bool { return do == id })
	}
}

func TestEachFaultIsNamedWithItsPlace(t *testing.T) {
	for want, change := range map[string]func(*Ruleset){
		`name: missing ""`:                             func(r *Ruleset) { r.Name = lang.Text{} },
		`id: id "Metro"`:                               func(r *Ruleset) { r.ID = "Metro" },
		`items/none/id: id "none"`:                     func(r *Ruleset) { r.Items = append(r.Items, Item{Card: Card{ID: "none", Name: r.Name}}) },
		`teams: duplicate "town"`:                      func(r *Ruleset) { r.Teams = append(r.Teams, r.Teams[0]) },
		`roles/medic/origin: value "myth"`:             func(r *Ruleset) { r.Role("medic").Origin = "myth" },
		`roles/medic/team: unknown "elves"`:            func(r *Ruleset) { r.Role("medic").Team = "elves" },
		`roles/medic/abilities: unknown "vote"`:        func(r *Ruleset) { r.Role("medic").Abilities = []string{"vote"} },
		`roles/medic/abilities: duplicate "heal"`:      func(r *Ruleset) { r.Role("medic").Abilities = []string{"heal", "heal"} },
		`roles/sleepwalker/dealt: value "2"`:           func(r *Ruleset) { r.Role("sleepwalker").Dealt = 2 },
		`passives/formulas/kind: value "luck"`:         func(r *Ruleset) { r.Passive("formulas").Kind = "luck" },
		`passives/checkpoint/amount: missing ""`:       func(r *Ruleset) { r.Passive("checkpoint").Amount = 0 },
		`passives/body-armour/defence: unknown "heal"`: func(r *Ruleset) { r.Passive("body-armour").Defence = "heal" },
		`items/rpg/price: value "-1"`:                  func(r *Ruleset) { r.Item("rpg").Price = -1 },
		`sources/vote/id: id "vote"`:                   func(r *Ruleset) { r.Sources = append(r.Sources, Source{Card: Card{ID: "vote", Name: r.Name}}) },
		`defences/heal/counter: value "rpg"`:           func(r *Ruleset) { r.Defence("heal").Counter = "rpg" },
		`defences/rpg/item: missing ""`:                func(r *Ruleset) { r.Defence("rpg").Item = "" },
		`sides/town/clauses/of: missing ""`:            func(r *Ruleset) { r.Side("town").Clauses[1].Of = Group{} },
		`rebirth/role: unknown "sleepwalker"`:          func(r *Ruleset) { r.Rebirth.Role = "sleepwalker" },
		`deck: unknown "elf"`:                          func(r *Ruleset) { r.Deck = []string{"elf"} },
		`defaults: unknown "mood"`:                     func(r *Ruleset) { r.Defaults = map[string]string{"mood": "grim"} },
		`defaults/finds: value "13"`:                   func(r *Ruleset) { r.Defaults = map[string]string{"finds": "13"} },
		`steps: no-step "heal"`:                        func(r *Ruleset) { unschedule(r, "heal") },
		`steps: no-step "@madness"`:                    func(r *Ruleset) { unschedule(r, StageMadness) },
		`steps/1/do: unknown "vote"`:                   func(r *Ruleset) { r.Steps[0].Do = append(r.Steps[0].Do, "vote") },
		`steps/1/do: duplicate "buy"`:                  func(r *Ruleset) { r.Steps[0].Do = append(r.Steps[0].Do, "buy") },
		`orders/heal/effect: value "cure"`:             func(r *Ruleset) { r.Order("heal").Effect = "cure" },
		`orders/heal/word: value "cure"`:               func(r *Ruleset) { r.Order("heal").Word = "cure" },
		`orders/heal/defence: missing ""`:              func(r *Ruleset) { r.Order("heal").Defence = "" },
		`orders/swap/values: shape "swap"`:             func(r *Ruleset) { r.Order("swap").Values = nil },
		`orders/vote/values: shape "vote"`:             func(r *Ruleset) { r.Order("vote").Values = nil },
		`orders/buy/kind: value "ability"`:             func(r *Ruleset) { r.Order("buy").Kind = KindAbility },
		`orders/order/lasting: value "true"`:           func(r *Ruleset) { r.Order("order").Lasting = true },
		`orders/order/values/only: shape "borrow"`:     func(r *Ruleset) { r.Order("order").Values[1].Only = []string{"swap"} },
		`orders/heal/limits/once: value "puppet"`:      func(r *Ruleset) { r.Order("heal").Limits.Once = OncePuppet },
		`orders/tip/limits/needs: missing ""`:          func(r *Ruleset) { r.Order("tip").Limits.Needs = "" },
		`orders/enlist/role: unknown "sleepwalker"`:    func(r *Ruleset) { r.Order("enlist").Role = "sleepwalker" },
		`orders/kill-ghosts/word: duplicate "kill"`:    func(r *Ruleset) { r.Order("kill-ghosts").Teams = []string{"bandits"} },
		`orders/flip/of/teams: unknown "elves"`:        func(r *Ruleset) { r.Order("flip").Of.Teams = []string{"elves"} },
		`steps: too-late "@tally"`: func(r *Ruleset) {
			unschedule(r, StageTally)
			r.Steps[len(r.Steps)-1].Do = append(r.Steps[len(r.Steps)-1].Do, StageTally)
		},
	} {
		if _, err := Metro().Edit(change); faultsOf(t, err).Error() != want {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestAllFaultsAreReportedAtOnce(t *testing.T) {
	_, err := Metro().Edit(func(r *Ruleset) { r.Role("medic").Team, r.Item("rpg").Price = "", -1 })
	if faults := faultsOf(t, err); len(faults) != 2 {
		t.Errorf("got %v, want two faults", faults)
	}
}

func TestAnUnreadableFileNamesItsLine(t *testing.T) {
	for file, want := range map[string]string{
		"":                                   `line 1: syntax ""`,
		"{\n\"format\": 1,\n}":               `line 3: syntax ""`,
		"{\n\"format\": 1,\n\"rolez\": []}":  `line 3: field "rolez"`,
		"{\n\"format\": \"one\"}":            `line 2 format: value "string"`,
		"{\"format\": 2, \"novelty\": true}": `format: newer "2"`,
		"{\"format\": 1}\n\nmore":            `line 3: syntax ""`,
	} {
		if _, err := Load([]byte(file)); faultsOf(t, err).Error() != want {
			t.Errorf("%q: got %v, want %s", file, err, want)
		}
	}
}

func TestEveryRuleIsMarkedAndWordedInBothLanguages(t *testing.T) {
	r := Metro()
	check := func(c Card, needsText bool) {
		for _, text := range append([]lang.Text{c.Name}, c.Rulings...) {
			if text.RU == "" || text.EN == "" {
				t.Errorf("%s lacks a language in %v", c.ID, text)
			}
		}
		if c.Origin == "" || needsText && (c.Text.RU == "" || c.Text.EN == "") {
			t.Errorf("%s lacks its origin or its text", c.ID)
		}
	}
	for _, c := range slices.Concat(cards(r.Orders), cards(r.Passives), cards(r.Items), cards(r.Sides), r.General) {
		check(c, true)
	}
	for _, c := range slices.Concat(cards(r.Steps), cards(r.Teams), cards(r.Statuses), cards(r.Roles),
		cards(r.Sources), cards(r.Defences), cards(r.Threats), cards(r.Chats)) {
		check(c, false)
	}
}

func cards[T any, P row[T]](rows []T) []Card {
	var list []Card
	for i := range rows {
		list = append(list, *P(&rows[i]).card())
	}
	return list
}

func TestRoster(t *testing.T) {
	r := Metro()
	if got := r.Roster(29); !slices.Equal(got, r.Standard()) || len(got) != 29 {
		t.Errorf("29 players get %v", got)
	}
	if got := strings.Join(r.Roster(4), " "); got != "commandant sentry medic boss" {
		t.Errorf("4 players get %s", got)
	}
	crowd := r.Roster(64)
	if first := slices.Index(crowd, "sleepwalker"); len(crowd) != 64 || crowd[first+1] == "sleepwalker" {
		t.Errorf("64 players get %v", crowd)
	}
}

func FuzzLoad(f *testing.F) {
	f.Add(Classic().File())
	f.Add([]byte(`{"format":1,"orders":[{"id":"a","kind":"command","effect":"steer"}],"steps":[{"do":[""]}]}`))
	f.Fuzz(func(t *testing.T, file []byte) {
		r, err := Load(file)
		if err != nil {
			_ = faultsOf(t, err)
		} else if _, err := Load(r.File()); err != nil {
			t.Errorf("a good ruleset wrote a bad file: %v", err)
		}
	})
}
