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
	"metro2019/engine/rules"
)

func scripted(t *testing.T, script string) game {
	t.Helper()
	return run(t, rules.Metro(), cases.Case{Name: t.Name(), Script: script})
}

func lastTrace(t *testing.T, turns string) post.Trace {
	t.Helper()
	g := scripted(t, "players standard\n"+turns)
	return g.writer(lang.RU).Trace(g.turns[len(g.turns)-1])
}

func TestTheTraceTellsEachEventOnce(t *testing.T) {
	for _, g := range append(caseGames(t), wildGames(t)...) {
		for _, turn := range g.turns {
			trace, told := g.writer(lang.EN).Trace(turn), map[play.Ref]int{}
			if len(trace.Sections) != len(g.rules.Steps)+3 || len(trace.Outcome) == 0 {
				t.Fatalf("%s: %d sections, %d lines of outcome", g.name, len(trace.Sections), len(trace.Outcome))
			}
			for _, line := range lines(post.Trace{Sections: trace.Sections}) {
				for _, ref := range line.Refs {
					told[ref]++
				}
				if !slices.Contains(line.Refs, line.Ref) {
					t.Errorf("%s: %q points to an event that it does not tell", g.name, line.Text)
				}
			}
			for i, e := range turn.Result.Events {
				repeats := e.Public() || e.Kind == play.ClanOrder || e.Kind == play.ClanRoster || e.Kind == play.CounterHeld ||
					e.Kind == play.LastWord && (e.Yes || g.rules.NoLastWords)
				if n := told[play.Ref(i+1)]; n != 1 && !repeats {
					t.Errorf("%s: event %+v is on %d lines", g.name, e, n)
				}
			}
		}
	}
}

func TestALineHasItsRuleToneAndSeats(t *testing.T) {
	trace := lastTrace(t, "turn 1\nmedic: heal scout\nboss: kill scout\nracketeer: block guard\nguard: protect khan\nchief: kill supplier")
	for _, want := range []struct {
		text  string
		rule  post.Rule
		tone  post.Tone
		seats []play.Seat
	}{
		{
			"boss (Пахан) — Мафкилл: scout (Разведчик). scout выживает (мафкилл бандитов): спасает Хирургия (medic).",
			post.Rule{Table: "defences", ID: "heal", Origin: rules.Written}, post.Saved, []play.Seat{2, 6, 13},
		},
		{
			"guard (Охранник) — Защита: khan (Хан). Остановлено: guard под блоком. Мешает «Блок», исполнитель — racketeer (Рэкетир).",
			post.Rule{Table: "orders", ID: "protect", Origin: rules.Written}, post.Thwarted, []play.Seat{11, 15, 24},
		},
		{
			"racketeer (Рэкетир) — Блок: guard (Охранник). guard под блоком.",
			post.Rule{Table: "orders", ID: "block", Origin: rules.Reconstructed}, post.Normal, []play.Seat{11, 15},
		},
		{
			"supplier (Снабженец) погибает: мафкилл коммунистов. Исполнитель: chief (Вождь).",
			post.Rule{Table: "orders", ID: "kill-communists", Origin: rules.Written}, post.Grave, []play.Seat{7, 17},
		},
	} {
		all := lines(trace)
		i := slices.IndexFunc(all, func(l post.Line) bool { return l.Text == want.text })
		if i < 0 {
			t.Errorf("no line %q in\n%s", want.text, trace)
		} else if l := all[i]; l.Rule != want.rule || l.Tone != want.tone || !slices.Equal(slices.Collect(l.Seats.All()), want.seats) {
			t.Errorf("%q: rule %v, tone %s, seats %v", l.Text, l.Rule, l.Tone, slices.Collect(l.Seats.All()))
		}
	}
	if got := trace.For(7).String(); !strings.Contains(got, "Мафкилл: supplier") || strings.Contains(got, "medic") {
		t.Errorf("the trace for one player:\n%s", got)
	}
}

func TestSurprises(t *testing.T) {
	for orders, want := range map[string]string{
		"scout: vote medic\nguard: vote boss":                      "будут ждать, что сядет medic. medic не может сесть: ПС «Без доктора никуда».",
		"scout: vote master":                                       "будут ждать, что сядет master. master остаётся на свободе",
		"scout: vote boss\nanarchist1: stuff guard":                "впереди boss, но решает вес: guard — 2, boss — 1.",
		"scout: vote boss\nthief: steal scout":                     "scout не найдёт своего голоса",
		"scout: vote boss\nagitator: sway scout guard":             "scout увидит под своим ником чужой выбор",
		"scout: vote boss\nboss: swap boss guard":                  "boss — Охранник: это подмена. Настоящая роль — Пахан.",
		"scout: vote boss\nboss: vote guard\nguard: vote scout":    "выбраны только двое",
		"scout: vote boss\nguard: vote boss\nchief: vote no-trial": "",
	} {
		got := post.Trace{Surprises: lastTrace(t, "turn 1\nturn 2\n"+orders).Surprises}
		if !strings.Contains(got.String(), want) || (want == "") != (len(got.Surprises) == 0) {
			t.Errorf("%q: want %q, got %s", orders, want, got)
		}
	}
}

func TestATurnThatWaitsOnAQuestion(t *testing.T) {
	for _, g := range wildGames(t) {
		for _, turn := range g.turns {
			in := *turn.Input
			in.Directives = slices.DeleteFunc(slices.Clone(in.Directives), func(d play.Directive) bool { return d.Kind == play.Outcome })
			result, err := engine.Resolve(g.rules, turn.Before, &in)
			if err != nil || result.Question == nil {
				continue
			}
			w, waiting := g.writer(lang.RU), post.Turn{Before: turn.Before, Input: &in, Result: result}
			if first := w.Trace(waiting).Outcome[0].Text; !strings.Contains(first, "нужно решение ведущего") || w.Texts(waiting) != nil {
				t.Errorf("the trace opens with %q, and there are %d texts", first, len(w.Texts(waiting)))
			}
			return
		}
	}
	t.Fatal("no game asked a question")
}

func BenchmarkTrace(b *testing.B) {
	g := sampleGame(b)
	for w := g.writer(lang.RU); b.Loop(); {
		w.Trace(g.turns[1])
	}
}

func BenchmarkTexts(b *testing.B) {
	g := sampleGame(b)
	for w := g.writer(lang.RU); b.Loop(); {
		w.Texts(g.turns[1])
	}
}
