package forms

import (
	"strconv"
	"strings"

	"metro2019/engine/intake/internal/forum"
	"metro2019/engine/intake/internal/words"
)

// numberOf reads a post's number in its thread, such as "#1,204", or returns 0.
func numberOf(label string) int {
	if !isNumber(label) {
		return 0
	}
	n, _ := strconv.Atoi(strings.NewReplacer(",", "", ".", "", " ", "", "\u00a0", "").Replace(label[1:]))
	return n
}

// pageOf reads phpBB's "Page 2 of 5", which is glued to its neighbours.
func pageOf(text string) (page, pages int) {
	for _, label := range [][2]string{{"Страница ", " из "}, {"Page ", " of "}} {
		_, rest, _ := strings.Cut(text, label[0])
		first, rest, _ := strings.Cut(rest, label[1])
		last := rest[:len(rest)-len(strings.TrimLeft(rest, "0123456789"))]
		page, _ = strconv.Atoi(first)
		if pages, _ = strconv.Atoi(last); page > 0 && pages >= page {
			return page, pages
		}
	}
	return 0, 0
}

// topicHeading returns the heading of a phpBB topic's post, from the lines since the post before.
// A page shows its number above its posts and under them, so the last one counts.
func (s *splitter) topicHeading(first int) *Heading {
	for i := first - 1; i >= s.lastHead; i-- {
		if page, pages := pageOf(s.at(i)); page > 0 {
			return &Heading{Thread: true, Page: page, Previous: page > 1, Next: page < pages}
		}
	}
	if s.heading != nil && s.heading.Thread {
		return s.heading
	}
	return &Heading{Thread: true}
}

// Marked returns the stretches of a post that are bold, or else coloured. In text, BBCode shows them.
func (p *Post) Marked(bold bool) (spans []words.Span) {
	ranges, name := p.marks.Coloured, "color"
	if bold {
		ranges, name = p.marks.Bold, "b"
	}
	if !p.Markup {
		ranges = tagged(p.Text, name)
	}
	for _, r := range ranges {
		spans = append(spans, words.Span{Start: min(r.Start, len(p.Text)), End: min(r.End, len(p.Text))})
	}
	return spans
}

func tagged(text, name string) (ranges []forum.Range) {
	open := -1
	for at := range len(text) {
		switch tag, ok := words.TagAt(text[at:]); {
		case !ok || tag.Name != name:
		case !tag.Closing:
			open = at + tag.Length
		case open >= 0 && open <= at:
			ranges, open = append(ranges, forum.Range{Start: open, End: at}), -1
		}
	}
	return ranges
}

// OpenQuote returns the first line of a quote that is shown with no end mark, which names its author.
// The sender's own words may stand in it. For any other quote it returns "".
func OpenQuote(quote string) string {
	quote = words.Trim(quote)
	first, _, _ := strings.Cut(quote, "\n")
	last := quote[strings.LastIndexByte(quote, '\n')+1:]
	if !isSaid(words.Trim(first)) || isOneOf(words.Trim(last), expandLabels) {
		return ""
	}
	return first
}
