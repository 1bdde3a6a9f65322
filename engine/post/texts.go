package post

import (
	"slices"
	"strconv"

	"metro2019/engine"
	"metro2019/engine/play"
	"metro2019/engine/post/internal/audience"
	"metro2019/engine/post/internal/private"
	"metro2019/engine/post/internal/prose"
	"metro2019/engine/post/internal/public"
	"metro2019/engine/post/internal/wording"
	"metro2019/engine/post/markup"
	"metro2019/engine/post/theme"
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
	if t.Result.State == nil {
		return nil
	}
	w = w.during(t)
	return slices.Concat(w.publicTexts(t), w.reports(t), w.chatTexts(t), w.clanTexts(t), w.dutyTexts(t))
}

func (w Writer) publicTexts(t Turn) []Text {
	pub, known, turn := w.public(), audience.PublicOf(w.Published(t)), t.ordinal()
	texts := []Text{publicText("post", TextPost, pub.Say(public.TextResults, "n", strconv.Itoa(turn)), pub.Result(turn, known, t.Next))}
	for _, e := range known.Only(play.PublicAnon) {
		texts = append(texts, w.AnonText(turn, int(e.N), e.Word))
	}
	return texts
}

// AnonText is Anon with its key and title.
func (w Writer) AnonText(turn, n int, text string) Text {
	number := strconv.Itoa(n)
	return publicText("anon/"+number, TextAnon, w.words().Say(textAnonTitle, "n", number), w.Anon(turn, n, text))
}

func (w Writer) reports(t Turn) []Text {
	var texts []Text
	after, next := t.Result.State, w.ahead(t)
	always := after.Setting(w.Rules, rules.SettingEmptyReports) == "yes"
	deadline := wording.DueAt(t.Next, after.Setting(w.Rules, rules.SettingDeadline))
	for seat := range after.Seats().All() {
		told := audience.ToldTo(seat, t.Result.Events)
		if !always && !private.MayHaveNews(told) && after.Rebirth != t.ordinal() {
			continue // a view is costly
		}
		was, now := engine.View(w.Rules, t.Before, seat), engine.View(next.Rules, after, seat)
		if w.private().HasNews(told, was, now) || always && now.InPlay {
			report := w.private().Report(next.private(), told, was, now, deadline)
			texts = append(texts, w.seatText(seat, TextReport, w.private().FramedFor(now, theme.Report, report, deadline)))
		}
	}
	return texts
}

func (w Writer) chatTexts(t Turn) []Text {
	var texts []Text
	for _, chat := range audience.Chats(t.Result.Events) {
		text := w.chatText(t.ordinal(), chat)
		// Several holders of one role each have a chat of their own.
		if slices.ContainsFunc(texts, func(t Text) bool { return t.Key == text.Key }) {
			text.Key += "/" + strconv.Itoa(len(texts))
		}
		texts = append(texts, text)
	}
	return texts
}

func (w Writer) chatText(turn int, chat audience.Chat) Text {
	key, title := "chat/"+chat.ID, textOpenChat
	if chat.Renewed {
		key, title = "renew/"+chat.ID, textRenewChat
	}
	return Text{
		Key: key, Kind: TextChat, Title: title.Fill(w.Lang, "chat", w.private().ChatName(chat)),
		Readers: chat.Readers, Doc: w.notice(w.private().Chat(turn, chat)),
	}
}

func (w Writer) clanTexts(t Turn) []Text {
	if !w.words().HasNight(t.ordinal()) {
		return nil // a clan has done nothing as a clan
	}
	return prose.Each(audience.Clans(t.Result.Events), func(clan audience.Clan) Text {
		return w.clanText(clan.Roster().ID, clan.Roster().Audience, w.private().ClanReport(w.ahead(t).private(), t.ordinal(), clan))
	})
}

func (w Writer) dutyTexts(t Turn) []Text {
	return prose.Each(audience.Only(t.Result.Events, play.DutyMissed), func(e *play.Event) Text {
		title := textDutyTitle.Fill(w.Lang, "chat", w.private().RebornChat())
		return Text{Key: "duty", Kind: TextDuty, Title: title, Readers: e.Seats, Doc: w.Duty(t.ordinal() + 1)}
	})
}

func publicText(key string, kind TextKind, title string, doc markup.Doc) Text {
	return Text{Key: key, Kind: kind, Title: title, Public: true, Doc: doc}
}

func (w Writer) seatText(seat play.Seat, kind TextKind, doc markup.Doc) Text {
	return Text{Key: "seat/" + strconv.Itoa(int(seat)), Kind: kind, Title: prose.Bare(w.words().Nick(seat)), Readers: seat.Set(), Doc: doc}
}

func (w Writer) clanText(team string, readers play.Seats, doc markup.Doc) Text {
	doc = w.private().FramedForClan(team, doc)
	return Text{Key: "clan/" + team, Kind: TextClan, Title: prose.Capital(w.words().Name(wording.TableTeams, team)), Readers: readers, Doc: doc}
}
