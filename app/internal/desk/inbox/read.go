package inbox

import (
	"bytes"
	"cmp"
	"errors"
	"slices"
	"strings"
	"time"
	"unicode/utf8"

	"metro2019/engine/intake"
	"metro2019/engine/play"
	"metro2019/engine/rules"
	"metro2019/engine/script"
)

// Source is a paste or a file as it reached the desk.
type Source struct {
	Data []byte
	// HTML is the rich form of a paste, if the clipboard had one.
	HTML string
	Now  time.Time
	// Zone is the forum's, in minutes east of Moscow.
	Zone int
	// From is the sender of text that names none.
	From play.Seat
	// Typed says that it came through the box, and Free that it is no script, whatever it looks like.
	Typed, Free bool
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
	// Zoned says that its times depend on the forum's zone.
	Zoned bool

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

// Place is a clan's chat, or else a player's conversation with the GM.
type Place struct {
	Clan string
	Seat play.Seat
}

// Read reads a source for the box's turn. With an error it may still return what was ignored.
func (b *Box) Read(src Source) (*Paste, error) {
	plain := len(src.Data) <= intake.MaxBytes && utf8.Valid(src.Data) && !bytes.ContainsRune(src.Data, 0)
	if src.Free || src.From != play.Nobody || !plain || !meantAsScript(string(src.Data)) {
		return b.readText(src)
	}
	p, fault := b.readScript(string(src.Data))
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

func (b *Box) context() intake.Context {
	c := intake.Context{Rules: b.Rules, State: b.State, Aliases: b.game.Aliases(), GMs: b.game.GMs(), Deadline: b.Day.At(int(b.Deadline()))}
	if day := b.game.Day(b.Turn - 1); day != 0 {
		minutes, _ := rules.Minutes(b.game.Opening(b.Turn).Setting(b.game.Rules(b.Turn-1), rules.SettingDeadline))
		c.Previous = day.At(minutes * minute)
	}
	return c
}

func (b *Box) readText(src Source) (*Paste, error) {
	c := b.context()
	_, moscow := c.Deadline.Zone()
	c.Now, c.From, c.Zone = src.Now, src.From, time.FixedZone("", moscow+src.Zone*minute)
	if b.Day == 0 {
		c.Deadline = play.TimeOf(src.Now, play.Exact).Day.At(int(b.Deadline()))
	}
	result, err := intake.Read(c, markStruck(src.Data, src.HTML))
	if result == nil {
		return nil, err
	}
	p := b.sorted(result, src.Zone)
	// A silent player's conversation is no bad paste: it shows that he is silent.
	if e, ok := errors.AsType[*intake.Error](err); ok && e.Code != intake.ErrOtherGame &&
		slices.ContainsFunc(result.Conversations, func(c intake.Conversation) bool { return c.Members != 0 }) {
		err = nil
	}
	return p, cmp.Or(err, p.direct(result, src))
}

func (b *Box) sorted(result *intake.Result, zone int) *Paste {
	p := &Paste{}
	for _, c := range result.Conversations {
		p.visit(b.placeOf(c))
	}
	letter := func(m *intake.Message) *Letter {
		l := &Letter{From: m.Sender, Author: m.Name, Text: m.Text, ForumID: m.ForumID, Time: m.Time}
		l.Notes = Notes{Reading: readingOf(m), Title: m.Title, Zone: zone, Relative: m.Relative, Edited: m.Edited}
		b.locate(l, result.Conversations)
		p.Zoned = p.Zoned || l.firm()
		return l
	}
	for i := range result.Messages {
		l := letter(&result.Messages[i])
		if p.Letters = append(p.Letters, l); l.Clan != "" {
			p.visit(Place{Clan: l.Clan})
		} else if l.Private || b.ClanOf(l.From) == "" || l.Title == "" {
			p.visit(Place{Seat: l.From})
		}
	}
	for i := range result.Ignored {
		p.Ignored = append(p.Ignored, Ignored{Letter: *letter(&result.Ignored[i]), Why: result.Ignored[i].Skipped})
	}
	return p
}

func (p *Paste) visit(place Place) {
	if place != (Place{}) && !slices.Contains(p.Places, place) {
		p.Places = append(p.Places, place)
	}
}

// direct takes the GM's own lines. In text that players wrote they are nobody's command.
func (p *Paste) direct(result *intake.Result, src Source) error {
	theirs := src.From != play.Nobody || len(result.Conversations) > 0 ||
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

func (b *Box) placeOf(c intake.Conversation) Place {
	for seat := range c.Members.All() {
		if clan := b.ClanOf(seat); clan != "" && (c.Members.Len() > 1 || b.names(c.Title, clan)) {
			return Place{Clan: clan}
		}
	}
	if c.Members.Len() == 1 {
		return Place{Seat: c.Members.First()}
	}
	return Place{}
}

// names reports whether a conversation's title holds a clan's name.
func (b *Box) names(title, clan string) bool {
	name := b.Rules.Team(clan).Name
	return slices.ContainsFunc([]string{name.RU, name.EN}, func(name string) bool {
		return name != "" && strings.Contains(strings.ToLower(title), strings.ToLower(name))
	})
}

// locate says whether a letter stands in its sender's clan chat, as far as the paste shows.
func (b *Box) locate(l *Letter, conversations []intake.Conversation) {
	clan := b.ClanOf(l.From)
	shared, private := clan != "" && (l.Seats()&^l.From.Set() != 0 || b.names(l.Title, clan)), false
	for _, c := range conversations {
		if c.Title == l.Title && c.Members.Has(l.From) {
			place := b.placeOf(c)
			shared, private = shared || place.Clan != "", private || place.Seat != play.Nobody
		}
	}
	if l.Private = private && !shared; shared {
		l.Clan = clan
	}
}

func readingOf(m *intake.Message) Reading {
	r := Reading{Questions: m.Questions, Ignored: m.Ignored, Marked: m.Marked}
	for _, o := range m.Orders {
		r.Items = append(r.Items, ItemOf(o))
	}
	return r
}

// message is the letter as the reader would have it.
func (l *Letter) message() intake.Message {
	m := intake.Message{Sender: l.From, Name: l.Author, Text: l.Text, Marked: l.Marked, Questions: l.Questions, Ignored: l.Ignored}
	for _, item := range l.Items {
		m.Orders = append(m.Orders, intake.Order{Seat: item.Seat, Order: item.Order, Span: item.Span})
	}
	return m
}
