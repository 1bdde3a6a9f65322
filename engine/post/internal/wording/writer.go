// Package wording holds the phrases that every audience shares: names, orders, times,
// reasons, errors, and one event's sentence. What it returns may hold prose's marks.
package wording

import (
	"cmp"
	"strings"

	"metro2019/engine/lang"
	"metro2019/engine/play"
	"metro2019/engine/post/internal/prose"
	"metro2019/engine/rules"
)

// Writer names the things of one game in one language. It holds no secrets.
type Writer struct {
	Lang  lang.Lang
	Rules *rules.Ruleset
	// Nicks stand in seat order.
	Nicks []string
	// Settings are those that the GM has set.
	Settings map[string]string
}

// Seated returns the writer with the nicks and settings of s, unless that is nil.
func Seated(w Writer, s *play.State) Writer {
	if s == nil {
		return w
	}
	w.Settings = s.Settings
	w.Nicks = make([]string, len(s.Players))
	for i := range s.Players {
		w.Nicks[i] = s.Players[i].Nick
	}
	return w
}

// InForce returns the value that a setting has in this game.
func (w Writer) InForce(id string) string { return cmp.Or(w.Settings[id], w.Rules.Default(id)) }

func (w Writer) Say(t lang.Text, pairs ...string) string {
	return w.Rules.PhaseNames().Fill(t, w.Lang, pairs...)
}

// TurnName is a turn's name if the rules have phases, and otherwise its number.
func (w Writer) TurnName(turn int) string { return w.Rules.PhaseNames().Name(w.Lang, turn) }

// Fill is lang.Text.Fill with each value worked out only if the text has it.
func (w Writer) Fill(t lang.Text, value func(name string) string) string {
	var pairs []string
	for _, part := range strings.Split(t.In(w.Lang), "{")[1:] {
		name, _, _ := strings.Cut(part, "}")
		pairs = append(pairs, name, value(name))
	}
	return w.Say(t, pairs...)
}

// LookUp falls back to the key, which a damaged file may hold.
func LookUp[K ~string](w Writer, table prose.Table[K], key K, pairs ...string) string {
	if text := table.Find(key); text.RU != "" {
		return w.Say(text, pairs...)
	}
	return string(key)
}

func (w Writer) Count(p lang.Plural, n int) string { return p.Count(w.Lang, float64(n)) }

// Number has a true minus, since a hyphen after a dash is easily missed.
func (w Writer) Number(n float64) string { return strings.Replace(w.Lang.Number(n), "-", "−", 1) }

func (w Writer) Quoted(s string) string { return w.Say(textQuoted, "text", s) }

// Series lists things with a word such as "and" before the last.
func (w Writer) Series(last lang.Text, items []string) string {
	if len(items) < 2 {
		return prose.Commas(items)
	}
	return w.Say(last, "a", prose.Commas(items[:len(items)-1]), "b", items[len(items)-1])
}

// QuotedSeries lists names, each in quotes.
func (w Writer) QuotedSeries(names []string) string {
	return w.Series(TextAnd, prose.Each(names, w.Quoted))
}

func (w Writer) OrNone(list string) string {
	if list == "" {
		return w.Say(textNone)
	}
	return list
}
