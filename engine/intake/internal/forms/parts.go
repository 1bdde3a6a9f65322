package forms

import (
	"cmp"
	"slices"
	"strings"

	"metro2019/engine/intake/internal/forum"
	"metro2019/engine/intake/internal/words"
)

// Part is a stretch of a post that is not, or may not be, its sender's move.
type Part struct {
	words.Span
	Kind PartKind
}

// PartKind is the kind of a Part.
type PartKind uint8

// The kinds of part.
const (
	Quote      PartKind = iota
	MaybeQuote          // a quote with no author or no end
	Signature
	UnnamedQuote // one that the markup shows, with no author
	Unseen       // a spoiler, whose text may not have been copied
	Verbatim     // a table's cell that is a text to pass on
	Unsure       // a cell under a heading that is not understood
)

func markParts(posts []Post) {
	earlier := map[string]bool{} // the lines of the posts so far
	bySender := map[string][]*Post{}
	for i := range posts {
		p := &posts[i]
		if p.Kind >= Furniture {
			continue
		}
		p.Parts = quoteParts(p.Text, earlier)
		for l := range strings.SplitSeq(p.Text, "\n") {
			earlier[words.Trim(l)] = true
		}
		if p.Kind == Message && p.Name != "" && p.Text != "" && !p.fromFields {
			bySender[p.Name] = append(bySender[p.Name], p)
		}
	}
	endings := map[string]int{}
	for name, own := range bySender {
		endings[name] = commonEnding(own)
	}
	for i := range posts {
		switch p := &posts[i]; {
		case p.Kind >= Furniture || p.Text == "":
		case p.Kind == Message && !p.fromFields:
			p.sign(min(underRule(p), len(p.Text)-endings[p.Name]))
		default:
			p.sign(underRule(p))
		}
	}
}

// Parts returns the parts of a text that is read by itself, whose signature starts no later than end.
func Parts(text string, end int) []Part {
	p := &Post{Text: text, Parts: quoteParts(text, nil)}
	p.sign(min(underRule(p), end))
	return p.Parts
}

func (p *Post) sign(at int) {
	if at == len(p.Text) {
		return
	}
	p.Parts = slices.DeleteFunc(p.Parts, func(q Part) bool { return q.Start >= at })
	if n := len(p.Parts); n > 0 {
		p.Parts[n-1].End = min(p.Parts[n-1].End, at)
	}
	p.Parts = append(p.Parts, Part{words.Span{Start: at, End: len(p.Text)}, Signature})
}

// quoteParts finds the quotes of a post, in order and not overlapping.
func quoteParts(text string, earlier map[string]bool) []Part {
	parts := cellParts(text)
	closes, _ := matchQuotes(text)
	for at, tag := range quoteTags(text, 0) {
		end, closed := closes[at]
		switch {
		case tag.Closing:
		case !closed:
			parts = append(parts, Part{words.Span{Start: at, End: len(text)}, MaybeQuote})
		case tag.Options == "":
			parts = append(parts, Part{words.Span{Start: at, End: end.End}, MaybeQuote})
		default:
			parts = append(parts, Part{words.Span{Start: at, End: end.End}, Quote})
		}
	}
	parts = append(parts, shownQuotes(text, earlier)...)
	slices.SortStableFunc(parts, func(a, b Part) int { return cmp.Compare(a.Start, b.Start) })
	end := 0
	return slices.DeleteFunc(parts, func(p Part) bool {
		inside := p.Start < end
		if !inside {
			end = p.End
		}
		return inside
	})
}

const expandLabels = "|нажмите для раскрытия|нажмите, чтобы раскрыть|нажмите чтобы раскрыть|раскрыть|click to expand|"

// shownQuotes finds quotes as a browser shows them: from "nick said:" to "click
// to expand". A short one has no such end, and is known by having been said before.
func shownQuotes(text string, earlier map[string]bool) []Part {
	var parts []Part
	open, known, at := -1, 0, 0
	giveUp := func(end int) {
		if open >= 0 && known > open {
			parts = append(parts, Part{words.Span{Start: open, End: known}, Quote})
		} else if open >= 0 {
			parts = append(parts, Part{words.Span{Start: open, End: end}, MaybeQuote})
		}
	}
	follows := false
	for raw := range strings.Lines(text) {
		l, span := words.Trim(raw), words.Span{Start: at, End: at + len(raw)}
		switch {
		case strings.HasPrefix(raw, forum.QuoteMark), strings.HasPrefix(l, ">") && open < 0:
			parts = joined(parts, Part{span, Quote})
		case strings.HasPrefix(raw, forum.UnnamedMark):
			parts = joined(parts, Part{span, UnnamedQuote})
		case l == forum.ClosedSpoiler, isSpoilerButton(l) && !strings.HasPrefix(text[span.End:], forum.ClosedSpoiler):
			parts = append(parts, Part{span, Unseen})
		case isSaid(l):
			giveUp(at)
			open, follows = at, true
		case open >= 0 && isOneOf(l, expandLabels):
			parts = append(parts, Part{words.Span{Start: open, End: span.End}, Quote})
			open = -1
		case l != "" && (open < 0 || !isDate(l)):
			if follows = follows && earlier[l]; follows {
				known = span.End
			}
		}
		at = span.End
	}
	giveUp(at)
	return parts
}

// joined adds a line to the part that it continues.
func joined(parts []Part, line Part) []Part {
	if n := len(parts); n > 0 && parts[n-1].Kind == line.Kind && parts[n-1].End == line.Start {
		parts[n-1].End = line.End
		return parts
	}
	return append(parts, line)
}

// isSaid reports whether a line heads a quote. phpBB puts an arrow and the date after it.
func isSaid(text string) bool {
	for _, said := range []string{"л(а):", "л(a):", " said:", " wrote:"} {
		if _, rest, ok := strings.Cut(text, said); ok {
			rest = words.Trim(rest)
			return rest == "" || strings.HasPrefix(rest, "↑") || isDate(rest)
		}
	}
	return strings.HasPrefix(text, "Originally Posted by ") || strings.HasPrefix(text, "Сообщение от ")
}

func isSpoilerButton(line string) bool {
	label, _, _ := strings.Cut(line, ":")
	return isOneOf(label, "|спойлер|spoiler|")
}

// underRule returns where the rule line above a signature starts, or the text's length.
func underRule(p *Post) int {
	at, quotes := 0, p.Parts
	for raw := range strings.Lines(p.Text) {
		for len(quotes) > 0 && quotes[0].End <= at {
			quotes = quotes[1:]
		}
		l := words.Trim(raw)
		isRule := strings.Trim(l, "_-–—=*~─━═ ") == "" && (words.Length(l) >= 3 || l == "--") || strings.EqualFold(l, "[hr][/hr]") || strings.EqualFold(l, "[hr]")
		if at > 0 && (isRule || isSentFrom(l)) && (len(quotes) == 0 || quotes[0].Start > at) {
			return at
		}
		at += len(raw)
	}
	return len(p.Text)
}

// isSentFrom reports whether the line is the signature that a phone adds.
func isSentFrom(line string) bool {
	return strings.HasPrefix(line, "Отправлено с мо") || strings.HasPrefix(line, "Отправлено из ") || strings.HasPrefix(line, "Sent from my ")
}

// commonEnding returns the length of the whole lines that end every one of a
// sender's posts, and are never all of a post.
func commonEnding(posts []*Post) int {
	ending := posts[0].Text
	for _, p := range posts {
		n := 0
		for n < len(ending) && n < len(p.Text) && ending[len(ending)-1-n] == p.Text[len(p.Text)-1-n] {
			n++
		}
		ending = ending[len(ending)-n:]
	}
	start := strings.IndexByte(ending, '\n')
	if start < 0 || !slices.ContainsFunc(posts, func(p *Post) bool { return p.Text != posts[0].Text }) {
		return 0
	}
	// A line repeated just above the signature is the sender's own.
	if gap := strings.Index(ending[start:], "\n\n"); gap > 0 {
		start += gap
	}
	return len(ending) - start
}
