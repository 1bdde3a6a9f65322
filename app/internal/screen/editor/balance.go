package editor

import (
	"math"
	"slices"
	"strconv"

	. "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"metro2019/app/internal/host"
	"metro2019/app/internal/rulesets"
	"metro2019/app/internal/ui"
	"metro2019/engine/lang"
	"metro2019/engine/rules"
	"metro2019/engine/sim"
)

func (sc *Screen) balanceTab() Node {
	s := sc.Simulation
	return Group{
		ui.Card(sc.T(textSimTitle), ui.Hint(sc.T(textSimHint, "turns", ui.Itoa(sim.MaxTurns))), sc.simulationForm(s)),
		ui.Note("warn", Text(sc.T(sim.Caveat))),
		Iff(s != nil && s.Stats[0].Games > 0, func() Node { return sc.simulationCharts(s) }),
	}
}

func (sc *Screen) simulationForm(s *Simulation) Node {
	shown := Simulation{Games: 1000, Policy: sim.Sensible, Seed: "1"}
	keys := sc.comparedRulesets()
	if s != nil {
		shown, keys = *s, [2]string{}
		for i, set := range s.Rulesets {
			keys[i] = set.Key
		}
	}
	return Form(ID("simulation"), startRun.On(host.Submit),
		Div(Class("fields"),
			ui.Field(sc.T(textSimRules), Select(Name("first"), sc.rulesetOptions(keys[0]))),
			ui.Field(sc.T(textSimAgainst), Select(Name("second"), ui.Option("", sc.T(textSimAlone), false), sc.rulesetOptions(keys[1]))),
			ui.Field(sc.T(textSimPolicy), Select(Name("policy"), Map([]sim.Policy{sim.Sensible, sim.Random}, func(p sim.Policy) Node {
				return ui.Option(string(p), sc.T(p.Name()), p == shown.Policy)
			}))),
			ui.Field(sc.T(textSimGames), Input(Type("number"), Name("games"), Min("1"), Max(ui.Itoa(maxGames)), Value(ui.Itoa(shown.Games)))),
			ui.Field(sc.T(textSimPlayers), Input(Type("number"), Name("players"), Min("1"), If(shown.Players > 0, Value(ui.Itoa(shown.Players))))),
			ui.Field(sc.T(textSimSeed), Input(Name("seed"), Value(shown.Seed))),
		),
		ui.Row(
			If(!shown.Running(), Button(ID("sim-start"), Type("submit"), Class("i-play"), Text(sc.T(textSimStart)))),
			If(shown.Running(), ui.Button("secondary", sc.T(textSimStop), ID("sim-stop"), stopRun.Click())),
			Iff(s != nil, func() Node { return sc.simulationProgress(s) }),
		),
	)
}

func (sc *Screen) rulesetOptions(chosen string) Node {
	return Map(sc.Rulesets.All(), func(set rulesets.Ruleset) Node { return ui.Option(set.Key, set.Name, set.Key == chosen) })
}

func (sc *Screen) simulationProgress(s *Simulation) Node {
	played, state := s.Stats[0].Games, textSimPlayed
	if !s.Running() && played < s.Games {
		state = textSimStopped
	}
	words := sc.T(state, "n", ui.Itoa(played), "all", ui.Itoa(s.Games))
	return Group{
		If(s.Running(), Progress(Class("grow"), Aria("label", words), Value(ui.Itoa(played)), Max(ui.Itoa(s.Games)))),
		Span(ID("sim-progress"), Class("muted"), Text(words)),
	}
}

func (sc *Screen) simulationCharts(s *Simulation) Node {
	var legend Group
	for i, set := range s.Rulesets {
		legend = append(legend, Span(Class("legend series-"+ui.Itoa(i)), Text(sc.T(textSimTable, "name", set.Name, "n", ui.Itoa(s.Tables[i])))))
	}
	return Group{
		ui.Row(legend),
		Div(Class("columns"),
			ui.Stack(
				ui.Card(sc.T(textSimWins), ui.Hint(sc.T(textSimWinsHint)), sc.shareChart(s, (*sim.Stats).Sides)),
				ui.Card(sc.T(textSimLength), sc.turnChart(s, func(s *sim.Stats) *sim.Histogram { return &s.Length })),
				If(slices.ContainsFunc(s.Rulesets, func(set rulesets.Ruleset) bool { return set.Rules.Rebirth.On }),
					ui.Card(sc.T(textSimRebirth), sc.turnChart(s, func(s *sim.Stats) *sim.Histogram { return &s.Rebirth }))),
			),
			ui.Card(sc.T(textSimSurvival), ui.Hint(sc.T(textSimSurvivalHint)), sc.shareChart(s, (*sim.Stats).Survival)),
		),
	}
}

// shareChart has a line for each side or role of either ruleset, with a bar for each that has it.
func (sc *Screen) shareChart(s *Simulation, rowsOf func(*sim.Stats, *rules.Ruleset) []sim.Row) Node {
	var ids []string
	var lines []Group
	for i, set := range s.Rulesets {
		at := -1
		for _, r := range rowsOf(&s.Stats[i], set.Rules) {
			if known := slices.Index(ids, r.ID); known >= 0 {
				at = known
			} else {
				at++
				ids, lines = slices.Insert(ids, at, r.ID), slices.Insert(lines, at, Group{Dt(sc.OwnWords(set.Rules, sc.T(r.Name)))})
			}
			lines[at] = append(lines[at], sc.shareBar(i, set.Name, r.Share))
		}
	}
	return Dl(Class("shares"), Map(lines, func(line Group) Node { return Div(line) }))
}

func (sc *Screen) shareBar(series int, name string, share sim.Share) Node {
	low, high := share.Interval()
	return Dd(Class("series-"+ui.Itoa(series)),
		SVG(Aria("hidden", "true"),
			ui.Shape("rect", nil, "width", svgPart(share.Value()), "height", "100%"),
			ui.Shape("line", nil, "x1", svgPart(low), "x2", svgPart(high), "y1", "50%", "y2", "50%")),
		Span(Span(Class("sr"), Text(name+": ")), B(Text(tenths(sc.Lang, 100*share.Value())+"%")),
			Small(Text(" "+tenths(sc.Lang, 100*low)+"–"+tenths(sc.Lang, 100*high)))),
	)
}

// turnChart shows in which turn something happened, as a share of all games.
func (sc *Screen) turnChart(s *Simulation, of func(*sim.Stats) *sim.Histogram) Node {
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
		h, series := of(&s.Stats[i]), "series-"+ui.Itoa(i)
		for turn, n := range h {
			if height := plot * float64(n) / float64(tallest); n > 0 {
				marks = append(marks, ui.Shape("rect", nil, "class", series, "x", svgPart((float64(turn)-0.9)*slot+float64(i)*width),
					"y", svgPart(plot-height), "width", svgPart(width), "height", svgPart(height)))
			}
		}
		lines = append(lines, P(Class("hint legend "+series), Span(Class("sr"), Text(s.Rulesets[i].Name+": ")), Text(sc.turnSummary(h, s.Stats[i].Games))))
	}
	if marks == nil {
		return lines
	}
	for turn := 5; turn <= last; turn += 5 {
		marks = append(marks, El("text", Attr("x", svgPart((float64(turn)-0.5)*slot)), Attr("y", "98%"), Text(ui.Itoa(turn))))
	}
	axis := ui.Shape("line", nil, "x2", "100%", "y1", svgPart(plot), "y2", svgPart(plot))
	return Group{SVG(Class("turns-chart"), Aria("hidden", "true"), marks, axis), lines}
}

func (sc *Screen) turnSummary(h *sim.Histogram, games int) string {
	if h.Total() == 0 {
		return sc.T(textSimNever)
	}
	words := sc.T(textSimTurns, "mean", tenths(sc.Lang, h.Mean()), "low", ui.Itoa(h.Quantile(0.1)), "high", ui.Itoa(h.Quantile(0.9)))
	if h.Total() < games {
		words += " " + sc.T(textSimHappens, "share", tenths(sc.Lang, 100*float64(h.Total())/float64(games)))
	}
	return words
}

func svgPart(part float64) string { return strconv.FormatFloat(100*part, 'f', 2, 64) + "%" }

func tenths(l lang.Lang, n float64) string { return l.Number(math.Round(10*n) / 10) }
