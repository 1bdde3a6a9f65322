package private

import (
	"slices"
	"strconv"

	"metro2019/engine/lang"
	"metro2019/engine/play"
	"metro2019/engine/post/internal/prose"
	"metro2019/engine/post/markup"
	"metro2019/engine/rules"
)

// RoleMessage tells a player his role, from his view alone.
func (w Writer) RoleMessage(v *play.View) markup.Doc {
	p := w.roleMessage(v, textYourRole)
	p.Line(w.counters(v))
	if w.Rules.Board.On {
		p.Line(w.Say(textCartridges, "n", strconv.Itoa(v.Cartridges)), w.secrecy())
	} else {
		p.Line(w.secrecy())
	}
	p = append(p, w.blank(v)...)
	return p.Doc()
}

// secrecy says how far a role is a secret. Where the day is argued out in the thread, claiming one is part of the game.
func (w Writer) secrecy() string {
	return w.Say(prose.Either(w.VotesOpenly(), textNoQuoting, textNoReveal))
}

func (w Writer) roleMessage(v *play.View, greeting lang.Text) prose.Page {
	var p prose.Page
	p.Line(prose.Bold(w.Say(greeting, "reader", w.Nick(v.Seat), "role", v.Role.Name.In(w.Lang))), w.TeamAndStatus(v.Role))
	p.Lines(w.RoleLines(v.Role))
	p.Spoiler(w.Say(textRulings), w.Rulings(v.Role)...)
	p.Lines(w.company(v))
	if rebirth := w.Rules.Rebirth; rebirth.On && rebirth.Role == v.Role.ID && !v.Listed.Has(v.Seat) {
		p.Line(w.Say(textRebornVote))
	}
	p.Lines(w.howToWrite(v))
	return p
}

// company names those whom a player knows, in one line for each chat, so that he cannot
// take his old clan for his new side. A new clan's list leaves the old one out.
func (w Writer) company(v *play.View) []string {
	var lines []string
	add := func(text lang.Text, team *rules.Team, allies []play.Ally) {
		if len(allies) > 0 {
			lines = append(lines, w.Say(text, "team", team.Name.In(w.Lang), "list", w.allies(allies)))
		}
	}
	where := func(keep func(team *rules.Team, mate bool) bool) []play.Ally {
		return slices.DeleteFunc(slices.Clone(v.Allies), func(a play.Ally) bool {
			return !keep(w.Rules.Role(a.Role).TeamRow(), slices.Contains(v.Mates, a))
		})
	}
	own := v.Role.TeamRow()
	if own.Clan {
		add(textYourClan, own, where(func(team *rules.Team, mate bool) bool { return team == own || mate }))
		return lines
	}
	add(prose.Either(v.Role.Acquainted, textAcquainted, textYourAllies), own, v.Mates)
	for i := range w.Rules.Teams {
		clan := &w.Rules.Teams[i]
		add(textFormerClan, clan, where(func(team *rules.Team, mate bool) bool { return team == clan && !mate }))
	}
	return lines
}

func (w Writer) allies(allies []play.Ally) string {
	return prose.Commas(prose.Each(allies, func(a play.Ally) string { return w.WithRole(a.Seat, a.Role) }))
}

// howToWrite gives an example of every order that a seat has. The first is a whole
// move, so it leaves out what could not be sent with the rest.
func (w Writer) howToWrite(v *play.View) []string {
	var main, clan, more []string
	pass, vote, picked := "", "", false
	voteApart := w.VotesOpenly() || len(w.Rules.Phases) > 0
	for _, o := range v.Options {
		oneOf := slices.Contains(v.Role.TeamRow().OneOf, o.Row.ID)
		switch {
		case o.Row.Kind == rules.KindPass:
			pass = w.Say(textOrPass, "pass", w.Quoted(o.Row.Name.In(w.Lang)))
		case voteApart && o.Row.Kind == rules.KindVote:
			vote = w.Say(prose.Either(w.VotesOpenly(), textVoteInThread, textVoteHere), "marked", w.VoteMarking(), "example", w.Quoted(w.Example(o.Row)))
		case voteApart && o.Row.Kind == rules.KindUnvote:
			vote = prose.Paragraph(vote, w.Say(textToUnvote, "example", w.Quoted(w.Example(o.Row))))
		case voteApart && o.Row.Kind == rules.KindTeam:
			clan = append(clan, w.Quoted(w.Example(o.Row)))
		case o.Row.Kind == rules.KindVote || hasAbility(v, o.Row) && (!oneOf || !picked):
			main, picked = append(main, w.Example(o.Row)), picked || oneOf
		default:
			more = append(more, w.Quoted(w.Example(o.Row)))
		}
	}
	lines := []string{pass}
	if voteApart {
		lines[0] = "" // one who has only a vote has nothing to pass on
	}
	if len(main) > 0 {
		lines[0] = prose.Paragraph(w.Say(textWriteHere, "example", w.Quoted(prose.Join(". ", main...))), pass)
	}
	if len(clan) > 0 {
		lines = append(lines, w.Say(textWriteToClan, "list", prose.Commas(clan)))
	}
	if len(more) > 0 {
		lines = append(lines, w.Say(textAlsoWrite, "list", prose.Commas(more)))
	}
	return append(lines, vote)
}
