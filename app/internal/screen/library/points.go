package library

import (
	"cmp"
	"slices"

	. "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"metro2019/app/internal/host"
	"metro2019/app/internal/store"
	"metro2019/app/internal/ui"
	"metro2019/engine/game"
	"metro2019/engine/lang"
)

var (
	showPoints    = does("storage.history", func(sc *Screen, id string) { sc.showHistory(id, false) })
	downloadPoint = does("storage.download-point", (*Screen).downloadPoint)
	restore       = ui.Action("storage.restore", (*Screen).restore)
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

func (sc *Screen) showHistory(id string, broken bool) {
	sc.Library.Points(id, func(points []store.Point) {
		h := &History{ID: id, Points: points, Broken: broken}
		for i := 0; broken && h.LastGood == nil && i < len(points); i++ {
			if _, err := game.Resume(points[i].Data); err == nil {
				h.LastGood = &points[i]
			}
		}
		sc.closePanels()
		sc.History = h
		sc.Go(ui.ScreenHome)
	})
}

func (sc *Screen) restorePoint(key string) (store.Point, bool) {
	if h := sc.History; h != nil {
		if i := slices.IndexFunc(h.Points, func(p store.Point) bool { return p.Key == key }); i >= 0 {
			return h.Points[i], true
		}
	}
	return store.Point{}, false
}

func (sc *Screen) restore(key string) error {
	point, _ := sc.restorePoint(key)
	earlier, err := game.Resume(point.Data)
	if err != nil {
		return err
	}
	sc.replaceStored(earlier, goBack, sc.T(textStorageRestored))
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
func (sc *Screen) replaceStored(other *game.Game, join func(mine, other *game.Game) (*game.Game, error), done string) {
	id := other.ID()
	sc.take(id, func(mine *game.Game) {
		next := other
		if mine != nil {
			var err error
			if next, err = join(mine, other); err != nil {
				sc.openStored(mine)
				sc.Fail(err)
				return
			}
			sc.Library.Keep(id, mine.Turn(), store.Replaced, mine.Save())
		}
		sc.openStored(next)
		sc.Save()
		sc.Notice = ui.Notice{Text: done}
		sc.WarnIfBackwards()
	})
}

func (sc *Screen) downloadPoint(key string) {
	if point, ok := sc.restorePoint(key); ok {
		name := textStoragePointFile
		if point.Why == store.Damaged {
			name = textStorageDamagedFile
		}
		stamp := sc.Host.Local(point.Time).Format("2006-01-02 15.04")
		sc.Host.Download(host.File{Name: sc.T(name, "time", stamp) + ".metro", Data: point.Data})
	}
}

func (sc *Screen) historyCard(h *History) Node {
	c, _ := sc.Library.Card(h.ID)
	return ui.Card(sc.T(textStoragePointsOf, "title", sc.titleOf(c)), ID("storage-history"), ui.Stack(
		Iff(h.Broken, func() Node { return sc.brokenNote(h) }),
		If(!h.Broken, ui.Hint(sc.T(textStoragePointsHint))),
		Ul(Class("plain ruled"), Map(h.Points, func(p store.Point) Node {
			return listRow(sc.pointName(p), sc.localTime(p.Time),
				If(p.Why != store.Damaged, ui.Button("secondary small", sc.T(textStorageRestore), restore.Click(p.Key))),
				ui.Button("quiet small i-down", sc.T(textStorageDownload), downloadPoint.Click(p.Key)),
			)
		})),
		ui.Row(ui.Button("quiet", sc.T(textStorageClose), cancel.Click())),
	))
}

func (sc *Screen) brokenNote(h *History) Node {
	offer := P(Text(sc.T(textStorageNoGoodPoint)))
	if p := h.LastGood; p != nil {
		offer = Group{
			P(Text(sc.T(textStorageGoodPoint, "point", sc.pointName(*p), "time", sc.localTime(p.Time)))),
			ui.Button("", sc.T(textStorageRestoreGood), restore.Click(p.Key)),
		}
	}
	return ui.Note("bad", Role("alert"), P(B(Class("i-warn"), Text(sc.T(textStorageBroken))), Text(" "+sc.T(textStorageSetAside))), offer)
}

var pointNames = map[store.Why]lang.Text{
	store.Started:  textStoragePointStarted,
	store.Sealed:   textStoragePointSealed,
	store.Replaced: textStoragePointReplaced,
	store.OtherTab: textStoragePointTab,
}

func (sc *Screen) pointName(p store.Point) string {
	return sc.T(cmp.Or(pointNames[p.Why], textStoragePointDamaged), "turn", ui.Itoa(p.Turn))
}
