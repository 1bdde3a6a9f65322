package inbox

import (
	"slices"

	"metro2019/engine/intake"
	"metro2019/engine/play"
)

// Dismiss says that a message is no move. Its text stays, so that the next paste does not bring it back.
func (b *Box) Dismiss(m *Message) {
	if m.Text == "" {
		b.Drop(m)
		return
	}
	m.Revise(false)
	m.Reading, m.Echo, m.Dismissed = Reading{}, 0, true
}

// Release lets a held message count in this turn.
func (b *Box) Release(m *Message) bool {
	held := m.Held()
	m.Echo, m.Missed, m.Carried = 0, 0, m.Carried || m.Missed != 0
	return held
}

// Separate says that what looked like an edit of a message is another message.
func (b *Box) Separate(m *Message) bool {
	r := m.Revision
	if r == nil || r.Time.Precision == play.Unknown {
		return false
	}
	other := &Message{From: m.From, Author: m.Author, Text: r.Text, Time: r.Time}
	other.Notes = Notes{Reading: r.Reading, Title: m.Title, Clan: m.Clan, Private: m.Private, Members: m.Members, Zone: m.Zone, Relative: r.Relative}
	m.Revision, m.Edited = nil, len(m.Versions) > 0
	b.Add(other)
	return true
}

// Shelve puts back, as no moves, those of the messages that the turn no longer has.
// Their texts are then still there in a dispute.
func (b *Box) Shelve(messages []*Message) {
	for _, m := range messages {
		if m.Text != "" && b.Find(m.ID) == nil {
			b.Dismiss(m)
			m.entries, m.dirty, b.Messages = 0, true, append(b.Messages, m)
		}
	}
}

// MakeTimely moves a message's relative time back to the cut-off that it is near, if it is past it.
func (b *Box) MakeTimely(m *Message) bool {
	cutOff, near := b.nearCutOff(m)
	if near && m.Time.Since(b.Day) > cutOff {
		m.vouch(play.TimeOf(b.Day.At(int(cutOff)), play.ToMinute))
	}
	m.Vouched = true
	return near
}

// PinDays gives the deadline's day to the messages that have only a time, before the deadline moves.
func (b *Box) PinDays() {
	for _, m := range b.Messages {
		if m.Timed() && m.Time.Day == 0 && b.Day != 0 {
			m.Time.Day, m.dirty = b.Day, true
		}
	}
}

// Attribute reads a message anew as a player's.
func (b *Box) Attribute(m *Message, sender play.Seat) {
	reread := intake.Reread(b.context(), m.forReader(), sender)
	m.From, m.Reading, m.Dismissed = sender, readingOf(&reread), false
}

// Promote takes a message that a paste left out.
func (b *Box) Promote(m *Message) {
	if len(m.Items) == 0 {
		b.Attribute(m, m.From)
	}
	m.Carried, m.Missed = true, 0
	b.Add(m)
}

// PromotePiece reads an ignored piece of a message as its sender's own words.
func (b *Box) PromotePiece(m *Message, piece int) bool {
	if piece < 0 || piece >= len(m.Ignored) {
		return false
	}
	reread := m.forReader()
	reread.Orders = nil
	reread = intake.Promote(b.context(), reread, m.Ignored[piece].Span)
	r := readingOf(&reread)
	m.Questions, m.Ignored = r.Questions, r.Ignored
	m.Put(r.Items...)
	return true
}

// Halves is a borrowing order that came in two pieces. Its indexes are those of the box's Messages.
type Halves = intake.Halves

// Halves finds the pairs that could be joined.
func (b *Box) Halves() []Halves {
	if !slices.ContainsFunc(b.Messages, func(m *Message) bool { return len(m.Questions) > 0 }) {
		return nil
	}
	messages := make([]intake.Message, len(b.Messages))
	for i, m := range b.Messages {
		if !m.Held() {
			messages[i] = m.forReader()
		}
	}
	return intake.Join(b.context(), messages)
}

// Join makes one order of the nth pair, as late as its later half. An anonymous
// message that was a half goes: the result post announces the order's target.
func (b *Box) Join(m *Message, n int) bool {
	pairs := b.Halves()
	if n < 0 || n >= len(pairs) || b.Messages[pairs[n].Message] != m {
		return false
	}
	h, whole := pairs[n], ItemOf(pairs[n].Order)
	other := b.Change(b.Messages[h.Other].ID)
	whole.ByHand, whole.Span = true, m.Questions[h.Question].Span
	var span intake.Span
	if h.Anon >= 0 {
		span = other.Items[h.Anon].Span
		other.Items = slices.Delete(other.Items, h.Anon, h.Anon+1)
	} else {
		span = other.Questions[h.OtherQuestion].Span
		other.Settle(h.OtherQuestion)
		if other == m && h.OtherQuestion < h.Question {
			h.Question--
		}
	}
	m.Settle(h.Question)
	if other.Timed() && m.Timed() && other.Time.Since(b.Day) > m.Time.Since(b.Day) {
		m, whole.Span = other, span
	}
	m.Put(whole)
	return true
}
