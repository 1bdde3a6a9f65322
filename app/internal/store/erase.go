package store

import "metro2019/app/internal/host"

// erasedPrefix starts the mark that an erased game leaves. Without it another tab could not
// tell such a game from one that the browser has dropped, whose last copy it must save.
const erasedPrefix = "erased/"

// Purge removes a game from the bin for good, with its ticks, drafts and restore points.
func (l *Library) Purge(id string) {
	if !l.cards[id].Deleted {
		return
	}
	delete(l.cards, id)
	delete(l.slots, id)
	writes := []host.Write{
		{Key: "game/" + id, Rev: host.AnyRev, Delete: true},
		{Key: "card/" + id, Rev: host.AnyRev, Delete: true},
		{Key: erasedPrefix + id, Rev: host.AnyRev, Data: []byte("yes")},
	}
	collect := func(records []host.Record, _ error) {
		for _, r := range records {
			writes = append(writes, host.Write{Key: r.Key, Rev: host.AnyRev, Delete: true})
		}
	}
	for _, prefix := range []string{"ruleset/" + id, "tick/" + id + "/", "draft/" + id + "/", "aside/" + id + "/"} {
		l.host.Read(prefix, collect)
	}
	l.host.Read("point/"+id+"/", func(records []host.Record, err error) {
		collect(records, err)
		l.host.Commit(writes, func(error) {
			l.list() // which shows the game again if that failed
			l.holdUnsaved()
			l.Flush() // there may be room now
		})
	})
}

// notErased is a write that changes nothing, but fails its commit if the game has been erased.
// A game that comes into the library anew takes the mark away instead.
func notErased(id string, anew bool) host.Write {
	w := host.Write{Key: erasedPrefix + id, Delete: true}
	if anew {
		w.Rev = host.AnyRev
	}
	return w
}

// unlessErased goes on with a game, or forgets it if another tab has erased it.
func (l *Library) unlessErased(id string, goOn func()) {
	s := l.slots[id]
	l.read(erasedPrefix+id, func(mark host.Record, _ error) { // Trouble tells of a store that can't be read
		switch {
		case l.slots[id] != s: // forgotten meanwhile
		case mark.Rev == 0:
			goOn()
		default:
			delete(l.cards, id)
			delete(l.slots, id)
			l.holdUnsaved()
			l.OnErased(id)
		}
	})
}
