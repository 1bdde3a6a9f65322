package game

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"metro2019/engine/play"
)

// Match says how something in a pasted post compares with the game.
type Match uint8

// The matches.
const (
	Absent Match = iota
	Agrees
	Disagrees
)

// OpeningCheck is what a pasted opening post says of a game. The commitment binds
// the roles to the seats, and only the post's list of players binds the nicks to them.
type OpeningCheck struct {
	Commitment, Roster Match
	// Moved are the seats at which the post's list does not have the game's nick.
	Moved play.Seats
}

// CheckOpening compares the game with its opening post, as BBCode or as copied from the forum.
func (g *Game) CheckOpening(post string) OpeningCheck {
	c := OpeningCheck{Commitment: matchCommitment(post, g.Commitment())}
	post = asShown(post)
	dealt, prepared := g.Opening(1), g.Prepared(1) // a player may be replaced before the post goes out
	for seat := range dealt.Seats().All() {
		if !lists(post, seat, dealt.Nick(seat)) && !lists(post, seat, prepared.Nick(seat)) {
			c.Moved.Add(seat)
		}
	}
	switch {
	case c.Moved == 0:
		c.Roster = Agrees
	case len(afterNumber(post, 1)) > 0 && len(afterNumber(post, 2)) > 0:
		c.Roster = Disagrees
	default:
		c.Moved = 0
	}
	return c
}

func matchCommitment(post, commitment string) Match {
	// A forum or a phone may break so long a word.
	text := strings.ToLower(strings.Join(strings.Fields(asShown(post)), ""))
	if strings.Contains(text, commitment) {
		return Agrees
	}
	for word := range strings.FieldsFuncSeq(text, func(r rune) bool { return !unicode.Is(unicode.ASCII_Hex_Digit, r) }) {
		if len(word) >= len(commitment) {
			return Disagrees
		}
	}
	return Absent
}

// lists reports whether a post has the whole nick after the seat's number.
func lists(post string, seat play.Seat, nick string) bool {
	nick = asShown(nick)
	return slices.ContainsFunc(afterNumber(post, seat), func(entry string) bool {
		rest, found := strings.CutPrefix(entry, nick)
		if !found { // a theme may make it a mention
			rest, found = strings.CutPrefix(entry, "@"+nick)
		}
		rest = strings.TrimPrefix(rest, ".")
		return found && (rest == "" || rest[0] == ',' || rest[0] == '\n')
	})
}

// afterNumber returns the rest of the post from each place where a list has this number.
func afterNumber(post string, seat play.Seat) (rests []string) {
	for mark := strconv.Itoa(int(seat)) + ". "; ; {
		before, rest, found := strings.Cut(post, mark)
		if !found {
			return rests
		}
		if post = rest; strings.TrimRightFunc(before, unicode.IsDigit) == before {
			rests = append(rests, rest)
		}
	}
}

// asShown drops the tags that may stand around a nick, invisible characters and spare spaces.
func asShown(text string) string {
	text = strings.Map(func(r rune) rune {
		if unicode.Is(unicode.Cf, r) {
			return -1
		}
		return r
	}, text)
	for _, tags := range [][]string{{"plain"}, {"b", "i", "u", "color", "size", "font", "center", "spoiler", "quote"}} {
		text = withoutTags(text, tags)
	}
	lines := strings.Split(text, "\n")
	for i, line := range lines {
		lines[i] = strings.Join(strings.Fields(line), " ")
	}
	return strings.Join(lines, "\n")
}

func withoutTags(text string, names []string) string {
	pieces := strings.Split(text, "[")
	for i := 1; i < len(pieces); i++ {
		tag, rest, closed := strings.Cut(pieces[i], "]")
		name, _, _ := strings.Cut(strings.TrimPrefix(tag, "/"), "=")
		if closed && slices.Contains(names, strings.ToLower(name)) {
			pieces[i] = rest
		} else {
			pieces[i] = "[" + pieces[i]
		}
	}
	return strings.Join(pieces, "")
}
