package resolve

import (
	"slices"

	"metro2019/engine/play"
	"metro2019/engine/rules"
)

// turn is the state that a turn changes, and all that lives for one turn beside it.
type turn struct {
	table
	in *play.Input

	events play.Log
	phase  play.Phase
	step   uint8

	// err and question each end the turn early.
	err      *play.Error
	question *play.Question

	seats []scratch
	draws play.Counts
	// sent holds the orders by time, then as written.
	sent []sentOrder
	// uses holds the repeats and then the accepted orders as sent, and queue the
	// same in the order of resolution. position is how far the steps have come.
	uses     []use
	queue    []*use
	position int

	poll
	marks   []mark
	visits  []visit
	touches []play.Contact
	deeds   []deed
	// watching holds the checks that cover the whole turn, and clues what only
	// later turns may build on.
	watching []use
	clues    []pendingClue
	// unseen have their visits hidden, and openingCounters are as the turn found them.
	unseen          play.Seats
	openingCounters play.Counts
	departures
	clanRecord
	publicNews
}

// scratch is what the turn has done to one seat. Each Ref is the event that did it.
type scratch struct {
	blocked, covered, extended, intervened, piercing play.Ref
	// deflected and unleashed point to events whose Other is the new target.
	deflected, unleashed play.Ref
	// role and status are disguises.
	role, status string
	total        float64
	// points are the life points with which he began the turn.
	points int
	// sent accepted his own ballot, if one stands. votes counts those accepted, replaced or not.
	sent                       play.Ref
	votes                      int
	visited                    play.Seats
	inactive, overtime, spared bool
	fed, rallied, reset, left  bool
}

// Turn judges and resolves the turn after s.
func Turn(r *rules.Ruleset, s *play.State, in *play.Input) (*play.Result, error) {
	t, err := newTurn(r, s, in)
	if err != nil {
		return nil, err
	}
	return t.resolve()
}

// Prepare applies only the directives of the turn after s.
func Prepare(r *rules.Ruleset, s *play.State, directives []play.Directive) (*play.State, error) {
	t, err := newTurn(r, s, &play.Input{Directives: directives})
	if err != nil {
		return nil, err
	}
	if t.direct(); t.err != nil {
		return nil, t.err
	}
	return t.State, nil
}

// newTurn begins a turn on a copy of s.
func newTurn(r *rules.Ruleset, s *play.State, in *play.Input) (*turn, error) {
	if err := Check(r, s); err != nil {
		return nil, err
	}
	t := new(turn)
	t.begin(newTable(r, s.Clone()), in)
	return t, nil
}

// begin forgets all of an earlier turn but the room in its lists.
func (t *turn) begin(at table, in *play.Input) {
	// A turn logs a little under four events an order, and a few besides.
	const eventsPerOrder, fixedEvents, usualNews = 4, 24, 12
	orders, seats := countOrders(in), len(at.Players)
	*t = turn{
		table: at, in: in,
		events:     emptied(t.events, orders*eventsPerOrder+fixedEvents),
		seats:      append(emptied(t.seats, seats+1), scratch{}),
		sent:       emptied(t.sent, orders),
		uses:       t.uses[:0],
		queue:      t.queue[:0],
		poll:       poll{ballots: emptied(t.ballots, seats+2)},
		marks:      t.marks[:0],
		visits:     emptied(t.visits, orders),
		touches:    emptied(t.touches, orders),
		deeds:      t.deeds[:0],
		watching:   t.watching[:0],
		clues:      t.clues[:0],
		draws:      t.draws[:0],
		departures: departures{exits: emptied(t.exits, jailedAtMost)},
		clanRecord: t.clanRecord,
		publicNews: publicNews{news: emptied(t.news, usualNews)},
	}
	t.openingCounters = slices.Clone(t.Counters)
	for i := range t.Players {
		t.seats = append(t.seats, scratch{points: t.Players[i].Points})
	}
}

// emptied returns an empty list with room for n: the old one, if it has the room.
func emptied[T any](old []T, n int) []T {
	if old == nil || cap(old) < n {
		return make([]T, 0, n)
	}
	return old[:0]
}

func (t *turn) resolve() (*play.Result, error) {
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

func countOrders(in *play.Input) int {
	n := 0
	for i := range in.Messages {
		n += len(in.Messages[i].Orders)
	}
	return n
}

// runSteps walks the ruleset's order of resolution.
func (t *turn) runSteps() {
	t.queue, t.deeds = slices.Grow(t.queue, len(t.uses)), slices.Grow(t.deeds, len(t.uses))
	for i := range t.uses {
		t.queue = append(t.queue, &t.uses[i])
	}
	// So far each use's event is its acceptance, so refs run in the order sent.
	slices.SortFunc(t.queue, func(a, b *use) int {
		if n := a.rank() - b.rank(); n != 0 {
			return n
		}
		return int(a.ref - b.ref)
	})
	waiting := t.queue
	for i := range t.rules.Steps {
		t.step = uint8(i)
		if step := &t.rules.Steps[i]; step.Together {
			t.together(func() { waiting = t.runStep(step, waiting) })
		} else {
			waiting = t.runStep(step, waiting)
		}
	}
}

// runStep does a step's stages and orders, and returns the uses that still wait.
func (t *turn) runStep(step *rules.Step, waiting []*use) []*use {
	for _, id := range step.Do {
		if t.halted() {
			break
		}
		t.position++
		t.runStage(id)
		for ; len(waiting) > 0 && waiting[0].position == t.position; waiting = waiting[1:] {
			if !waiting[0].delayed {
				t.carryOut(waiting[0])
			}
		}
	}
	return waiting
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
		t.together(t.verdict)
	case rules.StagePassports:
		t.showPassports()
	case rules.StageMadness:
		t.madness()
	case rules.StageDelayed:
		t.runDelayed()
	case rules.StagePassives:
		t.atMoment(rules.WhenTurnStarts)
	case rules.StageVisited:
		t.answerVisits()
	case rules.StageMarks:
		t.runOutMarks()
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
