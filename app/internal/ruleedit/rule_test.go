package ruleedit

import (
	"errors"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"metro2019/engine/lang"
	"metro2019/engine/rules"
)

func TestEveryVerbTestAndTriggerHasASentenceWithItsBlanks(t *testing.T) {
	check := func(key string, b rules.Blanks, personal bool) {
		for _, pattern := range []string{Term(key).RU, Term(key).EN} {
			has := func(placeholder string) bool { return strings.Contains(pattern, placeholder) }
			if !has("[") || has("{row}") != (b.ID != "") || has("{n}") != (b.MaxN > 0) || slices.ContainsFunc(nounForms, has) != personal {
				t.Errorf("%s: %q", key, pattern)
			}
		}
	}
	for _, v := range rules.Verbs() {
		check(verbPrefix+string(v.Verb), v.Blanks, v.Verb != rules.DoSave)
	}
	for _, test := range rules.Tests() {
		check("test/"+string(test.Test), test.Blanks, test.Personal)
		check("test/"+notPrefix+string(test.Test), test.Blanks, test.Personal)
	}
	for _, when := range rules.Triggers() {
		check(triggerPrefix+string(when.Trigger), rules.Blanks{}, false)
	}
}

func TestARuleReadsAsASentence(t *testing.T) {
	d := New(rules.Metro())
	p := add(t, d, Recipe{Table: Passives, Name: "Месть", Kind: "when/leaves", Role: "medic"})
	set(t, d, p, "act-1-do", "do/steal", "act-1-if-add", "", "act-1-if-1-do", "not-item", "act-add", "", "act-2-do", "do/give", "limit-n", "1")
	for l, want := range map[lang.Lang]string{
		lang.RU: "Когда игрок выбывает; Игрок крадёт предмет у убийцы — любой, по жребию; если у убийцы нет предмета Аптечка; Затем даёт новый предмет убийце — Аптечка;",
		lang.EN: "When the player leaves; The player steals an item from the killer — any one, by lot; if the killer lacks the item",
	} {
		if got := spoken(d.Rules(), Fields(d.Rules(), p), l); !strings.HasPrefix(got, want) {
			t.Errorf("got  %s\nwant %s", got, want)
		}
	}
}

func TestEveryStarterCanBeAddedAndRemoved(t *testing.T) {
	for _, base := range []*rules.Ruleset{rules.Classic(), small(t)} {
		for _, starter := range Starters(Roles, lang.RU)[1:] {
			d := New(base)
			for _, recipe := range []Recipe{{Table: Roles, Kind: "town", Deed: starter.ID, DeedName: "Дар"}, {Table: Items, Kind: starter.ID}} {
				if recipe.Name = "Новинка"; recipe.Table == Items && starter.ID == string(rules.EffectBorrow) {
					continue
				}
				p := add(t, d, recipe)
				checkWords(t, d.Rules(), p)
				if err := d.Remove(p); err != nil || len(d.Rules().Orders)+len(d.Rules().Passives) != len(base.Orders)+len(base.Passives) {
					t.Errorf("%s: removing %+v: %v", base.ID, recipe, err)
				}
			}
		}
	}
}

func TestEveryLibraryRoleCanBeAddedCopiedAndRemoved(t *testing.T) {
	for _, role := range Library("") {
		d := New(rules.Classic())
		p, err := d.AddFromLibrary(role.ID, "Гость", TeamsFor(d.Rules(), role, lang.RU)[0].ID, lang.RU)
		if err != nil {
			t.Fatalf("%s: %v", role.ID, err)
		}
		if got := d.Rules().Role(p.ID); got.Team != role.Team || got.Dealt == 0 || !slices.Contains(d.Rules().Roster(8), p.ID) {
			t.Errorf("%s came as %+v", role.ID, got)
		}
		if _, err := d.AddFromLibrary(role.ID, "гость", "town", lang.RU); !errors.Is(err, RefusalError{takenText}) {
			t.Errorf("%s a second time: %v", role.ID, err)
		}
		twin, err := d.Copy(p, "Двойник", lang.RU)
		if err = errors.Join(err, d.Remove(twin), d.Remove(p)); err != nil || len(d.Rules().Orders) != len(d.Base().Orders) {
			t.Errorf("%s: %v, with %d orders left", role.ID, err, len(d.Rules().Orders))
		}
	}
}

func TestAnItemGetsAnotherEffectAndItsTextSaysSo(t *testing.T) {
	d, goggles := New(rules.Metro()), Place{Items, "goggles"}
	set(t, d, goggles, "effect-do", "do/attack", "act-1-do", "do/tell-visitors")
	r := d.Rules()
	if o := r.Order("goggles"); len(o.Actions) != 1 || o.Text.RU != "" || len(r.Sources) != len(d.Base().Sources) {
		t.Errorf("order %+v, %d sources", o, len(r.Sources))
	}
	if text := r.Item("goggles").Text.RU; text != "" {
		t.Errorf("the item still says %q", text)
	}
}

// Whatever the sentences offer is either taken or refused with a fault, and leaves a form in words.
func TestRandomChoicesInSentences(t *testing.T) {
	random, d := rand.New(rand.NewPCG(1, 2)), New(rules.Forum())
	places := []Place{
		add(t, d, Recipe{Table: Items, Name: "Вещь", Kind: "when/chosen"}), add(t, d, Recipe{Table: Marks, Name: "Знак"}),
		{Orders, "heal"}, {Orders, "switch"}, {Passives, "explosion"},
	}
	for range 200 {
		p := places[random.IntN(len(places))]
		fields := slices.DeleteFunc(Fields(d.Rules(), p), func(f Field) bool { return f.Section != SectionRule && f.Key != "values" })
		f, value := fields[random.IntN(len(fields))], "2"
		if options := f.Options(d.Rules(), lang.RU); f.Kind == One {
			value = options[random.IntN(len(options))].ID
		}
		err := d.Set(p, f.Key, value)
		if faults, _ := errors.AsType[rules.Faults](err); err != nil && (faults == nil || faults[0].Code != rules.FaultLoop) {
			t.Fatalf("%v: %s = %s: %v", p, f.Key, value, err)
		}
		checkWords(t, d.Rules(), p)
	}
}

func TestAnOrderThatIsFreeAgainGetsItsTextBack(t *testing.T) {
	d := New(rules.Metro())
	counter := add(t, d, Recipe{Table: Counters, Name: "Бинты"})
	if set(t, d, counter, "pays", "heal"); d.Rules().Order("heal").Text.RU != "" {
		t.Error("the old text hides the cost")
	}
	if set(t, d, counter, "pays", "heal"); d.Rules().Order("heal").Text != d.Base().Order("heal").Text {
		t.Error("the text has not come back")
	}
}
