package session

import (
	"cmp"
	"encoding/json"
	"slices"
	"strings"

	"metro2019/engine/game"
	"metro2019/engine/post/markup"
)

// A text goes out in rounds: first itself, then each correction. A round's ticks hold the
// version of the text that it brings the reader to, and the words of every version that was
// ticked are kept. So what a reader has is known, however often the turn is closed again.

const (
	// fixPrefix starts the tick of a correction, once for each round.
	fixPrefix = "fix/"
	// keyWords is followed by a text's key, its version and a fingerprint of the value, which
	// is the text. Two copies of a game therefore never disagree on one.
	keyWords = "words/"
)

func wordsKey(key, version string) string { return keyWords + key + " " + version + " " }

func roundTick(turn int, key string, round int) string {
	return TickKey(turn, strings.Repeat(fixPrefix, round)+key)
}

// words finds a version of a turn's text: among those that were ticked, or else as sealed.
func (s *Session) words(turn int, key, version string) (game.Text, bool) {
	for _, value := range s.Game.Values(turn, wordsKey(key, version)) {
		var text game.Text
		if json.Unmarshal([]byte(value), &text) == nil {
			return text, true
		}
	}
	for _, text := range s.sealedVersions(turn) {
		if text.Key == key && versionOf(text.Doc) == version {
			return text, true
		}
	}
	return game.Text{Key: key}, version == versionOf(nil)
}

// sealedVersions lists a turn's texts as last sealed, and before that those that differed.
func (s *Session) sealedVersions(turn int) []game.Text {
	texts := slices.Clone(s.Game.Texts(turn))
	for _, change := range s.Game.Corrections(turn) {
		if change.Was != nil {
			texts = append(texts, *change.Was)
		}
	}
	return texts
}

// keepWords hands set the value that keeps a text's words, unless the game has it.
func (s *Session) keepWords(turn int, text game.Text, set func(turn int, key, value string)) {
	key := wordsKey(text.Key, versionOf(text.Doc))
	for range s.Game.Values(turn, key) {
		return
	}
	set(turn, key+ID(text), ToJSON(text))
}

// keepOldWords keeps, in the next game, the words of the texts that the first release
// ticked without them, before closing their turns again replaces them.
func (s *Session) keepOldWords(next *game.Game) {
	for turn := s.Game.Turn(); turn <= min(next.Sealed(), s.Game.Reached()); turn++ {
		for _, text := range s.sealedVersions(turn) {
			spans := append(s.sentSpans(roundTick(turn, text.Key, 0)), s.sentSpans(roundTick(turn, text.Key, 1))...)
			if slices.ContainsFunc(spans, func(sp span) bool { return sp.version == versionOf(text.Doc) }) {
				s.keepWords(turn, text, next.SetValue)
			}
		}
	}
}

// round is one sending of a text or of a correction to it, as far as it is ticked.
type round struct {
	n     int
	spans []span
}

func (r round) begun() bool { return len(r.spans) > 0 }

// version is what the round brings its reader to. Earlier parts may have been ticked in
// a wording that differed only further on.
func (r round) version() string { return last(r.spans).version }

func (r round) complete() bool {
	runs := joined(r.spans)
	return len(runs) == 1 && runs[0].from == 0 && runs[0].to == toEnd
}

func (s *Session) round(turn int, key string, n int) round {
	r := round{n, s.sentSpans(roundTick(turn, key, n))}
	for i := range r.spans {
		if n > 0 {
			r.spans[i].number = 0 // the first release worded corrections otherwise, so its parts cannot be found again
		}
	}
	return r
}

// lastRound is a text's latest round that has a tick, or else its first.
func (s *Session) lastRound(turn int, key string) round {
	first := s.round(turn, key, 0)
	r := first
	for next := s.round(turn, key, 1); next.begun(); next = s.round(turn, key, next.n+1) {
		r = next
	}
	// The first release sent a text whole again once it had lost the words of its correction.
	if r.n == 1 && first.begun() && !strings.Contains(r.spans[0].value, ":") {
		if _, known := s.words(turn, key, r.version()); !known {
			return first
		}
	}
	return r
}

// leadsTo reports whether all that is ticked in a round still holds for the text as it stands.
func (s *Session) leadsTo(turn int, r round, text game.Text) bool {
	if r.version() == versionOf(text.Doc) {
		return true
	}
	was, known := s.words(turn, text.Key, r.version())
	return known && r.n == 0 && startsAlike(was.Doc, text.Doc, last(s.placed(r.spans, was.Doc)).to)
}

// readerHas returns what a round has left a text's readers with. That is not known after half a
// correction, nor if some of them are new to it: those must not be shown what it used to say.
func (s *Session) readerHas(turn int, now game.Text, r round) (doc markup.Doc, known bool) {
	reached := func(was *game.Text) bool { return len(was.Doc) == 0 || now.Readers&^was.Readers == 0 }
	if !r.begun() { // it went out with no tick
		was := s.earlier(turn, now.Key)
		return cmp.Or(was, &game.Text{}).Doc, was != nil && reached(was)
	}
	text, known := s.words(turn, now.Key, r.version())
	if known = known && reached(&text); r.n > 0 {
		return text.Doc, known && r.complete()
	}
	for _, run := range joined(s.placed(r.spans, text.Doc)) {
		doc = append(doc, stretch(text.Doc, run.from, run.to)...)
	}
	return doc, known
}

// earlier is a text as it was before its turn was last closed again, or nil if that changed nothing.
func (s *Session) earlier(turn int, key string) *game.Text {
	for _, change := range s.Game.Corrections(turn) {
		if change.Was != nil && change.Was.Key == key {
			return change.Was
		}
	}
	return nil
}

// withdrawn lists the texts that a turn once gave, and that are not among these.
func (s *Session) withdrawn(turn int, texts []game.Text) (gone []game.Text) {
	isNew := func(key string) bool {
		hasKey := func(t game.Text) bool { return t.Key == key }
		return !slices.ContainsFunc(texts, hasKey) && !slices.ContainsFunc(gone, hasKey)
	}
	for name := range s.Game.Values(turn, keyWords) {
		key, rest, _ := strings.Cut(name, " ")
		if !isNew(key) {
			continue
		}
		version, _, _ := strings.Cut(rest, " ")
		if text, known := s.words(turn, key, version); known && s.lastRound(turn, key).begun() {
			gone = append(gone, text)
		}
	}
	for _, text := range s.sealedVersions(turn) {
		if isNew(text.Key) && (!isAnon(text) || s.lastRound(turn, text.Key).begun()) {
			gone = append(gone, text)
		}
	}
	return gone
}

// AgainstSent lists how a turn's texts in a corrected copy of the game differ from what their
// readers have. A text with no tick is compared with what was last sealed.
func (s *Session) AgainstSent(corrected *game.Game, turn int) (changes []game.Change) {
	texts := corrected.Texts(turn)
	for _, change := range s.Game.Changes(turn, texts) {
		if text := cmp.Or(change.Now, change.Was); !isAnon(*text) && !s.lastRound(turn, text.Key).begun() {
			changes = append(changes, change)
		}
	}
	compare := func(key string, now *game.Text) {
		r := s.lastRound(turn, key)
		if !r.begun() || now != nil && r.version() == versionOf(now.Doc) || now == nil && r.version() == versionOf(nil) {
			return
		}
		change := game.Change{Turn: turn, Now: now}
		if was, _ := s.words(turn, key, r.version()); len(was.Doc) > 0 {
			change.Was = &was
		}
		if change.Was != nil || now != nil {
			changes = append(changes, change)
		}
	}
	for _, text := range s.standing(corrected, turn) {
		compare(text.Key, &text)
	}
	for _, text := range s.withdrawn(turn, s.standing(corrected, turn)) {
		compare(text.Key, nil)
	}
	return changes
}

// NotSent takes back the ticks of what last went out for a text, as when the forum refused it.
func (s *Session) NotSent(turn int, key, version string) {
	if r := s.lastRound(turn, key); r.begun() && r.version() == version {
		for _, sp := range r.spans {
			s.Tick(sp.tick, "", false)
		}
	}
}
