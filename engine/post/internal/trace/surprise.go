package trace

import (
	"slices"

	"metro2019/engine/lang"
	"metro2019/engine/play"
	"metro2019/engine/post/internal/audience"
	"metro2019/engine/post/internal/prose"
	"metro2019/engine/post/internal/wording"
	"metro2019/engine/rules"
)

// surprises warns of all that players may take for the GM's mistake.
func (tr *tracer) surprises() []Line {
	var lines []Line
	ballotsShown := tr.showsBallots()
	for i := range tr.log {
		ref, e := play.Ref(i+1), &tr.log[i]
		if looks := tr.looksWrong(e, ballotsShown); looks.RU != "" {
			lines = append(lines, tr.lineOf(prose.Paragraph(tr.Tell(looks, e), tr.words([]play.Ref{ref})), ref))
		}
	}
	return slices.Concat(tr.weighedOtherwise(), lines, tr.falseFaces(), tr.strangers())
}

// showsBallots reports whether the post lists the ballots as they came to be counted. After an open vote it lists the thread's.
func (tr *tracer) showsBallots() bool {
	return slices.ContainsFunc(audience.Only(tr.log, play.PublicVote), func(e *play.Event) bool { return e.Why == 0 }) &&
		tr.turn.Result.State.Setting(tr.Rules, rules.SettingVoting) != rules.VotingThread
}

func (tr *tracer) looksWrong(e *play.Event, ballotsShown bool) lang.Text {
	switch {
	case e.Kind == play.NotJailed, e.Kind == play.PassedDown && tr.leads(e.Target):
		return textWalksFree
	case e.Kind == play.SuspectsChosen:
		return textNotTheLeader
	case e.Kind == play.TieBroken && e.Seats.Len() > 1:
		return textOnlyTwo
	case !ballotsShown:
	case e.Kind == play.BallotStolen:
		return textBallotMissing
	case e.Kind == play.BallotMoved, e.Kind == play.BallotMade && e.Actor != play.Nobody:
		return textBallotForeign
	}
	return lang.Text{}
}

// leads reports whether a player has the highest total, or seems to.
func (tr *tracer) leads(seat play.Seat) bool {
	own := tr.total(seat)
	highest := !slices.ContainsFunc(audience.Only(tr.log, play.Total), func(e *play.Event) bool { return e.N > own })
	return own > 0 && highest || slices.Contains(tr.seemingLeaders(), seat)
}

// seemingLeaders have the most ballots in the post.
func (tr *tracer) seemingLeaders() []play.Seat {
	var leaders []play.Seat
	shown := audience.PublicOf(audience.Published(tr.Rules, tr.turn.Before, tr.turn.Input, tr.turn.Result)).Votes()
	for _, v := range shown {
		if !slices.ContainsFunc(shown, func(other audience.Vote) bool { return other.Count > v.Count }) {
			leaders = append(leaders, v.Against)
		}
	}
	return leaders
}

// weighedOtherwise warns where the weights do not follow the count of ballots.
func (tr *tracer) weighedOtherwise() []Line {
	seeming := tr.seemingLeaders()
	var top []play.Seat
	var refs []play.Ref
	for _, group := range tr.counts() {
		seat := candidate(tr.log.At(group[0]))
		isTop := tr.total(seat) > 0 && (top == nil || tr.total(seat) == tr.total(top[0]))
		if isTop {
			top = append(top, seat)
		}
		if isTop || slices.Contains(seeming, seat) {
			refs = append(refs, group[0])
		}
	}
	if len(seeming) == 0 || slices.Equal(slices.Sorted(slices.Values(seeming)), slices.Sorted(slices.Values(top))) {
		return nil
	}
	totals := prose.Each(refs, func(ref play.Ref) string { return tr.withTotal(candidate(tr.log.At(ref))) })
	return []Line{tr.lineOf(tr.Say(textWeighed, "seeming", prose.Commas(prose.Each(seeming, tr.Nick)), "list", prose.Commas(totals)), refs...)}
}

// falseFaces are the roles that the post shows in place of the true ones.
func (tr *tracer) falseFaces() []Line {
	var lines []Line
	for _, shown := range audience.Only(tr.log.Public(), play.PublicJailed, play.PublicDied, play.PublicRemoved) {
		for _, ref := range tr.refs(play.Left) {
			if e := tr.log.At(ref); e.Target == shown.Target && shown.Word != "" && shown.Why == 0 && e.Word != shown.Word {
				lines = append(lines, tr.lineOf(tr.Say(textFalseFace,
					"target", tr.Nick(e.Target), "shown", tr.Name(wording.TableRoles, shown.Word), "role", tr.Name(wording.TableRoles, e.Word)), ref))
			}
		}
	}
	return lines
}

// strangers are the secretly reborn whom the post shows voting or leaving again.
func (tr *tracer) strangers() []Line {
	var lines []Line
	hidden := tr.turn.Before.InPlay &^ tr.turn.Before.Listed
	for _, ref := range tr.refs(play.PublicBallot, play.PublicJailed, play.PublicDied) {
		switch e := tr.log.At(ref); {
		case e.Kind == play.PublicBallot && hidden.Has(e.Actor) && tr.showsBallots():
			lines = append(lines, tr.lineOf(tr.Say(textStrangerVotes, "who", tr.who(e.Actor, ref)), ref))
		case e.Kind != play.PublicBallot && hidden.Has(e.Target):
			lines = append(lines, tr.lineOf(tr.Say(textStrangerLeaves, "who", tr.who(e.Target, ref)), ref))
		}
	}
	return lines
}
