package pictures

import (
	"math"
	"slices"
	"strconv"

	. "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"metro2019/app/internal/host"
	"metro2019/app/internal/ui"
	"metro2019/engine/game"
	"metro2019/engine/play"
	"metro2019/engine/rules"
)

var follow = ui.Action("night.follow", func(pg *ui.Page, seat play.Seat) error { return pg.Narrow(ui.Input{Value: ui.Itoa(seat)}) })

// The heights of a map's lines, in sixteenths of a rem. The stylesheet has the same.
const teamLine, nickLine, deedLine, playerGap = 28, 24, 17, 5

// night is a map: the players stand in two columns, and the arrows run between them.
type night struct {
	scene
	log   play.Log
	deeds []deed
	exits map[play.Seat]*sign
	// followed is the player whom it is narrowed to, and near all who have to do with him.
	followed play.Seat
	near     play.Seats

	// heads are where the arrows to each player end, and tails where each deed's begins.
	heads  map[play.Seat]port
	tails  map[deed]port
	height float64
}

// port is a point on the inner edge of a column: side 0 is the left one.
type port struct {
	side int
	y    float64
}

// nightCard draws who did what to whom in a turn, if anyone did anything. A tap on a player follows him.
func nightCard(pg *ui.Page, g *game.Game, p *game.Played) Node {
	title := textNight
	if len(p.Rules.Phases) > 0 {
		title = textDeeds
	}
	return If(len(deedsOf(p.Rules, p.Events)) > 0, card(pg, "night", title, func() Node { return nightOf(sceneOf(pg, g, p.Turn), p.Events).view() }))
}

func nightOf(sc scene, log play.Log) *night {
	n := &night{scene: sc, log: log, deeds: deedsOf(sc.rules, log), exits: map[play.Seat]*sign{}, heads: map[play.Seat]port{}, tails: map[deed]port{}}
	if sc.state.Seats().Has(sc.Seat) {
		n.followed = sc.Seat
	}
	for i := range log {
		if e := &log[i]; e.Kind == play.Left {
			n.exits[e.Target] = exitSign(e.ID)
		}
	}
	for _, d := range n.deeds {
		if n.shows(d) {
			n.near |= d.actor.Set() | d.target.Set()
		}
	}
	return n
}

func (n *night) shows(d deed) bool { return n.followed == play.Nobody || d.concerns(n.followed) }

// players lists those in the turn, team by team, and parts them where the columns come out level.
func (n *night) players() [2][]play.Seat {
	present := n.state.InPlay
	for _, d := range n.deeds {
		present |= d.actor.Set() | d.target.Set()
	}
	var seats []play.Seat
	heights := []int{0}
	for i := range n.rules.Teams {
		heading := teamLine
		for seat := range present.All() {
			if n.role(seat).Team == n.rules.Teams[i].ID {
				heights = append(heights, heights[len(seats)]+heading+nickLine+deedLine*len(n.deedsBy(seat))+playerGap)
				seats, heading = append(seats, seat), 0
			}
		}
	}
	// A team is kept in one column unless that costs more than a few lines.
	taller := func(cut int) int {
		height := max(heights[cut], heights[len(seats)]-heights[cut])
		if cut > 0 && cut < len(seats) && n.role(seats[cut-1]).Team == n.role(seats[cut]).Team {
			height += 3 * teamLine
		}
		return height
	}
	best := len(seats)
	for cut := range seats {
		if taller(cut) < taller(best) {
			best = cut
		}
	}
	return [2][]play.Seat{seats[:best], seats[best:]}
}

func (n *night) deedsBy(seat play.Seat) []deed {
	return slices.DeleteFunc(slices.Clone(n.deeds), func(d deed) bool { return d.actor != seat })
}

func (n *night) view() Node {
	seats, used := n.players(), map[*sign]bool{}
	left, right := n.column(0, seats[0]), n.column(1, seats[1])
	for _, d := range n.deeds {
		used[d.fate] = true
	}
	for _, exit := range n.exits {
		used[exit] = true
	}
	return Group{
		ui.Hint(n.T(textNightHint)),
		Div(ui.Classes("night", ui.When(n.followed != play.Nobody, "narrowed")), host.Grid(), left, n.arrows(), right),
		Div(Class("row spread"), legend(n.Page, used), If(n.followed != play.Nobody, ui.Button("secondary small", n.T(textEveryone), follow.Click(play.Nobody)))),
	}
}

// column writes one side, and notes where its arrows begin and end.
func (n *night) column(side int, seats []play.Seat) Node {
	var lines Group
	var team *rules.Team
	y := 0.0
	for _, seat := range seats {
		if own := n.role(seat).TeamRow(); own != team {
			team, y = own, y+teamLine
			lines = append(lines, H3(n.teamHeading(n.rules, team)))
		}
		n.heads[seat], y = port{side, y + nickLine/2}, y+nickLine
		for _, d := range n.deedsBy(seat) {
			n.tails[d], y = port{side, y + deedLine/2}, y+deedLine
		}
		lines, y = append(lines, n.player(seat)), y+playerGap
	}
	n.height = max(n.height, y)
	return Div(Class("side"), lines)
}

func (n *night) player(seat play.Seat) Node {
	next, exit := seat, n.exits[seat]
	if seat == n.followed {
		next = play.Nobody
	}
	nick, role := n.state.Nick(seat), n.role(seat).Name.In(n.Lang)
	return Button(Type("button"), ID("night-"+ui.Itoa(seat)), follow.Click(next), Aria("pressed", strconv.FormatBool(seat == n.followed)),
		ui.Classes("player", ui.When(exit != nil, "gone"), ui.When(n.near.Has(seat), "near")),
		drawing("edge", n.paint(seat)),
		Span(Class("who"), Title(nick+" — "+role), exit.icon(), B(Text(nick)), Small(Text(" "+role)), n.told(exit)),
		Map(n.deedsBy(seat), n.deedLine))
}

func (n *night) told(s *sign) Node {
	return Iff(s != nil, func() Node { return spoken(" (" + n.T(s.meaning) + ")") })
}

func (n *night) deedLine(d deed) Node {
	name, target := n.ruleName(n.log.At(d.ref)), ui.When(d.target != play.Nobody, " → "+n.state.Nick(d.target))
	if d.target == d.actor {
		target = " " + n.T(textOnSelf)
	}
	return Span(ui.Classes("deed", ui.When(d.fatal(), "fatal"), ui.When(n.shows(d), "near")), Title(name+target),
		spoken("; "), d.fate.icon(), Text(name), Span(Class("whom"), Text(target)), n.told(d.fate))
}

// arrows are curves, which stretch with the page, and their ends, which do not.
func (n *night) arrows() Node {
	drawn := slices.DeleteFunc(slices.Clone(n.deeds), func(d deed) bool { return d.target == play.Nobody || d.target == d.actor || !n.shows(d) })
	var curves, ends Group
	for _, d := range drawn {
		from, to := n.tails[d], n.landing(d, drawn)
		look := Group{n.paint(d.actor), ui.Classes("arrow", ui.When(d.thwarted(), "thwarted"), ui.When(d.fatal() || d.fate == signSaved, "blow"))}
		head := ui.Shape("path", nil, "class", "head", "d", "M0 0l10-4v8z")
		if d.thwarted() {
			head = ui.Shape("path", nil, "d", "M2-3.5l7 7M2 3.5l7-7M6 0h4")
		}
		curves = append(curves, ui.Shape("path", look, "d", n.curve(from, to)))
		ends = append(ends, El("g", look, n.end(from, ui.Shape("path", nil, "d", "M0 0h10")), n.end(to, head)))
	}
	return Div(Class("arrows"),
		drawing("curves", Attr("viewBox", "0 0 100 "+decimal(max(n.height, 1))), Attr("preserveAspectRatio", "none"), curves),
		drawing("ends", ends))
}

// landing spreads the arrows to one player along his nick, in the order in which they come from above.
func (n *night) landing(d deed, drawn []deed) port {
	above, all := 0.0, 0.0
	for _, other := range drawn {
		if other.target != d.target {
			continue
		}
		all++
		if a, b := n.tails[other], n.tails[d]; a.y < b.y || a.y == b.y && a.side < b.side {
			above++
		}
	}
	to := n.heads[d.target]
	to.y += (above - (all-1)/2) * min(9, (nickLine+playerGap)/all)
	return to
}

// curve crosses to the other column, or bows out from its own: the longer, the further.
func (n *night) curve(from, to port) string {
	bend := 50.0
	if from.side == to.side {
		bend = math.Abs(100*float64(from.side) - 8 - 60*math.Abs(from.y-to.y)/n.height)
	}
	x, start, end := decimal(bend), " "+decimal(from.y)+" ", " "+decimal(to.y)+" "
	return "M" + ui.Itoa(100*from.side) + start + "C" + x + start + x + end + ui.Itoa(100*to.side) + end
}

// end takes a shape as it is drawn for the left column.
func (n *night) end(at port, mark Node) Node {
	return placed(percent(float64(at.side), 1), strconv.FormatFloat(100*at.y/n.height, 'f', 2, 64)+"%", If(at.side == 1, Class("mirrored")), mark)
}
