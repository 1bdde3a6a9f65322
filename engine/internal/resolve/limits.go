package resolve

import (
	"slices"

	"metro2019/engine/play"
	"metro2019/engine/rules"
)

// refusal is why an order is refused, with the details that its sender knows.
type refusal struct {
	why    play.Why
	target play.Seat
	n      int64
	word   string
}

// lacks says why a seat has no right to an order, leaving aside the item it needs.
func (t *table) lacks(seat play.Seat, row *rules.Order) play.Why {
	role := t.role(seat)
	switch row.Kind {
	case rules.KindAbility:
		return unless(t.hasAbility(seat, row.ID) || t.mayOrder(role, row.ID), play.WhyNoAbility)
	case rules.KindTeam:
		boardless := row.Effect == rules.EffectSabotage && !t.rules.Board.On
		return unless(slices.Contains(row.Teams, role.Team) && !boardless, play.WhyNoRight)
	case rules.KindCommand:
		return unless(slices.Contains(role.Commands, row.ID), play.WhyNoRight)
	case rules.KindBoard:
		return unless(t.rules.Board.On, play.WhyNoRight)
	case rules.KindAnon:
		alone := t.passive(seat, rules.SilentAlone) != nil && len(t.puppetsOf(seat)) == 0
		return unless(t.passive(seat, rules.Silent) == nil && !alone, play.WhyNoRight)
	default:
		return 0
	}
}

// itemNeeded returns the item that a legible order uses or gives away, if any.
func itemNeeded(row *rules.Order, args []play.Arg) string {
	switch {
	case row.Kind == rules.KindItem:
		return row.ID
	case row.Effect == rules.EffectGive:
		return args[0].Word
	}
	return ""
}

func (t *table) banned(seat play.Seat, row *rules.Order) refusal {
	if until := t.Player(seat).BannedUntil; row.Kind == rules.KindAbility && t.now <= until {
		return refusal{why: play.WhyBanned, n: int64(until)}
	}
	return refusal{}
}

// closedNow tests whether an order is closed in this turn, whatever it names.
func (t *table) closedNow(seat play.Seat, row *rules.Order) refusal {
	limits := &row.Limits
	opens := max(t.now, limits.FromTurn)
	if last := t.record(seat, row).Last; last > 0 {
		opens = max(opens, last+limits.Every)
	}
	if limits.Turns != "" && (opens%2 == 1) != (limits.Turns == "odd") {
		opens++
	}
	if opens > t.now {
		return refusal{why: play.WhyNotYet, n: int64(opens)}
	}
	if limits.Holders > 0 && t.holders(row.Role).Len() >= limits.Holders {
		return refusal{why: play.WhyCrowded, n: int64(limits.Holders), word: row.Role}
	}
	return refusal{}
}

// spentNow tests whether an order's uses or price are short, whatever it names.
func (t *table) spentNow(seat play.Seat, row *rules.Order) refusal {
	p, limits := t.Player(seat), &row.Limits
	switch {
	case t.usesLeft(seat, row) == 0:
		return refusal{why: play.WhyNoUses}
	case p.Points < limits.Points:
		return refusal{why: play.WhyNoPoints, n: int64(limits.Points)}
	case p.Cartridges < limits.Price:
		return refusal{why: play.WhyNoCartridges, n: int64(limits.Price)}
	}
	return refusal{}
}

// usesLeft returns -1 for an order with no limit for the game.
func (t *table) usesLeft(seat play.Seat, row *rules.Order) int {
	limits, left := &row.Limits, -1
	if limits.Uses > 0 {
		used := t.record(seat, row).Uses
		if limits.Shared {
			used = t.teamUses(t.team(seat), row)
		}
		left = max(0, limits.Uses-used)
	}
	if limits.Successes > 0 {
		if more := max(0, limits.Successes-t.record(seat, row).Successes); left < 0 || more < left {
			left = more
		}
	}
	return left
}

func (t *table) teamUses(team string, row *rules.Order) int {
	return int(t.TeamUses.Of(team + "/" + row.ID))
}

// unused is the record of an order that has never been accepted. It is never written.
var unused play.Record

// record returns a seat's record for an order, to be read.
func (t *table) record(seat play.Seat, row *rules.Order) *play.Record {
	records := t.Player(seat).Records
	for i := range records {
		if records[i].Order == row.ID {
			return &records[i]
		}
	}
	return &unused
}

// openRecord returns a seat's record for an order, to be written.
func (t *table) openRecord(seat play.Seat, row *rules.Order) *play.Record {
	if record := t.record(seat, row); record != &unused {
		return record
	}
	p := t.Player(seat)
	p.Records = append(p.Records, play.Record{Order: row.ID})
	return &p.Records[len(p.Records)-1]
}

// spend records an accepted order against its limits, as it was sent. Doing so
// whatever comes of it means that a later refusal tells the sender nothing new.
func (t *table) spend(seat play.Seat, row *rules.Order, args []play.Arg) {
	p, limits := t.Player(seat), &row.Limits
	price := limits.Price
	if row.Effect == rules.EffectBuy {
		price += t.rules.Item(args[0].Word).Price
	}
	p.Cartridges = max(0, p.Cartridges-price)
	if limits.Once == rules.OncePuppet {
		if puppet := t.puppetOf(seat, args[0].Seat); puppet != nil {
			puppet.Used = append(puppet.Used, row.ID)
		}
	}
	if limits.Shared {
		t.TeamUses.Add(t.team(seat)+"/"+row.ID, 1)
	}
	if row.Kind != rules.KindAbility && limits.Every+limits.Uses == 0 && !limits.FreshWord && limits.Once == "" {
		return
	}
	record := t.openRecord(seat, row)
	record.Last, record.Aimed = t.now, aims(row, args)
	record.Uses++
	if limits.FreshWord {
		record.Word = firstWord(args)
	}
	record.Taken = append(record.Taken, takenBy(row, args)...)
}

// refund gives back the "a game" and "once for each" uses of an order, and reports
// whether it has any.
func (t *table) refund(seat play.Seat, row *rules.Order, args []play.Arg) bool {
	taken := takenBy(row, args)
	if row.Limits.Uses == 0 && len(taken) == 0 {
		return false
	}
	if row.Limits.Shared {
		t.TeamUses.Add(t.team(seat)+"/"+row.ID, -1)
	}
	record := t.openRecord(seat, row)
	record.Uses = max(0, record.Uses-1)
	// This order's entries are the last ones.
	record.Taken = slices.Clip(record.Taken[:max(0, len(record.Taken)-len(taken))])
	return true
}

// takenBy lists what an order uses up of its "once for each" limit.
func takenBy(row *rules.Order, args []play.Arg) []play.Arg {
	var taken []play.Arg
	for i := range row.Values {
		if key, counts := onceKey(row, args, i); counts {
			taken = append(taken, key)
		}
	}
	return taken
}

// onceKey returns what the value at an index uses up, if it uses up anything.
func onceKey(row *rules.Order, args []play.Arg, i int) (play.Arg, bool) {
	if i >= len(row.Values) {
		return play.Arg{}, false
	}
	kind := row.Values[i].Kind
	switch row.Limits.Once {
	case rules.OncePlayer:
		return args[i], kind == rules.ValueAim
	case rules.OnceWord:
		return args[i], !kind.IsSeat() && firstWord(args[:i]) == ""
	case rules.OncePair:
		return play.Arg{Seat: firstSeat(args[:i]), Word: args[i].Word}, !kind.IsSeat()
	default:
		return play.Arg{}, false
	}
}
