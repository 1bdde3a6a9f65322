package view

import (
	"slices"
	"strings"

	. "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"metro2019/app/internal/desk"
	"metro2019/app/internal/editor"
	"metro2019/app/internal/host"
	"metro2019/engine/lang"
	"metro2019/engine/rules"
)

// rulesScreen is shown with or without an open game.
func rulesScreen(d *desk.Desk) Node {
	r := d.RulesDraft().Rules()
	if p, past := d.Editor.Card(), d.Editor.Past(); past != nil && p.Card(past) != nil {
		return ruleCard(d, past, p)
	} else if p.Card(r) != nil {
		return ruleCard(d, r, p)
	}
	tab := d.Editor.Tab
	tabChip := func(name lang.Text, to string) Node { return chip(d.T(name), tab == to, click("editor.tab", to)) }
	return Group{
		Div(Class("row spread"),
			H1(Text(d.T(textRulesTitle, "name", d.T(r.Name)))),
			If(d.Game != nil, row(
				chip(d.T(textRulesOfGame), !d.InWorkshop(), click("editor.scope", "game")),
				chip(d.T(textRulesForNew), d.InWorkshop(), click("editor.scope", "workshop")),
			)),
		),
		Nav(Class("row tabs"), Aria("label", d.T(textRulesTabs)),
			tabChip(editor.Term(editor.Roles), ""), tabChip(editor.Term(editor.Steps), editor.Steps),
			tabChip(textRulesIndex, "index"), tabChip(textRulesBalance, "balance"), tabChip(textRulesFile, "file")),
		If(tab != "balance", Group{draftBar(d), announcements(d)}),
		rulesTab(d, r),
	}
}

func rulesTab(d *desk.Desk, r *rules.Ruleset) Node {
	switch d.Editor.Tab {
	case editor.Steps:
		return stepsTab(d, r)
	case "index":
		return indexTab(d, r)
	case "balance":
		return balanceTab(d)
	case "file":
		return rulesFileTab(d, r)
	}
	return rolesTab(d, r)
}

func termName(d *desk.Desk, key string) string { return d.T(editor.Term(key)) }

func cardLink(d *desk.Desk, r *rules.Ruleset, table, id string) Node {
	return button("link", editor.Place{Table: table, ID: id}.Name(r, d.Lang), click("editor.open", table, id))
}

// markedLink is a link to a card, with where the rule comes from.
func markedLink(d *desk.Desk, r *rules.Ruleset, table string, c *rules.Card) Node {
	return Span(Class("marked"), cardLink(d, r, table, c.ID), Text(" "), originBadge(d, c.Origin))
}

func rolesTab(d *desk.Desk, r *rules.Ruleset) Node {
	teams := Map(editor.Cards(r, editor.Teams), func(team *rules.Card) Node {
		var lines Group
		for i := range r.Roles {
			if role := &r.Roles[i]; role.Team == team.ID {
				var names []string
				for _, id := range role.Abilities {
					names = append(names, d.T(r.Order(id).Name))
				}
				lines = append(lines, Li(markedLink(d, r, editor.Roles, &role.Card),
					If(role.Dealt > 1, Span(Class("hint"), Text(" ×"+itoa(role.Dealt)))),
					If(role.Dealt == 0, Span(Class("hint"), Text(" "+d.T(textRoleUndealt)))),
					Div(Class("hint"), Text(strings.Join(names, ", ")))))
			}
		}
		return card("", H2(Class("capital"), cardLink(d, r, editor.Teams, team.ID)), Ul(Class("plain ruled"), lines))
	})
	return Group{
		hint(d.T(textOriginsHint)),
		Div(Class("masonry"), teams),
		Div(Class("columns"),
			card(d.T(textNewRole), addForm(d, editor.Roles, "", termName(d, "team"), editor.Options(r, editor.Teams, d.Lang))),
			card(d.T(textNewClan), addForm(d, editor.Teams, "", "", nil), hint(d.T(textNewClanHint))),
		),
	}
}

func stepsTab(d *desk.Desk, r *rules.Ruleset) Node {
	return card("", hint(d.T(textStepsHint)), Ol(Class("plain ruled steps"), Map(r.Steps, func(s rules.Step) Node {
		return Li(markedLink(d, r, editor.Steps, &s.Card), Div(Class("row hint"), Map(s.Do, func(id string) Node {
			if o := r.Order(id); o != nil {
				return cardLink(d, r, editor.Orders, id)
			}
			return If(id == rules.StageTally || id == rules.StageVerdict, Span(Class("i-lock"), Text(d.T(textStepFixed))))
		})))
	}), Li(B(Text(d.T(textTurnEnd))), Div(Class("hint i-lock"), Text(d.T(textStepFixed))))))
}

func indexTab(d *desk.Desk, r *rules.Ruleset) Node {
	tables := []string{
		editor.Parts, editor.General, editor.Sides, editor.Orders, editor.Passives, editor.Defences,
		editor.Sources, editor.Items, editor.Statuses, editor.Threats, editor.Chats,
	}
	tables = slices.DeleteFunc(tables, func(table string) bool { return editor.Cards(r, table) == nil })
	return card("", Div(Class("ruled"), Map(tables, func(table string) Node {
		return fold(d, "index-"+table, table == editor.Parts, Text(termName(d, table)), func() Node {
			return Group{
				Ul(Class("plain fields index"), Map(editor.Cards(r, table), func(c *rules.Card) Node { return Li(markedLink(d, r, table, c)) })),
				If(table == editor.Statuses, addForm(d, table, "", "", nil)),
			}
		})
	})))
}

// addForm makes a card in a table, for a role if one is named.
func addForm(d *desk.Desk, table, role, kindLabel string, kinds []editor.Option) Node {
	return Form(ID("add-"+table), Class("add"), host.On(host.Submit, "editor.add", table, role),
		field(d.T(textNewName), Input(Name("name"), Required(), AutoComplete("off"))),
		If(kinds != nil, field(kindLabel, Select(Name("kind"), groupedOptions(kinds, nil)))),
		Button(Type("submit"), Class("secondary i-plus"), Text(d.T(textNewAdd))),
	)
}

// inGroups hands each run of options with one Group to wrap.
func inGroups(options []editor.Option, one func(editor.Option) Node, wrap func(group string, items Node) Node) Node {
	var out Group
	for len(options) > 0 {
		n := 1
		for n < len(options) && options[n].Group == options[0].Group {
			n++
		}
		out, options = append(out, wrap(options[0].Group, Map(options[:n], one))), options[n:]
	}
	return out
}

func groupedOptions(options []editor.Option, chosen []string) Node {
	return inGroups(options,
		func(o editor.Option) Node { return option(o.ID, o.Name, slices.Contains(chosen, o.ID)) },
		func(group string, items Node) Node {
			if group == "" {
				return items
			}
			return OptGroup(Attr("label", group), items)
		})
}

func rulesFileTab(d *desk.Desk, r *rules.Ruleset) Node {
	return Div(Class("columns"),
		card(d.T(textRulesFile),
			fieldGrid(d, r, editor.Place{}, editor.Fields(r, editor.Place{})),
			hint(d.T(textRulesFileHint)),
			stack(
				row(button("secondary i-down", d.T(textRulesExport), click("editor.export")), filePicker(d.T(textRulesImport), "editor.import")),
				If(d.Editor.Faults != nil, note("bad", ID("faults"), P(Text(d.T(textRulesBroken))),
					Ul(Map(d.Editor.Faults, func(f rules.Fault) Node { return Li(Text(d.FaultWords(f))) })))),
			),
		),
		card(d.T(textRulesReplace), hint(d.T(textRulesReplaceHint)),
			row(Map(d.Rulesets(), func(set desk.Ruleset) Node {
				return If(set.Rules != r, button("secondary small", set.Name, click("editor.replace", set.Key)))
			}), button("quiet small i-info", d.T(textRulesManual), click("manual", "editor."+string(d.Lang))))),
	)
}
