package inbox

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"metro2019/engine/intake"
	"metro2019/engine/play"
)

// twin is the message that a pasted one is a copy of, if any.
type twin struct {
	*Message
	// changed says that the text is another.
	changed bool
}

// recognize finds each pasted message among the box's, in any of their versions. One
// with no date is taken to be of the open turn.
func (b *Box) recognize(pasted []*Message, open *Box) []twin {
	twins := make([]twin, len(pasted))
	var owners []*Message
	var old, fresh []intake.Message
	for _, m := range b.Messages {
		head := m.header(b, pasted[0].Zone)
		if head.Name == "" && m.From != play.Nobody {
			head.Name = m.ID // the next bare text with the same words may be another player's
		}
		if m.Vouched && m.Shown == (play.Time{}) && b == open {
			head.Time = play.Time{} // the first release did not keep what the forum showed
		}
		for _, head.Text = range m.texts() {
			owners, old = append(owners, m), append(old, head)
			head.Ignored = nil
		}
	}
	for _, m := range pasted {
		head := m.header(open, m.Zone)
		head.Turn = cmp.Or(m.turn, open.Turn)
		fresh = append(fresh, head)
	}
	matched := map[*Message]bool{}
	matches := intake.Recognize(old, fresh)
	for _, changed := range []bool{false, true} {
		for i, match := range matches {
			if match.Known < 0 || match.Changed != changed {
				continue
			}
			// A message has one version on a page, and a guess must not bury an edit that waits for the GM.
			m := owners[match.Known]
			if !changed || !matched[m] && (m.Revision == nil || m.ForumID != "" && m.ForumID == pasted[i].ForumID) {
				twins[i], matched[m] = twin{m, changed}, true
			}
		}
	}
	imported := slices.DeleteFunc(slices.Clone(b.Messages), func(m *Message) bool { return matched[m] || m.Text != "" || !m.Script })
	for i, m := range pasted {
		at := slices.IndexFunc(imported, func(old *Message) bool { return old.says(m, b.Day) })
		if at >= 0 && twins[i].Message == nil && fresh[i].Turn == b.Turn {
			twins[i].Message = imported[at]
			imported = slices.Delete(imported, at, at+1)
		}
	}
	return twins
}

// says reports whether a message from an imported script, which has no text, is the pasted one.
func (m *Message) says(pasted *Message, day play.Day) bool {
	return m.From == pasted.From && m.Timed() == pasted.Timed() && m.sentAt(day).Equal(pasted.sentAt(day)) && sameItems(m.Items, pasted.Items)
}

// header is what tells a message from others. Its time is the one that the forum showed,
// read in the given zone, so neither the GM's word nor a change of the zone alters it.
func (m *Message) header(in *Box, zone int) intake.Message {
	head := intake.Message{
		Sender: m.From, Name: m.Author, Text: m.Text, ForumID: m.ForumID, Title: m.Title, Members: m.Members,
		Turn: in.Turn, Relative: m.Relative, Edited: m.Edited, Ignored: m.Ignored,
	}
	shown := Message{Time: cmp.Or(m.Shown, m.Time)}
	if !shown.Timed() || m.Ahead || m.Vouched && !m.Relative && m.Shown == (play.Time{}) {
		return head
	}
	if m.Relative || m.Fixed || m.Script {
		zone = m.Zone
	}
	head.Time = play.TimeOf(shown.sentAt(in.Day).Add(time.Duration(m.Zone-zone)*time.Minute), play.ToMinute)
	return head
}

func (m *Message) hasID() bool { return (&intake.Message{ForumID: m.ForumID}).HasID() }

func (m *Message) texts() []string {
	texts := append([]string{m.Text}, m.Versions...)
	if m.Revision != nil {
		texts = append(texts, m.Revision.Text)
	}
	return texts
}

// revise notes another version of the text, and reports whether it is the sender's edit. It may
// only be another form of the copy: a page's text after its HTML, or a spoiler opened or closed.
// The GM is asked only if it may change the orders.
func (m *Message) revise(other *Message) bool {
	holds := func(whole, part *Message) bool {
		return part.Partial && !whole.Partial && !slices.ContainsFunc(part.Items, func(item Item) bool {
			return !item.ByHand && !slices.ContainsFunc(whole.Items, item.same)
		})
	}
	m.Revise(false)
	m.dirty, m.Revision = true, &Revision{Text: other.Text, Reading: other.Reading}
	if other.ForumID == "" || other.ForumID != m.ForumID {
		m.Revision.Time, m.Revision.Relative = other.Time, other.Relative
	}
	agree := sameItems(m.Items, other.Items) && len(other.Questions)+len(m.Questions) == 0
	opened := holds(other, m)
	edit := !opened && !holds(m, other) && (!agree || m.hasID() == other.hasID())
	if agree || !edit {
		m.Revise(opened)
	}
	m.Edited = m.Edited || edit
	return edit
}

// echoes holds back the messages whose words an earlier turn has, if nothing shows that
// they are new: a player may well write the same on two days. A log's bare times, and
// the "today" of a tab left open, are taken for today's, so old lines would pass for new too.
func (b *Box) echoes(messages []*Message, claimed map[string]bool) {
	type words struct {
		from play.Seat
		text string
	}
	key := func(from play.Seat, text string) words { return words{from, strings.Join(strings.Fields(text), " ")} }
	suspects := map[words][]*Message{}
	for _, m := range messages {
		if len(m.Items) > 0 && m.Text != "" && !m.Fixed && !m.hasID() && !m.Held() && (m.Timed() || !m.Script) {
			suspects[key(m.From, m.Text)] = append(suspects[key(m.From, m.Text)], m)
		}
	}
	for turn := 1; turn < b.Turn && len(suspects) > 0; turn++ {
		for _, e := range b.game.Entries(turn) {
			for _, m := range suspects[key(e.Message.From, e.Text)] {
				if !claimed[e.ID] && (!m.firm() || e.Message.Time.Seconds/minute == m.Time.Seconds/minute) {
					m.Echo = turn
				}
			}
		}
	}
}
