//go:build js

// App is the desk, compiled to WebAssembly.
package main

import (
	"metro2019/app/internal/browser"
	"metro2019/app/internal/host"
	"metro2019/app/internal/shell"
)

func main() {
	browser.Main(func(h host.Host) browser.App {
		app := shell.New(h)
		return browser.App{Do: app.Do, Render: app.Render}
	}, shell.Job)
}
