package resolve

import (
	"cmp"
	"slices"

	"metro2019/engine/play"
	"metro2019/engine/rules"
)

// turn is a copy of the state, and all that lives for one turn beside it.
type turn struct {
	table
	opening *play.State
	in      *play.Input

	events play.Log
	phase  play.Phase
	step   uint8

	// err and question each end the turn early.
	err      *play.Error
	question *play.Question

	seats []scratch
	draws play.Counts
	// uses holds the repeats and then the accepted orders as sent, and queue the
	// same in the order of resolution. position is how far the steps have come.
	uses     []use
	queue    []*use
	position int

	poll
	marks  []mark
	visits []visit
	deeds  []deed
	// watching holds the checks that cover the whole turn, and clues what only
	// later turns may build on.
	watching []use
	clues    []pendingClue
	clans    []clanTurn
	gazette
}

// scratch is what the turn has done to one seat. Each Ref is the event that did it.
type scratch struct {
	blocked, covered, extended, intervened play.Ref
	// deflected and unleashed point to events whose Other is the new target.
	deflected, unleashed play.Ref
	// role and status are disguises.
	role, status string
	total        float64
	// sent is his own ballot's place in the order sent, from 1.
	sent                       int
	inactive, overtime, spared bool
	fed, rallied, reset, left  bool
}

// Turn judges and resolves the turn after s.
func Turn(r *rules.Ruleset, s *play.State, in *play.Input) (*play.Result, error) {
	if err := Check(r, s); err != nil {
		return nil, err
	}
	t := newTurn(r, s, in)
	for phase, run := range [...]func(){
		play.PhaseDirectives: t.direct,
		play.PhaseJudging:    t.judgeAll,
		play.PhaseSteps:      t.runSteps,
		play.PhaseEnd:        t.end,
		play.PhasePublic:     t.publish,
	} {
		t.phase, t.step = play.Phase(phase), 0
		run()
		if t.err != nil {
			return nil, t.err
		}
		if t.question != nil {
			return &play.Result{Events: t.events, Question: t.question}, nil
		}
	}
	t.Turn = t.now
	return &play.Result{State: t.State, Events: t.events}, nil
}

// Prepare applies only the directives of the turn after s.
func Prepare(r *rules.Ruleset, s *play.State, directives []play.Directive) (*play.State, error) {
	if err := Check(r, s); err != nil {
		return nil, err
	}
	t := newTurn(r, s, &play.Input{Directives: directives})
	if t.direct(); t.err != nil {
		return nil, t.err
	}
	return t.State, nil
}

func newTurn(r *rules.Ruleset, s *play.State, in *play.Input) *turn {
	// A turn logs a little under four events an order, and a few besides.
	const eventsPerOrder, fixedEvents = 4, 24
	orders := countOrders(in)
	return &turn{
		table: newTable(r, s.Clone()), opening: s, in: in,
		events: make(play.Log, 0, orders*eventsPerOrder+fixedEvents),
		seats:  make([]scratch, len(s.Players)+1),
		poll:   poll{ballots: make([]ballot, 0, len(s.Players)+2)},
		visits: make([]visit, 0, orders),
	}
}

func countOrders(in *play.Input) int {
	n := 0
	for i := range in.Messages {
		n += len(in.Messages[i].Orders)
	}
	return n
}

// runSteps walks the ruleset's order of resolution.
func (t *turn) runSteps() {
	t.queue = make([]*use, len(t.uses))
	for i := range t.uses {
		t.queue[i] = &t.uses[i]
	}
	// So far each use's event is its acceptance, so refs run in the order sent.
	slices.SortFunc(t.queue, func(a, b *use) int { return cmp.Or(a.rank()-b.rank(), int(a.ref-b.ref)) })
	waiting := t.queue
	for i := range t.rules.Steps {
		t.step = uint8(i)
		for _, id := range t.rules.Steps[i].Do {
			t.position++
			t.runStage(id)
			for ; len(waiting) > 0 && waiting[0].position == t.position; waiting = waiting[1:] {
				if !waiting[0].delayed {
					t.carryOut(waiting[0])
				}
			}
			if t.halted() {
				return
			}
		}
	}
}

// runStage does nothing for an order's id.
func (t *turn) runStage(id string) {
	switch id {
	case rules.StageStock:
		t.stock()
	case rules.StageGifts:
		t.gifts()
	case rules.StageRally:
		t.rally()
	case rules.StageTally:
		t.tally()
	case rules.StageVerdict:
		t.verdict()
	case rules.StagePassports:
		t.showPassports()
	case rules.StageMadness:
		t.madness()
	case rules.StageDelayed:
		t.runDelayed()
	}
}

// halt ends the turn with the fault of the directive at an index.
func (t *turn) halt(directive int, err *play.Error) {
	if t.err == nil {
		err.Directive = directive + 1
		t.err = err
	}
}

func (t *turn) halted() bool { return t.err != nil || t.question != nil }

func (t *turn) log(e play.Event) play.Ref {
	e.Phase, e.Step = t.phase, t.step
	t.events = append(t.events, e)
	return play.Ref(len(t.events))
}

// notify logs an event that its Target is told of.
func (t *turn) notify(e play.Event) play.Ref {
	e.Audience = e.Target.Set()
	return t.log(e)
}

// actor returns who did what ref points to, if it points to anything.
func (t *turn) actor(ref play.Ref) play.Seat {
	if e := t.events.At(ref); e != nil {
		return e.Actor
	}
	return play.Nobody
}
