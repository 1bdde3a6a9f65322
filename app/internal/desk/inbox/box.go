package inbox

import (
	"encoding/json"
	"slices"
	"strconv"
	"strings"

	"metro2019/engine/game"
	"metro2019/engine/play"
	"metro2019/engine/rules"
)

// Box is the letters of one turn, in the order written.
type Box struct {
	Turn    int
	Rules   *rules.Ruleset
	State   *play.State
	Day     play.Day
	Letters []*Letter

	game    *game.Game
	dropped []string
	// added holds the ids that Add has given, and twins counts them by the first of their series.
	added map[string]bool
	twins map[string]int
}

// sequel joins a letter's id to the number of a further entry. An entry has one
// sender, so a post with orders for clan mates takes several.
const sequel = "+"

// Open reads a turn's letters. Nothing reaches the game until Save.
func Open(g *game.Game, turn int) *Box {
	return &Box{Turn: turn, Rules: g.Rules(turn), State: g.Prepared(turn), Day: g.Day(turn), Letters: read(g, turn), game: g}
}

func read(g *game.Game, turn int) []*Letter {
	var all []*Letter
	heads, played := map[string]*Letter{}, map[*Letter][]Item{}
	for _, e := range g.Entries(turn) {
		if e.Directive != nil {
			continue
		}
		head, _, _ := strings.Cut(e.ID, sequel)
		l := heads[head]
		if l == nil {
			l = letterOf(e)
			heads[e.ID], all = l, append(all, l)
		}
		l.entries++
		for _, order := range e.Message.Orders {
			played[l] = append(played[l], Item{Seat: e.Message.From, Order: order})
		}
	}
	seats := g.Opening(1).Seats()
	for _, l := range all {
		// The entries are what is played. They have no notes if they came from a script.
		if !sameItems(l.played(), played[l]) || !l.fits(l.Text, seats) || l.Revision != nil && !l.Revision.fits(l.Revision.Text, seats) {
			l.Notes = Notes{Reading: Reading{Items: played[l]}, Script: true}
		}
	}
	return all
}

func letterOf(e game.Entry) *Letter {
	l := &Letter{ID: e.ID, From: e.Message.From, Author: e.Author, Text: e.Text, ForumID: e.ForumID, Time: e.Message.Time}
	if len(e.Extra) > 0 && json.Unmarshal(e.Extra, &l.Notes) != nil {
		l.Notes = Notes{}
	}
	return l
}

func (l *Letter) played() []Item {
	return slices.DeleteFunc(slices.Clone(l.Items), func(item Item) bool { return !l.plays(item) })
}

// Find returns the letter with this id, or nil.
func (b *Box) Find(id string) *Letter {
	if i := slices.IndexFunc(b.Letters, func(l *Letter) bool { return l.ID == id }); i >= 0 {
		return b.Letters[i]
	}
	return nil
}

// Change is Find for a letter that is about to be changed.
func (b *Box) Change(id string) *Letter {
	l := b.Find(id)
	if l != nil {
		l.dirty = true
	}
	return l
}

// Add appends a letter, and gives it the id that any copy of the game would.
func (b *Box) Add(l *Letter) {
	if b.added == nil {
		b.added, b.twins = map[string]bool{}, map[string]int{}
		for _, e := range b.game.Entries(b.Turn) {
			b.added[e.ID] = true
		}
	}
	entry := l.journal(nil)[0]
	first := b.game.EntryID(b.Turn, entry, 0)
	for l.ID = first; b.added[l.ID]; l.ID = b.game.EntryID(b.Turn, entry, b.twins[first]) {
		b.twins[first]++
	}
	b.added[l.ID], l.dirty = true, true
	b.Letters = append(b.Letters, l)
}

// Drop removes a letter.
func (b *Box) Drop(l *Letter) {
	b.Letters = slices.DeleteFunc(b.Letters, func(other *Letter) bool { return other == l })
	b.dropEntries(l, 0)
}

func (b *Box) dropEntries(l *Letter, from int) {
	for n := from; n < l.entries; n++ {
		if _, saved := b.game.Entry(b.Turn, l.entryID(n)); saved {
			b.dropped = append(b.dropped, l.entryID(n))
		}
	}
}

// Save writes what has changed to the journal.
func (b *Box) Save() error {
	b.arbitrate()
	var entries []game.Entry
	for _, l := range b.Letters {
		if !l.dirty {
			continue
		}
		notes, err := json.Marshal(&l.Notes)
		if err != nil {
			return err
		}
		own := l.journal(notes)
		b.dropEntries(l, len(own))
		entries, l.entries, l.dirty = append(entries, own...), len(own), false
	}
	dropped := b.dropped
	b.dropped = nil
	if err := b.game.Remove(b.Turn, dropped...); err != nil {
		return err
	}
	_, err := b.game.Add(b.Turn, entries...)
	return err
}

func (l *Letter) entryID(n int) string {
	if n == 0 {
		return l.ID
	}
	return l.ID + sequel + strconv.Itoa(n)
}

// journal returns the letter as entries: its own, and one more each time the seat changes.
func (l *Letter) journal(notes json.RawMessage) []game.Entry {
	entries := []game.Entry{{
		ID: l.ID, Message: play.Message{From: l.From, Time: l.Time},
		Text: l.Text, ForumID: l.ForumID, Author: l.Author, Extra: notes,
	}}
	for _, item := range l.played() {
		if entries[len(entries)-1].Message.From != item.Seat {
			entries = append(entries, game.Entry{ID: l.entryID(len(entries)), Message: play.Message{From: item.Seat, Time: l.Time}, Author: l.Author})
		}
		last := &entries[len(entries)-1].Message
		last.Orders = append(last.Orders, item.Order)
	}
	return entries
}

// Verdicts holds the event that judged each item, by its letter's id. An item that
// was not played has nil.
type Verdicts map[string][]*play.Event

// Of returns the event that judged one item, or nil.
func (v Verdicts) Of(l *Letter, item int) *play.Event {
	if events := v[l.ID]; item < len(events) {
		return events[item]
	}
	return nil
}

// Judge matches a resolved turn's events to the letters.
func (b *Box) Judge(p *game.Played) Verdicts {
	judged := map[*play.Order]*play.Event{}
	for i := range p.Events {
		if e := &p.Events[i]; e.Kind == play.Accepted || e.Kind == play.Refused || e.Kind == play.Passed {
			judged[e.Order] = e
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
	for _, l := range b.Letters {
		events, rest := make([]*play.Event, len(l.Items)), sent[l.ID]
		for i, item := range l.Items {
			if l.plays(item) && len(rest) > 0 {
				events[i], rest = rest[0], rest[1:]
			}
		}
		verdicts[l.ID] = events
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

// ClanOf returns the clan in whose chat a seat sits, or "".
func (b *Box) ClanOf(seat play.Seat) string {
	if !b.State.Seats().Has(seat) {
		return ""
	}
	p := b.State.Player(seat)
	for _, id := range []string{p.Role, p.Known} {
		if role := b.Rules.Role(id); role != nil && role.TeamRow().Clan {
			return role.Team
		}
	}
	return ""
}

const minute = 60

func isSequel(id string) bool { return strings.Contains(id, sequel) }
