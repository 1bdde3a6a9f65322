package public

import (
	"slices"

	"metro2019/engine/post/internal/prose"
	"metro2019/engine/rules"
)

// howToMove says what is sent in which phase, where to, and whether it may be changed.
func (w Writer) howToMove() []string {
	where := textHowToMove
	switch {
	case w.VotesOpenly():
		where = textVoteInThread
	case len(w.Rules.Phases) > 0:
		where = textMoveByPhase
	}
	return []string{prose.Paragraph(prose.Each(w.Rules.Phases, w.phaseLine)...), prose.Paragraph(w.Say(where, "marked", w.VoteMarking()), w.changes())}
}

func (w Writer) phaseLine(p rules.Phase) string {
	kinds := slices.DeleteFunc(slices.Clone(p.Allows), func(kind rules.OrderKind) bool { return w.OrderOfKind(kind) == nil })
	return w.Say(textPhase, "name", prose.Bold(p.Name.In(w.Lang)), "span", w.Span(60*p.Hours), "kinds", w.KindList(kinds))
}

func (w Writer) changes() string {
	if !w.MayChange(rules.KindVote) && !w.MayChange(rules.KindAbility) {
		return w.Say(textOnlyAdd)
	}
	vote := textVoteChangesOnce
	switch w.InForce(rules.SettingVoteChanges) {
	case "0":
		vote = textVoteIsFinal
	case "2":
		vote = textVoteChangesTwice
	case "any":
		vote = textVoteChangesFreely
	}
	return prose.Paragraph(w.Say(vote), w.Say(prose.Either(w.MayChange(rules.KindAbility), textOrdersChange, textOrdersAreFinal)), w.Say(textNoEdits))
}
