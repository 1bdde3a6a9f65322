package rulebook

import (
	"slices"
	"strconv"
	"strings"

	"metro2019/engine/lang"
	"metro2019/engine/post/internal/prose"
	"metro2019/engine/post/internal/wording"
	"metro2019/engine/rules"
)

// cast says what a composed rule calls its target, and whose visitors it means.
type cast struct{ target, visitors lang.Text }

func (c cast) name(whom rules.Whom) lang.Text {
	switch whom {
	case rules.Target:
		return c.target
	case rules.Visitors:
		return c.visitors
	default:
		return whomTexts.Find(whom)
	}
}

// orderActions words the actions that follow an order's effect.
func (w Writer) orderActions(row *rules.Order) string {
	c := cast{textTarget, textTargetsVisitors}
	if !slices.Contains(row.Scope().Whom, rules.Target) {
		c.visitors = textYourVisitors
	}
	partner := prose.Either(slices.Contains(row.Scope().Whom, rules.Second), whomTexts.Find(rules.Second), textYou)
	return prose.Paragraph(prose.Stop(prose.Capital(w.actions(row.Actions, c, partner))), w.aboutRows(row.Actions))
}

// triggered words a passive with a trigger.
func (w Writer) triggered(p *rules.Passive) string {
	if p.Kind != rules.Triggered {
		return ""
	}
	c := cast{partyTexts.Find(p.When), textYourVisitors}
	return prose.Paragraph(prose.Stop(w.moment(p, c)+" "+w.actions(p.Actions, c, textYou)),
		w.those(func(string) string { return w.times(p.Limit) }, when{p.Limit > 0, textWorksTimes}), w.aboutRows(p.Actions))
}

// moment says when a passive acts, up to its first action.
func (w Writer) moment(p *rules.Passive, c cast) string {
	trigger := w.Say(triggerTexts.Find(p.When))
	byTurn := p.When == rules.WhenTurnStarts || p.When == rules.WhenTurnEnds
	switch {
	case p.When == rules.WhenTurnStarts && len(p.If) == 0 && !slices.ContainsFunc(p.Actions, isMomentary):
		return w.Say(textEveryTurn)
	case byTurn && len(p.If) == 0:
		return trigger
	case p.When == rules.WhenTurnStarts && len(p.If) == 1 && p.If[0].Test == rules.IfPhase && !p.If[0].Not:
		return w.Say(textEachPhase, "phase", w.Named(rules.ListPhases, p.If[0].ID))
	}
	return prose.Join(", ", trigger, w.conditions(p.If, c, textYou)) + ","
}

// isMomentary is false for an action that makes something so for the whole turn.
func isMomentary(a rules.Action) bool {
	return !slices.Contains([]rules.Verb{rules.DoBoost, rules.DoPierce, rules.DoHide, rules.DoForge, rules.DoDisguise}, a.Do)
}

// DescribeTrap says what a trap does, if the board has its own rule for that.
func (w Writer) DescribeTrap() string {
	trap := w.Rules.Board.Trap
	if len(trap) == 0 {
		return ""
	}
	return prose.Paragraph(w.Say(textTrapDoes, "actions", w.actions(trap, cast{textComer, textComersVisitors}, textYou)), w.aboutRows(trap))
}

// actions makes one sentence of them all, with no capital or stop.
func (w Writer) actions(actions []rules.Action, c cast, partner lang.Text) string {
	return prose.Join("; ", prose.Each(actions, func(a rules.Action) string {
		text, subject := verbTexts.Find(a.Do), c.name(a.On)
		if own := ownVerbTexts.Find(a.Do); a.On == rules.Self && own.RU != "" {
			text = own
		} else if a.ID == "" && a.Do.Spec().Optional {
			text = anyItemTexts.Find(a.Do)
		}
		if picksOut(a) {
			return w.onPicked(a, text, partner)
		}
		deed := w.clause(text, subject, partner, a.Do.Spec().ID, a.ID, a.N)
		if a.On == rules.Others || a.On == rules.Visitors {
			subject = textThatPlayer
		}
		return prose.Join(", ", deed, w.conditions(a.If, c, subject))
	})...)
}

// picksOut reports whether an action falls on the others who meet one test, which a noun can name.
func picksOut(a rules.Action) bool {
	if a.On != rules.Others || len(a.If) != 1 {
		return false
	}
	return !a.If[0].Not && a.If[0].Who == "" && pickedTexts.Find(a.If[0].Test).RU != ""
}

// onPicked words such an action with that noun in place of an "if".
func (w Writer) onPicked(a rules.Action, text, partner lang.Text) string {
	test := a.If[0]
	if a.Do == rules.DoUnmark && test.Test == rules.IfMyMark && a.ID == test.ID {
		text = textDropsOwnMark
	}
	deed := w.clause(text, pickedTexts.Find(test.Test), partner, a.Do.Spec().ID, a.ID, a.N)
	return strings.ReplaceAll(deed, "{tested}", w.Named(test.Test.Spec().ID, test.ID))
}

// conditions words an "if". Those that name nobody are about subject.
func (w Writer) conditions(conditions []rules.Condition, c cast, subject lang.Text) string {
	if len(conditions) == 0 {
		return ""
	}
	return w.Say(textIf, "list", w.Series(wording.TextAnd, prose.Each(conditions, func(cond rules.Condition) string {
		who := subject
		if cond.Who != "" {
			who = c.name(cond.Who)
		}
		text := prose.Either(cond.Not, negatedTestTexts.Find(cond.Test), testTexts.Find(cond.Test))
		return w.clause(text, who, who, cond.Test.Spec().ID, cond.ID, cond.N)
	})))
}

// clause fills in a verb's or a test's sentence.
func (w Writer) clause(text, whom, partner lang.Text, list rules.List, id string, n int) string {
	return w.Fill(text, func(name string) string {
		switch name {
		case "row":
			return w.Named(list, id)
		case "n":
			return strconv.Itoa(n)
		}
		noun := whom
		if form, other := strings.CutPrefix(name, "partner-"); other {
			noun, name = partner, form
		}
		return strings.Split(noun.In(w.Lang), "|")[nounForms[name]]
	})
}

// aboutRows tells of the defences, attacks and marks that actions name.
func (w Writer) aboutRows(actions []rules.Action) string {
	var sentences []string
	for _, a := range actions {
		sentence := w.aboutBlow(a)
		if a.Do == rules.DoMark {
			sentence = w.DescribeMark(w.Rules.Mark(a.ID))
		}
		if !slices.Contains(sentences, sentence) {
			sentences = append(sentences, sentence)
		}
	}
	return prose.Paragraph(sentences...)
}

func (w Writer) aboutBlow(a rules.Action) string {
	switch a.Do {
	case rules.DoGuard:
		return prose.Paragraph(w.Say(textDefenceStops, "stops", w.stops(a.ID)), w.intercepts(a.ID))
	case rules.DoAttack:
		stoppers := w.stoppers(a.ID)
		return w.those(func(string) string { return stoppers },
			when{w.Rules.Source(a.ID).Once, textOnceATurn}, when{stoppers != "", textStoppedBy})
	default:
		return ""
	}
}

func (w Writer) intercepts(defence string) string {
	d := w.Rules.Defence(defence)
	return w.those(nil, when{d != nil && d.Intercepts, textIntercepts})
}

// DescribeMark says how long a mark lasts and what it does, to whoever puts it.
func (w Writer) DescribeMark(m *rules.Mark) string {
	value := func(name string) string {
		switch name {
		case "name":
			return m.Name.In(w.Lang)
		case "phase":
			return w.Named(rules.ListPhases, m.Phase)
		case "turns":
			return w.Count(wording.PluralTurns, m.Turns)
		case "times":
			return w.times(m.Turns)
		case "kinds":
			return w.KindList(m.Closes)
		case "actions":
			return w.actions(m.Actions, cast{textBearer, textBearersVisitors}, textYou)
		}
		return strconv.Itoa(m.Turns)
	}
	return prose.Paragraph(w.those(value, when{true, markLength(m)}, when{m.Told, textMarkTold},
		when{len(m.Closes) > 0, textMarkCloses}, when{len(m.Actions) > 0, textMarkRunsOut}),
		prose.Paragraph(prose.Each(m.Actions, w.aboutBlow)...))
}

func markLength(m *rules.Mark) lang.Text {
	switch {
	case m.Forever:
		return textMarkForever
	case m.Turns == 0:
		return textMarkThisTurn
	case m.Phase == "":
		return prose.Either(m.Turns == 1, textMarkNextTurn, textMarkTurns)
	}
	return prose.Either(m.Turns == 1, textMarkNextPhase, textMarkPhases)
}

// KindList names kinds of order.
func (w Writer) KindList(kinds []rules.OrderKind) string {
	return w.OrNone(prose.Commas(prose.Each(kinds, func(k rules.OrderKind) string { return wording.LookUp(w.Writer, kindTexts, k) })))
}

// DescribeCounter says who has a counter, and how it grows.
func (w Writer) DescribeCounter(c *rules.Counter) string {
	return w.those(func(name string) string {
		switch name {
		case "start":
			return strconv.Itoa(c.Start)
		case "income":
			return strconv.Itoa(c.Income)
		}
		return w.Group(wording.TextAnd, &c.Of)
	}, when{true, prose.Either(c.Team, textTeamCounter, textOwnCounter)}, when{c.Income > 0, textCounterIncome},
		when{!c.Of.Empty(), textCounterOf}, when{c.Secret, textCounterSecret})
}

// DescribePhase gives a phase's length, and what may be sent in it.
func (w Writer) DescribePhase(p *rules.Phase) string {
	return w.Say(textPhase, "hours", strconv.Itoa(p.Hours), "kinds", w.KindList(p.Allows))
}

// DescribeItem says what an item does by being held, and whether it is used up.
func (w Writer) DescribeItem(item *rules.Item) string {
	held := prose.Each(item.Passives, func(id string) string { return w.passiveText(w.Rules.Passive(id)) })
	return prose.Paragraph(append(held, w.those(nil, when{item.Reusable, textReusable}))...)
}

// onlyPhase names the phase in which an order is open, if there are several and it is open in one.
func (w Writer) onlyPhase(row *rules.Order) string {
	next := len(w.Rules.Phases) + 1
	last := w.Rules.TurnBefore(row, next)
	if len(w.Rules.Phases) < 2 || w.Rules.TurnBefore(row, last) > 0 {
		return ""
	}
	return w.Rules.Phases[last-1].Name.In(w.Lang)
}

// costAndPhase words the limits that composed rules add.
func (w Writer) costAndPhase(l *rules.Limits) string {
	var sentences []string
	if l.Phase != "" {
		sentences = append(sentences, w.Say(textOnlyInPhase, "phase", w.Named(rules.ListPhases, l.Phase)))
	}
	if c := w.Rules.Counter(l.Counter); c != nil {
		sentences = append(sentences, w.Say(textCostsCounter, "n", strconv.Itoa(l.Cost), "name", c.Name.In(w.Lang)), w.DescribeCounter(c))
	}
	return prose.Paragraph(sentences...)
}
