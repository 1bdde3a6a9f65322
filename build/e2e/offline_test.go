package e2e

import (
	"archive/zip"
	"bytes"
	"maps"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/chromedp/cdproto/target"
	"github.com/chromedp/chromedp"

	"metro2019/build/internal/site"
)

func (p *page) waitOffline() {
	p.t.Helper()
	p.waitFor("navigator.serviceWorker.controller && metro.status().offline")
}

func (p *page) version() string {
	p.t.Helper()
	return eval[string](p, "document.documentElement.dataset.version")
}

func TestOfflineUnderASubPath(t *testing.T) {
	t.Parallel()
	p := open(t)
	p.do("setup.sample")
	p.waitOffline()
	if scope := eval[string](p, "navigator.serviceWorker.ready.then((r) => r.scope)"); scope != p.server.address() {
		t.Errorf("the service worker's scope is %s", scope)
	}
	var install struct {
		Errors []any `json:"installabilityErrors"`
	}
	p.check(p.call("Page.getInstallabilityErrors", params{}, &install))
	if len(install.Errors) > 0 {
		t.Errorf("not installable: %v", install.Errors)
	}

	p.server.Close()
	p.send("Network.clearBrowserCache", params{})
	p.reload()
	p.sealSampleTurn()
	p.do("go", "settings")
	p.waitText("работают без интернета")
	p.shot("storage-settings")
	p.do("manual", "hosting.ru")

	// Every page of the manual is there, with its styles and pictures.
	manual := p.tab()
	manual.visit(p.opened()[0])
	manual.waitText("Скачивайте копию после каждого хода")
	manual.phone()
	manual.axe("the manual")
	manual.shot("manual-phone")
	manual.navigating(func() { manual.run(`document.querySelector('a[href="index.html"]').click()`) })
	for _, address := range eval[[]string](manual, `[...document.querySelectorAll("li a")].map((a) => a.href)`) {
		manual.visit(address)
		manual.waitFor(`document.styleSheets[0].cssRules.length && [...document.images].every((image) => image.naturalWidth)`)
	}
}

// nextBuild is the site with a different program and different styles.
func nextBuild(t *testing.T) site.Files {
	t.Helper()
	parts := *must(compiled())(t)
	parts.Style = append(slices.Clone(parts.Style), ":root{--build:next}"...)
	parts.Wasm = slices.Clone(parts.Wasm)
	parts.Wasm[4]++ // gzip's time stamp, which gives the program a new name
	return must(parts.Site())(t)
}

func TestUpdateWithAGameOpen(t *testing.T) {
	t.Parallel()
	p := open(t)
	p.do("setup.sample")
	p.sealSampleTurn()
	p.do("turn.show", "2")
	p.waitOffline()
	other := p.newTab()
	other.waitOffline()
	old, next := p.version(), nextBuild(t)
	p.run(`caches.open("metro2019 " + location.origin + "/neighbour/ 1")`)
	// The check ends once the new version is installed or thrown away.
	const check = `navigator.serviceWorker.ready.then((r) => r.update()).then(({installing}) => installing &&
		new Promise((done) => installing.addEventListener("statechange", done)))`

	// A half-uploaded site is never offered.
	mixed := maps.Clone(next)
	mixed["index.html"] = must(built())(t)["index.html"]
	p.server.publish(mixed)
	p.run(check)
	if eval[bool](p, "metro.status().updateReady") {
		t.Fatal("a mixture of two builds is offered")
	}

	// A whole one is offered, and not forced, even by a reload.
	p.server.publish(next)
	p.run(check)
	p.waitIn("#storage-update", "новая версия")
	p.reload()
	p.waitIn("#storage-update", "новая версия")
	if p.version() != old {
		t.Fatal("the update was forced")
	}
	p.axe("the offer of an update")
	p.shot("storage-update")

	// It was fetched whole, so it needs no server. Every tab follows, and nothing is lost.
	p.server.Close()
	p.fill(pasteBox, "[20:15]")
	p.fill(pasteBox, halfTyped)
	p.navigating(func() { p.do("storage.update") })
	for _, tab := range []*page{p, other} {
		tab.waitFor(js(`document.documentElement.dataset.version !== %s && probe.idle()`, old))
		tab.waitFor(`getComputedStyle(document.documentElement).getPropertyValue("--build") === "next"`)
		tab.waitIn("h1", "Ход")
		tab.waitGone("#storage-update", "")
	}
	p.wantValue(pasteBox, halfTyped)
	p.waitFor(js(`caches.keys().then((names) => names.length === 2 && names.some((name) => name.includes("neighbour")) &&
		!names.some((name) => name.endsWith(%s)))`, old))
}

func TestTheDistribution(t *testing.T) {
	t.Parallel()
	dist := must(must(withBrotli())(t).Dist())(t)

	t.Run("metro.html from a file", func(t *testing.T) {
		file := filepath.Join(t.TempDir(), site.SingleName)
		p := newProfile(t).tab()
		p.check(os.WriteFile(file, dist[site.SingleName], 0o600))
		p.visit("file://" + file)
		p.do("setup.sample")
		p.sealSampleTurn()
		p.reload()
		p.do("go", "home")
		p.waitIn("#storage-games", "Ход 2")
		if got := eval[string](p, `new Promise((done) => metro.run("none", new Uint8Array(), (_, why) => done(why)))`); !strings.Contains(got, "panic") {
			t.Errorf("a worker did not run the program: %s", got)
		}
		p.do("go", "settings")
		p.waitText("Пульт открыт из файла")
		popup := chromedp.WaitNewTarget(p.ctx, func(info *target.Info) bool { return strings.HasPrefix(info.URL, "blob:") })
		p.do("manual", "hosting.ru")
		p.until("the manual's tab", func() bool { return len(popup) > 0 })
		manual := p.newPage()
		manual.ctx, manual.close = chromedp.NewContext(p.ctx, chromedp.WithTargetID(<-popup))
		manual.check(chromedp.Do(manual.ctx))
		manual.waitFor(`document.body.innerText.includes("Скачивайте копию") && !document.body.innerText.includes("Back up")`)
		manual.run(`document.querySelector('.leaf:not([hidden]) a[href="#index"]').click()`)
		manual.waitFor(`document.body.innerText.includes("For the GM, in English")`)
		manual.run("history.back()")
		manual.waitFor(`document.body.innerText.includes("Скачивайте копию")`)
		dead := eval[[]string](manual, `[...new Set([...document.querySelectorAll('a[href^="#"]')].map((a) => a.hash))].filter((hash) => {
			document.querySelector('a[href="' + hash + '"]').click();
			return !document.getElementById(decodeURIComponent(hash.slice(1)))?.checkVisibility();
		})`)
		if len(dead) > 0 {
			t.Errorf("these links lead nowhere: %q", dead)
		}
	})

	t.Run("the zip, unpacked outside the checkout", func(t *testing.T) {
		dir, data := t.TempDir(), dist[site.ZipName]
		p := newProfile(t).tab()
		p.check(os.CopyFS(filepath.Join(dir, "metro"), must(zip.NewReader(bytes.NewReader(data), int64(len(data))))(t)))
		host := httptest.NewServer(http.FileServer(http.Dir(dir)))
		defer host.Close()
		p.visit(host.URL + "/metro/")
		p.waitOffline()
		p.wantProgramCachedUnpacked(t)
		host.Close()
		p.send("Network.clearBrowserCache", params{})
		p.reload()
		p.do("setup.sample")
		p.sealSampleTurn()
	})
}

// Every test fails on a request to another origin. This one shows that the page could not make one if it tried.
func TestThePolicyStopsRequestsLeaving(t *testing.T) {
	t.Parallel()
	var requests atomic.Int32
	elsewhere := httptest.NewServer(http.HandlerFunc(func(http.ResponseWriter, *http.Request) { requests.Add(1) }))
	defer elsewhere.Close()
	p := open(t)
	p.tolerate(elsewhere.URL)
	p.run(js(`Promise.allSettled([fetch(%[1]s, {mode: "no-cors"}), ...["img", "script"].map((tag) => new Promise((done) =>
		document.head.append(Object.assign(document.createElement(tag), {src: %[1]s, onerror: done, onload: done}))))])`, elsewhere.URL))
	if n := requests.Load(); n > 0 {
		t.Errorf("%d requests reached another origin", n)
	}
	p.until("the tests' own watch to notice", func() bool {
		p.mu.Lock()
		defer p.mu.Unlock()
		return slices.ContainsFunc(p.faults, func(fault string) bool { return strings.Contains(fault, "CSP violation") })
	})
}

func TestBeforeTheAppRuns(t *testing.T) {
	t.Parallel()
	whole := serve(t, must(built())(t))
	var broken atomic.Bool
	rest := make(chan struct{})
	host := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if !strings.HasSuffix(r.URL.Path, ".wasm.bin") || !broken.Load() {
			whole.ServeHTTP(w, r)
			return
		}
		wasm := must(compiled())(t).Wasm
		_, _ = w.Write(wasm[:len(wasm)/2])
		select { // and then the connection is lost
		case <-rest:
		case <-r.Context().Done():
		}
		panic(http.ErrAbortHandler)
	}))
	t.Cleanup(host.Close)
	pr := newProfile(t)
	pr.tolerate("net::ERR_INCOMPLETE_CHUNKED_ENCODING")

	old := pr.tab()
	old.send("Page.addScriptToEvaluateOnNewDocument", params{"source": "delete window.DecompressionStream"})
	old.visit(host.URL + subPath)
	old.waitText("В этом браузере пульт ведущего не запустится")
	old.axe("an unsupported browser")

	p := pr.tab()
	broken.Store(true)
	p.send("Page.navigate", params{"url": host.URL + subPath})
	p.waitText("Загружаем")
	p.waitFor(`document.getElementById("progress").position > 0.3`)
	p.shot("loading")
	broken.Store(false)
	close(rest)
	p.waitText("Пульт не загрузился")
	p.navigating(func() { p.click("#retry") })
	p.waitIn(on("click", "setup.sample"), "")
}
