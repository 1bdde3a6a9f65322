package desk

import (
	"errors"
	"slices"
	"strconv"
	"strings"

	"metro2019/app/internal/host"
	"metro2019/engine"
	"metro2019/engine/game"
	"metro2019/engine/play"
	"metro2019/engine/post"
	"metro2019/engine/rules"
	"metro2019/engine/whatif"
)

// whatIf is a list of suppositions about one turn. They are only ever added to
// its journal, so adopting them destroys nothing that a player wrote.
type whatIf struct {
	game  string
	turn  int
	tries []Try
	pick  Pick
}

// Try is one supposition.
type Try struct {
	Entries []game.Entry
}

// Trial is a turn as it is, and as the tries would make it.
type Trial struct {
	Tries      []Try
	Was, Now   *game.Played
	Outcomes   whatif.Difference
	Everything whatif.Difference
	State      *play.State
	Writer     post.Writer
	// Err says why there is no Was or Now.
	Err error
}

const trialKey = "what-if"

func (d *Desk) whatIf() *whatIf {
	w := &d.Editor.whatIf
	if turn := max(1, d.Turn); w.game != d.Game.ID() || w.turn != turn {
		*w = whatIf{game: d.Game.ID(), turn: turn}
		delete(d.memos, trialKey)
	}
	return w
}

func (w *whatIf) apply(g *game.Game) error {
	if w.turn <= g.Sealed() {
		if err := g.Reopen(w.turn); err != nil {
			return err
		}
	}
	for _, try := range w.tries {
		if _, err := g.Add(w.turn, try.Entries...); err != nil {
			return err
		}
	}
	return nil
}

// Trial plays the tries on a copy of d.Turn.
func (d *Desk) Trial() *Trial {
	w := d.whatIf()
	return Memo(d, trialKey, func() *Trial {
		t, other := &Trial{Tries: w.tries}, d.Game.Clone()
		if t.Was, t.Err = d.Game.Play(w.turn); t.Err == nil {
			t.Err = w.apply(other)
		}
		if t.Err == nil {
			t.Now, t.Err = other.Play(w.turn)
		}
		t.State = other.Prepared(w.turn)
		if t.Writer = post.New(d.Lang, other.Rules(w.turn), t.State); t.Err == nil {
			t.Outcomes, t.Everything = whatif.DiffOutcomes(t.Was.Events, t.Now.Events), whatif.Diff(t.Was.Events, t.Now.Events)
		}
		return t
	})
}

func (d *Desk) doWhatIf(a host.Action) error {
	w := d.whatIf()
	switch a.Name {
	case "editor.what-if":
		d.show(ScreenWhatIf)
	case "editor.untry":
		if i := a.Int(0); i >= 0 && i < len(w.tries) {
			d.setTries(slices.Delete(slices.Clone(w.tries), i, i+1))
		}
	case "editor.adopt":
		if err := d.change(d.T(textWhatIfAdopted, "n", itoa(w.turn)), w.apply); err != nil {
			return err
		}
		d.setTries(nil)
		d.showTurn(w.turn, StageReview)
	default:
		return d.suppose(a)
	}
	return nil
}

func (d *Desk) setTries(tries []Try) {
	d.Editor.whatIf.tries = tries
	delete(d.memos, trialKey)
}

// try adds a supposition, unless the turn cannot be played with it.
func (d *Desk) try(entries ...game.Entry) error {
	before := d.whatIf().tries
	d.setTries(append(slices.Clip(before), Try{entries}))
	err := d.Trial().Err
	if err != nil {
		d.setTries(before)
		return err
	}
	d.Host.ScrollTo("") // the result stands at the top
	return nil
}

func decision(directive play.Directive) game.Entry { return game.Entry{Directive: &directive} }

// suppose is the action "editor.try", whose first argument says what is supposed.
func (d *Desk) suppose(a host.Action) error {
	t := d.Trial()
	if t.Err != nil {
		return t.Err
	}
	e := t.Now.Events.At(play.Ref(a.Int(1)))
	switch what := play.DirectiveKind(a.Arg(0)); {
	case what == "pick":
		d.whatIf().pick = ReadPick(t.Now.Rules, t.State, a.Form)
		return nil
	case what == "order":
		pick := ReadPick(t.Now.Rules, t.State, a.Form)
		if !pick.Whole(t.Now.Rules, t.State) {
			return d.problem(textWhatIfUnfinished)
		}
		d.whatIf().pick = Pick{Seat: pick.Seat}
		return d.try(t.instead(pick)...)
	case what == play.Set:
		return d.try(decision(play.Directive{Kind: what, ID: a.Arg(1), Text: a.Value}))
	case (what == play.Void || what == play.Accept) && e != nil && e.Order != nil:
		return d.try(decision(play.Directive{Kind: what, Seat: e.Actor, Order: *e.Order}))
	case what == play.Draw:
		options := t.DrawOptions(play.Ref(a.Int(1)))
		if i, err := strconv.Atoi(a.Value); err == nil && i >= 0 && i < len(options) {
			return d.try(decision(t.pin(play.Ref(a.Int(1)), options[i])))
		}
	}
	return d.unknown(a)
}

// TrialPick is the order that the GM is putting together for the copy.
func (d *Desk) TrialPick() Pick { return d.whatIf().pick }

// instead sends an order in place of those like it, at the time of the one that was accepted.
func (t *Trial) instead(pick Pick) []game.Entry {
	row := func(seat play.Seat, word string) *rules.Order {
		return t.Now.Rules.ByWord(word, t.Now.Rules.Role(t.State.Player(seat).Role).Team)
	}
	own, sent := row(pick.Seat, pick.Order.Word), play.Message{From: pick.Seat, Orders: []play.Order{pick.Order}}
	var entries []game.Entry
	for i := range t.Now.Events {
		e := &t.Now.Events[i]
		if e.Kind != play.Accepted && e.Why != play.WhyRepeat || row(e.Actor, e.Order.Word) != own || own.Kind == rules.KindAnon {
			continue
		}
		rival := e.Actor == pick.Seat || own.Kind == rules.KindTeam && len(own.Teams) == 1
		if !rival || e.Actor == pick.Seat && e.Order.Equal(pick.Order) || own.Kind == rules.KindCommand && e.Order.Args[0] != pick.Order.Args[0] {
			continue
		}
		entries = append(entries, decision(play.Directive{Kind: play.Void, Seat: e.Actor, Order: *e.Order}))
		if e.Kind == play.Accepted && !e.Yes {
			sent.Time = t.Now.Input.Messages[e.Entry].Time
		}
	}
	return append(entries, game.Entry{Message: sent})
}

// pin makes one draw give result, and the earlier ones of its name what they gave.
func (t *Trial) pin(draw play.Ref, result play.Arg) play.Directive {
	pin := play.Directive{Kind: play.Draw, ID: t.Now.Events.At(draw).ID}
	for i := range t.Now.Events[:draw-1] {
		if e := &t.Now.Events[i]; e.Kind == play.Drawn && e.ID == pin.ID {
			pin.Args = append(pin.Args, play.Arg{Seat: e.Target, Word: e.Word})
		}
	}
	pin.Args = append(pin.Args, result)
	return pin
}

// DrawOptions lists what a draw could have given. The engine tells them when it refuses a pin.
func (t *Trial) DrawOptions(draw play.Ref) []play.Arg {
	if e := t.Now.Events.At(draw); e == nil || e.Kind != play.Drawn {
		return nil
	}
	in := t.Now.Input.Input
	in.Directives = append(slices.Clip(in.Directives), t.pin(draw, play.Arg{}))
	_, err := engine.Resolve(t.Now.Rules, t.Now.Opening, &in)
	if refusal, ok := errors.AsType[*play.Error](err); ok {
		return refusal.Options
	}
	return nil
}

// answerManual settles a manual ability, in the game or in its what-if copy.
func (d *Desk) answerManual(a host.Action) error {
	answer := play.Directive{Kind: play.Outcome, Seat: play.Seat(a.Int(0)), Order: play.Order{Word: a.Arg(1)}, ID: a.Arg(2)}
	if answer.Text = strings.TrimSpace(a.Form["text"]); answer.ID == play.OutcomeTell && answer.Text == "" {
		return d.problem(textManualEmpty)
	}
	if d.Screen == ScreenWhatIf {
		return d.try(decision(answer))
	}
	return d.change(d.T(textManualSettled), func(g *game.Game) error {
		_, err := g.Add(g.Turn(), decision(answer))
		return err
	})
}
