package store

import (
	"cmp"
	"errors"
	"maps"
	"slices"
	"strings"
	"time"

	"metro2019/app/internal/host"
)

// draftPause is the least time between two writes that typing causes.
const draftPause = 400 * time.Millisecond

// slot is one game's writes on their way to the store. They go one commit at a
// time, so that a draft is never cleared without the change that used it.
type slot struct {
	rev     int // of the game's record, as last read or written
	waiting map[string]host.Write
	sent    map[string]host.Write
	drafts  map[string]string
	pausing bool
	err     error // of the last commit
}

func (l *Library) slot(id string) *slot {
	if l.slots[id] == nil {
		l.slots[id] = &slot{waiting: map[string]host.Write{}, drafts: map[string]string{}}
	}
	return l.slots[id]
}

// put queues a write, which deletes the record if data is empty.
func (s *slot) put(key string, data []byte) {
	s.waiting[key] = host.Write{Key: key, Rev: host.AnyRev, Data: data, Delete: len(data) == 0}
}

// unstored returns the latest write of a key that has not reached the store.
func (s *slot) unstored(key string) (host.Write, bool) {
	w, ok := s.waiting[key]
	if !ok {
		w, ok = s.sent[key]
	}
	return w, ok
}

func (s *slot) holds(key string) bool {
	_, ok := s.unstored(key)
	return ok
}

// Open gets a game and its drafts, to go on from them. data is nil if there is no such game.
func (l *Library) Open(id string, done func(data []byte, drafts map[string]string, err error)) {
	s := l.slot(id)
	prefix := "draft/" + id + "/"
	l.host.Read(prefix, func(records []host.Record, err error) {
		if err != nil {
			return
		}
		maps.DeleteFunc(s.drafts, func(name, _ string) bool { return !s.holds(prefix + name) })
		for _, r := range records {
			if !s.holds(r.Key) {
				s.drafts[strings.TrimPrefix(r.Key, prefix)] = string(r.Data)
			}
		}
	})
	l.latest(id, func(r host.Record, err error) {
		if err == nil {
			s.rev = r.Rev
		}
		done(r.Data, maps.Clone(s.drafts), err)
	})
}

// Peek gets a game only to look at it: it gives no right to save over it.
func (l *Library) Peek(id string, done func(data []byte, err error)) {
	l.latest(id, func(r host.Record, err error) { done(r.Data, err) })
}

func (l *Library) latest(id string, done func(host.Record, error)) {
	l.read("game/"+id, func(r host.Record, err error) {
		s := l.slot(id)
		if w, ok := s.unstored(r.Key); ok {
			r, err = host.Record{Key: r.Key, Rev: s.rev, Data: w.Data}, nil
		}
		done(r, err)
	})
}

// Save stores a game that is new or was got by Open.
func (l *Library) Save(game Summary, data []byte) {
	c := l.cards[game.ID]
	c.Summary, c.Saved, c.Deleted = game, l.host.Now(), false
	l.putCard(c)
	l.slot(game.ID).put("game/"+game.ID, data)
	l.flush(game.ID)
}

// SaveDrafts stores a game's half-typed texts: the first change at once, and then at intervals.
func (l *Library) SaveDrafts(id string, drafts map[string]string) {
	s := l.slot(id)
	for _, names := range []map[string]string{s.drafts, drafts} {
		for name := range names {
			if drafts[name] != s.drafts[name] {
				s.put("draft/"+id+"/"+name, []byte(drafts[name]))
			}
		}
	}
	clear(s.drafts)
	maps.Copy(s.drafts, drafts)
	if s.pausing || len(s.waiting) == 0 {
		return
	}
	s.pausing = true
	l.flush(id)
	l.host.After(draftPause, func() {
		s.pausing = false
		l.flush(id)
	})
}

// Flush writes whatever is waiting, or failed before.
func (l *Library) Flush() {
	for id := range l.slots {
		l.flush(id)
	}
}

func (l *Library) flush(id string) {
	s := l.slot(id)
	if s.sent != nil || len(s.waiting) == 0 {
		return
	}
	if w, ok := s.waiting["game/"+id]; ok {
		w.Rev = s.rev
		s.waiting[w.Key] = w
	}
	s.sent, s.waiting = s.waiting, map[string]host.Write{}
	l.host.Commit(slices.Collect(maps.Values(s.sent)), func(err error) {
		if l.slots[id] == s { // not purged meanwhile
			l.committed(id, err)
		}
	})
}

func (l *Library) committed(id string, err error) {
	s := l.slot(id)
	sent, failedBefore := s.sent, s.err != nil
	s.sent, s.err = nil, err
	if err != nil {
		maps.Copy(sent, s.waiting)
		s.waiting = sent
	} else if w, ok := sent["game/"+id]; ok {
		s.rev++
		if w.Delete {
			s.rev = 0
		}
	}
	switch {
	case err == nil:
		l.flush(id)
	case errors.Is(err, host.ErrConflict):
		l.yield(id)
	}
	if err != nil || failedBefore {
		l.holdUnsaved()
	}
}

// yield leaves the game to the tab that saved first, and keeps ours beside it.
func (l *Library) yield(id string) {
	s := l.slot(id)
	ours := s.waiting["game/"+id].Data
	delete(s.waiting, "game/"+id)
	delete(s.waiting, "card/"+id)
	s.err = nil
	if ours == nil { // another tab has already dealt with the damaged record
		l.flush(id)
		return
	}
	l.Keep(id, l.cards[id].Turn, OtherTab, ours)
	l.list()
	l.OnConflict(id, ours)
}

// holdUnsaved hands the host each game, or failing that its restore point, that exists only in memory.
func (l *Library) holdUnsaved() {
	var files []host.File
	for _, c := range l.Cards() {
		s := l.slot(c.ID)
		w, ok := s.unstored("game/" + c.ID)
		if points := s.points(c.ID); !ok && len(points) > 0 {
			w.Data = points[len(points)-1].Data
		}
		if s.err != nil && w.Data != nil {
			files = append(files, host.File{Name: c.File, Data: w.Data})
		}
	}
	l.host.HoldUnsaved(files)
}

// Trouble returns why something is not stored: host.ErrFull or host.ErrForbidden.
func (l *Library) Trouble() error {
	err := l.readErr
	for _, c := range l.Cards() {
		err = cmp.Or(l.slot(c.ID).err, err)
	}
	return err
}

// Stored reports whether the game, as last saved, is on disk.
func (l *Library) Stored(id string) bool { return !l.slot(id).holds("game/" + id) }
