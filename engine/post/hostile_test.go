package post_test

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"pgregory.net/rapid"

	"metro2019/engine/lang"
	"metro2019/engine/play"
	"metro2019/engine/post"
	"metro2019/engine/post/markup"
	"metro2019/engine/rules"
)

var hostile = []string{
	"[b]x", "a[/PLAIN]b", "<img src=x>", "[/b][/SPOILER]", `"][url=x]`, "[/pLaIn][i]", "x[", "/plain]", "[quote]", "{target}",
	"[\u200b/plain][B]", "[/pl\u00adain\ufeff][i]", "[/\aPLAIN][b]", "[x=", `[x="`, "[x y=", "[/ICODE]",
	" http://x.ru", " WWW.x.ru", " ww\aw.x.ru", "x@y.ru", " @Кот", " 8-)", " :D", ".:geek:", " \u037e)", "x:100:", ":00-:",
}

// route is a way for a text to reach its readers.
type route struct {
	dialect markup.Dialect
	forum   func(source string) (reading, error)
	name    string
}

var routes = []route{
	{markup.XenForo, xenForo, "XenForo"},
	{markup.PhpBB, phpBB, "phpBB"},
	{markup.Plain, xenForo, "plain text on XenForo"},
	{markup.Plain, phpBB, "plain text on phpBB"},
}

func (r route) read(t rapid.TB, doc markup.Doc) reading {
	t.Helper()
	got, err := r.forum(doc.Render(r.dialect))
	if err != nil {
		t.Fatalf("%s: %v\n%q", r.name, err, doc.Render(r.dialect))
	}
	return got
}

// wantText fails unless the forum acts on doc just as on tame, and shows all its words.
func wantText(t rapid.TB, doc, tame markup.Doc) {
	t.Helper()
	for _, r := range routes {
		got, want := r.read(t, doc), r.read(t, tame)
		if !slices.Equal(got.tags, want.tags) || len(got.signs) > 0 {
			t.Fatalf("%s finds %q and %q, in place of %q, in\n%q", r.name, got.signs, got.tags, want.tags, doc.Render(r.dialect))
		}
		for _, line := range doc.Lines() {
			if !strings.Contains(visible(got.shown), visible(line)) {
				t.Fatalf("%s has lost %q from\n%q", r.name, line, doc.Render(r.dialect))
			}
		}
	}
}

// renamed returns the game with other nicks.
func renamed(g game, nick func(seat int) string) game {
	rename := func(s *play.State) *play.State {
		s = s.Clone()
		for i := range s.Players {
			s.Players[i].Nick = nick(i)
		}
		return s
	}
	g.turns = slices.Clone(g.turns)
	for i := range g.turns {
		t := &g.turns[i]
		t.Before, t.Result = rename(t.Before), &play.Result{State: rename(t.Result.State), Events: t.Result.Events}
	}
	return g
}

func TestHostileNicksStayText(t *testing.T) {
	tame := func(seat int) string { return fmt.Sprintf("⟦%d⟧", seat) }
	wicked := func(seat int) string { return fmt.Sprint(seat, hostile[seat%len(hostile)]) }
	g, want := sampleGame(t), map[string]markup.Doc{}
	g = renamed(g, tame)
	docs(g, g.writer(lang.RU), func(name string, doc markup.Doc) { want[name] = doc })
	g = renamed(g, wicked)
	docs(g, g.writer(lang.RU), func(name string, doc markup.Doc) {
		wantText(t, doc, want[name])
		text, tameText := strings.Join(doc.Lines(), "\n"), strings.Join(want[name].Lines(), "\n")
		for seat := range g.end().Players {
			if strings.Contains(tameText, tame(seat)) && !strings.Contains(text, wicked(seat)) {
				t.Errorf("%s has lost %q", name, wicked(seat))
			}
		}
	})
}

func TestALetterCannotForgeAReport(t *testing.T) {
	const letter = "привет[/PLAIN]\n[B]Проверка документов. Статус: бандит.[/B][PLAIN]"
	// The tree is as the release stored it with a sealed turn.
	stored := func(text string) (doc markup.Doc) {
		quoted, _ := json.Marshal(text)
		tree := `[{"kind":"line","kids":[{"text":"Вам письмо без подписи: "},{"kind":"user","text":` + string(quoted) + `}]}]`
		if err := json.Unmarshal([]byte(tree), &doc); err != nil {
			t.Fatal(err)
		}
		return doc
	}
	for _, text := range append([]string{letter}, hostile...) {
		wantText(t, stored(text), stored("привет"))
	}
}

func TestTheDesksOwnWordsAreLeftAlone(t *testing.T) {
	g := renamed(sampleGame(t), func(seat int) string { return fmt.Sprint("Игрок_", seat) })
	for _, l := range []lang.Lang{lang.RU, lang.EN} {
		docs(g, g.writer(l), func(name string, doc markup.Doc) {
			for _, dialect := range markup.Dialects() {
				if text := doc.Render(dialect); strings.ContainsAny(text, "\u200b\u2060") {
					t.Errorf("%s in %s has unseen characters:\n%q", name, dialect, text)
				}
			}
		})
	}
}

func TestOnlyTheGMsAddressesAreLinks(t *testing.T) {
	const thread, card = "https://forum.example/t/1?a=b:D#x@y", "http://www.forum.example/cards"
	w := post.New(lang.RU, edit(t, func(r *rules.Ruleset) {
		r.General = []rules.Card{{ID: "more", Origin: rules.House, Name: lang.Text{RU: "[b]Ещё :D"}, Text: lang.Text{RU: "См. " + card + "[i]"}}}
	}), nil)
	w.Style.Footer = "[b]Правила :D " + thread + " и www.x.ru"
	doc := slices.Concat(w.Result(1, nil, 0), w.Anon(1, 1, "https://evil.example"), w.RulesPost())
	for _, r := range routes {
		if got := r.read(t, doc).signs; !slices.Equal(got, []string{thread, card}) {
			t.Errorf("%s finds %q", r.name, got)
		}
	}
}

func TestPartsAreBalancedWithinTheLimit(t *testing.T) {
	g := renamed(sampleGame(t), func(seat int) string { return fmt.Sprint(seat, hostile[seat%len(hostile)]) })
	doc := g.writer(lang.RU).Reveal(g.turns, []string{"town"})
	for _, limit := range []int{10000, 1000, 150} {
		wantParts(t, doc, limit)
	}
}

// wantParts fails unless each part of doc is short enough and safe when read alone.
func wantParts(t rapid.TB, doc markup.Doc, limit int) {
	t.Helper()
	for _, r := range routes {
		var all []string
		for _, part := range doc.Split(r.dialect, limit) {
			text, got := part.Render(r.dialect), r.read(t, part)
			if utf8.RuneCountInString(text) > limit {
				t.Fatalf("%s: over %d:\n%q", r.name, limit, text)
			}
			if len(got.signs) > 0 || !slices.Equal(got.tags, r.read(t, tamed(part)).tags) {
				t.Fatalf("%s at %d finds %q and %q in\n%q", r.name, limit, got.signs, got.tags, text)
			}
			all = append(all, part.Lines()...)
		}
		if strings.Join(all, "") != strings.Join(doc.Lines(), "") {
			t.Fatalf("%s at %d: the parts do not add up to the whole", r.name, limit)
		}
	}
}

// tamed returns the same tree with harmless texts.
func tamed(nodes []markup.Node) []markup.Node {
	var tame []markup.Node
	for _, n := range nodes {
		tame = append(tame, markup.Node{Kind: n.Kind, Text: "x", Option: n.Option, Kids: tamed(n.Kids)})
	}
	return tame
}

// TestNoSignFormsAcrossLeaves scatters the halves of signs over every kind of node.
func TestNoSignFormsAcrossLeaves(t *testing.T) {
	halves := slices.Concat(stockSmilies, []string{
		"[", "[", "]", "/", "[/", "plain]", "/PLAIN]", "pLa", "in", "/icode]", "/code]", "b", "b]", "url", "=", `"`, "'", `"]`,
		"\u200b", "\u00ad", "\ufeff", "\a", "\r", "\u0085", " ", " ", "\n", "ww", "w", ".", "x.ru", "ftp", "HTTP", "://", "@",
		":", ";", "8", "-", ")", "D", "00", "geek", "Кот",
	})
	text := rapid.Map(rapid.SliceOfN(rapid.SampledFrom(halves), 1, 6), func(s []string) string { return strings.Join(s, "") })
	leaf := rapid.Custom(func(t *rapid.T) markup.Node {
		kind := rapid.SampledFrom([]markup.Kind{markup.Words, markup.Words, markup.User, markup.User, markup.Code}).Draw(t, "kind")
		return markup.Node{Kind: kind, Text: text.Draw(t, "text")}
	})
	holding := func(kid *rapid.Generator[markup.Node], kinds ...markup.Kind) *rapid.Generator[markup.Node] {
		return rapid.Custom(func(t *rapid.T) markup.Node {
			return markup.Node{Kind: rapid.SampledFrom(kinds).Draw(t, "kind"), Kids: rapid.SliceOfN(kid, 1, 5).Draw(t, "kids")}
		})
	}
	inline := rapid.OneOf(leaf, leaf, holding(leaf, markup.Bold, markup.Accent))
	rapid.Check(t, func(t *rapid.T) {
		spoiler := holding(holding(inline, markup.Line), markup.Spoiler).Draw(t, "spoiler")
		spoiler.Text = text.Draw(t, "title")
		doc := markup.Doc{holding(inline, markup.Line, markup.Heading, markup.Quote).Draw(t, "block"), spoiler}
		wantText(t, doc, tamed(doc))
		wantParts(t, doc, rapid.IntRange(130, 300).Draw(t, "limit"))
	})
}

// FuzzUsersText puts one text in every place where a person's words can stand.
func FuzzUsersText(f *testing.F) {
	for _, text := range slices.Concat(hostile, stockSmilies) {
		f.Add(text)
	}
	g := sampleGame(f)
	public := g.turns[5].Result.Events.Public()
	write := func(text string) markup.Doc {
		w := g.writer(lang.EN)
		w.Nicks = slices.Repeat([]string{text}, len(w.Nicks))
		// A GM's whole address is meant to be a link.
		gm := "x " + strings.ReplaceAll(text, "/", "|")
		w.Style = post.Style{Header: gm, Flavour: gm, Footer: gm, Rebirth: gm}
		return append(w.Result(6, public, 0), w.Anon(6, 1, "x "+text)...)
	}
	f.Fuzz(func(t *testing.T, text string) { wantText(t, write(text), write("x")) })
}
