package e2e

import (
	"context"
	"net/url"
	"os"
	"os/exec"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/inspector"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/chromedp"
)

// patience is how long any one wait may take, on a slow and busy machine.
const patience = 60 * time.Second

// params are the parameters of a DevTools command.
type params = map[string]any

// profile is one running Chromium with storage of its own.
type profile struct {
	t         testing.TB
	ctx       context.Context
	downloads string

	mu        sync.Mutex
	faults    []string
	tolerated []string
}

// page is a tab of Chromium.
type page struct {
	*profile
	*window

	t      testing.TB
	ctx    context.Context
	close  context.CancelFunc
	dead   chan struct{}
	server *server // nil if the test did not start with open
}

// open starts the app in a fresh Russian profile, at desktop width, in Moscow.
func open(tb testing.TB) *page {
	tb.Helper()
	s := serve(tb, must(built())(tb))
	p := newProfile(tb).tab()
	p.server = s
	p.visit(s.address())
	return p
}

func newProfile(tb testing.TB) *profile {
	tb.Helper()
	options := append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.ExecPath(chromium(tb)),
		chromedp.DisableGPU,
		chromedp.Flag("no-sandbox", os.Geteuid() == 0),
		chromedp.Flag("disable-component-update", true),
		chromedp.Flag("disable-quic", true),
		chromedp.Flag("host-resolver-rules", "MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"),
		chromedp.Flag("accept-lang", "ru"),
		chromedp.Env("TZ=Europe/Moscow", "LANG=C.UTF-8", "LC_ALL=C.UTF-8"),
		chromedp.WSURLReadTimeout(patience),
	)
	pr := &profile{t: tb, downloads: tb.TempDir()}
	allocator, stopAllocator := chromedp.NewExecAllocator(context.Background(), options...)
	ctx, stop := chromedp.NewContext(allocator)
	pr.ctx = ctx
	tb.Cleanup(func() {
		stop()
		stopAllocator()
		pr.reportFaults()
	})
	if err := chromedp.Do(ctx); err != nil {
		tb.Fatalf("starting Chromium: %v", err)
	}
	pr.command("Browser.setDownloadBehavior", params{"behavior": "allow", "downloadPath": pr.downloads})
	pr.command("Browser.grantPermissions", params{"permissions": []string{"clipboardReadWrite", "clipboardSanitizedWrite"}})
	return pr
}

func chromium(tb testing.TB) string {
	tb.Helper()
	for _, name := range []string{
		os.Getenv("CHROMIUM"), "chromium", "chromium-browser", "google-chrome",
		"/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
	} {
		if path, err := exec.LookPath(name); err == nil {
			return path
		}
	}
	tb.Fatal("no Chromium: install it, or set CHROMIUM to its path")
	return ""
}

// command sends a DevTools command to the browser as a whole.
func (pr *profile) command(method string, args params) {
	pr.t.Helper()
	if err := chromedp.FromContext(pr.ctx).Browser.Call(pr.ctx, method, args, nil); err != nil {
		pr.t.Fatalf("%s: %v", method, err)
	}
}

// newPage returns a page that has no tab yet.
func (pr *profile) newPage() *page {
	p := &page{profile: pr, t: pr.t, dead: make(chan struct{})}
	p.window = &window{driver: p, t: pr.t}
	return p
}

// tab opens a blank tab.
func (pr *profile) tab() *page {
	pr.t.Helper()
	p := pr.newPage()
	died := sync.OnceFunc(func() { close(p.dead) })
	p.ctx, p.close = chromedp.NewContext(pr.ctx, chromedp.WithListener(func(event any) {
		if _, crashed := event.(*inspector.EventTargetCrashed); crashed {
			died()
		}
		pr.watchRequests(event)
	}))
	console := chromedp.Console(p.ctx)
	go func() {
		for m, err := range console {
			if err != nil {
				return
			}
			if m.IsException() || m.Type == "error" {
				pr.fault("console: " + m.Text + " " + m.URL)
			}
		}
	}()
	p.send("Page.addScriptToEvaluateOnNewDocument", params{"source": "{" + probeSource(pr.t) + "}"})
	p.send("Emulation.setFocusEmulationEnabled", params{"enabled": true})
	p.desktop()
	p.theme("light")
	return p
}

// newTab opens the app in another tab of the same profile.
func (p *page) newTab() *page {
	p.t.Helper()
	other := p.tab()
	other.server = p.server
	other.visit(p.server.address())
	return other
}

// kill ends the tab's process, and waits until it is gone: a tab opened sooner could share it.
func (p *page) kill() {
	p.t.Helper()
	dying, stop := context.WithCancel(p.ctx)
	defer stop()
	go func() { _ = (&page{ctx: dying}).call("Page.crash", params{}, nil) }() // a dead tab never answers
	select {
	case <-p.dead:
	case <-time.After(patience):
		p.t.Fatal("the tab did not die")
	}
}

func (pr *profile) watchRequests(event any) {
	sent, ok := event.(*network.EventRequestWillBeSent)
	if !ok || !strings.HasPrefix(sent.Request.URL, "http") {
		return
	}
	to, toErr := url.Parse(sent.Request.URL)
	from, fromErr := url.Parse(sent.DocumentURL)
	if toErr != nil || fromErr != nil || to.Hostname() != "127.0.0.1" || to.Host != from.Host {
		pr.fault("a request left the origin: " + sent.Request.URL)
	}
}

func (pr *profile) fault(what string) {
	pr.mu.Lock()
	defer pr.mu.Unlock()
	pr.faults = append(pr.faults, what)
}

// tolerate lets the test cause faults that mention any of these texts.
func (pr *profile) tolerate(texts ...string) { pr.tolerated = append(pr.tolerated, texts...) }

func (pr *profile) reportFaults() {
	pr.mu.Lock()
	defer pr.mu.Unlock()
	for _, fault := range pr.faults {
		if !slices.ContainsFunc(pr.tolerated, func(text string) bool { return strings.Contains(fault, text) }) {
			pr.t.Error(fault)
		}
	}
}

// send sends a DevTools command to the tab.
func (p *page) send(method string, args params) {
	p.t.Helper()
	if err := p.call(method, args, nil); err != nil {
		p.t.Fatalf("%s: %v", method, err)
	}
}

func (p *page) call(method string, args params, result any) error {
	ctx, cancel := context.WithTimeout(p.ctx, patience)
	defer cancel()
	return chromedp.FromContext(p.ctx).Target.Call(ctx, method, args, result)
}
