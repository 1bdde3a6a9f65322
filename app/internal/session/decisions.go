package session

import (
	"errors"
	"slices"

	"metro2019/engine"
	"metro2019/engine/game"
	"metro2019/engine/play"
	"metro2019/engine/post"
	"metro2019/engine/rules"
	"metro2019/engine/whatif"
)

func Decided(directive play.Directive) game.Entry { return game.Entry{Directive: &directive} }

// Decision is a directive that the GM has entered, with its words.
type Decision struct {
	game.Entry
	Words string
	// Idle says that it changes nothing as the turn stands.
	Idle bool
}

// Decisions lists a turn's decisions in the order taken.
func (s *Session) Decisions(turn int) []Decision {
	return s.decisions.Get(s.Journal(), turn, func() (all []Decision) {
		// A change of nick is told with the nick as it was.
		earlier := s.Writer(turn)
		earlier.Nicks = NicksOf(s.Game.Opening(turn))
		for _, e := range s.Game.Entries(turn) {
			if e.Directive == nil {
				continue
			}
			words := s.Writer(turn).Directive(*e.Directive)
			if e.Directive.Kind.Renames() && e.Directive.Seat != play.Nobody {
				words = earlier.Directive(*e.Directive)
				earlier.Nicks[e.Directive.Seat-1] = e.Directive.Text
			}
			all = append(all, Decision{Entry: e, Words: words})
		}
		if p, err := s.Game.Play(turn); err == nil {
			for i := range p.Events {
				if e := &p.Events[i]; e.Kind == play.Directed {
					all[e.Entry].Idle = e.Why != 0
				}
			}
		}
		return all
	})
}

func NicksOf(s *play.State) []string {
	nicks := make([]string, len(s.Players))
	for i := range nicks {
		nicks[i] = s.Players[i].Nick
	}
	return nicks
}

// Overruled reports whether the GM has accepted or voided the order that an event judges.
func Overruled(e *play.Event) bool {
	return e.Kind == play.Accepted && e.Yes || e.Kind == play.Refused && e.Why == play.WhyVoided
}

// Overruling returns the decision that reverses the judging of an order, or "" if there is none.
func Overruling(e *play.Event) play.DirectiveKind {
	switch {
	case Overruled(e):
	case e.Kind == play.Accepted, e.Kind == play.Replaced:
		return play.Void
	case e.Kind == play.Refused && e.Why != play.WhyOut:
		return play.Accept
	}
	return ""
}

// AddOverruling fails if the engine cannot obey.
func (s *Session) AddOverruling(g *game.Game, entry game.Entry) error {
	if _, err := g.Add(g.Turn(), entry); err != nil {
		return err
	}
	p, err := g.Play(g.Turn())
	if want := entry.Directive; err == nil && want.Kind == play.Accept && !slices.ContainsFunc(p.Events, func(e play.Event) bool {
		return e.Kind == play.Accepted && e.Actor == want.Seat && e.Order.Equal(want.Order)
	}) {
		return s.Problem(textUnforcible)
	}
	return err
}

// Expected returns the events of these kinds in the open turn as it stands, which leaves out replaced orders.
func (s *Session) Expected(kinds ...play.Kind) (events []*play.Event) {
	if p, err := s.Game.Play(s.Game.Turn()); err == nil && s.Game.End() == nil {
		replaced := p.Events.Replaced()
		for i := range p.Events {
			if e := &p.Events[i]; slices.Contains(kinds, e.Kind) && !replaced[e.Order] {
				events = append(events, e)
			}
		}
	}
	return events
}

// Standing is a player as the open turn's orders find him.
type Standing struct {
	*play.View
	Player     *play.Player
	Immunities []string
	// Master is the player whose puppet he is, if any.
	Master play.Seat
	// SeemsRole and SeemsStatus are set if the turn's orders so far make checks see him otherwise.
	SeemsRole, SeemsStatus string
}

// Standings lists the players in seat order.
func (s *Session) Standings() []Standing {
	return s.standings.Get(s.Journal(), 0, func() (all []Standing) {
		r, state := s.Rules(), s.State(s.Game.Turn())
		for seat := range state.Seats().All() {
			all = append(all, Standing{View: engine.View(r, state, seat), Player: state.Player(seat), Immunities: engine.Immunities(r, state, seat)})
		}
		for _, p := range state.Puppets {
			all[p.Seat-1].Master = p.Master
		}
		for _, e := range s.Expected(play.Disguised) {
			all[e.Target-1].SeemsRole = e.Word
		}
		for _, e := range s.Expected(play.Forged) {
			all[e.Target-1].SeemsStatus = e.Word
		}
		return all
	})
}

// DrawWords says what a Drawn event decides, and what it gave.
func DrawWords(w post.Writer, e *play.Event) string {
	picked := w.Value(DrawnKind(e), play.Arg{Seat: e.Target, Word: e.Word})
	if e.ID == play.DrawSector { // a sector's name says what it is
		return picked
	}
	return w.DrawName(e.ID) + ": " + picked
}

// DrawnKind says what a Drawn event has picked.
func DrawnKind(e *play.Event) rules.ValueKind {
	switch {
	case e.Target != play.Nobody:
		return rules.ValuePlayer
	case e.ID == play.DrawSector:
		return rules.ValueSector
	case e.ID == play.DrawLesson:
		return rules.ValueAbility
	}
	return rules.ValueItem
}

// Pin makes one draw give result, and the earlier ones of its name what they gave.
// The later draws of its name that are pinned stay so, as far as they still fit.
func Pin(p *game.Played, draw play.Ref, result play.Arg) play.Directive {
	pin := pinUpTo(p, draw, result)
	for _, e := range p.Events[draw:] {
		if e.Kind != play.Drawn || e.ID != pin.ID || !e.Yes {
			continue
		}
		longer := pin
		if longer.Args = append(slices.Clip(pin.Args), play.Arg{Seat: e.Target, Word: e.Word}); refusalOf(p, longer) != nil {
			break
		}
		pin = longer
	}
	return pin
}

func pinUpTo(p *game.Played, draw play.Ref, result play.Arg) play.Directive {
	pin := play.Directive{Kind: play.Draw, ID: p.Events.At(draw).ID}
	for i := range p.Events[:draw-1] {
		if e := &p.Events[i]; e.Kind == play.Drawn && e.ID == pin.ID {
			pin.Args = append(pin.Args, play.Arg{Seat: e.Target, Word: e.Word})
		}
	}
	pin.Args = append(pin.Args, result)
	return pin
}

// DrawOptions lists what a draw could have given. The engine tells them when it refuses a pin.
func DrawOptions(p *game.Played, draw play.Ref) []play.Arg {
	if e := p.Events.At(draw); e == nil || e.Kind != play.Drawn {
		return nil
	}
	if refusal := refusalOf(p, pinUpTo(p, draw, play.Arg{})); refusal != nil {
		return refusal.Options
	}
	return nil
}

// refusalOf returns what keeps a turn from being resolved with one more directive, or nil.
func refusalOf(p *game.Played, d play.Directive) *play.Error {
	in := p.Input.Input
	in.Directives = append(slices.Clip(in.Directives), d)
	_, err := engine.Resolve(p.Rules, p.Opening, &in)
	refusal, _ := errors.AsType[*play.Error](err)
	return refusal
}

// Reversal returns the decision that reverses the judging of an order. Its kind is empty if there is none.
func Reversal(e *play.Event) play.Directive {
	if Overruling(e) == "" {
		return play.Directive{}
	}
	return play.Directive{Kind: Overruling(e), Seat: e.Actor, Order: *e.Order}
}

// FindReversal returns the Reversal of a turn's that has this ID.
func FindReversal(p *game.Played, id string) (play.Directive, bool) {
	for i := range p.Events {
		if d := Reversal(&p.Events[i]); d.Kind != "" && ID(d) == id {
			return d, true
		}
	}
	return play.Directive{}, false
}

// Supposed returns a turn as the questions "why?" and "what if?" take it.
func Supposed(p *game.Played) whatif.Turn {
	return whatif.Turn{Rules: p.Rules, Opening: p.Opening, Input: p.Input.Input}
}
