package post

import (
	"slices"
	"strconv"

	"metro2019/engine/post/internal/prose"
	"metro2019/engine/post/markup"
)

// Correction says how a text of a turn that has been sent should have read, by
// the lines that differ. It is empty if none does. Either version may be empty.
func (w Writer) Correction(turn int, was, now markup.Doc) markup.Doc {
	before, after := titledLines(was.WithoutBlank()), titledLines(now.WithoutBlank())
	wrong, right := prose.Without(before, after), prose.Without(after, before)
	if len(wrong)+len(right) == 0 {
		return nil
	}
	var p prose.Page
	if head := slices.Concat(now, was)[0]; head.Kind == markup.Line {
		// A private text starts with its reader, and so must its correction.
		p = prose.Page{head}
		p.Line(prose.Bold(w.words().Say(textPrivateCorrection)))
		wrong, right = prose.Without(wrong, []string{head.Bare()}), prose.Without(right, []string{head.Bare()})
	} else {
		p.Line(prose.Bold(w.words().Say(prose.Either(turn > 0, textCorrection, textStartCorrection), "n", strconv.Itoa(turn))))
	}
	p.Lines(prose.Each(wrong, func(line string) string { return prose.Paragraph(prose.Bold(w.words().Say(textWas)), prose.User(line)) }))
	p.Lines(prose.Each(right, func(line string) string {
		return prose.Paragraph(prose.Bold(w.words().Say(textIsRight)), prose.User(line))
	}))
	switch {
	case len(right) == 0 && len(wrong) > 0:
		p.Line(w.words().Say(textStrikeOut), w.words().Say(textMyMistake))
	case len(wrong) == 0 && len(right) > 0:
		p.Line(w.words().Say(textWasMissing), w.words().Say(textMyMistake))
	default:
		p.Line(w.words().Say(textMyMistake))
	}
	return p.Doc()
}

// titledLines puts a spoiler's title before each of its lines, to be read alone.
func titledLines(doc markup.Doc) []string {
	var lines []string
	for _, block := range doc {
		for _, line := range (markup.Doc{block}).Lines() {
			lines = append(lines, prose.Join(" — ", block.Text, line))
		}
	}
	return lines
}
