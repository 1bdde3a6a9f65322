// Package post puts events and errors into words: the GM's trace, the public
// posts, the private reports, and the small phrases that a screen needs.
//
// It names no role or ability: names come from the ruleset. A public text is
// written from public events alone, and a private one from what its reader is
// told, so a leak cannot be written by accident.
package post

import (
	"cmp"
	"slices"

	"metro2019/engine/lang"
	"metro2019/engine/play"
	"metro2019/engine/rules"
)

// Writer words one game in one language. It holds no secrets.
type Writer struct {
	Lang  lang.Lang
	Rules *rules.Ruleset
	// Nicks stand in seat order.
	Nicks []string
	Style Style

	// settings are those that the GM has set, by the state that gave the nicks.
	settings map[string]string
}

// Style is the GM's own wording. An empty field keeps the usual words. All of it
// is posted as text, never as BBCode, but a whole web address is a link.
type Style struct {
	// Title heads the opening post, and Intro follows it.
	Title string `json:"title,omitempty"`
	Intro string `json:"intro,omitempty"`
	// Header heads a result post; {turn} in it stands for the turn's number.
	// Flavour follows it, and Footer ends the post.
	Header  string `json:"header,omitempty"`
	Flavour string `json:"flavour,omitempty"`
	Footer  string `json:"footer,omitempty"`
	// Rebirth follows the news of the Rebirth.
	Rebirth string `json:"rebirth,omitempty"`
}

// New returns a writer with the nicks of s, which may be nil if none is needed.
func New(l lang.Lang, r *rules.Ruleset, s *play.State) Writer {
	return Writer{Lang: l, Rules: r}.seated(s)
}

func (w Writer) seated(s *play.State) Writer {
	if s == nil {
		return w
	}
	w.settings = s.Settings
	w.Nicks = make([]string, len(s.Players))
	for i := range s.Players {
		w.Nicks[i] = s.Players[i].Nick
	}
	return w
}

func (w Writer) setting(id string) string { return cmp.Or(w.settings[id], w.Rules.Default(id)) }

// Turn is one resolved turn.
type Turn struct {
	// Before is the state that it was resolved from.
	Before *play.State
	Input  *play.Input
	Result *play.Result
	// Next is the day of the next deadline, or zero if that is not known.
	Next play.Day
	// Rules are those that it was resolved under, if not the writer's.
	Rules *rules.Ruleset
}

func (t Turn) number() int { return t.Before.Turn + 1 }

// during returns the writer with the rules and nicks of a turn.
func (w Writer) during(t Turn) Writer {
	if t.Rules != nil {
		w.Rules = t.Rules
	}
	if t.Result.State != nil {
		return w.seated(t.Result.State)
	}
	w = w.seated(t.Before)
	for _, d := range t.Input.Directives {
		if renames(d) && t.Before.Seats().Has(d.Seat) {
			w.Nicks[d.Seat-1] = d.Text
		}
	}
	return w
}

func renames(d play.Directive) bool { return d.Kind == play.Replace || d.Kind == play.Rename }

// only returns the events of the given kinds.
func only(events []play.Event, kinds ...play.Kind) []*play.Event {
	var found []*play.Event
	for i := range events {
		if slices.Contains(kinds, events[i].Kind) {
			found = append(found, &events[i])
		}
	}
	return found
}

// each words every item of a list.
func each[T any](items []T, word func(T) string) []string {
	words := make([]string, len(items))
	for i, item := range items {
		words[i] = word(item)
	}
	return words
}

// either picks one of two sentences.
func either(first bool, a, b lang.Text) lang.Text {
	if first {
		return a
	}
	return b
}
