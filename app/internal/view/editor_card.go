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
	"metro2019/engine/post"
	"metro2019/engine/rules"
)

// ruleCard shows one rule as players read it, beside the form that changes it.
func ruleCard(d *desk.Desk, r *rules.Ruleset, p editor.Place) Node {
	c, editable := p.Card(r), r == d.RulesDraft().Rules()
	return Group{
		row(button("quiet small i-prev", d.T(textRuleBack), click("editor.back")), Span(Class("hint"), Text(termName(d, p.Table)))),
		Div(Class("row"), H1(ID(desk.RuleTitle), Class("capital"), TabIndex("-1"), Text(p.Name(r, d.Lang))), originBadge(d, c.Origin)),
		Map(editor.Warnings(r, p), func(t lang.Text) Node { return note("warn", Text(d.T(t))) }),
		Div(Class("columns rule-card"),
			stack(
				card(d.T(textRuleWords), ID("rule-words"), ruleWords(d, r, p), ruleKin(d, r, p)),
				Iff(editable && p.Table == editor.Roles, func() Node { return roleAdditions(d, r, p.ID) }),
			),
			If(!editable, note("", P(Text(d.T(textRulePast))), button("secondary small", d.T(textRulePresent), click("editor.present")))),
			Iff(editable, func() Node {
				return card(d.T(textRuleEdit), ruleForm(d, r, p),
					If(p.Own(), button("danger small", d.T(textRuleRemove), click("editor.remove", p.Table, p.ID))))
			}),
			Iff(editable, func() Node { return draftBar(d) }),
		),
	}
}

// ruleWords gives the card's own text, and what the desk really does, in words made from the row.
func ruleWords(d *desk.Desk, r *rules.Ruleset, p editor.Place) Node {
	c, w := p.Card(r), post.New(d.Lang, r, nil)
	text, applied := d.T(c.Text), ""
	switch {
	case p.Table == editor.Orders, p.Table == editor.Items && r.Order(p.ID) != nil:
		applied = w.DescribeOrder(r.Order(p.ID))
	case p.Table == editor.Passives && r.Passive(p.ID).Kind != rules.Note:
		applied = w.DescribePassive(r.Passive(p.ID))
	case p.Table == editor.Sides:
		applied = w.DescribeSide(r.Side(p.ID))
	case c == &r.Board.Card:
		applied = w.DescribeBoard()
	case c == &r.Rebirth.Card:
		applied = w.DescribeRebirth()
	case p.Table == editor.Defences, p.Table == editor.Sources:
		fields := editor.Fields(r, p)
		applied = fields[len(fields)-1].Label(d.Lang) + ": " + fields[len(fields)-1].Shown(r, d.Lang) + "."
	}
	return Group{
		Iff(p.Table == editor.Roles, func() Node { return preview(w.RoleCard(r.Role(p.ID))) }),
		If(p.Table != editor.Roles && text != "", P(Class("as-typed"), Text(text))),
		If(applied != "" && text == "", Group{P(Class("capital"), Text(applied)), If(p.Described(), hint(d.T(textRuleGenerated)))}),
		If(applied != "" && text != "", hint(d.T(textRuleApplied, "words", applied))),
		Map(c.Rulings, func(t lang.Text) Node { return P(originBadge(d, rules.Ruling), Text(" "+d.T(t))) }),
		If(editor.Amended(c) && r == d.RulesDraft().Rules(), note("warn", P(Text(d.T(textRuleAmended))),
			If(p.Described(), button("secondary small", d.T(textRuleRewrite), click("editor.rewrite", p.Table, p.ID))))),
	}
}

// ruleKin links to the cards that this one names, or that name it.
func ruleKin(d *desk.Desk, r *rules.Ruleset, p editor.Place) Node {
	kin := p.Kin(r)
	return If(kin != nil, Group{
		H3(Class("kin"), Text(d.T(textRuleKin))),
		Ul(Class("plain index"), Map(kin, func(k editor.Place) Node {
			return Li(markedLink(d, r, k.Table, k.Card(r)), Span(Class("hint"), Text(" · "+termName(d, "a/"+k.Table))))
		})),
	})
}

func roleAdditions(d *desk.Desk, r *rules.Ruleset, role string) Node {
	add := func(title lang.Text, table, from string) Node {
		return fold(d, "new-"+table, false, Text(d.T(title)), func() Node {
			return addForm(d, table, role, d.T(textNewKind), editor.Options(r, from, d.Lang))
		})
	}
	return card(d.T(textNewForRole), hint(d.T(textNewForRoleHint)), Div(Class("ruled"),
		add(textNewAbility, editor.Orders, editor.Effects),
		add(textNewPassive, editor.Passives, editor.PassiveKinds),
		add(textNewSide, editor.Sides, ""),
	))
}

func ruleForm(d *desk.Desk, r *rules.Ruleset, p editor.Place) Node {
	fields := editor.Fields(r, p)
	sections := []string{editor.SectionMain, editor.SectionLimits, editor.SectionFlags, editor.SectionWords}
	return Div(Class("ruled"), Map(sections, func(section string) Node {
		own := slices.DeleteFunc(slices.Clone(fields), func(f editor.Field) bool { return f.Section != section })
		open := section != editor.SectionWords || p.Own() || len(own) == len(fields)
		return If(len(own) > 0, fold(d, "form-"+section, open, Text(termName(d, section)), func() Node { return fieldGrid(d, r, p, own) }))
	}))
}

func fieldGrid(d *desk.Desk, r *rules.Ruleset, p editor.Place, fields []editor.Field) Node {
	return Div(Class("fields"), Map(fields, func(f editor.Field) Node { return ruleField(d, r, p, &f) }))
}

func ruleField(d *desk.Desk, r *rules.Ruleset, p editor.Place, f *editor.Field) Node {
	label, id := f.Label(d.Lang), "field-"+f.Key
	bound := Group{ID(id), host.On(host.Change, "editor.set", p.Table, p.ID, f.Key)}
	switch f.Kind {
	case editor.Prose:
		return field(label, Class("wide"), Textarea(bound, Rows(itoa(min(8, 2+len([]rune(f.Values[0]))/50))), Text(f.Values[0])))
	case editor.Number:
		return field(label, Input(bound, Attr("inputmode", "numeric"), AutoComplete("off"), Value(f.Values[0])))
	case editor.Flag:
		return Div(Class("wide"), checkbox(label, f.Has("true"), bound))
	case editor.One:
		return field(label, Select(bound, groupedOptions(f.Options(r, d.Lang), f.Values)))
	case editor.Many:
		summary := Group{Text(label + ": "), Span(Class("muted"), Text(f.Shown(r, d.Lang)))}
		return fold(d, strings.Join([]string{"many", p.Table, p.ID, f.Key}, "-"), false, summary, func() Node {
			return inGroups(f.Options(r, d.Lang), func(o editor.Option) Node {
				return checkbox(o.Name, f.Has(o.ID), host.On(host.Change, "editor.tick", p.Table, p.ID, f.Key, o.ID))
			}, func(group string, items Node) Node {
				return Group{If(group != "", hint(group)), Div(Class("ticks"), items)}
			})
		}, Class("wide many"))
	default:
		return field(label, Input(bound, AutoComplete("off"), Value(f.Values[0])))
	}
}
