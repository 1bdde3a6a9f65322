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
	switch {
	case IsCheckResult(e) && e.Other != play.Nobody:
		return w.Tell(textCopied, e)
	case e.Kind == play.Learned && e.Word != "":
		return prose.Paragraph(w.Tell(kindTexts[e.Kind], e), w.Tell(TextForgot, e))
	case e.Kind == play.PublicVote && e.Why != 0:
		return prose.Stop(prose.Capital(w.Why(e)))
	}
	return w.Tell(w.template(e), e)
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
