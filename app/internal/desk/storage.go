package desk

import (
	"errors"
	"strings"
	"unicode"

	"metro2019/app/internal/host"
	"metro2019/app/internal/store"
	"metro2019/engine/game"
)

// Storage is the state of saving, and the list of games.
type Storage struct {
	Library *store.Library
	// Persistent says that the browser has promised not to evict the games.
	Persistent bool
	// Refused says that the GM asked for that promise and did not get it.
	Refused bool

	// The home screen shows at most one of these three.
	Locked   *host.File // waits for its passphrase
	Incoming *Incoming
	History  *History

	// Unshared is a file that the share sheet would not take, waiting for another tap.
	Unshared *host.File
	// Working says that a passphrase is being applied, which takes a moment.
	Working bool
	// Purging is the id of the game whose removal for good awaits confirmation.
	Purging string
	// Installing says that the GM is being asked for a backup first.
	Installing bool
	// UpdateLater puts the offer of a new version away for this visit.
	UpdateLater bool
}

const (
	// prefOpenGame names the game to go on with. The recovery screen can clear it.
	prefOpenGame = "game"
	// noGame owns the drafts typed while no game is open.
	noGame = "none"
)

func (d *Desk) doStorage(a host.Action) error {
	s := &d.Storage
	switch id := a.Arg(0); a.Name {
	case "storage.open":
		d.resume(id)
	case "storage.delete":
		d.bin(id)
	case "storage.undelete":
		s.Library.SetDeleted(id, false)
	case "storage.purge-ask":
		s.Purging = id
	case "storage.purge":
		s.Library.Purge(id)
	case "storage.history":
		d.showHistory(id, false)
	case "storage.restore":
		return d.restore(a.Arg(0))
	case "storage.download-point":
		d.downloadPoint(a.Arg(0))
	case "storage.cancel":
		s.closePanels()
	default:
		return d.doTransfer(a)
	}
	return nil
}

func (s *Storage) closePanels() { s.Locked, s.Incoming, s.History = nil, nil, nil }

// startStorage is called once, by New.
func (d *Desk) startStorage() {
	library := store.New(d.Host)
	library.OnChanged, library.OnConflict = d.followOtherTab, d.joinOtherTab
	d.Storage.Library = library
	d.Host.After(0, func() { d.persist(false) }) // the first screen need not wait for it
	if id := d.Host.Pref(prefOpenGame); id != "" {
		d.resume(id)
		return
	}
	library.Open(noGame, func(_ []byte, drafts map[string]string, _ error) {
		if d.Game == nil && len(d.Drafts) == 0 {
			d.Drafts = drafts
		}
	})
}

func (d *Desk) persist(ask bool) {
	d.Host.Persist(ask, func(granted bool) { d.Storage.Persistent = granted })
}

// OpenID is the open game's id in the library.
func (d *Desk) OpenID() string {
	if d.Game == nil {
		return noGame
	}
	return d.Game.ID()
}

// save is called after each change of the open game, and for a new one.
func (d *Desk) save() {
	library, id, data := d.Storage.Library, d.OpenID(), d.Game.Save()
	_, known := library.Card(id)
	library.Save(store.Summary{
		ID: id, Title: d.Title(), File: d.fileName(), Turn: d.LastTurn(),
		Players: len(d.Game.Setup().Nicks), Over: d.Game.End() != nil,
	}, data)
	d.Host.SetPref(prefOpenGame, id)
	if in := d.Storage.Incoming; in != nil && in.Mine.ID() == id {
		d.Storage.Incoming = nil // the comparison no longer holds
	}
	if !known {
		library.Keep(id, d.Game.Turn(), store.Started, data)
		library.SaveDrafts(noGame, nil)
		d.persist(true)
	}
}

// saveDrafts is called after each change of Drafts.
func (d *Desk) saveDrafts() { d.Storage.Library.SaveDrafts(d.OpenID(), d.Drafts) }

// afterSeal is called once a turn has been sealed and saved.
func (d *Desk) afterSeal() {
	d.Storage.Library.Keep(d.OpenID(), d.Game.Sealed(), store.Sealed, d.Game.Save())
	d.persist(true)
}

func (d *Desk) fileName() string {
	return strings.TrimSpace(d.T(textStorageFileName, "title", d.fileTitle(), "turn", itoa(d.LastTurn()))) + ".metro"
}

// fileTitle is the open game's name in a form that every file system takes.
func (d *Desk) fileTitle() string {
	words := strings.FieldsFunc(d.Title(), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	title := []rune(strings.Join(words, " "))
	return string(title[:min(len(title), 60)])
}

// take reads a stored game in order to go on from it. g is nil if the record is
// gone, or was damaged and has now been set aside. If it cannot be told which,
// or a newer version wrote it, the game is closed, so that nothing is saved over it.
func (d *Desk) take(id string, use func(g *game.Game, drafts map[string]string)) {
	d.Storage.Library.Open(id, func(data []byte, drafts map[string]string, err error) {
		var g *game.Game
		if err == nil && len(data) > 0 {
			g, err = game.Resume(data)
		}
		if isCode(err, game.ErrDamaged) || isCode(err, game.ErrNotSave) {
			d.Storage.Library.SetAside(id, data)
			err = nil
		}
		if err != nil {
			d.closeGame(id)
			d.failStorage(err)
			return
		}
		use(g, drafts)
	})
}

func isCode(err error, code game.ErrorCode) bool {
	e, ok := errors.AsType[*game.Error](err)
	return ok && e.Code == code
}

func (d *Desk) failStorage(err error) {
	if errors.Is(err, host.ErrForbidden) {
		err = d.problem(textStorageUnreadable)
	}
	d.fail(err)
}

// resume opens a game of the library.
func (d *Desk) resume(id string) {
	d.Storage.closePanels()
	if id == d.OpenID() {
		d.show(ScreenTurn)
		return
	}
	d.take(id, func(g *game.Game, drafts map[string]string) {
		if _, listed := d.Storage.Library.Card(id); g != nil {
			d.openStored(g, drafts)
		} else if listed {
			d.showHistory(id, true)
		}
	})
}

func (d *Desk) openStored(g *game.Game, drafts map[string]string) {
	d.Storage.closePanels()
	d.Storage.Unshared = nil
	d.open(g)
	d.Drafts = drafts
	d.Host.SetPref(prefOpenGame, d.OpenID())
}

// closeGame closes a game if it is the open one.
func (d *Desk) closeGame(id string) {
	if id == d.OpenID() {
		d.open(nil)
		d.Host.SetPref(prefOpenGame, "")
	}
}

func (d *Desk) bin(id string) {
	d.closeGame(id)
	d.Storage.closePanels()
	d.Storage.Library.SetDeleted(id, true)
	d.folds[StorageBin] = true
	d.say(textStorageBinned)
}

// StorageBin is the id of the section that lists deleted games.
const StorageBin = "storage-bin"
