package library

import (
	"slices"

	. "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"metro2019/app/internal/store"
	"metro2019/app/internal/ui"
)

// gameList is the list of games on the home screen. It is nil if there are none.
func (sc *Screen) gameList() Node {
	all := sc.Library.Cards()
	if len(all) == 0 && sc.Locked == nil {
		return nil
	}
	live := slices.DeleteFunc(slices.Clone(all), func(c store.Card) bool { return c.Deleted })
	binned := slices.DeleteFunc(all, func(c store.Card) bool { return !c.Deleted })
	return Group{
		Iff(sc.Locked != nil, sc.unlockCard),
		Iff(sc.Incoming != nil, func() Node { return sc.incomingCard(sc.Incoming) }),
		Iff(sc.History != nil, func() Node { return sc.historyCard(sc.History) }),
		If(len(live) > 0, ui.Card("", Ul(ID("storage-games"), Class("plain ruled"),
			Map(live, sc.gameRow)))),
		If(len(binned) > 0, sc.Fold(binID, false, Text(sc.T(textStorageBin, "count", ui.Itoa(len(binned)))), func() Node {
			return Ul(Class("plain ruled"), Map(binned, sc.binnedRow))
		}, Class("card"))),
	}
}

func (sc *Screen) gameRow(c store.Card) Node {
	open, class := textStorageOpen, "secondary"
	if c.ID == sc.OpenID() {
		open, class = textStorageContinue, ""
	}
	return listRow(sc.titleOf(c), sc.about(c),
		ui.Button(class, sc.T(open), openGame.Click(c.ID)),
		ui.IconButton("i-down", sc.T(textStorageDownloadSecret), download.Click(c.ID)),
		ui.IconButton("i-undo", sc.T(textStoragePoints), showPoints.Click(c.ID)),
		ui.IconButton("i-bin", sc.T(textStorageDelete), bin.Click(c.ID)),
	)
}

func (sc *Screen) binnedRow(c store.Card) Node {
	if sc.purging == c.ID {
		return listRow(sc.titleOf(c), sc.T(textStoragePurgeSure),
			ui.Button("secondary small", sc.T(textStorageKeep), askPurge.Click("")),
			ui.Button("danger small", sc.T(textStoragePurgeYes), purge.Click(c.ID)),
			ui.IconButton("i-down", sc.T(textStorageDownloadSecret), download.Click(c.ID)),
		)
	}
	return listRow(sc.titleOf(c), sc.about(c),
		ui.Button("secondary small", sc.T(textStorageUndelete), unbin.Click(c.ID)),
		ui.IconButton("i-bin", sc.T(textStoragePurge), askPurge.Click(c.ID)),
	)
}

func listRow(title, about string, tools ...Node) Node {
	return Li(Class("storage-row"), Div(B(Text(title)), ui.Hint(about)), ui.Row(tools...))
}

func (sc *Screen) about(c store.Card) string {
	if c.Saved.IsZero() {
		return ""
	}
	words := textStorageAbout
	if c.Over {
		words = textStorageAboutOver
	}
	return c.Phases.Fill(words, sc.Lang, "turn", ui.Itoa(c.Turn), "players", ui.PluralPlayers.Count(sc.Lang, float64(c.Players)),
		"time", sc.localTime(c.Saved)) + " " + sc.lastBackup(c)
}
