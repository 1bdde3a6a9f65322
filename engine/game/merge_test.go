package game

import (
	"testing"

	"metro2019/engine/play"
	"metro2019/engine/rules"
)

type summary struct {
	Relation                 Relation
	Added, Updated, Reopened int
	Conflicts                []ConflictKind
}

// merge checks what a merge reports, and that its result is whole and lacks nothing.
func merge(t *testing.T, mine, theirs *Game, want summary) *Game {
	t.Helper()
	before := mine.Save()
	m := must(mine.Merge(must(Load(theirs.Save()))))
	got := summary{m.Relation, m.Added, m.Updated, m.Reopened, nil}
	for _, c := range m.Conflicts {
		got.Conflicts = append(got.Conflicts, c.Kind)
	}
	equal(t, got, want)
	equal(t, mine.Save(), before)
	merged := must(Load(m.Game.Save()))
	for _, source := range []*Game{mine, theirs} {
		if again := must(merged.Merge(source)); len(want.Conflicts) == 0 && again.Relation&Behind != 0 {
			t.Errorf("the merged game still lacks something: %+v", again)
		}
	}
	equal(t, merged.Verify().Differs, nil)
	return merged
}

func copies() (a, b *Game, kill string) {
	a = standard("turn 1\nturn 2")
	kill = add(a, "boss: kill scout")[0]
	return a, must(Load(a.Save())), kill
}

func aim(seat play.Seat) func(*Entry) {
	return func(e *Entry) { e.Message.Orders[0].Args[0].Seat = seat }
}

func TestMergeJoinsAddedMessages(t *testing.T) {
	a, b, _ := copies()
	merge(t, a, b, summary{})
	add(a, "medic: heal scout", "guard: pass")
	merge(t, a, b, summary{Relation: Ahead})
	merge(t, b, a, summary{Relation: Behind, Added: 2})
	ids := add(b, "medic: heal scout", "khan: pass")
	ok(t, b.Edit(2, ids[0], func(e *Entry) { e.Extra = []byte(`"pasted later"`) }))
	b.SetValue(1, "tick", "sent")
	b.AddAlias(1, "Шеф")
	b.SetTitle("Другое")
	both := merge(t, a, b, summary{Relation: Diverged, Added: 1, Updated: 1})
	equal(t, journalOf(both, 2), journalOf(a, 2)+"[12:00] khan: pass\n")
	equal(t, []string{both.Value(1, "tick"), both.Aliases()[0].Name, both.Title()}, []string{"sent", "Шеф", "Другое"})
}

func TestEditsRemovalsAndUndoSurviveAMerge(t *testing.T) {
	a, b, kill := copies()
	ok(t, a.Edit(2, kill, aim(1)))
	equal(t, journalOf(merge(t, b, a, summary{Relation: Behind, Updated: 1}), 2), "[12:00] boss: kill leader\n")
	ok(t, a.Remove(2, kill))
	equal(t, journalOf(merge(t, a, b, summary{Relation: Ahead}), 2), "")

	a, _, _ = copies()
	earlier := a.Clone()
	add(a, "medic: heal scout")
	a.SetTitle("Опечатка")
	seal(t, a)
	sent, later := must(Load(a.Save())), a.Clone()
	a.Undo(earlier)
	both := merge(t, a, sent, summary{Relation: Ahead})
	equal(t, []any{journalOf(both, 2), both.Title(), both.Sealed()}, []any{"[12:00] boss: kill scout\n", "Метро", 1})
	a.Undo(later)
	equal(t, journalOf(merge(t, a, sent, summary{}), 2), journalOf(sent, 2))
}

func TestAConflictIsReportedAndTheFirstCopyKept(t *testing.T) {
	a, b, kill := copies()
	ok(t, a.Edit(2, kill, aim(1)))
	ok(t, b.Edit(2, kill, aim(3)))
	want := summary{Relation: Diverged, Conflicts: []ConflictKind{ConflictEntry}}
	equal(t, journalOf(merge(t, a, b, want), 2), "[12:00] boss: kill leader\n")
	equal(t, journalOf(merge(t, b, a, want), 2), "[12:00] boss: kill staffer\n")
	seal(t, a)
	seal(t, b)
	want.Conflicts = []ConflictKind{ConflictSeal, ConflictEntry}
	equal(t, merge(t, b, a, want).Facts(2), b.Facts(2))

	a, b, _ = copies()
	a.SetTitle("а")
	b.SetTitle("б")
	ok(t, a.SetDay(2, 20000))
	ok(t, b.SetDay(2, 20001))
	merge(t, a, b, summary{Relation: Diverged, Conflicts: []ConflictKind{ConflictDay, ConflictValue}})
}

func TestMergingSealedTurns(t *testing.T) {
	a, b, _ := copies()
	ok(t, b.SetRules(3, manualRules()))
	seal(t, b)
	seal(t, b)
	ok(t, b.Declare(End{Early: true}))
	both := merge(t, a, b, summary{Relation: Behind})
	equal(t, []any{both.Sealed(), both.End(), both.Texts(2), both.RuleChanges()}, []any{3, b.End(), b.Texts(2), []int{3}})

	must(a.Add(2, Entry{Text: "only talk"}))
	equal(t, merge(t, a, b, summary{Relation: Diverged}).Sealed(), 3)

	add(a, "medic: heal scout")
	both = merge(t, a, b, summary{Relation: Diverged, Reopened: 2, Conflicts: []ConflictKind{ConflictEnd}})
	equal(t, []int{both.Turn(), both.Reached(), len(must(both.Replay(write)))}, []int{2, 3, 1})
	equal(t, merge(t, b, both, summary{Relation: Behind, Added: 2}).Facts(2), both.Facts(2))
}

func TestTwoTablesAreNeverMixed(t *testing.T) {
	a := standard("")
	b := a.Clone()
	setup := a.Setup()
	setup.Seed, setup.Deal = "another", true
	ok(t, b.Redeal(setup))
	equal(t, merge(t, a, b, summary{Relation: Behind}).Commitment(), b.Commitment())
	add(a, "boss: pass")
	equal(t, merge(t, a, b, summary{Relation: Diverged, Conflicts: []ConflictKind{ConflictTable}}).Commitment(), a.Commitment())
	_, err := a.Merge(must(New(rules.Metro(), "", setup)))
	refused(t, err, ErrOtherGame)
}
