package game

import (
	"cmp"
	"slices"
	"strings"

	"metro2019/engine/play"
	"metro2019/engine/script"
)

// Exits lists who left in the sealed turns, as those turns were published.
func (g *Game) Exits() []play.Exit { return exitsIn(g.outcomesBefore(g.Turn())) }

// Earlier lists who left before the turn, as those turns were published.
func (p *Played) Earlier() []play.Exit { return exitsIn(p.earlier) }

// outcomesBefore starts with turn 1's.
func (g *Game) outcomesBefore(turn int) (outcomes []*part[outcome]) {
	for n := 1; n < turn; n++ {
		outcomes = append(outcomes, g.turns[n].outcome)
	}
	return outcomes
}

// exitsIn reads the facts "out NICK CAUSE SHOWN". It sorts each turn's as the post
// does, since the order of the facts is that of the steps.
func exitsIn(outcomes []*part[outcome]) (exits []play.Exit) {
	for i, part := range outcomes {
		o, first := part.get(), len(exits)
		for _, fact := range o.Facts {
			if rest, isExit := strings.CutPrefix(fact, "out "); isExit && o.State != nil {
				exits = append(exits, exitOf(rest, i+1, o.State)...)
			}
		}
		slices.SortStableFunc(exits[first:], func(a, b play.Exit) int { return cmp.Or(cmp.Compare(a.Kind, b.Kind), cmp.Compare(a.Seat, b.Seat)) })
	}
	return exits
}

// exitOf returns one exit, or none if the fact is damaged.
func exitOf(fact string, turn int, end *play.State) []play.Exit {
	for seat := range end.Seats().All() {
		rest, isHis := strings.CutPrefix(fact, script.Quote(end.Nick(seat))+" ")
		if !isHis {
			continue
		}
		cause, shown, _ := strings.Cut(rest, " ")
		exit := play.Exit{Turn: turn, Seat: seat, Nick: end.Nick(seat), Kind: play.ExitKind(cause), Shown: shown}
		if shown == "hidden" {
			exit.Shown = ""
		}
		return []play.Exit{exit}
	}
	return nil
}

// ResultLinkKey is the key of the value of turn 0 that holds the address of a turn's result post.
func ResultLinkKey(turn int) string { return turnKey("link/result/", turn) }

// ResultLinks lists those addresses for the sealed turns. Any may be empty.
func (g *Game) ResultLinks() (links []string) {
	for turn := 1; turn <= g.sealed; turn++ {
		links = append(links, g.Value(0, ResultLinkKey(turn)))
	}
	return links
}
