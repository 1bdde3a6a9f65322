package desk

import (
	"slices"
	"strconv"

	"metro2019/app/internal/host"
	"metro2019/engine/play"
)

// Review is the state of the trace.
type Review struct {
	// Seat is the player whom the trace is narrowed to, if any.
	Seat play.Seat
}

func (d *Desk) doTurn(a host.Action) error {
	switch a.Name {
	case "turn.show":
		d.visitTurn(a.Int(0))
	case "turn.pick":
		if turn, err := strconv.Atoi(a.Value); err == nil {
			d.visitTurn(turn)
		}
	case "turn.stage":
		if stage := Stage(a.Arg(0)); slices.Contains(Stages(), stage) {
			d.showTurn(d.Turn, stage)
		}
	default:
		return d.unknown(a)
	}
	return nil
}

// visitTurn opens the open turn at its moves. Among sealed ones it keeps the stage, to compare them.
func (d *Desk) visitTurn(turn int) {
	stage := d.Stage
	if !d.Sealed(turn) {
		stage = StageMoves
	} else if !d.Sealed(d.Turn) || d.Turn == 0 {
		stage = StageResults
	}
	d.showTurn(turn, stage)
}

func (d *Desk) resumePlace() (int, Stage) { return d.LastTurn(), StageMoves }
