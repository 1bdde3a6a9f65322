package view

import (
	. "maragu.dev/gomponents"

	"metro2019/app/internal/desk"
)

func setupScreen(*desk.Desk) Node    { return nil }
func settingsScreen(*desk.Desk) Node { return nil }
func startStage(*desk.Desk) Node     { return nil }
func reviewStage(*desk.Desk) Node    { return nil }
func closeStage(*desk.Desk) Node     { return nil }
func resultsStage(*desk.Desk) Node   { return nil }
func sampleBanner(*desk.Desk) Node   { return nil }
func lastPublicPost(*desk.Desk) Node { return nil }
