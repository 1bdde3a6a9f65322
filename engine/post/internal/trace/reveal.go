package trace

import (
	"slices"
	"strconv"

	"metro2019/engine/play"
	"metro2019/engine/post/internal/audience"
	"metro2019/engine/post/internal/prose"
	"metro2019/engine/post/internal/wording"
	"metro2019/engine/post/markup"
	"metro2019/engine/rules"
)

// Reveal writes the last post of a game. It is the one public text that is made of
// secrets, and so stands here. turns are finished ones, and there is at least one.
// colourOf gives a role's colour, or none.
func Reveal(turns []Turn, sides []string, colourOf func(role string) string) markup.Doc {
	last := turns[len(turns)-1]
	end := last.Result.State
	w := last.Writer
	var p prose.Page
	p.Block(markup.Banner, verdict(w, sides))
	if winners := Winners(w.Rules, last.Result, sides); winners != 0 {
		p.Line(prose.Bold(w.Say(textWinners)), prose.Stop(w.NickList(winners)), w.Say(textThanks))
	} else {
		p.Line(w.Say(textThanks))
	}
	p.Spoiler(w.Say(textWhoWasWho), prose.Each(slices.Collect(end.Seats().All()), func(seat play.Seat) string { return career(w, turns, seat, colourOf) })...)
	authors := end.Setting(w.Rules, rules.SettingRevealAuthors) == "yes"
	for _, t := range turns {
		p.Spoiler(w.Say(wording.TextTurn, "n", strconv.Itoa(t.ordinal())), t.tracer().tale(authors)...)
	}
	p.Line(w.Say(textSeed, "seed", prose.Code(end.Seed)))
	return p.Doc()
}

func verdict(w wording.Writer, sides []string) string {
	switch {
	case len(sides) == 0:
		return w.Say(textStopped)
	case slices.Contains(sides, play.SideNobody):
		return w.Say(textNobodyWins)
	}
	return w.Say(prose.Either(len(sides) == 1, textOneWinner, textGameOver), "list", w.Series(wording.TextAnd, prose.Each(sides, w.Side)))
}

// Winners returns who wins with these sides, by the last turn's proposal or else by their roles.
func Winners(r *rules.Ruleset, last *play.Result, sides []string) play.Seats {
	var winners play.Seats
	proposed, end := audience.Only(last.Events, play.Wins), last.State
	for _, id := range sides {
		if i := slices.IndexFunc(proposed, func(e *play.Event) bool { return e.ID == id }); i >= 0 {
			winners |= proposed[i].Seats
			continue
		}
		for seat := range end.Seats().All() {
			side, role := r.Side(id), r.Role(end.Player(seat).Role)
			if side != nil && role != nil && side.Members.Has(role) || slices.Contains(end.Player(seat).Earned, id) {
				winners.Add(seat)
			}
		}
	}
	return winners
}

// career is one seat's game in a line: its players, its roles, and how it ended.
func career(w wording.Writer, turns []Turn, seat play.Seat, colourOf func(role string) string) string {
	first := turns[0].Before.Player(seat)
	named := func(then wording.Writer, role string) string {
		return prose.Painted(colourOf(role), then.Name(wording.TableRoles, role))
	}
	var nicks []string
	// Each life is a sentence, which ends when he leaves.
	var lives []string
	fate := []string{named(turns[0].Writer, first.Dealt)}
	for _, t := range turns {
		then, turn := t.Writer, strconv.Itoa(t.ordinal())
		if then.Nicks[seat-1] != t.Before.Nick(seat) {
			nicks = append(nicks, w.Say(textSince, "n", turn, "what", then.Nick(seat)))
		}
		for _, e := range audience.Only(t.Result.Events, play.RoleChanged, play.Left, play.Directed) {
			switch {
			case e.Target != seat:
			case e.Kind == play.Left:
				fate = append(fate, w.Say(textLeftIn, "n", turn, "cause", then.Cause(e.ID)))
				lives, fate = append(lives, prose.Stop(prose.Capital(prose.Commas(fate)))), nil
			case e.Kind == play.RoleChanged:
				fate = append(fate, w.Say(textSince, "n", strconv.Itoa(firstTurnAs(t, e)), "what", named(then, e.Word)))
			case e.Why == 0 && t.Input.Directives[e.Entry].Kind == play.Revive:
				fate = append(fate, w.Say(textBackIn, "n", turn))
			}
		}
	}
	if turns[len(turns)-1].Result.State.InPlay.Has(seat) {
		fate = append(fate, w.Say(textToTheEnd))
	}
	who := prose.User(first.Nick)
	if len(nicks) > 0 {
		who += " (" + prose.Commas(nicks) + ")"
	}
	return strconv.Itoa(int(seat)) + ". " + who + " — " + prose.Paragraph(prose.Paragraph(lives...), prose.Stop(prose.Capital(prose.Commas(fate))))
}

// firstTurnAs is the first turn that a player starts in his new role.
func firstTurnAs(t Turn, change *play.Event) int {
	if change.Phase == play.PhaseDirectives {
		return t.ordinal()
	}
	return t.ordinal() + 1
}
