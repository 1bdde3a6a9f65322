package script

import (
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/unicode/norm"

	"metro2019/engine/play"
)

// noTrial is the ballot that names no player, and so cannot be a nick.
const noTrial = "no-trial"

// roster is the nicks in seat order.
type roster []string

func nicksOf(s *play.State) roster {
	nicks := make(roster, len(s.Players))
	for i := range s.Players {
		nicks[i] = s.Players[i].Nick
	}
	return nicks
}

func (n roster) has(seat play.Seat) bool { return seat > 0 && int(seat) <= len(n) }

func (n roster) of(seat play.Seat) string {
	switch {
	case seat == play.NoTrial:
		return noTrial
	case n.has(seat):
		return n[seat-1]
	}
	return "#" + strconv.Itoa(int(seat))
}

// seat finds a nick as it is written, or else with its letters and marks joined in another way.
func (n roster) seat(nick string) play.Seat {
	i := slices.Index(n, nick)
	if i < 0 {
		nick = norm.NFC.String(nick)
		i = slices.IndexFunc(n, func(own string) bool { return norm.NFC.String(own) == nick })
	}
	return play.Seat(i + 1)
}

// free returns an error unless a new player may take the nick.
func (n roster) free(nick string) *Error {
	switch {
	case strings.TrimSpace(nick) == "":
		return &Error{Code: ErrEmptyNick}
	case nick == noTrial || slices.Contains(n, nick):
		return &Error{Code: ErrTakenNick, Word: nick}
	}
	return nil
}

// after returns the nicks once the directives have applied.
func (n roster) after(directives []play.Directive) roster {
	for i := range directives {
		if d := &directives[i]; d.Kind.Renames() && n.has(d.Seat) {
			n = slices.Clone(n)
			n[d.Seat-1] = d.Text
		}
	}
	return n
}

func (n roster) arg(a play.Arg) string {
	if a.Seat != play.Nobody {
		return Quote(n.of(a.Seat))
	}
	return Quote(a.Word)
}
