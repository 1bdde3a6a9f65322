package ruleedit

import (
	"errors"
	"os"
	"slices"
	"strings"
	"testing"

	"metro2019/engine/lang"
	"metro2019/engine/rules"
)

// small returns a ruleset with no order, passive or attack to copy from.
func small(t *testing.T) *rules.Ruleset {
	t.Helper()
	r, err := rules.Load([]byte(`{"format": 1, "id": "small", "name": {"en": "Small"},
		"steps": [{"id": "1", "name": {"en": "Early"}, "do": ["papers"]},
			{"id": "2", "name": {"en": "Vote"}, "do": ["@tally", "@verdict"]}, {"id": "3", "name": {"en": "Late"}, "do": []}],
		"teams": [{"id": "town", "name": {"en": "Town"}}], "statuses": [{"id": "plain", "name": {"en": "Plain"}}],
		"roles": [{"id": "citizen", "name": {"en": "Citizen"}, "team": "town", "status": "plain", "dealt": 3}],
		"sources": [{"id": "fate", "name": {"en": "Fate"}}],
		"orders": [{"id": "papers", "name": {"en": "Papers"}, "kind": "ability", "effect": "status", "values": [{"kind": "aim"}]}],
		"sides": []}`))
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func set(t *testing.T, d *Draft, p Place, pairs ...string) {
	t.Helper()
	for i := 0; i < len(pairs); i += 2 {
		if err := d.Set(p, pairs[i], pairs[i+1]); err != nil {
			t.Fatalf("%v: %s = %q: %v", p, pairs[i], pairs[i+1], err)
		}
	}
}

func add(t *testing.T, d *Draft, recipe Recipe) Place {
	t.Helper()
	p, err := d.Add(recipe, lang.RU)
	if err != nil {
		t.Fatalf("%+v: %v", recipe, err)
	}
	return p
}

// checkWords fails if a card's form would show an id, or nothing, in place of a name.
func checkWords(t *testing.T, r *rules.Ruleset, p Place) {
	t.Helper()
	for _, f := range Fields(r, p) {
		if f.Label(lang.RU) == "" || f.Label(lang.RU) == f.Label(lang.EN) {
			t.Errorf("%v: %s has no label in both languages", p, f.Key)
		}
		if f.Kind < One {
			continue
		}
		options := f.Options(r, lang.RU)
		for _, value := range f.Values {
			if !slices.ContainsFunc(options, func(o Option) bool { return o.ID == value && o.Name != "" }) {
				t.Errorf("%v: %s holds %q, which is no named option", p, f.Key, value)
			}
		}
	}
}

func TestEveryCardHasAFormInWords(t *testing.T) {
	r := rules.Metro()
	for _, table := range tables {
		for _, card := range Cards(r, table) {
			checkWords(t, r, Place{table, card.ID})
			if warnings := Warnings(r, Place{table, card.ID}); warnings != nil {
				t.Errorf("%s/%s: %v", table, card.ID, warnings)
			}
		}
	}
}

func TestEveryEffectAndPassiveCanBeAddedAndRemoved(t *testing.T) {
	var recipes []Recipe
	for _, spec := range rules.Effects() {
		if spec.Kind == "" {
			recipes = append(recipes, Recipe{Table: Orders, Kind: string(spec.Effect)})
		}
	}
	for _, spec := range rules.PassiveKinds() {
		recipes = append(recipes, Recipe{Table: Passives, Kind: string(spec.Kind)})
	}
	if offered := len(Options(rules.Metro(), Effects, lang.RU)) + len(Options(rules.Metro(), PassiveKinds, lang.RU)); offered != len(recipes) {
		t.Errorf("%d effects and passives have names, want %d", offered, len(recipes))
	}
	recipes = append(recipes, Recipe{Table: Teams}, Recipe{Table: Statuses}, Recipe{Table: Sides}, Recipe{Table: Roles, Kind: "town"})
	for _, base := range []*rules.Ruleset{rules.Metro(), rules.Classic(), small(t)} {
		for _, recipe := range recipes {
			d := New(base)
			recipe.Name, recipe.Role = "Новинка", base.Roles[0].ID
			p := add(t, d, recipe)
			checkWords(t, d.Rules(), p)
			if err := d.Remove(p); err != nil || d.Changed() && base == rules.Metro() {
				t.Errorf("%s: removing %+v: %v, changed %v", base.ID, recipe, err, d.Changed())
			}
		}
	}
}

func TestAnEditedNumberDropsABuiltInText(t *testing.T) {
	serum := Place{Orders, "serum"}
	d := New(rules.Metro())
	set(t, d, serum, "uses", "3")
	if o := d.Rules().Order("serum"); o.Limits.Uses != 3 || o.Text != (lang.Text{}) || o.Rulings != nil || o.Origin != rules.House {
		t.Errorf("after the edit: %+v", o)
	}
	if set(t, d, serum, "uses", "2"); d.Changed() {
		t.Errorf("the old number left a change: %+v", serum.Card(d.Rules()))
	}
}

func TestAnEditedNumberOverrulesTheGMsText(t *testing.T) {
	stuff := Place{Orders, "stuff"}
	d := New(rules.Metro())
	set(t, d, stuff, "text-ru", "Голос весом 2.", "amount", "4", "amount", "3")
	card := stuff.Card(d.Rules())
	if want := "Голос весом 2.\n" + amendmentText.RU + "Вес голоса — 3."; card.Text.RU != want || !Amended(card) {
		t.Errorf("text = %q, want %q", card.Text.RU, want)
	}
	if set(t, d, stuff, "amount", "2"); Amended(stuff.Card(d.Rules())) {
		t.Errorf("the old number left %q", stuff.Card(d.Rules()).Text.RU)
	}
	if err := d.Rewrite(stuff); err != nil || stuff.Card(d.Rules()).Text != (lang.Text{}) {
		t.Errorf("rewriting: %v, %+v", err, stuff.Card(d.Rules()))
	}
}

func TestADefenceIsRewordedOnEveryCardThatTellsIt(t *testing.T) {
	d := New(rules.Metro())
	set(t, d, Place{Sources, "tank"}, "stoppedBy", "heal")
	r := d.Rules()
	if !slices.Contains(r.Defence("heal").Stops, "tank") || r.Order("heal").Text.RU != "" || !Amended(&r.Item("tank").Card) {
		t.Errorf("stops %v, texts %q and %q", r.Defence("heal").Stops, r.Order("heal").Text.RU, r.Item("tank").Text.RU)
	}
}

func TestMovingAnAbility(t *testing.T) {
	flip, heal := Place{Orders, "flip"}, Place{Orders, "heal"}
	d := New(rules.Metro())
	set(t, d, flip, "step", "44")
	r := d.Rules()
	if got := r.Steps[r.Order("flip").Step()].Do; !slices.Equal(got, []string{"kill-ghosts", "flip", rules.StageDelayed}) {
		t.Errorf("step 44 does %v", got)
	}
	if !slices.Contains(Warnings(r, flip), lateVoteText) {
		t.Error("no warning that the vote is past")
	}
	if set(t, d, heal, "step", "44"); !slices.Contains(Warnings(d.Rules(), heal), lateGuardText) {
		t.Error("no warning that the kills are past")
	}
	set(t, d, heal, "step", "26")
	if set(t, d, flip, "step", "15"); d.Changed() {
		t.Error("moving back left a change")
	}
}

func TestANewClanJoinsTheRulesOfClans(t *testing.T) {
	d := New(rules.Metro())
	id := add(t, d, Recipe{Table: Teams, Name: "Ганза"}).ID
	r := d.Rules()
	if kill := r.ByWord("kill", id); id != "own-ganza" || kill.Source != id || kill.Step() != r.Order("kill-bandits").Step() {
		t.Errorf("clan %s kills with %+v", id, kill)
	}
	for name, list := range map[string][]string{
		"heal": r.Defence("heal").Stops, "balance": r.Defence("balance").Stops, "bodyguards": r.Passive("bodyguards").Sources,
		"sabotage": r.Order("sabotage").Teams, "master": r.Side("master").Clauses[0].Of.Statuses, "side": r.Side(id).Members.Teams,
	} {
		if !slices.Contains(list, id) {
			t.Errorf("%s lacks the clan: %v", name, list)
		}
	}
}

func TestAClanOutlivesItsFirstMemberAndKeepsOneName(t *testing.T) {
	d := New(rules.Metro())
	clan := add(t, d, Recipe{Table: Teams, Name: "Ганза"})
	set(t, d, clan, "name-ru", "Кольцо")
	if err := d.Remove(Place{Roles, clan.ID}); err != nil {
		t.Fatal(err)
	}
	if r := d.Rules(); r.Role(clan.ID) != nil || r.Order(clan.ID) == nil || r.Side(clan.ID).Name.RU != "Кольцо" {
		t.Errorf("role %v, kill %v, side %v", r.Role(clan.ID), r.Order(clan.ID), r.Side(clan.ID))
	}
}

func TestRefusedEditsChangeNothing(t *testing.T) {
	d := New(rules.Metro())
	_, unnamed := d.Add(Recipe{Table: Roles, Name: " ", Kind: "town"}, lang.RU)
	_, taken := d.Add(Recipe{Table: Roles, Name: "лидер", Kind: "town"}, lang.RU)
	serum := Place{Orders, "serum"}
	for i, err := range []error{
		unnamed, taken, d.Set(serum, "uses", "-1"), d.Set(serum, "uses", "1,5"), d.Set(serum, "uses", "1001"),
		d.Set(serum, "nothing", "1"), d.Set(Place{Orders, "gone"}, "uses", "1"), d.Remove(serum),
	} {
		if _, ok := errors.AsType[RefusalError](err); !ok {
			t.Errorf("edit %d: %v", i, err)
		}
	}
	if _, ok := errors.AsType[rules.Faults](d.Set(Place{Orders, "stuff"}, "amount", "")); !ok || d.Changed() {
		t.Errorf("an empty needed number: faults %v, changed %v", ok, d.Changed())
	}
}

func TestWordsIdsAndUndo(t *testing.T) {
	d := New(rules.Metro())
	first := add(t, d, Recipe{Table: Roles, Name: "Жёлтый щит!", Kind: "town"})
	second := add(t, d, Recipe{Table: Orders, Name: "Жёлтый щит", Kind: "guard", Role: first.ID})
	if first.ID != "own-zheltyy-schit" || second.ID != first.ID+"-2" {
		t.Errorf("ids %q and %q", first.ID, second.ID)
	}
	set(t, d, second, "words-ru", " заслонять;; щит,\nщит")
	if got := strings.Join(d.Rules().Words["order/"+second.ID][lang.RU], "|"); got != "заслонять|щит" {
		t.Errorf("words = %q", got)
	}
	for range 5 {
		d.Undo()
	}
	if d.Rules() != rules.Metro() {
		t.Error("undo did not reach the base")
	}
}

func BenchmarkSet(b *testing.B) {
	d := New(rules.Metro())
	for b.Loop() {
		if err := d.Set(Place{Defences, "heal"}, "stops", "hunt"); err != nil {
			b.Fatal(err)
		}
	}
}

func TestTheManualsExampleLoads(t *testing.T) {
	page, err := os.ReadFile("../../../web/docs/ruleset.md")
	if err != nil {
		t.Fatal(err)
	}
	_, example, _ := strings.Cut(string(page), "```json")
	example, _, _ = strings.Cut(example, "```")
	if _, err := rules.Load([]byte(example)); err != nil {
		t.Error(err)
	}
	for _, option := range slices.Concat(Options(rules.Metro(), Effects, lang.EN), Options(rules.Metro(), PassiveKinds, lang.EN)) {
		if !strings.Contains(string(page), "`"+option.ID+"`") {
			t.Errorf("the manual lacks %s", option.ID)
		}
	}
}

func TestEveryEditAndUndoChangesTheCount(t *testing.T) {
	d := New(small(t))
	d.Undo()
	for i := range maxUndo + 5 {
		if d.Edits() != i {
			t.Fatalf("%d edits counted, want %d", d.Edits(), i)
		}
		set(t, d, Place{Roles, "citizen"}, "dealt", []string{"4", "5"}[i%2])
	}
	if d.Undo(); d.Edits() != maxUndo+4 {
		t.Errorf("%d edits counted after an undo, want %d", d.Edits(), maxUndo+4)
	}
}
