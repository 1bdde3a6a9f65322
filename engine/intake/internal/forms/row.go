package forms

import (
	"slices"
	"strconv"
	"strings"

	"metro2019/engine/intake/internal/stamp"
	"metro2019/engine/intake/internal/words"
)

// The marks of a row's lines that are not read as a message is. They stand in the
// text, so that it gives the same parts when it is read again.
const (
	verbatimMark = "✉ " // then the order, a colon and the quoted text
	unsureMark   = "⁇ " // then a heading that is not understood, a colon and the value
)

// Cell is what a Verbatim or an Unsure part holds.
type Cell struct {
	Label, Value string
	Verbatim     bool
}

// CellOf reads a line of a row's text. It reports false for any other line.
func CellOf(line string) (c Cell, ok bool) {
	line, unsure := strings.CutPrefix(words.Trim(line), unsureMark)
	line, c.Verbatim = strings.CutPrefix(line, verbatimMark)
	if c.Label, c.Value, ok = strings.Cut(line, ": "); !ok || !c.Verbatim {
		return c, ok && unsure
	}
	var err error
	c.Value, err = strconv.Unquote(c.Value)
	return c, err == nil
}

func cellParts(text string) []Part {
	var parts []Part
	at := 0
	for line := range strings.Lines(text) {
		if _, ok := CellOf(line); ok {
			part := Part{words.Span{Start: at, End: at + len(strings.TrimSuffix(line, "\n"))}, Verbatim}
			if strings.HasPrefix(words.Trim(line), unsureMark) {
				part.Kind = Unsure
			}
			parts = append(parts, part)
		}
		at += len(line)
	}
	return parts
}

func verbatimLine(label, text string) string {
	return verbatimMark + asLabel(label) + ": " + strconv.QuoteToGraphic(text)
}

func unsureLine(heading, value string) string {
	return unsureMark + asLabel(heading) + ": " + strings.Join(strings.Fields(value), " ")
}

func asLabel(text string) string {
	return strings.Join(strings.Fields(strings.ReplaceAll(text, ":", " ")), " ")
}

// row is the cells of one message.
type row []cell

// values returns what the columns of one kind hold.
func (r row) values(kind column) []string {
	var values []string
	for _, c := range r {
		if c.column == kind && c.value != "" {
			values = append(values, c.value)
		}
	}
	return values
}

func (r row) has(kinds ...column) bool {
	return slices.ContainsFunc(r, func(c cell) bool { return slices.Contains(kinds, c.column) })
}

// rowPost makes a post of a row.
func rowPost(cells []cell, env Env) Post {
	r := row(slices.Clone(cells))
	for i := range r {
		if r[i].value = words.Trim(r[i].value); r[i].isBlank() {
			r[i].value = ""
		}
	}
	r.placeOthers(env)
	p := Post{Name: r.sender(env), Text: r.text(env), ID: strings.Join(r.values(idColumn), " ")}
	p.fromFields = r.has(namedColumn, otherColumn) || strings.Contains(p.Text, verbatimMark)
	if edits := r.values(editColumn); edits != nil {
		p.Edited = true
		p.Edit, _ = stamp.ParseCell(edits[0], env.Clock)
	}
	if times := r.times(); times != nil {
		var ok bool
		if p.Sent, ok = sentAt(times, env.Clock); !ok {
			p.BadTime = strings.Join(times, " ")
		}
	}
	return p
}

func (c *cell) isBlank() bool {
	switch {
	case c.column == senderColumn:
		return false
	case c.column == editColumn && isOneOf(c.value, "|0|false|no|нет|ложь|"), c.key.Text && isOneOf(c.value, "|no|нет|"):
		return true
	case c.column == textColumn && isFigure(c.value): // "Ход" may be the turn's number
		return true
	}
	return isOneOf(c.value, "|-|–|—|n/a|na|null|none|nan|#n/a|#н/д|")
}

// placeOthers finds a row's time or its move, if it has no column for it, under the headings that say nothing.
func (r row) placeOthers(env Env) {
	untimed := r.values(timeColumn) == nil
	silent := !r.has(textColumn, orderColumn, namedColumn) && r.values(senderColumn) != nil
	for i, c := range r {
		if c.column != otherColumn || c.key.Label != "" {
			continue
		}
		if at, ok := stamp.Parse(c.value, env.Clock); ok && at.Precision >= stamp.Minute && untimed && strings.Contains(c.value, ":") {
			r[i].column = timeColumn
		} else if silent && env.Order(c.value) {
			r[i].column = orderColumn
		}
	}
}

// sender returns the name that the game knows. Two that are different players' are both given, and so asked about.
func (r row) sender(env Env) string {
	var all, known []string
	for _, name := range r.values(senderColumn) {
		name = cleanName(withoutTag(name))
		isNew := !slices.ContainsFunc(known, func(other string) bool { return env.Players(other) == env.Players(name) })
		if all = append(all, name); env.Known(name) && isNew {
			known = append(known, name)
		}
	}
	if known == nil && all != nil {
		return all[0]
	}
	return strings.Join(known, " / ")
}

// withoutTag drops the four digits of Discord's "nick#0123".
func withoutTag(name string) string {
	if nick, tag, _ := strings.Cut(name, "#"); nick != "" && len(tag) == 4 && isFigure(tag) {
		return nick
	}
	return name
}

func (r row) times() []string {
	var times []string
	for _, c := range r {
		if c.column != timeColumn || c.value == "" {
			continue
		}
		isBare := strings.Contains(c.value, ":") && strings.Trim(c.value, "0123456789-./: ") == ""
		if _, offset, isZoned := strings.Cut(c.heading, "UTC"); isZoned && isBare {
			c.value += " UTC" + strings.TrimRight(offset, ") ")
		}
		times = append(times, c.value)
	}
	return times
}

// sentAt reads a date and a time in cells of their own, or one moment that several cells repeat.
func sentAt(cells []string, clock stamp.Clock) (stamp.Stamp, bool) {
	if at, ok := stamp.ParseCells(cells, clock); ok || len(cells) == 1 {
		return at, ok
	}
	first, ok := stamp.ParseCell(cells[0], clock)
	for _, other := range cells[1:] {
		at, _ := stamp.ParseCell(other, clock)
		ok = ok && at.At.Equal(first.At)
	}
	if !ok {
		return stamp.Stamp{}, false
	}
	return first, true
}
