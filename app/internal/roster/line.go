package roster

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"metro2019/engine/intake"
)

// What a list's [*] and a table's cell are written as.
const (
	bullet = "• "
	column = " | "
)

// kind is what a line is, taken by itself.
type kind int

const (
	ordinary  kind = iota
	furniture      // a date, or a word of the forum's own
	quoteHead      // "Кот сказал(а):"
	heading        // of nothing known
	players        // the headings that are known
	reserves
	others // roles, rules, the GMs
)

// line is a line of a post, or one of several items on it.
type line struct {
	from Source
	// at is its place in the thread, and post that of its post.
	at, post int
	kind     kind
	whole    styled
	mark
	// spaced says that a blank line is above it, and shared that it has neighbours on its own.
	spaced, shared bool
	quoted         bool

	reading
	list *list
	// doubt is what its list adds to the reading.
	doubt Cause
}

// mark is what may be a list's number or bullet at the start of a line.
type mark struct {
	numbered, bulleted bool
	number             int
	// firm says that it is hardly the start of a nick: "1." is, and "50" in "50 Cent" is not.
	firm bool
	rest styled
}

// thread is all the lines that are not blank.
type thread struct {
	lines   []*line
	authors map[string]bool
	// page says that there is a forum's page around the list, so that a short line need not be a nick.
	page bool
}

func readThread(posts []intake.Post) *thread {
	t := &thread{authors: map[string]bool{}}
	for i, p := range posts {
		t.readPost(i, p)
		if p.Author != "" {
			t.authors[fold(tidy(p.Author))] = true
		}
	}
	furnished := 0
	for _, l := range t.lines {
		if l.kind == furniture || !l.firm && hasClock(l.whole.text) {
			furnished++
		}
	}
	t.page = furnished > 1 || len(t.authors) > 0
	for _, l := range t.lines {
		if l.kind == furniture && !t.page && allOf(wordsOf(l.whole.text), forumWords) {
			l.kind, l.doubt = ordinary, Odd // with no page around it, "Top" may be a nick
		}
	}
	return t
}

func (t *thread) readPost(post int, p intake.Post) {
	rows := strings.Split(strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(p.Text), "\n")
	for i, row := range rows {
		rows[i] = tidy(strings.ReplaceAll(strings.TrimSpace(row), "\t", column))
	}
	alone := !strings.ContainsAny(strings.TrimSpace(p.Text), "\r\n") && p.Author == ""
	spaced := false
	for i, row := range unmark("\n" + strings.Join(rows, "\n")).cutBefore("\n") {
		cited := strings.HasPrefix(row.text, "\n>")
		if row = row.trimLeft("\n> ").trim(" |"); row.text == "" {
			spaced = true
			continue
		}
		items := splitRow(row, alone)
		for _, item := range items {
			l := &line{at: len(t.lines), post: post, whole: item, mark: readMark(item), spaced: spaced, shared: len(items) > 1}
			l.from = Source{Author: tidy(p.Author), Line: i + 1, Text: rows[i]}
			if l.shared {
				l.from.Text = item.text
			}
			l.kind, l.quoted = kindOf(l), cited || item.prefix(quoted) > 0
			t.lines, spaced = append(t.lines, l), false
		}
	}
}

// above returns the line before l in its post, or an empty one.
func (t *thread) above(l *line) *line {
	if l.at == 0 || t.lines[l.at-1].post != l.post {
		return &line{}
	}
	return t.lines[l.at-1]
}

// splitRow parts a heading from the items after it, and those from each other.
func splitRow(row styled, alone bool) []styled {
	var items []styled
	if head, tail, _ := strings.Cut(row.text, ":"); tail != "" && !readMark(row).firm {
		rest := row.from(len(head) + 1).trim(" ")
		titled := isTitle(head) || allOf(wordsOf(head), hostTitles)
		if m := readMark(rest); titled || m.firm && m.number == 1 {
			items, row, alone = append(items, row.slice(0, len(head)+1)), rest, true
		}
	}
	for _, item := range splitItems(row, alone) {
		if item = item.trim(" ,;"); item.text != "" {
			items = append(items, item)
		}
	}
	if items == nil {
		return []styled{row}
	}
	return items
}

// splitItems parts "1. A 2. B", "• A • B", "@A @B" and "A, B, C". Two words
// with a comma are a nick and a remark, unless they are all the list.
func splitItems(row styled, alone bool) []styled {
	switch m := readMark(row); {
	case strings.HasPrefix(row.text, bullet):
		return row.cutBefore(bullet)
	case m.numbered && m.firm:
		return splitCount(row, m.number)
	case m.bulleted:
		return []styled{row}
	case strings.HasPrefix(row.text, "@") && strings.Contains(row.text, " @"):
		return row.cutBefore(" @")
	}
	for _, separator := range []string{",", ";"} {
		parts, plain := row.cutBefore(separator), 0
		for _, part := range parts {
			if readNick(part.trim(" ,;")).plain {
				plain++
			}
		}
		if enough := len(parts) > 2 || alone && len(parts) > 1; enough && plain*2 > len(parts) {
			return parts
		}
	}
	return []styled{row}
}

func splitCount(row styled, number int) []styled {
	var items []styled
	for {
		number++
		next := " " + strconv.Itoa(number)
		at := strings.Index(row.text, next+".")
		if at < 0 {
			at = strings.Index(row.text, next+")")
		}
		if at < 0 || strings.Count(row.text[:at], "(") > strings.Count(row.text[:at], ")") || !readMark(row.from(at+1)).firm {
			return append(items, row)
		}
		items, row = append(items, row.slice(0, at)), row.from(at+1)
	}
}

// afterNumber is what may follow a list's number, and whether that makes it firm.
var afterNumber = []struct {
	text string
	firm bool
}{
	{".)", true}, {".", true}, {")", true}, {"]", true}, {":", true}, {" .", true}, {" )", true}, {" |", true},
	{" -", true}, {" –", true}, {" —", true}, {"- ", true}, {"\ufe0f\u20e3", true}, {"-", false}, {" ", false},
}

func readMark(s styled) mark {
	for _, b := range []string{"•", "·", "◦", "▪", "●", "- ", "– ", "— ", "* ", "+ "} {
		if strings.HasPrefix(s.text, b) {
			return mark{bulleted: true, firm: true, rest: s.from(len(b)).trim(" ")}
		}
	}
	digits := s.trimLeft("№#([ ")
	after := digits.trimLeft("0123456789")
	count := digits.text[:len(digits.text)-len(after.text)]
	number, err := strconv.Atoi(count)
	if err != nil || len(count) > 2 {
		return mark{rest: s}
	}
	signed := strings.ContainsAny(s.text[:len(s.text)-len(digits.text)], "№#")
	if after.text == "" && !signed {
		return mark{numbered: true, number: number, rest: after}
	}
	for _, a := range afterNumber {
		if rest, ok := strings.CutPrefix(after.text, a.text); ok {
			glued := strings.IndexFunc(rest, unicode.IsDigit) == 0 && !strings.HasSuffix(a.text, " ") // 2.415, 20:15
			return mark{numbered: true, number: number, firm: (a.firm || signed) && !glued, rest: after.from(len(a.text)).trim(" |")}
		}
	}
	return mark{rest: s}
}

func kindOf(l *line) kind {
	text := l.whole.text
	words, colon := wordsOf(text), strings.HasSuffix(text, ":")
	switch {
	case l.firm:
		return ordinary
	case isDate(text) || isPostNumber(text):
		return furniture
	case l.numbered && !colon:
		return ordinary
	case colon && anyOf(words, quoteWords):
		return quoteHead
	case colon || isTitle(text):
		return headingKind(text)
	case allOf(words, forumWords):
		return furniture
	}
	return ordinary
}

// headingKind goes by the last sentence, and in that by the last word that it knows: "Список ролей".
func headingKind(text string) kind {
	text, _, _ = strings.Cut(text, " (")
	text = text[strings.LastIndexAny(strings.TrimRight(text, ".!?:"), ".!?")+1:]
	words := wordsOf(text)
	onlyReserves := isTitle(text) && !slices.Contains(words, "и") && !slices.Contains(words, "and") // "Игроки на замену"
	if anyOf(words, reserveTitles) && (onlyReserves || !anyOf(words, playerTitles)) {
		return reserves
	}
	for _, word := range slices.Backward(words) {
		switch {
		case playerTitles[word]:
			return players
		case otherTitles[word] || hostTitles[word]:
			return others
		}
	}
	return heading
}

func isPostNumber(text string) bool {
	number, ok := strings.CutPrefix(text, "#")
	return ok && strings.Trim(number, "0123456789") == ""
}
