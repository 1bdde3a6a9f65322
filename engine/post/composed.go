package post

import (
	"strconv"

	"metro2019/engine/rules"
)

// DescribeRow says what an item does by being held, or what a mark or a counter
// is, from its row alone. It is empty for any other table.
func (w Writer) DescribeRow(table rules.List, id string) string {
	switch book := w.rulebook(); table {
	case rules.ListItems:
		return book.DescribeItem(book.Rules.Item(id))
	case rules.ListMarks:
		return book.DescribeMark(book.Rules.Mark(id))
	case rules.ListCounters:
		return book.DescribeCounter(book.Rules.Counter(id))
	default:
		return ""
	}
}

// DescribeTrap says what a trap does, if the board has its own rule for that.
func (w Writer) DescribeTrap() string { return w.rulebook().DescribeTrap() }

// MarkLasts says until when a mark lasts, from its last turn or 0.
func (w Writer) MarkLasts(until int) string { return w.rulebook().MarkLasts(until) }

// Sector gives a sector's number and, if it has one, its name.
func (w Writer) Sector(n int) string { return w.rulebook().Sector(strconv.Itoa(n)) }
