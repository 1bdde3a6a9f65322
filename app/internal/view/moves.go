package view

import (
	. "maragu.dev/gomponents"

	"metro2019/app/internal/desk"
)

// movesStage is the first stage of d.Turn, which may be sealed.
func movesStage(*desk.Desk) Node { return nil }

// deadlineLine stands under the turn's title on every stage.
func deadlineLine(*desk.Desk) Node { return nil }

// movesWarnings says before sealing what may be missing, such as conversations not pasted since the deadline.
func movesWarnings(*desk.Desk) Node { return nil }
