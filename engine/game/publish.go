package game

import (
	"maps"
	"slices"
	"strings"

	"github.com/google/uuid"

	"metro2019/engine"
	"metro2019/engine/play"
	"metro2019/engine/rules"
	"metro2019/engine/script"
)

// Public reports whether this is the published file of a finished game.
func (g *Game) Public() bool { return g.get(keyPublic) != "" }

// Withheld reports whether a turn of a published file had letters that were left
// out to hide their authors. Its stored facts are true, but when it is played again
// the checks that saw those letters tell something else.
func (g *Game) Withheld(turn int) bool { return g.get(turnKey(keyWithheld, turn)) != "" }

// Publish returns a finished game as anyone may see it: the table, the seed, the
// orders and directives, and the public texts. It has an id of its own, and none of
// the original messages, letters' texts, private reports, notes or values.
//
// Unless the setting reveal-authors is on, anonymous messages and letters are left
// out too. A letter that changed what happened has to stay, without its text;
// exposed lists the turns in which one does, so that the GM can be warned.
func (g *Game) Publish() (public *Game, exposed []int, err error) {
	if g.End() == nil {
		return nil, nil, &Error{Code: ErrNotEnded}
	}
	if g.Public() {
		return g.Clone(), nil, nil
	}
	public = &Game{id: uuid.NewSHA1(g.id, []byte(keyPublic)), rulesets: maps.Clone(g.rulesets)}
	public.turns = []turn{{outcome: g.turns[0].outcome, texts: g.publicTexts(0)}}
	for _, key := range []string{keyTitle, keyTable, keyDealt} {
		public.set(key, g.get(key))
	}
	public.set(keyRules+"1", g.rulesKey(1))
	reveal := g.revealsAuthors()
	for n := 1; n <= g.sealed; n++ {
		hidden, err := public.publishTurn(g, n, reveal)
		if err != nil {
			return nil, nil, err
		}
		if !hidden {
			exposed = append(exposed, n)
		}
	}
	public.set(keyEnd, g.get(keyEnd))
	public.set(keyPublic, flag(true))
	return public, exposed, nil
}

func (g *Game) revealsAuthors() bool {
	return g.Opening(g.Turn()).Setting(g.Rules(g.sealed), rules.SettingRevealAuthors) == "yes"
}

func (g *Game) publicTexts(turn int) *part[published] {
	texts := slices.DeleteFunc(slices.Clone(g.Texts(turn)), func(t Text) bool { return !t.Public })
	return partOf(published{Texts: texts})
}

// publishTurn adds the next turn of source. It reports whether it could hide all
// that it was to hide.
func (g *Game) publishTurn(source *Game, n int, reveal bool) (bool, error) {
	played, err := source.Play(n)
	if err != nil {
		return false, err
	}
	for _, prefix := range []string{keyDay, keyRules} {
		g.set(turnKey(prefix, n), source.get(turnKey(prefix, n)))
	}
	c := censor{played: played, anon: !reveal, letters: !reveal}
	in := c.input()
	if c.tookLetter && !c.changesNothing(in) {
		c = censor{played: played, anon: true}
		in = c.input()
	}
	records := make([]record, 0, len(in.Messages)+len(in.Directives))
	for i, e := range EntriesOf(in) {
		e.ID = g.EntryID(n, e, i)
		records = append(records, record{Entry: e})
	}
	g.setRecords(n, records)
	g.set(turnKey(keyWithheld, n), flag(c.tookLetter))
	g.turns[n].texts = source.publicTexts(n)
	g.turns[n].outcome = partOf(outcome{Facts: c.facts(source.Facts(n)), State: c.state(source.Opening(n+1), reveal)})
	g.sealed = n
	return reveal || c.letters, nil
}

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

// betrays reports whether a refusal is of a hidden order, or was caused by one.
func (c *censor) betrays(e *play.Event) bool {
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
	for _, m := range c.played.Input.Messages {
		kept := play.Message{From: m.From, Time: m.Time}
		for i, o := range m.Orders {
			refusal := c.refusal(m.From, &m.Orders[i])
			c.tookLetter = c.tookLetter || c.letters && refusal == nil && c.isLetter(o.Word)
			if !c.hides(o.Word) && (refusal == nil || !c.betrays(refusal)) {
				kept.Orders = append(kept.Orders, c.order(o, refusal == nil))
			}
		}
		if len(kept.Orders) > 0 {
			in.Messages = append(in.Messages, kept)
		}
	}
	return in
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
		case c.betrays(e):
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
