package proof

import (
	"fmt"
	"slices"

	"metro2019/engine"
	"metro2019/engine/lang"
	"metro2019/engine/play"
	"metro2019/engine/post"
	"metro2019/engine/rules"
)

func (g *game) votesOpenly(t turn) bool {
	return t.State.Setting(g.rules, rules.SettingVoting) == rules.VotingThread
}

// thread is all that the public knows of a turn with open voting: the votes as sent up to
// a majority, the GM's rulings on them, and the public events. Every vote in it reads as refused.
func (g *game) thread(t turn) (*play.Input, play.Log) {
	in := without(t.input, func(play.Seat, *play.Order) bool { return true })
	in.Directives = slices.DeleteFunc(slices.Clone(in.Directives), func(d play.Directive) bool { return d.Kind != play.Overtime })
	var log play.Log
	for _, e := range t.Events {
		if e.Kind == play.MajorityReached {
			break
		}
		judged := e.Kind == play.Accepted || e.Kind == play.Refused && e.Why != play.WhyVoided && e.Why != play.WhyInactive
		if judged && g.rules.IsVote(e.Order.Word) {
			log = append(log, play.Event{Kind: play.Refused, Actor: e.Actor, Order: e.Order, Entry: e.Entry, Yes: e.Yes})
		}
	}
	standing := func(e play.Event) bool { return e.Kind == play.PublicBallot || e.Kind == play.PublicCount }
	return in, append(log, slices.DeleteFunc(slices.Clone(t.Events.Public()), standing)...)
}

func (g *game) seenVotes(t turn) (votes []string) {
	_, log := g.thread(t)
	for _, e := range log {
		if e.Kind == play.Refused {
			votes = append(votes, fmt.Sprint(e.Actor, *e.Order, e.Yes))
		}
	}
	return votes
}

// anOpenVoteShowsNoRefusal resolves each turn again with nobody marked, and so nobody silenced.
// Unless that moves the majority, the post must show the same vote.
func anOpenVoteShowsNoRefusal(g *game) error {
	shown := func(t turn) []play.Event {
		events := post.New(lang.RU, g.rules, t.before).Published(post.Turn{Before: t.before, Input: t.input, Result: t.Result})
		return slices.DeleteFunc(events, func(e play.Event) bool { return e.Kind != play.PublicBallot && e.Kind != play.PublicCount })
	}
	for _, t := range g.turns {
		if !g.votesOpenly(t) || len(t.before.Marks) == 0 || g.rules != rules.Forum() {
			continue
		}
		free := t.before.Clone()
		free.Marks = nil
		result, err := engine.Resolve(g.rules, free, t.input)
		other := turn{free, t.input, result}
		if err != nil || result.State == nil || !slices.Equal(g.seenVotes(t), g.seenVotes(other)) {
			continue
		}
		if err := sameEvents(shown(t), shown(other)); err != nil {
			return t.blame(err)
		}
	}
	return nil
}
