package shell

import (
	"reflect"
	"slices"
	"testing"

	"metro2019/app/internal/host"
	"metro2019/app/internal/session"
	"metro2019/engine/game"
)

// dealSent returns a GM who has sent every role.
func dealSent(t *testing.T) (*gm, game.Setup) {
	u := dealNine(t)
	u.click("setup.agree")
	u.sendAll()
	return u, u.app.Game.Setup()
}

func (u *gm) wantDeal(want game.Setup) {
	u.t.Helper()
	if got := u.reload().app.Game.Setup(); !reflect.DeepEqual(got, want) {
		u.t.Fatalf("the stored deal is %v, want %v", got, want)
	}
}

func (u *gm) respell(nick, as string) {
	u.t.Helper()
	u.set(host.Input, as, "setup.nick", u.entry(nick))
}

func TestEveryChangeOfADealThatIsOutAsksAndCanBeTakenBack(t *testing.T) {
	for name, change := range map[string]func(*gm){
		"a redeal": func(u *gm) { u.click("setup.redeal") },
		"one more player": func(u *gm) {
			u.click("setup.edit")
			u.addNick("Выдра")
			u.submit(nil, "setup.create")
		},
		"two nicks exchanged": func(u *gm) {
			u.click("setup.edit")
			cat := u.entry("Кот")
			u.respell("Лис", "Кот")
			u.set(host.Input, "Лис", "setup.nick", cat)
			u.submit(nil, "setup.create")
		},
		"an exchange of roles": func(u *gm) {
			roles := u.app.Game.Setup().Roles
			u.app.SetUnfolded("assign", true)
			u.set(host.Change, roles[slices.IndexFunc(roles, func(r string) bool { return r != roles[0] })], "setup.assign", "1")
		},
	} {
		t.Run(name, func(t *testing.T) {
			u, sent := dealSent(t)
			change(u)
			u.seeIn("deal-question", "могли уже уйти")
			u.wantDeal(sent)
			u.press("Оставить раздачу")
			u.miss("могли уже уйти")
			if u.app.Tab != "" {
				u.press("Отмена")
			}
			u.wantDeal(sent)

			change(u)
			yes := u.actions(host.Click, "setup.change-deal")[0]
			u.do(yes)
			fresh := u.app.Game.Setup()
			if reflect.DeepEqual(fresh, sent) {
				t.Fatal("the deal has not changed")
			}
			u.do(yes)
			u.wantDeal(fresh)

			u = u.reload()
			u.click("go", "home")
			u.click("storage.history")
			u.see("Перед изменением раздачи")
			u.click("storage.restore")
			u.wantDeal(sent)
			if box := u.app.Outbox(0); box.Sent != box.All {
				t.Errorf("%d texts of %d count as sent", box.Sent, box.All)
			}
		})
	}
}

func TestACorrectedSpellingKeepsTheDeal(t *testing.T) {
	u, want := dealSent(t)
	for _, nick := range []string{"Крот", "Лис"} {
		u.set(host.Change, "true", "tick", "0/confirmed/"+nick)
		u.app.Note(0, session.KeyLink+string(session.PrivateWith(nick)), "https://forum.example/"+nick)
	}
	u.click("turn.show", "1")
	u.pasteMoves("Сова: голос Крот")
	u.click("turn.show", "0")
	u.click("setup.edit")
	u.submit(nil, "setup.create")
	u.wantDeal(want)

	u.click("setup.edit")
	u.respell("Крот", "Kрот_")
	u.respell("Лис", "Выдра") // another player, who must not get the first one's conversation
	u.see("Сохранить ники")
	u.submit(nil, "setup.create")
	want.Nicks[1], want.Nicks[5] = "Выдра", "Kрот_"
	u.wantDeal(want)
	u.see("Крот → Kрот_", "Подтвердили роль: 1 из 9", "изменился после отправки")
	if same, other := u.app.Link(u.app.Private(6)), u.app.Link(u.app.Private(2)); same != "https://forum.example/Крот" || other != "" {
		t.Errorf("the links are %q and %q", same, other)
	}
	if moves := u.app.Game.Input(1).Messages; len(moves) != 1 || moves[0].Orders[0].Args[0].Seat != 6 {
		t.Errorf("the moves are %+v", moves)
	}
	u.click("undo")
	want.Nicks[1], want.Nicks[5] = "Лис", "Крот"
	u.wantDeal(want)
}

func TestTheRosterFormFollowsAnotherTab(t *testing.T) {
	a, want := dealSent(t)
	b := a.reload()
	b.showTurn(0)
	for _, tab := range []*gm{a, b} {
		tab.click("setup.edit")
	}
	a.respell("Кот", "Котт")
	a.submit(nil, "setup.create")
	b.host.Settle()
	b.respell("Лис", "Лисс")
	b.submit(nil, "setup.create")
	want.Nicks[0], want.Nicks[1] = "Котт", "Лисс"
	b.wantDeal(want)
}

func TestAClanThatGetsOtherMembersLosesItsLink(t *testing.T) {
	u := newSample(t)
	u.showTurn(0)
	for _, clan := range []string{"bandits", "anarchists"} {
		u.app.Note(0, session.KeyLink+string(u.app.ClanChat(clan)), "https://forum.example/"+clan)
	}
	u.app.Note(0, session.KeyAgreed, "yes")
	u.app.SetUnfolded("assign", true)
	u.set(host.Change, "boss", "setup.assign", "1")
	u.click("setup.change-deal")
	if changed, same := u.app.Link(u.app.ClanChat("bandits")), u.app.Link(u.app.ClanChat("anarchists")); changed != "" || same == "" {
		t.Errorf("the links are %q and %q", changed, same)
	}
	if u.click("undo"); u.app.Link(u.app.ClanChat("bandits")) == "" {
		t.Error("the old deal has come back without its link")
	}
}
