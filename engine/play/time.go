package play

import "time"

// moscowOffset is in seconds. Moscow keeps it all year.
const (
	moscowOffset = 3 * 60 * 60
	secondsInDay = 24 * 60 * 60
)

// Day is a date in Moscow, as days since 1970-01-01. Zero means "not given".
// Its text form is YYYY-MM-DD.
type Day int32

// ParseDay reads YYYY-MM-DD, in the years 1971 to 9999.
func ParseDay(text string) (Day, error) {
	t, err := time.Parse(time.DateOnly, text)
	if err != nil {
		return 0, err
	}
	if t.Year() < 1971 {
		return 0, &time.ParseError{Value: text, Message: ": year out of range"}
	}
	return Day(t.Unix() / secondsInDay), nil
}

// At returns the moment that many seconds after the day's start, in Moscow's zone.
func (d Day) At(seconds int) time.Time {
	return time.Unix(int64(d)*secondsInDay+int64(seconds)-moscowOffset, 0).In(time.FixedZone("MSK", moscowOffset))
}

func (d Day) String() string { return d.At(0).Format(time.DateOnly) }

// MarshalText writes YYYY-MM-DD.
func (d Day) MarshalText() ([]byte, error) { return []byte(d.String()), nil }

// UnmarshalText reads what MarshalText writes.
func (d *Day) UnmarshalText(text []byte) (err error) {
	if string(text) == Day(0).String() {
		*d = 0
		return nil
	}
	*d, err = ParseDay(string(text))
	return err
}

// Precision says how well the time of a message is known.
type Precision uint8

// The precisions.
const (
	// Unknown times are on time, and sort where the previous message does.
	Unknown Precision = iota
	ToMinute
	Exact
)

// Time is when a message was sent, in Moscow.
type Time struct {
	// Day is zero for the day of the turn's deadline.
	Day Day `json:"day,omitzero"`
	// Seconds count from that day's midnight.
	Seconds   int32     `json:"seconds,omitempty"`
	Precision Precision `json:"precision,omitempty"`
}

// TimeOf returns a moment as a message's time.
func TimeOf(t time.Time, p Precision) Time {
	seconds := t.Unix() + moscowOffset
	if p == ToMinute {
		seconds -= seconds % 60
	}
	return Time{Day: Day(seconds / secondsInDay), Seconds: int32(seconds % secondsInDay), Precision: p}
}

// Since returns the seconds from the start of the deadline's day, negative for
// an earlier day. If either day is not given, it takes them to be the same.
func (t Time) Since(deadline Day) int64 {
	if t.Day == 0 || deadline == 0 {
		return int64(t.Seconds)
	}
	return int64(t.Day-deadline)*secondsInDay + int64(t.Seconds)
}
