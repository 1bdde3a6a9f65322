package script

import (
	"slices"
	"strconv"
	"strings"

	"metro2019/engine/play"
	"metro2019/engine/rules"
)

// words reads the values of one line or order, left to right. It keeps the first
// error and returns zero values after it, so a caller checks once, with end.
type words struct {
	rules *rules.Ruleset
	nicks roster
	// head is the word whose values these are.
	head string
	rest []token
	err  *Error
}

func (w *words) fail(e *Error) {
	if w.err == nil {
		w.err = e
	}
}

func (w *words) more() bool { return w.err == nil && len(w.rest) > 0 }

func (w *words) end() *Error {
	if w.more() {
		w.fail(&Error{Code: ErrTooMany, Word: w.rest[0].text, Detail: w.head})
	}
	return w.err
}

// next returns the next word, which is to be of the given kind.
func (w *words) next(kind rules.ValueKind) string {
	if !w.more() {
		w.fail(&Error{Code: ErrTooFew, Word: w.head, Kind: kind})
		return ""
	}
	t := w.rest[0]
	w.rest = w.rest[1:]
	if t.mark {
		w.fail(&Error{Code: ErrMark, Word: t.text})
	}
	return t.text
}

func (w *words) unknown(kind rules.ValueKind, word string, known []string) {
	if w.err == nil {
		w.err = &Error{Code: ErrUnknown, Kind: kind, Word: word, Nearest: nearest(word, known)}
	}
}

func (w *words) oneOf(kind rules.ValueKind, known []string) string {
	word := w.next(kind)
	if !slices.Contains(known, word) {
		w.unknown(kind, word, known)
	}
	return word
}

func (w *words) id(kind rules.ValueKind) string {
	word := w.next(kind)
	if !w.rules.Knows(kind, word) {
		w.unknown(kind, word, w.rules.IDs(kind))
	}
	return word
}

func (w *words) seat() play.Seat {
	nick := w.next(rules.ValuePlayer)
	seat := w.nicks.seat(nick)
	if seat == play.Nobody {
		w.unknown(rules.ValuePlayer, nick, w.nicks)
	}
	return seat
}

func (w *words) text() string { return w.next(rules.ValueText) }

// maxCount keeps the GM's numbers far from overflow, in wasm too.
const maxCount = 1_000_000

func (w *words) count() int {
	word := w.next(kindNumber)
	n, err := strconv.Atoi(word)
	if err != nil || !allDigits(word) || n > maxCount {
		w.fail(&Error{Code: ErrNumber, Word: word})
	}
	return n
}

// sector takes any whole number: one that is off the board is for the rules to refuse.
func (w *words) sector() string {
	word := w.next(rules.ValueSector)
	if !allDigits(strings.TrimPrefix(word, "-")) {
		w.fail(&Error{Code: ErrNumber, Word: word})
	}
	if n, err := strconv.Atoi(word); err == nil {
		return strconv.Itoa(n)
	}
	return word
}

func (w *words) value(kind rules.ValueKind) play.Arg {
	switch {
	case kind == rules.ValueBallot && w.more() && w.nicks.seat(w.rest[0].text) == play.Nobody:
		w.oneOf(rules.ValuePlayer, append(slices.Clip(w.nicks), noTrial))
		return play.Arg{Seat: play.NoTrial}
	case kind.IsSeat():
		return play.Arg{Seat: w.seat()}
	case kind == rules.ValueSector:
		return play.Arg{Word: w.sector()}
	case kind == rules.ValueText:
		return play.Arg{Word: w.text()}
	}
	return play.Arg{Word: w.id(kind)}
}

func (w *words) orderRow() *rules.Order {
	word := w.next(kindOrder)
	row := w.rules.ByWord(word, "")
	if row == nil {
		known := make([]string, len(w.rules.Orders))
		for i := range known {
			known[i] = w.rules.Orders[i].Word
		}
		w.unknown(kindOrder, word, known)
	}
	return row
}

func (w *words) order() play.Order {
	row := w.orderRow()
	if w.err != nil {
		return play.Order{}
	}
	w.head = row.Word
	order := play.Order{Word: row.Word}
	// An ability that cannot be borrowed is refused whatever follows it, so its
	// values may be left out.
	optional := false
	for due := row.Values; len(due) > 0 && w.err == nil && (w.more() || !optional); {
		value := &due[0]
		arg := w.value(value.Kind)
		order.Args, due = append(order.Args, arg), due[1:]
		if value.Kind == rules.ValueBorrowed && w.err == nil {
			lent := w.rules.Order(arg.Word)
			due = slices.Concat(lent.Lent(), due)
			optional = optional || !mayBorrow(value, lent)
		}
		optional = optional || order.MayEnd(w.rules)
	}
	return order
}

func mayBorrow(value *rules.Value, lent *rules.Order) bool {
	listed := len(value.Only) == 0 || slices.Contains(value.Only, lent.ID)
	return listed && lent.Lendable() && !slices.Contains(value.Not, lent.ID)
}

// parseOrders reads orders that are set apart by semicolons.
func parseOrders(r *rules.Ruleset, nicks roster, tokens []token) ([]play.Order, *Error) {
	var orders []play.Order
	for len(tokens) > 0 {
		end := slices.IndexFunc(tokens, func(t token) bool { return t.is(";") })
		if end < 0 {
			end = len(tokens)
		}
		if end > 0 {
			w := words{rules: r, nicks: nicks, rest: tokens[:end]}
			orders = append(orders, w.order())
			if err := w.end(); err != nil {
				return nil, err
			}
		}
		tokens = tokens[min(end+1, len(tokens)):]
	}
	return orders, nil
}
