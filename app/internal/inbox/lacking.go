package inbox

import (
	"cmp"
	"slices"

	"metro2019/engine/game"
)

// Lacking lists the messages and decisions of one game that another does not have, or has with less in
// them. Theirs is the other's version. A message whose question has only been answered is not listed,
// nor one that has moved to another turn.
func Lacking(g, other *game.Game) (lacking []game.Conflict) {
	for turn := 1; turn <= g.Last(); turn++ {
		for _, e := range g.Entries(turn) {
			c := game.Conflict{Kind: game.ConflictEntry, Turn: turn, Mine: &e}
			theirs, there := other.Entry(turn, e.ID)
			if there {
				c.Theirs = &theirs
			}
			switch {
			case isSequel(e.ID), there && e.Text == theirs.Text && string(e.Extra) == string(theirs.Extra):
			case e.Directive != nil:
				lacking = append(lacking, c)
			case there && MessageOf(theirs).covers(MessageOf(e)):
			case !keptFrom(g, other, turn, MessageOf(e)):
				lacking = append(lacking, c)
			}
		}
	}
	return lacking
}

// keptFrom reports whether other has a turn's message under an id that is new to g, there or in the turn that it has moved to.
func keptFrom(g, other *game.Game, from int, m *Message) bool {
	for turn := cmp.Or(m.Missed, from); turn <= other.Last(); turn++ {
		b := &Box{Turn: turn, Messages: read(other, turn)}
		b.Day = other.Day(turn)
		b.Messages = slices.DeleteFunc(b.Messages, func(candidate *Message) bool {
			_, old := g.Entry(turn, candidate.ID)
			return old
		})
		if keptIn(b, m) {
			return true
		}
	}
	return false
}

// keptIn reports whether a turn has a copy of the message that covers it.
func keptIn(b *Box, m *Message) bool {
	found := b.recognize([]*Message{m}, b)[0]
	return found.Message != nil && found.covers(m)
}

// covers reports whether nothing is lost if m takes the place of old.
func (m *Message) covers(old *Message) bool {
	if old.touched() || old.revised() && !m.touched() {
		wherever := *m
		wherever.Missed = old.Missed
		return wherever.agrees(old)
	}
	items := m.Items
	if m.revised() {
		items = slices.Concat(items, m.Revision.Items)
	}
	dropped := slices.ContainsFunc(old.Items, func(item Item) bool { return !slices.ContainsFunc(items, item.same) })
	return !dropped && (old.Idle() || !m.Idle())
}
