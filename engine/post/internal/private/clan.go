package private

import (
	"cmp"
	"slices"
	"strconv"

	"metro2019/engine/play"
	"metro2019/engine/post/internal/audience"
	"metro2019/engine/post/internal/prose"
	"metro2019/engine/post/internal/wording"
	"metro2019/engine/post/markup"
	"metro2019/engine/rules"
)

// ClanMessage opens a clan's chat.
func (w Writer) ClanMessage(team *rules.Team, members []play.Ally) markup.Doc {
	var p prose.Page
	p.Line(prose.Bold(w.Say(textClanChat, "team", prose.Capital(team.Name.In(w.Lang)))), w.Say(textYourClan, "list", w.allies(members)))
	p.Line(w.TeamText(team))
	var roles []string
	for _, member := range members {
		if !slices.Contains(roles, member.Role) {
			roles = append(roles, member.Role)
			p.Line(prose.Bold(prose.Stop(w.Name(wording.TableRoles, member.Role))), prose.Paragraph(w.Powers(w.Rules.Role(member.Role))...))
		}
	}
	p.Lines(w.TeamOrders(team.ID))
	p.Lines(w.Wins(w.Rules.Role(members[0].Role)))
	p.Line(w.Say(textClanMoves), w.Say(prose.Either(w.MayChange(rules.KindTeam), textClanMayChange, textClanMoveIsFinal)))
	return p.Doc()
}

// ClanReport repeats a clan's orders as they were sent. next writes by the rules of the turn to come.
func (w Writer) ClanReport(next Writer, turn int, clan audience.Clan) markup.Doc {
	return prose.Document(w.clanLines(next, turn, clan)...)
}

func (w Writer) clanLines(next Writer, turn int, clan audience.Clan) []string {
	roster, orders := clan.Roster(), clan.Only(play.ClanOrder)
	lines := []string{prose.Bold(w.Say(textReport, "reader", prose.Capital(w.Name(wording.TableTeams, roster.ID)), "n", strconv.Itoa(turn)))}
	members := roster.Seats & roster.Audience // one who has just joined moved as an outsider
	for _, e := range orders {
		members.Add(e.Actor)
	}
	for seat := range members.All() {
		var sent, refused []string
		for _, e := range orders {
			if e.Actor == seat && e.Why != 0 {
				refused = append(refused, w.Say(textRefusal, "order", w.Brief(e.Order), "why", w.Why(e)))
			} else if e.Actor == seat {
				sent = append(sent, prose.Stop(w.Order(e.Order, w.Value)))
			}
		}
		lines = append(lines, w.Nick(seat)+" — "+cmp.Or(prose.Paragraph(append(sent, refused...)...), w.Say(textNoOrders)))
	}
	if roster.Seats == 0 {
		return append(lines, w.clanGone(roster.ID))
	}
	return append(lines, prose.Paragraph(next.reserves(roster), w.Tell(textInClan, roster)))
}

// clanGone speaks only of the role if the clan is that of the reborn, whose chat and side hold others too.
func (w Writer) clanGone(clan string) string {
	if role := w.Rules.Role(w.Rules.Rebirth.Role); role != nil && role.Team == clan {
		return w.Say(textRebornGone, "role", role.Name.In(w.Lang))
	}
	return w.Say(textClanGone)
}

// reserves says which of a clan's orders with a limit for the game are still open.
func (w Writer) reserves(roster *play.Event) string {
	var sentences []string
	for i := range w.Rules.Orders {
		row := &w.Rules.Orders[i]
		if !row.Limits.Shared || row.Limits.Uses == 0 || !slices.Contains(row.Teams, roster.ID) || !w.Playable(row) {
			continue
		}
		spent := roster.Deeds != nil && (slices.Contains(roster.Deeds.Used, row.ID) || slices.Contains(roster.Deeds.Used, row.Word))
		sentences = append(sentences, w.Say(prose.Either(spent, textSpent, textInReserve), "order", row.Name.In(w.Lang)))
	}
	return prose.Paragraph(sentences...)
}
