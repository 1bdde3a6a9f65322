package moves

import (
	"slices"

	. "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"metro2019/app/internal/inbox"
	"metro2019/app/internal/session"
	"metro2019/app/internal/ui"
	"metro2019/engine"
	"metro2019/engine/play"
	"metro2019/engine/rules"
)

// clansToKill lists the clans whose kill is open and has not been sent. It is due from no one player, so no
// player's row lacks it. A kill that has few uses is not awaited, nor one of a clan whose members have all passed.
func (sc *Screen) clansToKill(in *session.Inbox) []string {
	return sc.kills.Get(sc.Journal(), in.Turn, func() (clans []string) {
		if in.Played == nil {
			return nil
		}
		for seat := range (in.State.InPlay &^ inbox.Standing(in.Played).Passed).All() {
			clan := in.ClanOf(seat)
			isDue := func(o play.Option) bool {
				sent := func(e play.Event) bool {
					return e.Kind == play.Accepted && e.ID == o.Row.ID && in.ClanOf(e.Actor) == clan
				}
				return o.Row.Kind == rules.KindTeam && o.Row.Attacks() && o.Why == 0 && o.UsesLeft < 0 && !slices.ContainsFunc(in.Played.Events, sent)
			}
			if clan != "" && !slices.Contains(clans, clan) && slices.ContainsFunc(engine.View(in.Rules, in.State, seat).Options, isDue) {
				clans = append(clans, clan)
			}
		}
		return clans
	})
}

func (sc *Screen) noKillBadge() Node { return Group{Text(" "), ui.Badge("", sc.T(textNoKill))} }

// killLines are the checklist's.
func (sc *Screen) killLines(in *session.Inbox) Node {
	return Map(sc.clansToKill(in), func(clan string) Node {
		return Div(B(Class("initial"), Text(sc.T(in.Rules.Team(clan).Name))), sc.noKillBadge())
	})
}
