package post

import (
	"slices"

	"metro2019/engine/play"
	"metro2019/engine/post/markup"
	"metro2019/engine/rules"
)

// Reveal writes the last post of a game: the winners, who was who, each turn's
// story and the seed. turns are all that were played, and sides those that the GM
// has declared winners: none if he stopped the game. It is empty without a turn.
func (w Writer) Reveal(turns []Turn, sides []string) markup.Doc {
	turns = slices.DeleteFunc(slices.Clone(turns), func(t Turn) bool { return t.Result.State == nil })
	if len(turns) == 0 {
		return nil
	}
	last := turns[len(turns)-1]
	end := last.Result.State
	w = w.during(last)
	var p page
	p.block(markup.Banner, w.verdict(sides))
	if winners := w.Winners(last, sides); winners != 0 {
		p.line(bold(w.say(textWinners)), stop(w.nicks(winners)), w.say(textThanks))
	} else {
		p.line(w.say(textThanks))
	}
	p.spoiler(w.say(textWhoWasWho), each(slices.Collect(end.Seats().All()), func(seat play.Seat) string { return w.career(turns, seat) })...)
	authors := end.Setting(w.Rules, rules.SettingRevealAuthors) == "yes"
	for _, t := range turns {
		p.spoiler(w.say(textTurn, "n", itoa(t.number())), w.tracer(t).tale(authors)...)
	}
	p.line(w.say(textSeed, "seed", code(end.Seed)))
	return p.doc()
}

func (w Writer) verdict(sides []string) string {
	switch {
	case len(sides) == 0:
		return w.say(textStopped)
	case slices.Contains(sides, play.SideNobody):
		return w.say(textNobodyWins)
	}
	return w.say(either(len(sides) == 1, textOneWinner, textGameOver), "list", w.series(textAnd, each(sides, w.Side)))
}

// Winners returns who wins with these sides after a game's last turn, those who have
// left included. A side that the GM declares on his own wins with all who ended the
// game in its roles, or had earned its win.
func (w Writer) Winners(last Turn, sides []string) play.Seats {
	var winners play.Seats
	proposed, end := only(last.Result.Events, play.Wins), last.Result.State
	for _, id := range sides {
		if i := slices.IndexFunc(proposed, func(e *play.Event) bool { return e.ID == id }); i >= 0 {
			winners |= proposed[i].Seats
			continue
		}
		for seat := range end.Seats().All() {
			side, role := w.Rules.Side(id), w.Rules.Role(end.Player(seat).Role)
			if side != nil && role != nil && side.Members.Has(role) || slices.Contains(end.Player(seat).Earned, id) {
				winners.Add(seat)
			}
		}
	}
	return winners
}

// career is one seat's game in a line: its players, its roles, and how it ended.
func (w Writer) career(turns []Turn, seat play.Seat) string {
	first := turns[0].Before.Player(seat)
	var nicks []string
	// Each life is a sentence, which ends when he leaves.
	var lives []string
	fate := []string{w.during(turns[0]).name(tableRoles, first.Dealt)}
	for _, t := range turns {
		then, turn := w.during(t), itoa(t.number())
		if then.Nicks[seat-1] != t.Before.Nick(seat) {
			nicks = append(nicks, w.say(textSince, "n", turn, "what", then.nick(seat)))
		}
		for _, e := range only(t.Result.Events, play.RoleChanged, play.Left, play.Directed) {
			switch {
			case e.Target != seat:
			case e.Kind == play.Left:
				fate = append(fate, w.say(textLeftIn, "n", turn, "cause", then.Cause(e.ID)))
				lives, fate = append(lives, stop(capital(commas(fate)))), nil
			case e.Kind == play.RoleChanged:
				fate = append(fate, w.say(textSince, "n", itoa(firstTurnAs(t, e)), "what", then.name(tableRoles, e.Word)))
			case e.Why == 0 && t.Input.Directives[e.Entry].Kind == play.Revive:
				fate = append(fate, w.say(textBackIn, "n", turn))
			}
		}
	}
	if turns[len(turns)-1].Result.State.InPlay.Has(seat) {
		fate = append(fate, w.say(textToTheEnd))
	}
	who := user(first.Nick)
	if len(nicks) > 0 {
		who += " (" + commas(nicks) + ")"
	}
	return itoa(int(seat)) + ". " + who + " — " + prose(prose(lives...), stop(capital(commas(fate))))
}

// firstTurnAs is the first turn that a player starts in his new role.
func firstTurnAs(t Turn, change *play.Event) int {
	if change.Phase == play.PhaseDirectives {
		return t.number()
	}
	return t.number() + 1
}

// tale is the trace for players, once the game is over: no routine, nothing that
// anyone wrote, and no author of it unless authors is set.
func (tr *tracer) tale(authors bool) []string {
	tr.story = true
	var lines, totals []string
	for _, group := range tr.counts() {
		if seat := candidate(tr.log.At(group[0])); tr.total(seat) != 0 {
			totals = append(totals, tr.nick(seat)+" — "+tr.number(tr.total(seat)))
		}
	}
	if len(totals) > 0 {
		lines = append(lines, tr.say(textTrueTotals, "list", commas(totals)))
	}
	for _, group := range tr.groups() {
		group = slices.DeleteFunc(group, func(ref play.Ref) bool { return !tr.fitToTell(ref, authors) })
		if slices.ContainsFunc(group, tr.memorable) {
			lines = append(lines, tr.words(group))
		}
	}
	for _, e := range only(tr.log, play.AnonTaken) {
		if authors {
			lines = append(lines, tr.tell(textAuthor, e))
		}
	}
	if len(lines) == 0 {
		return []string{tr.say(textQuietTurn)}
	}
	return lines
}

// memorable events earn their line a place in the story. A guard or a disguise
// does not: if it mattered, it is named where it did.
func (tr *tracer) memorable(ref play.Ref) bool {
	switch e := tr.log.At(ref); e.Kind {
	case play.Lapsed, play.Failed, play.Stopped, play.NoEffect:
		row := tr.row(e.ID)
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
		return authors || !carriesText(tr.row(e.ID))
	default:
		return e.Phase != play.PhaseJudging && (authors || !carriesText(tr.rowOf(tr.log.At(tr.anchor(ref)))))
	}
}

// override reports whether a directive is one that the reveal must own up to.
func (tr *tracer) override(e *play.Event, authors bool) bool {
	switch d := &tr.turn.Input.Directives[e.Entry]; d.Kind {
	case play.Announce, play.Tell, play.Outcome, play.Draw: // the last two show where they take effect
		return false
	default:
		return authors || !carriesText(tr.row(d.Order.Word))
	}
}
