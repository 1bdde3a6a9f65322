package desk

import "metro2019/app/internal/host"

// Table is the state of the table of players, the GM's decisions and the end.
type Table struct{}

func (d *Desk) doTable(a host.Action) error { return d.unknown(a) }
