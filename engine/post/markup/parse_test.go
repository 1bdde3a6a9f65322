package markup_test

import (
	"strings"
	"testing"

	"metro2019/engine/lang"
	"metro2019/engine/post/markup"
)

func TestBBCodeConvertsBetweenDialects(t *testing.T) {
	for _, c := range []struct{ source, xenForo, phpBB, plain string }{
		{"[b]a [I]b[/i][/B]", "[B]a [I]b[/I][/B]", "[b]a [i]b[/i][/b]", "a b"},
		{"[b]a\r\n\r\nb[/b]\n", "[B]a[/B]\n\n[B]b[/B]", "[b]a[/b]\n\n[b]b[/b]", "a\n\nb"},
		{"[color=rgb(184, 49, 47)]a[/color]", "[COLOR=#b8312f]a[/COLOR]", "[color=#b8312f]a[/color]", "a"},
		{"[size=150]a[/size][size=12px]b[/size]", "[SIZE=5]a[/SIZE][SIZE=3]b[/SIZE]", "[size=150]a[/size][size=85]b[/size]", "ab"},
		{`[IMG width="9px"] https://x.ru/a.png [/img]`, "[IMG]https://x.ru/a.png[/IMG]", "[img]https://x.ru/a.png[/img]", "<https://x.ru/a.png>"},
		{"[URL='https://x.ru']a[/URL] [url]http://y.ru[/url]", "[URL=https://x.ru]a[/URL] http://y.ru", "[url=https://x.ru]a[/url] http://y.ru", "a <https://x.ru> http://y.ru"},
		{"[center]\na\nb\n[/center]\nc", "[CENTER]a\nb[/CENTER]\nc", "a\nb\nc", "a\nb\nc"},
		{`[i][spoiler="t [1]"]a[/spoiler][/i]`, `[SPOILER="t (1)"][I]a[/I][/SPOILER]`, "[b]t [\u200b1][/b]\n[quote][i]a[/i][/quote]", "t [\u20601]\na"},
		{"[quote=Хан]a[/quote]", `[QUOTE="Хан"]a[/QUOTE]`, `[quote="Хан"]a[/quote]`, "Хан\n«a»"},
		{"[list=1]\n[*]a\n[*]b[/list]", "[LIST=1]\n[*]a\n[*]b\n[/LIST]", "[list=1]\n[*]a\n[*]b\n[/list]", "1. a\n2. b"},
		{"[table]\n[tr][th]a[/th] [td][/td][td]b[/td][/tr]c[/table]", "[TABLE]\n[TR][TH]a[/TH][TD][/TD][TD]b[/TD][/TR]\n[TR][TD]c[/TD][/TR]\n[/TABLE]", "[b]a[/b] — b\nc", "a — b\nc"},
		{"a[hr][/hr]b", "a\n[HR][/HR]\nb", "a\n────────────\nb", "a\n────────────\nb"},
		{"Удачи :) @Кот", "Удачи :) @Кот", "Удачи :) @Кот", "Удачи :) @Кот"},
		{"[plain][b]:)[/PLAIN] [1]", "[PLAIN][b]:)[/PLAIN] [PLAIN][1][/PLAIN]", "[\u200bb]:\u200b) [\u200b1]", "[\u2060b]:\u2060) [\u20601]"},
	} {
		doc, faults := markup.Parse(c.source)
		for dialect, want := range map[markup.Dialect]string{markup.XenForo: c.xenForo, markup.PhpBB: c.phpBB, markup.Plain: c.plain} {
			if got := doc.Render(dialect); got != want || len(faults) > 0 {
				t.Errorf("%q in %s:\n%q %v\nwant\n%q", c.source, dialect, got, faults, want)
			}
		}
	}
}

func TestFaultsArePointedOut(t *testing.T) {
	for _, c := range []struct{ source, want, fault string }{
		{"a\n[b]b", "a\n[B]b[/B]", "Line 2: the tag [b] is not closed."},
		{"[b][i]a[/b]", "[B][I]a[/I][/B]", "Line 1: the tag [i] is not closed."},
		{"[blink]a", "[PLAIN][blink][/PLAIN]a", "does not know the tag [blink]"},
		{"a[/b]", "a[PLAIN][[/PLAIN][PLAIN]/b][/PLAIN]", "[/b] closes nothing"},
		{"[td]a", "[PLAIN][td][/PLAIN]a", "[td] is outside its list or table"},
		{"[color=#12]a[/color]", "a", "[color=#12] needs a colour"},
		{"[size=big]a[/size]", "a", "needs a size"},
		{"[url=javascript:x]a[/url]", "a", "needs an address"},
		{"[img]cat.png[/img]", "cat.png", "[img] needs an address"},
		{"[img]a", "[PLAIN][img][/PLAIN]a", "[img] is not closed"},
	} {
		doc, faults := markup.Parse(c.source)
		if got := doc.Render(markup.XenForo); got != c.want || len(faults) != 1 || !strings.Contains(faults[0].In(lang.EN), c.fault) {
			t.Errorf("%q gives %q and %v", c.source, got, faults)
		}
	}
}

func TestEscapedWordsComeBackAsTheyWere(t *testing.T) {
	for _, words := range []string{"тихо", "[b]x[/b] :)", "a[/plain]b\n[url=x", "см. https://x.ru/1 и [i]"} {
		doc, faults := markup.Parse(markup.Escape(words))
		if got := strings.Join(doc.Lines(), "\n"); got != words || len(faults) > 0 {
			t.Errorf("%q gives %q and %v", words, got, faults)
		}
	}
}

func TestANickIsWrappedOnlyIfItNeedsIt(t *testing.T) {
	for nick, want := range map[string]string{
		"Серый Волк": "Серый Волк|@Серый Волк", "Seraph_Max": "Seraph_Max|@Seraph_Max", "Iosif (2)": "Iosif (2)|Iosif (2)",
		"[Clan]Nick": "[PLAIN][Clan]Nick[/PLAIN]|[PLAIN][Clan]Nick[/PLAIN]", "*Star*": "[PLAIN]*Star*[/PLAIN]|[PLAIN]*Star*[/PLAIN]",
		"o_O": "[PLAIN]o_O[/PLAIN]|[PLAIN]o_O[/PLAIN]", "x@y": "[PLAIN]x@y[/PLAIN]|[PLAIN]x@y[/PLAIN]",
	} {
		doc := markup.Doc{node(markup.Line, user("Кот"), words(", "), user(nick), words("|"), markup.Node{Kind: markup.Mention, Text: nick})}
		if got := doc.Render(markup.XenForo); got != "Кот, "+want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestAForgedOptionWritesNoTag(t *testing.T) {
	for _, kind := range []markup.Kind{markup.Colour, markup.Size, markup.Font, markup.Link, markup.Picture} {
		doc := markup.Doc{node(markup.Line, markup.Node{Kind: kind, Option: "http://x][b", Kids: []markup.Node{words("a")}})}
		for _, dialect := range markup.Dialects() {
			if got := doc.Render(dialect); got != "a" {
				t.Errorf("%s in %s: %q", kind, dialect, got)
			}
		}
	}
}
