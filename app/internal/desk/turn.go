package desk

import (
	"slices"
	"strconv"

	"metro2019/app/internal/host"
	"metro2019/engine/game"
	"metro2019/engine/play"
)

// Review is the state of the trace.
type Review struct {
	// Seat is the player whom the trace is narrowed to, if any.
	Seat play.Seat
	// Line is the line of the trace whose tools are shown, if any.
	Line play.Ref
	// EmptySteps says that the steps in which nothing happened are shown too.
	EmptySteps bool
}

func (d *Desk) doTurn(a host.Action) error {
	switch a.Name {
	case "turn.show":
		d.visitTurn(a.Int(0), Stage(a.Arg(1)))
	case "turn.pick":
		if turn, err := strconv.Atoi(a.Value); err == nil {
			d.visitTurn(turn, "")
		}
	case "turn.stage":
		d.visitTurn(d.Turn, Stage(a.Arg(0)))
	case "turn.filter":
		d.Review.Seat = d.numberedSeat(a.Value)
	case "turn.line":
		d.Review.Line = play.Ref(max(a.Int(0), 0))
	case "turn.empty":
		d.Review.EmptySteps = a.Checked()
	case "turn.drop":
		return d.change(d.T(textEntryDropped), func(g *game.Game) error { return g.Remove(g.Turn(), a.Arg(0)) })
	case "turn.next-day":
		return d.setNextDay(a.Value)
	case "turn.reword":
		return d.change(d.T(textReworded), func(g *game.Game) error { g.SetValue(g.Turn(), keyWording, ""); return nil })
	case "turn.seal":
		return d.seal(a.Int(0), a.Arg(1) == Anyway)
	case "turn.reopen":
		return d.reopen(a.Int(0))
	case "turn.stand":
		return d.letStand()
	case "turn.amend":
		return d.amend(a.Int(0))
	case "turn.amended":
		return d.change(d.T(textAmended), func(g *game.Game) error { g.SetValue(0, keyMistake, ""); return nil })
	case "turn.fill":
		return d.fillSample()
	default:
		return d.unknown(a)
	}
	return nil
}

// numberedSeat reads a seat's number, and gives Nobody for anything else.
func (d *Desk) numberedSeat(number string) play.Seat {
	n, err := strconv.ParseInt(number, 10, 8)
	if err != nil || !d.Game.Opening(1).Seats().Has(play.Seat(n)) {
		return play.Nobody
	}
	return play.Seat(n)
}

// visitTurn picks a stage if none is given: the moves of the open turn, and among
// sealed ones the stage on the screen, to compare them.
func (d *Desk) visitTurn(turn int, stage Stage) {
	switch {
	case slices.Contains(Stages(), stage):
	case !d.Sealed(turn):
		stage = StageMoves
	case !d.Sealed(d.Turn) || d.Turn == 0:
		stage = StageResults
	default:
		stage = d.Stage
	}
	d.showTurn(turn, stage)
}

// resumePlace is where the GM has work left: a checklist, until moves come in.
func (d *Desk) resumePlace() (int, Stage) {
	g := d.Game
	switch sealed := g.Sealed(); {
	case g.End() != nil:
		return sealed, StageResults
	case d.Reopened() || len(g.Input(g.Turn()).Messages) > 0:
	case sealed == 0 && !d.IsSample() && !d.everBegun():
		return 0, StageMoves
	case sealed > 0 && (d.Unsent(sealed) > 0 || !d.everTicked(TickKey(sealed, "post")) && g.Value(sealed, keyWording) != ""):
		return sealed, StageResults
	}
	return g.Turn(), StageMoves
}

// everBegun reports whether the start's checklist has been worked through.
func (d *Desk) everBegun() bool { return d.everTicked(TickKey(0, "post")) && d.Unsent(0) == 0 }
