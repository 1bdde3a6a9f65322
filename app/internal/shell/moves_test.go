package shell

import (
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"golang.org/x/tools/txtar"

	"metro2019/app/internal/host"
	"metro2019/app/internal/host/hosttest"
	"metro2019/app/internal/ui"
	"metro2019/engine/play"
	"metro2019/engine/rules"
	"metro2019/engine/sample"
	"metro2019/engine/script"
)

const intakeData = "../../../engine/intake/testdata/"

// onDay is a time in Moscow on a day of December 2026. The second turn of the reader's sample game closes on the 25th.
func onDay(day, hour, minute int) time.Time {
	return time.Date(2026, time.December, day, hour, minute, 0, 0, time.FixedZone("", 3*60*60))
}

// atTurnTwo opens the reader's sample game at 21:10 on its second evening. more is added to its script.
func atTurnTwo(t testing.TB, more string) *gm {
	t.Helper()
	text, err := os.ReadFile(intakeData + "game.txt")
	must(t, err)
	h := hosttest.New()
	h.Time = onDay(25, 21, 10)
	u := sit(t, h)
	u.pickFile("storage.import", "game.txt", append(text, more...))
	u.showTurn(u.app.Game.Turn())
	return u
}

// pasted is atTurnTwo with these moves pasted.
func pasted(t testing.TB, moves string) *gm {
	t.Helper()
	u := atTurnTwo(t, "")
	u.pasteMoves(moves)
	return u
}

func wholeEvening(t testing.TB) (paste, want string) {
	t.Helper()
	archive, err := txtar.ParseFile(intakeData + "pastes/whole-turn.txtar")
	must(t, err)
	return string(archive.Files[0].Data), string(archive.Files[1].Data)
}

// pasteMoves pastes into the box, and confirms Moscow time if asked.
func (u *gm) pasteMoves(text string) {
	u.t.Helper()
	u.set(host.Paste, text, "moves.paste")
	if u.app.Moves.AsksZone() {
		u.submit(map[string]string{"zone": "0"}, "moves.zone")
	}
}

// forumPage is a XenForo conversation as it is copied. Each post is "nick|date|number|text".
func forumPage(title, members string, posts ...string) string {
	page := "Переписки\n" + title + "\nУчастники: Ведущий, " + members + "\nОтметить  Пометить как непрочитанную  Покинуть\n"
	for _, post := range posts {
		parts := strings.SplitN(post, "|", 4)
		page += "\n" + parts[0] + "\nУчастник\n" + parts[1] + "\n#" + parts[2] + "\n" + parts[3] + "\nЖалоба\nНравится Цитата Ответить\n"
	}
	return page
}

// judged lists the open turn's orders as the engine took them: "nick: order", and the reason of a refusal.
func (u *gm) judged() []string {
	u.t.Helper()
	p := u.played(u.app.Game.Turn())
	var lines []string
	state := u.app.State(p.Turn)
	for _, e := range p.Events {
		if e.Kind == play.Accepted || e.Kind == play.Refused || e.Kind == play.Passed {
			lines = append(lines, strings.TrimSpace(script.Quote(state.Nick(e.Actor))+": "+script.FormatOrder(state, *e.Order)+" "+e.Why.Reason()))
		}
	}
	return lines
}

func (u *gm) wantJudged(want ...string) {
	u.t.Helper()
	if got := u.judged(); !slices.Equal(got, want) {
		u.t.Fatalf("the orders are\n%q, want\n%q\n%s", got, want, u.app.Moves.Fault)
	}
}

func (u *gm) wantQuestions(n int) {
	u.t.Helper()
	if got := u.app.OpenQuestions(); got != n {
		u.t.Fatalf("%d questions are open, want %d:\n%s", got, n, brief(u.text()))
	}
}

// wantSettled is wantJudged with no question left open.
func (u *gm) wantSettled(want ...string) {
	u.t.Helper()
	u.wantJudged(want...)
	u.wantQuestions(0)
}

func (u *gm) wantDirectives(n int) {
	u.t.Helper()
	if got := u.app.Game.Input(2).Directives; len(got) != n {
		u.t.Errorf("turn 2 has the directives %v, want %d", got, n)
	}
}

func (u *gm) message(n int) string { return u.app.Inbox(u.app.Turn).Messages[n].ID }

func TestTheSampleGameIsPlayedByPasting(t *testing.T) {
	s, err := script.Parse(rules.Metro(), sample.Script())
	must(t, err)
	played, err := s.Run(rules.Metro())
	must(t, err)
	u := newSample(t)
	for i, paste := range sample.Pastes() {
		u.showTurn(i + 1)
		u.set(host.Paste, paste, "moves.paste")
		u.wantQuestions(0)
		u.sealTurn()
		if got, want := u.app.Game.Facts(i+1), script.Facts(rules.Metro(), played[i].Result); !slices.Equal(got, want) {
			t.Fatalf("turn %d has the facts\n%q, want\n%q", i+1, got, want)
		}
	}
}

func TestAWholeEveningIsTakenOnce(t *testing.T) {
	paste, lines := wholeEvening(t)
	var want []string
	for line := range strings.Lines(lines) {
		if _, order, timed := strings.Cut(strings.TrimSpace(line), "] "); timed {
			want = append(want, order)
		}
	}
	u := pasted(t, paste)
	first := u.judged()
	for _, order := range want {
		if !slices.ContainsFunc(first, func(line string) bool { return strings.HasPrefix(line, order) }) {
			t.Errorf("%s was not taken", order)
		}
	}
	if len(first) != len(want) {
		t.Errorf("%d orders were taken, want %d", len(first), len(want))
	}
	u.see("овертайм (21:04)", "Автор записи: Серый Волк")
	u.unfold("moves-fresh")
	u.see("Не принято: овертайм (21:04)", "Автор записи: Серый Волк", "ход клана")
	u.miss("accepted", "vote", "town")

	u = u.reload()
	u.host.Advance(3 * time.Minute)
	u.pasteMoves(paste)
	u.see("Новых сообщений нет.")
	u.wantJudged(first...)
}

func TestABadPasteChangesNothing(t *testing.T) {
	for name, c := range map[string]struct{ text, cause string }{
		"order":      {"[20:00] Кот: vote Шаман\n[20:01] Seraph_Max: hael Кот", "heal"},
		"nick":       {"Кот: vote Шаман\nSeraph_Max: heal Катлета", "трока 2"},
		"stranger":   {"Кот: vote Zzzzzzzz", "Zzzzzzzz"},
		"directive":  {"Кот: vote Шаман\n! modkil Кот", "modkill"},
		"in Russian": {"[20:00] Кот: Голос: Шаман\n[20:01] Лиса: Голос: Кот\n! grant Кот tnak", "трока 3"},
		"bad pin":    {"Кот: vote Шаман\n! draw sector 99", "трока 2"},
		"no moves":   {"всем привет", "нет ходов"},
		"other game": {"[20:00] Alpha: голос Beta\n[20:01] Beta: голос Gamma\n[20:02] Gamma: голос Alpha", "другая игра"},
	} {
		t.Run(name, func(t *testing.T) {
			u := atTurnTwo(t, "")
			u.app.Do(host.Action{Name: "moves.zone", Form: map[string]string{"zone": "0"}})
			before := string(u.app.Game.Save())
			u.pasteMoves(c.text)
			u.see(c.cause, "Игра не изменилась")
			if got := u.app.Draft(ui.PasteBox); got != c.text {
				t.Errorf("the box holds %q", got)
			}
			if string(u.app.Game.Save()) != before {
				t.Error("the game has changed")
			}
		})
	}
}

func TestBadFilesAreRefused(t *testing.T) {
	u := atTurnTwo(t, "")
	for cause, file := range map[string]host.File{
		"не текстовый файл": {Data: []byte("\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR\x00\x01\x02")},
		"больше 5 МБ":       {Data: []byte(strings.Repeat("Кот: vote Шаман\n", 300_000))},
		"больше 20 000":     {Data: []byte(strings.Repeat("Кот: pass\n", 20_001))},
		"больше 20 МБ":      {Err: host.ErrTooLarge},
	} {
		u.fire(host.Pick, func(a *host.Action) { a.File = &file }, "moves.file")
		u.see(cause)
		u.wantJudged()
	}
}

func TestAScriptIsTakenOnce(t *testing.T) {
	u := atTurnTwo(t, "[19:00] Кот: vote Шаман\n")
	const text = "! grant Котлета aid-kit\n[19:00] Кот: vote Шаман\n[20:15] Dima: kill Кот\n[20:16] Dimas: kill Nemo\n"
	for range 2 {
		u.set(host.Paste, text, "moves.paste")
		u.wantSettled("Кот: vote Шаман", "Dima: kill Кот", "Dimas: kill Nemo repeat")
	}
	u.wantDirectives(1)
}

func TestPlainEnglishIsNoScriptError(t *testing.T) {
	u := pasted(t, "[20:15] Seraph_Max: vote for Nemo")
	u.wantJudged("Seraph_Max: vote Nemo")
}

func TestAPlayerCannotWriteADirective(t *testing.T) {
	u := pasted(t, forumPage("Учитель", "Кот", "Кот|Сегодня в 12:00|1|голос в Шамана\n! modkill Шаман"))
	u.set(host.Change, "6", "moves.sender")
	u.pasteMoves("лечу Марка\n! modkill Joker")
	u.wantDirectives(0)
}

func TestTheClipboardAndAFileAreRead(t *testing.T) {
	u := atTurnTwo(t, "")
	u.host.Clipboard = "Кот: Голос: Шаман"
	u.click("moves.clipboard")
	u.pickFile("moves.file", "", []byte("ник,текст\nNemo,голос в Кота\n"))
	u.wantJudged("Кот: vote Шаман", "Nemo: vote Кот")
	u.see("без времени: считается вовремя")

	u.host.ClipboardErr = host.ErrForbidden
	u.click("moves.clipboard")
	u.see("Вставьте текст в поле")
}

func TestTheZoneIsAskedOnce(t *testing.T) {
	u := atTurnTwo(t, "")
	page := forumPage("Учитель", "Кот", "Кот|Сегодня в 22:30|1|голос в Шамана")
	u.set(host.Paste, page, "moves.paste")
	u.wantJudged()
	u.submit(map[string]string{"zone": "120"}, "moves.zone")
	u.wantJudged("Кот: vote Шаман")
	u.see("20:30")

	u.host.Advance(time.Hour)
	u.unfold("moves-deadline")
	u.fire(host.Change, func(a *host.Action) { a.Form = map[string]string{"zone": "60"} }, "moves.zone")
	u.set(host.Paste, page, "moves.paste")
	u.wantJudged("Кот: vote Шаман late")
}

func TestStruckWordsOfARichPasteAreAsked(t *testing.T) {
	u := atTurnTwo(t, "")
	u.fire(host.Paste, func(a *host.Action) {
		a.Value = "Seraph_Max: лечу Марка. Голос: Кот"
		a.HTML = `<p>Seraph_Max: <span style="text-decoration: line-through"><b>лечу Марка</b></span>. Голос: Кот</p>`
	}, "moves.paste")
	u.wantJudged("Seraph_Max: vote Кот")
	u.see("зачёркнута")
}

func BenchmarkPasteEvening(b *testing.B) {
	paste, _ := wholeEvening(b)
	u := atTurnTwo(b, "")
	u.app.Do(host.Action{Name: "moves.zone", Form: map[string]string{"zone": "0"}})
	empty := u.app.Game
	for b.Loop() {
		u.app.Game = empty
		u.app.Do(host.Action{Name: "moves.paste", Value: paste})
		u.host.Settle()
		u.html()
	}
}

func BenchmarkRenderEvening(b *testing.B) {
	paste, _ := wholeEvening(b)
	u := atTurnTwo(b, "")
	u.pasteMoves(paste)
	for b.Loop() {
		u.html()
	}
}

func BenchmarkVoidInEvening(b *testing.B) {
	paste, _ := wholeEvening(b)
	u := atTurnTwo(b, "")
	u.pasteMoves(paste)
	void := u.actions(host.Click, "moves.void")[0]
	for b.Loop() {
		u.app.Do(void)
		u.host.Settle()
		u.html()
		u.app.Undo(u.app.LastChange().ID)
	}
}
