package script

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"metro2019/engine/play"
	"metro2019/engine/rules"
)

const (
	defaultSeed = "0"
	noon        = 12 * 60 * 60
)

// parser reads lines into a script.
type parser struct {
	Script
	rules *rules.Ruleset
	// nicks are those of the turn being read.
	nicks roster
	// turn is the number of the last turn begun, and day its deadline's day, as
	// given or as counted from an earlier turn's at one turn a day.
	turn   int
	day    play.Day
	seeded bool
	// last is the time of a message that gives none.
	last play.Time
}

// Parse reads a script. Its error is an *Error. Some errors, such as a pin that
// its draw cannot give, show only when the script is run.
func Parse(r *rules.Ruleset, text string) (*Script, error) {
	lines, err := splitLines(text)
	if err != nil {
		return nil, err
	}
	p := parser{rules: r, Script: Script{Seed: defaultSeed}}
	if err := p.game(lines); err != nil {
		return nil, err
	}
	return &p.Script, nil
}

// ParseTurn reads the messages and directives of the turn after s, whose deadline
// falls on day if that is not zero. The text may begin with that turn's own "turn"
// line. Its error is an *Error.
func ParseTurn(r *rules.Ruleset, s *play.State, day play.Day, text string) (*Turn, error) {
	lines, err := splitLines(text)
	if err != nil {
		return nil, err
	}
	p := parser{rules: r, nicks: nicksOf(s), turn: s.Turn}
	turn := Turn{Input: play.Input{Day: day}}
	if len(lines) > 0 && lines[0].starts("turn") {
		if err := p.header(&turn, &lines[0]); err != nil {
			return nil, err
		}
		lines = lines[1:]
	}
	for i := range lines {
		if l := &lines[i]; !l.directive && !l.isMessage() {
			return nil, &Error{Code: ErrNotMove, Line: l.number, Word: l.tokens[0].text}
		}
	}
	if err := p.body(&turn, lines); err != nil {
		return nil, err
	}
	return &turn, nil
}

// ParseOrders reads "ORDER; ORDER…" with the nicks of s. Its error is an *Error.
func ParseOrders(r *rules.Ruleset, s *play.State, text string) ([]play.Order, error) {
	tokens, err := lex(text)
	if err != nil {
		return nil, err
	}
	orders, err := parseOrders(r, nicksOf(s), tokens)
	if err != nil {
		return nil, err
	}
	return orders, nil
}

// ParseDirective reads one directive, with or without its "!", with the nicks of
// s. Its error is an *Error.
func ParseDirective(r *rules.Ruleset, s *play.State, text string) (play.Directive, error) {
	tokens, err := lex(strings.TrimPrefix(strings.TrimSpace(text), "!"))
	if err != nil {
		return play.Directive{}, err
	}
	d, err := parseDirective(r, nicksOf(s), tokens)
	if err != nil {
		return play.Directive{}, err
	}
	return d, nil
}

func (p *parser) game(lines []line) *Error {
	table, lines := untilTurn(lines)
	for i := range table {
		if err := p.tableLine(&table[i]); err != nil {
			return err.at(table[i].number)
		}
	}
	if len(p.Nicks) == 0 {
		err := &Error{Code: ErrNoPlayers, Line: 1}
		if len(lines) > 0 {
			err.Line = lines[0].number
		}
		return err
	}
	for len(lines) > 0 {
		var turn Turn
		if err := p.header(&turn, &lines[0]); err != nil {
			return err
		}
		var body []line
		body, lines = untilTurn(lines[1:])
		if err := p.body(&turn, body); err != nil {
			return err
		}
		p.Turns = append(p.Turns, turn)
	}
	return nil
}

func untilTurn(lines []line) (before, rest []line) {
	for i := range lines {
		if lines[i].starts("turn") {
			return lines[:i], lines[i:]
		}
	}
	return lines, nil
}

func (p *parser) words(l *line) *words {
	return &words{rules: p.rules, nicks: p.nicks, head: l.tokens[0].text, rest: l.tokens[1:]}
}

func (p *parser) header(turn *Turn, l *line) *Error {
	w := p.words(l)
	p.turn++
	if n := w.count(); n != p.turn {
		w.fail(&Error{Code: ErrTurnOrder, Word: strconv.Itoa(n), Detail: strconv.Itoa(p.turn)})
	}
	if w.more() {
		day, err := parseDay(w.next(kindValue))
		w.fail(err)
		turn.Day, p.day = day, day
	} else if p.day != 0 {
		p.day++
	}
	turn.Line = l.number
	return w.end().at(l.number)
}

func (p *parser) body(turn *Turn, lines []line) *Error {
	p.last = play.Time{Seconds: noon, Precision: play.ToMinute}
	// A new nick holds in all of the turn's other lines, so those are read first.
	renames := make(map[int]play.Directive)
	for i := range lines {
		if l := &lines[i]; l.directive && len(l.tokens) > 0 && play.DirectiveKind(l.tokens[0].text).Renames() {
			d, err := parseDirective(p.rules, p.nicks, l.tokens)
			if err != nil {
				return err.at(l.number)
			}
			renames[i], p.nicks = d, p.nicks.after([]play.Directive{d})
		}
	}
	for i := range lines {
		l := &lines[i]
		var err *Error
		switch {
		case l.directive:
			d, read := renames[i]
			if !read {
				d, err = parseDirective(p.rules, p.nicks, l.tokens)
			}
			turn.Directives, turn.DirectiveLines = append(turn.Directives, d), append(turn.DirectiveLines, l.number)
		case l.isMessage():
			err = p.message(turn, l)
		default:
			err = p.tableLine(l)
		}
		if err != nil {
			return err.at(l.number)
		}
	}
	return nil
}

func (p *parser) message(turn *Turn, l *line) *Error {
	if len(l.tokens) < 2 || l.tokens[0].mark || !l.tokens[1].is(":") {
		return &Error{Code: ErrSender}
	}
	nick := l.tokens[0].text
	m := play.Message{From: p.nicks.seat(nick)}
	if m.From == play.Nobody {
		if slices.Contains(p.GMs, nick) {
			return nil
		}
		return &Error{Code: ErrUnknown, Kind: rules.ValuePlayer, Word: nick, Nearest: p.nearestNick(nick)}
	}
	var err *Error
	if m.Time, err = p.time(turn, l.stamp); err != nil {
		return err
	}
	if m.Orders, err = parseOrders(p.rules, p.nicks, l.tokens[2:]); err != nil {
		if err.Code == ErrUnknown && err.Kind == rules.ValuePlayer {
			err.Nearest = cmp.Or(p.nearestNick(err.Word), err.Nearest)
		}
		return err
	}
	if p.last = m.Time; len(m.Orders) > 0 {
		turn.Messages, turn.MessageLines = append(turn.Messages, m), append(turn.MessageLines, l.number)
	}
	return nil
}

// nearestNick prefers the player who has the word as an alias.
func (p *parser) nearestNick(word string) string {
	for _, alias := range p.Aliases {
		if strings.EqualFold(alias.Name, word) {
			return p.nicks.of(alias.Seat)
		}
	}
	return nearest(word, p.nicks)
}

func (p *parser) time(turn *Turn, stamp string) (play.Time, *Error) {
	if stamp == "" {
		return p.last, nil
	}
	t, err := parseStamp(stamp)
	if err == nil && t.Day != 0 && turn.Day == 0 {
		if turn.Day = p.day; p.day == 0 {
			err = &Error{Code: ErrNoDay, Word: stamp}
		}
	}
	return t, err
}
