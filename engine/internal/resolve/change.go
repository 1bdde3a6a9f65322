package resolve

import (
	"math"
	"slices"
	"strconv"

	"metro2019/engine/play"
	"metro2019/engine/rules"
)

// changes is what judging needs for orders that replace earlier ones.
type changes struct {
	// voteChanges is how many times a vote may be replaced by another.
	voteChanges  int
	orderChanges bool
	// outlays holds what each accepted order spent, if any can be replaced.
	outlays map[*sentOrder]outlay
}

func (t *turn) allowedChanges() changes {
	c := changes{voteChanges: math.MaxInt, orderChanges: t.setting(rules.SettingOrderChanges) == "yes"}
	if value := t.setting(rules.SettingVoteChanges); value != "any" {
		c.voteChanges, _ = strconv.Atoi(value)
	}
	if c.voteChanges > 0 || c.orderChanges {
		c.outlays = map[*sentOrder]outlay{}
	}
	return c
}

// mayChange reports whether the settings let an order replace the one in its slot.
func (j *judging) mayChange(s *sentOrder) bool {
	switch votes := j.seats[s.from].votes; s.row.Kind {
	case rules.KindVote:
		return votes <= j.voteChanges
	case rules.KindUnvote:
		return votes == 0 || j.voteChanges > 0
	default:
		return j.orderChanges && j.readable(s.row, s.order.Args)
	}
}

// setAside takes the order that s may replace out of its slot, and gives back what it
// spent, so that s is judged as if that one had never been sent. It may return nil.
func (j *judging) setAside(s *sentOrder) *sentOrder {
	if s.row == nil || !j.mayChange(s) {
		return nil
	}
	earlier := j.taker(s)
	if earlier == nil || earlier.forced != 0 {
		return nil
	}
	earlier.holds, earlier.accepted = false, false
	if spent, kept := j.outlays[earlier]; kept {
		j.unspend(earlier.from, earlier.row, earlier.order.Args, spent)
	}
	return earlier
}

// stand makes an order the one in its slot, and spends its limits.
func (j *judging) stand(s *sentOrder) {
	s.holds, s.accepted = true, true
	if j.outlays != nil {
		j.outlays[s] = j.outlayBefore(s.from, s.row)
	}
	j.spend(s.from, s.row, s.order.Args)
}

// replace ends an order that was set aside, for the one that an event accepted.
func (j *judging) replace(earlier *sentOrder, by play.Ref) {
	ref := j.log(play.Event{
		Kind: play.Replaced, Actor: earlier.from, ID: earlier.row.ID, Order: earlier.order, Entry: earlier.message,
		Audience: earlier.from.Set(), Cause: earlier.ref, Because: by,
	})
	if limits := &earlier.row.Limits; limits.Cost > 0 {
		j.logCount(earlier.from, limits.Counter, limits.Cost, play.WhyPaid, ref)
	}
	for i := range j.clanOrders {
		if o := &j.clanOrders[i]; o.judged == earlier.ref {
			o.replacedBy = by
		}
	}
	j.uses = slices.DeleteFunc(j.uses, func(u use) bool { return u.ref == earlier.ref })
	if earlier.row.Kind == rules.KindVote {
		j.ballots = slices.DeleteFunc(j.ballots, func(b ballot) bool { return b.ref == earlier.ref })
		j.seats[earlier.from].sent = 0
	}
}

// outlay is what spend writes over.
type outlay struct {
	record   play.Record
	teamLast int
}

func (t *table) outlayBefore(seat play.Seat, row *rules.Order) outlay {
	return outlay{*recordOf(t.Player(seat), row), t.teamLast(seat, row)}
}

// unspend undoes spend.
func (t *table) unspend(seat play.Seat, row *rules.Order, args []play.Arg, before outlay) {
	t.pay(seat, row, args, -1)
	if t.teamLast(seat, row) != before.teamLast {
		t.TeamUses.Set(t.teamKey(seat, row)+lastKey, float64(before.teamLast))
	}
	if row.Limits.Once == rules.OncePuppet {
		puppet := t.puppetOf(seat, args[0].Seat)
		puppet.Used = slices.DeleteFunc(puppet.Used, func(id string) bool { return id == row.ID })
	}
	p := t.Player(seat)
	if record := recordOf(p, row); record != &unused {
		taken := takenBy(row, args)
		record.Last, record.Aimed, record.Word = before.record.Last, before.record.Aimed, before.record.Word
		record.Taken = slices.DeleteFunc(slices.Clone(record.Taken), func(arg play.Arg) bool { return slices.Contains(taken, arg) })
		record.Uses--
	}
}
