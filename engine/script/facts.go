package script

import (
	"cmp"
	"strconv"
	"strings"

	"metro2019/engine/play"
	"metro2019/engine/rules"
)

// Fact is one line of what happened in a turn.
type Fact struct {
	Text string
	// Event is the event that it tells of. It is zero for what a player holds.
	Event play.Ref
}

// Facts returns the lines of a resolved turn's facts. A turn that stopped at a
// question has none.
func Facts(r *rules.Ruleset, result *play.Result) []string {
	var lines []string
	for _, fact := range EventFacts(r, result) {
		lines = append(lines, fact.Text)
	}
	return lines
}

// EventFacts is Facts with the event behind each.
func EventFacts(r *rules.Ruleset, result *play.Result) []Fact {
	if result.State == nil {
		return nil
	}
	f := factWriter{rules: r, nicks: nicksOf(result.State), log: result.Events}
	var facts []Fact
	for i := range f.log {
		if words := f.fact(i); words != nil {
			facts = append(facts, Fact{Text: strings.Join(words, " "), Event: play.Ref(i + 1)})
		}
	}
	for seat := range result.State.InPlay.All() {
		if items := result.State.Player(seat).Items; len(items) > 0 {
			facts = append(facts, Fact{Text: "holds " + f.nick(seat) + " " + strings.Join(items, " ")})
		}
	}
	return facts
}

type factWriter struct {
	rules *rules.Ruleset
	nicks roster
	log   play.Log
}

func (f *factWriter) nick(seat play.Seat) string { return Quote(f.nicks.of(seat)) }

func (f *factWriter) list(seats play.Seats) string {
	var nicks []string
	for seat := range seats.All() {
		nicks = append(nicks, f.nick(seat))
	}
	return orNone(nicks, " ")
}

func orNone(words []string, separator string) string {
	return cmp.Or(strings.Join(words, separator), "none")
}

func number(n float64) string {
	if n == 0 {
		return "0" // a negative zero loses its sign
	}
	return strconv.FormatFloat(n, 'f', -1, 64)
}

func (f *factWriter) fact(i int) []string {
	switch e := &f.log[i]; e.Kind {
	case play.Refused:
		return []string{"refused", f.nick(e.Actor), Quote(e.Order.Word), e.Why.Reason()}
	case play.PublicBallot:
		return []string{"ballot", f.nick(e.Actor), f.nick(e.Target)}
	case play.Total:
		return []string{"total", f.nick(e.Target), number(e.N)}
	case play.Left:
		return []string{"out", f.nick(e.Target), e.ID, f.shown(e)}
	case play.Saved:
		return []string{"saved", f.nick(e.Target), e.ID, e.Word}
	case play.AnonTaken:
		return []string{"anon", f.nick(e.Actor)}
	case play.ChatOpened:
		return []string{"chat", e.ID, f.list(e.Seats)}
	case play.PublicRebirth:
		return []string{"rebirth"}
	case play.DutyMissed:
		return []string{"duty"}
	case play.Wins:
		return []string{"wins", e.ID}
	case play.ToldVisitors:
		return f.visitors(i)
	default:
		if told := f.told(e); told != nil {
			return append([]string{"told", f.nick(e.Actor), f.word(e.ID)}, told...)
		}
		return f.change(e)
	}
}

func (f *factWriter) change(e *play.Event) []string {
	about := func(word string, values ...string) []string {
		return append([]string{word, f.nick(e.Target)}, values...)
	}
	switch e.Kind {
	case play.LastWord:
		if e.Yes {
			return about("lastword")
		}
	case play.Blocked:
		return about("blocked")
	case play.Zeroed:
		return about("zeroed")
	case play.RoleChanged:
		return about("role", e.Word)
	case play.PuppetTaken:
		return about("puppet")
	case play.PuppetFreed:
		return about("freed")
	case play.Inherited:
		return about("immunity", e.ID)
	case play.Learned:
		return about("learns", e.ID)
	case play.PublicOrder:
		return about("announce")
	case play.CounterHeld:
		return about("counter", e.ID, number(e.N))
	case play.PointsHeld:
		return about("points", number(e.N))
	default:
	}
	return nil
}

// told returns what follows the check's word in a private result, or nil.
func (f *factWriter) told(e *play.Event) []string {
	switch e.Kind {
	case play.ToldFailed:
		return []string{"failed"}
	case play.ToldNick:
		return []string{f.nick(e.Target)}
	case play.ToldVisits, play.ToldWatch:
		return []string{f.nick(e.Target), f.list(e.Seats)}
	case play.ToldTotal:
		return []string{f.nick(e.Target), number(e.N)}
	case play.ToldRole, play.ToldStatus, play.ToldTip:
		return []string{f.nick(e.Target), e.Word}
	case play.ToldAnswer:
		if e.Yes {
			return []string{f.nick(e.Target), "yes"}
		}
		return []string{f.nick(e.Target), "no"}
	case play.ToldReport:
		deeds := cmp.Or(e.Deeds, &play.Deeds{})
		return []string{
			e.Word, number(e.N),
			"used=" + orNone(deeds.Used, ","), "bought=" + orNone(deeds.Bought, ","), "found=" + orNone(deeds.Found, ","),
		}
	case play.ToldLetter:
		return []string{}
	case play.ToldText:
		return []string{Quote(e.Word)}
	default:
		return nil
	}
}

func (f *factWriter) word(id string) string {
	if row := f.rules.Order(id); row != nil {
		return row.Word
	}
	return id
}

func (f *factWriter) visitors(i int) []string {
	count := &f.log[i]
	words := []string{"told", f.nick(count.Actor), "visitors", number(count.N)}
	for j := range f.log {
		if e := &f.log[j]; e.Kind == play.ToldVisitor && e.Actor == count.Actor && e.ID == count.ID {
			words = append(words, f.nick(e.Target))
		}
	}
	return words
}

// shown returns the role, or the team, that the post gives for one who left.
func (f *factWriter) shown(left *play.Event) string {
	const hidden = "hidden"
	kind := play.ExitKind(left.ID)
	public := f.log.Public()
	for i := range public {
		e := &public[i]
		if e.Kind == kind && e.Target == left.Target && e.Word != "" && (kind != play.PublicRemoved || e.ID == left.ID) {
			return e.Word
		}
	}
	return hidden
}
