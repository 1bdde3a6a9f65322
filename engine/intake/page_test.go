package intake

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"golang.org/x/text/encoding/charmap"

	"metro2019/engine/game"
	"metro2019/engine/lang"
	"metro2019/engine/rules"
	"metro2019/engine/script"
)

func markupPost(nick, body string) string {
	return `<article class="message" data-author="` + nick + `"><div class="message-attribution"><time data-time="1798218900"></time></div>` +
		`<div class="message-body">` + body + `</div></article>`
}

func TestLimitsHoldForMarkup(t *testing.T) {
	c := evening(t)
	quotes := func(n int) string { return strings.Repeat(`<blockquote class="bbCodeBlock--quote">`, n) }
	for name, tc := range map[string]struct {
		page string
		want ErrorCode
	}{
		"size":     {markupPost("Кот", strings.Repeat("a", MaxBytes)), ErrTooLarge},
		"messages": {strings.Repeat(markupPost("Кот", "+"), MaxMessages+1), ErrTooMany},
		"quotes":   {markupPost("Кот", quotes(MaxQuotes+1)), ErrTooDeep},
		"blocks":   {strings.Repeat(`<div class="a">`, 100_000), ErrTooDeep},
		"archive":  {"Content-Type: multipart/related; boundary=cut\n\n--cut\nContent-Type: text/html\n\n<div>", ErrArchive},
	} {
		_, err := Read(c, []byte(tc.page))
		if e, ok := errors.AsType[*Error](err); !ok || e.Code != tc.want || strings.Contains(e.In(lang.RU), "Строка") {
			t.Errorf("%s: %v, want %s", name, err, tc.want)
		}
	}
	equal(t, "at the limit", lines(t, c, markupPost("Кот", "пас"+quotes(MaxQuotes))), []string{"[2026-12-25 20:15] Кот: pass"})
}

func TestASavedPageInWindows1251(t *testing.T) {
	page, err := charmap.Windows1251.NewEncoder().String("<!DOCTYPE html>" + strings.Repeat(`<div class="menu"></div>`, 500) + markupPost("Кот", "Голос: Шаман"))
	if err != nil {
		t.Fatal(err)
	}
	equal(t, "orders", lines(t, evening(t), page), []string{"[2026-12-25 20:15] Кот: vote Шаман"})
}

func TestAConversationIsLearned(t *testing.T) {
	c := evening(t)
	heading := `<h1 class="p-title-value">Метро</h1><div class="p-description"><ul class="listInline--comma"><li>Ведущий</li><li>Кот</li></ul></div>`
	for address, link := range map[string]string{
		"https://f.example/conversations/metro.7/add-reply":           "https://f.example/conversations/metro.7/",
		"https://f.example/index.php?direct-messages/7/page-2":        "https://f.example/index.php?direct-messages/7/",
		"https://f.example/threads/metro.7/add-reply":                 "",
		"https://f.example/conversations/messages/7/":                 "",
		"javascript:alert(1)//https://f.example/conversations/met.7/": "",
	} {
		own := `<form class="js-quickReply" action="https://other.example/conversations/x.1/"></form>`
		page := heading + markupPost("Кот", "пас"+own) + `<a class="pageNav-jump--next"></a><form class="js-quickReply" action="` + address + `"></form>`
		equal(t, address, read(t, c, page).Conversations, []Conversation{{Title: "Метро", Members: seat(c, "Кот").Set(), Link: link, Later: true}})
	}
}

func TestPostsAreTheirAuthorsOwnWords(t *testing.T) {
	list := `<blockquote class="bbCodeBlock--quote">1. Nemo</blockquote><ol start="2"><li>Кот</li><li><s>Dima</s></li></ol>`
	posts, err := Posts([]byte(markupPost("Ведущий", list)))
	if err != nil {
		t.Fatal(err)
	}
	equal(t, "posts", posts, []Post{{"Ведущий", "2. Кот\n3. [S]Dima[/S]"}})
}

func TestEachMessageIsReadForItsOwnTurn(t *testing.T) {
	s, err := script.Parse(rules.Metro(), file(t, "testdata/game.txt")+"! replace Кот Гамлет\nturn 3 2026-12-26\n")
	if err != nil {
		t.Fatal(err)
	}
	g, err := game.FromScript(rules.Metro(), "", s, nil)
	if err != nil {
		t.Fatal(err)
	}
	g.MarkClosed(2, moment(t, "2026-12-25 21:40"))
	g.MarkClosed(2, moment(t, "2026-12-26 12:00"))
	if err := g.Reopen(2); err != nil {
		t.Fatal(err)
	}
	c := ContextOf(g, 2)
	c.Now = moment(t, "2026-12-26 21:10")
	result := read(t, c, "[2026-12-24 21:00] Кот: пас\n[2026-12-25 21:40] Гамлет: пас\n[2026-12-25 21:41] Гамлет: голос в Кота\n[21:50] Кот: пас")
	var got []string
	for _, m := range append(result.Elsewhere, result.Messages...) {
		got = append(got, fmt.Sprint(m.Turn, " ", m.Missed, " ", m.Sender, " ", brief(c, m)))
	}
	equal(t, "turn, missed, seat and reading", got, []string{"1 true 10 pass", "3 false 10 vote Гамлет", "2 false 10 pass", "0 false 0 ?"})
}

func TestAReturnToAnEarlierOrderIsMissedWhereOrdersCanChange(t *testing.T) {
	const turn = "players doctor citizen mafioso\nturn 1 2026-12-24\n! set order-changes %s\n[10:00] doctor: heal citizen\n[11:00] doctor: heal mafioso\nturn 2\n"
	for changes, want := range map[string][]bool{"yes": {false, false, true, false}, "no": {false, false, false, false}} {
		s, err := script.Parse(rules.Forum(), fmt.Sprintf(turn, changes))
		if err != nil {
			t.Fatal(err)
		}
		g, err := game.FromScript(rules.Forum(), "", s, nil)
		if err != nil {
			t.Fatal(err)
		}
		var got []bool
		for _, m := range read(t, ContextOf(g, 2), `[2026-12-24 10:00] doctor: лечу citizen
[2026-12-24 11:00] doctor: лечу mafioso
[2026-12-24 12:00] doctor: лечу citizen
[2026-12-24 13:00] doctor: лечу mafioso`).Elsewhere {
			got = append(got, m.Missed)
		}
		equal(t, "missed under order-changes "+changes, got, want)
	}
}

// FuzzPage strings real pieces of markup together, since random bytes seldom make one.
func FuzzPage(f *testing.F) {
	c := evening(f)
	var pieces []string
	for s := range samples(f) {
		if strings.HasPrefix(s.name, "markup.txtar/") {
			pieces = append(pieces, strings.SplitAfter(s.paste, ">")...)
		}
	}
	f.Add([]byte{0, 0, 40, 0, 90, 9, 1, 7, 30})
	f.Fuzz(func(t *testing.T, picks []byte) {
		var page strings.Builder
		for i := 0; i+2 < len(picks); i += 3 {
			from := (int(picks[i])<<8 | int(picks[i+1])) % len(pieces)
			page.WriteString(strings.Join(pieces[from:min(len(pieces), from+int(picks[i+2])%64)], ""))
		}
		p, err := OpenClipboard("", page.String())
		if err != nil {
			return
		}
		if result, _ := p.Read(c); result != nil {
			for _, m := range result.Messages {
				checkMessage(t, c, m)
			}
		}
	})
}
