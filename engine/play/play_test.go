package play

import (
	"encoding/json"
	"slices"
	"testing"
	"time"
)

func TestSeatsKeepSeatOrder(t *testing.T) {
	var s Seats
	for _, seat := range []Seat{MaxSeats, 3, Nobody, NoTrial, 1, 7} {
		s.Add(seat)
	}
	s.Remove(7)
	if got := slices.Collect(s.All()); !slices.Equal(got, []Seat{1, 3, MaxSeats}) || s.Len() != 3 || s.Nth(1) != 3 || s.Nth(3) != Nobody {
		t.Errorf("the set is %v", got)
	}
	data, err := json.Marshal(s)
	var back Seats
	if string(data) != "[1,3,64]" || err != nil || json.Unmarshal(data, &back) != nil || back != s {
		t.Errorf("the set went through %s to %b (%v)", data, back, err)
	}
	for _, bad := range []string{"[0]", "[65]", "[-1]", "5"} {
		if json.Unmarshal([]byte(bad), &back) == nil {
			t.Errorf("%s was read as a set", bad)
		}
	}
}

func TestTimesAreInMoscow(t *testing.T) {
	day, err := ParseDay("2026-12-25")
	if err != nil {
		t.Fatal(err)
	}
	moment := time.Date(2026, 12, 24, 21, 30, 45, 0, time.UTC)
	if got := TimeOf(moment, Exact); got != (Time{day, 30*60 + 45, Exact}) || !day.At(int(got.Seconds)).Equal(moment) {
		t.Errorf("got %+v", got)
	}
	if got := TimeOf(moment, ToMinute); got.Since(day+1) != 30*60-secondsInDay || got.Since(0) != 30*60 {
		t.Errorf("got %+v", got)
	}
	for _, d := range []Day{0, day} {
		text, _ := d.MarshalText()
		back := Day(1)
		if err := back.UnmarshalText(text); err != nil || back != d {
			t.Errorf("%s came back as %v, %v", text, back, err)
		}
	}
	for _, bad := range []string{"1970-06-01", "2026-02-30", "25.12.2026"} {
		if _, err := ParseDay(bad); err == nil {
			t.Errorf("%s was read as a day", bad)
		}
	}
}

func TestASeatIsNotShownCausesOrFellowReaders(t *testing.T) {
	log := Log{
		{Kind: Blocked, Target: 1},
		{Kind: ToldFailed, Actor: 1, Audience: 0b11, Cause: 1, Because: 1, Step: 29, Entry: 4},
		{Kind: PublicNext, Phase: PhasePublic},
	}
	if got := log.For(1); !slices.Equal(got, []Event{{Kind: ToldFailed, Actor: 1, Audience: 1}}) {
		t.Errorf("seat 1 is told %+v", got)
	}
	if got := log.Public(); !slices.Equal(got, log[2:]) {
		t.Errorf("the public is told %+v", got)
	}
}

func TestAnEmptiedHindsightIsWrittenAsNone(t *testing.T) {
	emptied, _ := json.Marshal(State{Hindsight: Hindsight{Turned: []Seat{}}})
	if none, _ := json.Marshal(State{}); string(emptied) != string(none) {
		t.Errorf("%s is not %s", emptied, none)
	}
}
