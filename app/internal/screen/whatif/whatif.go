// Package whatif tries other orders, draws and settings on a copy of a turn.
package whatif

import (
	"slices"

	"metro2019/app/internal/panel/traces"
	"metro2019/app/internal/session"
	"metro2019/app/internal/ui"
	"metro2019/engine/game"
	"metro2019/engine/play"
	"metro2019/engine/post"
	"metro2019/engine/whatif"
)

type Screen struct {
	*ui.Page
	trials session.Derived[string, *Trial]
}

// supposed is the suppositions about one turn, kept as a draft.
type supposed struct {
	Tries []Try
	Pick  ui.Pick
	// Deal is the commitment of the table whose seats they name.
	Deal string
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

type drawArgs struct {
	Name string
	N    int
	ui.Input
}

var (
	pickOrder  = ui.Entry("editor.try-pick", (*Screen).pickOrder)
	tryOrder   = ui.Entry("editor.try-order", (*Screen).tryOrder)
	tryReverse = ui.Action("editor.try-reverse", (*Screen).tryReverse)
	tryDraw    = ui.Action("editor.try-draw", (*Screen).tryDraw)
	trySetting = ui.Action("editor.try-set", func(sc *Screen, a ui.Named) error {
		return sc.try(decided(play.Directive{Kind: play.Set, ID: a.ID, Text: a.Value}))
	})
	tryAnswer = ui.Action("editor.try-answer", func(sc *Screen, a traces.Answer) error {
		entry, err := a.Entry(sc.Page, sc.Trial().Now)
		if err != nil {
			return err
		}
		return sc.try(Try{Entries: []game.Entry{entry}})
	})
	untry = ui.Action("editor.untry", func(sc *Screen, id string) error {
		w := sc.supposed()
		w.Tries = slices.DeleteFunc(w.Tries, func(try Try) bool { return session.ID(try) == id })
		sc.saveDraft(w)
		return nil
	})
	adopt = ui.Command("editor.adopt", (*Screen).adopt)
)

func (sc *Screen) turn() int         { return max(1, sc.Turn) }
func (sc *Screen) draftName() string { return "what-if/" + ui.Itoa(sc.turn()) }

func (sc *Screen) saveDraft(w supposed) {
	w.Deal = sc.Game.Commitment()
	sc.KeepDraft(sc.draftName(), w)
}

func (sc *Screen) supposed() (w supposed) {
	if sc.Recall(sc.draftName(), &w); w.Deal != "" && w.Deal != sc.Game.Commitment() {
		return supposed{}
	}
	return w
}

func decided(d play.Directive) Try { return Try{Entries: []game.Entry{session.Decided(d)}} }

func (sc *Screen) apply(g *game.Game, tries []Try) error {
	if sc.turn() <= g.Sealed() {
		if err := g.Reopen(sc.turn()); err != nil {
			return err
		}
	}
	return suppose(g, tries)
}

// Trial plays the tries on a copy of the turn.
func (sc *Screen) Trial() *Trial { return sc.trial(sc.supposed().Tries) }

func (sc *Screen) trial(tries []Try) *Trial {
	turn := sc.turn()
	return sc.trials.Get(sc.Journal(), session.ID([]any{turn, tries}), func() *Trial {
		t, other := &Trial{Tries: tries}, sc.Game.Clone()
		if t.Was, t.Err = sc.Game.Play(turn); t.Err == nil {
			t.Err = sc.apply(other, tries)
		}
		if t.Err == nil {
			t.Now, t.Err = other.Play(turn)
		}
		t.State = other.Prepared(turn)
		if t.Writer = post.New(sc.Lang, other.Rules(turn), t.State); t.Err == nil {
			t.Outcomes, t.Everything = whatif.DiffOutcomes(t.Was.Events, t.Now.Events), whatif.Diff(t.Was.Events, t.Now.Events)
		}
		return t
	})
}

func (sc *Screen) adopt() error {
	tries := sc.supposed().Tries
	if len(tries) == 0 {
		return sc.Gone()
	}
	if err := sc.Change(sc.T(textWhatIfAdopted, "n", ui.Itoa(sc.turn())), func(g *game.Game) error { return sc.apply(g, tries) }); err != nil {
		return err
	}
	sc.KeepDraft(sc.draftName(), nil)
	sc.ShowTurn(sc.turn(), ui.StageReview)
	return nil
}

// try adds a supposition, unless the turn cannot be played with it.
func (sc *Screen) try(try Try) error {
	w := sc.supposed()
	w.Tries = slices.DeleteFunc(w.Tries, func(earlier Try) bool { return session.ID(earlier) == session.ID(try) })
	w.Tries, w.Pick = append(w.Tries, try), ui.Pick{Seat: w.Pick.Seat}
	if err := sc.trial(w.Tries).Err; err != nil {
		return err
	}
	sc.saveDraft(w)
	sc.Host.ScrollTo("") // the result stands at the top
	return nil
}

func (sc *Screen) pickOrder(in ui.Input) error {
	w, t := sc.supposed(), sc.Trial()
	w.Pick = ui.ReadPick(sc.Game.Rules(sc.turn()), t.State, in.Form)
	sc.saveDraft(w)
	return nil
}

func (sc *Screen) tryOrder(in ui.Input) error {
	t := sc.Trial()
	if t.Err != nil {
		return t.Err
	}
	pick := ui.ReadPick(t.Now.Rules, t.State, in.Form)
	if !pick.Whole(t.Now.Rules, t.State) {
		return sc.Problem(textWhatIfUnfinished)
	}
	return sc.try(Try{Send: &sentOrder{pick.Seat, pick.Order}})
}

// reversal names an order of the copy by its sender and its session.ID, and what is to become of it.
type reversal struct {
	Kind  play.DirectiveKind
	Seat  play.Seat
	Order string
}

func (sc *Screen) tryReverse(r reversal) error {
	t := sc.Trial()
	for i := 0; t.Err == nil && i < len(t.Now.Events); i++ {
		if e := &t.Now.Events[i]; e.Actor == r.Seat && reversalOf(e) == r.Kind && session.ID(e.Order) == r.Order {
			if r.Kind == play.Void {
				return sc.try(Try{Drop: &sentOrder{r.Seat, *e.Order}})
			}
			return sc.try(decided(play.Directive{Kind: r.Kind, Seat: r.Seat, Order: *e.Order}))
		}
	}
	return sc.Gone()
}

func reversalOf(e *play.Event) play.DirectiveKind {
	switch {
	case e.Kind == play.Accepted:
		return play.Void
	case e.Kind == play.Refused && e.Why != play.WhyVoided:
		return play.Accept
	}
	return ""
}

func (sc *Screen) tryDraw(a drawArgs) error {
	t, named := sc.Trial(), draw{a.Name, a.N}
	if t.Err != nil {
		return t.Err
	}
	for _, option := range session.DrawOptions(t.Now, named.find(t.Now)) {
		if ui.PickCode(option) == a.Value {
			return sc.try(Try{Pin: &pin{named, option}})
		}
	}
	return sc.Gone()
}
