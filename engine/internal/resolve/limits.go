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

// or returns r, or next if r refuses nothing. cmp.Or would compare every field, for each option of each view.
func (r refusal) or(next refusal) refusal {
	if r.why != 0 {
		return r
	}
	return next
}

// claim is one seat's standing on one order, which its limits are tested against.
type claim struct {
	sender play.Seat
	row    *rules.Order
	player *play.Player
	record *play.Record
}

func (t *table) claim(seat play.Seat, row *rules.Order) claim {
	p := t.Player(seat)
	return claim{seat, row, p, recordOf(p, row)}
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

// itemNeeded returns the item that a readable order uses or gives away, if any.
func itemNeeded(row *rules.Order, args []play.Arg) string {
	switch {
	case row.Kind == rules.KindItem:
		return row.ID
	case row.Effect == rules.EffectGive:
		return args[0].Word
	}
	return ""
}

func (t *table) banned(c *claim) refusal {
	if until := c.player.BannedUntil; t.now <= until && c.row.Kind == rules.KindAbility {
		return refusal{why: play.WhyBanned, n: int64(until)}
	}
	return refusal{}
}

// closedNow tests whether an order is closed in this turn, whatever it names.
func (t *table) closedNow(c *claim) refusal {
	row, limits := c.row, &c.row.Limits
	opens := max(t.now, limits.FromTurn)
	if last := max(c.record.Last, t.teamLast(c.sender, row)); last > 0 {
		opens = max(opens, last+limits.Every)
	}
	switch opens = t.rules.OpensFrom(row, opens); {
	case opens == 0:
		return refusal{why: play.WhyNoRight}
	case opens > t.now:
		return refusal{why: play.WhyNotYet, n: int64(opens)}
	case limits.Holders > 0 && t.holders(row.Role).Len() >= limits.Holders:
		return refusal{why: play.WhyCrowded, n: int64(limits.Holders), word: row.Role}
	}
	return t.closedByMark(c)
}

// spentNow tests whether an order's uses or price are short, whatever it names.
func (t *table) spentNow(c *claim, usesLeft int) refusal {
	switch limits := &c.row.Limits; {
	case usesLeft == 0:
		return refusal{why: play.WhyNoUses}
	case c.player.Points < limits.Points:
		return refusal{why: play.WhyNoPoints, n: int64(limits.Points)}
	case c.player.Cartridges < limits.Price:
		return refusal{why: play.WhyNoCartridges, n: int64(limits.Price)}
	case limits.Cost > 0 && t.Counter(t.rules, t.rules.Counter(limits.Counter), c.sender) < limits.Cost:
		return refusal{why: play.WhyNoCounter, n: int64(limits.Cost), word: limits.Counter}
	}
	return refusal{}
}

// usesLeft returns -1 for an order with no limit for the game.
func (t *table) usesLeft(c *claim) int {
	limits, left := &c.row.Limits, -1
	if limits.Uses > 0 {
		used := c.record.Uses
		if limits.Shared {
			used = int(t.TeamUses.Of(t.teamKey(c.sender, c.row)))
		}
		left = max(0, limits.Uses-used)
	}
	if limits.Successes > 0 {
		if more := max(0, limits.Successes-c.record.Successes); left < 0 || more < left {
			left = more
		}
	}
	return left
}

// teamKey is where TeamUses counts an order for a seat's team. With lastKey after it,
// it is where the turn of the last use is.
func (t *table) teamKey(seat play.Seat, row *rules.Order) string { return t.team(seat) + "/" + row.ID }

const lastKey = "/last"

// teamLast returns the turn in which a seat's team last began a shared cooldown, or 0.
func (t *table) teamLast(seat play.Seat, row *rules.Order) int {
	if !row.Limits.Shared || row.Limits.Every == 0 {
		return 0
	}
	return int(t.TeamUses.Of(t.teamKey(seat, row) + lastKey))
}

// unused is the record of an order that has never been accepted. It is never written.
var unused play.Record

// recordOf returns a player's record for an order, to be read.
func recordOf(p *play.Player, row *rules.Order) *play.Record {
	records := p.Records
	for i := range records {
		if records[i].Order == row.ID {
			return &records[i]
		}
	}
	return &unused
}

// openRecord returns a seat's record for an order, to be written.
func (t *table) openRecord(seat play.Seat, row *rules.Order) *play.Record {
	p := t.Player(seat)
	if record := recordOf(p, row); record != &unused {
		return record
	}
	p.Records = append(p.Records, play.Record{Order: row.ID})
	return &p.Records[len(p.Records)-1]
}

// spend records an accepted order against its limits, as it was sent. Doing so
// whatever comes of it means that a later refusal tells the sender nothing new.
func (t *table) spend(seat play.Seat, row *rules.Order, args []play.Arg) {
	limits := &row.Limits
	t.pay(seat, row, args, 1)
	if limits.Once == rules.OncePuppet {
		if puppet := t.puppetOf(seat, args[0].Seat); puppet != nil {
			puppet.Used = append(puppet.Used, row.ID)
		}
	}
	if limits.Shared && limits.Every > 0 {
		t.TeamUses.Set(t.teamKey(seat, row)+lastKey, float64(t.now))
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

// pay takes an order's prices and counts its use for the team, once or, to undo that, -1 times.
func (t *table) pay(seat play.Seat, row *rules.Order, args []play.Arg, times int) {
	p, limits := t.Player(seat), &row.Limits
	price := limits.Price
	if row.Effect == rules.EffectBuy {
		price += t.rules.Item(args[0].Word).Price
	}
	p.Cartridges = max(0, p.Cartridges-times*price)
	if limits.Cost > 0 {
		t.addToCounter(seat, t.rules.Counter(limits.Counter), -times*limits.Cost)
	}
	if limits.Shared {
		t.TeamUses.Add(t.teamKey(seat, row), float64(times))
	}
}

// refund gives back the "a game" and "once for each" uses of an order, and reports
// whether it has any.
func (t *table) refund(seat play.Seat, row *rules.Order, args []play.Arg) bool {
	taken := takenBy(row, args)
	if row.Limits.Uses == 0 && len(taken) == 0 {
		return false
	}
	if row.Limits.Shared {
		t.TeamUses.Add(t.teamKey(seat, row), -1)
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
	for i := range args {
		if key, counts := onceKey(row, args[:i], args[i]); counts {
			taken = append(taken, key)
		}
	}
	return taken
}

// onceKey returns what a value that follows earlier uses up, if it uses up anything.
func onceKey(row *rules.Order, earlier []play.Arg, arg play.Arg) (play.Arg, bool) {
	if len(earlier) >= len(row.Values) {
		return play.Arg{}, false
	}
	kind := row.Values[len(earlier)].Kind
	switch row.Limits.Once {
	case rules.OncePlayer:
		return arg, kind == rules.ValueAim
	case rules.OnceWord:
		return arg, !kind.IsSeat() && firstWord(earlier) == ""
	case rules.OncePair:
		return play.Arg{Seat: firstSeat(earlier), Word: arg.Word}, !kind.IsSeat()
	default:
		return play.Arg{}, false
	}
}
