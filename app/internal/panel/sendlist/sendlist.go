// Package sendlist is the checklist of a turn's texts, or of those that start the game.
package sendlist

import (
	. "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"metro2019/app/internal/host"
	"metro2019/app/internal/session"
	"metro2019/app/internal/ui"
	"metro2019/engine/play"
	"metro2019/engine/post"
)

// sent names what last went out for a text.
type sent struct {
	Turn         int
	Key, Version string
}

var (
	notSent = ui.Action("send.not-sent", func(pg *ui.Page, a sent) error { pg.NotSent(a.Turn, a.Key, a.Version); return nil })
	refused = ui.Action("send.refused", func(pg *ui.Page, tick string) error {
		if pg.Tick(tick, "", false); pg.Clip.Held.Tick == tick {
			pg.Clip.Held.ID = "" // its button offers to copy again, while a secret still counts as held
		}
		pg.Say(textUnticked)
		return nil
	})
)

// ProgressCard keeps the next thing to do in one place, under the GM's thumb.
func ProgressCard(pg *ui.Page) Node { return pg.Part("outbox", func() Node { return progress(pg) }) }

func progress(pg *ui.Page) Node {
	box := pg.Outbox(pg.Turn)
	return Div(ID("outbox"), Class("card progress"),
		Div(Class("row spread"),
			Div(B(Text(pg.T(textSentCount, "n", ui.Itoa(box.Sent), "all", ui.Itoa(box.All)))), Div(Class("hint"), Text(sendingHint(pg, box)))),
			nextToDo(pg, box),
		),
		Progress(Value(ui.Itoa(box.Sent)), Max(ui.Itoa(max(box.All, 1))), Aria("label", pg.T(ui.TextSent))),
		untickButton(pg, box),
	)
}

// untickButton takes back the tick that copying has just set.
func untickButton(pg *ui.Page, box session.Outbox) Node {
	held := pg.Clip.Held
	return If(box.Holding(held) != nil && pg.Ticked(held), ui.Button("link", pg.T(textForumRefused), refused.Click(held.Tick)))
}

func sendingHint(pg *ui.Page, box session.Outbox) string {
	held := pg.Clip.Held
	switch out := box.Holding(held); {
	case out != nil && !pg.Ticked(held):
	case out != nil && out.Public:
		return pg.T(textPasteInThread)
	case out != nil && out.Title != held.Reader:
		return out.Title
	case out != nil:
		return pg.T(textPasteFor, "reader", held.Reader)
	case box.Next == nil:
		return pg.T(textAllSent)
	}
	return pg.T(textCopyTicks)
}

func nextToDo(pg *ui.Page, box session.Outbox) Node {
	switch {
	case box.Next != nil:
		c, label := box.Next.Copy, pg.T(textCopyPublic, "title", box.Holding(box.Next.Copy).Title)
		if !c.Public {
			label = pg.T(ui.TextCopyFor, "reader", c.Reader)
		}
		c.ID = "next/" + c.ID
		return pg.LabelledCopy(c, "", label, ID("next"), host.Key("Alt+N"))
	case pg.Turn == pg.Game.Sealed() && pg.Game.End() != nil:
		return ui.Button("", pg.T(ui.TextToReveal), ID("next"), ui.ToScreen.Click(ui.ScreenEnd), host.Key("Alt+N"))
	case pg.Turn < pg.LastTurn():
		return ui.Button("", pg.T(ui.TextToTurn, "turn", ui.Itoa(pg.Turn+1)), ID("next"), ui.ToTurn.Click(ui.Place{Turn: pg.Turn + 1}), host.Key("Alt+N"))
	}
	return nil
}

// DraftPost has no copy button, and cannot be selected: it may still change.
func DraftPost(pg *ui.Page) Node {
	for _, text := range pg.Texts(pg.Turn) {
		if text.Key == "post" {
			return pg.PublicCard(pg.T(textDraftPost), ID("draft"), Div(Class("draft"), ui.Preview(text.Doc)))
		}
	}
	return nil
}

func Public(pg *ui.Page) Node {
	var posts, anonymous Group
	for _, out := range pg.Outbox(pg.Turn).Texts {
		switch {
		case !out.Public:
		case post.TextKind(out.Kind) == post.TextAnon:
			anonymous = append(anonymous, Div(ui.Preview(out.Doc), sendRows(pg, &out), spare(pg, &out)))
		default:
			posts = append(posts, pg.PublicCard(out.Title, Div(Class("stack tight"),
				sendRows(pg, &out),
				ui.Preview(out.Doc),
				spare(pg, &out),
				If(post.TextKind(out.Kind) == post.TextPost, pg.Fold("thread-link", false, Text(pg.T(ui.TextThreadLink)),
					func() Node { return pg.LinkField(session.Thread, pg.T(textLinkHint)) }, Class("aside-fold"))),
			)))
		}
	}
	return Group{posts, If(len(anonymous) > 0, pg.PublicCard(pg.T(textAnonymous), Div(Class("ruled"), anonymous)))}
}

func Secret(pg *ui.Page) Node {
	var chats Group
	var private []session.Outgoing
	for _, out := range pg.Outbox(pg.Turn).Texts {
		switch kind := post.TextKind(out.Kind); {
		case out.Public:
		case kind == post.TextRole, kind == post.TextReport:
			private = append(private, out)
		case kind == post.TextClan:
			chats = append(chats, secretText(pg, &out, P(Class("under hint"), Text(pg.T(textChatMembers, "nicks", pg.Nicks(pg.Turn, out.Readers))))))
		default:
			chats = append(chats, secretText(pg, &out, nil))
		}
	}
	lastWords := pg.LastWords(pg.Turn + 1)
	rows, rest := ui.Long(pg, "reports", 8, private, func(out session.Outgoing) Node {
		if post.TextKind(out.Kind) == post.TextRole {
			return secretText(pg, &out, roleExtras(pg, out.Readers.First()))
		}
		return secretText(pg, &out, If(lastWords&out.Readers != 0, P(Class("under hint"), Text(pg.T(textHasLastWord)))))
	})
	title := textReports
	if pg.Turn == 0 {
		title = textRoleMessages
	}
	return Group{
		If(len(chats) > 0, pg.SecretCard(pg.T(textChats), Div(Class("ruled"), chats))),
		If(len(private) > 0, pg.SecretCard(pg.T(title), Div(Class("ruled"), rows), rest)),
	}
}

// textPart gives each text a part of its own, so that a tick patches no other.
func textPart(pg *ui.Page, out *session.Outgoing, content func(id string) Node) Node {
	id := "text-" + session.TickKey(pg.Turn, out.Key)
	return pg.Part(id, func() Node { return Div(ID(id), content(id)) })
}

func sendRows(pg *ui.Page, out *session.Outgoing) Node {
	return textPart(pg, out, func(string) Node { return Group{Badges(pg, out), pg.PartRows(out.Parts)} })
}

func secretText(pg *ui.Page, out *session.Outgoing, extras Node) Node {
	return textPart(pg, out, func(id string) Node { return foldedText(pg, id, out, extras) })
}

// foldedText keeps the words folded, which is quicker to draw and safer to be seen with.
func foldedText(pg *ui.Page, id string, out *session.Outgoing, extras Node) Node {
	open := pg.Unfolded(id, false)
	toggle := ui.IconButton("i-eye", pg.T(textShowTextOf, "reader", out.Title), ui.Toggles(id, open))
	return Group{Class("letter"),
		If(len(out.Parts) == 0 || out.Parts[0].Reader != out.Title, H3(Text(out.Title))),
		Badges(pg, out),
		Map(out.Parts, func(part session.Part) Node { return partRow(pg, part, len(out.Parts), If(part.N == 1, toggle)) }),
		extras,
		Iff(open, func() Node {
			return Group{ui.Preview(out.Doc), If(out.To != "", pg.LinkField(out.To, pg.T(ui.TextConversationLink)))}
		}),
		spare(pg, out),
	}
}

func partRow(pg *ui.Page, part session.Part, parts int, toggle Node) Node {
	return Div(Class("letter-part"),
		Input(Type("checkbox"), If(pg.Ticked(part.Copy), Checked()), ui.Tick.On(host.Change, ui.Ticking{Key: part.Tick, Version: part.Version()}),
			Aria("label", pg.T(textSentTo, "reader", part.Reader)), Title(pg.T(ui.TextSent))),
		pg.CopyButton(part.Copy),
		toggle,
		If(parts > 1 || pg.Outdated(part.Copy), Div(Class("remark"), pg.PartBadge(part, parts), pg.OutdatedBadge(part.Copy))),
	)
}

func Badges(pg *ui.Page, out *session.Outgoing) Node {
	return If(out.Corrects || out.Withdrawn, P(Class("row"),
		If(out.Corrects, ui.Badge("warn", pg.T(textCorrection))),
		If(out.Withdrawn, ui.Badge("warn", pg.T(ui.TextWithdrawn))),
	))
}

// spare offers the other way: a correction to a text with no tick, or the text itself in place of its correction.
func spare(pg *ui.Page, out *session.Outgoing) Node {
	if out.Corrected != "" {
		return ui.Button("link", pg.T(textNeverWent), notSent.Click(sent{pg.Turn, out.Key, out.Corrected}))
	}
	if out.Spare == nil {
		return nil
	}
	return pg.Fold("spare-"+session.TickKey(pg.Turn, out.Key), false, Text(pg.T(textSpare)), func() Node {
		return Group{ui.Preview(out.Spare.Doc), pg.PartRows(out.Spare.Parts)}
	}, Class("aside-fold"))
}

func roleExtras(pg *ui.Page, seat play.Seat) Node {
	role := pg.Game.Rules(1).Role(pg.Game.Opening(1).Player(seat).Role)
	return Div(Class("under row spread"), Span(Class("hint"), pg.RoleName(pg.Game.Rules(1), role)), pg.SentTick(Confirmation(pg, seat), pg.T(textConfirmed)))
}

// Confirmation is the tick by which a player has confirmed his role. A new role needs a
// new one, and so does a substitute who comes in before the first turn ends.
func Confirmation(pg *ui.Page, seat play.Seat) session.Copy {
	p := pg.Game.Opening(1).Player(seat)
	nick := p.Nick
	for _, made := range pg.Decisions(1) {
		if d := made.Directive; d.Kind == play.Replace && d.Seat == seat {
			nick = d.Text
		}
	}
	return session.Copy{Text: p.Role, Tick: session.TickKey(0, "confirmed/"+nick)}
}
