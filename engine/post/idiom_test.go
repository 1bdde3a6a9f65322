package post_test

import (
	"fmt"
	"regexp"
	"strings"
	"testing"

	"metro2019/engine/lang"
	"metro2019/engine/post/markup"
	"metro2019/engine/post/theme"
	"metro2019/engine/rules"
)

// unidiomatic is Russian that no player would write, by the kind of its fault.
var unidiomatic = map[string]*regexp.Regexp{
	"a template's seam": regexp.MustCompile(
		`Первые \(|И ещё: |И от угрозы|недопустимая цель|: проверка сорвалась|от следующего|из их числа|Причина: [^.(]*: |(Куплено|Найдено|Применено|Голоса): нет`),
	"the present tense for a finished night": regexp.MustCompile(`посещает|Вы (переживаете покушение|лишаетесь|осваиваете АС|получаете предмет)`),
	"a cryptic word":                         regexp.MustCompile(`Отпадает|[Зз]ацепк|защитой от этого|ник, ник`),
	"a wrong term":                           regexp.MustCompile(`[Зз]аказ(ыв)?ать|([Оо]трица|[Пп]оложи)тельн|Команда «|(такую|одну) команду[ .]|[ (]приказ(у|ы|ов)?[ .,]`),
	"a reminder on the inventory line":       regexp.MustCompile(`^Патроны: .*(нельзя|можно|в запасе)`),
	"a decision worded as a command":         regexp.MustCompile(`^(Принять|Отменить|Вывести|Вернуть|Добавить)[ :]`),
}

func TestTheTextsAreInPlayersRussian(t *testing.T) {
	read := func(name string, doc markup.Doc) {
		for _, line := range doc.Lines() {
			for fault, pattern := range unidiomatic {
				if found := pattern.FindString(line); found != "" {
					t.Errorf("%s has %s, %q: %s", name, fault, found, line)
				}
			}
		}
	}
	sample := sampleGame(t)
	docs(sample, sample.themed(lang.RU, theme.Metro(), 0), read)
	for _, g := range []game{sample, wildGames(t)[0]} {
		w := g.writer(lang.RU)
		turnDocs(g, w, read)
		for i, turn := range g.turns {
			for _, line := range lines(w.Trace(turn)) {
				read(fmt.Sprint(g.name, " trace ", i+1), markup.Doc{{Kind: markup.Line, Kids: line.Spans}})
			}
		}
	}
	for _, r := range []*rules.Ruleset{rules.Metro(), wordless(t)} {
		w := game{rules: r, turns: sample.turns}.writer(lang.RU)
		for i := range r.Roles {
			read(r.Roles[i].ID, w.RoleCard(&r.Roles[i]))
		}
	}
}

func TestAFindComesWithItsCard(t *testing.T) {
	g, finds := sampleGame(t), 0
	turnDocs(g, g.writer(lang.RU), func(name string, doc markup.Doc) {
		text := strings.Join(doc.Lines(), "\n")
		for _, item := range g.rules.Items {
			if !strings.Contains(text, "Находка: "+item.Name.RU) || !strings.Contains(text, "Предметы: ") {
				continue
			}
			if finds++; !strings.Contains(text, "Предмет «"+item.Name.RU+"». "+item.Text.RU) {
				t.Errorf("%s does not say what %s does:\n%s", name, item.ID, text)
			}
		}
	})
	if finds == 0 {
		t.Error("nobody finds anything")
	}
}
