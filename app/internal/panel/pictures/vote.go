package pictures

import (
	"slices"

	. "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"metro2019/app/internal/session"
	"metro2019/app/internal/ui"
	"metro2019/engine/game"
	"metro2019/engine/lang"
	"metro2019/engine/play"
	"metro2019/engine/rules"
)

// vote is a table of bars on one scale, from low to high.
type vote struct {
	scene
	low, high float64
}

// voteCard draws a turn's vote, if any ballot was counted.
func voteCard(pg *ui.Page, g *game.Game, p *game.Played) Node {
	if !slices.ContainsFunc(p.Events, func(e play.Event) bool { return e.Kind == play.BallotCounted }) {
		return nil
	}
	return card(pg, "vote", textVote, func() Node { return vote{scene: sceneOf(pg, g, p.Turn)}.view(p) })
}

func (v vote) view(p *game.Played) Node {
	const shortestScale = 4
	bars := barsOf(v.rules, v.state, p.Events)
	var anyLost, anyTakenOff bool
	var teams []string
	for _, b := range bars {
		up, down := b.sums()
		v.low = min(v.low, up-down)
		for _, one := range b.lost {
			up += max(one.weight, 0)
		}
		v.high, anyLost, anyTakenOff = max(v.high, up, shortestScale), anyLost || b.lost != nil, anyTakenOff || down > 0
		for _, one := range append(b.ballots, ballot{voter: b.candidate}) {
			if one.voter > 0 {
				teams = append(teams, v.role(one.voter).Team)
			}
		}
	}
	sample := func(class string, words lang.Text) Node {
		return Li(drawing("icon", ui.Shape("rect", nil, "class", class, "x", "1", "y", "2", "width", "12", "height", "10")), Text(v.T(words)))
	}
	heads := []lang.Text{textCandidate, textTotal, textBallots, textChanges}
	return Group{
		Table(Class("vote"), THead(Class("sr"), Tr(Map(heads, func(t lang.Text) Node { return Th(Attr("scope", "col"), Text(v.T(t))) }))), TBody(Map(bars, v.row))),
		v.verdict(p),
		legend(v.Page, nil,
			Map(v.rules.Teams, func(team rules.Team) Node { return If(slices.Contains(teams, team.ID), Li(v.TeamName(v.rules, &team))) }),
			If(anyTakenOff, sample("minus", textTakenOff)), If(anyLost, sample("lost", textLost))),
	}
}

func (v vote) row(b *bar) Node {
	return Tr(If(b.jailed, Class("chosen")),
		Th(Attr("scope", "row"), v.named(b.candidate), If(b.jailed, Span(Class("verdict"), signJailed.icon(), Text(v.T(textJailed))))),
		Td(Class("total"), B(Text(v.number(b.total))), v.blocks(b)),
		Td(Class("ballots"),
			Map(b.ballots, func(one ballot) Node {
				return Group{Span(Class("voter"), v.named(one.voter), If(one.weight != 1, B(Text(" ("+v.number(one.weight)+")")))), Text(" ")}
			})),
		Td(Class("changes"), Map(b.changes, v.changeLine), If(b.void(), Div(Text(v.T(textVoid))))))
}

func (v vote) nick(seat play.Seat) string {
	if seat == play.Nobody {
		return v.T(textUnsigned)
	}
	return v.words.Value(rules.ValueBallot, play.Arg{Seat: seat})
}

func (v vote) named(seat play.Seat) Node {
	if seat < 1 {
		return Span(Text(v.nick(seat)))
	}
	role := v.role(seat)
	return Span(Class("dotted"), Title(role.Name.In(v.Lang)+" · "+role.TeamRow().Name.In(v.Lang)), v.TeamDot(v.rules, role.Team), Text(v.nick(seat)))
}

// changeLine says what changed, by which rule and at whose hand.
func (v vote) changeLine(c change) Node {
	rule := v.ruleName(c.Event)
	if c.Actor > 0 && c.Actor != c.voter && v.rules.Order(c.ID) != nil {
		rule += " (" + v.nick(c.Actor) + ")"
	}
	return Div(Text(ui.When(rule != "", rule+": ") + v.T(c.words, "nick", v.nick(c.voter), "n", v.number(c.N))))
}

// blocks go right from zero, ballot by ballot. What is taken off then goes back beneath them, to the total.
func (v vote) blocks(b *bar) Node {
	scale, at := v.high-v.low, -v.low
	up, down := b.sums()
	top, height := "2", "16"
	if down > 0 {
		height = "8"
	}
	var shapes Group
	block := func(class string, one ballot) {
		x, width := min(at, at+one.weight), max(one.weight, -one.weight)
		shapes = append(shapes, ui.Shape("rect", Group{v.paint(one.voter), El("title", Text(v.nick(one.voter)+": "+v.number(one.weight)))},
			"class", class, "x", percent(x, scale), "width", percent(width, scale), "y", top, "height", height))
		at += one.weight
	}
	for _, one := range b.ballots {
		if one.weight > 0 {
			block("plus", one)
		}
	}
	for _, one := range b.lost {
		block("lost", ballot{one.voter, max(one.weight, 0)})
	}
	at, top = up-v.low, "11"
	for _, one := range b.ballots {
		if one.weight < 0 {
			block("minus", one)
		}
	}
	if b.lowered > 0 {
		shapes = append(shapes, ui.Shape("rect", nil, "class", "minus", "x", percent(at-b.lowered, scale), "width", percent(b.lowered, scale), "y", top, "height", height))
	}
	zero := percent(-v.low, scale)
	return drawing("blocks"+ui.When(b.void(), " void"), shapes, ui.Shape("line", nil, "x1", zero, "x2", zero, "y1", "-2", "y2", "22"))
}

// verdict gives, in the trace's own words, whatever decided the vote other than the highest bar.
func (v vote) verdict(p *game.Played) Node {
	var told []play.Ref
	for i := range p.Events {
		switch e := &p.Events[i]; {
		case e.Kind == play.NoVerdict, e.Kind == play.BallotsHidden:
			told = append(told, play.Ref(i+1))
		case e.Kind == play.Left && exitSign(e.ID) == signJailed && e.Cause != 0 && p.Events.At(e.Cause).Kind != play.Leaders:
			told = append(told, e.Cause)
		}
	}
	lines := Map(slices.Compact(told), func(ref play.Ref) Node {
		return P(v.Sentence(v.rules, v.words.Event(session.PostTurn(p, 0), ref).Text))
	})
	return If(told != nil, ui.Note("", lines))
}
