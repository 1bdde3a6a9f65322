package resolve

import (
	"cmp"
	"slices"

	"metro2019/engine/play"
	"metro2019/engine/rules"
)

// View returns what a seat knows. Its options come from the tests that judge
// orders, so the two cannot disagree.
func (s *Survey) View(seat play.Seat) *play.View {
	p, v := s.Player(seat), &s.view
	*v = play.View{
		Seat: seat, Turn: s.now, Role: s.role(seat), InPlay: s.InPlay.Has(seat),
		Listed: s.Listed, Nameable: s.open, Reborn: s.Rebirth > 0,
		Items: p.Items, Learned: p.Learned, Clues: p.Clues, Puppets: s.puppetsOf(seat),
		Cartridges: p.Cartridges, HasPoints: s.keepsPoints(seat), BannedUntil: p.BannedUntil,
		Allies: v.Allies[:0], Mates: v.Mates[:0], Options: v.Options[:0],
		Counters: s.shownCounters(seat), Marks: s.toldMarks(seat),
	}
	if v.HasPoints {
		v.Points = p.Points
	}
	if !v.InPlay {
		return v
	}
	s.findAllies(v)
	rows := s.rowsOf(seat)
	v.Options = emptied(v.Options, len(rows))
	for _, row := range rows {
		switch {
		case row.Kind == rules.KindItem && !slices.Contains(p.Items, row.ID):
		case row.Kind == rules.KindAnon && s.lacks(seat, row) != 0:
		case row.Kind == rules.KindUnvote && s.votesAreFinal:
		default:
			v.Options = v.Options[:len(v.Options)+1]
			s.fill(&v.Options[len(v.Options)-1], seat, row)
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

func (s *Survey) findAllies(v *play.View) {
	seen := v.Seat.Set()
	for _, role := range s.chatRoles(v.Seat) {
		if role == nil || !role.TeamRow().Clan {
			continue
		}
		if len(s.clans) == 0 {
			s.clans = s.clanChats(s.clans)
		}
		v.Clan = cmp.Or(v.Clan, role.Team)
		for seat := range (clanChatOf(s.clans, role.TeamRow()).members &^ seen).All() {
			seen.Add(seat)
			v.Allies = append(v.Allies, play.Ally{Seat: seat, Role: s.clanRole(seat, role.TeamRow()).ID})
		}
	}
	for seat := range (s.chatMates(v.Seat) &^ v.Seat.Set()).All() {
		mate := play.Ally{Seat: seat, Role: s.role(seat).ID}
		if v.Mates = append(v.Mates, mate); !seen.Has(seat) {
			v.Allies = append(v.Allies, mate)
		}
	}
	slices.SortFunc(v.Allies, func(a, b play.Ally) int { return cmp.Compare(a.Seat, b.Seat) })
}

// fill sets every field of an option.
func (s *Survey) fill(o *play.Option, seat play.Seat, row *rules.Order) {
	c := s.claim(seat, row)
	o.Row, o.UsesLeft, o.Barred, o.Targets = row, s.usesLeft(&c), s.barred(&c), 0
	r := s.banned(&c).or(s.closedNow(&c)).or(s.spentNow(&c, o.UsesLeft))
	o.Why, o.N, o.Word = r.why, int(r.n), r.word
	for i := range row.Values {
		if value := &row.Values[i]; value.Kind.IsSeat() {
			o.Targets = s.targets(&namedValue{claim: c, value: value, earlier: s.blanks(i)})
			break
		}
	}
}

// blanks stand for the words before an order's first seat, which are not chosen yet.
func (s *Survey) blanks(n int) []play.Arg {
	if len(s.blank) < n {
		s.blank = make([]play.Arg, n)
	}
	return s.blank[:n]
}
