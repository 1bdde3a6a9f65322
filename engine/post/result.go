package post

import (
	"cmp"
	"slices"
	"strings"

	"metro2019/engine/lang"
	"metro2019/engine/play"
	"metro2019/engine/post/markup"
	"metro2019/engine/rules"
)

// Result writes a turn's result post from its public events. next is the day of
// the next deadline, or zero.
func (w Writer) Result(turn int, public []play.Event, next play.Day) markup.Doc {
	var p page
	p.block(markup.Heading, own(strings.ReplaceAll(w.Style.Header, "{turn}", itoa(turn)), w.say(textResults, "n", itoa(turn))))
	p.line(own(w.Style.Flavour, ""))
	w.vote(&p, turn, public)
	p.line(w.departures(only(public, play.PublicDied), textDiesOne, textDieMany, textAllLive))
	for _, e := range only(public, play.PublicRemoved) {
		p.line(w.removal(e))
	}
	for i := range public {
		p.line(w.news(&public[i]))
	}
	for _, e := range only(public, play.PublicNext) {
		p.spoiler(w.say(textInPlay, "n", itoa(e.Seats.Len())), w.roster(e.Seats))
		w.nextTurn(&p, turn+1, dueAt(next, e.Word), e.Yes)
	}
	p.line(own(w.Style.Footer, ""))
	return p.doc()
}

// own is the GM's wording if he has given any, or else the usual one.
func own(text, usual string) string {
	if text = strings.TrimSpace(text); text != "" {
		return userWithLinks(text)
	}
	return usual
}

// shownVote is what the post shows of the ballots against one candidate.
type shownVote struct {
	against play.Seat
	voters  play.Seats
	count   int
}

// shownVotes lists the candidates by their number of ballots and then by seat,
// with "no trial" last.
func shownVotes(public []play.Event) []shownVote {
	var votes []shownVote
	for _, e := range only(public, play.PublicBallot, play.PublicCount) {
		at := slices.IndexFunc(votes, func(v shownVote) bool { return v.against == e.Target })
		if at < 0 {
			at, votes = len(votes), append(votes, shownVote{against: e.Target})
		}
		votes[at].voters.Add(e.Actor)
		votes[at].count = max(votes[at].voters.Len(), votes[at].count, int(e.N))
	}
	slices.SortFunc(votes, func(a, b shownVote) int {
		return cmp.Or(cmp.Compare(min(b.against, 0), min(a.against, 0)), b.count-a.count, int(a.against-b.against))
	})
	return votes
}

func (w Writer) vote(p *page, turn int, public []play.Event) {
	var shown play.Why
	for _, e := range only(public, play.PublicVote) {
		shown = e.Why
	}
	switch shown {
	case play.WhyNoVote:
		p.line(w.say(either(turn == 1, textNoFirstVote, textNoVote)))
		return
	case play.WhyConcealed:
		p.line(w.say(textConcealed))
	case play.WhyVerdict:
	default:
		p.spoiler(w.say(textVote), w.ballots(shownVotes(public))...)
	}
	if len(only(public, play.PublicNoTrial)) > 0 {
		p.line(bold(w.say(kindTexts[play.PublicNoTrial])))
		return
	}
	p.line(w.departures(only(public, play.PublicJailed), textJailedOne, textJailedMany, textNobodyJailed))
}

func (w Writer) ballots(votes []shownVote) []string {
	if len(votes) == 0 {
		return []string{w.say(textNoBallots)}
	}
	lines := each(votes, func(v shownVote) string {
		against := w.value(rules.ValueBallot, play.Arg{Seat: v.against})
		return join(": ", bold(against)+" ("+itoa(v.count)+")", w.nicks(v.voters))
	})
	return append(lines, italic(w.say(textNoWeights)))
}

// departures gives all who leave in one way a single list and a single wording.
func (w Writer) departures(events []*play.Event, one, many, none lang.Text) string {
	if len(events) == 0 {
		return bold(w.say(none))
	}
	list := each(events, func(e *play.Event) string {
		entry := w.withRole(e.Target, e.Word)
		if e.Kind == play.PublicDied && e.ID != "" {
			entry += " (" + w.Cause(e.ID) + ")"
		}
		return entry
	})
	return prose(bold(w.say(either(len(events) == 1, one, many))), stop(join("; ", list...)))
}

func (w Writer) withRole(seat play.Seat, role string) string {
	return join(" — ", w.nick(seat), w.name(tableRoles, role))
}

func (w Writer) removal(e *play.Event) string {
	if e.ID == play.CauseDropped {
		return prose(bold(w.say(textDropped)), stop(w.nick(e.Target)), w.say(textRoleHidden))
	}
	return prose(bold(w.say(either(e.ID == play.CauseModkill, textModkill, textRemoved))), stop(w.withRole(e.Target, e.Word)))
}

// news words the public events that have a line each.
func (w Writer) news(e *play.Event) string {
	switch e.Kind {
	case play.PublicReplaced, play.PublicRevived, play.PublicMissed:
		return w.sentence(e)
	case play.PublicSaved:
		if e.Seats != 0 {
			return w.tell(textSurvivors, e)
		}
		return w.sentence(e)
	case play.PublicOrder:
		return prose(bold(w.title(w.row(e.ID))+":"), stop(w.nick(e.Target)))
	case play.PublicRebirth:
		return prose(bold(accent(stop(w.Rules.Rebirth.Name.In(w.Lang)))), own(w.Style.Rebirth, w.say(textRebirthFlavour)), w.say(textChatsRenewed))
	case play.PublicNote:
		return user(e.Word)
	default:
		return ""
	}
}

func (w Writer) nextTurn(p *page, turn int, deadline due, noTrialOpen bool) {
	cutOffs := w.say(textLastWordsDue, "time", deadline.early(lastWordEarly).clock())
	if anon := w.orderOfKind(rules.KindAnon); anon != nil && anon.Limits.Early == lastWordEarly {
		cutOffs = w.say(textBothDue, "time", deadline.early(lastWordEarly).clock())
	} else if anon != nil {
		cutOffs = prose(cutOffs, w.say(textAnonsDue, "time", deadline.early(anon.Limits.Early).clock()))
	}
	if w.hasVote(turn) {
		cutOffs = prose(cutOffs, w.say(either(noTrialOpen, textNoTrialOpen, textNoTrialClosed)))
	}
	p.line(cutOffs)
	p.line(w.turnAndDeadline(turn, deadline))
}

func (w Writer) hasVote(turn int) bool {
	vote := w.orderOfKind(rules.KindVote)
	return vote != nil && turn >= vote.Limits.FromTurn
}

func (w Writer) turnAndDeadline(turn int, deadline due) string {
	return bold(w.say(either(w.hasVote(turn), textNextTurn, textNextTurnNoVote), "n", itoa(turn), "deadline", w.deadline(deadline)))
}

// Anon writes the nth anonymous message of a turn, for the thread.
func (w Writer) Anon(turn, n int, text string) markup.Doc {
	number := itoa(n)
	if row := w.orderOfKind(rules.KindAnon); row != nil && row.Limits.PerTurn > 0 {
		number += "/" + itoa(row.Limits.PerTurn)
	}
	var p page
	p.line(bold(w.say(textAnon, "number", number, "n", itoa(turn))))
	p.block(markup.Quote, user(text))
	return p.doc()
}
