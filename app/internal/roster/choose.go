package roster

import "slices"

// leastBare is how many nicks in a row make a list on a page, with nothing else to
// show it. A menu or a user's panel is shorter.
const leastBare = 5

// choose picks the players' list, and marks the doubts that its place in the thread raises.
func choose(t *thread, lists []*list) *list {
	for _, s := range lists {
		s.likely = s.credible(t)
	}
	lists = slices.DeleteFunc(lists, func(s *list) bool { return !s.likely })
	if len(lists) == 0 {
		return nil
	}
	best := slices.MaxFunc(lists, func(a, b *list) int { return a.weight() - b.weight() })
	known := best.nicks(anyNick)
	var versions, rivals []*list
	for _, s := range lists {
		if s == best || alike(known, s.nicks(anyNick)) {
			versions = append(versions, s)
		} else if s.weight()*3 > best.weight()*2 {
			rivals = append(rivals, s)
		}
	}
	chosen := versions[0]
	for _, s := range versions {
		if s.supersedes(chosen) {
			chosen = s
		}
	}
	chosen.doubtForm(t)
	chosen.doubtVersions(versions)
	if chosen.quoted {
		chosen.doubtAll(InQuote)
	}
	if len(rivals) > 0 {
		chosen.doubtAll(Contested)
	}
	return chosen
}

func (s *list) count(has func(*line) bool) int {
	n := 0
	for _, l := range s.lines {
		if has(l) {
			n++
		}
	}
	return n
}

func anyNick(l *line) bool   { return l.cause != FreePlace && l.cause != OtherText }
func plainNick(l *line) bool { return l.plain }
func playing(l *line) bool   { return l.cause < Removed }

// announced reports whether more than the shape of its lines says that this is a list of people.
func (s *list) announced() bool {
	return s.heading == players || s.count(func(l *line) bool { return l.mention })*2 > len(s.lines)
}

// mayBePlayer reports whether a nick outside the chosen list is worth offering.
func (t *thread) mayBePlayer(l *line) bool {
	if l.list.heading == others {
		return !t.page && !l.list.marked && !l.shared
	}
	return !t.page || l.firm || l.list.likely
}

func (s *list) credible(t *thread) bool {
	plain, named := s.count(plainNick), s.count(anyNick)
	switch {
	case s.heading == reserves || s.heading == others || named == 0:
		return false
	case !t.page:
		return true
	case plain*2 < named:
		return false
	case s.heading == players:
		return true
	case s.marked || s.announced():
		return plain > 1
	}
	return plain >= leastBare
}

// weight is the evidence that this is the players' list.
func (s *list) weight() int {
	weight := 1 + 2*s.count(plainNick)
	if s.marked {
		weight *= 3
	}
	if s.announced() {
		weight *= 3
	}
	return weight
}

func (s *list) nicks(has func(*line) bool) map[string]bool {
	set := map[string]bool{}
	for _, l := range s.lines {
		if has(l) {
			set[fold(l.nick)] = true
		}
	}
	return set
}

// alike reports whether two lists have most of their nicks in common.
func alike(a, b map[string]bool) bool {
	common := 0
	for nick := range b {
		if a[nick] {
			common++
		}
	}
	return common*2 > max(len(a), len(b))
}

// supersedes reports whether a version of the list is newer than one above it.
// The first post is often edited, so a longer list wins over a later one.
func (s *list) supersedes(above *list) bool {
	if s.quoted != above.quoted {
		return above.quoted
	}
	return s.count(anyNick) >= above.count(anyNick)
}

// doubtForm marks the lines that are not written as the rest are.
func (s *list) doubtForm(t *thread) {
	first, last := s.lines[0], s.last()
	firm := s.count(func(l *line) bool { return l.firm })
	shared := s.count(func(l *line) bool { return l.shared })
	amongText := t.page || s.count(plainNick)*3 < s.count(anyNick)*2
	previous := 0
	for _, l := range s.lines {
		counted := s.marked && l.numbered
		switch {
		case l.doubt != Certain:
		case counted && !l.firm && firm*2 >= len(s.lines) && l.cause < Removed:
			l.cause, l.other = Number, tidy(l.whole.text)
		case counted && l.number != previous+1 && first.number != last.number:
			l.doubt = Miscounted
		case s.marked || l.mention:
		case l.shared && shared < len(s.lines):
			l.doubt = SharedLine
		case amongText:
			l.doubt = Unmarked
		}
		previous = l.number
	}
}

// doubtVersions marks the players whom a version that may be newer does not have.
func (s *list) doubtVersions(versions []*list) {
	size := s.count(anyNick)
	for _, v := range versions {
		older := v.lines[0].at < s.lines[0].at && v.count(anyNick) < size
		if v.quoted || older {
			continue
		}
		has := v.nicks(playing)
		for _, l := range s.lines {
			if !has[fold(l.nick)] {
				l.doubt = Disputed
			}
		}
	}
}

func (s *list) doubtAll(c Cause) {
	for _, l := range s.lines {
		if l.doubt == Certain {
			l.doubt = c
		}
	}
}
