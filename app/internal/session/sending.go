package session

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"metro2019/engine/game"
	"metro2019/engine/lang"
	"metro2019/engine/play"
	"metro2019/engine/post/markup"
)

// Copy is a text for the GM to paste into the forum.
type Copy struct {
	// ID is unique on its screen.
	ID   string
	Text string
	// Reader is a nick or a clan's name. It is empty for the thread.
	Reader string
	// Link, if set, is opened once the text is on the clipboard.
	Link string
	// Public says that anyone may read the text. Any other is taken for a secret.
	Public bool
	// Tick, if set, is the key of a "sent" tick that copying sets.
	Tick string

	// Wording says which stretch of which wording of a text this is, whatever the forum's markup.
	Wording string
}

// Version is what a tick remembers of the text that was sent.
func (c Copy) Version() string {
	if c.Wording != "" || c.Tick == "" {
		return c.Wording
	}
	return Fingerprint(c.Text)
}

// The keys of the values that are kept with a game.
const (
	KeyPostLang = "post/lang"
	KeyDialect  = "post/dialect"
	KeyLimit    = "post/limit"
	KeyLink     = "link/"
	KeySent     = "sent/"
	KeySample   = "sample"
	KeyAgreed   = "agreed"
)

// PostLang is the language of what the GM sends.
func (s *Session) PostLang() lang.Lang {
	return Language(cmp.Or(s.GameValue(KeyPostLang), string(s.Lang)))
}

// Dialect is the markup of the game's forum.
func (s *Session) Dialect() markup.Dialect {
	return cmp.Or(markup.Dialect(s.GameValue(KeyDialect)), markup.XenForo)
}

// Limit is the forum's longest message in characters, or 0 for any length.
func (s *Session) Limit() int {
	if n, err := strconv.Atoi(s.GameValue(KeyLimit)); err == nil {
		return n
	}
	return s.Dialect().Limit()
}

// versionOf passes over the blank, which the first release's texts did not have.
func versionOf(doc markup.Doc) string {
	return Fingerprint(strings.Join(doc.WithoutBlank().Lines(), "\n"))
}

// TickKey names the "sent" tick of something in a turn, for Copy.Tick.
func TickKey(turn int, what string) string { return itoa(turn) + "/" + what }

func tickPlace(key string) (turn int, name string) {
	number, what, _ := strings.Cut(key, "/")
	turn, _ = strconv.Atoi(number)
	return turn, KeySent + what
}

// Ticked reports whether the text is ticked as sent. A tick is for one wording:
// it does not hold once the text has changed.
func (s *Session) Ticked(c Copy) bool { return s.sentVersion(c.Tick) == c.Version() }

// Outdated reports whether the text was sent in another wording.
func (s *Session) Outdated(c Copy) bool { return s.EverTicked(c.Tick) && !s.Ticked(c) }

func (s *Session) EverTicked(key string) bool { return s.sentVersion(key) != "" }

func (s *Session) sentVersion(key string) string { return s.Game.Value(tickPlace(key)) }

// Tick notes that a part has been sent, or has not. Key and version are its Tick and its Version.
func (s *Session) Tick(key, version string, on bool) {
	if s.Game == nil {
		return
	}
	s.undone = nil // what went out is of the game as it stands now
	turn, name := tickPlace(key)
	if !on {
		version = ""
	} else if turn > 0 && s.Sealed(turn) {
		s.keepPublished()
	}
	if on && turn > 0 {
		s.keepSent(turn, key, version)
	}
	s.Mark(turn, name, version)
	s.notePosted(turn, strings.TrimPrefix(name, KeySent))
}

// keepSent keeps the words and the wording of the turn's text that is being ticked.
func (s *Session) keepSent(turn int, tick, value string) {
	key, _, _ := strings.Cut(strings.ReplaceAll(strings.TrimPrefix(tick, TickKey(turn, "")), fixPrefix, ""), "#")
	version, _, _ := strings.Cut(value, ":")
	isIt := func(text game.Text) bool { return text.Key == key && versionOf(text.Doc) == version }
	texts := s.anonTexts(s.Game, turn)
	if s.Sealed(turn) {
		texts = s.standing(s.Game, turn)
	}
	if at := slices.IndexFunc(texts, isIt); at >= 0 {
		s.keepWording(turn, texts[at], s.wordingOf(s.Game, turn, key))
		s.keepWords(turn, texts[at], s.Mark)
		return
	}
	// A receipt may come after the settings or the turn have changed.
	texts = s.sealedVersions(turn)
	if at := slices.IndexFunc(texts, isIt); at >= 0 {
		s.keepWording(turn, texts[at], s.Wording(turn))
		s.keepWords(turn, texts[at], s.Mark)
	}
}

// Conversation is a place on the forum where the GM writes.
type Conversation string

const Thread Conversation = "thread"

// Private is the conversation with a seat's present player. A substitute has a
// new one, so that no report is pasted to the player whom he replaced.
func (s *Session) Private(seat play.Seat) Conversation {
	return PrivateWith(s.State(s.Game.Turn()).Nick(seat))
}

func PrivateWith(nick string) Conversation { return Conversation("player/" + nick) }

// ClanChat is a clan's present chat. The Rebirth opens a new one.
func (s *Session) ClanChat(team string) Conversation {
	return Conversation("clan/" + team + "/" + itoa(s.Game.Opening(s.Game.Turn()).Rebirth))
}

func (s *Session) Link(c Conversation) string { return s.GameValue(KeyLink + string(c)) }

// keyCopied starts the key of a value that says that a text has been copied. Its gist follows.
const keyCopied = "copied/"

// gist is a fingerprint of a text's letters and digits. It is the same as BBCode and as the forum shows it.
func gist(text string) string {
	var letters strings.Builder
	for piece := range strings.SplitSeq(text, "[") {
		if _, after, tagged := strings.Cut(piece, "]"); tagged {
			piece = after
		}
		for _, r := range piece {
			if unicode.IsLetter(r) || unicode.IsDigit(r) {
				letters.WriteRune(r)
			}
		}
	}
	return Fingerprint(letters.String())
}

// IsOwn reports whether a text is one that the page wrote. A report repeats its reader's orders, and they must not be read again.
func (s *Session) IsOwn(text string) bool {
	known := s.gists.Get(s.Journal(), 0, func() map[string]bool {
		gists := map[string]bool{}
		for _, sent := range s.Game.Texts(s.Game.Reached()) { // those may have been selected on the screen
			gists[gist(strings.Join(sent.Doc.Lines(), "\n"))] = true
		}
		return gists
	})
	key := gist(text)
	for turn := range s.Game.Reached() + 2 {
		if s.Game.Value(turn, keyCopied+key) != "" {
			return true
		}
	}
	return known[key]
}

// NoteCopied remembers a text that is going out of the game.
func (s *Session) NoteCopied(text string) {
	if key := keyCopied + gist(text); s.Game.Value(s.Game.Turn(), key) == "" {
		s.Mark(s.Game.Turn(), key, "yes")
	}
}
