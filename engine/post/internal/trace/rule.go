package trace

import (
	"cmp"

	"metro2019/engine/play"
	"metro2019/engine/post/internal/prose"
	"metro2019/engine/post/internal/wording"
	"metro2019/engine/rules"
)

// lineOf gives words the seats, tone and rule of the events that they tell.
func (tr *tracer) lineOf(words string, group ...play.Ref) Line {
	line := Line{Text: prose.Bare(words), Spans: prose.Spans(words), Refs: group, Tone: Normal}
	best := -1
	for _, ref := range group {
		e := tr.log.At(ref)
		line.Seats |= concerned(e) | concerned(tr.log.At(tr.anchor(ref)))
		if rank, tone := weigh(e); rank > best {
			best, line.Ref, line.Tone = rank, ref, tone
		}
	}
	if line.Ref != 0 {
		line.Rule = tr.ruleOf(line.Ref)
	}
	return line
}

func concerned(e *play.Event) play.Seats {
	if e == nil {
		return 0
	}
	return e.Actor.Set() | e.Target.Set() | e.Other.Set() | e.Seats | wording.SeatsNamed(e.Order)
}

// weigh ranks an event among those of its line.
func weigh(e *play.Event) (rank int, tone Tone) {
	switch e.Kind {
	case play.Left:
		return 6, Grave
	case play.RoleChanged, play.PuppetTaken, play.Zeroed, play.Reborn, play.Wins:
		return 5, Grave
	case play.Saved, play.NotJailed, play.PassedDown:
		return 4, Saved
	case play.Refused, play.Lapsed, play.Stopped, play.Failed, play.NoEffect, play.Replaced:
		return 3, Thwarted
	case play.Done, play.Attacked, play.PointsGained, play.ChatOpened, play.WillRepeat, play.BallotCounted:
		return 1, Normal
	case play.Accepted, play.Passed, play.AnonTaken, play.Repeated, play.Drawn, play.Income, play.PointsHeld:
		return 0, Quiet
	case play.Stocked:
		return 1, Quiet
	default:
		return 2, Normal
	}
}

// ruleOf finds the rule that decided an event, or else that of its order.
func (tr *tracer) ruleOf(ref play.Ref) Rule {
	e := tr.log.At(ref)
	switch e.Kind {
	case play.Saved:
		return cmp.Or(tr.rule(wording.TableDefences, e.Word), tr.rule(wording.TablePassives, e.Word))
	case play.NoEffect:
		if e.Why == play.WhyResisted {
			return tr.rule(wording.TablePassives, e.Word)
		}
	case play.BallotBoosted, play.BallotFlipped, play.PassedDown:
		if e.Yes {
			return tr.rule(wording.TablePassives, e.ID)
		}
		return cmp.Or(tr.rule(wording.TableOrders, e.ID), tr.rule(wording.TablePassives, e.ID))
	case play.TotalLowered, play.NotJailed, play.ToldVisitors, play.ToldVisitor:
		return tr.rule(wording.TablePassives, e.ID)
	case play.Stocked, play.Income:
		return tr.rule(wording.TableBoard, tr.Rules.Board.ID)
	case play.Reborn, play.ChatRenewed, play.DutyMissed:
		return tr.rule(wording.TableRebirth, tr.Rules.Rebirth.ID)
	case play.Wins, play.WinEarned:
		return tr.rule(wording.TableSides, e.ID)
	case play.Total, play.BallotCounted:
		return Rule{}
	default:
	}
	anchor := tr.log.At(tr.anchor(ref))
	if row := tr.rowOf(anchor); row != nil {
		return Rule{wording.TableOrders, row.ID, row.Origin}
	}
	switch {
	case anchor == nil:
	case anchor.Kind == play.Left:
		return tr.legacy(anchor.Word, e.Kind)
	case anchor.Kind == play.Triggered:
		return tr.rule(wording.TablePassives, anchor.ID)
	}
	return Rule{}
}

// legacy finds the passive by which a role's leaving brings an event about.
func (tr *tracer) legacy(id string, kind play.Kind) Rule {
	if role := tr.Rules.Role(id); role != nil {
		for _, p := range role.PassiveRows() {
			if p.Kind == rules.Bequeaths && kind == play.Inherited || p.Kind == rules.Succession && kind == play.RoleChanged ||
				p.Kind == rules.NoLastWord && kind == play.LastWord {
				return Rule{wording.TablePassives, p.ID, p.Origin}
			}
		}
	}
	return Rule{}
}

// rowOf returns the row of the order that an anchor judges, or nil.
func (tr *tracer) rowOf(anchor *play.Event) *rules.Order {
	switch {
	case anchor == nil || anchor.Order == nil:
		return nil
	case anchor.ID != "":
		return tr.Row(anchor.ID)
	}
	return tr.Row(anchor.Order.Word)
}

func (tr *tracer) rule(table, id string) Rule {
	if c := tr.Card(table, id); c != nil {
		return Rule{Table: table, ID: id, Origin: c.Origin}
	}
	return Rule{}
}
