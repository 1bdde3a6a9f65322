package game

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"metro2019/engine"
	"metro2019/engine/play"
	"metro2019/engine/rules"
	"metro2019/engine/script"
)

// censor takes out of a turn what the published file must not hold.
type censor struct {
	played *Played
	// anon and letters say which orders to take out whole.
	anon, letters bool
	tookLetter    bool
}

// blank stands for a private text.
const blank = "…"

func (c *censor) isLetter(word string) bool {
	row := c.played.Rules.ByWord(word, "")
	return row != nil && row.Effect == rules.EffectLetter
}

func (c *censor) hides(word string) bool {
	row := c.played.Rules.ByWord(word, "")
	return row != nil && c.anon && row.Kind == rules.KindAnon || c.letters && c.isLetter(word)
}

// revealsHidden reports whether a refusal is of a hidden order, or was caused by one.
func (c *censor) revealsHidden(e *play.Event) bool {
	slot := e.Why == play.WhyRepeat || e.Why == play.WhyReplaced
	return e.Kind == play.Refused && (c.hides(e.Order.Word) || slot && c.hides(e.Word))
}

// order blanks an order's texts, but for an anonymous message that was posted.
func (c *censor) order(o play.Order, posted bool) play.Order {
	o.Args = slices.Clone(o.Args)
	row := c.played.Rules.ByWord(o.Word, "")
	if row == nil || row.Kind == rules.KindAnon && posted {
		return o
	}
	values := row.Values
	for i := 0; i < len(values) && i < len(o.Args); i++ {
		if lent := c.played.Rules.Order(o.Args[i].Word); values[i].Kind == rules.ValueBorrowed && lent != nil {
			values = slices.Concat(values[:i+1], lent.Lent(), values[i+1:])
		} else if values[i].Kind == rules.ValueText {
			o.Args[i].Word = blank
		}
	}
	return o
}

// refusal returns the event that refused a player's order, or nil.
func (c *censor) refusal(from play.Seat, o *play.Order) *play.Event {
	for i := range c.played.Events {
		if e := &c.played.Events[i]; e.Kind == play.Refused && e.Actor == from && e.Order == o {
			return e
		}
	}
	return nil
}

func (c *censor) input() *play.Input {
	in := &play.Input{Day: c.played.Input.Day}
	for _, d := range c.played.Input.Directives {
		if d.Kind == play.Tell || c.hides(d.Order.Word) {
			c.tookLetter = c.tookLetter || d.Kind == play.Accept && c.isLetter(d.Order.Word)
			continue
		}
		if d.Kind == play.Outcome && d.ID == play.OutcomeTell {
			d.Text = blank
		}
		d.Order = c.order(d.Order, d.Kind == play.Accept)
		in.Directives = append(in.Directives, d)
	}
	for _, m := range c.asJudged() {
		kept := play.Message{From: m.From, Time: m.Time}
		for i, o := range m.Orders {
			refusal := c.refusal(m.From, &m.Orders[i])
			c.tookLetter = c.tookLetter || c.letters && refusal == nil && c.isLetter(o.Word)
			if !c.hides(o.Word) && (refusal == nil || !c.revealsHidden(refusal)) {
				kept.Orders = append(kept.Orders, c.order(o, refusal == nil))
			}
		}
		if len(kept.Orders) > 0 {
			in.Messages = append(in.Messages, kept)
		}
	}
	return in
}

// asJudged returns the messages in the order in which they were judged. One of unknown
// time stands by the message before it, and so would move if that were taken out.
func (c *censor) asJudged() []play.Message {
	first := make(map[int32]int)
	for i := range c.played.Events {
		e := &c.played.Events[i]
		if judged := e.Kind == play.Accepted || e.Kind == play.Refused || e.Kind == play.Passed; judged && first[e.Entry] == 0 {
			first[e.Entry] = i + 1
		}
	}
	var messages []play.Message
	for _, entry := range slices.SortedFunc(maps.Keys(first), func(a, b int32) int { return cmp.Compare(first[a], first[b]) }) {
		messages = append(messages, c.played.Input.Messages[entry])
	}
	return messages
}

func (c *censor) changesNothing(in *play.Input) bool {
	result, err := engine.Resolve(c.played.Rules, c.played.Opening, in)
	return err == nil && sameFacts(deeds(script.Facts(c.played.Rules, result)), deeds(c.played.Facts()))
}

// deeds leaves out the facts about what was sent and told, as against what happened.
func deeds(facts []string) []string {
	return slices.DeleteFunc(slices.Clone(facts), func(fact string) bool {
		kind, _, _ := strings.Cut(fact, " ")
		return kind == "told" || kind == "refused" || kind == "anon"
	})
}

// facts censors the facts with which the turn was sealed.
func (c *censor) facts(sealed []string) []string {
	facts := slices.Clone(sealed)
	for _, f := range script.EventFacts(c.played.Rules, c.played.Result) {
		e, i := c.played.Events.At(f.Event), slices.Index(facts, f.Text)
		switch {
		case e == nil || i < 0:
		case c.revealsHidden(e):
			facts = slices.Delete(facts, i, i+1)
		case e.Kind == play.ToldText:
			facts[i] = strings.TrimSuffix(f.Text, script.Quote(e.Word)) + blank
		}
	}
	return slices.DeleteFunc(facts, func(fact string) bool { return c.anon && strings.HasPrefix(fact, "anon ") })
}

// state drops the records of limits, which would say who sent the hidden orders.
func (c *censor) state(s *play.State, reveal bool) *play.State {
	s = s.Clone()
	all := censor{played: c.played, anon: !reveal, letters: !reveal}
	for i := range s.Players {
		p := &s.Players[i]
		p.Records = slices.DeleteFunc(p.Records, func(r play.Record) bool { return all.hides(r.Order) })
	}
	for i := range s.Repeats {
		s.Repeats[i].Order = c.order(s.Repeats[i].Order, false)
	}
	return s
}
