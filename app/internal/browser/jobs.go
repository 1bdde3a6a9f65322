//go:build js

package browser

import (
	"errors"
	"fmt"
	"syscall/js"

	"metro2019/app/internal/host"
)

func (*browser) Cores() int {
	if cores := js.Global().Get("navigator").Get("hardwareConcurrency"); cores.Truthy() {
		return cores.Int()
	}
	return 1
}

func (b *browser) Run(job string, input []byte, progress func([]byte), done func([]byte, error)) func() {
	var report js.Func
	report = b.callback(func(args []js.Value) {
		switch args[0].String() {
		case "progress":
			progress(goBytes(args[1]))
		case "done":
			report.Release()
			done(goBytes(args[1]), nil)
		default:
			report.Release()
			done(nil, errors.New(args[1].String()))
		}
	})
	stop := b.bridge.Call("run", job, jsBytes(input), report)
	return func() {
		stop.Invoke()
		report.Release()
	}
}

// work is the worker's side of Run.
func work(job host.Job, input []byte) {
	post := func(kind string, data any) { js.Global().Call("postMessage", []any{kind, data}) }
	defer func() {
		if cause := recover(); cause != nil {
			post("failed", fmt.Sprint("panic: ", cause))
		}
	}()
	output, err := job(input, func(report []byte) { post("progress", jsBytes(report)) })
	if err != nil {
		post("failed", err.Error())
		return
	}
	post("done", jsBytes(output))
}
