package ui

import (
	"cmp"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"metro2019/app/internal/ruleedit"
	"metro2019/app/internal/session"
	"metro2019/engine/lang"
	"metro2019/engine/play"
)

// Screen names one screen of the page.
type Screen string

// The screens, as addresses name them.
const (
	ScreenHome     Screen = "home"     // the first visit, and the list of games
	ScreenSetup    Screen = "setup"    // a game that is not yet started
	ScreenTurn     Screen = "turn"     // a stage of a turn
	ScreenPlayers  Screen = "table"    // all of them, or one
	ScreenEnd      Screen = "end"      // the winners and the reveal
	ScreenViewer   Screen = "viewer"   // the published file of a finished game
	ScreenRules    Screen = "rules"    // the cards, their editor and the simulator
	ScreenWhatIf   Screen = "what-if"  // a copy of a turn to try things on
	ScreenTheme    Screen = "theme"    // how the open game's texts look
	ScreenSettings Screen = "settings" // the screen's own, and the open game's
)

// ScreenID is the id of the element that holds the screen.
const ScreenID = "screen"

// Stage is a part of the turn screen.
type Stage string

// The stages, in the order of an evening. The turn is closed before its texts
// are sent, so that nothing is sent from a preview.
const (
	StageMoves   Stage = "moves"
	StageReview  Stage = "review"
	StageClose   Stage = "close"
	StageResults Stage = "results"
)

func Stages() []Stage { return []Stage{StageMoves, StageReview, StageClose, StageResults} }

// Route is the GM's place. It holds no secret: only numbers, and the ids of cards.
type Route struct {
	Screen Screen
	// Turn and Stage stay while he is on another screen. Turn 0 is the start of the game.
	Turn  int
	Stage Stage
	// Seat is the player whose page is open, or whom a trace is narrowed to.
	Seat play.Seat
	// Tab is a part of the screen.
	Tab string
	// Card is an open rule: of the rules for new games if Workshop is set, and as it stood in Turn if Past is.
	Card           ruleedit.Place
	Workshop, Past bool
	// traced says that a player's line led to the card. The address then leaves it out, or the history would tell his role.
	traced bool
}

func (r Route) needsGame() bool {
	return r.Past || slices.Contains([]Screen{ScreenTurn, ScreenPlayers, ScreenEnd, ScreenWhatIf, ScreenTheme}, r.Screen)
}

// address writes the route as a URL's fragment, such as "/turn?game=ID&stage=moves&turn=3".
func (pg *Page) address() string {
	query := url.Values{}
	add := func(needed bool, key, value string) {
		if needed {
			query.Set(key, value)
		}
	}
	add(pg.Game != nil && pg.Screen != ScreenHome && pg.Screen != ScreenViewer, "game", pg.OpenID())
	add(pg.Screen == ScreenTurn || pg.Screen == ScreenWhatIf || pg.Past, "turn", Itoa(pg.Turn))
	add(pg.Screen == ScreenTurn, "stage", string(pg.Stage))
	add(pg.Seat != play.Nobody, "seat", Itoa(pg.Seat))
	add(pg.Tab != "", "tab", pg.Tab)
	add(pg.Card.Table != "" && !pg.traced, "card", pg.Card.Table+"."+pg.Card.ID)
	add(pg.Workshop, "workshop", "1")
	add(pg.Past, "past", "1")
	return strings.TrimSuffix("/"+string(pg.Screen)+"?"+query.Encode(), "?")
}

// GameAt returns the id of the game that an address is in, or "".
func GameAt(address string) string {
	_, written, _ := strings.Cut(address, "?")
	query, _ := url.ParseQuery(written) // what cannot be read is left out
	return query.Get("game")
}

// Arrive goes where the address bar says, once open has opened the game. Given no address, it stays where that leaves it.
func (pg *Page) Arrive(address string, open func()) {
	pg.arriving, pg.trail = true, nil
	open()
	screen, written, _ := strings.Cut(strings.TrimPrefix(address, "/"), "?")
	query, _ := url.ParseQuery(written)
	r := Route{Screen: Screen(screen), Turn: pg.Turn, Stage: cmp.Or(Stage(query.Get("stage")), pg.Stage), Seat: session.SeatOf(query.Get("seat"))}
	r.Tab, r.Workshop, r.Past = query.Get("tab"), query.Has("workshop"), query.Has("past")
	r.Card.Table, r.Card.ID, _ = strings.Cut(query.Get("card"), ".")
	if turn, err := strconv.Atoi(query.Get("turn")); err == nil {
		r.Turn = turn
	}
	if game := query.Get("game"); game != "" && game != pg.OpenID() {
		r = Route{Screen: ScreenHome, Turn: pg.Turn, Stage: pg.Stage}
	} else if screen == "" {
		r = pg.Route
	}
	pg.Stay(r)
	pg.arriving = false
}

// Stay changes the route in place, with no new step in the browser's history.
func (pg *Page) Stay(r Route) {
	pg.set(r)
	pg.Host.SetAddress(pg.address(), false)
}

// set takes a route as far as it leads anywhere.
func (pg *Page) set(r Route) {
	known := r.needsGame() || slices.Contains([]Screen{ScreenSetup, ScreenRules, ScreenSettings}, r.Screen) || r.Screen == ScreenViewer && pg.Viewed != nil
	if !known || r.needsGame() && pg.Game == nil {
		r = Route{Screen: ScreenHome, Turn: r.Turn, Stage: r.Stage}
	}
	if pg.Game != nil {
		r.Turn = max(0, min(r.Turn, pg.LastTurn()))
		if r.Screen != ScreenViewer && !pg.Game.Opening(1).Seats().Has(r.Seat) {
			r.Seat = play.Nobody
		}
	}
	if !slices.Contains(Stages(), r.Stage) {
		r.Stage = StageMoves
	}
	if r != pg.Route {
		clear(pg.shown) // long lists start short again
	}
	pg.Route = r
}

func (pg *Page) Show(r Route) {
	if pg.arriving {
		pg.set(r)
		return
	}
	const longestTrail = 20
	pg.trail = append(pg.trail[max(0, len(pg.trail)-longestTrail):], pg.Route)
	pg.set(r)
	pg.Host.SetAddress(pg.address(), true)
	pg.Host.Focus(ScreenID) // the button that led here may be gone
	pg.Host.ScrollTo("")
}

// Back returns to the place before, or else to the top of this screen.
func (pg *Page) Back() {
	if n := len(pg.trail); n > 0 {
		earlier := slices.Clip(pg.trail[:n-1])
		pg.Show(pg.trail[n-1])
		pg.trail = earlier
	} else {
		pg.Show(Route{Screen: pg.Screen, Turn: pg.Turn, Stage: pg.Stage, Tab: pg.Tab, Workshop: pg.Workshop})
		pg.trail = nil
	}
}

// To returns the route to the top of a screen.
func (pg *Page) To(s Screen) Route { return Route{Screen: s, Turn: pg.Turn, Stage: pg.Stage} }

// Go moves to the top of a screen.
func (pg *Page) Go(s Screen) { pg.Show(pg.To(s)) }

// ShowTurn moves to a stage of a turn. If none is given, it is the moves of the open
// turn, and among sealed ones the stage on the screen, to compare them.
func (pg *Page) ShowTurn(turn int, stage Stage) {
	switch {
	case stage != "" || pg.Game == nil:
	case !pg.Sealed(turn):
		stage = StageMoves
	case !pg.Sealed(pg.Turn) || pg.Turn == 0:
		stage = StageResults
	default:
		stage = pg.Stage
	}
	r := Route{Screen: ScreenTurn, Turn: turn, Stage: stage}
	if pg.Screen == ScreenTurn && stage == StageReview {
		r.Seat = pg.Seat
	}
	pg.Show(r)
}

// ResumePlace is where the GM has work left: a checklist, until moves come in.
func (pg *Page) ResumePlace() (int, Stage) {
	g := pg.Game
	switch sealed := g.Sealed(); {
	case g.End() != nil:
		return sealed, StageResults
	case pg.Reopened() || len(g.Input(g.Turn()).Messages) > 0:
	case sealed == 0 && !pg.IsSample() && !pg.everBegun():
		return 0, StageMoves
	case sealed > 0 && (pg.Unsent(sealed) > 0 || !pg.EverTicked(session.TickKey(sealed, "post")) && g.Value(sealed, session.KeyWording) != ""):
		return sealed, StageResults
	}
	return g.Turn(), StageMoves
}

// everBegun reports whether the start's checklist has been worked through.
func (pg *Page) everBegun() bool {
	return pg.EverTicked(session.TickKey(0, "post")) && pg.Unsent(0) == 0
}

type Place struct {
	Turn  int
	Stage Stage
}

// The actions that lead somewhere.
var (
	ToScreen = Action("go", func(pg *Page, s Screen) error { pg.Go(s); return nil })
	ToTurn   = Action("turn.show", func(pg *Page, p Place) error { pg.ShowTurn(p.Turn, p.Stage); return nil })
	ToStage  = Action("turn.stage", func(pg *Page, s Stage) error { pg.ShowTurn(pg.Turn, s); return nil })
	// ToRule shows a rule as it stood in the turn on the screen.
	ToRule = Action("editor.rule", func(pg *Page, card ruleedit.Place) error {
		r := pg.To(ScreenRules)
		if r.Card = card; card.Table == "board" || card.Table == "rebirth" {
			r.Card.Table = ruleedit.Parts
		}
		r.traced, r.Past = true, pg.Game != nil && pg.Game.Rules(pg.Turn) != pg.Rulesets.Draft(false).Rules()
		pg.Show(r)
		return nil
	})
	Visit   = Action("visit", func(pg *Page, address string) error { pg.Host.Open(session.LastPage(address)); return nil })
	Manual  = Action("manual", func(pg *Page, page string) error { pg.Host.OpenManual(page); return nil })
	setLang = Action("lang", func(pg *Page, l lang.Lang) error {
		pg.Lang = session.Language(string(l))
		pg.Host.SetLang(string(pg.Lang))
		return nil
	})
)
