package wording

import (
	"fmt"
	"strconv"
	"strings"

	"metro2019/engine/play"
	"metro2019/engine/post/internal/prose"
	"metro2019/engine/rules"
)

const (
	minute = 60
	hour   = 60 * minute
	day    = 24 * hour
)

// Due is a moment in Moscow: seconds from the start of a day, which is zero if
// it is not known.
type Due struct {
	day     play.Day
	seconds int
}

func DueAt(d play.Day, clock string) Due {
	minutes, _ := rules.Minutes(clock)
	return Due{d, minutes * minute}
}

func (d Due) Early(minutes int) Due { return Due{d.day, d.seconds - minutes*minute} }

func (d Due) Clock() string { return Clock(d.seconds) }

func Clock(seconds int) string {
	seconds = (seconds%day + day) % day
	return fmt.Sprintf("%02d:%02d", seconds/hour, seconds%hour/minute)
}

// Deadline gives the weekday and date, if the day is known, and the Moscow time.
func (w Writer) Deadline(d Due) string {
	if d.day == 0 {
		return w.Moscow(d)
	}
	weekday := strings.Fields(w.Say(textWeekdays))[d.day.At(d.seconds).Weekday()]
	return prose.Join(", ", weekday, w.Date(d), w.Moscow(d))
}

func (w Writer) Moscow(d Due) string { return w.Say(textMoscow, "time", d.Clock()) }

func (w Writer) Date(d Due) string {
	if d.day == 0 {
		return ""
	}
	at := d.day.At(d.seconds)
	return strconv.Itoa(at.Day()) + " " + strings.Fields(w.Say(textMonths))[at.Month()-1]
}

// Span words a length of time in minutes.
func (w Writer) Span(minutes int) string {
	hours, minutes := minutes/60, minutes%60
	switch {
	case hours == 0:
		return w.Count(pluralMinutes, minutes)
	case minutes > 0:
		return w.Count(pluralHours, hours) + " " + w.Count(pluralMinutes, minutes)
	case hours == 1:
		return w.Say(textOneHour)
	}
	return w.Count(pluralHours, hours)
}
