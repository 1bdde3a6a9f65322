package e2e

import (
	"bytes"
	"compress/gzip"
	"io"
	"maps"
	"slices"
	"strings"
	"sync"
	"testing"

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

func TestTheProgramIsCachedUnpacked(t *testing.T) {
	files := must(must(withBrotli())(t).Site())(t)
	p := newProfile(t).tab()
	p.visit(serve(t, files).address())
	p.waitOffline()
	module := must(io.ReadAll(must(gzip.NewReader(bytes.NewReader(must(compiled())(t).Wasm)))(t)))(t)
	cached := eval[int](p, js(`caches.match(%s).then((r) => r.blob()).then((b) => b.size)`, programPath(t, files)))
	if cached != len(module) {
		t.Errorf("%d bytes are cached, and the program has %d", cached, len(module))
	}
}

// Brotli has no checksum, and a changed byte may decode to another valid program.
func TestADamagedProgramIsNeitherRunNorCached(t *testing.T) {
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
