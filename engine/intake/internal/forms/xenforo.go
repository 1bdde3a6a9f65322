package forms

import (
	"slices"
	"strings"

	"metro2019/engine/intake/internal/stamp"
	"metro2019/engine/intake/internal/words"
)

// xenForoHead reads the head around line i, if that is a date on a line of its own under a nick.
func (s *splitter) xenForoHead(i, floor int) (head, bool) {
	h, ok := s.dateLine(i)
	if !ok || s.isJoinDate(h) || isSaid(s.at(s.filled(i-1, -1))) || s.headsText(s.filled(h.last+1, 1)) {
		return h, false
	}
	names, pick := s.namesAbove(&h, i, floor)
	if len(names) == 0 {
		return h, false
	}
	// What stands between the nick and the date is passed over, so it must be no more than titles.
	titles := names[:pick]
	if slices.ContainsFunc(titles, func(n int) bool { return s.Move(s.at(n)) }) || h.post.Sent.Bare && len(titles) > 0 && !s.hasLinks() {
		return h, false
	}
	h.first = s.withAvatar(names[pick], floor)
	h.post.Name = s.at(names[pick])
	return h, s.Known(h.post.Name) || h.post.ID != "" || strings.Contains(s.at(i), " ") && s.hasLinks()
}

func (s *splitter) hasLinks() bool {
	if s.links == nil {
		found := slices.ContainsFunc(s.lines, func(l line) bool { return isLinks(l.text) })
		s.links = &found
	}
	return *s.links
}

// dateLine reads line i as a date, with the marks and the post's number that follow it.
func (s *splitter) dateLine(i int) (head, bool) {
	date, number, _ := strings.Cut(s.at(i), "#")
	for _, unread := range []string{"Новое", "New"} {
		date = strings.TrimSuffix(strings.TrimSpace(date), unread)
	}
	if !strings.ContainsAny(date, "0123456789 ") || number != "" && !isFigure(number) || strings.Trim(date, "0123456789.-/ ") == "" && len(date) < 8 {
		return head{}, false
	}
	sent, ok := stamp.Parse(date, s.Clock)
	if !ok || isOneOf(s.at(i-1), dateLabels) {
		return head{}, false
	}
	h := head{last: i, post: Post{Sent: sent}}
	if number != "" {
		h.post.ID = "#" + number
	}
	for next := i + 1; next < min(len(s.lines), i+7) && h.post.ID == ""; next++ {
		badge, number, _ := strings.Cut(s.at(next), "#")
		if badge != "" && !isOneOf(words.Trim(badge), badges) || number != "" && !isFigure(number) {
			break
		}
		if h.last = next; number != "" {
			h.post.ID = "#" + number
		}
	}
	return h, true
}

// isJoinDate reports whether a date stands in a user's panel, where some themes show an icon for its label.
func (s *splitter) isJoinDate(h head) bool {
	next := s.at(s.filled(h.last+1, 1))
	return h.post.Sent.Precision == stamp.Day && h.post.ID == "" && (isFigure(next) || isProfile(next) || isDate(next))
}

// namesAbove walks up from the date, and returns the lines that may be the nick, the
// nearest first, and which of them it is.
func (s *splitter) namesAbove(h *head, date, floor int) (names []int, pick int) {
	known := func(n int) bool { return s.Known(s.at(n)) }
	bounded, i := false, date-1
	for ; i >= max(floor, date-30) && len(names) < 5 && !bounded; i-- {
		switch text := s.at(i); {
		case isProfile(text), isOneOf(s.at(i-1), profileLabels) && text != "":
		case len(text) > maxHeader, isLinks(text), isPageLine(text):
			bounded = true
		case text == "":
			bounded = slices.ContainsFunc(names, known) || len(names) > 1
		case isNumber(text):
			h.post.ID = text
		case (isFigure(text) || isDate(text)) && !known(i):
		default:
			names = append(names, i)
		}
	}
	if len(names) == 0 {
		return nil, 0
	}
	// With nothing above it, the top line is the nick. Otherwise the last post's
	// text is there, and the nick most often has one line, a title, under it.
	order := []int{1, 0, 2, 3, 4}
	if top := len(names) - 1; bounded || i < 0 {
		if top > 0 && words.Length(s.at(names[top])) == 1 {
			top--
		}
		order = []int{top, 1, 0, 2, 3}
	}
	if len(names) > 1 && floor > 0 && (names[1] == floor || strings.HasSuffix(s.at(names[1]-1), ":")) && known(names[0]) {
		order = []int{0} // the line above is the last post's target
	}
	order = slices.DeleteFunc(order, func(n int) bool { return n >= len(names) })
	return names, order[max(0, slices.IndexFunc(order, func(n int) bool { return known(names[n]) }))]
}

// withAvatar returns the first line of a head. An avatar is copied as the nick again, or as its first letter.
func (s *splitter) withAvatar(nick, floor int) int {
	above := s.at(nick - 1)
	isInitial := words.Length(above) == 1 && strings.HasPrefix(words.Fold(s.at(nick)), words.Fold(above))
	if nick > floor && (isInitial || above == s.at(nick) && !s.awaitsValue(nick-2)) {
		return nick - 1
	}
	return nick
}

// startLine reads the line under a title: a conversation's members or a thread's starter, and the date.
// An article has no other nick above it.
func (s *splitter) startLine(i int) bool {
	people, ok := beforeStartDate(s.at(i))
	if !ok {
		return false
	}
	s.nearest, s.heading = "", &Heading{Title: s.at(i - 1)}
	if list, ok := cutGlued(people, "|участники|participants|"); ok {
		s.heading.Members = strings.Split(list, ",")
	} else if starter, ok := cutGlued(people, "|автор темы|thread starter|"); ok {
		s.nearest, s.heading.Thread = words.Trim(starter), true
	}
	s.begin(Post{Kind: Furniture, Heading: s.heading}, noHeader, i, s.lines[i].Start)
	return true
}
