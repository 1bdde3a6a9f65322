package hosttest

import (
	"maps"
	"slices"
	"strings"

	"metro2019/app/internal/host"
)

// Disk is the storage that the tabs of one fake browser share.
type Disk struct {
	Records map[string]host.Record
	// ReadErr and CommitErr make every read or commit fail.
	ReadErr, CommitErr error
	Persistent         bool // the browser promises not to evict

	tabs []*Fake
}

func (f *Fake) Read(prefix string, done func([]host.Record, error)) {
	var found []host.Record
	err := f.Disk.ReadErr
	for _, key := range slices.Sorted(maps.Keys(f.Disk.Records)) {
		if err == nil && strings.HasPrefix(key, prefix) {
			found = append(found, f.Disk.Records[key])
		}
	}
	f.later(func() { done(found, err) })
}

func (f *Fake) Commit(writes []host.Write, done func(error)) {
	err := f.Disk.commit(writes)
	f.later(func() { done(err) })
	for _, tab := range f.Disk.tabs {
		if err == nil && tab != f {
			tab.Notify(host.RecordsChanged)
		}
	}
}

func (d *Disk) commit(writes []host.Write) error {
	if d.CommitErr != nil {
		return d.CommitErr
	}
	next := map[string]host.Record{}
	maps.Copy(next, d.Records)
	for _, w := range writes {
		rev := next[w.Key].Rev
		switch {
		case w.Rev != host.AnyRev && w.Rev != rev:
			return host.ErrConflict
		case w.Delete:
			delete(next, w.Key)
		default:
			next[w.Key] = host.Record{Key: w.Key, Rev: rev + 1, Data: slices.Clone(w.Data)}
		}
	}
	d.Records = next
	return nil
}

func (f *Fake) Persist(_ bool, done func(bool)) { f.later(func() { done(f.Disk.Persistent) }) }

func (f *Fake) HoldUnsaved(files []host.File) { f.Unsaved = files }
