package post_test

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"metro2019/engine"
	"metro2019/engine/lang"
	"metro2019/engine/play"
	"metro2019/engine/post"
	"metro2019/engine/post/markup"
	"metro2019/engine/rules"
)

func table(t *testing.T) (post.Writer, *play.State) {
	t.Helper()
	s, err := engine.Start(rules.Metro(), "0", []string{"Кот", "Серый Волк", "Nemo"}, []string{"medic", "sleepwalker", "lineman"})
	if err != nil {
		t.Fatal(err)
	}
	return post.New(lang.RU, rules.Metro(), s), s
}

func TestPhrases(t *testing.T) {
	w, _ := table(t)
	day, _ := play.ParseDay("2026-12-26")
	english := post.New(lang.EN, w.Rules, nil)
	order := func(word string, args ...play.Arg) string { return w.Order(play.Order{Word: word, Args: args}) }
	_, broken := w.Rules.Edit(func(r *rules.Ruleset) { r.Role("medic").Status, r.Order("hunt").Limits.Every = "", -1 })
	_, unreadable := rules.Load([]byte("{\n,"))
	for _, c := range [][2]string{
		{order("vote", play.Arg{Seat: play.NoTrial}), "Голос: Не судить"},
		{order("order", play.Arg{Seat: 1}, play.Arg{Word: "scale"}, play.Arg{Word: "halve"}), "Приказ: Кот, Ошибка в подсчётах, разделить"},
		{order("letter", play.Arg{Seat: 3}, play.Arg{Word: "heal"}), "Письмо: Nemo, «heal»"},
		{order("forecast", play.Arg{Seat: 1}, play.Arg{Seat: 3}, play.Arg{Seat: 3}, play.Arg{Seat: 1}), "Прогноз: Кот (кого может навестить: Nemo, Nemo, Кот)"},
		{
			order("order", play.Arg{Seat: 1}, play.Arg{Word: "forecast"}, play.Arg{Seat: 3}, play.Arg{Seat: 3}, play.Arg{Seat: 1}),
			"Приказ: Кот, Прогноз (кого может навестить: Nemo, Nemo, Кот)",
		},
		{order("aid-kit"), "Аптечка"},
		{order("heal", play.Arg{Seat: 9}), "Хирургия: игрок № 9"},
		{w.Directive(play.Directive{Kind: play.Ban, Seat: 1, N: 2}), "Запрет АС на 2 хода: Кот."},
		{w.Directive(play.Directive{Kind: play.Set, ID: "publish", Text: "counts"}), "Настройка «Голосование в итогах»: только число голосов."},
		{w.Refusal(&play.Event{Kind: play.Refused, Why: play.WhyLate, N: 21*3600 + 250}), "овертайм (21:04)"},
		{w.Deadline(day, "21:00"), "суббота, 26 декабря, 21:00 МСК"},
		{w.Deadline(0, "9:05"), "09:05 МСК"},
		{english.Deadline(day, "00:00"), "Saturday, 26 December, 00:00 MSK"},
		{w.LastWord(2, &play.Event{Target: 1, Yes: true}, day, "00:30").Lines()[1], "Вы покидаете игру. Последнее слово — до 23:30 МСК 25 декабря."},
		{w.Reminder(150, "21:00", 0).Lines()[0], "До дедлайна 2 часа 30 минут: ходы принимаю до 21:00 МСК включительно."},
		{w.Origin(""), "правило ведущего"},
		{w.Error(broken), "Роли → «Военврач» → статус: нужно заполнить.\nДействия → «Охота» → ограничения → перезарядка: значение «-1» не подходит."},
		{w.Error(unreadable), "Строка 2: файл не читается. Проверьте скобки, кавычки и запятые."},
		{
			w.Error(fmt.Errorf("turn 2: %w", &play.Error{Code: play.ErrPin, Directive: 2, Word: "tank", Options: []play.Arg{{Word: "rpg"}}})),
			"Решение ведущего № 2: жребий не может дать «Танк». Возможные исходы: РПГ-28.",
		},
		{w.Error(errors.New("disk full")), "disk full"},
	} {
		if c[0] != c[1] {
			t.Errorf("got  %q\nwant %q", c[0], c[1])
		}
	}
}

func TestOuted(t *testing.T) {
	w, s := table(t)
	for text, want := range map[string][]play.Seat{
		"Кот — наш Военврач":                {1},
		"Спасибо Коту, нашему военврачу!":   {1},
		"У Серого Волка повадки Сноходца":   {2},
		"NEMO встречает обходчика":          {3},
		"Кот is the Medic":                  {1},
		"Кот встречает Сноходца":            nil,
		"Военврач ест котлету":              nil,
		"Серый туман, волки, Сноходец":      nil,
		"Туннели молчат. Кот спит, как все": nil,
	} {
		if got := slices.Collect(w.Outed(s, text).All()); !slices.Equal(got, want) {
			t.Errorf("%q outs %v, want %v", text, got, want)
		}
	}
	s.InPlay.Remove(1)
	if got := w.Outed(s, "Кот — наш Военврач"); got != 0 {
		t.Errorf("one who has left is outed: %v", got)
	}
}

func TestNothingToCorrectOrAnnounce(t *testing.T) {
	w, _ := table(t)
	doc := w.Anon(1, 1, "x")
	if got := w.Correction(1, doc, doc); got != nil {
		t.Errorf("a correction of nothing: %v", got)
	}
	if got := w.RuleChange(edit(t, func(*rules.Ruleset) {}), 2); got != nil {
		t.Errorf("a change of nothing: %v", got)
	}
}

func TestANewLimitSaysThatEarlierUsesCount(t *testing.T) {
	w, _ := table(t)
	old := w.Rules
	for want, change := range map[bool]func(*rules.Ruleset){
		true:  func(r *rules.Ruleset) { r.Order("heal").Limits.Uses = 2 },
		false: func(r *rules.Ruleset) { r.Order("heal").Limits.FromTurn = 4 },
	} {
		w.Rules = edit(t, change)
		if got := w.RuleChange(old, 3).Render(markup.Plain); got == "" || strings.Contains(got, "Прежние применения") != want {
			t.Errorf("want %v of\n%s", want, got)
		}
	}
}

func TestKeysAreUniqueAndTheSameInEitherLanguage(t *testing.T) {
	keys := func(texts []post.Text) (list []string) {
		for _, text := range texts {
			if list = append(list, text.Key); text.Public != (text.Readers == 0) || text.Title == "" {
				t.Errorf("%s: title %q, public %t, readers %v", text.Key, text.Title, text.Public, text.Readers)
			}
		}
		return list
	}
	for _, g := range append(caseGames(t), wildGames(t)...) {
		for _, turn := range g.turns {
			ru, en := keys(g.writer(lang.RU).Texts(turn)), keys(g.writer(lang.EN).Texts(turn))
			if !slices.Equal(ru, en) || len(slices.Compact(slices.Sorted(slices.Values(ru)))) != len(ru) {
				t.Errorf("%s: %v and %v", g.name, ru, en)
			}
		}
	}
}

func TestWordingSettings(t *testing.T) {
	const turn = "turn 1\nturn 2\nmedic: heal scout\nboss: kill scout\nchief: kill khan\nracketeer: block guard\nscout: vote thief\n"
	for _, c := range []struct{ setting, key, want string }{
		{"show-cause yes", "post", "khan — Хан (мафкилл коммунистов)."},
		{"show-saved count", "post", "Пережили покушение: 1."},
		{"show-saved nicks", "post", "Пережили покушение: scout."},
		{"show-missed yes", "post", "Без голоса: leader, staffer,"},
		{"publish counts", "post", "thief (1)\n"},
		{"publish verdict", "post", "Итоги хода 2\nЗа решётку"},
		{"tell-saved yes", "seat/2", "Вы пережили покушение."},
		{"tell-saved yes", "seat/6", "Вы спасли игрока от покушения: scout."},
		{"tell-blocked yes", "seat/11", "вас заблокировали"},
		{"empty-reports yes", "seat/1", "Новостей нет."},
	} {
		if got := sent(t, c.key, turn+"! set "+c.setting); !strings.Contains(got, c.want) {
			t.Errorf("with %s, %s lacks %q:\n%s", c.setting, c.key, c.want, got)
		}
		if got := sent(t, c.key, turn); strings.Contains(got, c.want) {
			t.Errorf("without %s, %s has %q", c.setting, c.key, c.want)
		}
	}
}

func TestStyle(t *testing.T) {
	g := scripted(t, "players medic boss\nturn 1")
	w := g.writer(lang.RU)
	w.Style = post.Style{Title: "Своя игра", Intro: "Вступление.", Header: "Ночь {turn}", Flavour: "Тихо.", Footer: "Удачи!"}
	result, opening := w.Texts(g.turns[0])[0].Doc.Render(markup.Plain), w.StartTexts(g.turns[0].Before, 0)[0].Doc.Render(markup.Plain)
	if !strings.HasPrefix(result, "Ночь 1\nТихо.\n") || !strings.HasSuffix(result, "\nУдачи!") || !strings.HasPrefix(opening, "Своя игра\nВступление. ") {
		t.Errorf("got\n%s\n%s", result, opening)
	}
}
