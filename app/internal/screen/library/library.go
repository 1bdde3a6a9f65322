// Package library is the home screen: the games of this browser, their files and restore points.
package library

import (
	"errors"

	. "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"metro2019/app/internal/host"
	"metro2019/app/internal/session"
	"metro2019/app/internal/ui"
	"metro2019/engine/game"
	"metro2019/engine/lang"
	"metro2019/engine/play"
	"metro2019/engine/rules"
	"metro2019/engine/sample"
	"metro2019/engine/script"
)

type Screen struct {
	*ui.Page
	// Refused says that the GM asked the browser to keep the games, and it would not promise.
	Refused bool

	// The home screen shows at most one of these three.
	Locked   *host.File // waits for its passphrase
	Incoming *Incoming
	History  *History

	// unshared is a file that the share sheet would not take, waiting for another tap.
	unshared *host.File
	// working says that a passphrase is being applied, which takes a moment.
	working bool
	// purging is the id of the game whose removal for good awaits confirmation.
	purging string
	// installing says that the GM is being asked for a backup first.
	installing bool
	// updatePutOff puts the offer of a new version away for this visit.
	updatePutOff bool
}

// New returns the screen, which from then on follows what other tabs save.
func New(pg *ui.Page) *Screen {
	sc := &Screen{Page: pg}
	pg.Library.OnChanged, pg.Library.OnConflict = sc.followOtherTab, sc.joinOtherTab
	pg.Library.OnErased = sc.forgetErased
	pg.Library.OnQuiet = func() { pg.Only(ui.Toasts) }
	pg.Host.After(0, func() { pg.Library.Persist(false) }) // the first screen need not wait for it
	return sc
}

// does declares an action on a game, or a restore point, that cannot fail at once.
func does(name string, do func(*Screen, string)) ui.Act[string] {
	return ui.Action(name, func(sc *Screen, id string) error { do(sc, id); return nil })
}

var (
	openGame   = does("storage.open", (*Screen).resume)
	bin        = does("storage.delete", (*Screen).bin)
	unbin      = does("storage.undelete", func(sc *Screen, id string) { sc.Library.SetDeleted(id, false) })
	askPurge   = does("storage.purge-ask", func(sc *Screen, id string) { sc.purging = id })
	purge      = does("storage.purge", (*Screen).purge)
	cancel     = ui.Command("storage.cancel", func(sc *Screen) error { sc.closePanels(); return nil })
	openSample = ui.Command("setup.sample", func(sc *Screen) error { return sc.openSample(rules.Metro(), sample.Script(), textSampleName) })
	openForum  = ui.Command("setup.forum-sample", func(sc *Screen) error { return sc.openSample(rules.Forum(), sample.ForumScript(), textForumSampleName) })
)

func (sc *Screen) closePanels() { sc.Locked, sc.Incoming, sc.History, sc.purging = nil, nil, nil, "" }

// Visit goes to an address, and opens the game that it is in. If it names none, that is the open one, or else the last.
func (sc *Screen) Visit(address string) {
	id := ui.GameAt(address)
	if id == "" && sc.Game == nil {
		id = sc.Host.Pref(session.PrefGame)
	}
	if card, _ := sc.Library.Card(id); id == "" || id == sc.OpenID() || card.Deleted {
		sc.Arrive(address, func() {})
		return
	}
	sc.take(id, func(g *game.Game) { sc.Arrive(address, func() { sc.openOrRescue(id, g) }) })
}

// take reads a stored game in order to go on from it. g is nil if the record is
// gone, or was damaged and has now been set aside. If it cannot be told which,
// or a newer version wrote it, the game is closed, so that nothing is saved over it.
func (sc *Screen) take(id string, use func(*game.Game)) {
	sc.Library.Open(id, func(data []byte, err error) {
		var g *game.Game
		if err == nil && len(data) > 0 {
			g, err = game.Resume(data)
		}
		if isCode(err, game.ErrDamaged) || isCode(err, game.ErrNotSave) {
			sc.Library.SetAside(id, data)
			err = nil
		}
		if err != nil {
			sc.closeIfOpen(id)
			sc.failStorage(err)
			return
		}
		use(g)
	})
}

func isCode(err error, code game.ErrorCode) bool {
	e, ok := errors.AsType[*game.Error](err)
	return ok && e.Code == code
}

func (sc *Screen) failStorage(err error) {
	if errors.Is(err, host.ErrForbidden) {
		err = sc.Problem(textStorageUnreadable)
	}
	sc.Fail(err)
}

func (sc *Screen) resume(id string) {
	if sc.closePanels(); id == sc.OpenID() {
		sc.Go(ui.ScreenTurn)
	} else {
		sc.take(id, func(g *game.Game) { sc.openOrRescue(id, g) })
	}
}

func (sc *Screen) openOrRescue(id string, g *game.Game) {
	if _, listed := sc.Library.Card(id); g != nil {
		sc.openStored(g)
	} else if listed {
		sc.showHistory(id, true)
	}
}

func (sc *Screen) openStored(g *game.Game) {
	sc.closePanels()
	sc.unshared = nil
	sc.Open(g)
	sc.Library.TakeDrafts(g.ID(), func(name, text string) { sc.Host.SetDraft(g.ID()+"/"+name, text) })
}

func (sc *Screen) closeIfOpen(id string) {
	if id == sc.OpenID() {
		sc.Open(nil)
	}
}

func (sc *Screen) bin(id string) {
	sc.closeIfOpen(id)
	sc.closePanels()
	sc.Library.SetDeleted(id, true)
	sc.SetUnfolded(binID, true)
	sc.Say(textStorageBinned)
}

func (sc *Screen) purge(id string) {
	sc.Library.Purge(id)
	sc.forget(id)
}

func (sc *Screen) forgetErased(id string) {
	if id == sc.OpenID() {
		sc.Say(textStorageErased)
	}
	sc.forget(id)
}

// forget drops all that this tab holds of an erased game.
func (sc *Screen) forget(id string) {
	sc.closeIfOpen(id)
	sc.closePanels()
	sc.Rulesets.Forget(id)
	sc.Host.DropDrafts(id + "/")
}

const binID = "storage-bin"

// openSample starts an invented game at its first turn, with no moves yet.
func (sc *Screen) openSample(r *rules.Ruleset, text string, title lang.Text) error {
	s, err := script.Parse(r, text)
	if err != nil {
		return err
	}
	s.Turns = []script.Turn{{Input: play.Input{Day: s.Turns[0].Day}}}
	g, err := game.FromScript(r, sc.T(title), s, nil)
	if err != nil {
		return err
	}
	g.SetValue(0, session.KeySample, r.ID)
	g.SetValue(0, session.KeyAgreed, "yes")
	session.SetTheme(g, sc.ThemeFor(r))
	sc.Begin(g)
	return nil
}

// followOtherTab shows what another tab has saved.
func (sc *Screen) followOtherTab(id string) {
	if id != sc.OpenID() {
		return
	}
	sc.take(id, func(stored *game.Game) {
		switch {
		case id != sc.OpenID() || !sc.Library.Stored(id) && stored != nil:
			// This tab has moved on meanwhile. Its own save will meet the other's.
		case stored == nil:
			sc.Save() // the copy in memory is all that is left
		default:
			sc.adopt(stored)
			sc.Say(textStorageFollowed)
		}
	})
}

// joinOtherTab deals with a change that another tab's save came before. It merges
// the two if they agree, and otherwise leaves the choice to the GM.
func (sc *Screen) joinOtherTab(id string, refused []byte) {
	sc.take(id, func(stored *game.Game) {
		ours, err := game.Resume(refused)
		if err != nil {
			sc.Fail(err)
			return
		}
		if stored == nil {
			stored = ours
		}
		if id == sc.OpenID() {
			sc.adopt(stored)
		} else {
			sc.openStored(stored)
		}
		merged, err := session.Join(stored, ours)
		switch {
		case err != nil:
			sc.Fail(err)
		case len(merged.Conflicts) > 0 || merged.Reopened > 0:
			sc.compare(&Incoming{Mine: stored, Theirs: ours, FromTab: true})
		default:
			sc.adopt(merged.Game)
			sc.Save()
			sc.Say(textStorageJoined)
		}
	})
}

// adopt swaps the open game for a later copy of it, and keeps the GM's place and forms.
func (sc *Screen) adopt(g *game.Game) {
	sc.Session.Open(g)
	sc.Stay(sc.Route)
}

func (sc *Screen) View() Node {
	if in := sc.Incoming; in != nil && in.asOf != sc.Ticks() && in.Mine.ID() == sc.OpenID() {
		sc.Incoming = nil // the comparison no longer holds
	}
	games := sc.gameList()
	heading := Header(Class("hero i-logo"), H1(Text(sc.T(textHomeTitle))), P(Text(sc.T(textHomeLead))))
	if games != nil {
		heading = H1(Text(sc.T(ui.TextSectionGames)))
	}
	return Group{
		heading,
		games,
		Div(Class("doors"),
			ui.Card(sc.T(textSampleTitle), P(Text(sc.T(textSampleLead)+" "), ui.Button("link", sc.T(textForumSampleOpen), openForum.Click())),
				ui.Button(ui.When(games != nil, "secondary ")+"i-play", sc.T(textSampleOpen), openSample.Click())),
			ui.Card(sc.T(ui.TextNewTitle), P(Text(sc.T(textNewLead))),
				ui.Button("secondary i-plus", sc.T(textNewOpen), ui.ToScreen.Click(ui.ScreenSetup))),
			ui.Card(sc.T(textImportTitle), P(Text(sc.T(textImportLead))), ui.FilePicker(sc.T(textStorageChoose), importFile)),
		),
		Div(Class("row spread"), P(Class("hint i-lock"), Text(sc.T(textLocal))), ui.Row(sc.ManualButton(), sc.LanguageChips())),
	}
}
