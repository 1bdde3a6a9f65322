package rulebook

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"metro2019/engine/post/internal/prose"
	"metro2019/engine/post/internal/wording"
	"metro2019/engine/post/markup"
	"metro2019/engine/rules"
)

// RuleChange announces how the writer's rules differ from old ones, from a turn
// on. It is empty if players would see no difference.
func (w Writer) RuleChange(old *rules.Ruleset, fromTurn int) markup.Doc {
	before := w
	before.Rules = old
	was, now := before.statements(), w.statements()
	var lines []string
	for _, s := range now {
		i := slices.IndexFunc(was, s.sameRule)
		if i < 0 {
			lines = append(lines, prose.Paragraph(prose.Bold(w.Say(textAddedRule, "rule", s.title)), prose.Paragraph(s.parts...)))
		} else if change := w.difference(was[i], s); change != "" {
			lines = append(lines, prose.Paragraph(prose.Bold(prose.Stop(prose.Capital(s.title))), change))
		}
	}
	for _, s := range was {
		if !slices.ContainsFunc(now, s.sameRule) {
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

// statement is all that one row says, in parts that can change on their own.
type statement struct {
	table, id, name, title string
	parts                  []string
}

func (s statement) sameRule(other statement) bool { return s.table == other.table && s.id == other.id }

func (w Writer) difference(was, now statement) string {
	var sentences []string
	if was.name != now.name {
		sentences = append(sentences, w.Say(textFormerName, "name", was.name))
	}
	before, after := sentencesOf(was.parts), sentencesOf(now.parts)
	gone, come := prose.Paragraph(prose.Without(before, after)...), prose.Paragraph(prose.Without(after, before)...)
	return prose.Paragraph(append(sentences, w.those(func(name string) string {
		if name == "gone" {
			return strings.TrimSuffix(gone, ".")
		}
		return strings.TrimSuffix(come, ".")
	},
		when{gone != "" && come != "", textReplacedWords},
		when{gone != "" && come == "", textRemovedWords},
		when{gone == "" && come != "", textAddedWords},
	))...)
}

// sentencesOf cuts parts into sentences, so that only those that differ are told.
func sentencesOf(parts []string) []string {
	var all []string
	for _, part := range parts {
		for _, sentence := range strings.SplitAfter(strings.Join(strings.Fields(part), " "), ". ") {
			all = append(all, strings.TrimSpace(sentence))
		}
	}
	return all
}

func (w Writer) statements() []statement {
	var all []statement
	for _, table := range tableTitles {
		for c := range w.Cards(table.Key) {
			id, name := c.ID, c.Name.In(w.Lang)
			if table.Key == wording.TableBoard || table.Key == wording.TableRebirth {
				// A game that has never had one leaves its card blank.
				id, name = "", cmp.Or(name, wording.LookUp(w.Writer, wording.FieldNames, table.Key))
			}
			if row := w.Rules.Order(c.ID); table.Key == wording.TableOrders && row.Word != row.ID {
				name += " (" + prose.Commas(w.Names(wording.TableTeams, row.Teams)) + ")"
			}
			parts := append(w.mechanics(table.Key, c.ID), c.Text.In(w.Lang))
			all = append(all, statement{table.Key, id, name, w.Say(table.Text, "name", name), parts})
		}
	}
	for _, s := range rules.Settings() {
		name := w.Setting(s.ID)
		all = append(all, statement{"defaults", s.ID, name, name, []string{prose.Stop(w.SettingValue(s.ID, w.Rules.Default(s.ID)))}})
	}
	return all
}

// mechanics is what the engine reads of a row, in words.
func (w Writer) mechanics(table, id string) []string {
	switch r := w.Rules; table {
	case wording.TableRoles:
		role := r.Role(id)
		return []string{
			w.TeamAndStatus(role),
			w.Say(textAbilities, "list", w.OrNone(prose.Commas(prose.Each(slices.Concat(role.Abilities, role.Commands), w.OrderName)))),
			w.Say(textPassives, "list", w.OrNone(prose.Commas(w.Names(wording.TablePassives, role.Passives)))),
		}
	case wording.TableOrders:
		return w.orderMechanics(r.Order(id))
	case wording.TablePassives:
		return []string{w.DescribePassive(r.Passive(id))}
	case wording.TableItems:
		return []string{w.price(r.Item(id)), w.DescribeItem(r.Item(id))}
	case wording.TableMarks:
		return []string{w.DescribeMark(r.Mark(id))}
	case wording.TableCounters:
		return []string{w.DescribeCounter(r.Counter(id))}
	case wording.TablePhases:
		return []string{w.DescribePhase(&r.Phases[slices.Index(r.Choices(rules.ListPhases), id)])}
	case wording.TableDefences:
		return []string{w.Say(textDefenceStops, "stops", w.stops(id))}
	case wording.TableThreats:
		threat := r.Threat(id)
		return []string{prose.Stop(prose.Commas(append(prose.Each(threat.Orders, w.OrderName), prose.Each(threat.Sources, w.Cause)...)))}
	case wording.TableTeams:
		team := r.Team(id)
		return []string{w.those(func(string) string { return prose.Commas(prose.Each(team.OneOf, w.OrderName)) },
			when{team.Clan, textIsClan}, when{team.Free, textIsFree}, when{team.Pooled, textIsPooled}, when{len(team.OneOf) > 0, textOneOf})}
	case wording.TableStatuses:
		return []string{w.those(nil, when{r.Status(id).Ordinary, textIsOrdinary})}
	case wording.TableSides:
		return []string{w.Say(textMembers, "list", w.Group(wording.TextAnd, &r.Side(id).Members)), prose.Capital(w.DescribeSide(r.Side(id)))}
	case wording.TableBoard:
		return []string{w.DescribeBoard()}
	case wording.TableRebirth:
		return []string{w.DescribeRebirth()}
	}
	return nil
}

func (w Writer) orderMechanics(row *rules.Order) []string {
	// What stops an attack is told once, as a change of the defence.
	plain := *row
	plain.Defence = ""
	if plain.Effect == rules.EffectAttack {
		plain.Source = ""
	}
	parts := []string{w.effect(&plain), w.orderActions(row), w.describeLimits(row), w.flags(row)}
	if row.Defence != "" {
		parts = append(parts, w.Say(textGivesDefence, "name", w.Defence(row.Defence)))
	}
	if row.Source != "" {
		parts = append(parts, w.Say(textAttackKind, "name", w.Cause(row.Source)))
	}
	if step := row.Step(); step >= 0 {
		parts = append(parts, w.Say(textAtStep, "n", w.Rules.Steps[step].ID))
	}
	return parts
}
