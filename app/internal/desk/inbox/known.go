package inbox

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"metro2019/engine/intake"
	"metro2019/engine/play"
)

// twin is the letter that a pasted one is a copy of, if any.
type twin struct {
	*Letter
	// changed says that the text is another.
	changed bool
}

// recognize finds each pasted letter among the box's, in any of their versions. One
// with no date is taken to be of the open turn.
func (b *Box) recognize(pasted []*Letter, open *Box) []twin {
	twins := make([]twin, len(pasted))
	var owners []*Letter
	var old, fresh []intake.Message
	for _, l := range b.Letters {
		m := l.header(b, pasted[0].Zone)
		if m.Name == "" && l.From != play.Nobody {
			m.Name = l.ID // the next bare text with the same words may be another player's
		}
		if l.Vouched && l.Shown == (play.Time{}) && b == open {
			m.Time = play.Time{} // the first release did not keep what the forum showed
		}
		for _, m.Text = range l.texts() {
			owners, old = append(owners, l), append(old, m)
			m.Ignored = nil
		}
	}
	for _, l := range pasted {
		m := l.header(open, l.Zone)
		m.Turn = cmp.Or(l.turn, open.Turn)
		fresh = append(fresh, m)
	}
	matched := map[*Letter]bool{}
	matches := intake.Recognize(old, fresh)
	for _, changed := range []bool{false, true} {
		for i, match := range matches {
			if match.Known < 0 || match.Changed != changed {
				continue
			}
			// A message has one version on a page, and a guess must not bury an edit that waits for the GM.
			l := owners[match.Known]
			if !changed || !matched[l] && (l.Revision == nil || l.ForumID != "" && l.ForumID == pasted[i].ForumID) {
				twins[i], matched[l] = twin{l, changed}, true
			}
		}
	}
	imported := slices.DeleteFunc(slices.Clone(b.Letters), func(l *Letter) bool { return matched[l] || l.Text != "" || !l.Script })
	for i, l := range pasted {
		at := slices.IndexFunc(imported, func(old *Letter) bool { return old.says(l, b.Day) })
		if at >= 0 && twins[i].Letter == nil && fresh[i].Turn == b.Turn {
			twins[i].Letter = imported[at]
			imported = slices.Delete(imported, at, at+1)
		}
	}
	return twins
}

// says reports whether a letter from an imported script, which has no text, is the pasted one.
func (l *Letter) says(pasted *Letter, day play.Day) bool {
	return l.From == pasted.From && l.Timed() == pasted.Timed() && l.sentAt(day).Equal(pasted.sentAt(day)) && sameItems(l.Items, pasted.Items)
}

// header is what tells a letter from others. Its time is the one that the forum showed,
// read in the given zone, so neither the GM's word nor a change of the zone alters it.
func (l *Letter) header(in *Box, zone int) intake.Message {
	m := intake.Message{
		Sender: l.From, Name: l.Author, Text: l.Text, ForumID: l.ForumID, Title: l.Title, Members: l.Members,
		Turn: in.Turn, Relative: l.Relative, Edited: l.Edited, Ignored: l.Ignored,
	}
	shown := Letter{Time: cmp.Or(l.Shown, l.Time)}
	if !shown.Timed() || l.Ahead || l.Vouched && !l.Relative && l.Shown == (play.Time{}) {
		return m
	}
	if l.Relative || l.Fixed || l.Script {
		zone = l.Zone
	}
	m.Time = play.TimeOf(shown.sentAt(in.Day).Add(time.Duration(l.Zone-zone)*time.Minute), play.ToMinute)
	return m
}

func (l *Letter) hasID() bool { return (&intake.Message{ForumID: l.ForumID}).HasID() }

func (l *Letter) texts() []string {
	texts := append([]string{l.Text}, l.Versions...)
	if l.Revision != nil {
		texts = append(texts, l.Revision.Text)
	}
	return texts
}

// revise notes another version of the text, and reports whether it is the sender's edit. It may
// only be another form of the copy: a page's text after its HTML, or a spoiler opened or closed.
// The GM is asked only if it may change the orders.
func (l *Letter) revise(other *Letter) bool {
	holds := func(whole, part *Letter) bool {
		return part.Partial && !whole.Partial && !slices.ContainsFunc(part.Items, func(item Item) bool {
			return !item.ByHand && !slices.ContainsFunc(whole.Items, item.same)
		})
	}
	l.Revise(false)
	l.dirty, l.Revision = true, &Revision{Text: other.Text, Reading: other.Reading}
	if other.ForumID == "" || other.ForumID != l.ForumID {
		l.Revision.Time, l.Revision.Relative = other.Time, other.Relative
	}
	agree := sameItems(l.Items, other.Items) && len(other.Questions)+len(l.Questions) == 0
	opened := holds(other, l)
	edit := !opened && !holds(l, other) && (!agree || l.hasID() == other.hasID())
	if agree || !edit {
		l.Revise(opened)
	}
	l.Edited = l.Edited || edit
	return edit
}

// echoes holds back the letters whose words an earlier turn has, if nothing shows that
// they are new: a player may well write the same on two days. A log's bare times, and
// the "today" of a tab left open, are taken for today's, so old lines would pass for new too.
func (b *Box) echoes(letters []*Letter, claimed map[string]bool) {
	type words struct {
		from play.Seat
		text string
	}
	key := func(from play.Seat, text string) words { return words{from, strings.Join(strings.Fields(text), " ")} }
	suspects := map[words][]*Letter{}
	for _, l := range letters {
		if len(l.Items) > 0 && l.Text != "" && !l.Fixed && !l.hasID() && !l.Held() && (l.Timed() || !l.Script) {
			suspects[key(l.From, l.Text)] = append(suspects[key(l.From, l.Text)], l)
		}
	}
	for turn := 1; turn < b.Turn && len(suspects) > 0; turn++ {
		for _, e := range b.game.Entries(turn) {
			for _, l := range suspects[key(e.Message.From, e.Text)] {
				if !claimed[e.ID] && (!l.firm() || e.Message.Time.Seconds/minute == l.Time.Seconds/minute) {
					l.Echo = turn
				}
			}
		}
	}
}
