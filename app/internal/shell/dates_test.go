package shell

import (
	"testing"
	"time"

	"metro2019/app/internal/host"
)

const (
	saysPassed    = "уже прошёл"
	saysBackwards = "Дедлайн хода 2 не позже предыдущего"
)

// scripted imports a game with these turns on 2 March 2026, at 20:00.
func scripted(t *testing.T, turns string) *gm {
	return importing(t, []byte(longSeed+"players standard\n"+turns))
}

func TestAFirstDeadlineInThePastIsWarnedOf(t *testing.T) {
	u := signingUp(t, nineNicks)
	u.submit(map[string]string{"day": "2026-03-02", "time": "19:00"}, "setup.create")
	u.see("Дедлайн хода 1 уже прошёл: понедельник, 2 марта, 19:00")
	u.set(host.Change, "21:00", "settings.rule", "deadline")
	u.miss(saysPassed)
	u.set(host.Change, "2025-03-05", "settings.first-day")
	u.see(saysPassed)
}

func TestAMovedDeadlineIsChecked(t *testing.T) {
	u := scripted(t, "turn 1 2026-02-20\nturn 2 2026-03-02")
	u.miss(saysPassed, saysBackwards)
	u.unfold("moves-deadline")
	u.submit(map[string]string{"day": "2026-03-01", "time": "21:00"}, "moves.deadline")
	u.see("Дедлайн хода 2 уже прошёл")
	u.click("undo")
	u.miss(saysPassed)
}

func TestTheNextDeadlineIsChecked(t *testing.T) {
	u := scripted(t, "turn 1 2026-03-02\nboss: pass")
	u.click("turn.stage", "close")
	u.set(host.Change, "2026-03-02", "turn.next-day")
	u.see(saysBackwards)
	u.set(host.Change, "2026-03-03", "turn.next-day")
	u.miss(saysBackwards, saysPassed)
	u.host.Advance(48 * time.Hour)
	u.see("Следующий дедлайн уже прошёл")
}

func TestDatesThatRunBackwardsAreWarnedOf(t *testing.T) {
	const turns = "turn 1 2026-03-05\nturn 2 2026-03-04"
	scripted(t, turns).see(saysBackwards)

	u := importing(t, gameOfScript(t, "players standard\n"+turns).Save())
	u.see("загружена", saysBackwards)

	u = scripted(t, "turn 1 2026-03-05\nturn 2")
	u.pickFile("moves.file", "файл", []byte("turn 2 2026-03-04\nboss: vote scout"))
	u.see(saysBackwards)
}
