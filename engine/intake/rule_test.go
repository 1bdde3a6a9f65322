package intake

import (
	"slices"
	"strings"
	"testing"

	"metro2019/engine/game"
	"metro2019/engine/intake/internal/words"
	"metro2019/engine/rules"
	"metro2019/engine/script"
)

// strangeWords mean nothing, but look like a noun, a name, verbs, an adverb and an English word.
var strangeWords = []string{"хрюндель", "Хрюндель", "хрюндякаю", "хрюндякает", "хрюндякал", "хрюндово", "zorbly"}

// An unknown word put anywhere among the words of a firm order, or at either end of a sentence
// that is nothing but that order, leaves a question and never that order.
func TestAnUnknownWordIsNeverOverlooked(t *testing.T) {
	c := evening(t)
	r, tried := newReader(c), 0
	for p := range phrases(t, c) {
		m := Message{Sender: p.sender, Text: p.text}
		r.readText(&m, nil)
		for _, o := range m.Orders {
			if row := c.Rules.ByWord(o.Order.Word, ""); slices.ContainsFunc(row.Values, func(v rules.Value) bool { return v.Kind == rules.ValueText }) {
				continue
			}
			if strings.Count(p.text, o.Span.In(p.text)) > 1 || strings.ContainsAny(o.Span.In(p.text), ".!\n") {
				continue // it is said twice, or is more than one sentence
			}
			for _, changed := range withStrangeWord(p.text, o.Span, tried) {
				tried++
				got := Message{Sender: p.sender, Text: changed}
				r.readText(&got, nil)
				if slices.ContainsFunc(got.Orders, func(g Order) bool { return g.Seat == o.Seat && g.Order.Equal(o.Order) }) {
					t.Errorf("%s: %q is still read as %s", c.State.Nick(p.sender), changed, brief(c, got))
				}
			}
		}
	}
	if tried < 3000 {
		t.Errorf("only %d sentences were tried", tried)
	}
}

// withStrangeWord returns the text with an unknown word at each place in the span, bare and as a clause of its own.
func withStrangeWord(text string, span Span, turn int) []string {
	var changed []string
	add := func(at int, form string) {
		word := strangeWords[(turn+len(changed))%len(strangeWords)]
		changed = append(changed, text[:at]+strings.Replace(form, "_", word, 1)+text[at:])
	}
	for _, token := range words.Append(nil, text, words.Span(span)) {
		if !token.Glued && token.Start > span.Start {
			add(token.Start, "_ ")
			add(token.Start, ", _, ")
		}
	}
	if strings.Trim(text[span.End:], ".!") == "" && span.Start == 0 {
		for _, form := range []string{"_ ", "_, ", "_: "} {
			add(0, form)
		}
		for _, form := range []string{" _", ", _", " (_)", " и _"} {
			add(span.End, form)
		}
	}
	return changed
}

func candidates(c Context, q Question) []string {
	var out []string
	for _, o := range q.Candidates {
		out = append(out, script.FormatOrder(c.State, o.Order))
	}
	return out
}

func TestOnlyPossibleAnswersAreOffered(t *testing.T) {
	second := evening(t)
	first := contextOf(t, rules.Metro(), strings.Replace(file(t, "testdata/game.txt"), "turn 2 2026-12-25", "", 1))
	for _, tc := range []struct {
		c     Context
		paste string
		want  []string
	}{
		{second, "Котлета: Шаман", []string{"protect Шаман", "vote Шаман"}},
		{first, "Котлета: Шаман", []string{"protect Шаман"}},
		{first, "Котлета: может, голос в Шамана?", nil},
		{second, "Котлета: может, Хирургия на Кота?", []string{"protect Кот", "vote Кот"}},
		{second, "Dimas: блок себя или Кота", []string{"block Кот"}},
	} {
		equal(t, tc.paste, candidates(tc.c, read(t, tc.c, tc.paste).Messages[0].Questions[0]), tc.want)
	}
	equal(t, "a firm order is read as written", lines(t, first, "Котлета: голос в Шамана"), []string{"Котлета: vote Шаман"})
}

func TestAQuestionNamesTheVerbToTeach(t *testing.T) {
	c := evening(t)
	for paste, want := range map[string]string{
		"Dimas: шмякаю Кота": "шмякаю", "Dimas: Кота сегодня Шмякну. Голос в Немо": "Шмякну", "Seraph_Max: кошмарю Кота": "кошмарю",
		"Серый Волк: Вор шмякает Кота": "шмякает", "Dimas: шмяк Кот": "шмяк",
		"Dimas: завтра шмякаю Кота": "", "Dimas: редко блокирую Кота": "", "Dimas: бодро шмякаю Кота": "", "Dimas: шмякаю Кота?": "", "Dimas: Кот": "",
	} {
		equal(t, paste, read(t, c, paste).Messages[0].Questions[0].Verb, want)
	}
}

func TestATaughtWordIsReadInItsForms(t *testing.T) {
	for written, forms := range map[string][]string{
		"шмякаю":    {"шмякаю", "шмякаем", "шмякать", "пошмякаю"},
		"шмякает":   {"шмякаю", "шмякать"},
		"Прессую":   {"прессую", "прессовать", "запрессую"},
		"гноблю":    {"гноблю", "гнобим", "гнобить"},
		"кукарямба": {"кукарямба на", "кукарямбу на"},
	} {
		c := evening(t)
		c.taught = []taughtWord{{written, "heal"}, {"хрюкаю", "no-such-order"}}
		for _, form := range forms {
			equal(t, written+" as "+form, lines(t, c, "Seraph_Max: "+form+" Кота"), []string{"Seraph_Max: heal Кот"})
		}
		for _, paste := range []string{"Seraph_Max: не " + written + " Кота", "Seraph_Max: хрюкаю Кота", "Joker: " + written + " Кота"} {
			equal(t, paste, brief(c, read(t, c, paste).Messages[0]), "?")
		}
	}
}

func TestAnUnfilledBlankIsNothing(t *testing.T) {
	c := evening(t)
	for paste, want := range map[string]string{
		"Seraph_Max: Хирургия:":           "",
		"Seraph_Max: Хирургия: \nГолос: ": "",
		"Кот: Бланк хода: скопируйте и заполните нужные строки.\nУроки прошлого: \nГолос: Немо": "vote Nemo",
		"Seraph_Max: Хирургия: Кот\nГолос:":                       "heal Кот",
		"Ёршикツ: Поставка:\nГолос: Кот":                           "vote Кот",
		"Ёршикツ: Анонимка:\nГолос: Кот\nПокупка:\nАптечка:":       "vote Кот",
		"КОМБАТ: Сокрытие голосов:\nВербовка: Кот\nМафкилл: -":    "enlist Кот",
		"КОМБАТ: Сокрытие голосов: да\nВербовка: нет\nГолос: Кот": "conceal; vote Кот",
		"Seraph_Max: Хирургия: нет\nГолос: Кот":                   "pass; vote Кот",
		"Шаман: Письмо:\nВброс: Кот\nГолос:\n\nспасибо":           "stuff Кот",
	} {
		nick, text, _ := strings.Cut(paste, ": ")
		c.From = seat(c, nick)
		equal(t, paste, brief(c, read(t, c, text).Messages[0]), want)
	}
}

func TestAGameKeepsItsTaughtWords(t *testing.T) {
	s, err := script.Parse(rules.Metro(), file(t, "testdata/game.txt"))
	if err != nil {
		t.Fatal(err)
	}
	g, err := game.New(rules.Metro(), "", game.Setup{Seed: s.Seed, Nicks: s.Nicks, Roles: s.Roles})
	if err != nil {
		t.Fatal(err)
	}
	g.SetValue(0, "word/шмякаю", "kill-bandits")
	equal(t, "lines", lines(t, ContextOf(g, 1), "Серый Волк: Дима шмякает Кота"), []string{"Dima: kill Кот"})
}

func TestARefusalOfSomethingElseIsNoRefusalOfTheOrder(t *testing.T) {
	c := evening(t)
	for paste, want := range map[string]Cause{"Dimas: не, лучше килл Немо": CauseUndecided, "Dimas: не хочу убивать Немо": CauseNegated} {
		equal(t, paste, read(t, c, paste).Messages[0].Questions[0].Cause, want)
	}
}
