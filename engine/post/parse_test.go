package post_test

import (
	"strings"
	"testing"
	"unicode"

	"pgregory.net/rapid"

	"metro2019/engine/post/markup"
)

var bbcodeBits = strings.Split(`[b]|[/b]|[I]|[/i]|[s]|[/s]|[color=red]|[color=x"]|[/color]|[size=150]|[/size]|[url=https://x.ru]|[url]|[/url]|`+
	`[img]|[/img]|https://x.ru/a.png|[plain]|[/plain]|[code]|[/code]|[spoiler="a]b"]|[spoiler]|[/spoiler]|[quote='x"]']|[/quote]|[center]|[/center]|`+
	"[list=1]|[*]|[/list]|[table]|[tr]|[td]|[th]|[/td]|[/tr]|[/table]|[hr]|[blink]|[|]|[/|=|\"|\n|\n\n| |:)|@Кот|слово|\u200b|[\u200bb]", "|")

func bbcodeOf(bits []string, most int) *rapid.Generator[string] {
	return rapid.Map(rapid.SliceOfN(rapid.SampledFrom(bits), 0, most), func(s []string) string { return strings.Join(s, "") })
}

func letters(lines []string) string {
	return deleting(visible(strings.Join(lines, "")), func(r rune) bool { return !unicode.IsLetter(r) })
}

// wantBalancedParts fails unless each forum finds every part of doc balanced, and none is too long or loses a letter.
func wantBalancedParts(t rapid.TB, doc markup.Doc, limit int) {
	t.Helper()
	for _, r := range routes {
		var all []string
		for _, part := range doc.Split(r.dialect, limit) {
			r.read(t, part)
			if text := part.Render(r.dialect); len([]rune(text)) > limit {
				t.Fatalf("%s: over %d:\n%q", r.name, limit, text)
			}
			all = append(all, part.Lines()...)
		}
		if letters(all) != letters(doc.Lines()) {
			t.Fatalf("%s at %d: the parts do not add up to the whole", r.name, limit)
		}
	}
}

// wantSoundParse also reads what is written for XenForo, which must have no fault and the same words.
func wantSoundParse(t rapid.TB, source string, limit int) {
	t.Helper()
	doc, _ := markup.Parse(source)
	wantBalancedParts(t, doc, limit)
	written := doc.Render(markup.XenForo)
	again, faults := markup.Parse(written)
	if same := len(faults) == 0 && letters(again.Lines()) == letters(doc.Lines()); !same && !deep(doc, 11) {
		t.Fatalf("%q is written as\n%q, which reads %q with %v", source, written, again.Lines(), faults)
	}
}

// deep reports whether a tree is near the parser's limit, which the rows and items that it adds may pass.
func deep(nodes []markup.Node, depth int) bool {
	for _, n := range nodes {
		if depth == 0 || deep(n.Kids, depth-1) {
			return true
		}
	}
	return false
}

func TestAnyBBCodeComesOutBalanced(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		wantSoundParse(t, bbcodeOf(bbcodeBits, 80).Draw(t, "source"), rapid.IntRange(500, 600).Draw(t, "limit"))
	})
}

func FuzzParse(f *testing.F) {
	f.Add(strings.Join(bbcodeBits, ""))
	for _, text := range hostile {
		f.Add("[b]" + text + "\n[spoiler=" + text + "][list][*]" + text)
	}
	f.Fuzz(func(t *testing.T, source string) {
		// A title or an address cannot be cut, so the limit grows with the source.
		wantSoundParse(t, source, 500+2*len(source))
	})
}
