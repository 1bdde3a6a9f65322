// Package forum reads the HTML of a forum's page: who wrote what and when, and what
// the page says of its conversation. Each kind of forum is a row of data in engines.go.
package forum

import (
	"cmp"
	"errors"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/net/html"
)

// MaxQuotes is how many quotes may stand inside each other.
const MaxQuotes = 50

// ErrTooDeep says that quotes, or the page's elements, are nested beyond the limit.
var ErrTooDeep = errors.New("the page is nested too deeply")

// Page is what a page's markup says. One of an unknown engine has only its Text.
type Page struct {
	Engine string
	Posts  []Post
	// Rest is the text outside the posts.
	Rest string

	Title string
	// Members and Link are those of a private conversation.
	Members []string
	Link    string
	// Thread and Private say which it is, where the markup shows that. Address is some link within a thread.
	Thread, Private bool
	Address         string
	// Number is the page's own, on a forum that does not number its posts.
	Number int
	// Previous and Next say that it has other pages.
	Previous, Next bool
	// Zone is the footer's words, which may name the zone of the page's times.
	Zone []string

	// Text is all that is visible, and Struck says that some of it is struck out.
	Text   string
	Struck bool
}

// Post is one message. In its Text, quotes and closed spoilers are marked as text.go
// says, and struck words stand in [S] tags.
type Post struct {
	ID, Author      string
	Text, Signature string
	// Number is its place in a thread as the page shows it, such as "#12".
	Number string
	Marks  Marks
	// Times are the texts that may give its time, the most exact first. So are EditTimes.
	Times     []string
	Edited    bool
	EditTimes []string
	// Shapeless says that no body was found, and that Text is all of the post.
	Shapeless bool
}

// OwnWords returns its text without the quotes.
func (p *Post) OwnWords() string {
	isQuoted := func(line string) bool {
		return strings.HasPrefix(line, QuoteMark) || strings.HasPrefix(line, UnnamedMark)
	}
	return strings.Join(slices.DeleteFunc(strings.Split(p.Text, "\n"), isQuoted), "\n")
}

// IsHTML reports whether a text is a page or a piece of one. A chat log may begin with
// "<nick>" or "<b>nick</b>", and a player's own words may hold any markup at all.
func IsHTML(text string) bool {
	text = strings.TrimSpace(text)
	if !strings.HasPrefix(text, "<") {
		return false
	}
	z := html.NewTokenizer(strings.NewReader(text))
	if z.Next() != html.StartTagToken {
		return strings.HasPrefix(text, "<!") || strings.HasPrefix(text, "<?xml") || strings.HasPrefix(text, "<meta")
	}
	first := z.Token()
	hasAttribute := len(first.Attr) > 0 && first.Attr[0].Val != ""
	framesText := isBlock(first.Data) || first.Data == "head" || first.Data == "body"
	isClosed := framesText && strings.Contains(strings.ToLower(text), "</"+first.Data+">")
	return hasAttribute || isClosed || first.Data == "html"
}

// Read reads a page.
func Read(source string) (*Page, error) {
	root, err := html.Parse(strings.NewReader(source))
	if err != nil {
		return nil, ErrTooDeep // all else is mended, as a browser would
	}
	whole := &writer{}
	page := &Page{Text: whole.text(root), Struck: whole.anyStruck}
	for i := range engines {
		e := &engines[i]
		messages := slices.Collect(outermost(root, e.message.matches))
		if slices.ContainsFunc(messages, func(m *html.Node) bool { return e.body.first(m) != nil }) {
			return page, e.read(page, root, messages)
		}
	}
	return page, nil
}

func (e *engine) read(page *Page, root *html.Node, messages []*html.Node) error {
	if e.depth(root) > MaxQuotes {
		return ErrTooDeep
	}
	bodies := make([]*html.Node, len(messages))
	for i, m := range messages {
		bodies[i] = e.takeBody(m)
	}
	// With the bodies gone, nothing that a player wrote can pass for the forum's own markup.
	page.Engine, page.Title = e.name, e.title.value(root)
	page.Members, page.Zone = slices.Collect(e.members.values(root)), slices.Collect(e.zone.values(root))
	page.Previous, page.Next = e.previous.first(root) != nil, e.next.first(root) != nil
	for address := range e.link.values(root) {
		page.Link = cmp.Or(page.Link, conversationLink(address))
		if page.Address == "" && PostLink(address, "1") != "" {
			page.Address = address
		}
	}
	page.Private = e.private.first(root) != nil
	page.Thread = !page.Private && e.thread.first(root) != nil
	page.Number, _ = strconv.Atoi(e.page.value(root))
	for i, m := range messages {
		post := e.post(m, bodies[i])
		if i > 0 && e.continues.matches(m) {
			post.Author = page.Posts[i-1].Author
		}
		page.Posts = append(page.Posts, post)
		take(m)
	}
	// A selection that starts inside a post may leave its body with nothing around it.
	if body := e.takeBody(root); body != nil && len(page.Posts[0].Times) > 0 {
		page.Posts = slices.Insert(page.Posts, 0, Post{Text: (&writer{engine: e}).text(body), Shapeless: true})
	}
	page.Rest = label(root)
	sortByID(page.Posts)
	return nil
}

// depth returns how many quotes stand inside each other at most.
func (e *engine) depth(n *html.Node) int {
	deepest := 0
	for child := range n.ChildNodes() {
		deepest = max(deepest, e.depth(child))
	}
	if e.quote.matches(n) {
		deepest++
	}
	return deepest
}

// take cuts an element out of its page. It passes nil on.
func take(n *html.Node) *html.Node {
	if n != nil && n.Parent != nil {
		n.Parent.RemoveChild(n)
	}
	return n
}

// takeBody cuts a post's body out. Some engines keep the signature or the note of an
// edit inside it, and those stay with the post.
func (e *engine) takeBody(message *html.Node) *html.Node {
	body := e.body.first(message)
	if body == nil || body == message {
		return nil
	}
	for _, part := range []selector{e.signature, e.edited} {
		if n := part.first(body); n != nil && n != body {
			message.AppendChild(take(n))
		}
	}
	return take(body)
}

func (e *engine) post(message, body *html.Node) Post {
	var p Post
	if signature := take(e.signature.first(message)); signature != nil {
		p.Signature = label(signature)
	}
	if note := take(e.edited.first(message)); note != nil {
		p.Edited, p.EditTimes = true, slices.Collect(e.editTime.values(note))
	}
	for value := range e.id.values(message) {
		p.ID = cmp.Or(p.ID, firstNumber(value))
	}
	p.Author, p.Times = e.author.value(message), slices.Collect(e.time.values(message))
	for label := range e.number.values(message) {
		if strings.HasPrefix(label, "#") {
			p.Number = label
		}
	}
	if p.Shapeless = body == nil; p.Shapeless {
		p.Text = label(message)
	} else {
		w := &writer{engine: e, body: body}
		p.Text = w.text(body)
		p.Marks = w.marks
	}
	return p
}

const digits = "0123456789"

func firstNumber(text string) string {
	text = text[max(0, strings.IndexAny(text, digits)):]
	return text[:len(text)-len(strings.TrimLeft(text, digits))]
}

// sortByID puts posts in the order written, which settles equal times. phpBB lists a history newest first.
func sortByID(posts []Post) {
	number := func(p Post) int {
		n, _ := strconv.Atoi(p.ID)
		return n
	}
	if !slices.ContainsFunc(posts, func(p Post) bool { return number(p) == 0 }) {
		slices.SortStableFunc(posts, func(a, b Post) int { return cmp.Compare(number(a), number(b)) })
	}
}
