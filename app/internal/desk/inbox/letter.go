// Package inbox is a turn's messages as the GM sees them: each with its original
// text, how it was read, and what is still to be settled.
//
// It keeps them in the game's journal. Settled orders are ordinary entries, so a
// replay never reads a text again; all else is in the first entry's Extra.
package inbox

import (
	"slices"

	"metro2019/engine/lang"
	"metro2019/engine/play"
)

// Letter is one message, from the forum or entered by hand.
type Letter struct {
	ID string
	// From is who posted it, or nobody while that is not known. Author is the name as pasted.
	From    play.Seat
	Author  string
	Text    string
	ForumID string
	Time    play.Time
	Notes

	// entries counts the journal's entries that hold it.
	entries int
	changed bool
}

// Notes is what the journal keeps about a letter beside its text and orders.
type Notes struct {
	Reading
	// Title is its conversation's. Clan is set if that is a clan's chat, and Private if it is not.
	Title   string `json:"title,omitempty"`
	Clan    string `json:"clan,omitempty"`
	Private bool   `json:"private,omitempty"`

	// Script says that it is a line of a script, which means just what it says.
	Script bool `json:"script,omitempty"`

	// Zone is the forum's, in minutes east of Moscow, when the time was read.
	Zone int `json:"zone,omitempty"`
	// Relative times were counted back from the paste. Vouched ones are the GM's own, or have his word.
	Relative bool `json:"relative,omitempty"`
	Vouched  bool `json:"vouched,omitempty"`

	// Picked is set once the GM has said that this post is the move. The highest wins.
	Picked int `json:"picked,omitempty"`

	// Edited says that its sender has changed it. Revision is a changed text that
	// waits for the GM, and Versions are the texts that are not in force.
	Edited   bool      `json:"edited,omitempty"`
	Revision *Revision `json:"revision,omitempty"`
	Versions []string  `json:"versions,omitempty"`

	// Dismissed says that the GM has called it no move.
	Dismissed bool `json:"dismissed,omitempty"`

	// Echo is an earlier turn with the same words, if nothing shows that these are new.
	// Its orders wait for the GM.
	Echo int `json:"echo,omitempty"`
}

// Reading is what a text was taken to mean.
type Reading struct {
	Items     []Item     `json:"items,omitempty"`
	Questions []Question `json:"questions,omitempty"`
	// Marked says that the text calls itself the clan's move.
	Marked bool `json:"marked,omitempty"`
}

// Revision is another version of a letter.
type Revision struct {
	Text string `json:"text"`
	Reading
}

// Item is one order. Its seat is the sender's, or a clan mate's.
type Item struct {
	Seat  play.Seat  `json:"seat"`
	Order play.Order `json:"order"`
	// Spans are the words that gave it.
	Spans []Span `json:"spans,omitempty"`
	// ByHand says that the GM entered, corrected or chose it.
	ByHand bool `json:"byHand,omitempty"`
	// Aside orders are not played: another post is the move.
	Aside bool `json:"aside,omitempty"`
}

// Span is the bytes [from, to) of a letter's text.
type Span [2]int

// In returns the span's words. A span from a damaged save has none.
func (s Span) In(text string) string {
	if s[0] < 0 || s[0] > s[1] || s[1] > len(text) {
		return ""
	}
	return text[s[0]:s[1]]
}

// Question is a piece of a letter that might be an order.
type Question struct {
	Span    Span      `json:"span"`
	Cause   lang.Text `json:"cause"`
	Options []Option  `json:"options,omitempty"`
	// Partial is as much of an order as was understood.
	Partial Item `json:"partial,omitzero"`
	// Word is the name that fitted no one player, if that was the trouble.
	Word string `json:"word,omitempty"`
}

// Option is one meaning of a question. Named is whom it takes the question's Word for.
type Option struct {
	Items []Item    `json:"items"`
	Named play.Seat `json:"named,omitempty"`
}

func (i Item) same(other Item) bool { return i.Seat == other.Seat && i.Order.Equal(other.Order) }

func sameItems(a, b []Item) bool { return slices.EqualFunc(a, b, Item.same) }

// Timed reports whether the time of sending is known.
func (l *Letter) Timed() bool { return l.Time.Precision != play.Unknown }

// Idle reports whether it holds no order and raises no question.
func (l *Letter) Idle() bool {
	return len(l.Items) == 0 && len(l.Questions) == 0 && l.Revision == nil && (l.From != play.Nobody || l.Dismissed)
}

// Seats are the players whose orders it holds.
func (l *Letter) Seats() (seats play.Seats) {
	for _, item := range l.Items {
		seats.Add(item.Seat)
	}
	return seats
}

// plays reports whether the engine is given an item.
func (l *Letter) plays(item Item) bool { return !item.Aside && l.Echo == 0 }

// Put adds orders where their words stand, since the order written settles equal
// times. One that the letter already holds counts once.
func (l *Letter) Put(items ...Item) {
	for _, item := range items {
		if slices.ContainsFunc(l.Items, item.same) {
			continue
		}
		at := slices.IndexFunc(l.Items, func(other Item) bool {
			return len(item.Spans) > 0 && len(other.Spans) > 0 && other.Spans[0][0] > item.Spans[0][0]
		})
		if at < 0 {
			at = len(l.Items)
		}
		l.Items = slices.Insert(l.Items, at, item)
	}
}

// Settle answers a question with these orders. With none, its words are no order.
func (l *Letter) Settle(question int, items ...Item) {
	for _, item := range items {
		item.ByHand, item.Spans = true, []Span{l.Questions[question].Span}
		l.Put(item)
	}
	l.Questions = slices.Delete(l.Questions, question, question+1)
}

// Revise settles an edit: the new version is taken, or the first one stays. It
// reports whether there was one.
func (l *Letter) Revise(take bool) bool {
	if l.Revision == nil {
		return false
	}
	other := l.Revision.Text
	if take {
		other, l.Text, l.Reading = l.Text, other, l.Revision.Reading
	}
	l.Versions, l.Revision = append(l.Versions, other), nil
	return true
}

// Names returns the player whom an answer puts in the place of the question's Word, or nobody.
func (q *Question) Names(answer Item) play.Seat {
	named := play.Nobody
	for i, arg := range answer.Order.Args {
		if arg.Seat > play.Nobody && (i >= len(q.Partial.Order.Args) || q.Partial.Order.Args[i] != arg) {
			if named != play.Nobody {
				return play.Nobody
			}
			named = arg.Seat
		}
	}
	return named
}
