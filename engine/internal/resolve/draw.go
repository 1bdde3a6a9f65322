package resolve

import (
	"crypto/sha256"
	"encoding/binary"
	"encoding/hex"
	"slices"
	"strconv"
	"strings"

	"metro2019/engine/play"
	"metro2019/engine/rules"
)

// pick returns the index, below n, of the k-th draw of a name in a turn. Players
// can repeat it by hand once the seed is revealed, so it must never change.
func pick(seed string, turn int, name string, k, n int) int {
	sum := sha256.Sum256([]byte(seed + "/" + strconv.Itoa(turn) + "/" + name + "/" + strconv.Itoa(k)))
	return int(binary.BigEndian.Uint64(sum[:8]) % uint64(n))
}

// Deal gives each seat in turn one of the roles still left.
func Deal(r *rules.Ruleset, seed string, roles []string) []string {
	listed := r.IDs(rules.ValueRole)
	left := slices.Clone(roles)
	slices.SortStableFunc(left, func(a, b string) int { return slices.Index(listed, a) - slices.Index(listed, b) })
	dealt := make([]string, len(roles))
	for k := range dealt {
		i := pick(seed, 0, "deal", k, len(left))
		dealt[k] = left[i]
		left = slices.Delete(left, i, i+1)
	}
	return dealt
}

// Commitment is the fingerprint of a seed and a deal.
func Commitment(seed string, roles []string) string {
	sum := sha256.Sum256([]byte(seed + "/commit/" + strings.Join(roles, ",")))
	return hex.EncodeToString(sum[:])
}

// draw picks one entry of a list that is not empty, unless the GM has pinned it.
func (t *turn) draw(name string, list []play.Arg, cause play.Ref) (play.Arg, play.Ref) {
	k := int(t.draws.Add(name, 1)) - 1
	drawn, pinned := list[pick(t.Seed, t.now, name, k, len(list))], false
	if at := t.pinOf(name); at >= 0 && k < len(t.in.Directives[at].Args) {
		if pin := t.in.Directives[at].Args[k]; slices.Contains(list, pin) {
			drawn, pinned = pin, true
		} else {
			t.halt(at, &play.Error{Code: play.ErrPin, Seat: pin.Seat, Word: pin.Word, Options: slices.Compact(slices.Clone(list))})
		}
	}
	return drawn, t.log(play.Event{
		Kind: play.Drawn, ID: name, Target: drawn.Seat, Word: drawn.Word, N: float64(len(list)), Yes: pinned, Cause: cause,
	})
}

// pinOf returns the index of the last directive that pins a draw, or -1.
func (t *turn) pinOf(name string) int {
	for i := len(t.in.Directives) - 1; i >= 0; i-- {
		if d := &t.in.Directives[i]; d.Kind == play.Draw && d.ID == name {
			return i
		}
	}
	return -1
}

// drawSeats draws up to n different seats.
func (t *turn) drawSeats(name string, from play.Seats, n int, cause play.Ref) play.Seats {
	var drawn play.Seats
	for drawn.Len() < n && from != drawn {
		one, _ := t.draw(name, seatArgs(from&^drawn), cause)
		drawn.Add(one.Seat)
	}
	return drawn
}

func seatArgs(seats play.Seats) []play.Arg {
	return appendSeats(make([]play.Arg, 0, seats.Len()), seats)
}

func appendSeats(list []play.Arg, seats play.Seats) []play.Arg {
	for seat := range seats.All() {
		list = append(list, play.Arg{Seat: seat})
	}
	return list
}

func wordArgs(words []string) []play.Arg {
	list := make([]play.Arg, len(words))
	for i, word := range words {
		list[i].Word = word
	}
	return list
}
