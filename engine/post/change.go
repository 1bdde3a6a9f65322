package post

import (
	"cmp"
	"slices"
	"strings"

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
			lines = append(lines, prose(bold(w.say(textAddedRule, "rule", s.title)), prose(s.parts...)))
		} else if change := w.difference(was[i], s); change != "" {
			lines = append(lines, prose(bold(stop(capital(s.title))), change))
		}
	}
	for _, s := range was {
		if !slices.ContainsFunc(now, s.sameRule) {
			lines = append(lines, bold(w.say(textRemovedRule, "rule", s.title)))
		}
	}
	if len(lines) == 0 {
		return nil
	}
	var p page
	p.block(markup.Heading, w.say(textRuleChange, "n", itoa(fromTurn)))
	p.lines(lines)
	if limitsUses(old, w.Rules) {
		p.line(w.say(textPastUsesCount))
	}
	p.line(w.say(textPastStands))
	return p.doc()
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
		sentences = append(sentences, w.say(textFormerName, "name", was.name))
	}
	before, after := sentencesOf(was.parts), sentencesOf(now.parts)
	gone, come := prose(without(before, after)...), prose(without(after, before)...)
	return prose(append(sentences, w.those(func(name string) string {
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
		for c := range w.cards(table.key) {
			id, name := c.ID, c.Name.In(w.Lang)
			if table.key == tableBoard || table.key == tableRebirth {
				// A game that has never had one leaves its card blank.
				id, name = "", cmp.Or(name, lookUp(w, fieldNames, table.key))
			}
			if row := w.Rules.Order(c.ID); table.key == tableOrders && row.Word != row.ID {
				name += " (" + commas(w.names(tableTeams, row.Teams)) + ")"
			}
			parts := append(w.mechanics(table.key, c.ID), c.Text.In(w.Lang))
			all = append(all, statement{table.key, id, name, w.say(table.text, "name", name), parts})
		}
	}
	for _, s := range rules.Settings() {
		name := w.Setting(s.ID)
		all = append(all, statement{"defaults", s.ID, name, name, []string{stop(w.SettingValue(s.ID, w.Rules.Default(s.ID)))}})
	}
	return all
}

// mechanics is what the engine reads of a row, in words.
func (w Writer) mechanics(table, id string) []string {
	switch r := w.Rules; table {
	case tableRoles:
		role := r.Role(id)
		return []string{
			w.teamAndStatus(role),
			w.say(textAbilities, "list", w.orNone(commas(each(slices.Concat(role.Abilities, role.Commands), w.orderName)))),
			w.say(textPassives, "list", w.orNone(commas(w.names(tablePassives, role.Passives)))),
		}
	case tableOrders:
		return w.orderMechanics(r.Order(id))
	case tablePassives:
		return []string{w.DescribePassive(r.Passive(id))}
	case tableItems:
		return []string{w.price(r.Item(id))}
	case tableDefences:
		return []string{w.say(textDefenceStops, "stops", w.stops(id))}
	case tableThreats:
		threat := r.Threat(id)
		return []string{stop(commas(append(each(threat.Orders, w.orderName), each(threat.Sources, w.Cause)...)))}
	case tableTeams:
		team := r.Team(id)
		return []string{w.those(func(string) string { return commas(each(team.OneOf, w.orderName)) },
			when{team.Clan, textIsClan}, when{team.Free, textIsFree}, when{team.Pooled, textIsPooled}, when{len(team.OneOf) > 0, textOneOf})}
	case tableStatuses:
		return []string{w.those(nil, when{r.Status(id).Ordinary, textIsOrdinary})}
	case tableSides:
		return []string{w.say(textMembers, "list", w.group(textAnd, &r.Side(id).Members)), capital(w.DescribeSide(r.Side(id)))}
	case tableBoard:
		return []string{w.DescribeBoard()}
	case tableRebirth:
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
	parts := []string{w.effect(&plain), w.describeLimits(row), w.flags(row)}
	if row.Defence != "" {
		parts = append(parts, w.say(textGivesDefence, "name", w.defence(row.Defence)))
	}
	if row.Source != "" {
		parts = append(parts, w.say(textAttackKind, "name", w.Cause(row.Source)))
	}
	if step := row.Step(); step >= 0 {
		parts = append(parts, w.say(textAtStep, "n", w.Rules.Steps[step].ID))
	}
	return parts
}
