package post_test

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"metro2019/engine"
	"metro2019/engine/internal/cases"
	"metro2019/engine/lang"
	"metro2019/engine/play"
	"metro2019/engine/post"
	"metro2019/engine/rules"
)

func wordsOfText(text post.Text) string { return strings.Join(text.Doc.Lines(), "\n") }

var (
	namedPresent = regexp.MustCompile(`(?m)(?:Новая марионетка:|Марионетки:|Участники:|Теперь с вами|цель на выбор —|в переписке:|не заодно:|Ваш клан:|В клане:) (.*?)(?:[.;] |\.$)`)
	promised     = regexp.MustCompile(`(?m)(?:^|\. )([^.:\n]+): можно применить с хода (\d+)`)
)

// namesNobodyWhoLeft holds a text's lists of companions and targets to the end of its turn.
func namesNobodyWhoLeft(words string, after *play.State) error {
	for _, list := range namedPresent.FindAllStringSubmatch(words, -1) {
		for entry := range strings.SplitSeq(list[1], ", ") {
			entry, _, _ = strings.Cut(entry, " — ")
			entry, _, _ = strings.Cut(entry, " (безумие")
			for seat := range (after.Seats() &^ after.InPlay).All() {
				if entry == after.Nick(seat) {
					return fmt.Errorf("%s has left", entry)
				}
			}
		}
	}
	return nil
}

// keepsItsPromises waits idle until the turn from which a report says that an order is open.
func keepsItsPromises(words string, r *rules.Ruleset, after *play.State, seat play.Seat) error {
	for _, promise := range promised.FindAllStringSubmatch(words, -1) {
		then := after.Clone()
		turn, _ := strconv.Atoi(promise[2])
		then.Turn = turn - 1
		for _, o := range engine.View(r, then, seat).Options {
			// Under refund he may not be told how many uses he has.
			secret := o.Row.Limits.Uses > 0 && after.Setting(r, rules.SettingRefund) == "yes"
			if o.Row.Name.RU == promise[1] && (o.Why == play.WhyNotYet || o.Why == play.WhyNoUses && !secret) {
				return fmt.Errorf("%s is not open in turn %d", promise[1], turn)
			}
		}
	}
	return nil
}

func TestNoTextPromisesWhatCannotBeDoneOrNamesOneWhoHasLeft(t *testing.T) {
	lists, promises := 0, 0
	for _, g := range append(wildGames(t), sampleGame(t)) {
		for i, turn := range g.turns {
			after := turn.Result.State
			for _, text := range g.writer(lang.RU).Texts(turn) {
				words := wordsOfText(text)
				lists, promises = lists+strings.Count(words, "Участники:"), promises+strings.Count(words, "можно применить с хода")
				err := namesNobodyWhoLeft(words, after)
				if err == nil && text.Kind == post.TextReport {
					err = keepsItsPromises(words, g.rules, after, text.Readers.First())
				}
				if err == nil && text.Kind == post.TextChat && text.Readers&^after.InPlay != 0 {
					err = fmt.Errorf("some of %v have left", text.Readers)
				}
				if err != nil {
					t.Fatalf("%s, turn %d, %s: %v\n%s", g.name, i+1, text.Key, err, words)
				}
			}
		}
	}
	if lists == 0 || promises == 0 {
		t.Errorf("the texts held %d lists and %d promises: are they worded otherwise now?", lists, promises)
	}
}

// lastText returns a text of the last turn of a standard game, or "" if there is none.
func lastText(t *testing.T, script, key string) string {
	t.Helper()
	g := run(t, rules.Metro(), cases.Case{Name: t.Name(), Script: "players standard\n" + script})
	seat := 1 + slices.IndexFunc(g.end().Players, func(p play.Player) bool { return p.Nick == key })
	for _, text := range g.writer(lang.RU).Texts(g.turns[len(g.turns)-1]) {
		if text.Key == key || text.Key == "seat/"+strconv.Itoa(seat) {
			return wordsOfText(text)
		}
	}
	return ""
}

func TestPlayersAreToldWhatConcernsThem(t *testing.T) {
	const rebirth = "turn 1\n! remove scout\n! remove thief\n! remove toiler\n! remove batka\n! remove khan\nturn 2\nturn 3\n! draw ghosts scout thief khan\n"
	for _, c := range []struct{ name, script, key, says, never string }{
		{"a ban of one turn", "turn 1\n! ban scout 1", "scout", "заблокированы ведущим по ход 1 включительно", "Новостей нет"},
		{"a longer ban", "turn 1\n! ban scout 3", "scout", "заблокированы ведущим по ход 3 включительно", "Новостей нет"},
		{"a ban lifted", "turn 1\n! ban scout 3\nturn 2\n! ban scout 0", "scout", "Блокировка с ваших АС снята", "заблокированы"},
		{"a fine", "turn 1\n! cartridges scout 1", "scout", "на начало хода у вас 1 патрон.\nПатроны: 3.", "Новостей нет"},
		{"the Rebirth", rebirth, "lineman", "вы потеряли неуязвимость", "Новостей нет"},
		{"the last Ghost", rebirth + "turn 4\n! remove scout\n! remove thief\nmaster: call khan", "clan/ghosts", "никого с ролью «Призрак»", "В клане никого"},
		{"a puppet who dies", "turn 1\nsleepwalker: control scout; vote boss\nboss: kill scout", "sleepwalker", "Не принято", "марионетка:"},
		{"a convert's new chat", "turn 1\n! points chimera 8\nchimera: convert thief", "thief", "С вами в переписке: chimera — Химера.\n", "С вами в переписке: boss"},
		{"a convert's old chat", "turn 1\n! points chimera 8\nchimera: convert thief", "thief", "не заодно: boss — Пахан, racketeer — Рэкетир, trader — Челнок.", "Ваш клан"},
		{
			"two converts of one clan", "turn 1\n! points chimera 8\nchimera: convert thief\nturn 2\n! remove chimera\n! points thief 8\nthief: convert boss",
			"boss", "С вами в переписке: thief — Химера.", "Ваш клан",
		},
		{"tell-zeroed", "turn 1\n! set tell-zeroed yes\nlineman: dazzle medic\nmedic: heal boss", "medic", "Ваши АС обнулены", "lineman"},
		{"contacts", "turn 1\n! set track-shows contacts\nscout: track boss\nmedic: heal boss", "scout", "к ней: medic.", "Кого цель навестила:"},
		{
			"show-signs", "turn 1\nturn 2\n! set show-signs yes\nboss: vote supplier\nthief: vote supplier\ntrader: vote supplier\nscout: vote khan",
			"post", "supplier (1): trader\nkhan (1): scout\nsupplier, голоса «за» (2): boss, thief", "khan, голоса",
		},
		{"no signs", "turn 1\nturn 2\nboss: vote supplier", "post", "supplier (1): boss", "«за»"},
		{"an Order by anon", "turn 1\n! set order-announce anon\nleader: order boss papers", "post", "Итоги хода 1", "Приказ"},
	} {
		if words := lastText(t, c.script, c.key); strings.Count(words, c.says) != 1 || strings.Contains(words, c.never) {
			t.Errorf("%s: want %q once and no %q in:\n%s", c.name, c.says, c.never, words)
		}
	}
}
