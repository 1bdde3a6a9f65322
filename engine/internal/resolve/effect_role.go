package resolve

import (
	"cmp"
	"slices"

	"metro2019/engine/play"
	"metro2019/engine/rules"
)

// appearance is how a player looks to every check, and in the post when he leaves.
func (t *turn) appearance(seat play.Seat) (role *rules.Role, status string) {
	s := &t.seats[seat]
	role, status = t.role(seat), cmp.Or(s.status, t.role(seat).Status)
	if s.role != "" {
		role = t.rules.Role(s.role)
	}
	return role, status
}

func (t *turn) disguise(u *use, seat play.Seat, role string) {
	t.seats[seat].role = role
	t.note(u, play.Event{Kind: play.Disguised, Target: seat, Word: role})
}

func (t *turn) swap(u *use) {
	x, y := u.args[0].Seat, u.args[1].Seat
	roleX, _ := t.appearance(x)
	roleY, _ := t.appearance(y)
	t.disguise(u, x, roleY.ID)
	t.disguise(u, y, roleX.ID)
}

func (t *turn) forge(u *use) { t.showStatus(u, u.target(), u.args[1].Word) }

func (t *turn) showStatus(u *use, seat play.Seat, status string) {
	t.seats[seat].status = status
	t.note(u, play.Event{Kind: play.Forged, Target: seat, Word: status})
}

func (t *turn) passport(u *use) { t.disguise(u, u.user, u.args[0].Word) }

// showPassports comes after forgeries, so that a passport's status overrides them.
func (t *turn) showPassports() {
	for _, u := range t.queue {
		if u.row.Effect == rules.EffectPassport && u.fate == play.Done && t.InPlay.Has(u.user) {
			t.showStatus(u, u.user, t.rules.Role(u.args[0].Word).Status)
		}
	}
}

// setRole changes only the role.
func (t *turn) setRole(seat play.Seat, id string, why play.Why, cause play.Ref) play.Ref {
	p := t.Player(seat)
	e := play.Event{Kind: play.RoleChanged, Target: seat, ID: p.Role, Word: id, Why: why, Cause: cause}
	p.Role, t.roles[seat] = id, nil
	if role := t.role(seat); role.TeamRow().Clan && (p.Known == "" || t.rules.Role(p.Known).Team == role.Team) {
		p.Known = id
	}
	e.Yes = t.passive(seat, rules.Secrecy) != nil
	return t.notify(e)
}

// changeRole starts a player afresh in a role.
func (t *turn) changeRole(seat play.Seat, id string, cause play.Ref) play.Ref {
	t.Player(seat).Career = play.Career{}
	t.Hindsight.Turned = slices.DeleteFunc(t.Hindsight.Turned, func(s play.Seat) bool { return s == seat })
	t.seats[seat].reset = t.phase != play.PhaseDirectives
	t.clues = slices.DeleteFunc(t.clues, func(c pendingClue) bool { return c.holder == seat })
	ref := t.setRole(seat, id, 0, cause)
	t.freePuppetsOf(seat, ref)
	if t.role(seat).TeamRow().Free {
		t.free(seat, ref)
	}
	return ref
}

func (t *turn) recruit(u *use) {
	target := u.target()
	if !t.InPlay.Has(target) || !u.row.Of.Empty() && !u.row.Of.Has(t.role(target)) {
		t.noEffect(u, play.WhyWrongRole)
		return
	}
	ref := t.changeRole(target, u.row.Role, u.ref)
	if chat := t.rules.Chat(u.row.Chat); chat != nil {
		e := play.Event{Kind: play.ChatOpened, ID: chat.ID, Target: target, Seats: t.members(&chat.Members), Cause: ref}
		// A clan's true list would show it who has been turned, so only the GM sees that one.
		if len(chat.Members.Teams) == 0 {
			e.Audience = e.Seats
			t.joinChat(chat.ID, play.Nobody, e.Seats)
		}
		t.log(e)
	}
}

func (t *turn) elect(u *use) {
	if t.Player(u.target()).Role != u.row.From {
		t.noEffect(u, play.WhyWrongRole)
		return
	}
	for seat := range t.holders(u.row.Role).All() {
		t.setRole(seat, u.row.From, play.WhyElected, u.ref)
	}
	// One who was turned in secret steps down in the clan's eyes, or it would see two leaders.
	for seat := range t.InPlay.All() {
		if p := t.Player(seat); p.Known == u.row.Role {
			p.Known = u.row.From
		}
	}
	t.setRole(u.target(), u.row.Role, play.WhyElected, u.ref)
}

func (t *turn) learn(u *use) {
	lesson, ref := t.draw(play.DrawLesson, u.args, u.ref)
	if t.hasAbility(u.user, lesson.Word) {
		t.noEffect(u, play.WhyAlready)
		return
	}
	p := t.Player(u.user)
	e := play.Event{Kind: play.Learned, Target: u.user, ID: lesson.Word, Cause: ref}
	if len(p.Learned) >= u.row.Amount {
		e.Word, p.Learned = p.Learned[0], p.Learned[1:]
	}
	p.Learned = append(p.Learned, lesson.Word)
	t.notify(e)
}
