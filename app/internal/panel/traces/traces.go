// Package traces shows lines of a trace, and what stops a turn from having one.
package traces

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	. "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"metro2019/app/internal/host"
	"metro2019/app/internal/ruleedit"
	"metro2019/app/internal/session"
	"metro2019/app/internal/ui"
	"metro2019/engine/game"
	"metro2019/engine/lang"
	"metro2019/engine/play"
	"metro2019/engine/post"
	"metro2019/engine/post/markup"
	"metro2019/engine/rules"
	"metro2019/engine/whatif"
)

func Lines(lines []post.Line, show func(post.Line) Node) Node {
	return If(len(lines) > 0, Ul(Class("plain lines"), Map(lines, func(l post.Line) Node {
		return Li(If(toneClasses[l.Tone] != "", Class(toneClasses[l.Tone])), show(l))
	})))
}

// Words writes lines of a turn with these rules. Given nicks, it makes only those bold.
func Words(pg *ui.Page, r *rules.Ruleset, bold ...string) func(post.Line) Node {
	return func(l post.Line) Node {
		var words Group
		for _, n := range l.Spans {
			switch {
			case n.Kind == markup.User && (bold == nil || slices.Contains(bold, n.Text)):
				words = append(words, B(Text(n.Text)))
			case n.Kind == markup.Words:
				words = append(words, pg.OwnWords(r, n.Text))
			default:
				words = append(words, ui.PreviewNode(n))
			}
		}
		return words
	}
}

var toneClasses = map[post.Tone]string{post.Quiet: "faint", post.Thwarted: "warn", post.Saved: "good", post.Grave: "bad"}

func Surprises(pg *ui.Page) Node {
	lines := pg.Trace(pg.Turn).Surprises
	return If(len(lines) > 0, pg.SecretCard(pg.T(textSurprises), ID("surprises"), Lines(lines, Words(pg, pg.Game.Rules(pg.Turn)))))
}

// Difference lists what would no longer happen, and what would happen instead.
func Difference(pg *ui.Page, was, now *game.Played, result *play.Result, diff whatif.Difference) Node {
	gone, added := EventLines(pg, was, was.Result, diff.Gone), EventLines(pg, now, result, diff.New)
	list := func(class string, title lang.Text, lines, other []string) Node {
		lines = slices.DeleteFunc(slices.Clone(lines), func(line string) bool { return slices.Contains(other, line) })
		return If(len(lines) > 0, ui.Note(class, P(Class("hint"), Text(pg.T(title))), Ul(pg.Sentences(now.Rules, Li, lines))))
	}
	return Div(Class("stack tight"), list("bad gone", textDiffGone, gone, added), list("good new", textDiffNew, added, gone))
}

// Unresolved says why a turn has no outcome, and offers to take out the entry at fault.
func Unresolved(pg *ui.Page, err error) Node {
	var way Node
	if fault, ok := errors.AsType[*game.Error](err); ok && fault.Entry != "" && !pg.Sealed(pg.Turn) {
		way = ui.Button("danger small", pg.T(textDropEntry), drop.Click(fault.Entry))
	}
	return ui.Note("bad", P(Text(pg.Explain(err))), way)
}

// EventLines words some events of a turn, or of another result of the same turn.
func EventLines(pg *ui.Page, p *game.Played, result *play.Result, refs []play.Ref) []string {
	w, turn := post.New(pg.Lang, p.Rules, p.Opening), post.Turn{Before: p.Opening, Input: &p.Input.Input, Result: result}
	var lines []string
	for _, ref := range refs {
		if line := w.Event(turn, ref).Text; line != "" && !slices.Contains(lines, line) {
			lines = append(lines, line)
		}
	}
	return lines
}

var drop = ui.Action("turn.drop", func(pg *ui.Page, entry string) error {
	return pg.Change(pg.T(textEntryDropped), func(g *game.Game) error { return g.Remove(g.Turn(), entry) })
})

// Answer is what a manual ability comes to.
type Answer struct {
	User          play.Seat
	Word, Outcome string
	// Order is the session.ID of the order that was asked about.
	Order string
	ui.Input
}

// Entry returns it as the GM's decision, if the turn still asks that.
func (a Answer) Entry(pg *ui.Page, p *game.Played) (game.Entry, error) {
	if p == nil || p.Question == nil || p.Question.User != a.User || session.ID(p.Question.Order) != a.Order {
		return game.Entry{}, pg.Gone()
	}
	text := strings.TrimSpace(a.Form["text"])
	if a.Outcome == play.OutcomeTell && text == "" {
		return game.Entry{}, pg.Problem(textManualEmpty)
	}
	return session.Decided(play.Directive{Kind: play.Outcome, Seat: a.User, Order: p.Question.Order, ID: a.Outcome, Text: text}), nil
}

var settle = ui.Action("editor.answer", func(pg *ui.Page, a Answer) error {
	entry, err := a.Entry(pg, pg.Inbox(pg.Game.Turn()).Played)
	if err != nil {
		return err
	}
	return pg.Change(pg.T(textManualSettled), func(g *game.Game) error {
		_, err := g.Add(g.Turn(), entry)
		return err
	})
})

// choiceDraft starts the name under which a pick-list of the question keeps its value.
const choiceDraft = "manual/"

var choose = ui.Action("editor.choose", func(pg *ui.Page, table ui.Named) error {
	pg.SetDraft(choiceDraft+table.ID, table.Value)
	return nil
})

// Question asks what the open turn waits for, if anything.
func Question(pg *ui.Page, t post.Turn) Node {
	return Iff(t.Result.Question != nil && !pg.Sealed(pg.Turn), func() Node { return ManualQuestion(pg, t.Result.Question, settle) })
}

// ManualQuestion asks what a manual ability comes to in the open turn.
func ManualQuestion(pg *ui.Page, q *play.Question, settle ui.Act[Answer]) Node {
	r, s := pg.Game.Rules(pg.Turn), pg.State(pg.Turn)
	ability, subject := r.Order(q.Order.Word), q.User
	if ability.Aims() > 0 {
		subject = q.Order.Args[slices.IndexFunc(ability.Values, func(v rules.Value) bool { return v.Kind == rules.ValueAim })].Seat
	}
	answer := func(outcome string, label lang.Text, control Node) Node {
		return Form(ID("manual-"+outcome), Class("add"), settle.On(host.Submit, Answer{User: q.User, Word: q.Order.Word, Outcome: outcome, Order: session.ID(q.Order)}), control,
			Button(Type("submit"), Class("secondary"), Text(pg.T(label, "user", s.Nick(q.User), "nick", s.Nick(subject)))))
	}
	choice := func(label lang.Text, table, usual string) Node {
		return ui.Field(pg.T(label), pg.PickList(r, ruleedit.Options(r, table, pg.Lang), cmp.Or(pg.Draft(choiceDraft+table), usual),
			Name("text"), choose.On(host.Change, ui.Named{ID: table})))
	}
	return pg.SecretCard(pg.T(textManualTitle), ID("manual"),
		P(B(Text(s.Nick(q.User))), pg.Sentence(r, " — "+post.New(pg.Lang, r, s).Order(q.Order))),
		If(pg.T(ability.Text) != "", P(Class("hint as-typed"), Text(pg.T(ability.Text)))),
		Div(Class("ruled"),
			ui.Row(answer(play.OutcomeNothing, textManualNothing, nil), answer(play.OutcomeBlock, textManualBlock, nil)),
			answer(play.OutcomeTell, textManualTell, ui.Field(pg.T(textManualText), Textarea(Name("text"), Rows("2")))),
			If(r.Sources != nil, answer(play.OutcomeAttack, textManualAttack, choice(textManualSource, ruleedit.Sources, ability.ID))),
			answer(play.OutcomeRole, textManualRole, choice(textManualNewRole, ruleedit.Roles, s.Player(subject).Role)),
		))
}
