package script_test

import (
	"errors"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"metro2019/engine/internal/cases"
	"metro2019/engine/lang"
	"metro2019/engine/play"
	"metro2019/engine/rules"
	"metro2019/engine/script"
)

const start = "players standard\nturn 1\n"

func run(text string) (*script.Script, [][]string, error) {
	r := rules.Metro()
	s, err := script.Parse(r, text)
	if err != nil {
		return nil, nil, err
	}
	played, err := s.Run(r)
	var facts [][]string
	for _, turn := range played {
		facts = append(facts, script.Facts(r, turn.Result))
	}
	return s, facts, err
}

func mustRun(t *testing.T, text string) (*script.Script, [][]string) {
	t.Helper()
	s, facts, err := run(text)
	if err != nil {
		t.Fatalf("%v in\n%s", err, text)
	}
	return s, facts
}

func crowd() string {
	text := "players"
	for i := range play.MaxSeats + 1 {
		text += " guard" + strconv.Itoa(i)
	}
	return text
}

// faulty lists scripts whose last line is at fault.
var faulty = []struct {
	text          string
	code          script.ErrorCode
	word, nearest string
}{
	{"", script.ErrNoPlayers, "", ""},
	{"seed a\nturn 1", script.ErrNoPlayers, "", ""},
	{"seed", script.ErrTooFew, "seed", ""},
	{"seed a b", script.ErrTooMany, "b", ""},
	{"seed a\nseed b", script.ErrSecondSeed, "b", ""},
	{"playrs standard", script.ErrUnknown, "playrs", "players"},
	{"players", script.ErrTooFew, "players", ""},
	{"players leader bos2", script.ErrUnknown, "bos2", "boss"},
	{"players boss boss", script.ErrTakenNick, "boss", ""},
	{"players sleepwalker1\nplayers sleepwalker2", script.ErrUnique, "sleepwalker", ""},
	{crowd(), script.ErrCrowd, "guard64", ""},
	{`player "" boss`, script.ErrEmptyNick, "", ""},
	{"player no-trial boss", script.ErrTakenNick, "no-trial", ""},
	{"player Кот", script.ErrTooFew, "player", ""},
	{"player Серый Лис boss", script.ErrUnknown, "Лис", ""},
	{"players boss\nalias thief Вор", script.ErrUnknown, "thief", ""},
	{"players boss\nalias boss", script.ErrTooFew, "alias", ""},
	{"players boss\nboss: pass", script.ErrNoTurn, "", ""},
	{"players boss\n! drop boss", script.ErrNoTurn, "", ""},
	{"players boss\nturn 2", script.ErrTurnOrder, "2", ""},
	{"players boss\nturn one", script.ErrNumber, "one", ""},
	{"players boss\nturn 1 2026-02-30", script.ErrDate, "2026-02-30", ""},
	{"players boss\nalias boss Шеф\nturn 1\nшеф: pass", script.ErrUnknown, "шеф", "boss"},
	{"\xff\xfep\x00", script.ErrEncoding, "", ""},
	{"p\x00l\x00", script.ErrEncoding, "", ""},
	{start + "turn 1", script.ErrTurnOrder, "1", ""},
	{start + "seed x", script.ErrTooLate, "seed", ""},
	{start + "player Кот boss", script.ErrTooLate, "player", ""},
	{start + "medik: heal scout", script.ErrUnknown, "medik", "medic"},
	{start + "medic heal scout", script.ErrSender, "", ""},
	{start + "[20:15]", script.ErrSender, "", ""},
	{start + "medic: hael scout", script.ErrUnknown, "hael", "heal"},
	{start + "medic: heal Scout", script.ErrUnknown, "Scout", "scout"},
	{start + "medic: heal", script.ErrTooFew, "heal", ""},
	{start + "medic: heal scout boss", script.ErrTooMany, "boss", ""},
	{start + "medic: heal: scout", script.ErrMark, ":", ""},
	{start + "medic: vote notrial", script.ErrUnknown, "notrial", "no-trial"},
	{start + "medic: rpg", script.ErrUnknown, "rpg", ""},
	{start + "boss: kill-bandits scout", script.ErrUnknown, "kill-bandits", ""},
	{start + "instructor: protocol boss kill", script.ErrUnknown, "kill", ""},
	{start + "agitator: sway boss no-trial", script.ErrUnknown, "no-trial", ""},
	{start + "leader: order boss probe bandit", script.ErrTooFew, "order", ""},
	{start + "leader: order boss block scout", script.ErrTooMany, "scout", ""},
	{start + "leader: order boss vote", script.ErrUnknown, "vote", ""},
	{start + "medic: surface 1.5", script.ErrNumber, "1.5", ""},
	{start + `medic: anon "open`, script.ErrQuote, "open", ""},
	{start + `medic: anon a"b"`, script.ErrQuote, "a", ""},
	{start + `medic: anon "a"b`, script.ErrQuote, "a", ""},
	{start + `medic: anon "c:\tunnel"`, script.ErrEscape, `\t`, ""},
	{start + "[24:00] medic: pass", script.ErrTime, "24:00", ""},
	{start + "[20:15:60] medic: pass", script.ErrTime, "20:15:60", ""},
	{start + "[2026-13-01 20:15] medic: pass", script.ErrDate, "2026-13-01", ""},
	{start + "[2026-12-01 20:15] medic: pass", script.ErrNoDay, "2026-12-01 20:15", ""},
	{start + "!", script.ErrTooFew, "!", ""},
	{start + "! modkil boss", script.ErrUnknown, "modkil", "modkill"},
	{start + "! ban boss", script.ErrTooFew, "ban", ""},
	{start + "! ban boss -1", script.ErrNumber, "-1", ""},
	{start + "! replace boss thief", script.ErrTakenNick, "thief", ""},
	{start + "! replace boss x\nboss: pass", script.ErrUnknown, "boss", ""},
	{start + "! role boss sleepwalker", script.ErrUnique, "sleepwalker", ""},
	{start + "! place tank 13", script.ErrValue, "13", ""},
	{start + "! draw deal boss", script.ErrUnknown, "deal", ""},
	{start + "! draw tie", script.ErrTooFew, "draw", ""},
	{start + "medic: pass\n! draw sector 13", script.ErrOption, "13", ""},
	{start + "teacher: lesson heal track papers\n! draw lesson block", script.ErrOption, "block", ""},
	{start + "! set publsh counts", script.ErrUnknown, "publsh", "publish"},
	{start + "! set finds 13", script.ErrOption, "13", ""},
	{start + "! set deadline 25:00", script.ErrTime, "25:00", ""},
	{start + "! outcome boss boost attack love", script.ErrUnknown, "love", ""},
}

func TestErrorsNameTheLineAndTheWord(t *testing.T) {
	for _, c := range faulty {
		_, _, err := run(c.text)
		e, ok := errors.AsType[*script.Error](err)
		if !ok {
			t.Errorf("%q: got %v", c.text, err)
			continue
		}
		line := strings.Count(c.text, "\n") + 1
		if e.Code != c.code || e.Word != c.word || e.Line != line || c.nearest != "" && e.Nearest != c.nearest {
			t.Errorf("%q: got %+v", c.text, *e)
		}
		ru, en := e.In(lang.RU), e.In(lang.EN)
		if !strings.HasPrefix(ru, "строка ") || !strings.HasPrefix(en, "line ") || strings.Contains(ru+en, "{") {
			t.Errorf("%q is worded as %q and %q", c.text, ru, en)
		}
	}
}

func TestWhatIsNoError(t *testing.T) {
	for text, want := range map[string]string{
		start + "medic: buy tank":                                                      "refused medic buy target",
		start + "medic: surface 13":                                                    "refused medic surface target",
		start + "medic: surface -1":                                                    "refused medic surface target",
		start + "medic: surface 99999999999999999999":                                  "refused medic surface target",
		start + "leader: order boss block":                                             "refused leader order target",
		start + "leader: order boss forecast":                                          "refused leader order target",
		start + "leader: order boss lesson heal track papers":                          "refused leader order target",
		start + "teacher: lesson hunt heal track":                                      "refused teacher lesson target",
		start + "! draw tie boss\n! drop boss":                                         "out boss dropped hidden",
		start + "boss:;; kill scout ;# a \"comment":                                    "out scout bandits scout",
		start + "+ \"anything\n- at all\nboss: kill scout":                             "out scout bandits scout",
		start + "[21:01] medic:\nboss: kill scout":                                     "refused boss kill late",
		start + "[21:01] medic: pass\n[?] boss: kill scout":                            "out scout bandits scout",
		start + "! set deadline 9:30\nboss: kill scout":                                "refused boss kill late",
		start + "boss: kill \"x y\"\n! replace scout \"x y\"":                          `out "x y" bandits scout`,
		start + "! rename boss a\n! rename thief boss\nboss: kill a":                   "out a bandits boss",
		"gm Ведущий\n" + start + "Ведущий: привет\n! drop boss":                        "out boss dropped hidden",
		"\ufeffplayers boss scout\r\nturn 1\r\nboss: kill scout\r\n":                   "out scout bandits scout",
		"players boss scout\rturn 1\rboss: kill scout\r":                               "out scout bandits scout",
		"player [b]x boss\nplayer - scout\nturn 1\n[b]x: kill -":                       "out - bandits scout",
		"player turn boss\nplayer + scout\nturn 1\nturn: kill +":                       "out + bandits scout",
		"player ! boss\nplayer 7 scout\nturn 1\n!: kill 7\n7:pass":                     "out 7 bandits scout",
		"players boss\nturn 1 2026-12-24\n[2026-12-25 09:00] boss: buy energy":         "refused boss buy late",
		"players boss\nturn 1 2026-12-24\nturn 2\n[2026-12-25 20:00] boss: buy energy": "holds boss energy",
	} {
		if _, facts := mustRun(t, text); !slices.Contains(facts[len(facts)-1], want) {
			t.Errorf("%q: no %q in %q", text, want, facts)
		}
	}
}

const everyDirective = `! modkill khan
! drop master
! inactive guard
! overtime guard
! ban guard 2
! replace chief "новый вождь"
! rename toiler "a\"b"
! role thief fanatic
! grant guard tank
! take guard tank
! place energy 3
! points chimera 9
! cartridges guard 0
! draw heir "новый вождь" scout
! set deadline "20:30"
! accept leader order boss scale double
! void boss kill scout
! spare scout
! remove trader
! remove-end racketeer
! revive khan
! redraw khan
! note "two\nlines"
! tell scout "c:\\tunnel; #1"
! outcome boss boost nothing
! outcome boss boost tell "a text"
! outcome boss boost attack tank
! outcome boss boost role ghost
[?] medic: heal scout; vote no-trial
[09:05:07] boss: kill "a\"b"
[2026-12-24 23:00] guard: anon ""
`

func TestATurnIsWrittenAsItWasRead(t *testing.T) {
	r := rules.Metro()
	s, _ := mustRun(t, start)
	state, _ := s.Start(r)
	turn, err := script.ParseTurn(r, state, 0, "turn 1 2026-12-25\n"+everyDirective)
	if err != nil {
		t.Fatal(err)
	}
	if diff := cmp.Diff(everyDirective, script.FormatTurn(state, &turn.Input)); diff != "" {
		t.Error(diff)
	}
	for text, code := range map[string]script.ErrorCode{"turn 2": script.ErrTurnOrder, "seed x": script.ErrNotMove} {
		_, err := script.ParseTurn(r, state, 0, text)
		if e, ok := errors.AsType[*script.Error](err); !ok || e.Code != code {
			t.Errorf("%q: got %v", text, err)
		}
	}
}

func TestSingleOrdersAndDirectives(t *testing.T) {
	r := rules.Metro()
	s, _ := mustRun(t, start)
	state, _ := s.Start(r)
	orders, err := script.ParseOrders(r, state, "surface 007; give tank boss")
	if err != nil || len(orders) != 2 || script.FormatOrder(state, orders[0]) != "surface 7" {
		t.Errorf("got %v, %v", orders, err)
	}
	if d, err := script.ParseDirective(r, state, "ban boss 2"); err != nil || script.FormatDirective(state, d) != "! ban boss 2" {
		t.Errorf("got %v, %v", d, err)
	}
	if _, err := script.ParseOrders(r, state, "heal bos"); err == nil || !strings.HasSuffix(err.Error(), "Did you mean “boss”?") {
		t.Errorf("got %v", err)
	}
	if _, err := script.ParseDirective(r, state, "! ban"); err == nil {
		t.Error("a directive with no values was read")
	}
}

// rewrites fails unless a script, written out and read back, has the same text and facts.
func rewrites(t *testing.T, s *script.Script, facts [][]string) {
	t.Helper()
	again, factsAgain := mustRun(t, s.String())
	if diff := cmp.Diff(facts, factsAgain) + cmp.Diff(s.String(), again.String()); diff != "" {
		t.Error(diff)
	}
}

func TestEveryCaseSurvivesRewriting(t *testing.T) {
	for _, c := range cases.Metro(t) {
		s, facts := mustRun(t, c.Script)
		rewrites(t, s, facts)
	}
}

func FuzzParse(f *testing.F) {
	f.Add("players standard\nalias boss Шеф\ngm Я\nturn 1 2026-12-25\n" + everyDirective + "turn 2\nscout: vote boss")
	for _, c := range faulty {
		f.Add(c.text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		s, facts, err := run(text)
		if err == nil {
			rewrites(t, s, facts)
		} else if e, ok := errors.AsType[*script.Error](err); !ok || e.Line < 1 {
			t.Errorf("an error with no line: %v", err)
		}
	})
}
