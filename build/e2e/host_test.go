package e2e

import (
	"os"
	"path/filepath"
	"strconv"
	"testing"
	"time"

	"metro2019/build/internal/site"
)

// wantActions fails the test unless the fixture has had this many since it loaded.
func (p *page) wantActions(want int) {
	p.t.Helper()
	if got := p.text("#actions"); got != strconv.Itoa(want) {
		p.t.Errorf("the app has had %s actions, want %d; the last is %s", got, want, p.text("#last"))
	}
}

func TestHostPatchesOnePart(t *testing.T) {
	t.Parallel()
	p := openFixture(t)
	p.waitFor(`document.title === "Fixture"`)
	p.do("part")
	p.waitIn("p#last", "part")
	p.wantActions(0)
	p.do("read")
	p.wantActions(2)
}

func TestHostDrafts(t *testing.T) {
	t.Parallel()
	p := openFixture(t)
	typed := map[string]string{"#box": "два\nряда", "[name=word]": "good", "#note": "заметка"}
	for field, text := range typed {
		p.fill(field, text)
	}
	p.fill("#secret", "пароль")
	p.choose("[name=side]", "blue")
	p.fill("#title", "полслова")
	p.reload()
	for field, text := range typed {
		p.wantValue(field, text)
	}
	p.wantValue("[name=side]", "blue")
	p.wantValue("#secret", "")
	p.wantValue("#title", "полслова")

	// The title was never sent, so it goes before the next action.
	p.do("read")
	p.waitIn("#last", "box: два")
	p.wantActions(2)

	// A new tab starts from the latest, and then goes its own way.
	other := p.newTab()
	other.wantValue("#box", typed["#box"])
	other.do("write", "given")
	other.reload()
	other.wantValue("#box", "given")
	other.do("write", "")
	other.wantValue("#box", "")
	p.send("Page.bringToFront", params{})
	p.reload()
	p.wantValue("#box", typed["#box"])

	// Sending or cancelling a form ends its drafts.
	p.click("#send")
	p.do("cancel")
	p.reload()
	p.wantValue("[name=word]", "")
	p.wantValue("[name=side]", "red")
	p.wantValue("#note", "")
}

func TestHostDraftsWithFullStorage(t *testing.T) {
	t.Parallel()
	p := openFixture(t)
	p.run(`Storage.prototype.setItem = () => { throw new DOMException("", "QuotaExceededError") }; 0`)
	p.fill("#box", "текст")
	p.run(`dispatchEvent(new Event("pagehide"))`)
	p.do("read")
	p.waitIn("#last", "box: текст")
}

func TestHostHoldsTypingBack(t *testing.T) {
	t.Parallel()
	p := openFixture(t)
	during := eval[string](p, `(() => {
		const field = document.getElementById("draft");
		for (const letter of "abc") {
			field.value += letter;
			field.dispatchEvent(new Event("input", {bubbles: true}));
		}
		const actions = document.getElementById("actions").textContent;
		document.querySelector("[data-click=read]").click();
		return actions;
	})()`)
	if during != "0" {
		t.Errorf("three keys made %s actions", during)
	}
	p.settle()
	p.wantActions(2)
	p.waitIn("#last", "box:")
	p.waitFor(`document.getElementById("draft").defaultValue === "abc"`)
}

func TestHostAddresses(t *testing.T) {
	t.Parallel()
	p := openFixture(t)
	p.travel()
	file := filepath.Join(t.TempDir(), site.SingleName)
	p.check(os.WriteFile(file, must(must(fixture())(t).Dist())(t)[site.SingleName], 0o600))
	p.visit("file://" + file)
	p.travel()
}

func (p *page) travel() {
	p.t.Helper()
	p.do("go", "/a")
	p.do("go", "/b")
	p.run("history.back()")
	p.waitIn("#address", "at /a")
	p.reload()
	p.waitIn("#address", "at /a")
	p.run("history.forward()")
	p.waitIn("#address", "at /b")
	p.run(`location.hash = "/typed"`)
	p.waitIn("#address", "at /typed")
}

func TestHostGrowsListsInView(t *testing.T) {
	t.Parallel()
	p := openFixture(t)
	p.run("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")
	p.waitIn("#rows", "0 rows")
	p.run(`document.getElementById("rows").scrollIntoView()`)
	p.waitIn("#rows", "3 rows")
	p.newTab().waitIn("#rows", "3 rows") // as other tests see it
}

func TestHostDropsSecondTap(t *testing.T) {
	t.Parallel()
	p := openFixture(t)
	// The events carry their own times, so that a slow machine changes nothing.
	clock := time.Now()
	tap := func(selector string, after time.Duration, count int, touch bool) {
		at := eval[[]float64](p, js(`probe.aim(%s, "")`, selector))
		clock = clock.Add(after)
		stamp := float64(clock.UnixMilli()) / 1000
		if touch {
			p.send("Input.dispatchTouchEvent", params{"type": "touchStart", "timestamp": stamp, "touchPoints": []params{{"x": at[0], "y": at[1]}}})
			p.send("Input.dispatchTouchEvent", params{"type": "touchEnd", "timestamp": stamp, "touchPoints": []params{}})
			return
		}
		p.clickAsOf(at, clock, count)
	}
	p.run(`window.taps = 0; addEventListener("click", (event) => { if (!event.target.matches("input")) taps++ }, true)`)
	pairs := 0
	for _, touch := range []bool{false, true} {
		for _, selector := range []string{on("click", "reopen"), "#label"} {
			tap(selector, time.Second, 1, touch)
			tap(selector, 150*time.Millisecond, 2, touch)
			pairs++
			p.waitFor(js("taps === %s", 2*pairs))
			p.wantActions(pairs)
		}
	}
	p.focus(on("click", "reopen"))
	p.press("Enter")
	p.press("Enter")
	p.wantActions(pairs + 2)
}

func TestHostWaitsForAChoice(t *testing.T) {
	t.Parallel()
	p := openFixture(t)
	p.focus("#role")
	p.press("ArrowDown")
	p.press("ArrowDown")
	p.wantValue("#role", "c")
	p.wantActions(0)
	p.press("Enter")
	p.waitIn("#last", `role [] "c"`)

	p.press("ArrowDown")
	p.press("Escape")
	p.wantValue("#role", "a")
	p.press("ArrowDown")
	p.press("Tab")
	p.waitIn("#last", `role [] "b"`)
	p.choose("#role", "c")
	p.wantActions(3)
}
