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
			if columns := headingRow(raw, comma, env); columns != nil && bearsOut(text[at+len(raw):], comma, columns, env) {
				above := fromLines(text[:at], nil, env)
				for i := range above {
					if above[i].Kind == Loose {
						above[i].Kind = Stray // a title
					}
				}
				return slices.Insert(rows(text[at+len(raw):], comma, columns, number, env), 0, above...)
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

func headingRow(raw string, comma rune, env Env) []cell {
	if len(raw) > 2000 || !strings.ContainsRune(raw, comma) {
		return nil
	}
	row, _ := newReader(raw, comma).Read()
	columns := make([]cell, len(row))
	var has [noteColumn + 1]bool
	for i, heading := range row {
		columns[i] = cell{column: columnOf(heading, env), heading: words.Trim(heading)}
		if env.Known(words.Trim(heading)) && columns[i].column == otherColumn || strings.Contains(heading, ": ") {
			return nil
		}
		has[columns[i].column] = true
	}
	if !has[senderColumn] && (!env.Bare || !has[timeColumn]) || !has[textColumn] && !has[orderColumn] && !has[namedColumn] {
		return nil
	}
	for i, c := range columns { // with no column of targets, "Способность" holds the target
		if c.column == orderColumn && !has[targetColumn] && has[namedColumn] && env.Order(c.heading) {
			columns[i].column = namedColumn
		}
	}
	return columns
}

// bearsOut reports whether the first rows fit a heading, which may be only a line of prose with a comma in it.
func bearsOut(text string, comma rune, columns []cell, env Env) bool {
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
	return fitting*3 > all || even == all && (all > 2 || isTerse) || comma != ',' && fitting > 0
}

// rows reads the rows under a heading. With no columns given, it knows each cell by its looks.
func rows(text string, comma rune, columns []cell, above int, env Env) []Post {
	posts := []Post{}
	for r := newReader(text, comma); len(posts) <= MaxPosts; {
		row, err := r.Read()
		if errors.Is(err, io.EOF) || len(row) == 0 {
			break
		}
		cells := guessCells(row, env)
		if columns != nil {
			cells = placeCells(row, columns, string(comma))
		}
		heading := !slices.ContainsFunc(cells, func(c cell) bool { return words.Trim(c.value) != c.heading })
		if p := rowPost(cells, env); p.Text != "" && !heading && strings.Trim(p.Text, "-: \n") != "" {
			number, _ := r.FieldPos(0)
			p.Line = above + number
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
	if surplus := len(row) - len(columns); surplus > 0 {
		i := slices.IndexFunc(columns, func(c cell) bool { return c.column == textColumn || c.column == targetColumn })
		if i < 0 {
			i = len(columns) - 1
		}
		row = slices.Replace(row, i, i+surplus+1, strings.Join(row[i:i+surplus+1], comma+" "))
	}
	cells := slices.Clone(columns[:len(row)])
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
			if p := rowPost(guessCells(row, env), env); len(row) > 1 && env.Known(p.Name) && (comma != ',' || p.Sent.Precision != stamp.Unknown) {
				good++
			}
		}
		if (good*4 > all*3 || good > 1 && good == all-1) && !env.Bare {
			return rows(text, comma, nil, 0, env)
		}
	}
	return nil
}
