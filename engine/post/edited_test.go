package post_test

import (
	"slices"
	"strings"
	"testing"

	"metro2019/engine"
	"metro2019/engine/lang"
	"metro2019/engine/post"
	"metro2019/engine/post/markup"
	"metro2019/engine/rules"
)

// startTexts are those of a standard game, with the announcement of its rules under the key "change".
func startTexts(t *testing.T, old, r *rules.Ruleset, extra ...string) []post.Text {
	t.Helper()
	roles := append(r.Standard(), extra...)
	nicks := make([]string, len(roles))
	for i := range nicks {
		nicks[i] = "№" + strings.Repeat("i", i)
	}
	s, err := engine.Start(r, "0", nicks, roles)
	if err != nil {
		t.Fatal(err)
	}
	w := post.New(lang.RU, r, s)
	texts := w.StartTexts(s, 0)
	for i, text := range texts {
		if text.Kind == post.TextRole {
			texts[i].Key = s.Player(text.Readers.First()).Role
		}
	}
	return append(texts, post.Text{Key: "change", Doc: w.RuleChange(old, 2)})
}

func TestTextsFollowAnEdit(t *testing.T) {
	type want map[string][]string
	for name, c := range map[string]struct {
		change func(*rules.Ruleset)
		want   want
	}{
		"nobody holds a role": {
			func(r *rules.Ruleset) { r.Role("trader").Dealt = 0 },
			want{"rules": {"-Челнок", "Фанатик", "Рэкетир"}, "post": {"-Челнок"}},
		},
		"nobody can become a role": {
			func(r *rules.Ruleset) { r.Role("chief").Abilities, r.Role("commissar").Abilities = nil, nil },
			want{"rules": {"-Фанатик. Команда"}},
		},
		"a renamed role": {
			func(r *rules.Ruleset) { r.Role("batka").Name.RU = "Атаман" },
			want{"rules": {"-Батьк", "Атаман"}, "batka": {"-Батьк", "Атаман", "одно на выбор"}, "change": {"Прежнее название: «Батька»"}},
		},
		"a renamed role of the author's": {
			func(r *rules.Ruleset) { r.Role("sentry").Name.RU = "Дозорный" },
			want{"rules": {"В авторских правилах — «Часовой»"}, "commandant": {"-Часово", "Дозорный"}, "boss": {"-Часово"}},
		},
		"a clan loses an order": {
			func(r *rules.Ruleset) { r.Order("sabotage").Teams = []string{"communists"} },
			want{"change": {"Диверсия", "бандиты"}, "boss": {"-Диверсия"}},
		},
		"a check names one status": {
			func(r *rules.Ruleset) { r.Order("probe").Values = r.Order("probe").Values[:2] },
			want{"change": {"Стратегия и тактика", "ник, статус»"}, "rules": {"ник, статус."}, "staffer": {"-два статуса", "ник, статус."}},
		},
		"a win": {
			func(r *rules.Ruleset) { r.Side("chimeras").Clauses[0].Kind = rules.ClauseMajority },
			want{"rules": {"Победа: Химеры", "больше половины"}, "chimera": {"-не больше, чем Химер", "больше половины"}},
		},
		"the number of reborn": {
			func(r *rules.Ruleset) { r.Rebirth.Count = 5 },
			want{"rules": {"Перерождение", "не больше 5", "-трёх"}},
		},
		"the Ghosts' limit": {
			func(r *rules.Ruleset) { r.Order("kill-ghosts").Limits.Uses = 4 },
			want{"rules": {"Мафкилл (Призраки)", "4 раза за игру", "-дважды"}, "medic": {"Цель переживёт"}},
		},
		"a price and the board's numbers": {
			func(r *rules.Ruleset) { r.Item("tank").Price, r.Board.Start = 41, 9 },
			want{"rules": {"41 патрон", "Спасают только", "9 патронов", "-в начале 6"}},
		},
		"a price that the first release's editor has changed": {
			func(r *rules.Ruleset) {
				r.Item("tank").Price = 41
				r.Item("tank").Text.RU += "\nПоправка ведущего, важнее прежнего текста: Цена в патронах (пусто — не продаётся) — 41."
			},
			want{"rules": {"41 патрон", "Спасают только", "-пусто"}, "change": {"41 патрон", "-пусто"}},
		},
		"a card that leans on another": {
			func(r *rules.Ruleset) { r.Defence("heal").Stops = []string{"call"} },
			want{"rules": {"-от того же, что и Хирургия"}, "medic": {"-Цель переживёт", "атак: Зов."}},
		},
		"a manual ability, as the editor makes it": {
			func(r *rules.Ruleset) {
				card := rules.Card{ID: "hex", Name: lang.Text{RU: "Сглаз"}, Origin: rules.House}
				r.Role("scout").Abilities = append(r.Role("scout").Abilities, "hex")
				r.Defence("heal").Stops = append(r.Defence("heal").Stops, "hex")
				r.Sources = append(r.Sources, rules.Source{Card: card})
				r.Orders = append(r.Orders, rules.Order{Card: card, Kind: rules.KindAbility, Effect: rules.EffectManual})
				r.Steps[8].Do = append(r.Steps[8].Do, "hex")
			},
			want{"change": {"Исход определяет ведущий", "-вид атаки", "-Защита «Хирургия»"}, "medic": {"Цель переживёт"}},
		},
	} {
		t.Run(name, func(t *testing.T) {
			texts := startTexts(t, rules.Metro(), edit(t, c.change))
			for key, phrases := range c.want {
				wantAll(t, texts, key, phrases...)
			}
		})
	}
}

func TestALibraryRoleIsToldWhereItMatters(t *testing.T) {
	r, id, err := rules.Metro().AddRole("vigilante", lang.Text{RU: "Снайпер"}, "town")
	if err != nil {
		t.Fatal(err)
	}
	source := r.Sources[len(r.Sources)-1]
	if !slices.Contains(r.Defence("heal").Stops, source.ID) {
		t.Fatalf("healing stops %v", r.Defence("heal").Stops)
	}
	dealt := startTexts(t, rules.Metro(), r, id)
	wantAll(t, dealt, "medic", source.Name.RU)
	wantAll(t, dealt, "rules", "Снайпер")
	wantAll(t, startTexts(t, rules.Metro(), r), "rules", "-Снайпер")
}

func TestARenamedRoleStillSaysWhatItIs(t *testing.T) {
	const lodge = "Игроки с этой ролью с начала игры состоят в переписке «Ложа»."
	for _, c := range []struct{ role, former, says string }{
		{"mason", "Масоны", lodge},
		{"lover", "Влюблённые", "Игроки с этой ролью знают друг друга."},
	} {
		r, id, err := rules.Metro().AddRole(c.role, lang.Text{RU: "Сталкер"}, "town")
		if err != nil {
			t.Fatal(err)
		}
		w := post.New(lang.RU, r, nil)
		if card := w.RoleCard(r.Role(id)).Render(markup.Plain); strings.Contains(card, c.former) || !strings.Contains(card, c.says) {
			t.Errorf("%s: %s", c.role, card)
		}
		if gist := w.Gist(r.Role(id)); c.says == lodge && gist != lodge {
			t.Errorf("%s is summed up as %q", c.role, gist)
		}
	}
}

func TestFaultsOfAFileAreInAGMsWords(t *testing.T) {
	own, _, err := rules.Metro().Copy(rules.ListRoles, "thief", lang.Text{RU: "Медвежатник"})
	if err != nil {
		t.Fatal(err)
	}
	file := string(own.File())
	at := strings.Index(file, `"id": "own-thief"`)
	for _, c := range [][3]string{
		{`"team": "bandits"`, `"team": "elves"`, "Роли → «Медвежатник» → команда: «elves» здесь не подходит или в правилах такого нет."},
		{`"team": "bandits"`, `"team": "bandits", "dealt": "два"`, "роли → «Медвежатник» → сколько в раздаче: здесь нужно целое число, без кавычек."},
		{`"origin": "house"`, `"origin": 5`, "роли → «Медвежатник» → происхождение: здесь нужен текст в кавычках."},
		{`"origin": "house"`, `"text": "вор"`, "роли → «Медвежатник» → текст карты: здесь нужны фигурные скобки, а в них \"ru\": \"ваш текст\"."},
		{`"own-steal"`, `"own-steal", "own-steal"`, "Роли → «Медвежатник» → АС: «Кража голоса» встречается дважды."},
		{`"team": "bandits"`, `"team": "bandits", "unique": "да"`, "здесь нужно true (да) или false (нет), без кавычек."},
	} {
		_, err := rules.Load([]byte(file[:at] + strings.Replace(file[at:], c[0], c[1], 1)))
		if err == nil {
			t.Fatalf("%s is accepted", c[1])
		}
		if got := post.New(lang.RU, rules.Metro(), nil).Error(err); !strings.HasSuffix(got, c[2]) {
			t.Errorf("got  %s\nwant %s", got, c[2])
		}
	}
}

func TestTwoRolesGetNoOneName(t *testing.T) {
	_, err := rules.Metro().Edit(func(r *rules.Ruleset) { r.Role("trader").Name.RU = "вор " })
	if err == nil {
		t.Fatal("an edit has given two roles one name")
	}
	if _, _, err := rules.Metro().AddRole("doctor", lang.Text{RU: "Вор"}, ""); err == nil {
		t.Error("a role from the library has taken another's name")
	}
	r, id, err := rules.Metro().AddRole("sheriff", lang.Text{}, "")
	if err != nil || r.Role(id).Name.RU != "Комиссар 2" {
		t.Errorf("the library's own name: %v", err)
	}
	// The first release allowed it.
	stored, err := rules.Load([]byte(strings.Replace(string(rules.Metro().File()), `"Челнок"`, `"Вор"`, 1)))
	if err != nil {
		t.Fatal(err)
	}
	if _, err := stored.Edit(func(r *rules.Ruleset) { r.Board.Start++ }); err != nil {
		t.Errorf("such rules cannot be edited: %v", err)
	}
}

func TestWarningsOfRules(t *testing.T) {
	warnings := func(r *rules.Ruleset) string { return strings.Join(post.New(lang.RU, r, nil).RuleWarnings(), "\n") }
	for _, r := range []*rules.Ruleset{rules.Metro(), rules.Classic(), rules.Forum()} {
		if got := warnings(r); got != "" {
			t.Errorf("%s: %s", r.ID, got)
		}
	}
	namesakes, err := rules.Load([]byte(strings.Replace(string(rules.Metro().File()), `"Челнок"`, `"Вор"`, 1)))
	if err != nil {
		t.Fatal(err)
	}
	for want, r := range map[string]*rules.Ruleset{
		"закрыта: Хирургия.": edit(t, func(r *rules.Ruleset) {
			r.Phases = rules.Forum().Phases
			r.Order("call").Limits.Turns, r.Order("conceal").Limits.Turns, r.Order("heal").Limits.Turns = "", "", "even"
		}),
		"не различат: Вор.":           namesakes,
		"никто не может победить":     edit(t, func(r *rules.Ruleset) { r.Sides = nil }),
		"игра сама не кончится":       edit(t, func(r *rules.Ruleset) { r.Sides = []rules.Side{*r.Side("khan")} }),
		"нет условия победы: Хан.":    edit(t, func(r *rules.Ruleset) { r.Side("khan").Members = r.Side("observer").Members }),
		"действие «Атака Фанатика»; ": edit(t, func(r *rules.Ruleset) { r.Role("fanatic").Name.RU = "Смертник" }),
	} {
		if got := warnings(r); !strings.Contains(got, want) {
			t.Errorf("want %q in %q", want, got)
		}
	}
}

func TestAHiddenSetUpIsNotGivenAwayByItsEdits(t *testing.T) {
	r, id, err := rules.Forum().AddRole("poisoner", lang.Text{RU: "Аптекарь"}, "town")
	if err == nil {
		r, err = r.Edit(func(r *rules.Ruleset) {
			r.Defaults[rules.SettingRoleList] = "closed"
			r.Order(r.Role("doctor").Abilities[0]).Limits.Uses, r.Phases[0].Hours = 3, 37
		})
	}
	if err != nil {
		t.Fatal(err)
	}
	wantAll(t, startTexts(t, rules.Forum(), r, id), "rules", "37", "-Аптекарь", "-Отрав", "-3 раза")
}
