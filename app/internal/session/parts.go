package session

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"strings"

	"metro2019/engine/game"
	"metro2019/engine/post/markup"
)

// Part is one forum message out of a text that may need several.
type Part struct {
	Copy
	// N counts from 1.
	N int
}

// span is the stretch of a text that one forum message holds, in characters without markup.
// A tick keeps it as VERSION:FROM:TO, so it outlasts a change of the length limit.
type span struct {
	tick, value string
	// version is that of the whole text.
	version  string
	from, to int
	// number is set instead of from and to by a tick of the first release, which holds only the version.
	number int
}

// toEnd is the end of a text's last span.
const toEnd = math.MaxInt32

func newSpan(tick, version string, from, to int) span {
	if tick != "" && from > 0 {
		tick += "#@" + itoa(from)
	}
	return span{tick: tick, value: version + ":" + itoa(from) + ":" + itoa(to), version: version, from: from, to: to}
}

// sentSpans lists the ticked parts of a text, in any of its wordings.
func (s *Session) sentSpans(tick string) (spans []span) {
	if tick == "" {
		return nil
	}
	for suffix, value := range s.Game.Values(tickPlace(tick)) {
		if suffix != "" && suffix[0] != '#' {
			continue
		}
		sp, fields := span{tick: tick + suffix, value: value, to: toEnd}, strings.Split(value, ":")
		if sp.version = fields[0]; len(fields) == 3 {
			sp.from, _ = strconv.Atoi(fields[1])
			sp.to, _ = strconv.Atoi(fields[2])
		} else {
			sp.number, _ = strconv.Atoi(cmp.Or(strings.TrimPrefix(suffix, "#"), "1"))
		}
		spans = append(spans, sp)
	}
	slices.SortStableFunc(spans, byStart)
	return spans
}

func byStart(a, b span) int { return cmp.Compare(a.from, b.from) }

// placed works out the stretches of the ticks that name a part by its number.
func (s *Session) placed(spans []span, doc markup.Doc) (placed []span) {
	for _, sp := range spans {
		if sp.number > 0 {
			pieces := s.split(doc)
			if sp.number > len(pieces) {
				continue
			}
			if sp.from = length(slices.Concat(pieces[:sp.number-1]...)); sp.number < len(pieces) {
				sp.to = sp.from + length(pieces[sp.number-1])
			}
		}
		placed = append(placed, sp)
	}
	slices.SortStableFunc(placed, byStart)
	return placed
}

// keepOldCuts gives the ticks that name a part by its number their stretches, if the next game cuts texts otherwise.
func (s *Session) keepOldCuts(next *game.Game) {
	if next.Value(0, KeyLimit) == s.GameValue(KeyLimit) && next.Value(0, KeyDialect) == s.GameValue(KeyDialect) {
		return
	}
	for turn := range s.Game.Reached() + 1 {
		texts := s.Game.Texts(turn)
		if turn == 0 {
			texts = s.Texts(0)
		}
		for _, text := range texts {
			for _, sp := range s.placed(s.sentSpans(TickKey(turn, text.Key)), text.Doc) {
				if _, name := tickPlace(sp.tick); sp.number > 0 && sp.version == versionOf(text.Doc) {
					next.SetValue(turn, name, newSpan("", sp.version, sp.from, sp.to).value)
				}
			}
		}
	}
}

func (s *Session) split(doc markup.Doc) []markup.Doc {
	if len(doc.Render(s.Dialect())) <= s.Limit() {
		return []markup.Doc{doc}
	}
	return doc.Split(s.Dialect(), s.Limit())
}

// Parts writes a text for the game's forum. The parts that are ticked stay as they
// were cut, and the rest is cut at the present length limit.
func (s *Session) Parts(c Copy, doc markup.Doc) []Part {
	version := versionOf(doc)
	return s.partsAround(c, doc, version, slices.DeleteFunc(s.sentSpans(c.Tick), func(sp span) bool { return sp.version != version }))
}

func (s *Session) allTicked(parts []Part) bool {
	return !slices.ContainsFunc(parts, func(p Part) bool { return !s.Ticked(p.Copy) })
}

// partsAround is Parts with the spans that count as sent, and the version that new ticks are to hold.
func (s *Session) partsAround(c Copy, doc markup.Doc, version string, sent []span) (parts []Part) {
	add := func(sp span, piece markup.Doc) {
		part := Part{c, len(parts) + 1}
		// Blocks drops an empty line at a cut, on whichever side it fell.
		if part.Text = markup.Blocks(piece).Render(s.Dialect()); c.Tick != "" {
			part.Tick, part.Wording = sp.tick, sp.value
		}
		if part.N > 1 {
			part.ID += "#" + itoa(part.N)
		}
		parts = append(parts, part)
	}
	at, end := 0, max(length(doc), 1)
	fill := func(to int) {
		if at >= min(to, end) {
			return
		}
		pieces := s.split(stretch(doc, at, to))
		for i, piece := range pieces {
			from := at
			if at += length(piece); i == len(pieces)-1 {
				at = to
			}
			add(newSpan(c.Tick, version, from, at), piece)
		}
	}
	for _, sp := range s.placed(sent, doc) {
		if sp.to > at { // two GMs may have cut it differently
			fill(sp.from)
			add(sp, stretch(doc, sp.from, sp.to))
			at = sp.to
		}
	}
	fill(toEnd)
	return parts
}

// joined makes one span of each run of spans that meet.
func joined(spans []span) (runs []span) {
	for _, sp := range spans {
		if last := len(runs) - 1; last >= 0 && sp.from <= runs[last].to {
			runs[last].to = max(runs[last].to, sp.to)
		} else {
			runs = append(runs, sp)
		}
	}
	return runs
}
