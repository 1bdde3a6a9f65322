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
	id := identity{m.author(), m.forumKey(), squeezed(m.Text), m.Time}
	if id.id != "" {
		id.time = play.Time{}
	}
	return id
}

// forumKey is the forum's own name for the post: a number counts only within its conversation.
func (m *Message) forumKey() string {
	if strings.HasPrefix(m.ForumID, "#") {
		return m.Title + m.ForumID
	}
	return m.ForumID
}

func squeezed(text string) string { return strings.Join(strings.Fields(text), " ") }

// Recognize finds each fresh message among the known ones, of which it reads
// only Sender, Name, Text, ForumID, Title, Time and Relative. A message is the
// same though "5 мин. назад" has since become "Сегодня в 20:15", or the GM has
// since named its sender.
func Recognize(known, fresh []Message) []Match {
	type key struct {
		author
		what string
	}
	index := map[key][]int{}
	for i := range known {
		m := &known[i]
		for _, who := range []author{m.author(), {name: words.Fold(m.Name)}} {
			for _, what := range []string{"text " + squeezed(m.Text), "id " + m.ForumID} {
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
			k := key{fresh[i].author(), what(&fresh[i])}
			for len(index[k]) > 0 && taken[index[k][0]] {
				index[k] = index[k][1:]
			}
			for _, j := range index[k][:min(len(index[k]), maxTwins)] {
				if matches[i].Known < 0 && !taken[j] && same(&known[j], &fresh[i]) {
					matches[i], taken[j] = Match{j, changed}, true
				}
			}
		}
	}
	byText := func(m *Message) string { return "text " + squeezed(m.Text) }
	pass(byText, func(old, m *Message) bool { return old.ForumID == m.ForumID && old.Time == m.Time }, false)
	pass(byText, isSame, false)
	pass(func(m *Message) string { return "id " + m.ForumID }, isEdit, true)
	return matches
}

// No sender has more messages in a turn that only their times tell apart.
const maxTwins = 200

// isSame compares two messages with one sender and text.
func isSame(old, m *Message) bool {
	numbered := strings.HasPrefix(m.ForumID, "#")
	if old.ForumID != "" && m.ForumID != "" && numbered == strings.HasPrefix(old.ForumID, "#") {
		return old.ForumID == m.ForumID
	}
	return sameTime(old, m)
}

// isEdit compares two messages with one sender and forum id, perhaps none, and different texts.
func isEdit(old, m *Message) bool {
	switch {
	case m.ForumID == "":
		return m.Edited && sameTime(old, m)
	case strings.HasPrefix(m.ForumID, "#") && (old.Title == "" || m.Title == ""):
		return sameTime(old, m) // he may have that number in two conversations
	}
	return old.forumKey() == m.forumKey()
}

// sameTime allows a relative time to be an hour out: a page may lie open that long before it is copied.
func sameTime(a, b *Message) bool {
	if a.Time.Precision == play.Unknown || b.Time.Precision == play.Unknown {
		return true
	}
	apart := a.Time.Since(b.Time.Day)/60 - int64(b.Time.Seconds)/60
	return apart == 0 || (a.Relative || b.Relative) && max(apart, -apart) <= 60
}
