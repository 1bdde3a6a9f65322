package library

import (
	"errors"
	"path"
	"strings"

	. "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"metro2019/app/internal/host"
	"metro2019/app/internal/session"
	"metro2019/app/internal/store"
	"metro2019/app/internal/ui"
	"metro2019/engine/game"
	"metro2019/engine/script"
	"metro2019/engine/textfile"
)

var (
	importFile = ui.Entry("storage.import", func(sc *Screen, in ui.Input) error { return sc.importFile(in.File) })
	unlock     = ui.Entry("storage.unlock", func(sc *Screen, in ui.Input) error { sc.unlock(in.Form["passphrase"]); return nil })
)

func (sc *Screen) importFile(file *host.File) error {
	sc.closePanels()
	switch {
	case file == nil || file.Err != nil && !errors.Is(file.Err, host.ErrTooLarge):
		return sc.Problem(textStorageBadFile)
	case file.Err != nil:
		return file.Err
	}
	read, err := textfile.Read(file.Data, textfile.Save, textfile.Locked, textfile.Script)
	switch {
	case err != nil:
		return err
	case read.Kind == textfile.Locked:
		sc.Locked = &host.File{Name: file.Name, Data: []byte(read.Text)}
		sc.Go(ui.ScreenHome)
		sc.Host.Focus("storage-unlock")
		return nil
	case read.Kind == textfile.Script:
		return sc.importScript(strings.TrimSuffix(file.Name, path.Ext(file.Name)), read.Text)
	}
	theirs, err := game.Load([]byte(read.Text))
	if err != nil {
		return err
	}
	if theirs.Public() {
		sc.Viewed, sc.ViewedOwn = theirs, false
		sc.Go(ui.ScreenViewer)
		return nil
	}
	sc.Library.Peek(theirs.ID(), func(data []byte, _ error) { sc.meet(theirs, data) })
	return nil
}

// importScript makes a game of a script, with all but its last turn sealed.
func (sc *Screen) importScript(title, text string) error {
	r := sc.Rulesets.Chosen()
	s, err := script.Parse(r, text)
	if err != nil {
		return err
	}
	g, err := game.FromScript(r, title, s, func(p *game.Played) []game.Text {
		next := s.Turns[p.Turn].Day
		if next == 0 && p.Input.Day != 0 {
			next = p.Next
		}
		return session.Wording{Lang: sc.Lang, Next: next}.Write(p)
	})
	if err != nil {
		return err
	}
	sc.Begin(g)
	if g.ShortSeed() {
		sc.Notice = ui.Notice{Text: sc.T(textShortSeed), Failed: true}
	}
	sc.WarnIfBackwards()
	return nil
}

// meet brings in a game, beside what is stored under its id.
func (sc *Screen) meet(theirs *game.Game, stored []byte) {
	mine, err := game.Resume(stored)
	if err != nil { // absent; or else take sets it aside, or refuses
		sc.adoptIncoming(theirs)
		return
	}
	sc.compare(&Incoming{Mine: mine, Theirs: theirs})
}

func (sc *Screen) adoptIncoming(g *game.Game) {
	if sc.Library.Trouble() != nil {
		// A store that cannot be read must not stop the GM from working on his backup.
		// Saving it is safe, since no revision of this game has been seen.
		if _, known := sc.Library.Card(g.ID()); !known {
			sc.openStored(g)
			sc.Save()
			return
		}
	}
	sc.replaceStored(g, mergeMine, sc.T(textStorageImported))
}

func (sc *Screen) unlock(passphrase string) {
	file := sc.Locked
	if file == nil {
		return
	}
	sc.working = true
	sc.Host.KeepForm()
	store.Unlock(sc.Host, file.Data, strings.TrimSpace(passphrase), func(plain []byte, err error) {
		sc.working = false
		switch {
		case sc.Locked != file:
			return // cancelled meanwhile
		case errors.Is(err, host.ErrPassphrase):
			err = sc.Problem(textStorageWrongPassphrase)
			sc.Host.Select("storage-unlock")
		case errors.Is(err, store.ErrNewerLock):
			err = &game.Error{Code: game.ErrNewer}
		case errors.Is(err, store.ErrBrokenLock):
			err = &game.Error{Code: game.ErrDamaged}
		case err != nil:
			err = sc.Problem(textStorageNoCipher)
		default:
			err = sc.importFile(&host.File{Name: file.Name, Data: plain})
		}
		if err != nil {
			sc.Fail(err)
		}
	})
}

func (sc *Screen) unlockCard() Node {
	return ui.Card(sc.T(textStorageLocked, "file", sc.Locked.Name),
		Form(Class("storage-line"), unlock.On(host.Submit),
			ui.Field(sc.T(textStorageItsPassphrase), passphraseInput("storage-unlock", Required())),
			Button(If(sc.working, Disabled()), Text(sc.T(textStorageOpen))),
			ui.Button("quiet", sc.T(ui.TextCancel), cancel.Click()),
		))
}
