package desk

import (
	"metro2019/app/internal/host"
	"metro2019/engine/rules"
)

// Setup is a game that is being set up.
type Setup struct {
	// Rules is nil for the built-in Metro 2019.
	Rules *rules.Ruleset
}

func (d *Desk) doSetup(a host.Action) error { return d.unknown(a) }

func (d *Desk) doSettings(a host.Action) error { return d.unknown(a) }
