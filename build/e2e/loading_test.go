package e2e

import (
	"bytes"
	"compress/gzip"
	"io"
	"maps"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/google/go-cmp/cmp"

	"metro2019/build/internal/site"
)

// withBrotli is packed as make dist does it, but at a quality that takes no time.
var withBrotli = sync.OnceValues(func() (*site.Parts, error) {
	parts, err := compiled()
	if err != nil {
		return nil, err
	}
	return parts.WithBrotli(1)
})

func programPath(t *testing.T, files site.Files) string {
	t.Helper()
	for path := range files {
		if strings.HasSuffix(path, ".wasm.bin") {
			return path
		}
	}
	t.Fatal("the site has no program")
	return ""
}

func (p *page) wantProgramCachedUnpacked(t *testing.T) {
	t.Helper()
	path := programPath(t, must(must(withBrotli())(t).Site())(t))
	module := must(io.ReadAll(must(gzip.NewReader(bytes.NewReader(must(compiled())(t).Wasm)))(t)))(t)
	if cached := eval[int](p, js(`caches.match(%s).then((r) => r.blob()).then((b) => b.size)`, path)); cached != len(module) {
		t.Errorf("%d bytes are cached, and the program has %d", cached, len(module))
	}
}

// Brotli has no checksum, and a changed byte may decode to another valid program.
func TestADamagedProgramIsNeitherRunNorCached(t *testing.T) {
	t.Parallel()
	whole := must(must(withBrotli())(t).Site())(t)
	damaged, path := maps.Clone(whole), programPath(t, whole)
	damaged[path] = slices.Clone(whole[path])
	damaged[path][len(whole[path])-1000]++
	p := newProfile(t).tab()
	p.tolerate("is not of version")
	p.visit(serve(t, damaged).address())
	p.waitText("Пульт не загрузился")
	p.run(`navigator.serviceWorker.register("sw.js").then(({installing}) => installing &&
		new Promise((done) => installing.addEventListener("statechange", done)))`)
	if names := eval[[]string](p, "caches.keys()"); len(names) > 0 {
		t.Errorf("cached: %v", names)
	}
}

// slowHost serves the site, and the program once for each value sent to release.
// It has no service worker, so every load comes to it.
func slowHost(t *testing.T) (address string, release chan<- bool) {
	t.Helper()
	whole, turns := serve(t, must(built())(t)), make(chan bool, 1)
	host := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if strings.HasSuffix(r.URL.Path, "/sw.js") {
			http.NotFound(w, r)
			return
		}
		if strings.HasSuffix(r.URL.Path, ".wasm.bin") {
			select {
			case <-turns:
			case <-r.Context().Done():
			}
		}
		whole.ServeHTTP(w, r)
	}))
	t.Cleanup(host.Close)
	return host.URL + subPath, turns
}

func TestTheHomeScreenShowsBeforeTheProgram(t *testing.T) {
	t.Parallel()
	address, release := slowHost(t)
	p := newProfile(t).tab()
	p.tolerate("404")
	p.send("Network.setCacheDisabled", params{"cacheDisabled": true})
	begin := func(loading string) {
		p.run("window.left = true")
		p.send("Page.navigate", params{"url": address})
		p.waitFor(`!window.left && document.readyState === "complete"`)
		p.waitText(loading)
	}
	finish := func() {
		release <- true
		p.settle()
	}
	// layout lists the texts and controls on the screen, with their places.
	layout := func() []string {
		return eval[[]string](p, `probe.all(":is(h1, h2, p, a, button, label):not(#shell *)").map((e) => {
			const {x, y, width, height} = e.getBoundingClientRect();
			return [probe.words(e), x, y, width, height].join(" ");
		})`)
	}
	firstVisit := func(name, loading, sample string) {
		begin(loading)
		p.waitIn("button:disabled", sample)
		if n := p.count(":enabled:is(button, input)"); n > 0 {
			t.Errorf("%s: %d controls look ready, and would do nothing", name, n)
		}
		p.axe(name)
		p.shot(name)
		before := layout()
		finish()
		p.waitIn("button:enabled", sample)
		p.waitFor(`!document.querySelector(".first-screen")`)
		if diff := cmp.Diff(before, layout()); diff != "" {
			t.Errorf("%s changed as the program started:\n%s", name, diff)
		}
	}

	firstVisit("first-screen", "Загружаем", "Открыть пример")
	p.clickText("English")
	p.phone()
	firstVisit("first-screen-en-phone", "Loading", "Open the sample game")

	// A GM who has a game never sees it.
	p.clickText("Open the sample game")
	begin("Loading")
	if shown := layout(); len(shown) > 0 {
		t.Errorf("before the open game: %q", shown)
	}
	finish()
	p.waitIn("h1", "Turn 1")
}
