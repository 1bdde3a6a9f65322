package game

import (
	"slices"

	"metro2019/engine/play"
)

// keyNick, followed by a seat, is a key of Game.meta. It tells a merge whose spelling is the later.
const keyNick = "nick/"

// Respell corrects the nicks at the table, until turn 1 has been sealed. Every seat
// keeps its role and its entries, and the commitment stays the same.
func (g *Game) Respell(nicks []string) error {
	before := g.Setup().Nicks
	if g.Reached() > 0 {
		return &Error{Code: ErrStarted}
	}
	if err := g.restart(nicks, ErrTable, 0); err != nil {
		return err
	}
	for i, nick := range nicks {
		if nick != before[i] {
			g.set(turnKey(keyNick, i+1), nick)
		}
	}
	return nil
}

// joinSpellings gives each seat of a merged game the nick of the copy whose spelling has won.
func (g *Game) joinSpellings(mine, theirs *Game) error {
	nicks, others := mine.Setup().Nicks, theirs.Setup().Nicks
	for i := range min(len(nicks), len(others)) {
		if key := turnKey(keyNick, i+1); g.get(key) != mine.get(key) {
			nicks[i] = others[i]
		}
	}
	if slices.Equal(nicks, g.Setup().Nicks) {
		return nil
	}
	return g.restart(nicks, ErrTable, 0)
}

// lateSpellings takes back the nicks that one copy respelled, not knowing that the other had
// sealed turn 1. It returns them as the renames that one desk would have needed.
func (m *merger) lateSpellings() (renames []play.Directive) {
	sealer, other := m.mine, m.theirs
	switch {
	case m.keepsSealed(1):
	case (m.mine.sealed > 0) == (m.theirs.sealed > 0):
		return nil
	case m.theirs.sealed > 0:
		sealer, other = other, sealer
	}
	for seat := range sealer.Opening(1).Seats().All() {
		key := turnKey(keyNick, int(seat))
		if m.Game.get(key) == sealer.get(key) {
			continue
		}
		m.Game.set(key, sealer.get(key))
		// A seat whose player has since been renamed or replaced needs no other spelling.
		nick, sealed := other.Opening(1).Nick(seat), sealer.Opening(1).Nick(seat)
		if nick != sealed && sealer.Prepared(sealer.Turn()).Nick(seat) == sealed {
			renames = append(renames, play.Directive{Kind: play.Rename, Seat: seat, Text: nick})
		}
	}
	return renames
}

// rename enters late spellings in the open turn. One that it refuses is a conflict.
func (m *merger) rename(renames []play.Directive) {
	for _, d := range renames {
		if _, err := m.Game.Add(m.Game.Turn(), Entry{Directive: &d}); err != nil {
			m.conflict(Conflict{
				Kind: ConflictValue, Key: turnKey(keyNick, int(d.Seat)),
				MineValue: m.mine.Opening(1).Nick(d.Seat), TheirsValue: m.theirs.Opening(1).Nick(d.Seat),
			})
		}
	}
}
