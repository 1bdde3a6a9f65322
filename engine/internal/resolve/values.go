package resolve

import (
	"cmp"
	"slices"
	"strconv"

	"metro2019/engine/play"
	"metro2019/engine/rules"
)

// valueAt returns what an order takes at an index, given the values before it, or
// nil if it takes no more.
func (t *table) valueAt(row *rules.Order, args []play.Arg, i int) *rules.Value {
	n := len(row.Values)
	if i < n {
		return &row.Values[i]
	}
	if n == 0 || row.Values[n-1].Kind != rules.ValueBorrowed {
		return nil
	}
	if lent := t.rules.Order(args[n-1].Word); lent != nil && lent.Lendable() && i-n < len(lent.Lent()) {
		return &lent.Lent()[i-n]
	}
	return nil
}

// wellFormed reports whether an order has exactly the values that its effect reads.
func (t *table) wellFormed(row *rules.Order, args []play.Arg) bool {
	for i, arg := range args {
		if v := t.valueAt(row, args, i); v == nil || !t.isOfKind(arg, v.Kind) {
			return false
		}
	}
	if t.valueAt(row, args, len(args)) != nil {
		return play.Order{Word: row.Word, Args: args}.MayEnd(t.rules)
	}
	return row.Effect != rules.EffectBorrow || t.rules.Order(args[1].Word).Lendable()
}

// readable is looser than wellFormed: whatever follows an ability that can't be
// borrowed is passed over, since that ability is itself a reason to refuse.
func (t *table) readable(row *rules.Order, args []play.Arg) bool {
	if row.Effect == rules.EffectBorrow && len(args) >= 2 && !slices.Contains(row.Values[1].Only, args[1].Word) {
		return t.isOfKind(args[0], rules.ValueAim) && t.isOfKind(args[1], rules.ValueBorrowed)
	}
	return t.wellFormed(row, args)
}

func (t *table) isOfKind(arg play.Arg, kind rules.ValueKind) bool {
	switch {
	case kind.IsSeat():
		return arg.Word == "" && (t.Seats().Has(arg.Seat) || kind == rules.ValueBallot && arg.Seat == play.NoTrial)
	case arg.Seat != play.Nobody:
		return false
	case kind == rules.ValueSector:
		_, err := strconv.Atoi(arg.Word)
		return err == nil
	}
	return kind == rules.ValueText || t.rules.Knows(kind, arg.Word)
}

// namedValue is one value of an order under judgement: arg, named after earlier.
type namedValue struct {
	claim
	value   *rules.Value
	earlier []play.Arg
	arg     play.Arg
}

// isPuppet reports whether the value is the one that a command is given to.
func (n *namedValue) isPuppet() bool { return len(n.earlier) == 0 && n.row.Kind == rules.KindCommand }

// judgeValues returns the first refusal of each sort among a readable order's values.
func (t *table) judgeValues(n *namedValue, args []play.Arg) (closed, spent, wrong refusal) {
	for i := range args {
		if n.value = t.valueAt(n.row, args, i); n.value == nil {
			break
		}
		n.earlier, n.arg = args[:i], args[i]
		closed, spent = closed.or(t.closedValue(n)), spent.or(t.spentValue(n))
		switch {
		case wrong.why != 0:
			// What follows an ability that can't be borrowed may name no row at all.
		case !n.value.Kind.IsSeat() && t.forbidden(n.row, n.value, n.arg.Word):
			wrong = refusal{why: play.WhyForbidden, word: n.arg.Word}
		default:
			wrong = t.wrongValue(n)
		}
	}
	return closed, spent, wrong
}

func (t *table) closedValue(n *namedValue) refusal {
	seat := n.arg.Seat
	if seat == play.NoTrial && (!t.noTrialOpen(t.now) || !t.voteHeld(t.now)) {
		return refusal{why: play.WhyNoTrialClosed}
	}
	if n.row.Effect == rules.EffectUnleash && n.isPuppet() {
		if p := t.puppetOf(n.sender, seat); p == nil || p.Mad != t.now {
			return refusal{why: play.WhyNotMad, target: seat}
		}
	}
	return refusal{}
}

func (t *table) spentValue(n *namedValue) refusal {
	arg := n.arg
	switch {
	case n.row.Effect == rules.EffectBuy:
		price := t.rules.Item(arg.Word).Price + n.row.Limits.Price
		if n.player.Cartridges < price {
			return refusal{why: play.WhyNoCartridges, n: int64(price)}
		}
	case n.row.Limits.Once == rules.OnceWord && n.taken():
		return refusal{why: play.WhyWordSpent, word: arg.Word}
	case n.row.Limits.Once == rules.OncePuppet && n.isPuppet():
		if p := t.puppetOf(n.sender, arg.Seat); p != nil && slices.Contains(p.Used, n.row.ID) {
			return refusal{why: play.WhyCommandSpent, target: arg.Seat}
		}
	}
	return refusal{}
}

// taken reports whether a "once for each" limit has used the value up.
func (n *namedValue) taken() bool {
	key, counts := onceKey(n.row, n.earlier, n.arg)
	return counts && slices.Contains(n.record.Taken, key)
}

func (t *table) wrongValue(n *namedValue) refusal {
	arg := n.arg
	r := refusal{target: arg.Seat, word: arg.Word}
	if n.value.Kind.IsSeat() {
		r.why = t.wrongSeat(n)
	} else {
		r.why = t.wrongWord(n)
	}
	switch {
	case r.why == play.WhyNoClue:
		r.word = n.row.Limits.Needs
	case r.why != 0:
	case t.alreadyNamed(n):
		r.why = play.WhySame
	case n.taken():
		r.why, r.target = play.WhyOnce, cmp.Or(firstSeat(n.earlier), arg.Seat)
	default:
		return refusal{}
	}
	return r
}

// alreadyNamed reports whether an earlier value of the same kind is equal to this one.
func (t *table) alreadyNamed(n *namedValue) bool {
	for i, earlier := range n.earlier {
		if earlier == n.arg && !n.value.Same && (earlier.Word == "" || t.valueAt(n.row, n.earlier, i).Kind == n.value.Kind) {
			return true
		}
	}
	return false
}

func (t *table) wrongSeat(n *namedValue) play.Why {
	seat, aimed := n.arg.Seat, n.value.Kind == rules.ValueAim
	switch {
	case seat == play.NoTrial:
		return 0
	case !t.InPlay.Has(seat) && !t.nameable().Has(seat):
		return play.WhyNotInPlay
	case n.isPuppet():
		return unless(t.puppetOf(n.sender, seat) != nil, play.WhyNotPuppet)
	case aimed && seat == n.sender && !n.row.Self:
		return play.WhySelf
	case aimed && t.barred(&n.claim).Has(seat):
		return play.WhyTwice
	case n.row.Effect == rules.EffectControl && t.puppetOf(n.sender, seat) != nil:
		return play.WhyIsPuppet
	case n.row.Limits.Needs != "" && firstSeat(n.earlier) == play.Nobody:
		return unless(t.clue(n.sender, n.row.Limits.Needs, seat) != nil, play.WhyNoClue)
	}
	return 0
}

// barred returns whom an ability may not aim at because it did in the last turn.
func (t *table) barred(c *claim) play.Seats {
	switch again := c.row.Limits.Again; {
	case c.row.Kind != rules.KindAbility, again == rules.AgainAnyone, !t.usedLastTime(c):
		return 0
	case again == rules.AgainOthers:
		return c.record.Aimed & c.sender.Set()
	default:
		return c.record.Aimed
	}
}

// usedLastTime reports whether an order was accepted in the last turn whose phase allowed it.
func (t *table) usedLastTime(c *claim) bool { return c.record.Last == t.rules.TurnBefore(c.row, t.now) }

func (t *table) wrongWord(n *namedValue) play.Why {
	switch word := n.arg.Word; {
	case n.row.Effect == rules.EffectLearn && t.hasAbility(n.sender, word):
		return play.WhyForbidden
	case n.row.Limits.FreshWord && firstWord(n.earlier) == "":
		return unless(!t.usedLastTime(&n.claim) || n.record.Word != word, play.WhyTwice)
	}
	return 0
}

// forbidden reports whether the rules keep everyone from ever naming a word as a value.
func (t *table) forbidden(row *rules.Order, v *rules.Value, word string) bool {
	switch {
	case slices.Contains(v.Not, word), len(v.Only) > 0 && !slices.Contains(v.Only, word):
		return true
	case v.Kind == rules.ValueRole:
		return v.NotOf.Has(t.rules.Role(word))
	case v.Kind == rules.ValueSector:
		n := sector(word)
		return n < 1 || n > t.rules.Board.Sectors
	case row.Effect == rules.EffectBuy:
		return t.rules.Item(word).Price <= 0
	case row.Effect == rules.EffectLearn:
		return !row.Of.Empty() && !t.ownedBy(&row.Of, word)
	}
	return false
}

// sector reads a value that isOfKind has passed.
func sector(word string) int {
	n, _ := strconv.Atoi(word)
	return n
}

// aims returns the players that an order aims at.
func aims(row *rules.Order, args []play.Arg) play.Seats {
	var seats play.Seats
	for i := range row.Values {
		if row.Values[i].Kind == rules.ValueAim {
			seats.Add(args[i].Seat)
		}
	}
	return seats
}

func firstSeat(args []play.Arg) play.Seat {
	for _, arg := range args {
		if arg.Seat != play.Nobody {
			return arg.Seat
		}
	}
	return play.Nobody
}

func firstWord(args []play.Arg) string {
	for _, arg := range args {
		if arg.Word != "" {
			return arg.Word
		}
	}
	return ""
}
