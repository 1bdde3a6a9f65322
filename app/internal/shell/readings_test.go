package shell

import (
	"slices"
	"strings"
	"testing"

	"metro2019/app/internal/host"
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
