package resolve

import (
	"cmp"

	"metro2019/engine/play"
	"metro2019/engine/rules"
)

// scene is one run of a composed rule. Its use is the order's own or, for a passive,
// a mark or a trap, one that stands in for an order of Self's.
type scene struct {
	*use
	// first and second are rules.Target and rules.Second, and host whose visitors are meant.
	first, second, host play.Seat
	// cause is that of the attack or the leaving that set a passive off.
	cause string
	saved bool
}

// standIn returns the scene of a row that is no order.
func standIn(card *rules.Card, actions []rules.Action, self, target play.Seat, ref play.Ref) *scene {
	row := &rules.Order{Card: *card, Word: card.ID, Actions: actions}
	return &scene{use: &use{row: row, user: self, ref: ref}, first: target, host: target}
}

// compose does the actions that follow an order's effect.
func (t *turn) compose(u *use) {
	s := &scene{use: u}
	for _, arg := range u.args {
		switch {
		case arg.Seat < 1:
		case s.first == play.Nobody:
			s.first = arg.Seat
		case s.second == play.Nobody:
			s.second = arg.Seat
		}
	}
	s.host = cmp.Or(s.first, u.user)
	if !t.perform(s) && u.row.Effect == rules.EffectCompose {
		t.noEffect(u, play.WhyUnmet)
	}
}

// perform does a scene's actions in their order, each on all its players before any
// of them leaves, so that seats do not decide who dies of what. It reports whether any
// fell on anyone.
func (t *turn) perform(s *scene) (done bool) {
	for i := range s.row.Actions {
		a := &s.row.Actions[i]
		t.together(func() {
			for seat := range t.whom(s, a).All() {
				if (t.InPlay.Has(seat) || a.Do.Spec().Posthumous) && t.allHold(s, a.If, seat) {
					aimed := *s.use
					aimed.on, done = seat, true
					t.act(s, &aimed, a)
				}
			}
		})
	}
	return done
}

func (t *turn) whom(s *scene, a *rules.Action) play.Seats {
	switch {
	case a.On == rules.Others:
		return t.InPlay &^ s.user.Set()
	case a.On != rules.Visitors:
		return s.party(a.On).Set()
	case a.Do.Spec().Tells:
		return t.visitorsOf(s.host) &^ s.user.Set() &^ t.unseen
	}
	return t.visitorsOf(s.host) &^ s.user.Set()
}

// party returns one of the single players that a rule can speak of, or Nobody.
func (s *scene) party(whom rules.Whom) play.Seat {
	switch whom {
	case rules.Target:
		return s.first
	case rules.Second:
		return s.second
	default:
		return s.user
	}
}

// act does one action on the player at whom u is aimed.
func (t *turn) act(s *scene, u *use, a *rules.Action) {
	switch a.Do {
	case rules.DoAttack:
		t.attack(u.user, u.on, a.ID, u.ref)
	case rules.DoRemove:
		t.leave(u.on.Set(), a.ID, u.ref)
	case rules.DoGuard:
		t.place(u, play.Guarded, u.on, a.ID)
	case rules.DoSave:
		s.saved = true
	case rules.DoPierce:
		t.seats[u.on].piercing = t.note(u, play.Event{Kind: play.Piercing, Target: u.on})
	case rules.DoBlock:
		t.block(u)
	case rules.DoRedirect:
		t.redirect(u, cmp.Or(s.second, u.user))
	case rules.DoSwitch:
		t.exchange(u, cmp.Or(s.second, u.user))
	case rules.DoBoost:
		t.addWeight(u, a.N)
	case rules.DoForge:
		t.showStatus(u, u.on, a.ID)
	case rules.DoDisguise:
		t.disguise(u, u.on, a.ID)
	case rules.DoHide:
		t.unseen.Add(u.on)
		t.note(u, play.Event{Kind: play.Unseen, Target: u.on})
	case rules.DoTellRole:
		t.readRole(u)
	case rules.DoTellStatus:
		t.readStatus(u)
	case rules.DoTellVisits, rules.DoTellVisitors:
		u.atDoor = a.Do == rules.DoTellVisitors
		t.watch(u)
	case rules.DoTellNick:
		t.tell(u, play.Event{Kind: play.ToldNick, Target: u.on})
	case rules.DoMark:
		t.putMark(u, t.rules.Mark(a.ID))
	case rules.DoUnmark:
		t.unmark(u, a)
	case rules.DoAdd:
		t.count(u.on, t.rules.Counter(a.ID), a.N, play.WhyRule, u.ref)
	case rules.DoSubtract:
		t.count(u.on, t.rules.Counter(a.ID), -a.N, play.WhyRule, u.ref)
	case rules.DoGive:
		t.gain(u.on, a.ID, play.Event{Why: play.WhyRule, Cause: u.ref})
	case rules.DoTake:
		t.takeItem(u, a.ID, play.WhyRule)
	case rules.DoSteal:
		t.stealItem(u, a.ID)
	case rules.DoBecome:
		t.changeRole(u.on, a.ID, u.ref)
	case rules.DoWin:
		t.earn(a.ID, u.on.Set(), u.ref)
	}
}
