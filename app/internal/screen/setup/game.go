package setup

import (
	"cmp"
	"slices"

	. "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"metro2019/app/internal/host"
	"metro2019/app/internal/panel/options"
	"metro2019/app/internal/rulesets"
	"metro2019/app/internal/ui"
	"metro2019/engine/game"
	"metro2019/engine/rules"
)

var (
	chooseRules = ui.Action("setup.rules", func(sc *Screen, key string) error {
		if set, ok := sc.Rulesets.Find(key); ok {
			sc.Rulesets.Follow(set)
		}
		return nil
	})
	pickRules   = ui.Entry("setup.rules-file", func(sc *Screen, in ui.Input) error { return sc.pickRules(in.File) })
	choosePhase = edits("setup.phase", func(sc *Screen, id string) error { sc.Setup.FirstPhase = id; return nil })
	startWith   = ui.Action("setup.start-with", func(sc *Screen, id string) error {
		if sc.Game == nil || !sc.CanRedeal() {
			return sc.Gone()
		}
		return options.Save(sc.Page, func(g *game.Game) error { return g.SetRules(1, g.Rules(1).StartingWith(id)) })
	})
)

// turned holds the last rules that were given another first phase, which costs a copy of them.
type turned struct {
	of, rules *rules.Ruleset
	first     string
}

// rulesToPlay are the Ruleset, from the phase that the GM has chosen to start with.
func (sc *Screen) rulesToPlay() *rules.Ruleset {
	if r, first := sc.Ruleset(), sc.Table().FirstPhase; sc.turned.of != r || sc.turned.first != first {
		sc.turned = turned{r, r.StartingWith(first), first}
	}
	return sc.turned.rules
}

// gameCard is the choice of game, with which setting up starts.
func (sc *Screen) gameCard() Node {
	return ui.Card(sc.T(textWhichGame), ID("which-game"), Div(Class("stack tight"),
		sc.rulesetChoice(), sc.phaseChoice(sc.rulesToPlay(), choosePhase)))
}

// phaseChoice presses the phase with which the rules start. The chips keep their places when that changes.
func (sc *Screen) phaseChoice(r *rules.Ruleset, choose ui.Act[string]) Node {
	listed := slices.SortedFunc(slices.Values(r.Phases), func(a, b rules.Phase) int { return cmp.Compare(a.ID, b.ID) })
	return Iff(len(listed) > 1, func() Node {
		return ui.Row(Span(Text(sc.T(textStartsWith))), Map(listed, func(p rules.Phase) Node {
			label := sc.T(textPhaseLength, "name", sc.T(p.Name), "n", ui.Itoa(p.Hours))
			return ui.Chip(label, p.ID == r.Phases[0].ID, ID("first-"+p.ID), choose.Click(p.ID))
		}))
	})
}

// Ruleset returns the rules of the game to be.
func (sc *Screen) Ruleset() *rules.Ruleset {
	if sc.editing() {
		return sc.Game.Rules(1)
	}
	return sc.Rulesets.Chosen()
}

func (sc *Screen) pickRules(f *host.File) error {
	if f == nil || f.Err != nil {
		return sc.Problem(textRulesUnread)
	}
	r, err := rulesets.Read(f)
	if err != nil {
		return sc.Problem(textRulesUnfit, "name", f.Name, "why", sc.Explain(err))
	}
	sc.Rulesets.Choose(r)
	return nil
}

func (sc *Screen) rulesetChoice() Node {
	chosen := sc.Ruleset()
	listed := false
	var chips Group
	for _, set := range sc.Rulesets.All() {
		pressed := !listed && set.Rules == chosen
		listed = listed || pressed
		chips = append(chips, ui.Chip(set.Name, pressed, chooseRules.Click(set.Key)))
	}
	return Group{
		ui.Row(chips, If(!listed, ui.Chip(chosen.Name.In(sc.Lang), true)), ui.FilePicker(sc.T(textSetupRulesFile), pickRules)),
		sc.RuleWarnings(chosen),
	}
}
