package e2e

import (
	"mime"
	"net/http"
	"net/http/httptest"
	"path"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"metro2019/build/internal/site"
)

const (
	root    = "../.."
	subPath = "/games/metro/"
)

var (
	compiled = sync.OnceValues(func() (*site.Parts, error) { return site.App(root) })
	built    = sync.OnceValues(func() (site.Files, error) {
		parts, err := compiled()
		if err != nil {
			return nil, err
		}
		return parts.Site()
	})
)

// must ends the test if there is an error: must(os.ReadFile(name))(t).
func must[T any](value T, err error) func(testing.TB) T {
	return func(tb testing.TB) T {
		tb.Helper()
		if err != nil {
			tb.Fatal(err)
		}
		return value
	}
}

// server is a static host at its worst: a sub-path, ten minutes of caching, and no type for wasm.
type server struct {
	*httptest.Server

	files atomic.Pointer[site.Files]
}

func serve(tb testing.TB, files site.Files) *server {
	tb.Helper()
	s := &server{}
	s.publish(files)
	s.Server = httptest.NewServer(s)
	tb.Cleanup(s.Close)
	return s
}

// publish replaces the whole site, as a deployment does.
func (s *server) publish(files site.Files) { s.files.Store(&files) }

func (s *server) address() string { return s.URL + subPath }

func (s *server) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	name, inside := strings.CutPrefix(r.URL.Path, subPath)
	if name == "" {
		name = "index.html"
	}
	data, found := (*s.files.Load())[name]
	if !inside || !found {
		http.NotFound(w, r)
		return
	}
	mediaType := mime.TypeByExtension(path.Ext(name))
	if strings.Contains(name, ".wasm") {
		mediaType = "text/plain"
	}
	w.Header().Set("Content-Type", mediaType)
	w.Header().Set("Cache-Control", "max-age=600")
	_, _ = w.Write(data) // the tab may have gone
}
