package library

import (
	"cmp"
	"errors"
	"path"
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
	"metro2019/engine/post"
	"metro2019/engine/script"
	"metro2019/engine/textfile"
)

var (
	importFile = ui.Entry("storage.import", func(sc *Screen, in ui.Input) error { return sc.importFile(in.File) })
	unlock     = ui.Entry("storage.unlock", func(sc *Screen, in ui.Input) error { sc.unlock(in.Form["passphrase"]); return nil })
	merge      = does("storage.merge", (*Screen).settleIncoming)
)

// Incoming is another copy of a game that is already here, awaiting the GM's choice.
type Incoming struct {
	Mine, Theirs *game.Game
	Merged       *game.Merged
	// FromTab says that Theirs is this tab's work, and Mine what another tab saved first.
	FromTab bool

	asOf session.Version
}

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
			next = p.Input.Day + 1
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
	merged, err := mine.Merge(theirs)
	if err != nil {
		sc.Fail(err)
		return
	}
	sc.compare(&Incoming{Mine: mine, Theirs: theirs, Merged: merged})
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

func (sc *Screen) compare(in *Incoming) {
	sc.closePanels()
	sc.Incoming, in.asOf = in, sc.Ticks()
	sc.Go(ui.ScreenHome)
}

func mergeMine(mine, theirs *game.Game) (*game.Game, error) {
	merged, err := mine.Merge(theirs)
	if err != nil {
		return nil, err
	}
	return merged.Game, nil
}

func (sc *Screen) settleIncoming(choice string) {
	in := sc.Incoming
	if in == nil {
		return
	}
	switch choice {
	case "mine":
		sc.replaceStored(in.Theirs, mergeMine, sc.T(textStorageMerged))
	case "theirs":
		mergeTheirs := func(mine, theirs *game.Game) (*game.Game, error) { return mergeMine(theirs, mine) }
		sc.replaceStored(in.Theirs, mergeTheirs, sc.T(textStorageMerged))
	case "replace":
		sc.replaceStored(in.Theirs, goBack, sc.T(textStorageReplaced))
	default:
		id := in.Mine.ID()
		sc.Library.SetDeleted(id, false)
		sc.resume(id)
	}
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
			ui.Button("quiet", sc.T(textStorageCancel), cancel.Click()),
		))
}

// sideWords names the two copies, and words the choices between them.
type sideWords struct{ title, mine, theirs, preferMine, preferTheirs, keep, replace lang.Text }

func (sc *Screen) incomingCard(in *Incoming) Node {
	sides := sideWords{
		textStorageAlreadyHere, textStorageHere, textStorageInFile,
		textStoragePreferHere, textStoragePreferFile, textStorageKeepHere, textStorageTakeFile,
	}
	if in.FromTab {
		sides = sideWords{
			textStorageTwoTabs, textStorageOtherTab, textStorageThisTab,
			textStoragePreferOtherTab, textStoragePreferThisTab, textStorageKeepOtherTab, textStorageTakeThisTab,
		}
	}
	m := in.Merged
	return sc.SecretCard(sc.T(sides.title, "title", in.Mine.Title()), ID("storage-incoming"), ui.Stack(
		P(B(Text(sc.T(cmp.Or(relationNames[m.Relation], textStorageDiverged))))),
		Ul(
			Li(Text(sc.progressOf(sides.mine, in.Mine))),
			Li(Text(sc.progressOf(sides.theirs, in.Theirs))),
			If(m.Added > 0, Li(Text(sc.T(textStorageWillAdd, "count", ui.Itoa(m.Added))))),
			If(m.Updated > 0, Li(Text(sc.T(textStorageWillUpdate, "count", ui.Itoa(m.Updated))))),
		),
		If(m.Reopened > 0, ui.Note("warn", Text(sc.T(textStorageWillReopen, "turn", ui.Itoa(m.Reopened))))),
		If(len(m.Conflicts) > 0, ui.Note("warn", P(Text(sc.T(textStorageConflicts))), Ul(sc.conflictItems(in, sides)))),
		sc.mergeChoices(m, sides),
		If(m.Relation != game.Same, ui.Hint(sc.T(textStorageKeptAnyway))),
	))
}

var relationNames = map[game.Relation]lang.Text{game.Same: textStorageSame, game.Ahead: textStorageAhead, game.Behind: textStorageBehind}

func (sc *Screen) progressOf(side lang.Text, g *game.Game) string {
	return sc.T(textStorageProgress, "side", sc.T(side), "sealed", ui.Itoa(g.Sealed()), "entries", ui.Itoa(len(g.Entries(g.Turn()))))
}

func (sc *Screen) mergeChoices(m *game.Merged, sides sideWords) Node {
	choice := func(class string, label lang.Text, name string) Node {
		return ui.Button(class, sc.T(label), merge.Click(name))
	}
	switch {
	case m.Relation == game.Same:
		return ui.Row(choice("", textStorageOpen, "keep"))
	case m.Relation == game.Ahead:
		return ui.Row(choice("", sides.keep, "keep"), choice("quiet", sides.replace, "replace"))
	case len(m.Conflicts) == 0:
		return ui.Row(choice("", textStorageMerge, "mine"), choice("quiet", sides.keep, "keep"))
	}
	return ui.Row(choice("secondary", sides.preferMine, "mine"), choice("secondary", sides.preferTheirs, "theirs"),
		choice("quiet", sides.keep, "keep"))
}

func (sc *Screen) conflictItems(in *Incoming, sides sideWords) Node {
	var items Group
	var said []string
	for _, c := range in.Merged.Conflicts {
		what := sc.T(cmp.Or(conflictNames[c.Kind], textStorageConflictValue), "turn", ui.Itoa(c.Turn))
		if c.Kind == game.ConflictEntry {
			items = append(items, Li(Text(what), Ul(
				Li(B(Text(sc.T(sides.mine)+": ")), Text(sc.entryWords(in.Mine, c.Turn, c.Mine))),
				Li(B(Text(sc.T(sides.theirs)+": ")), Text(sc.entryWords(in.Theirs, c.Turn, c.Theirs))),
			)))
		} else if !slices.Contains(said, what) {
			items, said = append(items, Li(Text(what))), append(said, what)
		}
	}
	return items
}

var conflictNames = map[game.ConflictKind]lang.Text{
	game.ConflictTable: textStorageConflictTable,
	game.ConflictEntry: textStorageConflictEntry,
	game.ConflictSeal:  textStorageConflictSeal,
	game.ConflictRules: textStorageConflictRules,
	game.ConflictDay:   textStorageConflictDay,
	game.ConflictEnd:   textStorageConflictEnd,
}

// entryWords words one copy's version of an entry by what it orders.
func (sc *Screen) entryWords(g *game.Game, turn int, e *game.Entry) string {
	if e == nil {
		return sc.T(textStorageRemoved)
	}
	turn = min(turn, g.Turn())
	state := g.Prepared(turn)
	w := post.New(sc.Lang, g.Rules(turn), state)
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
