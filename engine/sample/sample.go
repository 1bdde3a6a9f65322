// Package sample holds two whole games: one of Metro 2019, from the deal through a Rebirth
// to a win, and one of days and nights. Their players and moves are invented.
package sample

import (
	_ "embed"
	"strings"
)

var (
	//go:embed game.txt
	metro string
	//go:embed pastes.txt
	pastes string
	//go:embed forum.txt
	forum string
	//go:embed forum-pastes.txt
	forumPastes string
)

// Script returns the game as a script.
func Script() string { return metro }

// Pastes returns each turn's moves as players write them in plain Russian, turn 1
// first. Their times are on the day that Script gives that turn.
func Pastes() []string { return byTurn(pastes) }

// ForumScript returns the table of the game under rules.Forum, and its first deadline.
func ForumScript() string { return forum }

// ForumPastes returns that game's moves, as Pastes does.
func ForumPastes() []string { return byTurn(forumPastes) }

func byTurn(text string) []string { return strings.Split(strings.TrimSpace(text), "\n\n") }
