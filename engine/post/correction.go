package post

import (
	"slices"
	"strconv"

	"metro2019/engine/post/internal/prose"
	"metro2019/engine/post/markup"
	"metro2019/engine/post/theme"
)

// Correction says how a text of a turn that has been sent should have read, by
// the lines that differ. It is empty if none does. Either version may be empty.
func (w Writer) Correction(turn int, was, now markup.Doc) markup.Doc {
	both := slices.Concat(now, was)
	head := headOf(both)
	switch {
	case head.Kind != markup.Line:
		return w.PostCorrection(turn, was, now)
	case addressee(both) != nil:
		return w.notice(w.correction(turn, head, was, now))
	}
	return w.correction(turn, head, was, now)
}

// PostCorrection is Correction for a result or an opening post, whatever line its theme starts it with.
func (w Writer) PostCorrection(turn int, was, now markup.Doc) markup.Doc {
	return w.styled().Framed(theme.Correction, w.correction(turn, markup.Node{}, was, now), nil)
}

// correction starts with head if that is a line, and else with the post's name.
func (w Writer) correction(turn int, head markup.Node, was, now markup.Doc) markup.Doc {
	before, after := titledLines(was), titledLines(now)
	wrong, right := prose.Without(before, after), prose.Without(after, before)
	if len(wrong)+len(right) == 0 {
		return nil
	}
	var p prose.Page
	if head.Kind == markup.Line {
		// A private text starts with its reader, and so must its correction.
		p = prose.Page{head}
		p.Line(prose.Bold(w.words().Say(textPrivateCorrection)))
		wrong, right = prose.Without(wrong, []string{head.Bare()}), prose.Without(right, []string{head.Bare()})
	} else {
		p.Line(prose.Bold(w.words().Say(prose.Either(turn > 0, textCorrection, textStartCorrection), "n", strconv.Itoa(turn))))
	}
	wrong, right, roster := w.rosterChange(wrong, right)
	p.Lines(prose.Each(wrong, func(line string) string { return prose.Paragraph(prose.Bold(w.words().Say(textWas)), prose.User(line)) }))
	p.Lines(prose.Each(right, func(line string) string {
		return prose.Paragraph(prose.Bold(w.words().Say(textIsRight)), prose.User(line))
	}))
	p.Line(roster)
	switch {
	case roster != "":
		p.Line(w.words().Say(textMyMistake))
	case len(right) == 0 && len(wrong) > 0:
		p.Line(w.words().Say(textStrikeOut), w.words().Say(textMyMistake))
	case len(wrong) == 0 && len(right) > 0:
		p.Line(w.words().Say(textWasMissing), w.words().Say(textMyMistake))
	default:
		p.Line(w.words().Say(textMyMistake))
	}
	return p.Doc()
}

// Restated gives a text again in full, for a reader of whom it is not known just what he has read.
func (w Writer) Restated(now markup.Doc) markup.Doc {
	var p prose.Page
	p.Line(prose.Bold(w.words().Say(textRestated)))
	head := min(1, len(now)) // a private text starts with its reader
	return slices.Concat(now[:head], p.Doc(), now[head:])
}

// headOf returns the words that name a private text's reader, wherever its theme has put them, or else its first block.
func headOf(doc markup.Doc) markup.Node {
	if reader := addressee(doc); reader != nil {
		return markup.Node{Kind: markup.Line, Kids: reader}
	}
	if words := doc.Without(markup.Picture).Without(markup.Flavour); len(words) > 0 && !words[0].IsEmptyLine() {
		return words[0]
	}
	return markup.Node{}
}

func addressee(nodes []markup.Node) []markup.Node {
	for _, n := range nodes {
		if n.Kind == markup.Addressee {
			return n.Kids
		}
		if found := addressee(n.Kids); found != nil {
			return found
		}
	}
	return nil
}

// titledLines returns the lines that tell something, each with its spoiler's title, to be read alone.
func titledLines(doc markup.Doc) []string {
	var lines, loose []string
	for _, block := range doc.WithoutBlank().Without(markup.Flavour) {
		own := markup.Doc{block}.Lines()
		if block.Text == "" {
			loose = append(loose, own...)
			continue
		}
		lines, loose = append(lines, rostersJoined(loose)...), nil
		for _, line := range rostersJoined(own) {
			lines = append(lines, prose.Join(" — ", block.Text, line))
		}
	}
	return append(lines, rostersJoined(loose)...)
}
