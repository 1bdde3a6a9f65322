package e2e

import (
	"flag"
	"os"

	"github.com/chromedp/chromedp"
)

func (p *page) viewport(width, height int) {
	p.t.Helper()
	p.send("Emulation.setDeviceMetricsOverride", params{"width": width, "height": height, "deviceScaleFactor": 1, "mobile": false})
}

func (p *page) desktop() {
	p.t.Helper()
	p.viewport(1280, 900)
}

// phone narrows the tab to the smallest screen that the desk supports.
func (p *page) phone() {
	p.t.Helper()
	p.viewport(360, 740)
}

// theme sets the system's theme, "light" or "dark". Motion is off, so that colours change at once.
func (p *page) theme(name string) {
	p.t.Helper()
	p.send("Emulation.setEmulatedMedia", params{"features": []params{
		{"name": "prefers-color-scheme", "value": name},
		{"name": "prefers-reduced-motion", "value": "reduce"},
	}})
}

// drawAll has the rows below the screen drawn too, as scrolling to them would.
func (p *page) drawAll() {
	_, _ = p.script(`{
		const sheet = new CSSStyleSheet();
		sheet.replaceSync("* { content-visibility: visible !important }");
		document.adoptedStyleSheets = [sheet];
		scrollTo(0, 0);
	}`) // a dead tab fails at the next step
}

var shots = flag.Bool("shots", false, "save screenshots in build/out/shots")

// shot saves the whole page as build/out/shots/NAME.png, if screenshots are wanted.
func (p *page) shot(name string) {
	p.t.Helper()
	if p.drawAll(); !*shots {
		return
	}
	const dir = root + "/build/out/shots/"
	p.check(os.MkdirAll(dir, 0o755))
	p.check(os.WriteFile(dir+name+".png", must(chromedp.Run(p.ctx, chromedp.FullScreenshot(100)))(p.t), 0o644))
}

// inject runs a script from web/node_modules in the page.
func (p *page) inject(path string) {
	p.t.Helper()
	p.run(string(must(os.ReadFile(root+"/web/node_modules/"+path))(p.t)) + ";0")
}

// axe fails the test for each serious or critical fault of accessibility on the
// screen, in either theme, and if the page scrolls sideways. It leaves the theme light.
func (p *page) axe(screen string) {
	p.t.Helper()
	if eval[bool](p, `typeof axe === "undefined"`) {
		p.inject("axe-core/axe.min.js")
	}
	p.drawAll()
	// Only contrast depends on the theme.
	for _, pass := range [][2]string{{"dark", `runOnly: ["color-contrast", "link-in-text-block"]`}, {"light", ""}} {
		p.theme(pass[0])
		p.run("for (const change of document.getAnimations()) if (change instanceof CSSTransition) change.finish()")
		faults := eval[[]string](p, `axe.run({preload: false, resultTypes: ["violations"], `+pass[1]+`}).then(({violations}) => violations
			.filter((v) => ["serious", "critical"].includes(v.impact))
			.flatMap((v) => v.nodes.slice(0, 3).map((n) => v.id + ": " + n.html.slice(0, 200) + "\n" + n.failureSummary)))`)
		for _, fault := range faults {
			p.t.Errorf("%s, %s theme: %s", screen, pass[0], fault)
		}
	}
	if extra := eval[int](p, "document.documentElement.scrollWidth - document.documentElement.clientWidth"); extra > 0 {
		p.t.Errorf("%s is %d px wider than the screen", screen, extra)
	}
}

// examine checks a screen in both themes, and leaves a picture of each.
func (p *page) examine(screen string) {
	p.t.Helper()
	p.axe(screen)
	p.shot("desk-" + screen)
	p.theme("dark")
	p.shot("desk-" + screen + "-dark")
	p.theme("light")
}

// lookAt checks a screen at a phone's width, leaves a picture of both widths, and ends wide.
func (p *page) lookAt(name string) {
	p.t.Helper()
	p.shot(name)
	p.phone()
	p.axe(name + " on a phone")
	p.theme("dark")
	p.shot(name + "-phone")
	p.theme("light")
	p.desktop()
}

// inspect is lookAt with the wide screen checked too.
func (p *page) inspect(name string) {
	p.t.Helper()
	p.axe(name)
	p.lookAt(name)
}
