package results

import (
	. "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"metro2019/app/internal/session"
	"metro2019/app/internal/ui"
)

// firstPost is not on the checklist: a GM may keep his first post as it was.
func (sc *Screen) firstPost() Node {
	return If(sc.Turn == sc.Game.Sealed(), sc.PublicCard(sc.T(textFirstPost), sc.Fold("first-post", false, Text(sc.T(textFirstPostLead)), func() Node {
		var links Group
		for turn := 1; turn <= sc.Turn; turn++ {
			links = append(links, sc.LinkField(session.ResultPost(turn), sc.T(textResultLink, "turn", ui.Itoa(turn))))
		}
		doc := sc.FirstPost()
		return Div(Class("stack tight"),
			ui.Hint(sc.T(textFirstPostHint)),
			Div(Class("fields"), links),
			Div(sc.SendRow(session.Copy{ID: "first", Public: true}, doc)),
			ui.Preview(doc),
		)
	})))
}
