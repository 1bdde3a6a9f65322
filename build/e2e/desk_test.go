package e2e

import (
	"strconv"
	"strings"
	"testing"

	"metro2019/engine/sample"
)

func TestSettingUp(t *testing.T) {
	t.Parallel()
	p := open(t)
	p.examine("home")
	p.do("go", "setup")
	p.paste("#list", "Записались:\n1. @Кот\n2) [b]x\n3. a[/PLAIN]b\n4. <img src=x>\n5. [USER=9]@Серый Лис[/USER]\n"+
		"6. Аня Ветрова\n7. Olga19842\n8. Шаман\n9. Nemo\nЗапасные:\n1. Рысь")
	p.waitIn("#sign-up", "9 игроков")
	p.waitIn("#sign-up", "строка 12: 1. Рысь")
	p.clickText("Выбрать роли")
	p.do("setup.add", "commandant")
	p.waitIn("#setup-fault", "Игроков: 9, ролей: 10")
	p.do("setup.remove", "leader")
	p.waitIn("#roster", "Играть можно, но")
	p.fill("#title", "Станция Полянка")
	p.fill("#gms", "Ведущий")
	p.choose("#day", "2031-12-24")
	p.examine("setup")
	p.click("#deal-roles")

	p.waitIn("#deal", "<img src=x>")
	p.waitGone(on("click", "copy"), "")
	p.do("setup.redeal")
	p.choose(on("change", "settings.rule", "two-way-tie"), "nobody")
	p.examine("deal")
	p.clickText("Назначить вручную")
	p.choose(on("change", "setup.assign", "4"), "commandant")
	p.clickText("Назначить вручную")
	p.do("setup.agree")

	p.click("#next")
	p.wantCopied("Станция Полянка", "<img src=x>", "24 декабря, 21:00 МСК", "[ICODE]")
	p.do("copy", "seat/4")
	p.wantCopied("<img src=x>, ваша роль — Комендант")
	p.waitIn("#clipboard", "<img src=x>")
	p.click(on("change", "tick", "0/confirmed/<img src=x>"))
	p.reload()
	p.waitIn("#confirmations", "1 из 9")
	p.waitIn("#outbox", "Отправлено: 2 из")
	if n := eval[int](p, `document.querySelectorAll("#app img").length`); n > 0 {
		t.Errorf("a nick has become %d images", n)
	}
	p.examine("start")
	p.phone()
	p.examine("start-phone")
}

func TestClosingAndReopening(t *testing.T) {
	t.Parallel()
	p := open(t)
	p.do("setup.sample")
	p.sealSampleTurn()
	p.do("copy", "post")
	p.do("turn.show", "2")
	p.do("turn.fill")
	p.shot("desk-moves")
	p.do("turn.stage", "review")
	p.do("turn.line")
	p.examine("review")
	p.do("turn.stage", "results")
	p.waitGone(on("click", "copy"), "")
	p.examine("drafts")
	p.do("turn.stage", "close")
	p.choose("#phrase-flavour", "Говорят, Marusya_K — Военврач.")
	p.waitIn("#seal", "назван вместе со своей ролью: Marusya_K")
	p.examine("close")
	p.choose("#phrase-flavour", "На станции гаснет свет.")
	p.do("turn.seal")
	p.do("copy", "post")
	p.wantCopied("На станции гаснет свет.", "Tanya Frost — ")
	p.examine("results")

	p.press("Escape")
	p.waitIn("#curtain", "Итоги хода 2")
	p.waitGone(".secret", "")
	p.examine("hidden")
	p.press("Alt+H")

	p.do("turn.show", "1")
	p.do("turn.stage", "close")
	p.do("turn.reopen", "1")
	p.do("go", "settings")
	p.choose(on("change", "settings.rule", "show-cause"), "yes")
	p.choose(on("change", "settings.dialect"), "phpbb")
	p.examine("settings")
	p.do("go", "turn")
	p.do("turn.stage", "close")
	p.waitIn("#revision", "Меняется текстов: 2")
	p.examine("revision")
	p.do("turn.seal")
	p.do("copy", "fix/post")
	p.wantCopied("[b]Поправка", "мафкилл бандитов")
	p.waitText("Поправки ждут и в следующих ходах")
	p.examine("corrections")

	p.do("turn.show", "2")
	p.do("turn.stage", "close")
	p.do("turn.reopen", "2")
	p.do("go", "settings")
	p.choose(on("change", "settings.rule", "deadline"), "20:10")
	p.do("go", "turn")
	p.do("turn.stage", "close")
	p.do("turn.stand")
	p.clickText("Кто что из-за неё узнал")
	p.waitIn("#mistake", "Не сообщено")
	p.examine("mistake")
	p.do("turn.amend")
	p.do("turn.amended")
	p.waitGone("#mistake", "")
	p.do("turn.stage", "review")
	p.waitIn("#decisions li", "")
}

// An ordinary evening takes three clicks and one for each text, with no typing.
func TestAnEveningOnAPhone(t *testing.T) {
	t.Parallel()
	p := open(t)
	p.phone()
	p.examine("home-phone")
	p.do("setup.sample")
	p.sealSampleTurn()
	p.do("turn.show", "2")
	p.do("turn.fill")
	p.examine("moves-phone")

	p.clicks = 0
	p.clickText("Дальше: разбор")
	p.examine("review-phone")
	p.clickText("Дальше: закрытие")
	p.examine("close-phone")
	p.clickText("Закрыть ход 2")
	texts := p.count(on("change", "tick"))
	for n := range texts {
		p.click("#next")
		p.waitIn("#outbox", "Отправлено: "+strconv.Itoa(n+1)+" из")
		if n == 4 {
			p.examine("results-phone")
		}
	}
	p.waitIn("#next", "Дальше: ход 3")
	if p.clicks != 3+texts {
		t.Errorf("%d texts took %d clicks", texts, p.clicks)
	}
	t.Logf("%d texts, %d clicks", texts, p.clicks)
	p.do("wipe")
	p.waitGone("#clipboard", "")
	if left := strings.TrimSpace(p.clipboard()); left != "" {
		t.Errorf("the clipboard still holds %q", left)
	}
}

func TestTheSampleGameByPasting(t *testing.T) {
	t.Parallel()
	// What each turn's outcome says, and what its post must then say.
	wants := map[int][2]string{
		1:  {"Бармаглот", "d1esel — Учитель"},
		2:  {"спасает Вмешательство", "Wolfram — "},
		4:  {"Хирургия", "Gromozeka — "},
		6:  {"Перерождение", "Перерождение"},
		7:  {"Задержание", "Рыжая Соня — "},
		12: {"мирные", "Пельмешка — "},
	}
	p := open(t)
	p.do("setup.sample")
	pastes := sample.Pastes()
	for i, moves := range pastes {
		turn := i + 1
		p.paste(pasteBox, moves)
		if turn == 5 {
			p.reload()
		}
		p.do("turn.stage", "review")
		p.waitIn("#outcome", wants[turn][0])
		if turn == 4 {
			p.waitIn("#trace", "овертайм")
		}
		p.seal()
		p.do("copy", "post")
		p.wantCopied("[B]Итоги хода "+strconv.Itoa(turn)+"[/B]", wants[turn][1])
		if turn == 2 {
			p.clickIn(on("click", "copy"), "Копировать: Оксана")
			p.wantCopied("Оксана, отчёт за ход 2", "овертайм (21:09)")
		}
		if turn < len(pastes) {
			p.do("turn.show", strconv.Itoa(turn+1))
		}
	}
	p.do("turn.stage", "review")
	p.waitIn("#outcome", "Наблюдатель")
	p.endTheSample()
}
