// Package count is a day of open voting: its count for the thread, its history, and what has not been read of it.
package count

import (
	"cmp"
	"slices"
	"strings"

	. "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"metro2019/app/internal/inbox"
	"metro2019/app/internal/session"
	"metro2019/app/internal/ui"
	"metro2019/engine/intake"
	"metro2019/engine/lang"
	"metro2019/engine/play"
	"metro2019/engine/post"
	"metro2019/engine/post/markup"
	"metro2019/engine/rules"
)

// day is the vote of one turn.
type day struct {
	*ui.Page
	in   *session.Inbox
	poll post.Poll
}

// IsOpen reports whether a turn has a vote, and it is held in the thread.
func IsOpen(in *session.Inbox) bool {
	return in.State.Setting(in.Rules, rules.SettingVoting) == rules.VotingThread && in.Rules.Allows(in.Turn, rules.KindVote)
}

// NotVoting are the players whom the thread shows to have no vote.
func NotVoting(pg *ui.Page, in *session.Inbox) play.Seats {
	_, missing := dayOf(pg, in).poll.Count()
	return missing
}

// dayOf has an empty poll while the turn cannot be resolved.
func dayOf(pg *ui.Page, in *session.Inbox) *day {
	var casts []post.Cast
	if in.Played != nil {
		casts = pg.Writer(in.Turn).Casts(session.PostTurn(in.Played, 0))
	}
	for i := range casts {
		c := &casts[i]
		m := in.Holding(in.Played.Input.MessageIDs[c.Entry])
		c.Post, c.Number, c.Link = m.ID, m.Number, cmp.Or(m.Link, intake.PostLink(pg.Link(session.Thread), m.ForumID))
	}
	return &day{Page: pg, in: in, poll: post.PollOf(in.Rules, in.State, in.Day, casts)}
}

// View is the count of a turn with open voting. Any other shows only its majority, if it has one.
func View(pg *ui.Page, in *session.Inbox) Node {
	if !IsOpen(in) || in.Played == nil {
		return Iff(in.Majority != nil, func() Node { return dayOf(pg, in).majorityNote() })
	}
	d := dayOf(pg, in)
	doc, open := d.PostWriter(in.Turn).VoteCount(d.poll, d.now()), !pg.Sealed(in.Turn)
	return Group{
		d.majorityNote(),
		pg.PublicCard(pg.T(textCount), ID("count"), Div(Class("stack tight"),
			Iff(open, d.doubts),
			ui.Preview(doc),
			Div(Class("row spread"), d.copyButton("count", "", textCopyCount, doc), d.readSoFar()),
			If(len(d.poll.Casts()) > 0, pg.Fold("count-history", false, Text(pg.T(textHistory)), d.history)))),
		d.secrets(),
	}
}

func (d *day) now() post.CountMoment {
	end := d.TurnEnd(d.in.Turn)
	return post.CountMoment{Turn: d.in.Turn, Day: d.in.Day, MinutesLeft: end.MinutesLeft, Closed: end.Over || d.Sealed(d.in.Turn)}
}

func (d *day) copyButton(id, class string, label lang.Text, doc markup.Doc) Node {
	c := session.Copy{ID: id, Link: d.Link(session.Thread), Public: true}
	if parts := d.Parts(c, doc); len(parts) > 1 {
		return d.PartRows(parts)
	}
	c.Text = doc.Render(d.Dialect())
	return d.LabelledCopy(c, class, d.T(label))
}

func (d *day) nick(seat play.Seat) string {
	if seat == play.NoTrial {
		return d.T(textNoTrial)
	}
	return d.in.State.Nick(seat)
}

// where names a post by its number, as far as that is known, and its time.
func (d *day) where(number int, at play.Time) string {
	var parts []string
	if number > 0 {
		parts = append(parts, "#"+ui.Itoa(number))
	}
	if at.Precision != play.Unknown {
		parts = append(parts, ui.ShortTime(d.in.Day, at))
	}
	return strings.Join(parts, ", ")
}

func (d *day) majorityNote() Node {
	m, reached := d.in.Decider, d.in.Majority
	if m == nil {
		return nil
	}
	where := strings.TrimSuffix(d.nick(m.From)+", "+d.where(m.Number, m.Time), ", ")
	words := d.T(textMajority, "target", d.nick(reached.Target), "n", ui.Itoa(int(reached.N)), "all", ui.Itoa(d.in.State.InPlay.Len()), "post", where)
	tone, verdict := "good", textVoteOver
	if !d.Sealed(d.in.Turn) && (len(d.in.Doubts) > 0 || HasGaps(d.Page, d.in)) {
		tone, verdict = "warn", textMayChange
	}
	return ui.Note(tone+" row spread", ID("majority"), Role("status"),
		Span(Text(words+" "+d.T(verdict))),
		If(m.Link != "", ui.Button("secondary small i-link", d.T(textOpenPost), ui.Visit.Click(m.Link))))
}

// doubts says why the count may not be fit to post yet.
func (d *day) doubts() Node {
	return Group{d.unread(), If(len(d.in.Doubts) > 0, ui.Note("warn", Text(d.T(textUnsettled, "n", ui.Itoa(len(d.in.Doubts))))))}
}

// secrets tells the GM whose votes the engine holds to be other than the count shows.
func (d *day) secrets() Node {
	var shown, standing [play.MaxSeats + 1]play.Seat
	for _, c := range d.poll.Casts() {
		shown[c.Voter] = c.Against
	}
	for i := range d.in.Played.Events {
		if e := &d.in.Played.Events[i]; e.Kind == play.Accepted && d.in.Rules.IsVote(e.Order.Word) {
			standing[e.Actor] = inbox.Against(*e.Order)
		}
	}
	var differ play.Seats
	for seat := range d.in.State.Seats().All() {
		if shown[seat] != standing[seat] {
			differ.Add(seat)
		}
	}
	if differ == 0 {
		return nil
	}
	wagons, _ := d.poll.Count()
	seeming := d.poll.Decisive() && d.in.Majority == nil && slices.ContainsFunc(wagons, func(w post.Wagon) bool { return len(w.Votes) >= d.poll.Majority() })
	return d.SecretCard(d.T(textDiffers), ID("count-secret"),
		P(Text(d.T(textDiffersFor, "list", d.Nicks(d.in.Turn, differ)))), If(seeming, ui.Note("warn", Text(d.T(textSeeming)))))
}
