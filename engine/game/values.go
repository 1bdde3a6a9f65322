package game

import (
	"iter"
	"maps"
	"slices"
	"strconv"
	"strings"

	"metro2019/engine/play"
	"metro2019/engine/script"
)

// past lists the fingerprints of a thing's earlier versions, oldest first. It lets
// a merge tell an edit from a disagreement.
type past []string

// keptVersions is how far back a merge can see. Beyond it, the GM is asked.
const keptVersions = 16

func (p past) with(version string) past {
	return append(slices.Clone(p[max(0, len(p)+1-keptVersions):]), version)
}

// cell is a value with its history. An emptied cell stays, so that a merge does
// not bring its old value back.
type cell struct {
	Value string `json:"value,omitempty"`
	Past  past   `json:"past,omitempty"`
	// By marks the change that first set it. See Stamp.
	By string `json:"by,omitempty"`
}

type cells map[string]cell

func withValue(p *part[cells], key, value string) *part[cells] {
	old, known := (*p.get())[key]
	if old.Value == value {
		return p
	}
	next := cell{Value: strings.ToValidUTF8(value, "\ufffd")}
	if known {
		next.Past = old.Past.with(fingerprint(old))
	}
	all := cells{}
	maps.Copy(all, *p.get())
	all[key] = next
	return partOf(all)
}

// under yields the values whose keys have the prefix, by the rest of the key, in order.
func (c cells) under(prefix string) iter.Seq2[string, string] {
	var keys []string
	for key := range c {
		if strings.HasPrefix(key, prefix) && c[key].Value != "" {
			keys = append(keys, key)
		}
	}
	slices.Sort(keys)
	return func(yield func(string, string) bool) {
		for _, key := range keys {
			if !yield(key[len(prefix):], c[key].Value) {
				return
			}
		}
	}
}

// The keys of Game.meta. Those that end in a slash are followed by more.
const (
	keyTitle    = "title"
	keyTable    = "table"
	keyDealt    = "dealt"
	keyEnd      = "end"
	keyBegun    = "begun"
	keyPublic   = "public"
	keyAlias    = "alias/"
	keyGM       = "gm/"
	keyDay      = "day/"
	keyRules    = "rules/"
	keySeal     = "seal/"
	keyWithheld = "withheld/"
)

func (g *Game) get(key string) string { return (*g.meta.get())[key].Value }

func (g *Game) set(key, value string) { g.meta = withValue(g.meta, key, value) }

// Value returns what SetValue stored, or "".
func (g *Game) Value(turn int, key string) string { return (*g.at(turn).values.get())[key].Value }

// SetValue keeps a string beside the journal: a tick, a link, an option of the
// posts. It works in sealed turns too, and turn 0 holds those of the whole game.
// An empty value removes the key. Values never affect a result, and are left out
// of scripts and of the published file.
func (g *Game) SetValue(turn int, key, value string) {
	if turn >= 0 && turn <= maxTurn && g.Value(turn, key) != value {
		t := g.grow(turn)
		t.values = withValue(t.values, key, value)
	}
}

// Values yields a turn's values whose keys have the prefix, by the rest of the
// key, in the order of their keys.
func (g *Game) Values(turn int, prefix string) iter.Seq2[string, string] {
	return g.at(turn).values.get().under(prefix)
}

// Title is the game's name.
func (g *Game) Title() string { return g.get(keyTitle) }

// SetTitle renames the game.
func (g *Game) SetTitle(title string) { g.set(keyTitle, title) }

// Aliases lists the players' other names.
func (g *Game) Aliases() []script.Alias {
	var aliases []script.Alias
	for key, name := range g.meta.get().under(keyAlias) {
		number, _, _ := strings.Cut(key, "/")
		if n, err := strconv.ParseInt(number, 10, 8); err == nil && g.Opening(1).Seats().Has(play.Seat(n)) {
			aliases = append(aliases, script.Alias{Seat: play.Seat(n), Name: name})
		}
	}
	slices.SortStableFunc(aliases, func(a, b script.Alias) int { return int(a.Seat - b.Seat) })
	return aliases
}

// AddAlias gives the player in a seat another name.
func (g *Game) AddAlias(seat play.Seat, name string) {
	if g.Opening(1).Seats().Has(seat) && strings.TrimSpace(name) != "" {
		g.set(aliasKey(seat, name), name)
	}
}

// RemoveAlias undoes AddAlias.
func (g *Game) RemoveAlias(seat play.Seat, name string) { g.set(aliasKey(seat, name), "") }

func aliasKey(seat play.Seat, name string) string { return turnKey(keyAlias, int(seat)) + "/" + name }

// GMs lists the masters' nicks, whose messages are no moves, in alphabetical order.
func (g *Game) GMs() []string {
	var nicks []string
	for _, nick := range g.meta.get().under(keyGM) {
		nicks = append(nicks, nick)
	}
	return nicks
}

// SetGMs replaces the masters' nicks.
func (g *Game) SetGMs(nicks []string) {
	for _, old := range g.GMs() {
		if !slices.Contains(nicks, old) {
			g.set(keyGM+old, "")
		}
	}
	for _, nick := range nicks {
		if strings.TrimSpace(nick) != "" {
			g.set(keyGM+nick, nick)
		}
	}
}

// SetDay moves the deadline of an unsealed turn, and with it those of the later
// turns that have no day of their own. Its hour is the setting "deadline".
func (g *Game) SetDay(turn int, day play.Day) error {
	if err := g.unsealed(turn); err != nil {
		return err
	}
	text := ""
	if day != 0 {
		text = day.String()
	}
	if !goodDay(day) {
		return &Error{Code: ErrMalformed, Turn: turn}
	}
	g.set(turnKey(keyDay, turn), text)
	return nil
}

func goodDay(day play.Day) bool {
	_, err := play.ParseDay(day.String())
	return day == 0 || err == nil
}
