package markup_test

import (
	"slices"
	"testing"

	"metro2019/engine/post/markup"
)

func node(kind markup.Kind, kids ...markup.Node) markup.Node {
	return markup.Node{Kind: kind, Kids: kids}
}

func words(text string) markup.Node { return markup.Node{Text: text} }

func user(text string) markup.Node { return markup.Node{Kind: markup.User, Text: text} }

func spoiler(title string, lines ...string) markup.Node {
	n := markup.Node{Kind: markup.Spoiler, Text: title}
	for _, line := range lines {
		n.Kids = append(n.Kids, node(markup.Line, words(line)))
	}
	return n
}

func TestRender(t *testing.T) {
	doc := markup.Doc{
		node(markup.Heading, words("[Title]")),
		node(markup.Line, node(markup.Bold, user("[b]x")), words(": "), user("a[/plain]b"), words(", "), user("c"), words(".")),
		spoiler(`"A" [1]`, "one", "two"),
		node(markup.Quote, user("hi")),
		node(markup.Line, markup.Node{Kind: markup.Code, Text: "k[/ICODE]"}),
	}
	for dialect, want := range map[markup.Dialect]string{
		markup.XenForo: "[CENTER][SIZE=5][B][PLAIN][Title][/PLAIN][/B][/SIZE][/CENTER]\n" +
			"[B][PLAIN][b]x[/PLAIN][/B]: [PLAIN]a[[/PLAIN][PLAIN]/plain]b[/PLAIN], c.\n" +
			"[SPOILER=\"”A” (1)\"]\none\ntwo\n[/SPOILER]\n[QUOTE]hi[/QUOTE]\n[ICODE]k[[/ICODE][ICODE]/ICODE][/ICODE]",
		markup.PhpBB: "[size=150][b][\u200bTitle][/b][/size]\n[b][\u200bb]x[/b]: a[\u200b/plain]b, c.\n" +
			"[b]\"A\" [\u200b1][/b]\n[quote]one\ntwo[/quote]\n[quote]hi[/quote]\n[code]k[\u200b/ICODE][/code]",
		markup.Plain: "[\u2060Title]\n[\u2060b]x: a[\u2060/plain]b, c.\n\"A\" [\u20601]\none\ntwo\n«hi»\nk[\u2060/ICODE]",
	} {
		if got := doc.Render(dialect); got != want {
			t.Errorf("%s:\n%q\nwant\n%q", dialect, got, want)
		}
	}
}

func TestSplit(t *testing.T) {
	line := func(text string) markup.Node { return node(markup.Line, words(text)) }
	for name, c := range map[string]struct {
		doc   markup.Doc
		limit int
		want  []string
	}{
		"no limit":           {markup.Doc{line("один"), line("два")}, 0, []string{"один\nдва"}},
		"letters, not bytes": {markup.Doc{line("один"), line("два")}, 8, []string{"один\nдва"}},
		"between blocks":     {markup.Doc{line("один"), line("два")}, 7, []string{"один", "два"}},
		"a spoiler that fits stays whole": {
			markup.Doc{line("first line"), spoiler("S", "a", "b")}, 30, []string{"first line", "[SPOILER=\"S\"]\na\nb\n[/SPOILER]"},
		},
		"a long spoiler is reopened": {
			markup.Doc{spoiler("S", "aaaa", "bbbb")}, 30, []string{`[SPOILER="S"]aaaa[/SPOILER]`, `[SPOILER="S"]bbbb[/SPOILER]`},
		},
		"a long line is cut between words": {
			markup.Doc{node(markup.Line, node(markup.Bold, words("one two three")))}, 16, []string{"[B]one two [/B]", "[B]three[/B]"},
		},
		"a cut between words may not cost more than it saves": {
			markup.Doc{node(markup.Line, user("[a b]cdefgh"))}, 22, []string{"[PLAIN][a b]cd[/PLAIN]", "efgh"},
		},
		"a limit that the tags exceed": {markup.Doc{node(markup.Quote, words("ab"))}, 3, []string{"[QUOTE]ab[/QUOTE]"}},
	} {
		var got []string
		for _, part := range c.doc.Split(markup.XenForo, c.limit) {
			got = append(got, part.Render(markup.XenForo))
		}
		if !slices.Equal(got, c.want) {
			t.Errorf("%s: got %q, want %q", name, got, c.want)
		}
	}
}
