package inbox

import (
	"cmp"
	"slices"

	"metro2019/engine/intake"
	"metro2019/engine/play"
)

// Taken says what became of a paste's letters.
type Taken struct {
	// New lists the ids of those added, and Edited of those that came in another version.
	New, Edited []string
	// Known counts those that were there already, and Retimed those of them whose time is now better known.
	Known, Retimed int
	// Earlier are those that an earlier turn holds.
	Earlier []Ignored
}

// Take adds the letters of a paste that the game has not seen.
func (b *Box) Take(pasted []*Letter) Taken {
	var taken Taken
	var unseen []*Letter
	twins := recognize(b.Letters, b.Day, pasted, b.Day)
	unmatched := slices.DeleteFunc(slices.Clone(b.Letters), matchedIn(twins))
	for i, l := range pasted {
		old := twins[i]
		if old.Letter == nil {
			old = b.resembling(l, &unmatched)
		}
		switch {
		case old.Letter == nil:
			unseen = append(unseen, l)
		case old.changed:
			old.revise(l)
			taken.Edited = append(taken.Edited, old.ID)
		default:
			if taken.Known++; old.retime(l, b.Day) {
				taken.Retimed++
			}
		}
	}
	for _, l := range b.sift(unseen, &taken) {
		b.Add(l)
		taken.New = append(taken.New, l.ID)
	}
	return taken
}

// twin is the letter that a pasted one is a copy of, if any.
type twin struct {
	*Letter
	// changed says that the text is another.
	changed bool
}

func matchedIn(twins []twin) func(*Letter) bool {
	matched := make(map[*Letter]bool, len(twins))
	for _, t := range twins {
		matched[t.Letter] = true
	}
	return func(l *Letter) bool { return matched[l] }
}

// recognize finds each pasted letter among the known ones, in any of their versions.
func recognize(known []*Letter, knownDay play.Day, pasted []*Letter, day play.Day) []twin {
	twins := make([]twin, len(pasted))
	if len(known) == 0 || len(pasted) == 0 {
		return twins
	}
	var owners []*Letter
	var old, fresh []intake.Message
	for _, l := range known {
		m := l.header(knownDay, pasted[0].Zone)
		if l.Vouched {
			m.Time = play.Time{} // the GM's word is not what the forum shows
		}
		if m.Name == "" && l.From != play.Nobody {
			m.Name = l.ID // the next bare text with the same words may be another player's
		}
		for _, m.Text = range l.texts() {
			owners, old = append(owners, l), append(old, m)
		}
	}
	for _, l := range pasted {
		fresh = append(fresh, l.header(day, l.Zone))
	}
	for i, match := range intake.Recognize(old, fresh) {
		if match.Known >= 0 {
			twins[i] = twin{owners[match.Known], match.Changed}
		}
	}
	return twins
}

// header is what tells a letter from others. Its time is as the forum's clock
// showed it, which a later change of the zone does not alter.
func (l *Letter) header(day play.Day, zone int) intake.Message {
	m := intake.Message{Sender: l.From, Name: l.Author, Text: l.Text, ForumID: l.ForumID, Title: l.Title, Relative: l.Relative, Edited: l.Edited}
	if !l.Relative {
		zone = l.Zone
	}
	if l.Timed() {
		m.Time = play.TimeOf(cmp.Or(l.Time.Day, day, 1).At(int(l.Time.Seconds)+zone*minute), l.Time.Precision)
	}
	return m
}

func (l *Letter) texts() []string {
	texts := append([]string{l.Text}, l.Versions...)
	if l.Revision != nil {
		texts = append(texts, l.Revision.Text)
	}
	return texts
}

// resembling finds, and takes out of the list, a letter that l repeats without its
// words showing it: the same orders from an imported script, or a post of the same
// minute in the same conversation that is no longer there, and so was edited.
func (b *Box) resembling(l *Letter, among *[]*Letter) twin {
	for i, old := range *among {
		if old.From != l.From || old.Timed() != l.Timed() || old.moment(b.Day) != l.moment(b.Day) {
			continue
		}
		imported := old.Text == "" && old.Script && sameItems(old.Items, l.Items)
		if imported || l.Title != "" && l.Title == old.Title && l.ForumID == old.ForumID && l.Timed() {
			*among = slices.Delete(*among, i, i+1)
			return twin{old, !imported}
		}
	}
	return twin{}
}

// firm reports whether the time is one that the forum will show again.
func (l *Letter) firm() bool { return l.Timed() && !l.Relative && !l.Vouched }

// moment is the time in minutes, for comparing.
func (l *Letter) moment(day play.Day) int64 {
	return int64(cmp.Or(l.Time.Day, day))*24*60 + int64(l.Time.Seconds)/minute
}

// retime takes a later copy's time if it is better. A relative time can only be too
// late, since the page was loaded before it was pasted, so the earlier of two wins.
func (l *Letter) retime(later *Letter, day play.Day) bool {
	better := later.firm() && (!l.Timed() || l.Relative || l.firm() && l.moment(day) != later.moment(day)) ||
		later.Relative && !l.Vouched && (!l.Timed() || l.Relative && later.moment(day) < l.moment(day))
	if better {
		l.Time, l.Zone, l.Relative, l.Vouched, l.dirty = later.Time, later.Zone, later.Relative, false, true
	}
	return better
}

// revise notes an edit. The GM is asked only if it may change the orders.
func (l *Letter) revise(edited *Letter) {
	l.Revise(false)
	l.Edited, l.dirty, l.Revision = true, true, &Revision{edited.Text, edited.Reading}
	if sameItems(l.Items, edited.Items) && len(edited.Questions)+len(l.Questions) == 0 {
		l.Revise(false)
	}
}

// sift leaves out the letters that an earlier turn holds. If only the words agree
// it asks instead: a player may well write the same on two days.
func (b *Box) sift(letters []*Letter, taken *Taken) []*Letter {
	const rounded = 2
	gone := map[*Letter]bool{}
	// The reader has left out all before the last deadline, but one may have come late for it.
	suspects := slices.Clone(letters)
	for turn := b.Turn - 1; turn > 0 && len(suspects) > 0; turn-- {
		day := b.game.Day(turn)
		for i, old := range recognize(read(b.game, turn), day, suspects, b.Day) {
			l := suspects[i]
			if old.Letter == nil {
				continue
			}
			gap := l.moment(b.Day) - old.moment(day)
			numbered := l.ForumID != "" && l.ForumID == old.ForumID && (l.ForumID[0] != '#' || l.Title == old.Title && !old.changed)
			if numbered || l.Timed() && old.Timed() && day != 0 && max(gap, -gap) <= rounded {
				gone[l], taken.Earlier = true, append(taken.Earlier, Ignored{Letter: *l, Turn: turn})
			} else if len(l.Items) > 0 && !l.Script && !old.changed && (!l.Timed() || l.Relative) {
				l.Echo = turn
			}
		}
		suspects = slices.DeleteFunc(suspects, func(l *Letter) bool { return gone[l] || l.Echo != 0 || l.Timed() || l.Script })
	}
	letters = slices.DeleteFunc(letters, func(l *Letter) bool { return gone[l] })
	b.askAboutOldLog(letters)
	return letters
}

// askAboutOldLog holds back the letters whose words and time of day an earlier turn
// has. A log's bare times are taken for today's, so its old lines would pass for new.
func (b *Box) askAboutOldLog(letters []*Letter) {
	type line struct {
		text   string
		minute int
	}
	lines := map[line][]*Letter{}
	for _, l := range letters {
		if l.firm() && len(l.Items) > 0 && l.Text != "" && l.ForumID == "" {
			key := line{l.Text, int(l.Time.Seconds) / minute}
			lines[key] = append(lines[key], l)
		}
	}
	for turn := 1; turn < b.Turn && len(lines) > 0; turn++ {
		for _, e := range b.game.Entries(turn) {
			for _, l := range lines[line{e.Text, int(e.Message.Time.Seconds) / minute}] {
				if e.Message.From == l.From {
					l.Echo = turn
				}
			}
		}
	}
}
