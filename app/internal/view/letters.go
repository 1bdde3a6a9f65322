package view

import (
	. "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"metro2019/app/internal/desk"
	"metro2019/app/internal/host"
	"metro2019/engine/play"
	"metro2019/engine/post"
)

func publicLetters(d *desk.Desk) Node {
	var posts, anonymous Group
	for _, l := range d.Outbox(d.Turn).Letters {
		switch {
		case !l.Public:
		case post.TextKind(l.Kind) == post.TextAnon:
			anonymous = append(anonymous, Div(preview(l.Doc), letterBadges(d, &l), partRows(d, l.Parts), spare(d, &l)))
		default:
			posts = append(posts, publicCard(d, l.Title, Div(Class("stack tight"),
				Div(letterBadges(d, &l), partRows(d, l.Parts)),
				preview(l.Doc),
				spare(d, &l),
				If(post.TextKind(l.Kind) == post.TextPost, fold(d, "thread-link", false, Text(d.T(textThreadLink)),
					func() Node { return linkField(d, desk.Thread, d.T(textLinkHint)) }, Class("aside-fold"))),
			)))
		}
	}
	return Group{posts, If(len(anonymous) > 0, publicCard(d, d.T(textAnonymous), Div(Class("ruled"), anonymous)))}
}

func secretLetters(d *desk.Desk) Node {
	var chats, private Group
	lastWords := d.LastWords(d.Turn + 1)
	for _, l := range d.Outbox(d.Turn).Letters {
		switch kind := post.TextKind(l.Kind); {
		case l.Public:
		case kind == post.TextRole:
			private = append(private, secretLetter(d, &l, roleExtras(d, l.Readers.First())))
		case kind == post.TextReport:
			private = append(private, secretLetter(d, &l, If(lastWords&l.Readers != 0, P(Class("under hint"), Text(d.T(textHasLastWord))))))
		case kind == post.TextClan:
			chats = append(chats, secretLetter(d, &l, P(Class("under hint"), Text(d.T(textChatMembers, "nicks", d.Nicks(d.Turn, l.Readers))))))
		default:
			chats = append(chats, secretLetter(d, &l, nil))
		}
	}
	title := textReports
	if d.Turn == 0 {
		title = textRoleMessages
	}
	return Group{
		If(len(chats) > 0, secretCard(d, d.T(textChats), Div(Class("ruled"), chats))),
		If(len(private) > 0, secretCard(d, d.T(title), Div(Class("ruled"), private))),
	}
}

// secretLetter keeps the words folded, which is quicker to draw and safer to be seen with.
func secretLetter(d *desk.Desk, l *desk.Letter, extras Node) Node {
	id := "text-" + desk.TickKey(d.Turn, l.Key)
	open := d.Unfolded(id, false)
	toggle := iconButton("i-eye", d.T(textShowTextOf, "reader", l.Title), toggles(id, open))
	return Div(Class("letter"),
		If(len(l.Parts) == 0 || l.Parts[0].Reader != l.Title, H3(Text(l.Title))),
		letterBadges(d, l),
		Map(l.Parts, func(part desk.Part) Node { return letterPart(d, part, len(l.Parts), If(part.N == 1, toggle)) }),
		extras,
		Iff(open, func() Node {
			return Group{preview(l.Doc), If(l.To != "", linkField(d, l.To, d.T(textConversationLink)))}
		}),
		spare(d, l),
	)
}

func letterPart(d *desk.Desk, part desk.Part, parts int, toggle Node) Node {
	return Div(Class("letter-part"),
		Input(Type("checkbox"), If(d.Ticked(part.Copy), Checked()), host.On(host.Change, "tick", part.Tick, part.Version()),
			Aria("label", d.T(textSentTo, "reader", part.Reader)), Title(d.T(textSent))),
		copyButton(d, part.Copy),
		toggle,
		If(parts > 1 || d.Outdated(part.Copy), Div(Class("remark"), partBadge(d, part, parts), outdatedBadge(d, part.Copy))),
	)
}

func letterBadges(d *desk.Desk, l *desk.Letter) Node {
	return If(l.Corrects || l.Withdrawn, P(Class("row"),
		If(l.Corrects, badge("warn", d.T(textCorrection))),
		If(l.Withdrawn, badge("warn", d.T(textWithdrawn))),
	))
}

func spare(d *desk.Desk, l *desk.Letter) Node {
	if l.Spare == nil {
		return nil
	}
	return fold(d, "spare-"+desk.TickKey(d.Turn, l.Key), false, Text(d.T(textSpare)), func() Node {
		return Group{preview(l.Spare.Doc), partRows(d, l.Spare.Parts)}
	}, Class("aside-fold"))
}

func roleExtras(d *desk.Desk, seat play.Seat) Node {
	role := d.Game.Rules(1).Role(d.Game.Opening(1).Player(seat).Role)
	return Div(Class("under row spread"), Span(Class("hint"), Text(role.Name.In(d.Lang))), sentTick(d, d.Confirmation(seat), d.T(textConfirmed)))
}
