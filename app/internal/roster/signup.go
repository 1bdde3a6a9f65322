// Package roster prepares the table of a new game: it reads the sign-up list, and
// finds the cards that make no sense among the roles chosen.
//
// The list is read in stages: posts to lines (markup.go, line.go), lines to the
// lists among them (list.go), of which one is the players' (choose.go), and each
// line of it to a nick (nick.go). A nick is certain only if all of its line is
// accounted for. The GM's corrections are laid over the result (draft.go).
package roster

import (
	"hash/fnv"
	"slices"
	"strconv"
	"strings"

	"metro2019/engine/intake"
)

// Cause says why a player is in doubt, or why a line is left out.
type Cause int

// The doubts about a player.
const (
	Certain    Cause = iota
	Remark           // words after the nick were cut off
	Tail             // the nick's end may be a remark
	Odd              // it is not shaped like a nick
	Number           // its number may be the nick's own, or a place in the list
	Miscounted       // its number does not follow the one before
	Apart            // other text stands between it and the line before
	PartStruck       // a part of its line is struck out
	SharedLine       // it is one of several on a line, unlike the rest
	Unmarked         // nothing but its shape tells the list from the page around it
	InQuote          // the list was found only in a quote
	Contested        // another list is as likely the players'
	Disputed         // another version of the list lacks it
	Author           // there is no list, and he wrote in the thread
	Repeated         // the nick stands twice
	Blank            // the GM has erased the nick
)

// Why a line is left out, the likeliest players first.
const (
	Removed Cause = iota + Blank + 1
	Reserve
	Struck
	Withdrawn
	Beside // it touches the list, but is not written like it
	OtherList
	Posted // he wrote in the thread, and is not in the list
	FreePlace
	Again // the nick is in the list already
	OtherText
)

// Entry is a player, or a line that could be made one.
type Entry struct {
	// ID stays the same while the line does, whatever is typed around it.
	ID   string
	Nick string
	// Other is another likely reading of the nick, if there is one.
	Other string
	Cause Cause
	From  Source
}

// Source is where an entry was read. One that the GM has added has none.
type Source struct {
	Author string
	// Line counts from the start of the post, or of the text.
	Line int
	Text string
}

// Plays reports whether the entry gets a seat.
func (e Entry) Plays() bool { return e.Cause < Removed }

// SignUp is how a thread was read. Each of its lines has an entry.
type SignUp []Entry

// ReadSignUp finds the players in a thread. Where it has no list, they are its authors.
func ReadSignUp(posts []intake.Post) SignUp {
	t := readThread(posts)
	lists := findLists(t)
	chosen := choose(t, lists)

	var near, far SignUp
	for _, l := range t.lines {
		if chosen != nil && chosen.touches(l) {
			near = append(near, t.entries(l, chosen)...)
		} else {
			far = append(far, t.entries(l, chosen)...)
		}
	}
	s := slices.Concat(near, authors(posts, chosen == nil), far)
	s.markAgain()
	s.identify()
	return s
}

// entries gives a line's entry, and before it that of a struck-out nick which it replaces.
func (t *thread) entries(l *line, chosen *list) SignUp {
	e := Entry{Nick: l.nick, Other: l.other, Cause: l.cause, From: l.from}
	switch {
	case l.list != nil && l.list == chosen:
		if l.cause == Certain || l.doubt == Disputed && e.Plays() {
			e.Cause = l.doubt
		}
	case l.kind != ordinary:
		e.Cause = OtherText
	case l.list.heading == reserves && e.Plays():
		e.Cause = Reserve
	case chosen != nil && chosen.touches(l) && l.cause != OtherText:
		e.Cause = Beside
	case l.plain && e.Plays() && t.mayBePlayer(l):
		e.Cause = OtherList
	default:
		e.Cause = OtherText
	}
	if l.replaces != "" && l.list == chosen {
		return SignUp{{Nick: l.replaces, Cause: Struck, From: l.from}, e}
	}
	return SignUp{e}
}

// authors lists each author once. With no list they play, but for one who only opened the thread.
func authors(posts []intake.Post, play bool) SignUp {
	var s SignUp
	seen := map[string]bool{"": true}
	for i, p := range posts {
		nick := tidy(p.Author)
		if seen[fold(nick)] {
			continue
		}
		seen[fold(nick)] = true
		e := Entry{Nick: nick, Cause: Posted, From: Source{Author: nick, Text: tidy(p.Text)}}
		if play && (i > 0 || signsUp(e.From.Text)) {
			e.Cause = Author
		}
		s = append(s, e)
	}
	return s
}

// markAgain moves a nick out of the GM's way where it is offered more than once.
func (s SignUp) markAgain() {
	seen := map[string]bool{}
	for _, offered := range []func(Cause) bool{
		func(c Cause) bool { return c < Beside },
		func(c Cause) bool { return c >= Beside && c <= Posted },
	} {
		for i, e := range s {
			if !offered(e.Cause) {
				continue
			}
			if seen[fold(e.Nick)] && e.Cause >= Beside {
				s[i].Cause = Again
			}
			seen[fold(e.Nick)] = true
		}
	}
}

func (s SignUp) identify() {
	count := map[uint64]int{}
	for i, e := range s {
		hash := fnv.New64a()
		hash.Write([]byte(e.From.Author + "\n" + e.From.Text))
		sum := hash.Sum64()
		count[sum]++
		s[i].ID = strconv.FormatUint(sum, 36) + "-" + strconv.Itoa(count[sum])
	}
}

func (s SignUp) filter(keep func(Entry) bool) SignUp {
	var kept SignUp
	for _, e := range s {
		if keep(e) {
			kept = append(kept, e)
		}
	}
	return kept
}

// Players returns those who get a seat, in the order of the list.
func (s SignUp) Players() SignUp { return s.filter(Entry.Plays) }

// Doubtful returns the players whom the GM should check.
func (s SignUp) Doubtful() SignUp {
	return s.filter(func(e Entry) bool { return e.Plays() && e.Cause != Certain })
}

func (s SignUp) With(c Cause) SignUp { return s.filter(func(e Entry) bool { return e.Cause == c }) }

func (s SignUp) Nicks() []string {
	nicks := make([]string, len(s))
	for i, e := range s {
		nicks[i] = e.Nick
	}
	return nicks
}

// Seat returns the place among the players, from 1, of the first with this nick in any letter case.
func (s SignUp) Seat(nick string) int {
	return slices.IndexFunc(s.Players(), func(e Entry) bool { return fold(e.Nick) == fold(nick) }) + 1
}

func fold(nick string) string { return strings.ToLower(nick) }
