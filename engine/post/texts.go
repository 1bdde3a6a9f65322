package post

import (
	"cmp"
	"slices"

	"metro2019/engine"
	"metro2019/engine/play"
	"metro2019/engine/post/markup"
	"metro2019/engine/rules"
)

// Text is one thing that the GM posts or sends.
type Text struct {
	// Key tells it from the other texts of its turn, and is the same in any
	// language and after any edit: "post", "anon/2", "seat/3", "clan/ID",
	// "chat/ID", "renew/ID" or "duty", and "rules" before the first turn.
	Key  string   `json:"key"`
	Kind TextKind `json:"kind"`
	// Title names it and its reader, for the GM.
	Title string `json:"title"`
	// Public texts go to the thread. Any other is a secret, for Readers only.
	Public  bool       `json:"public,omitempty"`
	Readers play.Seats `json:"readers,omitzero"`
	Doc     markup.Doc `json:"doc"`
}

// TextKind says what a Text is for.
type TextKind string

// The kinds of text.
const (
	TextPost   TextKind = "post"   // the opening post, or a turn's result
	TextRules  TextKind = "rules"  // the cards that are not the author's
	TextAnon   TextKind = "anon"   // an anonymous message, posted during the day
	TextRole   TextKind = "role"   // a role message
	TextReport TextKind = "report" // a private report, with a last word's notice and a new role's card
	TextClan   TextKind = "clan"   // to a clan's chat
	TextChat   TextKind = "chat"   // the first message of a chat to open, widen or reopen
	TextDuty   TextKind = "duty"   // to the chat of the reborn
)

// Texts writes all that a turn gives the GM to post and send, the result post
// first. There is none while the turn waits on a question.
func (w Writer) Texts(t Turn) []Text {
	after, log, turn := t.Result.State, t.Result.Events, t.number()
	if after == nil {
		return nil
	}
	w = w.during(t)
	texts := []Text{public("post", TextPost, w.say(textResults, "n", itoa(turn)), w.Result(turn, log.Public(), t.Next))}
	for _, e := range only(log.Public(), play.PublicAnon) {
		texts = append(texts, public("anon/"+itoa(int(e.N)), TextAnon, w.tell(textAnonTitle, e), w.Anon(turn, int(e.N), e.Word)))
	}
	always := after.Setting(w.Rules, rules.SettingEmptyReports) == "yes"
	deadline := dueAt(t.Next, after.Setting(w.Rules, rules.SettingDeadline))
	for seat := range after.Seats().All() {
		if told := log.For(seat); slices.ContainsFunc(told, isNews) || always && after.InPlay.Has(seat) {
			texts = append(texts, w.private(seat, TextReport, w.report(told, engine.View(w.Rules, after, seat), deadline)))
		}
	}
	return slices.Concat(texts, w.chatTexts(turn, log), w.clanTexts(turn, log), w.dutyTexts(turn, log))
}

func public(key string, kind TextKind, title string, doc markup.Doc) Text {
	return Text{Key: key, Kind: kind, Title: title, Public: true, Doc: doc}
}

func (w Writer) private(seat play.Seat, kind TextKind, doc markup.Doc) Text {
	return Text{Key: "seat/" + itoa(int(seat)), Kind: kind, Title: bare(w.nick(seat)), Readers: seat.Set(), Doc: doc}
}

func (w Writer) clanText(team string, readers play.Seats, doc markup.Doc) Text {
	return Text{Key: "clan/" + team, Kind: TextClan, Title: capital(w.name(tableTeams, team)), Readers: readers, Doc: doc}
}

func (w Writer) clanTexts(turn int, log []play.Event) []Text {
	var texts []Text
	for _, roster := range only(log, play.ClanRoster) {
		if roster.Audience != 0 {
			texts = append(texts, w.clanText(roster.ID, roster.Audience, document(w.clanReport(turn, roster, log)...)))
		}
	}
	return texts
}

func (w Writer) chatTexts(turn int, log []play.Event) []Text {
	var texts []Text
	for i := range log {
		e := &log[i]
		if e.Seats == 0 || e.Kind != play.ChatOpened && e.Kind != play.ChatRenewed || superseded(e, log[i+1:]) || renewedLater(e, log[i+1:]) {
			continue
		}
		key, name, title, body := "chat/"+e.ID, w.name(tableChats, e.ID), textOpenChat, textChatOpened
		if e.Kind == play.ChatRenewed {
			key, name, title, body = "renew/"+e.ID, w.circle(e.ID), textRenewChat, textChatRenewed
		}
		// The true list of a clan would show it who has been turned, and any other may hold some who have left.
		if e.Kind == play.ChatOpened && e.Audience != e.Seats {
			body = textChatJoined
		}
		duty := ""
		if rebirth := &w.Rules.Rebirth; e.Kind == play.ChatOpened && e.ID == rebirth.Chat && rebirth.Duty > 0 {
			duty = w.duty()
		}
		// Several holders of one role each have a chat of their own.
		if slices.ContainsFunc(texts, func(t Text) bool { return t.Key == key }) {
			key += "/" + itoa(len(texts))
		}
		texts = append(texts, Text{
			Key: key, Kind: TextChat, Title: w.say(title, "chat", name), Readers: cmp.Or(e.Audience, e.Seats),
			Doc: document(bold(w.say(textReaderAndTurn, "reader", name, "n", itoa(turn))), w.tell(body, e), duty),
		})
	}
	return texts
}

// renewedLater reports whether a chat that gains a member is then opened anew. He
// must not be brought into the old one, which the reborn can read.
func renewedLater(e *play.Event, rest []play.Event) bool {
	return e.Kind == play.ChatOpened && slices.ContainsFunc(only(rest, play.ChatRenewed), func(later *play.Event) bool {
		return later.ID == e.ID && later.Seats&e.Seats != 0
	})
}

// circle names a clan's chat, or any other.
func (w Writer) circle(id string) string {
	if w.Rules.Team(id) != nil {
		return capital(w.name(tableTeams, id))
	}
	return w.name(tableChats, id)
}

func (w Writer) dutyTexts(turn int, log []play.Event) []Text {
	var texts []Text
	for _, e := range only(log, play.DutyMissed) {
		texts = append(texts, Text{Key: "duty", Kind: TextDuty, Title: w.say(textDutyTitle, "chat", w.rebornChat()), Readers: e.Seats, Doc: w.Duty(turn + 1)})
	}
	return texts
}

func (w Writer) rebornChat() string {
	if chat := w.Rules.Rebirth.Chat; chat != "" {
		return w.name(tableChats, chat)
	}
	return w.name(tableRoles, w.Rules.Rebirth.Role)
}

// Duty reminds the reborn, in their own chat, that one of them must vote in a turn.
func (w Writer) Duty(turn int) markup.Doc {
	return document(bold(w.say(textReaderAndTurn, "reader", w.rebornChat(), "n", itoa(turn))), w.duty())
}

func (w Writer) duty() string {
	return w.say(textDuty, "turns", w.count(pluralTurns, w.Rules.Rebirth.Duty))
}

// StartTexts writes what is posted and sent before turn 1: the opening post, the
// rules that are not the author's if there are any, every role message, and each
// clan's first message. first is the day of the first deadline, or zero. Settings
// that the GM has chosen must already be in s.
func (w Writer) StartTexts(s *play.State, first play.Day) []Text {
	w = w.seated(s)
	texts := []Text{public("post", TextPost, w.say(textOpeningTitle), w.opening(s, first))}
	if doc := w.RulesPost(); len(doc) > 0 {
		texts = append(texts, public("rules", TextRules, w.say(textAdditions), doc))
	}
	for seat := range s.Seats().All() {
		texts = append(texts, w.private(seat, TextRole, w.RoleMessage(engine.View(w.Rules, s, seat))))
	}
	for i := range w.Rules.Teams {
		team := &w.Rules.Teams[i]
		var members []play.Ally
		var readers play.Seats
		for seat := range s.Seats().All() {
			if role := s.Player(seat).Role; team.Clan && w.Rules.Role(role).Team == team.ID {
				members = append(members, play.Ally{Seat: seat, Role: role})
				readers.Add(seat)
			}
		}
		if readers != 0 {
			texts = append(texts, w.clanText(team.ID, readers, w.clanMessage(team, members)))
		}
	}
	return texts
}
