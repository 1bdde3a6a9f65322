package desk

import "metro2019/engine/game"

// followOtherTab shows what another tab has saved.
func (d *Desk) followOtherTab(id string) {
	if id != d.OpenID() {
		return
	}
	d.take(id, func(stored *game.Game, _ map[string]string) {
		switch {
		case id != d.OpenID() || !d.Storage.Library.Stored(id) && stored != nil:
			// This tab has moved on meanwhile. Its own save will meet the other's.
		case stored == nil:
			d.save() // the copy in memory is all that is left
		default:
			d.adopt(stored)
			d.say(textStorageFollowed)
		}
	})
}

// joinOtherTab deals with a change that another tab's save came before. It merges
// the two if they agree, and otherwise leaves the choice to the GM.
func (d *Desk) joinOtherTab(id string, refused []byte) {
	d.take(id, func(stored *game.Game, drafts map[string]string) {
		ours, err := game.Resume(refused)
		if err != nil {
			d.fail(err)
			return
		}
		if stored == nil {
			stored = ours
		}
		if id == d.OpenID() {
			d.adopt(stored)
		} else {
			d.openStored(stored, drafts)
		}
		merged, err := stored.Merge(ours)
		switch {
		case err != nil:
			d.fail(err)
		case len(merged.Conflicts) > 0 || merged.Reopened > 0:
			d.compare(&Incoming{Mine: stored, Theirs: ours, Merged: merged, FromTab: true})
		default:
			d.adopt(merged.Game)
			d.save()
			d.say(textStorageJoined)
		}
	})
}

// adopt swaps the open game for a later copy of it, and keeps the GM's place.
// The undo history goes, since it would take back the other tab's work too.
func (d *Desk) adopt(g *game.Game) {
	d.Game, d.history = g, nil
	d.Moves, d.Table = Moves{}, Table{}
	d.Turn = min(d.Turn, d.LastTurn())
	d.forget()
}
