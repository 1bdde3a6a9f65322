package game

import (
	"crypto/rand"
	"maps"
	"slices"
	"time"
)

// version is what a merge needs to know of one copy's cell or record.
type version struct {
	sum     string
	past    past
	removed bool
	// added is a record's At, which is new each time it is added again.
	added int64
}

func (c cell) version() version    { return version{fingerprint(c), c.Past, c.Value == "", 0} }
func (r *record) version() version { return version{fingerprint(r), r.Past, r.Removed, r.At} }

// descent says which of two versions was made from the other, if either was.
func descent(mine, theirs version) Relation {
	switch {
	case mine.sum == theirs.sum:
		return Same
	case slices.Contains(mine.past, theirs.sum):
		return Ahead
	case slices.Contains(theirs.past, mine.sum):
		return Behind
	}
	return Diverged
}

// relate is descent, except that to remove one's own version says nothing of one that another GM made by himself.
func relate(mine, theirs version) Relation {
	r := descent(mine, theirs)
	kin := mine.added == theirs.added && slices.ContainsFunc(mine.past, func(sum string) bool { return slices.Contains(theirs.past, sum) })
	switch {
	case r != Diverged || kin || mine.removed == theirs.removed:
		return r
	case mine.removed:
		return Behind
	}
	return Ahead
}

// after returns the past of a version that is made from these two, whichever is given first.
func after(a, b version) (p past) {
	if a.sum > b.sum {
		a, b = b, a
	}
	for _, sum := range slices.Concat(a.past, b.past, past{a.sum, b.sum}) {
		p = slices.DeleteFunc(p, func(known string) bool { return known == sum }).with(sum)
	}
	return p
}

// Stamp marks the entries and values that are new since an earlier Clone as added now, by this copy.
// A merge then puts two copies' entries in the order in which they were added, and a GM who
// takes back his own addition does not take the same one from another copy.
func (g *Game) Stamp(earlier *Game, now time.Time) {
	by := rand.Text()[:4]
	g.meta = stampCells(g.meta, earlier.meta, by)
	for n, t := range g.turns {
		if g.turns[n].values = stampCells(t.values, earlier.at(n).values, by); t.journal == earlier.at(n).journal {
			continue
		}
		at := now.UnixMilli()
		for _, r := range earlier.records(n) {
			at = max(at, r.At+1) // another device's clock may be ahead
		}
		records, before, stamped := slices.Clone(g.records(n)), byID(earlier.records(n)), false
		for i := range records {
			if r := &records[i]; !r.Removed && before[r.ID].live() == nil {
				r.At, r.By, stamped = at, by, true
			}
		}
		if stamped {
			g.setRecords(n, records)
		}
	}
}

func stampCells(now, earlier *part[cells], by string) *part[cells] {
	if now == earlier {
		return now
	}
	all := maps.Clone(*now.get())
	for key, c := range all {
		if _, known := (*earlier.get())[key]; !known {
			c.By = by
			all[key] = c
		}
	}
	return partOf(all)
}
