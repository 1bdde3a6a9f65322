package session

import (
	"encoding/json"
	"strconv"
	"strings"

	"metro2019/engine/game"
	"metro2019/engine/post"
	"metro2019/engine/post/markup"
)

// keyAnnouncement is followed by a time, so that keys sort by it and two GMs' do not
// overwrite each other, and then by a dash and the turn.
const keyAnnouncement = "rules/announcement/"

// Announcement tells the thread of one change of rules.
type Announcement struct {
	Copy Copy
	Doc  markup.Doc
	// From is the turn in which the change takes effect. The first release did not keep it.
	From int
	Sent bool
	key  string
}

// Announcements lists the open game's announcements, the earliest first.
func (s *Session) Announcements() []Announcement {
	var list []Announcement
	for key, value := range s.Game.Values(0, keyAnnouncement) {
		a := Announcement{Copy: Copy{ID: "rules-" + key, Link: s.Link(Thread), Public: true, Tick: TickKey(0, "rules/"+key)}, key: key}
		if json.Unmarshal([]byte(value), &a.Doc) != nil || len(a.Doc) == 0 {
			continue
		}
		_, from, _ := strings.Cut(key, "-")
		a.From, _ = strconv.Atoi(from)
		a.Sent = s.allTicked(s.Parts(a.Copy, a.Doc))
		list = append(list, a)
	}
	return list
}

// Announce queues a post about the rules of a turn in g, the open game's next state.
func (s *Session) Announce(g *game.Game, from int, doc markup.Doc) {
	if len(doc) == 0 {
		return
	}
	for n := len(s.Announcements()); ; n++ {
		key := strconv.FormatInt(s.Host.Now().Unix(), 36) + itoa(n) + "-" + itoa(from)
		if g.Value(0, keyAnnouncement+key) == "" {
			g.SetValue(0, keyAnnouncement+key, ToJSON(s.PostWriter(s.Game.Turn()).Announcement(doc)))
			return
		}
	}
}

// Withdraw takes the announcement out of the queue.
func (a Announcement) Withdraw(g *game.Game) { g.SetValue(0, keyAnnouncement+a.key, "") }

// announced lists the announcements for a turn's checklist. The latest checklist has
// those that are unsent or about a turn to come.
func (s *Session) announced(turn int) []Outgoing {
	if turn != s.Game.Sealed() {
		return nil
	}
	var list []Outgoing
	for _, a := range s.Announcements() {
		if !a.Sent || a.From > turn {
			text := game.Text{Key: a.Copy.ID, Kind: string(post.TextRules), Title: s.T(textAnnouncement), Public: true, Doc: a.Doc}
			list = append(list, Outgoing{Text: text, To: Thread, Parts: s.Parts(a.Copy, a.Doc)})
		}
	}
	return list
}
