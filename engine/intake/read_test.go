package intake

import (
	"encoding/json"
	"errors"
	"slices"
	"strings"
	"testing"
	"time"
	"unicode/utf16"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/text/encoding/charmap"

	"metro2019/engine/lang"
	"metro2019/engine/play"
	"metro2019/engine/script"
)

func equal[T any](t *testing.T, what string, got, want T) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("%s: -want +got:\n%s", what, diff)
	}
}

func forumPost(nick, date, number, text string) string {
	return nick + "\nУчастник\n" + date + "\n" + number + "\n" + text + "\nЖалоба\nНравится Цитата Ответить\n\n"
}

func TestEncodings(t *testing.T) {
	const text = "[20:15] Ёршикツ: голос в Кота\r\n[20:16] Пётр: голос в Nemo\r"
	wide := func(mark string, low int) string {
		out := []byte(mark)
		for _, unit := range utf16.Encode([]rune(text)) {
			pair := [2]byte{}
			pair[low], pair[1-low] = byte(unit), byte(unit>>8)
			out = append(out, pair[:]...)
		}
		return string(out)
	}
	windows, err := charmap.Windows1251.NewEncoder().String(strings.Replace(text, "ツ", "", 1))
	if err != nil {
		t.Fatal(err)
	}
	c := evening(t)
	for name, data := range map[string]string{
		"UTF-8 with a mark": "\ufeff" + text, "UTF-16LE": wide("\xff\xfe", 0), "UTF-16BE": wide("\xfe\xff", 1), "UTF-16 unmarked": wide("", 0),
		"coloured": strings.Replace(text, "голос в Кота", "\x1b[1;32mголос в Кота\x1b[0m", 1), "Windows-1251": windows, "decomposed": strings.Replace(text, "ё", "е\u0308", 1),
	} {
		equal(t, name, lines(t, c, data), []string{"[2026-12-25 20:15] Ёршикツ: vote Кот", "[2026-12-25 20:16] Пётр: vote Nemo"})
	}
}

func TestRefusals(t *testing.T) {
	c := evening(t)
	for code, paste := range map[ErrorCode]string{
		ErrBinary:    "\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR\x00\x00\x01\x00",
		ErrWrongFile: `{"format":"metro-game","version":1}`,
		ErrTooLarge:  strings.Repeat("a", MaxBytes+1),
		ErrTooMany:   strings.Repeat("Кот: пас\n", MaxMessages+1),
		ErrTooDeep:   strings.Repeat("[quote=Кот]", MaxQuotes+1) + "пас" + strings.Repeat("[/quote]", MaxQuotes+1),
		ErrJSON:      "[\n{\"sender\": \"Кот\", \"text\": \"пас",
		ErrOtherGame: "[20:00] Вася: голос в Гену\n[20:01] Гена: голос в Васю\n[20:02] Чебурашка: пас",
		ErrNoMoves:   "[12:00] Кот: всем привет",
		ErrOldMoves:  "[2026-12-24 21:00:59] Кот: пас",
	} {
		_, err := Read(c, []byte(paste))
		e, ok := errors.AsType[*Error](err)
		if !ok || e.Code != code {
			t.Errorf("want %s, got %v", code, err)
		} else if ru, en := e.In(lang.RU), e.In(lang.EN); ru == en || strings.Contains(ru+en, "{") {
			t.Errorf("%s is worded as %q and %q", code, ru, en)
		}
	}
	deepest := strings.Repeat("[quote=Кот]пас", MaxQuotes) + strings.Repeat("[/quote]", MaxQuotes)
	equal(t, "at the limit of quotes", lines(t, c, deepest), []string{"Кот: pass"})
}

func TestMessageKeepsItsSource(t *testing.T) {
	c := evening(t)
	text := "Ход:\nВор - крадёт у Кота\nпотом поговорим\n[b]голос[/b] в Немо\n___\nАуф"
	paste := "Переписки\nБандиты\nУчастники: Ведущий, Серый Волк, Dima\n\n" + forumPost("Ведущий", "Сегодня в 10:00", "#1", "Жду ход") + forumPost("Серый Волк", "8 мин. назад", "#2", text)
	result := read(t, c, paste)
	equal(t, "conversations", result.Conversations, []Conversation{{Title: "Бандиты", Members: seat(c, "Серый Волк").Set() | seat(c, "Dima").Set()}})
	if !slices.ContainsFunc(result.Ignored, func(m Message) bool { return m.Skipped == ReasonGM && m.Text == "Жду ход" }) {
		t.Errorf("the GM's message is not among %v", result.Ignored)
	}
	m := result.Messages[0]
	equal(t, "header", []any{m.Text, m.ForumID, m.Title, m.Relative, m.Marked}, []any{text, "#2", "Бандиты", true, true})
	var marked []string
	for _, o := range m.Orders {
		marked = append(marked, c.State.Nick(o.Seat)+"|"+o.Span.In(m.Text))
	}
	for _, p := range m.Ignored {
		marked = append(marked, string(p.Reason)+"|"+p.Span.In(m.Text))
	}
	equal(t, "spans", marked, []string{"Dima|Вор - крадёт у Кота", "Серый Волк|голос[/b] в Немо", "chatter|Ход", "chatter|потом поговорим", "signature|___\nАуф"})

	var again Message
	data, _ := json.Marshal(m)
	if err := json.Unmarshal(data, &again); err != nil {
		t.Fatal(err)
	}
	equal(t, "after saving", again, m)
}

func TestForumZone(t *testing.T) {
	c := evening(t)
	c.Zone = time.FixedZone("", 7*3600)
	equal(t, "Novosibirsk", lines(t, c, forumPost("Кот", "Сегодня в 00:59", "#1", "пас")+forumPost("Nemo", "Вчера в 00:59", "#2", "пас")), []string{"[2026-12-25 20:59] Кот: pass"})
}

func TestQuestions(t *testing.T) {
	c := evening(t)
	for _, tc := range []struct {
		paste      string
		cause      Cause
		candidates string
	}{
		{"Кот: голос в Серого", CauseWhichPlayer, `Кот vote "Серый Лис"|Кот vote "Серый Волк"`},
		{"Кот: голос в Наталью", CauseNoPlayer, ""},
		{"Кот: голос в Пахана", CauseRoleNamed, ""},
		{"Кот: голос в Диму или Немо", CauseUndecided, "Кот vote Dima|Кот vote Nemo"},
		{"Кот: голос в Диму и Немо", CauseSurplus, "Кот vote Dima|Кот vote Nemo"},
		{"Кот: голос в Диму, голос в Немо", CauseRivals, "Кот vote Dima|Кот vote Nemo"},
		{"Кот: голос [s]в Диму[/s]", CauseStruck, "Кот vote Dima"},
		{"Кот: голос в Диму, если он молчит", CauseConditional, "Кот vote Dima"},
		{"Кот: завтра голосую в Диму", CauseOtherTime, "Кот vote Dima"},
		{"Кот: отмените мой ход", CauseCancelled, ""},
		{"Кот: [quote]голос в Диму[/quote]", CauseQuoted, "Кот vote Dima"},
		{"Кот: голосуйте в Диму", CauseUnclear, "Кот vote Dima"},
		{"Котлета: не защищаю Кота", CauseNegated, "Котлета protect Кот|Котлета pass"},
		{"Котлета: Шаман", CauseNoOrder, "Котлета protect Шаман|Котлета vote Шаман"},
		{"Леди: АС на Кота", CauseMissing, "Lady Quiet storm scale Кот double|Lady Quiet storm scale Кот halve"},
		{"Kassandra: АС на Кота", CauseWhichOrder, "Kassandra hunt Кот"}, // she cannot convert yet
		{"Шаман: АС на Кота", CauseWhichOrder, "Шаман shield Кот|Шаман delay Кот|Шаман stuff Кот"},
		{"mr.Fox: Анархист - вброс в Кота", CauseWhichActor, "Шаман stuff Кот|xXx_Stalker_xXx stuff Кот"},
		{"Серый Волк: Блок: Кот", CauseNotHis, "Dimas block Кот"},
		{"mr.Fox: все голосуем в Кота", CauseEveryone, "mr.Fox vote Кот|Шаман vote Кот|xXx_Stalker_xXx vote Кот"},
		{"[25:00] Кот: пас", CauseTime, "Кот pass"},
		{forumPost("Кот", "24 Дек 2026", "#1", "пас"), CauseTime, "Кот pass"},
		{forumPost("Кот", "Сегодня в 20:00", "#1", "пас\nПоследнее редактирование: Сегодня в 21:01"), CauseEdited, "Кот pass"},
		{"Серый: пас", CauseSender, ""},
	} {
		m := read(t, c, tc.paste).Messages[0]
		if len(m.Questions) != 1 || len(m.Orders) != 0 {
			t.Errorf("%s: read as %+v", tc.paste, m)
			continue
		}
		q := m.Questions[0]
		var candidates []string
		for _, o := range q.Candidates {
			candidates = append(candidates, c.State.Nick(o.Seat)+" "+script.FormatOrder(c.State, o.Order))
		}
		equal(t, tc.paste, []string{string(q.Cause), strings.Join(candidates, "|")}, []string{string(tc.cause), tc.candidates})
		if worded := q.In(lang.RU) != textUnclear.RU; worded == (q.Cause == CauseUnclear) {
			t.Errorf("%s is worded as %q", q.Cause, q.In(lang.RU))
		}
	}
}

func TestAnswerKeptAsAlias(t *testing.T) {
	c := evening(t)
	for _, name := range []string{"Наталью", "Серого"} {
		c := c
		paste := "Кот: голос в " + name
		q := read(t, c, paste).Messages[0].Questions[0]
		answer := play.Order{Word: "vote", Args: []play.Arg{{Seat: seat(c, "Серый Волк")}}}
		c.Aliases = append(slices.Clip(c.Aliases), script.Alias{Seat: q.Player(answer), Name: q.Word})
		equal(t, name, lines(t, c, paste), []string{`Кот: vote "Серый Волк"`})
	}
}

func TestRereadAndPromote(t *testing.T) {
	c := evening(t)
	m := read(t, c, "Серый: голос в Кота").Messages[0]
	equal(t, "senders", m.Questions[0].Senders, []play.Seat{seat(c, "Серый Лис"), seat(c, "Серый Волк")})
	equal(t, "with its sender named", brief(c, Reread(c, m, seat(c, "Серый Лис"))), "vote Кот")

	old := read(t, c, "[2026-12-24 20:00] Seraph_Max: лечу Кота").Ignored[0]
	equal(t, "an earlier turn's", brief(c, Reread(c, old, old.Sender)), "heal Кот")

	m = read(t, c, "Seraph_Max: лечу Кота. Всем добра\n___\nголос в Немо навсегда").Messages[0]
	equal(t, "a signature", brief(c, Promote(c, m, m.Ignored[1].Span)), "heal Кот; ?")
	equal(t, "chatter", brief(c, Promote(c, m, m.Ignored[0].Span)), "heal Кот; ?")
	equal(t, "the message itself", brief(c, m), "heal Кот")
	m = read(t, c, "Seraph_Max: [quote=Кот]голос в Немо[/quote] и я").Messages[0]
	equal(t, "a quote", brief(c, Promote(c, m, m.Ignored[0].Span)), "vote Nemo")
}

func TestRecognize(t *testing.T) {
	c := evening(t)
	c.Now = moment(t, "2026-12-25 20:21")
	known := read(t, c, forumPost("Кот", "5 мин. назад", "#1", "голос в Немо")+forumPost("Joker", "3 мин. назад", "", "пас")+forumPost("Nemo", "Только что", "#3", "голос в Кота")+
		"[10:00] Dima: пас\n[10:05] Вася: пас").Messages
	known[4].Sender = seat(c, "Пётр")
	c.Now = moment(t, "2026-12-25 23:00")
	fresh := read(t, c, forumPost("Кот", "Сегодня в 20:15", "#1", "голос в Немо")+forumPost("Joker", "Сегодня в 20:17", "", "пас")+forumPost("Nemo", "Сегодня в 20:20", "#3", "голос в Диму")+
		forumPost("Кот", "Сегодня в 20:30", "#4", "голос в Немо")+"[10:00] Dima: пас\n[10:00] Dima: голос в Кота\n[10:05] Вася: пас\n[11:00] Dima: пас").Messages
	equal(t, "matches", Recognize(known, fresh), []Match{{0, false}, {1, false}, {2, true}, {-1, false}, {3, false}, {-1, false}, {4, false}, {-1, false}})
}

func TestJoin(t *testing.T) {
	c := evening(t)
	for _, pair := range [][2]string{
		{"Анонимка: Приказ Лидера — Кассандра", "Приказ: Хирургия"}, {"анонимка «Kassandra»", "АС2 - Хирургия"},
		{"Анонимка: Kassandra", "Хирургия"}, {"Приказ на Кассандру", "Приказ: Хирургия"},
	} {
		messages := slices.Concat(read(t, c, "Марк: "+pair[0]).Messages, read(t, c, "Марк: "+pair[1]).Messages)
		halves := Join(c, messages)
		if len(halves) != 1 || halves[0].Message != 1 || halves[0].Other != 0 {
			t.Fatalf("%q gives %+v", pair, halves)
		}
		equal(t, pair[0], script.FormatOrder(c.State, halves[0].Order.Order), "order Kassandra heal")
	}
}

func TestDirectivesAreHandedBack(t *testing.T) {
	c := evening(t)
	result := read(t, c, "turn 1\nКот: pass\nturn 2\n! grant Кот aid-kit\n! grant Вася aid-kit\nКот: aid-kit # at once")
	equal(t, "lines", outline(result.Lines(c.State, lang.EN)), []string{"! grant Кот aid-kit", "? -", "Кот: aid-kit"})
}
