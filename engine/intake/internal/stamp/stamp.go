// Package stamp reads the dates and times that forums, chats and spreadsheets write.
package stamp

import (
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode/utf8"
)

// Precision says how much of a moment is known.
type Precision uint8

// The precisions, from least to most.
const (
	Unknown Precision = iota
	Day
	Minute
	Second
)

// Stamp is a moment as a paste gives it.
type Stamp struct {
	At        time.Time
	Precision Precision
	Relative  bool // counted back from the moment of copying
	// Fixed is set for an instant, which no zone changes.
	Fixed bool
	// Bare is set if it names no day, and Floating if it names one as "yesterday" does.
	Bare, Floating bool
}

// Clock is what a stamp is read against.
type Clock struct {
	Now      time.Time
	Deadline time.Time // a bare time is on its day
	Zone     *time.Location
}

// No stamp is longer, so prose is turned away before it is split.
const maxLength = 80

// Parse reads s, all of which must be a date, a time or both.
func Parse(s string, c Clock) (Stamp, bool) {
	if len(s) > maxLength || opensAsProse(s) {
		return Stamp{}, false
	}
	p := parser{clock: c, rest: split(s), zone: c.Zone, now: c.Now.In(c.Zone)}
	for len(p.rest) > 0 {
		if !p.step() {
			return Stamp{}, false
		}
	}
	return p.stamp()
}

// opensAsProse reports whether the text opens with a Russian word that no stamp holds.
// Every line of a page is tried as a date, and this spares cutting most of them up.
func opensAsProse(s string) bool {
	end := strings.IndexFunc(s, func(r rune) bool { return r < 'А' || r > 'я' })
	if end <= 0 || s[end] >= utf8.RuneSelf {
		return false
	}
	p := parser{rest: []string{s[end:]}, zone: time.UTC}
	return !p.word(strings.Map(lower, s[:end]))
}

// ParseCell is Parse for a table, where a moment may also be a number: Unix
// time in seconds or milliseconds, or a spreadsheet's count of days.
func ParseCell(s string, c Clock) (Stamp, bool) {
	n, err := strconv.ParseFloat(strings.Replace(s, ",", ".", 1), 64)
	since := func(day time.Time) time.Time {
		return time.Date(day.Year(), day.Month(), day.Day()+int(n), 0, 0, int((n-float64(int(n)))*86400+0.5), 0, c.Zone)
	}
	switch {
	case err != nil:
	case n >= 1e12 && n < 1e13:
		return Stamp{At: time.Unix(int64(n/1000), 0), Precision: Second, Fixed: true}, true
	case n >= 1e9 && n < 1e10:
		return Stamp{At: time.Unix(int64(n), 0), Precision: Second, Fixed: true}, true
	case n > 36526 && n < 73050:
		at := Stamp{At: since(time.Date(1899, 12, 30, 0, 0, 0, 0, c.Zone)), Precision: Second}
		if n == float64(int(n)) {
			at.Precision = Day
		}
		return at, true
	case n > 0 && n < 1 && (len(s) > len("00.00") || len(s) == len("0.5")):
		return Stamp{At: since(c.Deadline), Precision: Second, Bare: true}, true
	}
	return Parse(s, c)
}

// ParseCells is ParseCell for a date and a time that may stand in cells of their own.
func ParseCells(cells []string, c Clock) (Stamp, bool) {
	written := make([]string, len(cells))
	for i, cell := range cells {
		written[i] = cell
		if len(cells) == 1 || strings.Trim(cell, "0123456789.,") != "" {
			continue
		}
		if s, ok := ParseCell(cell, c); ok && s.Precision == Day {
			written[i] = s.At.Format(time.DateOnly)
		} else if ok && s.Precision == Second && cell[0] == '0' {
			written[i] = s.At.Format(time.TimeOnly)
		}
	}
	return ParseCell(strings.Join(written, " "), c)
}

// Find returns the date that ends a line of the text, after a label such as "Sent:" or a "»".
func Find(text string, c Clock) (Stamp, bool) {
	for line := range strings.Lines(text) {
		for rest, more := strings.TrimSpace(line), true; more; rest, more = afterLabel(rest) {
			if s, ok := ParseCell(rest, c); ok && !s.Bare {
				return s, true
			}
		}
	}
	return Stamp{}, false
}

func afterLabel(text string) (string, bool) {
	if _, rest, ok := strings.Cut(text, "»"); ok {
		return strings.TrimSpace(rest), true
	}
	_, rest, ok := strings.Cut(text, ": ")
	return rest, ok
}

// Zone reads the zone that a text names, as in "All times are UTC + 3 hours". It returns nil if there is none.
func Zone(text string) *time.Location {
	p := parser{rest: split(text), zone: time.UTC}
	at := slices.IndexFunc(p.rest, func(part string) bool { return part == "utc" || part == "gmt" })
	if at < 0 || slices.Contains(p.rest, "[") { // "[ DST ]" adds an hour, or does not
		return nil
	}
	p.rest = p.rest[at+1:]
	p.offset()
	return p.zone
}
