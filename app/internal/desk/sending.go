package desk

import (
	"strconv"
	"strings"

	"metro2019/engine/lang"
	"metro2019/engine/play"
	"metro2019/engine/post/markup"
)

// The keys of the values that the desk keeps with a game.
const (
	keyPostLang = "post/lang"
	keyDialect  = "post/dialect"
	keyLimit    = "post/limit"
	keyLink     = "link/"
	keySent     = "sent/"
)

// PostLang is the language of what the GM sends.
func (d *Desk) PostLang() lang.Lang {
	if code := d.value(keyPostLang); code != "" {
		return language(code)
	}
	return d.Lang
}

// Dialect is the markup of the game's forum.
func (d *Desk) Dialect() markup.Dialect {
	if name := d.value(keyDialect); name != "" {
		return markup.Dialect(name)
	}
	return markup.XenForo
}

// Limit is the forum's longest message in characters, or 0 for any length.
func (d *Desk) Limit() int {
	if n, err := strconv.Atoi(d.value(keyLimit)); err == nil {
		return n
	}
	return d.Dialect().Limit()
}

func (d *Desk) value(key string) string {
	if d.Game == nil {
		return ""
	}
	return d.Game.Value(0, key)
}

// Part is one forum message out of a text that may need several.
type Part struct {
	Copy
	// N counts from 1.
	N int
}

// Parts writes a text for the game's forum, cut at its length limit.
func (d *Desk) Parts(c Copy, doc markup.Doc) []Part {
	dialect, limit := d.Dialect(), d.Limit()
	if c.Tick != "" {
		c.version = versionOf(doc)
	}
	if c.Text = doc.Render(dialect); limit == 0 || len(c.Text) <= limit {
		return []Part{{c, 1}}
	}
	var parts []Part
	for i, piece := range doc.Split(dialect, limit) {
		part := Part{c, i + 1}
		part.Text = piece.Render(dialect)
		if i > 0 {
			part.ID += "#" + itoa(part.N)
			if c.Tick != "" {
				part.Tick += "#" + itoa(part.N)
			}
		}
		parts = append(parts, part)
	}
	return parts
}

// versionOf passes over the blank, which the first release's texts did not have.
func versionOf(doc markup.Doc) string {
	return fingerprint(strings.Join(doc.WithoutBlank().Lines(), "\n"))
}

// TickKey names the "sent" tick of something in a turn, for Copy.Tick.
func TickKey(turn int, what string) string { return itoa(turn) + "/" + what }

func tickPlace(key string) (turn int, name string) {
	number, what, _ := strings.Cut(key, "/")
	turn, _ = strconv.Atoi(number)
	return turn, keySent + what
}

// Ticked reports whether the text is ticked as sent. A tick is for one wording:
// it does not hold once the text has changed.
func (d *Desk) Ticked(c Copy) bool { return d.sentVersion(c.Tick) == c.Version() }

// Outdated reports whether the text was sent in another wording.
func (d *Desk) Outdated(c Copy) bool { return d.everTicked(c.Tick) && !d.Ticked(c) }

func (d *Desk) everTicked(key string) bool { return d.sentVersion(key) != "" }

func (d *Desk) sentVersion(key string) string { return d.Game.Value(tickPlace(key)) }

func (d *Desk) tick(key, version string, on bool) {
	if d.Game == nil {
		return
	}
	turn, name := tickPlace(key)
	if !on {
		version = ""
	} else if turn > 0 && d.Sealed(turn) {
		d.keepPublished()
	}
	d.jot(turn, name, version)
}

// Conversation is a place on the forum where the GM writes.
type Conversation string

// Thread is the game's public thread.
const Thread Conversation = "thread"

// Private is the conversation with a seat's present player. A substitute has a
// new one, so that no report is pasted to the player whom he replaced.
func (d *Desk) Private(seat play.Seat) Conversation {
	return privateWith(d.State(d.Game.Turn()).Nick(seat))
}

func privateWith(nick string) Conversation { return Conversation("player/" + nick) }

// ClanChat is a clan's present chat. The Rebirth opens a new one.
func (d *Desk) ClanChat(team string) Conversation {
	return Conversation("clan/" + team + "/" + itoa(d.Game.Opening(d.Game.Turn()).Rebirth))
}

// Link is a conversation's address on the forum, or "".
func (d *Desk) Link(c Conversation) string { return d.value(keyLink + string(c)) }

// setLink is the action "link".
func (d *Desk) setLink(c Conversation, address string) error {
	address = strings.TrimSpace(address)
	scheme, rest, _ := strings.Cut(strings.ToLower(address), "://")
	switch {
	case d.Game == nil:
		return d.problem(textNoGame)
	case address != "" && (scheme != "http" && scheme != "https" || rest == "" || strings.ContainsAny(rest, " \t")):
		return d.problem(textBadLink)
	}
	d.jot(0, keyLink+string(c), address)
	return nil
}

func itoa[N ~int | ~int8 | ~int32](n N) string { return strconv.Itoa(int(n)) }
