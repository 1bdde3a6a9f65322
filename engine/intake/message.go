package intake

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"metro2019/engine/intake/internal/forms"
	"metro2019/engine/intake/internal/phrase"
	"metro2019/engine/intake/internal/stamp"
	"metro2019/engine/intake/internal/words"
	"metro2019/engine/play"
)

// Reread reads a message anew as the given player's: one whose sender was asked
// about, or one that was ignored and is promoted.
func Reread(c Context, m Message, sender play.Seat) Message {
	r := newReader(c)
	parts := forms.Parts(m.Text, m.signatureAt())
	if m.Markup {
		parts = forms.MarkupParts(m.Text)
	}
	m.Sender, m.Skipped, m.Orders, m.Questions, m.Ignored = sender, "", nil, nil, nil
	r.readText(&m, parts)
	if m.Thread {
		r.keepVotes(&m)
	}
	m.doubtOrders(m.timeDoubt())
	r.checkSender(&m, false)
	r.keepPossible(&m)
	return m
}

// Promote reads an ignored piece of a message as its sender's own words, and
// returns the message with what that gave. If it gave nothing, the piece becomes a question.
// A message with no sender is returned as it is.
func Promote(c Context, m Message, piece Span) Message {
	if m.Sender == play.Nobody {
		return m
	}
	m.Ignored = slices.DeleteFunc(slices.Clone(m.Ignored), func(p Piece) bool { return p.Span == piece })
	around := []phrase.Part{{Span: words.Span{End: piece.Start}}, {Span: words.Span{Start: piece.End, End: len(m.Text)}}}
	r := newReader(c)
	reading := r.game.Read(m.Text, m.Sender, around)
	if reading.Chatter = nil; len(reading.Orders)+len(reading.Doubts) == 0 {
		reading.Doubts = []phrase.Doubt{{Span: words.Span(piece), Cause: phrase.Unclear}}
	}
	m.Orders, m.Questions = slices.Clip(m.Orders), slices.Clip(m.Questions)
	m.take(reading)
	r.keepPossible(&m)
	return m
}

func (r *reader) readPost(m *Message, p *forms.Post) {
	r.readText(m, p.Parts)
	if p.Kind == forms.Guessed && len(m.Orders) == 0 && !slices.ContainsFunc(m.Questions, m.mayBeMove) {
		m.Questions, m.Ignored, m.Skipped = nil, nil, ReasonFurniture
		return
	}
	m.doubtOrders(cmp.Or(r.headerDoubt(p), m.timeDoubt()))
	r.doubtSecretVotes(m, p)
	r.checkSender(m, p.Kind == forms.Stray || p.Kind == forms.Guessed)
	r.keepPossible(m)
}

// doubtOrders makes a question of each order, if there is a cause.
func (m *Message) doubtOrders(cause Cause) {
	if cause != "" && m.Sender != play.Nobody {
		for _, o := range m.Orders {
			m.Questions = append(m.Questions, o.doubted(cause))
		}
		m.Orders = nil
	}
}

// timeDoubt returns a cause that holds whoever its sender turns out to be.
func (m *Message) timeDoubt() Cause {
	switch {
	case m.Ahead:
		return CauseAhead
	case m.EditedLate:
		return CauseEdited
	}
	return ""
}

func (o Order) doubted(cause Cause) Question {
	return Question{Span: o.Span, Cause: cause, Candidates: []Order{o}, Draft: o}
}

// hasValue reports whether an order is named with a value.
func (q Question) hasValue() bool {
	return slices.ContainsFunc(q.Draft.Order.Args, func(a play.Arg) bool { return a != play.Arg{} })
}

// mayBeMove tells a question about a move from one about a lone word of the page, such as a user's title.
func (m *Message) mayBeMove(q Question) bool {
	isPhrase := len(strings.Fields(q.Span.In(m.Text))) > 1
	return q.hasValue() || q.Cause == CauseSpoiler || isPhrase && (len(q.Candidates) > 0 || q.Word != "")
}

// isMove reports whether a line of anyone's reads as an order with its value.
func (r *reader) isMove(line string) bool {
	if !r.game.NamesOrder(line) {
		return false
	}
	var m Message
	m.take(r.game.Read(line, play.Nobody, nil))
	return len(m.Orders) > 0 || slices.ContainsFunc(m.Questions, Question.hasValue)
}

func (r *reader) readText(m *Message, parts []forms.Part) {
	if len(parts) == 0 && r.readScript(m) {
		return
	}
	var marked []phrase.Part
	for _, p := range parts {
		part := phrase.Part{Span: p.Span}
		switch {
		case p.Kind == forms.MaybeQuote, p.Kind == forms.Signature && r.isPlainMove(m.Text[p.Start:p.End], m.Sender):
			part.Cause = phrase.Quoted
		case p.Kind == forms.Verbatim, p.Kind == forms.Unsure:
			r.readCell(m, p)
		case p.Kind == forms.Unseen:
			m.Partial, m.Questions = true, append(m.Questions, Question{Span: Span(p.Span), Cause: CauseSpoiler})
		case p.Kind == forms.Signature:
			m.Ignored = append(m.Ignored, Piece{Span(p.Span), ReasonSignature})
		default:
			m.Ignored = append(m.Ignored, Piece{Span(p.Span), ReasonQuote})
		}
		marked = append(marked, part)
	}
	m.take(r.game.Read(m.Text, m.Sender, marked))
	for _, p := range parts {
		if p.Kind == forms.UnnamedQuote {
			r.askAboutQuote(m, Span(p.Span))
		}
	}
}

// askAboutQuote asks about each order in a quote with no author, unless the sender gives
// such an order in his own words too. Some frame their move so.
func (r *reader) askAboutQuote(m *Message, quote Span) {
	var quoted Message
	quoted.take(r.game.Read(quote.In(m.Text), m.Sender, nil))
	for _, o := range quoted.Orders {
		quoted.Questions = append(quoted.Questions, o.doubted(CauseQuoted))
	}
	for _, q := range quoted.Questions {
		if (q.hasValue() || q.Cause == CauseQuoted) && !slices.ContainsFunc(m.Orders, func(o Order) bool { return o.Order.Word == q.Draft.Order.Word }) {
			q.Span, q.Draft.Span, q.Cause = quote, quote, CauseQuoted
			for i := range q.Candidates {
				q.Candidates[i].Span = quote
			}
			m.Questions = append(m.Questions, q)
		}
	}
}

// isPlainMove reports whether what looks like a signature has a line that reads as an order.
func (r *reader) isPlainMove(text string, sender play.Seat) bool {
	for line := range strings.Lines(text) {
		if len(r.game.Read(line, sender, nil).Orders) > 0 {
			return true
		}
	}
	return false
}

func (m *Message) take(reading phrase.Reading) {
	order := func(o phrase.Order) Order { return Order{o.By, o.Order, Span(o.Span)} }
	m.Marked = m.Marked || reading.Marked
	for _, o := range reading.Orders {
		m.Orders = append(m.Orders, order(o))
	}
	for _, d := range reading.Doubts {
		q := Question{Span: Span(d.Span), Cause: Cause(d.Cause), Draft: order(d.Draft), Word: d.Name, Verb: d.Verb}
		for _, o := range d.Choices {
			q.Candidates = append(q.Candidates, order(o))
		}
		m.Questions = append(m.Questions, q)
	}
	for _, span := range reading.Chatter {
		m.Ignored = append(m.Ignored, Piece{Span(span), ReasonChatter})
	}
	slices.SortStableFunc(m.Ignored, func(a, b Piece) int { return cmp.Compare(a.Span.Start, b.Span.Start) })
}

// checkSender turns all that an unknown sender wrote into one question, or ignores it.
// Between a page's posts stand bare nicks and titles, so there it takes a named order.
func (r *reader) checkSender(m *Message, onPage bool) {
	if m.Sender != play.Nobody {
		return
	}
	isMove := func(q Question) bool { return !onPage || q.hasValue() }
	if len(m.Orders) == 0 && !slices.ContainsFunc(m.Questions, isMove) {
		if m.Questions, m.Ignored, m.Skipped = nil, nil, ReasonChatter; onPage {
			m.Skipped = ReasonFurniture
		}
		return
	}
	who := r.sender(m.Name)
	if who.seat != play.Nobody {
		who.likely = []play.Seat{who.seat}
	}
	m.Orders, m.Questions = nil, []Question{{Span: Span{0, len(m.Text)}, Cause: CauseSender, Senders: who.likely, Word: m.Name}}
}

// headerDoubt returns a cause if the post's place or times leave it open whether its orders count.
func (r *reader) headerDoubt(p *forms.Post) Cause {
	closed := r.Deadline.Add(time.Minute)
	switch {
	case p.Kind == forms.Guessed:
		return CauseLayout
	case r.isAhead(p):
	case p.BadTime != "", p.Turn > r.State.Turn+1:
		return CauseTime
	case p.Sent.Precision == stamp.Day && (!r.Previous.IsZero() && p.Sent.At.Before(r.Previous) || p.Sent.At.After(closed)):
		return CauseTime
	}
	return ""
}

func (r *reader) isEditedLate(p *forms.Post) bool {
	closed := r.Deadline.Add(time.Minute)
	if !p.Edited || !r.Now.After(closed) && p.Edit.Precision <= stamp.Day {
		return false
	}
	return p.Edit.Precision == stamp.Unknown || end(p.Edit).After(closed)
}
