package session

import (
	"cmp"
	"crypto/sha256"
	"encoding/hex"
	"slices"
	"strings"

	"metro2019/engine/game"
	"metro2019/engine/intake"
	"metro2019/engine/play"
	"metro2019/engine/post"
)

// The courier script sends the texts from the GM's forum tab. web/docs/bundles.md describes what it is given.

const (
	// KeyCourier is set once a game has used it.
	KeyCourier = "courier"
	// keyHanded is followed by a letter's id, and holds its tick, its version and its conversation.
	keyHanded = "courier/handed/"
	// keyReceived is followed by the slot of a letter whose receipt has come.
	keyReceived = "courier/received/"
)

type delivery struct {
	Version  int      `json:"metro-courier"`
	Kind     string   `json:"kind"`
	Game     string   `json:"game"`
	Title    string   `json:"title"`
	Turn     int      `json:"turn"`
	Made     int64    `json:"made"`
	Since    int64    `json:"since"`
	Dialect  string   `json:"dialect"`
	GMs      []string `json:"gms"`
	Greeting string   `json:"greeting"`
	Letters  []letter `json:"letters"`
}

type letter struct {
	Slot    string   `json:"slot"`
	ID      string   `json:"id"`
	Again   bool     `json:"again"`
	Title   string   `json:"title"`
	Subject string   `json:"subject"`
	Place   string   `json:"place"`
	Link    string   `json:"link"`
	Public  bool     `json:"public"`
	Readers []string `json:"readers"`
	Others  []string `json:"others"`
	Text    string   `json:"text"`

	// clan is set if it goes to a clan's chat.
	clan string
}

// Deliver returns the bundle of a turn's unticked texts, and remembers them for their receipts.
func (s *Session) Deliver(turn int) string {
	d := delivery{
		Version: 1, Kind: "delivery", Game: s.Game.Commitment(), Title: s.Title(), Turn: turn, Made: s.Host.Now().Unix(),
		Dialect: string(s.Dialect()), GMs: s.onlyGMs(), Greeting: textGreeting.In(s.PostLang()), Letters: []letter{},
	}
	if last := s.Game.Sealed(); last > 0 && s.Game.Day(last) != 0 {
		d.Since = min(s.Game.Deadline(last).Unix(), d.Made)
	}
	for _, out := range s.Outbox(turn).Texts {
		envelope, to, ok := s.envelope(turn, &out)
		if envelope.clan != "" {
			envelope.Others = s.presentNicks(s.alsoInChat(envelope.clan) &^ out.Readers)
		}
		for _, part := range out.Parts {
			if !ok || s.Ticked(part.Copy) {
				continue
			}
			l := envelope
			if l.Text = part.Text; len(out.Parts) > 1 {
				l.Title += " " + itoa(part.N) + "/" + itoa(len(out.Parts))
			}
			// A text that the GM has unticked after its receipt is a new letter, which the courier has not sent.
			for l.Slot = s.code(part.Tick); s.Game.Value(turn, keyReceived+l.Slot) != ""; l.Again = true {
				l.Slot = s.code(l.Slot)
			}
			l.ID = l.Slot + "." + s.code(part.Version()+part.Text+string(to))
			s.setEverywhere(turn, keyHanded+l.ID, part.Tick+"\n"+part.Version()+"\n"+string(to))
			d.Letters = append(d.Letters, l)
		}
	}
	if s.undone = nil; turn > 0 {
		// From now on any of them may be out, and the turn may be closed again before the receipts come.
		s.keepPublished()
		for _, text := range s.standing(s.Game, turn) {
			s.keepWords(turn, text, s.setEverywhere)
		}
	}
	s.Note(0, KeyCourier, "yes")
	return ToJSON(d)
}

// code names a thing on the forum's side. Without the game's seed it tells nothing.
func (s *Session) code(name string) string {
	sum := sha256.Sum256([]byte(s.Game.Opening(1).Seed + "\n" + name))
	return hex.EncodeToString(sum[:6])
}

// envelope says who reads a text and where. It reports false for one that the GM must send himself.
func (s *Session) envelope(turn int, out *Outgoing) (l letter, to Conversation, ok bool) {
	r := s.Rules()
	kind, id, _ := strings.Cut(out.Key, "/")
	id, _, _ = strings.Cut(id, "/")
	if post.TextKind(out.Kind) == post.TextDuty {
		kind, id = "chat", r.Rebirth.Chat
	}
	team, chat := r.Team(id), r.Chat(id)
	name, to := out.Title, out.To
	l = letter{Title: out.Title, Public: out.Public, Readers: s.presentNicks(out.Readers), Others: []string{}}
	switch {
	case out.Public:
		l.Readers = []string{}
	case out.Readers == 0:
		return l, to, false
	case kind == "seat":
	case team != nil && team.Clan:
		if id == r.Rebirth.Chat {
			to = cmp.Or(to, s.addressee(turn, game.Text{Key: "clan/" + id}))
		}
		// A newcomer is invited by hand: a new chat of the clan's true members would show it who has been turned.
		// Nor is a chat opened for a correction to one that the Rebirth has closed.
		if to == "" {
			return l, to, false
		}
		name, l.clan = team.Name.In(s.PostLang()), id
	case chat != nil && (len(chat.Members.Teams) == 0 || id == r.Rebirth.Chat):
		name, to = chat.Name.In(s.PostLang()), "" // it is known by its members
	default:
		return l, to, false
	}
	title := []rune(s.Title())
	l.Subject, l.Link = string(title[:min(len(title), 30)])+": "+name, s.Link(to)
	l.Place = s.code(cmp.Or(string(to), id+" "+strings.Join(l.Readers, "\n")))[:8]
	return l, to, true
}

func (s *Session) presentNicks(seats play.Seats) []string {
	nicks := []string{}
	for seat := range seats.All() {
		nicks = append(nicks, s.State(s.Game.Turn()).Nick(seat))
	}
	return nicks
}

// onlyGMs may read everything, so it leaves out a GM who has taken a seat and is in play.
func (s *Session) onlyGMs() []string {
	state := s.State(s.Game.Turn())
	return slices.DeleteFunc(append([]string{}, s.Game.GMs()...), func(nick string) bool {
		seat := SeatCalled(state, nick)
		return seat != play.Nobody && state.InPlay.Has(seat)
	})
}

// alsoInChat are those who may be in a clan's present chat besides a text's readers. Each was brought into that
// very chat, and is the clan's own, dead or newly enlisted, or has a role that the rules seat with it.
func (s *Session) alsoInChat(clan string) play.Seats {
	state, r := s.State(s.Game.Turn()), s.Rules()
	seats := intake.Seating{Rules: r, State: state}.Insiders(intake.Place{Clan: clan})
	if chat := r.Chat(clan); chat != nil {
		for seat := range state.Seats().All() {
			// One who has been turned in secret stays where he was.
			if p := state.Player(seat); slices.Contains(chat.Members.Roles, p.Role) || slices.Contains(chat.Members.Roles, p.Known) {
				seats.Add(seat)
			}
		}
	}
	return seats & s.broughtInto(clan)
}

// broughtInto are the readers of all that a clan's present chat has been given. The Rebirth opens it anew, without those who had left.
func (s *Session) broughtInto(clan string) (seats play.Seats) {
	for turn := s.Game.Opening(s.Game.Turn()).Rebirth; turn <= s.Game.Sealed(); turn++ {
		for _, text := range s.Texts(turn) {
			if _, id, _ := strings.Cut(text.Key, "/"); id == clan && !text.Public {
				seats |= text.Readers
			}
		}
	}
	return seats
}

// ByHand lists the titles of a turn's unsent texts that the courier does not take.
func (s *Session) ByHand(turn int) (titles []string) {
	for _, out := range s.Outbox(turn).Texts {
		if _, _, ok := s.envelope(turn, &out); !ok && !s.allTicked(out.Parts) {
			titles = append(titles, out.Title)
		}
	}
	return titles
}
