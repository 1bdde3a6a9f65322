package intake

import (
	"slices"

	"metro2019/engine/play"
	"metro2019/engine/rules"
)

// Halves is an order that borrows an ability and came in two pieces: the ability
// in private, and the nick in an anonymous message or in another question.
type Halves struct {
	// Message and Question are the indexes of the piece that names the ability.
	Message, Question int
	// Other is the index of the message that names the player, by its anonymous
	// message Orders[Anon] or else by Questions[OtherQuestion]. The unused index is -1.
	Other, Anon, OtherQuestion int
	// Order is the two joined.
	Order Order
}

// Join finds such pairs among a turn's messages.
func Join(c Context, messages []Message) []Halves {
	return (&reader{Context: c}).join(messages)
}

func (r *reader) join(messages []Message) []Halves {
	var found []Halves
	named := map[play.Seat][]Halves{}
	for i := range messages {
		for j, q := range messages[i].Questions {
			draft, ok := r.borrowing(q.Draft)
			if !ok {
				continue
			}
			if _, done := named[draft.Seat]; !done {
				named[draft.Seat] = r.targets(messages, draft)
			}
			for _, h := range named[draft.Seat] {
				draft.Order.Args = slices.Concat(h.Order.Order.Args, draft.Order.Args[1:])
				h.Message, h.Question, h.Order = i, j, draft
				found = append(found, h)
			}
		}
	}
	return found
}

// borrowing returns a draft as its sender's borrowing order, if it lacks only the player.
func (r *reader) borrowing(draft Order) (Order, bool) {
	args := draft.Order.Args
	if !r.State.Seats().Has(draft.Seat) || len(args) == 0 || args[0] != (play.Arg{}) || slices.Contains(args[1:], play.Arg{}) {
		return draft, false
	}
	for _, id := range r.Rules.Role(r.State.Player(draft.Seat).Role).Abilities {
		row, lent := r.Rules.Order(id), r.Rules.Order(draft.Order.Word)
		switch {
		case row.Effect != rules.EffectBorrow:
		case row.Word == draft.Order.Word:
			return draft, true
		case lent != nil && lent.Lendable():
			draft.Order = play.Order{Word: row.Word, Args: slices.Concat([]play.Arg{{}, {Word: lent.ID}}, args[1:])}
			return draft, true
		}
	}
	return draft, false
}

// targets lists the pieces in which the draft's sender names one player and no ability.
func (r *reader) targets(messages []Message, draft Order) []Halves {
	if r.game == nil {
		r = newReader(r.Context)
	}
	var found []Halves
	add := func(h Halves, seat play.Seat) {
		if h.Order.Order.Args = []play.Arg{{Seat: seat}}; len(found) < 8 {
			found = append(found, h)
		}
	}
	for i := range messages {
		for j, o := range messages[i].Orders {
			if row := r.Rules.ByWord(o.Order.Word, ""); o.Seat == draft.Seat && row != nil && row.Kind == rules.KindAnon && len(o.Order.Args) == 1 {
				if seats := r.game.Named(o.Order.Args[0].Word); seats.Len() == 1 {
					add(Halves{Other: i, Anon: j, OtherQuestion: -1}, seats.First())
				}
			}
		}
		for j, q := range messages[i].Questions {
			d := q.Draft.Order
			if q.Draft.Seat == draft.Seat && d.Word == draft.Order.Word && len(d.Args) == 2 && d.Args[0].Seat != play.Nobody && d.Args[1].Word == "" {
				add(Halves{Other: i, Anon: -1, OtherQuestion: j}, d.Args[0].Seat)
			}
		}
	}
	return found
}
