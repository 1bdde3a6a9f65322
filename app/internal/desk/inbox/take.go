package inbox

import (
	"slices"
	"strings"

	"metro2019/engine/lang"
	"metro2019/engine/play"
)

// Taken says what became of a paste's letters.
type Taken struct {
	// New lists the ids of those added, and Edited of those that came in another version.
	New, Edited []string
	// Known counts those that were there already, and Retimed those of them whose time is now better known.
	Known, Retimed int
	// Earlier are those that an earlier turn holds.
	Earlier []Ignored
}

// Ignored is a piece of a paste that was not taken, as the letter that it would make.
type Ignored struct {
	Letter Letter
	Why    lang.Text
	// Turn is the earlier turn that holds it, in place of Why.
	Turn int
	// Furniture is the page's own words.
	Furniture bool
}

// Take adds the letters of a paste that the game has not seen.
func (b *Box) Take(pasted []*Letter) Taken {
	var taken Taken
	own, past := shelve(b.Letters), &history{box: b}
	matched := map[*Letter]bool{}
	var unseen []*Letter
	for _, l := range pasted {
		old := own.twin(l, matched, b.Day, b.Day)
		if old == nil {
			unseen = append(unseen, l)
			continue
		}
		matched[old] = true
		taken.Known++
		if old.retime(l, b.Day) {
			taken.Retimed++
		}
	}
	for _, l := range unseen {
		turn, certain := past.holds(l)
		if old := b.original(l, matched); old != nil {
			matched[old] = true
			old.revise(l)
			taken.Edited = append(taken.Edited, old.ID)
		} else if certain {
			taken.Earlier = append(taken.Earlier, Ignored{Letter: *l, Turn: turn})
		} else {
			if len(l.Items) > 0 {
				l.Echo = turn
			}
			b.Add(l)
			matched[l] = true
			taken.New = append(taken.New, l.ID)
		}
	}
	return taken
}

// shelf finds letters by their words, in any version. Those with no text lie under "".
type shelf map[string][]*Letter

func shelve(letters []*Letter) shelf {
	s := shelf{}
	for _, l := range letters {
		texts := append([]string{l.Text}, l.Versions...)
		if l.Revision != nil {
			texts = append(texts, l.Revision.Text)
		}
		for _, text := range texts {
			key := gist(text)
			s[key] = append(s[key], l)
		}
	}
	return s
}

// gist leaves out the spacing, which differs from one browser's copy to another's.
func gist(text string) string { return strings.Join(strings.Fields(text), " ") }

// twin returns the letter that l is another copy of. A time with no day is on day
// for l, and on shelfDay for the shelf.
func (s shelf) twin(l *Letter, matched map[*Letter]bool, day, shelfDay play.Day) *Letter {
	var likely *Letter
	for _, old := range slices.Concat(s[gist(l.Text)], s[""]) {
		if matched[old] || !sameSender(old, l) || old.Text == "" && (len(l.Items) == 0 || !sameItems(old.Items, l.Items)) {
			continue
		}
		gap := l.moment(day) - old.moment(shelfDay)
		switch {
		case sameID(old, l), old.firm() && l.firm() && (gap == 0 || gap == int64(old.Zone-l.Zone)):
			return old
		case likely != nil, old.Text == "", old.firm() && l.firm(), otherID(old, l):
		case !old.Timed() || !l.Timed() || max(gap, -gap) <= staleness:
			likely = old
		}
	}
	return likely
}

// staleness is how many minutes may pass between loading a page and pasting it.
const staleness = 12 * 60

func sameSender(a, b *Letter) bool {
	return a.From == b.From && (a.From != play.Nobody || a.Author == b.Author) ||
		b.From == play.Nobody && b.Author != "" && a.Author == b.Author
}

// sameID reports whether the forum numbers them alike. "#5" counts only within one conversation.
func sameID(a, b *Letter) bool { return comparableIDs(a, b) && a.ForumID == b.ForumID }

func otherID(a, b *Letter) bool { return comparableIDs(a, b) && a.ForumID != b.ForumID }

func comparableIDs(a, b *Letter) bool {
	local := strings.HasPrefix(a.ForumID, "#")
	return a.ForumID != "" && b.ForumID != "" && local == strings.HasPrefix(b.ForumID, "#") &&
		(!local || a.Title != "" && a.Title == b.Title)
}

// firm reports whether the time is one that the forum will show again.
func (l *Letter) firm() bool { return l.Timed() && !l.Relative && !l.Vouched }

// moment is the time in minutes, for comparing.
func (l *Letter) moment(day play.Day) int64 {
	if l.Time.Day != 0 {
		day = l.Time.Day
	}
	return int64(day)*24*60 + int64(l.Time.Seconds)/minute
}

// retime takes a later copy's time if it is better. A relative time can only be too
// late, since the page was loaded before it was pasted, so the earlier of two wins.
func (l *Letter) retime(later *Letter, day play.Day) bool {
	better := later.firm() && (!l.Timed() || l.Relative || l.firm() && l.moment(day) != later.moment(day)) ||
		later.Relative && !l.Vouched && (!l.Timed() || l.Relative && later.moment(day) < l.moment(day))
	if better {
		l.Time, l.Zone, l.Relative, l.Vouched, l.changed = later.Time, later.Zone, later.Relative, false, true
	}
	return better
}

// original returns the letter that l is an edited version of.
func (b *Box) original(l *Letter, matched map[*Letter]bool) *Letter {
	if l.ForumID == "" && l.Title == "" && !l.Edited {
		return nil
	}
	for _, old := range b.Letters {
		if matched[old] || old.Text == "" || !sameSender(old, l) || otherID(old, l) {
			continue
		}
		gap := l.moment(b.Day) - old.moment(b.Day)
		near := gap == 0 || (old.Relative || l.Relative) && max(gap, -gap) <= 2
		alike := l.Edited || l.Title != "" && l.Title == old.Title || l.ForumID != "" && l.ForumID == old.ForumID
		if sameID(old, l) || alike && old.Timed() && l.Timed() && near {
			return old
		}
	}
	return nil
}

// revise notes an edit. The GM is asked only if it may change the orders.
func (l *Letter) revise(edited *Letter) {
	if l.Revision != nil {
		l.Revise(false)
	}
	l.Edited, l.changed, l.Revision = true, true, &Revision{edited.Text, edited.Reading}
	if sameItems(l.Items, edited.Items) && len(edited.Questions) == 0 && len(l.Questions) == 0 {
		l.Revise(false)
	}
}

// history looks through earlier turns. It opens them only when it must.
type history struct {
	box     *Box
	shelves map[int]shelf
	matched map[*Letter]bool
}

// holds returns the latest earlier turn with this letter, or 0. It is not certain
// if only the words agree: a player may well write the same on two days.
func (h *history) holds(l *Letter) (turn int, certain bool) {
	if h.shelves == nil {
		h.shelves, h.matched = map[int]shelf{}, map[*Letter]bool{}
	}
	first := 1
	if l.Timed() {
		// The reader has left out all before the last deadline. This one may have come late for it.
		first = max(1, h.box.Turn-1)
	}
	for turn := h.box.Turn - 1; turn >= first; turn-- {
		if h.shelves[turn] == nil {
			h.shelves[turn] = shelve(letters(h.box.game, turn))
		}
		day := h.box.game.Day(turn)
		old := h.shelves[turn].twin(l, h.matched, h.box.Day, day)
		if old == nil || l.Timed() && old.Timed() && day == 0 && !sameID(old, l) {
			continue
		}
		h.matched[old] = true
		gap := l.moment(h.box.Day) - old.moment(day)
		return turn, sameID(old, l) || l.Timed() && old.Timed() && max(gap, -gap) <= 2
	}
	return 0, false
}
