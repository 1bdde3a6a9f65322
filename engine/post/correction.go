package post

import (
	"slices"
	"strconv"
	"strings"

	"metro2019/engine/lang"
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

// rosterChange takes a numbered list of players out of the wrong and the right lines,
// and words only how it differs.
func (w Writer) rosterChange(wrong, right []string) (otherWrong, otherRight []string, change string) {
	isRoster := func(line string) bool { _, entries := rosterIn(line); return len(entries) > 1 }
	i, j := slices.IndexFunc(wrong, isRoster), slices.IndexFunc(right, isRoster)
	if i < 0 || j < 0 {
		return wrong, right, ""
	}
	_, was := rosterIn(wrong[i])
	title, now := rosterIn(right[j])
	gained, lost := prose.Without(now, was), prose.Without(was, now)
	if len(gained)+len(lost) == 0 || len(gained) == len(now) {
		return wrong, right, ""
	}
	sentences := []string{prose.Bold(w.words().Say(textIsRight))}
	if title != "" {
		sentences = append(sentences, prose.Stop(prose.User(title)))
	}
	list := func(sentence lang.Text, entries []string) {
		if len(entries) > 0 {
			sentences = append(sentences, w.words().Say(sentence, "list", prose.User(strings.Join(entries, ", "))))
		}
	}
	list(textListGains, gained)
	list(textListLoses, lost)
	return slices.Delete(wrong, i, i+1), slices.Delete(right, j, j+1), prose.Paragraph(sentences...)
}

// rosterIn cuts a line such as "In play: 2 — 1. Кот, 4. Лиса" into its title and its entries.
func rosterIn(line string) (title string, entries []string) {
	var head []string
	words := strings.Split(line, " ")
	for i, word := range words {
		digits, dotted := strings.CutSuffix(word, ".")
		_, err := strconv.Atoi(digits)
		switch last := len(entries) - 1; {
		case dotted && err == nil && last < 0:
			entries = append(entries, word)
		case dotted && err == nil && strings.HasSuffix(words[i-1], ","):
			entries = append(entries[:last], strings.TrimSuffix(entries[last], ","), word)
		case last < 0:
			head = append(head, word)
		default:
			entries[last] += " " + word
		}
	}
	return strings.TrimRight(strings.Join(head, " "), " —:"), entries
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

// rostersJoined makes one line of a column of numbered players.
func rostersJoined(lines []string) (joined []string) {
	inRoster := false
	for _, line := range lines {
		title, entries := rosterIn(line)
		isEntry := title == "" && len(entries) > 0
		if isEntry && inRoster {
			joined[len(joined)-1] += ", " + line
		} else {
			joined = append(joined, line)
		}
		inRoster = isEntry
	}
	return joined
}
