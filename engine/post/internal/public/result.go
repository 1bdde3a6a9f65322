package public

import (
	"slices"
	"strconv"
	"strings"

	"metro2019/engine/lang"
	"metro2019/engine/play"
	"metro2019/engine/post/internal/audience"
	"metro2019/engine/post/internal/prose"
	"metro2019/engine/post/internal/wording"
	"metro2019/engine/post/markup"
	"metro2019/engine/post/theme"
	"metro2019/engine/rules"
)

// result is a result post that is being written.
type result struct {
	Writer
	turn  int
	known audience.Public
	next  play.Day
	// exits are the earlier ones, and then this turn's.
	exits []play.Exit
}

// Result writes a turn's result post. next is the day of the next deadline, or zero.
func (w Writer) Result(turn int, known audience.Public, next play.Day) markup.Doc {
	return w.Themed(theme.Result, result{w, turn, known, next, slices.Concat(w.Earlier, w.Exits(turn, known))}.slot)
}

func (r result) slot(slot theme.Slot) markup.Doc {
	name := r.TurnName(r.turn)
	switch slot {
	case theme.Turn:
		return prose.Document(name)
	case theme.Header:
		return prose.Document(own(strings.NewReplacer("{turn}", name, "{ход}", name).Replace(r.Style.Header), r.Say(TextResults, "n", strconv.Itoa(r.turn))))
	case theme.Story:
		return r.story()
	case theme.Footer:
		return prose.Document(own(r.Style.Footer, ""))
	case theme.Vote:
		return r.vote(r.ballotTable)
	case theme.VoteLines:
		return r.vote(r.ballotSpoiler)
	case theme.Out:
		return append(r.jailed(), r.dead()...)
	case theme.Jailed:
		return r.jailed()
	case theme.Dead:
		return r.dead()
	case theme.OutBriefly:
		return prose.Document(append([]string{r.verdict(), r.deaths()}, prose.Each(r.known.Only(play.PublicRemoved), r.removal)...)...)
	case theme.News:
		return prose.Document(prose.Each(r.known.All(), r.news)...)
	default:
		return r.ofNextTurn(slot)
	}
}

// ofNextTurn gives the slots that look ahead. The last post of a game has none.
func (r result) ofNextTurn(slot theme.Slot) markup.Doc {
	next := r.known.Only(play.PublicNext)
	if len(next) == 0 {
		return nil
	}
	switch e, deadline := next[0], wording.DueAt(r.next, next[0].Word); slot {
	case theme.CutOffs:
		return prose.Document(r.cutOffs(r.turn+1, deadline, e.Yes))
	case theme.NextTurn, theme.Deadline:
		return r.ofDeadline(slot, r.turn+1, deadline)
	default:
		return r.ofTable(slot, e.Seats, r.exits)
	}
}

func (r result) story() markup.Doc {
	if story := own(r.Style.Flavour, ""); story != "" {
		return prose.Document(story)
	}
	return r.Theme.Story(r.Lang, r.salt()+r.turn)
}

// howShown says why the ballots are not listed in full, if they are not.
func (r result) howShown() (shown play.Why) {
	for _, e := range r.known.Only(play.PublicVote) {
		shown = e.Why
	}
	return shown
}

func (r result) vote(ballots func([]audience.Vote) markup.Doc) markup.Doc {
	if !r.Rules.Allows(r.turn, rules.KindVote) {
		return nil // the turn's name says so
	}
	switch r.howShown() {
	case play.WhyNoVote:
		return prose.Document(r.Say(prose.Either(r.turn == 1, textNoFirstVote, textNoVote)))
	case play.WhyConcealed:
		return prose.Document(r.Say(textConcealed))
	case play.WhyVerdict:
		return nil
	default:
		return ballots(r.known.Votes())
	}
}

func (r result) verdict() string {
	switch {
	case r.howShown() == play.WhyNoVote:
		return ""
	case len(r.known.Only(play.PublicNoTrial)) > 0:
		return prose.Bold(r.Sentence(&play.Event{Kind: play.PublicNoTrial}))
	}
	return r.departures(r.known.Only(play.PublicJailed), textJailedOne, textJailedMany, textNobodyJailed)
}

func (r result) jailed() markup.Doc {
	if doc := r.leavers(play.PublicJailed); len(doc) > 0 {
		return doc
	}
	return prose.Document(r.verdict())
}

// deaths are news of a night even if there are none, and of a day only if there are some.
func (r result) deaths() string {
	died := r.known.Only(play.PublicDied)
	switch {
	case r.HasNight(r.turn):
		return r.departures(died, textDiesOne, textDieMany, textAllLive)
	case len(died) == 0:
		return ""
	}
	return r.departures(died, textDiesByDay, textDieByDay, textAllLive)
}

func (r result) dead() markup.Doc {
	doc := r.leavers(play.PublicDied)
	if len(doc) == 0 && r.HasNight(r.turn) {
		doc = prose.Document(prose.Bold(r.Say(textAllLive)))
	}
	return append(doc, r.leavers(play.PublicRemoved)...)
}

func (w Writer) ballotSpoiler(votes []audience.Vote) markup.Doc {
	lines := []string{w.Say(textNoBallots)}
	if len(votes) > 0 {
		lines = prose.Each(votes, func(v audience.Vote) string { return prose.Join(": ", w.candidate(v), w.NickList(v.Voters)) })
		lines = append(lines, prose.Italic(w.Say(textNoWeights)))
	}
	var p prose.Page
	p.Spoiler(w.Say(textVote), lines...)
	return p.Doc()
}

func (w Writer) ballotTable(votes []audience.Vote) markup.Doc {
	if len(votes) == 0 {
		return prose.Document(w.Say(textNoBallots))
	}
	row := func(cell markup.Kind, candidate, voters string) markup.Node {
		cells := []markup.Node{{Kind: cell, Kids: prose.Document(candidate)}}
		if votes[0].Voters != 0 { // else only the counts are public
			cells = append(cells, markup.Node{Kind: cell, Kids: prose.Document(voters)})
		}
		return markup.Node{Kind: markup.Row, Kids: cells}
	}
	rows := []markup.Node{row(markup.HeadCell, w.Say(textCandidate), w.Say(textVoters))}
	for _, v := range votes {
		rows = append(rows, row(markup.Cell, w.candidate(v), w.NickList(v.Voters)))
	}
	note := markup.Node{Kind: markup.Size, Option: "3", Kids: prose.Spans(prose.Italic(w.Say(textNoWeights)))}
	return append(markup.Doc{{Kind: markup.Table, Kids: rows}}, prose.LineOf(note)...)
}

func (w Writer) candidate(v audience.Vote) string {
	name := prose.Bold(w.Value(rules.ValueBallot, play.Arg{Seat: v.Against}))
	if v.Turned {
		name += ", " + w.Say(textTurned)
	}
	return name + " (" + strconv.Itoa(v.Count) + ")"
}

// departures gives all who leave in one way a single list and a single wording.
func (w Writer) departures(events []*play.Event, one, many, none lang.Text) string {
	if len(events) == 0 {
		return prose.Bold(w.Say(none))
	}
	list := prose.Each(events, func(e *play.Event) string {
		entry := w.asShown(e)
		if e.Kind == play.PublicDied && e.ID != "" {
			entry += " (" + w.Cause(e.ID) + ")"
		}
		return entry
	})
	return prose.Paragraph(prose.Bold(w.Say(prose.Either(len(events) == 1, one, many))), prose.Stop(prose.Join("; ", list...)))
}

func (w Writer) asShown(e *play.Event) string {
	return prose.Join(" — ", w.Nick(e.Target), w.Shown(e))
}

func (w Writer) removal(e *play.Event) string {
	if e.ID == play.CauseDropped && e.Word != "" {
		return prose.Paragraph(prose.Bold(w.Say(textDropped)), prose.Stop(w.asShown(e)))
	}
	if e.ID == play.CauseDropped {
		return prose.Paragraph(prose.Bold(w.Say(textDropped)), prose.Stop(w.Nick(e.Target)), w.Say(textRoleHidden))
	}
	return prose.Paragraph(prose.Bold(w.Say(prose.Either(e.ID == play.CauseModkill, textModkill, textRemoved))), prose.Stop(w.asShown(e)))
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
		return prose.Note(e.Word)
	default:
		return ""
	}
}

func (w Writer) cutOffs(turn int, deadline wording.Due, noTrialOpen bool) string {
	cutOffs := ""
	if !w.Rules.NoLastWords {
		cutOffs = w.Say(textLastWordsDue, "time", deadline.Early(rules.LastWordsEarly).Clock())
	}
	switch anon := w.OrderOfKind(rules.KindAnon); {
	case anon == nil || !w.Rules.InPhase(anon, turn):
	case cutOffs != "" && anon.Limits.Early == rules.LastWordsEarly:
		cutOffs = w.Say(textBothDue, "time", deadline.Early(rules.LastWordsEarly).Clock())
	default:
		cutOffs = prose.Paragraph(cutOffs, w.Say(textAnonsDue, "time", deadline.Early(anon.Limits.Early).Clock()))
	}
	if w.hasVote(turn) {
		cutOffs = prose.Paragraph(cutOffs, w.Say(prose.Either(noTrialOpen, textNoTrialOpen, textNoTrialClosed)))
	}
	return cutOffs
}

func (w Writer) hasVote(turn int) bool {
	vote := w.OrderOfKind(rules.KindVote)
	return vote != nil && turn >= vote.Limits.FromTurn && w.Rules.InPhase(vote, turn)
}

// ofDeadline gives a turn's deadline, alone or in a sentence.
func (w Writer) ofDeadline(slot theme.Slot, turn int, deadline wording.Due) markup.Doc {
	if slot == theme.Deadline {
		return prose.Document(w.Deadline(deadline))
	}
	asExpected := w.hasVote(turn) || !w.Rules.Allows(turn, rules.KindVote)
	return prose.Document(w.Say(prose.Either(asExpected, textNextTurn, textNextTurnNoVote), "n", strconv.Itoa(turn), "deadline", w.Deadline(deadline)))
}
