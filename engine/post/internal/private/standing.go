package private

import (
	"slices"
	"strconv"

	"metro2019/engine/play"
	"metro2019/engine/post/internal/prose"
	"metro2019/engine/post/internal/wording"
	"metro2019/engine/rules"
)

// standing says, from a seat's view alone, what it has, and then on a line each what it should remember.
func (w Writer) standing(v *play.View) []string {
	return append([]string{w.holdings(v)}, w.reminders(v)...)
}

// holdings lists no immunities, since one that went missing would tell of an attack.
func (w Writer) holdings(v *play.View) string {
	var sentences []string
	add := func(sentence string) { sentences = append(sentences, sentence) }
	if w.Rules.Board.On {
		add(w.Say(textCartridges, "n", strconv.Itoa(v.Cartridges)))
	}
	if w.Rules.Board.On || len(v.Items) > 0 {
		add(w.Say(prose.Either(len(v.Items) == 0, textNoItems, textItems), "list", prose.Tally(w.Names(wording.TableItems, v.Items))))
	}
	add(w.counters(v))
	if v.HasPoints {
		add(w.Say(textPoints, "n", strconv.Itoa(v.Points)))
	}
	if len(v.Learned) > 0 {
		add(w.Say(textLearnedList, "list", prose.Commas(prose.Each(v.Learned, w.OrderName))))
	}
	if len(v.Puppets) > 0 {
		add(w.Say(textPuppets, "list", prose.Commas(prose.Each(v.Puppets, w.puppet))))
	}
	return prose.Paragraph(sentences...)
}

func (w Writer) reminders(v *play.View) []string {
	var lines []string
	add := func(line string) { lines = append(lines, line) }
	for _, m := range v.Marks {
		row := w.Rules.Mark(m.ID)
		words := prose.Either(len(row.Closes) > 0, textClosedByMark, textBearsMark)
		if slices.Equal(row.Closes, []rules.OrderKind{rules.KindVote}) {
			words = textCannotVote
		}
		add(w.Say(words, "name", row.Name.In(w.Lang), "lasts", w.MarkLasts(m.Until), "kinds", w.KindList(row.Closes)))
	}
	if v.BannedUntil >= v.Turn {
		add(prose.Stop(prose.Capital(w.WhyYou(&play.Event{Why: play.WhyBanned, N: float64(v.BannedUntil)}))))
	}
	for _, o := range v.Options {
		add(w.prospect(v, o))
	}
	return slices.Compact(lines)
}

// counters gives the numbers that a seat sees.
func (w Writer) counters(v *play.View) string {
	return prose.Paragraph(prose.Each(v.Counters, func(c play.Count) string {
		return prose.Stop(prose.Capital(w.Name(wording.TableCounters, c.Key)) + ": " + w.Number(c.N))
	})...)
}

func (w Writer) puppet(p play.Puppet) string {
	if p.Mad == 0 {
		return w.Nick(p.Seat)
	}
	return w.Say(textGoesMad, "target", w.Nick(p.Seat), "n", strconv.Itoa(p.Mad))
}

// prospect says what a player might forget about one ability in the next turn.
func (w Writer) prospect(v *play.View, o play.Option) string {
	if o.Row.Kind != rules.KindAbility && (o.Row.Kind != rules.KindTeam || o.Row.Limits.Shared && o.Row.Limits.Every < 2) {
		return ""
	}
	var notes []string
	switch {
	case o.Why == play.WhyRepeat:
		return ""
	case w.knownSpent(o):
		o.Why = play.WhyNoUses // whatever else would refuse it first
		return prose.Stop(prose.Join(": ", o.Row.Name.In(w.Lang), w.Closed(o)))
	case w.waitsForPhase(v, o):
	case o.Why == play.WhyNotYet:
		notes = append(notes, w.Say(textOpensIn, "n", strconv.Itoa(o.N)))
	case o.Why != 0 && o.Why != play.WhyNoUses:
		return ""
	case o.Row.Limits.Needs != "" && o.Targets&v.Listed != 0:
		notes = append(notes, w.Say(textOpenOn, "list", w.Series(wording.TextOr, prose.Each(slices.Collect((o.Targets&v.Listed).All()), w.Nick))))
	case o.Barred == v.Seat.Set():
		notes = append(notes, w.Say(textNotSelfAgain, "n", strconv.Itoa(v.Turn)))
	case o.Barred&v.Listed != 0 && o.Row.Limits.Once != rules.OncePlayer:
		notes = append(notes, w.Say(textNotAgain, "n", strconv.Itoa(v.Turn), "list", w.NickList(o.Barred&v.Listed)))
	}
	if o.UsesLeft > 0 && w.countsUses(o.Row) {
		notes = append(notes, w.Say(textUsesLeft, "uses", w.Count(pluralUses, o.UsesLeft)))
	}
	if len(notes) == 0 {
		return ""
	}
	return prose.Stop(o.Row.Name.In(w.Lang) + ": " + prose.Join("; ", notes...))
}

// countsUses reports whether a player may be told how many uses he has left. One
// that was given back would tell him that he was stopped.
func (w Writer) countsUses(row *rules.Order) bool {
	return row.Limits.Uses > 0 && (row.Kind != rules.KindAbility || w.InForce(rules.SettingRefund) != "yes")
}

// knownSpent reports whether an order has run out, and its holder may be told so.
func (w Writer) knownSpent(o play.Option) bool { return o.UsesLeft == 0 && w.toldNoUses(o.Row) }

// toldNoUses reports whether a player may be told that an order has run out.
func (w Writer) toldNoUses(row *rules.Order) bool { return w.countsUses(row) || row.Limits.Uses == 0 }
