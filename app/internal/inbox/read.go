package inbox

import (
	"cmp"
	"errors"
	"slices"
	"strings"
	"time"

	"metro2019/engine/intake"
	"metro2019/engine/play"
	"metro2019/engine/script"
)

// Source is a paste or a file as it reached the app.
type Source struct {
	*intake.Paste
	Now time.Time
	// Zone is the forum's, in minutes east of Moscow.
	Zone int
	// From is the sender of text that names none.
	From play.Seat
	// Free says that it is no script, whatever it looks like.
	Free bool
	// Private says that it is to be read as a conversation, though it is a thread.
	Private bool
}

// Paste is what one source holds.
type Paste struct {
	Messages   []*Message
	Directives []play.Directive
	// Day is the deadline's, if a script names it.
	Day     play.Day
	Ignored []Ignored
	// Places are the conversations that it was copied from.
	Places []Place
	// Links are their addresses, where the page shows that nobody else reads there.
	Links map[Place]string
	// Shared are the addresses of conversations with players who are not all of one such place.
	Shared []string
	// Later says that a conversation has further pages, and Earlier that the page before may hold moves.
	Later, Earlier bool
	// Zoned says that its times depend on the forum's zone, and Named is the one that the page names.
	Zoned bool
	Named *time.Location
	// Survey is set in place of Places if the courier collected it.
	Survey *Survey
	// Stretches and Exposed are as intake.Result describes them.
	Stretches []intake.Stretch
	Exposed   bool

	// turn is set for a script, to find the line of a directive at fault.
	turn *script.Turn
}

// Ignored is a piece of a paste that was not taken, as the message that it would make.
type Ignored struct {
	Message Message
	Why     intake.Reason
	// Turn is the earlier turn that holds it, in place of Why.
	Turn int
}

// Read reads a source for the box's turn. With an error it may still return what was ignored.
func (b *Box) Read(src Source) (*Paste, error) {
	if src.Free || src.From != play.Nobody || src.IsPage() || !meantAsScript(src.Text()) {
		return b.readText(src)
	}
	p, fault := b.readScript(src.Text())
	e, _ := errors.AsType[*script.Error](fault)
	if fault == nil && len(p.Messages)+len(p.Directives) > 0 || e != nil && e.Nearest != "" {
		return p, fault
	}
	// Plain English looks much like a script. It passes if the reader has no doubt of it.
	p, err := b.readText(src)
	if fault != nil && (err != nil || len(p.Ignored)+len(p.Directives) > 0 || slices.ContainsFunc(p.Messages, (*Message).loose)) {
		return nil, fault
	}
	return p, err
}

// loose reports whether any of a message's words gave no order.
func (m *Message) loose() bool { return len(m.Questions)+len(m.Ignored) > 0 }

func (b *Box) context() intake.Context { return intake.ContextOf(b.game, b.Turn) }

func (b *Box) readText(src Source) (*Paste, error) {
	c := b.context()
	_, moscow := b.Day.At(0).Zone()
	c.Now, c.From, c.Zone = src.Now, src.From, time.FixedZone("", moscow+src.Zone*minute)
	c.Private = src.Private
	result, err := src.Read(c)
	if result == nil {
		return nil, err
	}
	p := b.sorted(result, src.Zone)
	// A conversation with no move in it is no bad paste: it shows that the player has not moved.
	if e, ok := errors.AsType[*intake.Error](err); ok && (e.Code == intake.ErrNoMoves || e.Code == intake.ErrOldMoves) && len(p.Messages)+len(p.Places)+len(p.Stretches) > 0 {
		err = nil
	}
	return p, cmp.Or(err, p.direct(result, src))
}

func (b *Box) sorted(result *intake.Result, zone int) *Paste {
	p := &Paste{Links: map[Place]string{}, Stretches: result.Stretches, Exposed: result.Exposed}
	for _, c := range result.Conversations {
		b.learn(p, c)
	}
	if len(p.Stretches) > 0 { // its gaps say more exactly which pages are missing
		p.Later, p.Earlier = false, false
	}
	message := func(found *intake.Message) *Message {
		m := &Message{From: found.Sender, Author: found.Name, Text: found.Text, ForumID: found.ForumID, Time: found.Time, turn: found.Turn}
		m.Notes = Notes{
			Reading: readingOf(found), Title: found.Title, Members: found.Members, Edited: found.Edited,
			Zone: zone, Fixed: m.Timed() && !found.Zoned && !found.Relative, Relative: found.Relative, Ahead: found.Ahead,
		}
		if m.Thread, m.Number, m.Link = found.Thread, found.Number, found.Link; m.Thread {
			m.Title = ""
		}
		if found.Missed {
			m.Missed = found.Turn
		}
		m.Clan, m.Private = b.Locate(found)
		p.Zoned = p.Zoned || found.Zoned
		return m
	}
	for _, found := range slices.Concat(result.Elsewhere, result.Messages) {
		m := message(&found)
		p.Messages = append(p.Messages, m)
		if m.Members == 0 && !m.Thread {
			p.visit(b.likelyPlace(m))
		}
	}
	if p.Later {
		p.Places = nil // its latest messages have not been seen
	}
	if p.Survey = b.survey(result.Conversations); p.Survey != nil {
		p.Places, p.Earlier = nil, false
	}
	for i := range result.Ignored {
		p.Ignored = append(p.Ignored, Ignored{Message: *message(&result.Ignored[i]), Why: result.Ignored[i].Skipped})
	}
	p.addTalk()
	return p
}

// direct takes the GM's own lines. In text that players wrote they are nobody's command.
func (p *Paste) direct(result *intake.Result, src Source) error {
	theirs := src.From != play.Nobody || src.IsPage() || len(result.Conversations) > 0 ||
		slices.ContainsFunc(p.Messages, func(m *Message) bool { return m.ForumID != "" || m.Title != "" })
	for _, d := range result.Directives {
		e, failed := errors.AsType[*script.Error](d.Err)
		switch {
		case theirs:
			p.Ignored = append(p.Ignored, Ignored{Message: Message{Text: d.Source}, Why: intake.ReasonChatter})
		case failed:
			e.Line = d.Line
			return e
		default:
			p.Directives = append(p.Directives, d.Directive)
		}
	}
	return nil
}

func readingOf(found *intake.Message) Reading {
	r := Reading{Questions: found.Questions, Ignored: found.Ignored, Marked: found.Marked, Partial: found.Partial, Markup: found.Markup, EditedLate: found.EditedLate}
	for _, o := range found.Orders {
		r.Items = append(r.Items, ItemOf(o))
	}
	return r
}

// forReader is the message as the reader would have it.
func (m *Message) forReader() intake.Message {
	found := intake.Message{Sender: m.From, Name: m.Author, Text: m.Text, Marked: m.Marked, Questions: m.Questions, Ignored: m.Ignored}
	found.Markup, found.EditedLate, found.Ahead, found.Thread = m.Markup, m.EditedLate, m.Ahead, m.Thread
	for _, item := range m.Items {
		found.Orders = append(found.Orders, intake.Order{Seat: item.Seat, Order: item.Order, Span: item.Span})
	}
	return found
}

// IsReplaced reports whether a name is that of a player who has been replaced.
func (b *Box) IsReplaced(name string) bool {
	return slices.ContainsFunc(b.context().Former, func(a script.Alias) bool { return strings.EqualFold(a.Name, name) })
}
