package session

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"metro2019/engine/game"
	"metro2019/engine/lang"
	"metro2019/engine/play"
	"metro2019/engine/post"
	"metro2019/engine/post/markup"
)

const anonPrefix = "anon/"

func isAnon(text game.Text) bool { return post.TextKind(text.Kind) == post.TextAnon }

// Anon is an accepted anonymous message, ready for the thread.
type Anon struct {
	Copy
	Doc    markup.Doc
	Posted bool
}

// Anons is a turn's queue, by number. One that has been posted keeps its number for good.
func (s *Session) Anons(turn int) []Anon {
	return s.anons.Get(s.Ticks(), turn, func() (queue []Anon) {
		for _, text := range s.anonTexts(s.Game, turn) {
			a := Anon{Copy: Copy{ID: text.Key, Link: s.Link(Thread), Public: true, Tick: TickKey(turn, text.Key)}, Doc: text.Doc}
			a.Posted = s.allTicked(s.Parts(a.Copy, a.Doc))
			queue = append(queue, a)
		}
		return queue
	})
}

// AnonsDue counts the anonymous messages that have not been posted.
func (s *Session) AnonsDue(turn int) (n int) {
	for _, a := range s.Anons(turn) {
		if !a.Posted {
			n++
		}
	}
	return n
}

// takenAnons lists the events that accept a turn's anonymous messages, by number.
func takenAnons(g *game.Game, turn int) (taken []play.Event) {
	if p, err := g.Play(turn); err == nil {
		for i := range p.Events {
			if p.Events[i].Kind == play.AnonTaken {
				taken = append(taken, p.Events[i])
			}
		}
	}
	slices.SortFunc(taken, func(a, b play.Event) int { return cmp.Compare(a.N, b.N) })
	return taken
}

// anonTexts words a turn's anonymous messages. One that is posted keeps the words that it was posted in.
func (s *Session) anonTexts(g *game.Game, turn int) (texts []game.Text) {
	for _, e := range takenAnons(g, turn) {
		text := keptTexts([]post.Text{s.PostWriter(turn).AnonText(turn, int(e.N), e.Word)})[0]
		if r := s.round(turn, text.Key, 0); r.begun() && r.version() != versionOf(text.Doc) {
			if posted, known := s.words(turn, text.Key, r.version()); known {
				text = posted
			}
		}
		texts = append(texts, text)
	}
	return texts
}

// notePosted gives an anonymous message its number while any part of it is ticked.
func (s *Session) notePosted(turn int, name string) {
	name, _, _ = strings.Cut(name, "#")
	n, err := strconv.Atoi(strings.TrimPrefix(name, anonPrefix))
	if err != nil || !strings.HasPrefix(name, anonPrefix) {
		return
	}
	key, _ := game.PostedAnon(n, play.Nobody, "")
	switch r := s.round(turn, name, 0); {
	case !r.begun():
		s.Mark(turn, key, "")
		s.changes++ // the numbers of the others may move up
	case s.Game.Value(turn, key) == "":
		if moved := s.fixNumber(turn, n, r.version(), s.Mark); moved {
			s.changes++
		}
	}
}

// numberOldAnons finds the anonymous messages that the first release ticked without saying which they were.
func (s *Session) numberOldAnons() {
	for turn := s.Game.Turn(); turn > 0; turn-- {
		hasWords := false
		for range s.Game.Values(turn, keyWords+"post") {
			hasWords = true
		}
		if hasWords && turn < s.Game.Sealed() {
			return // this release has been here, and an old turn is slow to read
		}
		for number, version := range s.Game.Values(turn, KeySent+anonPrefix) {
			n, err := strconv.Atoi(number)
			if key, _ := game.PostedAnon(n, play.Nobody, ""); err == nil && s.Game.Value(turn, key) == "" {
				version, _, _ = strings.Cut(version, ":")
				s.fixNumber(turn, n, version, s.Game.SetValue)
			}
		}
	}
}

// fixNumber gives a number for good to the message that was ticked under it in this version.
// It reports whether that changes the numbering.
func (s *Session) fixNumber(turn, n int, version string, set func(turn int, key, value string)) (moved bool) {
	key, value := game.PostedAnon(n, play.Nobody, "") // if it has been withdrawn, its number is still taken
	moved = true
	for _, e := range takenAnons(s.Game, turn) {
		for _, l := range []lang.Lang{lang.RU, lang.EN} {
			w := s.PostWriter(turn)
			w.Lang = l
			if text := w.AnonText(turn, n, e.Word); moved && versionOf(text.Doc) == version {
				_, value = game.PostedAnon(n, e.Actor, e.Word)
				s.keepWords(turn, keptTexts([]post.Text{text})[0], set)
				moved = int(e.N) != n // of two with the same words, it is the one that has the number
			}
		}
	}
	set(turn, key, value)
	return moved
}
