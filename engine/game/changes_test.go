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
