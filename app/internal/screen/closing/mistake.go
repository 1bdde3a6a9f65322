package closing

import (
	"cmp"
	"encoding/json"
	"slices"
	"strings"

	. "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"metro2019/app/internal/inbox"
	"metro2019/app/internal/session"
	"metro2019/app/internal/ui"
	"metro2019/engine/game"
	"metro2019/engine/play"
)

const keyMistake = "mistake"

var (
	letStand = ui.Command("turn.stand", (*Screen).letStand)
	amend    = ui.Action("turn.amend", (*Screen).amend)
	amended  = ui.Command("turn.amended", func(sc *Screen) error {
		return sc.Change(sc.T(textAmended), func(g *game.Game) error { g.SetValue(0, keyMistake, ""); return nil })
	})
)

// Mistake is an error in a published turn that the GM has let stand.
type Mistake struct {
	Turn int `json:"turn"`
	// Lessons say who learned what from it.
	Lessons []Lesson `json:"lessons,omitempty"`
	// Amends are decisions for the open turn that would each undo some of it.
	Amends []play.Directive `json:"amends,omitempty"`
}

// Mistake returns the mistake that waits for amends, or nil.
func (sc *Screen) Mistake() *Mistake {
	m := new(Mistake)
	if json.Unmarshal([]byte(sc.GameValue(keyMistake)), m) != nil {
		return nil
	}
	return m
}

// letStand puts the reopened turns back as they were published. It keeps what the
// GM's fix would have changed, for him to make amends.
func (sc *Screen) letStand() error {
	turn, revision := sc.Game.Turn(), sc.Revision()
	var was session.AsSealed
	if json.Unmarshal([]byte(sc.Game.Value(turn, session.KeyAsSealed)), &was) != nil {
		return sc.Problem(textCannotStand)
	}
	err := sc.Change(sc.T(textStands, "turn", ui.Itoa(turn)), func(g *game.Game) error {
		if err := sc.putBack(g, was); err != nil {
			return err
		}
		if m := sc.mistake(g, turn, revision); len(m.Lessons) > 0 || len(m.Amends) > 1 {
			if earlier := sc.Mistake(); earlier != nil {
				m.Lessons, m.Amends = append(earlier.Lessons, m.Lessons...), append(earlier.Amends, m.Amends...)
			}
			g.SetValue(0, keyMistake, session.ToJSON(m))
		}
		return nil
	})
	if err == nil {
		sc.ShowTurn(sc.LastTurn(), ui.StageMoves)
	}
	return err
}

func (sc *Screen) putBack(g *game.Game, was session.AsSealed) error {
	turn := g.Turn()
	messages := inbox.Open(g, turn).Messages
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
	box.Shelve(messages)
	if err := box.Save(); err != nil {
		return err
	}
	g.SetValue(turn, session.KeyAsSealed, "")
	for n := turn; n <= g.Reached(); n++ {
		if g.Seal(g.Texts(n)) != nil {
			return sc.Problem(textCannotStand)
		}
	}
	// Something else has changed meanwhile, such as the rules or a later turn.
	if session.History(g, turn) != was.History {
		return sc.Problem(textCannotStand)
	}
	if was.End != nil {
		return g.Declare(*was.End)
	}
	return nil
}

func (sc *Screen) mistake(g *game.Game, turn int, r Revision) Mistake {
	m := Mistake{Turn: turn}
	if r.Stopped == nil {
		m.Amends = amends(g.Opening(g.Turn()), r.corrected.Opening(g.Turn()))
	}
	for _, c := range r.Changes {
		lesson := lessonOf(c)
		m.Lessons = append(m.Lessons, lesson)
		if text := cmp.Or(c.Now, c.Was); strings.HasPrefix(text.Key, "seat/") && len(lesson.Missed) > 0 {
			words := textOwed.Fill(sc.PostLang(), "turn", ui.Itoa(c.Turn), "lines", strings.Join(lesson.Missed, "\n"))
			m.Amends = append(m.Amends, play.Directive{Kind: play.Tell, Seat: text.Readers.First(), Text: words})
		}
	}
	m.Amends = append(m.Amends, play.Directive{Kind: play.Announce, Text: textApology.Fill(sc.PostLang(), "turn", ui.Itoa(turn))})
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
func (sc *Screen) amend(id string) error {
	m, i := cmp.Or(sc.Mistake(), &Mistake{}), 0
	for i < len(m.Amends) && m.amendID(i) != id {
		i++
	}
	if i == len(m.Amends) {
		return sc.Problem(textNoAmend)
	}
	directive, rest := m.Amends[i], *m
	rest.Amends = slices.Delete(slices.Clone(m.Amends), i, i+1)
	return sc.Change(sc.Writer(sc.Game.Turn()).Directive(directive), func(g *game.Game) error {
		g.SetValue(0, keyMistake, session.ToJSON(rest))
		_, err := g.Add(g.Turn(), session.Decided(directive))
		return err
	})
}

// amendID tells one amend from an equal one that is still there after it.
func (m *Mistake) amendID(i int) string { return session.ID([]any{m.Amends[i], len(m.Amends)}) }

func (sc *Screen) standButton() Node {
	canPutBack := sc.Reopened() && sc.Game.Value(sc.Game.Turn(), session.KeyAsSealed) != ""
	return If(canPutBack, ui.Button("secondary", sc.T(textLetStand), letStand.Click()))
}

// MistakeCard stays on the open turn until the GM has made amends.
func (sc *Screen) MistakeCard() Node {
	m := sc.Mistake()
	if m == nil || sc.Sealed(sc.Turn) || sc.Reopened() {
		return nil
	}
	var amends Group
	for i, directive := range m.Amends {
		amends = append(amends, Li(Class("row"),
			Span(Class("grow"), Text(sc.Writer(sc.Turn).Directive(directive))),
			ui.Button("secondary small i-plus", sc.T(textEnterAmend), amend.Click(m.amendID(i)))))
	}
	return sc.SecretCard(sc.T(textMistake, "turn", ui.Itoa(m.Turn)), ID("mistake"), ui.Stack(
		sc.Fold("lessons", len(m.Lessons) <= 3, Text(sc.T(textLessons)), func() Node {
			return Div(Class("ruled"), Map(m.Lessons, func(l Lesson) Node { return sc.lesson(l, sc.T(textWasTold), sc.T(textWasNotTold), nil) }))
		}),
		If(len(amends) > 0, sc.Fold("amends", true, Text(sc.T(textAmends)), func() Node { return Ul(Class("plain ruled"), amends) })),
		ui.Row(ui.Button("secondary small i-check", sc.T(textAmendsDone), amended.Click())),
	))
}
