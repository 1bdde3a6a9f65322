package intake

import (
	"strings"

	"metro2019/engine/intake/internal/words"
	"metro2019/engine/play"
)

// Match says how a message of a new paste stands to those already taken in.
type Match struct {
	// Known is the index of the same message among them, or -1 if it is new.
	Known int
	// Changed is set if its text is not what it was.
	Changed bool
}

// identity is the same for two copies of a message in one paste.
type identity struct {
	author
	id, text string
	time     play.Time
}

// author tells senders apart, the unknown ones too.
type author struct {
	seat play.Seat
	name string
}

func (m *Message) author() author {
	if m.Sender != play.Nobody {
		return author{seat: m.Sender}
	}
	return author{name: words.Fold(m.Name)}
}

func (m *Message) identity() identity {
	id := identity{m.author(), m.ForumID, squeezed(m.Text), m.Time}
	if m.HasID() {
		id.time = play.Time{}
	}
	return id
}

// HasID reports whether its ForumID is the forum's own, and not a number within a conversation.
func (m *Message) HasID() bool { return m.ForumID != "" && m.ForumID[0] != '#' }

func squeezed(text string) string { return strings.Join(strings.Fields(text), " ") }

// Recognize finds each fresh message among the known ones, of which it reads
// only Sender, Name, Text, ForumID, Title, Members, Time, Turn, Relative and the signature. A message is the
// same though "5 мин. назад" has since become "Сегодня в 20:15", or the GM has
// since named its sender. With no time and no id, it is looked for only in its Turn.
func Recognize(known, fresh []Message) []Match {
	type key struct {
		author
		what string
	}
	index := map[key][]int{}
	for i := range known {
		m := &known[i]
		for _, who := range []author{m.author(), {name: words.Fold(m.Name)}} {
			for _, what := range []string{wholeText(m), ownText(m), forumID(m), ""} {
				index[key{who, what}] = append(index[key{who, what}], i)
			}
		}
	}
	matches, taken := make([]Match, len(fresh)), make([]bool, len(known))
	for i := range matches {
		matches[i].Known = -1
	}
	pass := func(what func(*Message) string, same func(old, m *Message) bool, changed bool) {
		for i := range fresh {
			for _, who := range []author{fresh[i].author(), {name: words.Fold(fresh[i].Name)}} {
				k := key{who, what(&fresh[i])}
				for len(index[k]) > 0 && taken[index[k][0]] {
					index[k] = index[k][1:]
				}
				for _, j := range index[k][:min(len(index[k]), maxTwins)] {
					named := who.seat != play.Nobody || who.name != "" || fresh[i].Sender == play.Nobody
					if named && matches[i].Known < 0 && !taken[j] && same(&known[j], &fresh[i]) {
						matches[i], taken[j] = Match{j, changed}, true
					}
				}
			}
		}
	}
	pass(wholeText, func(old, m *Message) bool { return old.ForumID == m.ForumID && old.Time == m.Time && isSame(old, m) }, false)
	pass(wholeText, func(old, m *Message) bool { return isSame(old, m) && old.Turn == m.Turn && isNear(old, m) }, false)
	pass(wholeText, isSame, false)
	pass(ownText, isSame, false)
	pass(forumID, isEdit, true)
	pass(func(*Message) string { return "" }, isEdit, true)
	return matches
}

func forumID(m *Message) string   { return "id " + m.ForumID }
func wholeText(m *Message) string { return "text " + squeezed(m.Text) }

// ownText leaves out the signature, which a page's text has and its markup sets apart.
func ownText(m *Message) string { return "own " + squeezed(m.Text[:m.signatureAt()]) }

// signatureAt returns where its signature starts, or the length of its text.
func (m *Message) signatureAt() int {
	end := len(m.Text)
	for _, p := range m.Ignored {
		if p.Reason == ReasonSignature {
			end = min(end, p.Span.Start)
		}
	}
	return end
}

// No sender has more messages in a turn that only their times tell apart.
const maxTwins = 200

// isSame compares two messages with one sender and text.
func isSame(old, m *Message) bool {
	switch {
	case old.HasID() && m.HasID():
		return old.ForumID == m.ForumID
	case isNumbered(old) && isNumbered(m) && old.ForumID != m.ForumID:
		return false
	case old.Turn < m.Turn: // he may have sent it again for the next turn
		return mayCoincide(old, m, rounding)
	}
	return mayCoincide(old, m, stoodOpen)
}

// isEdit compares two messages with one sender and different texts.
func isEdit(old, m *Message) bool {
	timed := isTimed(old) && isTimed(m)
	switch {
	case old.HasID() && m.HasID(): // a messenger numbers each chat by itself
		return old.ForumID == m.ForumID && (!timed || m.Relative || mayCoincide(old, m, stoodOpen))
	case differ(old.Title, m.Title), differ(old.Members, m.Members):
		return false
	case isNumbered(old) && isNumbered(m):
		return old.ForumID == m.ForumID && mayCoincide(old, m, stoodOpen)
	}
	// Two lines of a log may share a minute. On a page, the first would still be there.
	onPages := old.Title != "" && m.Title != "" || old.Relative || m.Relative || old.HasID() != m.HasID()
	return (m.Edited || timed && onPages) && mayCoincide(old, m, rounding)
}

func isNumbered(m *Message) bool { return strings.HasPrefix(m.ForumID, "#") }
func isTimed(m *Message) bool    { return m.Time.Precision != play.Unknown }

// differ reports whether two values are both known, and not the same.
func differ[T comparable](a, b T) bool {
	var unknown T
	return a != b && a != unknown && b != unknown
}

// A relative time is off by some minutes either way, and is too late by as long as the
// page stood open before it was copied.
const (
	rounding  = 5
	stoodOpen = 60
)

// mayCoincide reports whether two times may be one. If the second is relative, it may be
// later by that many minutes.
func mayCoincide(old, m *Message, later int64) bool {
	if !isTimed(old) || !isTimed(m) {
		return old.Turn == m.Turn
	}
	least, most := int64(0), int64(0)
	if m.Relative {
		least, most = -rounding, later
	}
	if old.Relative {
		least, most = -stoodOpen, max(most, rounding)
	}
	return least <= minutesAfter(old, m) && minutesAfter(old, m) <= most
}

func minutesAfter(old, m *Message) int64 {
	return (m.Time.Since(old.Time.Day)-int64(m.Time.Seconds%60))/60 - int64(old.Time.Seconds)/60
}

func isNear(old, m *Message) bool {
	return max(minutesAfter(old, m), -minutesAfter(old, m)) <= rounding
}
