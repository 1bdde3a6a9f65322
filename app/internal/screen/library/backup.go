package library

import (
	"cmp"
	"errors"
	"slices"
	"strings"
	"time"

	. "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"metro2019/app/internal/host"
	"metro2019/app/internal/session"
	"metro2019/app/internal/store"
	"metro2019/app/internal/ui"
	"metro2019/engine/lang"
)

var (
	export   = ui.Entry("storage.export", func(sc *Screen, in ui.Input) error { return sc.export(in.Value == "share", in.Form["passphrase"]) })
	download = does("storage.download", (*Screen).downloadStored)
	resend   = does("storage.unshared", func(sc *Screen, how string) {
		if sc.unshared != nil {
			sc.deliver(sc.OpenID(), *sc.unshared, how == "share")
		}
	})
	retry       = ui.Command("storage.retry", func(sc *Screen) error { sc.Library.Flush(); return nil })
	persist     = ui.Command("storage.persist", func(sc *Screen) error { sc.Library.Persist(true); sc.Refused = true; return nil })
	update      = ui.Command("storage.update", func(sc *Screen) error { sc.Host.Update(); return nil })
	updateLater = ui.Command("storage.update-later", func(sc *Screen) error { sc.updatePutOff = true; return nil })
	install     = ui.Command("storage.install", func(sc *Screen) error {
		if sc.installing = !sc.installing && len(sc.unexported()) > 0; !sc.installing {
			sc.Host.Install()
		}
		return nil
	})
)

// unexported lists the games that have changed since their last backup file.
func (sc *Screen) unexported() []store.Card {
	return slices.DeleteFunc(sc.Library.Cards(), func(c store.Card) bool { return c.Deleted || !c.Exported.Before(c.Saved) })
}

func (sc *Screen) export(share bool, passphrase string) error {
	if sc.Game == nil {
		return sc.Problem(session.TextNoGame)
	}
	id, file := sc.OpenID(), host.File{Name: sc.FileName(), Data: sc.Game.Save()}
	if share { // share sheets take only a few kinds of file
		file.Name, file.Type = file.Name+".txt", "text/plain"
	}
	// A phone's keyboard adds a space after a word, and nobody would know why the file won't open.
	if passphrase = strings.TrimSpace(passphrase); passphrase == "" {
		sc.deliver(id, file, share)
		return nil
	}
	sc.working = true
	sc.Host.KeepForm() // so that a second copy does not go out unlocked by oversight
	store.Lock(sc.Host, file.Data, passphrase, func(locked []byte, err error) {
		sc.working, file.Data = false, locked
		if err != nil {
			sc.Fail(sc.Problem(textStorageNoCipher))
			return
		}
		sc.deliver(id, file, share)
	})
	return nil
}

func (sc *Screen) deliver(id string, file host.File, share bool) {
	sc.unshared = nil
	delivered := func() {
		if len(file.Data) > host.MaxFile {
			sc.Fail(sc.Problem(textStorageTooLarge))
			return
		}
		sc.Library.MarkExported(id)
		sc.Say(textStorageExported, "file", file.Name)
	}
	if !share {
		sc.Host.Download(file)
		delivered()
		return
	}
	sc.Host.Share(file, func(err error) {
		if err == nil {
			delivered()
		} else if !errors.Is(err, host.ErrCancelled) {
			sc.unshared = &file // locking may have outlasted the tap
		}
	})
}

// downloadStored needs no open game, so it also rescues one that a newer version wrote.
func (sc *Screen) downloadStored(id string) {
	sc.Library.Peek(id, func(data []byte, err error) {
		card, _ := sc.Library.Card(id)
		switch {
		case err != nil:
			sc.failStorage(err)
		case len(data) == 0:
			sc.showHistory(id, true)
		default:
			sc.deliver(id, host.File{Name: cmp.Or(card.File, "game.metro"), Data: data}, false)
		}
	})
}

// Banners stands above every screen.
func (sc *Screen) Banners() Node {
	if err := sc.Library.Trouble(); err != nil {
		return sc.troubleNote(err) // and no update, whose reload would lose the game
	}
	if sc.Host.Status().UpdateReady && !sc.updatePutOff {
		return ui.Note("", ID("storage-update"), Role("status"), Div(Class("row spread"),
			Span(Text(sc.T(textStorageUpdate))),
			ui.Row(sc.updateButton(), ui.Button("quiet small", sc.T(textStorageLater), updateLater.Click())),
		))
	}
	return nil
}

func (sc *Screen) updateButton() Node {
	return ui.Button("secondary small", sc.T(textStorageUpdateNow), update.Click())
}

func (sc *Screen) troubleNote(err error) Node {
	words := textStorageForbidden
	if errors.Is(err, host.ErrFull) {
		words = textStorageFull
	}
	return ui.Note("bad", ID("storage-trouble"), Role("alert"),
		P(B(Class("i-warn"), Text(sc.T(textStorageUnsaved))), Text(" "+sc.T(words))),
		ui.Row(
			Map(sc.Library.Cards(), func(c store.Card) Node {
				return If(c.ID == sc.OpenID() || !sc.Library.Stored(c.ID), sc.downloadButton(c))
			}),
			ui.Button("quiet small", sc.T(textStorageRetry), retry.Click()),
		),
	)
}

func (sc *Screen) downloadButton(c store.Card) Node {
	return ui.Button("secondary small i-down", sc.T(textStorageDownloadGame, "title", sc.titleOf(c)), download.Click(c.ID))
}

// Backup stands last on the stage of results, once the turn is sealed.
func (sc *Screen) Backup() Node {
	c, _ := sc.Library.Card(sc.OpenID())
	if sc.Turn != sc.Game.Sealed() {
		return nil
	}
	prompt := ui.Note("warn", Text(sc.T(textStorageBackupDue)))
	hasTheseResults := c.ExportedSeals == sc.Game.Seals(sc.Turn)
	if hasTheseResults || c.Exported.After(c.Saved) {
		prompt = ui.Note("good i-check", Text(sc.T(textStorageBackedUp, "time", sc.localTime(c.Exported))))
	}
	return ui.Card(sc.T(textStorageBackup), ID("storage-backup"), ui.Stack(prompt, sc.exportForm()))
}

// exportForm is the form that makes a file of the open game.
func (sc *Screen) exportForm() Node {
	submit := func(class, value string, label lang.Text) Node {
		return Button(Class(class), Value(value), If(sc.working, Disabled()), Text(sc.T(label)))
	}
	return Form(ID("storage-export"), Class("stack tight"), export.On(host.Submit),
		P(Class("hint i-lock"), Text(sc.T(textStorageSecrets))),
		Div(Class("storage-line"),
			ui.Field(sc.T(textStoragePassphrase), passphraseInput("storage-passphrase")),
			submit("secondary i-down", "download", textStorageDownload),
			If(sc.Host.CanShare(), submit("secondary i-link", "share", textStorageShare)),
		),
		If(sc.unshared != nil, ui.Note("warn", P(Text(sc.T(textStorageUnshared))), ui.Row(
			ui.Button("secondary small", sc.T(textStorageShare), resend.Click("share")),
			ui.Button("secondary small", sc.T(textStorageDownload), resend.Click("download")),
		))),
	)
}

// passphraseInput shows what is typed: a slip in a hidden one would lock the file for good.
func passphraseInput(id string, more ...Node) Node {
	return Input(ID(id), Name("passphrase"), Type("text"), AutoComplete("off"), host.NoDraft(),
		Attr("autocapitalize", "none"), Attr("autocorrect", "off"), Attr("spellcheck", "false"), Group(more))
}

// Settings stands last on the screen of settings, with or without a game.
func (sc *Screen) Settings() Node {
	return Group{
		Iff(sc.Game != nil, func() Node {
			c, _ := sc.Library.Card(sc.OpenID())
			return ui.Card(sc.T(textStorageExport), ui.Stack(
				P(Text(sc.lastBackup(c))),
				sc.exportForm(),
				ui.Row(ui.Button("quiet small i-undo", sc.T(textStoragePoints), showPoints.Click(c.ID))),
			))
		}),
		sc.statusCard(),
	}
}

func (sc *Screen) statusCard() Node {
	status := sc.Host.Status()
	return ui.Card(sc.T(textStorageWhere), ID("storage-status"), ui.Stack(
		sc.persistenceNote(),
		If(status.FromFile, ui.Note("warn", Text(sc.T(textStorageFromFile)))),
		ui.Hint(sc.T(textStorageMayDrop)),
		If(status.Offline, ui.Note("good i-check", Text(sc.T(textStorageOffline)))),
		If(!status.Offline, ui.Note("", Text(sc.T(textStorageOnlineOnly)))),
		If(!status.FromFile && !status.Installed, sc.installOffer(status)),
		ui.Row(
			Span(Class("hint"), Text(sc.T(textStorageVersion, "version", status.Version))),
			If(status.UpdateReady && sc.updatePutOff && sc.Library.Trouble() == nil, sc.updateButton()),
			ui.Button("quiet small i-rules", sc.T(textStorageManual), ui.Manual.Click("hosting."+string(sc.Lang))),
		),
	))
}

func (sc *Screen) persistenceNote() Node {
	if sc.Library.Persistent {
		return ui.Note("good i-check", Text(sc.T(textStoragePersistent)))
	}
	return ui.Note("warn",
		P(Text(sc.T(textStorageEvictable))),
		If(sc.Refused, P(Text(sc.T(textStorageRefused)))),
		ui.Button("secondary small", sc.T(textStorageAsk), persist.Click()),
	)
}

func (sc *Screen) installOffer(status host.Status) Node {
	unexported := sc.unexported()
	// Where the browser installs from its own menu, there is no click to catch, so the prompt stands.
	prompt := len(unexported) > 0 && (sc.installing || !status.Installable)
	label := textStorageInstall
	if prompt {
		label = textStorageInstallAnyway
	}
	return Div(Class("stack tight"),
		If(!status.Installable, P(Text(sc.T(textStorageInstallByHand)))),
		If(prompt, ui.Note("warn", P(Text(sc.T(textStorageBackupFirst))),
			ui.Row(Map(unexported, sc.downloadButton)))),
		If(status.Installable, ui.Row(ui.Button("secondary i-plus", sc.T(label), install.Click()))),
	)
}

func (sc *Screen) lastBackup(c store.Card) string {
	if c.Exported.IsZero() {
		return sc.T(textStorageNeverBackedUp)
	}
	return sc.T(textStorageLastBackup, "time", sc.localTime(c.Exported))
}

func (sc *Screen) localTime(t time.Time) string {
	return sc.Host.Local(t).Format(sc.T(textStorageTimeLayout))
}

func (sc *Screen) titleOf(c store.Card) string { return cmp.Or(c.Title, sc.T(textStorageUntitled)) }
