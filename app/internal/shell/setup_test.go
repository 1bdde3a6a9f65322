package shell

import (
	"slices"
	"strings"
	"testing"

	"metro2019/app/internal/host"
	"metro2019/app/internal/ui"
	"metro2019/engine/rules"
)

const nineNicks = "1. Кот\n2. Лис\n3. Рысь\n4. Волк\n5. Сова\n6. Крот\n7. Ёж\n8. Барс\n9. Лось"

func firstDeadline() map[string]string {
	return map[string]string{"title": "Полянка", "day": "2026-03-05", "time": "22:30", "gms": "@Ведущий, Дед"}
}

func dealNine(t *testing.T) *gm {
	u := signingUp(t, nineNicks)
	u.submit(firstDeadline(), "setup.create")
	return u
}

func TestANewGameGetsALongSeedAndItsDeadline(t *testing.T) {
	u := dealNine(t)
	g := u.app.Game
	if seed := g.Setup().Seed; len(seed) != 32 || strings.Contains(u.html(), seed) {
		t.Errorf("the seed %q is short, or is on the screen", seed)
	}
	if !slices.Equal(g.GMs(), []string{"Ведущий", "Дед"}) {
		t.Errorf("the GMs are %q", g.GMs())
	}
	if len(u.actions(host.Click, "copy")) > 0 {
		t.Error("a text can be copied before the settings are confirmed")
	}
	u.click("setup.agree")
	u.see("четверг, 5 марта, 22:30 МСК", g.Commitment())
}

func TestABadListIsNamedAndKept(t *testing.T) {
	for list, want := range map[string]string{
		"Кот":                      "нужно хотя бы двое",
		"1. Кот\n2. Лис\n3. кот":   "строки 1 и 3",
		"Кот\nno-trial":            "no-trial",
		strings.Repeat("x\n", 100): "не больше 64",
	} {
		u := signingUp(t, list)
		u.submit(firstDeadline(), "setup.create")
		if !strings.Contains(u.app.Notice.Text, want) || u.app.Game != nil || u.app.Setup.Table().List != list || !u.host.FormKept {
			t.Errorf("%.20q: the notice is %q, want %q and nothing changed", list, u.app.Notice.Text, want)
		}
	}
}

func TestARedealOutdatesWhatWasSent(t *testing.T) {
	u := dealNine(t)
	u.click("setup.agree")
	u.click("copy", "post")
	u.miss("изменился после отправки")
	before := u.app.Game.Setup().Seed
	u.click("setup.redeal")
	u.click("setup.change-deal")
	u.see("изменился после отправки", "Отправлено: 0 из")
	u.click("undo")
	u.see("Отправлено: 1 из")
	if u.app.Game.Setup().Seed != before {
		t.Error("undo did not bring the deal back")
	}
}

func TestAssigningByHandKeepsTheRosterAndEarlierChoices(t *testing.T) {
	u := newGM(t)
	u.click("go", "setup")
	u.click("setup.rules", "classic")
	u.set(host.Input, nineNicks, "setup.list")
	u.submit(firstDeadline(), "setup.create")
	u.unfold("assign")
	want := rules.Classic().Roster(9)
	slices.Reverse(want)
	for i, role := range want {
		u.set(host.Change, role, "setup.assign", ui.Itoa(i+1))
	}
	if got := u.app.Game.Setup(); !slices.Equal(got.Roles, want) || got.Deal {
		t.Errorf("the roles are %q, dealt: %v; want %q by hand", got.Roles, got.Deal, want)
	}
}

func TestChangingTheRosterKeepsTheSettings(t *testing.T) {
	u := dealNine(t)
	id := u.app.Game.ID()
	u.click("setup.edit")
	u.set(host.Input, nineNicks+"\n10. Выдра", "setup.list")
	u.submit(nil, "setup.create")
	u.click("setup.agree")
	u.see("Выдра", "22:30 МСК")
	if u.app.Game.ID() != id {
		t.Error("it has become another game")
	}
}

func TestABrokenRulesetIsRefusedInWords(t *testing.T) {
	u := newGM(t)
	u.click("go", "setup")
	u.pickFile("setup.rules-file", "правила", []byte("{\n\n]"))
	u.see("не подходят", "3")
	u.pickFile("setup.rules-file", "правила", rules.Classic().File())
	if got := u.app.Setup.Ruleset().ID; got != rules.Classic().ID {
		t.Errorf("the rules are %q", got)
	}
}

func TestAShortSeedIsWarnedOf(t *testing.T) {
	u := importing(t, []byte("seed demo\nplayers standard\nturn 1\n"))
	u.see("ключ жеребьёвки в ней короткий")
}
