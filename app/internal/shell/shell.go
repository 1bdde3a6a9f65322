// Package shell is the frame around the screens. It alone knows them all.
package shell

import (
	"time"

	. "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"metro2019/app/internal/host"
	"metro2019/app/internal/screen/closing"
	"metro2019/app/internal/screen/editor"
	"metro2019/app/internal/screen/end"
	"metro2019/app/internal/screen/library"
	"metro2019/app/internal/screen/moves"
	"metro2019/app/internal/screen/players"
	"metro2019/app/internal/screen/results"
	"metro2019/app/internal/screen/review"
	"metro2019/app/internal/screen/settings"
	"metro2019/app/internal/screen/setup"
	"metro2019/app/internal/screen/themes"
	"metro2019/app/internal/screen/viewer"
	"metro2019/app/internal/screen/whatif"
	"metro2019/app/internal/ui"
)

// App is the whole page.
type App struct {
	*ui.Page
	Games    *library.Screen
	Setup    *setup.Screen
	Editor   *editor.Screen
	Viewer   *viewer.Screen
	Settings *settings.Screen

	// These belong to the open game, and are nil while there is none.
	Moves   *moves.Screen
	Review  *review.Screen
	Closing *closing.Screen
	Results *results.Screen
	Players *players.Screen
	WhatIf  *whatif.Screen
	End     *end.Screen
	Themes  *themes.Screen

	rooms []any
}

func Job(name string) host.Job { return editor.Job(name) }

func New(h host.Host) *App {
	pg := ui.New(h)
	app := &App{Page: pg, Games: library.New(pg), Setup: &setup.Screen{Page: pg}, Editor: &editor.Screen{Page: pg}, Viewer: &viewer.Screen{Page: pg}}
	app.Setup.Simulate, app.Setup.Balance = app.Editor.SimulateRoster, app.Editor.RosterBalance
	app.Settings = &settings.Screen{Page: pg, End: func() Node { return app.End.Card() }, Storage: app.Games.Settings}
	pg.OnOpen = app.furnish
	app.furnish()
	app.Games.Visit(h.Address())
	h.Watch(func(n host.Notice) {
		if n == host.AddressChanged {
			app.Notice = ui.Notice{}
			app.Games.Visit(h.Address())
		}
	})
	app.keepTime()
	return app
}

// warmUpDelay lets a game's first screen be painted.
const warmUpDelay = 250 * time.Millisecond

// furnish gives a game that has just been opened rooms of its own.
func (app *App) furnish() {
	pg := app.Page
	app.rooms = []any{app, app.Games, app.Setup, app.Editor, app.Viewer, app.Settings}
	if pg.Game == nil {
		return
	}
	app.Moves, app.Review, app.Players = moves.New(pg), &review.Screen{Page: pg}, &players.Screen{Page: pg}
	app.Closing, app.Results = &closing.Screen{Page: pg, Warnings: app.Moves.Warnings}, &results.Screen{Page: pg, Backup: app.Games.Backup}
	app.WhatIf, app.End = &whatif.Screen{Page: pg}, &end.Screen{Page: pg}
	app.Themes = themes.New(pg)
	app.rooms = append(app.rooms, app.Themes, app.Moves, app.Review, app.Closing, app.Results, app.Players, app.WhatIf, app.End)
	pg.Host.After(warmUpDelay, func() {
		if pg.Only(ui.Toasts); pg.Game != nil && pg.Game.End() == nil {
			app.Moves.WarmUp()
		}
	})
}

// keepTime renders the page at the start of each minute, so that the countdown and the reminders stay true.
func (app *App) keepTime() {
	now := app.Host.Now()
	app.Host.After(now.Truncate(time.Minute).Add(time.Minute).Sub(now), app.keepTime)
}

func (app *App) Do(a host.Action) { app.Page.Do(a, app.rooms) }

// Render returns what has changed since it was last called.
func (app *App) Render() []host.Patch { return app.Changed(app.View) }

// View is the whole page.
//
// Hiding the secrets covers every screen whole, so that none can forget one. The
// screen stays in the document, to keep what was typed into it.
func (app *App) View() Node {
	return Div(Class("frame"), host.Scope(app.OpenID()+"/", app.Title()),
		app.Part(topID, app.topBar),
		Main(
			app.Part(ui.ScreenID, func() Node {
				return Div(ID(ui.ScreenID), Class("stack"), TabIndex("-1"), If(app.Hidden, Hidden("")), app.Games.Banners(), app.screen())
			}),
			Iff(app.Hidden, app.curtain),
		),
		app.Part(ui.Toasts, app.toasts),
	)
}

func (app *App) screen() Node {
	switch app.Screen {
	case ui.ScreenSetup:
		return app.Setup.View()
	case ui.ScreenTurn:
		return app.turnScreen()
	case ui.ScreenPlayers:
		return app.Players.View()
	case ui.ScreenEnd:
		return app.End.View()
	case ui.ScreenViewer:
		return app.Viewer.View()
	case ui.ScreenRules:
		return app.Editor.View()
	case ui.ScreenWhatIf:
		return app.WhatIf.View()
	case ui.ScreenTheme:
		return app.Themes.View()
	case ui.ScreenSettings:
		return app.Settings.View()
	default:
		return app.Games.View()
	}
}
