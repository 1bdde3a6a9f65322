package hosttest

import (
	"maps"
	"slices"
	"strings"

	"metro2019/app/internal/host"
)

// Reload returns this tab after a reload.
func (f *Fake) Reload() *Fake {
	tab := f.NewTab()
	tab.history, tab.step = slices.Clone(f.history), f.step
	return tab
}

func (f *Fake) Draft(key string) string { return f.Drafts[key] }
func (f *Fake) SetDraft(key, text string) {
	if f.Drafts[key] = text; text == "" {
		delete(f.Drafts, key)
	}
}

func (f *Fake) DropDrafts(prefix string) {
	maps.DeleteFunc(f.Drafts, func(key, _ string) bool { return strings.HasPrefix(key, prefix) })
}

func (f *Fake) Address() string { return f.history[f.step] }

func (f *Fake) SetAddress(address string, push bool) {
	if push && address != f.Address() {
		f.step++
		f.history = append(f.history[:f.step], address)
	}
	f.history[f.step] = address
}

// Back and Forward are the browser's buttons.
func (f *Fake) Back()    { f.travel(f.step - 1) }
func (f *Fake) Forward() { f.travel(f.step + 1) }

func (f *Fake) travel(step int) {
	if step >= 0 && step < len(f.history) {
		f.step = step
		f.Notify(host.AddressChanged)
	}
}
