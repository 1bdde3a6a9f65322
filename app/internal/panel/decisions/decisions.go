// Package decisions lists and takes the GM's own decisions, beside the trace and among the players.
package decisions

import (
	"slices"

	. "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"metro2019/app/internal/session"
	"metro2019/app/internal/ui"
	"metro2019/engine/game"
	"metro2019/engine/lang"
	"metro2019/engine/play"
	"metro2019/engine/post"
)

var (
	refill     = ui.Entry("table.pick", refillForm)
	submit     = ui.Entry("table.decide", submitForm)
	cancel     = ui.Command("table.cancel", closeForm)
	withdrawal = ui.Action("table.withdraw", withdraw)
	pinDraw    = ui.Action("table.pin", func(pg *ui.Page, draw play.Ref) error {
		pg.KeepDraft(draftName(pg), map[string]string{fieldKind: string(play.Draw), fieldDraw: ui.Itoa(draw)})
		pg.Host.Focus(kindID)
		return nil
	})
	spare = ui.Action("table.spare", func(pg *ui.Page, seat play.Seat) error {
		return decide(pg, play.Directive{Kind: play.Spare, Seat: seat}, "")
	})
	overrule = ui.Action("table.overrule", func(pg *ui.Page, id string) error {
		if p, err := pg.Game.Play(pg.Game.Turn()); err != nil {
			return err
		} else if reversal, ok := session.FindReversal(p, id); ok {
			return decide(pg, reversal, "")
		}
		return pg.Gone()
	})
)

// kindID is the id of the first pick-list of the form that takes a decision.
const kindID = "decision-kind"

// decide enters a decision in the open turn, with the GM's private reason.
func decide(pg *ui.Page, directive play.Directive, reason string) error {
	turn := pg.Game.Turn()
	return pg.Change(pg.Writer(turn).Directive(directive), func(g *game.Game) error {
		entry := game.Entry{Directive: &directive, Text: reason}
		switch directive.Kind {
		case play.Accept, play.Void:
			return pg.AddOverruling(g, entry)
		case play.Replace, play.Rename:
			return addNick(pg, g, entry)
		case play.Draw:
			return addPin(g, entry)
		default:
			_, err := g.Add(turn, entry)
			return err
		}
	})
}

// addPin leaves a draw one pin. The later results of the old one stay if they still can.
func addPin(g *game.Game, entry game.Entry) error {
	in, pin := g.Input(g.Turn()), entry.Directive
	longer := *pin
	for i, old := range in.Directives {
		if old.Kind == play.Draw && old.ID == pin.ID {
			longer.Args = slices.Concat(pin.Args, old.Args[min(len(pin.Args), len(old.Args)):])
			if err := g.Remove(g.Turn(), in.DirectiveIDs[i]); err != nil {
				return err
			}
		}
	}
	_, err := g.Add(g.Turn(), game.Entry{Directive: &longer, Text: entry.Text})
	if err != nil {
		_, err = g.Add(g.Turn(), entry)
	}
	return err
}

// withdraw takes a decision out of the open turn, unless another rests on it.
func withdraw(pg *ui.Page, id string) error {
	turn := pg.Game.Turn()
	all := pg.Decisions(turn)
	i := slices.IndexFunc(all, func(made session.Decision) bool { return made.ID == id })
	if i < 0 {
		return pg.Gone()
	}
	return pg.Change(pg.T(textDecisionWithdrawn, "what", all[i].Words), func(g *game.Game) error {
		_, before := g.Play(turn)
		if err := removeDecision(g, all[i].Entry); err != nil {
			return err
		}
		if _, err := g.Play(turn); err != nil && before == nil {
			return pg.Problem(textDecisionNeeded, "why", pg.Explain(err))
		}
		return nil
	})
}

// Card lists the GM's decisions in a turn, or those about one seat, and takes new ones.
func Card(pg *ui.Page, turn int, seat play.Seat) Node {
	open, title := !pg.Sealed(turn) && pg.Game.End() == nil, pg.T(textDecisions)
	made := slices.DeleteFunc(slices.Clone(pg.Decisions(turn)), func(m session.Decision) bool { return seat != play.Nobody && m.Directive.Seat != seat })
	if !open && len(made) == 0 {
		return nil
	}
	if pg.Screen == ui.ScreenPlayers {
		title = pg.T(textDecisionsOf, "turn", ui.Itoa(turn))
	}
	redrawn := slices.ContainsFunc(made, func(m session.Decision) bool { return m.Directive.Kind == play.Redraw })
	return Group{
		pg.SecretCard(title, ID("decisions"), Div(Class("stack tight"),
			If(len(made) == 0 && seat == play.Nobody, ui.Hint(pg.T(textDecisionsNone))),
			If(len(made) > 0, Ul(Class("plain ruled"), Map(made, func(m session.Decision) Node {
				return Li(Class("decision"),
					Div(Class("grow"), pg.Sentence(pg.Game.Rules(turn), m.Words+" "), If(m.Idle, ui.Badge("warn", pg.T(textDecisionIdle))), If(m.Text != "", ui.Hint(m.Text))),
					If(open, ui.IconButton("i-close", pg.T(textDecisionWithdraw), withdrawal.Click(m.ID))))
			}))),
			Iff(open, func() Node { return pg.Part(formID, func() Node { return decisionForm(pg) }) }),
			If(open && seat == play.Nobody, ui.Row(ui.Button("link hint", pg.T(textDecisionSettings), ui.ToScreen.Click(ui.ScreenSettings)))),
		)),
		Map(briefings(pg, turn), func(b briefing) Node {
			return If(seat == play.Nobody || seat == b.Seat || redrawn && !b.Substitute, briefingCard(pg, &b))
		}),
	}
}

// Overrides ends a line of the open turn's trace. Until its tools are
// opened, a line offers only to spare a player whom the rules have removed.
func Overrides(pg *ui.Page, l post.Line, log play.Log, open bool) Node {
	refs := []play.Ref{l.Ref}
	if open {
		refs = slices.Clone(l.Refs)
		for ref := l.Ref; ref != 0; ref = log.At(ref).Cause {
			refs = append(refs, ref)
		}
		if e := log.At(l.Ref); e.Kind == play.Stocked {
			refs = append(refs, e.Because) // the draw of its sector
		}
		slices.Sort(refs)
	}
	var buttons Group
	w := pg.Writer(pg.Turn)
	for _, ref := range slices.Compact(refs) {
		e := log.At(ref)
		add := func(label lang.Text, what string, action Node) {
			buttons = append(buttons, ui.Button("link", "", pg.Sentence(w.Rules, pg.T(label, "what", what)), action))
		}
		switch kind := session.Overruling(e); {
		case e.Kind == play.Left && play.ExitKind(e.ID) != play.PublicRemoved:
			add(textDecisionSpare, ui.When(open, ": "+w.Nicks[e.Target-1]), spare.Click(e.Target))
		case !open:
		case e.Kind == play.Drawn && e.N > 1:
			add(textDecisionPin, session.DrawWords(w, e), pinDraw.Click(ref))
		case e.Kind == play.Directed:
			add(textDecisionWithdraw, "", withdrawal.Click(pg.Decisions(pg.Turn)[e.Entry].ID))
		case session.Overruled(e):
			add(textDecisionRestore, w.Order(*e.Order), withdrawal.Click(pg.Decisions(pg.Turn)[log.At(e.Because).Entry].ID))
		case kind == play.Accept:
			add(textDecisionAccept, w.Order(*e.Order), overrule.Click(session.ID(session.Reversal(e))))
		case kind == play.Void:
			add(textDecisionVoid, w.Order(*e.Order), overrule.Click(session.ID(session.Reversal(e))))
		}
	}
	return buttons
}
