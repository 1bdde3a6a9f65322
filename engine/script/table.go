package script

import (
	"slices"
	"strconv"

	"metro2019/engine/play"
	"metro2019/engine/rules"
)

// tableLine reads a line about the game as a whole: its seed, seats and names.
func (p *parser) tableLine(l *line) *Error {
	if l.directive || l.isMessage() {
		return &Error{Code: ErrNoTurn}
	}
	w := p.words(l)
	if p.turn > 0 && (w.head == "seed" || w.head == "players" || w.head == "player") {
		return &Error{Code: ErrTooLate, Word: w.head}
	}
	switch w.head {
	case "seed":
		seed := w.text()
		if p.seeded && seed != p.Seed {
			w.fail(&Error{Code: ErrSecondSeed, Word: seed})
		}
		p.Seed, p.seeded = seed, true
	case "players":
		p.players(w, l.number)
	case "player":
		p.seat(w, l.number, w.next(rules.ValuePlayer), w.id(rules.ValueRole))
	case "alias":
		seat := w.seat()
		for first := true; first || w.more(); first = false {
			p.Aliases = append(p.Aliases, Alias{Seat: seat, Name: w.name()})
		}
	case "gm":
		for first := true; first || w.more(); first = false {
			p.GMs = append(p.GMs, w.name())
		}
	default:
		if p.nicks.seat(w.head) != play.Nobody {
			return &Error{Code: ErrSender}
		}
		w.unknown(kindLine, w.head, []string{"seed", "players", "player", "alias", "gm", "turn"})
	}
	return w.end()
}

func (w *words) name() string {
	name := w.next(rules.ValuePlayer)
	w.fail(roster(nil).free(name))
	return name
}

func (p *parser) players(w *words, line int) {
	if len(w.rest) == 1 && w.rest[0].text == "standard" {
		w.rest = nil
		roles := p.rules.Standard()
		for i, role := range roles {
			nick := role
			if p.rules.Role(role).Dealt > 1 {
				nick += strconv.Itoa(i - slices.Index(roles, role) + 1)
			}
			p.seat(w, line, nick, role)
		}
		return
	}
	for first := true; first || w.more(); first = false {
		nick := w.next(rules.ValueRole)
		role := nick
		for p.rules.Role(role) == nil && role != "" && isDigit(rune(role[len(role)-1])) {
			role = role[:len(role)-1]
		}
		if p.rules.Role(role) == nil {
			w.unknown(rules.ValueRole, nick, p.rules.IDs(rules.ValueRole))
		}
		p.seat(w, line, nick, role)
	}
}

func (p *parser) seat(w *words, line int, nick, role string) {
	w.fail(p.nicks.free(nick))
	switch {
	case w.err != nil:
	case len(p.nicks) == play.MaxSeats:
		w.fail(&Error{Code: ErrCrowd, Word: nick, Detail: strconv.Itoa(play.MaxSeats)})
	case p.rules.Role(role).Unique && slices.Contains(p.Roles, role):
		w.fail(&Error{Code: ErrUnique, Word: role})
	default:
		p.Nicks, p.Roles, p.seatLines = append(p.Nicks, nick), append(p.Roles, role), append(p.seatLines, line)
		p.nicks = p.Nicks
	}
}
