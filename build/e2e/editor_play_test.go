package e2e

import (
	"strconv"
	"strings"
	"testing"
)

// dealSeven starts a game of seven under the rules on the screen, and returns the nicks by role.
func (p *page) dealSeven() map[string][]string {
	p.t.Helper()
	nicks := strings.Fields("Барсук Ворон Гранит Дождь Жук Зубр Иней")
	p.do("editor.play")
	p.fill("#list", strings.Join(nicks, "\n"))
	p.click("#deal-roles")
	p.click("#assign > summary")
	dealt := map[string][]string{}
	for i, nick := range nicks {
		seat := on("change", "setup.assign", strconv.Itoa(i+1))
		p.waitIn(seat, "")
		dealt[p.value(seat)] = append(dealt[p.value(seat)], nick)
	}
	p.do("setup.agree")
	return dealt
}

// playTurn pastes a turn's moves as players write them, and opens its review.
func (p *page) playTurn(turn int, lines ...string) {
	p.t.Helper()
	p.do("turn.show", strconv.Itoa(turn))
	p.paste(pasteBox, strings.Join(lines, "\n"))
	p.do("turn.stage", "review")
}

func TestAComposedRoleIsPlayedFromFreeText(t *testing.T) {
	t.Parallel()
	p := open(t)
	p.rulesTab("file")
	p.do("editor.replace", "classic")
	p.do("editor.tab", "")
	p.addCard("roles", "Снайпер", "town")
	p.click(`[id^="many-"][id$="-abilities"] > summary`)
	p.clickIn(".ticks label", "Лечение")
	p.click("#new-orders > summary")
	p.addCard("orders", "Меткий глаз", "do/attack")
	p.editField("uses", "1")
	p.editField("words-ru", "подстрелить")
	p.do("editor.back")
	p.addCard("orders", "Гадание", "manual")
	p.do("editor.back")
	p.waitIn("#rule-words", "Меткий глаз")
	p.inspect("rules-role")

	dealt := p.dealSeven()
	sniper, don, sheriff := dealt["own-snayper"][0], dealt["don"][0], dealt["sheriff"][0]
	p.playTurn(1, sniper+": Добрый вечер! Подстрелю "+don+", гадание на "+sheriff)
	p.waitIn("#manual", sheriff)
	p.inspect("manual")
	p.fill("#manual-tell textarea", "Карты говорят: это друг.")
	p.click("#manual-tell [type=submit]")
	p.waitIn("#outcome .bad", don)
	p.waitIn("#trace", "Карты говорят: это друг.")
	p.seal()

	p.playTurn(2, sniper+": меткий глаз на "+sheriff+". Лечу "+sheriff)
	p.waitIn("#trace .warn", "Меткий глаз")
	p.waitIn("#trace", "Лечение")
}
