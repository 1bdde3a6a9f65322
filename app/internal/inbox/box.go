package inbox

import (
	"encoding/json"
	"slices"
	"strconv"
	"strings"

	"metro2019/engine/game"
	"metro2019/engine/intake"
	"metro2019/engine/play"
	"metro2019/engine/rules"
)

// Box is the messages of one turn, in the order written.
type Box struct {
	intake.Seating
	Turn     int
	Messages []*Message

	game    *game.Game
	dropped []string
	// added holds the ids that Add has given, and twins counts them by the first of their series.
	added map[string]bool
	twins map[string]int
}

// sequel joins a message's id to the number of a further entry. An entry has one
// sender, so a post with orders for clan mates takes several.
const sequel = "+"

// Open reads a turn's messages. Nothing reaches the game until Save.
func Open(g *game.Game, turn int) *Box {
	seating := intake.Seating{Rules: g.Rules(turn), State: g.Prepared(turn), Day: g.Day(turn)}
	return &Box{Seating: seating, Turn: turn, Messages: read(g, turn), game: g}
}

func read(g *game.Game, turn int) []*Message {
	var all []*Message
	heads, played := map[string]*Message{}, map[*Message][]Item{}
	for _, e := range g.Entries(turn) {
		if e.Directive != nil {
			continue
		}
		head, _, _ := strings.Cut(e.ID, sequel)
		m := heads[head]
		if m == nil {
			m = messageOf(e)
			heads[e.ID], all = m, append(all, m)
		}
		m.entries++
		for _, order := range e.Message.Orders {
			played[m] = append(played[m], Item{Seat: e.Message.From, Order: order})
		}
	}
	seats := g.Opening(1).Seats()
	for _, m := range all {
		// The entries are what is played. They have no notes if they came from a script.
		if !sameItems(m.played(), played[m]) || !m.fits(m.Text, seats) || m.Revision != nil && !m.Revision.fits(m.Revision.Text, seats) {
			m.Notes = Notes{Reading: Reading{Items: played[m]}, Script: true}
		}
	}
	return all
}

func messageOf(e game.Entry) *Message {
	m := &Message{ID: e.ID, From: e.Message.From, Author: e.Author, Text: e.Text, ForumID: e.ForumID, Time: e.Message.Time}
	if len(e.Extra) > 0 && json.Unmarshal(e.Extra, &m.Notes) != nil {
		m.Notes = Notes{}
	}
	return m
}

func (m *Message) played() []Item {
	return slices.DeleteFunc(slices.Clone(m.Items), func(item Item) bool { return !m.plays(item) })
}

// Find returns the message with this id, or nil.
func (b *Box) Find(id string) *Message {
	if i := slices.IndexFunc(b.Messages, func(m *Message) bool { return m.ID == id }); i >= 0 {
		return b.Messages[i]
	}
	return nil
}

// Holding returns the message that an entry of the journal belongs to, or nil.
func (b *Box) Holding(entry string) *Message {
	head, _, _ := strings.Cut(entry, sequel)
	return b.Find(head)
}

// Change is Find for a message that the GM is about to change.
func (b *Box) Change(id string) *Message {
	m := b.Find(id)
	if m != nil {
		m.dirty, m.Touched = true, true
	}
	return m
}

// Add appends a message, and gives it the id that any copy of the game would.
func (b *Box) Add(m *Message) {
	if b.added == nil {
		b.added, b.twins = map[string]bool{}, map[string]int{}
		for _, e := range b.game.Entries(b.Turn) {
			b.added[e.ID] = true
		}
	}
	entry := m.journal(nil)[0]
	first := b.game.EntryID(b.Turn, entry, 0)
	for m.ID = first; b.added[m.ID]; m.ID = b.game.EntryID(b.Turn, entry, b.twins[first]) {
		b.twins[first]++
	}
	b.added[m.ID], m.dirty = true, true
	b.Messages = append(b.Messages, m)
}

// Drop removes a message.
func (b *Box) Drop(m *Message) {
	b.Messages = slices.DeleteFunc(b.Messages, func(other *Message) bool { return other == m })
	b.dropEntries(m, 0)
}

func (b *Box) dropEntries(m *Message, from int) {
	for n := from; n < m.entries; n++ {
		if _, saved := b.game.Entry(b.Turn, m.entryID(n)); saved {
			b.dropped = append(b.dropped, m.entryID(n))
		}
	}
}

// Save writes what has changed to the journal.
func (b *Box) Save() error {
	b.arbitrate()
	var entries []game.Entry
	for _, m := range b.Messages {
		if !m.dirty {
			continue
		}
		notes, err := json.Marshal(&m.Notes)
		if err != nil {
			return err
		}
		own := m.journal(notes)
		b.dropEntries(m, len(own))
		entries, m.entries, m.dirty = append(entries, own...), len(own), false
	}
	dropped := b.dropped
	b.dropped = nil
	if err := b.game.Remove(b.Turn, dropped...); err != nil {
		return err
	}
	_, err := b.game.Add(b.Turn, entries...)
	return err
}

func (m *Message) entryID(n int) string {
	if n == 0 {
		return m.ID
	}
	return m.ID + sequel + strconv.Itoa(n)
}

// journal returns the message as entries: its own, and one more each time the seat changes.
func (m *Message) journal(notes json.RawMessage) []game.Entry {
	entries := []game.Entry{{
		ID: m.ID, Message: play.Message{From: m.From, Time: m.Time},
		Text: m.Text, ForumID: m.ForumID, Author: m.Author, Extra: notes,
	}}
	for _, item := range m.played() {
		if entries[len(entries)-1].Message.From != item.Seat {
			entries = append(entries, game.Entry{ID: m.entryID(len(entries)), Message: play.Message{From: item.Seat, Time: m.Time}, Author: m.Author})
		}
		last := &entries[len(entries)-1].Message
		last.Orders = append(last.Orders, item.Order)
	}
	return entries
}

// Verdicts holds the last event that judged each item, by its message's id. An item that
// was not played has nil.
type Verdicts map[string][]*play.Event

// Of returns the event that judged one item, or nil.
func (v Verdicts) Of(m *Message, item int) *play.Event {
	if events := v[m.ID]; item >= 0 && item < len(events) {
		return events[item]
	}
	return nil
}

// Judge matches a resolved turn's events to the messages.
func (b *Box) Judge(p *game.Played) Verdicts {
	judged := map[*play.Order]*play.Event{}
	for i := range p.Events {
		switch e := &p.Events[i]; e.Kind {
		case play.Accepted, play.Refused, play.Passed, play.Replaced:
			judged[e.Order] = e
		default:
		}
	}
	sent := map[string][]*play.Event{}
	for i, id := range p.Input.MessageIDs {
		head, _, _ := strings.Cut(id, sequel)
		for j := range p.Input.Messages[i].Orders {
			sent[head] = append(sent[head], judged[&p.Input.Messages[i].Orders[j]])
		}
	}
	verdicts := Verdicts{}
	for _, m := range b.Messages {
		events, rest := make([]*play.Event, len(m.Items)), sent[m.ID]
		for i, item := range m.Items {
			if m.plays(item) && len(rest) > 0 {
				events[i], rest = rest[0], rest[1:]
			}
		}
		verdicts[m.ID] = events
	}
	return verdicts
}

// Deadline is the turn's, in seconds from the start of its day.
func (b *Box) Deadline() int64 {
	minutes, _ := rules.Minutes(b.State.Setting(b.Rules, rules.SettingDeadline))
	return int64(minutes) * minute
}

// Row returns the rules of an item's order, or nil.
func (b *Box) Row(item Item) *rules.Order { return b.Rules.ByWord(item.Order.Word, b.team(item.Seat)) }

func (b *Box) team(seat play.Seat) string {
	if !b.State.Seats().Has(seat) {
		return ""
	}
	if role := b.Rules.Role(b.State.Player(seat).Role); role != nil {
		return role.Team
	}
	return ""
}

const minute = 60

func isSequel(id string) bool { return strings.Contains(id, sequel) }
