// Package rulebook words the rules: cards, descriptions made from rows, and changes.
// It knows no game in play.
package rulebook

import "metro2019/engine/post/internal/wording"

// Writer words the rules of one game.
type Writer struct {
	wording.Writer
	// Dealt lists the roles of the deal, as the opening post does. It is nil before there is one.
	Dealt []string
}
