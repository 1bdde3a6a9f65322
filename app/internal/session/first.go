package session

import (
	"strings"

	"metro2019/engine/game"
	"metro2019/engine/post"
	"metro2019/engine/post/markup"
)

// FirstPost is the opening post as it should stand after the sealed turns.
func (s *Session) FirstPost() markup.Doc {
	g, w := s.Game, s.PostWriter(s.Game.Turn())
	w.Earlier = g.Exits()
	return w.FirstPost(post.Progress{
		Start: s.startState(), Now: g.Opening(g.Turn()), Next: g.Day(g.Turn()), Ended: g.End() != nil, Links: g.ResultLinks(),
	})
}

// ResultPost is where a turn's result post stands on the forum.
func ResultPost(turn int) Conversation {
	return Conversation(strings.TrimPrefix(game.ResultLinkKey(turn), KeyLink))
}
