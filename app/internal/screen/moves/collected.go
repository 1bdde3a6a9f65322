package moves

import (
	"slices"

	. "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"metro2019/app/internal/inbox"
	"metro2019/app/internal/session"
	"metro2019/app/internal/ui"
	"metro2019/engine/game"
	"metro2019/engine/intake"
	"metro2019/engine/lang"
)

// noteSurvey keeps what the courier's bundle shows besides moves, and returns a sentence about it.
func (sc *Screen) noteSurvey(next *game.Game, p *inbox.Paste) string {
	for place, at := range p.Survey.Checked {
		c := string(sc.conversation(place))
		sc.advance(next, sc.Turn, session.KeyPasted+c, at)
		next.SetValue(0, session.KeyNames+c, p.Survey.Names[place])
	}
	if sc.Link(session.Thread) == "" {
		next.SetValue(0, session.KeyLink+string(session.Thread), p.Survey.Thread)
	}
	next.SetValue(0, session.KeyCourier, "yes")
	return sc.T(textCollected, "n", ui.Itoa(len(p.Survey.Checked)))
}

func (sc *Screen) surveyNotes(s *inbox.Survey) Node {
	if s == nil {
		return nil
	}
	list := func(tone string, words lang.Text, conversations []intake.Conversation) Node {
		var names []string
		for _, c := range conversations {
			if name := c.Title + ui.When(c.Title != "" && c.Names != "", ": ") + c.Names; !slices.Contains(names, name) {
				names = append(names, name)
			}
		}
		return If(len(names) > 0, ui.Note(tone, P(Text(sc.T(words))), Ul(Map(names, ui.ListItem))))
	}
	return Group{list("bad", textUnread, s.Unread), list("warn", textCrowded, s.Crowded)}
}

func (sc *Screen) participants(c session.Conversation) Node {
	names := sc.GameValue(session.KeyNames + string(c))
	return If(names != "", ui.Hint(sc.T(textParticipants, "names", names)))
}
