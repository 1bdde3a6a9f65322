package closing

import (
	"slices"
	"time"

	. "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"metro2019/app/internal/panel/traces"
	"metro2019/app/internal/ruleedit"
	"metro2019/app/internal/session"
	"metro2019/app/internal/ui"
	"metro2019/engine/game"
	"metro2019/engine/lang"
	"metro2019/engine/post"
	"metro2019/engine/whatif"
)

// doubts is what the outcome of one resolution rests on.
type doubts struct {
	of    *game.Played
	found []whatif.Dependency
	known bool
}

// restsOn returns what the outcome of a turn rests on. That takes dozens of
// resolutions, so it is worked out once the screen is drawn; known is false till then.
func (sc *Screen) restsOn(p *game.Played) (found []whatif.Dependency, known bool) {
	if state := &sc.doubts; state.of != p {
		*state = doubts{of: p}
		sc.Host.After(50*time.Millisecond, func() {
			if state.of == p {
				state.found, _ = session.Supposed(p).Dependencies() // p has been resolved, so this cannot fail
				state.known = true
			}
		})
	}
	return sc.doubts.found, sc.doubts.known
}

// dependencies says before sealing what the outcome of the open turn rests on.
func (sc *Screen) dependencies() Node {
	p, err := sc.Game.Play(sc.Turn)
	if err != nil || p.Question != nil {
		return nil
	}
	found, known := sc.restsOn(p)
	group := func(title lang.Text, kinds ...whatif.DependencyKind) Node {
		own := slices.DeleteFunc(slices.Clone(found), func(dep whatif.Dependency) bool { return !slices.Contains(kinds, dep.Kind) })
		summary := Group{Text(sc.T(title) + " "), ui.Badge("warn", ui.Itoa(len(own)))}
		return If(len(own) > 0, sc.Fold("depends-"+string(kinds[0]), false, summary, func() Node {
			return Map(own, func(dep whatif.Dependency) Node {
				return Div(Class("supposition"), P(B(sc.Sentence(p.Rules, sc.supposition(p, &dep)))), traces.Difference(sc.Page, p, p, dep.Otherwise, dep.Difference))
			})
		}))
	}
	return sc.SecretCard(sc.T(textDepends), ID("dependencies"),
		If(!known, ui.Hint(sc.T(textDependsBusy))),
		If(known && found == nil, ui.Hint(sc.T(textDependsOnNothing))),
		group(textDependsSettings, whatif.OtherSetting),
		group(textDependsTimes, whatif.SentFirst, whatif.SentLast, whatif.SentLate),
		group(textDependsRules, whatif.NoOrder, whatif.NoPassive, whatif.NoDefence),
	)
}

func (sc *Screen) supposition(p *game.Played, dep *whatif.Dependency) string {
	sent := func(text lang.Text) string {
		return sc.T(text, "nick", sc.State(p.Turn).Nick(p.Input.Messages[dep.Message].From))
	}
	without := func(table string) string {
		return sc.T(textIfNoRule, "name", ruleedit.Place{Table: table, ID: dep.ID}.Name(p.Rules, sc.Lang))
	}
	switch dep.Kind {
	case whatif.SentFirst:
		return sent(textIfFirst)
	case whatif.SentLast:
		return sent(textIfLast)
	case whatif.SentLate:
		return sent(textIfLate)
	case whatif.NoOrder:
		return without(ruleedit.Orders)
	case whatif.NoPassive:
		return without(ruleedit.Passives)
	case whatif.NoDefence:
		return without(ruleedit.Defences)
	default:
		w := post.New(sc.Lang, p.Rules, nil)
		return sc.T(textIfSetting, "name", w.Setting(dep.ID), "value", w.SettingValue(dep.ID, dep.Value))
	}
}
