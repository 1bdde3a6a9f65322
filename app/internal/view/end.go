package view

import (
	. "maragu.dev/gomponents"

	"metro2019/app/internal/desk"
)

func endScreen(*desk.Desk) Node { return nil }

func viewerScreen(*desk.Desk) Node { return nil }

// winBanner stands above the stages of every turn, for a proposed or declared win.
func winBanner(*desk.Desk) Node { return nil }
