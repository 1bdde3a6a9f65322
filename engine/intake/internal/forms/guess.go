package forms

import (
	"strings"

	"metro2019/engine/intake/internal/stamp"
	"metro2019/engine/intake/internal/words"
)

// This file is for pages of an unknown layout, where a date may stand above the nick or
// under the text. Whatever may begin another's post ends the open one, and what follows
// is only guessed to be by the nearest nick.

// looksLikePage reports whether a text has both a page's own lines and a nick that heads something.
func (s *splitter) looksLikePage() bool {
	marks, nicks := false, false
	for i := 0; i < len(s.lines) && !s.Bare && (!marks || !nicks); i++ {
		marks = marks || s.isPanel(i) || isNumber(s.at(i))
		nicks = nicks || s.isNick(i) || strings.HasPrefix(s.at(i), "Автор:") && s.Known(s.byline(s.at(i)))
	}
	return marks && nicks
}

// isPanel reports whether line i is a date or a user's figures.
func (s *splitter) isPanel(i int) bool {
	if posted, ok := cutLabel(s.at(i), "|posted|опубликовано|"); ok {
		return isDate(posted)
	}
	return s.isDateLine(i) || isCount(s.at(i)) || isOneOf(s.at(i), countLabels) && strings.ContainsAny(s.at(i+1), "0123456789")
}

// isNick reports whether line i is a nick and no more, and is not the target of the order above it.
func (s *splitter) isNick(i int) bool {
	text := s.at(i)
	return text != "" && len(text) < maxLabel && !strings.HasPrefix(text, "@") && s.Known(text) && !s.awaitsValue(s.filled(i-1, -1))
}

// awaitsValue reports whether line i breaks off before its target.
func (s *splitter) awaitsValue(i int) bool {
	text := s.at(i)
	isShort := len(strings.Fields(text)) <= 3
	return strings.HasSuffix(text, ":") && !isProfile(text) || isShort && s.Order(text) && !s.Move(text) && !s.Known(text) && !isPageLine(text)
}

// headsText reports whether line i is a nick with a user's panel or a move under it.
func (s *splitter) headsText(i int) bool {
	const panel, text = 6, 30
	if !s.isNick(i) {
		return false
	}
	for next := i + 1; next < min(len(s.lines), i+text); next++ {
		switch line := s.at(next); {
		case next == s.nextHead, isLinks(line), line == "" && s.isNick(next+1):
			return false
		case next <= i+panel && s.isPanel(next), s.Move(line):
			return true
		}
	}
	return false
}

// guess starts a post at line i if another's may begin there.
func (s *splitter) guess(i int) bool {
	how := noHeader
	if s.open {
		how = s.style
	}
	name, starts := "", false
	switch {
	case how == pageHeader && s.last().Number > 0 && s.nextNumber == s.last().Number+1: // no post stands between the two
	case how == pageHeader, !s.onPage && !s.Bare && how <= nameHeader && s.at(i-1) != "":
		if starts = s.headsText(i); starts {
			name = s.at(i)
		} else {
			starts = how == pageHeader && s.isPanel(i) && !s.isBareTime(i) && !isSaid(s.at(s.filled(i-1, -1)))
		}
	case s.onPage && (how == noHeader || how == guessedHeader):
		name = s.nickOn(i)
		starts = name != ""
	}
	if starts {
		s.beginGuess(name, i, s.lines[i].End)
	}
	return starts
}

func (s *splitter) beginGuess(name string, i, at int) {
	s.begin(Post{Kind: Guessed, Name: name, Account: true, Heading: s.heading}, guessedHeader, i, at)
	s.nearest = name
}

func (s *splitter) isBareTime(i int) bool {
	at, ok := stamp.Parse(s.at(i), s.Clock)
	return ok && at.Bare
}

// nickOn returns the nick that line i holds beside a label, a date, a figure or a user's title.
func (s *splitter) nickOn(i int) string {
	text := s.at(i)
	if len(text) > maxHeader || s.isLogLine(i) {
		return ""
	}
	fields := strings.Fields(s.byline(text))
	for start := range fields {
		if before := strings.Join(fields[:start], " "); start > 0 && !isStamp(before) {
			continue
		}
		for end := min(len(fields), start+4); end > start; end-- {
			name, after := strings.TrimRight(strings.Join(fields[start:end], " "), ","), strings.Join(fields[end:], " ")
			if !s.Known(name) || strings.HasPrefix(name, "@") {
				continue
			}
			titled := (s.isPanel(i+1) || s.isPanel(i+2)) && !s.Move(after) && !isSaid(text)
			if !isStamp(after) && (!titled || s.isDateLine(i+1)) {
				continue
			}
			if s.awaitsValue(s.filled(i-1, -1)) {
				return ""
			}
			return name
		}
	}
	return ""
}

func (s *splitter) isDateLine(i int) bool {
	_, ok := s.dateLine(i)
	return ok
}

// isStamp reports whether a text is no more than a date, a number or marks.
func isStamp(text string) bool {
	text, _, _ = strings.Cut(strings.Trim(words.Trim(text), "-–—·•|()[] "), " #")
	return strings.Trim(text, "0123456789#,. ") == "" || isDate(text)
}
