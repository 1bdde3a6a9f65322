package closing

import (
	"slices"

	. "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"metro2019/app/internal/session"
	"metro2019/app/internal/ui"
	"metro2019/engine/game"
	"metro2019/engine/intake"
	"metro2019/engine/play"
	"metro2019/engine/rules"
)

// keyUnnamed marks an order that the GM lets stand although its target went unnamed.
const keyUnnamed = "unnamed/"

// unnamedAnswer names an order by the ID of the decision that would void it.
type unnamedAnswer struct {
	ID     string
	Stands bool
}

var answerUnnamed = ui.Action("turn.unnamed", func(sc *Screen, a unnamedAnswer) error {
	orders := sc.unnamed()
	i := slices.IndexFunc(orders, func(e *play.Event) bool { return session.ID(session.Reversal(e)) == a.ID })
	if i < 0 {
		return sc.Gone()
	}
	void := session.Reversal(orders[i])
	if !a.Stands {
		return sc.Change(sc.Writer(sc.Game.Turn()).Directive(void), func(g *game.Game) error { return sc.AddOverruling(g, session.Decided(void)) })
	}
	return sc.Change(sc.T(textUnnamedStood), func(g *game.Game) error { g.SetValue(g.Turn(), keyUnnamed+a.ID, "yes"); return nil })
})

// unnamed lists the open turn's accepted orders whose senders had to name the target
// in an anonymous message and did not, until the GM has ruled on them.
func (sc *Screen) unnamed() []*play.Event {
	if sc.Setting(rules.SettingOrderAnnounce) != "anon" {
		return nil
	}
	turn := sc.Game.Turn()
	return slices.DeleteFunc(sc.Expected(play.Accepted), func(e *play.Event) bool {
		if sc.Rules().Order(e.ID).Effect != rules.EffectBorrow || session.Overruled(e) {
			return true
		}
		namesTarget := func(anon *play.Event) bool {
			return anon.Actor == e.Actor && intake.Named(intake.ContextOf(sc.Game, turn), anon.Word).Has(e.Order.Args[0].Seat)
		}
		return sc.Game.Value(turn, keyUnnamed+session.ID(session.Reversal(e))) != "" || slices.ContainsFunc(sc.Expected(play.AnonTaken), namesTarget)
	})
}

// unnamedCard asks about each such order, beside the sender's own anonymous messages.
func (sc *Screen) unnamedCard() Node {
	state := sc.State(sc.Turn)
	return Map(sc.unnamed(), func(e *play.Event) Node {
		id, name := session.ID(session.Reversal(e)), sc.T(sc.Rules().Order(e.ID).Name)
		anons := slices.DeleteFunc(sc.Expected(play.AnonTaken), func(anon *play.Event) bool { return anon.Actor != e.Actor })
		return sc.SecretCard(sc.T(textUnnamedTitle), ID("unnamed-"+ui.Itoa(e.Actor)), ui.Note("bad",
			P(Text(sc.T(textUnnamed, "nick", state.Nick(e.Actor), "order", name, "target", state.Nick(e.Order.Args[0].Seat)))),
			Map(anons, func(anon *play.Event) Node { return BlockQuote(Class("as-typed"), Text(anon.Word)) }),
			ui.Row(
				ui.Button("secondary small", sc.T(textUnnamedStands), answerUnnamed.Click(unnamedAnswer{id, true})),
				ui.Button("secondary small", sc.T(textUnnamedVoid), answerUnnamed.Click(unnamedAnswer{id, false})),
			)))
	})
}
