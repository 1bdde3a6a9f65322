package game

import (
	"testing"

	"metro2019/engine/post/markup"
)

func TestATextChangesOnlyWithItsWords(t *testing.T) {
	post := func(title string, leaves ...markup.Node) []Text {
		line := markup.Node{Kind: markup.Line, Kids: leaves}
		return []Text{{Key: "post", Doc: markup.Doc{{Kind: markup.Spoiler, Text: title, Kids: []markup.Node{line}}}}}
	}
	whole := markup.Node{Kind: markup.User, Text: "См. https://forum.example"}
	g := standard("turn 1")
	ok(t, g.Seal(post("Правила", whole)))
	linked := post("Правила", markup.Node{Kind: markup.User, Text: "См. "}, markup.Node{Text: "https://forum.example"})
	equal(t, len(g.Changes(1, linked)), 0)
	equal(t, len(g.Changes(1, post("Карты", whole))), 1)
	equal(t, len(g.Changes(1, post("Правила", markup.Node{Text: "См."}))), 1)
}

func TestABlankAloneIsNoCorrection(t *testing.T) {
	line := func(kind markup.Kind, text string) markup.Node {
		return markup.Node{Kind: markup.Line, Kids: []markup.Node{{Kind: kind, Text: text}}}
	}
	report := func(lines ...markup.Node) []Text { return []Text{{Key: "seat/1", Doc: lines}} }
	news, blank := line(markup.Words, "Патроны: 8."), line(markup.Blank, "Голос: ")
	g := standard("turn 1")
	ok(t, g.Seal(report(news)))
	ok(t, g.Reopen(1))
	changes, err := g.Replay(func(*Played) []Text { return report(news, blank) })
	ok(t, err)
	equal(t, len(changes)+len(g.Corrections(1)), 0)
	equal(t, g.Texts(1), report(news))
	equal(t, len(g.Changes(1, report(line(markup.Words, "Патроны: 9."), blank))), 1)
}
