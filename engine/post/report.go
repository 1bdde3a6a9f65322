package post

import (
	"cmp"
	"slices"

	"metro2019/engine/lang"
	"metro2019/engine/play"
	"metro2019/engine/post/markup"
	"metro2019/engine/rules"
)

// report writes a seat's private report from what it was told in a turn and what
// it knows after it.
func (w Writer) report(told []play.Event, v *play.View, deadline due) markup.Doc {
	// One who is still in play gets the whole card of a new role, in place of a line.
	lines := w.toldLines(slices.DeleteFunc(slices.Clone(told), func(e play.Event) bool { return e.Kind == play.RoleChanged && v.InPlay }), v.Listed)
	var p page
	p.line(bold(w.say(textReport, "reader", w.nick(v.Seat), "n", itoa(v.Turn-1))))
	p.lines(lines)
	for _, e := range only(told, play.LastWord) {
		p.line(w.lastWord(e, deadline))
	}
	if len(lines) == 0 && !slices.ContainsFunc(told, isNews) {
		p.line(w.say(textNoNews))
	}
	if changes := only(told, play.RoleChanged); v.InPlay && len(changes) > 0 {
		p = append(p, w.roleMessage(v, textNewRole)...)
		if changes[len(changes)-1].Yes {
			p.line(bold(w.say(textSecretRole)))
		}
	}
	if v.InPlay {
		p.line(w.standing(v))
	}
	return p.doc()
}

// isNews reports whether an event alone is worth a report. A new chat is not,
// since its reader sees it for himself.
func isNews(e play.Event) bool {
	switch e.Kind {
	case play.LastWord, play.Refused, play.Noted:
		return true
	case play.PointsHeld:
		return e.Yes
	default:
		return e.Kind != play.ChatOpened && toldTexts[e.Kind].RU != ""
	}
}

// toldLines words what a seat was told. The lines stand in an order of their own,
// since that of the log would show when, and so why, a thing happened.
func (w Writer) toldLines(told []play.Event, listed play.Seats) []string {
	events := slices.Clone(told)
	slices.SortStableFunc(events, func(a, b play.Event) int {
		x, y := w.placeInReport(&a), w.placeInReport(&b)
		return slices.Compare(x[:], y[:])
	})
	var lines []string
	for i := range events {
		e := &events[i]
		if superseded(e, events[i+1:]) {
			continue
		}
		// A host's guests who have left are not named: the Rebirth reopens his chat without them.
		if chat := w.Rules.Chat(e.ID); e.Kind == play.ChatOpened && chat != nil && chat.Members.Empty() {
			e.Seats &= listed
		}
		switch line := w.toldLine(e); {
		case line == "":
		case i > 0 && len(lines) > 0 && (e.Kind == play.ToldVisitor || e.Why == play.WhyFound && events[i-1].Why == play.WhyFound):
			lines[len(lines)-1] += " " + w.tell(either(e.Kind == play.ToldVisitor, textVisitor, textAlsoFound), e)
		default:
			lines = append(lines, line)
		}
	}
	return lines
}

func (w Writer) placeInReport(e *play.Event) [4]int {
	switch row := w.row(e.ID); {
	case isResult(e) && row != nil:
		return [4]int{0, int(e.Other), int(e.Why), row.Position()}
	case e.Kind == play.Refused:
		return [4]int{2}
	case e.Kind == play.ToldVisitors || e.Kind == play.ToldVisitor:
		return [4]int{1}
	case e.Kind == play.ItemGained || e.Kind == play.ItemLost || e.Kind == play.NothingFound:
		return [4]int{3}
	case e.Kind == play.Noted:
		return [4]int{5}
	}
	return [4]int{4, int(e.Kind), int(e.Target)}
}

// superseded reports whether a later event tells of the same chat with more in it.
func superseded(e *play.Event, rest []play.Event) bool {
	return e.Kind == play.ChatOpened && slices.ContainsFunc(only(rest, play.ChatOpened), func(later *play.Event) bool {
		return later.ID == e.ID && e.Seats&^later.Seats == 0
	})
}

func (w Writer) toldLine(e *play.Event) string {
	switch {
	case isResult(e):
		return prose(w.source(e), w.tell(w.toldTemplate(e), e))
	case e.Kind == play.Refused:
		return w.refusal(e)
	case e.Kind == play.Noted:
		return w.tell(textFromGM, e)
	case e.Kind == play.Learned && e.Word != "":
		return prose(w.tell(toldTexts[e.Kind], e), w.tell(textForgot, e), w.learned(e.ID))
	case e.Kind == play.Learned:
		return prose(w.tell(toldTexts[e.Kind], e), w.learned(e.ID))
	}
	return w.tell(w.toldTemplate(e), e)
}

func (w Writer) learned(id string) string {
	row := w.Rules.Order(id)
	if row == nil {
		return ""
	}
	return prose(w.orderText(row), w.say(textWriteItSo, "example", w.quoted(w.Example(row))))
}

func (w Writer) toldTemplate(e *play.Event) lang.Text {
	switch {
	case e.Kind == play.ToldVisits && ifForecast.holds(w, e):
		return either(e.Seats == 0, textForecastNobody, textForecast)
	case e.Kind == play.ToldVisits && e.Seats == 0:
		return textVisitsNobody
	case e.Kind == play.ItemGained && e.Why == play.WhyFound:
		return textFound
	case e.Kind == play.ItemGained && e.Why == play.WhyBought:
		return textBought
	case e.Kind == play.ItemLost && e.Why == play.WhyUsed:
		return textUsedUp
	case e.Kind == play.ItemLost && e.Why == play.WhyGiven:
		return textHandedOver
	case e.Kind == play.PuppetTaken && e.N == 0:
		return textNewSanePuppet
	case e.Kind == play.ToldSaved && e.Target == e.Actor:
		return textYouSurvive
	}
	return toldTexts[e.Kind]
}

// source says whose check a result is, if not the reader's own.
func (w Writer) source(e *play.Event) string {
	switch {
	case e.Other != play.Nobody:
		return w.tell(textPuppetsCheck, e)
	case e.Why == play.WhyBorrowed:
		return stop(w.title(w.firstOrder(func(o *rules.Order) bool { return o.Effect == rules.EffectBorrow })))
	}
	return ""
}

// question repeats what a yes or a no answers, without its target.
func (w Writer) question(e *play.Event) string {
	row := w.row(e.ID)
	if row == nil {
		return ""
	}
	if row.Effect == rules.EffectSense && len(row.Of.Teams)+len(row.Of.Roles) == 0 {
		return w.say(textAskedSeeming, "list", w.series(textOr, w.names(tableStatuses, row.Of.Statuses)))
	}
	if row.Effect == rules.EffectSense {
		return w.say(textAskedGroup, "list", w.group(textOr, &row.Of))
	}
	var values []string
	if e.Order != nil {
		for i, kind := range w.kinds(e.Order) {
			if !kind.IsSeat() && kind != rules.ValueBorrowed {
				values = append(values, w.value(kind, e.Order.Args[i]))
			}
		}
	}
	return w.say(either(row.Effect == rules.EffectGuess, textAskedAbility, textAskedStatus), "list", w.series(textOr, values))
}

func (w Writer) refusal(e *play.Event) string {
	return w.say(textRefusal, "order", w.brief(e.Order), "why", w.whyYou(e))
}

// Receipt answers a player's message. judged are the events of judging its orders;
// any others among them are left out, so it never varies with what he cannot know.
func (w Writer) Receipt(turn int, judged []play.Event) markup.Doc {
	events := only(judged, play.Accepted, play.Refused, play.Passed)
	if len(events) == 0 {
		return nil
	}
	lines := each(events, func(e *play.Event) string {
		if e.Kind == play.Refused {
			return w.refusal(e)
		}
		return w.say(textReceived, "order", w.brief(e.Order))
	})
	head := bold(w.say(textReaderAndTurn, "reader", w.nick(events[0].Actor), "n", itoa(turn)))
	return document(append([]string{head}, slices.Compact(lines)...)...)
}

// clanReport writes a clan's report from its ClanRoster and the ClanOrder events beside it.
func (w Writer) clanReport(turn int, roster *play.Event, events []play.Event) []string {
	orders := slices.DeleteFunc(only(events, play.ClanOrder), func(e *play.Event) bool { return e.ID != roster.ID })
	lines := []string{bold(w.say(textReport, "reader", capital(w.name(tableTeams, roster.ID)), "n", itoa(turn)))}
	members := roster.Seats & roster.Audience // one who has just joined moved as an outsider
	for _, e := range orders {
		members.Add(e.Actor)
	}
	for seat := range members.All() {
		var sent, refused []string
		for _, e := range orders {
			if e.Actor == seat && e.Why != 0 {
				refused = append(refused, w.say(textRefusal, "order", w.brief(e.Order), "why", w.why(e)))
			} else if e.Actor == seat {
				sent = append(sent, stop(w.order(e.Order, w.value)))
			}
		}
		lines = append(lines, w.nick(seat)+" — "+cmp.Or(prose(append(sent, refused...)...), w.say(textNoOrders)))
	}
	if roster.Seats == 0 {
		return append(lines, w.say(textClanGone))
	}
	return append(lines, prose(w.reserves(roster), w.tell(textInClan, roster)))
}

// reserves says which of a clan's orders with a limit for the game are still open.
func (w Writer) reserves(roster *play.Event) string {
	var sentences []string
	for i := range w.Rules.Orders {
		row := &w.Rules.Orders[i]
		if !row.Limits.Shared || row.Limits.Uses == 0 || !slices.Contains(row.Teams, roster.ID) || !w.playable(row) {
			continue
		}
		spent := roster.Deeds != nil && (slices.Contains(roster.Deeds.Used, row.ID) || slices.Contains(roster.Deeds.Used, row.Word))
		sentences = append(sentences, w.say(either(spent, textSpent, textInReserve), "order", row.Name.In(w.Lang)))
	}
	return prose(sentences...)
}

// playable is false for an order that has no meaning while the board is off.
func (w Writer) playable(row *rules.Order) bool {
	return w.Rules.Board.On || row.Kind != rules.KindBoard && row.Kind != rules.KindItem && row.Effect != rules.EffectSabotage
}
