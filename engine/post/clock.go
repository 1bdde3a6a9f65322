package post

import (
	"fmt"
	"strings"

	"metro2019/engine/play"
	"metro2019/engine/rules"
)

const (
	minute = 60
	hour   = 60 * minute
	day    = 24 * hour
	// lastWordEarly is how many minutes before the deadline last words close.
	lastWordEarly = 60
)

// due is a moment in Moscow: seconds from the start of a day, which is zero if
// it is not known.
type due struct {
	day     play.Day
	seconds int
}

func dueAt(d play.Day, clock string) due {
	minutes, _ := rules.Minutes(clock)
	return due{d, minutes * minute}
}

func (d due) early(minutes int) due { return due{d.day, d.seconds - minutes*minute} }

func (d due) clock() string { return clock(d.seconds) }

func clock(seconds int) string {
	seconds = (seconds%day + day) % day
	return fmt.Sprintf("%02d:%02d", seconds/hour, seconds%hour/minute)
}

// Deadline words a deadline: its weekday and date, unless the day is zero, and
// its Moscow time, given as HH:MM.
func (w Writer) Deadline(d play.Day, clock string) string { return w.deadline(dueAt(d, clock)) }

func (w Writer) deadline(d due) string {
	if d.day == 0 {
		return w.moscow(d)
	}
	weekday := strings.Fields(w.say(textWeekdays))[d.day.At(d.seconds).Weekday()]
	return join(", ", weekday, w.date(d), w.moscow(d))
}

func (w Writer) moscow(d due) string { return w.say(textMoscow, "time", d.clock()) }

func (w Writer) date(d due) string {
	if d.day == 0 {
		return ""
	}
	at := d.day.At(d.seconds)
	return itoa(at.Day()) + " " + strings.Fields(w.say(textMonths))[at.Month()-1]
}

// span words a length of time in minutes.
func (w Writer) span(minutes int) string {
	hours, minutes := minutes/60, minutes%60
	switch {
	case hours == 0:
		return w.count(pluralMinutes, minutes)
	case minutes > 0:
		return w.count(pluralHours, hours) + " " + w.count(pluralMinutes, minutes)
	case hours == 1:
		return w.say(textOneHour)
	}
	return w.count(pluralHours, hours)
}
