package game

import (
	"encoding/json"
	"strings"

	"metro2019/engine/play"
)

// End is the GM's declaration that the game is over.
type End struct {
	// Turn is the last turn played. Declare sets it.
	Turn int `json:"turn"`
	// Winners are ids of the ruleset's sides. There may be none.
	Winners []string `json:"winners,omitempty"`
	// Early is set if the game was stopped before any side had won.
	Early bool `json:"early,omitempty"`
}

// End returns the declared end, or nil while the game goes on.
func (g *Game) End() *End {
	text := g.get(keyEnd)
	if text == "" {
		return nil
	}
	end := new(End)
	if json.Unmarshal([]byte(text), end) != nil {
		return nil
	}
	return end
}

// Proposed lists the sides that met their conditions in the last sealed turn.
func (g *Game) Proposed() []string {
	var sides []string
	for _, fact := range g.Facts(g.sealed) {
		if side, ok := strings.CutPrefix(fact, "wins "); ok {
			sides = append(sides, side)
		}
	}
	return sides
}

// Declare ends the game after its last sealed turn.
func (g *Game) Declare(end End) error {
	if g.Public() {
		return &Error{Code: ErrPublic}
	}
	for _, side := range end.Winners {
		if side != play.SideNobody && g.Rules(g.sealed).Side(side) == nil {
			return &Error{Code: ErrMalformed, Turn: g.sealed}
		}
	}
	end.Turn = g.sealed
	g.set(keyEnd, string(marshal(end)))
	return nil
}

// Undeclare withdraws the declared end, unless this is a published file.
func (g *Game) Undeclare() {
	if !g.Public() {
		g.set(keyEnd, "")
	}
}
