package post

import (
	"strings"

	"metro2019/engine/lang"
	"metro2019/engine/play"
	"metro2019/engine/rules"
)

// fill is lang.Text.Fill with each value worked out only if the text has it.
func (w Writer) fill(t lang.Text, value func(name string) string) string {
	var pairs []string
	for _, part := range strings.Split(t.In(w.Lang), "{")[1:] {
		name, _, _ := strings.Cut(part, "}")
		pairs = append(pairs, name, value(name))
	}
	return w.say(t, pairs...)
}

// tell fills a sentence from an event's fields.
func (w Writer) tell(t lang.Text, e *play.Event) string {
	return w.fill(t, func(name string) string { return w.field(e, name) })
}

// field is the value of a placeholder. One that starts with "word" reads the
// event's Word as a row of some table, and the plain names of tables read its ID.
func (w Writer) field(e *play.Event, name string) string {
	if table, ok := strings.CutPrefix(name, "word"); ok {
		return w.rowName(strings.ToLower(table), e.Word)
	}
	switch name {
	case "actor":
		return w.nick(e.Actor)
	case "target":
		return w.nick(e.Target)
	case "other":
		return w.nick(e.Other)
	case "seats":
		return w.orNone(w.nicks(e.Seats))
	case "n":
		return w.number(e.N)
	case "cartridges":
		return pluralCartridges.Count(w.Lang, e.N)
	case "points":
		return pluralPoints.Count(w.Lang, max(e.N, -e.N))
	case "options":
		return pluralOptions.Count(w.Lang, e.N)
	case "yes":
		return w.say(either(e.Yes, textYes, textNo))
	case "text":
		return user(e.Word)
	case "sent":
		return w.order(e.Order, w.value)
	case "question":
		return w.question(e)
	case "why":
		return w.why(e)
	case "deeds":
		return w.deeds(e.Deeds)
	case "drawn":
		return w.drawn(e.ID, play.Arg{Seat: e.Target, Word: e.Word})
	}
	return w.rowName(name, e.ID)
}

func (w Writer) rowName(kind, id string) string {
	switch kind {
	case "order":
		return w.orderName(id)
	case "cause":
		return w.Cause(id)
	case "defence":
		return w.defence(id)
	case "side":
		return w.Side(id)
	case "draw":
		return w.DrawName(id)
	case "status":
		return w.name(tableStatuses, id)
	case "circle":
		return w.circle(id)
	case "nick":
		return user(id)
	case "outcome":
		return lookUp(w, outcomeNames, id)
	case "role", "team", "item", "passive", "threat", "chat":
		return w.name(kind+"s", id)
	}
	return "{" + kind + "}"
}

func (w Writer) deeds(d *play.Deeds) string {
	if d == nil {
		d = new(play.Deeds)
	}
	used := w.say(textUsed, "list", w.orNone(tally(each(d.Used, w.orderName))))
	if !w.Rules.Board.On {
		return used
	}
	return prose(used, w.say(textBoughtAndFound,
		"bought", w.orNone(tally(w.names(tableItems, d.Bought))), "found", w.orNone(tally(w.names(tableItems, d.Found)))))
}

// DrawName says what a draw decides.
func (w Writer) DrawName(id string) string { return lookUp(w, drawNames, id) }

func (w Writer) drawn(draw string, arg play.Arg) string {
	switch {
	case arg.Seat != play.Nobody:
		return w.nick(arg.Seat)
	case draw == play.DrawLesson:
		return w.orderName(arg.Word)
	case draw == play.DrawSector:
		return arg.Word
	}
	return w.name(tableItems, arg.Word)
}

// sentence says what an event is, to the GM. It leaves out whose order it comes of.
func (w Writer) sentence(e *play.Event) string {
	switch e.Kind {
	case play.ToldFailed, play.ToldVisits, play.ToldTotal, play.ToldRole, play.ToldStatus, play.ToldAnswer, play.ToldReport:
		if e.Other != play.Nobody {
			return w.tell(textCopied, e)
		}
	case play.Learned:
		if e.Word != "" {
			return prose(w.tell(kindTexts[e.Kind], e), w.tell(textForgot, e))
		}
	case play.PublicVote:
		if e.Why != 0 {
			return stop(capital(w.why(e)))
		}
	default:
	}
	return w.tell(w.template(e), e)
}

func (w Writer) template(e *play.Event) lang.Text {
	if e.Kind >= play.Kinds {
		return lang.Text{}
	}
	for i := range variants {
		if v := &variants[i]; v.kind == e.Kind && v.when.holds(w, e) {
			return v.text
		}
	}
	return kindTexts[e.Kind]
}

// variant is the sentence for some of the events of a kind.
type variant struct {
	kind play.Kind
	when condition
	text lang.Text
}

type condition uint8

const (
	ifYes condition = iota
	ifNo
	ifNoActor
	ifNoTarget
	ifNoSeats
	ifNoID
	ifSelf
	ifByOther
	ifByPassiveUnsigned
	ifNegative
	ifHalved
	ifTrap
	ifFound
	ifJailed
	ifByGM
	ifNobodyWins
	ifForecast
	ifForecastMissed
	ifNeverMad
)

func (c condition) holds(w Writer, e *play.Event) bool {
	switch c {
	case ifYes:
		return e.Yes
	case ifNo:
		return !e.Yes
	case ifNoActor:
		return e.Actor == play.Nobody
	case ifNoTarget:
		return e.Target == play.Nobody
	case ifNoSeats:
		return e.Seats == 0
	case ifForecastMissed:
		return e.Seats == 0 && ifForecast.holds(w, e)
	case ifNoID:
		return e.ID == ""
	case ifSelf:
		return e.Actor == e.Target
	case ifByOther:
		return e.Other != play.Nobody && e.Other != e.Target
	case ifByPassiveUnsigned:
		return e.Yes && e.Target == play.Nobody
	case ifNegative:
		return e.N < 0
	case ifHalved:
		return e.N < 1
	case ifTrap:
		return e.Why == play.WhyTrap
	case ifFound:
		return e.Why == play.WhyFound
	case ifJailed:
		return e.ID == play.CauseVote || e.ID == play.CauseArrest
	case ifByGM:
		return e.ID == play.CauseModkill || e.ID == play.CauseDropped || e.ID == play.CauseRemoved
	case ifNobodyWins:
		return e.ID == play.SideNobody
	case ifForecast:
		row := w.row(e.ID)
		return row != nil && row.Effect == rules.EffectForecast
	case ifNeverMad:
		return e.N == 0
	}
	return false
}
