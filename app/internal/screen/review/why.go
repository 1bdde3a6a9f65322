package review

import (
	"slices"

	. "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"metro2019/app/internal/panel/traces"
	"metro2019/app/internal/session"
	"metro2019/app/internal/ui"
	"metro2019/engine/play"
	"metro2019/engine/whatif"
)

// Why explains one event: its causes, and the single orders that it needed.
type Why struct{ Chain, Needed []string }

// Whys returns the explanations that are open in the turn on the screen.
func (sc *Screen) Whys() map[play.Ref]*Why {
	return sc.whys.Get(sc.Journal(), sc.Turn, func() map[play.Ref]*Why { return map[play.Ref]*Why{} })
}

func (sc *Screen) explain(ref play.Ref) error {
	if sc.Whys()[ref] != nil {
		delete(sc.Whys(), ref)
		return nil
	}
	p, err := sc.Game.Play(sc.Turn)
	if err != nil {
		return err
	}
	needed, err := session.Supposed(p).Needed(ref)
	if err != nil {
		return err
	}
	// An accepted order, and an attack, are told again by the line of what came of them.
	chain := slices.DeleteFunc(whatif.Chain(p.Rules, p.Events, ref), func(c play.Ref) bool {
		e := p.Events.At(c)
		return c != ref && (e.Kind == play.Accepted || e.Kind == play.Attacked && p.Events.At(c+1).Cause == c)
	})
	why, w := &Why{Chain: traces.EventLines(sc.Page, p, p.Result, chain)}, sc.Writer(sc.Turn)
	for _, n := range needed {
		if e := p.Events.At(n); e.Kind == play.Accepted {
			why.Needed = append(why.Needed, sc.State(sc.Turn).Nick(e.Actor)+" — "+w.Order(*e.Order))
		} else {
			why.Needed = append(why.Needed, traces.EventLines(sc.Page, p, p.Result, []play.Ref{n})...)
		}
	}
	sc.Whys()[ref] = why
	return nil
}

// whyButton ends a line of the outcome or trace of sc.Turn, and holds the answer once asked.
func (sc *Screen) whyButton(ref play.Ref) Node {
	if ref == 0 {
		return nil
	}
	why := sc.Whys()[ref]
	ask := ui.Button("link why-link", sc.T(textWhy), askWhy.Click(ref), If(why != nil, Aria("expanded", "true")))
	if why == nil {
		return ask
	}
	r := sc.Game.Rules(sc.Turn)
	return Group{ask, ui.Note("why", Ol(sc.Sentences(r, Li, why.Chain)),
		If(why.Needed == nil, P(Class("muted"), Text(sc.T(textWhyNoneNeeded)))),
		If(why.Needed != nil, Group{P(B(Text(sc.T(textWhyNeeded)))), Ul(sc.Sentences(r, Li, why.Needed))}))}
}
