package desk

import (
	"encoding/json"
	"slices"
	"strings"

	"metro2019/app/internal/desk/inbox"
	"metro2019/engine/game"
	"metro2019/engine/play"
)

const (
	keyAsSealed = "as-sealed"
	keyMistake  = "mistake"
)

// asSealed is what a reopened turn held, so that the GM can go back to it.
type asSealed struct {
	Day     play.Day     `json:"day,omitzero"`
	Entries []game.Entry `json:"entries"`
	History string       `json:"history"`
	End     *game.End    `json:"end,omitempty"`
}

// Mistake is one that the GM has let stand.
type Mistake struct {
	Turn int `json:"turn"`
	// Lessons say who learned what from it.
	Lessons []Lesson `json:"lessons,omitempty"`
	// Amends are decisions for the open turn that would each undo some of it.
	Amends []play.Directive `json:"amends,omitempty"`
}

// Lesson is how one text that went out differs from the right one.
type Lesson struct {
	Turn   int      `json:"turn"`
	Title  string   `json:"title"`
	Public bool     `json:"public,omitempty"`
	Told   []string `json:"told,omitempty"`
	Missed []string `json:"missed,omitempty"`
}

// LessonOf compares a published text with the right one.
func LessonOf(c game.Change) Lesson {
	l := Lesson{Turn: c.Turn, Title: Subject(c).Title, Public: Subject(c).Public}
	l.Told, l.Missed = Difference(c)
	return l
}

// CanLetStand reports whether the open turn can be put back as it was sealed.
func (d *Desk) CanLetStand() bool {
	return d.Reopened() && d.Game.Value(d.Game.Turn(), keyAsSealed) != ""
}

// Mistake returns the one that waits for amends, or nil.
func (d *Desk) Mistake() *Mistake {
	return keep(d, keyMistake, func() *Mistake {
		m := new(Mistake)
		if text := d.value(keyMistake); text == "" || json.Unmarshal([]byte(text), m) != nil {
			return nil
		}
		return m
	})
}

// letStand puts the reopened turns back as they were published. It keeps what the
// GM's fix would have changed, for him to make amends.
func (d *Desk) letStand() error {
	turn, revision := d.Game.Turn(), d.Revision()
	var was asSealed
	if json.Unmarshal([]byte(d.Game.Value(turn, keyAsSealed)), &was) != nil {
		return d.problem(textCannotStand)
	}
	err := d.change(d.T(textStands, "turn", itoa(turn)), func(g *game.Game) error {
		if err := d.putBack(g, was); err != nil {
			return err
		}
		if m := d.mistake(g, turn, revision); len(m.Lessons) > 0 || len(m.Amends) > 1 {
			if earlier := d.Mistake(); earlier != nil {
				m.Lessons, m.Amends = append(earlier.Lessons, m.Lessons...), append(earlier.Amends, m.Amends...)
			}
			g.SetValue(0, keyMistake, toJSON(m))
		}
		return nil
	})
	if err == nil {
		d.showTurn(d.LastTurn(), StageMoves)
	}
	return err
}

func (d *Desk) putBack(g *game.Game, was asSealed) error {
	turn := g.Turn()
	letters := inbox.Open(g, turn).Letters
	var ids []string
	for _, e := range g.Entries(turn) {
		ids = append(ids, e.ID)
	}
	if err := g.Remove(turn, ids...); err != nil {
		return err
	}
	if _, err := g.Add(turn, was.Entries...); err != nil {
		return err
	}
	if err := g.SetDay(turn, was.Day); err != nil {
		return err
	}
	box := inbox.Open(g, turn)
	box.Shelve(letters)
	if err := box.Save(); err != nil {
		return err
	}
	g.SetValue(turn, keyAsSealed, "")
	for n := turn; n <= g.Reached(); n++ {
		if g.Seal(g.Texts(n)) != nil {
			return d.problem(textCannotStand)
		}
	}
	// Something else has changed meanwhile, such as the rules or a later turn.
	if history(g, turn) != was.History {
		return d.problem(textCannotStand)
	}
	if was.End != nil {
		return g.Declare(*was.End)
	}
	return nil
}

// history is a fingerprint of the facts of the sealed turns from one on.
func history(g *game.Game, from int) string {
	var facts []string
	for n := from; n <= g.Sealed(); n++ {
		facts = append(facts, slices.Sorted(slices.Values(g.Facts(n)))...)
	}
	return fingerprint(strings.Join(facts, "\n"))
}

func (d *Desk) mistake(g *game.Game, turn int, r Revision) Mistake {
	m := Mistake{Turn: turn}
	if r.Stopped == nil {
		m.Amends = amends(g.Opening(g.Turn()), r.corrected.Opening(g.Turn()))
	}
	for _, c := range r.Changes {
		lesson := LessonOf(c)
		m.Lessons = append(m.Lessons, lesson)
		if text := Subject(c); strings.HasPrefix(text.Key, "seat/") && len(lesson.Missed) > 0 {
			words := textOwed.Fill(d.PostLang(), "turn", itoa(c.Turn), "lines", strings.Join(lesson.Missed, "\n"))
			m.Amends = append(m.Amends, play.Directive{Kind: play.Tell, Seat: text.Readers.First(), Text: words})
		}
	}
	m.Amends = append(m.Amends, play.Directive{Kind: play.Announce, Text: textApology.Fill(d.PostLang(), "turn", itoa(turn))})
	return m
}

// amends lists the directives that bring each player to where he should have been.
func amends(is, right *play.State) []play.Directive {
	var all []play.Directive
	for seat := range is.Seats().All() {
		p, want := is.Player(seat), right.Player(seat)
		add := func(needed bool, kind play.DirectiveKind, id string, n int) {
			if needed {
				all = append(all, play.Directive{Kind: kind, Seat: seat, ID: id, N: n})
			}
		}
		if !right.InPlay.Has(seat) {
			add(is.InPlay.Has(seat), play.Remove, "", 0)
			continue
		}
		add(!is.InPlay.Has(seat), play.Revive, "", 0)
		add(p.Role != want.Role, play.SetRole, want.Role, 0)
		add(p.Cartridges != want.Cartridges, play.Cartridges, "", want.Cartridges)
		add(p.Points != want.Points, play.Points, "", want.Points)
		spare := slices.Clone(p.Items)
		for _, item := range want.Items {
			i := slices.Index(spare, item)
			if add(i < 0, play.Grant, item, 0); i >= 0 {
				spare = slices.Delete(spare, i, i+1)
			}
		}
		for _, item := range spare {
			add(true, play.Take, item, 0)
		}
	}
	return all
}

// amend enters one of the mistake's amends in the open turn.
func (d *Desk) amend(i int) error {
	m := d.Mistake()
	if m == nil || i < 0 || i >= len(m.Amends) {
		return d.problem(textNoAmend)
	}
	directive, rest := m.Amends[i], *m
	rest.Amends = slices.Delete(slices.Clone(m.Amends), i, i+1)
	return d.change(d.Writer(d.Game.Turn()).Directive(directive), func(g *game.Game) error {
		g.SetValue(0, keyMistake, toJSON(rest))
		_, err := g.Add(g.Turn(), game.Entry{Directive: &directive})
		return err
	})
}
