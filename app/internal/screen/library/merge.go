package library

import (
	"cmp"
	"slices"

	. "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"metro2019/app/internal/session"
	"metro2019/app/internal/ui"
	"metro2019/engine/game"
	"metro2019/engine/lang"
)

var merge = does("storage.merge", (*Screen).settleIncoming)

// Incoming is another copy of a game that is already here, awaiting the GM's choice.
type Incoming struct {
	Mine, Theirs *game.Game
	// FromTab says that Theirs is this tab's work, and Mine what another tab saved first.
	FromTab bool

	// here is the merge as Mine meets it, and there as Theirs does.
	here, there *session.Merge
	// allThere is the merge that keeps all of Theirs.
	allThere *game.Game
	asOf     session.Version
}

func (sc *Screen) compare(in *Incoming) {
	var err error
	if in.here, err = session.Join(in.Mine, in.Theirs); err == nil {
		in.there, err = session.Join(in.Theirs, in.Mine)
	}
	if err == nil {
		in.allThere, err = session.JoinKeeping(in.Theirs, in.Mine)
	}
	if err != nil {
		sc.Fail(err)
		return
	}
	sc.closePanels()
	sc.Incoming, in.asOf = in, sc.Ticks()
	sc.Go(ui.ScreenHome)
}

func mergeMine(mine, theirs *game.Game) (*game.Game, error) {
	merged, err := session.Join(mine, theirs)
	if err != nil {
		return nil, err
	}
	return merged.Game, nil
}

// joins are the GM's choices that merge the copies.
var joins = map[string]func(mine, theirs *game.Game) (*game.Game, error){
	"mine":       mergeMine,
	"theirs":     func(mine, theirs *game.Game) (*game.Game, error) { return mergeMine(theirs, mine) },
	"all-mine":   session.JoinKeeping,
	"all-theirs": func(mine, theirs *game.Game) (*game.Game, error) { return session.JoinKeeping(theirs, mine) },
}

func (sc *Screen) settleIncoming(choice string) {
	switch in := sc.Incoming; {
	case in == nil:
	case joins[choice] != nil:
		sc.replaceStored(in.Theirs, joins[choice], sc.T(textStorageMerged))
	case choice == "replace":
		sc.replaceStored(in.Theirs, goBack, sc.T(textStorageReplaced))
	default:
		sc.Library.SetDeleted(in.Mine.ID(), false)
		sc.resume(in.Mine.ID())
	}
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
	m, added := in.here, count(in.here.Brought, isRemoval)
	// An older file has much that has since been changed here. That is worth telling only if some of it goes altogether.
	losesHere := reopens(in.Mine, m) || len(m.Lost) > 0
	losesThere := reopens(in.Theirs, in.there) || count(in.there.Lost, isRemoval) > 0
	verdict := cmp.Or(relationNames[m.Relation], textStorageDiverged)
	if m.Relation == game.Behind && losesHere {
		verdict = textMergeBehindBut
	} else if m.Relation == game.Ahead && losesThere {
		verdict = textMergeAheadBut
	}
	return sc.SecretCard(sc.T(sides.title, "title", in.Mine.Title()), ID("storage-incoming"), ui.Stack(
		P(B(Text(sc.T(verdict)))),
		Ul(
			Li(Text(sc.progressOf(sides.mine, in.Mine))),
			Li(Text(sc.progressOf(sides.theirs, in.Theirs))),
			If(added > 0, Li(Text(sc.T(textStorageWillAdd, "count", ui.Itoa(added))))),
			If(m.Reordered, Li(Text(sc.T(textMergeReorders)))),
		),
		Iff(len(m.Conflicts) > 0, func() Node {
			return ui.Note("warn",
				P(Text(sc.T(textStorageConflicts))),
				Ul(sc.differences(m.Conflicts, side{in.Mine, sides.mine}, side{in.Theirs, sides.theirs})),
				sc.alsoTakes(in, in.there.Game, sides.preferTheirs))
		}),
		Iff(losesHere, func() Node { return sc.losses(m, side{in.Mine, sides.mine}, "all-mine") }),
		Iff(losesThere, func() Node {
			return sc.losses(in.there, side{in.Theirs, sides.theirs}, "all-theirs", sc.alsoTakes(in, in.allThere, textMergeKeep))
		}),
		sc.mergeChoices(m, sides, reopens(in.Mine, m) || count(m.Lost, isRemoval) > 0),
		If(m.Relation != game.Same, ui.Hint(sc.T(textStorageKeptAnyway))),
	))
}

func reopens(g *game.Game, m *session.Merge) bool { return m.Game.Sealed() < g.Sealed() }

func isRemoval(c game.Conflict) bool { return c.Theirs == nil && c.TheirsValue == "" }

func count(list []game.Conflict, which func(game.Conflict) bool) int {
	return len(list) - len(slices.DeleteFunc(slices.Clone(list), which))
}

var relationNames = map[game.Relation]lang.Text{game.Same: textStorageSame, game.Ahead: textStorageAhead, game.Behind: textStorageBehind}

func (sc *Screen) progressOf(side lang.Text, g *game.Game) string {
	return sc.T(textStorageProgress, "side", sc.T(side), "sealed", ui.Itoa(g.Sealed()), "entries", ui.Itoa(len(g.Entries(g.Turn()))))
}

// losses names all that a merge takes from one copy, with the choice that keeps it.
func (sc *Screen) losses(m *session.Merge, of side, keep string, price ...Node) Node {
	var turns Group
	for turn := m.Game.Turn(); turn <= of.Sealed(); turn++ {
		var gains Group
		for _, c := range m.Brought {
			if c.Turn == turn && c.Theirs == nil {
				gains = append(gains, Li(sc.Sentence(m.Game.Rules(turn), sc.entryWords(m.Game, turn, c.Mine))))
			}
		}
		turns = append(turns, Li(B(Text(sc.T(textMergeReopens, "turn", ui.Itoa(turn)))), If(gains != nil, Group{Text(" " + sc.T(textMergeBecause)), Ul(gains)})))
	}
	return ui.Note("warn", ID("storage-"+keep),
		P(Text(sc.T(textMergeLoses, "side", sc.T(of.name)))),
		Ul(turns, sc.differences(m.Lost, side{of.Game, textMergeNow}, side{m.Game, textMergeThen})),
		If(turns != nil, ui.Hint(sc.T(textMergeKeepHow))),
		If(len(m.Conflicts) > 0, ui.Hint(sc.T(textMergeKeepWins))),
		Group(price),
		ui.Button("secondary", sc.T(textMergeKeep), merge.Click(keep)),
	)
}

// alsoTakes names what a choice takes from this desk beyond what the plain merge and the conflicts show.
func (sc *Screen) alsoTakes(in *Incoming, result *game.Game, choice lang.Text) Node {
	var items Group
	for turn := 1; turn <= min(in.Mine.Sealed(), in.here.Game.Sealed()); turn++ {
		if turn > result.Sealed() {
			items = append(items, ui.ListItem(sc.T(textMergeReopens, "turn", ui.Itoa(turn))))
		} else if !slices.Equal(result.Facts(turn), in.Mine.Facts(turn)) {
			items = append(items, ui.ListItem(sc.T(textMergeOtherResults, "turn", ui.Itoa(turn))))
		}
	}
	items = append(items, sc.differences(in.here.AlsoLost(in.Mine, result), side{in.Mine, textMergeNow}, side{result, textMergeThen})...)
	return If(len(items) > 0, Group{P(Text(sc.T(textMergeAlso, "choice", sc.T(choice)))), Ul(items)})
}

// mergeChoices does not lead with a merge that takes something away.
func (sc *Screen) mergeChoices(m *session.Merge, sides sideWords, takesAway bool) Node {
	choice := func(class string, label lang.Text, name string) Node {
		return ui.Button(class, sc.T(label), merge.Click(name))
	}
	switch {
	case m.Relation == game.Same:
		return ui.Row(choice("", textStorageOpen, "keep"))
	case m.Relation == game.Ahead:
		return ui.Row(choice("", sides.keep, "keep"), choice("quiet", sides.replace, "replace"))
	case len(m.Conflicts) == 0:
		return ui.Row(choice(ui.When(takesAway, "secondary"), textStorageMerge, "mine"), choice("quiet", sides.keep, "keep"))
	}
	return ui.Row(choice("secondary", sides.preferMine, "mine"), choice("secondary", sides.preferTheirs, "theirs"),
		choice("quiet", sides.keep, "keep"))
}
