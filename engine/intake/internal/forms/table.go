package forms

import (
	"encoding/csv"
	"errors"
	"io"
	"slices"
	"strings"

	"metro2019/engine/intake/internal/stamp"
	"metro2019/engine/intake/internal/words"
)

// fromTable reads CSV, TSV or a pasted spreadsheet. It returns nil for anything else.
func fromTable(text string, env Env) []Post {
	at, number := 0, 0
	for raw := range strings.Lines(text) {
		if number++; number > 12 {
			break
		}
		for _, comma := range "\t;,|" {
			if !strings.ContainsRune(raw, comma) && !strings.Contains(raw, `"`) {
				continue
			}
			columns, size := headingRow(text[at:], comma, env)
			if body := text[at+size:]; columns != nil && rowsFitHeading(body, comma, columns, env) {
				above := fromLines(text[:at], nil, env)
				for i := range above {
					if above[i].Kind == Loose {
						above[i].Kind = Stray // a title
					}
				}
				return slices.Insert(rows(body, comma, columns, strings.Count(text[:at+size], "\n"), env), 0, above...)
			}
		}
		at += len(raw)
	}
	return headless(text, env)
}

func newReader(text string, comma rune) *csv.Reader {
	r := csv.NewReader(strings.NewReader(text))
	r.Comma, r.LazyQuotes, r.FieldsPerRecord, r.TrimLeadingSpace = comma, true, -1, comma != '\t'
	return r
}

// headingRow reads the row that a text starts with as a heading, and returns its size too.
func headingRow(text string, comma rune, env Env) ([]cell, int) {
	r := newReader(text[:min(len(text), 4000)], comma)
	names, _ := r.Read()
	if len(names) < 2 || text[0] == '\n' || strings.Contains(names[0], ": ") {
		return nil, 0
	}
	columns := make(row, len(names))
	for i, name := range names {
		if columns[i] = columnOf(name, env); columns[i].column == otherColumn && env.Known(words.Trim(name)) {
			return nil, 0
		}
	}
	columns.fillIn()
	hasMoves := columns.has(textColumn, orderColumn, namedColumn)
	switch {
	case columns.has(senderColumn) && (hasMoves || columns.has(timeColumn) && columns.has(otherColumn, targetColumn)):
	case columns.has(timeColumn) && (env.Bare && hasMoves || columns.has(namedColumn)):
	default:
		return nil, 0
	}
	return columns, int(r.InputOffset())
}

// fillIn settles the columns that depend on what other columns a table has.
func (r row) fillIn() {
	for _, kind := range []column{senderColumn, timeColumn, textColumn} {
		i := slices.IndexFunc(r, func(c cell) bool { return c.likely == kind && c.key.Label == "" })
		if lacks := !r.has(kind) && (kind != textColumn || !r.has(orderColumn, namedColumn)); lacks && i >= 0 {
			r[i].column = kind
		}
	}
	hasTargets := slices.ContainsFunc(r, func(c cell) bool { return c.column == targetColumn || c.aims && c.key.Slot })
	for i, c := range r { // with no column of targets, "Способность" holds the target
		if c.column == orderColumn && c.key.Label != "" && !hasTargets && r.has(namedColumn) {
			r[i].column = namedColumn
		}
	}
}

// rowsFitHeading reports whether the first rows fit a heading, which may be only a line of prose with a comma in it.
func rowsFitHeading(text string, comma rune, columns []cell, env Env) bool {
	all, fitting, even := 0, 0, 0
	for r := newReader(text[:min(len(text), 20000)], comma); all < 20; {
		row, err := r.Read()
		if err != nil {
			break
		}
		if words.Trim(strings.Join(row, "")) == "" {
			continue
		}
		if all++; len(row) == len(columns) {
			even++
		}
		if p := rowPost(placeCells(row, columns, string(comma)), env); len(row) > 1 && (env.Known(p.Name) || p.Sent.Precision != stamp.Unknown) {
			fitting++
		}
	}
	isTerse := !slices.ContainsFunc(columns, func(c cell) bool { return strings.Contains(c.heading, " ") })
	isUnanswered := all == 0 && len(columns) > 2 && !row(columns).has(otherColumn)
	isEven := even == all && (all > 2 || isTerse || isUnanswered)
	return fitting*3 > all || isEven || comma != ',' && fitting > 0
}

// rows reads the rows under a heading. With no columns given, it knows each cell by its looks.
func rows(text string, comma rune, columns []cell, above int, env Env) []Post {
	posts := []Post{}
	for r := newReader(text, comma); len(posts) <= MaxPosts; {
		row, err := r.Read()
		if errors.Is(err, io.EOF) || len(row) == 0 {
			break
		}
		var cells []cell
		if columns == nil {
			cells = guessCells(row, env)
		} else {
			cells = placeCells(row, columns, string(comma))
		}
		heading := !slices.ContainsFunc(cells, func(c cell) bool { return strings.Join(strings.Fields(c.value), " ") != c.heading })
		if p := rowPost(cells, env); p.Text != "" && !heading && strings.Trim(p.Text, "-: \n") != "" {
			number, _ := r.FieldPos(0)
			p.Line = above + number
			if p.Sent.Precision >= stamp.Minute {
				p.ID = "" // each day's form numbers its answers from 1 again
			}
			if p.Name == "" && len(posts) > 0 && !env.Bare {
				p.Kind = Loose
			}
			posts = append(posts, p)
		} else if whole := words.Trim(strings.Join(row, " ")); !heading && env.Order(whole) {
			posts = append(posts, Post{Kind: Loose, Text: whole})
		}
	}
	return posts
}

// placeCells gives surplus cells, which come of commas left unquoted, to the text.
func placeCells(row []string, columns []cell, comma string) []cell {
	for len(row) > len(columns) && words.Trim(row[len(row)-1]) == "" {
		row = row[:len(row)-1]
	}
	cells := slices.Clone(columns[:min(len(row), len(columns))])
	if surplus := len(row) - len(columns); surplus > 0 {
		i := slices.IndexFunc(columns, func(c cell) bool { return c.key.Text || c.column == textColumn || c.column == targetColumn })
		if i < 0 {
			i = len(columns) - 1
		}
		row = slices.Replace(row, i, i+surplus+1, strings.Join(row[i:i+surplus+1], comma+" "))
		for j := range cells {
			if cells[j].key.Text {
				cells[j].column = otherColumn // where its text ends is only a guess
			}
		}
	}
	for i := range cells {
		cells[i].value = row[i]
	}
	return cells
}

func guessCells(row []string, env Env) []cell {
	cells := make([]cell, len(row))
	next := senderColumn
	for i, value := range row {
		cells[i] = cell{column: next, value: value}
		switch _, isTime := stamp.ParseCell(words.Trim(value), env.Clock); {
		case isTime:
			cells[i].column = timeColumn
		case words.Trim(value) == "" || next == senderColumn && isFigure(value):
			cells[i].column = otherColumn
		case next == senderColumn:
			next = orderColumn
		default:
			next = targetColumn
		}
	}
	return cells
}

// headless reads a table with no heading, if nearly every row has a known sender in a cell of its own.
func headless(text string, env Env) []Post {
	for _, comma := range "\t;," {
		good, all := 0, 0
		for r := newReader(text[:min(len(text), 4000)], comma); all < 20; all++ {
			row, err := r.Read()
			if err != nil {
				break
			}
			if len(row) < 2 || !slices.ContainsFunc(row, func(cell string) bool { return env.Known(words.Trim(cell)) }) {
				continue
			}
			if p := rowPost(guessCells(row, env), env); env.Known(p.Name) && (comma != ',' || p.Sent.Precision != stamp.Unknown) {
				good++
			}
		}
		if (good*4 > all*3 || good > 1 && good == all-1) && !env.Bare {
			return rows(text, comma, nil, 0, env)
		}
	}
	return nil
}
