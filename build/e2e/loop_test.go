package e2e

import (
	"sync"
	"testing"

	"metro2019/build/internal/site"
)

var fixture = sync.OnceValues(func() (*site.Parts, error) {
	return site.Compile(root, "./app/internal/browser/testdata/fixture")
})

// openFixture starts the tiny app of the host's contract, whose lists grow only as they come into view.
func openFixture(t *testing.T) *page {
	t.Helper()
	p := newProfile(t).tab()
	p.send("Page.addScriptToEvaluateOnNewDocument", params{"source": "window.lazyLists = true"})
	p.server = serve(t, must(must(fixture())(t).Site())(t))
	p.visit(p.server.address())
	return p
}

func TestHostContract(t *testing.T) {
	t.Parallel()
	p := openFixture(t)

	// What the user typed, chose or opened outlives other actions.
	p.fill("[name=word]", "bad")
	p.choose("[name=side]", "blue")
	p.clickText("more")
	p.fill("#draft", "\nдва\nряда")
	p.do("copy", `a|"%7C`)
	p.waitText("inside copied <nil>")
	p.wantValue("#draft", "\nдва\nряда")
	p.wantValue("[name=word]", "bad")
	if got := p.clipboard(); got != `a|"%7C` {
		t.Errorf("the clipboard holds %q", got)
	}

	// The app can clear a field that has the focus.
	p.focus("#draft")
	p.press("Alt+C")
	p.wantValue("#draft", "")

	// A form empties once it is accepted.
	p.click("#send")
	p.waitIn("#last", "map[side:blue word:bad]")
	p.wantValue("[name=word]", "bad")
	p.fill("[name=word]", "good")
	p.press("Enter")
	p.wantValue("[name=word]", "")
	p.wantValue("[name=side]", "red")

	// A tick that the app does not take goes away.
	p.click("#stubborn")
	p.waitIn("#last", `tick [] "true"`)
	p.waitGone(":checked", "")

	p.paste("#paste", "текст")
	p.waitIn("#last", `paste [] "текст"`)
	p.upload("[type=file]", "a.txt", []byte("bytes"))
	p.waitIn("#last", `a.txt "bytes" <nil>`)

	for input, want := range map[string]string{"hello": `"hello" <nil>`, "fail": `"" refused`, "panic": `"" panic: in the job`} {
		p.do("job", input)
		p.waitIn("#last", "half, then "+want)
	}
}
