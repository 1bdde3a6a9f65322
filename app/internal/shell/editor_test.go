package shell

import (
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"
	"unicode"

	"metro2019/app/internal/host"
	"metro2019/app/internal/ruleedit"
	"metro2019/app/internal/ui"
	"metro2019/engine/play"
	"metro2019/engine/rules"
	"metro2019/engine/sim"
)

func (u *gm) openRule(table, id string) {
	u.t.Helper()
	u.click("go", "rules")
	u.app.Do(host.Action{Name: "editor.open", Args: []string{table, id}})
}

func TestEveryRuleHasAPageInPlainRussian(t *testing.T) {
	u, r := newGM(t), rules.Metro()
	for _, table := range strings.Fields("steps teams statuses roles orders passives items sources defences threats chats sides general parts") {
		for _, c := range ruleedit.Cards(r, table) {
			u.openRule(table, c.ID)
			u.app.Do(host.Action{Name: "fold", Args: []string{"form-wording"}, Value: "false"})
			u.see(c.Name.RU)
			if text := u.text(); strings.ContainsFunc(text, func(c rune) bool { return unicode.Is(unicode.Latin, c) || c == '{' }) {
				t.Fatalf("%s/%s shows Latin letters or a placeholder:\n%s", table, c.ID, brief(text))
			}
		}
	}
}

func TestARuleChangeLeavesSealedTurnsAlone(t *testing.T) {
	u := reviewing(t, blockedMedic)
	u.click("editor.rule", "orders", "heal")
	u.set(host.Change, "false", "editor.set", "orders", "heal", "blockable")
	if !u.app.Game.Rules(2).Order("heal").Blockable {
		t.Fatal("a draft changed the game")
	}
	u.applyFrom("2")
	if g := u.app.Game; !g.Rules(1).Order("heal").Blockable || g.Rules(2).Order("heal").Blockable || g.Drifted(1) {
		t.Error("the change does not start exactly in turn 2")
	}
	u.has(u.copied(), "Хирургия")
	u.lacks(u.host.Clipboard, "Танк")

	u.openRule("orders", "serum")
	u.set(host.Change, "7", "editor.set", "orders", "serum", "uses")
	u.applyFrom("4")
	u.see("с хода 4")
	if g := u.app.Game; g.Rules(3).Order("serum").Limits.Uses != 2 || g.Rules(4).Order("serum").Limits.Uses != 7 || g.Rules(4).Order("heal").Blockable {
		t.Error("the planned change is not on top of the first, from turn 4")
	}
	u.click("go", "turn")
	u.click("turn.show", "1")
	u.click("turn.stage", "review")
	u.click("editor.rule", "orders", "serum")
	u.see("Так правило выглядело в том ходу.")
	u.click("editor.back")
	if u.app.Screen != ui.ScreenTurn {
		t.Errorf("back led to %s", u.app.Screen)
	}
}

func TestRulesThatTheGameCannotGoOnUnderAreRefused(t *testing.T) {
	u := reviewing(t, blockedMedic)
	u.click("go", "rules")
	u.click("editor.tab", "file")
	u.click("editor.replace", "classic")
	u.applyFrom("2")
	if !u.app.Notice.Failed || u.app.Game.Rules(2).Role("medic") == nil || u.app.Editor.Announcements() != nil {
		t.Errorf("notice %+v", u.app.Notice)
	}
}

func TestOwnRulesOutliveAReloadAndTravelAsAFile(t *testing.T) {
	u := newGM(t)
	u.click("go", "rules")
	u.submit(map[string]string{"name": "Ганза"}, "editor.add", "teams")
	u.host.Advance(time.Second)
	u = u.reload()
	u.click("go", "rules")
	u.text()
	u.host.Settle()
	u.see("Боец клана «Ганза»")
	u.click("editor.tab", "file")
	u.click("editor.export")
	file := u.host.Downloads[0].Data

	other := newGM(t)
	other.click("go", "rules")
	other.click("editor.tab", "file")
	broken := strings.NewReplacer(`"status": "military"`, `"status": "general"`, `"uses": 2`, `"uses": -2`).Replace(string(file))
	other.pickFile("editor.import", "x.json", []byte(broken))
	other.see("«Лидер»", "general", "«Сыворотка правды»", "-2")
	if other.app.Editor.RulesDraft().Changed() {
		t.Error("a broken file changed the draft")
	}
	other.pickFile("editor.import", "x.json", []byte(strings.Replace(string(file), `"Челнок"`, `"Вор"`, 1)))
	other.see("игроки их не различат: Вор.")
	other.pickFile("editor.import", "x.json", file)
	other.click("editor.play")
	if other.app.Rulesets.Chosen().Team("own-ganza") == nil {
		t.Error("the new game lacks the imported clan")
	}
}

func TestEachOutcomeOfAManualAbility(t *testing.T) {
	for outcome, want := range map[string]struct {
		text string
		kind play.Kind
	}{
		"nothing": {"", play.Decided}, "tell": {"Туман.", play.ToldText}, "block": {"", play.Blocked},
		"attack": {"own-gadanie", play.Left}, "role": {"guard", play.RoleChanged},
	} {
		u := reviewing(t, "player Док medic\nplayer Лис scout\nplayer Крот boss\nturn 1\nЛис: pass\n")
		u.openRule("roles", "medic")
		u.unfold("new-orders")
		u.submit(map[string]string{"name": "Гадание", "kind": "manual"}, "editor.add", "orders", "medic")
		u.applyFrom("1")
		u.click("go", "turn")
		u.click("go", "what-if")
		u.submit(map[string]string{"seat": "1", "order": "own-gadanie", "value0": "2"}, "editor.try-order")
		if u.submit(nil, "editor.try-answer", "1", "own-gadanie", "tell"); !u.app.Notice.Failed {
			t.Error("an empty text was told")
		}
		u.submit(map[string]string{"text": want.text}, "editor.try-answer", "1", "own-gadanie", outcome)
		u.click("editor.adopt")
		p, err := u.app.Game.Play(1)
		if err != nil || p.Question != nil {
			t.Fatalf("%s: %v, %+v", outcome, err, p.Question)
		}
		if !slices.ContainsFunc(p.Events, func(e play.Event) bool { return e.Kind == want.kind }) {
			t.Errorf("%s: no event of kind %d", outcome, want.kind)
		}
	}
}

func TestWhatIfLeavesTheGameAloneUntilAdopted(t *testing.T) {
	u := reviewing(t, blockedMedic)
	before := string(u.app.Game.Save())
	u.click("go", "what-if")
	u.unfold("try-orders")
	u.click("editor.try-reverse", "void", "4")
	u.see("Не случилось бы", "Случилось бы")
	u.submit(map[string]string{"seat": "1", "order": "vote", "value0": "6"}, "editor.try-order")
	u.unfold("try-settings")
	if u.set(host.Change, "25:00", "editor.try-set", "deadline"); !u.app.Notice.Failed || len(u.app.WhatIf.Trial().Tries) != 2 {
		t.Errorf("a deadline of 25:00 was tried: %+v", u.app.Notice)
	}
	if string(u.app.Game.Save()) != before {
		t.Fatal("a what-if changed the game")
	}
	u.click("editor.adopt")
	if p, err := u.app.Game.Play(2); err != nil || !p.State.InPlay.Has(2) || p.State.InPlay.Has(6) || !p.State.InPlay.Has(7) {
		t.Errorf("after adopting: %v, in play %b", err, p.State.InPlay)
	}
}

func TestWhatIfRedrawsASealedTurn(t *testing.T) {
	u := reviewing(t, blockedMedic)
	u.click("turn.show", "1")
	u.click("turn.stage", "review")
	u.click("go", "what-if")
	u.unfold("try-draws")
	draws := u.actions(host.Change, "editor.try-draw")
	u.set(host.Change, "12", "editor.try-draw", draws[len(draws)-1].Args...)
	trial := u.app.WhatIf.Trial()
	was, now := trial.Was.State.Finds, trial.Now.State.Finds
	if now[2].Sector != 12 || !reflect.DeepEqual(was[:2], now[:2]) || u.app.Game.Sealed() != 1 {
		t.Errorf("finds %v, were %v", now, was)
	}
	if u.click("editor.adopt"); u.app.Game.Turn() != 1 {
		t.Error("adopting did not reopen the turn")
	}
}

func TestWhyAndDependencies(t *testing.T) {
	u := reviewing(t, blockedMedic)
	p, _ := u.app.Game.Play(2)
	killed := slices.IndexFunc(p.Events, func(e play.Event) bool { return e.Kind == play.Left && e.Actor == 3 && e.ID == "bandits" })
	u.click("editor.why", ui.Itoa(killed+1))
	u.see("Этого не случилось бы без любого из этих действий:")
	why := u.app.Review.Whys()[play.Ref(killed+1)]
	if u.has(strings.Join(why.Needed, "\n"), "Шрам", "Крот"); len(why.Needed) != 2 || len(why.Chain) < 3 {
		t.Errorf("%+v", why)
	}
	u.click("turn.stage", "close")
	u.see("Идёт проверка…")
	u.host.Advance(time.Second)
	u.unfold("depends-order")
	u.see("От настроек", "Без правила «Блок»", "Случилось бы")
	u.miss("От неизвестного времени сообщений")
}

func TestWorkersGiveTheFiguresOfOneCore(t *testing.T) {
	u := newGM(t)
	u.host.Jobs = Job
	u.click("go", "rules")
	u.click("editor.tab", "balance")
	form := map[string]string{"first": "metro", "second": "classic", "policy": "sensible", "games": "0", "seed": "x"}
	if u.submit(form, "editor.simulate"); !u.app.Notice.Failed {
		t.Error("a run of no games started")
	}
	form["games"] = "45"
	u.submit(form, "editor.simulate")
	u.see("Сыграно: 45 из 45", "(игроков: 29)", "Шериф", "Военврач", sim.Caveat.RU)
	for i, r := range []*rules.Ruleset{rules.Metro(), rules.Classic()} {
		want, err := sim.Plan{Rules: r, Policy: sim.Sensible, Seed: "x"}.Play(0, 45)
		if s := u.app.Editor.Simulation; err != nil || s.Running() || !reflect.DeepEqual(&s.Stats[i], want) {
			t.Errorf("%s: %v, got %+v, want %+v", r.ID, err, s.Stats[i], want)
		}
	}
}
