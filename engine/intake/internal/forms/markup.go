package forms

import (
	"strings"

	"metro2019/engine/intake/internal/forum"
	"metro2019/engine/intake/internal/stamp"
)

// FromMarkup returns the posts of a page whose engine is known. Only the markup says what is a signature.
func FromMarkup(page *forum.Page, clock stamp.Clock) ([]Post, *Fault) {
	if len(page.Posts) > MaxPosts {
		return nil, &Fault{Code: TooMany}
	}
	heading := &Heading{
		Title: page.Title, Members: page.Members, Link: page.Link,
		Thread: page.Thread, Private: page.Private, Address: page.Address, Page: page.Number,
		Previous: page.Previous, Next: page.Next, Zone: stamp.Zone(strings.Join(page.Zone, " ")),
	}
	posts := []Post{{Kind: Furniture, Text: page.Rest, Heading: heading}}
	for i := range page.Posts {
		found := &page.Posts[i]
		p := Post{Name: found.Author, Account: true, Text: found.Text, ID: found.ID, Heading: heading, Edited: found.Edited, Markup: true}
		p.Sent, p.Parts = firstStamp(found.Times, clock, stamp.Find), MarkupParts(p.Text)
		p.Number, p.marks = numberOf(found.Number), found.Marks
		p.Edit = firstStamp(found.EditTimes, clock, editTime)
		if p.Sent.Precision == stamp.Unknown {
			p.BadTime = "?" // a forum dates every post, so this one may be of any turn
		}
		if found.Shapeless {
			p.Kind = Guessed
		}
		posts = append(posts, p, Post{Kind: Signed, Name: found.Author, Account: true, Text: found.Signature})
	}
	return posts, nil
}

// MarkupParts returns the parts of a post from markup. What only looks like a quote there is the sender's own typing.
func MarkupParts(text string) []Part {
	parts := quoteParts(text, nil)
	for i, p := range parts {
		if p.Kind == Quote && !strings.HasPrefix(text[p.Start:], forum.QuoteMark) {
			parts[i].Kind = UnnamedQuote
		}
	}
	return parts
}

// firstStamp reads the first of the texts that gives a time of day or, failing that, a day.
func firstStamp(texts []string, clock stamp.Clock, read func(string, stamp.Clock) (stamp.Stamp, bool)) (best stamp.Stamp) {
	for _, text := range texts {
		if s, ok := read(text, clock); ok && best.Precision < min(s.Precision, stamp.Minute) {
			best = s
		}
	}
	return best
}
