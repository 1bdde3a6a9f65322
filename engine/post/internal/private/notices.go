package private

import (
	"slices"
	"strconv"

	"metro2019/engine/play"
	"metro2019/engine/post/internal/audience"
	"metro2019/engine/post/internal/prose"
	"metro2019/engine/post/internal/wording"
	"metro2019/engine/post/markup"
	"metro2019/engine/rules"
)

// Receipt answers a player's message. It tells only of the judging of his orders.
func (w Writer) Receipt(turn int, told audience.Player) markup.Doc {
	events := told.Standing(play.Accepted, play.Refused, play.Passed, play.Replaced)
	if len(events) == 0 {
		return nil
	}
	lines := prose.Each(events, func(e *play.Event) string {
		switch row := w.Row(e.ID); {
		case e.Kind == play.Refused:
			return w.refusal(e)
		case e.Kind == play.Replaced:
			return w.Say(textNoLongerStands, "order", w.Brief(e.Order))
		case row != nil && row.Kind == rules.KindUnvote:
			return w.Say(textVoteWithdrawn)
		}
		return w.Say(textReceived, "order", w.Brief(e.Order))
	})
	head := w.head(w.Nick(events[0].Actor), turn)
	return prose.Document(append([]string{head}, slices.Compact(lines)...)...)
}

func (w Writer) refusal(e *play.Event) string {
	return w.Say(textRefusal, "order", w.Brief(e.Order), "why", w.WhyYou(e))
}

// Nudge reminds a player in private, on the day of the deadline at HH:MM, that he
// has sent nothing or, if he has moved, no vote.
func (w Writer) Nudge(v *play.View, clock string, moved bool) markup.Doc {
	pass := ""
	if row := w.OrderOfKind(rules.KindPass); row != nil {
		pass = w.Say(textOrSkip, "pass", w.Quoted(row.Name.In(w.Lang)))
	}
	return prose.Document(prose.Paragraph(w.Say(prose.Either(moved, textNoVoteYet, textNoMoveYet), "reader", w.Nick(v.Seat), "n", strconv.Itoa(v.Turn)),
		w.Say(textDueToday, "when", w.Moscow(wording.DueAt(0, clock))), pass))
}

// LastWord tells a player who has left whether he has a last word.
func (w Writer) LastWord(turn int, seat play.Seat, has bool, deadline wording.Due) markup.Doc {
	return prose.Document(w.head(w.Nick(seat), turn), w.lastWordLine(has, deadline))
}

func (w Writer) lastWordLine(has bool, deadline wording.Due) string {
	if w.Rules.NoLastWords {
		return w.Say(textYouLeave)
	}
	at := deadline.Early(rules.LastWordsEarly)
	return w.Say(prose.Either(has, textLastWord, textNoLastWord), "when", prose.Paragraph(w.Moscow(at), w.Date(at)))
}
