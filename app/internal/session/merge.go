package session

import (
	"slices"
	"strings"

	"metro2019/app/internal/inbox"
	"metro2019/engine/game"
)

// Merge is two copies of a game made one, and what that does to the first.
type Merge struct {
	*game.Merged
	// Lost is what the first copy has, and the merge removes or replaces. Its reopened turns are not among them.
	Lost []game.Conflict
	// Brought is the messages and decisions that are new to the first copy, or changed. Mine is the new version.
	Brought []game.Conflict
}

// Join merges two copies as one desk would have them. The first wins each conflict.
func Join(mine, theirs *game.Game) (*Merge, error) {
	m, messages := &Merge{}, &inbox.Merger{Mine: mine, Theirs: theirs}
	how := merging(messages)
	how.Keep = func(c game.Conflict) bool {
		reopens := c.Kind == game.ConflictSeal && c.TheirsValue == ""
		if c.Kind != game.ConflictEntry && !reopens && !isBookkeeping(c.Key) && c.Key != KeyWording {
			m.Lost = append(m.Lost, c)
		}
		return false
	}
	var err error
	if m.Merged, err = mine.MergeWith(theirs, how); err != nil {
		return nil, err
	}
	if err := messages.Place(m.Game); err != nil {
		return nil, err
	}
	keepWayBackFrom(m.Game, mine, theirs)
	m.Lost = append(m.AlsoLost(mine, m.Game), m.Lost...)
	// Placing a message anew can give a copy something, though its entries were the later.
	if m.Brought = inbox.Lacking(m.Game, mine); len(m.Brought) > 0 {
		m.Relation |= game.Behind
	}
	if len(inbox.Lacking(m.Game, theirs)) > 0 {
		m.Relation |= game.Ahead
	}
	return m, nil
}

// AlsoLost lists the first copy's entries that are missing from the result of some choice,
// and that are not yet among this merge's losses and conflicts.
func (m *Merge) AlsoLost(mine, result *game.Game) []game.Conflict {
	shown := slices.Concat(m.Lost, m.Conflicts)
	return slices.DeleteFunc(inbox.Lacking(mine, result), func(c game.Conflict) bool { return hasEntry(shown, c) })
}

func hasEntry(list []game.Conflict, c game.Conflict) bool {
	return c.Mine != nil && slices.ContainsFunc(list, func(other game.Conflict) bool { return other.Mine != nil && other.Mine.ID == c.Mine.ID })
}

// JoinKeeping is Join with nothing of the first copy's lost, and its closed turns left closed.
// The messages that the second has for those wait in the open turn, as if pasted now.
func JoinKeeping(mine, theirs *game.Game) (*game.Game, error) {
	plain, err := Join(mine, theirs)
	if err != nil {
		return nil, err
	}
	messages := &inbox.Merger{Mine: mine, Theirs: theirs}
	how := merging(messages)
	how.KeepSealed = true
	how.Keep = func(c game.Conflict) bool {
		return c.Kind != game.ConflictEntry || hasEntry(plain.Lost, c)
	}
	kept, err := mine.MergeWith(theirs, how)
	if err != nil {
		return nil, err
	}
	messages.Rescue(plain.Game, kept.Game)
	if err := messages.Place(kept.Game); err != nil {
		return nil, err
	}
	keepWayBackFrom(kept.Game, mine, theirs)
	return kept.Game, nil
}

func merging(messages *inbox.Merger) game.Merging {
	return game.Merging{Settle: messages.Settle, Unseen: KeyAsSealed, Choose: func(c game.Conflict) game.Relation {
		switch {
		case c.Kind == game.ConflictEntry:
			return messages.Choose(c)
		case isBookkeeping(c.Key):
			return game.Same
		}
		return game.Diverged
	}}
}

const (
	// KeyPasted is followed by a conversation, and holds when it was last pasted or looked at in a turn.
	KeyPasted       = "moves/pasted/"
	KeyThreadPasted = KeyPasted + string(Thread)
	// KeyNames is followed by a conversation, and holds its participants as the courier last saw them.
	KeyNames = "moves/names/"
)

// isBookkeeping reports whether a value is the desk's own note, such as when a conversation was last
// pasted. The GM is never asked about one, and of two times the later stands.
func isBookkeeping(key string) bool {
	prefixes := []string{KeyPasted, KeyNames, KeySeen, keyCopied, keyWords, keyRephrased, "closed/", KeyAsSealed, KeyAgreed, KeySample, keyThemeUsed}
	return slices.ContainsFunc(prefixes, func(prefix string) bool { return strings.HasPrefix(key, prefix) })
}

// keepWayBackFrom is KeepAsSealed, but for the turns whose closing has been undone, which have no texts to go back to.
func keepWayBackFrom(merged, mine, theirs *game.Game) {
	KeepAsSealed(merged, mine, theirs)
	for turn := merged.Reached() + 1; turn <= max(mine.Sealed(), theirs.Sealed()); turn++ {
		merged.SetValue(turn, KeyAsSealed, "")
	}
}
