package shell

import (
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/unicode/norm"

	"metro2019/engine/game"
	"metro2019/engine/rules"
	"metro2019/engine/script"
)

const longSeed = "seed 0123456789abcdef0123456789abcdef\n"

func gameOfScript(t *testing.T, text string) *game.Game {
	t.Helper()
	s, err := script.Parse(rules.Metro(), text)
	must(t, err)
	g, err := game.FromScript(rules.Metro(), "Полянка", s, nil)
	must(t, err)
	return g
}

func TestFilesAreReadInAnyEncoding(t *testing.T) {
	const text = longSeed + "player Пётр boss\nplayer Кот scout\nturn 1\nКот: vote Пётр\n"
	for e, games := range map[encoding.Encoding][][]byte{
		charmap.Windows1251: {[]byte(text)}, // a save holds signs that it lacks
		unicode.UTF16(unicode.LittleEndian, unicode.UseBOM): {[]byte(text), gameOfScript(t, text).Save()},
	} {
		encoded := func(data []byte) []byte {
			data, _ = encoding.ReplaceUnsupported(e.NewEncoder()).Bytes(data)
			return data
		}
		u := newGM(t)
		u.click("go", "setup")
		u.pickFile("setup.rules-file", "файл", encoded(rules.Classic().File()))
		if got := u.app.Setup.Ruleset().Name; got != rules.Classic().Name {
			t.Errorf("%v: the rules are called %q", e, got)
		}
		for _, data := range games {
			u = importing(t, encoded(data))
			if u.app.Game == nil || u.app.Game.Setup().Nicks[0] != "Пётр" {
				t.Errorf("%v: %.20q is not imported: %s", e, data, u.app.Notice.Text)
			}
		}
	}
}

func TestADecomposedNickIsTheSameNick(t *testing.T) {
	apart := norm.NFD.String
	u := importing(t, []byte(longSeed+"player Пётр boss\nplayer Кот scout\nturn 1\nКот: vote "+apart("Пётр")))
	if u.app.Game == nil || len(u.app.Game.Entries(1)) != 1 {
		t.Fatalf("the script is not imported: %s", u.app.Notice.Text)
	}

	stored := gameOfScript(t, apart(longSeed+"player José boss\nplayer Андрей scout\nplayer Кот medic\nturn 1\nturn 2"))
	for _, moves := range []string{"José: голос в Андрея", apart("José: голос в Андрея"), "José: vote Андрей"} {
		u = importing(t, stored.Save())
		u.pickFile("moves.file", "файл", []byte(moves))
		entries := u.app.Game.Entries(2)
		if len(entries) != 1 || entries[0].Message.From != 1 || len(entries[0].Message.Orders) != 1 || entries[0].Message.Orders[0].Args[0].Seat != 2 {
			t.Errorf("%+q gives %+v: %s", moves, entries, u.app.Moves.Fault)
		}
	}
}

func TestAFileOfTheWrongKindIsNamed(t *testing.T) {
	type file struct {
		data []byte
		name string
	}
	var (
		ruleset = file{rules.Classic().File(), "Это файл правил"}
		save    = file{gameOfScript(t, "players standard").Save(), "Это сохранённая игра"}
		locked  = file{[]byte("metro2019 locked 1\nAAAA"), "Это игра, закрытая паролем"}
		text    = file{[]byte("players standard\nturn 1"), "Это сценарий игры"}
		moves   = file{[]byte("Кот: голос в Лису"), "Это какой-то другой текст"}
	)
	for action, place := range map[string]struct {
		open  func(*gm)
		wrong []file
	}{
		"storage.import":   {func(*gm) {}, []file{ruleset, moves}},
		"setup.rules-file": {func(u *gm) { u.click("go", "setup") }, []file{save, locked, text, moves}},
		"editor.import":    {func(u *gm) { u.click("go", "rules"); u.click("editor.tab", "file") }, []file{save, locked, text, moves}},
		"moves.file":       {func(u *gm) { u.pickFile("storage.import", "файл", []byte("players standard\nturn 1\nturn 2")) }, []file{ruleset, save, locked}},
	} {
		for _, f := range place.wrong {
			u := newGM(t)
			place.open(u)
			u.pickFile(action, "файл", f.data)
			u.see(f.name)
		}
	}
}
