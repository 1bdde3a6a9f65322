package editor

import (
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
		sc.Rulesets.FollowWorkshop()
		sc.Go(ui.ScreenSetup)
		return nil
	})
)

func ruleChange(l lang.Lang, old, r *rules.Ruleset, from int) markup.Doc {
	return post.New(l, r, nil).RuleChange(old, from)
}

func (sc *Screen) applyRules(chosen string) error {
	from, _ := strconv.Atoi(chosen) // SetRules refuses turn 0
	err := sc.Change(sc.T(textRulesApplied, "n", ui.Itoa(from)), func(g *game.Game) error {
		old := g.Clone()
		_, before := g.Play(g.Turn())
		if err := sc.Rulesets.Apply(g, from); err != nil {
			return err
		}
		sc.announce(old, g, from)
		if err := sc.FollowHolders(g, old.Rules(1)); err != nil || before != nil {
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

// announce queues the post about a change, and puts right those about the later changes that it alters.
func (sc *Screen) announce(old, g *game.Game, from int) {
	l := sc.PostLang()
	sc.Announce(g, from, ruleChange(l, old.Rules(from), g.Rules(from), from))
	for _, turn := range old.RuleChanges() {
		if turn <= from {
			continue
		}
		was, now := ruleChange(l, old.Rules(turn-1), old.Rules(turn), turn), ruleChange(l, g.Rules(turn-1), g.Rules(turn), turn)
		if session.ID(was) == session.ID(now) {
			continue
		}
		told := false
		for _, a := range sc.Announcements() {
			about := a.From == turn || session.ID(a.Doc) == session.ID(was)
			if told = told || about && a.Sent; about && !a.Sent {
				a.Withdraw(g)
			}
		}
		if told {
			lead := textPlanReplaced
			if now == nil {
				lead = textPlanDropped
			}
			now = append(markup.Doc{{Kind: markup.Line, Kids: markup.Doc{{Text: lead.Fill(l, "n", ui.Itoa(turn))}}}}, now...)
		}
		sc.Announce(g, turn, now)
	}
}

// turnsAhead is how far ahead a change of rules can be planned.
const turnsAhead = 10

// draftState says what has been edited, and puts the edits to use.
func (sc *Screen) draftState() Node {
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
	planned, list := slices.Max(append(sc.Game.RuleChanges(), 0)), sc.Announcements()
	slices.Reverse(list)
	return sc.PublicCard(sc.T(textAnnouncements), ID("announcements"),
		If(planned > sc.Game.Turn(), ui.Hint(sc.T(textRulesPlanned, "n", ui.Itoa(planned)))),
		Div(Class("ruled"), Map(list, func(a session.Announcement) Node {
			state := textAnnouncementDue
			if a.Sent {
				state = textAnnouncementSent
			}
			return sc.Fold("post-"+a.Copy.ID, !a.Sent, Text(sc.T(state)), func() Node { return ui.Stack(ui.Preview(a.Doc), sc.SendRow(a.Copy, a.Doc)) })
		})))
}
