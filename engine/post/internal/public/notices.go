package public

import (
	"slices"
	"strconv"

	"metro2019/engine/play"
	"metro2019/engine/post/internal/prose"
	"metro2019/engine/post/internal/wording"
	"metro2019/engine/post/markup"
	"metro2019/engine/post/theme"
	"metro2019/engine/rules"
)

// Anon writes the nth anonymous message of a turn, for the thread.
func (w Writer) Anon(turn, n int, text string) markup.Doc {
	number := strconv.Itoa(n)
	if row := w.OrderOfKind(rules.KindAnon); row != nil && row.Limits.PerTurn > 0 {
		number += "/" + strconv.Itoa(row.Limits.PerTurn)
	}
	values := map[theme.Slot]string{theme.Number: number, theme.Turn: w.TurnName(turn), theme.Body: prose.User(text)}
	return w.Themed(theme.Anon, func(slot theme.Slot) markup.Doc { return prose.Document(values[slot]) })
}

// Reminder tells the thread how many minutes are left until the deadline at
// HH:MM. missing must be empty unless the setting show-missed is on.
func (w Writer) Reminder(turn, minutesLeft int, clock string, missing play.Seats) markup.Doc {
	deadline := wording.DueAt(0, clock)
	sentences := []string{w.Say(prose.Either(minutesLeft > 0, textTimeLeft, textDueBy), "left", w.Span(minutesLeft), "when", w.Moscow(deadline))}
	if len(w.Rules.Phases) > 0 && turn > 0 {
		sentences = slices.Insert(sentences, 0, prose.Stop(w.TurnName(turn)))
	}
	anon := w.OrderOfKind(rules.KindAnon)
	anonsClosed := anon != nil && minutesLeft <= anon.Limits.Early
	if !w.Rules.NoLastWords && minutesLeft > 0 && minutesLeft <= rules.LastWordsEarly {
		sentences = append(sentences, w.Say(prose.Either(anonsClosed, textBothClosed, textLastWordsClosed)))
	}
	if missing != 0 {
		sentences = append(sentences, w.Say(textStillMissing, "list", w.NickList(missing)))
	}
	return w.Themed(theme.Reminder, func(theme.Slot) markup.Doc { return prose.Document(prose.Paragraph(sentences...)) })
}
