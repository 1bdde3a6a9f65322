package lang_test

import (
	"testing"

	"metro2019/engine/lang"
)

func TestInFallsBackToTheOtherLanguage(t *testing.T) {
	for _, c := range []struct {
		text   lang.Text
		ru, en string
	}{
		{lang.Text{RU: "да", EN: "yes"}, "да", "yes"},
		{lang.Text{RU: "да"}, "да", "да"},
		{lang.Text{EN: "yes"}, "yes", "yes"},
		{lang.Text{}, "", ""},
	} {
		if ru, en := c.text.In(lang.RU), c.text.In(lang.EN); ru != c.ru || en != c.en {
			t.Errorf("%q gives %q and %q", c.text, ru, en)
		}
	}
}

func TestFill(t *testing.T) {
	for template, want := range map[string]string{
		"{a} и {b}, {a}": "{b} и 2, {b}",
		"{c}":            "{c}",
		"{odd}":          "{odd}",
		"открыта { и":    "открыта { и",
		"} {b}":          "} 2",
	} {
		if got := (lang.Text{RU: template}).Fill(lang.RU, "a", "{b}", "b", "2", "odd"); got != want {
			t.Errorf("%q gives %q, want %q", template, got, want)
		}
	}
}

func TestCount(t *testing.T) {
	votes := lang.Plural{RU: [3]string{"голос", "голоса", "голосов"}, EN: [2]string{"vote", "votes"}}
	for n, want := range map[float64][2]string{
		0:    {"0 голосов", "0 votes"},
		1:    {"1 голос", "1 vote"},
		-1:   {"-1 голос", "-1 vote"},
		1.5:  {"1,5 голоса", "1.5 votes"},
		0.25: {"0,25 голоса", "0.25 votes"},
		2:    {"2 голоса", "2 votes"},
		5:    {"5 голосов", "5 votes"},
		11:   {"11 голосов", "11 votes"},
		14:   {"14 голосов", "14 votes"},
		21:   {"21 голос", "21 votes"},
		104:  {"104 голоса", "104 votes"},
		112:  {"112 голосов", "112 votes"},
	} {
		if got := [2]string{votes.Count(lang.RU, n), votes.Count(lang.EN, n)}; got != want {
			t.Errorf("%v gives %q, want %q", n, got, want)
		}
	}
}
