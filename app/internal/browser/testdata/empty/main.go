//go:build js

// Empty is the least that a Go page can be, as a baseline for the benchmarks.
package main

import "syscall/js"

func main() {
	js.Global().Get("metro").Call("render", `<textarea id="moves-text"></textarea><button>empty</button>`)
	select {}
}
