package game

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"metro2019/engine/internal/cases"
	"metro2019/engine/lang"
	"metro2019/engine/play"
	"metro2019/engine/post/markup"
	"metro2019/engine/rules"
	"metro2019/engine/script"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func ok(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func refused(t *testing.T, err error, code ErrorCode) {
	t.Helper()
	e, is := errors.AsType[*Error](err)
	if !is || e.Code != code {
		t.Fatalf("got %v, want %s", err, code)
	}
	if ru, en := e.In(lang.RU), e.Error(); ru == en || strings.Contains(ru+en, "{") {
		t.Errorf("worded as %q and %q", ru, en)
	}
}

func equal[T any](t *testing.T, got, want T) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

// write stands in for the posts: one public text of who left, and a private one for each result.
func write(p *Played) []Text {
	texts := []Text{{Key: "post", Public: true}}
	for _, f := range script.EventFacts(p.Rules, p.Result) {
		line := markup.Node{Kind: markup.Line, Text: f.Text}
		if strings.HasPrefix(f.Text, "out ") {
			texts[0].Doc = append(texts[0].Doc, line)
		} else if e := p.Events.At(f.Event); strings.HasPrefix(f.Text, "told ") && e.Kind != play.ToldVisitors {
			texts = append(texts, Text{Key: p.State.Nick(e.Actor), Readers: e.Actor.Set(), Doc: markup.Doc{line}})
		}
	}
	return texts
}

func fromText(text string) *Game {
	return must(FromScript(rules.Metro(), "Метро", must(script.Parse(rules.Metro(), text)), write))
}

// standard returns a standard game whose last turn is open.
func standard(turns string) *Game { return fromText("players standard\n" + turns) }

// add puts script lines into the open turn, each with its line as its original text.
func add(g *Game, lines ...string) []string {
	var ids []string
	for _, line := range lines {
		turn := must(script.ParseTurn(g.Rules(g.Turn()), g.Opening(g.Turn()), 0, line))
		entry := EntriesOf(&turn.Input)[0]
		entry.Text = "as written: " + line
		ids = append(ids, must(g.Add(g.Turn(), entry))...)
	}
	return ids
}

func seal(t testing.TB, g *Game) {
	t.Helper()
	ok(t, g.Seal(write(must(g.Play(g.Turn())))))
}

func journalOf(g *Game, turn int) string {
	in := g.Input(turn)
	return script.FormatTurn(g.Opening(turn), &in.Input)
}

func hasFact(g *Game, turn int, fact string) bool {
	return slices.Contains(must(g.Play(turn)).Facts(), fact)
}

func manualRules() *rules.Ruleset {
	return must(rules.Metro().Edit(func(r *rules.Ruleset) { r.Order("papers").Effect = rules.EffectManual }))
}

func TestANewGameIsDealtByASecretSeed(t *testing.T) {
	r := rules.Metro()
	setup := standard("").Setup()
	setup.Seed, setup.Deal = "", true
	a, b := must(New(r, "a", setup)), must(New(r, "b", setup))
	if len(a.Setup().Seed) != 32 || a.ShortSeed() || a.Commitment() == b.Commitment() || a.ID() == b.ID() {
		t.Errorf("seeds %q and %q", a.Setup().Seed, b.Setup().Seed)
	}
	if !a.Verify().Dealt || !standard("").ShortSeed() || standard("").Verify().Dealt {
		t.Error("a deal and a choice of roles are not told apart")
	}
	_, err := New(r, "", Setup{Nicks: []string{"a", "a"}, Roles: []string{"boss", "medic"}})
	refused(t, err, ErrTable)
	_, err = New(r, "", Setup{Nicks: []string{"a"}, Roles: []string{"none"}, Deal: true})
	refused(t, err, ErrTable)
	equal(t, fromText(`seed ""`+"\nplayers boss").Setup().Seed, "")
}

func TestRedeal(t *testing.T) {
	g := fromText("players boss medic\nalias medic Док\nalias boss Шеф")
	other := Setup{Nicks: []string{"medic", "Кот"}, Roles: []string{"boss", "scout"}}
	ok(t, g.Redeal(other))
	equal(t, g.Aliases(), []script.Alias{{Seat: 1, Name: "Док"}})
	add(g, "medic: kill Кот")
	refused(t, g.Redeal(Setup{Nicks: []string{"Кот", "medic"}, Roles: other.Roles}), ErrStarted)
	ok(t, g.Redeal(Setup{Nicks: other.Nicks, Roles: []string{"scout", "boss"}}))
	if !hasFact(g, 1, "refused medic kill not-yours") {
		t.Error("the preview kept the old deal")
	}
	seal(t, g)
	refused(t, g.Redeal(other), ErrStarted)
}

func TestJournal(t *testing.T) {
	g := standard("")
	ids := add(g, "boss: kill scout", "medic: pass", "medic: pass")
	if ids[1] == ids[2] || g.EntryID(1, g.Entries(1)[2], 1) != ids[2] {
		t.Errorf("twins have the ids %v", ids[1:])
	}
	before := g.Clone()
	ok(t, g.Edit(1, ids[0], func(e *Entry) { e.Message.Orders[0].Args[0].Seat = 1 }))
	ok(t, g.Remove(1, ids[1], ids[2]))
	must(g.Add(1, Entry{Text: "from nobody knows whom", Extra: []byte(`{"open":1}`)}))
	equal(t, journalOf(g, 1), "[12:00] boss: kill leader\n")
	equal(t, journalOf(before, 1), "[12:00] boss: kill scout\n[12:00] medic: pass\n[12:00] medic: pass\n")
	must(g.Add(1, before.Entries(1)[1]))
	equal(t, g.Input(1).MessageIDs, ids[:2])

	saved := g.Save()
	refused(t, g.Remove(1, ids[0], ids[2]), ErrNoEntry)
	refused(t, g.Edit(1, "none", func(*Entry) {}), ErrNoEntry)
	for _, bad := range []Entry{
		{Message: play.Message{From: 30}},
		{Message: play.Message{Time: play.Time{Seconds: -1}}},
		{Directive: &play.Directive{Kind: play.Drop, Seat: 99}},
		{Extra: []byte("{")},
	} {
		_, err := g.Add(1, Entry{Text: "good"}, bad)
		refused(t, err, ErrMalformed)
	}
	_, err := g.Add(1, Entry{Directive: &play.Directive{Kind: play.SetRole, Seat: 1, ID: "sleepwalker"}})
	refused(t, err, ErrEntry)
	_, err = g.Add(0)
	refused(t, err, ErrNoTurn)
	equal(t, g.Save(), saved)

	seal(t, g)
	refused(t, g.Remove(1, ids[0]), ErrSealed)
}

func TestDaysAndValues(t *testing.T) {
	g := standard("turn 1 2026-12-24\nturn 2")
	equal(t, g.Day(3).String(), "2026-12-26")
	refused(t, g.SetDay(1, g.Day(2)), ErrSealed)
	refused(t, g.SetDay(2, -5), ErrMalformed)
	must(g.Add(2, Entry{Message: play.Message{
		From: 1, Time: play.Time{Day: g.Day(3), Precision: play.ToMinute}, Orders: []play.Order{{Word: "vote", Args: []play.Arg{{Seat: 2}}}},
	}}))
	late := hasFact(g, 2, "refused leader vote late")
	ok(t, g.SetDay(2, g.Day(4)))
	if !late || !hasFact(g, 2, "ballot leader scout") || g.Day(3).String() != "2026-12-28" {
		t.Error("the cut-off did not follow the deadline")
	}
	g.SetValue(1, "tick/b", "2")
	g.SetValue(1, "tick/a", "1")
	g.SetValue(1, "tick/c", "3")
	g.SetValue(1, "tick/c", "")
	g.SetGMs([]string{"Б", "В"})
	g.SetGMs([]string{"Б", "А"})
	g = must(Load(g.Save()))
	var ticks []string
	for key, value := range g.Values(1, "tick/") {
		ticks = append(ticks, key+value)
	}
	equal(t, append(ticks, g.GMs()...), []string{"a1", "b2", "А", "Б"})
}

func TestReopeningListsTheTextsThatChange(t *testing.T) {
	g := standard("turn 1\nboss: kill scout\nturn 2\ncommandant: papers boss\nturn 3\nscout: track medic\nturn 4\nmedic: pass")
	refused(t, g.Reopen(4), ErrNoTurn)
	ok(t, g.Reopen(1))
	g = must(Load(g.Save()))
	equal(t, []int{g.Turn(), g.Reached(), g.Last(), len(g.Texts(2)), len(must(g.History()))}, []int{1, 3, 4, 2, 4})
	add(g, "medic: heal scout")
	changes := must(g.Replay(write))
	if len(changes) != 2 || changes[0].Turn != 1 || len(changes[0].Was.Doc) != 1 || len(changes[0].Now.Doc) != 0 ||
		changes[1].Turn != 3 || changes[1].Was != nil || changes[1].Now.Key != "scout" {
		t.Fatalf("got %+v", changes)
	}
	equal(t, must(Load(g.Save())).Corrections(3), changes[1:])
	equal(t, journalOf(g, g.Turn()), "[12:00] medic: pass\n")

	ok(t, g.Reopen(1))
	ok(t, g.Remove(1, g.Entries(1)[1].ID))
	if changes = must(g.Replay(write)); len(changes) != 2 || changes[1].Now != nil {
		t.Errorf("got %+v", changes)
	}
}

func TestARuleChangeLeavesSealedTurnsAlone(t *testing.T) {
	g := standard("turn 1\ncommandant: papers boss\nturn 2\ncommandant: papers thief")
	refused(t, g.SetRules(1, manualRules()), ErrSealed)
	refused(t, g.SetRules(2, rules.Classic()), ErrRules)
	ok(t, g.SetRules(2, manualRules()))
	g = must(Load(g.Save()))
	equal(t, g.RuleChanges(), []int{2})
	refused(t, g.Seal(nil), ErrQuestion)
	add(g, `! outcome commandant papers tell "вор"`)
	seal(t, g)
	if g.Drifted(1) || !hasFact(g, 1, "told commandant papers boss bandit") || !hasFact(g, 2, "told commandant papers вор") {
		t.Errorf("got %q and %q", g.Facts(1), g.Facts(2))
	}
	_, err := g.Script()
	refused(t, err, ErrNoScript)

	ok(t, g.Reopen(1))
	ok(t, g.SetRules(1, must(rules.Metro().Edit(func(r *rules.Ruleset) { r.Board.Start = 1 }))))
	equal(t, []int{len(g.RuleChanges()), g.Opening(1).Players[0].Cartridges}, []int{0, 1})
}

func TestAScriptMayWaitForAnAnswerOnlyInItsLastTurn(t *testing.T) {
	r := manualRules()
	const text = "players standard\nturn 1\ncommandant: papers boss\n"
	if g := must(FromScript(r, "", must(script.Parse(r, text)), nil)); must(g.Play(1)).Question == nil {
		t.Error("no question")
	}
	_, err := FromScript(r, "", must(script.Parse(r, text+"turn 2")), nil)
	if e, is := errors.AsType[*script.Error](err); !is || e.Code != script.ErrOutcome || e.Line != 3 {
		t.Errorf("got %v", err)
	}
}

func TestASealedTurnKeepsItsFactsIfTheEngineChanges(t *testing.T) {
	g := standard("turn 1\nboss: kill scout\nturn 2")
	g.setRecords(1, nil)
	if !g.Drifted(1) || !slices.Contains(g.Facts(1), "out scout bandits scout") || g.Opening(2).InPlay.Has(2) {
		t.Error("the sealed turn was not kept, or the drift not seen")
	}
	equal(t, g.Verify().Differs, []int{1})
}

func TestTheEnd(t *testing.T) {
	g := fromText("players boss medic\nturn 1\nboss: kill medic\nturn 2")
	equal(t, g.Proposed(), []string{"bandits"})
	refused(t, g.Declare(End{Winners: []string{"nonsense"}}), ErrMalformed)
	ok(t, g.Declare(End{Winners: g.Proposed()}))
	equal(t, must(Load(g.Save())).End(), &End{Turn: 1, Winners: []string{"bandits"}})
	refused(t, g.Seal(nil), ErrEnded)
	g.Undeclare()
	seal(t, g)
	ok(t, g.Declare(End{Early: true}))
	ok(t, g.Reopen(2))
	equal(t, g.End(), nil)
}

// wholeGames returns the conformance cases that run for several turns.
func wholeGames(t *testing.T) []cases.Case {
	return slices.DeleteFunc(cases.Metro(t), func(c cases.Case) bool { return !strings.Contains(c.Script, "turn 5") })
}

func TestSavesAndScriptsKeepTheFacts(t *testing.T) {
	for _, c := range wholeGames(t) {
		g := fromText(c.Script)
		history := must(must(Load(g.Save())).History())
		again := must(must(g.Script()).Run(rules.Metro()))
		for i, turn := range c.Run(t, rules.Metro()) {
			want := script.Facts(rules.Metro(), turn.Result)
			equal(t, history[i].Facts(), want)
			equal(t, script.Facts(rules.Metro(), again[i].Result), want)
		}
	}
}
