package view

import (
	"slices"
	"strings"

	. "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"metro2019/app/internal/desk"
	"metro2019/app/internal/host"
	"metro2019/engine/game"
	"metro2019/engine/lang"
	"metro2019/engine/play"
	"metro2019/engine/post"
)

func storageUnlock(d *desk.Desk) Node {
	return card(d.T(textStorageLocked, "file", d.Storage.Locked.Name),
		Form(Class("storage-line"), host.On(host.Submit, "storage.unlock"),
			field(d.T(textStorageItsPassphrase), storagePassphrase("storage-unlock", Required())),
			Button(If(d.Storage.Working, Disabled()), Text(d.T(textStorageOpen))),
			button("quiet", d.T(textStorageCancel), click("storage.cancel")),
		))
}

// storageSides names the two copies, and words the choices between them.
type storageSides struct{ title, mine, theirs, preferMine, preferTheirs, keep, replace lang.Text }

func storageIncoming(d *desk.Desk, in *desk.Incoming) Node {
	sides := storageSides{
		textStorageAlreadyHere, textStorageHere, textStorageInFile,
		textStoragePreferHere, textStoragePreferFile, textStorageKeepHere, textStorageTakeFile,
	}
	if in.FromTab {
		sides = storageSides{
			textStorageTwoTabs, textStorageOtherTab, textStorageThisTab,
			textStoragePreferOtherTab, textStoragePreferThisTab, textStorageKeepOtherTab, textStorageTakeThisTab,
		}
	}
	m := in.Merged
	return secretCard(d, d.T(sides.title, "title", in.Mine.Title()), ID("storage-incoming"), stack(
		P(B(Text(d.T(storageRelation(m.Relation))))),
		Ul(
			Li(Text(storageProgress(d, sides.mine, in.Mine))),
			Li(Text(storageProgress(d, sides.theirs, in.Theirs))),
			If(m.Added > 0, Li(Text(d.T(textStorageWillAdd, "count", itoa(m.Added))))),
			If(m.Updated > 0, Li(Text(d.T(textStorageWillUpdate, "count", itoa(m.Updated))))),
		),
		If(m.Reopened > 0, note("warn", Text(d.T(textStorageWillReopen, "turn", itoa(m.Reopened))))),
		If(len(m.Conflicts) > 0, note("warn", P(Text(d.T(textStorageConflicts))), Ul(storageConflicts(d, in, sides)))),
		storageChoices(d, m, sides),
		If(m.Relation != game.Same, hint(d.T(textStorageKeptAnyway))),
	))
}

func storageRelation(r game.Relation) lang.Text {
	switch r {
	case game.Same:
		return textStorageSame
	case game.Ahead:
		return textStorageAhead
	case game.Behind:
		return textStorageBehind
	default:
		return textStorageDiverged
	}
}

func storageProgress(d *desk.Desk, side lang.Text, g *game.Game) string {
	return d.T(textStorageProgress, "side", d.T(side), "sealed", itoa(g.Sealed()), "entries", itoa(len(g.Entries(g.Turn()))))
}

func storageChoices(d *desk.Desk, m *game.Merged, sides storageSides) Node {
	choice := func(class string, label lang.Text, name string) Node {
		return button(class, d.T(label), click("storage.merge", name))
	}
	switch {
	case m.Relation == game.Same:
		return row(choice("", textStorageOpen, "keep"))
	case m.Relation == game.Ahead:
		return row(choice("", sides.keep, "keep"), choice("quiet", sides.replace, "replace"))
	case len(m.Conflicts) == 0:
		return row(choice("", textStorageMerge, "mine"), choice("quiet", sides.keep, "keep"))
	}
	return row(choice("secondary", sides.preferMine, "mine"), choice("secondary", sides.preferTheirs, "theirs"),
		choice("quiet", sides.keep, "keep"))
}

func storageConflicts(d *desk.Desk, in *desk.Incoming, sides storageSides) Node {
	var items Group
	var said []string
	for _, c := range in.Merged.Conflicts {
		what := d.T(storageConflictName(c.Kind), "turn", itoa(c.Turn))
		if c.Kind == game.ConflictEntry {
			items = append(items, Li(Text(what), Ul(
				Li(B(Text(d.T(sides.mine)+": ")), Text(storageEntry(d, in.Mine, c.Turn, c.Mine))),
				Li(B(Text(d.T(sides.theirs)+": ")), Text(storageEntry(d, in.Theirs, c.Turn, c.Theirs))),
			)))
		} else if !slices.Contains(said, what) {
			items, said = append(items, Li(Text(what))), append(said, what)
		}
	}
	return items
}

func storageConflictName(kind game.ConflictKind) lang.Text {
	switch kind {
	case game.ConflictTable:
		return textStorageConflictTable
	case game.ConflictEntry:
		return textStorageConflictEntry
	case game.ConflictSeal:
		return textStorageConflictSeal
	case game.ConflictRules:
		return textStorageConflictRules
	case game.ConflictDay:
		return textStorageConflictDay
	case game.ConflictEnd:
		return textStorageConflictEnd
	default:
		return textStorageConflictValue
	}
}

// storageEntry words one copy's version of an entry by what it orders.
func storageEntry(d *desk.Desk, g *game.Game, turn int, e *game.Entry) string {
	if e == nil {
		return d.T(textStorageRemoved)
	}
	turn = min(turn, g.Turn())
	state := g.Prepared(turn)
	w := post.New(d.Lang, g.Rules(turn), state)
	if e.Directive != nil {
		return w.Directive(*e.Directive)
	}
	if e.Message.From == play.Nobody || len(e.Message.Orders) == 0 {
		return e.Text
	}
	orders := make([]string, len(e.Message.Orders))
	for i, o := range e.Message.Orders {
		orders[i] = w.Order(o)
	}
	return state.Nick(e.Message.From) + " — " + strings.Join(orders, "; ")
}
