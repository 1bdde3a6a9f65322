package editor

import (
	"encoding/json"
	"slices"
	"strconv"

	. "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"metro2019/app/internal/host"
	"metro2019/app/internal/ruleedit"
	"metro2019/app/internal/session"
	"metro2019/app/internal/ui"
	"metro2019/engine/game"
	"metro2019/engine/lang"
	"metro2019/engine/post"
	"metro2019/engine/post/markup"
	"metro2019/engine/rules"
)

const keyAnnouncement = "rules/announcement/"

var (
	// undo names the number of edits that it finds.
	undo = edits("editor.undo", func(_ *Screen, draft *ruleedit.Draft, edits int) error {
		if edits == draft.Edits() {
			draft.Undo()
		}
		return nil
	})
	discard = ui.Cmd(edits("editor.discard", func(_ *Screen, draft *ruleedit.Draft, _ ui.Input) error {
		draft.Replace(draft.Base(), draft.Base())
		return nil
	}))
	apply     = ui.Entry("editor.apply", func(sc *Screen, in ui.Input) error { return sc.applyRules(in.Form["turn"]) })
	playThese = ui.Command("editor.play", func(sc *Screen) error {
		sc.Rulesets.Choose(sc.RulesDraft().Rules())
		sc.Go(ui.ScreenSetup)
		return nil
	})
)

// ruleChange announces an edit. A text that only gave way to a description is left
// out, or players would read all that it said as abolished.
func ruleChange(l lang.Lang, old, r *rules.Ruleset, from int) markup.Doc {
	return post.New(l, r, nil).RuleChange(ruleedit.WithoutDroppedTexts(old, r), from)
}

func (sc *Screen) applyRules(chosen string) error {
	from, _ := strconv.Atoi(chosen) // SetRules refuses turn 0
	r := sc.Rulesets.Draft(false).Rules()
	doc := ruleChange(sc.PostLang(), sc.Game.Rules(from), r, from)
	// Keys sort by time, and two GMs' announcements do not overwrite each other.
	key := keyAnnouncement + strconv.FormatInt(sc.Host.Now().Unix(), 36) + ui.Itoa(len(sc.Announcements()))
	err := sc.Change(sc.T(textRulesApplied, "n", ui.Itoa(from)), func(g *game.Game) error {
		_, before := g.Play(g.Turn())
		if doc != nil {
			g.SetValue(0, key, session.ToJSON(doc))
		}
		if err := g.SetRules(from, r); err != nil || before != nil {
			return err
		}
		_, err := g.Play(g.Turn()) // the turn's decisions may name what has been removed
		return err
	})
	if err == nil {
		sc.Rulesets.Store(false)
		sc.Show(ui.Route{Screen: ui.ScreenRules, Turn: sc.Turn, Stage: sc.Stage, Tab: sc.Tab})
	}
	return err
}

// Announcement tells the thread of one change of rules.
type Announcement struct {
	Copy session.Copy
	Doc  markup.Doc
}

// Announcements lists the open game's announcements, the latest first.
func (sc *Screen) Announcements() []Announcement {
	var list []Announcement
	for key, value := range sc.Game.Values(0, keyAnnouncement) {
		a := Announcement{Copy: session.Copy{ID: "rules-" + key, Link: sc.Link(session.Thread), Public: true, Tick: session.TickKey(0, "rules/"+key)}}
		if json.Unmarshal([]byte(value), &a.Doc) == nil {
			list = append(list, a)
		}
	}
	slices.Reverse(list)
	return list
}

// turnsAhead is how far ahead a change of rules can be planned.
const turnsAhead = 10

// draftBar says what has been edited, and puts the edits to use.
func (sc *Screen) draftBar() Node {
	draft := sc.RulesDraft()
	undo := If(draft.CanUndo(), ui.Button("quiet small i-undo", sc.T(textDraftUndo), undo.Click(draft.Edits())))
	start := If(sc.inWorkshop(), ui.Button(ui.When(!draft.Changed(), "secondary small"), sc.T(textDraftPlay), playThese.Click()))
	if !draft.Changed() {
		return If(undo != nil || start != nil, Div(ID("draft"), Class("row"), start, undo))
	}
	from, state := 1, textDraftOwn
	if !sc.inWorkshop() {
		from, state = sc.Game.Turn(), textDraftPending
	}
	return ui.Note("warn stack tight", ID("draft"),
		sc.Fold("draft-changes", false, Text(sc.T(state)), func() Node {
			if doc := ruleChange(sc.Lang, draft.Base(), draft.Rules(), from); doc != nil {
				return ui.Preview(doc)
			}
			return ui.Hint(sc.T(textDraftUnseen))
		}),
		Form(Class("row"), apply.On(host.Submit), start,
			Iff(!sc.inWorkshop(), func() Node { return sc.applyControls(from) }),
			undo, ui.Button("quiet small", sc.T(textDraftDiscard), discard.Click())),
	)
}

func (sc *Screen) applyControls(open int) Node {
	planned := slices.Max(append(sc.Game.RuleChanges(), open))
	var turns Group
	for turn := open; turn < max(open+turnsAhead, planned+1); turn++ {
		turns = append(turns, ui.Option(ui.Itoa(turn), sc.T(textDraftFrom, "n", ui.Itoa(turn)), turn == planned))
	}
	return Group{Button(Type("submit"), Text(sc.T(textDraftApply))), Select(Name("turn"), Aria("label", sc.T(textDraftTurn)), turns)}
}

// announcements are the posts about the game's changes of rules. Those not yet sent stand open.
func (sc *Screen) announcements() Node {
	if sc.inWorkshop() || sc.Announcements() == nil {
		return nil
	}
	planned := slices.Max(append(sc.Game.RuleChanges(), 0))
	return sc.PublicCard(sc.T(textAnnouncements), ID("announcements"),
		If(planned > sc.Game.Turn(), ui.Hint(sc.T(textRulesPlanned, "n", ui.Itoa(planned)))),
		Div(Class("ruled"), Map(sc.Announcements(), func(a Announcement) Node {
			state, sent := textAnnouncementDue, sc.Ticked(sc.Parts(a.Copy, a.Doc)[0].Copy)
			if sent {
				state = textAnnouncementSent
			}
			return sc.Fold("post-"+a.Copy.ID, !sent, Text(sc.T(state)), func() Node { return ui.Stack(ui.Preview(a.Doc), sc.SendRow(a.Copy, a.Doc)) })
		})))
}
