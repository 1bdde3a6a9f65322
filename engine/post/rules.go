package post

import (
	"metro2019/engine/post/internal/prose"
	"metro2019/engine/post/markup"
	"metro2019/engine/rules"
)

// RoleCard is a role's card: its team and status, what it can do, and how it wins.
func (w Writer) RoleCard(role *rules.Role) markup.Doc { return w.rulebook().RoleCard(role) }

// RulesPost gives the cards that are reconstructed or the GM's own, and whatever else differs
// from the built-in rules, and says that they are not the author's. It is empty if there are none.
func (w Writer) RulesPost() markup.Doc { return w.rulebook().RulesPost() }

// RuleChange announces how the writer's rules differ from old ones, from a turn
// on. It is empty if players would see no difference.
func (w Writer) RuleChange(old *rules.Ruleset, fromTurn int) markup.Doc {
	return w.rulebook().RuleChange(old, fromTurn)
}

// DescribeOrder says what an order does, from its row alone and not from its
// card's text: the effect with its parameters, then its limits and flags.
func (w Writer) DescribeOrder(row *rules.Order) string { return w.rulebook().DescribeOrder(row) }

// DescribePassive says what a passive does, from its row alone.
func (w Writer) DescribePassive(p *rules.Passive) string { return w.rulebook().DescribePassive(p) }

// DescribeSide says when a side wins, from its clauses alone. It starts in lower
// case, to follow a label.
func (w Writer) DescribeSide(side *rules.Side) string { return w.rulebook().DescribeSide(side) }

// DescribeBoard gives the board's numbers.
func (w Writer) DescribeBoard() string { return w.rulebook().DescribeBoard() }

// DescribeRebirth says when the Rebirth comes and what it does.
func (w Writer) DescribeRebirth() string { return w.rulebook().DescribeRebirth() }

// AsRead returns the words of a card, for an order with this effect or else a passive
// of this kind, as the settings in force have it.
func (w Writer) AsRead(words string, effect rules.Effect, passive rules.PassiveKind) string {
	return w.rulebook().AsRead(words, effect, passive)
}

// Rulings are those of a card's rulings that hold under the settings in force.
func (w Writer) Rulings(card *rules.Card) []string { return w.rulebook().CardRulings(card) }

// Gist says in a paragraph what a role does.
func (w Writer) Gist(role *rules.Role) string { return prose.Bare(w.rulebook().Gist(role)) }

// CardText is the hand-written text of a card of the writer's rules. It is empty for a
// built-in text that a change of the rules has made untrue.
func (w Writer) CardText(card *rules.Card) string { return w.rulebook().CardText(card) }

// RuleWarnings say what the rules allow but their GM can hardly have meant, such as having no way to win.
func (w Writer) RuleWarnings() []string { return w.rulebook().Warnings() }
