package view

import (
	"slices"

	. "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"metro2019/app/internal/desk"
	"metro2019/app/internal/store"
	"metro2019/engine/lang"
)

// gamesScreen is the list of games on the home screen. It is nil if there are none.
func gamesScreen(d *desk.Desk) Node {
	all := d.Storage.Library.Cards()
	if len(all) == 0 && d.Storage.Locked == nil {
		return nil
	}
	live := slices.DeleteFunc(slices.Clone(all), func(c store.Card) bool { return c.Deleted })
	binned := slices.DeleteFunc(all, func(c store.Card) bool { return !c.Deleted })
	return Group{
		Iff(d.Storage.Locked != nil, func() Node { return storageUnlock(d) }),
		Iff(d.Storage.Incoming != nil, func() Node { return storageIncoming(d, d.Storage.Incoming) }),
		Iff(d.Storage.History != nil, func() Node { return storageHistory(d, d.Storage.History) }),
		If(len(live) > 0, card("", Ul(ID("storage-games"), Class("plain ruled"),
			Map(live, func(c store.Card) Node { return storageGame(d, c) })))),
		If(len(binned) > 0, fold(d, desk.StorageBin, false, Text(d.T(textStorageBin, "count", itoa(len(binned)))), func() Node {
			return Ul(Class("plain ruled"), Map(binned, func(c store.Card) Node { return storageBinned(d, c) }))
		}, Class("card"))),
	}
}

// importControl is the body of the home screen's card "import a game".
func importControl(d *desk.Desk) Node { return filePicker(d.T(textStorageChoose), "storage.import") }

func storageGame(d *desk.Desk, c store.Card) Node {
	open, class := textStorageOpen, "secondary"
	if c.ID == d.OpenID() {
		open, class = textStorageContinue, ""
	}
	return storageRow(storageTitle(d, c), storageAbout(d, c),
		button(class, d.T(open), click("storage.open", c.ID)),
		iconButton("i-down", d.T(textStorageDownloadSecret), click("storage.download", c.ID)),
		iconButton("i-undo", d.T(textStoragePoints), click("storage.history", c.ID)),
		iconButton("i-bin", d.T(textStorageDelete), click("storage.delete", c.ID)),
	)
}

func storageBinned(d *desk.Desk, c store.Card) Node {
	if d.Storage.Purging == c.ID {
		return storageRow(storageTitle(d, c), d.T(textStoragePurgeSure),
			button("secondary small", d.T(textStorageKeep), click("storage.purge-ask")),
			button("danger small", d.T(textStoragePurgeYes), click("storage.purge", c.ID)),
			iconButton("i-down", d.T(textStorageDownloadSecret), click("storage.download", c.ID)),
		)
	}
	return storageRow(storageTitle(d, c), storageAbout(d, c),
		button("secondary small", d.T(textStorageUndelete), click("storage.undelete", c.ID)),
		iconButton("i-bin", d.T(textStoragePurge), click("storage.purge-ask", c.ID)),
	)
}

func storageRow(title, about string, tools ...Node) Node {
	return Li(Class("storage-row"), Div(B(Text(title)), hint(about)), row(tools...))
}

func storageAbout(d *desk.Desk, c store.Card) string {
	if c.Saved.IsZero() {
		return ""
	}
	words := textStorageAbout
	if c.Over {
		words = textStorageAboutOver
	}
	return d.T(words, "turn", itoa(c.Turn), "players", textStoragePlayers.Count(d.Lang, float64(c.Players)),
		"time", storageTime(d, c.Saved)) + " " + storageLastBackup(d, c)
}

func storageHistory(d *desk.Desk, h *desk.History) Node {
	c, _ := d.Storage.Library.Card(h.ID)
	return card(d.T(textStoragePointsOf, "title", storageTitle(d, c)), ID("storage-history"), stack(
		Iff(h.Broken, func() Node { return storageBroken(d, h) }),
		If(!h.Broken, hint(d.T(textStoragePointsHint))),
		Ul(Class("plain ruled"), Map(h.Points, func(p store.Point) Node {
			return storageRow(storagePointName(d, p), storageTime(d, p.Time),
				If(p.Why != store.Damaged, button("secondary small", d.T(textStorageRestore), click("storage.restore", p.Key))),
				button("quiet small i-down", d.T(textStorageDownload), click("storage.download-point", p.Key)),
			)
		})),
		row(button("quiet", d.T(textStorageClose), click("storage.cancel"))),
	))
}

func storageBroken(d *desk.Desk, h *desk.History) Node {
	offer := P(Text(d.T(textStorageNoGoodPoint)))
	if p := h.LastGood; p != nil {
		offer = Group{
			P(Text(d.T(textStorageGoodPoint, "point", storagePointName(d, *p), "time", storageTime(d, p.Time)))),
			button("", d.T(textStorageRestoreGood), click("storage.restore", p.Key)),
		}
	}
	return note("bad", Role("alert"), P(B(Class("i-warn"), Text(d.T(textStorageBroken))), Text(" "+d.T(textStorageSetAside))), offer)
}

func storagePointName(d *desk.Desk, p store.Point) string {
	var name lang.Text
	switch p.Why {
	case store.Started:
		name = textStoragePointStarted
	case store.Sealed:
		name = textStoragePointSealed
	case store.Replaced:
		name = textStoragePointReplaced
	case store.OtherTab:
		name = textStoragePointTab
	default:
		name = textStoragePointDamaged
	}
	return d.T(name, "turn", itoa(p.Turn))
}
