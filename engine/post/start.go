package post

import (
	"metro2019/engine"
	"metro2019/engine/play"
	"metro2019/engine/post/internal/audience"
	"metro2019/engine/post/internal/rulebook"
	"metro2019/engine/post/theme"
)

// StartTexts writes what is posted and sent before turn 1: the opening post, the
// rules that are not the author's if there are any, every role message, and each
// clan's and standing chat's first message. first is the day of the first deadline, or zero. Settings
// that the GM has chosen must already be in s.
func (w Writer) StartTexts(s *play.State, first play.Day) []Text {
	w = w.withState(s)
	texts := []Text{publicText("post", TextPost, w.words().Say(textOpeningTitle), w.public().Opening(audience.DealOf(s, w.isAnnounced), first))}
	if doc := w.RulesPost(); len(doc) > 0 {
		texts = append(texts, publicText("rules", TextRules, w.words().Say(rulebook.TextAdditions), w.styled().Framed(theme.Rules, doc, nil)))
	}
	for seat := range s.Seats().All() {
		texts = append(texts, w.seatText(seat, TextRole, w.RoleMessage(engine.View(w.Rules, s, seat))))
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
			texts = append(texts, w.clanText(team.ID, readers, w.private().ClanMessage(team, members)))
		}
	}
	return append(texts, w.standingChats(s)...)
}

// standingChats opens the chats that roles have from the start.
func (w Writer) standingChats(s *play.State) (texts []Text) {
	for i := range w.Rules.Chats {
		row := &w.Rules.Chats[i]
		var members play.Seats
		for seat := range s.Seats().All() {
			if row.Standing && row.Members.Has(w.Rules.Role(s.Player(seat).Role)) {
				members.Add(seat)
			}
		}
		if members.Len() > 1 {
			texts = append(texts, w.chatText(1, audience.Chat{ID: row.ID, Readers: members, Members: members}))
		}
	}
	return texts
}
