package proof

import (
	"fmt"
	"slices"
	"strconv"

	"metro2019/engine/play"
	"metro2019/engine/rules"
)

const hour = 60 * 60

var texts = []string{"Всем привет", `a "b"; c: #d`, "[/PLAIN][b]x", "два\nряда"}

// muddle adds stray orders to the bots' messages, and gives all of them times.
func (g *game) muddle(s *play.State, in *play.Input, messages []play.Message) []play.Message {
	for range g.IntN(g.Mischief + 1) {
		messages = slices.Insert(messages, g.IntN(len(messages)+1), g.stray(s, oneOf(g.dice, messages)))
	}
	if g.Mischief > 0 && g.oneIn(20) && g.rules.Order("anon") != nil {
		for range 25 { // enough to pass the quota
			anon := g.order(s, g.rules.Order("anon"))
			messages = append(messages, play.Message{From: g.anySeat(s), Orders: []play.Order{anon}})
		}
	}
	for i := range messages {
		messages[i].Time = g.time(in.Day)
	}
	for i := range in.Directives {
		// The GM mostly rules on an order that was really sent.
		if d := &in.Directives[i]; d.Kind == play.Accept || d.Kind == play.Void {
			m := oneOf(g.dice, messages)
			if len(m.Orders) == 0 || g.oneIn(10) {
				m = g.stray(s, m)
			}
			d.Seat, d.Order = m.From, oneOf(g.dice, m.Orders)
			if g.oneIn(4) {
				in.Directives = append(in.Directives, *d)
			}
		}
	}
	return messages
}

// stray makes a message with an order that may well be illegal.
func (g *game) stray(s *play.State, like play.Message) play.Message {
	from := g.anySeat(s)
	row := &g.rules.Orders[g.IntN(len(g.rules.Orders))]
	switch own := g.rules.Role(s.Player(from).Role).Abilities; {
	case len(like.Orders) > 0 && g.oneIn(3):
		from, row = like.From, g.rules.ByWord(oneOf(g.dice, like.Orders).Word, "")
	case len(own) > 0 && g.oneIn(2):
		row = g.rules.Order(oneOf(g.dice, own))
	}
	return play.Message{From: from, Orders: []play.Order{g.order(s, row)}}
}

// anySeat favours those in play.
func (g *game) anySeat(s *play.State) play.Seat {
	if s.InPlay == 0 || g.oneIn(5) {
		return g.seatOf(s.Seats())
	}
	return g.seatOf(s.InPlay)
}

// order fills a row with values of the right kinds, allowed or not.
func (g *game) order(s *play.State, row *rules.Order) play.Order {
	return play.Order{Word: row.Word, Args: g.values(s, row.Values)}
}

func (g *game) values(s *play.State, values []rules.Value) (args []play.Arg) {
	for _, v := range values {
		switch {
		case v.Kind == rules.ValueBallot && g.oneIn(3):
			args = append(args, play.Arg{Seat: play.NoTrial})
		case v.Kind.IsSeat():
			args = append(args, play.Arg{Seat: g.anySeat(s)})
		case v.Kind == rules.ValueText:
			args = append(args, play.Arg{Word: oneOf(g.dice, texts)})
		case v.Kind == rules.ValueSector:
			args = append(args, play.Arg{Word: strconv.Itoa(g.IntN(g.rules.Board.Sectors + 2))})
		case v.Kind == rules.ValueBorrowed:
			lent := g.rules.Order(oneOf(g.dice, v.Only))
			args = append(append(args, play.Arg{Word: lent.ID}), g.values(s, lent.Lent())...)
		default:
			args = append(args, play.Arg{Word: oneOf(g.dice, g.rules.IDs(v.Kind))})
		}
	}
	return args
}

func (g *game) time(deadline play.Day) play.Time {
	switch g.IntN(20) {
	case 0:
		return play.Time{}
	case 1: // on either side of the usual cut-offs
		seconds := (20+g.IntN(2))*hour + oneOf(g.dice, []int{0, 59, 60, 600})
		return play.Time{Seconds: int32(seconds), Precision: play.Exact}
	case 2:
		return play.Time{Day: deadline - 1, Seconds: 22*hour + g.Int32N(2*hour), Precision: play.Exact}
	case 3, 4, 5: // often equal to another's
		return play.Time{Seconds: 12*hour + 60*g.Int32N(3), Precision: play.ToMinute}
	}
	return play.Time{Day: deadline, Seconds: g.Int32N(20 * hour), Precision: play.Exact}
}

// directiveKinds lacks only Outcome, which answers a question.
var directiveKinds = []play.DirectiveKind{
	play.Modkill, play.Drop, play.Inactive, play.Overtime, play.Ban, play.Replace, play.Rename, play.SetRole,
	play.Grant, play.Take, play.Place, play.Points, play.Cartridges, play.Draw, play.Set, play.Accept, play.Void,
	play.Spare, play.Remove, play.RemoveLate, play.Revive, play.Redraw, play.Announce, play.Tell,
}

func (g *game) directives(s *play.State) (list []play.Directive) {
	if s.Turn == 0 && g.Meddling > 0 {
		for range g.IntN(8) {
			list = append(list, g.directive(s, play.Set))
		}
	}
	for range g.IntN(g.Meddling + 1) {
		list = append(list, g.directive(s, oneOf(g.dice, directiveKinds)))
	}
	return list
}

func (g *game) directive(s *play.State, kind play.DirectiveKind) play.Directive {
	d := play.Directive{Kind: kind, Seat: g.anySeat(s)}
	switch kind {
	case play.Ban:
		d.N = 1 + g.IntN(3)
	case play.Points, play.Cartridges:
		d.N = g.IntN(12)
	case play.Replace, play.Rename:
		d.Text = fmt.Sprint("Новичок ", g.Uint32())
	case play.SetRole:
		d.ID = oneOf(g.dice, g.rules.Roles).ID
	case play.Grant, play.Take:
		d.ID = oneOf(g.dice, g.rules.Items).ID
	case play.Place:
		d.Seat, d.ID, d.N = play.Nobody, oneOf(g.dice, g.rules.Items).ID, 1+g.IntN(12)
	case play.Draw:
		d = g.pin(s)
	case play.Set:
		setting := oneOf(g.dice, rules.Settings())
		d.Seat, d.ID, d.Text = play.Nobody, setting.ID, oneOf(g.dice, setting.Values)
		if d.ID == rules.SettingDeadline {
			d.Text = oneOf(g.dice, []string{"20:00", "21:00", "23:59"})
		}
	case play.Revive, play.Redraw:
		if unlisted := s.Seats() &^ s.Listed; unlisted != 0 {
			d.Seat = g.seatOf(unlisted)
		}
	case play.Announce:
		d.Seat, d.Text = play.Nobody, oneOf(g.dice, texts)
	case play.Tell:
		d.Text = oneOf(g.dice, texts)
	default:
	}
	return d
}

func (g *game) pin(s *play.State) play.Directive {
	if len(g.rules.Items) > 0 && g.oneIn(2) {
		name := oneOf(g.dice, []string{play.DrawItem, play.DrawGift, play.DrawSabotage})
		return play.Directive{Kind: play.Draw, ID: name, Args: []play.Arg{{Word: oneOf(g.dice, g.rules.Items).ID}}}
	}
	name := oneOf(g.dice, []string{play.DrawTie, play.DrawHeir, play.DrawReborn})
	return play.Directive{Kind: play.Draw, ID: name, Args: []play.Arg{{Seat: g.seatOf(s.Seats())}}}
}

// outcome answers a manual ability.
func (g *game) outcome(q *play.Question) play.Directive {
	d := play.Directive{Kind: play.Outcome, Seat: q.User, Order: play.Order{Word: q.Order.Word}}
	d.ID = oneOf(g.dice, []string{play.OutcomeNothing, play.OutcomeTell, play.OutcomeBlock, play.OutcomeAttack, play.OutcomeRole})
	switch d.ID {
	case play.OutcomeTell:
		d.Text = oneOf(g.dice, texts)
	case play.OutcomeAttack:
		d.Text = oneOf(g.dice, g.rules.Sources).ID
	case play.OutcomeRole:
		d.Text = oneOf(g.dice, g.rules.Roles).ID
	}
	return d
}
