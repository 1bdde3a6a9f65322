package shell

import (
	"strings"
	"testing"
	"unicode"

	"metro2019/app/internal/host"
	"metro2019/app/internal/ruleedit"
	"metro2019/app/internal/ui"
	"metro2019/engine/rules"
)

func (u *gm) rulesTab(tab string) {
	u.t.Helper()
	u.click("go", "rules")
	u.click("editor.tab", tab)
}

// edit sets fields of the open card, and presses those given no value.
func (u *gm) edit(pairs ...string) {
	u.t.Helper()
	for card := u.app.Card; len(pairs) > 0; pairs = pairs[2:] {
		if pairs[1] == "" {
			u.click("editor.press", card.Table, card.ID, pairs[0])
		} else {
			u.set(host.Change, pairs[1], "editor.set", card.Table, card.ID, pairs[0])
		}
		if u.app.Notice.Failed {
			u.t.Fatalf("%s = %s: %+v", pairs[0], pairs[1], u.app.Notice)
		}
	}
}

func (u *gm) addCard(table, name, kind string) {
	u.t.Helper()
	if u.submit(map[string]string{"name": name, "kind": kind}, "editor.add", table); u.app.Notice.Failed {
		u.t.Fatalf("%s: %+v", name, u.app.Notice)
	}
}

// playPasted enters moves as players write them, closes the turn and returns its trace.
func (u *gm) playPasted(turn int, moves string) string {
	u.t.Helper()
	u.showTurn(turn)
	u.click("turn.stage", "moves")
	u.pasteMoves(moves)
	u.wantQuestions(0)
	u.click("turn.stage", "review")
	trace := u.text()
	u.sealTurn()
	return trace
}

func (u *gm) seeOfPlayer(nick string, words ...string) {
	u.t.Helper()
	u.openPlayer(nick)
	u.seeIn("standing", words...)
}

func (u *gm) wantInPlay(nick string, want bool) {
	u.t.Helper()
	if u.app.State(u.app.Game.Turn()).InPlay.Has(u.seatNamed(nick)) != want {
		u.t.Fatalf("%s in play: %v", nick, !want)
	}
}

func TestAGasMaskGogglesAndATheftAreEnteredAndPlayed(t *testing.T) {
	u := reviewing(t, eightAtTheStart)
	u.rulesTab("items")
	u.addCard("items", "Противогаз", "when/attacked")
	u.edit("price", "3", "held-1-if-add", "", "held-1-if-1-row", "bandits")
	u.see("причина — мафкилл бандитов")
	u.rulesTab("items")
	u.addCard("items", "Бинокль", "do/tell-visitors")
	u.edit("price", "2", "reusable", "true")
	u.openRule("roles", "thief")
	u.unfold("new-orders")
	u.addCard("orders", "Щипок", "do/steal")
	u.applyFrom("1")

	u.playPasted(1, "Лис: покупаю противогаз\nСыч: куплю бинокль")
	trace := u.playPasted(2, "Крот: убиваю Лиса\nСыч: бинокль на Лиса")
	u.wantInPlay("Лис", true)
	u.has(trace, "спасает Противогаз", "Сыч узнаёт, кто приходил к цели (Лис): Крот.")
	u.seeOfPlayer("Сыч", "Бинокль")
	u.openPlayer("Лис")
	u.lacks(wordsIn(u.element("standing")), "Противогаз")
	u.showTurn(3)
	u.click("turn.stage", "moves")
	u.click("moves.form", "new")
	picked := map[string]string{"seat": "6", "order": "own-binokl", "value0": "1"}
	u.fire(host.Change, func(a *host.Action) { a.Form = picked }, "moves.pick")
	u.seeIn("order-form", "Бинокль")
	u.submit(picked, "moves.save")
	u.seeInRow("Сыч", "Бинокль: Док")
	u.playPasted(3, "Крот: мафкилл Лис\nТуз: щипок на Сыча")
	u.wantInPlay("Лис", false)
	u.seeOfPlayer("Туз", "Бинокль", "Щипок")
}

func TestATrapATreasuryAndALibraryRoleAreEnteredAndPlayed(t *testing.T) {
	u := reviewing(t, eightAtTheStart)
	u.rulesTab("items")
	u.click("editor.open", "parts", "board")
	u.unfold("form-sectorNames")
	u.edit("trap-1-do", "do/attack", "sector-3", "Библиотека")
	u.rulesTab("items")
	u.addCard("counters", "Казна", "")
	u.edit("team", "true", "start", "4", "income", "1")
	u.unfold("many-counters-own-kazna-of")
	u.set(host.Change, "true", "editor.tick", "counters", "own-kazna", "of", "bandits")
	u.unfold("many-counters-own-kazna-pays")
	u.set(host.Change, "true", "editor.tick", "counters", "own-kazna", "pays", "kill-bandits")
	u.openRule("orders", "kill-bandits")
	u.see("Цена: 1 со счётчика «Казна»")
	u.edit("cost", "4")
	u.rulesTab("library")
	u.set(host.Input, "ЯД", "editor.search")
	u.miss("Мирный житель")
	u.submit(map[string]string{"name": "Знахарь", "team": "bandits"}, "editor.take", "poisoner")
	u.see("Знахарь", "Отравление")
	u.applyFrom("1")
	u.seeOfPlayer("Крот", "Казна: 4")
	u.click("go", "table")
	u.see("Сектор 3 «Библиотека»")
	u.decide("kind", "Дать другую роль", "seat", "Туз", "value", "Знахарь")

	u.playPasted(1, "Док: ставлю ловушку в Библиотеке\nКрот: убиваю Барса")
	u.wantInPlay("Барс", false)
	u.playPasted(2, "Ёж: иду в Библиотеку\nКрот: убиваю Лиса\nТуз: травлю Сыча")
	u.wantInPlay("Ёж", false)
	u.wantInPlay("Лис", true)
	u.seeOfPlayer("Крот", "Казна: 2")
	u.seeOfPlayer("Сыч", "Метка «Яд»", "Туз")
}

func TestARoleWithAnAbilityTakesOneForm(t *testing.T) {
	u := newGM(t)
	u.click("go", "rules")
	form := map[string]string{"name": "Снайпер", "kind": "town", "deed": "do/attack"}
	if u.submit(form, "editor.add", "roles"); !u.app.Notice.Failed || u.app.Editor.RulesDraft().Changed() {
		t.Fatal("an ability with no name was made")
	}
	form["deed-name"] = "Выстрел"
	u.submit(form, "editor.add", "roles")
	u.see("Снайпер", "Выстрел", "атакуете цель")
	u.unfold("copy")
	u.submit(map[string]string{"name": "Стрелок"}, "editor.copy")
	if r := u.app.Editor.RulesDraft().Rules(); r.Role(u.app.Card.ID).Name.RU != "Стрелок" || !r.Order(r.Role(u.app.Card.ID).Abilities[0]).Attacks() {
		t.Errorf("the copy is %+v", r.Role(u.app.Card.ID))
	}
}

func TestALoopIsRefusedWithItsPlace(t *testing.T) {
	u := newGM(t)
	u.openRule("roles", "medic")
	u.unfold("new-passives")
	u.addCard("passives", "Иглы", "when/attacked")
	u.set(host.Change, "do/attack", "editor.set", "passives", "own-igly", "act-1-do")
	u.see("«Иглы» → что происходит", "без конца")
	u.edit("limit-n", "2", "act-1-do", "do/attack")
	u.see("атакуете нападающего")

	again := u.actions(host.Click, "editor.press", "passives", "own-igly", "act-add")[0]
	u.do(again)
	if u.do(again); len(u.app.Editor.RulesDraft().Rules().Passive("own-igly").Actions) != 2 {
		t.Error("a second tap added a second action")
	}
}

func TestPhasesAreEditedAsRows(t *testing.T) {
	u := newGM(t)
	u.rulesTab("phases")
	u.addCard("phases", "Ночь", "")
	u.addCard("phases", "День", "")
	u.set(host.Change, "48", "editor.set", "phases", "own-den", "hours")
	u.set(host.Change, "false", "editor.tick", "phases", "own-noch", "allows", "vote")
	u.click("editor.start-with", "own-den")
	r := u.app.Editor.RulesDraft().Rules()
	if vote := r.Order("vote"); r.Phases[0].Hours != 48 || !r.InPhase(vote, 1) || r.InPhase(vote, 2) {
		t.Errorf("phases %+v", r.Phases)
	}
	u.click("editor.remove", "phases", "own-den")
	u.see("«Голос» нельзя отправить ни в одной фазе")
	u.click("editor.remove", "phases", "own-noch")
	if u.click("editor.remove", "phases", "own-den"); u.app.Editor.RulesDraft().Changed() || u.app.Screen != ui.ScreenRules {
		t.Error("removing the phases left a change, or the screen")
	}
}

func TestEveryComposedCardHasAPageInPlainRussian(t *testing.T) {
	u, r := newGM(t), rules.Forum()
	u.rulesTab("library")
	u.app.Rulesets.Replace(true, r)
	u.app.SetUnfolded("form-wording", false)
	pages := u.text()
	for _, table := range strings.Fields("orders passives marks phases sides chats defences") {
		for _, c := range ruleedit.Cards(r, table) {
			u.app.Do(host.Action{Name: "editor.open", Args: []string{table, c.ID}})
			pages += u.text()
		}
	}
	if at := strings.IndexFunc(pages, func(c rune) bool { return unicode.Is(unicode.Latin, c) || strings.ContainsRune("{[|", c) }); at >= 0 {
		t.Errorf("Latin letters or a placeholder: %s", brief(pages[at:]))
	}
}

func TestTheClassicRulesetIsPlayedToAWin(t *testing.T) {
	u := newGM(t)
	u.rulesTab("file")
	u.click("editor.replace", "classic")
	u.click("editor.play")
	u.set(host.Input, "Барсук\nВорон\nГранит\nДождь\nЖук\nЗубр\nИней", "setup.list")
	u.submit(firstDeadline(), "setup.create")
	u.click("setup.agree")
	dealt := map[string][]string{}
	for _, p := range u.app.Game.Opening(1).Players {
		dealt[p.Role] = append(dealt[p.Role], p.Nick)
	}
	don, mafioso, sheriff, doctor := dealt["don"][0], dealt["mafioso"][0], dealt["sheriff"][0], dealt["doctor"][0]
	townVotes := func(against string) (lines string) {
		for _, nick := range dealt["citizen"] {
			lines += nick + ": голос против " + against + "\n"
		}
		return lines
	}

	u.has(u.playPasted(1, sheriff+": проверяю "+don), don+" — мафия")
	u.playPasted(2, townVotes(don)+mafioso+": убиваю "+sheriff+"\n"+doctor+": лечу "+sheriff)
	u.has(strings.Join(u.app.Game.Facts(2), "\n"), "out "+don, "saved "+sheriff)
	u.has(u.playPasted(3, townVotes(mafioso)), "Условие победы выполнено: мирные")
}
