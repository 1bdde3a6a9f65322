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

func TestASpellingThatMissedTheSealingBecomesARename(t *testing.T) {
	a := fromText("players boss medic scout")
	b := a.Clone()
	ok(t, a.Respell([]string{"Кот", "medic", "scout"}))
	seal(t, b)
	here, there := must(a.Merge(b)), must(b.Merge(a))
	for _, m := range []*Merged{here, there, must(here.Game.Merge(a)), must(a.Merge(there.Game)), must(here.Game.Merge(there.Game))} {
		g := must(Load(m.Game.Save()))
		equal(t, []int{len(m.Conflicts), m.Reopened, g.Sealed(), len(g.Entries(2))}, []int{0, 0, 1, 1})
		equal(t, g.Setup().Nicks, b.Setup().Nicks)
		equal(t, g.Prepared(2).Nick(1), "Кот")
	}
}
