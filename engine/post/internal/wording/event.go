package wording

import (
	"strings"

	"metro2019/engine/lang"
	"metro2019/engine/play"
	"metro2019/engine/post/internal/prose"
	"metro2019/engine/rules"
)

// Tell fills a sentence from an event's fields.
func (w Writer) Tell(t lang.Text, e *play.Event) string {
	return w.Fill(t, func(name string) string { return w.field(e, name) })
}

// field is the value of a placeholder. One that starts with "word" reads the
// event's Word as a row of some table, and the plain names of tables read its ID.
func (w Writer) field(e *play.Event, name string) string {
	if table, ok := strings.CutPrefix(name, "word"); ok {
		return w.rowName(strings.ToLower(table), e.Word)
	}
	switch name {
	case "actor":
		return w.Nick(e.Actor)
	case "target":
		return w.Nick(e.Target)
	case "other":
		return w.Nick(e.Other)
	case "seats":
		return w.OrNone(w.NickList(e.Seats))
	case "n":
		return w.Number(e.N)
	case "cartridges":
		return PluralCartridges.Count(w.Lang, e.N)
	case "points":
		return PluralPoints.Count(w.Lang, max(e.N, -e.N))
	case "players":
		return pluralPlayers.Count(w.Lang, e.N)
	case "options":
		return pluralOptions.Count(w.Lang, e.N)
	case "yes":
		return w.Say(prose.Either(e.Yes, textYes, textNo))
	case "note":
		return prose.Note(e.Word)
	case "text":
		return prose.User(e.Word)
	case "sent":
		return w.Order(e.Order, w.Value)
	case "question":
		return w.question(e)
	case "why":
		return w.Why(e)
	case "deeds":
		return w.deeds(e.Deeds)
	case "signed":
		return strings.Replace("+"+w.Number(e.N), "+−", "−", 1)
	case "lasts":
		return w.MarkLasts(int(e.N))
	case "sector":
		return w.Sector(w.Number(e.N))
	case "shown":
		return w.Shown(e)
	case "drawn":
		return w.drawn(e.ID, play.Arg{Seat: e.Target, Word: e.Word})
	}
	return w.rowName(name, e.ID)
}

func (w Writer) rowName(kind, id string) string {
	switch kind {
	case "order":
		return w.OrderName(id)
	case "cause":
		return w.Cause(id)
	case "defence":
		return w.Defence(id)
	case "side":
		return w.Side(id)
	case "draw":
		return w.DrawName(id)
	case "status":
		return w.Name(TableStatuses, id)
	case "circle":
		return w.ChatOrClan(id)
	case "nick":
		return prose.User(id)
	case "outcome":
		return LookUp(w, outcomeNames, id)
	case "role", "team", "item", "passive", "threat", "chat", "mark", "counter":
		return w.Name(kind+"s", id)
	}
	return "{" + kind + "}"
}

func (w Writer) deeds(d *play.Deeds) string {
	if d == nil {
		d = new(play.Deeds)
	}
	listed := func(some, none lang.Text, names []string) string {
		return w.Say(prose.Either(len(names) > 0, some, none), "list", prose.Tally(names))
	}
	used := listed(textUsed, textUsedNothing, prose.Each(d.Used, w.OrderName))
	switch {
	case !w.Rules.Board.On:
		return used
	case len(d.Bought)+len(d.Found) == 0:
		return prose.Paragraph(used, w.Say(textGainedNothing))
	}
	return prose.Paragraph(used,
		listed(textBought, textBoughtNothing, w.Names(TableItems, d.Bought)), listed(textFound, textFoundNothing, w.Names(TableItems, d.Found)))
}

// DrawName says what a draw decides.
func (w Writer) DrawName(id string) string { return LookUp(w, drawNames, id) }

func (w Writer) drawn(draw string, arg play.Arg) string {
	switch {
	case arg.Seat != play.Nobody:
		return w.Nick(arg.Seat)
	case draw == play.DrawLesson:
		return w.OrderName(arg.Word)
	case draw == play.DrawSector:
		return w.Sector(arg.Word)
	case draw == play.DrawChance:
		return w.Say(prose.Either(arg.Word == "yes", textYes, textNo))
	}
	return w.Name(TableItems, arg.Word)
}

// Sentence says what an event is, to the GM. It leaves out whose order it comes of.
func (w Writer) Sentence(e *play.Event) string {
	switch e.Kind {
	case play.ToldFailed, play.ToldVisits, play.ToldTotal, play.ToldRole, play.ToldStatus, play.ToldAnswer, play.ToldReport,
		play.ToldWatch, play.ToldNick:
		if e.Other != play.Nobody {
			return w.Tell(textCopied, e)
		}
	case play.Learned:
		if e.Word != "" {
			return prose.Paragraph(w.Tell(kindTexts[e.Kind], e), w.Tell(TextForgot, e))
		}
	case play.PublicVote:
		if e.Why != 0 {
			return prose.Stop(prose.Capital(w.Why(e)))
		}
	default:
	}
	return w.Tell(w.template(e), e)
}

func (w Writer) template(e *play.Event) lang.Text {
	if e.Kind >= play.AllKinds {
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
	ifOneSeat
	ifByMajority
	ifNoID
	ifSelf
	ifByOther
	ifByPassiveUnsigned
	ifNegative
	ifHalved
	ifTrap
	ifFound
	ifVotedOut
	ifArrested
	ifModkilled
	ifDropped
	ifRemoved
	ifNobodyWins
	ifForecast
	ifForecastMissed
	ifZero
	ifZeroed
	ifContactsNone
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
		return e.Seats == 0 && w.IsForecast(e)
	case ifByMajority:
		return e.Why == play.WhyMajority
	case ifOneSeat:
		return e.Seats.Len() == 1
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
	case ifVotedOut:
		return e.ID == play.CauseVote
	case ifArrested:
		return e.ID == play.CauseArrest
	case ifModkilled:
		return e.ID == play.CauseModkill
	case ifDropped:
		return e.ID == play.CauseDropped
	case ifRemoved:
		return e.ID == play.CauseRemoved
	case ifNobodyWins:
		return e.ID == play.SideNobody
	case ifForecast:
		return w.IsForecast(e)
	case ifZeroed:
		return e.Why == play.WhyZeroed
	case ifContactsNone:
		return e.Yes && e.Seats == 0
	case ifZero:
		return e.N == 0
	}
	return false
}

func (w Writer) IsForecast(e *play.Event) bool {
	row := w.Row(e.ID)
	return row != nil && row.Effect == rules.EffectForecast
}

// IsCheckResult reports whether an event tells a player what his check came to.
func IsCheckResult(e *play.Event) bool {
	return e.Kind >= play.ToldFailed && e.Kind <= play.ToldReport || e.Kind == play.ToldWatch || e.Kind == play.ToldNick
}

// question repeats what a yes or a no answers, without its target.
func (w Writer) question(e *play.Event) string {
	row := w.Row(e.ID)
	if row == nil {
		return ""
	}
	if row.Effect == rules.EffectSense && len(row.Of.Teams)+len(row.Of.Roles) == 0 {
		return w.Say(textAskedSeeming, "list", w.Series(TextOr, w.Names(TableStatuses, row.Of.Statuses)))
	}
	if row.Effect == rules.EffectSense && len(row.Of.Roles) == 1 && len(row.Of.Teams)+len(row.Of.Statuses) == 0 {
		return w.Say(textAskedRole, "role", w.Name(TableRoles, row.Of.Roles[0]))
	}
	if row.Effect == rules.EffectSense {
		return w.Say(textAskedGroup, "list", w.Group(TextOr, &row.Of))
	}
	var values []string
	if e.Order != nil {
		for i, kind := range w.kinds(e.Order) {
			if !kind.IsSeat() && kind != rules.ValueBorrowed {
				values = append(values, w.Value(kind, e.Order.Args[i]))
			}
		}
	}
	return w.Say(prose.Either(row.Effect == rules.EffectGuess, textAskedAbility, textAskedStatus), "list", w.Series(TextOr, values))
}
