package post_test

import (
	"slices"
	"strings"
	"testing"

	"metro2019/engine"
	"metro2019/engine/internal/cases"
	"metro2019/engine/lang"
	"metro2019/engine/play"
	"metro2019/engine/post"
	"metro2019/engine/post/markup"
	"metro2019/engine/post/theme"
	"metro2019/engine/rules"
)

func TestPlayersAreToldTheMarkingThatCounts(t *testing.T) {
	r := rules.Forum()
	dealt, err := engine.Start(r, "0", []string{"A", "B", "C"}, []string{"citizen", "citizen", "mafioso"})
	if err != nil {
		t.Fatal(err)
	}
	for mark, words := range map[string]string{rules.MarkedColour: "цветом: «", rules.MarkedLine: "отдельной строкой: «"} {
		start, _ := engine.Prepare(r, dealt, []play.Directive{{Kind: play.Set, ID: rules.SettingVoteMark, Text: mark}})
		told := 0
		for _, text := range post.New(lang.RU, r, start).StartTexts(start, 0) {
			said := text.Doc.Render(markup.Plain)
			if strings.Contains(said, "жирным") {
				t.Errorf("under %s:\n%s", mark, said)
			}
			told += strings.Count(said, words)
		}
		if told != 4 {
			t.Errorf("under %s, %d texts say %q; want the post and three roles", mark, told, words)
		}
	}
}

func TestAnActionOnOnesOwnMarkNamesItsBearer(t *testing.T) {
	r, id, err := rules.Metro().AddRole("hunter", lang.Text{}, "")
	if err != nil {
		t.Fatal(err)
	}
	w, role := post.New(lang.RU, r, nil), r.Role(id)
	card := w.DescribeOrder(r.Order(role.Abilities[0])) + w.DescribePassive(role.PassiveRows()[0])
	for _, want := range []string{"Ваша прежняя метка «На мушке» снимается", "до конца следующего хода", "выводите из игры носителя вашей метки «На мушке»"} {
		if !strings.Contains(card, want) {
			t.Errorf("no %q in: %s", want, card)
		}
	}
}

func TestAPostHasNoHeadingForWhatItsPhaseLacks(t *testing.T) {
	const night = "players citizen1 citizen2 citizen3 mafioso\nturn 1\n"
	for _, c := range []struct{ script, has, lacks string }{{night, "ПОТЕРИ", "ГОЛОСОВАНИЕ"}, {night + "turn 2\n", "ГОЛОСОВАНИЕ", "ПОТЕРИ"}} {
		text := run(t, rules.Forum(), cases.Case{Name: t.Name(), Script: c.script}).lastPost(theme.Metro()).Render(markup.Plain)
		if !strings.Contains(text, c.has) || strings.Contains(text, c.lacks) {
			t.Errorf("want %s and no %s:\n%s", c.has, c.lacks, text)
		}
	}
}

func TestTheLastCountFollowsTheGMsRulings(t *testing.T) {
	const day = "players citizen1 citizen2 citizen3 mafioso\nturn 1\nturn 2\ncitizen1: vote citizen2\ncitizen1: vote citizen3\n"
	for rulings, want := range map[string]string{
		"! accept citizen1 vote citizen2":                       "citizen2 (1): citizen1",
		"! set vote-changes 0\n! accept citizen1 vote citizen3": "citizen3 (1): citizen1",
		"! inactive citizen1\ncitizen2: vote mafioso":           "mafioso (1): citizen2",
	} {
		text := run(t, rules.Forum(), cases.Case{Name: t.Name(), Script: day + rulings}).lastPost(theme.Plain()).Render(markup.Plain)
		if !strings.Contains(text, want) || strings.Count(text, "(1)") != 1 {
			t.Errorf("after %s, want only %s:\n%s", rulings, want, text)
		}
	}
}

func TestNoStolenBallotIsMissedFromAnOpenCount(t *testing.T) {
	const turns = "turn 1\nturn 2\nscout: vote boss\nmedic: vote boss\nthief: steal scout\n"
	if len(lastTrace(t, turns).Surprises) != 1 {
		t.Fatal("a secret vote's post lacks the ballot, and the GM must be warned")
	}
	if got := lastTrace(t, turns+"! set voting thread").Surprises; got != nil {
		t.Errorf("he is warned of %+v", got)
	}
}

func TestANewFirstPhaseIsTold(t *testing.T) {
	r, err := rules.Forum().Edit(func(r *rules.Ruleset) { slices.Reverse(r.Phases) })
	if err != nil {
		t.Fatal(err)
	}
	w := post.New(lang.RU, r, nil)
	for _, doc := range []markup.Doc{w.RuleChange(rules.Forum(), 2), w.RulesPost()} {
		if text := doc.Render(markup.Plain); !strings.Contains(text, "с начала игры: День, Ночь") {
			t.Errorf("it says:\n%s", text)
		}
	}
}

func TestADescribedOrderNamesWhatSharesItsSlot(t *testing.T) {
	text := post.New(lang.RU, cases.Composed(), nil).RulesPost().Render(markup.Plain)
	if !strings.Contains(text, "Исключает на том же ходу действие «Выход на поверхность»") {
		t.Errorf("the rules post says:\n%s", text)
	}
}
