package rulebook

import (
	"slices"
	"strconv"
	"strings"

	"metro2019/engine/lang"
	"metro2019/engine/post/internal/prose"
	"metro2019/engine/post/markup"
	"metro2019/engine/rules"
)

// RuleChange announces how the writer's rules differ from old ones, from a turn
// on. It is empty if players would see no difference.
func (w Writer) RuleChange(old *rules.Ruleset, fromTurn int) markup.Doc {
	before := w
	before.Rules = old
	was, now := before.statements(w.Rules), w.statements(old)
	var lines []string
	for _, s := range now {
		former := findStatement(was, s.rowKey)
		if former == nil {
			lines = append(lines, prose.Paragraph(prose.Bold(w.Say(textAddedRule, "rule", s.title)), prose.Paragraph(s.facts...), w.CardText(s.card)))
		} else if change := w.difference(former, &s, before.CardText(former.card)); change != "" {
			lines = append(lines, prose.Paragraph(prose.Bold(prose.Stop(prose.Capital(s.title))), change))
		}
	}
	for _, s := range was {
		if findStatement(now, s.rowKey) == nil {
			lines = append(lines, prose.Bold(w.Say(textRemovedRule, "rule", s.title)))
		}
	}
	if len(lines) == 0 {
		return nil
	}
	var p prose.Page
	p.Block(markup.Heading, w.Say(textRuleChange, "n", strconv.Itoa(fromTurn)))
	p.Lines(lines)
	if limitsUses(old, w.Rules) {
		p.Line(w.Say(textPastUsesCount))
	}
	p.Line(w.Say(textPastStands))
	return p.Doc()
}

// limitsUses reports whether an ability that may have been used already gets a new limit on its uses.
func limitsUses(old, now *rules.Ruleset) bool {
	return slices.ContainsFunc(now.Orders, func(row rules.Order) bool {
		was, l := old.Order(row.ID), &row.Limits
		return was != nil && row.Kind == rules.KindAbility &&
			(l.Uses > 0 && l.Uses != was.Limits.Uses || l.Every > was.Limits.Every)
	})
}

func (w Writer) difference(was, now *statement, formerText string) string {
	renamed := ""
	if was.name != now.name {
		renamed = w.Say(textFormerName, "name", was.name)
	}
	before, after := was.facts, now.facts
	// A text that only gave way to a description is left out, or players would read all that it said as abolished.
	if text := w.CardText(now.card); text != "" || now.card.Text == (lang.Text{}) && len(now.facts) == 0 {
		before, after = slices.Concat(before, sentencesOf(formerText)), slices.Concat(after, sentencesOf(text))
	}
	gone, come := unstopped(prose.Without(before, after)), unstopped(prose.Without(after, before))
	return prose.Paragraph(renamed, w.those(func(name string) string {
		if name == "gone" {
			return gone
		}
		return come
	},
		when{gone != "" && come != "", textReplacedWords},
		when{gone != "" && come == "", textRemovedWords},
		when{gone == "" && come != "", textAddedWords},
	))
}

// unstopped joins sentences to stand in quotes.
func unstopped(sentences []string) string {
	return strings.TrimSuffix(prose.Paragraph(sentences...), ".")
}
