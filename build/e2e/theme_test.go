package e2e

import (
	"strings"
	"testing"
)

func TestAStoryAndAThemeReachThePost(t *testing.T) {
	t.Parallel()
	const template, picture = "#theme-template-result-ru", "https://pictures.example/tunnel.png"
	p := open(t)
	p.do("setup.sample")
	p.sealSampleTurn()
	p.do("turn.show", "2")
	p.do("turn.fill")
	p.do("turn.stage", "close")
	p.fill("#phrase-flavour", "Свет погас. ")
	p.clickIn(".tags button", "Картинка")
	p.send("Input.insertText", params{"text": picture})
	p.waitIn("#draft .as-picture", "pictures.example/tunnel.png")
	p.shot("theme-story")

	p.do("go", "theme")
	edited := p.value(template) + "\nВаш ведущий, ход "
	p.fill(template, edited+"{номер хода}")
	p.waitIn("#theme-editor", "Поля {номер хода} не существует")
	p.reload()
	p.waitIn("#theme-editor", "Поля {номер хода} не существует")
	p.fill(template, edited)
	p.clickIn(".slots button", "{ход}")
	p.waitIn("#theme-preview", "Ваш ведущий, ход 2")
	p.inspect("theme-editor")
	p.do("theme.tab", "teams")
	p.axe("a theme's colours")

	p.reload()
	p.do("go", "turn")
	p.seal()
	p.do("copy", "post")
	p.wantCopied("Свет погас. [IMG]"+picture+"[/IMG]", "Ваш ведущий, ход 2", "[TABLE]")

	p.do("go", "home")
	p.do("go", "setup")
	p.paste("#list", "Кот, Лиса, Шаман, Nemo, Рысь, Ёж, Сыч, Туз, Док")
	p.waitIn("#sign-up", "9 игроков")
	p.click("#deal-roles")
	p.do("setup.agree")
	p.do("turn.show", "1")
	p.seal()
	p.do("copy", "post")
	if post := p.clipboard(); !strings.Contains(post, "Ваш ведущий, ход 1") || strings.Contains(post, picture) {
		t.Errorf("the next game must have the template, and not that turn's story:\n%s", post)
	}
}
