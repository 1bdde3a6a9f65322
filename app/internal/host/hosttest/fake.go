// Package hosttest is a host in memory, for testing the app without a browser.
package hosttest

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"time"

	"metro2019/app/internal/host"
)

// Fake is a host.Host. As in a browser, its callbacks run later: call Settle
// after each action. Tests read and set its fields freely.
type Fake struct {
	Time   time.Time
	Prefs  map[string]string
	Drafts map[string]string
	State  host.Status
	Disk   *Disk
	// Jobs finds a job by name.
	Jobs func(name string) host.Job

	Clipboard     string
	ClipboardHTML string
	ClipboardErr  error // fails Copy and ReadClipboard
	Shares        bool  // there is a share sheet

	Focused, Selected, Scrolled string
	FormKept, Updated           bool
	Downloads, Shared, Unsaved  []host.File
	Opened                      []string // addresses and pages of the manual

	history   []string
	step      int // in the history
	random    *rand.ChaCha8
	queue     []func()
	timers    []*timer
	listeners []func(host.Notice)
}

type timer struct {
	at time.Time
	do func()
}

var _ host.Host = (*Fake)(nil)

// New returns a Russian browser with an empty store, at 20:00 Moscow time.
func New() *Fake { return new(Disk).tab(map[string]string{"lang": "ru"}) }

// NewTab returns another tab of the same browser. It starts with a copy of the drafts, and no address.
func (f *Fake) NewTab() *Fake {
	tab := f.Disk.tab(f.Prefs)
	tab.Time, tab.Jobs = f.Time, f.Jobs
	maps.Copy(tab.Drafts, f.Drafts)
	return tab
}

func (d *Disk) tab(prefs map[string]string) *Fake {
	f := &Fake{
		Time:    time.Date(2026, time.March, 2, 20, 0, 0, 0, time.FixedZone("", 3*60*60)),
		Prefs:   prefs,
		Disk:    d,
		Drafts:  map[string]string{},
		history: []string{""},
		random:  rand.NewChaCha8(sha256.Sum256(fmt.Append(nil, len(d.tabs)))),
	}
	d.tabs = append(d.tabs, f)
	return f
}

// Settle runs the waiting callbacks, and those that they cause.
func (f *Fake) Settle() {
	for len(f.queue) > 0 {
		next := f.queue[0]
		f.queue = f.queue[1:]
		next()
	}
}

// Advance moves the clock on, firing the timers that fall due, and settles.
func (f *Fake) Advance(d time.Duration) {
	end := f.Time.Add(d)
	for f.Settle(); len(f.timers) > 0 && !f.timers[0].at.After(end); f.Settle() {
		due := f.timers[0]
		f.timers, f.Time = f.timers[1:], due.at
		due.do()
	}
	f.Time = end
}

// Notify queues a notice for the listeners.
func (f *Fake) Notify(n host.Notice) {
	for _, listen := range f.listeners {
		f.later(func() { listen(n) })
	}
}

func (f *Fake) later(do func()) { f.queue = append(f.queue, do) }

func (f *Fake) Now() time.Time              { return f.Time }
func (f *Fake) Local(t time.Time) time.Time { return t.In(f.Time.Location()) }

func (f *Fake) After(d time.Duration, do func()) func() {
	t := &timer{f.Time.Add(d), do}
	f.timers = append(f.timers, t)
	slices.SortStableFunc(f.timers, func(a, b *timer) int { return a.at.Compare(b.at) })
	return func() { f.timers = slices.DeleteFunc(f.timers, func(other *timer) bool { return other == t }) }
}

func (f *Fake) Random(n int) []byte {
	out := make([]byte, n)
	_, _ = f.random.Read(out) // never fails
	return out
}

func (f *Fake) SetLang(code string)       { f.Prefs["lang"] = code }
func (f *Fake) SetTheme(theme string)     { f.Prefs["theme"] = theme }
func (f *Fake) Focus(id string)           { f.Focused = id }
func (f *Fake) Select(id string)          { f.Selected = id }
func (f *Fake) ScrollTo(id string)        { f.Scrolled = id }
func (f *Fake) KeepForm()                 { f.FormKept = true }
func (f *Fake) Pref(key string) string    { return f.Prefs[key] }
func (f *Fake) SetPref(key, value string) { f.Prefs[key] = value }

func (f *Fake) Copy(text string, done func(error)) {
	if f.ClipboardErr == nil {
		f.Clipboard, f.ClipboardHTML = text, ""
	}
	f.later(func() { done(f.ClipboardErr) })
}

func (f *Fake) ReadClipboard(done func(host.Copied, error)) {
	f.later(func() { done(host.Copied{Text: f.Clipboard, HTML: f.ClipboardHTML}, f.ClipboardErr) })
}

func (f *Fake) Download(file host.File) { f.Downloads = append(f.Downloads, file) }
func (f *Fake) CanShare() bool          { return f.Shares }
func (f *Fake) Open(url string)         { f.Opened = append(f.Opened, url) }
func (f *Fake) OpenManual(page string)  { f.Opened = append(f.Opened, page) }

func (f *Fake) Share(file host.File, done func(error)) {
	f.Shared = append(f.Shared, file)
	f.later(func() { done(nil) })
}

// Encrypt hides nothing: it only lets Decrypt tell a wrong passphrase.
func (f *Fake) Encrypt(plain []byte, passphrase string, done func([]byte, error)) {
	f.later(func() { done(append([]byte(passphrase+"\x00"), plain...), nil) })
}

func (f *Fake) Decrypt(sealed []byte, passphrase string, done func([]byte, error)) {
	f.later(func() {
		if plain, ok := bytes.CutPrefix(sealed, []byte(passphrase+"\x00")); ok {
			done(plain, nil)
		} else {
			done(nil, host.ErrPassphrase)
		}
	})
}

func (f *Fake) Cores() int { return 2 }

func (f *Fake) Run(job string, input []byte, progress func([]byte), done func([]byte, error)) func() {
	cancelled := false
	f.later(func() {
		output, err := f.Jobs(job)(input, func(report []byte) {
			if !cancelled {
				progress(report)
			}
		})
		if !cancelled {
			done(output, err)
		}
	})
	return func() { cancelled = true }
}

func (f *Fake) Status() host.Status            { return f.State }
func (f *Fake) Watch(listen func(host.Notice)) { f.listeners = append(f.listeners, listen) }
func (f *Fake) Update()                        { f.Updated = true }
func (f *Fake) Install()                       { f.State.Installed = true }
