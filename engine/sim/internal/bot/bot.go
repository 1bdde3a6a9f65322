package bot

import (
	"math/rand/v2"
	"slices"
	"strconv"

	"metro2019/engine/internal/resolve"
	"metro2019/engine/play"
	"metro2019/engine/rules"
)

// letterText is all that a bot has to say.
const letterText = "…"

// bot is one seat's player.
type bot struct {
	rules    *rules.Ruleset
	sensible bool
	source   rand.PCG
	rand     *rand.Rand
	cast     *cast
	thread   *thread
	shared   *sharedRandom
	mind
	// orders is its last message, and args holds their values.
	orders []play.Order
	args   []play.Arg
	// slots are those that the message has filled.
	slots []string
}

// draft is one turn's message in the making.
type draft struct {
	*bot
	view    *play.View
	choices resolve.Chooser
	// friends are the seat and its allies.
	friends play.Seats
	// vote is whom a sensible bot wants jailed in this turn.
	vote play.Seat
	// offered is the last list of choices.
	offered []play.Arg
	// The rest keeps the message within its slots and its purse.
	commanded  play.Seats
	cartridges int
	spent      play.Counts
}

func (b *bot) move(v *play.View, choices resolve.Chooser) []play.Order {
	d := draft{bot: b, view: v, choices: choices, friends: v.Seat.Set(), cartridges: v.Cartridges}
	for _, ally := range v.Allies {
		d.friends.Add(ally.Seat)
	}
	if b.sensible {
		if b.role != v.Role {
			b.takeSide(b.cast.outlook(v.Role), len(b.cast.roles))
		}
		d.vote = d.chooseVote()
	}
	b.orders, b.args, b.slots = b.orders[:0], b.args[:0], b.slots[:0]
	// Starting anywhere gives orders that share a slot an even chance of it.
	first := b.rand.IntN(max(1, len(v.Options)))
	for i := range v.Options {
		option := &v.Options[(first+i)%len(v.Options)]
		if option.Why != 0 || !d.free(option.Row) || b.rand.IntN(100) >= d.sendChance(option.Row) {
			continue
		}
		if order, ok := d.write(option); ok && d.take(option.Row, order) {
			b.orders = append(b.orders, order)
		}
	}
	return slices.Clip(b.orders)
}

// free reports whether the order's slot is this bot's to fill.
func (d *draft) free(row *rules.Order) bool {
	if row.Kind == rules.KindTeam {
		return d.performer() == d.view.Seat
	}
	return !slices.Contains(d.slots, d.slot(row))
}

// performer is the member who sends the clan's orders in this turn.
func (d *draft) performer() play.Seat {
	members := d.view.Seat.Set()
	for _, ally := range d.view.Allies {
		if role := d.rules.Role(ally.Role); role != nil && role.Team == d.view.Role.Team {
			members.Add(ally.Seat)
		}
	}
	return members.Nth(int(d.shared.draw(d.view).number % uint64(members.Len())))
}

// slot names the slot that an order shares with others, if it does.
func (d *draft) slot(row *rules.Order) string {
	if slices.Contains(d.view.Role.TeamRow().OneOf, row.ID) {
		return "@team"
	}
	return row.Slot
}

// take books an order's slot and price, and reports whether it can be paid for.
func (d *draft) take(row *rules.Order, order play.Order) bool {
	price := row.Limits.Price
	if row.Effect == rules.EffectBuy {
		price += d.rules.Item(order.Args[0].Word).Price
	}
	counter, cost := row.Limits.Counter, float64(row.Limits.Cost)
	if price > d.cartridges || cost > 0 && d.spent.Of(counter)+cost > d.view.Counters.Of(counter) {
		return false
	}
	if cost > 0 {
		d.spent.Add(counter, cost)
	}
	d.cartridges -= price
	if slot := d.slot(row); slot != "" {
		d.slots = append(d.slots, slot)
	}
	if row.Kind == rules.KindCommand {
		d.commanded.Add(order.Args[0].Seat)
	}
	return true
}

// write fills in an order's values. It fails if one has no fit choice.
func (d *draft) write(option *play.Option) (play.Order, bool) {
	row := option.Row
	order := play.Order{Word: row.Word}
	if len(row.Values) == 0 {
		return order, true
	}
	first := len(d.args)
	// Only a borrowed ability makes an order longer than its row.
	for len(order.Args) < len(row.Values) || row.Effect == rules.EffectBorrow {
		arg, whole := d.next(option, order)
		if whole {
			break
		}
		if arg == (play.Arg{}) {
			return order, false
		}
		d.args = append(d.args, arg)
		order.Args = slices.Clip(d.args[first:])
	}
	return order, true
}

// next chooses one more value, or returns the zero Arg if none fits.
func (d *draft) next(option *play.Option, sofar play.Order) (arg play.Arg, whole bool) {
	row := option.Row
	if len(sofar.Args) == 0 {
		if arg, ok := d.listedValue(option); ok {
			return arg, false
		}
	}
	kind, args := d.list(row, sofar)
	switch {
	case kind == "":
		return arg, true
	case kind == rules.ValueText:
		arg.Word = letterText
	case len(args) == 0:
	case !d.sensible:
		arg = args[d.rand.IntN(len(args))]
	case kind.IsSeat():
		var seats play.Seats
		for _, a := range args {
			seats.Add(a.Seat)
		}
		arg.Seat = d.pickSeat(seats, laterPreference(row))
	default:
		arg = d.pickWord(row, args)
	}
	return arg, false
}

// listedValue chooses the first value where the view or the board already lists it.
func (d *draft) listedValue(option *play.Option) (play.Arg, bool) {
	row := option.Row
	switch kind := row.Values[0].Kind; {
	case kind.IsSeat() && (d.sensible || kind != rules.ValueBallot):
		seats := option.Targets
		if row.Kind == rules.KindCommand {
			seats &^= d.commanded
		}
		return play.Arg{Seat: d.pickSeat(seats, firstPreference(row))}, true
	case kind == rules.ValueSector && d.rules.Board.Sectors > 0 && row.Limits.Once == "" && !row.Limits.FreshWord:
		return play.Arg{Word: strconv.Itoa(1 + d.rand.IntN(d.rules.Board.Sectors))}, true
	}
	return play.Arg{}, false
}

// list returns the choices for the next value. Asking for them is most of a bot's
// cost, so a value that is just like the last takes what is left of that one's.
func (d *draft) list(row *rules.Order, sofar play.Order) (rules.ValueKind, []play.Arg) {
	if i := len(sofar.Args); i > 0 && i < len(row.Values) && alike(&row.Values[i-1], &row.Values[i]) {
		d.offered = slices.DeleteFunc(d.offered, func(a play.Arg) bool { return a == sofar.Args[i-1] })
		return row.Values[i].Kind, d.offered
	}
	var kind rules.ValueKind
	if kind, d.offered = d.choices.Choices(sofar); kind == rules.ValueBorrowed {
		d.offered = slices.DeleteFunc(d.offered, func(a play.Arg) bool { return manual(d.rules.Order(a.Word)) })
	}
	return kind, d.offered
}

func alike(a, b *rules.Value) bool {
	return a.Kind == b.Kind && !a.Kind.IsSeat() && !b.Same && slices.Equal(a.Not, b.Not) && slices.Equal(a.Only, b.Only) &&
		a.NotOf.Empty() && b.NotOf.Empty()
}

func manual(row *rules.Order) bool { return row.Effect == rules.EffectManual }
