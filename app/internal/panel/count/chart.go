package count

import (
	"slices"

	. "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"metro2019/app/internal/ui"
	"metro2019/engine/play"
)

// run is the heads against one candidate after each cast.
type run struct {
	against play.Seat
	heads   []int
}

func (r run) last() int { return r.heads[len(r.heads)-1] }

// runs lists all who have had a vote against them, the present leader first.
func (d *day) runs() (runs []run) {
	casts := d.poll.Casts()
	for _, c := range casts {
		if c.Against != play.Nobody && !slices.ContainsFunc(runs, func(r run) bool { return r.against == c.Against }) {
			runs = append(runs, run{c.Against, make([]int, len(casts))})
		}
	}
	standing, heads := map[play.Seat]play.Seat{}, map[play.Seat]int{}
	for i, c := range casts {
		heads[standing[c.Voter]]--
		heads[c.Against]++
		standing[c.Voter] = c.Against
		for _, r := range runs {
			r.heads[i] = heads[r.against]
		}
	}
	slices.SortStableFunc(runs, func(a, b run) int { return b.last() - a.last() })
	return runs
}

// chart has a row for each candidate, with a step for each cast. It has no team's colour, since it is public.
func (d *day) chart() Node {
	runs, casts := d.runs(), d.poll.Casts()
	top := d.poll.Majority()
	for _, r := range runs {
		top = max(top, slices.Max(r.heads))
	}
	first, last, width := casts[0], casts[len(casts)-1], ui.Itoa(len(casts))
	return Div(Class("picture"),
		Table(Class("wagons"), TBody(Map(runs, func(r run) Node {
			steps := "M0 " + ui.Itoa(top)
			for i, heads := range r.heads {
				steps += "V" + ui.Itoa(top-heads) + "H" + ui.Itoa(i+1)
			}
			return Tr(If(r.last() >= d.poll.Majority(), Class("chosen")),
				Th(Attr("scope", "row"), Title(d.nick(r.against)), Text(d.nick(r.against))),
				Td(SVG(Aria("hidden", "true"), Attr("viewBox", "0 0 "+width+" "+ui.Itoa(top)), Attr("preserveAspectRatio", "none"),
					El("path", Class("area"), Attr("d", steps+"V"+ui.Itoa(top))), El("path", Class("steps"), Attr("d", steps)),
					El("path", Class("majority"), Attr("d", "M0 "+ui.Itoa(top-d.poll.Majority())+"H"+width))),
					Span(Class("sr"), Text(d.T(textPeak, "n", ui.Itoa(slices.Max(r.heads)))))),
				Td(Text(ui.Itoa(r.last()))))
		}))),
		Div(Class("wagons-axis"), Aria("hidden", "true"), Small(Text(d.where(first.Number, first.Time))), Small(Text(d.where(last.Number, last.Time)))),
		P(Class("picture-key"), Text(d.T(textChartKey, "n", ui.Itoa(d.poll.Majority())))))
}
