package count

import (
	"slices"
	"strconv"
	"strings"

	. "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"metro2019/app/internal/host"
	"metro2019/app/internal/ui"
	"metro2019/engine/play"
	"metro2019/engine/post"
)

// asOf is the post at which the GM has asked for a count: a message's id, a number in the thread, or else the forum's id.
type asOf struct {
	Turn            int
	Message         string
	Number, ForumID int
}

const asOfDraft, asOfID = "count-as-of", "count-then"

var (
	atVote = ui.Action("count.vote", func(pg *ui.Page, id string) error { return look(pg, asOf{Message: id}) })
	atPost = ui.Entry("count.post", func(pg *ui.Page, in ui.Input) error {
		d := dayOf(pg, pg.Inbox(pg.Turn))
		at, err := d.named(strings.TrimSpace(in.Form["post"]))
		if err != nil {
			return err
		}
		return look(pg, at)
	})
)

func look(pg *ui.Page, at asOf) error {
	at.Turn = pg.Turn
	pg.KeepDraft(asOfDraft, at)
	pg.Host.ScrollTo(asOfID)
	return nil
}

// named reads a post's number, or its address, which ends in the forum's id.
func (d *day) named(text string) (asOf, error) {
	casts := d.poll.Casts()
	if strings.Contains(text, "://") {
		address, _, _ := strings.Cut(strings.TrimRight(text, "/"), "&sid=")
		lead := strings.TrimRight(address, "0123456789")
		id, err := strconv.Atoi(address[len(lead):])
		isPost := slices.ContainsFunc([]string{"post-", "posts/", "#p", "p="}, func(mark string) bool { return strings.HasSuffix(lead, mark) })
		if err != nil || !isPost || !slices.ContainsFunc(casts, func(c post.Cast) bool { return d.forumID(c) > 0 }) {
			return asOf{}, d.Problem(textNoSuchPost)
		}
		return asOf{ForumID: id}, nil
	}
	n, err := strconv.Atoi(strings.TrimLeft(text, "#№ "))
	_, last := d.gaps()
	switch {
	case err != nil || n < 1 || !slices.ContainsFunc(casts, func(c post.Cast) bool { return c.Number > 0 }):
		return asOf{}, d.Problem(textNoSuchPost)
	case n > last.To && last.To > 0:
		return asOf{}, d.Problem(textBeyond, "n", ui.Itoa(last.To))
	}
	return asOf{Number: n}, nil
}

func (d *day) forumID(c post.Cast) int {
	id, _ := strconv.Atoi(d.in.Find(c.Post).ForumID)
	return id
}

// then is the count that the GM has asked for, if he has.
func (d *day) then() Node {
	var at asOf
	if d.Recall(asOfDraft, &at); at.Turn != d.in.Turn {
		return nil
	}
	casts, n := d.poll.Casts(), 0
	moment := post.CountMoment{Turn: at.Turn, Day: d.in.Day, Post: at.Number, Closed: d.now().Closed}
	for i, c := range casts {
		if at.Number > 0 && c.Number > at.Number || at.ForumID > 0 && d.forumID(c) > at.ForumID {
			break
		}
		if at.Message == "" || c.Post == at.Message {
			n, moment.Time = i+1, c.Time
		}
		if c.Post == at.Message {
			moment.Post = c.Number
		}
	}
	if n == 0 && at.Message != "" {
		return nil // that vote has since been taken out
	}
	doc := d.PostWriter(at.Turn).VoteCount(d.poll.First(n), moment)
	return Div(Class("stack tight"), ui.Preview(doc), ui.Row(d.copyButton("count-then", "secondary small", textCopyCount, doc)))
}

func (d *day) history() Node {
	rows, rest := ui.Long(d.Page, "count-history", 30, d.poll.Casts(), d.castRow)
	return Div(Class("stack tight"),
		d.chart(),
		Ol(Class("plain ruled casts"), rows), rest,
		ui.Row(d.copyButton("count-history", "secondary small", textCopyHistory, d.PostWriter(d.in.Turn).VoteHistory(d.in.Turn, d.poll))),
		Form(Class("count-at"), atPost.On(host.Submit),
			ui.Field(d.T(textAsOf), Input(ID("count-post"), Name("post"), Required(), AutoComplete("off"))),
			Button(Type("submit"), Class("secondary small"), Text(d.T(textShow)))),
		Div(ID(asOfID), TabIndex("-1"), d.then()))
}

func (d *day) castRow(c post.Cast) Node {
	what := "→ " + d.nick(c.Against)
	if c.Against == play.Nobody {
		what = d.T(textWithdraws)
	}
	return Li(
		Span(Class("muted"), Text(d.where(c.Number, c.Time))),
		Span(B(Text(d.nick(c.Voter))), Text(" "+what)),
		ui.Button("link", d.T(textCountThen), atVote.Click(c.Post)))
}
