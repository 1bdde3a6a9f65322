package desk

import (
	"cmp"
	"errors"
	"path"
	"strings"

	"metro2019/app/internal/host"
	"metro2019/app/internal/store"
	"metro2019/engine/game"
	"metro2019/engine/textfile"
)

// Incoming is another copy of a game that is already here, awaiting the GM's choice.
type Incoming struct {
	Mine, Theirs *game.Game
	Merged       *game.Merged
	// FromTab says that Theirs is this tab's work, and Mine what another tab saved first.
	FromTab bool
}

// doTransfer carries out the actions that move games, or the app itself, in and out.
func (d *Desk) doTransfer(a host.Action) error {
	s := &d.Storage
	switch a.Name {
	case "storage.import":
		return d.importFile(a.File)
	case "storage.unlock":
		d.unlock(a.Form["passphrase"])
	case "storage.merge":
		d.settleIncoming(a.Arg(0))
	case "storage.export":
		return d.export(a.Value == "share", a.Form["passphrase"])
	case "storage.unshared":
		if s.Unshared != nil {
			d.deliver(d.OpenID(), *s.Unshared, a.Arg(0) == "share")
		}
	case "storage.download":
		d.downloadStored(a.Arg(0))
	case "storage.retry":
		s.Library.Flush()
	case "storage.persist":
		d.Host.Persist(true, func(granted bool) { s.Persistent, s.Refused = granted, !granted })
	case "storage.install":
		if s.Installing = !s.Installing && len(d.Unexported()) > 0; !s.Installing {
			d.Host.Install()
		}
	case "storage.update":
		d.Host.Update()
	case "storage.update-later":
		s.UpdateLater = true
	default:
		return d.unknown(a)
	}
	return nil
}

// Unexported lists the games that have changed since their last backup file.
func (d *Desk) Unexported() []store.Card {
	var cards []store.Card
	for _, c := range d.Storage.Library.Cards() {
		if !c.Deleted && c.Exported.Before(c.Saved) {
			cards = append(cards, c)
		}
	}
	return cards
}

func (d *Desk) export(share bool, passphrase string) error {
	if d.Game == nil {
		return d.problem(textNoGame)
	}
	id, file := d.OpenID(), host.File{Name: d.fileName(), Data: d.Game.Save()}
	if share { // share sheets take only a few kinds of file
		file.Name, file.Type = file.Name+".txt", "text/plain"
	}
	// A phone's keyboard adds a space after a word, and nobody would know why the file won't open.
	if passphrase = strings.TrimSpace(passphrase); passphrase == "" {
		d.deliver(id, file, share)
		return nil
	}
	d.Storage.Working = true
	d.Host.KeepForm() // so that a second copy does not go out unlocked by oversight
	store.Lock(d.Host, file.Data, passphrase, func(locked []byte, err error) {
		d.Storage.Working, file.Data = false, locked
		if err != nil {
			d.fail(d.problem(textStorageNoCipher))
			return
		}
		d.deliver(id, file, share)
	})
	return nil
}

func (d *Desk) deliver(id string, file host.File, share bool) {
	d.Storage.Unshared = nil
	delivered := func() {
		d.Storage.Library.MarkExported(id)
		d.say(textStorageExported, "file", file.Name)
	}
	if !share {
		d.Host.Download(file)
		delivered()
		return
	}
	d.Host.Share(file, func(err error) {
		if err == nil {
			delivered()
		} else if !errors.Is(err, host.ErrCancelled) {
			d.Storage.Unshared = &file // locking may have outlasted the tap
		}
	})
}

// downloadStored needs no open game, so it also rescues one that a newer version wrote.
func (d *Desk) downloadStored(id string) {
	d.Storage.Library.Peek(id, func(data []byte, err error) {
		card, _ := d.Storage.Library.Card(id)
		switch {
		case err != nil:
			d.failStorage(err)
		case len(data) == 0:
			d.showHistory(id, true)
		default:
			d.deliver(id, host.File{Name: cmp.Or(card.File, "game.metro"), Data: data}, false)
		}
	})
}

func (d *Desk) importFile(file *host.File) error {
	d.Storage.closePanels()
	switch {
	case file == nil || file.Err != nil && !errors.Is(file.Err, host.ErrTooLarge):
		return d.problem(textStorageBadFile)
	case file.Err != nil:
		return file.Err
	}
	read, err := textfile.Read(file.Data, textfile.Save, textfile.Locked, textfile.Script)
	switch {
	case err != nil:
		return err
	case read.Kind == textfile.Locked:
		d.Storage.Locked = &host.File{Name: file.Name, Data: []byte(read.Text)}
		d.show(ScreenHome)
		d.Host.Focus("storage-unlock")
		return nil
	case read.Kind == textfile.Script:
		return d.importScript(strings.TrimSuffix(file.Name, path.Ext(file.Name)), read.Text)
	}
	theirs, err := game.Load([]byte(read.Text))
	if err != nil {
		return err
	}
	if theirs.Public() {
		d.view(theirs, false)
		return nil
	}
	d.Storage.Library.Peek(theirs.ID(), func(data []byte, _ error) { d.meet(theirs, data) })
	return nil
}

// meet brings in a game, beside what is stored under its id.
func (d *Desk) meet(theirs *game.Game, stored []byte) {
	mine, err := game.Resume(stored)
	if err != nil { // absent; or else take sets it aside, or refuses
		d.keepIncoming(theirs)
		return
	}
	merged, err := mine.Merge(theirs)
	if err != nil {
		d.fail(err)
		return
	}
	d.compare(&Incoming{Mine: mine, Theirs: theirs, Merged: merged})
}

func (d *Desk) keepIncoming(g *game.Game) {
	if d.Storage.Library.Trouble() != nil {
		// A store that cannot be read must not stop the GM from working on his backup.
		// Saving it is safe, since no revision of this game has been seen.
		if _, known := d.Storage.Library.Card(g.ID()); !known {
			d.openStored(g, map[string]string{})
			d.save()
			return
		}
	}
	d.replaceStored(g, mergeMine, d.T(textStorageImported))
}

func (d *Desk) compare(in *Incoming) {
	d.Storage.closePanels()
	d.Storage.Incoming = in
	d.show(ScreenHome)
}

func mergeMine(mine, theirs *game.Game) (*game.Game, error) {
	merged, err := mine.Merge(theirs)
	if err != nil {
		return nil, err
	}
	return merged.Game, nil
}

func (d *Desk) settleIncoming(choice string) {
	in := d.Storage.Incoming
	if in == nil {
		return
	}
	switch choice {
	case "mine":
		d.replaceStored(in.Theirs, mergeMine, d.T(textStorageMerged))
	case "theirs":
		mergeTheirs := func(mine, theirs *game.Game) (*game.Game, error) { return mergeMine(theirs, mine) }
		d.replaceStored(in.Theirs, mergeTheirs, d.T(textStorageMerged))
	case "replace":
		d.replaceStored(in.Theirs, goBack, d.T(textStorageReplaced))
	default:
		id := in.Mine.ID()
		d.Storage.Library.SetDeleted(id, false)
		d.resume(id)
	}
}

func (d *Desk) unlock(passphrase string) {
	file := d.Storage.Locked
	if file == nil {
		return
	}
	d.Storage.Working = true
	d.Host.KeepForm()
	store.Unlock(d.Host, file.Data, strings.TrimSpace(passphrase), func(plain []byte, err error) {
		d.Storage.Working = false
		switch {
		case d.Storage.Locked != file:
			return // cancelled meanwhile
		case errors.Is(err, host.ErrPassphrase):
			err = d.problem(textStorageWrongPassphrase)
			d.Host.Select("storage-unlock")
		case errors.Is(err, store.ErrNewerLock):
			err = &game.Error{Code: game.ErrNewer}
		case errors.Is(err, store.ErrBrokenLock):
			err = &game.Error{Code: game.ErrDamaged}
		case err != nil:
			err = d.problem(textStorageNoCipher)
		default:
			err = d.importFile(&host.File{Name: file.Name, Data: plain})
		}
		if err != nil {
			d.fail(err)
		}
	})
}
