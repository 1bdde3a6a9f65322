package desk

import "metro2019/app/internal/host"

// Storage is the state of saving, and the list of games.
type Storage struct{}

func (d *Desk) doStorage(a host.Action) error { return d.unknown(a) }

// startStorage is called once, by New.
func (d *Desk) startStorage() {}

// save is called after each change of the open game, and for a new one.
func (d *Desk) save() {}

// saveDrafts is called after each change of Drafts.
func (d *Desk) saveDrafts() {}

// afterSeal is called once a turn has been sealed and saved.
func (d *Desk) afterSeal() {}
