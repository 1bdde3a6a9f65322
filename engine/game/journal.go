package game

import (
	"encoding/json"
	"errors"
	"slices"

	"github.com/google/uuid"

	"metro2019/engine/play"
)

// Entry is one line of a turn's journal: a message, or else a decision of the GM's.
type Entry struct {
	// ID is the same in every copy of the game that holds the entry.
	ID string `json:"id"`
	// Message has its orders as settled. It counts once it has a sender and an order.
	Message play.Message `json:"message,omitzero"`
	// Directive is set instead of Message. The answer to a question is one too.
	Directive *play.Directive `json:"directive,omitempty"`
	// Text is a message as it was written, or the GM's private reason for a directive.
	Text    string `json:"text,omitempty"`
	ForumID string `json:"forumId,omitempty"`
	// Author is the nick under which it was posted, which may not be the sender's.
	Author string `json:"author,omitempty"`
	// Extra is the caller's own JSON, such as how the text was read and what is
	// still to be asked. The game keeps it and never reads it.
	Extra json.RawMessage `json:"extra,omitempty"`
}

// record is an entry with its history. The id of a removed one stays, so that a merge
// does not bring it back.
type record struct {
	Entry
	Removed bool `json:"removed,omitempty"`
	Past    past `json:"past,omitempty"`
	// At is when it was added, in Unix milliseconds, and By marks the change that added it. See Stamp.
	At int64  `json:"at,omitempty"`
	By string `json:"by,omitempty"`
}

func (r *record) becomes(e Entry, removed bool) record {
	if removed {
		e = Entry{ID: e.ID}
	}
	return record{Entry: e, Removed: removed, Past: r.Past.with(fingerprint(r)), At: r.At}
}

// live returns the entry, or nil if there is none or it has been removed.
func (r *record) live() *Entry {
	if r == nil || r.Removed {
		return nil
	}
	return &r.Entry
}

func byID(records []record) map[string]*record {
	index := make(map[string]*record, len(records))
	for i := range records {
		index[records[i].ID] = &records[i]
	}
	return index
}

type journal struct {
	Records []record `json:"entries"`

	// played is the last resolution of these entries.
	played *Played
}

func indexOf(records []record, id string) int {
	return slices.IndexFunc(records, func(r record) bool { return r.ID == id })
}

func (g *Game) records(turn int) []record { return g.at(turn).journal.get().Records }

func (g *Game) setRecords(turn int, records []record) {
	g.grow(turn).journal = partOf(journal{Records: records})
}

func (g *Game) hasEntries() bool {
	for n := range g.turns {
		if len(g.Entries(n)) > 0 {
			return true
		}
	}
	return false
}

// Entries returns a turn's journal, in the order written.
func (g *Game) Entries(turn int) []Entry {
	var entries []Entry
	records := g.records(turn)
	for i := range records {
		if !records[i].Removed {
			entries = append(entries, records[i].Entry)
		}
	}
	return entries
}

// Entry returns the entry with this id, if it is in the turn's journal.
func (g *Game) Entry(turn int, id string) (Entry, bool) {
	records := g.records(turn)
	if i := indexOf(records, id); i >= 0 && !records[i].Removed {
		return records[i].Entry, true
	}
	return Entry{}, false
}

// EntryID returns the id that Add gives to an entry which has had that many twins
// before it. It depends on the game, the turn, and the sender and text, or failing
// a text on what the entry says. So two GMs who paste one message agree on its id.
func (g *Game) EntryID(turn int, e Entry, occurrence int) string {
	var what any = e.Text
	switch {
	case e.Directive != nil:
		what = e.Directive
	case e.Text == "":
		what = e.Message.Orders
	}
	return uuid.NewSHA1(g.id, marshal([]any{turn, e.Message.From, what, occurrence})).String()
}

// Add appends entries to an unsealed turn, and returns their ids. An entry with no
// ID gets the first one that is free. One with an ID replaces the entry that has it.
// A directive that the open turn cannot be resolved with is refused.
func (g *Game) Add(turn int, entries ...Entry) ([]string, error) {
	if err := g.unsealed(turn); err != nil {
		return nil, err
	}
	ids := make([]string, len(entries))
	err := g.change(func(g *Game) error {
		records := slices.Clone(g.records(turn))
		places := make(map[string]int, len(records))
		for i := range records {
			places[records[i].ID] = i
		}
		twins := map[string]int{}
		for i, e := range entries {
			if err := e.own(turn, g.Opening(1)); err != nil {
				return err
			}
			if e.ID == "" {
				first := g.EntryID(turn, e, 0)
				for e.ID = first; taken(records, places, e.ID); e.ID = g.EntryID(turn, e, twins[first]) {
					twins[first]++
				}
			}
			records, ids[i] = put(records, places, e), e.ID
		}
		g.setRecords(turn, slices.DeleteFunc(records, func(r record) bool { return r.ID == "" }))
		return g.errorCausedBy(turn, entries, ids)
	})
	if err != nil {
		return nil, err
	}
	return ids, nil
}

func taken(records []record, places map[string]int, id string) bool {
	i, known := places[id]
	return known && !records[i].Removed
}

// put edits an entry in its place, or appends it. One that comes back after a
// removal goes to the end, and leaves a blank record behind.
func put(records []record, places map[string]int, e Entry) []record {
	next := record{Entry: e}
	if i, known := places[e.ID]; known {
		old := records[i]
		if next = old.becomes(e, false); !old.Removed {
			if !sameJSON(old.Entry, e) {
				records[i] = next
			}
			return records
		}
		records[i] = record{}
	}
	if len(records) > 0 {
		next.At = max(next.At, records[len(records)-1].At)
	}
	places[e.ID] = len(records)
	return append(records, next)
}

// errorCausedBy returns the open turn's error, if it is the fault of one of these entries.
func (g *Game) errorCausedBy(turn int, entries []Entry, ids []string) error {
	if turn != g.Turn() || !slices.ContainsFunc(entries, func(e Entry) bool { return e.Directive != nil }) {
		return nil
	}
	_, err := g.Play(turn)
	if e, ok := errors.AsType[*Error](err); ok && slices.Contains(ids, e.Entry) {
		return err
	}
	return nil
}

// Edit changes an entry of an unsealed turn, such as its orders or its time. The
// entry given to change is a copy, which keeps its id.
func (g *Game) Edit(turn int, id string, change func(*Entry)) error {
	e, ok := g.Entry(turn, id)
	if !ok {
		return &Error{Code: ErrNoEntry, Turn: turn, Entry: id}
	}
	e.unshare()
	change(&e)
	e.ID = id
	_, err := g.Add(turn, e)
	return err
}

// Remove takes entries out of an unsealed turn.
func (g *Game) Remove(turn int, ids ...string) error {
	if err := g.unsealed(turn); err != nil {
		return err
	}
	records := slices.Clone(g.records(turn))
	for _, id := range ids {
		i := indexOf(records, id)
		if i < 0 || records[i].Removed {
			return &Error{Code: ErrNoEntry, Turn: turn, Entry: id}
		}
		records[i] = records[i].becomes(records[i].Entry, true)
	}
	g.setRecords(turn, records)
	return nil
}

// own checks an entry and cuts it loose from the caller's memory.
func (e *Entry) own(turn int, table *play.State) error {
	if !e.fits(table) || len(e.Extra) > 0 && !json.Valid(e.Extra) {
		return &Error{Code: ErrMalformed, Turn: turn, Entry: e.ID}
	}
	e.unshare()
	return nil
}

func (e *Entry) unshare() {
	e.Extra, e.Message.Orders = slices.Clone(e.Extra), slices.Clone(e.Message.Orders)
	for i := range e.Message.Orders {
		e.Message.Orders[i].Args = slices.Clone(e.Message.Orders[i].Args)
	}
	if e.Directive != nil {
		d := *e.Directive
		d.Args, d.Order.Args = slices.Clone(d.Args), slices.Clone(d.Order.Args)
		e.Directive = &d
	}
}

// fits reports whether the entry names only seats at the table, and a real time.
func (e *Entry) fits(table *play.State) bool {
	const secondsInDay = 24 * 60 * 60
	stranger := func(seat play.Seat) bool { return seat != play.Nobody && !table.Seats().Has(seat) }
	strangers := func(args []play.Arg) bool {
		return slices.ContainsFunc(args, func(a play.Arg) bool { return a.Seat != play.NoTrial && stranger(a.Seat) })
	}
	m := &e.Message
	if d := e.Directive; d != nil && (stranger(d.Seat) || strangers(d.Args) || strangers(d.Order.Args) || len(m.Orders) > 0) {
		return false
	}
	goodTime := goodDay(m.Time.Day) && m.Time.Seconds >= 0 && m.Time.Seconds < secondsInDay && m.Time.Precision <= play.Exact
	return goodTime && !stranger(m.From) && !slices.ContainsFunc(m.Orders, func(o play.Order) bool { return strangers(o.Args) })
}
