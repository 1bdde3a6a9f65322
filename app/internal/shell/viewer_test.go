package shell

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"hash/crc32"
	"strings"
	"testing"

	"metro2019/app/internal/host"
	"metro2019/app/internal/ui"
	"metro2019/engine/sample"
)

func (u *gm) downloadRecord() host.File {
	u.t.Helper()
	u.click("end.download")
	return u.host.Downloads[len(u.host.Downloads)-1]
}

// stoppedAfter plays the sample's first turn with just these moves, and stops the game.
func stoppedAfter(t testing.TB, moves string) *gm {
	u := newSample(t)
	u.pasteMoves(moves)
	u.sealTurn()
	u.declare()
	return u
}

func TestAnyoneReadsAndVerifiesTheRecord(t *testing.T) {
	u := sampleWon(t)
	u.declare("town")
	u.see("может угадать автора")
	file, opening := u.downloadRecord(), strings.Join(u.app.Texts(0)[0].Doc.Lines(), "\n")
	u.lacks(string(file.Data), append(strings.Split(strings.Join(sample.Pastes(), "\n"), "\n"), "где ты ночуешь", "отчёт за ход")...)

	r := importing(t, file.Data)
	r.see("Запись игры", "сошлись с записью", "Задано ведущим: 0", "пока не сверено", "Кто кем был")
	commitment := u.app.Game.Commitment()
	for pasted, want := range map[string]string{
		opening: "Совпадает",
		strings.ToUpper(commitment[:30] + "\u200b\n" + commitment[30:]): "Совпадает",
		commitment[1:] + commitment[:1]:                                 "Не совпадает",
		commitment[:63]:                                                 "нет отпечатка целиком",
	} {
		r.set(host.Input, pasted, "viewer.compare")
		r.see(want)
	}
	for turn := 1; turn <= len(sample.Pastes()); turn++ {
		r.click("viewer.turn", ui.Itoa(turn))
		r.see("Чем кончился ход "+ui.Itoa(turn), "Итоги хода "+ui.Itoa(turn))
	}
	r.click("viewer.turn", "4")
	r.set(host.Change, ui.Itoa(u.seatNamed("Marusya_K")), "viewer.filter")
	r.see("Хирургия")
	r.click("viewer.turn", "1")
	r.see("Письма этого хода убраны")
	if r.app.Game != nil || len(r.app.Library.Cards()) > 0 {
		t.Error("the record has become one of the reader's games")
	}
}

func TestARecordIsReadBesideAGameOfOnesOwn(t *testing.T) {
	file := stoppedAfter(t, "[12:00] Hex42: Пас").downloadRecord()
	u := sampleAt(t, 3)
	before := u.app.Game.Save()
	u.importGame(file)
	u.see("Игра остановлена")
	u.click("viewer.turn", "1")
	u.click("go", "turn")
	if u.see("Ход 3"); !bytes.Equal(before, u.app.Game.Save()) {
		t.Error("the reader's own game has changed")
	}
}

func TestPinnedDrawsAreMarked(t *testing.T) {
	u := stoppedAfter(t, "! draw item tank\n[12:00] Hex42: pass")
	u.click("end.preview")
	u.see("Задано ведущим: 1", "не по ключу", "задан ведущим: Танк", "Решения ведущего")
	u.click("viewer.turn", "1")
	u.see("не по ключу")
	u.click("go", "end")
	u.see("Финальный пост")
}

func TestTheGMIsWarnedOfALetterThatCannotBeHidden(t *testing.T) {
	u := stoppedAfter(t, "[12:00] Оксана: Письмо: Старый Башмак, «Тайное слово»")
	u.see("Файл выдаёт автора письма (ход 1)")
	u.lacks(string(u.downloadRecord().Data), "Тайное слово")
	stoppedAfter(t, "[12:00] Hex42: Пас").miss("выдаёт автора", "угадать автора")
}

func TestARecordThatDoesNotReplayIsCalledOut(t *testing.T) {
	u := sampleSealed(t, 1)
	u.declare()
	r := importing(t, forged(u.downloadRecord(), "out d1esel", "out Hex42").Data)
	r.see("не сходится с записью: ход 1")
	r.miss("сошлись с записью")
	r.click("viewer.turn", "1")
	r.see("не сходится с записью")
}

// forged edits a saved game and mends its checksum.
func forged(file host.File, was, now string) host.File {
	_, body, _ := strings.Cut(strings.ReplaceAll(string(file.Data), was, now), "\n")
	var sums []byte
	for line := range strings.Lines(body) {
		sums = binary.BigEndian.AppendUint32(sums, crc32.ChecksumIEEE([]byte(strings.TrimSpace(line))))
	}
	file.Data = fmt.Appendf(nil, `{"format":"metro-game","version":1,"check":%d}`+"\n%s", crc32.ChecksumIEEE(sums), body)
	return file
}
