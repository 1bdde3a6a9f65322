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
		Items: p.Items, Learned: p.Learned, Inherited: p.Inherited, Clues: p.Clues, Puppets: t.puppetsOf(seat),
		Cartridges: p.Cartridges, HasPoints: t.keepsPoints(seat), BannedUntil: p.BannedUntil,
	}
	if v.HasPoints {
		v.Points = p.Points
	}
	if !v.InPlay {
		return v
	}
	t.findAllies(v)
	const usualOptions = 12
	v.Options = make([]play.Option, 0, usualOptions)
	for i := range r.Orders {
		row := &r.Orders[i]
		if t.lacks(seat, row) == 0 && (row.Kind != rules.KindItem || slices.Contains(p.Items, row.ID)) {
			v.Options = append(v.Options, t.option(seat, row))
		}
	}
	return v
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
	for _, role := range []*rules.Role{v.Role, t.rules.Role(t.Player(v.Seat).Known)} {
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

// chatMates returns those who share with a seat a chat that the game has opened
// for his role: by the Rebirth, or by recruiting one of them.
func (t *table) chatMates(seat play.Seat) play.Seats {
	var mates play.Seats
	for i := range t.rules.Chats {
		chat := &t.rules.Chats[i]
		if !chat.Members.Has(t.role(seat)) {
			continue
		}
		members := t.members(&chat.Members)
		recruits := among(members, func(s play.Seat) bool { return t.Player(s).Role != t.Player(s).Dealt })
		if chat.ID == t.rules.Rebirth.Chat && t.Rebirth > 0 || chat.ID != t.rules.Rebirth.Chat && recruits != 0 {
			mates |= members
		}
	}
	return mates
}

func (t *table) option(seat play.Seat, row *rules.Order) play.Option {
	r := cmp.Or(t.banned(seat, row), t.closedNow(seat, row), t.spentNow(seat, row))
	option := play.Option{Row: row, Why: r.why, N: int(r.n), UsesLeft: t.usesLeft(seat, row), Barred: t.barred(seat, row)}
	i := slices.IndexFunc(row.Values, func(v rules.Value) bool { return v.Kind.IsSeat() })
	if i < 0 {
		return option
	}
	n := naming{seat, row, &row.Values[i], make([]play.Arg, i+1)}
	// Only these limits look at who is named. Most orders have none, and a bot asks often.
	particular := row.Kind == rules.KindCommand || row.Effect == rules.EffectControl ||
		row.Limits.Needs != "" || row.Limits.Once == rules.OncePlayer
	option.Targets = t.nameable()
	if particular {
		option.Targets = among(option.Targets, func(s play.Seat) bool {
			n.args[i].Seat = s
			return t.legal(n)
		})
	} else if n.value.Kind == rules.ValueAim {
		option.Targets &^= option.Barred
		if !row.Self {
			option.Targets.Remove(seat)
		}
	}
	return option
}

func (t *table) legal(n naming) bool {
	return t.closedValue(n).why == 0 && t.spentValue(n).why == 0 && t.wrongValue(n).why == 0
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
	return value.Kind, slices.DeleteFunc(t.candidates(value.Kind), func(arg play.Arg) bool {
		n.args[last] = arg
		unheld := row.Effect == rules.EffectGive && last == 0 && !slices.Contains(s.Player(seat).Items, arg.Word)
		return unheld || !t.legal(n)
	})
}

// candidates lists every value of a kind.
func (t *table) candidates(kind rules.ValueKind) []play.Arg {
	switch kind {
	case rules.ValueAim, rules.ValuePlayer:
		return seatArgs(t.nameable())
	case rules.ValueBallot:
		return append(seatArgs(t.nameable()), play.Arg{Seat: play.NoTrial})
	case rules.ValueSector:
		sectors := make([]play.Arg, t.rules.Board.Sectors)
		for i := range sectors {
			sectors[i].Word = strconv.Itoa(i + 1)
		}
		return sectors
	default:
		return wordArgs(t.rules.IDs(kind))
	}
}
