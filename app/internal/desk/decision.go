package desk

import (
	"slices"
	"strings"

	"metro2019/app/internal/host"
	"metro2019/engine/game"
	"metro2019/engine/play"
	"metro2019/engine/rules"
)

// DecisionID is the id of the first pick-list of the form that takes a decision.
const DecisionID = "decision-kind"

func (d *Desk) doDecision(a host.Action) error {
	switch a.Name {
	case "table.pick":
		d.refill(a.Form)
	case "table.cancel":
		d.closeDecision()
	case "table.pin":
		d.Table.form = map[string]string{FieldKind: string(play.Draw), FieldDraw: a.Arg(0)}
		d.Host.Focus(DecisionID)
	case "table.decide":
		d.Table.form = a.Form
		return d.submitDecision()
	case "table.spare":
		return d.decide(play.Directive{Kind: play.Spare, Seat: d.numberedSeat(a.Arg(0))}, "")
	case "table.overrule":
		p, err := d.Game.Play(d.Game.Turn())
		if err != nil {
			return err
		}
		e := p.Events.At(play.Ref(a.Int(0)))
		if e == nil || Overruling(e) == "" {
			return d.problem(textMovesGone)
		}
		return d.decide(play.Directive{Kind: Overruling(e), Seat: e.Actor, Order: *e.Order}, "")
	case "table.withdraw":
		return d.withdraw(a.Arg(0))
	default:
		return d.unknown(a)
	}
	return nil
}

// Overruling returns the decision that reverses the judging of an order, or "" if there is none.
func Overruling(e *play.Event) play.DirectiveKind {
	switch {
	case Overruled(e):
	case e.Kind == play.Accepted:
		return play.Void
	case e.Kind == play.Refused && e.Why != play.WhyOut:
		return play.Accept
	}
	return ""
}

// refill keeps the form, without what was filled in for another kind, player or warning.
func (d *Desk) refill(form map[string]string) {
	changed := func(name string) bool { return form[name] != d.Table.form[name] }
	if changed(FieldKind) {
		form = map[string]string{FieldKind: form[FieldKind], FieldSeat: form[FieldSeat]}
	}
	if changed(FieldSeat) {
		delete(form, FieldNumber)
	}
	if changed(FieldSeat) || changed(FieldNick) || changed(FieldText) {
		delete(form, FieldHeeded)
	}
	d.Table.form = form
}

func (d *Desk) closeDecision() {
	d.Table.form = nil
	d.Host.Focus(DecisionID)
}

func (d *Desk) submitDecision() error {
	f := d.DecisionForm()
	switch {
	case !f.whole:
		return d.problem(textUnfinished)
	case len(f.Warnings) > 0 && !f.Heeded:
		return d.problem(textHeedWarning)
	}
	err := d.decide(f.directive, strings.TrimSpace(f.Reason))
	if err == nil {
		d.closeDecision()
	}
	return err
}

// decide enters a decision in the open turn, with the GM's private reason.
func (d *Desk) decide(directive play.Directive, reason string) error {
	turn := d.Game.Turn()
	d.Review.Line = 0 // the trace is about to be numbered anew
	return d.change(d.Writer(turn).Directive(directive), func(g *game.Game) error {
		entry := game.Entry{Directive: &directive, Text: reason}
		switch directive.Kind {
		case play.Accept, play.Void:
			return d.addOverruling(g, entry)
		case play.Replace, play.Rename:
			return d.addNick(g, entry)
		case play.Draw:
			return addPin(g, entry)
		default:
			_, err := g.Add(turn, entry)
			return err
		}
	})
}

// addOverruling fails if the engine cannot obey.
func (d *Desk) addOverruling(g *game.Game, entry game.Entry) error {
	if _, err := g.Add(g.Turn(), entry); err != nil {
		return err
	}
	p, err := g.Play(g.Turn())
	if want := entry.Directive; err == nil && want.Kind == play.Accept && !slices.ContainsFunc(p.Events, func(e play.Event) bool {
		return e.Kind == play.Accepted && e.Actor == want.Seat && e.Order.Equal(want.Order)
	}) {
		return d.problem(textMovesUnforcible)
	}
	return err
}

// addPin leaves a draw one pin. The later results of the old one stay if they still can.
func addPin(g *game.Game, entry game.Entry) error {
	in, pin := g.Input(g.Turn()), entry.Directive
	longer := *pin
	for i, old := range in.Directives {
		if old.Kind == play.Draw && old.ID == pin.ID {
			longer.Args = slices.Concat(pin.Args, old.Args[min(len(pin.Args), len(old.Args)):])
			if err := g.Remove(g.Turn(), in.DirectiveIDs[i]); err != nil {
				return err
			}
		}
	}
	_, err := g.Add(g.Turn(), game.Entry{Directive: &longer, Text: entry.Text})
	if err != nil {
		_, err = g.Add(g.Turn(), entry)
	}
	return err
}

// withdraw takes a decision out of the open turn, unless another rests on it.
func (d *Desk) withdraw(id string) error {
	turn := d.Game.Turn()
	all := d.Decisions(turn)
	i := slices.IndexFunc(all, func(made Decision) bool { return made.ID == id })
	if i < 0 {
		return d.problem(textMovesGone)
	}
	d.Review.Line = 0
	return d.change(d.T(textDecisionWithdrawn, "what", all[i].Words), func(g *game.Game) error {
		_, before := g.Play(turn)
		if err := removeDecision(g, all[i].Entry); err != nil {
			return err
		}
		if _, err := g.Play(turn); err != nil && before == nil {
			return d.problem(textDecisionNeeded, "why", d.Explain(err))
		}
		return nil
	})
}

// Decision is one that the GM has taken.
type Decision struct {
	game.Entry
	Words string
	// Idle says that it changes nothing as the turn stands.
	Idle bool
}

// Decisions lists a turn's, in the order taken.
func (d *Desk) Decisions(turn int) []Decision {
	return keep(d, "decisions/"+itoa(turn), func() (all []Decision) {
		// A change of nick is told with the nick as it was.
		earlier := d.Writer(turn)
		earlier.Nicks = nicksOf(d.Game.Opening(turn))
		for _, e := range d.Game.Entries(turn) {
			if e.Directive == nil {
				continue
			}
			words := d.Writer(turn).Directive(*e.Directive)
			if renames(e.Directive) && e.Directive.Seat != play.Nobody {
				words = earlier.Directive(*e.Directive)
				earlier.Nicks[e.Directive.Seat-1] = e.Directive.Text
			}
			all = append(all, Decision{Entry: e, Words: words})
		}
		if p, err := d.Game.Play(turn); err == nil {
			for i := range p.Events {
				if e := &p.Events[i]; e.Kind == play.Directed {
					all[e.Entry].Idle = e.Why != 0
				}
			}
		}
		return all
	})
}

// movesRebirth reports whether a change alters where the reborn come from after
// they have been drawn. Refusals would then show who came back.
func movesRebirth(before, after *game.Game) bool {
	turn := before.Turn()
	if after.Turn() != turn || before.Opening(turn).Rebirth == 0 {
		return false
	}
	asDrawn := func(g *game.Game) bool {
		s := g.Prepared(turn)
		return !slices.ContainsFunc(append(g.RuleChanges(), turn), func(from int) bool {
			return from >= turn && s.Risen != (s.Setting(g.Rules(from), rules.SettingRebornFrom) == "out")
		})
	}
	return !asDrawn(after) && asDrawn(before)
}
