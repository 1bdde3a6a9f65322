package inbox

import (
	"slices"

	"metro2019/engine/intake"
	"metro2019/engine/play"
)

// Dismiss says that a letter is no move. Its text stays, so that the next paste does not bring it back.
func (b *Box) Dismiss(l *Letter) {
	if l.Text == "" {
		b.Drop(l)
		return
	}
	l.Revise(false)
	l.Reading, l.Echo, l.Dismissed = Reading{}, 0, true
}

// Separate says that what looked like an edit of a letter is another message.
func (b *Box) Separate(l *Letter) bool {
	r := l.Revision
	if r == nil || r.Time.Precision == play.Unknown {
		return false
	}
	other := &Letter{From: l.From, Author: l.Author, Text: r.Text, Time: r.Time}
	other.Notes = Notes{Reading: r.Reading, Title: l.Title, Clan: l.Clan, Private: l.Private, Members: l.Members, Zone: l.Zone, Relative: r.Relative}
	l.Revision, l.Edited = nil, len(l.Versions) > 0
	b.Add(other)
	return true
}

// Shelve puts back, as no moves, those of the letters that the turn no longer has.
// Their texts are then still there in a dispute.
func (b *Box) Shelve(letters []*Letter) {
	for _, l := range letters {
		if l.Text != "" && b.Find(l.ID) == nil {
			b.Dismiss(l)
			l.entries, l.dirty, b.Letters = 0, true, append(b.Letters, l)
		}
	}
}

// MakeTimely moves a letter's relative time back to the cut-off that it is near, if it is past it.
func (b *Box) MakeTimely(l *Letter) bool {
	cutOff, near := b.nearCutOff(l)
	if near && l.Time.Since(b.Day) > cutOff {
		l.vouch(play.TimeOf(b.Day.At(int(cutOff)), play.ToMinute))
	}
	l.Vouched = true
	return near
}

// PinDays gives the deadline's day to the letters that have only a time, before the deadline moves.
func (b *Box) PinDays() {
	for _, l := range b.Letters {
		if l.Timed() && l.Time.Day == 0 && b.Day != 0 {
			l.Time.Day, l.dirty = b.Day, true
		}
	}
}

// Attribute reads a letter anew as a player's.
func (b *Box) Attribute(l *Letter, sender play.Seat) {
	m := intake.Reread(b.context(), l.message(), sender)
	l.From, l.Reading, l.Dismissed = sender, readingOf(&m), false
}

// Promote takes a letter that a paste left out.
func (b *Box) Promote(l *Letter) {
	if len(l.Items) == 0 {
		b.Attribute(l, l.From)
	}
	l.Carried, l.Missed = true, 0
	b.Add(l)
}

// PromotePiece reads an ignored piece of a letter as its sender's own words.
func (b *Box) PromotePiece(l *Letter, piece int) bool {
	if piece < 0 || piece >= len(l.Ignored) {
		return false
	}
	m := l.message()
	m.Orders = nil
	m = intake.Promote(b.context(), m, l.Ignored[piece].Span)
	r := readingOf(&m)
	l.Questions, l.Ignored = r.Questions, r.Ignored
	l.Put(r.Items...)
	return true
}

// Halves is a borrowing order that came in two pieces. Its indexes are those of the box's Letters.
type Halves = intake.Halves

// Halves finds the pairs that could be joined.
func (b *Box) Halves() []Halves {
	if !slices.ContainsFunc(b.Letters, func(l *Letter) bool { return len(l.Questions) > 0 }) {
		return nil
	}
	messages := make([]intake.Message, len(b.Letters))
	for i, l := range b.Letters {
		if !l.Held() {
			messages[i] = l.message()
		}
	}
	return intake.Join(b.context(), messages)
}

// Join makes one order of the nth pair, as late as its later half. An anonymous
// message that was a half goes: the result post announces the order's target.
func (b *Box) Join(l *Letter, n int) bool {
	pairs := b.Halves()
	if n < 0 || n >= len(pairs) || b.Letters[pairs[n].Message] != l {
		return false
	}
	h, whole := pairs[n], ItemOf(pairs[n].Order)
	other := b.Change(b.Letters[h.Other].ID)
	whole.ByHand, whole.Span = true, l.Questions[h.Question].Span
	var span intake.Span
	if h.Anon >= 0 {
		span = other.Items[h.Anon].Span
		other.Items = slices.Delete(other.Items, h.Anon, h.Anon+1)
	} else {
		span = other.Questions[h.OtherQuestion].Span
		other.Settle(h.OtherQuestion)
		if other == l && h.OtherQuestion < h.Question {
			h.Question--
		}
	}
	l.Settle(h.Question)
	if other.Timed() && l.Timed() && other.Time.Since(b.Day) > l.Time.Since(b.Day) {
		l, whole.Span = other, span
	}
	l.Put(whole)
	return true
}
