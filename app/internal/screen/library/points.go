package library

import (
	"cmp"
	"slices"
	"strings"

	. "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"metro2019/app/internal/host"
	"metro2019/app/internal/session"
	"metro2019/app/internal/store"
	"metro2019/app/internal/ui"
	"metro2019/engine/game"
	"metro2019/engine/lang"
	"metro2019/engine/play"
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

	contents session.Derived[string, string]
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

// firstPoints is how many are shown at first. Each has to be read to say what it holds.
const firstPoints = 6

func (sc *Screen) historyCard(h *History) Node {
	c, _ := sc.Library.Card(h.ID)
	rows, rest := ui.Long(sc.Page, "storage-points", firstPoints, h.Points, func(p store.Point) Node {
		holds := h.contents.Get(sc.Journal(), p.Key, func() string { return sc.contentsOf(p, c.Title) })
		return listRow(sc.pointName(p), sc.localTime(p.Time)+". "+holds,
			If(p.Why != store.Damaged, ui.Button("secondary small", sc.T(textStorageRestore), restore.Click(p.Key))),
			ui.Button("quiet small i-down", sc.T(textStorageDownload), downloadPoint.Click(p.Key)),
		)
	})
	return ui.Card(sc.T(textStoragePointsOf, "title", sc.titleOf(c)), ID("storage-history"), ui.Stack(
		Iff(h.Broken, func() Node { return sc.brokenNote(h) }),
		If(!h.Broken, ui.Hint(sc.T(textStoragePointsHint))),
		Ul(Class("plain ruled"), rows), rest,
		ui.Row(ui.Button("quiet", sc.T(textStorageClose), cancel.Click())),
	))
}

// contentsOf says what a restore point holds, in what tells it from its neighbours.
func (sc *Screen) contentsOf(p store.Point, title string) string {
	g, err := game.Resume(p.Data)
	if err != nil {
		return sc.T(textPointUnreadable)
	}
	var said []string
	say := func(needed bool, words lang.Text, pairs ...string) {
		if needed {
			said = append(said, sc.T(words, pairs...))
		}
	}
	sealed, now, open := g.Sealed(), g.Opening(g.Turn()), g.Entries(g.Turn())
	var left []string
	for seat := range (g.Opening(sealed).InPlay &^ now.InPlay).All() {
		left = append(left, now.Nick(seat))
	}
	var lastAuthor string
	for _, e := range open {
		if e.Message.From != play.Nobody {
			lastAuthor = now.Nick(e.Message.From)
		}
	}
	sent := 0
	for range g.Values(sealed, session.KeySent) {
		sent++
	}
	const shortCommitment = 8
	say(g.Title() != title, textPointTitle, "title", g.Title())
	say(sealed == 0, textPointDeal, "players", ui.PluralPlayers.Count(sc.Lang, float64(len(now.Players))), "start", g.Commitment()[:shortCommitment])
	say(sealed > 0, textPointSealed, "n", ui.Itoa(sealed), "entries", ui.Itoa(len(g.Entries(sealed))), "nicks", cmp.Or(strings.Join(left, ", "), sc.T(textPointNobody)))
	say(sent > 0, textPointSent, "n", ui.Itoa(sent))
	say(g.End() != nil, textPointEnded)
	say(g.End() == nil && lastAuthor == "", textPointOpen, "turn", ui.Itoa(g.Turn()), "entries", ui.Itoa(len(open)))
	say(lastAuthor != "", textPointOpenFrom, "turn", ui.Itoa(g.Turn()), "entries", ui.Itoa(len(open)), "nick", lastAuthor)
	return strings.Join(said, " ")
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
	store.Redealt:  textStoragePointRedealt,
	store.OtherTab: textStoragePointTab,
}

func (sc *Screen) pointName(p store.Point) string {
	return sc.T(cmp.Or(pointNames[p.Why], textStoragePointDamaged), "turn", ui.Itoa(p.Turn))
}
