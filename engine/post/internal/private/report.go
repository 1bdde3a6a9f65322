package private

import (
	"slices"
	"strconv"

	"metro2019/engine/lang"
	"metro2019/engine/play"
	"metro2019/engine/post/internal/audience"
	"metro2019/engine/post/internal/prose"
	"metro2019/engine/post/internal/wording"
	"metro2019/engine/post/markup"
	"metro2019/engine/rules"
)

// Report writes a seat's private report from what it was told in a turn and what
// it knows after it. before is its view as the turn began, and next writes by the rules of the turn to come.
func (w Writer) Report(next Writer, told audience.Player, before, v *play.View, deadline wording.Due) markup.Doc {
	// One who is still in play gets the whole card of a new role, and a ban that goes on is in his standing.
	saidBelow := func(e *play.Event) bool {
		return v.InPlay && (e.Kind == play.RoleChanged || isBan(e) && int(e.N) >= v.Turn)
	}
	lines := append(w.toldLines(slices.DeleteFunc(w.stillSo(told, v), saidBelow), v.Turn-1), w.lapsed(before, v)...)
	var p prose.Page
	p.Line(prose.Bold(w.Say(textReport, "reader", w.Nick(v.Seat), "n", strconv.Itoa(v.Turn-1))))
	p.Lines(lines)
	for _, e := range told.Only(play.LastWord) {
		p.Line(w.lastWordLine(e.Yes, deadline))
	}
	if !w.HasNews(told, before, v) {
		p.Line(w.Say(textNoNews))
	}
	changes := told.Only(play.RoleChanged)
	if v.InPlay && len(changes) > 0 {
		p = append(p, next.roleMessage(v, textNewRole)...)
		if changes[len(changes)-1].Yes {
			p.Line(prose.Bold(w.Say(textSecretRole)))
		}
	}
	if v.InPlay {
		p.Lines(next.newItems(told, v))
		p.Lines(next.standing(v))
	}
	if len(changes) > 0 || !slices.Equal(w.blankOrders(before), next.blankOrders(v)) {
		p = append(p, next.blank(v)...)
	}
	return p.Doc()
}

// toldLines words what a seat was told. The lines stand in an order of their own,
// since that of the log would show when, and so why, a thing happened.
func (w Writer) toldLines(events []*play.Event, turn int) []string {
	slices.SortStableFunc(events, func(a, b *play.Event) int {
		x, y := w.placeInReport(a), w.placeInReport(b)
		return slices.Compare(x[:], y[:])
	})
	var lines []string
	for i, e := range events {
		switch line := w.toldLine(e, turn); {
		case line == "":
		case e.Kind == play.ToldVisitor && len(lines) > 0:
			lines[len(lines)-1] += " " + w.Tell(textVisitor, e)
		case i > 0 && isFind(e) && isFind(events[i-1]):
			lines[len(lines)-1] = w.finds(events[:i+1])
		default:
			lines = append(lines, line)
		}
	}
	return lines
}

func isFind(e *play.Event) bool { return e.Kind == play.ItemGained && e.Why == play.WhyFound }

// finds words in one sentence the finds that end a list of events.
func (w Writer) finds(events []*play.Event) string {
	var items []string
	for i := len(events) - 1; i >= 0 && isFind(events[i]); i-- {
		items = slices.Insert(items, 0, w.Name(wording.TableItems, events[i].ID))
	}
	return w.Say(textFoundSeveral, "sector", w.Sector(w.Number(events[len(events)-1].N)), "list", prose.Tally(items))
}

// newItems are the cards of the items that a player has come by without choosing them, and still has.
func (w Writer) newItems(told audience.Player, v *play.View) []string {
	var cards []string
	for i := range w.Rules.Items {
		item := &w.Rules.Items[i]
		cameBy := func(e *play.Event) bool { return e.ID == item.ID && e.Why != play.WhyBought }
		if slices.Contains(v.Items, item.ID) && slices.ContainsFunc(told.Only(play.ItemGained), cameBy) {
			cards = append(cards, w.ItemCard(item))
		}
	}
	return cards
}

func (w Writer) placeInReport(e *play.Event) [4]int {
	switch row := w.Row(e.ID); {
	case wording.IsCheckResult(e) && row != nil:
		return [4]int{0, int(e.Other), int(e.Why), row.Position()}
	case e.Kind == play.Refused:
		return [4]int{2}
	case e.Kind == play.ToldVisitors || e.Kind == play.ToldVisitor:
		return [4]int{1}
	case e.Kind == play.ItemGained || e.Kind == play.ItemLost || e.Kind == play.NothingFound:
		return [4]int{3}
	case e.Kind == play.Noted || e.Kind == play.Directed:
		return [4]int{5}
	}
	return [4]int{4, int(e.Kind), int(e.Target)}
}

func (w Writer) toldLine(e *play.Event, turn int) string {
	switch {
	case isBan(e):
		return w.Say(prose.Either(int(e.N) < turn, textUnbanned, textBanned), "n", strconv.Itoa(int(e.N)))
	case e.Kind == play.Directed:
		return w.Tell(textCartridgesSet, e)
	case wording.IsCheckResult(e):
		return prose.Paragraph(w.source(e), w.Tell(w.toldTemplate(e), e))
	case e.Kind == play.Refused:
		return w.refusal(e)
	case e.Kind == play.Noted:
		return w.Tell(textFromGM, e)
	case e.Kind == play.Learned && e.Word != "":
		return prose.Paragraph(w.Tell(toldTexts[e.Kind], e), w.Tell(wording.TextForgot, e), w.learned(e.ID))
	case e.Kind == play.Learned:
		return prose.Paragraph(w.Tell(toldTexts[e.Kind], e), w.learned(e.ID))
	}
	return w.Tell(w.toldTemplate(e), e)
}

func (w Writer) learned(id string) string {
	row := w.Rules.Order(id)
	if row == nil {
		return ""
	}
	return prose.Paragraph(w.OrderText(row), w.HowTo(row))
}

func (w Writer) toldTemplate(e *play.Event) lang.Text {
	switch {
	case e.Kind == play.ToldVisits && w.IsForecast(e):
		return prose.Either(e.Seats == 0, textForecastNobody, textForecast)
	case e.Kind == play.ToldVisits && e.Yes:
		return prose.Either(e.Seats == 0, textNoContacts, textContacts)
	case e.Kind == play.ToldBlocked && e.Why == play.WhyZeroed:
		return textZeroed
	case e.Kind == play.ToldVisits && e.Seats == 0:
		return textVisitsNobody
	case e.Kind == play.ToldWatch && e.Seats == 0:
		return textTargetAlone
	case e.Kind == play.ToldVisitors && e.N == 0:
		return textNoVisitors
	case isFind(e):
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
		return w.Tell(textPuppetsCheck, e)
	case e.Why == play.WhyBorrowed:
		return prose.Stop(w.Title(w.FirstOrder(func(o *rules.Order) bool { return o.Effect == rules.EffectBorrow })))
	}
	return ""
}
