package shell

import (
	"slices"
	"strings"
	"testing"

	"metro2019/app/internal/host"
	"metro2019/app/internal/session"
	"metro2019/app/internal/ui"
	"metro2019/engine/game"
	"metro2019/engine/post/markup"
)

// reseal reopens turn 2, turns a setting on in it and closes it again.
func (u *gm) reseal(setting string) {
	u.t.Helper()
	u.reopenTurn(2)
	u.setting("yes", "settings.rule", setting)
	u.sealTurn()
}

func (u *gm) resultPost() session.Outgoing {
	texts := u.app.Outbox(u.app.Turn).Texts
	return texts[slices.IndexFunc(texts, func(out session.Outgoing) bool { return out.Key == "post" })]
}

// tickAll ticks the whole checklist at once, and returns its texts.
func (u *gm) tickAll() string {
	var sent []string
	for box := u.app.Outbox(u.app.Turn); box.Next != nil; box = u.app.Outbox(u.app.Turn) {
		sent = append(sent, box.Next.Text)
		if u.app.Tick(box.Next.Tick, box.Next.Version(), true); len(sent) > 200 {
			u.t.Fatal("the checklist never ends")
		}
	}
	u.host.Settle()
	return strings.Join(sent, "\n")
}

func TestTwoReclosingsGiveOneCorrectionToWhatWasSent(t *testing.T) {
	u := sampleSealed(t, 2)
	u.tickAll()
	u.reseal("show-cause")
	u.reopenTurn(2)
	u.click("turn.stage", "close")
	u.see("Меняется текстов: 1", "мафкилл анархистов")
	u.set(host.Change, "Погас свет.", "settings.phrase", "flavour")
	u.click("turn.seal")
	u = u.reload()
	sent := u.tickAll()
	u.has(sent, "Поправка к итогам хода 2", "мафкилл анархистов", "Погас свет.")
	u.lacks(sent, "Итоги хода 2")
}

func TestATickOfTheFirstReleaseStaysTheBase(t *testing.T) {
	u := sampleSealed(t, 2)
	lines := u.resultPost().Doc.Lines()
	u.app.Mark(2, "sent/post", session.Fingerprint(strings.Join(lines, "\n")))
	u.see("Отправлено: 1 из")
	u.reseal("show-cause")
	u.reseal("show-missed")
	u.has(u.copied("fix/post"), "Было:", "мафкилл анархистов")
}

func TestARefusedTextIsUnticked(t *testing.T) {
	u := sampleSealed(t, 2)
	u.click("copy", "post")
	u.click("send.refused")
	u.see("Отправлено: 0 из")
	u.miss("Скопировано")

	u.click("copy", "post")
	u.reseal("show-cause")
	u.click("copy", "fix/post")
	u.click("send.refused")
	u.has(u.resultPost().Parts[0].Text, "Поправка")
	u.click("send.not-sent")
	u.has(u.copied("post"), "Итоги хода 2", "мафкилл анархистов")
}

func TestTheRestOfASplitTextOutlivesANewLimit(t *testing.T) {
	for _, limit := range []string{"0", "500", "900"} {
		u := sampleSealed(t, 2)
		u.setting("plain", "settings.dialect")
		whole := u.resultPost().Doc
		u.setting("600", "settings.limit")
		first := u.copied("post")
		u.setting(limit, "settings.limit")
		parts := u.resultPost().Parts
		if len(parts) < 2 || parts[0].Text != first || !u.app.Ticked(parts[0].Copy) || u.app.Ticked(parts[1].Copy) {
			t.Fatalf("limit %s: %+v", limit, parts)
		}
		var sent string
		for _, part := range parts {
			sent += part.Text + "\n"
		}
		for _, line := range whole {
			if line.Kind == markup.Line && !line.IsEmptyLine() && strings.Count(sent, markup.Doc{line}.Render(markup.Plain)) != 1 {
				t.Errorf("limit %s: %q is not sent once in:\n%s", limit, line.Bare(), sent)
			}
		}
	}
}

func TestAPartTickedByTheFirstReleaseOutlivesANewLimit(t *testing.T) {
	u := sampleSealed(t, 2)
	u.setting("600", "settings.limit")
	out := u.resultPost()
	u.app.Mark(2, "sent/post", session.Fingerprint(strings.Join(out.Doc.Lines(), "\n")))
	u.setting("0", "settings.limit")
	if rest := u.app.Outbox(2); u.resultPost().Parts[0].Text != out.Parts[0].Text || len(u.resultPost().Parts) != 2 || rest.Sent != 1 {
		t.Errorf("the parts are %+v", u.resultPost().Parts)
	}
}

func TestAnUnsentTextFollowsTheWordingAndASentOneKeepsIt(t *testing.T) {
	u := sampleSealed(t, 2)
	u.click("copy", "seat/2")
	u.setting("Вестник {turn}", "settings.phrase", "header")
	u.setting("en", "settings.lang")
	u.has(u.copied("post"), "Вестник 2", "In play")
	u.setting("", "settings.phrase", "header")
	u.setting("ru", "settings.lang")
	u.see("Отправлено: 2 из")
	u.miss("поправка")
	u.reseal("show-cause")
	fix := u.copied("fix/post")
	u.has(fix, "A correction")
	u.lacks(fix, "Вестник", "In play")
}

func TestAnAnonymousMessageHasOneNumber(t *testing.T) {
	u := pasted(t, "[15:00] Joker: Анонимка: «Раз»\n[16:00] Шаман: Анонимка: «Два»")
	u.click("copy", "anon/1")
	u.click("copy", "anon/2")
	u.pasteMoves("[11:00] Кот: Анонимка: «Три»")
	u.has(u.copied("anon/3"), "3/18", "Три")
	authors := func() (lines []string) {
		for line := range strings.Lines(u.app.Trace(2).String()) {
			if _, number, found := strings.Cut(line, "анонимка № "); found {
				lines = append(lines, strings.Fields(line)[0]+" "+number[:1])
			}
		}
		return lines
	}
	if got := authors(); !slices.Equal(got, []string{"Кот 3", "Joker 1", "Шаман 2"}) {
		t.Errorf("the trace has %q", got)
	}
	must(t, u.app.Change("", func(g *game.Game) error { return g.Remove(2, g.Entries(2)[0].ID) }))
	u.setting("en", "settings.lang")
	if got := authors(); !slices.Equal(got, []string{"Кот 3", "Шаман 2"}) || u.app.AnonsDue(2) != 0 {
		t.Errorf("the trace has %q, and %d are due", got, u.app.AnonsDue(2))
	}
	u.setting("ru", "settings.lang")
	u.pasteMoves("[10:00] Dima: Анонимка: «Четыре»")
	u.sealTurn()
	sent := u.tickAll()
	u.has(sent, "Анонимка 4/18")
	u.lacks(sent, "Два", "Три")
	u.declare()
	u.click("end.authors", "yes")
	u.see("Автор анонимки № 3: Кот", "Автор анонимки № 4: Dima")
	importing(t, u.downloadRecord().Data).see("Автор анонимки № 3: Кот", "сошлись с записью")
}

func TestAnAnonymousMessageTickedByTheFirstReleaseKeepsItsNumber(t *testing.T) {
	u := pasted(t, "[15:00] Joker: Анонимка: «Раз»\n[11:00] Кот: Анонимка: «Два»")
	u.app.Mark(2, "sent/anon/1", session.Fingerprint("Анонимка 1/18, ход 2\nРаз"))
	u = u.reload()
	u.see("выложить: 1")
	u.has(u.copied("anon/2"), "2/18", "Два")
}

func TestAuthorsAreHiddenByASettingMadeAfterTheLastTurn(t *testing.T) {
	u := sampleAt(t, 2)
	u.setting("yes", "settings.rule", "reveal-authors")
	u.sealTurn()
	u.setting("no", "settings.rule", "reveal-authors")
	u.declare()
	u.see("писем не названы")
	u.miss("Автор анонимки")
	r := importing(t, u.downloadRecord().Data)
	r.see("сошлись с записью")
	r.miss("Автор анонимки")
	u.lacks(string(u.downloadRecord().Data), `"anon `, "posted/")
}

func TestABackupIsDueAgainOnceTheResultsChange(t *testing.T) {
	u := sampleSealed(t, 2)
	u.submit(nil, "storage.export")
	u.click("copy", "post")
	u.see("Копия после этого хода есть")
	u.reseal("show-cause")
	u.miss("Копия после этого хода есть")
}

func TestATurnThatWasSentCanAlwaysBeLeftAsItWas(t *testing.T) {
	late := func(u *gm, turn int) {
		u.reopenTurn(turn)
		u.setting("16:10", "settings.rule", "deadline")
	}
	for name, change := range map[string]func(*gm){
		"closed again":          func(u *gm) { late(u, 2); u.sealTurn() },
		"closed and open again": func(u *gm) { late(u, 2); u.sealTurn(); u.reopenTurn(2) },
		"then an earlier turn":  func(u *gm) { late(u, 2); u.reopenTurn(1) },
		"a what-if": func(u *gm) {
			u.click("turn.stage", "review")
			u.click("go", "what-if")
			u.unfold("try-settings")
			u.set(host.Change, "16:10", "editor.try-set", "deadline")
			u.click("editor.adopt")
		},
	} {
		t.Run(name, func(t *testing.T) {
			u := sampleSealed(t, 2)
			u.tickAll()
			facts := u.app.Game.Facts(2)
			change(u)
			u = u.reload()
			u.click("turn.stand")
			if g := u.app.Game; g.Sealed() != 2 || !slices.Equal(g.Facts(2), facts) || g.Drifted(2) || u.app.Unsent(2) != 0 {
				t.Fatalf("turn 2 is not as it was published: %s", u.app.Notice.Text)
			}
			u.miss("Оставить как было")
		})
	}
}

func TestATurnCannotBePutBackOnceItsCorrectionIsOut(t *testing.T) {
	u := sampleSealed(t, 2)
	u.tickAll()
	u.reseal("show-cause")
	u.click("copy", "fix/post")
	u.miss("Оставить как было")
	u.click("send.refused")
	u.see("Оставить как было")
}

func TestTheRecordShowsExchangedNicksAndOtherWinners(t *testing.T) {
	u := sampleSealed(t, 1)
	u.declare()
	file, opening := u.downloadRecord(), u.app.Texts(0)[0].Doc
	r := importing(t, file.Data)
	r.see("Чего проверка не доказывает", "Игру остановил ведущий")
	for _, dialect := range markup.Dialects() {
		r.set(host.Input, opening.Render(dialect), "viewer.compare")
		r.see("Совпадает", "на тех же местах")
	}
	r.set(host.Input, u.app.Game.Commitment(), "viewer.compare")
	r.see("Совпадает", "Ники не проверены")

	r = importing(t, forged(forged(forged(file, "Hex42", "@@@"), "Wolfram", "Hex42"), "@@@", "Wolfram").Data)
	r.set(host.Input, opening.Render(markup.XenForo), "viewer.compare")
	r.see("расходится с первым постом", ui.Itoa(u.seatNamed("Hex42"))+". Wolfram", ui.Itoa(u.seatNamed("Wolfram"))+". Hex42")

	u.click("end.withdraw")
	u.declare("bandits")
	importing(t, u.downloadRecord().Data).see("Объявлены: бандиты. По правилам: никто")
}
