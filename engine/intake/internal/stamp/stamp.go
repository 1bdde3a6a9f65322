// Package stamp reads the dates and times that forums, chats and spreadsheets write.
package stamp

import (
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode"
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

// split cuts s into runs of digits, runs of letters and single marks.
func split(s string) []string {
	s = strings.Map(lower, s)
	parts := make([]string, 0, 8)
	start, last := 0, ' '
	for i, r := range s + " " {
		kind := '.'
		switch {
		case r >= '0' && r <= '9':
			kind = '0'
		case r >= 'а' && r <= 'я', unicode.IsLetter(r):
			kind = 'a'
		case unicode.IsSpace(r), unicode.Is(unicode.Cf, r):
			kind = ' '
		}
		if kind != last || kind == '.' {
			if last != ' ' {
				parts = append(parts, s[start:i])
			}
			start, last = i, kind
		}
	}
	return parts
}

// lower spares Russian letters the search through Unicode's tables: every line of a page is tried as a date.
func lower(r rune) rune {
	switch {
	case r >= 'а' && r <= 'я':
		return r
	case r >= 'А' && r <= 'Я':
		return r + 'а' - 'А'
	}
	return unicode.ToLower(r)
}

type parser struct {
	clock Clock
	now   time.Time
	zone  *time.Location
	rest  []string

	date      time.Time // zero until a day is named
	month     time.Month
	numbers   []int // a day and a year, or a count of units
	pair      []int // 25.12 or 20.15: the rest decides which
	hms       [3]int
	precision Precision
	unit      time.Duration
	// ago is 1 for a count back from now, and -1 for one ahead: the forum's clock may be fast.
	ago      int
	floating bool
}

// take consumes the parts if they have the shape, in which 0 is a number, and returns the numbers.
func (p *parser) take(shape string) []int {
	if len(p.rest) < len(shape) {
		return nil
	}
	for i := range len(shape) {
		part := p.rest[i]
		if shape[i] == '0' && (part[0] < '0' || part[0] > '9' || len(part) > 9) || shape[i] != '0' && part != shape[i:i+1] {
			return nil
		}
	}
	var numbers []int
	for _, part := range p.rest[:len(shape)] {
		if n, err := strconv.Atoi(part); err == nil {
			numbers = append(numbers, n)
		}
	}
	p.rest = p.rest[len(shape):]
	return numbers
}

func (p *parser) takeAny(shapes ...string) []int {
	for _, shape := range shapes {
		if n := p.take(shape); n != nil {
			return n
		}
	}
	return nil
}

func (p *parser) step() bool {
	if n := p.takeAny("0:0:0.0", "0:0:0", "0:0"); n != nil {
		first := p.precision == Unknown
		p.setTime(n)
		p.offset()
		return first
	}
	if n := p.takeAny("0.0.0", "0-0-0", "0/0/0"); n != nil {
		return p.date.IsZero() && p.numericDate(n[0], n[1], n[2])
	}
	if n := p.takeAny("0.0", "0-0", "0/0"); n != nil {
		p.pair = append(p.pair, n...)
		return true
	}
	if n := p.take("0"); n != nil {
		p.numbers = append(p.numbers, n[0])
		return true
	}
	for _, half := range []string{"a", "p"} {
		if len(p.rest) > 2 && p.rest[0] == half && p.rest[1] == "." && p.rest[2] == "m" {
			p.rest = p.rest[3:]
			return p.word(half + "m")
		}
	}
	word := p.rest[0]
	p.rest = p.rest[1:]
	return p.word(word)
}

func (p *parser) setTime(n []int) {
	copy(p.hms[:], n)
	p.precision = Minute
	if len(n) > 2 {
		p.precision = Second
	}
}

// offset reads a zone such as +03:00, -0500 or +3.
func (p *parser) offset() {
	sign, n := 1, p.takeAny("+0:0", "+0")
	if n == nil {
		sign, n = -1, p.takeAny("-0:0", "-0")
	}
	if n == nil {
		return
	}
	if n = append(n, 0); n[0] >= 30 {
		n = []int{n[0] / 100, n[0] % 100}
	}
	p.zone = time.FixedZone("", sign*(n[0]*3600+n[1]*60))
}

// numericDate reads year-month-day, or else whichever of day-month and
// month-day lies nearer to the deadline: moves are days old, not months.
func (p *parser) numericDate(a, b, c int) bool {
	if a > 31 {
		p.date = calendar(a, b, c)
		return !p.date.IsZero()
	}
	p.date = p.nearer(p.dated(c, b, a), p.dated(c, a, b))
	return !p.date.IsZero()
}

// dated is calendar for a year of two digits, or none (0).
func (p *parser) dated(year, month, day int) time.Time {
	switch this := p.clock.Deadline.Year(); {
	case year == 0:
		return p.nearer(calendar(this, month, day), p.nearer(calendar(this-1, month, day), calendar(this+1, month, day)))
	case year < 100:
		year += 2000
	}
	return calendar(year, month, day)
}

func (p *parser) nearer(a, b time.Time) time.Time {
	if a.IsZero() || !b.IsZero() && b.Sub(p.clock.Deadline).Abs() < a.Sub(p.clock.Deadline).Abs() {
		return b
	}
	return a
}

// calendar returns the day, or zero if there is no such day.
func calendar(year, month, day int) time.Time {
	t := time.Date(year, time.Month(month), day, 0, 0, 0, 0, time.UTC)
	if year < 1970 || year > 2200 || int(t.Month()) != month || t.Day() != day {
		return time.Time{}
	}
	return t
}

func (p *parser) stamp() (Stamp, bool) {
	if p.ago != 0 {
		count := append(p.numbers, 1)[0]
		ok := p.unit != 0 && len(p.numbers) < 2 && count < 1000 && p.precision == Unknown && (p.ago > 0 || p.unit <= time.Minute)
		at := p.now.Add(-time.Duration(p.ago*count) * max(p.unit, 0)).Truncate(time.Minute)
		if p.unit > time.Hour {
			return Stamp{At: at, Precision: Day}, ok
		}
		return Stamp{At: at, Precision: Minute, Relative: true}, ok
	}
	if !p.settle() || p.unit != 0 || p.hms[0] > 23 || p.hms[1] > 59 || p.hms[2] > 59 {
		return Stamp{}, false
	}
	if p.date.IsZero() && p.precision == Unknown {
		return Stamp{}, false
	}
	bare := p.date.IsZero()
	if bare {
		p.date = p.clock.Deadline
	}
	at := time.Date(p.date.Year(), p.date.Month(), p.date.Day(), p.hms[0], p.hms[1], p.hms[2], 0, p.zone)
	return Stamp{At: at, Precision: max(p.precision, Day), Fixed: p.zone != p.clock.Zone, Bare: bare, Floating: p.floating}, true
}

// settle places the loose numbers, and reports whether all found a place.
func (p *parser) settle() bool {
	if n := len(p.pair); n > 0 && p.precision == Unknown {
		p.setTime(p.pair[n-2:])
		p.pair = p.pair[:n-2]
	}
	switch n := slices.Concat(p.numbers, []int{0, 0}); {
	case len(p.pair) > 0:
		return len(p.pair) == 2 && len(p.numbers) == 0 && p.numericDate(p.pair[0], p.pair[1], 0)
	case p.month != 0:
		if n[0] > 31 {
			n[0], n[1] = n[1], n[0]
		}
		p.date = p.dated(n[1], int(p.month), n[0])
		return !p.date.IsZero() && len(p.numbers) <= 2
	}
	return len(p.numbers) == 0
}
