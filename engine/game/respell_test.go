package game

import "testing"

func TestRespellKeepsTheDealAndMerges(t *testing.T) {
	a := fromText("players boss medic scout")
	b, commitment := a.Clone(), a.Commitment()
	refused(t, a.Respell([]string{"Кот", "Кот", "scout"}), ErrTable)
	refused(t, a.Respell([]string{"Кот"}), ErrTable)
	ok(t, a.Respell([]string{"Кот", "medic", "scout"}))
	add(b, "boss: kill scout")
	ok(t, b.Respell([]string{"boss", "Док", "scout"}))
	for _, m := range []*Merged{must(a.Merge(b)), must(b.Merge(a))} {
		g := must(Load(m.Game.Save()))
		equal(t, len(m.Conflicts), 0)
		equal(t, g.Setup().Nicks, []string{"Кот", "Док", "scout"})
		equal(t, len(g.Entries(1)), 1)
		equal(t, g.Commitment(), commitment)
	}
	seal(t, b)
	refused(t, b.Respell(a.Setup().Nicks), ErrStarted)
}
