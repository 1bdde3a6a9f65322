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

// Source is a paste or a file as it reached the desk.
type Source struct {
	*intake.Paste
	Now time.Time
	// Zone is the forum's, in minutes east of Moscow.
	Zone int
	// From is the sender of text that names none.
	From play.Seat
	// Free says that it is no script, whatever it looks like.
	Free bool
}

// Paste is what one source holds.
type Paste struct {
	Letters    []*Letter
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

	// turn is set for a script, to find the line of a directive at fault.
	turn *script.Turn
}

// Ignored is a piece of a paste that was not taken, as the letter that it would make.
type Ignored struct {
	Letter Letter
	Why    intake.Reason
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
	if fault == nil && len(p.Letters)+len(p.Directives) > 0 || e != nil && e.Nearest != "" {
		return p, fault
	}
	// Plain English looks much like a script. It passes if the reader has no doubt of it.
	p, err := b.readText(src)
	if fault != nil && (err != nil || len(p.Ignored)+len(p.Directives) > 0 || slices.ContainsFunc(p.Letters, (*Letter).loose)) {
		return nil, fault
	}
	return p, err
}

// loose reports whether any of a letter's words gave no order.
func (l *Letter) loose() bool { return len(l.Questions)+len(l.Ignored) > 0 }

func (b *Box) context() intake.Context { return intake.ContextOf(b.game, b.Turn) }

func (b *Box) readText(src Source) (*Paste, error) {
	c := b.context()
	_, moscow := b.Day.At(0).Zone()
	c.Now, c.From, c.Zone = src.Now, src.From, time.FixedZone("", moscow+src.Zone*minute)
	result, err := src.Read(c)
	if result == nil {
		return nil, err
	}
	p := b.sorted(result, src.Zone)
	// A conversation with no move in it is no bad paste: it shows that the player has not moved.
	if e, ok := errors.AsType[*intake.Error](err); ok && e.Code != intake.ErrOtherGame && len(p.Letters)+len(p.Places) > 0 {
		err = nil
	}
	return p, cmp.Or(err, p.direct(result, src))
}

func (b *Box) sorted(result *intake.Result, zone int) *Paste {
	p := &Paste{Links: map[Place]string{}}
	for _, c := range result.Conversations {
		b.learn(p, c)
	}
	letter := func(m *intake.Message) *Letter {
		l := &Letter{From: m.Sender, Author: m.Name, Text: m.Text, ForumID: m.ForumID, Time: m.Time, turn: m.Turn}
		l.Notes = Notes{
			Reading: readingOf(m), Title: m.Title, Members: m.Members, Edited: m.Edited,
			Zone: zone, Fixed: l.Timed() && !m.Zoned && !m.Relative, Relative: m.Relative, Ahead: m.Ahead,
		}
		if m.Missed {
			l.Missed = m.Turn
		}
		b.locate(l)
		p.Zoned = p.Zoned || m.Zoned
		return l
	}
	for _, m := range slices.Concat(result.Elsewhere, result.Messages) {
		l := letter(&m)
		p.Letters = append(p.Letters, l)
		if l.Members == 0 {
			p.visit(b.likelyPlace(l))
		}
	}
	if p.Later {
		p.Places = nil // its latest messages have not been seen
	}
	for i := range result.Ignored {
		p.Ignored = append(p.Ignored, Ignored{Letter: *letter(&result.Ignored[i]), Why: result.Ignored[i].Skipped})
	}
	return p
}

// direct takes the GM's own lines. In text that players wrote they are nobody's command.
func (p *Paste) direct(result *intake.Result, src Source) error {
	theirs := src.From != play.Nobody || src.IsPage() || len(result.Conversations) > 0 ||
		slices.ContainsFunc(p.Letters, func(l *Letter) bool { return l.ForumID != "" || l.Title != "" })
	for _, d := range result.Directives {
		e, failed := errors.AsType[*script.Error](d.Err)
		switch {
		case theirs:
			p.Ignored = append(p.Ignored, Ignored{Letter: Letter{Text: d.Source}, Why: intake.ReasonChatter})
		case failed:
			e.Line = d.Line
			return e
		default:
			p.Directives = append(p.Directives, d.Directive)
		}
	}
	return nil
}

func readingOf(m *intake.Message) Reading {
	r := Reading{Questions: m.Questions, Ignored: m.Ignored, Marked: m.Marked, Partial: m.Partial, Markup: m.Markup, EditedLate: m.EditedLate}
	for _, o := range m.Orders {
		r.Items = append(r.Items, ItemOf(o))
	}
	return r
}

// message is the letter as the reader would have it.
func (l *Letter) message() intake.Message {
	m := intake.Message{Sender: l.From, Name: l.Author, Text: l.Text, Marked: l.Marked, Questions: l.Questions, Ignored: l.Ignored}
	m.Markup, m.EditedLate, m.Ahead = l.Markup, l.EditedLate, l.Ahead
	for _, item := range l.Items {
		m.Orders = append(m.Orders, intake.Order{Seat: item.Seat, Order: item.Order, Span: item.Span})
	}
	return m
}

// IsReplaced reports whether a name is that of a player who has been replaced.
func (b *Box) IsReplaced(name string) bool {
	return slices.ContainsFunc(b.context().Former, func(a script.Alias) bool { return strings.EqualFold(a.Name, name) })
}
