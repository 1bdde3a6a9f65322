package editor

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	. "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"metro2019/app/internal/host"
	"metro2019/app/internal/panel/options"
	"metro2019/app/internal/ruleedit"
	"metro2019/app/internal/ui"
	"metro2019/engine/lang"
	"metro2019/engine/post"
	"metro2019/engine/rules"
)

// fieldArgs name a field of a card and, in a list of ticks, one option.
type fieldArgs struct {
	Table, ID, Key, Option string
	ui.Input
}

type recipeArgs struct {
	Table, Role string
	ui.Input
}

var (
	set = edits("editor.set", func(_ *Screen, draft *ruleedit.Draft, f fieldArgs) error {
		return draft.Set(ruleedit.Place{Table: f.Table, ID: f.ID}, f.Key, f.Value)
	})
	tick = edits("editor.tick", func(_ *Screen, draft *ruleedit.Draft, f fieldArgs) error {
		return draft.Set(ruleedit.Place{Table: f.Table, ID: f.ID}, f.Key, f.Option)
	})
	rewrite = edits("editor.rewrite", func(_ *Screen, draft *ruleedit.Draft, p ruleedit.Place) error { return draft.Rewrite(p) })
	add     = edits("editor.add", func(sc *Screen, draft *ruleedit.Draft, a recipeArgs) error {
		return sc.opened(draft.Add(ruleedit.Recipe{
			Table: a.Table, Role: a.Role, Name: a.Form["name"], Kind: a.Form["kind"], Deed: a.Form["deed"], DeedName: a.Form["deed-name"],
		}, sc.Lang))
	})
	remove = edits("editor.remove", func(sc *Screen, draft *ruleedit.Draft, p ruleedit.Place) error {
		err := draft.Remove(p)
		if err == nil && sc.Card == p {
			sc.Back()
		}
		return err
	})
)

// opened shows a card that has just been made. A phase is edited in its row.
func (sc *Screen) opened(p ruleedit.Place, err error) error {
	if err == nil && p.Table != ruleedit.Phases {
		sc.openCard(p)
	}
	return err
}

// edits declares an action that changes the draft, and keeps it.
func edits[A any](name string, do func(*Screen, *ruleedit.Draft, A) error) ui.Act[A] {
	return ui.Action(name, func(sc *Screen, args A) error {
		draft, workshop := sc.RulesDraft(), sc.inWorkshop()
		err := do(sc, draft, args)
		if faults, ok := errors.AsType[rules.Faults](err); ok {
			return sc.Problem(textRulesRefused, "why", sc.faultWords(faults[0]))
		}
		sc.Rulesets.Store(workshop)
		return err
	})
}

// ruleCard shows one rule as players read it, beside the form that changes it.
func (sc *Screen) ruleCard(r *rules.Ruleset, p ruleedit.Place) Node {
	c, editable := p.Card(r), r == sc.RulesDraft().Rules()
	return Group{
		ui.Row(ui.Button("quiet small i-prev", sc.T(textRuleBack), back.Click()), Span(Class("hint"), Text(sc.termName(p.Table)))),
		Div(Class("row"), H1(ID(titleID), Class("capital"), TabIndex("-1"), sc.cardName(r, p)), sc.OriginBadge(c.Origin)),
		Map(ruleedit.Warnings(r, p), func(t lang.Text) Node { return ui.Note("warn", Text(sc.T(t))) }),
		Div(Class("columns rule-card"),
			ui.Stack(
				Iff(editable && !sc.inWorkshop(), func() Node { return options.OnCard(sc.Page, r, p) }),
				ui.Card(sc.T(textRuleWords), ID("rule-words"), sc.ruleWords(r, p), sc.ruleKin(r, p)),
				Iff(editable && p.Table == ruleedit.Roles, func() Node { return sc.roleAdditions(p.ID) }),
				Iff(editable, func() Node { return sc.RuleWarnings(r) }),
			),
			If(!editable, ui.Note("", P(Text(sc.T(textRulePast))), ui.Button("secondary small", sc.T(textRulePresent), present.Click()))),
			Iff(editable, func() Node {
				return ui.Card(sc.T(textRuleEdit), sc.ruleForm(r, p),
					If(p.Removable(), ui.Button("danger small", sc.T(textRuleRemove), remove.Click(p))))
			}),
			Iff(editable, sc.draftState),
		),
	}
}

// cardWriter words cards under the settings of the game and turn that they are shown for.
func (sc *Screen) cardWriter(r *rules.Ruleset) post.Writer {
	switch {
	case sc.Past:
		return post.New(sc.Lang, r, sc.State(sc.Turn))
	case sc.inWorkshop():
		return post.New(sc.Lang, r, nil)
	}
	return post.New(sc.Lang, r, sc.State(sc.Game.Turn()))
}

// ruleWords gives the card's own text, and what the engine really does, in words made from the row.
func (sc *Screen) ruleWords(r *rules.Ruleset, p ruleedit.Place) Node {
	c, w := p.Card(r), sc.cardWriter(r)
	text, applied := w.CardText(c), ""
	switch {
	case p.Table == ruleedit.Orders, p.Table == ruleedit.Items && r.Order(p.ID) != nil:
		text, applied = w.AsRead(text, r.Order(p.ID).Effect, ""), w.DescribeOrder(r.Order(p.ID))
	case p.Table == ruleedit.Passives && r.Passive(p.ID).Kind != rules.Note:
		text, applied = w.AsRead(text, "", r.Passive(p.ID).Kind), w.DescribePassive(r.Passive(p.ID))
	case p.Table == ruleedit.Sides:
		applied = w.DescribeSide(r.Side(p.ID))
	case c == &r.Board.Card:
		applied = strings.TrimSpace(w.DescribeBoard() + " " + w.DescribeTrap())
	case c == &r.Rebirth.Card:
		applied = w.DescribeRebirth()
	case p.Table == ruleedit.Defences, p.Table == ruleedit.Sources:
		fields := ruleedit.Fields(r, p)
		stops := fields[slices.IndexFunc(fields, func(f ruleedit.Field) bool { return f.Kind == ruleedit.Many })]
		applied = stops.Label(sc.Lang) + ": " + stops.Shown(r, sc.Lang) + "."
	}
	applied = strings.TrimSpace(applied + " " + w.DescribeRow(rules.List(p.Table), p.ID))
	return Group{
		Iff(p.Table == ruleedit.Roles, func() Node { return ui.Preview(w.RoleCard(r.Role(p.ID))) }),
		If(p.Table != ruleedit.Roles && text != "", P(Class("as-typed"), Text(text))),
		If(applied != "" && text == "", Group{P(Class("capital"), Text(applied)), If(p.Described(), ui.Hint(sc.T(textRuleGenerated)))}),
		If(applied != "" && text != "", ui.Hint(sc.T(textRuleApplied, "words", applied))),
		Map(w.Rulings(c), func(ruling string) Node { return P(sc.OriginBadge(rules.Ruling), Text(" "+ruling)) }),
		If(ruleedit.Amended(c) && r == sc.RulesDraft().Rules(), ui.Note("warn", P(Text(sc.T(textRuleAmended))),
			If(p.Described(), ui.Button("secondary small", sc.T(textRuleRewrite), rewrite.Click(p))))),
	}
}

// ruleKin links to the cards that this one names, or that name it.
func (sc *Screen) ruleKin(r *rules.Ruleset, p ruleedit.Place) Node {
	kin := p.Kin(r)
	return If(kin != nil, Group{
		H3(Class("kin"), Text(sc.T(textRuleKin))),
		Ul(Class("plain index"), Map(kin, func(k ruleedit.Place) Node {
			return Li(sc.markedLink(r, k.Table, k.Card(r)), Span(Class("hint"), Text(" · "+sc.termName("a/"+k.Table))))
		})),
	})
}

func (sc *Screen) roleAdditions(role string) Node {
	add := func(title lang.Text, table string) Node {
		return sc.Fold("new-"+table, false, Text(sc.T(title)), func() Node {
			return sc.addForm(table, role, If(table != ruleedit.Sides, sc.starters(table, "kind", textNewKind)))
		})
	}
	return ui.Card(sc.T(textNewForRole), ui.Hint(sc.T(textNewForRoleHint)), Div(Class("ruled"),
		add(textNewAbility, ruleedit.Orders), add(textNewPassive, ruleedit.Passives), add(textNewSide, ruleedit.Sides)))
}

func (sc *Screen) ruleForm(r *rules.Ruleset, p ruleedit.Place) Node {
	fields := ruleedit.Fields(r, p)
	sections := []string{
		ruleedit.SectionRule, ruleedit.SectionMain, ruleedit.SectionSectors, ruleedit.SectionLimits, ruleedit.SectionFlags, ruleedit.SectionWords,
	}
	return Div(Class("ruled"), Map(sections, func(section string) Node {
		own := slices.DeleteFunc(slices.Clone(fields), func(f ruleedit.Field) bool { return f.Section != section })
		open, body := true, sc.fieldGrid
		switch section {
		case ruleedit.SectionRule:
			body = sc.ruleSentences
		case ruleedit.SectionSectors:
			open = false
		case ruleedit.SectionWords:
			open = p.Own() || len(own) == len(fields)
		}
		return If(len(own) > 0, sc.Fold("form-"+section, open, Text(sc.termName(section)), func() Node { return body(r, p, own) }))
	}), If(p.Copyable(r), sc.copyForm(p)))
}

// bind has a control set a field. Phases share a page, so theirs are told apart.
func (sc *Screen) bind(p ruleedit.Place, f *ruleedit.Field) Node {
	return Group{ID("field-" + ui.When(p != sc.Card, p.ID+"-") + f.Key), set.On(host.Change, fieldArgs{Table: p.Table, ID: p.ID, Key: f.Key})}
}

func (sc *Screen) fieldGrid(r *rules.Ruleset, p ruleedit.Place, fields []ruleedit.Field) Node {
	return Div(Class("fields"), Map(fields, func(f ruleedit.Field) Node { return sc.ruleField(r, p, &f) }))
}

func (sc *Screen) ruleField(r *rules.Ruleset, p ruleedit.Place, f *ruleedit.Field) Node {
	label, bound := f.Label(sc.Lang), sc.bind(p, f)
	switch f.Kind {
	case ruleedit.Prose:
		return ui.Field(label, Class("wide"), Textarea(bound, Rows(ui.Itoa(min(8, 2+len([]rune(f.Values[0]))/50))), Text(f.Values[0])))
	case ruleedit.Number:
		return ui.Field(label, Input(bound, Attr("inputmode", "numeric"), AutoComplete("off"), Value(f.Values[0])))
	case ruleedit.Flag:
		return Div(Class("wide"), ui.Checkbox(label, f.Has("true"), bound))
	case ruleedit.One:
		return ui.Field(label, sc.fieldList(r, f, bound))
	case ruleedit.Many:
		summary := Group{Text(label + ": "), Span(Class("muted"), sc.OwnWords(r, f.Shown(r, sc.Lang)))}
		return sc.Fold(strings.Join([]string{"many", p.Table, p.ID, f.Key}, "-"), p.Table == ruleedit.Phases, summary, func() Node {
			return ui.InGroups(f.Options(r, sc.Lang), func(o ruleedit.Option) Node {
				return ui.CheckboxOf(Span(sc.OwnWords(r, o.Name)), f.Has(o.ID), tick.On(host.Change, fieldArgs{Table: p.Table, ID: p.ID, Key: f.Key, Option: o.ID}))
			}, func(group string, items Node) Node {
				return Group{If(group != "", ui.Hint(group)), Div(Class("ticks"), items)}
			})
		}, Class("wide many"))
	default:
		return ui.Field(label, Input(bound, AutoComplete("off"), Value(f.Values[0])))
	}
}

// fieldList is the pick-list of a field that has one value.
func (sc *Screen) fieldList(r *rules.Ruleset, f *ruleedit.Field, bound Node) Node {
	return sc.PickList(r, f.Options(r, sc.Lang), cmp.Or(f.Values...), bound)
}

func (sc *Screen) cardName(r *rules.Ruleset, p ruleedit.Place) Node {
	if role := r.Role(p.ID); role != nil && p.Table == ruleedit.Roles {
		return sc.RoleName(r, role)
	}
	return Text(p.Name(r, sc.Lang))
}
