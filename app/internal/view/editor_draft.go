package view

import (
	"slices"

	. "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"metro2019/app/internal/desk"
	"metro2019/app/internal/host"
)

// turnsAhead is how far ahead a change of rules can be planned.
const turnsAhead = 10

// draftBar says what has been edited, and puts the edits to use.
func draftBar(d *desk.Desk) Node {
	draft := d.RulesDraft()
	undo := If(draft.CanUndo(), button("quiet small i-undo", d.T(textDraftUndo), click("editor.undo")))
	start := If(d.InWorkshop(), button(when(!draft.Changed(), "secondary small"), d.T(textDraftPlay), click("editor.play")))
	if !draft.Changed() {
		return If(undo != nil || start != nil, Div(ID("draft"), Class("row"), start, undo))
	}
	from, state := 1, textDraftOwn
	if !d.InWorkshop() {
		from, state = d.Game.Turn(), textDraftPending
	}
	return note("warn stack tight", ID("draft"),
		fold(d, "draft-changes", false, Text(d.T(state)), func() Node {
			if doc := desk.RuleChange(d.Lang, draft.Base(), draft.Rules(), from); doc != nil {
				return preview(doc)
			}
			return hint(d.T(textDraftUnseen))
		}),
		Form(Class("row"), host.On(host.Submit, "editor.apply"), start,
			Iff(!d.InWorkshop(), func() Node { return applyControls(d, from) }),
			undo, button("quiet small", d.T(textDraftDiscard), click("editor.discard"))),
	)
}

func applyControls(d *desk.Desk, open int) Node {
	planned := slices.Max(append(d.Game.RuleChanges(), open))
	var turns Group
	for turn := open; turn < max(open+turnsAhead, planned+1); turn++ {
		turns = append(turns, option(itoa(turn), d.T(textDraftFrom, "n", itoa(turn)), turn == planned))
	}
	return Group{Button(Type("submit"), Text(d.T(textDraftApply))), Select(Name("turn"), Aria("label", d.T(textDraftTurn)), turns)}
}

// announcements are the posts about the game's changes of rules. Those not yet sent stand open.
func announcements(d *desk.Desk) Node {
	if d.InWorkshop() || d.Announcements() == nil {
		return nil
	}
	planned := slices.Max(append(d.Game.RuleChanges(), 0))
	return publicCard(d, d.T(textAnnouncements), ID("announcements"),
		If(planned > d.Game.Turn(), hint(d.T(textRulesPlanned, "n", itoa(planned)))),
		Div(Class("ruled"), Map(d.Announcements(), func(a desk.Announcement) Node {
			state, sent := textAnnouncementDue, d.Ticked(d.Parts(a.Copy, a.Doc)[0].Copy)
			if sent {
				state = textAnnouncementSent
			}
			return fold(d, "post-"+a.Copy.ID, !sent, Text(d.T(state)), func() Node { return stack(preview(a.Doc), sendRow(d, a.Copy, a.Doc)) })
		})))
}
