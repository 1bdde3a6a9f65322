package site

import (
	"bytes"
	"encoding/base64"
	"fmt"
	"os"
	"path/filepath"
	"text/template"
)

// The names of the files that Dist makes.
const (
	ZipName    = "metro-site.zip"
	SingleName = "metro.html"
)

// lockedDown is the part of the Content-Security-Policy that every page has.
const lockedDown = "default-src 'none'; base-uri 'none'; form-action 'none'; "

// shell is what web/index.html asks for.
type shell struct {
	Version, Policy, Gate, Head, Tail string
	FirstScreens                      map[string]string
}

// Site returns the site for a static host. Every address in it is relative.
func (p *Parts) Site() (Files, error) {
	files := Files{}
	for _, path := range []string{"manifest.webmanifest", "icons/icon.svg", "icons/192.png", "icons/512.png"} {
		data, err := os.ReadFile(filepath.Join(p.web, path))
		if err != nil {
			return nil, err
		}
		files[path] = data
	}
	// Not ".gz", which some hosts take for a transfer encoding and unpack.
	wasm := files.addHashed(".wasm.bin", p.Wasm)
	script, style := files.addHashed(".js", p.Script), files.addHashed(".css", p.Style)
	if err := p.addManual(files, style); err != nil {
		return nil, err
	}
	version, err := p.addShell(files, "index.html", shell{
		Policy: lockedDown + "script-src 'self' 'wasm-unsafe-eval' " + allowed(p.Gate) + "; style-src 'self'; " +
			"img-src 'self' data:; connect-src 'self'; manifest-src 'self'; worker-src 'self' blob:",
		Head: fmt.Sprintf(`<link rel="stylesheet" href="%s">
<script defer src="%s"></script>
<link rel="manifest" href="manifest.webmanifest">
<link rel="icon" href="icons/icon.svg">
<link rel="apple-touch-icon" href="icons/192.png">`, style, script),
		Tail: fmt.Sprintf(`<div hidden id="program" data-src="%s" %s></div>`, wasm, p.sizes()),
	})
	if err != nil {
		return nil, err
	}
	files["sw.js"], err = p.bundle("js/workers/service.js",
		define("VERSION", version), define("FILES", files.sums()), define("DECODER_SIZE", p.decoderSize))
	return files, err
}

// Dist returns a zip of the site, and the whole app as one page that runs from file://.
func (p *Parts) Dist() (Files, error) {
	site, err := p.Site()
	if err != nil {
		return nil, err
	}
	pager, err := p.bundle("js/manual.js")
	if err != nil {
		return nil, err
	}
	manual, err := p.manualAsOnePage(pager)
	if err != nil {
		return nil, err
	}
	files := Files{}
	if files[ZipName], err = site.zip(); err != nil {
		return nil, err
	}
	_, err = p.addShell(files, SingleName, shell{
		Policy: lockedDown + "script-src 'wasm-unsafe-eval' " + allowed(p.Gate) + " " + allowed(p.Script) + " " + allowed(pager) +
			"; style-src " + allowed(p.Style) + "; img-src data:; worker-src blob:",
		Head: fmt.Sprintf(`<style>%s</style><link rel="icon" href="%s">`, p.Style, dataURL("image/png", site["icons/192.png"])),
		Tail: fmt.Sprintf(`<script id="program" type="text/plain" %s>%s</script>
<script id="manual" type="application/json">%s</script>
<script>%s</script>`, p.sizes(), base64.StdEncoding.EncodeToString(p.Wasm), toJSON(manual), p.Script),
	})
	return files, err
}

// sizes are the attributes that web/js/load.js needs to unpack the program.
func (p *Parts) sizes() string {
	return fmt.Sprintf(`data-size="%d" data-decoder-size="%d"`, len(p.Wasm), p.decoderSize)
}

// addShell adds the page that starts the app, and returns the version written in it:
// that of all the files, the page itself included.
func (p *Parts) addShell(files Files, name string, s shell) (string, error) {
	page, err := template.ParseFiles(filepath.Join(p.web, "index.html"))
	if err != nil {
		return "", err
	}
	s.Gate, s.FirstScreens = string(p.Gate), p.firstScreens
	render := func() error {
		var out bytes.Buffer
		err := page.Execute(&out, s)
		files[name] = out.Bytes()
		return err
	}
	if err := render(); err != nil {
		return "", err
	}
	s.Version = files.version()
	return s.Version, render()
}
