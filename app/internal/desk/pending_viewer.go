package desk

import "metro2019/engine/game"

func (d *Desk) viewPublished(*game.Game) error { return d.problem(textStorageNotGame) }
