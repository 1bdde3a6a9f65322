package editor

import (
	. "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"metro2019/app/internal/host"
	"metro2019/app/internal/ruleedit"
	"metro2019/app/internal/ui"
	"metro2019/engine/post"
	"metro2019/engine/rules"
)

const libraryID = "library-roles"

type copyArgs struct {
	ruleedit.Place
	ui.Input
}

var (
	search = ui.Entry("editor.search", func(sc *Screen, in ui.Input) error {
		sc.query = in.Value
		return nil
	})
	takeRole = edits("editor.take", func(sc *Screen, draft *ruleedit.Draft, role ui.Named) error {
		return sc.opened(draft.AddFromLibrary(role.ID, role.Form["name"], role.Form["team"], sc.Lang))
	})
	copyCard = edits("editor.copy", func(sc *Screen, draft *ruleedit.Draft, a copyArgs) error {
		return sc.opened(draft.Copy(a.Place, a.Form["name"], sc.Lang))
	})
)

func (sc *Screen) libraryTab(r *rules.Ruleset) Node {
	found := ruleedit.Library(sc.query)
	return Group{
		ui.Field(sc.T(textLibrarySearch), Input(ID("library-search"), Type("search"), AutoComplete("off"), host.NoDraft(), Value(sc.query), search.On(host.Input))),
		ui.Hint(sc.T(textLibraryHint)),
		If(found == nil, ui.Note("", Text(sc.T(textLibraryNone)))),
		sc.Part(libraryID, func() Node {
			cards, rest := ui.Long(sc.Page, libraryID, 12, found, func(role *rules.Role) Node { return sc.libraryRole(r, role) })
			return Div(ID(libraryID), Div(Class("shelf"), cards), rest)
		}),
	}
}

func (sc *Screen) libraryRole(r *rules.Ruleset, role *rules.Role) Node {
	name, w := sc.T(role.Name), post.New(sc.Lang, rules.Forum(), nil)
	taken := ruleedit.Taken(r, ruleedit.Roles, name)
	return ui.Card("", ID("library-"+role.ID), Header(H2(sc.TeamDot(rules.Forum(), role.Team), Text(name))), P(Text(w.Gist(role))),
		sc.Fold("about-"+role.ID, false, Text(sc.T(textLibraryCard)), func() Node { return ui.Preview(w.RoleCard(role)) }),
		If(taken, ui.Hint(sc.T(textLibraryTaken))),
		Form(ID("take-"+role.ID), Class("add"), takeRole.On(host.Submit, ui.Named{ID: role.ID}),
			ui.Field(sc.T(textNewName), Input(Name("name"), Required(), AutoComplete("off"), If(!taken, Value(name)))),
			ui.Field(sc.termName("team"), Select(Name("team"), ui.GroupedOptions(ruleedit.TeamsFor(r, role, sc.Lang), nil))),
			sc.addButton()))
}

func (sc *Screen) copyForm(p ruleedit.Place) Node {
	return sc.Fold("copy", false, Text(sc.T(textCopy)), func() Node {
		return Form(ID("copy-card"), Class("add"), copyCard.On(host.Submit, copyArgs{Place: p}),
			ui.Field(sc.T(textCopyName), Input(Name("name"), Required(), AutoComplete("off"))), sc.addButton())
	})
}
