package shell

import (
	"strings"
	"testing"

	"metro2019/app/internal/host"
	"metro2019/app/internal/session"
	"metro2019/engine/game"
	"metro2019/engine/post/markup"
	"metro2019/engine/post/theme"
	"metro2019/engine/rules"
)

const resultTemplate = "template result ru"

func (u *gm) openTheme() {
	u.t.Helper()
	u.click("go", "settings")
	u.click("go", "theme")
}

// signPosts adds a line to the template of the result post.
func (u *gm) signPosts(line string) {
	u.t.Helper()
	u.openTheme()
	u.set(host.Input, theme.Metro().Part(resultTemplate)+"\n"+line, "theme.part", resultTemplate)
}

func (u *gm) draftPost() string { return u.app.Texts(u.app.Game.Turn())[0].Doc.Render(markup.XenForo) }

func TestAStoryIsBBCodeAndItsTypingIsOneStep(t *testing.T) {
	u := sampleAt(t, 1)
	u.click("turn.stage", "close")
	for _, typed := range []string{"[b]Тьма", "[b]Тьма [blink] [img]https://x.ru/a.png[/img]"} {
		u.set(host.Input, typed, "settings.phrase", "flavour")
	}
	u.see("тег [b] не закрыт", "тега [blink] пульт не знает", "x.ru/a.png")
	u.lacks(u.html(), "<img", "style=")
	u.has(u.draftPost(), "[B]Тьма [PLAIN][blink][/PLAIN] [IMG]https://x.ru/a.png[/IMG][/B]")
	u.click("undo")
	u.lacks(u.draftPost(), "Тьма")
}

func TestWordsSavedAsPlainStaySo(t *testing.T) {
	u := sampleAt(t, 1)
	u.app.Note(0, "phrase/footer", "[b]Удачи")
	u.has(u.draftPost(), "[PLAIN][b]Удачи[/PLAIN]")
	u.setting(u.app.PhraseSource(session.PhraseFooter)+" [i]всем[/i]", "settings.phrase", "footer")
	u.has(u.draftPost(), "[PLAIN][b]Удачи[/PLAIN] [I]всем[/I]")
}

func TestATemplateWithAnErrorIsNotSaved(t *testing.T) {
	u := sampleAt(t, 1)
	u.signPosts("{роль} {чушь}")
	u.see("Поле {роль} в этом тексте недоступно", "Поля {чушь} не существует", "правка не сохраняется")
	if u.app.Theme() != theme.Metro() {
		t.Error("it is saved")
	}
	u.set(host.Input, "Ночь {ход}", "theme.part", resultTemplate)
	u.see("нет поля {дедлайн}", "Ночь 2")
	u.miss("правка не сохраняется")
	u.click("theme.reset")
	if u.app.Theme() != theme.Metro() || u.app.NextTheme() != theme.Metro() {
		t.Error("it is not put back")
	}
}

func TestEveryPartOfTheEditorHasAPreviewWithNoSecret(t *testing.T) {
	u := sampleAt(t, 1)
	u.openTheme()
	look := func() {
		t.Helper()
		u.miss("показать нечего", u.app.Game.Opening(1).Nick(1), u.app.Game.Setup().Seed)
	}
	for _, template := range theme.Templates() {
		u.set(host.Change, string(template.Text), "theme.template")
		look()
	}
	for _, tab := range []string{"teams", "stories", "roles"} {
		u.click("theme.tab", tab)
		look()
	}
	for _, role := range []string{"ghost", "fanatic"} {
		u.set(host.Change, role, "theme.role")
		u.set(host.Input, "https://x.ru/"+role, "theme.part", "picture "+role)
		u.see("x.ru/" + role)
	}
}

func TestAThemeTravelsInAFileAndInItsGame(t *testing.T) {
	u := sampleAt(t, 1)
	u.signPosts("Ваш Хан")
	u.click("theme.tab", "teams")
	u.set(host.Change, "#123456", "theme.part", "colour town")
	u.click("theme.export")
	file, edited := u.host.Downloads[len(u.host.Downloads)-1], u.app.Theme().ShortFile()

	other := sampleAt(t, 1)
	other.openTheme()
	load := func(text string) {
		other.fire(host.Pick, func(a *host.Action) { a.File = &host.File{Data: []byte(text)} }, "theme.import")
	}
	load(strings.Replace(string(file.Data), "Ваш Хан", "{игрок}", 1))
	other.see("Поле {игрок} в этом тексте недоступно")
	load(string(u.app.Game.Save()))
	other.see("Это сохранённая игра")
	load(string(file.Data))
	if other.app.Theme().ShortFile() != edited || other.reload().app.Theme().Part("colour town") != "#123456" {
		t.Errorf("got\n%s", other.app.Theme().ShortFile())
	}
	other.click("theme.choose", "plain")
	other.lacks(other.draftPost(), "Ваш Хан", "COLOR")
	other.click("theme.choose", "own")
	other.has(other.draftPost(), "Ваш Хан")
}

func TestTwoGMsEditsOfAThemeMerge(t *testing.T) {
	mine := sampleAt(t, 1).app.Game.Clone()
	theirs := mine.Clone()
	session.SetTheme(mine, theme.Metro().With(map[theme.Key]string{theme.Mentions: "yes"}))
	session.SetTheme(theirs, theme.Metro().With(map[theme.Key]string{theme.StoryKey("ru"): ""}))
	merged, err := session.Join(mine, theirs)
	must(t, err)
	if got := session.ThemeOf(merged.Game); len(merged.Conflicts) > 0 || !got.On(theme.Mentions) || got.Part(theme.StoryKey("ru")) != "" {
		t.Errorf("%v\n%s", merged.Conflicts, got.ShortFile())
	}
}

func TestANewThemeCorrectsNothingThatWasSent(t *testing.T) {
	u := sampleAt(t, 1)
	u.signPosts("Первая подпись")
	u.click("go", "turn")
	u.sealTurn()
	u.has(u.sendAll()[0]+u.copied("post"), "Первая подпись")
	u.signPosts("Вторая подпись")
	u = u.reload()
	u.click("go", "turn")
	u.reopenTurn(1)
	u.sealTurn()
	if box := u.app.Outbox(1); box.Next != nil {
		t.Errorf("this is due:\n%s", box.Next.Text)
	}
	u.has(u.draftPost(), "Вторая подпись")
}

func TestTheFirstPostIsBroughtUpToDate(t *testing.T) {
	u := sampleAt(t, 2)
	u.sealTurn()
	u.unfold("first-post")
	u.set(host.Change, "https://forum.example/posts/7", "link", "result/2")
	first := u.copied("first")
	u.has(first, "[URL=https://forum.example/posts/7]Ход 2[/URL]", "В ИГРЕ: 24", "ВЫБЫЛИ: 5", "(ход 1, гибель)", "Ход 3. Дедлайн")
	if check := u.app.Game.CheckOpening(first); check.Moved != 0 || !strings.Contains(first, u.app.Game.Commitment()) {
		t.Errorf("the deal cannot be checked by it: %+v", check)
	}
}

func TestThemesWorkUnderOtherRules(t *testing.T) {
	for _, r := range []*rules.Ruleset{rules.Classic(), rules.Forum()} {
		g, err := game.New(r, "Другая игра", game.Setup{Nicks: []string{"Кот", "Лиса"}, Roles: []string{r.Roles[0].ID, r.Roles[len(r.Roles)-1].ID}})
		must(t, err)
		u := newGM(t)
		session.SetTheme(g, theme.Metro())
		u.app.Begin(g)
		u.openTheme()
		u.click("theme.tab", "roles")
		for _, role := range r.Roles {
			u.set(host.Change, role.ID, "theme.role")
			u.see("Сокол отправляется за решётку. Роль: ", "ваша роль — "+role.Name.RU)
		}
		u.click("theme.tab", "teams")
		u.has(u.html(), `color="`+theme.Metro().Colour(r, r.Teams[len(r.Teams)-1].ID)+`"`)
	}
}

func TestUndoingAnEditInAnOldGamePutsBackTheGMsTheme(t *testing.T) {
	u := sampleAt(t, 1)
	u.openTheme()
	u.click("theme.choose", "plain")
	own := theme.Metro().With(map[theme.Key]string{theme.Mentions: "yes"})
	u.app.KeepForNextGames(own)
	for _, typed := range []string{"Н", "Ночь {ход}"} {
		u.set(host.Input, typed, "theme.part", resultTemplate)
	}
	u.click("undo")
	if u.app.NextTheme().ShortFile() != own.ShortFile() || u.app.OwnTheme().ShortFile() != own.ShortFile() {
		t.Errorf("new games get\n%s", u.app.NextTheme().ShortFile())
	}
	u.app.Redo(u.app.NextChange().ID)
	u.has(u.app.NextTheme().ShortFile(), "Ночь {ход}")
}

func TestAThemesColourReachesThePictures(t *testing.T) {
	u := secondReview(t)
	for colour, want := range map[string]string{"#0088aa": "#0088aa", "Red": "#ff0000"} {
		must(t, u.app.Change("", func(g *game.Game) error {
			session.SetTheme(g, theme.Metro().With(map[theme.Key]string{theme.ColourKey("town"): colour}))
			return nil
		}))
		u.has(u.html(), `<rect class="plus"`, `color="`+want+`"`)
		u.lacks(u.html(), `color="#2e8b57"`)
	}
}

func TestAChangeOfRulesIsAnnouncedInTheTheme(t *testing.T) {
	u := sampleAt(t, 1)
	change := markup.Doc{{Kind: markup.Heading, Kids: markup.Doc{{Text: "Правила"}}}, {Kind: markup.Line, Kids: markup.Doc{{Text: "Новые."}}}}
	must(t, u.app.Change("", func(g *game.Game) error { u.app.Announce(g, 2, change); return nil }))
	u.has(u.app.Announcements()[0].Doc.Render(markup.XenForo), "[SIZE=6][B]Правила[/B][/SIZE]", "●━━━", "Новые.")
}

func TestAPartForATeamThatTheGameLacksIsNamedAndKept(t *testing.T) {
	u := sampleAt(t, 1)
	u.openTheme()
	u.miss("не для этой игры")
	u.fire(host.Pick, func(a *host.Action) {
		a.File = &host.File{Data: []byte("metro2019 theme 1\n@@ base\nmetro\n@@ colour hansa\nred\n@@ picture medik\nhttps://x.ru/a.png")}
	}, "theme.import")
	u.has(u.app.Notice.Text, "Тема загружена", "нет команды «hansa»", "ещё 1")
	u = u.reload()
	u.openTheme()
	u.see("нет команды «hansa»", "нет роли «medik»")
	u.click("theme.drop", "colour hansa")
	u.miss("«hansa»")
	u.click("undo")
	u.see("нет команды «hansa»")
}
