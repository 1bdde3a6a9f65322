package forms

import (
	"slices"
	"strings"

	"metro2019/engine/intake/internal/stamp"
	"metro2019/engine/intake/internal/words"
)

// head is the lines above a forum post: avatar, nick, title, figures, date and number.
type head struct {
	first, last int
	post        Post
	inTopic     bool // it is phpBB's, and no private message
}

// pageHeads finds the heads of the two layouts that are known exactly.
func (s *splitter) pageHeads() []head {
	var heads []head
	floor := 0
	for i := 0; i < len(s.lines); i++ {
		h, ok := s.phpBBHead(i, floor)
		if !ok {
			h, ok = s.xenForoHead(i, floor)
		}
		if ok {
			heads = append(heads, h)
			i, floor = h.last, h.last+1
		}
	}
	if !slices.ContainsFunc(heads, func(h head) bool { return s.Known(h.post.Name) }) && s.looksLikePage() {
		return nil // the nicks stand elsewhere
	}
	return heads
}

// at returns the text of line i, or "" beyond the ends.
func (s *splitter) at(i int) string {
	if i < 0 || i >= len(s.lines) {
		return ""
	}
	return s.lines[i].text
}

// filled returns the nearest line that is not blank, from i on in the direction of step.
func (s *splitter) filled(i, step int) int {
	for range 5 {
		if s.at(i) != "" {
			break
		}
		i += step
	}
	return i
}

func (s *splitter) pagePost(h head) int {
	if h.post.Heading != nil {
		s.heading = h.post.Heading
	}
	if h.inTopic {
		s.heading = s.topicHeading(h.first)
	}
	h.post.Heading, h.post.Account, h.post.Number, s.lastHead = s.heading, true, numberOf(h.post.ID), h.last
	s.begin(h.post, pageHeader, h.first, s.lines[h.last].End)
	return h.last + 1
}

// pageLine takes line i if the forum wrote it.
func (s *splitter) pageLine(i int) bool {
	text := s.lines[i].text
	inMessage := s.open && s.last().Kind == Message
	if s.open && s.last().Kind < Furniture && s.editLine(i) {
		return true
	}
	list, members := cutLabel(text, memberLabels)
	switch {
	case !s.onPage:
		if !isLinks(text) || words.IsLatin(text) && !strings.Contains(text, " ") {
			return false
		}
	case s.startLine(i):
	case members && !isFigure(list) && list != "" && i > 0 && (!inMessage || isPageLine(s.at(i+1))):
		s.heading = &Heading{Title: s.at(i - 1), Members: strings.Split(list, ",")}
		s.begin(Post{Kind: Furniture, Heading: s.heading}, noHeader, i, s.lines[i].Start)
	case isOneOf(s.at(i-1), listTitles) && !isPageLine(text):
		s.heading = &Heading{Title: text}
	case !inMessage && isSidebarLine(text):
	case !isLinks(text) && !isPageLine(text):
		return false
	}
	s.aside(Furniture, i)
	return true
}

// editLine takes line i out of the open post, if it says that the post was edited.
func (s *splitter) editLine(i int) bool {
	when, labelled := cutLabel(s.lines[i].text, editLabels)
	if !labelled {
		return false
	}
	edit, ok := editTime(when, s.Clock)
	if ok {
		s.last().Edited, s.last().Edit = true, edit
		s.before += s.text[s.body.Start:s.body.End]
		s.body = words.Span{Start: s.lines[i].End, End: s.lines[i].End}
	}
	return ok
}

// editTime reads the note of an edit, which may name the editor first, and count the edits or give a reason last.
func editTime(note string, clock stamp.Clock) (stamp.Stamp, bool) {
	note, _, _ = strings.Cut(words.Trim(note), "\n")
	for _, tail := range []string{", edited ", ", всего ", ". Reason", ". Причина"} {
		note, _, _ = strings.Cut(note, tail)
	}
	note = strings.Trim(note, " .)")
	for range 10 {
		if edit, ok := stamp.ParseCell(strings.TrimLeft(note, "("), clock); ok {
			return edit, true
		}
		_, rest, more := strings.Cut(note, " ")
		if !more {
			break
		}
		note = rest
	}
	return stamp.Stamp{}, note == ""
}
