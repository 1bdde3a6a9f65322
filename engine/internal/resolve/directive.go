package resolve

import (
	"slices"
	"strconv"

	"metro2019/engine/play"
	"metro2019/engine/rules"
)

// direct applies the GM's directives: those on nicks first, then the others as
// written. Pins and overrides are only checked here, and looked up where they apply.
func (t *turn) direct() {
	for _, first := range []bool{true, false} {
		for i := range t.in.Directives {
			d := &t.in.Directives[i]
			if first != (d.Kind == play.Replace || d.Kind == play.Rename || d.Kind == play.Draw) {
				continue
			}
			if err := t.checkDirective(d); err != nil {
				t.halt(i, err)
				return
			}
			ref := t.log(play.Event{Kind: play.Directed, Target: d.Seat, Entry: int32(i)})
			why := t.whyNoChange(d)
			t.events.At(ref).Why = why
			if why == 0 {
				t.obey(d, ref)
			}
		}
	}
}

func (t *turn) checkDirective(d *play.Directive) *play.Error {
	seatless := d.Kind == play.Place || d.Kind == play.Draw || d.Kind == play.Set || d.Kind == play.Announce
	if !seatless && !t.Seats().Has(d.Seat) {
		return &play.Error{Code: play.ErrNoSeat, Seat: d.Seat}
	}
	if d.N < 0 || d.Kind == play.Place && (d.N < 1 || d.N > t.rules.Board.Sectors) {
		return &play.Error{Code: play.ErrValue, Word: strconv.Itoa(d.N)}
	}
	switch d.Kind {
	case play.Replace, play.Rename:
		return t.checkNick(d.Seat, d.Text, t.Seats()&^d.Seat.Set())
	case play.SetRole:
		return t.checkRole(d.Seat, d.ID, t.InPlay.Has(d.Seat))
	case play.Revive:
		return t.checkRole(d.Seat, t.Player(d.Seat).Role, true)
	case play.Grant, play.Take, play.Place:
		return mustKnow(d.ID, t.rules.Item(d.ID) != nil)
	case play.Draw:
		return mustKnow(d.ID, slices.Contains(play.Draws(), d.ID))
	case play.Set:
		return checkSetting(d.ID, d.Text)
	case play.Outcome:
		return t.checkOutcome(d)
	case play.Modkill, play.Drop, play.Inactive, play.Overtime, play.Ban, play.Points, play.Cartridges, play.Accept,
		play.Void, play.Spare, play.Remove, play.RemoveLate, play.Redraw, play.Announce, play.Tell:
		return nil
	}
	return unknown(play.Nobody, string(d.Kind))
}

func mustKnow(id string, known bool) *play.Error {
	if !known {
		return unknown(play.Nobody, id)
	}
	return nil
}

func checkSetting(id, value string) *play.Error {
	setting := rules.FindSetting(id)
	if setting != nil && !setting.Allows(value) {
		return &play.Error{Code: play.ErrValue, Word: value}
	}
	return mustKnow(id, setting != nil)
}

// checkRole tests whether a seat could hold a role, in play or out of it.
func (t *turn) checkRole(seat play.Seat, id string, inPlay bool) *play.Error {
	role := t.rules.Role(id)
	if role != nil && role.Unique && inPlay && t.holders(id)&^seat.Set() != 0 {
		return &play.Error{Code: play.ErrUnique, Seat: seat, Word: id}
	}
	return mustKnow(id, role != nil)
}

// whyNoChange says why a directive changes nothing, or returns zero.
func (t *turn) whyNoChange(d *play.Directive) play.Why {
	switch d.Kind {
	case play.Modkill, play.Drop, play.Remove:
		return unless(t.InPlay.Has(d.Seat), play.WhyNotInPlay)
	case play.Revive:
		return unless(!t.InPlay.Has(d.Seat), play.WhyAlready)
	case play.Take:
		return unless(slices.Contains(t.Player(d.Seat).Items, d.ID), play.WhyEmpty)
	case play.Redraw:
		p := t.Player(d.Seat)
		return unless(t.InPlay.Has(d.Seat) && p.Former != "" && p.Role == t.rules.Rebirth.Role, play.WhyWrongRole)
	case play.Accept, play.Void:
		return unless(slices.ContainsFunc(t.in.Messages, func(m play.Message) bool {
			return m.From == d.Seat && slices.ContainsFunc(m.Orders, d.Order.Equal)
		}), play.WhyIdle)
	default:
		return 0
	}
}

func unless(ok bool, why play.Why) play.Why {
	if ok {
		return 0
	}
	return why
}

func (t *turn) obey(d *play.Directive, cause play.Ref) {
	switch d.Kind {
	case play.Place:
		t.Finds = append(t.Finds, play.Find{Sector: d.N, Item: d.ID})
	case play.Set:
		if t.Settings == nil {
			t.Settings = map[string]string{}
		}
		t.Settings[d.ID] = d.Text
	case play.Announce:
		t.post(play.Event{Kind: play.PublicNote, Word: d.Text})
	case play.Draw:
	default:
		t.obeyOn(d.Seat, d, cause)
	}
}

func (t *turn) obeyOn(seat play.Seat, d *play.Directive, cause play.Ref) {
	p := t.Player(seat)
	switch d.Kind {
	case play.Modkill:
		t.leave(seat.Set(), play.CauseModkill, cause)
	case play.Drop:
		t.leave(seat.Set(), play.CauseDropped, cause)
	case play.Remove:
		t.leave(seat.Set(), play.CauseRemoved, cause)
	case play.Revive:
		t.InPlay.Add(seat)
		t.Listed.Add(seat)
		p.Left, p.Cause = 0, ""
		t.post(play.Event{Kind: play.PublicRevived, Target: seat})
	case play.Redraw:
		t.redraw(seat, cause)
	case play.Inactive:
		t.seats[seat].inactive = true
	case play.Overtime:
		t.seats[seat].overtime = true
	case play.Spare:
		t.seats[seat].spared = true
	case play.Ban:
		p.BannedUntil = t.now + d.N - 1
		t.disclose(d, p.BannedUntil, cause)
	case play.Replace:
		// A substitute for one who is thought to be out would show that he is back.
		if t.Listed.Has(seat) {
			t.post(play.Event{Kind: play.PublicReplaced, Target: seat, ID: p.Nick, Word: d.Text})
		}
		p.Nick = d.Text
	case play.Rename:
		p.Nick = d.Text
	case play.SetRole:
		p.Known, p.Former = "", ""
		t.changeRole(seat, d.ID, cause)
	case play.Grant:
		t.gain(seat, d.ID, play.Event{Why: play.WhyByGM, Cause: cause})
	case play.Take:
		t.lose(seat, d.ID, play.WhyByGM, cause)
	case play.Points:
		p.Points = d.N
	case play.Cartridges:
		p.Cartridges = d.N
		t.disclose(d, d.N, cause)
	case play.Tell:
		t.notify(play.Event{Kind: play.Noted, Target: seat, Word: d.Text, Cause: cause})
	default:
	}
}

// disclose lets a player in play read a directive that sets a number of his to n.
func (t *turn) disclose(d *play.Directive, n int, directed play.Ref) {
	e := t.events.At(directed)
	e.ID, e.N, e.Audience = string(d.Kind), float64(n), d.Seat.Set()&t.InPlay
}

// directed returns the event of the directive at an index.
func (t *turn) directed(index int) play.Ref {
	return play.Ref(1 + slices.IndexFunc(t.events, func(e play.Event) bool {
		return e.Kind == play.Directed && int(e.Entry) == index
	}))
}
