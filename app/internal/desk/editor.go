package desk

import "metro2019/app/internal/host"

// Editor is the state of the rules editor, what-if and the simulator.
type Editor struct{}

func (d *Desk) doEditor(a host.Action) error { return d.unknown(a) }
