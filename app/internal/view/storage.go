package view

import (
	. "maragu.dev/gomponents"

	"metro2019/app/internal/desk"
)

// storageBanners stands above every screen.
func storageBanners(*desk.Desk) Node { return nil }

// gamesScreen is the list of games on the home screen. It is nil if there are none.
func gamesScreen(*desk.Desk) Node { return nil }

// importControl is the body of the home screen's card "import a game".
func importControl(*desk.Desk) Node { return nil }

// backupPanel stands last on the stage of results, once the turn is sealed.
func backupPanel(*desk.Desk) Node { return nil }

// storageSettings stands last on the screen of settings, with or without a game.
func storageSettings(*desk.Desk) Node { return nil }
