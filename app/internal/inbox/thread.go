package inbox

import (
	"cmp"
	"slices"
	"strconv"

	"metro2019/engine/game"
	"metro2019/engine/intake"
	"metro2019/engine/play"
	"metro2019/engine/rules"
)

// Of the thread a turn keeps only the lines with votes, and which stretches have been read.

// addTalk lets the thread's posts with no vote be looked for among those known, as one may have had its vote edited out.
func (p *Paste) addTalk() {
	for _, piece := range p.Ignored {
		if m := piece.Message; m.Thread && piece.Why == intake.ReasonThread && (m.ForumID != "" || m.Edited) {
			m.talk, p.Messages = true, append(p.Messages, &m)
		}
	}
}

// recopy takes in another copy of a thread's post, and reports whether their texts differ only by the form
// of the copy. Plain text does not show what is marked, so its questions give way to the page's markup.
func (m *Message) recopy(other *Message, changed bool) bool {
	if m.Number == 0 && other.Number != 0 || m.Link == "" && other.Link != "" {
		m.Number, m.Link, m.dirty = cmp.Or(m.Number, other.Number), cmp.Or(m.Link, other.Link), true
	}
	if changed && (m.Markup == other.Markup || other.Edited && !m.Edited) {
		return false
	}
	if m.Markup && !other.Markup {
		return len(other.Items) == 0
	}
	if m.Touched || len(m.Items) > 0 {
		return false
	}
	m.Text, m.Reading, m.Edited, m.dirty = other.Text, other.Reading, m.Edited || other.Edited, true
	return true
}

// place orders the posts of one thread, or is zero.
func (m *Message) place(byNumber bool) int {
	if byNumber {
		return m.Number
	}
	id, _ := strconv.Atoi(m.ForumID)
	return id
}

// keepThreadOrder makes the times of the thread's votes agree with their places. A page's text gives only
// the minute, or "5 minutes ago", and its pages may be pasted in any order.
func (b *Box) keepThreadOrder() {
	byNumber := slices.ContainsFunc(b.Messages, func(m *Message) bool { return m.Number > 0 })
	pasted := map[*Message]int{}
	var posts []*Message
	for i, m := range b.Messages {
		if m.Thread && m.place(byNumber) > 0 && m.Timed() && !m.Vouched && !m.Held() {
			posts, pasted[m] = append(posts, m), i
		}
	}
	slices.SortStableFunc(posts, func(x, y *Message) int { return cmp.Compare(x.place(byNumber), y.place(byNumber)) })
	for i := len(posts) - 2; i >= 0; i-- { // a relative time can only be too late
		if m, next := posts[i], posts[i+1]; m.Relative && m.sentAt(b.Day).After(next.sentAt(b.Day)) {
			m.Time, m.dirty = next.Time, true
		}
	}
	for i := 1; i < len(posts); i++ {
		before, m := posts[i-1], posts[i]
		ahead := cmp.Or(cmp.Compare(m.Time.Since(b.Day), before.Time.Since(b.Day)), pasted[m]-pasted[before]) < 0
		if ahead && (m.Relative || m.sentAt(b.Day).Equal(before.sentAt(b.Day))) && before.Time.Seconds%minute < minute-1 {
			m.Time, m.dirty = play.Time{Day: before.Time.Day, Seconds: before.Time.Seconds + 1, Precision: play.Exact}, true
		}
	}
}

// placeVote spares the GM the question about a vote that its closed turn could not have counted. One that came
// after a majority, or in a phase with no vote, is passed over, unless the open turn's voting had begun by then.
func (t *taking) placeVote(m *Message) {
	home := t.box(m.Missed)
	sent := m.sentAt(home.Day)
	switch {
	case !home.sealed():
	case home.hasVote():
		if home.wasDecidedBefore(m) {
			m.Missed = 0
		}
	case t.open.hasVote() && sent.After(t.open.ThreadStart()):
		m.turn, m.Missed, m.Carried = t.open.Turn, 0, true
	case sent.Before(home.game.Closed(home.Turn)) && !home.Late(m):
		m.Missed = 0
	}
}

func (b *Box) hasVote() bool { return b.Rules.Allows(b.Turn, rules.KindVote) }

// FindMajority returns the event that ended the turn's vote and the message that made it, or nil for both.
func (b *Box) FindMajority(p *game.Played) (*play.Event, *Message) {
	i := slices.IndexFunc(p.Events, func(e play.Event) bool { return e.Kind == play.MajorityReached })
	if i < 0 {
		return nil, nil
	}
	return &p.Events[i], b.Holding(p.Input.MessageIDs[p.Events[i].Entry])
}

func (b *Box) wasDecidedBefore(m *Message) bool {
	p, err := b.game.Play(b.Turn)
	if err != nil {
		return false
	}
	_, decider := b.FindMajority(p)
	if decider == nil || !decider.Timed() {
		return false
	}
	later := m.sentAt(b.Day).Compare(decider.sentAt(b.Day))
	return later > 0 || later == 0 && decider.Number > 0 && m.Number > decider.Number
}

// Against returns a vote's candidate, or Nobody for a withdrawal.
func Against(vote play.Order) play.Seat {
	if len(vote.Args) == 0 {
		return play.Nobody
	}
	return vote.Args[0].Seat
}
