package public

import (
	"strconv"
	"strings"

	"metro2019/engine/lang"
	"metro2019/engine/play"
	"metro2019/engine/post/internal/audience"
	"metro2019/engine/post/internal/prose"
	"metro2019/engine/post/internal/wording"
	"metro2019/engine/post/markup"
	"metro2019/engine/rules"
)

// Result writes a turn's result post. next is the day of the next deadline, or zero.
func (w Writer) Result(turn int, known audience.Public, next play.Day) markup.Doc {
	var p prose.Page
	p.Block(markup.Heading, own(strings.ReplaceAll(w.Style.Header, "{turn}", strconv.Itoa(turn)), w.Say(TextResults, "n", strconv.Itoa(turn))))
	p.Line(own(w.Style.Flavour, ""))
	w.vote(&p, turn, known)
	p.Line(w.departures(known.Only(play.PublicDied), textDiesOne, textDieMany, textAllLive))
	for _, e := range known.Only(play.PublicRemoved) {
		p.Line(w.removal(e))
	}
	for _, e := range known.All() {
		p.Line(w.news(e))
	}
	for _, e := range known.Only(play.PublicNext) {
		p.Spoiler(w.Say(textInPlay, "n", strconv.Itoa(e.Seats.Len())), w.Roster(e.Seats))
		w.nextTurn(&p, turn+1, wording.DueAt(next, e.Word), e.Yes)
	}
	p.Line(own(w.Style.Footer, ""))
	return p.Doc()
}

func (w Writer) vote(p *prose.Page, turn int, known audience.Public) {
	var shown play.Why
	for _, e := range known.Only(play.PublicVote) {
		shown = e.Why
	}
	switch shown {
	case play.WhyNoVote:
		p.Line(w.Say(prose.Either(turn == 1, textNoFirstVote, textNoVote)))
		return
	case play.WhyConcealed:
		p.Line(w.Say(textConcealed))
	case play.WhyVerdict:
	default:
		p.Spoiler(w.Say(textVote), w.ballots(known.Votes())...)
	}
	if len(known.Only(play.PublicNoTrial)) > 0 {
		p.Line(prose.Bold(w.Sentence(&play.Event{Kind: play.PublicNoTrial})))
		return
	}
	p.Line(w.departures(known.Only(play.PublicJailed), textJailedOne, textJailedMany, textNobodyJailed))
}

func (w Writer) ballots(votes []audience.Vote) []string {
	if len(votes) == 0 {
		return []string{w.Say(textNoBallots)}
	}
	lines := prose.Each(votes, func(v audience.Vote) string {
		against := w.Value(rules.ValueBallot, play.Arg{Seat: v.Against})
		sign := ""
		if v.Turned {
			sign = ", " + w.Say(textTurned)
		}
		return prose.Join(": ", prose.Bold(against)+sign+" ("+strconv.Itoa(v.Count)+")", w.NickList(v.Voters))
	})
	return append(lines, prose.Italic(w.Say(textNoWeights)))
}

// departures gives all who leave in one way a single list and a single wording.
func (w Writer) departures(events []*play.Event, one, many, none lang.Text) string {
	if len(events) == 0 {
		return prose.Bold(w.Say(none))
	}
	list := prose.Each(events, func(e *play.Event) string {
		entry := w.WithRole(e.Target, e.Word)
		if e.Kind == play.PublicDied && e.ID != "" {
			entry += " (" + w.Cause(e.ID) + ")"
		}
		return entry
	})
	return prose.Paragraph(prose.Bold(w.Say(prose.Either(len(events) == 1, one, many))), prose.Stop(prose.Join("; ", list...)))
}

func (w Writer) removal(e *play.Event) string {
	if e.ID == play.CauseDropped {
		return prose.Paragraph(prose.Bold(w.Say(textDropped)), prose.Stop(w.Nick(e.Target)), w.Say(textRoleHidden))
	}
	return prose.Paragraph(prose.Bold(w.Say(prose.Either(e.ID == play.CauseModkill, textModkill, textRemoved))), prose.Stop(w.WithRole(e.Target, e.Word)))
}

// news words the public events that have a line each.
func (w Writer) news(e *play.Event) string {
	switch e.Kind {
	case play.PublicReplaced, play.PublicRevived, play.PublicMissed:
		return w.Sentence(e)
	case play.PublicSaved:
		if e.Seats != 0 {
			return w.Tell(textSurvivors, e)
		}
		return w.Sentence(e)
	case play.PublicOrder:
		return prose.Paragraph(prose.Bold(w.Title(w.Row(e.ID))+":"), prose.Stop(w.Nick(e.Target)))
	case play.PublicRebirth:
		return prose.Paragraph(prose.Bold(prose.Accent(prose.Stop(w.Rules.Rebirth.Name.In(w.Lang)))), own(w.Style.Rebirth, w.Say(textRebirthFlavour)), w.Say(textChatsRenewed))
	case play.PublicNote:
		return prose.User(e.Word)
	default:
		return ""
	}
}

func (w Writer) nextTurn(p *prose.Page, turn int, deadline wording.Due, noTrialOpen bool) {
	cutOffs := w.Say(textLastWordsDue, "time", deadline.Early(wording.LastWordEarly).Clock())
	if anon := w.OrderOfKind(rules.KindAnon); anon != nil && anon.Limits.Early == wording.LastWordEarly {
		cutOffs = w.Say(textBothDue, "time", deadline.Early(wording.LastWordEarly).Clock())
	} else if anon != nil {
		cutOffs = prose.Paragraph(cutOffs, w.Say(textAnonsDue, "time", deadline.Early(anon.Limits.Early).Clock()))
	}
	if w.hasVote(turn) {
		cutOffs = prose.Paragraph(cutOffs, w.Say(prose.Either(noTrialOpen, textNoTrialOpen, textNoTrialClosed)))
	}
	p.Line(cutOffs)
	p.Line(w.turnAndDeadline(turn, deadline))
}

func (w Writer) hasVote(turn int) bool {
	vote := w.OrderOfKind(rules.KindVote)
	return vote != nil && turn >= vote.Limits.FromTurn
}

func (w Writer) turnAndDeadline(turn int, deadline wording.Due) string {
	return prose.Bold(w.Say(prose.Either(w.hasVote(turn), textNextTurn, textNextTurnNoVote), "n", strconv.Itoa(turn), "deadline", w.Deadline(deadline)))
}
