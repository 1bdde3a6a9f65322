package inbox

import (
	"cmp"
	"errors"
	"maps"
	"slices"

	"metro2019/engine/game"
	"metro2019/engine/play"
)

// stray notes a message for Place. If turn is 0, its time gives it.
func (mg *Merger) stray(m *Message, turn int) {
	if mg.strays == nil {
		mg.strays = map[string]*Message{}
	}
	m.turn, mg.strays[m.ID] = turn, m
}

// Rescue has Place deal with the messages that one merge brings to a sealed turn, and another, which keeps it sealed, does not.
func (mg *Merger) Rescue(plain, kept *game.Game) {
	for turn := 1; turn <= mg.Mine.Sealed(); turn++ {
		for _, m := range read(plain, turn) {
			if _, there := kept.Entry(turn, m.ID); !there {
				mg.stray(m, turn)
			}
		}
	}
}

// Place puts each message that the merge has taken out of a turn where a paste of it would go.
// One that a sealed turn lacks waits in the open turn, and one that its own turn has got waits no more.
func (mg *Merger) Place(g *game.Game) error {
	if g.End() != nil {
		return nil
	}
	strays := slices.SortedFunc(maps.Values(mg.strays), func(a, b *Message) int {
		return cmp.Or(a.sentAt(0).Compare(b.sentAt(0)), cmp.Compare(a.ID, b.ID))
	})
	for _, m := range strays {
		if m.entries = 0; m.turn == 0 {
			if m.turn = g.TurnAt(m.sentAt(0)); !m.touched() && m.From != play.Nobody {
				Open(g, m.turn).Attribute(m, m.From)
			}
		}
		if m.turn <= g.Sealed() && m.Idle() {
			m.turn = g.Turn() // its text is kept, in case of a dispute
		} else if m.turn <= g.Sealed() {
			m.Missed = m.turn
		}
	}
	if len(strays) > 0 {
		if _, err := Take(g, strays); err != nil {
			return err
		}
	}
	for turn := g.Turn(); turn <= g.Reached()+1; turn++ {
		b := Open(g, turn)
		for _, m := range slices.Clone(b.Messages) {
			if m.Missed != 0 && !m.Dismissed && keptIn(Open(g, m.Missed), m) {
				b.Drop(m)
			}
		}
		if err := g.Remove(turn, b.dropped...); err != nil {
			return err
		}
		if err := errors.Join(holdEchoes(g, turn, mg.Mine, mg.Theirs), holdEchoes(g, turn, mg.Theirs, mg.Mine)); err != nil {
			return err
		}
	}
	return nil
}

// holdEchoes asks about each message of a turn that only one copy had, if the other has brought its words to an earlier turn.
func holdEchoes(g *game.Game, turn int, holder, other *game.Game) error {
	b := Open(g, turn)
	own := slices.DeleteFunc(slices.Clone(b.Messages), func(m *Message) bool {
		_, held := holder.Entry(turn, m.ID)
		_, shared := other.Entry(turn, m.ID)
		return !held || shared || m.Held() || m.Carried || m.Dismissed
	})
	if len(own) == 0 {
		return nil
	}
	seen := map[string]bool{}
	for earlier := 1; earlier < turn; earlier++ {
		for _, e := range holder.Entries(earlier) {
			seen[e.ID] = true
		}
	}
	b.echoes(own, seen)
	if own = slices.DeleteFunc(own, func(m *Message) bool { return !m.Held() }); len(own) == 0 {
		return nil
	}
	for _, m := range own {
		m.dirty = true
	}
	return b.Save()
}
