package pictures

import (
	"slices"
	"strings"
	"unicode/utf8"

	. "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"metro2019/app/internal/ui"
	"metro2019/engine/game"
	"metro2019/engine/play"
	"metro2019/engine/post"
	"metro2019/engine/rules"
)

// course is a line for each player through the sealed turns, like one of a metro.
type course struct {
	scene
	turns []*game.Played
	// acted holds for each turn those who sent an order that has a step.
	acted []play.Seats
	used  map[*sign]bool
}

// milestone is what befell a player in a turn. Its id is a cause of leaving, an attack's source or a role.
type milestone struct {
	sign *sign
	id   string
}

// Course draws a game's sealed turns, if it has any. Given a team, it keeps to those who began or ended in it.
// open, if not nil, binds a player's nick to an action.
func Course(pg *ui.Page, g *game.Game, team string, open func(play.Seat) Node) Node {
	return If(g.Sealed() > 0, card(pg, "course", textCourse, func() Node {
		c := &course{scene: sceneOf(pg, g, g.Sealed()), used: map[*sign]bool{}}
		for turn := 1; turn <= g.Sealed(); turn++ {
			p, err := g.Play(turn)
			if err != nil {
				return ui.Note("bad", Text(pg.Explain(err)))
			}
			if p.State == nil {
				return ui.Note("bad", Text(pg.T(textUnsettled, "turn", ui.Itoa(turn))))
			}
			c.add(p)
		}
		return c.view(team, open)
	}))
}

func (c *course) add(p *game.Played) {
	var acted play.Seats
	for i := range p.Events {
		if e := &p.Events[i]; notable(p.Rules, e) {
			acted.Add(e.Actor)
		}
	}
	c.turns, c.acted = append(c.turns, p), append(c.acted, acted)
}

// milestones lists what befell a player in a turn. A return with a new role is one thing.
func milestones(p *game.Played, seat play.Seat) (all []milestone) {
	out := !p.Opening.InPlay.Has(seat)
	for i := range p.Events {
		switch e := &p.Events[i]; {
		case e.Target != seat:
		case e.Kind == play.Left:
			all, out = append(all, milestone{exitSign(e.ID), e.ID}), true
		case e.Kind == play.Saved:
			all = append(all, milestone{signSaved, e.ID})
		case e.Kind == play.RoleChanged && !out:
			all = append(all, milestone{signChanged, e.Word})
		}
	}
	if out && p.State.InPlay.Has(seat) {
		all = append(all, milestone{signBack, p.State.Player(seat).Role})
	}
	return all
}

func (c *course) view(only string, open func(play.Seat) Node) Node {
	first, last := c.turns[0], c.turns[len(c.turns)-1]
	var groups, colours Group
	for i := range first.Rules.Teams {
		team := &first.Rules.Teams[i]
		var rows Group
		for seat := range first.Opening.Seats().All() {
			dealt := first.Rules.Role(first.Opening.Player(seat).Role)
			if dealt.Team == team.ID && slices.Contains([]string{"", team.ID, teamIn(last, last.State, seat)}, only) {
				rows = append(rows, c.row(seat, dealt, open))
			}
		}
		if rows == nil { // a team that players only join has no heading to name its colour
			colours = append(colours, If(c.everHeld(team.ID), Li(c.TeamName(first.Rules, team))))
			continue
		}
		groups = append(groups, TBody(Tr(Class("team"), Th(Attr("scope", "rowgroup"), c.teamHeading(first.Rules, team)),
			Td(c.numbers()), Td(Class("story"))), rows))
	}
	acted := Li(drawing("icon", ui.Shape("circle", nil, "class", "station", "cx", "7", "cy", "7", "r", "3")), Text(c.T(textActed)))
	return Group{Table(Class("course"), groups), legend(c.Page, c.used, colours, acted)}
}

func (c *course) everHeld(team string) bool {
	return slices.ContainsFunc(c.turns, func(p *game.Played) bool {
		return slices.ContainsFunc(p.State.Players, func(player play.Player) bool { return p.Rules.Role(player.Role).Team == team })
	})
}

func teamIn(p *game.Played, s *play.State, seat play.Seat) string {
	return p.Rules.Role(s.Player(seat).Role).Team
}

// x is a place along the lines, in turns from their start.
func (c *course) x(turns float64) string { return percent(turns, float64(len(c.turns))) }

// numbers name the turns: all of a short game's, and evenly spaced ones of a long one's.
func (c *course) numbers() Node {
	most := 12
	if len(c.rules.Phases) > 0 { // their labels are wider
		most = 8
	}
	var numbers Group
	for every, i := (len(c.turns)+most-1)/most, 0; i < len(c.turns); i += every {
		numbers = append(numbers, ui.Shape("text", Text(c.shortName(i+1)), "x", c.x(float64(i)+0.5), "y", "17"))
	}
	return drawing("track", numbers)
}

// shortName is a turn's number, after its phase's first letter if it has a phase: "N2".
func (c *course) shortName(turn int) string {
	phase, n := c.rules.PhaseOf(turn)
	if phase == nil {
		return ui.Itoa(n)
	}
	initial, _ := utf8.DecodeRuneInString(phase.Name.In(c.Lang))
	return string(initial) + ui.Itoa(n)
}

// fullName is "Turn 3" or "Night 2", kept on one line.
func (c *course) fullName(turn int) string {
	return strings.ReplaceAll(c.NameTurn(c.rules.PhaseNames(), turn), " ", "\u00a0")
}

func (c *course) row(seat play.Seat, dealt *rules.Role, open func(play.Seat) Node) Node {
	var marks Group
	var story, acted []string
	for i, p := range c.turns {
		middle, befell := float64(i)+0.5, milestones(p, seat)
		if c.acted[i].Has(seat) {
			acted = append(acted, c.rules.PhaseNames().Name(c.Lang, p.Turn))
			marks = append(marks, If(befell == nil, ui.Shape("circle", nil, "class", "station", "cx", c.x(middle), "cy", "50%", "r", "3")))
		}
		for n, m := range befell {
			words := c.fullName(p.Turn) + ": " + c.tell(p, m) + "."
			story, c.used[m.sign] = append(story, words), true
			marks = append(marks, placed(c.x(float64(i)+(float64(n)+0.5)/float64(len(befell))), "50%", El("title", Text(words)), m.sign.shape()))
		}
	}
	nick := B(Text(c.state.Nick(seat)))
	if open != nil {
		nick = ui.Button("link", c.state.Nick(seat), open(seat))
	}
	return Tr(
		Th(Attr("scope", "row"), Title(c.state.Nick(seat)+" — "+dealt.Name.In(c.Lang)), Div(nick, Small(Text(" "+dealt.Name.In(c.Lang))))),
		Td(drawing("track", c.guides(), c.line(seat), marks), If(acted != nil, spoken(c.T(textActedIn, "turns", strings.Join(acted, ", "))))),
		Td(Class("story"), Div(c.OwnWords(c.rules, strings.Join(story, " ")))))
}

// guides shade every other turn, so that the eye can follow one down the table.
func (c *course) guides() Node {
	return ui.Shape("line", nil, "class", "guides", "x2", "100%", "y1", "50%", "y2", "50%", "pathLength", ui.Itoa(len(c.turns)))
}

// line runs while a player is in play, in the colour of his team. It changes in the middle of a turn.
func (c *course) line(seat play.Seat) (stretches Group) {
	var halves []string
	for _, p := range c.turns {
		for _, s := range []*play.State{p.Opening, p.State} {
			halves = append(halves, ui.When(s.InPlay.Has(seat), teamIn(p, s, seat)))
		}
	}
	for from, to := 0, 1; from < len(halves); to++ {
		if to == len(halves) || halves[to] != halves[from] {
			stretches = append(stretches, If(halves[from] != "", ui.Shape("line", nil, "color", c.TeamColour(c.turns[from/2].Rules, halves[from]),
				"x1", c.x(float64(from)/2), "x2", c.x(float64(to)/2), "y1", "50%", "y2", "50%")))
			from = to
		}
	}
	return stretches
}

func (c *course) tell(p *game.Played, m milestone) string {
	detail := post.New(c.Lang, p.Rules, p.Opening).Cause(m.id)
	if m.sign == signChanged || m.sign == signBack {
		detail = p.Rules.Role(m.id).Name.In(c.Lang)
	}
	return c.T(m.sign.meaning) + ui.When(m.id != play.CauseVote, " ("+detail+")")
}
