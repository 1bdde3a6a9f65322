// Package viewer shows the published file of a finished game. It is kept apart from the open game.
package viewer

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	. "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"metro2019/app/internal/host"
	"metro2019/app/internal/panel/pictures"
	"metro2019/app/internal/panel/traces"
	"metro2019/app/internal/session"
	"metro2019/app/internal/ui"
	"metro2019/engine/game"
	"metro2019/engine/lang"
	"metro2019/engine/play"
	"metro2019/engine/post"
	"metro2019/engine/post/markup"
)

type Screen struct {
	*ui.Page
	reading session.Derived[*game.Game, *reading]
}

// reading is all that is worked out from one file.
type reading struct {
	game.Verified
	// reveal is empty if a turn cannot be played, which Verified reports.
	reveal markup.Doc
	draws  []Draw
}

type Draw struct {
	Turn int
	Line post.Line
	// Pinned says that the GM gave its result.
	Pinned bool
}

const pastedID = "pasted-commitment"

var (
	toTurn = ui.Action("viewer.turn", func(sc *Screen, turn int) error {
		r := sc.Route
		r.Tab = ui.Itoa(turn)
		sc.Show(r)
		return nil
	})
	filter  = ui.Entry("viewer.filter", (*Screen).Narrow)
	compare = ui.Entry("viewer.compare", func(sc *Screen, in ui.Input) error { sc.SetDraft(sc.pastedName(), in.Value); return nil })
)

func (sc *Screen) pastedName() string { return "commitment/" + sc.Viewed.ID() }

// turn is the one on the screen, or 0 for the game as a whole.
func (sc *Screen) turn() int {
	n, _ := strconv.Atoi(sc.Tab)
	return max(0, min(n, sc.Viewed.Sealed()))
}

func (sc *Screen) writer(turn int) post.Writer {
	return post.New(sc.Lang, sc.Viewed.Rules(turn), sc.Viewed.Prepared(turn))
}

func (sc *Screen) words(turn int) func(post.Line) Node {
	return traces.Words(sc.Page, sc.Viewed.Rules(turn))
}

func (sc *Screen) read() *reading {
	return sc.reading.Get(sc.Journal(), sc.Viewed, func() *reading {
		g := sc.Viewed
		r := &reading{Verified: g.Verify()}
		r.reveal, _ = session.RevealOf(g, sc.writer(g.Sealed()))
		for turn := 1; turn <= g.Sealed(); turn++ {
			p, err := g.Play(turn)
			for i := 0; err == nil && i < len(p.Events); i++ {
				if e := &p.Events[i]; e.Kind == play.Drawn {
					r.draws = append(r.draws, Draw{turn, sc.writer(turn).Event(session.PostTurn(p, 0), play.Ref(i+1)), e.Yes})
				}
			}
		}
		return r
	})
}

// T and TurnName name the turns of the game that is read, and not of the open one.
func (sc *Screen) T(t lang.Text, pairs ...string) string {
	return sc.phases().Fill(t, sc.Lang, pairs...)
}

func (sc *Screen) TurnName(turn int) string { return sc.NameTurn(sc.phases(), turn) }

func (sc *Screen) phases() lang.Phases { return sc.Viewed.Rules(sc.Viewed.Sealed()).PhaseNames() }

func (sc *Screen) View() Node {
	stops := Group{ui.Chip(sc.T(textWholeGame), sc.turn() == 0, toTurn.Click(0))}
	for turn := 1; turn <= sc.Viewed.Sealed(); turn++ {
		stops = append(stops, ui.Chip(sc.phases().Name(sc.Lang, turn), sc.turn() == turn, Aria("label", sc.TurnName(turn)), toTurn.Click(turn)))
	}
	return Group{
		If(sc.ViewedOwn && sc.Game != nil, ui.Note("row spread", Span(Text(sc.T(textAsPlayersSee))),
			ui.Button("secondary small", sc.T(ui.TextToReveal), ui.ToScreen.Click(ui.ScreenEnd)))),
		H1(Text(sc.T(textRecordOf, "title", cmp.Or(sc.Viewed.Title(), sc.T(session.TextBrand))))),
		Nav(Aria("label", sc.T(ui.TextAllTurns)), ui.Row(stops)),
		Iff(sc.turn() == 0, func() Node {
			return Div(Class("columns"), ui.Stack(sc.commitmentCard(), sc.replayCard(), sc.limitsCard()), ui.Card(sc.T(textHowItEnded), ui.Preview(sc.read().reveal)))
		}),
		If(sc.turn() == 0, pictures.Course(sc.Page, sc.Viewed, "", nil)),
		Iff(sc.turn() > 0, sc.viewedTurn),
		Div(Class("onward"),
			If(sc.turn() > 0, ui.Button("secondary", sc.T(textBackOneTurn), toTurn.Click(sc.turn()-1))),
			If(sc.turn() < sc.Viewed.Sealed(), ui.Button("", sc.T(ui.TextToTurn, "turn", ui.Itoa(sc.turn()+1)), toTurn.Click(sc.turn()+1), host.Key("Alt+N"))),
		),
	}
}

func (sc *Screen) commitmentCard() Node {
	pasted := sc.Draft(sc.pastedName())
	check := sc.Viewed.CheckOpening(pasted)
	tone, words := "", textNotCompared
	switch {
	case check.Commitment == game.Agrees:
		tone, words = "good i-check", textCommitmentSame
	case check.Commitment == game.Disagrees:
		tone, words = "bad i-warn", textCommitmentOther
	case strings.TrimSpace(pasted) != "":
		tone, words = "warn", textCommitmentAbsent
	}
	return ui.Card(sc.T(textCommitment), ID("commitment"), Div(Class("stack tight"),
		Div(Class("post"), P(Text(sc.T(textCommitmentLead))), Code(Text(sc.read().Commitment))),
		ui.Field(sc.T(textPasteCommitment), Textarea(ID(pastedID), Rows("2"), Attr("spellcheck", "false"),
			compare.On(host.Input), Text(pasted))),
		ui.Note(tone, Role("status"), Text(sc.T(words))),
		Iff(strings.TrimSpace(pasted) != "", func() Node { return sc.rosterNote(check) }),
	))
}

func (sc *Screen) rosterNote(check game.OpeningCheck) Node {
	switch check.Roster {
	case game.Agrees:
		return ui.Note("good i-check", Text(sc.T(textRosterSame)))
	case game.Disagrees:
		var moved []string
		for seat := range check.Moved.All() {
			moved = append(moved, ui.Itoa(seat)+". "+sc.Viewed.Opening(1).Nick(seat))
		}
		return ui.Note("bad i-warn", Text(sc.T(textRosterOther, "list", strings.Join(moved, ", "))))
	default:
		return ui.Note("warn", Text(sc.T(textRosterAbsent)))
	}
}

func (sc *Screen) winnersNote() Node {
	g := sc.Viewed
	sides := func(ids []string) string {
		var names []string
		for _, id := range ids {
			if id != play.SideNobody {
				names = append(names, sc.writer(g.Sealed()).Side(id))
			}
		}
		return cmp.Or(strings.Join(names, ", "), sc.T(textNoSide))
	}
	switch {
	case g.End() == nil:
		return nil
	case sc.read().OtherWinners:
		return ui.Note("bad i-warn", Text(sc.T(textWinnersOther, "declared", sides(g.End().Winners), "rules", sides(g.Proposed()))))
	case len(g.Proposed()) == 0:
		return ui.Note("", Text(sc.T(textStoppedEarly)))
	}
	return ui.Note("good i-check", Text(sc.T(textWinnersSame)))
}

func (sc *Screen) limitsCard() Node {
	return ui.Card(sc.T(textNotProved), ID("not-proved"),
		Ul(Li(Text(sc.T(textNotProvedOrders))), Li(Text(sc.T(textNotProvedPosts))), Li(Text(sc.T(textNotProvedSeed)))))
}

func (sc *Screen) replayCard() Node {
	draws := sc.read().draws
	pinned := slices.DeleteFunc(slices.Clone(draws), func(draw Draw) bool { return !draw.Pinned })
	deal := ui.Note("", Text(sc.T(textDealChosen)))
	if sc.read().Dealt {
		deal = ui.Note("good i-check", Text(sc.T(textDealVerified)))
	} else if sc.Viewed.Setup().Deal {
		deal = ui.Note("bad i-warn", Text(sc.T(textDealForged)))
	}
	var decided []int
	for turn := 1; turn <= sc.Viewed.Sealed(); turn++ {
		if len(sc.Viewed.Input(turn).Directives) > 0 || slices.Contains(sc.Viewed.RuleChanges(), turn) {
			decided = append(decided, turn)
		}
	}
	tone := "good i-check"
	if len(pinned) > 0 {
		tone = "warn"
	}
	return ui.Card(sc.T(textReplay), ID("replay"), Div(Class("stack tight"),
		If(len(sc.read().Differs) == 0, ui.Note("good i-check", Text(sc.T(textReplaySame)))),
		sc.TurnsNote("bad i-warn", textReplayDiffers, sc.read().Differs),
		deal,
		sc.winnersNote(),
		sc.TurnsNote("", textGMDecided, decided),
		ui.Note(tone, Text(sc.T(textDrawCount, "n", ui.Itoa(len(draws)-len(pinned)), "pinned", ui.Itoa(len(pinned))))),
		sc.drawList(pinned),
		If(len(draws) > 0, sc.Fold("draws", false, Text(sc.T(textAllDraws)), func() Node { return sc.drawList(draws) })),
	))
}

func (sc *Screen) drawList(draws []Draw) Node {
	return If(len(draws) > 0, Ul(Class("plain ruled trace"), Map(draws, func(draw Draw) Node {
		return Li(ui.Badge("", sc.TurnName(draw.Turn)), If(draw.Pinned, Group{Text(" "), ui.Badge("warn", sc.T(textPinnedDraw))}), Text(" "), sc.words(draw.Turn)(draw.Line))
	})))
}

func (sc *Screen) viewedTurn() Node {
	p, err := sc.Viewed.Play(sc.turn())
	if err != nil {
		return ui.Note("bad", Text(sc.Explain(err)))
	}
	trace := sc.writer(sc.turn()).Trace(session.PostTurn(p, 0))
	outcome, state := trace.Outcome, sc.Viewed.Prepared(sc.turn())
	if state.Seats().Has(sc.Seat) {
		trace = trace.For(sc.Seat)
	}
	draws := slices.DeleteFunc(slices.Clone(sc.read().draws), func(draw Draw) bool { return draw.Turn != sc.turn() })
	return Group{
		If(slices.Contains(sc.read().Differs, sc.turn()), sc.TurnsNote("bad i-warn", textReplayDiffers, []int{sc.turn()})),
		Div(Class("columns"),
			ui.Stack(
				ui.Card(sc.T(textOutcomeOf, "turn", ui.Itoa(sc.turn())), ID("outcome"), traces.Lines(outcome, sc.words(sc.turn()))),
				Map(sc.Viewed.Texts(sc.turn()), func(t game.Text) Node {
					return If(post.TextKind(t.Kind) == post.TextPost, ui.Card(sc.T(textAsPosted), ui.Preview(t.Doc)))
				}),
				If(len(draws) > 0, ui.Card(sc.T(textDraws), sc.drawList(draws))),
			),
			ui.Stack(pictures.Turn(sc.Page, sc.Viewed, sc.turn()), ui.Card(sc.T(ui.TextTrace), ID("trace"),
				If(sc.Viewed.Withheld(sc.turn()), ui.Hint(sc.T(textLettersWithheld))),
				ui.Row(sc.SeatFilter(state, filter)),
				Div(Class("trace ruled"), Map(trace.Sections, sc.viewedSection)),
			)),
		),
	}
}

// viewedSection folds away the orders, unless the reader follows one player.
func (sc *Screen) viewedSection(s post.Section) Node {
	lines := func() Node { return traces.Lines(s.Lines, sc.words(sc.turn())) }
	switch {
	case len(s.Lines) == 0:
		return nil
	case s.Phase == play.PhaseJudging && sc.Seat == play.Nobody:
		return sc.Fold("viewed-orders", false, Text(s.Title), lines)
	}
	return Div(H3(sc.OwnWords(sc.Viewed.Rules(sc.turn()), s.Title)), lines())
}
