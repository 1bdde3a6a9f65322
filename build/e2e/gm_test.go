package e2e

import (
	"cmp"
	"slices"
	"strings"
	"testing"
	"time"

	gocmp "github.com/google/go-cmp/cmp"

	"metro2019/engine/lang"
	"metro2019/engine/post"
	"metro2019/engine/post/markup"
)

// gm runs the scenario's game in any browser, with the desk in one tab and the forum in another.
// All that passes between them goes through the real clipboard.
type gm struct {
	t                testing.TB
	scenario         scenario
	desk, forumTab   *window
	forum            *forum
	site             string // the desk's address
	now              time.Time
	members          map[string]*member
	conversationWith map[string]*conversation // by a player's nick or a clan's name
}

const gmNick = "Ведущий"

// startGame deals the roles on the desk, and sends them on the forum.
func startGame(tb testing.TB, desk, forumTab *window) *gm {
	tb.Helper()
	g := &gm{
		t: tb, scenario: readScenario(tb), desk: desk, forumTab: forumTab,
		forum: serveForum(tb), site: serve(tb, must(built())(tb)).address(),
		members: map[string]*member{}, conversationWith: map[string]*conversation{},
	}
	desk.visit(g.site)
	desk.do("lang", "ru")
	g.waitUntil("2026-11-01 19:00")
	desk.drop(on("pick", "storage.import"), "Метро.txt", g.scenario.table())
	desk.do("setup.agree")
	desk.do("turn.show", "1")
	desk.waitIn("h1", "Ход 1")

	scripted := scriptedGame(tb, g.scenario.script)
	deal := scripted.Opening(1)
	for _, text := range post.New(lang.RU, scripted.Rules(1), deal).StartTexts(deal, scripted.Day(1)) {
		if text.Public {
			continue
		}
		members := []*member{g.member(gmNick)}
		for seat := range text.Readers.All() {
			members = append(members, g.member(deal.Nick(seat)))
		}
		c := g.forum.start("Метро 2019", members) // one title for all, so that it tells the desk nothing
		g.forum.post(c, members[0], text.Doc.Render(markup.XenForo))
		g.conversationWith[text.Title] = c
	}
	return g
}

func (g *gm) member(nick string) *member {
	if g.members[nick] == nil {
		g.members[nick] = &member{ID: 100 + len(g.members), Nick: nick, Signature: g.scenario.signatures[nick]}
	}
	return g.members[nick]
}

// waitUntil lets the players write all that they have written by then, and sets both clocks.
func (g *gm) waitUntil(moment string) {
	g.t.Helper()
	before := g.now
	g.now = inMoscow(g.t, moment)
	for _, w := range g.scenario.writings {
		if !w.at.After(before) || w.at.After(g.now) {
			continue
		}
		write := g.forum.post
		if w.edits {
			write = g.forum.edit
		}
		g.forum.setClock(w.at)
		write(g.conversationWith[cmp.Or(w.clan, w.nick)], g.member(w.nick), w.text)
	}
	g.forum.setClock(g.now)
	eval[any](g.desk, setClock(g.now))
}

// reopenDesk loads the desk anew, so that only what it has stored is left.
func (g *gm) reopenDesk() {
	g.t.Helper()
	g.desk.visit(g.site)
	eval[any](g.desk, setClock(g.now))
}

func (g *gm) copyPage(c *conversation) {
	g.t.Helper()
	g.forumTab.visit(g.forum.link(c))
	g.forumTab.control("a")
	g.forumTab.waitFor(`getSelection().toString().includes("Условия и правила")`)
	g.forumTab.controlFor("c", "copy")
}

// paste brings these conversations to the desk with Ctrl+V.
func (g *gm) paste(names ...string) {
	g.t.Helper()
	for _, name := range names {
		g.copyPage(g.conversationWith[name])
		g.desk.focus(pasteBox)
		g.desk.controlFor("v", "paste")
		g.wantTaken(name)
	}
}

// pasteByButton brings them with the desk's own button.
func (g *gm) pasteByButton(names ...string) {
	g.t.Helper()
	for _, name := range names {
		g.copyPage(g.conversationWith[name])
		g.desk.do("moves.clipboard")
		g.wantTaken(name)
	}
}

func (g *gm) wantTaken(name string) {
	g.t.Helper()
	if left := eval[string](g.desk, `document.querySelector("#moves-reply").textContent + document.querySelector("#moves-text").value`); left != "" {
		g.desk.fail("the desk did not take the conversation with %s: %.300s", name, left)
	}
}

// allBut names every conversation but these, in the forum's order.
func (g *gm) allBut(names ...string) []string {
	var rest []string
	for name := range g.conversationWith {
		if !slices.Contains(names, name) {
			rest = append(rest, name)
		}
	}
	slices.SortFunc(rest, func(a, b string) int { return cmp.Compare(g.conversationWith[a].Path, g.conversationWith[b].Path) })
	return rest
}

// sending is a text as it came out of the clipboard, and the link that the desk opened for it.
type sending struct{ Link, Text string }

// sendAll works down the checklist, and pastes each text into the forum's reply box.
func (g *gm) sendAll() []sending {
	g.t.Helper()
	var sent []sending
	for next := "#next" + on("click", "copy"); g.desk.count(next) > 0; {
		opened, progress := len(g.desk.opened()), g.desk.text("#outbox b")
		g.desk.click(next)
		g.desk.waitGone("#outbox b", progress)
		s := sending{Link: strings.Join(g.desk.opened()[opened:], " ")}
		g.forumTab.focus("[name=message]")
		g.forumTab.control("a")
		g.forumTab.controlFor("v", "paste")
		s.Text = g.forumTab.value("[name=message]")
		for _, c := range g.conversationWith {
			if g.forum.link(c)+"latest" == s.Link {
				g.forum.post(c, g.member(gmNick), s.Text)
			}
		}
		sent = append(sent, s)
	}
	return sent
}

// wantSent fails the test unless exactly these texts were sent, each to its reader's conversation.
func (g *gm) wantSent(sent []sending, texts []post.Text) {
	g.t.Helper()
	if len(sent) == 0 {
		g.desk.fail("there was nothing to send")
	}
	var want []sending
	for _, text := range texts {
		s := sending{Text: text.Doc.Render(markup.XenForo)}
		if c := g.conversationWith[text.Title]; c != nil {
			s.Link = g.forum.link(c) + "latest"
		}
		want = append(want, s)
	}
	byText := func(a, b sending) int { return cmp.Compare(a.Text, b.Text) }
	slices.SortFunc(want, byText)
	if diff := gocmp.Diff(want, slices.SortedFunc(slices.Values(sent), byText)); diff != "" {
		g.t.Fatalf("the texts differ (-the script's +the desk's):\n%s", diff)
	}
}

// firstEvening reads every conversation after the deadline, closes turn 1 and sends its texts.
// Hex42 has moved at 21:03, and Sputnik has written only "+".
func (g *gm) firstEvening(byButton ...string) {
	g.t.Helper()
	g.waitUntil("2026-11-02 21:07")
	g.paste(g.allBut(byButton...)...)
	g.pasteByButton(byButton...)
	g.reopenDesk()
	g.desk.waitText("Вопросов нет")
	g.desk.waitIn("#moves-tabs summary", "32 из 32")

	g.waitUntil("2026-11-02 21:40")
	g.desk.seal()
	g.wantSent(g.sendAll(), scriptedTexts(g.t, g.scenario.script, 1))
}
