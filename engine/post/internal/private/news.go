package private

import (
	"slices"

	"metro2019/engine/play"
	"metro2019/engine/post/internal/audience"
	"metro2019/engine/post/internal/prose"
	"metro2019/engine/rules"
)

// HasNews reports whether a turn brought a player anything that is worth a report.
// before and after are his views on either side of it.
func (w Writer) HasNews(told audience.Player, before, after *play.View) bool {
	return slices.ContainsFunc(w.stillSo(told, after), isNews) || len(w.lapsed(before, after)) > 0
}

// MayHaveNews reports whether a player was told anything that may be worth a report.
func MayHaveNews(told audience.Player) bool { return slices.ContainsFunc(told.All(), isNews) }

// isNews reports whether an event alone is worth a report. A new chat is not,
// since its reader sees it for himself.
func isNews(e *play.Event) bool {
	switch e.Kind {
	case play.LastWord, play.Refused, play.Noted, play.Directed:
		return true
	case play.PointsHeld, play.CounterHeld:
		return e.Yes
	default:
		return e.Kind != play.ChatOpened && toldTexts[e.Kind].RU != ""
	}
}

func isBan(e *play.Event) bool { return e.Kind == play.Directed && e.ID == string(play.Ban) }

// stillSo returns what a player was told, less the gains that the rest of the turn
// took away again: a report is read after the turn, as news of how things stand.
func (w Writer) stillSo(told audience.Player, after *play.View) []*play.Event {
	var kept []*play.Event
	events := told.All()
	for i, e := range events {
		if e.Kind == play.ChatOpened {
			shown := *e
			shown.Seats &= w.present(e.ID, after)
			if !audience.Superseded(e, events[i+1:]) && shown.Seats.Has(after.Seat) && shown.Seats.Len() > 1 {
				kept = append(kept, &shown)
			}
		} else if lasts(e, events[i+1:], after) {
			kept = append(kept, e)
		}
	}
	return kept
}

func lasts(e *play.Event, later []*play.Event, after *play.View) bool {
	switch e.Kind {
	case play.PuppetTaken:
		return slices.ContainsFunc(after.Puppets, func(p play.Puppet) bool { return p.Seat == e.Target })
	case play.PuppetFreed:
		return after.InPlay
	case play.Learned:
		return after.InPlay && slices.Contains(after.Learned, e.ID)
	case play.Inherited:
		return after.InPlay && !slices.ContainsFunc(later, startsAfresh)
	case play.ToldBlocked:
		return e.Why != play.WhyZeroed || after.InPlay && !slices.ContainsFunc(later, startsAfresh)
	case play.Directed:
		return !slices.ContainsFunc(later, func(next *play.Event) bool { return next.Kind == e.Kind && next.ID == e.ID })
	default:
		return true
	}
}

func startsAfresh(e *play.Event) bool { return e.Kind == play.RoleChanged && e.Why != play.WhyElected }

// present returns who may be named as being in a chat. A host's guests who have left
// are not, even if they are back: the Rebirth reopens his chat without them.
func (w Writer) present(id string, after *play.View) play.Seats {
	if chat := w.Rules.Chat(id); chat == nil || chat.Members.Empty() {
		return after.Listed
	}
	var seats play.Seats
	for _, mate := range after.Mates {
		seats.Add(mate.Seat)
	}
	return seats | after.Seat.Set()
}

// lapsed tells of the passives that the Rebirth has just ended.
func (w Writer) lapsed(before, after *play.View) []string {
	if before.Reborn || !after.Reborn || !after.InPlay {
		return nil
	}
	var lines []string
	for _, p := range after.Role.PassiveRows() {
		if p.UntilRebirth {
			lines = append(lines, w.Say(prose.Either(p.Kind == rules.Invulnerable, textVulnerable, textLapsed), "name", p.Name.In(w.Lang)))
		}
	}
	return lines
}
