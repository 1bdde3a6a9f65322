// Package desk is the state of the GM's desk, and the actions that change it.
//
// An action's name starts with its feature, as in "moves.paste". Each feature
// keeps its state in one field of Desk and its actions in its own files. The
// package knows nothing of HTML, and reaches the world only through a host.Host.
package desk

import (
	"strings"

	"metro2019/app/internal/host"
	"metro2019/engine/game"
	"metro2019/engine/lang"
)

// Desk is all that the page shows. Views read it, and only Do and the host's
// callbacks change it.
type Desk struct {
	Host host.Host
	// Lang is the language of the screen. Posts have their own.
	Lang lang.Lang
	// Theme is "dark", "light", or empty to follow the system.
	Theme string
	// Hidden says that the GM has covered the secrets.
	Hidden bool
	Notice Notice
	Clip   Clip

	// Game is the open game, or nil. Change it only through change or jot.
	Game   *game.Game
	Screen Screen
	// Turn and Stage are the place on ScreenTurn. Turn 0 is the start of the game.
	Turn  int
	Stage Stage
	// Drafts holds what is typed and not yet applied, by the field's id.
	Drafts map[string]string

	Storage Storage
	Setup   Setup
	Moves   Moves
	Review  Review
	Table   Table
	Editor  Editor
	Viewer  Viewer

	folds   map[string]bool
	history []step
	// memos are forgotten at any change, and kept at any but a tick.
	memos, kept map[string]any
}

// New returns the desk of a page that has just loaded.
func New(h host.Host) *Desk {
	d := &Desk{
		Host:   h,
		Lang:   language(h.Pref("lang")),
		Theme:  h.Pref("theme"),
		Screen: ScreenHome,
		Drafts: map[string]string{},
		folds:  map[string]bool{},
		memos:  map[string]any{},
		kept:   map[string]any{},
	}
	d.startStorage()
	d.startClock()
	return d
}

// Do carries out an action. If it fails, the game is unchanged, the form keeps
// what was typed, and the notice says why.
func (d *Desk) Do(a host.Action) {
	if a.Name != "draft" && a.Name != "fold" {
		d.Notice = Notice{}
	}
	if err := d.route(a); err != nil {
		d.fail(err)
	}
}

func (d *Desk) route(a host.Action) error {
	feature, _, _ := strings.Cut(a.Name, ".")
	switch feature {
	case "storage":
		return d.doStorage(a)
	case "setup":
		return d.doSetup(a)
	case "viewer":
		return d.doViewer(a)
	case "editor":
		return d.doEditor(a)
	case "table":
		return d.doTable(a)
	case a.Name:
		return d.doFrame(a)
	}
	if d.Game == nil {
		return d.problem(textNoGame)
	}
	switch feature {
	case "moves":
		return d.doMoves(a)
	case "turn":
		return d.doTurn(a)
	case "end":
		return d.doEnd(a)
	case "settings":
		return d.doSettings(a)
	}
	return d.unknown(a)
}

// doFrame carries out the actions that every screen shares.
func (d *Desk) doFrame(a host.Action) error {
	switch a.Name {
	case "go":
		d.Table.Seat = 0
		d.show(Screen(a.Arg(0)))
	case "undo":
		d.undo()
	case "hide":
		d.Hidden = !d.Hidden
	case "dismiss": // Do has cleared the notice
	case "lang":
		d.Lang = language(a.Arg(0))
		d.Host.SetLang(string(d.Lang))
		d.forget()
	case "theme":
		d.Theme = a.Arg(0)
		d.Host.SetTheme(d.Theme)
	case "manual":
		d.Host.OpenManual(a.Arg(0))
	case "visit":
		d.Host.Open(a.Arg(0))
	case "fold":
		d.folds[a.Arg(0)] = a.Checked()
	case "draft":
		d.setDraft(a.Arg(0), a.Value)
	case "copy":
		d.copy(boundCopy(a))
	case "link":
		return d.setLink(Conversation(a.Arg(0)), a.Value)
	case "wipe":
		d.wipe()
	case "tick":
		d.tick(a.Arg(0), a.Arg(1), a.Checked())
	default:
		return d.unknown(a)
	}
	return nil
}

// Unfolded reports whether a section is open. One that the GM has not touched
// is as byDefault says.
func (d *Desk) Unfolded(id string, byDefault bool) bool {
	if open, touched := d.folds[id]; touched {
		return open
	}
	return byDefault
}

// setDraft keeps what is typed in a field, across a reload too. "" clears it.
func (d *Desk) setDraft(id, text string) {
	if text == "" {
		delete(d.Drafts, id)
	} else {
		d.Drafts[id] = text
	}
	d.saveDrafts()
}

// Memo returns what compute gives, and remembers it under key until the game or
// the screen's language changes.
func Memo[T any](d *Desk, key string, compute func() T) T { return remember(d.memos, key, compute) }

// keep is Memo for what no tick can change. An evening is mostly ticks.
func keep[T any](d *Desk, key string, compute func() T) T { return remember(d.kept, key, compute) }

func remember[T any](known map[string]any, key string, compute func() T) T {
	value, ok := known[key].(T)
	if !ok {
		value = compute()
		known[key] = value
	}
	return value
}

func (d *Desk) forget() {
	clear(d.memos)
	clear(d.kept)
}

func language(code string) lang.Lang {
	if lang.Lang(code) == lang.EN {
		return lang.EN
	}
	return lang.RU
}
