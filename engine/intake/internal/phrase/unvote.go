package phrase

import (
	"strings"

	"metro2019/engine/rules"
)

// unvoteWords withdraw a vote under any rules.
const unvoteWords = `снимать голос, снять голос, сниму голос, снимать свой голос, снять свой голос, сниму свой голос, снять мой голос
голос! снимать, голос! снять, голос! снят, свой голос снимать, снятие голоса, снимать воут, отзывать голос, отозвать голос
отзывать свой голос, голос! отзывать, убирать голос, убрать голос, уберу голос, уберите голос, уберите мой голос, убирать свой голос, голос! убирать
отменять голос, отменить голос, отменять свой голос, отменить мой голос, голос! отменять, отмена голоса, анвот, анвоут, анвойт, анвотить, анвоутить
unvote, un-vote, withdraw my vote, withdraw vote, retract my vote, retract vote, remove my vote, cancel my vote, take back my vote`

// revoteWords give a vote in place of an earlier one.
const revoteWords = `переносить голос, перенести голос, перенесу голос, перекидывать голос, перевоут, ревот, revote, re-vote, move my vote, switch my vote`

// learnChanges enters them where a vote may be changed. Elsewhere they are a request that the GM is asked about.
func (g *Game) learnChanges() {
	unvote, vote := g.rules.Unvote(), firstOf(g.rules, rules.KindVote)
	if unvote == nil || vote == nil || g.state == nil || g.state.Setting(g.rules, rules.SettingVoteChanges) == "0" {
		return
	}
	learn := func(list string, m *meaning) {
		for phrase := range strings.FieldsFuncSeq(list, func(r rune) bool { return r == ',' || r == '\n' }) {
			g.taught.Add(strings.TrimSpace(phrase), m)
		}
	}
	learn(unvoteWords, &meaning{order: unvote, how: title})
	learn(revoteWords, &meaning{order: vote, how: verb})
}

func isUnvote(d draft) bool { return d.order.Kind == rules.KindUnvote }
