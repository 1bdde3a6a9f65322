package roster

import (
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/agnivade/levenshtein"

	"metro2019/engine/intake"
)

// Draft is the list of players while the GM works on it: what he has pasted, and
// his corrections. They are kept apart, so that a change of one does not lose the other.
type Draft struct {
	// Posts are those of the pages pasted so far.
	Posts []intake.Post `json:"posts,omitempty"`
	// Seated are the players of the game whose roster is being changed.
	Seated []string `json:"seated,omitempty"`
	// Added are the nicks that the GM has typed in.
	Added []string `json:"added,omitempty"`
	// Verdicts are his word on entries, by their IDs.
	Verdicts map[string]Verdict `json:"verdicts,omitempty"`

	// read is the reading of Posts and text, which every rendering needs.
	read SignUp
	text string
}

// Verdict settles an entry, whatever was read.
type Verdict struct {
	Nick string `json:"nick"`
	Out  bool   `json:"out,omitempty"`
	// Listed says that the entry was read as a player. If a newer list leaves it out, it goes.
	Listed bool `json:"listed,omitempty"`
}

// Empty reports whether nothing has been pasted as a page, added or corrected.
func (d *Draft) Empty() bool { return len(d.Posts)+len(d.Added)+len(d.Verdicts) == 0 }

// AddPage takes a page's posts, but for those that it has already.
func (d *Draft) AddPage(posts []intake.Post) {
	had := d.Posts
	for _, p := range posts {
		if !slices.Contains(had, p) {
			d.Posts, d.read = append(d.Posts, p), nil
		}
	}
}

// Typed returns the nick that the GM means by what he has typed.
func Typed(nick string) string { return strings.TrimLeft(tidy(nick), "@ ") }

// Settle records the GM's word on an entry of the list as SignUp last gave it.
func (d *Draft) Settle(id string, v Verdict) {
	if d.Verdicts == nil {
		d.Verdicts = map[string]Verdict{}
	}
	v.Listed = slices.ContainsFunc(d.withSeated(), func(e Entry) bool { return e.ID == id && e.Plays() })
	d.Verdicts[id] = v
}

// SignUp returns the list as it stands, given the text in the paste box.
func (d *Draft) SignUp(text string) SignUp {
	if d.read == nil || text != d.text {
		d.read, d.text = ReadSignUp(append(slices.Clip(d.Posts), intake.Post{Text: text})), text
	}
	s := d.withSeated()
	for i, nick := range d.Added {
		s = append(s, Entry{ID: "added-" + strconv.Itoa(i), Nick: nick})
	}
	seen := map[string]bool{}
	for i := range s {
		e := &s[i]
		v, settled := d.Verdicts[e.ID]
		if outdated := v.Listed && !e.Plays(); settled && !outdated {
			e.Nick, e.Other, e.Cause = v.Nick, "", Certain
		}
		switch {
		case v.Out:
			e.Cause = Removed
		case !e.Plays():
		case e.Nick == "":
			e.Cause = Blank
		case seen[fold(e.Nick)]:
			e.Cause = Repeated
		default:
			seen[fold(e.Nick)] = true
		}
	}
	return s
}

// withSeated puts the game's players first. Their nicks are never read again, and
// a pasted list adds only those who are new.
func (d *Draft) withSeated() SignUp {
	seated, listed := map[string]bool{}, map[string]bool{}
	for _, nick := range d.Seated {
		seated[fold(nick)] = true
	}
	read := slices.Clone(d.read)
	for i, e := range read {
		if !e.Plays() {
			continue
		}
		nick := fold(e.Nick)
		if seated[fold(e.Other)] && !seated[nick] && e.Cause == Remark {
			nick = fold(e.Other)
		}
		if listed[nick] = true; seated[nick] {
			read[i].Cause = Again
		}
	}
	s, newer := make(SignUp, len(d.Seated)), alike(seated, listed)
	for i, nick := range d.Seated {
		s[i] = Entry{ID: seatID(i), Nick: nick}
		if newer && !listed[fold(nick)] {
			s[i].Cause = Disputed
		}
	}
	return slices.Concat(s, read)
}

func seatID(index int) string { return "seat-" + strconv.Itoa(index+1) }

// SameSeats reports whether the players are those who were seated, each in his own
// line. A line may have a new nick, but not that of another line.
func (d *Draft) SameSeats(players SignUp) bool {
	for i, e := range players {
		was := slices.IndexFunc(d.Seated, func(nick string) bool { return fold(nick) == fold(e.Nick) })
		if e.ID != seatID(i) || was >= 0 && was != i {
			return false
		}
	}
	return len(players) == len(d.Seated)
}

// Misspelled reports whether two nicks differ by no more than a slip of the pen.
func Misspelled(a, b string) bool {
	const mostEdits = 2
	edits := levenshtein.ComputeDistance(fold(a), fold(b))
	return edits <= mostEdits && 2*edits < max(utf8.RuneCountInString(a), utf8.RuneCountInString(b))
}
