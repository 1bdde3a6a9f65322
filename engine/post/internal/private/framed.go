package private

import (
	"metro2019/engine/play"
	"metro2019/engine/post/internal/prose"
	"metro2019/engine/post/internal/wording"
	"metro2019/engine/post/markup"
	"metro2019/engine/post/theme"
)

// FramedFor puts a role message or a report into its template, whose other slots come from its reader's view.
func (w Writer) FramedFor(v *play.View, text theme.Text, doc markup.Doc, deadline wording.Due) markup.Doc {
	return w.Framed(text, doc, func(slot theme.Slot) markup.Doc {
		switch slot {
		case theme.Player:
			return prose.Document(w.Nick(v.Seat))
		case theme.Turn:
			return prose.Document(w.TurnName(v.Turn - 1))
		case theme.Deadline:
			return prose.Document(w.Deadline(deadline))
		default:
			return w.OfRole(slot, v.Role)
		}
	})
}

// FramedForClan puts a text for a clan's chat into its template.
func (w Writer) FramedForClan(team string, doc markup.Doc) markup.Doc {
	return w.Framed(theme.Clan, doc, func(slot theme.Slot) markup.Doc { return w.OfTeam(slot, team) })
}
