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

// letStand puts the reopened or changed turns back as they were published. It keeps what the
// GM's fix would have changed, for him to make amends.
func (sc *Screen) letStand() error {
	turn, revision := session.CanStand(sc.Game), sc.Revision()
	if turn == 0 {
		return sc.Problem(textCannotStand)
	}
	err := sc.Change(sc.T(textStands, "turn", ui.Itoa(turn)), func(g *game.Game) error {
		if err := sc.putBack(g, turn); err != nil {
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

func (sc *Screen) putBack(g *game.Game, from int) error {
	if from <= g.Sealed() {
		if err := g.Reopen(from); err != nil {
			return err
		}
	}
	for turn := from; turn <= g.Reached(); turn++ {
		if err := sc.sealAsBefore(g, session.AsSealedOf(g, turn)); err != nil {
			return sc.Problem(textCannotStand)
		}
	}
	var end *game.End
	for turn := g.Sealed(); turn >= from; turn-- {
		if was := session.AsSealedOf(g, turn); was != nil {
			if !was.Holds(g, turn) { // something else has changed meanwhile, such as the rules
				return sc.Problem(textCannotStand)
			}
			end = cmp.Or(end, was.End)
		}
	}
	if session.ForgetAsSealed(g); end != nil {
		return g.Declare(*end)
	}
	return nil
}

// sealAsBefore closes the open turn with what it held. The first release kept that only for the first of several turns.
func (sc *Screen) sealAsBefore(g *game.Game, was *session.AsSealed) error {
	turn := g.Turn()
	texts := g.Texts(turn)
	if was == nil {
		return g.Seal(texts)
	}
	if err := restoreMoves(g, was); err != nil {
		return err
	}
	wording, kept := sc.ReadWording(was.Wording)
	if kept {
		g.SetValue(turn, session.KeyWording, was.Wording)
	} else {
		wording = sc.Wording(turn)
	}
	if was.Texts != "" && was.Texts != session.ID(texts) { // it has been closed otherwise since
		p, err := g.Play(turn)
		if err != nil {
			return err
		}
		texts = sc.InSealedWords(turn, wording.Write(p))
	}
	return g.Seal(texts)
}

func restoreMoves(g *game.Game, was *session.AsSealed) error {
	turn := g.Turn()
	if session.ID(g.Entries(turn)) == session.ID(was.Entries) && g.Day(turn) == was.Day {
		return nil
	}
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
	return box.Save()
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
			words := sc.Phases().Fill(textOwed, sc.PostLang(), "turn", ui.Itoa(c.Turn), "lines", strings.Join(lesson.Missed, "\n"))
			m.Amends = append(m.Amends, play.Directive{Kind: play.Tell, Seat: text.Readers.First(), Text: words})
		}
	}
	m.Amends = append(m.Amends, play.Directive{Kind: play.Announce, Text: sc.Phases().Fill(textApology, sc.PostLang(), "turn", ui.Itoa(turn))})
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
	return If(session.CanStand(sc.Game) > 0, ui.Button("secondary", sc.T(textLetStand), letStand.Click()))
}

// ChangedNote stands above every stage of a published turn that is open again, or has been closed otherwise.
func (sc *Screen) ChangedNote() Node {
	words, first := textChangedNote, session.CanStand(sc.Game)
	switch open := !sc.Sealed(sc.Turn); {
	case open && sc.Reopened() && sc.Stage != ui.StageClose:
		words = textReopenedNote
	case open || first == 0 || sc.Turn < first:
		return nil
	}
	return ui.Note("warn row spread", ID("changed"), Span(Text(sc.T(words))), sc.standButton())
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
			Span(Class("grow"), sc.Sentence(sc.Game.Rules(sc.Turn), sc.Writer(sc.Turn).Directive(directive))),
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
