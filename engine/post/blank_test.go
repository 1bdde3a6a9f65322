package post_test

import (
	"slices"
	"strings"
	"testing"

	"metro2019/engine"
	"metro2019/engine/lang"
	"metro2019/engine/post/markup"
)

// blankOf returns the lines to fill in that end a text.
func blankOf(text string) string {
	_, blank, _ := strings.Cut(text, "заполните нужные строки.\n")
	return blank
}

func TestARoleMessageEndsWithABlankOfHisOwnOrders(t *testing.T) {
	g := scripted(t, "players standard\nturn 1")
	w := g.writer(lang.RU)
	for nick, want := range map[string][2]string{
		"medic":       {"Хирургия: ", "Хирургия: \nГолос: "},
		"racketeer":   {"Блок: ", "Блок: \nГолос: "},
		"commandant":  {"Проверка документов: ", "Проверка документов: \nГолос: "},
		"sleepwalker": {"Кошмар: ", "Кошмар: \nГолос: "},
	} {
		seat := g.end().Seats().Nth(slices.Index(w.Nicks, nick))
		for what, c := range map[string]struct {
			doc  markup.Doc
			want string
		}{
			"turn 1":   {w.RoleMessage(engine.View(g.rules, g.turns[0].Before, seat)), want[0]},
			"turn 2":   {w.RoleMessage(engine.View(g.rules, g.end(), seat)), want[1]},
			"catch-up": {w.CatchUp(g.turns, g.end(), seat), want[1]},
		} {
			if got := blankOf(c.doc.Render(markup.XenForo)); got != c.want {
				t.Errorf("%s, %s: got %q, want %q", nick, what, got, c.want)
			}
		}
	}
}

func TestAReportHasABlankWhenHisOrdersChange(t *testing.T) {
	const medic, second = "seat/6", "turn 1\nturn 2\nmedic: buy energy\n"
	for _, c := range []struct{ name, turns, want string }{
		{"the vote opens", "turn 1\n! tell medic \"привет\"", "Хирургия: \nГолос: "},
		{"nothing changes", "turn 1\nturn 2\n! tell medic \"привет\"", ""},
		{"a ban", second + "! ban medic 2", "Голос: "},
		{"a new role", "turn 1\nturn 2\n! role medic racketeer", "Блок: \nГолос: "},
		{"he leaves", second + "boss: kill medic", ""},
	} {
		if text := sent(t, medic, c.turns); text == "" || blankOf(text) != c.want {
			t.Errorf("%s: want the blank %q in\n%s", c.name, c.want, text)
		}
	}
	if text := sent(t, medic, "turn 1"); text != "" {
		t.Errorf("a blank alone is no news:\n%s", text)
	}
}

func TestACorrectionPassesOverTheBlank(t *testing.T) {
	g := scripted(t, "players standard\nturn 1\nscout: track boss")
	w := g.writer(lang.RU)
	report := w.Texts(g.turns[0])[1].Doc
	if blankOf(report.Render(markup.Plain)) == "" {
		t.Fatal("the report has no blank")
	}
	const blankLines = 3 // its heading, the check and the vote
	if got := w.Correction(1, report[:len(report)-blankLines], report); got != nil {
		t.Error(got.Lines())
	}
}
