package resolve

import (
	"slices"

	"metro2019/engine/play"
	"metro2019/engine/rules"
)

// exit is a leaving that is settled, and has yet to happen.
type exit struct {
	seat  play.Seat
	cause string
	by    play.Ref
}

// departures holds the exits back while several things happen at once.
type departures struct {
	exits   []exit
	doomed  play.Seats
	holding bool
}

// leave has players leave together. One who is leaving already keeps his first cause.
func (t *turn) leave(seats play.Seats, cause string, by play.Ref) {
	for seat := range (seats & t.InPlay &^ t.doomed).All() {
		t.doomed.Add(seat)
		t.exits = append(t.exits, exit{seat, cause, by})
	}
	t.letGo()
}

// together lets nobody leave until do is over.
func (t *turn) together(do func()) {
	held := t.holding
	t.holding = true
	do()
	t.holding = held
	t.letGo()
}

// letGo has the doomed leave at once, unless they are held back. After them leave those
// whom their leaving takes along, until nothing more follows.
func (t *turn) letGo() {
	if t.holding {
		return
	}
	t.holding = true
	for t.doomed != 0 {
		gone := t.depart()
		t.mourn(gone)
		for seat := range gone.All() {
			t.Player(seat).Items = nil
		}
	}
	t.holding = false
}

// depart removes all the doomed first, so that none inherits from another.
func (t *turn) depart() play.Seats {
	gone := t.doomed
	t.InPlay &^= gone
	t.Listed &^= gone
	for seat := range gone.All() {
		t.release(seat)
	}
	slices.SortFunc(t.exits, func(a, b exit) int { return int(a.seat - b.seat) })
	for _, x := range t.exits {
		p := t.Player(x.seat)
		p.Left, p.Cause, t.seats[x.seat].left = t.now, x.cause, true
		if team := t.team(x.seat); !slices.Contains(t.Bereaved, team) {
			t.Bereaved = append(t.Bereaved, team)
		}
		ref := t.log(play.Event{Kind: play.Left, Actor: t.actor(x.by), Target: x.seat, ID: x.cause, Word: p.Role, Cause: x.by})
		t.postExit(x.seat, x.cause)
		mute := t.rules.NoLastWords || t.passive(x.seat, rules.NoLastWord) != nil
		t.notify(play.Event{Kind: play.LastWord, Target: x.seat, Yes: !mute, Cause: ref})
		t.bequeath(x.seat, ref)
		t.passPoints(x.seat, ref)
		t.succeed(x.seat, ref)
	}
	t.exits, t.doomed = t.exits[:0], 0
	return gone
}

// leftNow returns those who have left in this turn.
func (t *turn) leftNow() play.Seats {
	return among(t.Seats()&^t.InPlay, func(seat play.Seat) bool { return t.seats[seat].left })
}

func byGM(cause string) bool {
	return cause == play.CauseModkill || cause == play.CauseDropped || cause == play.CauseRemoved
}

// postExit words every death alike, since anything else would name the killer.
func (t *turn) postExit(seat play.Seat, cause string) {
	e := t.revealed(seat)
	switch {
	case cause == play.CauseVote, cause == play.CauseArrest:
		e.Kind = play.PublicJailed
	case cause == play.CauseDropped && !t.rules.ShowsDropped:
		e = play.Event{Kind: play.PublicRemoved, Target: seat, ID: cause}
	case byGM(cause):
		e.Kind, e.ID = play.PublicRemoved, cause
	case t.setting(rules.SettingShowCause) == "yes":
		e.ID = cause
	}
	t.post(e)
}

// revealed returns the news of a death, with as much of the role as the post shows.
func (t *turn) revealed(seat play.Seat) play.Event {
	shown, _ := t.appearance(seat)
	e := play.Event{Kind: play.PublicDied, Target: seat, Word: shown.ID}
	switch t.setting(rules.SettingReveal) {
	case "team":
		e.Word, e.Why = shown.Team, play.WhyTeamShown
	case "none":
		e.Word, e.Why = "", play.WhyRoleHidden
	}
	return e
}

func (t *turn) bequeath(seat play.Seat, cause play.Ref) {
	p := t.passive(seat, rules.Bequeaths)
	if p == nil {
		return
	}
	heirs := seatArgs(among(t.members(&p.Of), func(s play.Seat) bool { return t.puppet(s) == nil }))
	if len(heirs) == 0 {
		return
	}
	for _, source := range t.immunities(seat) {
		heir, ref := t.draw(play.DrawHeir, heirs, cause)
		t.spendImmunity(seat, source)
		player := t.Player(heir.Seat)
		player.Inherited = append(player.Inherited, source)
		t.notify(play.Event{Kind: play.Inherited, Target: heir.Seat, ID: source, Cause: ref})
	}
}

// passPoints gives life points to the first other holder of the role.
func (t *turn) passPoints(seat play.Seat, cause play.Ref) {
	p := t.Player(seat)
	if heir := t.holders(p.Role).First(); heir != play.Nobody {
		t.addPoints(heir, p.Points, play.WhyInherited, cause)
		p.Points = 0
	}
}
