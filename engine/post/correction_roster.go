package post

import (
	"slices"
	"strconv"
	"strings"

	"metro2019/engine/lang"
	"metro2019/engine/post/internal/prose"
)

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
