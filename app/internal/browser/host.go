//go:build js

package browser

import (
	"crypto/rand"
	"syscall/js"
	"time"

	"metro2019/app/internal/host"
)

func (b *browser) Now() time.Time { return b.Local(time.Now()) }

func (b *browser) Local(t time.Time) time.Time {
	return t.In(time.FixedZone("", b.bridge.Call("zoneOffset", t.UnixMilli()).Int()))
}

func (b *browser) After(d time.Duration, do func()) func() {
	var fire js.Func
	fire = b.callback(func([]js.Value) {
		fire.Release()
		do()
	})
	const longest = 1<<31 - 1 // a longer timeout would fire at once
	timer := js.Global().Call("setTimeout", fire, min(d.Milliseconds(), longest))
	return func() {
		js.Global().Call("clearTimeout", timer)
		fire.Release()
	}
}

func (*browser) Random(n int) []byte {
	out := make([]byte, n)
	rand.Read(out)
	return out
}

func (b *browser) SetLang(code string)   { b.setRoot("lang", "lang", code) }
func (b *browser) SetTheme(theme string) { b.setRoot("theme", "data-theme", theme) }

func (b *browser) setRoot(pref, attribute, value string) {
	b.SetPref(pref, value)
	if root := js.Global().Get("document").Get("documentElement"); value == "" {
		root.Call("removeAttribute", attribute)
	} else {
		root.Call("setAttribute", attribute, value)
	}
}

func (b *browser) Address() string                 { return b.bridge.Call("address").String() }
func (b *browser) SetAddress(to string, push bool) { b.bridge.Call("setAddress", to, push) }
func (b *browser) Draft(key string) string         { return b.bridge.Call("draft", key).String() }
func (b *browser) SetDraft(key, text string)       { b.bridge.Call("setDraft", key, text) }
func (b *browser) DropDrafts(prefix string)        { b.bridge.Call("dropDrafts", prefix) }
func (b *browser) Focus(id string)                 { b.bridge.Call("focus", id) }
func (b *browser) Select(id string)                { b.bridge.Call("select", id) }
func (b *browser) ScrollTo(id string)              { b.bridge.Call("scrollTo", id) }
func (b *browser) KeepForm()                       { b.bridge.Call("keepForm") }
func (b *browser) Pref(key string) string          { return b.bridge.Call("pref", key).String() }
func (b *browser) SetPref(key, value string)       { b.bridge.Call("setPref", key, value) }

func (b *browser) Copy(text string, done func(error)) { b.ask(errorTo(done), "copy", text) }

func (b *browser) ReadClipboard(done func(host.Copied, error)) {
	b.ask(func(copied js.Value, err error) {
		if err != nil {
			done(host.Copied{}, err)
			return
		}
		done(host.Copied{Text: copied.Get("text").String(), HTML: copied.Get("html").String()}, nil)
	}, "readClipboard")
}

func (b *browser) Download(f host.File)                { b.bridge.Call("download", jsFile(f)) }
func (b *browser) CanShare() bool                      { return b.bridge.Call("canShare").Bool() }
func (b *browser) Share(f host.File, done func(error)) { b.ask(errorTo(done), "share", jsFile(f)) }
func (b *browser) Open(url string)                     { b.bridge.Call("open", url) }
func (b *browser) OpenManual(page string)              { b.bridge.Call("openManual", page) }

func (b *browser) Read(prefix string, done func([]host.Record, error)) {
	b.ask(func(list js.Value, err error) {
		var records []host.Record
		for i := 0; err == nil && i < list.Length(); i++ {
			r := list.Index(i)
			records = append(records, host.Record{Key: r.Get("key").String(), Rev: r.Get("rev").Int(), Data: goBytes(r.Get("data"))})
		}
		done(records, err)
	}, "read", prefix)
}

func (b *browser) Commit(writes []host.Write, done func(error)) {
	list := make([]any, len(writes))
	for i, w := range writes {
		data := js.Null()
		if !w.Delete {
			data = jsBytes(w.Data)
		}
		list[i] = map[string]any{"key": w.Key, "rev": w.Rev, "data": data}
	}
	b.ask(errorTo(done), "commit", list)
}

func (b *browser) Persist(ask bool, done func(bool)) {
	b.ask(func(granted js.Value, _ error) { done(granted.Truthy()) }, "persist", ask)
}

func (b *browser) HoldUnsaved(files []host.File) {
	list := make([]any, len(files))
	for i, f := range files {
		list[i] = jsFile(f)
	}
	b.bridge.Call("holdUnsaved", list)
}

func (b *browser) Encrypt(plain []byte, passphrase string, done func([]byte, error)) {
	b.ask(bytesTo(done), "encrypt", jsBytes(plain), passphrase)
}

func (b *browser) Decrypt(sealed []byte, passphrase string, done func([]byte, error)) {
	b.ask(bytesTo(done), "decrypt", jsBytes(sealed), passphrase)
}

func (b *browser) Status() host.Status {
	s := b.bridge.Call("status")
	return host.Status{
		Version:     s.Get("version").String(),
		FromFile:    s.Get("fromFile").Bool(),
		Offline:     s.Get("offline").Bool(),
		Installed:   s.Get("installed").Bool(),
		Installable: s.Get("installable").Bool(),
		UpdateReady: s.Get("updateReady").Bool(),
	}
}

func (b *browser) Watch(listen func(host.Notice)) { b.listeners = append(b.listeners, listen) }
func (b *browser) Update()                        { b.bridge.Call("update") }
func (b *browser) Install()                       { b.bridge.Call("install") }

func errorTo(done func(error)) func(js.Value, error) {
	return func(_ js.Value, err error) { done(err) }
}

func bytesTo(done func([]byte, error)) func(js.Value, error) {
	return func(v js.Value, err error) { done(goBytes(v), err) }
}
