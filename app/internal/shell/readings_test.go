package shell

import (
	"slices"
	"strings"
	"testing"

	"metro2019/app/internal/host"
	"metro2019/app/internal/panel/sendlist"
	"metro2019/app/internal/ui"
	"metro2019/engine/play"
	"metro2019/engine/rules"
)

func (u *gm) settingsOffered() (ids []string) {
	for _, a := range u.actions(host.Change, "settings.rule") {
		ids = append(ids, a.Args[0])
	}
	return ids
}

func TestSettingUpAsksLittleAndStartsWithTheLikelierReadings(t *testing.T) {
	u := dealNine(t)
	if got, want := u.settingsOffered(), []string{"deadline", "publish", "two-way-tie", "missed-vote"}; !slices.Equal(got, want) {
		t.Errorf("setting up offers %q, want %q", got, want)
	}
	if u = u.reload(); u.app.Setting("order-announce") != "anon" || u.app.Setting("sleepwalker-win") != "now" {
		t.Errorf("the game starts with %v", u.app.State(1).Settings)
	}
	u.click("setup.agree")
	u.has(u.copied("post"), "сам игрок в обычной анонимке", "только нынешние")
	if sample := newSample(t); sample.app.Setting("order-announce") != "post" {
		t.Error("a game from a script has lost its default")
	}
}

func TestASettingIsOfferedOnTheCardThatItConcerns(t *testing.T) {
	u := newSample(t)
	for card, want := range map[string]string{
		"roles leader": "order-step order-announce", "orders order": "order-step order-announce", "roles sentry": "arrest-for",
		"roles scout": "track-shows", "items goggles": "track-shows", "roles supplier": "supplier-votes show-signs",
		"roles lineman": "tell-zeroed", "roles sleepwalker": "sleepwalker-win", "roles ghost": "ghosts-from",
		"parts " + rules.Metro().Board.ID: "finds", "roles medic": "",
	} {
		table, id, _ := strings.Cut(card, " ")
		u.openRule(table, id)
		if got := strings.Join(u.settingsOffered(), " "); got != want {
			t.Errorf("%s offers %q, want %q", card, got, want)
		}
		u.click("go", "turn")
	}
	u.openRule("orders", "order")
	u.seeIn("rule-words", "объявлен в итогах")
	u.set(host.Change, "anon", "settings.rule", "order-announce")
	u.seeIn("rule-words", "сами назвать в обычной анонимке")
	u.miss("объявлен в итогах", "Объявление цели")
}

const leadersTable = "player Аня leader\nplayer Боря commandant\nplayer Гоша boss\nplayer Даша scout\nturn 1\n"

func TestTheDeskAsksIfNoAnonymousMessageNamesTheOrdersTarget(t *testing.T) {
	const order = leadersTable + "! set order-announce anon\nАня: order Гоша papers\n"
	for moves, asks := range map[string]bool{
		order: true,
		order + `Аня: anon "Присмотритесь к Гоше"`: false,
		order + `Аня: anon "Даша молчит"`:          true,
		order + `Даша: anon "Гоша"`:                true,
		order + `[20:30] Аня: anon "Гоша"`:         true,
		leadersTable + "Аня: order Гоша papers":    false,
	} {
		u := reviewing(t, moves+"\n")
		u.click("turn.stage", "close")
		u.app.Do(host.Bound("turn.seal|1|false"))
		if asked := u.element("unnamed-1") != nil; asked != asks || u.app.Sealed(1) == asks {
			t.Errorf("asked %t, closed %t after:\n%s", asked, u.app.Sealed(1), moves)
		}
	}
	for answer, stands := range map[string]bool{"Засчитать": true, "Не засчитывать": false} {
		u := reviewing(t, order)
		u.click("turn.stage", "close")
		u.press(answer)
		u.click("undo")
		u.press(answer)
		u = u.reload()
		u.sealTurn()
		if told := slices.Contains(u.app.Game.Facts(1), "told Боря papers Гоша bandit"); told != stands {
			t.Errorf("%s: the facts are %q", answer, u.app.Game.Facts(1))
		}
	}
}

func TestTheKhanMayPickTheGhostsAlone(t *testing.T) {
	u := newSample(t)
	r, s, khan := u.app.Rules(), u.app.State(1), u.seatNamed("Raven")
	for threat, whole := range map[string]bool{"ghosts": true, "master": false} {
		pick := ui.ReadPick(r, s, map[string]string{"seat": ui.Itoa(khan), "order": "ward", "value0": "1", "value1": threat})
		if pick.Whole(r, s) != whole || !slices.Equal(pick.Order.Args, []play.Arg{{Seat: 1}, {Word: threat}}) {
			t.Errorf("%+v: want whole %t", pick, whole)
		}
	}
}

func TestASubstituteIsToldWhatHisSeatHasSentAndTheGMWhichChatsToChange(t *testing.T) {
	u := reviewing(t, `player Аня sentry
player Боря staffer
player Гоша boss
player Даша scout
turn 1
Аня: patrol Боря
Даша: track Боря
turn 2
Аня: patrol Гоша
Гоша: kill Даша
`)
	u.openPlayer("Аня")
	u.decide("kind", "Заменить игрока", "nick", "@Гамлет")
	u.seeIn("briefing-1", "«Штаб» (Боря, Даша). Добавьте: Гамлет. Уберите: Аня.", "«Сопровождение» (Боря). Добавьте: Гамлет.")
	letter := u.copied("briefing/1")
	u.has(letter, "На ходу 2 с вашего места уже принято:[/B] Патруль: Гоша")
	_, blank, _ := strings.Cut(letter, "Бланк хода")
	u.has(blank, "Голос")
	u.lacks(blank, "Патруль")
	u.lacks(letter, "Мафкилл", "@")

	u.click("go", "turn")
	u.click("turn.stage", "moves")
	u.pasteMoves("Гамлет: голос Гоша")
	u.openPlayer("Гамлет")
	if again := u.copied("briefing/1"); again != letter {
		t.Errorf("his own move has changed his letter:\n%s", again)
	}
}

func TestTheDeskWaitsForASubstituteToConfirmHisRole(t *testing.T) {
	u := dealNine(t)
	u.click("setup.agree")
	for seat := range u.app.State(1).Seats().All() {
		if seat != 2 {
			c := sendlist.Confirmation(u.app.Page, seat)
			u.app.Tick(c.Tick, c.Version(), true)
		}
	}
	for _, old := range []string{"Кот", "Лис"} {
		u.openPlayer(old)
		u.decide("kind", "Заменить игрока", "nick", old+"ёнок")
	}
	u.click("go", "turn")
	u.showTurn(0)
	u.seeIn("confirmations", "Ждём: Котёнок, Лисёнок.")
}
