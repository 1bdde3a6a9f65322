package e2e

import (
	"os"
	"strings"
	"testing"
)

// reviewing imports one of the native tests' games.
func reviewing(t *testing.T, file string) *page {
	t.Helper()
	p := open(t)
	p.upload(on("pick", "storage.import"), "Учебная игра.txt", must(os.ReadFile(root+"/app/internal/shell/testdata/"+file))(t))
	p.do("turn.stage", "review")
	return p
}

func (p *page) addCard(table, name, kind string) {
	p.t.Helper()
	form := "#add-" + table
	p.fill(form+" [name=name]", name)
	if kind != "" {
		p.choose(form+" [name=kind]", kind)
	}
	p.click(form + " [type=submit]")
	p.waitIn("h1", name)
}

func (p *page) editField(key, text string) {
	p.t.Helper()
	p.fill("#field-"+key, text)
	p.press("Tab")
}

func TestRulesCanBeBrowsedExportedAndImported(t *testing.T) {
	t.Parallel()
	p := open(t)
	p.do("go", "rules")
	p.inspect("rules-roles")
	p.do("editor.tab", "steps")
	p.waitText("45. Танк")
	p.inspect("rules-steps")
	p.do("editor.tab", "index")
	p.click("#index-defences > summary")
	p.inspect("rules-index")
	p.do("editor.open", "parts", "rebirth")
	p.click("#field-on")
	p.waitText("Ваши правки")
	p.inspect("rules-rebirth")
	p.do("editor.back")

	p.do("editor.tab", "file")
	name, file := p.download(func() { p.do("editor.export") })
	p.do("editor.discard")
	p.upload(on("pick", "editor.import"), name, []byte(strings.ReplaceAll(string(file), `"uses": 2`, `"uses": -2`)))
	p.waitIn("#faults", "Сыворотка правды")
	p.inspect("rules-file")
	p.upload(on("pick", "editor.import"), name, file)
	p.click("#draft-changes > summary")
	p.waitIn("#draft", "Перерождение")
}

func TestARuleChangesInMidGame(t *testing.T) {
	t.Parallel()
	p := reviewing(t, "blocked-medic.txt")
	p.waitIn("#outcome .bad", "Лис")
	p.do("editor.rule", "orders", "heal")
	p.waitIn("h1", "Хирургия")
	p.click("#field-blockable")
	p.editField("uses", "3")
	p.waitIn("#rule-words", "3 раз")
	p.click(`[id^="many-"][id$="-stops"] > summary`)
	p.inspect("rules-ability")
	p.clickText("Применить")
	p.inspect("rules-announcement")
	p.click("#announcements " + on("click", "copy"))
	if post := p.clipboard(); !strings.Contains(post, "Хирургия") || !strings.Contains(post, "3 раз") {
		t.Errorf("announcement: %s", post)
	}
	p.reload()
	p.do("go", "turn")
	p.do("turn.stage", "review")
	p.waitIn("#outcome .good", "Лис")
}

func TestWhyAndWhatIf(t *testing.T) {
	t.Parallel()
	p := reviewing(t, "blocked-medic.txt")
	p.click("#outcome li:last-child " + on("click", "editor.why"))
	p.waitIn(".why ol", "Шрам")
	p.waitIn(".why ul", "Крот")
	p.inspect("why")
	p.do("turn.stage", "close")
	p.waitIn("#dependencies", "От настроек")
	p.click("#depends-order > summary")
	p.waitIn("#dependencies", "Без правила «Блок»")
	p.inspect("dependencies")

	p.do("turn.stage", "review")
	p.do("go", "what-if")
	p.choose("#try-seat", "4")
	p.choose("#try-form [name=order]", "block")
	p.choose("#try-form [name=value0]", "5")
	p.clickText("Попробовать")
	p.waitIn("#trial .gone", "Лис")
	p.waitIn("#trial .new", "Лис")
	for _, section := range []string{"orders", "draws", "settings"} {
		p.click("#try-" + section + " > summary")
	}
	p.inspect("what-if")
	p.do("go", "turn")
	p.waitIn("#outcome .bad", "Лис")
	p.do("go", "what-if")
	p.do("editor.adopt")
	p.waitIn("#outcome .good", "Лис")
}

func TestASimulationRunsAndIsCancelled(t *testing.T) {
	t.Parallel()
	p := open(t)
	p.do("go", "rules")
	p.do("editor.tab", "balance")
	p.waitText("Боты не разговаривают")
	p.choose("[name=games]", "100000")
	p.doubleClick("#sim-start") // its second half must not press Stop
	p.waitText("Доля побед")
	// The desk answers while the workers play.
	p.do("editor.tab", "steps")
	p.waitText("45. Танк")
	p.do("editor.tab", "balance")
	p.click("#sim-stop") // it is there only while the bots play
	p.waitIn("#sim-progress", "Остановлено")

	p.choose("[name=second]", "classic")
	p.choose("[name=games]", "60")
	p.click("#sim-start")
	p.waitIn("#sim-progress", "Сыграно: 60 из 60")
	p.waitIn(".shares", "Шериф")
	p.inspect("balance")
}
