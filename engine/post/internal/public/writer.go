// Package public writes what is posted in the thread. It is handed only what
// everyone may know, never a log or a state.
package public

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"metro2019/engine/play"
	"metro2019/engine/post/internal/prose"
	"metro2019/engine/post/internal/styled"
	"metro2019/engine/post/markup"
	"metro2019/engine/post/theme"
)

// Writer writes for the thread.
type Writer struct {
	styled.Writer
	Style Style
	// Earlier are those who left in earlier turns.
	Earlier []play.Exit
}

// Style is the GM's own wording, as post.Style describes it.
type Style struct{ Title, Intro, Header, Flavour, Footer, Rebirth string }

// own is the GM's wording if he has given any, or else the usual one.
func own(text, usual string) string {
	text = strings.TrimSpace(text)
	if _, isBBCode := markup.NoteSource(text); isBBCode {
		return prose.Note(text)
	}
	return cmp.Or(prose.UserWithLinks(text), usual)
}

// salt makes one game's flavour differ from another's. It comes of nothing secret.
func (w Writer) salt() (sum int) {
	for _, r := range w.GameName {
		sum += int(r)
	}
	return sum
}

// called is a nick, as a mention if the theme wants that.
func (w Writer) called(seat play.Seat) markup.Node {
	nick := markup.Node{Kind: markup.User, Text: prose.Bare(w.Nick(seat))}
	if w.Theme.On(theme.Mentions) {
		nick.Kind = markup.Mention
	}
	return nick
}

// ofTable gives the slots that tell who is in play and who has left.
func (w Writer) ofTable(slot theme.Slot, listed play.Seats, exits []play.Exit) markup.Doc {
	switch slot {
	case theme.Living:
		// The numbers are the seats', since an order may name a player by his.
		return prose.Each(slices.Collect(listed.All()), func(seat play.Seat) markup.Node {
			return prose.LineOf(markup.Node{Text: strconv.Itoa(int(seat)) + ". "}, w.called(seat))[0]
		})
	case theme.LivingInLine:
		return prose.Document(w.Roster(listed))
	case theme.LivingCount:
		return count(listed.Len())
	case theme.AllOut:
		return w.exitList(stillOut(exits, listed))
	case theme.AllOutCount:
		return count(len(stillOut(exits, listed)))
	default:
		return nil
	}
}

// count is empty for none, so that a heading over an empty list goes with it.
func count(n int) markup.Doc {
	if n == 0 {
		return nil
	}
	return prose.Document(strconv.Itoa(n))
}
