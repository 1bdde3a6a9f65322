package store

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"time"

	"metro2019/app/internal/host"
)

// Why is the occasion of a restore point.
type Why string

// The occasions.
const (
	Started  Why = "started"  // the game came into the library
	Sealed   Why = "sealed"   // a turn was sealed
	Replaced Why = "replaced" // the game as it was before an import or a restore
	Redealt  Why = "redealt"  // the game as it was before a change of its deal
	OtherTab Why = "tab"      // what this tab had when another saved first
	Damaged  Why = "damaged"  // no restore point, but a record set aside
)

// Point is a kept copy of a game.
type Point struct {
	Key  string
	Time time.Time
	Turn int
	Why  Why
	Data []byte
}

// Keep makes a restore point.
func (l *Library) Keep(id string, turn int, why Why, data []byte) {
	l.slot(id).put(fmt.Sprintf("point/%s/%s/%d/%s", id, l.stamp(), turn, why), data)
	l.flush(id)
}

// SetAside moves a game's unreadable record, as got by Open, out of the way of the next save.
func (l *Library) SetAside(id string, data []byte) {
	s := l.slot(id)
	s.put("aside/"+id+"/"+l.stamp(), data)
	s.put("game/"+id, nil)
	l.flush(id)
}

// stamp returns the time as part of a key. Keys sort by it, and no two are alike.
func (l *Library) stamp() string {
	l.lastStamp = max(l.lastStamp+1, l.host.Now().UnixMilli())
	return fmt.Sprintf("%014d", l.lastStamp)
}

// Points gets a game's restore points and the records set aside from it, the latest first.
func (l *Library) Points(id string, done func([]Point)) {
	found := map[string]Point{}
	collect := func(records []host.Record, _ error) { // a store that can't be read has none, and Trouble says so
		for _, r := range records {
			found[r.Key] = point(r.Key, r.Data)
		}
		for _, p := range l.slot(id).points(id) {
			found[p.Key] = p
		}
	}
	collect(nil, nil)
	l.host.Read("aside/"+id+"/", collect)
	l.host.Read("point/"+id+"/", func(records []host.Record, err error) {
		collect(records, err)
		done(slices.SortedFunc(maps.Values(found), func(a, b Point) int { return b.Time.Compare(a.Time) }))
	})
}

// points returns those that have not reached the store, the latest last.
func (s *slot) points(id string) []Point {
	var points []Point
	for _, writes := range []map[string]host.Write{s.sent, s.waiting} {
		for _, key := range slices.Sorted(maps.Keys(writes)) {
			if strings.HasPrefix(key, "point/"+id+"/") || strings.HasPrefix(key, "aside/"+id+"/") {
				points = append(points, point(key, writes[key].Data))
			}
		}
	}
	return points
}

func point(key string, data []byte) Point {
	parts := strings.Split(key, "/")
	p := Point{Key: key, Why: Damaged, Data: data}
	millis, _ := strconv.ParseInt(parts[2], 10, 64)
	p.Time = time.UnixMilli(millis)
	if len(parts) == 5 {
		p.Turn, _ = strconv.Atoi(parts[3])
		p.Why = Why(parts[4])
	}
	return p
}
