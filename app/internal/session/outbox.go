package session

import (
	"cmp"
	"slices"
	"strings"

	"metro2019/engine/game"
	"metro2019/engine/play"
	"metro2019/engine/post"
	"metro2019/engine/post/markup"
)

// Outgoing is one line of the checklist of what to send.
type Outgoing struct {
	game.Text
	// To is where it goes. It is empty for a chat whose link is not kept.
	To    Conversation
	Parts []Part
	// Corrects says that Doc corrects a text that was sent, and stands in its place.
	Corrects bool
	// Withdrawn says that the turn no longer gives such a text.
	Withdrawn bool
	// Spare is a correction, in case an earlier wording was sent and never ticked.
	Spare *Outgoing
}

// Outbox is all that a sealed turn, or the start of the game, gives to send.
type Outbox struct {
	Texts []Outgoing
	// Sent of All forum messages are ticked, and Next is the first that is not.
	Sent, All int
	Next      *Part
}

// Outbox lists a turn's texts in the order of sending.
func (s *Session) Outbox(turn int) Outbox {
	return s.outboxes.Get(s.Ticks(), turn, func() Outbox {
		var box Outbox
		for _, text := range s.Texts(turn) {
			box.Texts = append(box.Texts, s.current(turn, text))
		}
		for _, change := range s.Game.Corrections(turn) {
			if change.Was != nil {
				box.correct(s, change)
			}
		}
		slices.SortStableFunc(box.Texts, func(a, b Outgoing) int { return cmp.Compare(sendingOrder(a.Kind), sendingOrder(b.Kind)) })
		for _, out := range box.Texts {
			for _, part := range out.Parts {
				if box.All++; s.Ticked(part.Copy) {
					box.Sent++
				} else if box.Next == nil {
					box.Next = &part
				}
			}
		}
		return box
	})
}

// Holding returns the text that has this part, or nil.
func (box *Outbox) Holding(c Copy) *Outgoing {
	for i, out := range box.Texts {
		if slices.ContainsFunc(out.Parts, func(p Part) bool { return p.Tick == c.Tick && p.Text == c.Text }) {
			return &box.Texts[i]
		}
	}
	return nil
}

// sendingOrder puts the thread first, and a chat's opening before the report that goes there.
func sendingOrder(kind string) int {
	return slices.Index([]post.TextKind{
		post.TextAnon, post.TextPost, post.TextRules, post.TextChat, post.TextClan, post.TextDuty, post.TextRole, post.TextReport,
	}, post.TextKind(kind))
}

// fixPrefix starts the tick of a correction. That tick holds the version of the
// text that its reader has been brought to.
const fixPrefix = "fix/"

// correct puts a correction in the place of a text whose old wording was sent.
// Otherwise it is only a spare, because it shows the reader that old wording.
func (box *Outbox) correct(s *Session, change game.Change) {
	text, now := *change.Was, markup.Doc(nil)
	if change.Now != nil {
		text, now = *change.Now, change.Now.Doc
	}
	if text.Doc = s.PostWriter(change.Turn).Correction(change.Turn, change.Was.Doc, now); len(text.Doc) == 0 {
		return
	}
	fix := s.Outgoing(change.Turn, text, fixPrefix)
	fix.Corrects, fix.Withdrawn = true, change.Now == nil
	for i := range fix.Parts {
		fix.Parts[i].Wording = versionOf(now)
	}
	at := slices.IndexFunc(box.Texts, func(out Outgoing) bool { return out.Key == text.Key })
	if at < 0 {
		at, box.Texts = len(box.Texts), append(box.Texts, Outgoing{Text: *change.Was, Withdrawn: true})
	}
	sent, fixed := s.sentVersion(TickKey(change.Turn, text.Key)), s.sentVersion(fix.Parts[0].Tick)
	if was := versionOf(change.Was.Doc); sent == was || fixed == was || fixed == versionOf(now) {
		box.Texts[at] = fix
	} else {
		box.Texts[at].Spare = &fix
	}
}

// current is a text as it stands. It counts as sent if a correction brought its reader to it.
func (s *Session) current(turn int, text game.Text) Outgoing {
	if post.TextKind(text.Kind) == post.TextAnon {
		text.Doc = s.numbered(turn, text)
	}
	if post.TextKind(text.Kind) == post.TextPost && turn > 0 && turn == s.Game.Sealed() && s.Game.End() != nil {
		text.Doc = s.lastPost(turn, text)
	}
	if fixed := s.sentVersion(TickKey(turn, fixPrefix+text.Key)); fixed != "" && fixed == versionOf(text.Doc) {
		return s.Outgoing(turn, text, fixPrefix)
	}
	return s.outgoing.Get(s.Notes(), TickKey(turn, text.Key), func() Outgoing { return s.Outgoing(turn, text, "") })
}

// numbered gives an anonymous message as the day's queue has it, where those
// already posted keep their numbers.
func (s *Session) numbered(turn int, text game.Text) markup.Doc {
	if s.sentVersion(TickKey(turn, text.Key)) != versionOf(text.Doc) {
		for _, a := range s.Anons(turn) {
			if a.ID == text.Key {
				return a.Doc
			}
		}
	}
	return text.Doc
}

func (s *Session) Outgoing(turn int, text game.Text, prefix string) Outgoing {
	out := Outgoing{Text: text, To: s.addressee(turn, text)}
	c := Copy{ID: prefix + text.Key, Link: s.Link(out.To), Public: text.Public, Tick: TickKey(turn, prefix+text.Key)}
	if kind := post.TextKind(text.Kind); kind == post.TextChat || kind == post.TextDuty {
		c.Reader = s.Nicks(turn, text.Readers) // the title says what to do, and names nobody
	} else if !text.Public {
		c.Reader = text.Title
	}
	out.Parts = s.Parts(c, text.Doc)
	return out
}

func (s *Session) addressee(turn int, text game.Text) Conversation {
	kind, id, _ := strings.Cut(text.Key, "/")
	sameChats := s.Game.Opening(turn+1).Rebirth == s.Game.Opening(s.Game.Turn()).Rebirth
	switch {
	case text.Public:
		return Thread
	case kind == "seat":
		return s.Private(text.Readers.First())
	case (kind == "clan" || kind == "renew") && sameChats:
		return s.ClanChat(id)
	}
	return ""
}

// Unsent counts what is left of a checklist that the GM has begun to tick.
func (s *Session) Unsent(turn int) int {
	for key := range s.Game.Values(turn, KeySent) {
		if !strings.HasPrefix(key, string(post.TextAnon)) { // those are posted during the day
			box := s.Outbox(turn)
			return box.All - box.Sent
		}
	}
	return 0
}

// lastPost is the result post of a game's last turn. Unless it has already gone
// out as sealed, it announces no next turn.
func (s *Session) lastPost(turn int, text game.Text) markup.Doc {
	if s.sentVersion(TickKey(turn, text.Key)) == versionOf(text.Doc) {
		return text.Doc
	}
	return s.lastPosts.Get(s.Notes(), turn, func() markup.Doc {
		p, err := s.Game.Play(turn)
		if err != nil || s.Game.Drifted(turn) {
			return text.Doc
		}
		public := slices.DeleteFunc(slices.Clone(p.Events.Public()), func(e play.Event) bool { return e.Kind == play.PublicNext })
		return s.Wording(turn).writer(p).Result(turn, public, 0)
	})
}
