package shell

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"metro2019/app/internal/host"
	"metro2019/app/internal/ui"
	"metro2019/engine/rules"
)

func (u *gm) editRule(table, id, field, value string) {
	u.t.Helper()
	u.openRule(table, id)
	u.set(host.Change, value, "editor.set", table, id, field)
}

func (u *gm) applyFrom(turn string) {
	u.t.Helper()
	u.submit(map[string]string{"turn": turn}, "editor.apply")
}

func (u *gm) announced() (texts []string) {
	for _, a := range u.app.Announcements() {
		texts = append(texts, strings.Join(a.Doc.Lines(), "\n"))
	}
	return texts
}

func TestAPlannedChangeStaysInItsTurn(t *testing.T) {
	u := reviewing(t, blockedMedic)
	u.editRule("orders", "serum", "uses", "7")
	u.applyFrom("9")
	u.editRule("orders", "heal", "blockable", "false")
	u.applyFrom("6")
	for turn, uses := range map[int]int{5: 2, 6: 2, 8: 2, 9: 7} {
		if r := u.app.Game.Rules(turn); r.Order("serum").Limits.Uses != uses || r.Order("heal").Blockable != (turn < 6) {
			t.Errorf("turn %d has other rules", turn)
		}
	}
	if texts := u.announced(); len(texts) != 2 || strings.Contains(texts[1], "Сыворотка") || u.app.Editor.RulesDraft().Changed() {
		t.Errorf("announced %q", texts)
	}
}

func TestAnOvertakenPlanIsNoLongerAnnounced(t *testing.T) {
	for _, sent := range []bool{false, true} {
		u := reviewing(t, blockedMedic)
		u.editRule("orders", "serum", "uses", "7")
		if u.applyFrom("9"); sent {
			u.copied()
		}
		u.editRule("orders", "serum", "uses", "5")
		u.applyFrom("6")
		texts := u.announced()
		if sent {
			u.has(texts[len(texts)-1], "с хода 9 отменяется")
		} else if len(texts) != 1 || !slices.Equal(u.app.Game.RuleChanges(), []int{6}) {
			t.Errorf("announced %q", texts)
		}
	}
}

func TestAnUnsentAnnouncementIsOnTheChecklist(t *testing.T) {
	u := reviewing(t, blockedMedic)
	u.editRule("orders", "serum", "uses", "7")
	u.applyFrom("2")
	u.click("go", "turn")
	u.sealTurn()
	u.see("Изменение правил")
	u.has(u.tickAll(), u.app.Parts(u.app.Announcements()[0].Copy, u.app.Announcements()[0].Doc)[0].Text)
	if !u.app.Announcements()[0].Sent {
		t.Error("the checklist's tick is not the editor's")
	}
}

func TestTheLastReportBeforeAChangeFollowsIt(t *testing.T) {
	u := reviewing(t, "player Ёж chemist\nplayer Док medic\nplayer Лис scout\nplayer Крот boss\nturn 1\nЁж: serum Лис\n")
	u.has(u.firstReport(), "в запасе")
	u.editRule("orders", "serum", "uses", "1")
	u.applyFrom("2")
	u.lacks(u.firstReport(), "в запасе")
}

func TestUndoingApplyBringsTheDraftBack(t *testing.T) {
	u := reviewing(t, blockedMedic)
	u.editRule("orders", "serum", "uses", "7")
	u.applyFrom("2")
	u.click("undo")
	u.text()
	u.host.Advance(time.Second)
	for _, u := range []*gm{u, u.reload()} {
		u.app.Rulesets.Draft(false)
		u.host.Settle()
		if got := u.app.Rulesets.Draft(false).Rules().Order("serum").Limits.Uses; got != 7 || u.app.Game.Rules(2).Order("serum").Limits.Uses != 2 {
			t.Errorf("the draft has %d uses", got)
		}
	}
}

func countOf(roles []string, id string) int {
	return len(slices.DeleteFunc(slices.Clone(roles), func(role string) bool { return role != id }))
}

func TestHoldersReachTablesOfEverySize(t *testing.T) {
	u := newGM(t)
	for _, role := range rules.Metro().Roles {
		if role.ID == "medic" || role.ID == "anarchist" {
			u.editRule("roles", role.ID, "dealt", "0")
			if countOf(u.app.Editor.RulesDraft().Rules().Roster(29), role.ID) != 0 {
				t.Errorf("%s is still dealt", role.ID)
			}
			u.editRule("roles", role.ID, "dealt", map[string]string{"medic": "1", "anarchist": "2"}[role.ID])
		}
	}
	if draft := u.app.Editor.RulesDraft(); !slices.Equal(draft.Rules().Deck, rules.Metro().Deck) {
		t.Errorf("the deck is %q", draft.Rules().Deck)
	}
	u.editRule("roles", "thief", "dealt", "2")
	for _, players := range []int{9, 29, 30} {
		if n := countOf(u.app.Editor.RulesDraft().Rules().Roster(players), "thief"); n != 2 {
			t.Errorf("%d players get %d thieves", players, n)
		}
	}
}

func TestSettingUpFollowsTheGMsRulesAndNamesWhoIsLeftOut(t *testing.T) {
	u := newGM(t)
	u.click("go", "rules")
	u.click("editor.play")
	var nicks []string
	for n := range 29 {
		nicks = append(nicks, fmt.Sprintf("%d. Игрок%d", n+1, n+1))
	}
	u.set(host.Input, strings.Join(nicks, "\n"), "setup.list")
	u.miss("В раздачу не входят")
	u.editRule("roles", "thief", "dealt", "2")
	u.host.Advance(time.Second)
	u.app.Go(ui.ScreenSetup)
	u.see("В раздачу не входят: Труженик.")
	u = u.reload()
	u.app.Go(ui.ScreenSetup)
	u.text()
	u.host.Settle()
	u.submit(firstDeadline(), "setup.create")
	if n := countOf(u.app.Game.Setup().Roles, "thief"); n != 2 {
		t.Errorf("%d thieves were dealt", n)
	}
}

func TestEditsFromTheChecklistReachTheDeal(t *testing.T) {
	for _, out := range []bool{false, true} {
		u := dealNine(t)
		if out {
			u.click("setup.agree")
		}
		before := u.app.Game.Setup()
		u.editRule("roles", "thief", "dealt", "2")
		u.click("go", "turn")
		u.see("Правки правил ещё не применены")
		u.click("go", "rules")
		u.applyFrom("1")
		if u.click("go", "turn"); out {
			u.wantDeal(before)
			u.see("В раздаче не хватает: Вор (1 из 2).")
			u.click("setup.follow-rules")
			u.click("setup.change-deal")
		}
		u.miss("Правила теперь дают", "ещё не применены")
		if n := countOf(u.app.Game.Setup().Roles, "thief"); n != 2 {
			t.Errorf("%d thieves were dealt", n)
		}
	}
}
