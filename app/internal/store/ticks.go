package store

import (
	"encoding/json"
	"fmt"
	"hash/fnv"
	"maps"
	"slices"
	"strconv"
	"strings"

	"metro2019/app/internal/host"
	"metro2019/engine/game"
)

// Tick is one call of game.SetValue, stored by itself until the next Save.
type Tick struct {
	Turn  int    `json:"turn"`
	Key   string `json:"key"`
	Value string `json:"value"`
}

// SaveTick stores a tick in a game that was got by Open or saved, without writing the game
// again. If it reports false it has done nothing, and the caller must save the whole game.
func (l *Library) SaveTick(id string, tick Tick) bool {
	s := l.slot(id)
	c, listed := l.cards[id]
	onDisk := s.rev > 0 && l.Stored(id)
	if !listed || c.Deleted || !onDisk || l.Trouble() != nil {
		return false
	}
	data, _ := json.Marshal(tick) // plain data
	sum := fnv.New64a()
	_, _ = sum.Write(data) // never fails
	// Two tabs can make the same key only for the same tick, so neither overwrites the other.
	key := fmt.Sprintf("tick/%s/%s/%x", id, l.stamp(), sum.Sum64())
	s.ticks[key] = data
	s.put(key, data)
	c.Saved = l.host.Now()
	l.putCard(c)
	l.flush(id)
	return true
}

// readTicks gets a game's tick records by key, with those on their way to the store.
func (l *Library) readTicks(id string, done func(map[string][]byte, error)) {
	l.host.Read("tick/"+id+"/", func(records []host.Record, err error) {
		ticks := l.slot(id).unstoredTicks()
		for _, r := range records {
			ticks[r.Key] = r.Data
			// The next tick must sort after this one, even if the clock has been set back.
			stamp, _ := strconv.ParseInt(strings.Split(r.Key, "/")[2], 10, 64)
			l.lastStamp = max(l.lastStamp, stamp)
		}
		done(ticks, err)
	})
}

func (s *slot) unstoredTicks() map[string][]byte {
	ticks := map[string][]byte{}
	for key, data := range s.ticks {
		if s.holds(key) {
			ticks[key] = data
		}
	}
	return ticks
}

// findTicks tells OnChanged if the store has ticks that this tab's game lacks.
func (l *Library) findTicks(id string) {
	l.readTicks(id, func(ticks map[string][]byte, _ error) { // Trouble tells of a store that can't be read
		maps.DeleteFunc(ticks, func(key string, _ []byte) bool { return l.slot(id).ticks[key] != nil })
		if len(ticks) > 0 && l.Stored(id) {
			l.OnChanged(id)
		} else {
			l.OnQuiet()
		}
	})
}

// withTicks returns a save file with the ticks made in it, oldest first. A file that
// can't be read comes back as it is, for the caller to deal with, and ok is false.
func withTicks(file []byte, ticks map[string][]byte) (_ []byte, ok bool) {
	if len(ticks) == 0 {
		return file, true
	}
	g, err := game.Resume(file)
	if err != nil {
		return file, false
	}
	for _, key := range slices.Sorted(maps.Keys(ticks)) {
		var t Tick
		if json.Unmarshal(ticks[key], &t) == nil { // a damaged tick must not cost the game
			g.SetValue(t.Turn, t.Key, t.Value)
		}
	}
	return g.Save(), true
}
