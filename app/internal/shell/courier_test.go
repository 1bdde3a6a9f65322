package shell

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"encoding/json"

	"metro2019/app/internal/host"
	"metro2019/app/internal/session"
	"metro2019/engine/play"
)

type fields = map[string]any

func bundle(kind string, all fields) string {
	all["kind"] = kind
	return `{"metro-courier":1,` + session.ToJSON(all)[1:]
}

func collected(engine string, conversations ...fields) string {
	return bundle("collected", fields{"engine": engine, "user": "Ведущий", "conversations": conversations})
}

func talk(at time.Time, more fields, nicks ...string) fields {
	more["at"], more["members"] = at.Unix(), append([]string{"Ведущий"}, nicks...)
	return more
}

// allChecked names the conversations that count as read after the deadline.
func (u *gm) allChecked() (names []string) {
	for _, tab := range u.app.Moves.Tabs(u.app.Turn) {
		if tab.Final {
			names = append(names, tab.Name)
		}
	}
	return names
}

func (u *gm) loners() (nicks []string) {
	in := u.app.Inbox(u.app.Turn)
	for seat := range in.State.InPlay.All() {
		if in.ClanOf(seat) == "" {
			nicks = append(nicks, in.State.Nick(seat))
		}
	}
	return nicks
}

func TestOnlyAConversationThatTheCourierReadWholeIsChecked(t *testing.T) {
	u := atTurnTwo(t, "")
	n, late, link := u.loners(), onDay(25, 21, 5), "https://forum.example/conversations/metro.7/"
	post := fmt.Sprintf(`<article class="message" data-author=%q data-content="post-9"><div class="message-attribution"><time data-time="%d"></time></div>`+
		`<div class="message-body">Голос: %s</div></article>`, n[1], onDay(25, 18, 30).Unix(), n[0])
	u.pasteMoves(collected("xenforo",
		talk(late, fields{"title": "Метро", "link": link}, n[0]),
		talk(late, fields{"title": "Сломанная", "failed": "network", "link": link + "1"}, n[1]),
		talk(onDay(25, 20, 59), fields{}, n[2]),
		talk(late, fields{"from": onDay(25, 12, 0).Unix()}, n[3]),
		talk(late, fields{}, n[4]), talk(late, fields{"failed": "theme"}, n[4]),
		talk(late, fields{"title": "Метро", "link": link + "5"}, n[5], "Прохожий"),
		fields{"thread": true, "at": late.Unix(), "link": "https://forum.example/threads/3/", "pages": []string{post}},
	))
	if got, want := u.allChecked(), []string{n[0], n[5]}; !slices.Equal(got, want) {
		t.Errorf("checked: %q, want %q", got, want)
	}
	u.see("прочитаны не целиком", "Сломанная: Ведущий, "+n[1], "Ведущий, "+n[3], "Прохожий")
	u.wantJudged()
	links := []string{u.app.Link(session.PrivateWith(n[0])), u.app.Link(session.PrivateWith(n[1])), u.app.Link(session.PrivateWith(n[5])), u.app.Link(session.Thread)}
	if want := []string{link, "", "", "https://forum.example/threads/3/"}; !slices.Equal(links, want) {
		t.Errorf("the links are %q, want %q", links, want)
	}
	seat := play.Seat(1 + slices.IndexFunc(u.app.State(2).Players, func(p play.Player) bool { return p.Nick == n[1] }))
	if heard, _ := u.app.LastHeard(2, seat); !heard.At().Equal(onDay(25, 18, 30)) {
		t.Errorf("he was last heard at %v", heard.At())
	}

	u.pasteMoves(collected("xenforo", talk(onDay(25, 20, 0), fields{}, n[0])))
	if !slices.Contains(u.allChecked(), n[0]) {
		t.Error("an older bundle has unchecked a conversation")
	}
	u.unfold("moves-tabs")
	u.click("visit", link)
	if got := u.host.Opened; !slices.Equal(got, []string{link + "latest"}) {
		t.Errorf("opened %q", got)
	}
}

func TestAClanIsCheckedByMailOnlyWithAllItsMembers(t *testing.T) {
	u := atTurnTwo(t, "")
	in, late := u.app.Inbox(2), onDay(25, 21, 5)
	var bandits []string
	var all []fields
	for seat := range in.State.InPlay.All() {
		if nick := in.State.Nick(seat); in.ClanOf(seat) == "bandits" {
			bandits, all = append(bandits, nick), append(all, talk(late, fields{}, nick))
		}
	}
	clan := in.Rules.Team("bandits").Name.RU
	u.pasteMoves(collected("phpbb", append(slices.Clone(all[1:]), talk(late, fields{}, bandits...))...))
	if got := u.allChecked(); !slices.Equal(got, bandits[1:]) {
		t.Errorf("checked: %q, want %q", got, bandits[1:])
	}
	u.pasteMoves(collected("phpbb", all...))
	if got, want := u.allChecked(), append([]string{clan}, bandits...); !slices.Equal(got, want) {
		t.Errorf("checked: %q, want %q", got, want)
	}
}

type letter struct {
	Slot, ID, Title, Place, Link, Text string
	Again, Public                      bool
	Readers, Others                    []string
}

func (u *gm) delivered() []letter {
	u.t.Helper()
	if len(u.actions(host.Click, "courier.copy")) == 0 {
		u.unfold("courier-fold")
	}
	u.click("courier.copy")
	var d struct{ Letters []letter }
	must(u.t, json.Unmarshal([]byte(u.host.Clipboard), &d))
	return d.Letters
}

// receipts are for letters of turn 1.
func (u *gm) receipts(link string, letters ...letter) string {
	var all []fields
	for _, l := range letters {
		all = append(all, fields{"id": l.ID, "turn": 1, "link": link})
	}
	return bundle("receipts", fields{"game": u.app.Game.Commitment(), "receipts": all})
}

func TestAReceiptTicksItsTextOnce(t *testing.T) {
	u := sampleSealed(t, 1)
	letters, link := u.delivered(), "https://forum.example/conversations/9/"
	report := letters[len(letters)-1]
	if all := u.app.Outbox(1).All; len(letters)+len(u.app.ByHand(1)) != all || !u.app.Clip.Secret() || u.app.LastChange().ID != 0 {
		t.Fatalf("want all %d texts, a secret on the clipboard and no undo; got %d and %+v", all, len(letters), u.app.LastChange())
	}
	u.set(host.Paste, "Голос: Кот", "courier.paste")
	u.see("Это не квитанции")
	u.set(host.Paste, strings.Replace(u.receipts(link, report), u.app.Game.Commitment(), "other", 1), "courier.paste")
	u.see("другой игры")

	u = u.reload()
	u.showTurn(1)
	u.host.Clipboard = u.receipts(link, report)
	u.click("courier.clipboard")
	u.see("Отправлено: 1 из")
	if left := u.delivered(); !slices.EqualFunc(left, letters[:len(letters)-1], func(a, b letter) bool { return a.ID == b.ID }) {
		t.Errorf("want the rest under the same ids, got %d of %d", len(left), len(letters))
	}

	texts := u.app.Outbox(1).Texts
	u.set(host.Change, "false", "tick", texts[len(texts)-1].Parts[0].Tick)
	u.set(host.Paste, u.receipts(link, report), "courier.paste")
	u.see("Отправлено: 0 из")
	if again := u.delivered()[len(letters)-1]; !again.Again || again.Slot == report.Slot || again.Link != link {
		t.Errorf("an unticked text is %+v", again)
	}
}

func TestLateReceiptsLeadToACorrection(t *testing.T) {
	u := sampleSealed(t, 1)
	first := u.delivered()
	u.reopenTurn(1)
	u.click("turn.stage", "close")
	u.set(host.Change, "Ночь была тихой.", "settings.phrase", "flavour")
	u.click("turn.seal")
	// The same slot under another id is what makes the courier refuse it.
	if post := u.delivered()[0]; post.Slot != first[0].Slot || post.ID == first[0].ID {
		t.Errorf("the post was %s, and is %s", first[0].ID, post.ID)
	}
	u.showTurn(2)
	u.pasteMoves(u.receipts("", first...))
	u.showTurn(1)
	if left := u.delivered(); len(left) != 1 || !strings.Contains(left[0].Text, "Поправка") || left[0].Slot == first[0].Slot {
		t.Errorf("want one correction in a slot of its own, got %+v", left)
	}
}

func TestTheCourierIsGivenTheRoles(t *testing.T) {
	u := newSample(t)
	u.showTurn(0)
	letters := u.delivered()
	role := letters[len(letters)-1]
	if len(letters) != u.app.Outbox(0).All || !slices.Equal(role.Readers, []string{role.Title}) || role.Link != "" {
		t.Errorf("got %d letters, and the last is %+v", len(letters), role)
	}
	u.click("manual", "courier.ru")
}

func TestEveryLetterOfTheSampleHasItsOwnReaders(t *testing.T) {
	u := newSample(t)
	// As on a forum, a conversation keeps those with whom it was opened.
	opened := map[string][]string{}
	for turn := 0; turn <= u.app.Game.Sealed(); turn++ {
		var d struct{ Letters []letter }
		must(t, json.Unmarshal([]byte(u.app.Deliver(turn)), &d))
		for _, l := range d.Letters {
			if opened[l.Place] == nil {
				opened[l.Place] = l.Readers
			}
			members := slices.DeleteFunc(slices.Clone(opened[l.Place]), func(nick string) bool { return slices.Contains(l.Others, nick) })
			if !slices.Equal(members, l.Readers) || l.Public != (len(l.Readers) == 0) {
				t.Errorf("turn %d, %s: for %q, in a conversation of %q", turn, l.Title, l.Readers, members)
			}
			if slices.ContainsFunc(l.Others, func(nick string) bool { return !slices.Contains(opened[l.Place], nick) }) {
				t.Errorf("turn %d, %s: %q are allowed in a conversation opened for %q", turn, l.Title, l.Others, opened[l.Place])
			}
		}
		if all := u.app.Outbox(turn).All; len(d.Letters) != all {
			t.Errorf("turn %d: %d letters for %d texts", turn, len(d.Letters), all)
		}
		if u.app.Game.End() == nil && turn < 11 {
			u.showTurn(turn + 1)
			u.click("turn.fill")
			u.sealTurn()
		}
	}
}
