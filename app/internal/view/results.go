package view

import (
	"slices"

	. "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"metro2019/app/internal/desk"
	"metro2019/app/internal/host"
	"metro2019/engine/game"
	"metro2019/engine/post"
)

func resultsStage(d *desk.Desk) Node {
	if !d.Sealed(d.Turn) {
		return draftResults(d)
	}
	return Group{
		progressCard(d),
		laterCorrections(d),
		Div(Class("columns"), stack(publicLetters(d), surprises(d)), stack(secretLetters(d), backupPanel(d))),
	}
}

// draftResults offers nothing to copy: only a sealed text is sure to stay as it is.
func draftResults(d *desk.Desk) Node {
	secrets := slices.DeleteFunc(slices.Clone(d.Texts(d.Turn)), func(t game.Text) bool { return t.Public })
	return Group{
		note("warn row spread", Span(Text(d.T(textDraftsOnly))), button("small", d.T(textToClose), click("turn.stage", string(desk.StageClose)))),
		Div(Class("columns"), draftPost(d), If(len(secrets) > 0, secretCard(d, d.T(textDraftReports), Div(Class("draft ruled"),
			Map(secrets, func(t game.Text) Node { return Div(Class("letter"), H3(Text(t.Title)), preview(t.Doc)) }))))),
	}
}

// progressCard keeps the next thing to do in one place, under the GM's thumb.
func progressCard(d *desk.Desk) Node {
	box := d.Outbox(d.Turn)
	return Div(ID("outbox"), Class("card progress"),
		Div(Class("row spread"),
			Div(B(Text(d.T(textSentCount, "n", itoa(box.Sent), "all", itoa(box.All)))), Div(Class("hint"), Text(sendingHint(d, box)))),
			nextToDo(d, box),
		),
		Progress(Value(itoa(box.Sent)), Max(itoa(max(box.All, 1))), Aria("label", d.T(textSent))),
	)
}

func sendingHint(d *desk.Desk, box desk.Outbox) string {
	held := d.Clip.Held
	switch l := box.Holding(held); {
	case l != nil && l.Public:
		return d.T(textPasteInThread)
	case l != nil && l.Title != held.Reader:
		return l.Title
	case l != nil:
		return d.T(textPasteFor, "reader", held.Reader)
	case box.Next == nil:
		return d.T(textAllSent)
	}
	return d.T(textCopyTicks)
}

func nextToDo(d *desk.Desk, box desk.Outbox) Node {
	switch {
	case box.Next != nil:
		c, label := box.Next.Copy, d.T(textCopyPublic, "title", box.Holding(box.Next.Copy).Title)
		if !c.Public {
			label = d.T(textCopyFor, "reader", c.Reader)
		}
		c.ID = "next/" + c.ID
		return labelledCopy(d, c, "", label, ID("next"), host.Key("Alt+N"))
	case d.Turn == d.Game.Sealed() && d.Game.End() != nil:
		return button("", d.T(textToReveal), ID("next"), click("go", string(desk.ScreenEnd)), host.Key("Alt+N"))
	case d.Turn < d.LastTurn():
		return button("", d.T(textToTurn, "turn", itoa(d.Turn+1)), ID("next"), click("turn.show", itoa(d.Turn+1)), host.Key("Alt+N"))
	}
	return nil
}

// laterCorrections leads to the turns that were sealed again together with this one.
func laterCorrections(d *desk.Desk) Node {
	if len(d.Game.Corrections(d.Turn)) == 0 {
		return nil
	}
	var turns Group
	for turn := d.Turn + 1; d.Sealed(turn); turn++ {
		if len(d.Game.Corrections(turn)) > 0 && d.Outbox(turn).Next != nil {
			turns = append(turns, button("secondary small", turnName(d, turn), click("turn.show", itoa(turn))))
		}
	}
	return If(len(turns) > 0, note("warn row", Text(d.T(textLaterCorrections)), turns))
}

// lastPublicPost is all that the page shows while the secrets are hidden.
func lastPublicPost(d *desk.Desk) Node {
	if d.Game == nil || d.Game.Sealed() == 0 {
		return nil
	}
	for _, text := range d.Texts(d.Game.Sealed()) {
		if text.Public && text.Kind == string(post.TextPost) {
			return publicCard(d, text.Title, preview(text.Doc))
		}
	}
	return nil
}
