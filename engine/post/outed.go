package post

import (
	"strings"

	"metro2019/engine/lang"
	"metro2019/engine/play"
	"metro2019/engine/post/internal/prose"
)

// Outed returns the players in play whom a text names together with their true
// roles, in either language and in any grammatical case. The GM should be warned
// before he posts it. It errs on the side of warning.
func (w Writer) Outed(s *play.State, text string) play.Seats {
	var outed play.Seats
	words := prose.Words(text)
	for seat := range s.InPlay.All() {
		p := s.Player(seat)
		role := w.Rules.Role(p.Role)
		if role == nil {
			continue
		}
		nick := prose.Words(p.Nick)
		named := prose.Mentions(words, nick) || len(nick) == 0 && strings.Contains(text, p.Nick)
		if named && (prose.MentionsName(words, role.Name.In(lang.RU)) || prose.MentionsName(words, role.Name.In(lang.EN))) {
			outed.Add(seat)
		}
	}
	return outed
}

// OutedWarning words the warning for the players that Outed found.
func (w Writer) OutedWarning(outed play.Seats) string {
	return prose.Bare(w.words().Say(textOuted, "list", w.words().NickList(outed)))
}
