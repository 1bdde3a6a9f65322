package view

import (
	. "maragu.dev/gomponents"

	"metro2019/app/internal/desk"
	"metro2019/engine/play"
	"metro2019/engine/rules"
)

// rulesScreen is shown with or without an open game.
func rulesScreen(*desk.Desk) Node { return nil }

func whatIfScreen(*desk.Desk) Node { return nil }

// whatIfButton stands beside the trace of d.Turn.
func whatIfButton(*desk.Desk) Node { return nil }

// ruleLink leads from a line of the trace to its rule.
func ruleLink(d *desk.Desk, _, _ string, origin rules.Origin) Node { return originBadge(d, origin) }

// whyButton ends a line of the outcome or trace of d.Turn, and holds the answer once asked.
func whyButton(*desk.Desk, play.Ref) Node { return nil }

// manualQuestion asks what a manual ability comes to in the open turn.
func manualQuestion(*desk.Desk, *play.Question) Node { return nil }

// dependencies says before sealing what the outcome of the open turn rests on.
func dependencies(*desk.Desk) Node { return nil }
