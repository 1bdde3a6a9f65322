// Package store is the library of saved games, kept in the host's records. It
// takes a game as bytes, and looks inside them only to make its ticks.
//
// The records, of which the recovery screen's JavaScript reads the first three:
//
//	game/ID                 the save file, written only over the revision last seen
//	card/ID                 what the list of games shows, as JSON
//	tick/ID/TIME/HASH       a value set since the save file was written, as JSON
//	draft/ID/NAME           a half-typed text, left by the first release
//	point/ID/TIME/TURN/WHY  a restore point
//	aside/ID/TIME           a save file that could not be read
//	ruleset/ID…             a draft of the game's rules, which package rulesets writes
//	erased/ID               a mark that the game was erased for good
package store

import (
	"cmp"
	"encoding/json"
	"slices"
	"strings"
	"time"

	"metro2019/app/internal/host"
	"metro2019/engine/lang"
)

// Host is the part of the host that a library needs.
type Host interface {
	host.Clock
	host.Records
	host.Lifecycle
}

// Summary describes a game to a list that has not loaded it.
type Summary struct {
	ID      string      `json:"-"`
	Title   string      `json:"title"`
	File    string      `json:"file"` // the name to download it under
	Turn    int         `json:"turn"`
	Phases  lang.Phases `json:"phases,omitempty"`
	Players int         `json:"players"`
	Over    bool        `json:"over,omitempty"`
	// Seals is a fingerprint of the closed turns.
	Seals string `json:"seals,omitempty"`
}

// Card is a game's entry in the library.
type Card struct {
	Summary

	Saved    time.Time `json:"saved"`
	Exported time.Time `json:"exported,omitzero"`
	// ExportedSeals is what Seals was when it was last exported.
	ExportedSeals string `json:"exportedSeals,omitempty"`
	Deleted       bool   `json:"deleted,omitempty"`
}

// Library is the games of this browser. If the store fails, it goes on in
// memory, and Trouble says so.
type Library struct {
	// OnChanged is told when another tab has saved, or ticked in, a game that this one has opened.
	OnChanged func(id string)
	// OnQuiet is told that the present callback has changed nothing that can be seen.
	OnQuiet func()
	// OnConflict is given a game that was not saved because another tab saved
	// first. That copy has been made a restore point.
	OnConflict func(id string, ours []byte)
	// OnErased is told that another tab has erased a game for good. It is no longer in the library.
	OnErased func(id string)
	// Persistent says that the browser has promised not to evict the games.
	Persistent bool

	host    Host
	cards   map[string]Card
	slots   map[string]*slot
	listed  bool
	readErr error

	lastStamp int64
}

// New returns the library, and starts to read its list.
func New(h Host) *Library {
	l := &Library{
		OnChanged: func(string) {}, OnQuiet: func() {}, OnConflict: func(string, []byte) {}, OnErased: func(string) {},
		host: h, cards: map[string]Card{}, slots: map[string]*slot{},
	}
	h.Watch(func(n host.Notice) {
		switch n {
		case host.Hidden:
			l.Flush()
		case host.RecordsChanged:
			l.list()
			l.findChanged()
		}
	})
	l.list()
	return l
}

// Persist brings Persistent up to date, after asking the browser for its promise if ask is set.
func (l *Library) Persist(ask bool) {
	l.host.Persist(ask, func(granted bool) { l.Persistent = granted })
}

// Listed reports whether Cards is complete.
func (l *Library) Listed() bool { return l.listed }

// Cards returns every game, deleted ones included, the latest saved first.
func (l *Library) Cards() []Card {
	cards := make([]Card, 0, len(l.cards))
	for _, c := range l.cards {
		cards = append(cards, c)
	}
	slices.SortFunc(cards, func(a, b Card) int { return cmp.Or(b.Saved.Compare(a.Saved), cmp.Compare(a.ID, b.ID)) })
	return cards
}

// Card returns one game's card.
func (l *Library) Card(id string) (Card, bool) {
	c, ok := l.cards[id]
	return c, ok
}

func (l *Library) list() {
	l.host.Read("card/", func(records []host.Record, err error) {
		l.listed, l.readErr = true, err
		if err != nil {
			return
		}
		cards := map[string]Card{}
		for _, r := range records {
			var c Card
			_ = json.Unmarshal(r.Data, &c) // a damaged card is blank, and still leads to its game
			c.ID = strings.TrimPrefix(r.Key, "card/")
			cards[c.ID] = c
		}
		for id, c := range l.cards {
			if l.slot(id).holds("card/" + id) { // newer than what was read
				cards[id] = c
			}
		}
		l.cards = cards
	})
}

func (l *Library) findChanged() {
	for id, s := range l.slots {
		if s.rev == 0 {
			continue
		}
		l.read("game/"+id, func(r host.Record, err error) {
			if err == nil && r.Rev != s.rev && !s.holds("game/"+id) {
				l.unlessErased(id, func() { l.OnChanged(id) })
			} else {
				l.findTicks(id)
			}
		})
	}
}

// read gets exactly one record, whose revision is 0 if it is absent.
func (l *Library) read(key string, done func(host.Record, error)) {
	l.host.Read(key, func(records []host.Record, err error) {
		if len(records) == 0 || records[0].Key != key {
			records = []host.Record{{Key: key}}
		}
		done(records[0], err)
	})
}

func (l *Library) putCard(c Card) {
	l.cards[c.ID] = c
	data, _ := json.Marshal(c) // plain data
	l.slot(c.ID).put("card/"+c.ID, data)
}

func (l *Library) editCard(id string, edit func(*Card)) {
	if c, ok := l.cards[id]; ok {
		edit(&c)
		l.putCard(c)
		l.flush(id)
	}
}

// MarkExported notes that a backup file has been made.
func (l *Library) MarkExported(id string) {
	l.editCard(id, func(c *Card) { c.Exported, c.ExportedSeals = l.host.Now(), c.Seals })
}

// SetDeleted moves a game to the bin, or back. Nothing in the bin expires.
func (l *Library) SetDeleted(id string, deleted bool) {
	l.editCard(id, func(c *Card) { c.Deleted = deleted })
}
