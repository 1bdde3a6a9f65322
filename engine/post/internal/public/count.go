package public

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

// Moment is when a count is taken, as post.CountMoment describes it.
type Moment struct {
	Turn        int
	Post        int
	Time        play.Time
	Day         play.Day
	MinutesLeft int
	Closed      bool
}

// VoteCount writes the count of an open vote.
func (w Writer) VoteCount(poll audience.Poll, at Moment) markup.Doc {
	var page prose.Page
	page.Block(markup.Heading, w.Say(textCount, "turn", strconv.Itoa(at.Turn))+w.asOf(at))
	wagons, missing := poll.Count()
	if len(wagons) == 0 {
		page.Line(w.Say(textNoVotesYet))
	}
	for _, wagon := range wagons {
		spans := prose.Spans(prose.Bold(w.Nick(wagon.Against)+" ("+strconv.Itoa(len(wagon.Votes))+")") + ":")
		for i, vote := range wagon.Votes {
			spans = slices.Concat(spans, prose.Spans(","[:min(i, 1)]+" "), w.cited(w.Nick(vote.Voter), vote))
		}
		page = append(page, prose.LineOf(spans...)...)
	}
	if missing != 0 {
		page.Line(w.Say(textNotVoting, "n", strconv.Itoa(missing.Len()), "list", w.NickList(missing)))
	}
	page.Line(w.Say(prose.Either(poll.Decisive(), textMajorityEnds, textMajorityIs), "n", strconv.Itoa(poll.Majority()), "all", strconv.Itoa(poll.Players().Len())))
	page.Line(w.timeLeft(at))
	return page.Doc()
}

func (w Writer) asOf(at Moment) string {
	switch {
	case at.Post > 0:
		return w.Say(textAsOfPost, "n", strconv.Itoa(at.Post))
	case at.Time.Precision != play.Unknown:
		return w.Say(textAsOfTime, "time", w.Deadline(wording.DueAt(at.Time.Day, wording.Clock(int(at.Time.Seconds)))))
	}
	return ""
}

func (w Writer) timeLeft(at Moment) string {
	due := w.Deadline(wording.DueAt(at.Day, w.InForce(rules.SettingDeadline)))
	switch {
	case at.Closed:
		return w.Say(textVoteClosed)
	case at.MinutesLeft > 0:
		return w.Say(textVoteLeft, "left", w.Span(at.MinutesLeft), "when", due)
	}
	return w.Say(textVoteDue, "when", due)
}

// cited is some words with the number of a cast's post, as a link to it.
func (w Writer) cited(words string, c audience.Cast) []markup.Node {
	spans := prose.Spans(words)
	if link := (markup.Node{Kind: markup.Link, Option: c.Link, Kids: spans}); c.Link != "" {
		spans = []markup.Node{link}
	}
	if c.Number > 0 {
		spans = append(spans, markup.Node{Text: " (#" + strconv.Itoa(c.Number) + ")"})
	}
	return spans
}

// VoteHistory lists every vote and withdrawal of a turn.
func (w Writer) VoteHistory(turn int, poll audience.Poll) markup.Doc {
	var page prose.Page
	page.Block(markup.Heading, w.Say(textHistory, "turn", strconv.Itoa(turn)))
	for _, c := range poll.Casts() {
		what := " → " + w.Nick(c.Against)
		if c.Against == play.Nobody {
			what = w.Say(textWithdraws)
		}
		page = append(page, prose.LineOf(append(w.cited(w.Nick(c.Voter), c), prose.Spans(what)...)...)...)
	}
	return page.Doc()
}
