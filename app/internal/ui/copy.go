package ui

import (
	"strings"

	. "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"metro2019/app/internal/host"
	"metro2019/app/internal/session"
	"metro2019/engine/post/markup"
)

// Clip is what the page knows of the clipboard.
type Clip struct {
	// Held is the last text that reached it.
	Held session.Copy
	// Refused is the text that the browser would not copy, shown to copy by hand.
	Refused session.Copy
}

// ByHand is the id of the field that holds Clip.Refused.
const ByHand = "by-hand"

// Secret reports whether a secret may still be on the clipboard.
func (c *Clip) Secret() bool { return c.Held.Text != "" && !c.Held.Public }

// Pasted forgets the held text once a paste shows that another has replaced it.
func (c *Clip) Pasted(text string) {
	head, _, _ := strings.Cut(c.Held.Text, "\n") // a system may change the line ends
	if !strings.Contains(text, head) {
		c.Held = session.Copy{}
	}
}

// copying is a Copy as an action carries it. Its text is the button's value, so what
// reaches the clipboard is always what the page was showing.
type copying struct {
	ID, Reader, Link string
	Public           bool
	Tick, Version    string
	Input
}

// Ticking names a "sent" tick, and the wording that it is for.
type Ticking struct {
	Key, Version string
	Input
}

// The actions of sending.
var (
	copyText = Action("copy", (*Page).copy)
	Wipe     = Command("wipe", (*Page).wipe)
	Tick     = Action("tick", func(pg *Page, t Ticking) error { pg.Tick(t.Key, t.Version, t.Checked()); return nil })
	link     = Action("link", (*Page).setLink)
)

// copy opens the conversation only after the copy has worked. Otherwise the GM
// would paste the previous reader's secret into it.
func (pg *Page) copy(a copying) error {
	from, c := pg.OpenID(), session.Copy{ID: a.ID, Text: a.Value, Reader: a.Reader, Link: a.Link, Public: a.Public, Tick: a.Tick, Wording: a.Version}
	pg.Only(Toasts)
	pg.Host.Copy(c.Text, func(err error) {
		inGame := pg.Game != nil && from == pg.OpenID()
		if inGame {
			pg.NoteCopied(c.Text)
		}
		if err != nil {
			pg.Clip.Refused = c
			pg.Host.Select(ByHand)
			return
		}
		if pg.Clip = (Clip{Held: c}); c.Tick != "" && inGame {
			pg.Tick(c.Tick, c.Version(), true)
		}
		if c.Link != "" {
			pg.Host.Open(session.LastPage(c.Link))
		}
	})
	return nil
}

// wipe writes a space, because some browsers ignore an empty text.
func (pg *Page) wipe() error {
	pg.Host.Copy(" ", func(err error) {
		if err != nil {
			pg.Fail(pg.Problem(textNotWiped))
		} else {
			pg.Clip = Clip{}
		}
	})
	return nil
}

func (pg *Page) setLink(a Named) error {
	address := strings.TrimSpace(a.Value)
	scheme, rest, _ := strings.Cut(strings.ToLower(address), "://")
	switch {
	case pg.Game == nil:
		return pg.Problem(session.TextNoGame)
	case address != "" && (scheme != "http" && scheme != "https" || rest == "" || strings.ContainsAny(rest, " \t")):
		return pg.Problem(textBadLink)
	}
	pg.Note(0, session.KeyLink+a.ID, address)
	return nil
}

// CopyButton names its reader. Where the browser refuses to copy, the text
// appears selected beside it.
func (pg *Page) CopyButton(c session.Copy, more ...Node) Node {
	label := pg.T(textCopy)
	if c.Reader != "" {
		label = pg.T(TextCopyFor, "reader", c.Reader)
	}
	return pg.LabelledCopy(c, "secondary small", label, more...)
}

func (pg *Page) LabelledCopy(c session.Copy, class, label string, more ...Node) Node {
	class = strings.TrimSpace(class + " i-copy")
	if held := pg.Clip.Held; held.ID == c.ID && held.Text == c.Text {
		class, label = "small copied i-check", pg.T(textCopied)
		if c.Reader != "" {
			label = pg.T(textCopiedFor, "reader", c.Reader)
		}
	}
	refused := pg.Clip.Refused.ID == c.ID && pg.Clip.Refused.Text == c.Text
	return Group{
		Button(class, label, copyText.Click(copying{ID: c.ID, Reader: c.Reader, Link: c.Link, Public: c.Public, Tick: c.Tick, Version: c.Version()}), h.Value(c.Text), Group(more)),
		Iff(refused, func() Node { return pg.byHand(c) }),
	}
}

func (pg *Page) byHand(c session.Copy) Node {
	return h.Div(h.Class("by-hand"),
		h.Label(h.Class("hint"), Text(pg.T(textCopyByHand)),
			h.Textarea(h.ID(ByHand), h.Class("source"), h.ReadOnly(), h.Rows("5"), Text(c.Text))),
		If(c.Link != "", Button("secondary small i-link", pg.T(textOpenLink), Visit.Click(c.Link))),
	)
}

// SentTick is the tick of a text whose Copy.Tick is set. It is kept with the game.
func (pg *Page) SentTick(c session.Copy, label string) Node {
	return Checkbox(label, pg.Ticked(c), Tick.On(host.Change, Ticking{Key: c.Tick, Version: c.Version()}))
}

// SendRow is a message's copy button, one for each part if it is too long for
// the forum, each with its tick if c.Tick is set. It fills in c.Text.
func (pg *Page) SendRow(c session.Copy, doc markup.Doc) Node {
	return pg.PartRows(pg.Parts(c, doc))
}

func (pg *Page) PartRows(parts []session.Part) Node {
	return Map(parts, func(part session.Part) Node {
		return h.Div(h.Class("row send"),
			pg.PartBadge(part, len(parts)),
			pg.CopyButton(part.Copy),
			Iff(part.Tick != "", func() Node { return Group{pg.SentTick(part.Copy, pg.T(TextSent)), pg.OutdatedBadge(part.Copy)} }),
		)
	})
}

func (pg *Page) PartBadge(part session.Part, parts int) Node {
	return If(parts > 1, Badge("", pg.T(textPart, "n", Itoa(part.N), "all", Itoa(parts))))
}

func (pg *Page) OutdatedBadge(c session.Copy) Node {
	return If(pg.Outdated(c), Badge("bad i-warn", pg.T(textOutdated)))
}

// LinkField keeps a conversation's address on the forum.
func (pg *Page) LinkField(c session.Conversation, label string) Node {
	return Field(label, h.Input(h.Type("url"), h.Value(pg.Link(c)), h.Placeholder("https://…"), link.On(host.Change, Named{ID: string(c)})))
}
