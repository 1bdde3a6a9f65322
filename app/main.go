//go:build js

// App is the desk, compiled to WebAssembly.
package main

import (
	g "maragu.dev/gomponents"

	"metro2019/app/internal/browser"
	"metro2019/app/internal/desk"
	"metro2019/app/internal/host"
	"metro2019/app/internal/view"
)

func main() {
	browser.Main(func(h host.Host) browser.App {
		d := desk.New(h)
		return browser.App{Do: d.Do, Page: func() g.Node { return view.Page(d) }}
	}, desk.Job)
}
