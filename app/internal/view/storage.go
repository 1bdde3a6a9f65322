package view

import (
	"errors"
	"time"

	. "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"metro2019/app/internal/desk"
	"metro2019/app/internal/host"
	"metro2019/app/internal/store"
	"metro2019/engine/lang"
)

// storageBanners stands above every screen.
func storageBanners(d *desk.Desk) Node {
	if err := d.Storage.Library.Trouble(); err != nil {
		return storageTrouble(d, err) // and no update, whose reload would lose the game
	}
	if d.Host.Status().UpdateReady && !d.Storage.UpdateLater {
		return note("", ID("storage-update"), Role("status"), Div(Class("row spread"),
			Span(Text(d.T(textStorageUpdate))),
			row(storageUpdateButton(d), button("quiet small", d.T(textStorageLater), click("storage.update-later"))),
		))
	}
	return nil
}

func storageUpdateButton(d *desk.Desk) Node {
	return button("secondary small", d.T(textStorageUpdateNow), click("storage.update"))
}

func storageTrouble(d *desk.Desk, err error) Node {
	words := textStorageForbidden
	if errors.Is(err, host.ErrFull) {
		words = textStorageFull
	}
	return note("bad", ID("storage-trouble"), Role("alert"),
		P(B(Class("i-warn"), Text(d.T(textStorageUnsaved))), Text(" "+d.T(words))),
		row(
			Map(d.Storage.Library.Cards(), func(c store.Card) Node {
				return If(c.ID == d.OpenID() || !d.Storage.Library.Stored(c.ID), storageDownload(d, c))
			}),
			button("quiet small", d.T(textStorageRetry), click("storage.retry")),
		),
	)
}

func storageDownload(d *desk.Desk, c store.Card) Node {
	return button("secondary small i-down", d.T(textStorageDownloadGame, "title", storageTitle(d, c)), click("storage.download", c.ID))
}

// backupPanel stands last on the stage of results, once the turn is sealed.
func backupPanel(d *desk.Desk) Node {
	c, _ := d.Storage.Library.Card(d.OpenID())
	if d.Turn != d.Game.Sealed() {
		return nil
	}
	prompt := note("warn", Text(d.T(textStorageBackupDue)))
	if !c.Exported.IsZero() && c.ExportedTurn > d.Turn || !c.Exported.Before(c.Saved) {
		prompt = note("good i-check", Text(d.T(textStorageBackedUp, "time", storageTime(d, c.Exported))))
	}
	return card(d.T(textStorageBackup), ID("storage-backup"), stack(prompt, storageExport(d)))
}

// storageExport is the form that makes a file of the open game.
func storageExport(d *desk.Desk) Node {
	submit := func(class, value string, label lang.Text) Node {
		return Button(Class(class), Value(value), If(d.Storage.Working, Disabled()), Text(d.T(label)))
	}
	return Form(ID("storage-export"), Class("stack tight"), host.On(host.Submit, "storage.export"),
		P(Class("hint i-lock"), Text(d.T(textStorageSecrets))),
		Div(Class("storage-line"),
			field(d.T(textStoragePassphrase), storagePassphrase("storage-passphrase")),
			submit("secondary i-down", "download", textStorageDownload),
			If(d.Host.CanShare(), submit("secondary i-link", "share", textStorageShare)),
		),
		If(d.Storage.Unshared != nil, note("warn", P(Text(d.T(textStorageUnshared))), row(
			button("secondary small", d.T(textStorageShare), click("storage.unshared", "share")),
			button("secondary small", d.T(textStorageDownload), click("storage.unshared", "download")),
		))),
	)
}

// storagePassphrase shows what is typed: a slip in a hidden one would lock the file for good.
func storagePassphrase(id string, more ...Node) Node {
	return Input(ID(id), Name("passphrase"), Type("text"), AutoComplete("off"),
		Attr("autocapitalize", "none"), Attr("autocorrect", "off"), Attr("spellcheck", "false"), Group(more))
}

// storageSettings stands last on the screen of settings, with or without a game.
func storageSettings(d *desk.Desk) Node {
	return Group{
		Iff(d.Game != nil, func() Node {
			c, _ := d.Storage.Library.Card(d.OpenID())
			return card(d.T(textStorageExport), stack(
				P(Text(storageLastBackup(d, c))),
				storageExport(d),
				row(button("quiet small i-undo", d.T(textStoragePoints), click("storage.history", c.ID))),
			))
		}),
		storageStatus(d),
	}
}

func storageStatus(d *desk.Desk) Node {
	status := d.Host.Status()
	return card(d.T(textStorageWhere), ID("storage-status"), stack(
		storagePersistence(d),
		If(status.FromFile, note("warn", Text(d.T(textStorageFromFile)))),
		hint(d.T(textStorageMayDrop)),
		If(status.Offline, note("good i-check", Text(d.T(textStorageOffline)))),
		If(!status.Offline, note("", Text(d.T(textStorageOnlineOnly)))),
		If(!status.FromFile && !status.Installed, storageInstall(d, status)),
		row(
			Span(Class("hint"), Text(d.T(textStorageVersion, "version", status.Version))),
			If(status.UpdateReady && d.Storage.UpdateLater && d.Storage.Library.Trouble() == nil, storageUpdateButton(d)),
			button("quiet small i-rules", d.T(textStorageManual), click("manual", "hosting."+string(d.Lang))),
		),
	))
}

func storagePersistence(d *desk.Desk) Node {
	if d.Storage.Persistent {
		return note("good i-check", Text(d.T(textStoragePersistent)))
	}
	return note("warn",
		P(Text(d.T(textStorageEvictable))),
		If(d.Storage.Refused, P(Text(d.T(textStorageRefused)))),
		button("secondary small", d.T(textStorageAsk), click("storage.persist")),
	)
}

func storageInstall(d *desk.Desk, status host.Status) Node {
	unexported := d.Unexported()
	// Where the browser installs from its own menu, there is no click to catch, so the prompt stands.
	prompt := len(unexported) > 0 && (d.Storage.Installing || !status.Installable)
	label := textStorageInstall
	if prompt {
		label = textStorageInstallAnyway
	}
	return Div(Class("stack tight"),
		If(!status.Installable, P(Text(d.T(textStorageInstallByHand)))),
		If(prompt, note("warn", P(Text(d.T(textStorageBackupFirst))),
			row(Map(unexported, func(c store.Card) Node { return storageDownload(d, c) })))),
		If(status.Installable, row(button("secondary i-plus", d.T(label), click("storage.install")))),
	)
}

func storageLastBackup(d *desk.Desk, c store.Card) string {
	if c.Exported.IsZero() {
		return d.T(textStorageNeverBackedUp)
	}
	return d.T(textStorageLastBackup, "time", storageTime(d, c.Exported))
}

func storageTime(d *desk.Desk, t time.Time) string {
	return d.Host.Local(t).Format(d.T(textStorageTimeLayout))
}

func storageTitle(d *desk.Desk, c store.Card) string {
	if c.Title == "" {
		return d.T(textStorageUntitled)
	}
	return c.Title
}
