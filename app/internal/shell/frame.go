package shell

import (
	. "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"metro2019/app/internal/host"
	"metro2019/app/internal/session"
	"metro2019/app/internal/ui"
	"metro2019/engine/lang"
	"metro2019/engine/post"
)

var (
	undo    = ui.Action("undo", func(app *App, id int) error { return app.cross(app.LastChange(), app.Undo(id), textUndone) })
	redo    = ui.Action("redo", func(app *App, id int) error { return app.cross(app.NextChange(), app.Redo(id), textRedone) })
	hide    = ui.Action("hide", func(app *App, hidden bool) error { app.Hidden = hidden; return nil })
	dismiss = ui.Command("dismiss", func(app *App) error { app.Only(ui.Toasts); return nil }) // each action clears the notice
)

func (app *App) cross(step session.Step, done bool, words lang.Text) error {
	if !done {
		return app.Gone()
	}
	app.Stay(app.Route)
	app.Say(words, "what", step.What)
	return nil
}

func (app *App) undoButtons() Node {
	last, next := app.LastChange(), app.NextChange()
	canUndo := last.ID != 0 && !app.Hidden
	return Group{ // redo comes first, or it would appear under the finger that has just pressed undo
		If(next.ID != 0 && !app.Hidden, ui.Button("quiet small i-redo", app.T(textRedo), redo.Click(next.ID), host.Key("Alt+Y"),
			Title(app.T(textRedoWhat, "what", next.What)))),
		ui.Button("quiet small i-undo", app.T(textUndo), undo.Click(last.ID), host.Key("Alt+Z"),
			If(!canUndo, Disabled()), If(canUndo, Title(app.T(textUndoWhat, "what", last.What)))),
	}
}

const topID = "top"

func (app *App) topBar() Node {
	return Header(ID(topID), Class("top"),
		Span(Class("brand i-logo"), Text(app.Title())),
		Nav(Class("sections"), Aria("label", app.T(textSections)),
			If(app.Game != nil, Group{
				app.sectionLink(textSectionTurn, "i-turn", ui.ScreenTurn, ui.ScreenWhatIf, ui.ScreenEnd),
				app.sectionLink(ui.TextSectionTable, "i-table", ui.ScreenPlayers),
			}),
			app.sectionLink(textSectionRules, "i-rules", ui.ScreenRules),
			app.sectionLink(ui.TextSectionSettings, "i-settings", ui.ScreenSettings, ui.ScreenTheme),
			app.sectionLink(ui.TextSectionGames, "i-games", ui.ScreenHome, ui.ScreenSetup, ui.ScreenViewer),
		),
		Div(Class("tools"), Iff(app.Game != nil, app.undoButtons), app.hideButton()),
	)
}

// sectionLink leads to the first of its screens, and is lit on any of them.
func (app *App) sectionLink(name lang.Text, icon string, screens ...ui.Screen) Node {
	return Button(Type("button"), Class(icon), ui.ToScreen.Click(screens[0]),
		Map(screens, func(s ui.Screen) Node { return If(s == app.Screen, Aria("current", "page")) }),
		Text(app.T(name)))
}

func (app *App) hideButton() Node {
	class, name, keys := "quiet small i-hide", textHide, "Escape Alt+H"
	if app.Hidden {
		// Escape only ever hides, so that pressing it twice in a hurry is safe.
		class, name, keys = "quiet small i-eye", textShow, "Alt+H"
	}
	return ui.Button(class, app.T(name), hide.Click(!app.Hidden), host.Key(keys), Title(app.T(textHideKeys)))
}

func (app *App) curtain() Node {
	return Div(ID("curtain"), Class("curtain"),
		Header(
			H1(Class("i-hide"), Text(app.T(textHidden))),
			P(Class("muted"), Text(app.T(textHiddenHint))),
			ui.Button("secondary i-eye", app.T(textShow), hide.Click(!app.Hidden)),
		),
		app.lastPublicPost(),
	)
}

// lastPublicPost is all that the page shows while the secrets are hidden.
func (app *App) lastPublicPost() Node {
	if app.Game == nil || app.Game.Sealed() == 0 {
		return nil
	}
	for _, text := range app.Texts(app.Game.Sealed()) {
		if text.Public && text.Kind == string(post.TextPost) {
			return app.PublicCard(text.Title, ui.Preview(text.Doc))
		}
	}
	return nil
}

func (app *App) toasts() Node {
	return Div(ID(ui.Toasts), Class("toasts"), Role("status"),
		If(!app.Hidden && app.Notice.Text != "", app.noticeToast()),
		If(app.Clip.Secret(), app.clipboardToast()),
		app.Games.UnsavedToast(),
	)
}

func (app *App) noticeToast() Node {
	unsaved := app.Notice.Undoable && app.Library.Trouble() != nil
	words := Text(app.Notice.Text)
	if app.Notice.Undoable && app.Game != nil { // it tells of a change to the open game
		words = app.Sentence(app.Rules(), app.Notice.Text)
	}
	return Div(ID("notice"), ui.Classes("toast", ui.When(app.Notice.Failed || unsaved, "bad")),
		Span(words, Text(ui.When(unsaved, " "+app.T(textOnlyInTab)))),
		If(app.Notice.Undoable, ui.Button("secondary small", app.T(textUndo), undo.Click(app.LastChange().ID))),
		ui.IconButton("i-close", app.T(textDismiss), dismiss.Click()),
	)
}

func (app *App) clipboardToast() Node {
	words := app.T(textSecretHeld)
	if reader := app.Clip.Held.Reader; reader != "" && !app.Hidden {
		words = app.T(textSecretHeldFor, "reader", reader)
	}
	return Div(ID("clipboard"), Class("toast"),
		Span(Class("i-lock"), Text(words)),
		ui.Button("secondary small", app.T(textWipe), ui.Wipe.Click()),
	)
}
