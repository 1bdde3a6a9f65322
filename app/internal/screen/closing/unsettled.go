package closing

import (
	"slices"
	"strings"

	. "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"metro2019/app/internal/inbox"
	"metro2019/app/internal/session"
	"metro2019/engine/play"
)

// unsettled says what will come of the open questions if the turn is closed over them.
func (sc *Screen) unsettled() Node {
	in := sc.Inbox(sc.Turn)
	var lines []string
	left, asRead := 0, 0
	for _, doubt := range in.Doubts {
		switch doubt.Kind {
		case inbox.Rivals:
			clan := in.Rules.Team(in.ClanOf(doubt.Message.From)).Name.In(sc.Lang)
			lines = append(lines, sc.T(textRivalsLeft, "clan", clan, "orders", sc.carriedOut(in, doubt.Contest)))
		case inbox.NoSender, inbox.Unclear, inbox.Echoed, inbox.Missed:
			left++
		default:
			asRead++
		}
	}
	if left > 0 {
		lines = slices.Insert(lines, 0, sc.T(textQuestionsLeft, "questions", pluralQuestions.Count(sc.Lang, float64(left))))
	}
	if asRead > 0 {
		lines = append(lines, sc.T(textCountAsRead, "questions", pluralQuestions.Count(sc.Lang, float64(asRead))))
	}
	return sc.Sentences(in.Rules, P, lines)
}

func (sc *Screen) carriedOut(in *session.Inbox, rivals inbox.Contest) string {
	var orders []string
	for _, claim := range rivals {
		if e := in.Verdicts.Of(claim.Message, claim.Index); e != nil && e.Kind == play.Accepted {
			orders = append(orders, in.State.Nick(e.Actor)+" — "+sc.Writer(sc.Turn).Order(*e.Order))
		}
	}
	if orders == nil {
		return sc.T(textNoneOfThem)
	}
	return strings.Join(orders, "; ")
}
