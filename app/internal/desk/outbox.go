package desk

import (
	"cmp"
	"slices"
	"strings"

	"metro2019/engine/game"
	"metro2019/engine/post"
	"metro2019/engine/post/markup"
)

// Letter is one line of the checklist of what to send.
type Letter struct {
	game.Text
	// To is where it goes. It is empty for a chat that the desk keeps no link to.
	To    Conversation
	Parts []Part
	// Corrects says that Doc corrects a text that was sent, and stands in its place.
	Corrects bool
	// Withdrawn says that the turn no longer gives such a text.
	Withdrawn bool
	// Spare is a correction, in case an earlier wording was sent and never ticked.
	Spare *Letter
}

// Outbox is all that a sealed turn, or the start of the game, gives to send.
type Outbox struct {
	Letters []Letter
	// Sent of All forum messages are ticked, and Next is the first that is not.
	Sent, All int
	Next      *Part
}

// Holding returns the letter that has this part, or nil.
func (box *Outbox) Holding(c Copy) *Letter {
	for i, l := range box.Letters {
		if slices.ContainsFunc(l.Parts, func(p Part) bool { return p.Tick == c.Tick && p.Text == c.Text }) {
			return &box.Letters[i]
		}
	}
	return nil
}

// Outbox lists a turn's texts in the order of sending.
func (d *Desk) Outbox(turn int) Outbox {
	return Memo(d, "outbox/"+itoa(turn), func() Outbox {
		var box Outbox
		for _, text := range d.Texts(turn) {
			box.Letters = append(box.Letters, d.current(turn, text))
		}
		for _, change := range d.Game.Corrections(turn) {
			if change.Was != nil {
				box.correct(d, change)
			}
		}
		slices.SortStableFunc(box.Letters, func(a, b Letter) int { return cmp.Compare(sendingOrder(a.Kind), sendingOrder(b.Kind)) })
		for _, l := range box.Letters {
			for _, part := range l.Parts {
				if box.All++; d.Ticked(part.Copy) {
					box.Sent++
				} else if box.Next == nil {
					box.Next = &part
				}
			}
		}
		return box
	})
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
func (box *Outbox) correct(d *Desk, change game.Change) {
	text, now := *change.Was, markup.Doc(nil)
	if change.Now != nil {
		text, now = *change.Now, change.Now.Doc
	}
	if text.Doc = d.PostWriter(change.Turn).Correction(change.Turn, change.Was.Doc, now); len(text.Doc) == 0 {
		return
	}
	fix := d.letter(change.Turn, text, fixPrefix)
	fix.Corrects, fix.Withdrawn = true, change.Now == nil
	for i := range fix.Parts {
		fix.Parts[i].version = versionOf(now)
	}
	at := slices.IndexFunc(box.Letters, func(l Letter) bool { return l.Key == text.Key })
	if at < 0 {
		at, box.Letters = len(box.Letters), append(box.Letters, Letter{Text: *change.Was, Withdrawn: true})
	}
	sent, fixed := d.sentVersion(TickKey(change.Turn, text.Key)), d.sentVersion(fix.Parts[0].Tick)
	if was := versionOf(change.Was.Doc); sent == was || fixed == was || fixed == versionOf(now) {
		box.Letters[at] = fix
	} else {
		box.Letters[at].Spare = &fix
	}
}

// current is a text as it stands. It counts as sent if a correction brought its reader to it.
func (d *Desk) current(turn int, text game.Text) Letter {
	if post.TextKind(text.Kind) == post.TextAnon {
		text.Doc = d.numbered(turn, text)
	}
	if post.TextKind(text.Kind) == post.TextPost && turn > 0 && turn == d.Game.Sealed() && d.Game.End() != nil {
		text.Doc = d.lastPost(turn, text)
	}
	if fixed := d.sentVersion(TickKey(turn, fixPrefix+text.Key)); fixed != "" && fixed == versionOf(text.Doc) {
		return d.letter(turn, text, fixPrefix)
	}
	return keep(d, "letter/"+TickKey(turn, text.Key), func() Letter { return d.letter(turn, text, "") })
}

// numbered gives an anonymous message as the day's queue has it, where those
// already posted keep their numbers.
func (d *Desk) numbered(turn int, text game.Text) markup.Doc {
	if d.sentVersion(TickKey(turn, text.Key)) != versionOf(text.Doc) {
		for _, a := range d.Anons(turn) {
			if a.ID == text.Key {
				return a.Doc
			}
		}
	}
	return text.Doc
}

func (d *Desk) letter(turn int, text game.Text, prefix string) Letter {
	l := Letter{Text: text, To: d.addressee(turn, text)}
	c := Copy{ID: prefix + text.Key, Link: d.Link(l.To), Public: text.Public, Tick: TickKey(turn, prefix+text.Key)}
	if kind := post.TextKind(text.Kind); kind == post.TextChat || kind == post.TextDuty {
		c.Reader = d.Nicks(turn, text.Readers) // the title says what to do, and names nobody
	} else if !text.Public {
		c.Reader = text.Title
	}
	l.Parts = d.Parts(c, text.Doc)
	return l
}

func (d *Desk) addressee(turn int, text game.Text) Conversation {
	kind, id, _ := strings.Cut(text.Key, "/")
	sameChats := d.Game.Opening(turn+1).Rebirth == d.Game.Opening(d.Game.Turn()).Rebirth
	switch {
	case text.Public:
		return Thread
	case kind == "seat":
		return d.Private(text.Readers.First())
	case (kind == "clan" || kind == "renew") && sameChats:
		return d.ClanChat(id)
	}
	return ""
}

// Unsent counts what is left of a checklist that the GM has begun to tick.
func (d *Desk) Unsent(turn int) int {
	for key := range d.Game.Values(turn, keySent) {
		if !strings.HasPrefix(key, string(post.TextAnon)) { // those are posted during the day
			box := d.Outbox(turn)
			return box.All - box.Sent
		}
	}
	return 0
}
