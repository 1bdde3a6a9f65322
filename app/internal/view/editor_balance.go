package view

import (
	"math"
	"slices"
	"strconv"

	. "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"metro2019/app/internal/desk"
	"metro2019/app/internal/host"
	"metro2019/engine/lang"
	"metro2019/engine/rules"
	"metro2019/engine/sim"
)

func balanceTab(d *desk.Desk) Node {
	s := d.Editor.Simulation
	return Group{
		card(d.T(textSimTitle), hint(d.T(textSimHint, "turns", itoa(sim.MaxTurns))), simulationForm(d, s)),
		note("warn", Text(d.T(sim.Caveat))),
		Iff(s != nil && s.Stats[0].Games > 0, func() Node { return simulationCharts(d, s) }),
	}
}

func simulationForm(d *desk.Desk, s *desk.Simulation) Node {
	shown := desk.Simulation{Games: 1000, Policy: sim.Sensible, Seed: "1"}
	keys := d.ComparedRulesets()
	if s != nil {
		shown, keys = *s, [2]string{}
		for i, set := range s.Rulesets {
			keys[i] = set.Key
		}
	}
	return Form(ID("simulation"), host.On(host.Submit, "editor.simulate"),
		Div(Class("fields"),
			field(d.T(textSimRules), Select(Name("first"), rulesetOptions(d, keys[0]))),
			field(d.T(textSimAgainst), Select(Name("second"), option("", d.T(textSimAlone), false), rulesetOptions(d, keys[1]))),
			field(d.T(textSimPolicy), Select(Name("policy"), Map([]sim.Policy{sim.Sensible, sim.Random}, func(p sim.Policy) Node {
				return option(string(p), d.T(p.Name()), p == shown.Policy)
			}))),
			field(d.T(textSimGames), Input(Type("number"), Name("games"), Min("1"), Max(itoa(desk.MaxGames)), Value(itoa(shown.Games)))),
			field(d.T(textSimPlayers), Input(Type("number"), Name("players"), Min("1"), If(shown.Players > 0, Value(itoa(shown.Players))))),
			field(d.T(textSimSeed), Input(Name("seed"), Value(shown.Seed))),
		),
		row(
			If(!shown.Running(), Button(ID("sim-start"), Type("submit"), Class("i-play"), Text(d.T(textSimStart)))),
			If(shown.Running(), button("secondary", d.T(textSimStop), ID("sim-stop"), click("editor.stop"))),
			Iff(s != nil, func() Node { return simulationProgress(d, s) }),
		),
	)
}

func rulesetOptions(d *desk.Desk, chosen string) Node {
	return Map(d.Rulesets(), func(set desk.Ruleset) Node { return option(set.Key, set.Name, set.Key == chosen) })
}

func simulationProgress(d *desk.Desk, s *desk.Simulation) Node {
	played, state := s.Stats[0].Games, textSimPlayed
	if !s.Running() && played < s.Games {
		state = textSimStopped
	}
	words := d.T(state, "n", itoa(played), "all", itoa(s.Games))
	return Group{
		If(s.Running(), Progress(Class("grow"), Aria("label", words), Value(itoa(played)), Max(itoa(s.Games)))),
		Span(ID("sim-progress"), Class("muted"), Text(words)),
	}
}

func simulationCharts(d *desk.Desk, s *desk.Simulation) Node {
	var legend Group
	for i, set := range s.Rulesets {
		legend = append(legend, Span(Class("legend series-"+itoa(i)), Text(set.Name)))
	}
	return Group{
		row(legend),
		Div(Class("columns"),
			stack(
				card(d.T(textSimWins), hint(d.T(textSimWinsHint)), shareChart(d, s, (*sim.Stats).Sides)),
				card(d.T(textSimLength), turnChart(d, s, func(s *sim.Stats) *sim.Histogram { return &s.Length })),
				card(d.T(textSimRebirth), turnChart(d, s, func(s *sim.Stats) *sim.Histogram { return &s.Rebirth })),
			),
			card(d.T(textSimSurvival), hint(d.T(textSimSurvivalHint)), shareChart(d, s, (*sim.Stats).Survival)),
		),
	}
}

// shareChart has a line for each side or role of either ruleset, with a bar for each that has it.
func shareChart(d *desk.Desk, s *desk.Simulation, rowsOf func(*sim.Stats, *rules.Ruleset) []sim.Row) Node {
	var ids []string
	var lines []Group
	for i, set := range s.Rulesets {
		at := -1
		for _, r := range rowsOf(&s.Stats[i], set.Rules) {
			if known := slices.Index(ids, r.ID); known >= 0 {
				at = known
			} else {
				at++
				ids, lines = slices.Insert(ids, at, r.ID), slices.Insert(lines, at, Group{Dt(Text(d.T(r.Name)))})
			}
			lines[at] = append(lines[at], shareBar(d, i, set.Name, r.Share))
		}
	}
	return Dl(Class("shares"), Map(lines, func(line Group) Node { return Div(line) }))
}

func shareBar(d *desk.Desk, series int, name string, share sim.Share) Node {
	low, high := share.Interval()
	return Dd(Class("series-"+itoa(series)),
		SVG(Aria("hidden", "true"),
			shape("rect", "width", svgPart(share.Value()), "height", "100%"),
			shape("line", "x1", svgPart(low), "x2", svgPart(high), "y1", "50%", "y2", "50%")),
		Span(Span(Class("sr"), Text(name+": ")), B(Text(tenths(d.Lang, 100*share.Value())+"%")),
			Small(Text(" "+tenths(d.Lang, 100*low)+"–"+tenths(d.Lang, 100*high)))),
	)
}

// turnChart shows in which turn something happened, as a share of all games.
func turnChart(d *desk.Desk, s *desk.Simulation, of func(*sim.Stats) *sim.Histogram) Node {
	var marks, lines Group
	last, tallest := 10, 1
	for i := range s.Stats {
		h := of(&s.Stats[i])
		last, tallest = max(last, h.Quantile(1)), max(tallest, slices.Max(h[:]))
	}
	const plot = 0.85 // the rest of the height is the axis
	slot := 1 / float64(last+1)
	width := 0.8 * slot / float64(len(s.Stats))
	for i := range s.Stats {
		h, series := of(&s.Stats[i]), "series-"+itoa(i)
		for turn, n := range h {
			if height := plot * float64(n) / float64(tallest); n > 0 {
				marks = append(marks, shape("rect", "class", series, "x", svgPart((float64(turn)-0.9)*slot+float64(i)*width),
					"y", svgPart(plot-height), "width", svgPart(width), "height", svgPart(height)))
			}
		}
		lines = append(lines, P(Class("hint legend "+series), Span(Class("sr"), Text(s.Rulesets[i].Name+": ")), Text(turnSummary(d, h, s.Stats[i].Games))))
	}
	if marks == nil {
		return lines
	}
	for turn := 5; turn <= last; turn += 5 {
		marks = append(marks, El("text", Attr("x", svgPart((float64(turn)-0.5)*slot)), Attr("y", "98%"), Text(itoa(turn))))
	}
	axis := shape("line", "x2", "100%", "y1", svgPart(plot), "y2", svgPart(plot))
	return Group{SVG(Class("turns-chart"), Aria("hidden", "true"), marks, axis), lines}
}

func turnSummary(d *desk.Desk, h *sim.Histogram, games int) string {
	if h.Total() == 0 {
		return d.T(textSimNever)
	}
	words := d.T(textSimTurns, "mean", tenths(d.Lang, h.Mean()), "low", itoa(h.Quantile(0.1)), "high", itoa(h.Quantile(0.9)))
	if h.Total() < games {
		words += " " + d.T(textSimHappens, "share", tenths(d.Lang, 100*float64(h.Total())/float64(games)))
	}
	return words
}

// shape is an SVG element. pairs alternates its attributes' names and values.
func shape(name string, pairs ...string) Node {
	var attributes Group
	for i := 0; i < len(pairs); i += 2 {
		attributes = append(attributes, Attr(pairs[i], pairs[i+1]))
	}
	return El(name, attributes)
}

func svgPart(part float64) string { return strconv.FormatFloat(100*part, 'f', 2, 64) + "%" }

func tenths(l lang.Lang, n float64) string { return l.Number(math.Round(10*n) / 10) }
