package post_test

import (
	"flag"
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/tools/txtar"

	"metro2019/engine"
	"metro2019/engine/internal/cases"
	"metro2019/engine/lang"
	"metro2019/engine/play"
	"metro2019/engine/post"
	"metro2019/engine/post/markup"
	"metro2019/engine/post/theme"
	"metro2019/engine/rules"
)

var update = flag.Bool("update", false, "rewrite the golden files")

// wordless has no card texts, so that the golden files hold only this package's words.
func wordless(t *testing.T) *rules.Ruleset {
	t.Helper()
	return edit(t, func(r *rules.Ruleset) {
		for i := range r.Orders {
			r.Orders[i].Text = lang.Text{}
		}
		for i := range r.Passives {
			r.Passives[i].Text = lang.Text{}
		}
		for i := range r.Sides {
			r.Sides[i].Text = lang.Text{}
		}
		for i := range r.Teams {
			r.Teams[i].Text = lang.Text{}
		}
		for i := range r.Items {
			r.Items[i].Text = lang.Text{}
		}
		for i := range r.Roles {
			r.Roles[i].Text = lang.Text{}
		}
		r.Board.Text, r.General = lang.Text{}, nil
	})
}

func TestGolden(t *testing.T) {
	script, err := os.ReadFile("testdata/game.txt")
	if err != nil {
		t.Fatal(err)
	}
	g := run(t, wordless(t), cases.Case{Name: "golden", Script: string(script)})
	for name, got := range map[string][]byte{
		"ru.xenforo": golden(t, g, lang.RU, markup.XenForo),
		"en.phpbb":   golden(t, g, lang.EN, markup.PhpBB),
		"metro":      goldenInMetro(g),
	} {
		path := "testdata/" + name + ".txtar"
		if *update {
			if err := os.WriteFile(path, got, 0o600); err != nil {
				t.Fatal(err)
			}
		}
		want, err := os.ReadFile(path)
		if diff := cmp.Diff(strings.Split(string(want), "\n"), strings.Split(string(got), "\n")); err != nil || diff != "" {
			t.Errorf("%s: %v; to accept the change, run the test with -update\n%s", path, err, diff)
		}
	}
}

func golden(t *testing.T, g game, l lang.Lang, dialect markup.Dialect) []byte {
	t.Helper()
	archive := &txtar.Archive{Comment: []byte("All that is written about game.txt.\n")}
	add := func(name, text string) {
		archive.Files = append(archive.Files, txtar.File{Name: name, Data: []byte(text)})
	}
	addDoc := func(name string, doc markup.Doc) { add(name, doc.Render(dialect)) }
	w := g.writer(l)
	for _, text := range w.StartTexts(g.turns[0].Before, g.turns[0].Input.Day) {
		addDoc("start "+text.Key, text.Doc)
	}
	for i, turn := range g.turns {
		add(fmt.Sprint(i+1, " trace"), w.Trace(turn).String())
		for _, text := range w.Texts(turn) {
			addDoc(fmt.Sprint(i+1, " ", text.Key), text.Doc)
		}
	}
	second := g.turns[1]
	addDoc("receipt", w.Receipt(2, second.Result.Events.For(2)))
	addDoc("reminder", w.Reminder(60, "21:00", 0))
	addDoc("nudge", w.Nudge(engine.View(g.rules, second.Before, 3), "21:00", true))
	replaced, err := engine.Prepare(g.rules, g.turns[2].Before, g.turns[2].Input.Directives)
	if err != nil {
		t.Fatal(err)
	}
	addDoc("catch-up", w.CatchUp(g.turns[:2], replaced, 3))
	addDoc("a report that was not sent", w.Correction(2, nil, w.Texts(second)[1].Doc))
	withoutEachOrder(g, second, func(removed play.Order, other post.Turn) {
		if removed.Word == "heal" {
			addDoc("correction", w.Correction(2, w.Texts(other)[0].Doc, w.Texts(second)[0].Doc))
		}
	})
	addDoc("reveal", w.Reveal(g.turns, []string{"town", "khan"}))
	changed, err := g.rules.Edit(func(r *rules.Ruleset) {
		r.Order("hunt").Limits.Every, r.Item("energy").Price, r.Order("block").Traceable = 2, 1, false
		r.Role("guard").Name = lang.Text{RU: "Телохранитель", EN: "Bodyguard"}
		r.Role("medic").Passives, r.Rebirth.On = nil, false
	})
	if err != nil {
		t.Fatal(err)
	}
	addDoc("rule change", post.New(l, changed, nil).RuleChange(g.rules, 5))
	return txtar.Format(archive)
}

// goldenInMetro holds the posts, which are what the theme changes most.
func goldenInMetro(g game) []byte {
	archive := &txtar.Archive{Comment: []byte("The posts of game.txt in the Metro theme.\n")}
	add := func(name string, doc markup.Doc, dialect markup.Dialect) {
		archive.Files = append(archive.Files, txtar.File{Name: name + " " + string(dialect), Data: []byte(doc.Render(dialect))})
	}
	for i, turn := range g.turns {
		add(fmt.Sprint(i+1, " ru"), g.themed(lang.RU, theme.Metro(), i).Texts(turn)[0].Doc, markup.XenForo)
	}
	for _, dialect := range []markup.Dialect{markup.PhpBB, markup.Plain} {
		add("2 en", g.themed(lang.EN, theme.Metro(), 1).Texts(g.turns[1])[0].Doc, dialect)
	}
	add("first ru", g.firstPost(lang.RU, theme.Metro()), markup.XenForo)
	return txtar.Format(archive)
}
