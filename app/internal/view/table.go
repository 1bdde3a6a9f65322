package view

import (
	. "maragu.dev/gomponents"

	"metro2019/app/internal/desk"
	"metro2019/engine/play"
)

func tableScreen(*desk.Desk) Node { return nil }

// decisionsPanel lists the GM's decisions in d.Turn and takes new ones. It stands beside the trace.
func decisionsPanel(*desk.Desk) Node { return nil }

// overrideButtons ends a line of the open turn's trace.
func overrideButtons(*desk.Desk, *play.Event) Node { return nil }
