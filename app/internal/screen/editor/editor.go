// Package editor shows the rules as cards, edits them, and has bots play them.
package editor

import (
	"errors"
	"slices"
	"strings"

	. "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"metro2019/app/internal/host"
	"metro2019/app/internal/ruleedit"
	"metro2019/app/internal/rulesets"
	"metro2019/app/internal/ui"
	"metro2019/engine/lang"
	"metro2019/engine/post"
	"metro2019/engine/rules"
)

type Screen struct {
	*ui.Page
	// Faults are those of the last file that was refused.
	Faults     rules.Faults
	Simulation *Simulation
	roster     rosterRun
	// query is what the library is searched for.
	query string
}

const titleID = "rule-title"

// inWorkshop reports whether the rules on the screen are for new games.
func (sc *Screen) inWorkshop() bool { return sc.Game == nil || sc.Workshop }

// RulesDraft returns the rules on the screen.
func (sc *Screen) RulesDraft() *ruleedit.Draft { return sc.Rulesets.Draft(sc.inWorkshop()) }

var (
	toTab   = leads("editor.tab", func(r *ui.Route, tab string) { r.Tab, r.Card, r.Past = tab, ruleedit.Place{}, false })
	toScope = leads("editor.scope", func(r *ui.Route, scope string) { r.Workshop = scope == "workshop" })
	present = ui.Command("editor.present", func(sc *Screen) error { sc.Past = false; sc.Stay(sc.Route); return nil })
	open    = ui.Action("editor.open", func(sc *Screen, p ruleedit.Place) error { sc.openCard(p); return nil })
	back    = ui.Command("editor.back", func(sc *Screen) error { sc.Back(); return nil })
	export  = ui.Command("editor.export", func(sc *Screen) error {
		r := sc.RulesDraft().Rules()
		sc.Host.Download(host.File{Name: r.ID + ".rules.json", Type: "application/json", Data: r.File()})
		return nil
	})
	importRules = ui.Entry("editor.import", func(sc *Screen, in ui.Input) error { return sc.importRules(in.File) })
	replace     = ui.Action("editor.replace", func(sc *Screen, key string) error {
		if set, ok := sc.Rulesets.Find(key); ok {
			sc.replaceRules(set.Rules)
		}
		return nil
	})
)

func leads(name string, change func(*ui.Route, string)) ui.Act[string] {
	return ui.Action(name, func(sc *Screen, to string) error {
		r := sc.Route
		change(&r, to)
		sc.Faults = nil
		sc.Show(r)
		return nil
	})
}

func (sc *Screen) openCard(p ruleedit.Place) {
	r := sc.Route
	r.Card = p
	sc.Show(r)
	sc.Host.Focus(titleID)
}

func (sc *Screen) replaceRules(r *rules.Ruleset) {
	sc.Rulesets.Replace(sc.inWorkshop(), r)
	sc.Say(textRulesReplaced, "name", sc.T(r.Name))
}

func (sc *Screen) faultWords(f rules.Fault) string {
	return post.New(sc.Lang, sc.RulesDraft().Rules(), nil).Fault(f)
}

func (sc *Screen) importRules(file *host.File) error {
	sc.Faults = nil
	if file.Err != nil {
		return file.Err
	}
	r, err := rulesets.Read(file)
	if faults, ok := errors.AsType[rules.Faults](err); ok {
		sc.Faults = faults
		return sc.Problem(textRulesNotLoaded, "file", file.Name)
	} else if err != nil {
		return err
	}
	sc.replaceRules(r)
	return nil
}

// View is shown with or without an open game.
func (sc *Screen) View() Node {
	r := sc.RulesDraft().Rules()
	if sc.Past && sc.Card.Card(sc.Game.Rules(sc.Turn)) != nil {
		return sc.ruleCard(sc.Game.Rules(sc.Turn), sc.Card)
	} else if sc.Card.Card(r) != nil {
		return sc.ruleCard(r, sc.Card)
	}
	tabChip := func(name lang.Text, to string) Node { return ui.Chip(sc.T(name), sc.Tab == to, toTab.Click(to)) }
	return Group{
		Div(Class("row spread"),
			H1(Text(sc.T(textRulesTitle, "name", sc.T(r.Name)))),
			If(sc.Game != nil, ui.Row(
				ui.Chip(sc.T(textRulesOfGame), !sc.inWorkshop(), toScope.Click("game")),
				ui.Chip(sc.T(textRulesForNew), sc.inWorkshop(), toScope.Click("workshop")),
			)),
		),
		Nav(Class("row tabs"), Aria("label", sc.T(textRulesTabs)),
			tabChip(ruleedit.Term(ruleedit.Roles), ""), tabChip(textLibrary, "library"), tabChip(textThings, ruleedit.Items),
			tabChip(ruleedit.Term(ruleedit.Steps), ruleedit.Steps), tabChip(ruleedit.Term(ruleedit.Phases), ruleedit.Phases),
			tabChip(textRulesIndex, "index"), tabChip(textRulesBalance, "balance"), tabChip(textRulesFile, "file")),
		If(sc.Tab != "balance", Group{sc.RuleWarnings(r), sc.draftState(), sc.announcements()}),
		sc.rulesTab(r),
	}
}

func (sc *Screen) rulesTab(r *rules.Ruleset) Node {
	switch sc.Tab {
	case ruleedit.Steps:
		return sc.stepsTab(r)
	case "library":
		return sc.libraryTab(r)
	case ruleedit.Items:
		return sc.thingsTab(r)
	case ruleedit.Phases:
		return sc.phasesTab(r)
	case "index":
		return sc.indexTab(r)
	case "balance":
		return sc.balanceTab()
	case "file":
		return sc.rulesFileTab(r)
	}
	return sc.rolesTab(r)
}

func (sc *Screen) termName(key string) string { return sc.T(ruleedit.Term(key)) }

func (sc *Screen) cardLink(r *rules.Ruleset, table, id string) Node {
	p := ruleedit.Place{Table: table, ID: id}
	return ui.Button("link", "", sc.cardName(r, p), open.Click(p))
}

// markedLink is a link to a card, with where the rule comes from.
func (sc *Screen) markedLink(r *rules.Ruleset, table string, c *rules.Card) Node {
	return Span(Class("marked"), sc.cardLink(r, table, c.ID), Text(" "), sc.OriginBadge(c.Origin))
}

func (sc *Screen) rolesTab(r *rules.Ruleset) Node {
	teams := Map(ruleedit.Cards(r, ruleedit.Teams), func(team *rules.Card) Node {
		var lines Group
		for i := range r.Roles {
			if role := &r.Roles[i]; role.Team == team.ID {
				var names []string
				for _, id := range role.Abilities {
					names = append(names, sc.T(r.Order(id).Name))
				}
				lines = append(lines, Li(sc.markedLink(r, ruleedit.Roles, &role.Card),
					If(role.Dealt > 1, Span(Class("hint"), Text(" ×"+ui.Itoa(role.Dealt)))),
					If(role.Dealt == 0, Span(Class("hint"), Text(" "+sc.T(textRoleUndealt)))),
					Div(Class("hint"), Text(strings.Join(names, ", ")))))
			}
		}
		return ui.Card("", H2(Class("capital"), sc.TeamDot(r, team.ID), sc.cardLink(r, ruleedit.Teams, team.ID)), Ul(Class("plain ruled"), lines))
	})
	return Group{
		ui.Hint(sc.T(textOriginsHint)),
		Div(Class("masonry"), teams),
		Div(Class("columns"),
			ui.Card(sc.T(textNewRole), sc.addForm(ruleedit.Roles, "",
				ui.Field(sc.termName("team"), Select(Name("kind"), ui.GroupedOptions(ruleedit.Options(r, ruleedit.Teams, sc.Lang), nil))),
				sc.starters(ruleedit.Roles, "deed", textNewDeed),
				ui.Field(sc.T(textNewDeedName), Input(Name("deed-name"), AutoComplete("off"))))),
			ui.Card(sc.T(textNewClan), sc.addForm(ruleedit.Teams, ""), ui.Hint(sc.T(textNewClanHint))),
		),
	}
}

func (sc *Screen) stepsTab(r *rules.Ruleset) Node {
	return ui.Card("", ui.Hint(sc.T(textStepsHint)), Ol(Class("plain ruled steps"), Map(r.Steps, func(s rules.Step) Node {
		return Li(sc.markedLink(r, ruleedit.Steps, &s.Card), If(s.Together, Span(Class("hint"), Text(" · "+sc.T(textStepTogether)))), Div(Class("row hint"), Map(s.Do, func(id string) Node {
			if r.Order(id) != nil {
				return sc.cardLink(r, ruleedit.Orders, id)
			}
			return If(id == rules.StageTally || id == rules.StageVerdict, Span(Class("i-lock"), Text(sc.T(textStepFixed))))
		})))
	}), Li(B(Text(sc.T(textTurnEnd))), Div(Class("hint i-lock"), Text(sc.T(textStepFixed))))))
}

func (sc *Screen) indexTab(r *rules.Ruleset) Node {
	tables := []string{
		ruleedit.Parts, ruleedit.General, ruleedit.Sides, ruleedit.Orders, ruleedit.Passives, ruleedit.Defences,
		ruleedit.Sources, ruleedit.Statuses, ruleedit.Threats, ruleedit.Chats,
	}
	tables = slices.DeleteFunc(tables, func(table string) bool { return ruleedit.Cards(r, table) == nil })
	return ui.Card("", Div(Class("ruled"), Map(tables, func(table string) Node {
		return sc.Fold("index-"+table, table == ruleedit.Parts, Text(sc.termName(table)), func() Node { return sc.cardList(r, table) })
	})))
}

// addForm makes a card in a table, for a role if one is named.
func (sc *Screen) addForm(table, role string, fields ...Node) Node {
	return Form(ID("add-"+table), Class("add"), add.On(host.Submit, recipeArgs{Table: table, Role: role}),
		ui.Field(sc.T(textNewName), Input(Name("name"), Required(), AutoComplete("off"))), Group(fields), sc.addButton())
}

func (sc *Screen) addButton() Node {
	return Button(Type("submit"), Class("secondary i-plus"), Text(sc.T(textNewAdd)))
}

// starters offers what a new card of a table can do at first.
func (sc *Screen) starters(table, name string, label lang.Text) Node {
	return ui.Field(sc.T(label), Class("starter"), Select(Name(name), ui.GroupedOptions(ruleedit.Starters(table, sc.Lang), nil)))
}

func (sc *Screen) rulesFileTab(r *rules.Ruleset) Node {
	return Div(Class("columns"),
		ui.Card(sc.T(textRulesFile),
			sc.fieldGrid(r, ruleedit.Place{}, ruleedit.Fields(r, ruleedit.Place{})),
			ui.Hint(sc.T(textRulesFileHint)),
			ui.Stack(
				ui.Row(ui.Button("secondary i-down", sc.T(textRulesExport), export.Click()), ui.FilePicker(sc.T(textRulesImport), importRules)),
				If(sc.Faults != nil, ui.Note("bad", ID("faults"), P(Text(sc.T(textRulesBroken))),
					Ul(Map(sc.Faults, func(f rules.Fault) Node { return Li(Text(sc.faultWords(f))) })))),
			),
		),
		ui.Card(sc.T(textRulesReplace), ui.Hint(sc.T(textRulesReplaceHint)),
			ui.Row(Map(sc.Rulesets.All(), func(set rulesets.Ruleset) Node {
				return If(set.Rules != r, ui.Button("secondary small", set.Name, replace.Click(set.Key)))
			}), ui.Button("quiet small i-info", sc.T(textRulesManual), ui.Manual.Click("editor."+string(sc.Lang))))),
	)
}
