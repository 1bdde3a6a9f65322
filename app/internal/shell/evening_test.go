package shell

import (
	"slices"
	"strings"
	"testing"

	"metro2019/app/internal/host"
	"metro2019/app/internal/ui"
	"metro2019/engine/play"
)

func (u *gm) sealTurn() {
	u.t.Helper()
	u.click("turn.stage", "close")
	u.click("turn.seal")
}

// sendAll works through the checklist, and returns what was copied.
func (u *gm) sendAll() (sent []string) {
	u.t.Helper()
	for next := u.app.Outbox(u.app.Turn).Next; next != nil; next = u.app.Outbox(u.app.Turn).Next {
		if u.click("copy", "next/"+next.ID); len(sent) > 200 {
			u.t.Fatal("the checklist never ends")
		}
		sent = append(sent, u.host.Clipboard)
	}
	return sent
}

func (u *gm) setting(value, name string, args ...string) {
	u.t.Helper()
	u.click("go", "settings")
	u.set(host.Change, value, name, args...)
	u.click("go", "turn")
}

func (u *gm) reopenTurn(turn int) {
	u.t.Helper()
	for u.app.Turn > turn {
		u.click("turn.show", ui.Itoa(u.app.Turn-1))
	}
	u.click("turn.stage", "close")
	u.click("turn.reopen")
}

func (u *gm) seatNamed(nick string) play.Seat {
	return play.Seat(slices.Index(u.app.Game.Setup().Nicks, nick) + 1)
}

func TestNothingIsCopiedFromAPreview(t *testing.T) {
	u := sampleAt(t, 2)
	for _, stage := range []string{"review", "close", "results"} {
		if u.click("turn.stage", stage); len(u.actions(host.Click, "copy")) > 0 {
			t.Errorf("the stage %s of an open turn has a copy button", stage)
		}
	}
	u.see("Итоги хода 2", "отчёт за ход 2")
}

func TestSealingIsFinalOnceATextHasGoneOut(t *testing.T) {
	u := sampleSealed(t, 1)
	u.click("undo")
	u.sealTurn()
	u.click("copy", "post")
	if u.app.Undo(u.app.LastChange().ID); u.app.Game.Sealed() != 1 {
		t.Error("undo has forgotten a post that was sent")
	}
}

func TestTicksAndThePlaceOutliveAReload(t *testing.T) {
	u := sampleSealed(t, 1)
	u.click("copy", "post")
	u = u.reload()
	u.see("Отправлено: 1 из")
	u.sendAll()
	if u = u.reload(); u.app.Turn != 2 || u.app.Stage != ui.StageMoves {
		t.Errorf("with everything sent the page opens at turn %d, %s", u.app.Turn, u.app.Stage)
	}
}

func TestARefusedCopyOpensAndTicksNothing(t *testing.T) {
	u := sampleSealed(t, 1)
	key := "seat/" + ui.Itoa(u.seatNamed("NightOwl"))
	u.click("fold", "text-1/"+key)
	u.set(host.Change, "javascript:alert(1)", "link", "player/NightOwl")
	u.see("Это не ссылка")
	u.set(host.Change, "https://forum.example/c/7", "link", "player/NightOwl")

	u.host.ClipboardErr = host.ErrForbidden
	u.click("copy", key)
	u.see("скопируйте его сами", "Отправлено: 0 из")
	u.miss("Скопировано")
	if len(u.host.Opened) > 0 || u.host.Selected != ui.ByHand {
		t.Errorf("opened %q and selected %q", u.host.Opened, u.host.Selected)
	}

	u.host.ClipboardErr = nil
	u.click("copy", key)
	u.see("Скопировано: NightOwl", "В буфере тайна. Адресат: NightOwl", "Отправлено: 1 из")
	if !slices.Equal(u.host.Opened, []string{"https://forum.example/c/7"}) {
		t.Errorf("opened %q", u.host.Opened)
	}
	u.click("copy", "post")
	u.miss("В буфере тайна")
}

func TestOpenQuestionsHoldTheTurnUnlessTheGMSaysSo(t *testing.T) {
	u := sampleAt(t, 2)
	u.pasteMoves("[20:30] Hex42: Голос: Неизвестно Кто")
	u.click("turn.stage", "close")
	u.see("Без ответа: 1 вопрос")
	if u.app.Do(host.Bound("turn.seal|2")); u.app.Sealed(2) {
		t.Fatal("the turn is closed with a question open")
	}
	u.click("turn.seal", "2", "true")
	u.see("Ход 2 закрыт")
}

func TestAnAnonymousMessageIsPostedOnce(t *testing.T) {
	u := sampleAt(t, 2)
	u.click("copy", "anon/1")
	u.pasteMoves("[09:00] Hex42: Анонимка: Самая ранняя.")
	u.sealTurn()
	sent := strings.Join(u.sendAll(), "\n")
	if strings.Contains(sent, "дрезину") || strings.Contains(sent, "Анонимка 1/") || strings.Count(sent, "Самая ранняя") != 1 {
		t.Errorf("this was sent:\n%.600s", sent)
	}
}

func TestHidingLeavesOnlyWhatIsPublic(t *testing.T) {
	u := sampleSealed(t, 1)
	u.click("copy", "clan/bandits")
	u.click("hide")
	for _, screen := range []string{"turn", "table", "rules", "settings", "home"} {
		u.click("go", screen)
		u.see("Итоги хода 1")
		u.miss("Бандиты", "Военврач", "Мафкилл", "тайно")
	}
}

func TestTheTraceNarrowsToOnePlayer(t *testing.T) {
	u := sampleAt(t, 4)
	u.click("turn.stage", "review")
	u.see("Чем кончился ход", "овертайм")
	u.miss("Перевыборы")
	u.set(host.Change, ui.Itoa(u.seatNamed("Marusya_K")), "turn.filter")
	u.see("Хирургия")
	u.miss("овертайм")
	u.set(host.Change, "true", "turn.empty")
	u.see("Перевыборы")
}

func TestPostsFollowTheirOwnLanguageDialectAndLimit(t *testing.T) {
	u := sampleAt(t, 2)
	u.setting("en", "settings.lang")
	u.setting("phpbb", "settings.dialect")
	u.setting("10", "settings.limit")
	u.setting("500", "settings.limit")
	u.setting("Bulletin {turn}", "settings.phrase", "header")
	u.sealTurn()
	u.see("часть 2 из")
	sent := u.sendAll()
	for _, text := range sent {
		if len([]rune(text)) > 500 || strings.Contains(text, "[PLAIN]") || strings.Contains(text, "отчёт") {
			t.Errorf("this was copied:\n%s", text)
		}
	}
	u.has(strings.Join(sent, ""), "[b]Bulletin 2[/b]")
	u.setting("plain", "settings.dialect")
	u.miss("изменился после отправки")
}

func TestReopeningChangesOnlyWhatTheEditDoes(t *testing.T) {
	u := sampleSealed(t, 2)
	u.setting("Подпись", "settings.phrase", "footer")
	u.setting("en", "settings.lang")
	u.reopenTurn(1)
	u.click("turn.stage", "close")
	u.see("Меняется текстов: 0")
	u.click("turn.reword")
	u.miss("Меняется текстов: 0")
}

func TestOnlyWhatWasSentIsCorrected(t *testing.T) {
	u := sampleSealed(t, 2)
	u.click("copy", "post")
	u.reopenTurn(1)
	u.setting("yes", "settings.rule", "show-cause")
	u.click("turn.stage", "close")
	u.see("Меняется текстов: 2", "Было:", "мафкилл бандитов")
	u.click("turn.seal")
	u.lacks(strings.Join(u.sendAll(), "\n"), "Поправка") // turn 1 was never sent
	u.click("turn.show", "2")
	if sent := strings.Join(u.sendAll(), "\n"); strings.Count(sent, "Поправка") != 1 || strings.Contains(sent, "Итоги хода 2") {
		t.Errorf("the post of turn 2 should get one correction:\n%s", sent)
	}
}

func TestACorrectionStartsFromWhatTheReaderHas(t *testing.T) {
	u := sampleSealed(t, 1)
	u.sendAll()
	reseal := func(flavour string) {
		u.reopenTurn(1)
		u.click("turn.stage", "close")
		u.set(host.Change, flavour, "settings.phrase", "flavour")
		u.click("turn.seal")
	}
	for _, c := range []struct {
		flavours []string
		want     string
	}{
		{[]string{"Раз."}, "Поправка"},
		{[]string{""}, "Поправка"},             // back to the first wording
		{[]string{"Два.", "Три."}, "Поправка"}, // he never saw "Два."
	} {
		for _, flavour := range c.flavours {
			reseal(flavour)
		}
		if sent := u.sendAll(); len(sent) != 1 || !strings.Contains(sent[0], c.want) || strings.Contains(sent[0], "Два.") {
			t.Errorf("after %q this was sent: %q", c.flavours, sent)
		}
	}
}

func TestAMistakeCanStandAndBeAmended(t *testing.T) {
	u := sampleSealed(t, 2)
	u.sendAll()
	facts := u.app.Game.Facts(2)
	u.reopenTurn(2)
	u.setting("16:10", "settings.rule", "deadline") // both kills on one player are now late
	u = u.reload()
	u.click("turn.stage", "close")
	u.click("turn.stand")
	if g := u.app.Game; g.Sealed() != 2 || !slices.Equal(g.Facts(2), facts) || u.app.Unsent(2) != 0 {
		t.Fatalf("turn 2 is not as it was published: %s", u.app.Notice.Text)
	}
	u.unfold("lessons")
	u.see("Ошибка хода 2 оставлена в силе", "Сообщено:", "Не сообщено:")
	victim := u.seatNamed("Старый Башмак")
	at := slices.IndexFunc(u.app.Closing.Mistake().Amends, func(d play.Directive) bool { return d.Kind == play.Revive && d.Seat == victim })
	amend := u.actions(host.Click, "turn.amend")[at]
	u.do(amend)
	once := string(u.app.Game.Save())
	if u.do(amend); string(u.app.Game.Save()) != once {
		t.Error("a double tap has entered a second amend")
	}
	if !u.app.State(3).InPlay.Has(victim) {
		t.Error("the victim is not back in turn 3")
	}
	u.click("turn.amended")
	u.miss("оставлена в силе")
}

func TestAMissedMessageIsKeptWhenTheMistakeStands(t *testing.T) {
	u := sampleSealed(t, 2)
	u.sendAll()
	facts := u.app.Game.Facts(2)
	u.reopenTurn(2)
	u.click("turn.stage", "moves")
	u.pasteMoves("[19:05] Оксана: голосую против Wolfram")
	u.click("turn.stage", "close")
	u.click("turn.stand")
	if g := u.app.Game; g.Sealed() != 2 || !slices.Equal(g.Facts(2), facts) || g.Drifted(2) {
		t.Fatalf("turn 2 is not as it was published: %s", u.app.Notice.Text)
	}
	u = u.reload()
	u.click("turn.show", "2")
	u.click("turn.stage", "moves")
	u.unfold("moves-idle")
	u.see("голосую против Wolfram")
}

func TestAPasteShowsThatTheSecretHasLeftTheClipboard(t *testing.T) {
	u := sampleSealed(t, 2)
	u.click("copy", "seat/2")
	u.click("turn.show", "3")
	u.see("В буфере тайна")
	u.pasteMoves("[19:05] Оксана: пас")
	u.miss("В буфере тайна")
}

func TestTheRebirthForgetsTheLinksOfClans(t *testing.T) {
	u := sampleSealed(t, 5)
	u.click("fold", "text-5/clan/communists")
	u.set(host.Change, "https://forum.example/old", "link", string(u.app.ClanChat("communists")))
	u.click("turn.show", "6")
	u.click("turn.fill")
	u.sealTurn()
	u.see("открыть заново")
	if u.sendAll(); len(u.host.Opened) > 0 {
		t.Errorf("a report led to the old chat: %q", u.host.Opened)
	}
}

func BenchmarkClick(b *testing.B) {
	for _, c := range []struct{ name, before, action string }{
		{"review", "lang|ru", "turn.stage|review"},
		{"close", "lang|ru", "turn.stage|close"},
		{"seal", "undo", "turn.seal|2"},
		{"tick", "turn.seal|2", "tick|2/post|x"},
	} {
		b.Run(c.name, func(b *testing.B) {
			u := sampleAt(b, 2)
			u.app.Do(host.Bound("settings.title"))
			for b.Loop() {
				u.app.Do(host.Bound(c.before + "|" + ui.Itoa(u.app.LastChange().ID)))
				u.app.Do(host.Bound(c.action))
				u.html()
				u.host.Settle()
			}
		})
	}
}
