package inbox

import (
	"slices"
	"strings"

	"metro2019/engine"
	"metro2019/engine/game"
	"metro2019/engine/intake"
	"metro2019/engine/play"
	"metro2019/engine/script"
)

// readScript reads a turn in the exact form.
func (b *Box) readScript(text string) (*Paste, error) {
	turn, err := script.ParseTurn(b.Rules, b.scriptState(), b.Day, text)
	if err != nil {
		return nil, err
	}
	if len(turn.Messages) > intake.MaxMessages {
		return nil, &intake.Error{Code: intake.ErrTooMany}
	}
	p := &Paste{Directives: turn.Directives, Day: turn.Day, turn: turn}
	lines := strings.Split(text, "\n")
	for i, written := range turn.Messages {
		m := &Message{From: written.From, Time: written.Time, Text: strings.TrimSpace(lines[min(turn.MessageLines[i], len(lines))-1])}
		m.Author, m.Script = b.State.Nick(written.From), true
		for _, order := range written.Orders {
			m.Items = append(m.Items, Item{Seat: written.From, Order: order})
		}
		p.Messages = append(p.Messages, m)
		p.visit(Place{Seat: written.From})
	}
	return p, nil
}

// scriptState is the opening state with the nicks that this turn's journal gives.
func (b *Box) scriptState() *play.State {
	s := b.game.Opening(b.Turn).Clone()
	for seat := range s.Seats().All() {
		s.Player(seat).Nick = b.State.Nick(seat)
	}
	return s
}

// meantAsScript reports whether most lines have a script's shape: a directive, a
// "turn" line, or a sender and then a word in small Latin letters.
func meantAsScript(text string) bool {
	balance := 0
	for line := range strings.Lines(text) {
		line = strings.TrimSpace(line)
		if line == "" || line[0] == '#' {
			continue
		}
		_, body, sent := strings.Cut(line, ": ")
		directive, directs := strings.CutPrefix(line, "!")
		first, _, _ := strings.Cut(line, " ")
		if directs && startsWithID(directive) || sent && startsWithID(body) ||
			slices.Contains([]string{"turn", "seed", "player", "players", "alias", "gm", "+"}, first) {
			balance++
		} else {
			balance--
		}
	}
	return balance > 0
}

func startsWithID(text string) bool {
	word, _, _ := strings.Cut(strings.TrimSpace(text), " ")
	word = strings.TrimSuffix(word, ";")
	return word != "" && word[0] != '-' && strings.Trim(word, "abcdefghijklmnopqrstuvwxyz-") == ""
}

// Direct adds a paste's directives and its day, and counts those that the turn lacked.
func Direct(g *game.Game, turn int, p *Paste) (added int, err error) {
	if p.Day != 0 && p.Day != g.Day(turn) {
		if err := g.SetDay(turn, p.Day); err != nil {
			return 0, err
		}
	}
	opening, held := g.Opening(turn), map[string]int{}
	for _, d := range g.Input(turn).Directives {
		held[script.FormatDirective(opening, d)]++
	}
	var entries []game.Entry
	for _, d := range p.Directives {
		if line := script.FormatDirective(opening, d); held[line] > 0 {
			held[line]--
		} else {
			entries = append(entries, game.Entry{Directive: &d})
		}
	}
	if len(entries) == 0 {
		return 0, nil
	}
	if _, err := g.Add(turn, entries...); err != nil {
		return 0, p.atLine(g, turn, err)
	}
	return len(entries), nil
}

// atLine names the script's line, if the script fails by itself too.
func (p *Paste) atLine(g *game.Game, turn int, err error) error {
	if p.turn != nil {
		if _, own := engine.Resolve(g.Rules(turn), g.Opening(turn), &p.turn.Input); own != nil {
			return p.turn.Explain(g.Opening(turn), own)
		}
	}
	return err
}
