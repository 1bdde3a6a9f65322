package shell

import (
	"bytes"
	"errors"
	"testing"
	"time"

	"metro2019/app/internal/host"
)

func (u *gm) exportGame() host.File {
	u.t.Helper()
	u.click("go", "settings")
	u.submit(nil, "storage.export")
	return u.host.Downloads[len(u.host.Downloads)-1]
}

func (u *gm) importGame(file host.File) {
	u.t.Helper()
	u.click("go", "home")
	u.fire(host.Pick, func(a *host.Action) { a.File = &file }, "storage.import")
}

func (u *gm) retitle(title string) {
	u.t.Helper()
	u.click("go", "settings")
	u.set(host.Change, title, "settings.title")
}

func (u *gm) wantStored(title string, entries bool) {
	u.t.Helper()
	g := u.reload().app.Game
	if g == nil || g.Title() != title || (len(g.Entries(1)) > 0) != entries {
		u.t.Fatalf("the stored game is not %q with entries=%v", title, entries)
	}
}

func TestAnImportNeverOverwritesSilently(t *testing.T) {
	u := newSample(t)
	u.retitle("Первая")
	first := u.exportGame()
	u.importGame(first)
	u.see("Копии одинаковые")

	other := newGM(t)
	other.importGame(first)
	other.click("turn.fill")
	u.importGame(other.exportGame())
	u.see("Файл новее", "добавится сообщений и решений")
	u.wantStored("Первая", false)

	u.retitle("Вторая")
	u.importGame(other.exportGame())
	u.see("Копии разошлись")
	u.click("storage.merge", "mine")
	u.wantStored("Вторая", true)

	other.retitle("Третья")
	u.importGame(other.exportGame())
	u.see("копии спорят", "Название")
	u.click("storage.merge", "theirs")
	u.wantStored("Третья", true)

	u.importGame(first)
	u.see("Копия на пульте новее")
	u.click("storage.merge", "replace")
	u.wantStored("Первая", false)

	// What was replaced is the latest restore point.
	u.click("go", "home")
	u.click("storage.history")
	u.click("storage.restore")
	u.wantStored("Третья", true)
}

func TestBadImportsChangeNothing(t *testing.T) {
	u := newSample(t)
	good := u.exportGame().Data
	for _, c := range []struct {
		file host.File
		want string
	}{
		{host.File{Err: host.ErrTooLarge}, "20 МБ"},
		{host.File{Err: errors.New("gone")}, "не удалось прочитать"},
		{host.File{Data: []byte("\x89PNG\r\n\x1a\n\x00\x00")}, "не файл игры"},
		{host.File{Data: good[:len(good)/2]}, "поврежд"},
		{host.File{Data: bytes.Replace(good, []byte(`"version":1`), []byte(`"version":99`), 1)}, "верси"},
	} {
		u.importGame(c.file)
		u.see(c.want)
		if cards := u.app.Library.Cards(); len(cards) != 1 || !bytes.Equal(u.app.Game.Save(), good) {
			t.Errorf("%s: the library has changed", c.want)
		}
	}
}

func TestAGameOfANewerVersionIsLeftAlone(t *testing.T) {
	u := newSample(t)
	key := "game/" + u.app.OpenID()
	record := u.host.Disk.Records[key]
	record.Rev++
	record.Data = bytes.Replace(record.Data, []byte(`"version":1`), []byte(`"version":99`), 1)
	u.host.Disk.Records[key] = record

	u.retitle("Поверх")
	u.see("верси")
	u.click("storage.download")
	if u.app.Game != nil || !bytes.Equal(u.host.Downloads[0].Data, record.Data) {
		t.Error("the game was not closed with its record as it was")
	}
}

func TestAFileRescuesADamagedGame(t *testing.T) {
	u := newSample(t)
	u.retitle("Целая")
	backup, key := u.exportGame(), "game/"+u.app.OpenID()
	u.host.Disk.Records[key] = host.Record{Key: key, Rev: 9, Data: []byte("rubbish")}
	u.importGame(backup)
	u.wantStored("Целая", false)
	u.click("go", "home")
	u.click("storage.history")
	u.see("Повреждённая запись")
}

func TestAFileOpensWhereNothingCanBeStored(t *testing.T) {
	u := newGM(t)
	u.host.Disk.ReadErr, u.host.Disk.CommitErr = host.ErrForbidden, host.ErrForbidden
	u = u.reload()
	u.importGame(newSample(t).exportGame())
	u.see("Изменения не сохраняются", "Пример игры")
	u.click("turn.fill")
}

func TestInstallingAsksForABackupFirst(t *testing.T) {
	u := newSample(t)
	u.host.State.Installable = true
	u.click("go", "settings")
	u.click("storage.install")
	u.see("Перед установкой скачайте игры")
	if u.host.State.Installed {
		t.Fatal("installed without asking")
	}
	u.host.Advance(time.Minute)
	u.click("storage.download")
	u.miss("Перед установкой")
	u.click("storage.install")
	if !u.host.State.Installed {
		t.Error("not installed")
	}
}

func TestPersistenceIsRequestedAndShown(t *testing.T) {
	u := newSample(t)
	u.click("go", "settings")
	u.click("storage.persist")
	u.see("не обещал", "отказал")
	u.host.Disk.Persistent = true
	u.click("storage.persist")
	u.see("Браузер обещал")
}

func TestErasingForGoodAsksFirst(t *testing.T) {
	u := newSample(t)
	u.click("go", "home")
	u.click("storage.delete")
	u.click("storage.purge-ask")
	u.see("Вернуть их будет нельзя")
	u.click("storage.purge")
	u.wantErased()
}
