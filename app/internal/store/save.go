package store

import (
	"cmp"
	"errors"
	"maps"
	"slices"
	"strings"

	"metro2019/app/internal/host"
)

// slot is one game's writes on their way to the store. They go one commit at a time.
type slot struct {
	rev  int    // of the game's record, as last read or written
	file []byte // the game as last opened or saved
	// ticks are the tick records that this tab's game includes. Its next save deletes
	// these and no others, so that another tab's tick is never lost.
	ticks   map[string][]byte
	waiting map[string]host.Write
	sent    map[string]host.Write
	err     error // of the last commit
}

func (l *Library) slot(id string) *slot {
	if l.slots[id] == nil {
		l.slots[id] = &slot{waiting: map[string]host.Write{}, ticks: map[string][]byte{}}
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

// Open gets a game, to go on from it. data is nil if there is no such game.
func (l *Library) Open(id string, done func(data []byte, err error)) {
	l.latest(id, func(r host.Record, ticks map[string][]byte, err error) {
		if s := l.slot(id); err == nil {
			s.rev, s.file, s.ticks = r.Rev, r.Data, ticks
		}
		done(r.Data, err)
	})
}

// Peek gets a game only to look at it: it gives no right to save over it.
func (l *Library) Peek(id string, done func(data []byte, err error)) {
	l.latest(id, func(r host.Record, _ map[string][]byte, err error) { done(r.Data, err) })
}

// latest gets a game with its ticks made, and says which those are. The game is read
// first: if another tab saves between the two reads, the revision is seen to be old.
func (l *Library) latest(id string, done func(host.Record, map[string][]byte, error)) {
	fromMemory := func() bool {
		s := l.slot(id)
		w, unstored := s.unstored("game/" + id)
		if unstored {
			done(host.Record{Key: w.Key, Rev: s.rev, Data: w.Data}, s.ticks, nil)
		}
		return unstored
	}
	l.read("game/"+id, func(r host.Record, readErr error) {
		if fromMemory() {
			return
		}
		l.readTicks(id, func(ticks map[string][]byte, err error) {
			if fromMemory() { // saved meanwhile
				return
			}
			var made bool
			if r.Data, made = withTicks(r.Data, ticks); !made {
				clear(ticks) // they stay in the store, for the game that takes this one's place
			}
			done(r, ticks, cmp.Or(readErr, err))
		})
	})
}

// TakeDrafts hands over the half-typed texts that the first release kept in the store, and deletes them.
func (l *Library) TakeDrafts(id string, take func(name, text string)) {
	prefix := "draft/" + id + "/"
	l.host.Read(prefix, func(records []host.Record, _ error) { // unread, they wait for the next time
		s := l.slot(id)
		for _, r := range records {
			if !s.holds(r.Key) {
				take(strings.TrimPrefix(r.Key, prefix), string(r.Data))
				s.put(r.Key, nil)
			}
		}
		l.flush(id)
	})
}

// Save stores a game that is new or was got by Open.
func (l *Library) Save(about Summary, data []byte) {
	c, s := l.cards[about.ID], l.slot(about.ID)
	c.Summary, c.Saved, c.Deleted = about, l.host.Now(), false
	l.putCard(c)
	s.file = data
	s.put("game/"+about.ID, data)
	l.flush(about.ID)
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
	s.sent, s.waiting = s.waiting, map[string]host.Write{}
	writes := maps.Clone(s.sent)
	w, whole := writes["game/"+id]
	writes[erasedPrefix+id] = notErased(id, whole && s.rev == 0)
	if whole {
		w.Rev = s.rev
		writes[w.Key] = w
		for key := range s.ticks { // not in s.sent: if the game is refused, its ticks are still to be kept
			writes[key] = host.Write{Key: key, Rev: host.AnyRev, Delete: true}
		}
	}
	l.host.Commit(slices.Collect(maps.Values(writes)), func(err error) {
		switch {
		case l.slots[id] != s: // erased meanwhile
		case errors.Is(err, host.ErrConflict):
			l.unlessErased(id, func() { l.committed(id, err) })
		default:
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
		maps.DeleteFunc(s.ticks, func(key string, _ []byte) bool { return !s.holds(key) })
		if w.Delete {
			s.rev = 0
		} else {
			l.findTicks(id) // another tab's, which came while this one was saving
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
	} else if l.Trouble() == nil {
		l.OnQuiet()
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
		if !ok && len(s.unstoredTicks()) > 0 {
			w.Data, ok = withTicks(s.file, s.ticks)
		}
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
