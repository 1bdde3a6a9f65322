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
	p.paste(on("paste", "moves.paste"), strings.Join(lines, "\n"))
	p.do("turn.stage", "review")
}

func (p *page) sealReviewed() {
	p.t.Helper()
	p.do("turn.stage", "close")
	p.do("turn.seal")
}

func classicRules(t *testing.T) *page {
	t.Helper()
	p := open(t)
	p.do("go", "rules")
	p.do("editor.tab", "file")
	p.do("editor.replace", "classic")
	p.do("editor.tab", "")
	return p
}

func TestAComposedRoleIsPlayedFromFreeText(t *testing.T) {
	t.Parallel()
	p := classicRules(t)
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
	p.sealReviewed()

	p.playTurn(2, sniper+": меткий глаз на "+sheriff+". Лечу "+sheriff)
	p.waitIn("#trace .warn", "Меткий глаз")
	p.waitIn("#trace", "Лечение")
}

func TestTheClassicRulesetIsPlayedToAWin(t *testing.T) {
	t.Parallel()
	p := classicRules(t)
	dealt := p.dealSeven()
	don, mafioso, sheriff, doctor := dealt["don"][0], dealt["mafioso"][0], dealt["sheriff"][0], dealt["doctor"][0]
	votes := func(against string) []string {
		var lines []string
		for _, nick := range dealt["citizen"] {
			lines = append(lines, nick+": голос против "+against)
		}
		return lines
	}
	p.playTurn(1, sheriff+": проверяю "+don)
	p.waitIn("#trace", don+" — мафия")
	p.sealReviewed()
	p.playTurn(2, append(votes(don), mafioso+": убиваю "+sheriff, doctor+": лечу "+sheriff)...)
	p.waitIn("#outcome .bad", don)
	p.waitIn("#outcome .good", sheriff)
	p.sealReviewed()
	p.playTurn(3, votes(mafioso)...)
	p.waitIn("#outcome", "Условие победы выполнено: мирные")
	p.sealReviewed()
}
