package textfile

import (
	"errors"
	"strings"
	"testing"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"

	"metro2019/engine/lang"
	"metro2019/engine/rules"
)

func encode(t *testing.T, e encoding.Encoding, text string) []byte {
	t.Helper()
	data, err := e.NewEncoder().Bytes([]byte(text))
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func TestEncodings(t *testing.T) {
	for name, e := range map[string]encoding.Encoding{
		"UTF-8": unicode.UTF8, "UTF-8, marked": unicode.UTF8BOM, "Windows-1251": charmap.Windows1251,
		"UTF-16LE": unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM), "UTF-16LE, marked": unicode.UTF16(unicode.LittleEndian, unicode.UseBOM),
		"UTF-16BE": unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM), "UTF-16BE, marked": unicode.UTF16(unicode.BigEndian, unicode.UseBOM),
	} {
		for _, text := range []string{
			"пас", "Nemo: стоп", "Пётр: пас", "КОМБАТ: ГОЛОС В КОТА", "Nemo: vote Dima", "Post by Dima » 25 Dec 2026",
			"[20:15] Ёршик: анонимка «всем привет» — и голос в №7\n",
			strings.Repeat("Сегодня я голосую против него, потому что он всё время молчит.\n", 10),
			strings.Repeat(`<div class="message-cell">the text of the page</div>`, 2000) + "<p>лечу Марка</p>",
		} {
			if got, err := Read(encode(t, e, text), Moves); got.Text != text {
				t.Errorf("%s: %.40q is read as %.40q, %v", name, text, got.Text, err)
			}
		}
	}
	prose := strings.Repeat(`<div class="cell">the page</div> `, 500) + "Сегодня я голосую против него, потому что он всё время молчит."
	if got, _ := Read(encode(t, charmap.KOI8R, prose), Moves); got.Text != prose {
		t.Errorf("KOI8-R is read as %.40q", got.Text)
	}
}

func TestACutCharacterSpoilsOnlyItself(t *testing.T) {
	const text = "Кот: голос в Лису\nПётр: пас"
	for i := range len(text) {
		if text[i] < utf8.RuneSelf {
			continue
		}
		cut := text[:i] + text[i+1:]
		if got, _ := Read([]byte(cut), Moves); got.Text != strings.ToValidUTF8(cut, "\ufffd") {
			t.Errorf("%q is read as %q", cut, got.Text)
		}
	}
	for kind, text := range map[Kind]string{Script: "players boss\ngm Веду\xd1ий", Ruleset: "{\"format\": 1,\n\"id\": \"Мет\xd1о\"}"} {
		if _, err := Read([]byte(text), kind); err == nil || !strings.HasPrefix(err.Error(), "Line 2 has a broken character") {
			t.Errorf("%q gives %v", text, err)
		}
	}
}

func TestNormalFormSparesWhatIsHashed(t *testing.T) {
	const apart = "е\u0308"
	for _, c := range []struct {
		kind       Kind
		text, want string
	}{
		{Moves, "П" + apart + "тр\r\nJose\u0301", "Пётр\nJosé"},
		{Ruleset, `{"format": 1, "id": "` + apart + `"}`, `{"format": 1, "id": "ё"}`},
		{Script, "seed " + apart + "\nplayer " + apart + " boss", "seed " + apart + "\nplayer ё boss"},
		{Script, "seed " + apart + "\rplayer " + apart + " boss", "seed " + apart + "\rplayer ё boss"},
		{Save, `{"format":"metro-game"}` + apart, `{"format":"metro-game"}` + apart},
	} {
		if got, err := Read([]byte(c.text), c.kind); got.Text != c.want {
			t.Errorf("%+q is read as %+q, %v", c.text, got.Text, err)
		}
	}
}

func TestAWrongFileIsNamed(t *testing.T) {
	files := []struct {
		kind       Kind
		text, name string
	}{
		{Moves, "<!DOCTYPE html><p>пас", "some other text"},
		{Moves, `{"messages": [{"author": {"roles": []}, "stickers": [{"format": "Png"}]}]}`, "some other text"},
		{Script, "# a game\nplayers standard\nturn 1\n", "a game's script"},
		{Save, `{"format":"metro-game","version":1}` + "\n" + `{"teams":[],"steps":[]}`, "is a saved game"},
		{Locked, "metro2019 locked 1\nAAAA", "locked with a passphrase"},
		{Ruleset, string(rules.Classic().File()), "is a ruleset"},
		{Ruleset, `{"id": "sorted", "steps": [], "teams": []}`, "is a ruleset"},
		{notText, "\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR\x00\x00\x01\x00", "nor text"},
		{empty, "\ufeff\r\n", "is empty"},
		{notText, "%PDF-1.7\n", "nor text"},
	}
	for _, f := range files {
		for _, wanted := range []Kind{Moves, Script, Save, Locked, Ruleset} {
			_, err := Read([]byte(f.text), wanted)
			e, refused := errors.AsType[*Error](err)
			if fits := f.kind == wanted || wanted == Moves && (f.kind == Script || f.kind == empty); fits == refused {
				t.Errorf("%.30q as kind %d: %v", f.text, wanted, err)
			} else if refused && (!strings.Contains(e.Error(), f.name) || e.In(lang.RU) == e.Error()) {
				t.Errorf("%.30q is named so: %v", f.text, err)
			}
		}
	}
}

func FuzzRead(f *testing.F) {
	for _, seed := range []string{"Кот\r\n", "\xff\xfe\x1a\x04", "\xfe\xff\x04\x1a", "\xca\xee\xf2", "Кот и п\xd1", "PK\x03\x04", "seed 1"} {
		f.Add([]byte(seed))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		if file, _ := Read(data, Moves); !utf8.ValidString(file.Text) || strings.ContainsAny(file.Text, "\r\x00") {
			t.Errorf("%q gives %q", data, file.Text)
		}
	})
}
