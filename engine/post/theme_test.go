package post_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"metro2019/engine/internal/themetest"
	"metro2019/engine/lang"
	"metro2019/engine/post"
	"metro2019/engine/post/markup"
	"metro2019/engine/post/theme"
	"metro2019/engine/rules"
)

func randomTheme(seed int, r *rules.Ruleset) *theme.Theme {
	return themetest.Random(rand.New(rand.NewPCG(2, uint64(seed))), r)
}

// everyTheme is the two built-in themes and a random one.
func everyTheme(seed int, r *rules.Ruleset) []*theme.Theme {
	return []*theme.Theme{theme.Plain(), theme.Metro(), randomTheme(seed, r)}
}

// themed returns the writer of a game's texts after so many of its turns.
func (g game) themed(l lang.Lang, look *theme.Theme, past int) post.Writer {
	w := g.writer(l)
	w.Theme = look
	for _, turn := range g.turns[:past] {
		w.Earlier = append(w.Earlier, w.Exits(turn)...)
	}
	return w
}

func (g game) lastPost(look *theme.Theme) markup.Doc {
	last := len(g.turns) - 1
	return g.themed(lang.RU, look, last).Texts(g.turns[last])[0].Doc
}

func (g game) firstPost(l lang.Lang, look *theme.Theme) markup.Doc {
	return g.themed(l, look, len(g.turns)).FirstPost(post.Progress{
		Start: g.turns[0].Before, Now: g.end(), Links: []string{"https://forum.example/posts/1", "", "https://forum.example/posts/3"},
	})
}

func TestEveryThemeKeepsHostileNicksAsTextWithinTheLimit(t *testing.T) {
	sample := sampleGame(t)
	sample.turns = sample.turns[:3]
	tame := renamed(sample, func(seat int) string { return fmt.Sprintf("⟦%d⟧", seat) })
	wicked := renamed(sample, func(seat int) string { return fmt.Sprint(hostile[seat%len(hostile)], seat) })
	for _, look := range append(everyTheme(1, sample.rules), theme.Metro().With(map[theme.Key]string{theme.Mentions: "yes"})) {
		write := func(g game) (all []markup.Doc) {
			seen := map[string]int{}
			docs(g, g.themed(lang.RU, look, 0), func(name string, doc markup.Doc) {
				// Two of each kind are enough.
				kind := strings.Trim(name, "0123456789/")
				if seen[kind]++; seen[kind] <= 2 {
					all = append(all, doc)
				}
			})
			return append(all, g.lastPost(look), g.firstPost(lang.RU, look))
		}
		want := write(tame)
		for i, doc := range write(wicked) {
			for _, r := range routes {
				if got, want := r.read(t, doc), r.read(t, want[i]); !slices.Equal(got.tags, want.tags) || len(got.signs) != len(want.signs) {
					t.Fatalf("%s finds %q and %q in\n%s", r.name, got.signs, got.tags, doc.Render(r.dialect))
				}
			}
			if i < 2 || i >= len(want)-4 {
				wantBalancedParts(t, doc, 1000)
			}
		}
	}
}

func TestMetroFitsInOneMessage(t *testing.T) {
	g := sampleGame(t)
	for _, l := range languages {
		all := []markup.Doc{g.firstPost(l, theme.Metro()), g.themed(l, theme.Metro(), 0).StartTexts(g.turns[0].Before, 0)[0].Doc}
		for i, turn := range g.turns {
			all = append(all, g.themed(l, theme.Metro(), i).Texts(turn)[0].Doc)
		}
		for _, doc := range all {
			for _, dialect := range markup.Dialects() {
				if text := doc.Render(dialect); len(doc.Split(dialect, dialect.Limit())) != 1 || strings.ContainsAny(text, "{}\u200b\u2060") {
					t.Errorf("%s:\n%s", dialect, text)
				}
			}
		}
	}
}

func TestLooksFollowTheRoleShown(t *testing.T) {
	const swapped = "players standard\nturn 1\nboss: swap scout khan\n"
	for i := range 5 {
		look := randomTheme(i, rules.Metro())
		text := scripted(t, swapped+"chief: kill scout").lastPost(look).Render(markup.XenForo)
		for word, want := range map[string]bool{
			"example/khan": true, "-khan": true, look.Colour(rules.Metro(), "neutrals"): true,
			"example/scout": false, "-scout": false, look.Colour(rules.Metro(), "town"): false,
		} {
			if strings.Contains(text, word) != want {
				t.Errorf("want %q there: %t\n%s", word, want, text)
			}
		}
		if other := scripted(t, swapped+"batka: kill scout").lastPost(look).Render(markup.XenForo); other != text {
			t.Errorf("the killer shows:\n%s\n%s", text, other)
		}
		if text := scripted(t, "players standard\nturn 1\n! drop scout").lastPost(look).Render(markup.XenForo); strings.Contains(text, "example/") ||
			strings.Contains(text, "-scout") || strings.Contains(text, look.Colour(rules.Metro(), "town")) {
			t.Errorf("a hidden role shows:\n%s", text)
		}
	}
}

func TestNoListGivesAGhostAway(t *testing.T) {
	g := scripted(t, "players standard\n"+fmt.Sprintf(bereft, "boss: kill scout", "", "")+"turn 4\n! replace scout newcomer\nturn 5")
	for _, look := range everyTheme(2, g.rules) {
		first := g.firstPost(lang.RU, look).Render(markup.Plain)
		if text := first + g.lastPost(look).Render(markup.Plain); strings.Contains(text, "newcomer") || !strings.Contains(first, "scout — Разведчик (ход 1") {
			t.Errorf("he must stay among those who left, as he was:\n%s", text)
		}
	}
}

func TestARoleThatTheThemeDoesNotNameHasFlavour(t *testing.T) {
	g := scripted(t, "players standard\nturn 1\n! modkill scout\n! modkill medic")
	bare := theme.Metro().With(map[theme.Key]string{theme.FarewellKey("scout", lang.RU): "", theme.FarewellKey("medic", lang.RU): ""})
	lines, found := g.lastPost(bare).Lines(), 0
	for line := range strings.SplitSeq(bare.Part(theme.FarewellKey("", lang.RU)), "\n") {
		if slices.Contains(lines, line) {
			found++
		}
	}
	if found != 2 {
		t.Errorf("want two different lines in\n%q", lines)
	}
}

func TestACorrectionInMetroTellsOnlyTheFacts(t *testing.T) {
	const turns = "players standard\nturn 1\nchief: kill khan\nturn 2\nboss: kill scout\n"
	was, now := scripted(t, turns), scripted(t, turns+"medic: heal scout")
	got := now.writer(lang.RU).Correction(2, was.lastPost(theme.Metro()), now.lastPost(theme.Metro())).Lines()
	want := []string{
		"Поправка к итогам хода 2.", "Было: ● scout не доживает до утра. Роль: Разведчик.", "Верно: До утра доживают все.",
		"Верно: В игре: 28. Добавить в список: 2. scout.", "Ошибка моя.",
	}
	if !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}

func TestAPrivateCorrectionStartsWithItsReaderInAnyTheme(t *testing.T) {
	report := func(look *theme.Theme, target string) markup.Doc {
		g := scripted(t, "players standard\nturn 1\ncommandant: papers "+target)
		return g.themed(lang.RU, look, 0).Texts(g.turns[0])[1].Doc
	}
	for _, look := range everyTheme(3, rules.Metro()) {
		got := post.New(lang.RU, rules.Metro(), nil).Correction(1, report(look, "boss"), report(look, "scout")).Lines()
		if got[0] != "commandant, отчёт за ход 1." || got[1] != "Поправка." {
			t.Errorf("got %q", got)
		}
	}
}

func TestTheGMsWordsAreBBCodeOnlyIfMarkedSo(t *testing.T) {
	g := scripted(t, `players standard
turn 1
! note "[b]old"
! note "[BBCODE][u]new"
! tell scout "[BBCODE][quote]psst"
medic: anon "[BBCODE][b]x"`)
	w := g.writer(lang.RU)
	w.Style = post.Style{Header: markup.NoteOf("[i]Ночь {ход}"), Flavour: markup.NoteOf("[center][img]https://x.ru/a.png[/img]"), Footer: "[s]old"}
	var text string
	for _, written := range w.Texts(g.turns[0]) {
		text += written.Doc.Render(markup.XenForo) + "\n"
	}
	for _, want := range []string{
		"[B][I]Ночь 1[/I][/B]", "\n[CENTER][IMG]https://x.ru/a.png[/IMG][/CENTER]\n", "\n[PLAIN][b]old[/PLAIN]\n[U]new[/U]\n",
		"От ведущего: \n[QUOTE]psst[/QUOTE]", "[PLAIN][BBCODE][b]x[/PLAIN]", "[PLAIN][s]old[/PLAIN]",
	} {
		if !strings.Contains(text, want) {
			t.Errorf("no %q in\n%s", want, text)
		}
	}
}

func TestTheRevealPaintsWhoWasWho(t *testing.T) {
	g := scripted(t, "players standard\nturn 1")
	const want = "2. scout — [COLOR=#2e8b57]Разведчик[/COLOR], в игре до конца."
	if got := g.themed(lang.RU, theme.Metro(), 0).Reveal(g.turns, nil).Render(markup.XenForo); !strings.Contains(got, want) {
		t.Errorf("no %q in\n%s", want, got)
	}
}

func TestAPostsCorrectionNamesItsTurnWhateverThePostStartsWith(t *testing.T) {
	const turns = "players standard\nturn 1\nboss: kill scout\n"
	was, now := scripted(t, turns), scripted(t, turns+"medic: heal scout")
	look := theme.Metro().With(map[theme.Key]string{
		theme.TemplateKey(theme.Result, lang.RU): "{потери}", theme.TemplateKey(theme.Correction, lang.RU): "{заголовок}\n{текст}\nВаш Хан",
	})
	got := now.themed(lang.RU, look, 0).PostCorrection(1, was.lastPost(look), now.lastPost(look)).Lines()
	if got[0] != "Поправка к итогам хода 1." || !slices.Contains(got, "Верно: До утра доживают все.") || got[len(got)-1] != "Ваш Хан" {
		t.Errorf("got %q", got)
	}
}

func TestOneWhoLeavesTwiceIsListedAndCountedOnce(t *testing.T) {
	reborn := "players standard\n" + fmt.Sprintf(bereft, "boss: kill scout", "", "")
	for decisions, want := range map[string]string{
		"! modkill scout": "scout — Разведчик (ход 1, гибель); ещё раз — Призрак (ход 4, решение ведущего)\n",
		"! drop scout":    "scout — Разведчик (ход 1, гибель); ещё раз (ход 4, решение ведущего)\n",
		"! replace scout newcomer\nturn 5\n! modkill newcomer": "scout — Разведчик (ход 1, гибель); ещё раз newcomer — Призрак (ход 5, решение ведущего)\n",
	} {
		g := scripted(t, reborn+"turn 4\n"+decisions)
		out := len(g.end().Players) - g.end().Listed.Len()
		for _, doc := range []markup.Doc{g.lastPost(theme.Metro()), g.firstPost(lang.RU, theme.Metro()), g.firstPost(lang.RU, theme.Plain())} {
			text := doc.Render(markup.Plain)
			if !strings.Contains(text, want) || strings.Count(text, "ещё раз") != 1 {
				t.Errorf("want %q, and no other told twice:\n%s", want, text)
			}
			if !strings.Contains(strings.ToLower(text), fmt.Sprint("выбыли: ", out)) {
				t.Errorf("want a count of %d:\n%s", out, text)
			}
		}
	}
}
