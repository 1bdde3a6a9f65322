package whatif

import (
	"slices"

	"metro2019/app/internal/inbox"
	"metro2019/app/internal/session"
	"metro2019/engine"
	"metro2019/engine/game"
	"metro2019/engine/play"
)

// Try is one supposition, of which one field is set. It says what the GM wants and not how
// the journal gets there, so it means the same whichever other tries are kept.
type Try struct {
	// Send is an order in place of its rivals, and Drop is one that was never sent.
	Send *sentOrder `json:",omitempty"`
	Drop *sentOrder `json:",omitempty"`
	Pin  *pin       `json:",omitempty"`
	// Entries are decisions, which join the journal as they are.
	Entries []game.Entry `json:",omitempty"`
}

type sentOrder struct {
	Seat  play.Seat
	Order play.Order
}

func (o sentOrder) is(seat play.Seat, order play.Order) bool {
	return o.Seat == seat && o.Order.Equal(order)
}

// draw is the Nth of a name in a turn, from 0.
type draw struct {
	Name string
	N    int
}

type pin struct {
	Draw   draw
	Result play.Arg
}

// suppose makes the open turn what it would be had the tries been so. Orders are corrected
// in their messages, as by hand, so what a player wrote stays.
func suppose(g *game.Game, tries []Try) error {
	var pins []pin
	for _, try := range tries {
		var err error
		switch {
		case try.Send != nil:
			err = send(g, *try.Send)
		case try.Drop != nil:
			err = takeOut(g, inbox.Open(g, g.Turn()), try.Drop.is)
		case try.Pin != nil:
			pins = append(pins, *try.Pin)
		default:
			_, err = g.Add(g.Turn(), try.Entries...)
		}
		if err != nil {
			return err
		}
	}
	if err := dropEmptied(g); err != nil {
		return err
	}
	return pinDraws(g, pins)
}

// dropEmptied removes the messages that were entered by hand and have lost their orders.
func dropEmptied(g *game.Game) error {
	box := inbox.Open(g, g.Turn())
	for _, m := range slices.Clone(box.Messages) {
		if m.Touched && m.Text == "" && m.Idle() {
			box.Drop(m)
		}
	}
	return box.Save()
}

// send puts an order where the rival that counted stood, or else in a message of its own.
func send(g *game.Game, o sentOrder) error {
	box := inbox.Open(g, g.Turn())
	item := inbox.Item{Seat: o.Seat, Order: o.Order, ByHand: true}
	rival := func(seat play.Seat, order play.Order) bool {
		return o.is(seat, order) || engine.Rivals(box.Rules, box.State, o.Seat, o.Order, seat, order)
	}
	m, at := counted(g, box, rival)
	if m != nil && o.is(m.Items[at].Seat, m.Items[at].Order) {
		return nil
	}
	var home *inbox.Message
	var when play.Time
	if m != nil {
		if when = m.Time; m.Items[at].Seat == o.Seat {
			home, item.Span = m, m.Items[at].Span
			at = len(slices.DeleteFunc(slices.Clone(m.Items[:at]), func(i inbox.Item) bool { return rival(i.Seat, i.Order) }))
		}
	}
	if err := takeOut(g, box, rival); err != nil {
		return err
	}
	// An answer that names no target was given for the order that has gone.
	err := dropDecisions(g, func(d *play.Directive) bool {
		untargeted := d.Kind == play.Outcome && len(d.Order.Args) == 0
		return untargeted && d.Seat == o.Seat && d.Order.Word == o.Order.Word
	})
	if err != nil {
		return err
	}
	if home != nil {
		box.Change(home.ID).Items = slices.Insert(home.Items, at, item)
	} else {
		box.Add(&inbox.Message{From: o.Seat, Time: when, Notes: inbox.Notes{Reading: inbox.Reading{Items: []inbox.Item{item}}, Vouched: true}})
	}
	return box.Save()
}

// counted finds the matching order that the rules accept without the GM's help.
func counted(g *game.Game, box *inbox.Box, match func(play.Seat, play.Order) bool) (*inbox.Message, int) {
	// Orders are judged before any draw, and a pin may not fit until all tries are in.
	p := &game.Played{Rules: box.Rules, Opening: g.Opening(box.Turn), Input: g.Input(box.Turn)}
	var err error
	if p.Result, err = session.Supposed(p).Resolve(); err != nil {
		return nil, 0
	}
	verdicts := box.Judge(p)
	for _, m := range box.Messages {
		for i, item := range m.Items {
			if e := verdicts.Of(m, i); e != nil && e.Kind == play.Accepted && !e.Yes && match(item.Seat, item.Order) {
				return m, i
			}
		}
	}
	return nil, 0
}

// takeOut removes the matching orders, and the GM's decisions about them.
func takeOut(g *game.Game, box *inbox.Box, match func(play.Seat, play.Order) bool) error {
	matches := func(item inbox.Item) bool { return match(item.Seat, item.Order) }
	for _, m := range box.Messages {
		if m.Held() || !slices.ContainsFunc(m.Items, matches) {
			continue
		}
		box.Change(m.ID).Items = slices.DeleteFunc(slices.Clone(m.Items), matches)
	}
	if err := box.Save(); err != nil {
		return err
	}
	return dropDecisions(g, func(d *play.Directive) bool {
		return (d.Kind == play.Accept || d.Kind == play.Void) && match(d.Seat, d.Order)
	})
}

func dropDecisions(g *game.Game, match func(*play.Directive) bool) error {
	var ids []string
	for _, e := range g.Entries(g.Turn()) {
		if e.Directive != nil && match(e.Directive) {
			ids = append(ids, e.ID)
		}
	}
	return g.Remove(g.Turn(), ids...)
}

// pinDraws gives each draw the result last wanted of it, by a try or by the GM's own pin. It goes
// in the order drawn, since one draw decides what the next can give. A result that it cannot give is left out.
func pinDraws(g *game.Game, pins []pin) error {
	tried := func(d *play.Directive) bool {
		return d.Kind == play.Draw && slices.ContainsFunc(pins, func(p pin) bool { return p.Draw.Name == d.ID })
	}
	own, wanted := map[string][]play.Arg{}, map[draw]play.Arg{}
	for _, d := range g.Input(g.Turn()).Directives {
		if tried(&d) {
			own[d.ID] = d.Args
		}
	}
	for name, results := range own {
		for n, result := range results {
			wanted[draw{name, n}] = result
		}
	}
	for _, p := range pins {
		wanted[p.Draw] = p.Result
	}
	err := dropDecisions(g, tried)
	for err == nil && len(wanted) > 0 {
		var p *game.Played
		if p, err = g.Play(g.Turn()); err != nil {
			break
		}
		next := nextPin(p, wanted)
		if next == nil {
			break
		}
		if err = dropDecisions(g, func(d *play.Directive) bool { return d.Kind == play.Draw && d.ID == next.ID }); err == nil {
			_, err = g.Add(g.Turn(), session.Decided(*next))
		}
	}
	return err
}

// nextPin pins the first draw that is still free and can give what is wanted of it, or returns nil.
func nextPin(p *game.Played, wanted map[draw]play.Arg) *play.Directive {
	for i := range p.Events {
		e, ref := &p.Events[i], play.Ref(i+1)
		if e.Kind != play.Drawn || e.Yes {
			continue
		}
		if result, ok := wanted[drawAt(p, ref)]; ok && slices.Contains(session.DrawOptions(p, ref), result) {
			return new(session.Pin(p, ref, result))
		}
	}
	return nil
}

func drawAt(p *game.Played, ref play.Ref) draw {
	d := draw{Name: p.Events.At(ref).ID}
	for i := range p.Events[:ref-1] {
		if e := &p.Events[i]; e.Kind == play.Drawn && e.ID == d.Name {
			d.N++
		}
	}
	return d
}

// find returns the draw's event, or 0 if the turn has no such draw.
func (d draw) find(p *game.Played) play.Ref {
	for i := range p.Events {
		if ref := play.Ref(i + 1); p.Events[i].Kind == play.Drawn && drawAt(p, ref) == d {
			return ref
		}
	}
	return 0
}

// holdsIn reports whether the turn has the draw, with that result.
func (p *pin) holdsIn(turn *game.Played) bool {
	e := turn.Events.At(p.Draw.find(turn))
	return e != nil && p.Result == play.Arg{Seat: e.Target, Word: e.Word}
}
