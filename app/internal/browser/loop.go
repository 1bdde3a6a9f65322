//go:build js

// Package browser is the host.Host of a real browser, and the only importer of
// syscall/js. It is a thin layer over the bridge that web/js/main.js makes.
package browser

import (
	"bytes"
	"fmt"
	"runtime/debug"
	"syscall/js"
	"time"

	"metro2019/app/internal/host"
)

// slowStart is how long the first render waits for a store that does not answer.
const slowStart = 5 * time.Second

// gcPercent trades a few megabytes for fewer pauses: a render leaves about one of
// garbage, and in wasm the collector shares the page's only thread.
const gcPercent = 400

// App is what the loop drives.
type App struct {
	Do     func(host.Action)
	Render func() []host.Patch
}

// browser implements host.Host.
type browser struct {
	bridge    js.Value
	app       App
	html      bytes.Buffer
	listeners []func(host.Notice)

	queue         []func()
	busy, crashed bool
	// The first render waits for the answers that the app has asked for, so that
	// the list of games does not flash before the open game.
	unanswered int
	shown      bool
}

// Main runs the program: in a Web Worker the job that it was started for, and
// otherwise the app, for as long as the page lives.
func Main(start func(host.Host) App, jobs func(name string) host.Job) {
	if order := js.Global().Get("metroJob"); order.Truthy() {
		work(jobs(order.Get("job").String()), goBytes(order.Get("input")))
		return
	}
	debug.SetGCPercent(gcPercent)
	b := &browser{bridge: js.Global().Get("metro")}
	b.enter(func() {
		b.bridge.Call("listen", b.callback(func(args []js.Value) { b.app.Do(action(args[0])) }), host.MaxFile)
		b.bridge.Call("watch", b.callback(func(args []js.Value) { b.notify(host.Notice(args[0].Int())) }))
		b.app = start(b)
		b.After(slowStart, func() { b.shown = true })
	})
	select {}
}

// enter runs step, then renders. A render can raise events of its own, such as
// a removed field's change; those wait their turn.
func (b *browser) enter(step func()) {
	b.queue = append(b.queue, step)
	if b.busy || b.crashed {
		return
	}
	b.busy = true
	defer func() {
		b.busy = false
		if cause := recover(); cause != nil {
			b.crashed = true // the app's state can no longer be trusted, or saved
			b.bridge.Call("crash", fmt.Sprintf("panic: %v\n\n%s", cause, debug.Stack()))
		}
	}()
	for len(b.queue) > 0 {
		next := b.queue[0]
		b.queue = b.queue[1:]
		next()
		if b.shown = b.shown || b.unanswered == 0; b.shown {
			b.render()
		}
	}
}

func (b *browser) render() {
	for _, patch := range b.app.Render() {
		b.html.Reset()
		if err := patch.Node.Render(&b.html); err != nil {
			panic(err)
		}
		b.bridge.Call("render", b.html.String(), patch.ID)
	}
	b.bridge.Call("rendered")
}

// callback returns a JavaScript function that runs do in the loop.
func (b *browser) callback(do func(args []js.Value)) js.Func {
	return js.FuncOf(func(_ js.Value, args []js.Value) any {
		b.enter(func() { do(args) })
		return nil
	})
}

// ask calls an asynchronous function of the bridge, and answers in the loop.
func (b *browser) ask(answer func(js.Value, error), name string, args ...any) {
	b.unanswered++
	var once js.Func
	once = b.callback(func(result []js.Value) {
		once.Release()
		b.unanswered--
		answer(result[0], failure(result[1].String()))
	})
	b.bridge.Call("ask", append([]any{once, b.bridge.Get(name)}, args...)...)
}

func (b *browser) notify(n host.Notice) {
	for _, listen := range b.listeners {
		listen(n)
	}
}
