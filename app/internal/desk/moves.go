package desk

import "metro2019/app/internal/host"

// Moves is the state of the stage where moves are pasted.
type Moves struct{}

func (d *Desk) doMoves(a host.Action) error { return d.unknown(a) }

// OpenQuestions counts the reader's questions in the open turn that the GM has not settled.
func (d *Desk) OpenQuestions() int { return 0 }
