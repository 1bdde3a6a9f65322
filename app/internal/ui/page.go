// Package ui is what every screen is made of: the page's own state, typed actions, routes and shared widgets.
package ui

import (
	"encoding/json"
	"errors"
	"strings"

	"metro2019/app/internal/host"
	"metro2019/app/internal/rulesets"
	"metro2019/app/internal/session"
	"metro2019/engine/game"
	"metro2019/engine/lang"
)

// Page is the session, and the state that the screens share.
type Page struct {
	*session.Session
	Route
	Rulesets *rulesets.Shelf
	// Hidden says that the GM has covered the secrets.
	Hidden bool
	Notice Notice
	Clip   Clip
	// Viewed is a published game that is being read. It is never saved. ViewedOwn says that it is the open game's.
	Viewed    *game.Game
	ViewedOwn bool
	// OnOpen is told when another game, or none, has been opened.
	OnOpen func()

	trail []Route
	// arriving says that the route is the address bar's, and adds no step to its history.
	arriving bool
	folds    map[string]bool
	shown    map[string]int
	drawn    drawing
	only     []string
	colours  session.Derived[teamOf, string]
	nicks    session.Derived[*game.Game, []string]
}

func New(h host.Host) *Page {
	s := session.New(h)
	pg := &Page{Session: s, Route: Route{Screen: ScreenHome}, folds: map[string]bool{}, shown: map[string]int{}}
	pg.Rulesets = rulesets.New(s, pg.Fail)
	return pg
}

// Open opens a game where its GM left off. Given nil, it closes the open one.
func (pg *Page) Open(g *game.Game) {
	pg.Session.Open(g)
	clear(pg.folds)
	clear(pg.shown)
	pg.OnOpen()
	if g == nil {
		pg.Host.SetPref(session.PrefGame, "")
		pg.Go(ScreenHome)
		return
	}
	pg.Host.SetPref(session.PrefGame, g.ID())
	pg.ShowTurn(pg.ResumePlace())
}

// Begin opens and saves a new game. Its posts stay in today's language whatever the screen's.
func (pg *Page) Begin(g *game.Game) {
	g.SetValue(0, session.KeyPostLang, string(pg.Lang))
	pg.InheritWords(g)
	pg.Open(g)
	pg.Save()
	pg.Library.Persist(true)
}

// Change changes the game, and says what was done, with an undo.
func (pg *Page) Change(what string, edit func(*game.Game) error) error {
	before := pg.Game
	if err := pg.Session.Change(what, edit); err != nil {
		return err
	}
	pg.Notice = Notice{Text: what, Undoable: true}
	pg.Stay(pg.Route)
	pg.warnOfDates(before)
	return nil
}

// Draft returns what is typed and not yet applied under a name: a field's id, or one given to KeepDraft.
// Each tab has its own for each game, and they outlive a reload.
func (pg *Page) Draft(name string) string { return pg.Host.Draft(pg.OpenID() + "/" + name) }

// SetDraft replaces it. "" clears it.
func (pg *Page) SetDraft(name, text string) { pg.Host.SetDraft(pg.OpenID()+"/"+name, text) }

// KeepDraft keeps a form's own state as a draft, or drops it given nil. Recall reads it back.
func (pg *Page) KeepDraft(name string, state any) {
	pg.SetDraft(name, strings.TrimSuffix(session.ToJSON(state), "null"))
}

// Recall leaves state as it is if there is no such draft.
func (pg *Page) Recall(name string, state any) { _ = json.Unmarshal([]byte(pg.Draft(name)), state) }

// PasteBox is the id of the box for moves.
const PasteBox = "moves-text"

// Notice is the page's answer to the last action. The next action clears it.
type Notice struct {
	Text   string
	Failed bool
	// Undoable says that it reports a change that "undo" takes back.
	Undoable bool
}

func (pg *Page) Say(t lang.Text, pairs ...string) { pg.Notice = Notice{Text: pg.T(t, pairs...)} }

// Fail shows an error. An action need only return it; a callback calls this.
func (pg *Page) Fail(err error) {
	pg.Notice = Notice{Text: pg.Explain(err), Failed: true}
	pg.Host.KeepForm()
}

// Warn adds to the notice something that was done as asked, but may be a slip.
func (pg *Page) Warn(text string) {
	pg.Notice.Text, pg.Notice.Failed = strings.TrimSpace(pg.Notice.Text+" "+text), true
}

// warnOfDates looks at the deadlines that a change has moved, whichever screen or script
// moved them. They are not refused: a GM may be entering a game that is already under way.
func (pg *Page) warnOfDates(before *game.Game) {
	if turn := backwardsAt(pg.Game); turn != 0 && turn != backwardsAt(before) {
		pg.WarnIfBackwards()
		return
	}
	if pg.Game.Turn() != before.Turn() {
		return
	}
	for turn := pg.Game.Turn(); turn <= pg.Game.Turn()+1; turn++ {
		if pg.HasPassed(turn) && !pg.Game.Deadline(turn).Equal(before.Deadline(turn)) {
			pg.WarnIfPassed(turn)
			return
		}
	}
}

func backwardsAt(g *game.Game) (turn int) {
	if e, ok := errors.AsType[*game.Error](g.CheckDates()); ok {
		return e.Turn
	}
	return 0
}

func (pg *Page) WarnIfBackwards() {
	if err := pg.Game.CheckDates(); err != nil {
		pg.Warn(pg.Explain(err))
	}
}

func (pg *Page) WarnIfPassed(turn int) {
	if pg.HasPassed(turn) {
		when := pg.Writer(pg.Game.Turn()).Deadline(pg.Game.Day(turn), pg.Game.Deadline(turn).Format("15:04"))
		pg.Warn(pg.T(textDeadlinePassed, "turn", Itoa(turn), "when", when))
	}
}

func (pg *Page) Unreadable(f *host.File) error {
	if f != nil && errors.Is(f.Err, host.ErrTooLarge) {
		return f.Err
	}
	return pg.Problem(textUnreadable)
}

// translated is an error of the engine's that can word itself.
type translated interface {
	error
	In(lang.Lang) string
}

// Gone is the error of an action on something that is no longer there, as after a double tap.
func (pg *Page) Gone() error { return pg.Problem(textGone) }

// Explain puts any error into the screen's language.
func (pg *Page) Explain(err error) string {
	if worded, ok := errors.AsType[session.WordedError](err); ok {
		return string(worded)
	}
	if errors.Is(err, host.ErrTooLarge) {
		return pg.T(textTooLarge)
	}
	if e, ok := errors.AsType[*game.Error](err); ok {
		return e.WithPhases(pg.Lang, pg.Phases())
	}
	if e, ok := errors.AsType[translated](err); ok {
		return e.In(pg.Lang)
	}
	return pg.Writer(pg.Turn).Error(err)
}
