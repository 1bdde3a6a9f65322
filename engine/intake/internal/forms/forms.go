// Package forms cuts a paste into posts: chat logs, forum pages, BBCode quotes, tables and JSON.
// It finds who wrote what and when, and never looks at what a post means.
package forms

import (
	"time"

	"metro2019/engine/intake/internal/forum"
	"metro2019/engine/intake/internal/phrase"
	"metro2019/engine/intake/internal/stamp"
	"metro2019/engine/play"
)

// The limits of a paste.
const (
	MaxPosts = 20000
	MaxDepth = 50
)

// Env is what the game knows that helps to tell a header from a line of text.
type Env struct {
	Clock stamp.Clock
	// Bare is set when the GM has said whose text this is.
	Bare bool
	// Known reports whether a name is a player's or a GM's.
	Known func(name string) bool
	// Own reports whether it is the name of the one whose text this is.
	Own func(name string) bool
	// Wording reports whether a text holds a word of the game or of grammar.
	Wording func(text string) bool
	// Order reports whether a text names an order or a slot.
	Order func(text string) bool
	// Move reports whether it reads as an order with a value, or nearly so.
	Move func(text string) bool
	// Keys finds the orders and slots in a table's heading.
	Keys func(heading string) []phrase.Key
	// Players returns those whom a text names.
	Players func(text string) play.Seats
	// Speaks reports whether a sender may write orders for another player.
	Speaks func(sender, name string) bool
}

// Kind is what a piece of a paste is.
type Kind uint8

// The kinds of piece.
const (
	Message   Kind = iota
	Loose          // text under no header
	Stray          // the same, between the posts of a forum page or above a table
	Guessed        // text on a page of an unknown layout, under the nearest nick
	Furniture      // the page's own words
	Signed         // a signature that the markup sets apart
	Directive      // a script's "! ..." line
)

// Post is one piece of a paste.
type Post struct {
	Kind Kind
	Line int
	// Name is the sender as written. Account is set if the forum wrote it.
	Name    string
	Account bool
	Markup  bool // it comes from a page's HTML
	Text    string
	Sent    stamp.Stamp
	BadTime string // a time that could not be read
	ID      string
	Heading *Heading // of the page that it stands on, if the paste shows one
	Turn    int      // of the script's "turn" line above it
	Edited  bool
	Edit    stamp.Stamp
	Parts   []Part
	// Number is its place in a thread, and Thread is set once it is known to stand in one.
	Number int
	Thread bool

	marks       forum.Marks
	fromFields  bool // it was put together from a form's fields, so what repeats in it is no signature
	newestFirst bool // it stands in a list that runs backwards
}

// Heading is what a page says of itself.
type Heading struct {
	Title string
	// Members are the names in a private conversation, and Link its address.
	Members []string
	Link    string
	// Previous and Next say that it has other pages.
	Previous, Next bool
	// Zone is the one that the page names for its times, or nil.
	Zone *time.Location
	// Thread and Private say which it is, if the page shows that. A thread may give an Address within it, and the Page's number.
	Thread, Private bool
	Address         string
	Page            int
	// Collected is when the courier script read it, back to Since. intake.Conversation explains the rest.
	Collected, Since time.Time
	Failed, Mail     bool
}

// IsPasted reports whether the GM copied the page himself. One with no heading is.
func (h *Heading) IsPasted() bool { return h == nil || h.Collected.IsZero() }

// Fault is why a paste cannot be cut up.
type Fault struct {
	Code FaultCode
	Line int
}

// FaultCode is the kind of a Fault.
type FaultCode uint8

// The kinds of fault.
const (
	TooMany FaultCode = iota + 1
	TooDeep
	BadJSON
)

// Split cuts a text with plain line ends into posts.
func Split(text string, env Env) ([]Post, *Fault) {
	closes, fault := matchQuotes(text)
	if fault != nil {
		return nil, fault
	}
	posts, fault := fromJSON(text, env)
	if posts == nil && fault == nil {
		posts = fromTable(text, env)
	}
	if posts == nil && fault == nil {
		posts = fromLines(text, closes, env)
	}
	count := 0
	for i := range posts {
		if posts[i].Kind == Message {
			count++
		}
	}
	if count > MaxPosts {
		return nil, &Fault{Code: TooMany}
	}
	markParts(posts)
	return posts, fault
}
