package e2e

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"metro2019/build/e2e/standin"
	"metro2019/build/internal/site"
)

var builtCourier = sync.OnceValues(func() (site.Courier, error) { return site.BuildCourier(root, "ru") })

// courierProbe runs a forum tab's waits as fast as the stand-in's, and points the probe into the courier's panel.
var courierProbe = js(`{
	const speed = %s, { setTimeout: later } = window, clock = performance.now.bind(performance), { attachShadow } = Element.prototype;
	window.setTimeout = (run, delay) => later(run, delay / speed);
	performance.now = () => clock() * speed;
	Element.prototype.attachShadow = function () { return window.panel = attachShadow.call(this, { mode: "open" }); };
	const { all, aim } = probe, inPanel = (find) => (...given) => {
		if (!window.panel) return find(...given);
		document.querySelectorAll = (selector) => panel.querySelectorAll(selector);
		document.elementFromPoint = (x, y) => panel.elementFromPoint(x, y);
		try { return find(...given); } finally { delete document.querySelectorAll; delete document.elementFromPoint; }
	};
	Object.assign(probe, { all: inPanel(all), aim: inPanel(aim) });
}`, standin.Speed)

// courierTab is the GM's tab on a stand-in forum.
type courierTab struct {
	*page

	forum       *standin.Forum
	bookmarklet string
}

func newCourierTab(pr *profile) *courierTab {
	pr.tolerate("Failed to load resource") // the stand-ins fail on purpose
	c := &courierTab{page: pr.tab(), bookmarklet: must(builtCourier())(pr.t).Bookmarklet}
	c.send("Page.addScriptToEvaluateOnNewDocument", params{"source": courierProbe})
	return c
}

// launch loads the forum's front page, and presses the bookmark.
func (c *courierTab) launch() {
	c.t.Helper()
	c.visit(c.forum.Home())
	c.pressBookmark()
}

func (c *courierTab) pressBookmark() {
	c.t.Helper()
	c.run(js("void (location.href = %s)", c.bookmarklet))
	c.clicks++
	c.waitIn("#deliver, [name=retry]", "")
}

func (c *courierTab) button(name string) {
	c.t.Helper()
	c.click("button[name=" + name + "]")
}

// says waits for words in the panel.
func (c *courierTab) says(words string) {
	c.t.Helper()
	c.waitIn("dialog", words)
}

// copied presses a button that hands a bundle over, and returns the bundle.
func (c *courierTab) copied(button string) string {
	c.t.Helper()
	c.button(button)
	c.waitFor(js(`probe.all("[name=" + %s + "]")[0].closest(".stack").querySelector(".good")`, button))
	return c.clipboard()
}

func (c *courierTab) give(bundle string) {
	c.t.Helper()
	c.run(js("navigator.clipboard.writeText(%s)", bundle))
	c.button("paste")
}

// sendBy presses a button that sends, and waits until the round is over.
func (c *courierTab) sendBy(button string) {
	c.t.Helper()
	c.button(button)
	c.waitGone("[name=stop]", "")
}

// wantWritten fails unless the GM has posted just these, as "readers: text", since the message with this id.
func (c *courierTab) wantWritten(after int, want ...string) {
	c.t.Helper()
	got := c.forum.Written(after)
	if diff := cmp.Diff(slices.Sorted(slices.Values(want)), slices.Sorted(slices.Values(got))); diff != "" {
		c.t.Fatalf("the forum differs (-want +got):\n%s\n%s", diff, c.text("dialog"))
	}
}

// letter is a text of a delivery. With no readers it is public.
func letter(text, link string, readers ...string) params {
	code := fmt.Sprintf("%x", []rune(text)[:6])
	return params{
		"slot": code, "id": code + ".1", "title": string([]rune(text)[:6]), "subject": "Метро", "place": strings.Join(readers, "-"), "link": link,
		"public": readers == nil, "readers": append([]string{}, readers...), "others": []string{}, "text": text,
	}
}

func with(all params, key string, value any) params {
	all[key] = value
	return all
}

// delivery is a bundle as the desk makes it, but for the changes.
func (c *courierTab) delivery(changes params, letters ...params) string {
	all := params{
		"kind": "delivery", "game": "1", "title": "Первая", "turn": 2, "made": time.Now().Unix(), "since": time.Now().Add(-time.Hour).Unix(),
		"dialect": c.forum.Engine, "gms": []string{standin.GM}, "greeting": "Здравствуйте", "letters": append([]params{}, letters...),
	}
	for key, value := range changes {
		all[key] = value
	}
	return `{"metro-courier":1,` + string(must(json.Marshal(all))(c.t)[1:])
}

// courierCases runs each case in one tab, on a fresh forum of each of its engines. It has a thread, and a conversation with Кот.
func courierCases(t *testing.T, cases []courierCase) {
	c := newCourierTab(newProfile(t))
	c.phone()
	for _, one := range cases {
		for _, engine := range one.engines {
			t.Run(one.name+" on "+engine, func(t *testing.T) {
				c.t, c.window.t, c.forum = t, t, standin.Serve(t, engine)
				thread, cat := c.forum.Start("Метро 2019", "Игра началась"), c.forum.Start("Метро: Кот", "Ваша роль", "Кот")
				defer c.visit("about:blank") // so that no request is left hanging
				one.run(c, thread, cat)
			})
		}
	}
}

type courierCase struct {
	name    string
	engines []string
	run     func(c *courierTab, thread, cat *standin.Talk)
}
