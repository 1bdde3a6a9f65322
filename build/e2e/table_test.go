package e2e

import "testing"

func TestTheTableAndASubstitute(t *testing.T) {
	t.Parallel()
	p := open(t)
	p.importSample(7)
	p.do("turn.stage", "review")
	p.do("table.spare")
	p.waitIn("#decisions", "на этом ходу не сядет и не погибнет")
	p.choose("#decision-kind", "grant")
	p.choose("#decision-seat", "2")
	p.choose("#decision-value", "aid-kit")
	p.fill("#decision-reason", "за ошибку ведущего")
	p.clickText("Принятые сообщения")
	p.click("#accepted .i-more")
	p.shot("table-review")
	p.click("#decide")
	p.waitIn("#trace", "получает от ведущего предмет")

	p.reload()
	p.do("go", "table")
	p.waitIn("#decisions", "за ошибку ведущего")
	p.do("table.withdraw")
	p.waitGone("#decisions", "не погибнет")
	p.axe("the table")
	p.shot("table")

	p.do("table.player", "2")
	p.choose("#decision-kind", "replace")
	p.fill("#decision-nick", "Tanya Frost")
	p.press("Enter")
	p.waitIn("#decision-warning", "знает чужие тайны")
	p.axe("a player")
	p.shot("table-player")

	p.phone()
	p.click("#decision-warning input")
	p.click("#decide")
	p.do("copy", "briefing/2")
	p.wantCopied("Tanya Frost, вы входите в игру на замену с хода 7", "Военврач")
	p.axe("a player on a phone")
	p.shot("table-player-phone")
	p.do("table.player", "0")
	p.axe("the table on a phone")
	p.theme("dark")
	p.shot("table-phone")
}
