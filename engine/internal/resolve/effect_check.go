package resolve

import (
	"slices"

	"metro2019/engine/play"
	"metro2019/engine/rules"
)

// deed is one line of a team's report. how is WhyUsed, WhyBought or WhyFound.
type deed struct {
	team *rules.Team
	how  play.Why
	what string
}

// pendingClue becomes its holder's at the end of the turn.
type pendingClue struct {
	holder play.Seat
	play.Clue
}

// tell gives a check's result to its user, and to whoever steered him.
func (t *turn) tell(u *use, e play.Event) {
	e.Audience = u.user.Set()
	if u.borrowed {
		e.Why = play.WhyBorrowed
	}
	ref := t.note(u, e)
	if master := t.actor(u.steered); master != play.Nobody {
		e.Actor, e.Other, e.ID, e.Audience, e.Cause = master, u.user, u.row.ID, master.Set(), ref
		t.log(e)
	}
}

// tellFailure tells the user of a check that it failed, and never why.
func (t *turn) tellFailure(u *use) {
	if u.row.IsCheck() {
		t.tell(u, play.Event{Kind: play.ToldFailed})
	}
}

// answer repeats the question with its final target, not with the one first sent.
func (t *turn) answer(u *use, yes bool) {
	question := &play.Order{Word: u.row.Word, Args: u.args}
	t.tell(u, play.Event{Kind: play.ToldAnswer, Target: u.target(), Yes: yes, Order: question})
}

func (t *turn) leaveClue(holder play.Seat, u *use, about play.Seat, status string) {
	t.clues = append(t.clues, pendingClue{holder, play.Clue{Order: u.row.ID, About: about, Status: status}})
}

// keepClues lets later turns build on this one's results. A newer clue replaces
// an older one about the same player.
func (t *turn) keepClues() {
	for _, c := range t.clues {
		if old := t.clue(c.holder, c.Order, c.About); old != nil {
			*old = c.Clue
		} else {
			p := t.Player(c.holder)
			p.Clues = append(p.Clues, c.Clue)
		}
	}
}

// watch puts off a check that covers the whole turn.
func (t *turn) watch(u *use) { t.watching = append(t.watching, *u) }

func (t *turn) tellWatched(u *use) {
	if u.row.Effect == rules.EffectReport {
		t.tellReport(u)
		return
	}
	visitors := t.visitorsOf(u.target()) &^ u.user.Set() &^ t.unseen
	if u.atDoor {
		t.tell(u, play.Event{Kind: play.ToldWatch, Target: u.target(), Seats: visitors})
		return
	}
	seen := t.seenVisits(u.target())
	if u.row.Effect == rules.EffectForecast {
		seen = among(seen, func(s play.Seat) bool { return slices.Contains(u.args[1:], play.Arg{Seat: s}) })
	} else if seen != 0 && u.row.Kind == rules.KindAbility && !t.seats[u.user].reset {
		t.leaveClue(u.user, u, u.target(), "")
	}
	contacts := u.row.Effect == rules.EffectTrack && t.setting(rules.SettingTrackShows) == "contacts"
	if contacts {
		seen |= visitors
	}
	t.tell(u, play.Event{Kind: play.ToldVisits, Target: u.target(), Seats: seen, Yes: contacts})
}

func (t *turn) recordDeed(seat play.Seat, how play.Why, what string) {
	t.deeds = append(t.deeds, deed{t.role(seat).TeamRow(), how, what})
}

func (t *turn) tellReport(u *use) {
	team := u.args[0].Word
	list := func(how play.Why) []string {
		var done []string
		for _, d := range t.deeds {
			if d.how == how && d.team.ID == team {
				done = append(done, d.what)
			}
		}
		slices.Sort(done)
		return done
	}
	t.tell(u, play.Event{
		Kind: play.ToldReport, Word: team, N: float64(t.members(&rules.Group{Teams: []string{team}}).Len()),
		Deeds: &play.Deeds{Used: list(play.WhyUsed), Bought: list(play.WhyBought), Found: list(play.WhyFound)},
	})
}

func (t *turn) readTotal(u *use) {
	total := t.seats[u.target()].total
	if !t.tallied {
		total = t.sum(u.target())
	}
	t.tell(u, play.Event{Kind: play.ToldTotal, Target: u.target(), N: total})
}

func (t *turn) readRole(u *use) {
	role, _ := t.appearance(u.target())
	masked := t.passiveOf(role, rules.PuppetMask) != nil
	if t.passiveOf(role, rules.Unreadable) != nil || masked && len(t.Puppets) == 0 {
		u.fate = play.Failed
		t.noEffect(u, play.WhyUnreadable)
		t.tellFailure(u)
		return
	}
	if masked {
		role = t.role(t.Puppets[0].Seat)
	}
	t.tell(u, play.Event{Kind: play.ToldRole, Target: u.target(), Word: role.ID})
}

func (t *turn) readStatus(u *use) {
	_, status := t.appearance(u.target())
	if !t.rules.Status(status).Ordinary {
		t.leaveClue(u.user, u, u.target(), status)
	}
	t.tell(u, play.Event{Kind: play.ToldStatus, Target: u.target(), Word: status})
}

func (t *turn) probe(u *use) {
	dealt := t.rules.Role(t.Player(u.target()).Dealt)
	t.answer(u, slices.Contains(u.args[1:], play.Arg{Word: dealt.Status}))
}

// guess counts as a success only on a role's own ability, and only for its own user.
func (t *turn) guess(u *use) {
	ability := u.args[1].Word
	if slices.Contains(t.role(u.target()).Abilities, ability) && !u.borrowed {
		t.openRecord(u.user, u.row).Successes++
	}
	t.answer(u, t.hasAbility(u.target(), ability))
}

func (t *turn) sense(u *use) {
	role, status := t.appearance(u.target())
	t.answer(u, u.row.Of.Has(&rules.Role{Card: role.Card, Team: role.Team, Status: status}))
}
