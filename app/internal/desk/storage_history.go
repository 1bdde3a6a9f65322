package desk

import (
	"slices"

	"metro2019/app/internal/host"
	"metro2019/app/internal/store"
	"metro2019/engine/game"
)

// History is a game's restore points and damaged records, the latest first.
type History struct {
	ID     string
	Points []store.Point
	// Broken says that the game itself could not be read.
	Broken bool
	// LastGood is then the latest point that can, if there is one.
	LastGood *store.Point
}

func (d *Desk) showHistory(id string, broken bool) {
	d.Storage.Library.Points(id, func(points []store.Point) {
		h := &History{ID: id, Points: points, Broken: broken}
		for i := 0; broken && h.LastGood == nil && i < len(points); i++ {
			if _, err := game.Resume(points[i].Data); err == nil {
				h.LastGood = &points[i]
			}
		}
		d.Storage.closePanels()
		d.Storage.History = h
		d.show(ScreenHome)
	})
}

func (d *Desk) restorePoint(key string) (store.Point, bool) {
	if h := d.Storage.History; h != nil {
		if i := slices.IndexFunc(h.Points, func(p store.Point) bool { return p.Key == key }); i >= 0 {
			return h.Points[i], true
		}
	}
	return store.Point{}, false
}

func (d *Desk) restore(key string) error {
	point, _ := d.restorePoint(key)
	earlier, err := game.Resume(point.Data)
	if err != nil {
		return err
	}
	d.replaceStored(earlier, goBack, d.T(textStorageRestored))
	return nil
}

// goBack takes a game to another copy's state, as a change that a later merge respects.
func goBack(mine, other *game.Game) (*game.Game, error) {
	g := mine.Clone()
	g.Undo(other)
	return g, nil
}

// replaceStored opens and saves what join makes of the stored game and another
// copy of it. The stored one becomes a restore point first.
func (d *Desk) replaceStored(other *game.Game, join func(mine, other *game.Game) (*game.Game, error), done string) {
	id := other.ID()
	d.take(id, func(mine *game.Game, drafts map[string]string) {
		next := other
		if mine != nil {
			var err error
			if next, err = join(mine, other); err != nil {
				d.openStored(mine, drafts)
				d.fail(err)
				return
			}
			d.Storage.Library.Keep(id, mine.Turn(), store.Replaced, mine.Save())
		}
		d.openStored(next, drafts)
		d.save()
		d.Notice = Notice{Text: done}
		d.warnIfBackwards()
	})
}

func (d *Desk) downloadPoint(key string) {
	if point, ok := d.restorePoint(key); ok {
		name := textStoragePointFile
		if point.Why == store.Damaged {
			name = textStorageDamagedFile
		}
		stamp := d.Host.Local(point.Time).Format("2006-01-02 15.04")
		d.Host.Download(host.File{Name: d.T(name, "time", stamp) + ".metro", Data: point.Data})
	}
}
