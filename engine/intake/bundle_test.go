package intake

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"metro2019/engine/game"
	"metro2019/engine/lang"
	"metro2019/engine/rules"
	"metro2019/engine/script"
)

type fields = map[string]any

func bundleOf(t *testing.T, more fields, conversations ...fields) []byte {
	t.Helper()
	all := fields{"kind": "collected", "engine": "xenforo", "user": "Хозяйка", "conversations": conversations}
	for key, value := range more {
		all[key] = value
	}
	data, err := json.Marshal(all)
	if err != nil {
		t.Fatal(err)
	}
	return append([]byte(`{"metro-courier":1,`), data[1:]...)
}

func article(id int, nick string, sent time.Time, body string) string {
	return fmt.Sprintf(`<article class="message" data-author=%q data-content="post-%d"><div class="message-attribution"><time data-time="%d"></time></div>`+
		`<div class="message-body"><div class="bbWrapper">%s</div></div></article>`, nick, id, sent.Unix(), body)
}

func TestABundleIsReadConversationByConversation(t *testing.T) {
	c := evening(t)
	at, sent := c.Now.Add(-3*time.Minute), c.Deadline.Add(-time.Hour)
	nick := func(i int) string { return c.State.Players[i].Nick }
	with := func(i int, more fields, pages ...string) fields {
		more["members"], more["at"], more["pages"] = []string{"Хозяйка", nick(i)}, at.Unix(), pages
		return more
	}
	vote := "Голос: " + nick(9)
	result, err := Read(c, bundleOf(t, nil,
		with(0, fields{"link": "https://forum.example/conversations/7/", "from": c.Previous.Unix() - 60},
			article(1, nick(0), c.Previous.Add(-time.Minute), "Голос: "+nick(8)), article(2, nick(0), sent, vote)),
		with(1, fields{"link": "javascript:alert(1)"}),
		with(2, fields{"failed": "network"}),
		with(3, fields{}, article(3, nick(3), sent, strings.Repeat(`<div class="bbCodeBlock--quote">`, MaxQuotes+1))),
		with(4, fields{}, "<p>an unknown theme</p>"),
		with(5, fields{"from": sent.Unix()}, article(4, nick(5), sent, "+")),
		fields{"thread": true, "at": at.Unix(), "pages": []string{article(5, nick(6), sent, vote)}},
	))
	if err != nil {
		t.Fatal(err)
	}
	want := []string{"[2026-12-25 20:00] " + script.Quote(nick(0)) + ": vote " + script.Quote(nick(9))}
	if got := result.Lines(c.State, lang.EN); !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
	var got []string
	for _, one := range result.Conversations {
		got = append(got, fmt.Sprint(one.Members.First(), one.Failed, one.Earlier, one.Thread, one.Link))
		if !one.Collected.Equal(at) || one.Strangers {
			t.Errorf("want no strangers and the time of collecting, got %+v", one)
		}
	}
	want = []string{
		"1 false false falsehttps://forum.example/conversations/7/", "2 false false false", "3 true false false",
		"4 true false false", "5 true false false", "6 false true false", "0 false false true",
	}
	if !slices.Equal(got, want) {
		t.Errorf("the conversations are %q, want %q", got, want)
	}
	if last := result.Ignored[len(result.Ignored)-1]; last.Skipped != ReasonThread || last.Name != nick(6) {
		t.Errorf("the thread's post is %+v", last)
	}
}

func TestABundlesTodayIsTheDayOfCollecting(t *testing.T) {
	c := evening(t)
	from, to := c.State.Players[0].Nick, c.State.Players[9].Nick
	page := `<div id="post-3" class="post pm"><div class="postbody"><p class="author">Отправлено: Сегодня, 18:06<br><a class="username">` + from +
		`</a></p><div class="content">Голос: ` + to + `</div></div></div>`
	data := bundleOf(t, fields{"engine": "phpbb"}, fields{"members": []string{from}, "at": c.Now.Unix(), "zone": "Часовой пояс: UTC+03:00", "pages": []string{page}})
	c.Now = c.Now.Add(12 * time.Hour)
	result, err := Read(c, data)
	if err != nil {
		t.Fatal(err)
	}
	lines, one := result.Lines(c.State, lang.EN), result.Conversations[0]
	if len(lines) != 1 || !strings.HasPrefix(lines[0], "[2026-12-25 18:06]") || !one.Mail || one.Zone == nil {
		t.Errorf("got %q in %+v", lines, one)
	}
}

func TestABadBundleNamesItsFault(t *testing.T) {
	s, err := script.Parse(rules.Metro(), file(t, "testdata/game.txt"))
	if err != nil {
		t.Fatal(err)
	}
	c := evening(t)
	if c.whole, err = game.FromScript(rules.Metro(), "", s, nil); err != nil {
		t.Fatal(err)
	}
	ours := fields{"members": []string{c.State.Players[0].Nick}, "at": c.Now.Unix()}
	whole := bundleOf(t, fields{"game": c.whole.Commitment()}, ours)
	if _, err := Read(c, whole); err != nil {
		t.Errorf("a silent evening is refused: %v", err)
	}
	for want, data := range map[string][]byte{
		"cut short":         whole[:len(whole)-9],
		"A newer courier":   []byte(`{"metro-courier":2,"conversations":"otherwise"}`),
		"bundle to deliver": bundleOf(t, fields{"kind": "delivery"}),
		"hold no moves":     bundleOf(t, fields{"kind": "receipts"}),
		"another game's":    bundleOf(t, fields{"game": "0123"}, ours),
		"out of date":       bundleOf(t, nil, fields{"members": ours["members"], "at": c.Previous.Unix() - 1}),
		"No player":         bundleOf(t, nil, fields{"members": []string{"Прохожий"}, "at": c.Now.Unix()}),
		"over 5 MB":         bundleOf(t, fields{"user": strings.Repeat("x", MaxBytes)}, ours),
	} {
		_, err := Read(c, data)
		if e, ok := errors.AsType[*Error](err); !ok || !strings.Contains(e.In(lang.EN), want) {
			t.Errorf("want %q, got %v", want, err)
		}
	}
}
