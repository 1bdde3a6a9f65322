package stamp

import (
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode"
)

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
