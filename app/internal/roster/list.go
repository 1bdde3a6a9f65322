package roster

import "slices"

// quoteReach is how many lines below "Кот сказал(а):" a list still counts as quoted.
// In a page's text a quote has no sure end.
const quoteReach = 4

// list is a run of lines that are written alike.
type list struct {
	lines []*line
	// marked says that they have numbers or bullets.
	marked bool
	// heading is the kind of the line above.
	heading kind
	quoted  bool
	// likely says that it could be the players' list.
	likely bool
}

func (s *list) last() *line { return s.lines[len(s.lines)-1] }

func (s *list) add(l *line) { s.lines, l.list = append(s.lines, l), s }

// touches reports whether a line is in the list, or right next to a line of it.
func (s *list) touches(l *line) bool {
	at, in := slices.BinarySearchFunc(s.lines, l.at, func(own *line, at int) int { return own.at - at })
	if in || at == 0 {
		return in
	}
	above := s.lines[at-1]
	between := at < len(s.lines) && s.lines[at].at == l.at+1
	return above.post == l.post && above.at == l.at-1 && (between || !l.spaced)
}

// findLists puts every ordinary line into a list, if only into one of its own, and reads it.
func findLists(t *thread) []*list {
	lists := countedLists(t)
	var open *list
	for _, l := range t.lines {
		if l.kind != ordinary || l.list != nil {
			open = nil
			continue
		}
		if open == nil || !t.goesOn(open, l) {
			open = t.startList(l)
			lists = append(lists, open)
		}
		open.add(l)
	}
	for _, l := range t.lines {
		t.read(l)
	}
	slices.SortFunc(lists, func(a, b *list) int { return a.lines[0].at - b.lines[0].at })
	return lists
}

// countedLists finds the numbered lists. A number is a place in a list only if
// it is part of a count, so a date or "50 Cent" is none.
func countedLists(t *thread) []*list {
	var lists []*list
	waiting := map[int]*list{} // by the number that would come next
	for _, l := range t.lines {
		if l.kind == reserves || l.kind == others {
			clear(waiting)
		}
		if l.kind != ordinary || !l.numbered {
			continue
		}
		above, next := t.above(l), waiting[l.number]
		switch {
		case above.list != nil && follows(above, l):
			next = above.list
		case next != nil && (l.firm || l.at-next.last().at <= 2 && !next.last().firm):
			l.doubt = Apart
		case l.firm || l.number == 1:
			next = t.startList(l)
			lists = append(lists, next)
		default:
			continue
		}
		if len(next.lines) > 0 {
			delete(waiting, next.last().number+1)
		}
		next.add(l)
		waiting[l.number+1] = next
	}
	return slices.DeleteFunc(lists, func(s *list) bool {
		if s.marked = len(s.lines) > 1; !s.marked {
			s.lines[0].list = nil
		}
		return !s.marked
	})
}

// follows reports whether a numbered line goes on with the count right above it.
// People skip and repeat numbers, but a 1 starts anew.
func follows(above, l *line) bool {
	step := l.number - above.number
	switch {
	case l.number == 1 && above.number > 1:
		return false
	case l.firm:
		return true
	case above.firm:
		return step == 1
	}
	return step >= 0 && step <= 2
}

// goesOn reports whether a line with no place in a count belongs to the list above it.
func (t *thread) goesOn(s *list, l *line) bool {
	last := s.last()
	switch {
	case l.post != last.post || l.quoted != last.quoted || l.bulleted != last.bulleted:
		return false
	case last.shared && s.heading != ordinary && t.above(s.lines[0]).shared:
		return l.from.Line == last.from.Line // "Запасные: Кот, Лис" heads only its own line
	case t.page:
		return l.spaced == last.spaced || len(s.lines) == 1 && !l.spaced
	}
	return true
}

func (t *thread) startList(first *line) *list {
	s := &list{marked: first.bulleted, heading: t.above(first).kind, quoted: first.quoted}
	l := first
	for range quoteReach {
		if l = t.above(l); l.kind == furniture || l.firm || l.whole.text == "" {
			break
		}
		s.quoted = s.quoted || l.kind == quoteHead
	}
	return s
}

// read finds a line's nick, now that it is known whether its number is a place in a list.
func (t *thread) read(l *line) {
	counted := l.list != nil && l.list.marked
	item := l.whole
	if counted || l.firm {
		item = l.rest
	}
	l.reading = readItem(item)
	switch {
	case l.cause >= Removed:
	case t.authors[fold(item.trimLeft("@").text)]:
		l.reading = reading{nick: item.trimLeft("@").text, plain: true, mention: true}
	case !counted && isSentence(l.nick):
		l.cause = OtherText
	case l.numbered && !counted && l.cause == Certain:
		l.cause, l.other = Number, tidy(l.rest.text)
		if l.firm {
			l.other = tidy(l.whole.text)
		}
	}
}
