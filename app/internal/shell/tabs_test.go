package shell

import (
	"strings"
	"testing"
	"time"

	"metro2019/app/internal/host"
)

func (u *gm) eraseGame() {
	u.t.Helper()
	u.click("go", "home")
	u.click("storage.delete")
	u.click("storage.purge-ask")
	u.click("storage.purge")
}

func (u *gm) wantErased() {
	u.t.Helper()
	for key := range u.host.Disk.Records {
		if !strings.HasPrefix(key, "erased/") {
			u.t.Errorf("%s is left", key)
		}
	}
}

func TestNoOtherTabUndoesAnErasing(t *testing.T) {
	// The second tab acts before it has heard, as one that was asleep does.
	for name, act := range map[string]func(*App){
		"nothing":  func(*App) {},
		"a change": func(app *App) { app.Do(host.Bound("turn.fill")) },
		"a tick":   func(app *App) { app.Tick("0/post", "1", true) },
		"a backup": func(app *App) { app.Do(host.Bound("storage.export")) },
	} {
		t.Run(name, func(t *testing.T) {
			a := newSample(t)
			b := a.reload()
			a.eraseGame()
			act(b.app)
			b.host.Settle()
			a.host.Settle()
			a.wantErased()
			b.see("стёрли в другой вкладке")
			if b.app.Game != nil || len(b.app.Library.Cards()) > 0 || b.app.Library.Trouble() != nil {
				t.Error("the second tab still has the game")
			}
		})
	}
}

func TestAGameThatTheBrowserDroppedIsSavedAgain(t *testing.T) {
	u := newSample(t)
	clear(u.host.Disk.Records)
	u.retitle("Уцелевшая")
	u.wantStored("Уцелевшая", false)
}

func TestAnErasedGameComesBackFromItsFileAndFromTheBin(t *testing.T) {
	u := newSample(t)
	file := u.exportGame()
	u.eraseGame()
	u.importGame(file)
	u.click("turn.fill")
	u.click("go", "home")
	u.click("storage.delete")
	u.press("Вернуть")
	u.click("storage.open")
	u.wantStored("Пример игры", true)
}

func TestApplyingADraftKeepsWhatAnotherTabApplied(t *testing.T) {
	for _, reloaded := range []bool{false, true} {
		a := reviewing(t, blockedMedic)
		b := a.reload()
		b.openRule("orders", "serum")
		b.set(host.Change, "7", "editor.set", "orders", "serum", "uses")
		a.openRule("orders", "heal")
		b.host.Advance(time.Second)
		stored := a.host.Disk.Records
		a.app.Rulesets.Draft(false).Undo() // this tab has no part in the other's draft
		a.set(host.Change, "false", "editor.set", "orders", "heal", "blockable")
		a.submit(map[string]string{"turn": "2"}, "editor.apply")
		if b.host.Settle(); reloaded { // the draft was left before the rules changed
			for key, record := range stored {
				if strings.HasPrefix(key, "ruleset/") {
					b.host.Disk.Records[key] = record
				}
			}
			b = sit(t, b.host.NewTab())
			b.click("go", "rules")
		}
		b.submit(map[string]string{"turn": "2"}, "editor.apply")
		if r := b.app.Game.Rules(2); r.Order("heal").Blockable || r.Order("serum").Limits.Uses != 7 {
			t.Errorf("reloaded=%v: blockable %v, %d uses", reloaded, r.Order("heal").Blockable, r.Order("serum").Limits.Uses)
		}
	}
}

func TestRestorePointsSayWhatTheyHold(t *testing.T) {
	u := reviewing(t, blockedMedic)
	u.sealTurn()
	u.click("go", "home")
	u.click("storage.history")
	u.seeIn("storage-history", "Закрыто ходов: 2", "выбыли: Лис", "Закрыто ходов: 1", "На ходу 2 записей: 3, последнее сообщение — Крот")
}

func TestNoChangeIsReportedAsDoneWhileNothingIsSaved(t *testing.T) {
	u := newSample(t)
	u.host.Disk.CommitErr = host.ErrFull
	u.click("turn.fill")
	u.seeIn("toasts", "Изменения не сохраняются")
	u.seeIn("notice", "только в этой вкладке")
	u.host.Disk.CommitErr = nil
	u.click("storage.retry")
	u.miss("не сохраняются")
}
