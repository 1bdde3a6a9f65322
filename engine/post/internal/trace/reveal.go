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

// tale is the trace for players, once the game is over: no routine, nothing that
// anyone wrote, and no author of it unless authors is set.
func (tr *tracer) tale(authors bool) []string {
	tr.story = true
	var lines, totals []string
	for _, group := range tr.counts() {
		if seat := candidate(tr.log.At(group[0])); tr.total(seat) != 0 {
			totals = append(totals, tr.withTotal(seat))
		}
	}
	if len(totals) > 0 {
		lines = append(lines, tr.Say(textTrueTotals, "list", prose.Commas(totals)))
	}
	for _, group := range tr.groups() {
		group = slices.DeleteFunc(group, func(ref play.Ref) bool { return !tr.fitToTell(ref, authors) })
		if slices.ContainsFunc(group, tr.memorable) {
			lines = append(lines, tr.words(group))
		}
	}
	if authors {
		for _, e := range audience.Only(tr.log, play.AnonTaken) {
			lines = append(lines, tr.Tell(textAuthor, e))
		}
	}
	if len(lines) == 0 {
		return []string{tr.Say(textQuietTurn)}
	}
	return lines
}

// memorable events earn their line a place in the story. A guard or a disguise
// does not: if it mattered, it is named where it did.
func (tr *tracer) memorable(ref play.Ref) bool {
	switch e := tr.log.At(ref); e.Kind {
	case play.Lapsed, play.Failed, play.Stopped, play.NoEffect:
		row := tr.Row(e.ID)
		return e.Why != play.WhyNotInPlay && e.Kind != play.Lapsed && row != nil && (row.Effect == rules.EffectAttack ||
			row.Effect == rules.EffectRecruit || row.Effect == rules.EffectControl)
	case play.Done, play.Guarded, play.Covered, play.Shielded, play.Warded, play.Jammed, play.Extended, play.WillRepeat,
		play.Deflecting, play.Unleashed, play.ItemGained, play.ItemLost, play.NothingFound, play.TrapSet,
		play.PointsGained, play.Leaders, play.Refunded, play.Disguised, play.Forged:
		return false
	default:
		return true
	}
}

func (tr *tracer) fitToTell(ref play.Ref, authors bool) bool {
	e := tr.log.At(ref)
	switch e.Kind {
	case play.Drawn:
		return e.Yes
	case play.Directed:
		return tr.override(e, authors)
	case play.Stocked, play.Income, play.PointsHeld, play.Noted, play.BallotCounted, play.Total, play.LastWord,
		play.ChatRenewed, play.DutyMissed, play.Wins, play.ToldVisitors, play.ToldVisitor, play.ToldFailed, play.ToldText:
		return false
	case play.Steered, play.Delayed:
		return authors || !wording.CarriesText(tr.Row(e.ID))
	default:
		return e.Phase != play.PhaseJudging && (authors || !wording.CarriesText(tr.rowOf(tr.log.At(tr.anchor(ref)))))
	}
}

// override reports whether a directive is one that the reveal must own up to.
func (tr *tracer) override(e *play.Event, authors bool) bool {
	switch d := &tr.turn.Input.Directives[e.Entry]; d.Kind {
	case play.Announce, play.Tell, play.Outcome, play.Draw: // the last two show where they take effect
		return false
	default:
		return authors || !wording.CarriesText(tr.Row(d.Order.Word))
	}
}
