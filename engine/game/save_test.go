package game

import (
	"bytes"
	"os"
	"slices"
	"strconv"
	"testing"
)

// frozen returns a save that an earlier release wrote. These files never change.
func frozen(tb testing.TB, version int) []byte {
	tb.Helper()
	data, err := os.ReadFile("testdata/version" + strconv.Itoa(version) + ".jsonl")
	ok(tb, err)
	return data
}

func TestASaveOfEveryVersionLoads(t *testing.T) {
	for version := 1; version <= Version; version++ {
		g := must(Load(frozen(t, version)))
		equal(t, []any{g.Title(), g.Sealed(), g.Day(3).String(), g.Value(1, "tick/post"), g.GMs(), len(g.Aliases())},
			[]any{"Проба", 2, "2026-12-26", "sent", []string{"Ведущий"}, 1})
		equal(t, []any{g.Entries(3)[0].Text, string(g.Entries(3)[0].Extra), len(g.records(3)) - len(g.Entries(3)), len(g.Corrections(2)), len(g.Texts(2))},
			[]any{"Голос: Кот", `{"open":0}`, 1, 1, 1})
		equal(t, g.Verify().Differs, nil)
		if !hasFact(g, 3, "out Кот vote mafioso") {
			t.Errorf("version %d goes on with %q", version, must(g.Play(3)).Facts())
		}
	}
}

func TestLoadingAndSavingChangesNoByte(t *testing.T) {
	data := standard("turn 1\nboss: kill scout\nturn 2\nmedic: vote boss").Save()
	equal(t, must(Load(data)).Save(), data)
	mailed := slices.Concat([]byte("\ufeff"), bytes.ReplaceAll(data, []byte("\n"), []byte("\r\n")), []byte("\r\n"))
	equal(t, must(Resume(mailed)).Save(), data)
}

func TestResumeLeavesOldTurnsUnread(t *testing.T) {
	g := must(Resume(standard("turn 1\nboss: kill scout\nturn 2\nturn 3").Save()))
	add(g, "medic: vote boss")
	must(g.Play(3))
	g.Save()
	if old := g.turns[1]; old.journal.value != nil || old.outcome.value != nil || old.texts.value != nil {
		t.Error("turn 1 was decoded")
	}
}

func TestBadFilesAreToldApart(t *testing.T) {
	data := frozen(t, 1)
	for code, file := range map[ErrorCode][]byte{
		ErrNotSave:  []byte("players standard"),
		ErrNewer:    bytes.Replace(data, []byte(`"version":1`), []byte(`"version":1000`), 1),
		ErrTooLarge: append(slices.Clip(data), make([]byte, MaxSize)...),
		ErrDamaged:  []byte(magic),
	} {
		_, err := Load(file)
		refused(t, err, code)
	}
	for i := bytes.IndexByte(data, '\n'); i < len(data)-1; i += 97 {
		flipped := slices.Clone(data)
		flipped[i] ^= 1
		for _, file := range [][]byte{flipped, data[:i]} {
			_, err := Resume(file)
			refused(t, err, ErrDamaged)
		}
	}
}

// forge replaces one line, and puts the checksum right.
func forge(data []byte, index int, line []byte) []byte {
	lines := must(unframe(data))
	lines[index%len(lines)] = lineOf(bytes.TrimSpace(line))
	return frame(lines)
}

func TestAnInconsistentSaveIsDamaged(t *testing.T) {
	data := frozen(t, 1)
	for _, c := range [][2]string{
		{`"sealed":2`, `"sealed":3`},
		{`"sealed":2`, `"sealed":-1`},
		{`"rulesets":["`, `"rulesets":["x`},
		{`"rulesets":[`, `"rulesets":["x",`},
		{`"title":`, `"end":{"value":"{}"},"title":`},
		{`"role":"mafioso"`, `"role":"nobody"`},
		{`"inPlay":[`, `"inPlay":[40,`},
		{`"turn":1,"players"`, `"turn":7,"players"`},
		{`"from":`, `"from":6`},
		{`"entries":[`, `"entries":[{},`},
		{`"texts":[`, `"texts":[{"readers":[50]},`},
		{`"corrections":[`, `"corrections":[{},`},
		{`"steps":[`, `"steps":[1,`},
	} {
		lines := must(unframe(data))
		i := slices.IndexFunc(lines, func(l encoded) bool { return bytes.Contains(l.line, []byte(c[0])) })
		_, err := Load(forge(data, i, bytes.Replace(lines[i].line, []byte(c[0]), []byte(c[1]), 1)))
		refused(t, err, ErrDamaged)
	}
}

// FuzzLoad gets past the checksum, to the code behind it.
func FuzzLoad(f *testing.F) {
	data := frozen(f, 1)
	original := must(Load(data))
	for i, l := range must(unframe(data)) {
		f.Add(uint8(i), l.line)
	}
	f.Fuzz(func(t *testing.T, index uint8, line []byte) {
		if _, err := Load(slices.Concat([]byte(magic), line)); err == nil {
			t.Error("one line was taken for a game")
		}
		forged := forge(data, int(index), line)
		g, err := Resume(forged)
		if err != nil {
			return
		}
		exercise(g.Clone(), original)
		if _, err := Load(forged); err != nil {
			return
		}
		if exercise(g, original); len(g.Save()) <= MaxSize {
			must(Load(g.Save()))
		}
	})
}

// exercise calls what the desk would. Any of it may be refused, but none may panic.
func exercise(g, other *Game) {
	g.Verify()
	g.Prepared(g.Turn())
	_, _ = g.Script()
	_, _ = g.Merge(other)
	_, _ = other.Merge(g)
	_ = g.Seal(nil)
	_ = g.Declare(End{})
	_, _, _ = g.Publish()
	_ = g.Reopen(1)
	_, _ = g.Replay(write)
}

// longGame has every player send a message in each turn, and nobody leave.
func longGame(b *testing.B, turns int) *Game {
	g := standard("")
	for range turns {
		for _, nick := range g.Setup().Nicks {
			add(g, nick+": pass; surface 3")
		}
		seal(b, g)
	}
	return g
}

func BenchmarkSaveAfterAClick(b *testing.B) {
	for _, turns := range []int{3, 30} {
		g := longGame(b, turns)
		b.Run(strconv.Itoa(turns), func(b *testing.B) {
			for b.Loop() {
				c := g.Clone()
				c.SetValue(turns, "tick", "sent")
				c.Save()
			}
		})
	}
}

func BenchmarkResume(b *testing.B) {
	for _, turns := range []int{3, 30} {
		data := longGame(b, turns).Save()
		b.Run(strconv.Itoa(turns), func(b *testing.B) {
			for b.Loop() {
				must(Resume(data))
			}
		})
	}
}
