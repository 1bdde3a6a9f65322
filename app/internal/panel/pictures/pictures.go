// Package pictures draws the vote, the night and the course of a game. Each is worked
// out from the events that the trace tells, and knows no role or team.
package pictures

import (
	"strconv"
	"strings"

	. "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"metro2019/app/internal/ui"
	"metro2019/engine/game"
	"metro2019/engine/lang"
	"metro2019/engine/play"
	"metro2019/engine/post"
	"metro2019/engine/rules"
)

// Turn draws the vote and the night of a turn, where it has them. One that cannot be played has neither.
func Turn(pg *ui.Page, g *game.Game, turn int) Node {
	p, err := g.Play(turn)
	return Iff(err == nil, func() Node { return Group{voteCard(pg, g, p), nightCard(pg, g, p)} })
}

// card is a picture's box. The picture is built once it is unfolded and comes near the screen.
func card(pg *ui.Page, id string, title lang.Text, draw func() Node) Node {
	secret := pg.Screen != ui.ScreenViewer
	head := Group{H2(Text(pg.T(title))), If(secret, pg.SecretBadge())}
	return Section(ui.Classes("card picture", ui.When(secret, "secret")), pg.Fold(id, true, head, func() Node {
		drawn, rest := ui.Long(pg, id, 0, []func() Node{draw}, func(draw func() Node) Node { return draw() })
		return Group{drawn, rest}
	}))
}

// scene is one turn of a game, as the pictures name and paint it.
type scene struct {
	*ui.Page
	rules *rules.Ruleset
	// state is the game as the turn's orders find it.
	state *play.State
	words post.Writer
}

func sceneOf(pg *ui.Page, g *game.Game, turn int) scene {
	r, s := g.Rules(turn), g.Prepared(turn)
	return scene{pg, r, s, post.New(pg.Lang, r, s)}
}

func (sc scene) role(seat play.Seat) *rules.Role { return sc.rules.Role(sc.state.Player(seat).Role) }

// paint gives a shape the colour of a player's team.
func (sc scene) paint(seat play.Seat) Node {
	return Iff(seat > 0, func() Node { return Attr("color", sc.TeamColour(sc.rules, sc.role(seat).Team)) })
}

func (sc scene) teamHeading(r *rules.Ruleset, team *rules.Team) Node {
	return Group{sc.TeamDot(r, team.ID), Text(ui.Capitalized(team.Name.In(sc.Lang)))}
}

// ruleName names the order, passive, mark, trap or attack that an event comes of.
func (sc scene) ruleName(e *play.Event) string {
	order, passive := sc.rules.Order(e.ID), sc.rules.Passive(e.ID)
	switch {
	case e.Why == play.WhyTrap:
		return sc.T(textTrap)
	case e.Kind == play.MarkRanOut:
		return ui.Capitalized(sc.rules.Mark(e.ID).Name.In(sc.Lang))
	case e.Kind == play.Attacked:
		return ui.Capitalized(sc.words.Cause(e.ID))
	case passive != nil && (order == nil || byPassive(e)):
		return passive.Name.In(sc.Lang)
	case order != nil:
		return order.Name.In(sc.Lang)
	}
	return ""
}

// byPassive tells a passive's event from an order's, where a ruleset gives both one id.
func byPassive(e *play.Event) bool {
	return e.Kind == play.Triggered || e.Kind == play.TotalLowered || e.Kind == play.NotJailed || e.Yes && e.Kind != play.BallotStolen
}

// number writes a weight as the trace does.
func (sc scene) number(n float64) string {
	return strings.NewReplacer("-", "−", ".", sc.T(textDecimalPoint)).Replace(strconv.FormatFloat(n, 'f', -1, 64))
}

func decimal(n float64) string { return strconv.FormatFloat(n, 'f', 1, 64) }

func percent(part, whole float64) string { return decimal(100*part/whole) + "%" }

// drawing is an SVG that the words beside it tell in full.
func drawing(class string, shapes ...Node) Node {
	return SVG(Class(class), Aria("hidden", "true"), Group(shapes))
}

// spoken is for a screen reader alone.
func spoken(words string) Node { return Span(Class("sr"), Text(words)) }

// placed puts shapes at a point of a drawing that stretches, without stretching them.
func placed(x, y string, shapes ...Node) Node { return ui.Shape("svg", Group(shapes), "x", x, "y", y) }
