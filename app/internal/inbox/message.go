// Package inbox is a turn's messages as the GM sees them: each with its original
// text, how it was read, and what is still to be settled.
//
// It keeps them in the game's journal. Settled orders are ordinary entries, so a
// replay never reads a text again; all else is in the first entry's Extra.
package inbox

import (
	"slices"

	"metro2019/engine/intake"
	"metro2019/engine/play"
)

// Message is one message, from the forum or entered by hand.
type Message struct {
	ID string
	// From is who posted it, or nobody while that is not known. Author is the name as pasted.
	From    play.Seat
	Author  string
	Text    string
	ForumID string
	Time    play.Time
	Notes

	// entries counts the journal's entries that hold it.
	entries int
	dirty   bool
	// turn is the one that a pasted message's date gives, or 0.
	turn int
	// talk is set for a pasted post of the thread that has no vote. It is never added.
	talk bool
}

// Notes is what the journal keeps about a message beside its text and orders.
type Notes struct {
	Reading
	// Title is its conversation's. Clan is set if that is a clan's chat, and Private if it is not.
	Title   string `json:"title,omitempty"`
	Clan    string `json:"clan,omitempty"`
	Private bool   `json:"private,omitempty"`
	// Members are the players in that conversation, if the paste showed them.
	Members play.Seats `json:"members,omitzero"`

	// Thread is set for a post of the thread, whose Text is only its lines with votes. Number and Link are its own there.
	Thread bool   `json:"thread,omitempty"`
	Number int    `json:"number,omitempty"`
	Link   string `json:"link,omitempty"`

	// Script says that it is a line of a script, which means just what it says.
	Script bool `json:"script,omitempty"`

	// Zone is the forum's, in minutes east of Moscow, when the time was read. A Fixed time does not depend on it.
	Zone  int  `json:"zone,omitempty"`
	Fixed bool `json:"fixed,omitempty"`
	// Ahead says that the page showed a time that had not come yet.
	Ahead bool `json:"ahead,omitempty"`
	// Relative times were counted back from the paste. Vouched ones are the GM's own, or have his word.
	Relative bool `json:"relative,omitempty"`
	Vouched  bool `json:"vouched,omitempty"`
	// Shown is the time as it was read, once the GM has given another. The next paste is matched by it.
	Shown play.Time `json:"shown,omitzero"`

	// Picked is set once the GM has said that this post is the move. The highest wins.
	Picked int `json:"picked,omitempty"`

	// Edited says that its sender has changed it. Revision is a changed text that
	// waits for the GM, and Versions are the texts that are not in force.
	Edited   bool      `json:"edited,omitempty"`
	Revision *Revision `json:"revision,omitempty"`
	Versions []string  `json:"versions,omitempty"`

	// Touched says that the GM has done something to it, which a merge prefers to a copy that is as it was pasted.
	Touched bool `json:"touched,omitempty"`

	// Dismissed says that the GM has called it no move.
	Dismissed bool `json:"dismissed,omitempty"`

	// Echo is an earlier turn with the same words, if nothing shows that these are new.
	// Its orders wait for the GM.
	Echo int `json:"echo,omitempty"`
	// Missed is the closed turn that it belongs to, and that has no record of it. It waits for the GM too.
	Missed int `json:"missed,omitempty"`
	// Carried says that the GM has taken it into this turn, whatever its time says.
	Carried bool `json:"carried,omitempty"`
}

// Reading is what a text was taken to mean.
type Reading struct {
	Items     []Item            `json:"items,omitempty"`
	Questions []intake.Question `json:"questions,omitempty"`
	Ignored   []intake.Piece    `json:"ignored,omitempty"`
	// Marked says that the text calls itself the clan's move.
	Marked bool `json:"marked,omitempty"`
	// Partial says that a closed spoiler was left out of it.
	Partial bool `json:"partial,omitempty"`
	// Markup says that it came as HTML, and EditedLate that the forum shows an edit after the deadline.
	Markup     bool `json:"markup,omitempty"`
	EditedLate bool `json:"editedLate,omitempty"`
}

// Revision is another version of a message.
type Revision struct {
	Text string `json:"text"`
	Reading
	// Time is set if only its time suggests that it is the same message.
	Time     play.Time `json:"time,omitzero"`
	Relative bool      `json:"relative,omitempty"`
}

// Item is one order. Its seat is the sender's, or a clan mate's.
type Item struct {
	Seat  play.Seat  `json:"seat"`
	Order play.Order `json:"order"`
	// Span is the words that gave it, if any did.
	Span intake.Span `json:"span,omitzero"`
	// ByHand says that the GM entered, corrected or chose it.
	ByHand bool `json:"byHand,omitempty"`
	// Aside orders are not played: another post is the move.
	Aside bool `json:"aside,omitempty"`
}

// ItemOf returns an order that the reader found.
func ItemOf(o intake.Order) Item { return Item{Seat: o.Seat, Order: o.Order, Span: o.Span} }

func (i Item) same(other Item) bool { return i.Seat == other.Seat && i.Order.Equal(other.Order) }

func sameItems(a, b []Item) bool { return slices.EqualFunc(a, b, Item.same) }

// Timed reports whether the time of sending is known.
func (m *Message) Timed() bool { return m.Time.Precision != play.Unknown }

// Idle reports whether it holds no order and raises no question.
func (m *Message) Idle() bool {
	return len(m.Items) == 0 && len(m.Questions) == 0 && m.Revision == nil && (m.From != play.Nobody || m.Dismissed)
}

// Seats are the players whose orders it holds.
func (m *Message) Seats() (seats play.Seats) {
	for _, item := range m.Items {
		seats.Add(item.Seat)
	}
	return seats
}

// plays reports whether the engine is given an item.
func (m *Message) plays(item Item) bool { return !item.Aside && !m.Held() }

// Held reports whether it may be another turn's, and so counts for nothing until the GM says.
func (m *Message) Held() bool { return m.Echo != 0 || m.Missed != 0 }

// Put adds orders where their words stand, since the order written settles equal
// times. One that the message already holds counts once.
func (m *Message) Put(items ...Item) {
	for _, item := range items {
		if slices.ContainsFunc(m.Items, item.same) {
			continue
		}
		at := slices.IndexFunc(m.Items, func(other Item) bool {
			return item.Span.End > 0 && other.Span.Start > item.Span.Start
		})
		if at < 0 {
			at = len(m.Items)
		}
		m.Items = slices.Insert(m.Items, at, item)
	}
}

// Settle answers a question with these orders. With none, its words are no order.
func (m *Message) Settle(question int, items ...Item) {
	for _, item := range items {
		item.ByHand, item.Span = true, m.Questions[question].Span
		m.Put(item)
	}
	m.Questions = slices.Delete(m.Questions, question, question+1)
}

// SettleWithAll answers a question with all its candidates, as when a vote is the whole clan's.
func (m *Message) SettleWithAll(question int) bool {
	if question < 0 || question >= len(m.Questions) {
		return false
	}
	m.Settle(question, readingOf(&intake.Message{Orders: m.Questions[question].Candidates}).Items...)
	return true
}

// Revise settles an edit: the new version is taken, or the first one stays. It
// reports whether there was one.
func (m *Message) Revise(take bool) bool {
	if m.Revision == nil {
		return false
	}
	other := m.Revision.Text
	if take {
		other, m.Text, m.Reading = m.Text, other, m.Revision.Reading
	}
	m.Versions, m.Revision = append(m.Versions, other), nil
	return true
}

// fits reports whether a reading lies within its text and its table, as in any undamaged save.
func (r *Reading) fits(text string, seats play.Seats) bool {
	outside := func(s intake.Span) bool { return s.Start < 0 || s.Start > s.End || s.End > len(text) }
	return !slices.ContainsFunc(r.Items, func(item Item) bool { return outside(item.Span) || !seats.Has(item.Seat) }) &&
		!slices.ContainsFunc(r.Questions, func(q intake.Question) bool { return outside(q.Span) }) &&
		!slices.ContainsFunc(r.Ignored, func(p intake.Piece) bool { return outside(p.Span) })
}
