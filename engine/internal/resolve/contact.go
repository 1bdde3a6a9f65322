package resolve

import (
	"slices"

	"metro2019/engine/play"
	"metro2019/engine/rules"
)

// visit is what tracking sees. Each pair is recorded once a turn.
type visit struct {
	from, to play.Seat
	ref      play.Ref
}

// contact makes the touches and visits of a use that is carried out.
func (t *turn) contact(u *use) {
	for seat := range (u.aims() & t.InPlay &^ u.user.Set()).All() {
		if u.row.Traceable {
			t.visit(u.user, seat, u.ref)
		}
		if u.row.Kind == rules.KindAbility {
			t.touch(u.user, seat, u.ref)
		}
		if u.row.Traceable && u.isClanKill() {
			t.raid(u.user, seat)
		}
	}
}

func (t *turn) visit(from, to play.Seat, cause play.Ref) {
	if visited := &t.seats[from].visited; from != to && !visited.Has(to) {
		visited.Add(to)
		t.visits = append(t.visits, visit{from, to, cause})
	}
}

func (t *turn) raid(from, to play.Seat) {
	if raid := (play.Contact{From: from, Role: t.Player(to).Role}); !slices.Contains(t.Hindsight.Raids, raid) {
		t.Hindsight.Raids = append(t.Hindsight.Raids, raid)
	}
}

// hasWronged reports whether a seat has come to one of a group in a way that an arrest punishes.
func (t *turn) hasWronged(seat play.Seat, victims *rules.Group) bool {
	isVictim := func(id string) bool {
		role := t.rules.Role(id)
		return role != nil && victims.Has(role)
	}
	isWrong := func(c play.Contact) bool { return c.From == seat && isVictim(c.Role) }
	ever := slices.ContainsFunc(t.Player(seat).Touched, isVictim)
	switch t.setting(rules.SettingArrestFor) {
	case "this-turn":
		return slices.ContainsFunc(t.touches, isWrong)
	case "kills-too":
		return ever || slices.ContainsFunc(t.Hindsight.Raids, isWrong)
	}
	return ever
}

func (t *turn) visitorsOf(seat play.Seat) play.Seats {
	var seats play.Seats
	for _, v := range t.visits {
		if v.to == seat {
			seats.Add(v.from)
		}
	}
	return seats
}

// seenVisits returns whom a check shows a seat to have visited.
func (t *turn) seenVisits(seat play.Seat) play.Seats {
	if t.unseen.Has(seat) {
		return 0
	}
	return t.seats[seat].visited
}

// touch is the hook for the passives of both players.
func (t *turn) touch(from, to play.Seat, cause play.Ref) {
	if p, role := t.Player(from), t.Player(to).Role; !slices.Contains(p.Touched, role) {
		p.Touched = append(p.Touched, role)
	}
	t.touches = append(t.touches, play.Contact{From: from, Role: t.Player(to).Role})
	t.feed(to, cause)
	if p := t.passive(to, rules.Host); p != nil {
		t.invite(to, from, p, cause)
	}
	if p := t.passive(from, rules.Escort); p != nil && t.puppet(to) == nil {
		t.invite(from, to, p, cause)
	}
}

// invite adds a guest to the chat of a host's passive, if he belongs there and it has room.
func (t *turn) invite(host, guest play.Seat, p *rules.Passive, cause play.Ref) {
	guests := &t.Player(host).Guests
	if role := t.role(guest); !p.Of.Has(role) || p.Except.Has(role) || guests.Has(guest) || guests.Len() >= p.Limit {
		return
	}
	guests.Add(guest)
	all := *guests | host.Set()
	t.joinChat(p.Chat, host, all)
	// A member who has left is told nothing, since he may come back as an enemy.
	t.log(play.Event{Kind: play.ChatOpened, ID: p.Chat, Target: guest, Seats: all, Audience: all & t.Listed, Cause: cause})
}

// feed gives life points, once a turn, to a player whose passive lives on attention.
func (t *turn) feed(seat play.Seat, cause play.Ref) {
	if p := t.passive(seat, rules.Feeds); p != nil && !t.seats[seat].fed {
		t.seats[seat].fed = true
		t.addPoints(seat, p.Amount, play.WhyFed, cause)
	}
}

func (t *turn) addPoints(seat play.Seat, n int, why play.Why, cause play.Ref) {
	if n != 0 {
		t.Player(seat).Points += n
		t.log(play.Event{Kind: play.PointsGained, Target: seat, N: float64(n), Why: why, Cause: cause})
	}
}

// countVisitors tells a gatekeeper how many came, and every so many's nick by a
// count that runs over the game.
func (t *turn) countVisitors(seat play.Seat, p *rules.Passive) {
	told := play.Event{Kind: play.ToldVisitors, Actor: seat, ID: p.ID, Audience: seat.Set()}
	ref := t.log(told)
	for _, v := range t.visits {
		if v.to != seat || t.unseen.Has(v.from) {
			continue
		}
		t.events.At(ref).N++
		if int(t.Player(seat).Counts.Add(p.ID, 1))%p.Amount == 0 {
			told.Kind, told.Target, told.Cause = play.ToldVisitor, v.from, ref
			t.log(told)
		}
	}
}
