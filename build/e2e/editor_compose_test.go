package e2e

import "testing"

func (p *page) rulesTab(tab string) {
	p.t.Helper()
	p.do("go", "rules")
	p.do("editor.tab", tab)
}

func (p *page) enterOwnCards() {
	p.t.Helper()
	p.rulesTab("items")
	p.addCard("items", "Противогаз", "when/attacked")
	p.click("#field-held-1-if-add")
	p.choose("#field-held-1-if-1-row", "bandits")
	p.editField("price", "3")
	p.waitIn("#rule-words", "причина — мафкилл бандитов")

	p.do("editor.back")
	p.addCard("items", "Бинокль", "do/tell-visitors")
	p.editField("price", "2")
	p.click("#field-reusable")

	p.do("editor.back")
	p.do("editor.open", "parts", "board")
	p.choose("#field-trap-1-do", "do/attack")

	p.do("editor.back")
	p.addCard("counters", "Казна", "")
	p.click("#field-team")
	p.editField("start", "7")
	p.click("#many-counters-own-kazna-pays > summary")
	p.clickIn(".ticks label", "Мафкилл (бандиты)")
	p.editField("cost-kill-bandits", "4")

	p.rulesTab("")
	p.do("editor.open", "roles", "thief")
	p.click("#new-orders > summary")
	p.addCard("orders", "Щипок", "do/steal")

	p.rulesTab("library")
	p.fill("#library-search", "стрел")
	p.fill("#take-vigilante [name=name]", "Снайпер")
	p.click("#take-vigilante [type=submit]")
	p.waitIn("h1", "Снайпер")
	p.clickText("Применить")
}

func TestTheGMsOwnCardsAreEnteredAndPlayed(t *testing.T) {
	t.Parallel()
	p := reviewing(t, "eight-at-the-start.txt")
	p.enterOwnCards()
	p.do("go", "table")
	p.choose("#decision-kind", "role")
	p.choose("#decision-seat", "8")
	p.choose("#decision-value", "own-vigilante")
	p.click(on("submit", "table.decide") + " [type=submit]")

	p.do("go", "turn")
	p.do("turn.stage", "moves")
	p.paste(pasteBox, "Лис: покупаю противогаз\nСыч: покупаю бинокль\nДок: ставлю ловушку в секторе 3")
	p.do("turn.stage", "review")
	p.seal()
	p.playTurn(2, "Крот: убиваю Лиса", "Сыч: бинокль на Лиса", "Ёж: иду в сектор 3")
	p.waitIn("#outcome .good", "Лис")
	p.waitIn("#outcome .bad", "Ёж")
	p.waitIn("#trace", "кто приходил к цели (Лис): Крот")
	p.seal()
	p.playTurn(3, "Крот: убиваю Дока", "Туз: щипок на Сыча", "Барс: стреляю в Шрама")
	p.waitIn("#trace .warn", "Казна")
	p.waitIn("#outcome .bad", "Шрам")
	p.seal()

	p.do("go", "table")
	p.waitIn("#in-play tr:has(#seat-7)", "Бинокль")
	p.waitIn("#in-play tr:has(#seat-3)", "Казна: 3")
	p.waitIn("#in-play tr:has(#seat-8)", "Снайпер")
}
