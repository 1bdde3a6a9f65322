package resolve

import (
	"cmp"
	"slices"
	"strconv"

	"metro2019/engine/play"
	"metro2019/engine/rules"
)

// View returns what a seat knows. Its options come from the tests that judge
// orders, so the two cannot disagree.
func View(r *rules.Ruleset, s *play.State, seat play.Seat) *play.View {
	t := newTable(r, s)
	p := s.Player(seat)
	v := &play.View{
		Seat: seat, Turn: t.now, Role: t.role(seat), InPlay: s.InPlay.Has(seat),
		Listed: s.Listed, Nameable: t.nameable(), Reborn: s.Rebirth > 0,
		Items: p.Items, Learned: p.Learned, Clues: p.Clues, Puppets: t.puppetsOf(seat),
		Cartridges: p.Cartridges, HasPoints: t.keepsPoints(seat), BannedUntil: p.BannedUntil,
	}
	if v.HasPoints {
		v.Points = p.Points
	}
	if !v.InPlay {
		return v
	}
	t.findAllies(v)
	const usualOptions = 16
	rows := t.appendOrders(make([]*rules.Order, 0, usualOptions), seat)
	v.Options = make([]play.Option, len(rows))
	for i, row := range rows {
		v.Options[i] = t.option(seat, row)
	}
	return v
}

// appendOrders appends the rows that a seat has, in the ruleset's order.
func (t *table) appendOrders(rows []*rules.Order, seat play.Seat) []*rules.Order {
	p := t.Player(seat)
	// Most rows are the abilities of others, and a short list rules them out at a glance.
	const usualAbilities = 8
	abilities := make([]*rules.Order, 0, usualAbilities)
	add := func(ids []string) {
		for _, id := range ids {
			abilities = append(abilities, t.rules.Order(id))
		}
	}
	own := t.role(seat)
	add(own.Abilities)
	add(p.Learned)
	for i := 0; own.TeamRow().Pooled && i < len(t.rules.Roles); i++ {
		if mate := &t.rules.Roles[i]; mate.Team == own.Team {
			add(mate.Abilities)
		}
	}
	for i := range t.rules.Orders {
		switch row := &t.rules.Orders[i]; {
		case row.Kind == rules.KindAbility && !slices.Contains(abilities, row):
		case row.Kind == rules.KindItem && !slices.Contains(p.Items, row.ID):
		case t.lacks(seat, row) == 0:
			rows = append(rows, row)
		}
	}
	return rows
}

// keepsPoints reports whether a seat's role gains or spends life points.
func (t *table) keepsPoints(seat play.Seat) bool {
	return t.passive(seat, rules.Feeds) != nil || slices.ContainsFunc(t.role(seat).Abilities, func(id string) bool {
		row := t.rules.Order(id)
		return row.Limits.Points+row.KillPoints+row.MissPoints > 0
	})
}

func (t *table) findAllies(v *play.View) {
	seen := v.Seat.Set()
	add := func(seat play.Seat, role *rules.Role) {
		if role != nil && !seen.Has(seat) {
			seen.Add(seat)
			v.Allies = append(v.Allies, play.Ally{Seat: seat, Role: role.ID})
		}
	}
	for _, role := range t.guises(v.Seat) {
		if role != nil && role.TeamRow().Clan {
			v.Clan = cmp.Or(v.Clan, role.Team)
			for seat := range t.InPlay.All() {
				add(seat, t.clanRole(seat, role.Team))
			}
		}
	}
	for seat := range t.chatMates(v.Seat).All() {
		add(seat, t.role(seat))
	}
	slices.SortFunc(v.Allies, func(a, b play.Ally) int { return cmp.Compare(a.Seat, b.Seat) })
}

func (t *table) option(seat play.Seat, row *rules.Order) play.Option {
	r := cmp.Or(t.banned(seat, row), t.closedNow(seat, row), t.spentNow(seat, row))
	option := play.Option{Row: row, Why: r.why, N: int(r.n), UsesLeft: t.usesLeft(seat, row), Barred: t.barred(seat, row)}
	for i := range row.Values {
		if value := &row.Values[i]; value.Kind.IsSeat() {
			option.Targets = t.targets(naming{seat, row, value, make([]play.Arg, i+1)})
			break
		}
	}
	return option
}

// targets returns the players whom the last value of n may name.
func (t *table) targets(n naming) play.Seats {
	row, seats := n.row, t.nameable()
	if n.value.Kind == rules.ValueAim {
		seats &^= t.barred(n.sender, row)
		if !row.Self {
			seats.Remove(n.sender)
		}
	}
	if !n.value.Same {
		for _, earlier := range n.earlier() {
			seats.Remove(earlier.Seat)
		}
	}
	// Only these limits look further at who is named. Most orders have none, and a bot asks often.
	if row.Kind != rules.KindCommand && row.Effect != rules.EffectControl &&
		row.Limits.Needs == "" && row.Limits.Once != rules.OncePlayer {
		return seats
	}
	return among(seats, func(s play.Seat) bool {
		n.args[len(n.args)-1].Seat = s
		return t.legal(n)
	})
}

func (t *table) legal(n naming) bool {
	return t.wrongValue(n).why == 0 && t.closedValue(n).why == 0 && t.spentValue(n).why == 0
}

// Choices lists what a seat may name next in an unfinished order.
func Choices(r *rules.Ruleset, s *play.State, seat play.Seat, sofar play.Order) (rules.ValueKind, []play.Arg) {
	t := newTable(r, s)
	row := r.ByWord(sofar.Word, t.team(seat))
	if row == nil {
		return "", nil
	}
	last := len(sofar.Args)
	value := t.valueAt(row, sofar.Args, last)
	if value == nil {
		return "", nil
	}
	n := naming{seat, row, value, append(slices.Clip(sofar.Args), play.Arg{})}
	var choices []play.Arg
	if value.Kind.IsSeat() {
		choices = seatArgs(t.targets(n))
		if n.args[last].Seat = play.NoTrial; value.Kind == rules.ValueBallot && t.legal(n) {
			choices = append(choices, n.arg())
		}
		return value.Kind, choices
	}
	words := t.words(value.Kind)
	choices = make([]play.Arg, 0, len(words))
	for _, word := range words {
		n.args[last].Word = word
		unheld := row.Effect == rules.EffectGive && !slices.Contains(s.Player(seat).Items, word)
		if !unheld && t.legal(n) {
			choices = append(choices, n.arg())
		}
	}
	return value.Kind, choices
}

// words lists every word of a kind.
func (t *table) words(kind rules.ValueKind) []string {
	if kind != rules.ValueSector {
		return t.rules.IDs(kind)
	}
	sectors := make([]string, t.rules.Board.Sectors)
	for i := range sectors {
		sectors[i] = strconv.Itoa(i + 1)
	}
	return sectors
}
