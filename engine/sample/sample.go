// Package sample holds one whole game of Metro 2019, from the deal through a
// Rebirth to a win. Its players and their moves are invented.
package sample

import (
	_ "embed"
	"strings"
)

var (
	//go:embed game.txt
	game string
	//go:embed pastes.txt
	pastes string
)

// Script returns the game as a script.
func Script() string { return game }

// Pastes returns each turn's moves as players write them in plain Russian, turn 1
// first. Their times are on the day that Script gives that turn.
func Pastes() []string { return strings.Split(strings.TrimSpace(pastes), "\n\n") }
