//go:build js

package browser

import (
	"fmt"
	"syscall/js"
	"time"

	"metro2019/app/internal/host"
)

func action(v js.Value) host.Action {
	a := host.Bound(v.Get("bound").String())
	a.Value, a.HTML, a.Form = v.Get("value").String(), v.Get("html").String(), map[string]string{}
	form := v.Get("form")
	for i, n := 0, form.Length(); i < n; i += 2 {
		name, value := form.Index(i).String(), form.Index(i+1).String()
		if earlier, ok := a.Form[name]; ok {
			value = earlier + "\n" + value
		}
		a.Form[name] = value
	}
	if file := v.Get("file"); file.Truthy() {
		a.File = &host.File{Name: file.Get("name").String(), Type: file.Get("type").String(), Data: goBytes(file.Get("data"))}
		a.File.Modified = time.UnixMilli(int64(file.Get("modified").Float()))
		if name := file.Get("error"); name.Truthy() {
			a.File.Err = failure(name.String())
		}
	}
	return a
}

// failure returns the error that the name of a JavaScript error stands for.
func failure(name string) error {
	switch name {
	case "":
		return nil
	case "ConflictError":
		return host.ErrConflict
	case "QuotaExceededError":
		return host.ErrFull
	case "PassphraseError":
		return host.ErrPassphrase
	case "CancelledError":
		return host.ErrCancelled
	case "TooLargeError":
		return host.ErrTooLarge
	}
	return fmt.Errorf("%w: %s", host.ErrForbidden, name)
}

func goBytes(v js.Value) []byte {
	if !v.Truthy() {
		return nil
	}
	data := make([]byte, v.Length())
	js.CopyBytesToGo(data, v)
	return data
}

func jsBytes(data []byte) js.Value {
	v := js.Global().Get("Uint8Array").New(len(data))
	js.CopyBytesToJS(v, data)
	return v
}

func jsFile(f host.File) any {
	return map[string]any{"name": f.Name, "type": f.Type, "data": jsBytes(f.Data)}
}
