package inbox

import (
	"slices"
	"strings"

	"metro2019/engine/play"
	"metro2019/engine/rules"
)

// Dismiss says that a letter is no move. Its text stays, so that the next paste does not bring it back.
func (b *Box) Dismiss(l *Letter) {
	if l.Text == "" {
		b.Drop(l)
		return
	}
	l.Revise(false)
	l.Reading, l.Echo, l.Dismissed = Reading{}, 0, true
}

// MakeTimely moves a letter's relative time back to the cut-off that it is near, if it is past it.
func (b *Box) MakeTimely(l *Letter) bool {
	cutOff, near := b.nearCutOff(l)
	if near && l.Time.Since(b.Day) > cutOff {
		l.Time = play.TimeOf(b.Day.At(int(cutOff)), play.ToMinute)
	}
	l.Vouched = true
	return near
}

// PinDays gives the deadline's day to the letters that have only a time, before the deadline moves.
func (b *Box) PinDays() {
	for _, l := range b.Letters {
		if l.Timed() && l.Time.Day == 0 && b.Day != 0 {
			l.Time.Day, l.changed = b.Day, true
		}
	}
}

// Piece is an anonymous message that names the player whom a question's order lacks.
type Piece struct {
	Claim
	// Whole is the order that the two make.
	Whole Item
}

// Pieces finds the other half of a borrowing order that a letter's question leaves
// without its target: the rules let that half come as an anonymous message.
func (b *Box) Pieces(l *Letter, question int) []Piece {
	half := l.Questions[question].Partial
	row, args := b.Row(half), half.Order.Args
	if row == nil || row.Effect != rules.EffectBorrow || len(args) < 2 || args[0] != (play.Arg{}) || slices.Contains(args[1:], play.Arg{}) {
		return nil
	}
	var pieces []Piece
	for _, other := range b.Letters {
		for i, item := range other.Items {
			if row := b.Row(item); item.Seat != half.Seat || row == nil || row.Kind != rules.KindAnon || len(item.Order.Args) == 0 {
				continue
			}
			for seat := range b.named(item.Order.Args[0].Word).All() {
				whole := Item{Seat: half.Seat, Order: play.Order{Word: half.Order.Word, Args: slices.Concat([]play.Arg{{Seat: seat}}, args[1:])}}
				pieces = append(pieces, Piece{Claim{other, i}, whole})
			}
		}
	}
	return pieces
}

// named returns the players whose nicks or aliases stand in a text as whole words.
func (b *Box) named(text string) (seats play.Seats) {
	spaced := func(s string) string {
		return " " + strings.Join(strings.FieldsFunc(strings.ToLower(s), func(r rune) bool { return strings.ContainsRune(" \n.,:;!?@«»\"", r) }), " ") + " "
	}
	text = spaced(text)
	for seat := range b.State.Seats().All() {
		if strings.Contains(text, spaced(b.State.Nick(seat))) {
			seats.Add(seat)
		}
	}
	for _, alias := range b.game.Aliases() {
		if strings.Contains(text, spaced(alias.Name)) {
			seats.Add(alias.Seat)
		}
	}
	return seats
}

// Join makes one order of a question and one of its Pieces. The anonymous message
// goes: the result post announces the order's target.
func (b *Box) Join(l *Letter, question, n int) bool {
	if question < 0 || question >= len(l.Questions) {
		return false
	}
	pieces := b.Pieces(l, question)
	if n < 0 || n >= len(pieces) {
		return false
	}
	piece := pieces[n]
	piece.Items, piece.changed = slices.Delete(piece.Items, piece.Index, piece.Index+1), true
	if piece.Timed() && piece.Time.Since(b.Day) > l.Time.Since(b.Day) {
		// The order is as late as its later half.
		piece.Whole.ByHand = true
		piece.Put(piece.Whole)
		l.Settle(question)
	} else {
		l.Settle(question, piece.Whole)
	}
	return true
}
