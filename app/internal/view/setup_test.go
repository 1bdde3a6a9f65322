package view

import (
	"slices"
	"strings"
	"testing"

	"metro2019/app/internal/host"
	"metro2019/engine/rules"
)

const nineNicks = "1. Кот\n2. Лис\n3. Рысь\n4. Волк\n5. Сова\n6. Крот\n7. Ёж\n8. Барс\n9. Лось"

func firstDeadline() map[string]string {
	return map[string]string{"title": "Полянка", "day": "2026-03-05", "time": "22:30", "gms": "@Ведущий, Дед"}
}

func dealNine(t *testing.T) *gm {
	u := newGM(t)
	u.click("setup.new")
	u.set(host.Input, nineNicks, "setup.list")
	u.submit(firstDeadline(), "setup.create")
	return u
}

func TestANewGameGetsALongSeedAndItsDeadline(t *testing.T) {
	u := dealNine(t)
	g := u.desk.Game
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
		u := newGM(t)
		u.click("setup.new")
		u.set(host.Input, list, "setup.list")
		u.submit(firstDeadline(), "setup.create")
		if !strings.Contains(u.desk.Notice.Text, want) || u.desk.Game != nil || u.desk.Setup.List != list || !u.host.FormKept {
			t.Errorf("%.20q: the notice is %q, want %q and nothing changed", list, u.desk.Notice.Text, want)
		}
	}
}

func TestARedealOutdatesWhatWasSent(t *testing.T) {
	u := dealNine(t)
	u.click("setup.agree")
	u.click("copy", "post")
	u.miss("изменился после отправки")
	before := u.desk.Game.Setup().Seed
	u.click("setup.redeal")
	u.see("изменился после отправки", "Отправлено: 0 из")
	u.click("undo")
	u.see("Отправлено: 1 из")
	if u.desk.Game.Setup().Seed != before {
		t.Error("undo did not bring the deal back")
	}
}

func TestAssigningByHandKeepsTheRosterAndEarlierChoices(t *testing.T) {
	u := newGM(t)
	u.click("setup.new")
	u.click("setup.rules", "classic")
	u.set(host.Input, nineNicks, "setup.list")
	u.submit(firstDeadline(), "setup.create")
	u.set(host.Toggle, "true", "fold", "assign")
	want := rules.Classic().Roster(9)
	slices.Reverse(want)
	for i, role := range want {
		u.set(host.Change, role, "setup.assign", itoa(i+1))
	}
	if got := u.desk.Game.Setup(); !slices.Equal(got.Roles, want) || got.Deal {
		t.Errorf("the roles are %q, dealt: %v; want %q by hand", got.Roles, got.Deal, want)
	}
}

func TestChangingTheRosterKeepsTheSettings(t *testing.T) {
	u := dealNine(t)
	id := u.desk.Game.ID()
	u.click("setup.edit")
	u.set(host.Input, nineNicks+"\n10. Выдра", "setup.list")
	u.submit(nil, "setup.create")
	u.click("setup.agree")
	u.see("Выдра", "22:30 МСК")
	if u.desk.Game.ID() != id {
		t.Error("it has become another game")
	}
}

func TestABrokenRulesetIsRefusedInWords(t *testing.T) {
	u := newGM(t)
	u.click("setup.new")
	pick := func(data []byte) {
		u.fire(host.Pick, func(a *host.Action) { a.File = &host.File{Name: "правила", Data: data} }, "setup.rules-file")
	}
	pick([]byte("{\n\n]"))
	u.see("не подходят", "3")
	pick(rules.Classic().File())
	if got := u.desk.Setup.Ruleset().ID; got != rules.Classic().ID {
		t.Errorf("the rules are %q", got)
	}
}

func TestAShortSeedIsWarnedOf(t *testing.T) {
	u := newGM(t)
	u.fire(host.Pick, func(a *host.Action) {
		a.File = &host.File{Name: "game.txt", Data: []byte("seed demo\nplayers standard\nturn 1\n")}
	}, "storage.import")
	u.see("ключ жеребьёвки в ней короткий")
}
