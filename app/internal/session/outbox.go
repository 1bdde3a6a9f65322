package session

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"metro2019/engine/game"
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
	// Corrected is the version that the correction starts from, for NotSent. It is empty once the correction has a tick.
	Corrected string
}

// Outbox is all that a sealed turn, or the start of the game, gives to send.
type Outbox struct {
	Texts []Outgoing
	// Sent of All forum messages are ticked, and Next is the first that is not.
	Sent, All int
	Next      *Part
}

// Outbox lists a turn's texts in the order of sending. A part is still to be sent unless
// it is Ticked, and Tick with its Tick and Version marks it.
func (s *Session) Outbox(turn int) Outbox {
	return s.outboxes.Get(s.Ticks(), turn, func() Outbox {
		var box Outbox
		texts := s.standing(s.Game, turn)
		for _, text := range texts {
			box.Texts = append(box.Texts, s.due(turn, text, false))
		}
		for _, text := range s.withdrawn(turn, texts) {
			box.Texts = append(box.Texts, s.due(turn, text, true))
		}
		box.Texts = append(box.Texts, s.announced(turn)...)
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

// due is what stands in the checklist for a text: itself, or a correction to what its reader has.
func (s *Session) due(turn int, text game.Text, withdrawn bool) Outgoing {
	r := s.lastRound(turn, text.Key)
	key := []string{TickKey(turn, text.Key), versionOf(text.Doc), strconv.FormatBool(withdrawn), itoa(r.n)}
	for _, sp := range r.spans {
		key = append(key, sp.tick, sp.value)
	}
	return s.outgoing.Get(s.Notes(), strings.Join(key, " "), func() Outgoing {
		now := text
		if withdrawn {
			now.Doc = nil
		}
		var out Outgoing
		switch {
		case turn == 0: // these follow the settings until turn 1 is closed, and are sent again whole
			out = s.Outgoing(turn, text)
		case !r.begun():
			out = s.unsent(turn, text, now)
		case s.leadsTo(turn, r, now):
			out = s.inRound(turn, text, now.Doc, r)
		default:
			out = s.corrected(turn, text, now.Doc, r)
		}
		out.Withdrawn = withdrawn
		return out
	})
}

// unsent is a text with no tick. A correction to it is only a spare, because it shows the reader the old wording.
func (s *Session) unsent(turn int, text, now game.Text) Outgoing {
	out := Outgoing{Text: text}
	if len(now.Doc) > 0 {
		out = s.inRound(turn, text, now.Doc, round{})
	}
	if !isAnon(text) && s.earlier(turn, text.Key) != nil {
		if spare := s.inRound(turn, text, now.Doc, round{n: 1}); len(spare.Doc) > 0 {
			out.Spare = &spare
		}
	}
	return out
}

// corrected is the round that follows one whose words no longer hold.
func (s *Session) corrected(turn int, text game.Text, now markup.Doc, sent round) Outgoing {
	out := s.inRound(turn, text, now, round{n: sent.n + 1})
	if len(out.Doc) > 0 {
		out.Corrected = sent.version()
		return out
	}
	// The reader has every line, if in another order.
	was, _ := s.words(turn, text.Key, sent.version())
	out = s.inRound(turn, text, was.Doc, sent)
	out.Parts = slices.DeleteFunc(out.Parts, func(p Part) bool { return !s.Ticked(p.Copy) })
	return out
}

// inRound writes what a round sends to bring a text's reader to these words.
func (s *Session) inRound(turn int, text game.Text, now markup.Doc, r round) Outgoing {
	doc, id := now, text.Key
	if r.n > 0 {
		w := s.PostWriter(turn)
		w.Lang = s.wordingOf(s.Game, turn, text.Key).Lang
		correction := w.Correction
		if text.Kind == string(post.TextPost) {
			correction = w.PostCorrection
		}
		switch was, known := s.readerHas(turn, text, s.round(turn, text.Key, r.n-1)); {
		case known:
			doc = correction(turn, s.inTodaysWords(turn, text.Key, was), s.inTodaysWords(turn, text.Key, now))
		case len(now) == 0:
			doc = correction(turn, text.Doc, nil)
		default:
			doc = w.Restated(now)
		}
		id = fixPrefix + id
	}
	text.Doc = doc
	out, c := s.addressed(turn, text)
	c.ID, c.Tick, out.Corrects = id, roundTick(turn, text.Key, r.n), r.n > 0
	out.Parts = s.partsAround(c, doc, versionOf(now), r.spans)
	return out
}

// Outgoing is a text that is never corrected: if it changes, it is offered again.
func (s *Session) Outgoing(turn int, text game.Text) Outgoing {
	out, c := s.addressed(turn, text)
	out.Parts = s.Parts(c, text.Doc)
	return out
}

func (s *Session) addressed(turn int, text game.Text) (Outgoing, Copy) {
	out := Outgoing{Text: text, To: s.addressee(turn, text)}
	c := Copy{ID: text.Key, Link: s.Link(out.To), Public: text.Public, Tick: TickKey(turn, text.Key)}
	if kind := post.TextKind(text.Kind); kind == post.TextChat || kind == post.TextDuty {
		c.Reader = s.Nicks(turn, text.Readers) // the title says what to do, and names nobody
	} else if !text.Public {
		c.Reader = text.Title
	}
	return out, c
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
	if len(sentTicks(s.Game, turn)) == 0 {
		return 0
	}
	box := s.Outbox(turn)
	return box.All - box.Sent
}
