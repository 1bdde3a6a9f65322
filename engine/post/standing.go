package post

import (
	"slices"

	"metro2019/engine/play"
	"metro2019/engine/rules"
)

// standing says what a seat has and may do next, from its view alone. It lists
// no immunities, since one that went missing would tell of an attack.
func (w Writer) standing(v *play.View) string {
	var sentences []string
	add := func(sentence string) { sentences = append(sentences, sentence) }
	if w.Rules.Board.On {
		add(w.say(textCartridges, "n", itoa(v.Cartridges)))
		add(w.say(either(len(v.Items) == 0, textNoItems, textItems), "list", tally(w.names(tableItems, v.Items))))
	}
	if v.HasPoints {
		add(w.say(textPoints, "n", itoa(v.Points)))
	}
	if len(v.Learned) > 0 {
		add(w.say(textLearnedList, "list", commas(each(v.Learned, w.orderName))))
	}
	if len(v.Puppets) > 0 {
		add(w.say(textPuppets, "list", commas(each(v.Puppets, w.puppet))))
	}
	if v.BannedUntil >= v.Turn {
		add(stop(capital(w.whyYou(&play.Event{Why: play.WhyBanned, N: float64(v.BannedUntil)}))))
	}
	for _, o := range v.Options {
		add(w.prospect(v, o))
	}
	return prose(slices.Compact(sentences)...)
}

func (w Writer) puppet(p play.Puppet) string {
	if p.Mad == 0 {
		return w.nick(p.Seat)
	}
	return w.say(textGoesMad, "target", w.nick(p.Seat), "n", itoa(p.Mad))
}

// prospect says what a player might forget about one ability in the next turn.
func (w Writer) prospect(v *play.View, o play.Option) string {
	if o.Row.Kind != rules.KindAbility && (o.Row.Kind != rules.KindTeam || o.Row.Limits.Shared) {
		return ""
	}
	// A use that was given back would tell him that he was stopped.
	counted := o.Row.Limits.Uses > 0 && (o.Row.Kind != rules.KindAbility || w.setting(rules.SettingRefund) != "yes")
	var notes []string
	switch {
	case o.Why == play.WhyNotYet:
		notes = append(notes, w.say(textOpensIn, "n", itoa(o.N)))
	case o.Why == play.WhyNoUses && (counted || o.Row.Limits.Uses == 0):
		return stop(join(": ", o.Row.Name.In(w.Lang), w.Closed(o)))
	case o.Why != 0 && o.Why != play.WhyNoUses:
		return ""
	case o.Row.Limits.Needs != "" && o.Targets != 0:
		notes = append(notes, w.say(textOpenOn, "list", w.nicks(o.Targets)))
	case o.Barred == v.Seat.Set():
		notes = append(notes, w.say(textNotSelfAgain, "n", itoa(v.Turn)))
	case o.Barred&v.Listed != 0 && o.Row.Limits.Once != rules.OncePlayer:
		notes = append(notes, w.say(textNotAgain, "n", itoa(v.Turn), "list", w.nicks(o.Barred&v.Listed)))
	}
	if o.UsesLeft > 0 && counted {
		notes = append(notes, w.say(textUsesLeft, "n", itoa(o.UsesLeft)))
	}
	if len(notes) == 0 {
		return ""
	}
	return stop(o.Row.Name.In(w.Lang) + ": " + join("; ", notes...))
}
