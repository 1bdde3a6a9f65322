package resolve

import (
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
	return t.valueAt(row, args, len(args)) == nil &&
		(row.Effect != rules.EffectBorrow || t.rules.Order(args[1].Word).Lendable())
}

// legible is looser than wellFormed: whatever follows an ability that can't be
// borrowed is passed over, since that ability is itself a reason to refuse.
func (t *table) legible(row *rules.Order, args []play.Arg) bool {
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

// naming is one value of an order under judgement: the last of args.
type naming struct {
	sender play.Seat
	row    *rules.Order
	value  *rules.Value
	args   []play.Arg
}

func (n naming) arg() play.Arg       { return n.args[len(n.args)-1] }
func (n naming) earlier() []play.Arg { return n.args[:len(n.args)-1] }

// isPuppet reports whether the value is the one that a command is given to.
func (n naming) isPuppet() bool { return n.row.Kind == rules.KindCommand && len(n.args) == 1 }

// eachValue returns the first refusal that a test finds among an order's values.
func (t *table) eachValue(seat play.Seat, row *rules.Order, args []play.Arg, test func(*table, naming) refusal) refusal {
	for i := range args {
		v := t.valueAt(row, args, i)
		if v == nil {
			break
		}
		if r := test(t, naming{seat, row, v, args[:i+1]}); r.why != 0 {
			return r
		}
	}
	return refusal{}
}

func (t *table) closedValue(n naming) refusal {
	seat := n.arg().Seat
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

func (t *table) spentValue(n naming) refusal {
	arg := n.arg()
	switch {
	case n.row.Effect == rules.EffectBuy:
		price := t.rules.Item(arg.Word).Price + n.row.Limits.Price
		if t.Player(n.sender).Cartridges < price {
			return refusal{why: play.WhyNoCartridges, n: int64(price)}
		}
	case n.row.Limits.Once == rules.OnceWord && t.taken(n):
		return refusal{why: play.WhyWordSpent, word: arg.Word}
	case n.row.Limits.Once == rules.OncePuppet && n.isPuppet():
		if p := t.puppetOf(n.sender, arg.Seat); p != nil && slices.Contains(p.Used, n.row.ID) {
			return refusal{why: play.WhyCommandSpent, target: arg.Seat}
		}
	}
	return refusal{}
}

// taken reports whether a "once for each" limit has used the value up.
func (t *table) taken(n naming) bool {
	key, counts := onceKey(n.row, n.args, len(n.args)-1)
	return counts && slices.Contains(t.record(n.sender, n.row).Taken, key)
}

func (t *table) wrongValue(n naming) refusal {
	arg := n.arg()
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
	case t.said(n):
		r.why = play.WhySame
	case t.taken(n):
		r.why, r.target = play.WhyOnce, firstSeat(n.args)
	default:
		return refusal{}
	}
	return r
}

// said reports whether an earlier value of the same kind is equal to this one.
func (t *table) said(n naming) bool {
	for i, earlier := range n.earlier() {
		if earlier == n.arg() && !n.value.Same && (earlier.Word == "" || t.valueAt(n.row, n.args, i).Kind == n.value.Kind) {
			return true
		}
	}
	return false
}

func (t *table) wrongSeat(n naming) play.Why {
	seat, aimed := n.arg().Seat, n.value.Kind == rules.ValueAim
	switch {
	case seat == play.NoTrial:
		return 0
	case !t.InPlay.Has(seat) && !t.nameable().Has(seat):
		return play.WhyNotInPlay
	case n.isPuppet():
		return unless(t.puppetOf(n.sender, seat) != nil, play.WhyNotPuppet)
	case aimed && seat == n.sender && !n.row.Self:
		return play.WhySelf
	case aimed && t.barred(n.sender, n.row).Has(seat):
		return play.WhyTwice
	case n.row.Effect == rules.EffectControl && t.puppetOf(n.sender, seat) != nil:
		return play.WhyIsPuppet
	case n.row.Limits.Needs != "" && firstSeat(n.earlier()) == play.Nobody:
		return unless(t.clue(n.sender, n.row.Limits.Needs, seat) != nil, play.WhyNoClue)
	}
	return 0
}

// barred returns whom an ability may not aim at because it did in the last turn.
func (t *table) barred(seat play.Seat, row *rules.Order) play.Seats {
	if row.Kind != rules.KindAbility || row.Limits.Again == rules.AgainAnyone {
		return 0
	}
	switch record := t.record(seat, row); {
	case record.Last != t.now-1:
		return 0
	case row.Limits.Again == rules.AgainOthers:
		return record.Aimed & seat.Set()
	default:
		return record.Aimed
	}
}

func (t *table) wrongWord(n naming) play.Why {
	word, v := n.arg().Word, n.value
	if slices.Contains(v.Not, word) || len(v.Only) > 0 && !slices.Contains(v.Only, word) || !t.allowed(n) {
		return play.WhyForbidden
	}
	if n.row.Limits.FreshWord && firstWord(n.earlier()) == "" {
		record := t.record(n.sender, n.row)
		return unless(record.Last != t.now-1 || record.Word != word, play.WhyTwice)
	}
	return 0
}

// allowed tests a word against the rows that it names.
func (t *table) allowed(n naming) bool {
	word := n.arg().Word
	switch {
	case n.value.Kind == rules.ValueRole:
		return !n.value.NotOf.Has(t.rules.Role(word))
	case n.value.Kind == rules.ValueSector:
		return sector(n.arg()) >= 1 && sector(n.arg()) <= t.rules.Board.Sectors
	case n.row.Effect == rules.EffectBuy:
		return t.rules.Item(word).Price > 0
	case n.row.Effect == rules.EffectLearn:
		return !t.hasAbility(n.sender, word) && (n.row.Of.Empty() || t.ownedBy(&n.row.Of, word))
	}
	return true
}

// sector reads a value that isOfKind has passed.
func sector(arg play.Arg) int {
	n, _ := strconv.Atoi(arg.Word)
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
