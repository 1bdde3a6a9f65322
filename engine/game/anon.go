package game

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"metro2019/engine/play"
)

const keyPosted = "posted/"

// PostedAnon returns the value of a turn which says that an anonymous message is in
// the thread under this number. While it is set, Play gives the number to that message,
// and to no other even if it is withdrawn.
func PostedAnon(n int, author play.Seat, text string) (key, value string) {
	return turnKey(keyPosted, n), strconv.Itoa(int(author)) + "/" + fingerprint(text)
}

// postedAnons returns a turn's values of PostedAnon, by number.
func (g *Game) postedAnons(turn int) map[int]string {
	posted := map[int]string{}
	for number, value := range g.Values(turn, keyPosted) {
		if n, err := strconv.Atoi(number); err == nil {
			posted[n] = value
		}
	}
	return posted
}

// numberAnons gives the posted messages their numbers, and the rest the free ones in order of time.
func numberAnons(events []play.Event, posted map[int]string) {
	if len(posted) == 0 {
		return
	}
	var taken []*play.Event
	for i := range events {
		if events[i].Kind == play.AnonTaken {
			taken = append(taken, &events[i])
		}
	}
	numbers, unclaimed := map[float64]int{}, maps.Clone(posted)
	// The GM may have put the author right since, so the text alone is tried next.
	for _, anyAuthor := range []bool{false, true} {
		for _, n := range slices.Sorted(maps.Keys(unclaimed)) {
			at := slices.IndexFunc(taken, func(e *play.Event) bool {
				_, value := PostedAnon(n, e.Actor, e.Word)
				matches := value == posted[n] || anyAuthor && strings.HasSuffix(posted[n], fingerprint(e.Word))
				return matches && numbers[e.N] == 0
			})
			if at >= 0 {
				numbers[taken[at].N] = n
				delete(unclaimed, n)
			}
		}
	}
	free := 0
	for _, e := range taken {
		for numbers[e.N] == 0 {
			if free++; posted[free] == "" {
				numbers[e.N] = free
			}
		}
	}
	for i := range events {
		if e := &events[i]; e.Kind == play.AnonTaken || e.Kind == play.PublicAnon {
			e.N = float64(numbers[e.N])
		}
	}
}
