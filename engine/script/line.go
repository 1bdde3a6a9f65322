package script

import (
	"strconv"
	"strings"
	"unicode"

	"metro2019/engine/play"
	"metro2019/engine/rules"
)

// line is a line that says something.
type line struct {
	number int
	// stamp is what stood between the brackets of a message's time.
	stamp     string
	directive bool
	tokens    []token
}

const unknownTime = "?"

func (l *line) isMessage() bool {
	return l.stamp != "" || !l.directive && len(l.tokens) > 1 && !l.tokens[0].mark && l.tokens[1].is(":")
}

// starts reports whether the line is no message or directive, and begins with the word.
func (l *line) starts(word string) bool {
	return !l.isMessage() && !l.directive && l.tokens[0].text == word
}

func splitLines(text string) ([]line, *Error) {
	text = strings.TrimPrefix(text, "\ufeff")
	if !strings.Contains(text, "\n") {
		text = strings.ReplaceAll(text, "\r", "\n")
	}
	var lines []line
	number := 0
	for raw := range strings.Lines(text) {
		number++
		raw = strings.TrimSpace(raw)
		if _, expects := cutSign(raw, "+-"); expects {
			continue
		}
		l := line{number: number}
		if raw, l.directive = cutSign(raw, "!"); !l.directive {
			l.stamp, raw = cutStamp(raw)
		}
		var err *Error
		if l.tokens, err = lex(raw); err != nil {
			return nil, err.at(number)
		}
		if len(l.tokens) > 0 || l.directive || l.stamp != "" {
			lines = append(lines, l)
		}
	}
	return lines, nil
}

// cutSign removes one of the signs, if it is the line's first word and no sender's nick.
func cutSign(raw, signs string) (string, bool) {
	if raw == "" || strings.IndexByte(signs, raw[0]) < 0 {
		return raw, false
	}
	rest := strings.TrimLeftFunc(raw[1:], unicode.IsSpace)
	if rest != "" && (len(rest) == len(raw)-1 || rest[0] == ':') {
		return raw, false
	}
	return rest, true
}

// cutStamp removes a time in brackets. A nick may begin with a bracket too, but
// outside quotes it holds no colon.
func cutStamp(raw string) (stamp, rest string) {
	if !strings.HasPrefix(raw, "[") {
		return "", raw
	}
	stamp, rest, closed := strings.Cut(raw[1:], "]")
	unknown := stamp == unknownTime && strings.HasPrefix(rest, " ")
	clock := strings.Contains(stamp, ":") && strings.Trim(stamp, "0123456789:-. ") == ""
	if closed && (unknown || clock) {
		return stamp, rest
	}
	return "", raw
}

func parseStamp(stamp string) (play.Time, *Error) {
	var t play.Time
	if stamp == unknownTime {
		return t, nil
	}
	clock := strings.TrimSpace(stamp)
	if date, rest, dated := strings.Cut(clock, " "); dated {
		day, err := parseDay(date)
		if err != nil {
			return t, err
		}
		t.Day, clock = day, strings.TrimSpace(rest)
	}
	t.Precision = play.ToMinute
	seconds, good := 0, true
	if strings.Count(clock, ":") == 2 {
		cut := strings.LastIndexByte(clock, ':')
		ss := clock[cut+1:]
		seconds, _ = strconv.Atoi(ss)
		good = len(ss) == 2 && allDigits(ss) && seconds < 60
		clock, t.Precision = clock[:cut], play.Exact
	}
	minutes, ok := rules.Minutes(clock)
	if !ok || !good {
		return t, &Error{Code: ErrTime, Word: stamp}
	}
	t.Seconds = int32(minutes*60 + seconds)
	return t, nil
}

func parseDay(word string) (play.Day, *Error) {
	day, err := play.ParseDay(word)
	if err != nil {
		return 0, &Error{Code: ErrDate, Word: word}
	}
	return day, nil
}
