package game

import (
	"maps"
	"slices"
)

// Undo takes the game back to an earlier Clone of it, or forward to a later one.
// Unlike going on with the clone itself, it is recorded as a change, so a merge
// with a copy made in between does not bring back what was undone.
func (g *Game) Undo(earlier *Game) {
	now, back := *g, earlier.Clone()
	*g = *back
	if now.id != g.id {
		return
	}
	g.meta = undoCells(now.meta, g.meta)
	sameSeats := slices.Equal(now.Setup().Nicks, g.Setup().Nicks)
	for n, t := range now.turns {
		g.grow(n).values = undoCells(t.values, g.at(n).values)
		if sameSeats && t.journal != g.at(n).journal {
			g.setRecords(n, undoRecords(now.records(n), g.records(n)))
		}
	}
}

func undoCells(now, earlier *part[cells]) *part[cells] {
	if now == earlier {
		return now
	}
	keys := cells{}
	maps.Copy(keys, *now.get())
	maps.Copy(keys, *earlier.get())
	for key := range keys {
		now = withValue(now, key, (*earlier.get())[key].Value)
	}
	return now
}

func undoRecords(now, earlier []record) []record {
	var records []record
	present, wanted := byID(now), byID(earlier)
	for _, r := range earlier {
		if p := present[r.ID]; p != nil && sameJSON(p.live(), r.live()) {
			r = *p
		} else if p != nil {
			at := r.At
			if r = p.becomes(r.Entry, r.Removed); !r.Removed {
				r.At = at
			}
		}
		records = append(records, r)
	}
	for _, r := range now {
		if wanted[r.ID] != nil {
			continue
		}
		if !r.Removed {
			r = r.becomes(r.Entry, true)
		}
		records = append(records, r)
	}
	return records
}
